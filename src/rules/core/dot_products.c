/* Integer and mixed-precision dot products. */
#include "rules/pattern.h"

enum { VECTOR_1 = 3, VECTOR_2 = 4, ACCUMULATOR = 5 };
enum { FLOAT_VECTOR = SPVW_IS_FLOAT | SPVW_IS_VECTOR };

static bool check_packed_factors(spvw_checker *checker, const spvw_inst *inst, uint32_t format_word)
{
    if (!spvw_has_capability(checker, SPVW_CAPABILITY_DOT_PRODUCT_INPUT4X_8_BIT_PACKED)) {
        return spvw_refuse(checker, inst, VECTOR_1, SPVW_RULE_DOT_PACKED_CAPABILITY);
    }
    return spvw_match_operand(checker, inst, VECTOR_1, SPVW_T_INT32) &&
           (inst->word_count > format_word ||
            spvw_refuse(checker, inst, 0, SPVW_RULE_DOT_PACKED_FORMAT));
}

static bool check_vector_factors(spvw_checker *checker, const spvw_inst *inst, uint32_t type)
{
    const bool four_bytes = spvw_is_sized(checker, type, SPVW_IS_INT | SPVW_IS_VECTOR, 8, 4);
    const bool second_unsigned =
        inst->opcode != SPVW_OP_S_DOT && inst->opcode != SPVW_OP_S_DOT_ACC_SAT;

    if (!spvw_has_capability(checker, SPVW_CAPABILITY_DOT_PRODUCT_INPUT_ALL) &&
        !(four_bytes && spvw_has_capability(checker, SPVW_CAPABILITY_DOT_PRODUCT_INPUT4X_8_BIT))) {
        return spvw_refuse(checker, inst, VECTOR_1, SPVW_RULE_DOT_VECTOR_CAPABILITY);
    }
    return !second_unsigned || spvw_match_operand(checker, inst, VECTOR_2, SPVW_T_UINTS);
}

bool spvw_check_integer_dot(spvw_checker *checker, const spvw_inst *inst)
{
    const bool accumulates = inst->opcode >= SPVW_OP_S_DOT_ACC_SAT;
    const bool is_unsigned = inst->opcode == SPVW_OP_U_DOT || inst->opcode == SPVW_OP_U_DOT_ACC_SAT;
    const uint32_t type = spvw_operand_type(checker, inst, VECTOR_1);
    const bool packed = (spvw_traits(checker, type) & SPVW_IS_SCALAR) != 0;
    const uint32_t width = packed ? 8 : spvw_component_width(checker, type);

    if (!spvw_match(checker, inst,
                    SPVW_PATTERN(is_unsigned ? SPVW_T_UINT : SPVW_T_INT,
                                 is_unsigned && !packed ? SPVW_T_UINTS : SPVW_T_INTS,
                                 SPVW_T_INTS_SIZED_AS_PREVIOUS,
                                 accumulates ? SPVW_T_AS_RESULT : SPVW_T_ANY))) {
        return false;
    }
    if (spvw_component_width(checker, inst->type_id) < width) {
        return spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_DOT_RESULT_WIDTH, width);
    }
    return packed ? check_packed_factors(checker, inst, accumulates ? ACCUMULATOR + 1 : ACCUMULATOR)
                  : check_vector_factors(checker, inst, type);
}

bool spvw_check_float8_dot(spvw_checker *checker, const spvw_inst *inst)
{
    for (uint32_t word = VECTOR_1; word <= VECTOR_2; word++) {
        if (!spvw_is_sized(checker, spvw_operand_type(checker, inst, word), FLOAT_VECTOR, 8, 4)) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_DOT_FLOAT8_FACTORS);
        }
    }
    return true;
}

/* A pattern has held the second vector to the first. */
bool spvw_check_float16_dot(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = spvw_operand_type(checker, inst, VECTOR_1);
    const uint32_t capability = (spvw_holds(checker, type) & SPVW_HAS_BFLOAT16) != 0
                                    ? SPVW_CAPABILITY_DOT_PRODUCT_BFLOAT16_ACC_VALVE
                                : inst->opcode == SPVW_OP_F_DOT2_MIX_ACC32_VALVE
                                    ? SPVW_CAPABILITY_DOT_PRODUCT_FLOAT16_ACC_FLOAT32_VALVE
                                    : SPVW_CAPABILITY_DOT_PRODUCT_FLOAT16_ACC_FLOAT16_VALVE;

    if (!spvw_is_sized(checker, type, FLOAT_VECTOR, 16, 2)) {
        return spvw_refuse(checker, inst, VECTOR_1, SPVW_RULE_DOT_FLOAT16_FACTORS);
    }
    return spvw_has_capability(checker, capability) ||
           spvw_refuse(checker, inst, VECTOR_1, SPVW_RULE_DOT_FLOAT16_CAPABILITY);
}
