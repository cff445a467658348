/* A step is all that the pass knows of an opcode. src/gen/operand_sorts.py sorts the opcodes. */
#ifndef SPVW_RULES_STEPS_H
#define SPVW_RULES_STEPS_H

#include "rules/checker.h"

/* What an opcode's id operands may be. Each is the set of traits for which an operand is unusual,
 * with those of SPVW_USUAL_TRAITS inverted. */
enum {
    SPVW_USUAL_TRAITS = SPVW_IS_DEFINED | SPVW_IS_VALUE,
    /* It only names ids, and its own checks say which. */
    SPVW_TAKES_NAMES = SPVW_IS_DEFINED | SPVW_IS_ANNOUNCED | SPVW_IS_NON_SEMANTIC,
    SPVW_TAKES_ANY_ID =
        SPVW_TAKES_NAMES | SPVW_IS_RESTRICTED | SPVW_IS_TRACKED | SPVW_IS_FUNCTION | SPVW_IS_LABEL,
    SPVW_TAKES_TYPES_OR_DATA = SPVW_TAKES_ANY_ID | SPVW_IS_LOGICAL_POINTER,
    SPVW_TAKES_NO_TYPES = SPVW_TAKES_ANY_ID | SPVW_IS_TYPE,
    SPVW_TAKES_LABELS = SPVW_TAKES_NO_TYPES | SPVW_IS_FIXED_POINTER,
    SPVW_TAKES_VALUES = SPVW_TAKES_NO_TYPES | SPVW_IS_VALUE,
    SPVW_TAKES_VARIABLE_POINTERS = SPVW_TAKES_VALUES | SPVW_IS_FIXED_POINTER,
    SPVW_TAKES_DATA = SPVW_TAKES_VALUES | SPVW_IS_LOGICAL_POINTER
};

/* The logical pointers that an opcode may give: the traits for which its result is unusual. */
enum {
    SPVW_GIVES_NOTHING = 0,
    SPVW_GIVES_ANY_POINTER = SPVW_IS_RESTRICTED,
    SPVW_GIVES_VARIABLE_POINTER = SPVW_IS_RESTRICTED | SPVW_IS_FIXED_POINTER,
    SPVW_GIVES_NO_POINTER = SPVW_IS_RESTRICTED | SPVW_IS_LOGICAL_POINTER
};

typedef struct spvw_step {
    uint32_t takes;
    uint16_t gives;
    uint16_t checks;     /* the number of its chain of checks, or 0 for none */
    uint8_t outline;     /* its index in spvw_outlines, which says where its ids lie */
    uint8_t result_word; /* 2 after a result type; 1; or 0 for no result */
    uint8_t root_word;   /* where its result gets its root from, or 0 */
} spvw_step;

extern const spvw_step spvw_steps[];
extern const uint16_t spvw_opcode_steps[];

/* `opcode` must be in the grammar. */
static inline const spvw_step *spvw_step_of(uint32_t opcode)
{
    return &spvw_steps[spvw_opcode_steps[opcode]];
}

/* The instruction as checks take it. They have no need of a `literal_format`. */
SPVW_FOLDED spvw_inst spvw_step_inst(const spvw_checker *checker, const uint32_t *words,
                                     const spvw_step *step, uint32_t set)
{
    return (spvw_inst){
        .words = words,
        .word_offset = spvw_view_offset(&checker->model, words),
        .opcode = (uint16_t)words[0],
        .word_count = (uint16_t)(words[0] >> 16),
        .type_id = step->result_word == 2 ? words[1] : 0,
        .result_id = step->result_word != 0 ? words[step->result_word] : 0,
        .ext_set = (uint16_t)set,
    };
}

#endif
