/* The operand decoder behind both the public iterator and the general path. */
#ifndef SPVW_PARSE_OPERANDS_H
#define SPVW_PARSE_OPERANDS_H

#include <spvwalk/parse.h>

#include "grammar/tables.h"

/* From spvw_operands_step: the instruction ended where it may. */
#define SPVW_STEP_DONE ((spvw_code)SPVW_CODE_STREAM_FINISHED)

/* Decodes one operand of an instruction that need not have been checked. Returns SPVW_CODE_NONE,
 * SPVW_STEP_DONE, or why `*operand` cannot be decoded; nothing may be decoded after that. */
spvw_code spvw_operands_step(spvw_operands *operands, spvw_operand *operand);

/* The bits of a mask that the grammar lacks. */
uint32_t spvw_mask_unknown_bits(uint32_t kind, uint32_t mask);

/* Sets every field that the words alone decide, and zeroes `literal_format` and `ext_set`.
 * Returns the opcode's item. `words` must hold as many words as the first one counts. */
static inline spvw_item spvw_inst_init(spvw_inst *inst, const uint32_t *words, uint32_t word_offset)
{
    const uint32_t word_count = words[0] >> 16;
    const spvw_item item = spvw_item_find(SPVW_SPACE_OPCODES, words[0] & 0xFFFF);
    const uint8_t *list = &spvw_operand_lists[item.list];
    const uint32_t typed = list[0] == SPVW_KIND_ID_RESULT_TYPE;

    inst->words = words;
    inst->word_offset = word_offset;
    inst->opcode = (uint16_t)words[0];
    inst->word_count = (uint16_t)word_count;
    inst->type_id = typed && word_count > 1 ? words[1] : 0;
    inst->result_id =
        list[typed] == SPVW_KIND_ID_RESULT && word_count > 1 + typed ? words[1 + typed] : 0;
    inst->literal_format = 0;
    inst->ext_set = SPVW_EXT_SET_NONE;
    inst->flags = 0;
    return item;
}

/* The id whose definition gives the instruction its `literal_format` or `ext_set`, or 0: a
 * constant's type, the selector of a switch with cases, or an extended instruction's import. */
static inline uint32_t spvw_inst_context_id(const spvw_inst *inst)
{
    switch (inst->opcode) {
    case SPVW_OP_CONSTANT:
    case SPVW_OP_SPEC_CONSTANT:
        return inst->word_count > 1 ? inst->words[1] : 0;
    case SPVW_OP_SWITCH:
        return inst->word_count > 3 ? inst->words[1] : 0;
    case SPVW_OP_EXT_INST:
    case SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR:
        return inst->word_count > 3 ? inst->words[3] : 0;
    default:
        return 0;
    }
}

#define SPVW_FORMAT(width, kind) ((uint32_t)(width) << 8 | (uint32_t)(kind))

static inline bool spvw_format_is_integer(uint32_t format)
{
    return SPVW_FORMAT_KIND(format) - SPVW_NUMBER_UNSIGNED <=
           SPVW_NUMBER_SIGNED - SPVW_NUMBER_UNSIGNED;
}

/* The literal format that a whole OpTypeInt or OpTypeFloat declares; 0 for anything else. */
uint32_t spvw_type_format(const uint32_t *words);

/* The set that an OpExtInstImport names. */
spvw_ext_set spvw_import_set(const spvw_inst *inst);

#endif
