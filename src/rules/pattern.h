/* States the types of an instruction's result and operands as a row of terms.
 *
 * The first term is the result type's, and the last stands for all the remaining operands, so
 * SPVW_PATTERN(SPVW_T_FLOATS, SPVW_T_AS_RESULT) is "a float scalar or vector, and so is every
 * operand". A line of src/gen/rules may give a pattern in place of a rule's name. */
#ifndef SPVW_RULES_PATTERN_H
#define SPVW_RULES_PATTERN_H

#include "rules/checker.h"

/* A plural is a scalar or a vector. pattern.c's table says exactly what each term asks. */
typedef enum spvw_term {
    SPVW_T_ANY = 1, /* unchecked, so it may be a literal */
    SPVW_T_VOID,

    SPVW_T_BOOL,
    SPVW_T_BOOLS,
    SPVW_T_BOOL_VECTOR,

    SPVW_T_INT,
    SPVW_T_INTS,
    SPVW_T_INT32,
    SPVW_T_INT32S,
    SPVW_T_INT32_X2,
    SPVW_T_INTS_OR_COOPERATIVE,
    SPVW_T_UINT,
    SPVW_T_UINTS,
    SPVW_T_UINTS_OR_COOPERATIVE,

    SPVW_T_FLOAT,
    SPVW_T_FLOATS,
    SPVW_T_FLOAT32,
    SPVW_T_FLOAT32S,
    SPVW_T_FLOAT32_X2,
    SPVW_T_FLOAT32_X4,
    SPVW_T_FLOAT64,
    SPVW_T_FLOAT16_OR_32S,
    SPVW_T_FLOAT_VECTOR,
    SPVW_T_FLOAT_X3,
    SPVW_T_FLOAT_MATRIX,
    SPVW_T_FLOATS_OR_COOPERATIVE,

    SPVW_T_SCALAR,
    SPVW_T_VECTOR,
    SPVW_T_MATRIX,

    /* For images, groups and rays. */
    SPVW_T_UINT32,
    SPVW_T_INT32_OR_64,
    SPVW_T_INT_X4,
    SPVW_T_UINT_X4,
    SPVW_T_FLOAT_X2,
    SPVW_T_FLOAT32_X3,
    SPVW_T_NUMBER,
    SPVW_T_NUMBERS,
    SPVW_T_NUMBER_X4,
    SPVW_T_NUMBER32S,
    SPVW_T_INTS_OR_BOOLS,
    SPVW_T_SCALAR_OR_VECTOR,

    /* Held against the result type. */
    SPVW_T_AS_RESULT,
    SPVW_T_RESULT_COMPONENT,
    SPVW_T_FLOATS_OF_RESULT,
    SPVW_T_VECTOR_OF_RESULT,
    SPVW_T_MATRIX_OF_RESULT,
    SPVW_T_BOOLS_SAME_COUNT,
    SPVW_T_INTS_SAME_COUNT,
    SPVW_T_INT32S_SAME_COUNT,
    SPVW_T_FLOATS_SAME_COUNT,
    SPVW_T_INTS_SAME_SIZE,
    SPVW_T_UINTS_SAME_SIZE,
    SPVW_T_FLOATS_SAME_SIZE,
    SPVW_T_INTS_TO_CONVERT,
    SPVW_T_FLOATS_TO_CONVERT,
    SPVW_T_INTS_TO_RESIZE,
    SPVW_T_FLOATS_TO_RESIZE,

    /* Held against the operand before. */
    SPVW_T_AS_PREVIOUS,
    SPVW_T_LIKE_PREVIOUS,
    SPVW_T_INTS_SIZED_AS_PREVIOUS,
    SPVW_T_INTS_OF_PREVIOUS_WIDTH,

    /* OpenCL.std limits the number of components. */
    SPVW_T_CL_INTS,
    SPVW_T_CL_INT32S,
    SPVW_T_CL_FLOATS,
    SPVW_T_CL_NUMBERS,
    SPVW_T_CL_VECTOR,
    SPVW_T_CL_FLOAT_VECTOR,
    SPVW_T_CL_SHUFFLED,
    SPVW_T_CL_POINT,
    SPVW_T_CL_POINT_OF_RESULT,
    SPVW_T_CL_CROSSED,
    SPVW_T_CL_SHUFFLED_TO_RESULT,
    SPVW_T_CL_WIDE_FLOAT,
    SPVW_T_CL_WIDE_FLOAT_VECTOR,

    /* For the type that an operand points to. */
    SPVW_T_CL_POINTED_HALF,
    SPVW_T_CL_POINTED_INT32S,
    SPVW_T_CL_POINTED_NUMBERS,

    SPVW_TERM_COUNT
} spvw_term;

/* One to seven terms, a byte each. */
typedef uint64_t spvw_pattern;
#define SPVW_PATTERN(...) SPVW_PATTERN_OF(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)
#define SPVW_PATTERN_OF(a, b, c, d, e, f, g, ...)                                                  \
    ((uint64_t)(a) | (uint64_t)(b) << 8 | (uint64_t)(c) << 16 | (uint64_t)(d) << 24 |              \
     (uint64_t)(e) << 32 | (uint64_t)(f) << 40 | (uint64_t)(g) << 48)

/* Holds the instruction to the pattern. One that has no result starts with its first operand, and
 * an extended instruction's operands are those after its number. */
bool spvw_match(spvw_checker *checker, const spvw_inst *inst, spvw_pattern pattern);

/* Holds `type` to a term, with `other` as the type that the term refers to, if it does. A fault is
 * laid on inst->words[word]. */
bool spvw_match_type(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_term term,
                     uint32_t type, uint32_t other);

/* Holds one operand to a term that refers to no other type, or to the result's. */
static inline bool spvw_match_operand(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                      spvw_term term)
{
    return spvw_match_type(checker, inst, word, term, spvw_operand_type(checker, inst, word),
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
           spvw_fail_expecting(checker, inst, word, SPVW_CODE_OPERAND_TYPE,
                               "{operand} is {value}, which must have the type {expected-id}",
                               type);
}

/* For rules that treat a result and an operand alike: word 1 stands for the result. */
static inline uint32_t spvw_type_at(const spvw_checker *checker, const spvw_inst *inst,
                                    uint32_t word)
{
    return word == 1 ? inst->type_id : spvw_operand_type(checker, inst, word);
}

static inline bool spvw_fail_type_at(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                     const char *message)
{
    return spvw_fail(checker, inst, word,
                     word == 1 ? SPVW_CODE_RESULT_TYPE : SPVW_CODE_OPERAND_TYPE, message);
}

/* Whether `def` is a structure of two members. */
static inline bool spvw_is_pair(const uint32_t *def)
{
    return spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT && spvw_def_word_count(def) == 4;
}

/* Whether two ids are not known to be different integers. */
bool spvw_constants_may_agree(const spvw_checker *checker, uint32_t id, uint32_t other);

/* Whether two types have as many components. Cooperative matrices must be able to agree, once
 * specialized, in scope, size and use. */
bool spvw_same_count(const spvw_checker *checker, uint32_t type, uint32_t other);

#endif
