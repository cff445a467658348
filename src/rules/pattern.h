/* States an instruction's result and operands as a row of the terms of src/gen/terms.txt.
 *
 * A pattern has a term for the result type, if there is one, and then one for each operand word; an
 * extended instruction's operands are those after its number. It ends with 0. Operands that it does
 * not reach are unchecked, but a term before SPVW_T_REPEAT stands for all that remain. A line of
 * src/gen/rules may give a pattern in place of a check's name. */
#ifndef SPVW_RULES_PATTERN_H
#define SPVW_RULES_PATTERN_H

#include "rules/checker.h"
#include "rules/generated/terms.h"

#define SPVW_PATTERN(...) ((const uint8_t[]){__VA_ARGS__, 0})

bool spvw_match(spvw_checker *checker, const spvw_inst *inst, const uint8_t *terms);

/* Holds `type` to a term that is not a call, with `other` as the type that the term refers to, if
 * it does. A fault is laid on inst->words[word]. */
bool spvw_match_type(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_term term,
                     uint32_t type, uint32_t other);

/* Holds inst->words[word] to a term that is a call. */
bool spvw_match_called(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_term term);

/* For rules that treat a result and an operand alike: word 1 stands for the result, if any. */
static inline uint32_t spvw_type_at(const spvw_checker *checker, const spvw_inst *inst,
                                    uint32_t word)
{
    return word == 1 && inst->type_id != 0 ? inst->type_id : spvw_operand_type(checker, inst, word);
}

/* Holds one operand to a term that refers to no other type, or to the result's. */
static inline bool spvw_match_operand(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                      spvw_term term)
{
    return term >= SPVW_FIRST_CALLED_TERM
               ? spvw_match_called(checker, inst, word, term)
               : spvw_match_type(checker, inst, word, term, spvw_type_at(checker, inst, word),
                                 inst->type_id);
}

static inline bool spvw_match_result(spvw_checker *checker, const spvw_inst *inst, spvw_term term)
{
    return spvw_match_type(checker, inst, 1, term, inst->type_id, 0);
}

static inline bool spvw_expect_type(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                    uint32_t type)
{
    return spvw_operand_type(checker, inst, word) == type ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_OPERAND_HAS_TYPE, type);
}

/* The word after a result, or after an extended instruction's number. */
static inline uint32_t spvw_first_operand(const spvw_inst *inst)
{
    return inst->ext_set != SPVW_EXT_SET_NONE ? 5 : 3;
}

/* Short cuts, which emit_patterns.py puts before spvw_match. They refuse nothing. */

/* Whether the result has this shape and `width`, unless that is 0, and each operand its type. */
static inline bool spvw_is_uniform(const spvw_checker *checker, const spvw_inst *inst,
                                   uint32_t shape, uint32_t width)
{
    const uint32_t type = inst->type_id;

    for (uint32_t word = spvw_first_operand(inst); word < inst->word_count; word++) {
        if (spvw_type_of(checker, inst->words[word]) != type) {
            return false;
        }
    }
    return spvw_is(checker, type, shape) &&
           (width == 0 || spvw_component_width(checker, type) == width);
}

/* Whether one Boolean comes of two operands of one scalar type, of one of these kinds. */
static inline bool spvw_compares_scalars(const spvw_checker *checker, const spvw_inst *inst,
                                         uint32_t kinds)
{
    const uint32_t type = spvw_operand_type(checker, inst, 3);

    return inst->word_count == 5 && spvw_type_of(checker, inst->words[4]) == type &&
           spvw_is(checker, type, kinds | SPVW_IS_SCALAR) &&
           spvw_is(checker, inst->type_id, SPVW_IS_BOOL | SPVW_IS_SCALAR);
}

/* Questions that terms and hand-written rules share. */

/* The members of `type`, if that is a structure of exactly `count`; otherwise zeros. */
void spvw_list_members(const spvw_checker *checker, uint32_t type, uint32_t *members,
                       uint32_t count);

/* Whether two ids are not known to be different integers. */
bool spvw_constants_may_agree(const spvw_checker *checker, uint32_t id, uint32_t other);

/* Whether two types can have as many components, once specialized. Cooperative matrices must be
 * able to agree in scope, size and use. */
bool spvw_same_count(const spvw_checker *checker, uint32_t type, uint32_t other);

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

/* The element type of an OpTypeArray whose length may be `length`; otherwise 0. */
uint32_t spvw_element_of_array(const spvw_checker *checker, uint32_t type, uint64_t length);

#endif
