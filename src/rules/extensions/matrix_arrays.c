/* The instructions of SPV_QCOM_cooperative_matrix_conversion, which move data between arrays and
 * cooperative matrices. A size that a specialization constant gives is taken to fit. */
#include "rules/pattern.h"

enum { SOURCE = 3, ELEMENT = 2, LENGTH = 3 };

typedef struct array_type {
    uint32_t element;
    uint64_t bits; /* in all, or 0 if that is not known */
} array_type;

static bool is_movable(const spvw_checker *checker, uint32_t type, uint32_t integer_width)
{
    const uint32_t width = spvw_component_width(checker, type);

    return spvw_is(checker, type, SPVW_IS_INT | SPVW_IS_SCALAR)
               ? width == integer_width
               : spvw_is(checker, type, SPVW_IS_FLOAT | SPVW_IS_SCALAR) &&
                     (width == 16 || width == 32) &&
                     (spvw_holds(checker, type) & SPVW_HAS_ENCODING) == 0;
}

static uint64_t total_bits(const spvw_checker *checker, uint32_t element, uint32_t count)
{
    uint64_t value = 0;

    return spvw_constant_value(checker, count, &value)
               ? value * spvw_component_width(checker, element)
               : 0;
}

static bool bits_agree(uint64_t bits, uint64_t other)
{
    return bits == other || bits == 0 || other == 0;
}

/* The element is 0 for a type that is no array. */
static array_type array_at(const spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t type = spvw_type_at(checker, inst, word);
    const uint32_t element = spvw_word_of(checker, type, SPVW_OP_TYPE_ARRAY, ELEMENT);

    return (array_type){
        element,
        total_bits(checker, element, spvw_word_of(checker, type, SPVW_OP_TYPE_ARRAY, LENGTH))};
}

static bool is_movable_array(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return is_movable(checker, array_at(checker, inst, word).element, 32) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_ARRAY_MOVABLE);
}

bool spvw_check_array_cast(spvw_checker *checker, const spvw_inst *inst)
{
    return is_movable_array(checker, inst, 1) && is_movable_array(checker, inst, SOURCE) &&
           (bits_agree(array_at(checker, inst, 1).bits, array_at(checker, inst, SOURCE).bits) ||
            spvw_refuse(checker, inst, SOURCE, SPVW_RULE_ARRAY_CAST_BITS));
}

bool spvw_check_sub_array(spvw_checker *checker, const spvw_inst *inst)
{
    return is_movable_array(checker, inst, 1) &&
           (array_at(checker, inst, 1).element == array_at(checker, inst, SOURCE).element ||
            spvw_refuse(checker, inst, SOURCE, SPVW_RULE_SUB_ARRAY_ELEMENTS)) &&
           spvw_match_operand(checker, inst, SOURCE + 1, SPVW_T_INT32);
}

/* Each invocation's array holds a row of the matrix or, for the use MatrixB, a column. */
bool spvw_check_matrix_array(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SCOPE = 3, ROWS, COLUMNS, USE, FACTOR_BITS = 256 };
    const bool constructs = inst->opcode == SPVW_OP_COMPOSITE_CONSTRUCT_COOP_MAT_QCOM;
    const uint32_t matrix_word = constructs ? 1 : SOURCE;
    const uint32_t array_word = constructs ? SOURCE : 1;
    const uint32_t *matrix = spvw_def(checker, spvw_type_at(checker, inst, matrix_word));
    const array_type array = array_at(checker, inst, array_word);
    uint64_t scope = 0;
    uint64_t use = 0;

    if (spvw_def_opcode(matrix) != SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR ||
        (spvw_constant_value(checker, matrix[SCOPE], &scope) && scope != SPVW_SCOPE_SUBGROUP)) {
        return spvw_refuse(checker, inst, matrix_word, SPVW_RULE_MATRIX_ARRAY_SUBGROUP);
    }
    if (!spvw_constant_value(checker, matrix[USE], &use)) {
        return true;
    }
    const bool factor = use != SPVW_COOPERATIVE_MATRIX_USE_MATRIX_ACCUMULATOR_KHR;
    const uint64_t bits =
        total_bits(checker, matrix[ELEMENT],
                   matrix[use == SPVW_COOPERATIVE_MATRIX_USE_MATRIX_B_KHR ? ROWS : COLUMNS]);

    if (!is_movable(checker, matrix[ELEMENT], factor ? 8 : 32) ||
        (factor && !bits_agree(bits, FACTOR_BITS))) {
        return spvw_refuse(checker, inst, matrix_word,
                           factor ? SPVW_RULE_MATRIX_ARRAY_FACTOR
                                  : SPVW_RULE_MATRIX_ARRAY_ACCUMULATOR);
    }
    return ((array.element == matrix[ELEMENT] ||
             spvw_is_sized(checker, array.element, SPVW_IS_UNSIGNED | SPVW_IS_SCALAR, 32, 1)) &&
            bits_agree(array.bits, bits)) ||
           spvw_refuse(checker, inst, array_word, SPVW_RULE_MATRIX_ARRAY_SHARE);
}
