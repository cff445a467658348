/* States an instruction's operands one by one, where they are many or are more than numbers.
 *
 * A signature has a term for the result type, if there is one, and then one for each operand word.
 * Operands that it does not reach are unchecked, and so are terms past the instruction's end. */
#ifndef SPVW_RULES_SIGNATURE_H
#define SPVW_RULES_SIGNATURE_H

#include "rules/pattern.h"

/* The terms that a signature has beyond those of a pattern. */
enum {
    /* A value of an opaque type, or a pointer to one. */
    SPVW_T_NAMED_BARRIER = SPVW_TERM_COUNT,
    SPVW_T_EVENT,
    SPVW_T_EVENT_POINTER,
    SPVW_T_RESERVE_ID,
    SPVW_T_PIPE,
    SPVW_T_PIPE_STORAGE,
    SPVW_T_ACCELERATION,
    SPVW_T_QUERY,
    SPVW_T_HIT_NV,
    SPVW_T_HIT_EXT,
    SPVW_T_KHR_MATRIX,
    SPVW_T_NV_MATRIX,
    SPVW_T_ID_VECTOR,
    SPVW_T_TENSOR_LAYOUT,
    SPVW_T_TENSOR_VIEW,

    /* A variable of a certain storage class. */
    SPVW_T_PAYLOAD,
    SPVW_T_CALLABLE_DATA,
    SPVW_T_ATTRIBUTES,
    SPVW_T_ATTRIBUTES_NV,
    SPVW_T_ATTRIBUTES_EXT,
    SPVW_T_TASK_PAYLOAD,

    SPVW_T_CONSTANT_BOOL,
    SPVW_T_CONSTANT_INT,
    SPVW_T_CONSTANT_INT32,
    SPVW_T_CONSTANT_UINT,

    SPVW_T_SCOPE,
    SPVW_T_GROUP_SCOPE,
    SPVW_T_MEMORY_SCOPE,
    SPVW_T_SEMANTICS,
    SPVW_T_UNEQUAL_SEMANTICS,

    SPVW_T_READ_PIPE,
    SPVW_T_WRITE_PIPE,
    SPVW_T_EITHER_PIPE,
    SPVW_T_GENERIC_POINTER,

    SPVW_T_UINT64_OR_PAIR,
    SPVW_T_TRANSFORM,
    SPVW_T_TWO_RADII,
    SPVW_T_TWO_POINTS,
    SPVW_T_THREE_POINTS
};

/* `terms` ends with 0. */
bool spvw_match_signature(spvw_checker *checker, const spvw_inst *inst, const uint8_t *terms);

/* Holds inst->words[word] to a term of either sort. */
bool spvw_match_term(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t term);

/* inst->words[word] is a constant or a specialization constant. */
bool spvw_match_constant(spvw_checker *checker, const spvw_inst *inst, uint32_t word);

/* Whether `id` is not known to be an integer other than `value`. */
static inline bool spvw_constant_may_be(const spvw_checker *checker, uint32_t id, uint64_t value)
{
    uint64_t actual = 0;

    return !spvw_constant_value(checker, id, &actual) || actual == value;
}

/* The OpTypeFunction of the function that inst->words[word] names; otherwise no words. The function
 * may come later in the module, and so be unchecked. */
static inline const uint32_t *spvw_function_type_at(const spvw_checker *checker,
                                                    const spvw_inst *inst, uint32_t word)
{
    const uint32_t type = spvw_word_of(checker, inst->words[word], SPVW_OP_FUNCTION, 4);

    return spvw_def(checker, spvw_opcode_of(checker, type) == SPVW_OP_TYPE_FUNCTION ? type : 0);
}

/* The element type of an OpTypeArray whose length is known to be `length`; otherwise 0. */
uint32_t spvw_element_of_array(const spvw_checker *checker, uint32_t type, uint64_t length);

#endif
