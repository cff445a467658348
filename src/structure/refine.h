/* The outlines that an instruction's operands decide. */
#ifndef SPVW_STRUCTURE_REFINE_H
#define SPVW_STRUCTURE_REFINE_H

#include "structure/gating.h"
#include "structure/opencl_operands.h"
#include "structure/references.h"

/* The three debug sets number their instructions alike. */
static inline bool is_local_debug(uint32_t number)
{
    switch (number) {
    case SPVW_SHADER_DEBUG_SCOPE:
    case SPVW_SHADER_DEBUG_NO_SCOPE:
    case SPVW_SHADER_DEBUG_DECLARE:
    case SPVW_SHADER_DEBUG_VALUE:
    case SPVW_SHADER_DEBUG_LINE:
    case SPVW_SHADER_DEBUG_NO_LINE:
    case SPVW_SHADER_DEBUG_FUNCTION_DEFINITION:
        return true;
    default:
        return false;
    }
}

SPVW_FOLDED spvw_place ext_inst_place(uint32_t set, uint32_t number)
{
    if (set == SPVW_EXT_SET_DEBUG || set == SPVW_EXT_SET_OPENCL_DEBUG) {
        return is_local_debug(number) ? SPVW_PLACE_LOCAL_DEBUG : SPVW_PLACE_GLOBAL;
    }
    if (set == SPVW_EXT_SET_SHADER_DEBUG) {
        return is_local_debug(number) ? SPVW_PLACE_LOCAL_SHADER_DEBUG : SPVW_PLACE_GLOBAL;
    }
    return spvw_ext_set_is_non_semantic(set) ? SPVW_PLACE_NON_SEMANTIC : SPVW_PLACE_BLOCK_OR_GRAPH;
}

SPVW_FOLDED void allow_forward(spvw_outline *outline, uint8_t first_word, uint16_t end_word)
{
    outline->forward = SPVW_FORWARD_ANY;
    outline->first_forward = first_word;
    outline->forward_end = end_word;
}

/* In the two older debug sets, a function and a composite's members may come later. */
SPVW_FOLDED void refine_debug_inst(spvw_outline *outline, uint32_t set, uint32_t number)
{
    enum { FUNCTION_WORD = 14, MEMBERS_WORD = 13, OPENCL_MEMBERS_WORD = 14 };

    if (number == SPVW_DEBUG_FUNCTION) {
        allow_forward(outline, FUNCTION_WORD, FUNCTION_WORD + 1);
    } else if (number == SPVW_DEBUG_TYPE_COMPOSITE) {
        allow_forward(outline, set == SPVW_EXT_SET_DEBUG ? MEMBERS_WORD : OPENCL_MEMBERS_WORD,
                      SPVW_OUTLINE_OPEN_END);
    }
}

/* The generated outline is for a set whose operands are all ids. */
SPVW_FOLDED void refine_ext_inst(spvw_outline *outline, uint32_t set, uint32_t number)
{
    enum { FIRST_EXT_OPERAND_WORD = 5, OPENCL_COUNT_WORD = 7 };

    if (set == SPVW_EXT_SET_GLSL) {
        if (spvw_gating_ext_inst_gate(set, number) != SPVW_GATE_OPEN) {
            outline->flags |= SPVW_OUTLINE_RULE;
        }
        return;
    }
    if (set == SPVW_EXT_SET_OPENCL && !spvw_opencl_ends_in_rounding(number)) {
        outline->id_end = spvw_opencl_ends_in_count(number) ? OPENCL_COUNT_WORD : outline->id_end;
        return;
    }
    outline->place = (uint8_t)ext_inst_place(set, number);
    if (spvw_ext_set_is_non_semantic(set)) {
        outline->mark = outline->usable = SPVW_REF_DEFINED;
        return;
    }
    outline->id_end = FIRST_EXT_OPERAND_WORD;
    outline->tail = FIRST_EXT_OPERAND_WORD - 1;
    if (set == SPVW_EXT_SET_DEBUG || set == SPVW_EXT_SET_OPENCL_DEBUG) {
        refine_debug_inst(outline, set, number);
    }
}

/* Whether an outline that is not yet refined is an extended instruction's. */
SPVW_FOLDED bool spvw_outline_is_extended(const spvw_outline *outline)
{
    return (outline->flags & SPVW_OUTLINE_REFINED) != 0 &&
           outline->place == SPVW_PLACE_BLOCK_OR_GRAPH;
}

/* Completes the outline of a variable, a numeric type, or an extended instruction of `set`. */
SPVW_FOLDED void spvw_outline_refine(spvw_outline *outline, const uint32_t *words, uint32_t set)
{
    enum { WIDTH_WORD = 2, STORAGE_CLASS_WORD = 3, NUMBER_WORD = 4 };

    outline->flags &= (uint8_t)~SPVW_OUTLINE_REFINED;
    if (outline->place == SPVW_PLACE_LOCAL_VARIABLE) {
        if (words[STORAGE_CLASS_WORD] != SPVW_STORAGE_CLASS_FUNCTION) {
            outline->place = SPVW_PLACE_GLOBAL_VARIABLE;
        }
    } else if (outline->place == SPVW_PLACE_GLOBAL) {
        outline->flags |= words[WIDTH_WORD] != 32 ? SPVW_OUTLINE_RULE : 0;
    } else {
        refine_ext_inst(outline, set, words[NUMBER_WORD]);
    }
}

#endif
