/* The id table: what its codes mean, and how it shares the scratch with copied words. */
#include <string.h>

#include "parse/fault.h"
#include "parse/operands.h"
#include "parse/reader.h"

_Static_assert(SPVW_ID_IMPORT + SPVW_EXT_SET_COUNT <= SPVW_ID_TYPE, "each set needs a code");

const uint16_t spvw_usual_formats[SPVW_ID_INTERNED] = {
    [SPVW_ID_USUAL] = SPVW_FORMAT(32, SPVW_NUMBER_UNSIGNED),
    SPVW_FORMAT(32, SPVW_NUMBER_SIGNED),
    SPVW_FORMAT(32, SPVW_NUMBER_FLOAT),
    SPVW_FORMAT(64, SPVW_NUMBER_UNSIGNED),
    SPVW_FORMAT(64, SPVW_NUMBER_SIGNED),
    SPVW_FORMAT(64, SPVW_NUMBER_FLOAT),
    SPVW_FORMAT(16, SPVW_NUMBER_UNSIGNED),
    SPVW_FORMAT(16, SPVW_NUMBER_SIGNED),
    SPVW_FORMAT(16, SPVW_NUMBER_FLOAT),
    SPVW_FORMAT(8, SPVW_NUMBER_UNSIGNED),
    SPVW_FORMAT(8, SPVW_NUMBER_SIGNED),
    SPVW_FORMAT(16, SPVW_NUMBER_BFLOAT16),
    SPVW_FORMAT(8, SPVW_NUMBER_FLOAT8_E4M3),
    SPVW_FORMAT(8, SPVW_NUMBER_FLOAT8_E5M2),
};

uint32_t spvw_reader_code_format(const spvw_reader *reader, uint32_t code)
{
    code &= SPVW_ID_TYPE - 1;
    if (code >= SPVW_ID_UNRECORDED) {
        return 0;
    }
    if (code < SPVW_ID_INTERNED) {
        return spvw_usual_formats[code];
    }
    if (code < SPVW_ID_WORDS) {
        return reader->formats[code - SPVW_ID_INTERNED];
    }
    return SPVW_FORMAT(32 * (code - SPVW_ID_WORDS + 1), SPVW_NUMBER_UNSIGNED);
}

static uint32_t format_code(spvw_reader *reader, uint32_t format)
{
    const uint32_t next = SPVW_ID_INTERNED + reader->format_count;
    const uint32_t word_count = (SPVW_FORMAT_WIDTH(format) + 31) / 32;

    for (uint32_t code = SPVW_ID_USUAL; code < next; code++) {
        if (spvw_reader_code_format(reader, code) == format) {
            return code;
        }
    }
    if (next < SPVW_ID_WORDS) {
        reader->formats[reader->format_count++] = format;
        return next;
    }
    return spvw_format_is_integer(format) && word_count <= SPVW_ID_WORDS_COUNT
               ? SPVW_ID_WORDS + word_count - 1
               : SPVW_ID_UNRECORDED;
}

uint8_t spvw_reader_result_code(spvw_reader *reader, const spvw_inst *inst)
{
    const uint32_t type_code = spvw_reader_id_code(reader, inst->type_id);
    const uint32_t format = spvw_type_format(inst->words);

    if (type_code >= SPVW_ID_TYPE) {
        return (uint8_t)(type_code - SPVW_ID_TYPE);
    }
    if (format != 0) {
        return (uint8_t)(SPVW_ID_TYPE | format_code(reader, format));
    }
    if (inst->opcode == SPVW_OP_EXT_INST_IMPORT) {
        return (uint8_t)(SPVW_ID_IMPORT + inst->ext_set);
    }
    /* What has no result type may serve as one, as far as this level cares. */
    return inst->type_id == 0 ? SPVW_ID_TYPE | SPVW_ID_OTHER : SPVW_ID_OTHER;
}

void spvw_reader_clear_ids(spvw_reader *reader, uint32_t id_count)
{
    const uint32_t capacity = (reader->room - reader->held_bytes) >> reader->id_shift;

    id_count = id_count < capacity ? id_count : capacity;
    id_count = id_count < reader->header.bound ? id_count : reader->header.bound;
    if (id_count > reader->id_count) {
        memset(reader->ids + ((size_t)reader->id_count << reader->id_shift), 0,
               (size_t)(id_count - reader->id_count) << reader->id_shift);
        reader->id_count = id_count;
    }
}

/* Asks for room for every id below the bound, and for copied words. In memory those are at most the
 * module's. A stream asks for twice the `held_bytes` in hand, so that it fails few times. */
static void note_need(spvw_reader *reader, uint32_t held_bytes)
{
    uint32_t words = held_bytes / 2;

    if (reader->is_last_chunk && !spvw_reader_is_in_place(reader)) {
        words = reader->byte_count / 4 - SPVW_HEADER_WORDS;
    }
    words = words < SPVW_MAX_INST_WORDS ? words : SPVW_MAX_INST_WORDS;
    reader->error.needed_bytes = reader->state_bytes +
                                 ((size_t)reader->header.bound << reader->id_shift) +
                                 4 * (size_t)words;
}

bool spvw_reader_reach(spvw_reader *reader, uint32_t key, const spvw_inst *inst)
{
    if (key >= reader->id_count) {
        spvw_reader_clear_ids(reader, key + key / 2 + 1);
    }
    if (key >= reader->id_count) {
        spvw_fault_inst(&reader->error, SPVW_CODE_SCRATCH_TOO_SMALL, inst);
        note_need(reader, reader->held_bytes);
        return false;
    }
    return true;
}

bool spvw_reader_hold(spvw_reader *reader, uint32_t byte_size)
{
    const uint32_t shift = reader->id_shift;

    /* The table is cleared ahead of need, so give back the ids at its end that are unused. */
    while ((reader->id_count << shift) + byte_size > reader->room) {
        const uint8_t *last = reader->ids + ((size_t)reader->id_count << shift) - 1;

        if (reader->id_count == 0 || (last[0] | *(last - shift)) != 0) {
            spvw_fault(&reader->error, SPVW_CODE_SCRATCH_TOO_SMALL, reader->word_offset);
            reader->error.opcode = reader->first_word & 0xFFFF;
            note_need(reader, byte_size);
            return false;
        }
        reader->id_count--;
    }
    reader->held_bytes = byte_size;
    return true;
}
