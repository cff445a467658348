/* The terms of type patterns, and the code that holds an instruction to them. */
#include "rules/pattern.h"

/* How a type stands to the other one that its term refers to. */
enum {
    SAME_TYPE = 1 << 0,
    SAME_COUNT = 1 << 1,
    SAME_WIDTH = 1 << 2,
    SAME_COMPONENT = 1 << 3,
    CONVERTIBLE = 1 << 4, /* SAME_COUNT once specialized, and an accumulator may change its use */
    OTHER_WIDTH = 1 << 5,
    OTHER_COMPONENT = 1 << 6,
    OF_PREVIOUS = 1 << 7 /* the other type is the previous operand's, not the result's */
};

/* Each limit that is 0 is none. */
typedef struct term_row {
    uint16_t shape;
    uint8_t widths; /* 8, 16, 32 and 64, or-ed */
    uint8_t relations;
    uint32_t counts; /* a bit for each */
    const char *message;
} term_row;

enum {
    ONE = SPVW_IS_SCALAR,
    VECTOR = SPVW_IS_VECTOR,
    SOME = SPVW_IS_SCALAR_OR_VECTOR,
    WIDE = SOME | SPVW_IS_COOPERATIVE_MATRIX,

    X2 = 1 << 2,
    X3 = 1 << 3,
    X4 = 1 << 4,
    UP_TO_4 = 1 << 1 | X2 | X3 | X4,
    CL_COUNTS = UP_TO_4 | 1 << 8 | 1 << 16
};

#define MUST(text) "{operand} is {value}, which must " text
#define CL_SIZES "2, 3, 4, 8 or 16 components"
#define RESULT_COUNT "with as many components as the result"

/* clang-format off */
static const term_row term_rows[SPVW_TERM_COUNT] = {
    [SPVW_T_VOID] = {.message = MUST("be void")},

    [SPVW_T_BOOL]        = {SPVW_IS_BOOL | ONE,    .message = MUST("be a Boolean scalar")},
    [SPVW_T_BOOLS]       = {SPVW_IS_BOOL | SOME,   .message = MUST("be a Boolean scalar or vector")},
    [SPVW_T_BOOL_VECTOR] = {SPVW_IS_BOOL | VECTOR, .message = MUST("be a Boolean vector")},

    [SPVW_T_INT]      = {SPVW_IS_INT | ONE,    0,  0, 0,  MUST("be an integer scalar")},
    [SPVW_T_INTS]     = {SPVW_IS_INT | SOME,   0,  0, 0,  MUST("be an integer scalar or vector")},
    [SPVW_T_INT32]    = {SPVW_IS_INT | ONE,    32, 0, 0,  MUST("be a 32-bit integer scalar")},
    [SPVW_T_INT32S]   = {SPVW_IS_INT | SOME,   32, 0, 0,  MUST("be a 32-bit integer scalar or vector")},
    [SPVW_T_INT32_X2] = {SPVW_IS_INT | VECTOR, 32, 0, X2, MUST("be a vector of two 32-bit integers")},
    [SPVW_T_INTS_OR_COOPERATIVE] = {SPVW_IS_INT | WIDE, 0, 0, 0,
        MUST("be an integer scalar, vector or cooperative matrix")},
    [SPVW_T_UINT]  = {SPVW_IS_UNSIGNED | ONE,  0, 0, 0, MUST("be an unsigned integer scalar")},
    [SPVW_T_UINTS] = {SPVW_IS_UNSIGNED | SOME, 0, 0, 0, MUST("be an unsigned scalar or vector")},
    [SPVW_T_UINTS_OR_COOPERATIVE] = {SPVW_IS_UNSIGNED | WIDE, 0, 0, 0,
        MUST("be an unsigned scalar, vector or cooperative matrix")},

    [SPVW_T_FLOAT]      = {SPVW_IS_FLOAT | ONE,    0,  0, 0,  MUST("be a float scalar")},
    [SPVW_T_FLOATS]     = {SPVW_IS_FLOAT | SOME,   0,  0, 0,  MUST("be a float scalar or vector")},
    [SPVW_T_FLOAT32]    = {SPVW_IS_FLOAT | ONE,    32, 0, 0,  MUST("be a 32-bit float scalar")},
    [SPVW_T_FLOAT32S]   = {SPVW_IS_FLOAT | SOME,   32, 0, 0,  MUST("be a 32-bit float scalar or vector")},
    [SPVW_T_FLOAT32_X2] = {SPVW_IS_FLOAT | VECTOR, 32, 0, X2, MUST("be a vector of two 32-bit floats")},
    [SPVW_T_FLOAT32_X4] = {SPVW_IS_FLOAT | VECTOR, 32, 0, X4, MUST("be a vector of four 32-bit floats")},
    [SPVW_T_FLOAT64]    = {SPVW_IS_FLOAT | ONE,    64, 0, 0,  MUST("be a 64-bit float scalar")},
    [SPVW_T_FLOAT16_OR_32S] = {SPVW_IS_FLOAT | SOME, 16 | 32, 0, 0,
        MUST("be a 16- or 32-bit float scalar or vector")},
    [SPVW_T_FLOAT_VECTOR] = {SPVW_IS_FLOAT | VECTOR, 0, 0, 0,  MUST("be a float vector")},
    [SPVW_T_FLOAT_X3]     = {SPVW_IS_FLOAT | VECTOR, 0, 0, X3, MUST("be a vector of three floats")},
    [SPVW_T_FLOAT_MATRIX] = {SPVW_IS_FLOAT | SPVW_IS_MATRIX, 0, 0, 0, MUST("be a float matrix")},
    [SPVW_T_FLOATS_OR_COOPERATIVE] = {SPVW_IS_FLOAT | WIDE, 0, 0, 0,
        MUST("be a float scalar, vector or cooperative matrix")},

    [SPVW_T_SCALAR] = {SPVW_ANY_KIND | ONE,            .message = MUST("be a scalar")},
    [SPVW_T_VECTOR] = {SPVW_ANY_KIND | VECTOR,         .message = MUST("be a vector")},
    [SPVW_T_MATRIX] = {SPVW_ANY_KIND | SPVW_IS_MATRIX, .message = MUST("be a matrix")},

    [SPVW_T_UINT32]     = {SPVW_IS_UNSIGNED | ONE,    32, 0, 0,  MUST("be a 32-bit unsigned scalar")},
    [SPVW_T_INT_X4]     = {SPVW_IS_INT | VECTOR,      0,  0, X4, MUST("be a vector of four integers")},
    [SPVW_T_UINT_X4]    = {SPVW_IS_UNSIGNED | VECTOR, 0,  0, X4, MUST("be a vector of four unsigned integers")},
    [SPVW_T_FLOAT_X2]   = {SPVW_IS_FLOAT | VECTOR,    0,  0, X2, MUST("be a vector of two floats")},
    [SPVW_T_FLOAT32_X3] = {SPVW_IS_FLOAT | VECTOR,    32, 0, X3, MUST("be a vector of three 32-bit floats")},
    [SPVW_T_NUMBER]     = {SPVW_IS_NUMBER | ONE,      0,  0, 0,  MUST("be an integer or float scalar")},
    [SPVW_T_NUMBERS]    = {SPVW_IS_NUMBER | SOME,     0,  0, 0,  MUST("be an integer or float scalar or vector")},
    [SPVW_T_NUMBER_X4]  = {SPVW_IS_NUMBER | VECTOR,   0,  0, X4, MUST("be a vector of four integers or floats")},
    [SPVW_T_NUMBER32S]  = {SPVW_IS_NUMBER | SOME,     32, 0, 0,  MUST("be a scalar or vector of 32-bit numbers")},
    [SPVW_T_INT32_OR_64] = {SPVW_IS_INT | ONE, 32 | 64, 0, 0, MUST("be a 32- or 64-bit integer scalar")},
    [SPVW_T_INTS_OR_BOOLS] = {SPVW_IS_INT | SPVW_IS_BOOL | SOME, 0, 0, 0,
        MUST("be an integer or Boolean scalar or vector")},
    [SPVW_T_SCALAR_OR_VECTOR] = {SPVW_ANY_KIND | SOME, .message = MUST("be a scalar or vector")},

    [SPVW_T_AS_RESULT] = {0, 0, SAME_TYPE, 0, MUST("have the result's type")},
    [SPVW_T_RESULT_COMPONENT] = {SPVW_ANY_KIND | ONE, 0, SAME_COMPONENT, 0,
        MUST("have the result's component type")},
    [SPVW_T_FLOATS_OF_RESULT] = {SPVW_IS_FLOAT | SOME, 0, SAME_COMPONENT, 0,
        MUST("be a scalar or vector of the result's type")},
    [SPVW_T_VECTOR_OF_RESULT] = {SPVW_ANY_KIND | VECTOR, 0, SAME_COMPONENT, 0,
        MUST("be a vector of the result's component type")},
    [SPVW_T_MATRIX_OF_RESULT] = {SPVW_ANY_KIND | SPVW_IS_MATRIX, 0, SAME_COMPONENT, 0,
        MUST("be a matrix of the result's component type")},
    [SPVW_T_BOOLS_SAME_COUNT] = {SPVW_IS_BOOL | SOME, 0, SAME_COUNT, 0,
        MUST("be Boolean, " RESULT_COUNT)},
    [SPVW_T_INTS_SAME_COUNT] = {SPVW_IS_INT | SOME, 0, SAME_COUNT, 0,
        MUST("be of integers, " RESULT_COUNT)},
    [SPVW_T_INT32S_SAME_COUNT] = {SPVW_IS_INT | SOME, 32, SAME_COUNT, 0,
        MUST("be of 32-bit integers, " RESULT_COUNT)},
    [SPVW_T_FLOATS_SAME_COUNT] = {SPVW_IS_FLOAT | SOME, 0, SAME_COUNT, 0,
        MUST("be of floats, " RESULT_COUNT)},
    [SPVW_T_INTS_SAME_SIZE] = {SPVW_IS_INT | WIDE, 0, SAME_COUNT | SAME_WIDTH, 0,
        MUST("be of integers, with the result's width and number of components")},
    [SPVW_T_UINTS_SAME_SIZE] = {SPVW_IS_UNSIGNED | WIDE, 0, SAME_COUNT | SAME_WIDTH, 0,
        MUST("have the result's component type and size")},
    [SPVW_T_FLOATS_SAME_SIZE] = {SPVW_IS_FLOAT | WIDE, 0, SAME_COUNT | SAME_COMPONENT, 0,
        MUST("have the result's component type and size")},
    [SPVW_T_INTS_TO_CONVERT] = {SPVW_IS_INT | WIDE, 0, CONVERTIBLE, 0,
        MUST("be of integers, " RESULT_COUNT)},
    [SPVW_T_FLOATS_TO_CONVERT] = {SPVW_IS_FLOAT | WIDE, 0, CONVERTIBLE, 0,
        MUST("be of floats, " RESULT_COUNT)},
    [SPVW_T_INTS_TO_RESIZE] = {SPVW_IS_INT | WIDE, 0, CONVERTIBLE | OTHER_WIDTH, 0,
        MUST("be of integers of another width, " RESULT_COUNT)},
    [SPVW_T_FLOATS_TO_RESIZE] = {SPVW_IS_FLOAT | WIDE, 0, CONVERTIBLE | OTHER_COMPONENT, 0,
        MUST("be of another float type, " RESULT_COUNT)},

    [SPVW_T_AS_PREVIOUS] = {0, 0, OF_PREVIOUS | SAME_TYPE, 0,
        MUST("have the type of the operand before it")},
    [SPVW_T_LIKE_PREVIOUS] = {SPVW_ANY_KIND | SOME, 0, OF_PREVIOUS | SAME_COUNT | SAME_COMPONENT, 0,
        MUST("have the type of the operand before it")},
    [SPVW_T_INTS_SIZED_AS_PREVIOUS] = {SPVW_IS_INT | SOME, 0, OF_PREVIOUS | SAME_COUNT | SAME_WIDTH, 0,
        MUST("be of integers, with the width and number of components of the operand before it")},
    [SPVW_T_INTS_OF_PREVIOUS_WIDTH] = {SPVW_IS_INT | VECTOR, 0, OF_PREVIOUS | SAME_WIDTH, 0,
        MUST("be a vector of integers as wide as those of the operand before it")},

    [SPVW_T_CL_INTS] = {SPVW_IS_INT | SOME, 0, 0, CL_COUNTS,
        MUST("be an integer scalar, or a vector of " CL_SIZES)},
    [SPVW_T_CL_INT32S] = {SPVW_IS_INT | SOME, 32, 0, CL_COUNTS,
        MUST("be a 32-bit integer scalar, or a vector of " CL_SIZES)},
    [SPVW_T_CL_FLOATS] = {SPVW_IS_FLOAT | SOME, 0, 0, CL_COUNTS,
        MUST("be a float scalar, or a vector of " CL_SIZES)},
    [SPVW_T_CL_NUMBERS] = {SPVW_IS_NUMBER | SOME, 0, 0, CL_COUNTS,
        MUST("be an integer or float scalar, or a vector of " CL_SIZES)},
    [SPVW_T_CL_VECTOR] = {SPVW_IS_NUMBER | VECTOR, 0, 0, CL_COUNTS,
        MUST("be an integer or float vector of " CL_SIZES)},
    [SPVW_T_CL_FLOAT_VECTOR] = {SPVW_IS_FLOAT | VECTOR, 0, 0, CL_COUNTS,
        MUST("be a float vector of " CL_SIZES)},
    [SPVW_T_CL_SHUFFLED] = {SPVW_IS_NUMBER | VECTOR, 0, 0, CL_COUNTS & ~X3,
        MUST("be an integer or float vector of 2, 4, 8 or 16 components")},
    [SPVW_T_CL_POINT] = {SPVW_IS_FLOAT | SOME, 0, 0, UP_TO_4,
        MUST("be a float scalar, or a vector of up to 4 components")},
    [SPVW_T_CL_POINT_OF_RESULT] = {SPVW_IS_FLOAT | SOME, 0, SAME_COMPONENT, UP_TO_4,
        MUST("have the result's type, or be a vector of up to 4 such components")},
    [SPVW_T_CL_CROSSED] = {SPVW_IS_FLOAT | VECTOR, 0, 0, X3 | X4,
        MUST("be a vector of 3 or 4 floats")},
    [SPVW_T_CL_SHUFFLED_TO_RESULT] = {SPVW_IS_NUMBER | VECTOR, 0, SAME_COMPONENT, CL_COUNTS & ~X3,
        MUST("be a vector of 2, 4, 8 or 16 of the result's components")},
    [SPVW_T_CL_WIDE_FLOAT] = {SPVW_IS_FLOAT | ONE, 32 | 64, 0, 0,
        MUST("be a 32- or 64-bit float scalar")},
    [SPVW_T_CL_WIDE_FLOAT_VECTOR] = {SPVW_IS_FLOAT | VECTOR, 32 | 64, 0, CL_COUNTS,
        MUST("be a 32- or 64-bit float vector of " CL_SIZES)},

    [SPVW_T_CL_POINTED_HALF] = {SPVW_IS_FLOAT | ONE, 16, 0, 0, MUST("point to a 16-bit float")},
    [SPVW_T_CL_POINTED_INT32S] = {SPVW_IS_INT | SOME, 32, SAME_COUNT, 0,
        MUST("point to as many 32-bit integers as the result has components")},
    [SPVW_T_CL_POINTED_NUMBERS] = {SPVW_IS_NUMBER | SOME, 0, 0, CL_COUNTS,
        MUST("point to an integer or float scalar, or a vector of " CL_SIZES)},
};
/* clang-format on */

bool spvw_constants_may_agree(const spvw_checker *checker, uint32_t id, uint32_t other)
{
    uint64_t value = 0;
    uint64_t other_value = 0;

    return !spvw_constant_value(checker, id, &value) ||
           !spvw_constant_value(checker, other, &other_value) || value == other_value;
}

static bool may_change_use(const spvw_checker *checker, uint32_t use)
{
    uint64_t value = 0;

    return spvw_has_capability(checker, SPVW_CAPABILITY_COOPERATIVE_MATRIX_CONVERSIONS_NV) &&
           spvw_constant_value(checker, use, &value) &&
           value == SPVW_COOPERATIVE_MATRIX_USE_MATRIX_ACCUMULATOR_KHR;
}

static bool counts_agree(const spvw_checker *checker, uint32_t type, uint32_t other, bool converts)
{
    enum { SCOPE = 3, USE = 6 };
    const uint32_t facts = spvw_facts(checker, type) | spvw_facts(checker, other);

    if ((facts & SPVW_IS_COOPERATIVE_MATRIX) == 0) {
        const uint32_t count = spvw_component_count(checker, type);
        const uint32_t other_count = spvw_component_count(checker, other);

        return count == other_count ||
               (converts && (count == 0 || other_count == 0) &&
                spvw_opcode_of(checker, type) == spvw_opcode_of(checker, other));
    }
    const uint32_t *def = spvw_def(checker, type);
    const uint32_t *other_def = spvw_def(checker, other);
    bool agree = def[0] == other_def[0];

    for (uint32_t word = SCOPE; agree && word < spvw_def_word_count(def); word++) {
        agree = spvw_constants_may_agree(checker, def[word], other_def[word]) ||
                (word == USE && converts && may_change_use(checker, def[USE]));
    }
    return agree;
}

bool spvw_same_count(const spvw_checker *checker, uint32_t type, uint32_t other)
{
    return counts_agree(checker, type, other, false);
}

static bool is_related(const spvw_checker *checker, uint32_t relations, uint32_t type,
                       uint32_t other)
{
    if ((relations & (SAME_COUNT | CONVERTIBLE)) != 0 &&
        !counts_agree(checker, type, other, (relations & CONVERTIBLE) != 0)) {
        return false;
    }
    if ((relations & (SAME_WIDTH | OTHER_WIDTH)) != 0) {
        return (spvw_component_width(checker, type) == spvw_component_width(checker, other)) ==
               ((relations & SAME_WIDTH) != 0);
    }
    if ((relations & (SAME_COMPONENT | OTHER_COMPONENT)) != 0) {
        return (spvw_component_type(checker, type) == spvw_component_type(checker, other)) ==
               ((relations & SAME_COMPONENT) != 0);
    }
    return true;
}

static bool has_size(const spvw_checker *checker, const term_row *row, uint32_t type)
{
    if (row->widths != 0) {
        const uint32_t width = spvw_component_width(checker, type);

        if ((width & (width - 1)) != 0 || (width & row->widths) == 0) {
            return false;
        }
    }
    if (row->counts == 0) {
        return true;
    }
    const uint32_t count = spvw_component_count(checker, type);
    return count < 32 && (row->counts >> count & 1) != 0;
}

static inline bool fits_term(const spvw_checker *checker, spvw_term term, uint32_t type,
                             uint32_t other)
{
    const term_row *row = &term_rows[term];

    if (row->shape == 0) {
        return term == SPVW_T_VOID ? spvw_opcode_of(checker, type) == SPVW_OP_TYPE_VOID
                                   : type == other || term == SPVW_T_ANY;
    }
    if (!spvw_is(checker, type, row->shape) ||
        ((row->widths | row->counts) != 0 && !has_size(checker, row, type))) {
        return false;
    }
    if (type == other) {
        return (row->relations & (OTHER_WIDTH | OTHER_COMPONENT)) == 0;
    }
    return row->relations == 0 || is_related(checker, row->relations, type, other);
}

SPVW_COLD static bool fail_term(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                spvw_term term)
{
    const bool result = word == 1 && inst->type_id != 0;

    return spvw_fail(checker, inst, word, result ? SPVW_CODE_RESULT_TYPE : SPVW_CODE_OPERAND_TYPE,
                     term_rows[term].message);
}

bool spvw_match_type(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_term term,
                     uint32_t type, uint32_t other)
{
    return fits_term(checker, term, type, other) || fail_term(checker, inst, word, term);
}

/* The term after this one, or this one again if it is the last. */
static spvw_pattern next_term(spvw_pattern pattern)
{
    return pattern > 0xFF ? pattern >> 8 : pattern;
}

bool spvw_match(spvw_checker *checker, const spvw_inst *inst, spvw_pattern pattern)
{
    const uint32_t result = inst->type_id;
    uint32_t previous = result;
    uint32_t word = 1;

    if (result != 0) {
        if (!fits_term(checker, (spvw_term)(pattern & 0xFF), result, 0)) {
            return fail_term(checker, inst, 1, (spvw_term)(pattern & 0xFF));
        }
        pattern = next_term(pattern);
        word = inst->ext_set != SPVW_EXT_SET_NONE ? 5 : 3;
    }
    for (; word < inst->word_count; word++, pattern = next_term(pattern)) {
        const spvw_term term = (spvw_term)(pattern & 0xFF);
        const uint32_t type = spvw_type_of(checker, inst->words[word]);
        const bool of_previous = (term_rows[term].relations & OF_PREVIOUS) != 0;

        if (!fits_term(checker, term, type, of_previous ? previous : result)) {
            return fail_term(checker, inst, word, term);
        }
        previous = type;
    }
    return true;
}
