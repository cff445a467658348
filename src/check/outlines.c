/* The table of outlines, and the outlines that an instruction's operands decide. */
#include "check/outlines.h"

#include "check/gating.h"
#include "check/layout.h"
#include "check/references.h"

#include "check/generated/outlines.inc"

enum { NUMBER_WORD = 4, FIRST_EXT_OPERAND_WORD = 5 };

static void allow_forward(spvw_outline *outline, uint8_t first_word, uint16_t end_word)
{
    outline->forward = SPVW_FORWARD_ANY;
    outline->first_forward = first_word;
    outline->forward_end = end_word;
}

/* In the two older debug sets, a function and a composite's members may come later. */
static void refine_debug_inst(spvw_outline *outline, const spvw_inst *inst)
{
    enum { FUNCTION_WORD = 14, MEMBERS_WORD = 13, OPENCL_MEMBERS_WORD = 14 };

    if (inst->words[NUMBER_WORD] == SPVW_DEBUG_FUNCTION) {
        allow_forward(outline, FUNCTION_WORD, FUNCTION_WORD + 1);
    } else if (inst->words[NUMBER_WORD] == SPVW_DEBUG_TYPE_COMPOSITE) {
        allow_forward(outline,
                      inst->ext_set == SPVW_EXT_SET_DEBUG ? MEMBERS_WORD : OPENCL_MEMBERS_WORD,
                      SPVW_OUTLINE_OPEN_END);
    }
}

/* The grammar level has seen to the set, so only the operands after the number remain. */
static void refine_ext_inst(spvw_outline *outline, const spvw_inst *inst)
{
    const bool is_non_semantic = spvw_ext_set_is_non_semantic(inst->ext_set);
    const bool has_only_ids = is_non_semantic || inst->ext_set == SPVW_EXT_SET_GLSL;

    outline->place = (uint8_t)spvw_layout_ext_inst_place(inst);
    if (is_non_semantic) {
        outline->mark = outline->usable = SPVW_REF_DEFINED;
    }
    outline->first_id = FIRST_EXT_OPERAND_WORD;
    outline->id_end = has_only_ids ? SPVW_OUTLINE_OPEN_END : FIRST_EXT_OPERAND_WORD;
    outline->tail = has_only_ids ? 0 : NUMBER_WORD;
    if (inst->ext_set == SPVW_EXT_SET_GLSL && spvw_gating_ext_inst_gate(inst) != SPVW_GATE_OPEN) {
        outline->flags |= SPVW_OUTLINE_RULE;
    }
    if (inst->opcode == SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR) {
        allow_forward(outline, FIRST_EXT_OPERAND_WORD, SPVW_OUTLINE_OPEN_END);
    } else if (inst->ext_set == SPVW_EXT_SET_DEBUG || inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG) {
        refine_debug_inst(outline, inst);
    }
}

spvw_outline spvw_outline_refine(const spvw_outline *outline, const spvw_inst *inst)
{
    enum { STORAGE_CLASS_WORD = 3 };
    spvw_outline refined = *outline;

    refined.flags &= (uint8_t)~SPVW_OUTLINE_REFINED;
    if (outline->place != SPVW_PLACE_LOCAL_VARIABLE) {
        refine_ext_inst(&refined, inst);
    } else if (inst->words[STORAGE_CLASS_WORD] != SPVW_STORAGE_CLASS_FUNCTION) {
        refined.place = SPVW_PLACE_GLOBAL_VARIABLE;
    }
    return refined;
}
