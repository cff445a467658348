/* The structure level's general path: one instruction's place, gate, operands and result. */
#include "structure/instruction.h"

#include "grammar/tables.h"
#include "structure/device.h"
#include "structure/gating.h"
#include "structure/layout.h"
#include "structure/references.h"
#include "structure/refine.h"

#include "structure/generated/outlines.inc"

/* The general way to check the operands from `first_word` on. */
static bool check_any_operands(spvw_structure *state, const spvw_inst *inst,
                               const spvw_outline *outline, uint32_t first_word)
{
    spvw_operands operands;
    spvw_operand operand;
    bool fine = true;

    spvw_operands_init(&operands, inst);
    while (fine && spvw_operands_next(&operands, &operand)) {
        if (operand.first_word >= first_word) {
            fine = spvw_kind_is_id(operand.kind)
                       ? state->take_ids(state, inst, outline, operand.first_word,
                                         operand.first_word + 1u)
                       : spvw_gating_check_operand(state, inst, operand.first_word, operand.kind);
        }
    }
    return fine;
}

/* Moves `*list` on to the parameters of an enumerant or mask bit, if it has some. Where more of the
 * outer list would follow those, the parameters' end sends the caller the general way. */
static inline uint32_t enter_item(const uint8_t **list, uint32_t space, uint32_t key)
{
    const spvw_item item = spvw_item_find(space, key);

    if (spvw_operand_lists[item.list] != SPVW_LIST_END) {
        *list = &spvw_operand_lists[item.list];
    }
    return spvw_entry_gate(item.entry);
}

/* Follows the operand list for as long as it is plain: no pair, no wide literal, and no mask of
 * several bits. The operands before the tail take one word each. */
static bool check_tail(spvw_structure *state, const spvw_inst *inst, const spvw_outline *outline)
{
    const uint8_t *list =
        &spvw_operand_lists[spvw_item_find(SPVW_SPACE_OPCODES, inst->opcode).list + outline->tail -
                            1];
    bool fine = true;

    for (uint32_t word = outline->tail; fine && word < inst->word_count; word++) {
        const uint32_t kind = *list & (SPVW_LIST_OPTIONAL - 1);
        const uint32_t category = spvw_spaces[kind].category;
        const uint32_t value = inst->words[word];

        if (kind == SPVW_LIST_END) {
            return check_any_operands(state, inst, outline, word);
        }
        if (category == SPVW_CATEGORY_ID && list[1] == SPVW_LIST_REPEAT) {
            return state->take_ids(state, inst, outline, word, inst->word_count);
        }
        list += list[1] != SPVW_LIST_REPEAT;
        if (category == SPVW_CATEGORY_ENUM) {
            fine = kind == SPVW_KIND_CAPABILITY ||
                   spvw_gating_check(state, inst, word, enter_item(&list, kind, value));
        } else if (category == SPVW_CATEGORY_ID) {
            fine = state->take_ids(state, inst, outline, word, word + 1);
        } else if (category == SPVW_CATEGORY_MASK && (value & (value - 1)) == 0) {
            fine = value == 0 || spvw_gating_check(state, inst, word,
                                                   enter_item(&list, kind, spvw_lowest_bit(value)));
        } else if (kind == SPVW_KIND_LITERAL_STRING) {
            while (inst->words[word] >> 24 != 0) {
                word++;
            }
        } else if (kind == SPVW_KIND_LITERAL_EXT_INST_INTEGER) {
            enter_item(&list, spvw_ext_set_space(inst->ext_set), value);
        } else if (kind != SPVW_KIND_LITERAL_INTEGER) {
            return check_any_operands(state, inst, outline, word);
        }
    }
    return fine;
}

static bool check_outlined(spvw_structure *state, const spvw_inst *inst,
                           const spvw_outline *outline)
{
    const uint32_t end = outline->id_end < inst->word_count ? outline->id_end : inst->word_count;

    if (inst->type_id != 0 && state->reader != NULL &&
        (spvw_ref_mark(state->reader, inst->type_id) & SPVW_REF_TYPE) == 0) {
        return spvw_references_refuse_type(state, inst);
    }
    return (outline->first_id >= end ||
            state->take_ids(state, inst, outline, outline->first_id, end)) &&
           (outline->tail >= inst->word_count ||
            (!state->is_general_only && spvw_tail_is_plain(state, inst->words, outline)) ||
            check_tail(state, inst, outline));
}

/* The rules of the instructions that declare something about the module as a whole. */
static bool check_declaration(spvw_structure *state, const spvw_inst *inst, uint32_t place)
{
    const uint32_t after_condition = inst->opcode == SPVW_OP_CONDITIONAL_CAPABILITY_INTEL ||
                                     inst->opcode == SPVW_OP_CONDITIONAL_EXTENSION_INTEL;

    if (state->device != NULL && !spvw_device_check(state, inst)) {
        return false;
    }
    switch (place) {
    case SPVW_PLACE_CAPABILITY:
        spvw_gating_declare_capability(state, inst, 1 + after_condition);
        return true;
    case SPVW_PLACE_EXTENSION:
        return spvw_gating_declare_extension(state, inst, 1 + after_condition);
    case SPVW_PLACE_IMPORT:
        return spvw_gating_end_extensions(state) &&
               (!spvw_ext_set_is_non_semantic(inst->ext_set) ||
                spvw_gating_check(state, inst, 2, SPVW_GATE_NON_SEMANTIC));
    case SPVW_PLACE_MEMORY_MODEL:
        return spvw_gating_end_extensions(state);
    case SPVW_PLACE_SAMPLER_MODE:
        state->has_sampler_mode = true;
        return inst->words[1] == 32 || inst->words[1] == 64 ||
               spvw_structure_fail(state, SPVW_CODE_SAMPLER_MODE, inst, 1);
    default:
        state->has_entry_point = true;
        return true;
    }
}

/* src/gen/emit_outlines.py lists the opcodes that come here. */
static bool check_own_rule(spvw_structure *state, const spvw_inst *inst, uint32_t place)
{
    switch (inst->opcode) {
    case SPVW_OP_EXT_INST:
        return spvw_gating_check(state, inst, 0,
                                 spvw_gating_ext_inst_gate(inst->ext_set, inst->words[4]));
    case SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR:
        return state->reader == NULL || spvw_references_check_forward_refs(state, inst);
    case SPVW_OP_TYPE_INT:
    case SPVW_OP_TYPE_FLOAT:
        return spvw_gating_check_width(state, inst);
    case SPVW_OP_SPEC_CONSTANT_OP:
        return spvw_gating_check_spec_op(state, inst);
    case SPVW_OP_FUNCTION_END:
        return spvw_layout_end_function(state, inst) &&
               (state->reader == NULL || spvw_references_end_function(state, inst));
    case SPVW_OP_SOURCE_CONTINUED:
        return spvw_layout_check_continuation(state, inst, SPVW_OP_SOURCE);
    case SPVW_OP_TYPE_STRUCT_CONTINUED_INTEL:
        return spvw_layout_check_continuation(state, inst, SPVW_OP_TYPE_STRUCT);
    case SPVW_OP_CONSTANT_COMPOSITE_CONTINUED_INTEL:
        return spvw_layout_check_continuation(state, inst, SPVW_OP_CONSTANT_COMPOSITE);
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE_CONTINUED_INTEL:
        return spvw_layout_check_continuation(state, inst, SPVW_OP_SPEC_CONSTANT_COMPOSITE);
    case SPVW_OP_COMPOSITE_CONSTRUCT_CONTINUED_INTEL:
        return spvw_layout_check_continuation(state, inst, SPVW_OP_COMPOSITE_CONSTRUCT);
    case SPVW_OP_GRAPH_ENTRY_POINT_ARM:
        state->has_graph_entry_point = true;
        return true;
    case SPVW_OP_IMAGE_SPARSE_SAMPLE_PROJ_IMPLICIT_LOD:
    case SPVW_OP_IMAGE_SPARSE_SAMPLE_PROJ_EXPLICIT_LOD:
    case SPVW_OP_IMAGE_SPARSE_SAMPLE_PROJ_DREF_IMPLICIT_LOD:
    case SPVW_OP_IMAGE_SPARSE_SAMPLE_PROJ_DREF_EXPLICIT_LOD:
        return spvw_structure_fail(state, SPVW_CODE_RESERVED_OPCODE, inst, 0);
    default:
        return check_declaration(state, inst, place);
    }
}

bool spvw_instruction_check_as(spvw_structure *state, const spvw_inst *inst,
                               const spvw_outline *outline)
{
    return spvw_layout_check(state, inst, outline->place) &&
           spvw_gating_check(state, inst, 0, spvw_entry_gate(spvw_opcode_entry(inst->opcode))) &&
           check_outlined(state, inst, outline) &&
           ((outline->flags & SPVW_OUTLINE_RULE) == 0 ||
            check_own_rule(state, inst, outline->place));
}

bool spvw_instruction_check(spvw_structure *state, const spvw_inst *inst)
{
    spvw_outline outline = spvw_outlines[spvw_entry_outlines[spvw_opcode_entry(inst->opcode)]];

    if ((outline.flags & SPVW_OUTLINE_REFINED) != 0) {
        spvw_outline_refine(&outline, inst->words, inst->ext_set);
    }
    return spvw_instruction_check_as(state, inst, &outline) &&
           (inst->result_id == 0 || spvw_references_define(state, inst, outline.mark));
}
