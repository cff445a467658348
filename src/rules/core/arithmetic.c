/* The arithmetic, logical and derivative instructions that need more than a pattern. */
#include "rules/core/memory.h"
#include "rules/extensions/tensor_parts.h"
#include "rules/pattern.h"

enum { LEFT = 3, RIGHT = 4 };

/* The size of a matrix's columns. */
static uint32_t row_count(const spvw_checker *checker, uint32_t matrix)
{
    return spvw_component_count(checker, spvw_word_of(checker, matrix, SPVW_OP_TYPE_MATRIX, 2));
}

static uint32_t operand_rows(const spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return row_count(checker, spvw_operand_type(checker, inst, word));
}

/* A count is 0 where a specialization constant gives it. */
static bool may_agree(uint32_t count, uint32_t other)
{
    return count == other || count == 0 || other == 0;
}

static bool has_rows(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t rows)
{
    return may_agree(operand_rows(checker, inst, word), rows) ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_FACTOR_ROWS, rows);
}

/* A vector's components, or a matrix's columns. */
static uint32_t operand_count(const spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return spvw_component_count(checker, spvw_operand_type(checker, inst, word));
}

static bool has_count(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t count)
{
    return may_agree(operand_count(checker, inst, word), count) ||
           spvw_refuse_expecting(checker, inst, word,
                                 (spvw_traits(checker, inst->words[word]) & SPVW_IS_MATRIX) != 0
                                     ? SPVW_RULE_FACTOR_COLUMNS
                                     : SPVW_RULE_FACTOR_COMPONENTS,
                                 count);
}

bool spvw_check_matrix_times_scalar(spvw_checker *checker, const spvw_inst *inst)
{
    const bool cooperative =
        (spvw_traits(checker, inst->type_id) & SPVW_IS_COOPERATIVE_MATRIX) != 0;

    return spvw_match(checker, inst,
                      SPVW_PATTERN(cooperative ? SPVW_T_ANY : SPVW_T_FLOAT_MATRIX, SPVW_T_AS_RESULT,
                                   SPVW_T_RESULT_COMPONENT));
}

bool spvw_check_elementwise_product(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_opcode_of(checker, inst->type_id) != SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_PRODUCT_NOT_NV_MATRIX);
}

/* The checks down to the transpose's check sizes. A pattern has checked forms and components. */

bool spvw_check_vector_times_matrix(spvw_checker *checker, const spvw_inst *inst)
{
    return has_count(checker, inst, RIGHT, spvw_component_count(checker, inst->type_id)) &&
           has_count(checker, inst, LEFT, operand_rows(checker, inst, RIGHT));
}

bool spvw_check_matrix_times_vector(spvw_checker *checker, const spvw_inst *inst)
{
    return has_rows(checker, inst, LEFT, spvw_component_count(checker, inst->type_id)) &&
           has_count(checker, inst, RIGHT, operand_count(checker, inst, LEFT));
}

bool spvw_check_matrix_times_matrix(spvw_checker *checker, const spvw_inst *inst)
{
    return has_rows(checker, inst, LEFT, row_count(checker, inst->type_id)) &&
           has_count(checker, inst, RIGHT, spvw_component_count(checker, inst->type_id)) &&
           has_rows(checker, inst, RIGHT, operand_count(checker, inst, LEFT));
}

bool spvw_check_outer_product(spvw_checker *checker, const spvw_inst *inst)
{
    return has_count(checker, inst, LEFT, row_count(checker, inst->type_id)) &&
           has_count(checker, inst, RIGHT, spvw_component_count(checker, inst->type_id));
}

bool spvw_check_dot(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t holds = spvw_holds(checker, inst->type_id);

    return ((holds & (SPVW_HAS_BFLOAT16 | SPVW_HAS_FLOAT8)) == 0 ||
            spvw_refuse(checker, inst, 1,
                        (holds & SPVW_HAS_FLOAT8) != 0 ? SPVW_RULE_FLOAT_IS_IEEE
                                                       : SPVW_RULE_DOT_BFLOAT16_CAPABILITY)) &&
           has_count(checker, inst, RIGHT, operand_count(checker, inst, LEFT));
}

bool spvw_check_transpose(spvw_checker *checker, const spvw_inst *inst)
{
    return has_rows(checker, inst, LEFT, spvw_component_count(checker, inst->type_id)) &&
           has_count(checker, inst, LEFT, row_count(checker, inst->type_id));
}

bool spvw_check_extended_arithmetic(spvw_checker *checker, const spvw_inst *inst)
{
    const bool is_signed = inst->opcode == SPVW_OP_S_MUL_EXTENDED;
    uint32_t pair[2];
    spvw_list_members(checker, inst->type_id, pair, 2);

    if (pair[0] != pair[1] ||
        !spvw_is(checker, pair[0],
                 (is_signed ? SPVW_IS_INT : SPVW_IS_UNSIGNED) | SPVW_IS_SCALAR_OR_VECTOR)) {
        return spvw_refuse(checker, inst, 1,
                           is_signed ? SPVW_RULE_EXTENDED_RESULT_INTEGER_PAIR
                                     : SPVW_RULE_EXTENDED_RESULT_UNSIGNED_PAIR);
    }
    return spvw_expect_type(checker, inst, LEFT, pair[0]) &&
           spvw_expect_type(checker, inst, RIGHT, pair[0]);
}

static bool is_selectable(spvw_checker *checker, const spvw_inst *inst)
{
    switch (spvw_opcode_of(checker, inst->type_id)) {
    case SPVW_OP_TYPE_BOOL:
    case SPVW_OP_TYPE_INT:
    case SPVW_OP_TYPE_FLOAT:
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV: /* as a composite, it acts as a vector */
        return true;
    case SPVW_OP_TYPE_POINTER:
    case SPVW_OP_TYPE_UNTYPED_POINTER_KHR:
        return spvw_has_address(checker, inst->type_id) ||
               spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS_STORAGE_BUFFER) ||
               spvw_refuse(checker, inst, 1, SPVW_RULE_SELECT_POINTER_CAPABILITY);
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_SAMPLER:
    case SPVW_OP_TYPE_SAMPLED_IMAGE:
        return spvw_has_capability(checker, SPVW_CAPABILITY_BINDLESS_TEXTURE_NV) ||
               spvw_refuse(checker, inst, 1, SPVW_RULE_SELECT_IMAGE_CAPABILITY);
    case SPVW_OP_TYPE_MATRIX:
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_STRUCT:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
        break;
    default:
        if (!spvw_is_shaped_tensor(spvw_def(checker, inst->type_id))) {
            return spvw_refuse(checker, inst, 1, SPVW_RULE_SELECT_RESULT_TYPE);
        }
    }
    return spvw_has_version(checker, 4) ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_SELECT_COMPOSITE_VERSION);
}

bool spvw_check_select(spvw_checker *checker, const spvw_inst *inst)
{
    enum { CONDITION = 3 };
    const bool vector = spvw_opcode_of(checker, inst->type_id) == SPVW_OP_TYPE_VECTOR ||
                        spvw_opcode_of(checker, inst->type_id) == SPVW_OP_TYPE_VECTOR_ID_EXT;
    const bool whole =
        !vector || (spvw_has_version(checker, 4) &&
                    (spvw_traits(checker, inst->words[CONDITION]) & SPVW_IS_SCALAR) != 0);

    return is_selectable(checker, inst) &&
           spvw_match(checker, inst,
                      SPVW_PATTERN(SPVW_T_ANY, whole ? SPVW_T_BOOL : SPVW_T_BOOLS_SAME_COUNT,
                                   SPVW_T_AS_RESULT, SPVW_T_AS_RESULT));
}

bool spvw_check_derivative(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_limit_to(checker, inst, SPVW_IN_FRAGMENT | SPVW_IN_WORKGROUP_SHADER,
                         SPVW_RULE_DERIVATIVE_MODEL) &&
           spvw_bar(checker, inst, SPVW_WITHOUT_DERIVATIVE_GROUP, SPVW_RULE_DERIVATIVE_GROUP_MODE);
}
