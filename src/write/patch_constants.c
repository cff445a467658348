/* Sets the defaults of specialization constants. */
#include <spvwalk/edit.h>

#include "module/values/host.h"
#include "parse/fault.h"
#include "write/patch.h"

/* The survey fills the first slot, and the second takes the index of the constant's value. */
enum { SPEC_ID_SLOT, VALUE_SLOT };

enum { RESULT_WORD = 2, VALUE_WORD = 3 };

enum { MARK_SIGNED = SPVW_PATCH_FIRST_FREE_MARK };

static bool value_suits(const spvw_spec_value *value, const spvw_inst *inst)
{
    const uint32_t width = SPVW_FORMAT_WIDTH(inst->literal_format);

    if (value->data == NULL || value->byte_size == 0) {
        return false;
    }
    switch (inst->opcode) {
    case SPVW_OP_SPEC_CONSTANT:
        return width != 0 && value->byte_size == spvw_host_size(width) &&
               spvw_host_fits(value->data, inst->literal_format);
    case SPVW_OP_SPEC_CONSTANT_DATA_KHR:
        return (value->byte_size - 1) / 4 + 1 == (size_t)inst->word_count - VALUE_WORD;
    default:
        return inst->opcode == SPVW_OP_SPEC_CONSTANT_TRUE ||
               inst->opcode == SPVW_OP_SPEC_CONSTANT_FALSE;
    }
}

/* One word of data, whose bytes are packed from the lowest up. */
static uint32_t data_word(const spvw_spec_value *value, uint32_t index)
{
    const uint8_t *bytes = value->data;
    uint32_t word = 0;

    for (size_t at = 4 * (size_t)index; at < value->byte_size && at / 4 == index; at++) {
        word |= (uint32_t)bytes[at] << 8 * (at % 4);
    }
    return word;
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
        if (!value_suits(&values[i], inst)) {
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
    const spvw_spec_value *values = patcher->edits;
    const uint32_t first_word = spvw_patch_load(patcher, at);
    const uint32_t id = spvw_patch_load(patcher, at + RESULT_WORD);
    const uint32_t marks = spvw_marks(patcher->reader, id);

    if ((marks & SPVW_PATCH_CHANGES) == 0) {
        return;
    }
    const spvw_spec_value *value = &values[patcher->slots[id][VALUE_SLOT]];
    const bool is_data = (first_word & 0xFFFF) == SPVW_OP_SPEC_CONSTANT_DATA_KHR;

    if (!is_data && (first_word & 0xFFFF) != SPVW_OP_SPEC_CONSTANT) {
        const uint32_t opcode = spvw_host_is_true(value->data, value->byte_size)
                                    ? SPVW_OP_SPEC_CONSTANT_TRUE
                                    : SPVW_OP_SPEC_CONSTANT_FALSE;

        spvw_patch_store(patcher, at, (first_word & 0xFFFF0000u) | opcode);
    }
    for (uint32_t i = VALUE_WORD; i < first_word >> 16; i++) {
        spvw_patch_store(patcher, at + i,
                         is_data ? data_word(value, i - VALUE_WORD)
                                 : spvw_host_word(value->data, value->byte_size, i - VALUE_WORD,
                                                  (marks & MARK_SIGNED) != 0));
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
    while (status == SPVW_OK && (at = spvw_patch_next(&patcher, at, SPVW_OP_SPEC_CONSTANT_DATA_KHR,
                                                      SPVW_OP_SPEC_CONSTANT_DATA_KHR)) != 0) {
        rewrite_constant(&patcher, at);
    }
    return status;
}
