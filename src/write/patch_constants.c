/* Sets the defaults of specialization constants. */
#include <spvwalk/edit.h>

#include "parse/fault.h"
#include "write/patch.h"

/* The survey fills the first slot, and the second takes the index of the constant's value. */
enum { SPEC_ID_SLOT, VALUE_SLOT };

enum { MARK_SIGNED = SPVW_PATCH_FIRST_FREE_MARK };

static size_t size_for_width(uint32_t width)
{
    return width <= 8 ? 1 : width <= 16 ? 2 : (size_t)(width + 31) / 32 * 4;
}

/* One word of the literal for a value whose size suits it. */
static uint32_t literal_word(const spvw_spec_value *value, uint32_t index, bool is_signed)
{
    if (value->byte_size == 1) {
        const uint32_t byte = *(const uint8_t *)value->data;

        return is_signed ? (byte ^ 0x80) - 0x80 : byte;
    }
    if (value->byte_size == 2) {
        uint16_t half;

        memcpy(&half, value->data, sizeof half);
        return is_signed ? (half ^ 0x8000u) - 0x8000 : half;
    }
    if (value->byte_size == 8) {
        uint64_t wide;

        memcpy(&wide, value->data, sizeof wide);
        return (uint32_t)(wide >> (32 * index));
    }
    return spvw_load_word(value->data, index, false);
}

static bool is_true(const spvw_spec_value *value)
{
    const uint8_t *bytes = value->data;
    uint8_t any = 0;

    for (size_t i = 0; i < value->byte_size; i++) {
        any |= bytes[i];
    }
    return any != 0;
}

static bool value_suits(const spvw_spec_value *value, const spvw_inst *inst, bool is_signed)
{
    const uint32_t width = SPVW_FORMAT_WIDTH(inst->literal_format);
    const uint32_t top_bits = width % 32;

    if (value->data == NULL || value->byte_size == 0) {
        return false;
    }
    if (inst->opcode != SPVW_OP_SPEC_CONSTANT) {
        return inst->opcode == SPVW_OP_SPEC_CONSTANT_TRUE ||
               inst->opcode == SPVW_OP_SPEC_CONSTANT_FALSE;
    }
    if (width == 0 || value->byte_size != size_for_width(width)) {
        return false;
    }
    /* A width such as 7 leaves spare bits, which must repeat the sign or be zero. */
    const uint32_t top = literal_word(value, (width - 1) / 32, is_signed);
    const bool negative = is_signed && top >> 31 != 0;
    return top_bits == 0 || (negative ? ~top : top) >> (top_bits - is_signed) == 0;
}

static bool choose_value(spvw_patcher *patcher, const spvw_inst *inst)
{
    const spvw_spec_value *values = patcher->edits;
    const bool is_signed = SPVW_FORMAT_KIND(inst->literal_format) == SPVW_NUMBER_SIGNED;
    uint32_t *slots = patcher->slots[inst->result_id];

    for (size_t i = 0; i < patcher->edit_count; i++) {
        if (values[i].spec_id != slots[SPEC_ID_SLOT]) {
            continue;
        }
        if (!value_suits(&values[i], inst, is_signed)) {
            spvw_fault_inst(&patcher->reader->error, SPVW_CODE_SPEC_VALUE_MISMATCH, inst);
            patcher->reader->error.value = values[i].spec_id;
            return false;
        }
        spvw_patch_note_match(patcher, i);
        slots[VALUE_SLOT] = (uint32_t)i;
        return spvw_mark(patcher->reader, inst->result_id,
                         SPVW_PATCH_CHANGES | (is_signed ? MARK_SIGNED : 0), inst);
    }
    return true;
}

static void rewrite_constant(spvw_patcher *patcher, uint32_t at)
{
    enum { RESULT_WORD = 2, VALUE_WORD = 3 };
    const spvw_spec_value *values = patcher->edits;
    const uint32_t first_word = spvw_patch_load(patcher, at);
    const uint32_t id = spvw_patch_load(patcher, at + RESULT_WORD);
    const uint32_t marks = spvw_marks(patcher->reader, id);

    if ((marks & SPVW_PATCH_CHANGES) == 0) {
        return;
    }
    const spvw_spec_value *value = &values[patcher->slots[id][VALUE_SLOT]];
    if ((first_word & 0xFFFF) != SPVW_OP_SPEC_CONSTANT) {
        const uint32_t opcode =
            is_true(value) ? SPVW_OP_SPEC_CONSTANT_TRUE : SPVW_OP_SPEC_CONSTANT_FALSE;

        spvw_patch_store(patcher, at, (first_word & 0xFFFF0000u) | opcode);
    }
    for (uint32_t i = VALUE_WORD; i < first_word >> 16; i++) {
        spvw_patch_store(patcher, at + i,
                         literal_word(value, i - VALUE_WORD, (marks & MARK_SIGNED) != 0));
    }
}

spvw_status spvw_patch_spec_constants(void *module, size_t byte_size, const spvw_options *options,
                                      const spvw_spec_value *values, size_t value_count,
                                      bool *matched, void *scratch, size_t scratch_size,
                                      spvw_error *error)
{
    spvw_patcher patcher = {
        .module = module,
        .byte_size = byte_size,
        .decorations = {[SPEC_ID_SLOT] = SPVW_DECORATION_SPEC_ID, [VALUE_SLOT] = SPVW_NO_INDEX},
        .on_definition = choose_value,
        .edits = values,
        .edit_count = value_count,
        .matched = matched,
    };
    const spvw_status status = spvw_patch_survey(&patcher, options, scratch, scratch_size, error);
    uint32_t at = 0;

    while (status == SPVW_OK && (at = spvw_patch_next(&patcher, at, SPVW_OP_SPEC_CONSTANT_TRUE,
                                                      SPVW_OP_SPEC_CONSTANT)) != 0) {
        rewrite_constant(&patcher, at);
    }
    return status;
}
