/* Checks the module's five-word header. */
#include "parse/fault.h"
#include "parse/reader.h"

enum { MAGIC_WORD, VERSION_WORD, GENERATOR_WORD, BOUND_WORD, SCHEMA_WORD };

static void fail(spvw_reader *reader, spvw_code code, uint32_t word_offset, uint32_t value)
{
    spvw_fault(&reader->error, code, word_offset);
    reader->error.value = value;
    reader->error.expected = reader->max_bound;
}

static bool check_magic(spvw_reader *reader)
{
    const uint8_t *bytes = (const uint8_t *)reader->header_words;
    const uint32_t magic = reader->header_words[MAGIC_WORD];

    if (magic == SPVW_MAGIC || magic == spvw_swap_bytes(SPVW_MAGIC)) {
        return true;
    }
    /* With no byte order to go by, report the same value on every host. */
    fail(reader, SPVW_CODE_BAD_MAGIC, MAGIC_WORD,
         (uint32_t)bytes[3] << 24 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[1] << 8 | bytes[0]);
    return false;
}

void spvw_reader_fail_short_header(spvw_reader *reader)
{
    const uint32_t byte_size = reader->gathered_bytes;

    if (byte_size < 4 || check_magic(reader)) {
        fail(reader, SPVW_CODE_TRUNCATED_HEADER, byte_size / 4, byte_size);
    }
}

void spvw_reader_take_header(spvw_reader *reader)
{
    /* Ids beyond these are cleared as they appear, so that a large bound alone costs nothing. */
    enum { FEWEST_IDS_CLEARED = 256 };
    const uint32_t newest = reader->allow_unknown ? SPVW_MAKE_VERSION(1, 255) : SPVW_SPIRV_VERSION;
    uint32_t *words = reader->header_words;

    if (!check_magic(reader)) {
        return;
    }
    const bool swapped = words[MAGIC_WORD] != SPVW_MAGIC;
    for (uint32_t i = 0; swapped && i < SPVW_HEADER_WORDS; i++) {
        words[i] = spvw_swap_bytes(words[i]);
    }
    const uint32_t version = words[VERSION_WORD];
    if ((version & 0xFF0000FFu) != 0) {
        fail(reader, SPVW_CODE_BAD_VERSION, VERSION_WORD, version);
    } else if (version < SPVW_MAKE_VERSION(1, 0) || version > newest) {
        fail(reader, SPVW_CODE_UNKNOWN_VERSION, VERSION_WORD, version);
    } else if (version > SPVW_MAKE_VERSION(1, reader->max_minor)) {
        fail(reader, SPVW_CODE_TARGET_VERSION, VERSION_WORD, version);
        reader->error.expected = SPVW_MAKE_VERSION(1, reader->max_minor);
    } else if (words[BOUND_WORD] > reader->max_bound) {
        fail(reader, SPVW_CODE_BOUND_TOO_LARGE, BOUND_WORD, words[BOUND_WORD]);
    } else if (words[SCHEMA_WORD] != 0) {
        fail(reader, SPVW_CODE_BAD_SCHEMA, SCHEMA_WORD, words[SCHEMA_WORD]);
    } else {
        reader->header = (spvw_header){version, words[GENERATOR_WORD], words[BOUND_WORD], swapped};
        reader->word_offset = SPVW_HEADER_WORDS;
        spvw_reader_clear_ids(reader, FEWEST_IDS_CLEARED + reader->byte_count / 8);
        if (reader->on_header != NULL &&
            reader->on_header(reader->user, &reader->header) != SPVW_CONTINUE) {
            spvw_reader_stop(reader);
        }
    }
}
