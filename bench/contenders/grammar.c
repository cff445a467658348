/* The grammar level in each of its forms, and the unchecked walk that bounds them all. */
#include "bench.h"
#include "parse/reader.h"

enum { CHUNK_BYTES = 4096 };

static bool bare_walk(const bench_input *input)
{
    size_t at = SPVW_HEADER_WORDS;

    while (at < input->byte_size / 4) {
        at += input->words[at] >> 16;
    }
    return at == input->byte_size / 4;
}

static size_t in_place_size(const bench_input *input)
{
    return spvw_scratch_size(input->words, input->byte_size, SPVW_LEVEL_GRAMMAR);
}

static size_t copying_size(const bench_input *input)
{
    return spvw_scratch_size(input->unaligned, input->byte_size, SPVW_LEVEL_GRAMMAR);
}

static bool check_at(const void *module, const bench_input *input)
{
    return spvw_check(module, input->byte_size, SPVW_LEVEL_GRAMMAR, input->scratch,
                      input->scratch_size, NULL) == SPVW_OK;
}

static bool native(const bench_input *input)
{
    return check_at(input->words, input);
}

static bool swapped(const bench_input *input)
{
    return check_at(input->swapped, input);
}

static bool unaligned(const bench_input *input)
{
    return check_at(input->unaligned, input);
}

static bool read_with(uint32_t flags, const spvw_visitor *visitor, const bench_input *input)
{
    const spvw_options options = {.struct_size = sizeof options, .flags = flags};

    return spvw_read(input->words, input->byte_size, &options, visitor, input->scratch,
                     input->scratch_size, NULL) == SPVW_OK;
}

static bool portable(const bench_input *input)
{
    return read_with(SPVW_OPTION_PORTABLE_PATH, NULL, input);
}

static bool general(const bench_input *input)
{
    return read_with(SPVW_OPTION_GENERAL_PATH, NULL, input);
}

static spvw_flow count_words(void *total, const spvw_inst *inst)
{
    *(size_t *)total += inst->word_count;
    return SPVW_CONTINUE;
}

static bool callback(const bench_input *input)
{
    size_t total = SPVW_HEADER_WORDS;
    const spvw_visitor visitor = {sizeof visitor, &total, NULL, count_words};

    return read_with(0, &visitor, input) && total == input->byte_size / 4;
}

static bool cursor(const bench_input *input)
{
    spvw_cursor *walk;
    spvw_inst inst;
    spvw_status status = spvw_cursor_init(&walk, input->words, input->byte_size, NULL,
                                          input->scratch, input->scratch_size, NULL);

    while (status == SPVW_OK) {
        status = spvw_cursor_next(walk, &inst, NULL);
    }
    return status == SPVW_END;
}

static bool chunks(const bench_input *input)
{
    spvw_stream *stream;

    if (spvw_stream_init(&stream, NULL, NULL, input->scratch, input->scratch_size, NULL) !=
        SPVW_OK) {
        return false;
    }
    for (size_t at = 0; at < input->byte_size; at += CHUNK_BYTES) {
        const size_t left = input->byte_size - at;

        if (spvw_stream_feed(stream, input->words + at / 4, left < CHUNK_BYTES ? left : CHUNK_BYTES,
                             NULL) != SPVW_NEED_MORE) {
            return false;
        }
    }
    return spvw_stream_finish(stream, NULL) == SPVW_OK;
}

#define PEER "spvBinaryParse"
BENCH_CONTENDER(bare, 0, "bare walk", bare_walk, NULL, {{PEER, 0, false}})
BENCH_CONTENDER(native, 10, "grammar", native, in_place_size, {{PEER, 26, false}})
BENCH_CONTENDER(callback, 11, "grammar, callback", callback, in_place_size, {{PEER, 18, false}})
BENCH_CONTENDER(portable, 12, "grammar, portable", portable, in_place_size, {{PEER, 14, false}})
BENCH_CONTENDER(cursor, 13, "grammar, cursor", cursor, in_place_size, {{PEER, 12, false}})
BENCH_CONTENDER(general, 14, "grammar, general path", general, in_place_size, {{PEER, 0, false}})
BENCH_CONTENDER(chunks, 15, "grammar, 4 KiB chunks", chunks, copying_size,
                {{"grammar", 0.8, false}})
BENCH_CONTENDER(swapped, 16, "grammar, byte-swapped", swapped, copying_size, {{PEER, 4, false}})
BENCH_CONTENDER(unaligned, 17, "grammar, unaligned", unaligned, copying_size, {{PEER, 4, false}})
