/* The table of outlines, and the outlines that an instruction's operands decide. */
#include "check/outlines.h"

#include "check/gating.h"
#include "check/layout.h"
#include "check/references.h"

#include "check/generated/outlines.inc"

enum { FIRST_EXT_OPERAND_WORD = 5 };

static void allow_forward(spvw_outline *outline, uint8_t first_word, uint16_t end_word)
{
    outline->forward = SPVW_FORWARD_ANY;
    outline->first_forward = first_word;
    outline->forward_end = end_word;
}

/* In the two older debug sets, a function and a composite's members may come later. */
static void refine_debug_inst(spvw_outline *outline, uint32_t set, uint32_t number)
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
static void refine_ext_inst(spvw_outline *outline, uint32_t set, uint32_t number)
{
    if (set == SPVW_EXT_SET_GLSL) {
        if (spvw_gating_ext_inst_gate(set, number) != SPVW_GATE_OPEN) {
            outline->flags |= SPVW_OUTLINE_RULE;
        }
        return;
    }
    /* In this one, only the vector loads and stores take literals. */
    if (set == SPVW_EXT_SET_OPENCL &&
        (number < SPVW_OPENCL_VLOADN || number > SPVW_OPENCL_VSTOREA_HALFN_R)) {
        return;
    }
    outline->place = (uint8_t)spvw_layout_ext_inst_place(set, number);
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

void spvw_outline_refine(spvw_outline *outline, const spvw_reader *reader, const uint32_t *words)
{
    enum { WIDTH_WORD = 2, STORAGE_CLASS_WORD = 3, SET_WORD = 3, NUMBER_WORD = 4 };

    outline->flags &= (uint8_t)~SPVW_OUTLINE_REFINED;
    if (outline->place == SPVW_PLACE_LOCAL_VARIABLE) {
        if (words[STORAGE_CLASS_WORD] != SPVW_STORAGE_CLASS_FUNCTION) {
            outline->place = SPVW_PLACE_GLOBAL_VARIABLE;
        }
    } else if (outline->place == SPVW_PLACE_GLOBAL) {
        outline->flags |= words[WIDTH_WORD] != 32 ? SPVW_OUTLINE_RULE : 0;
    } else {
        /* The grammar level found the import, so the table covers it. */
        const uint32_t code = reader->ids[(size_t)words[SET_WORD] << reader->id_shift];

        refine_ext_inst(outline, code - SPVW_ID_IMPORT, words[NUMBER_WORD]);
    }
}
