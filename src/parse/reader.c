/* The reader's life, and two of its public forms: spvw_read and the stream. */
#include "parse/reader.h"

#include <string.h>

#include "parse/fault.h"
#include "parse/limits.h"
#include "parse/sized.h"

enum { ALIGNMENT = 8 };

_Static_assert(sizeof(spvw_reader) + SPVW_SLACK_BYTES <= SPVW_GRAMMAR_STATE_BYTES,
               "the state has a budget");

static bool options_are_usable(const spvw_options *options, bool is_grammar_level)
{
    const uint32_t known = SPVW_OPTION_PORTABLE_PATH | SPVW_OPTION_GENERAL_PATH |
                           SPVW_RULE_OPTIONS | (is_grammar_level ? SPVW_OPTION_ALLOW_UNKNOWN : 0);

    /* Ignoring a device would let through what the caller meant to keep out. */
    return (options->flags & ~known) == 0 && (options->device == NULL || !is_grammar_level);
}

spvw_reader *spvw_reader_create(const spvw_options *given_options,
                                const spvw_visitor *given_visitor, size_t level_bytes,
                                void *scratch, size_t scratch_size, spvw_error *error,
                                spvw_status *status)
{
    const size_t padding = (0 - (uintptr_t)scratch) % ALIGNMENT;
    const size_t state_bytes = sizeof(spvw_reader) + level_bytes;
    spvw_options options;
    spvw_visitor visitor;

    if (!spvw_options_adopt(&options, given_options, error) ||
        !spvw_visitor_adopt(&visitor, given_visitor, error)) {
        *status = SPVW_ERR_BAD_ARGUMENT;
        return NULL;
    }
    if (!options_are_usable(&options, level_bytes == 0)) {
        *status = spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
        return NULL;
    }
    if (scratch == NULL || scratch_size < padding + state_bytes) {
        *status =
            spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL, state_bytes + SPVW_SLACK_BYTES);
        return NULL;
    }

    spvw_reader *reader = (spvw_reader *)(void *)((uint8_t *)scratch + padding);
    const size_t room = scratch_size - padding - state_bytes;

    memset(reader, 0, offsetof(spvw_reader, error.word_offset));
    reader->path = spvw_path_choose(options.flags);
    reader->user = visitor.user;
    reader->on_header = visitor.on_header;
    reader->on_instruction = visitor.on_instruction;
    reader->ids = (uint8_t *)reader + state_bytes;
    reader->room =
        (uint32_t)(room < SPVW_BYTE_SIZE_CEILING ? room : SPVW_BYTE_SIZE_CEILING) / 4 * 4;
    reader->max_bound = spvw_options_max_bound(&options);
    reader->max_byte_size = spvw_options_max_byte_size(&options);
    reader->state_bytes = (uint16_t)(state_bytes + SPVW_SLACK_BYTES);
    reader->max_minor =
        options.target != NULL ? (uint8_t)(options.target->max_version >> 8) : UINT8_MAX;
    reader->id_shift = level_bytes != 0;
    reader->allow_unknown = (options.flags & SPVW_OPTION_ALLOW_UNKNOWN) != 0;
    *status = spvw_no_fault(error, SPVW_OK);
    return reader;
}

spvw_status spvw_reader_not_created(spvw_status status, const void *module, size_t byte_size,
                                    spvw_level level, const spvw_options *options,
                                    spvw_error *error)
{
    if (status == SPVW_ERR_SCRATCH_TOO_SMALL && error != NULL) {
        error->needed_bytes = spvw_scratch_size_with(module, byte_size, level, options);
    }
    return status;
}

/* Hands the reader's status to the caller, with `fine` in place of SPVW_OK. */
static spvw_status report(const spvw_reader *reader, spvw_status fine, spvw_error *error)
{
    const spvw_status status = (spvw_status)reader->error.status;

    if (reader->error.code == SPVW_CODE_NONE) {
        return spvw_no_fault(error, status == SPVW_OK ? fine : status);
    }
    if (error != NULL) {
        *error = reader->error;
    }
    return status;
}

static void finish(spvw_reader *reader)
{
    const uint32_t gathered = reader->gathered_bytes;

    if (reader->error.status != SPVW_OK || reader->finished) {
        return;
    }
    reader->finished = true;
    if (reader->word_offset == 0) {
        spvw_reader_fail_short_header(reader);
    } else if (gathered >= 4) {
        spvw_fault(&reader->error, SPVW_CODE_TRUNCATED_INSTRUCTION, reader->word_offset);
        reader->error.opcode = reader->first_word & 0xFFFF;
        reader->error.value = gathered / 4;
        reader->error.expected = reader->first_word >> 16;
    } else if (gathered != 0) {
        spvw_fault(&reader->error, SPVW_CODE_PARTIAL_WORD, reader->word_offset);
        reader->error.value = gathered;
    } else if (reader->on_end != NULL) {
        reader->on_end(reader->user);
    }
}

spvw_status spvw_reader_conclude(spvw_reader *reader, spvw_status fine, spvw_error *error)
{
    finish(reader);
    return report(reader, fine, error);
}

spvw_status spvw_reader_read(spvw_reader *reader, const void *module, size_t byte_size,
                             spvw_error *error)
{
    reader->is_last_chunk = true;
    spvw_reader_accept(reader, module, byte_size);
    spvw_reader_pump(reader);
    return spvw_reader_conclude(reader, SPVW_OK, error);
}

spvw_status spvw_read(const void *module, size_t byte_size, const spvw_options *options,
                      const spvw_visitor *visitor, void *scratch, size_t scratch_size,
                      spvw_error *error)
{
    spvw_status status;
    spvw_reader *reader =
        spvw_reader_create(options, visitor, 0, scratch, scratch_size, error, &status);

    return reader != NULL ? spvw_reader_read(reader, module, byte_size, error)
                          : spvw_reader_not_created(status, module, byte_size, SPVW_LEVEL_GRAMMAR,
                                                    options, error);
}

spvw_status spvw_stream_init(spvw_stream **stream, const spvw_options *options,
                             const spvw_visitor *visitor, void *scratch, size_t scratch_size,
                             spvw_error *error)
{
    spvw_status status;

    *stream = spvw_reader_create(options, visitor, 0, scratch, scratch_size, error, &status);
    return status;
}

spvw_status spvw_stream_feed(spvw_stream *stream, const void *chunk, size_t byte_size,
                             spvw_error *error)
{
    if (stream == NULL) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    if (stream->error.status == SPVW_OK) {
        if (stream->finished) {
            spvw_fault(&stream->error, SPVW_CODE_STREAM_FINISHED, stream->word_offset);
        } else {
            spvw_reader_accept(stream, chunk, byte_size);
            spvw_reader_pump(stream);
        }
    }
    return report(stream, SPVW_NEED_MORE, error);
}

spvw_status spvw_stream_finish(spvw_stream *stream, spvw_error *error)
{
    if (stream == NULL) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    return spvw_reader_conclude(stream, SPVW_OK, error);
}
