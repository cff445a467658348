/* What the instructions that take cooperative vectors to and from memory need. */
#include "client/vulkan/runtime/runtime.h"
#include "client/vulkan/standalone/storage_classes.h"

/* Only a constant that cannot be specialized is judged, as for a ray's operands. */
static bool check_multiple(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           uint32_t unit, spvw_rule rule)
{
    const uint32_t bytes = spvw_word_of(checker, spvw_word(inst, word), SPVW_OP_CONSTANT, 3);

    return bytes % unit == 0 || spvw_refuse_expecting(checker, inst, word, rule, unit);
}

static bool check_vector_offset(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                uint32_t unit, spvw_rule aligned, spvw_rule narrow)
{
    return check_multiple(checker, inst, word, unit, aligned) &&
           (spvw_component_width(checker, spvw_operand_type(checker, inst, word)) != 64 ||
            spvw_demand(checker, inst, word, narrow, SPVW_VK_SHADER64_BIT_INDEXING));
}

bool spvw_check_vk_vector_product(spvw_checker *checker, const spvw_inst *inst)
{
    enum { MATRIX_OFFSET = 6, INTERPRETATION, BIAS_OFFSET = 9 };
    const bool adds = inst->opcode == SPVW_OP_COOPERATIVE_VECTOR_MATRIX_MUL_ADD_NV;
    const uint32_t layout_word = adds ? 13 : 10, stride_word = layout_word + 2;
    uint64_t layout, matrix;

    if (spvw_constant_value(checker, inst->words[layout_word], &layout) &&
        layout < SPVW_COOPERATIVE_VECTOR_MATRIX_LAYOUT_INFERENCING_OPTIMAL_NV) {
        if (spvw_constant_value(checker, inst->words[INTERPRETATION], &matrix) &&
            (matrix == SPVW_COMPONENT_TYPE_FLOAT_E4M3_NV ||
             matrix == SPVW_COMPONENT_TYPE_FLOAT_E5M2_NV)) {
            return spvw_refuse(checker, inst, layout_word, SPVW_RULE_VK_FLOAT8_MATRIX_LAYOUT);
        }
        if (!check_multiple(checker, inst, stride_word, 16, SPVW_RULE_VK_PRODUCT_STRIDE)) {
            return false;
        }
    }
    return check_vector_offset(checker, inst, MATRIX_OFFSET, 64, SPVW_RULE_VK_PRODUCT_MATRIX_OFFSET,
                               SPVW_RULE_VK_WIDE_PRODUCT_OFFSET) &&
           (!adds ||
            check_vector_offset(checker, inst, BIAS_OFFSET, 16, SPVW_RULE_VK_PRODUCT_BIAS_OFFSET,
                                SPVW_RULE_VK_WIDE_PRODUCT_OFFSET));
}

bool spvw_check_vk_vector_access(spvw_checker *checker, const spvw_inst *inst)
{
    return check_vector_offset(checker, inst, inst->type_id != 0 ? 4 : 2, 16,
                               SPVW_RULE_VK_VECTOR_OFFSET, SPVW_RULE_VK_WIDE_VECTOR_OFFSET);
}

enum { ACCUMULATED_POINTER = 1, ACCUMULATED_OFFSET, ACCUMULATED_VECTOR };

static bool check_accumulated_memory(spvw_checker *checker, const spvw_inst *inst, uint32_t unit,
                                     spvw_rule in_buffer, spvw_rule aligned)
{
    const uint32_t storage_class = spvw_class_at(checker, inst, ACCUMULATED_POINTER);

    return (storage_class == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
            storage_class == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER ||
            spvw_refuse(checker, inst, ACCUMULATED_POINTER, in_buffer)) &&
           check_vector_offset(checker, inst, ACCUMULATED_OFFSET, unit, aligned,
                               SPVW_RULE_VK_WIDE_VECTOR_OFFSET);
}

static bool demand_accumulation(spvw_checker *checker, const spvw_inst *inst, spvw_rule rule,
                                bool of_halves)
{
    return spvw_demand(checker, inst, 0, rule,
                       of_halves ? SPVW_VK_COOPERATIVE_VECTOR_TRAINING_FLOAT16_ACCUMULATION
                                 : SPVW_VK_COOPERATIVE_VECTOR_TRAINING_FLOAT32_ACCUMULATION);
}

bool spvw_check_vk_vector_sum(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t rank =
        spvw_float_rank(checker, spvw_operand_type(checker, inst, ACCUMULATED_VECTOR));

    return (rank <= 1 ||
            spvw_refuse(checker, inst, ACCUMULATED_VECTOR, SPVW_RULE_VK_SUM_OF_FLOATS)) &&
           demand_accumulation(checker, inst, SPVW_RULE_VK_SUM_ACCUMULATION, rank == 0) &&
           check_accumulated_memory(checker, inst, 16, SPVW_RULE_VK_SUM_IN_BUFFER,
                                    SPVW_RULE_VK_SUM_OFFSET);
}

bool spvw_check_vk_outer_product(spvw_checker *checker, const spvw_inst *inst)
{
    enum { LAYOUT = 5, INTERPRETATION };
    uint64_t layout, matrix;

    if (spvw_float_rank(checker, spvw_operand_type(checker, inst, ACCUMULATED_VECTOR)) != 0) {
        return spvw_refuse(checker, inst, ACCUMULATED_VECTOR, SPVW_RULE_VK_OUTER_PRODUCT_OF_HALVES);
    }
    if (spvw_constant_if_known(checker, inst->words[LAYOUT], &layout) &&
        layout != SPVW_COOPERATIVE_VECTOR_MATRIX_LAYOUT_TRAINING_OPTIMAL_NV) {
        return spvw_refuse(checker, inst, LAYOUT, SPVW_RULE_VK_OUTER_PRODUCT_LAYOUT);
    }
    return (!spvw_constant_if_known(checker, inst->words[INTERPRETATION], &matrix) ||
            ((matrix <= SPVW_COMPONENT_TYPE_FLOAT32_NV ||
              spvw_refuse(checker, inst, INTERPRETATION, SPVW_RULE_VK_OUTER_PRODUCT_TO_FLOATS)) &&
             demand_accumulation(checker, inst, SPVW_RULE_VK_OUTER_PRODUCT_ACCUMULATION,
                                 matrix == SPVW_COMPONENT_TYPE_FLOAT16_NV))) &&
           check_accumulated_memory(checker, inst, 64, SPVW_RULE_VK_OUTER_PRODUCT_IN_BUFFER,
                                    SPVW_RULE_VK_OUTER_PRODUCT_OFFSET);
}
