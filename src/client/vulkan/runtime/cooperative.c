/* The stages and the sizes of cooperative matrices, long vectors and the accesses to tensors. */
#include "client/layout/measures.h"
#include "client/vulkan/runtime/runtime.h"

static bool demand_constant(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                            spvw_rule rule, spvw_vk limit)
{
    uint64_t value;

    return !spvw_constant_value(checker, inst->words[word], &value) ||
           spvw_demand_count(checker, inst, word, rule, limit, value);
}

bool spvw_check_vk_matrix_limits(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SCOPE = 3, ROWS, COLUMNS };
    const spvw_vk limit = SPVW_VK_COOPERATIVE_MATRIX_FLEXIBLE_DIMENSIONS_MAX_DIMENSION;
    uint64_t scope;

    if (spvw_constant_value(checker, inst->words[SCOPE], &scope) && scope == SPVW_SCOPE_WORKGROUP) {
        spvw_runtime(checker)->has_workgroup_matrix = true;
        if (!spvw_demand(checker, inst, SCOPE, SPVW_RULE_VK_WORKGROUP_MATRIX,
                         SPVW_VK_COOPERATIVE_MATRIX_WORKGROUP_SCOPE)) {
            return false;
        }
    }
    /* The limit belongs to that feature. */
    return !spvw_surely_has(checker, SPVW_VK_COOPERATIVE_MATRIX_FLEXIBLE_DIMENSIONS) ||
           (demand_constant(checker, inst, ROWS, SPVW_RULE_VK_MATRIX_DIMENSION, limit) &&
            demand_constant(checker, inst, COLUMNS, SPVW_RULE_VK_MATRIX_DIMENSION, limit));
}

static bool check_stage_of_type(spvw_checker *checker, const spvw_inst *inst, uint32_t type,
                                bool is_cooperative)
{
    switch (spvw_opcode_of(checker, type)) {
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
        return spvw_demand_stages(checker, inst, 0, SPVW_RULE_VK_MATRIX_STAGE,
                                  SPVW_VK_COOPERATIVE_MATRIX_SUPPORTED_STAGES);
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
        return spvw_demand_stages(checker, inst, 0, SPVW_RULE_VK_NV_MATRIX_STAGE,
                                  SPVW_VK_COOPERATIVE_MATRIX_SUPPORTED_STAGES_NV);
    case SPVW_OP_TYPE_VECTOR_ID_EXT: /* which long vectors share */
        return (!is_cooperative && spvw_has_capability(checker, SPVW_CAPABILITY_LONG_VECTOR_EXT)) ||
               spvw_demand_stages(checker, inst, 0, SPVW_RULE_VK_COOPERATIVE_VECTOR_STAGE,
                                  SPVW_VK_COOPERATIVE_VECTOR_SUPPORTED_STAGES);
    default:
        return true;
    }
}

static bool check_stage_of_result(spvw_checker *checker, const spvw_inst *inst)
{
    return check_stage_of_type(checker, inst, inst->type_id, false);
}

bool spvw_check_vk_cooperative_stages(spvw_checker *checker)
{
    return spvw_check_each_judged(checker, check_stage_of_result);
}

/* Each of these names a cooperative type, or a value of one, in its first three words. */
bool spvw_check_vk_cooperative_stage(spvw_checker *checker, const spvw_inst *inst)
{
    for (uint32_t word = 1; word <= 3; word++) {
        const uint32_t id = inst->words[word];

        if (!check_stage_of_type(
                checker, inst, spvw_is_type(checker, id) ? id : spvw_type_of(checker, id), true)) {
            return false;
        }
    }
    return true;
}

/* The bytes to which a row or a column must be aligned, or 0 if that is not known. */
static uint32_t matrix_alignment(const spvw_checker *checker, uint32_t matrix, uint32_t layout_id)
{
    enum { COMPONENT = 2, ROWS = 4, COLUMNS, ALWAYS_ENOUGH = 16 };
    const uint32_t *type = spvw_def(checker, matrix);
    const uint32_t opcode = spvw_opcode_of(checker, layout_id);
    uint64_t layout = opcode == SPVW_OP_CONSTANT_TRUE, length;

    if ((opcode != SPVW_OP_CONSTANT_TRUE && opcode != SPVW_OP_CONSTANT_FALSE &&
         !spvw_constant_if_known(checker, layout_id, &layout)) ||
        layout > SPVW_COOPERATIVE_MATRIX_LAYOUT_COLUMN_MAJOR_KHR ||
        !spvw_constant_if_known(checker, type[layout != 0 ? ROWS : COLUMNS], &length)) {
        return 0;
    }
    const uint64_t bytes =
        (uint64_t)spvw_saturate(length) * spvw_component_width(checker, type[COMPONENT]) / 8;

    return bytes < ALWAYS_ENOUGH ? (uint32_t)(bytes & (0 - bytes)) : ALWAYS_ENOUGH;
}

/* A stride counts what the pointer points to. Where the pointer itself leads is not known. */
bool spvw_check_vk_matrix_stride(spvw_checker *checker, const spvw_inst *inst)
{
    const bool is_load = inst->type_id != 0;
    const bool is_nv = inst->opcode == SPVW_OP_COOPERATIVE_MATRIX_LOAD_NV ||
                       inst->opcode == SPVW_OP_COOPERATIVE_MATRIX_STORE_NV;
    const uint32_t stride_word = 4u + is_load - is_nv, layout_word = 3u + is_load + is_nv;
    const uint32_t element =
        spvw_pointee(checker, spvw_operand_type(checker, inst, is_load ? 3 : 1));
    uint64_t stride;

    if (stride_word >= inst->word_count ||
        !spvw_is(checker, element, SPVW_IS_NUMBER | SPVW_IS_SCALAR_OR_VECTOR) ||
        spvw_component_count(checker, element) == 3 ||
        !spvw_constant_if_known(checker, inst->words[stride_word], &stride)) {
        return true;
    }
    const uint64_t bytes = stride * spvw_component_count(checker, element) *
                           (spvw_component_width(checker, element) / 8);
    const uint32_t unit =
        matrix_alignment(checker, is_load ? inst->type_id : spvw_operand_type(checker, inst, 2),
                         inst->words[layout_word]);

    return unit == 0 || bytes % unit == 0 ||
           spvw_refuse_expecting(checker, inst, stride_word,
                                 is_nv ? SPVW_RULE_VK_NV_MATRIX_STRIDE : SPVW_RULE_VK_MATRIX_STRIDE,
                                 unit);
}

/* A type that may be either sort of vector need suit only one limit. */
bool spvw_check_vk_vector_length(spvw_checker *checker, const spvw_inst *inst)
{
    enum { COUNT = 3, ALWAYS_ALLOWED = 4 };
    const bool may_cooperate = inst->opcode == SPVW_OP_TYPE_VECTOR_ID_EXT &&
                               spvw_has_capability(checker, SPVW_CAPABILITY_COOPERATIVE_VECTOR_NV);
    const uint32_t length =
        spvw_shaped_length(checker, spvw_shaped_of(&checker->model, inst->result_id));

    if (length <= ALWAYS_ALLOWED ||
        (may_cooperate &&
         length <= spvw_device_value(checker, SPVW_VK_MAX_COOPERATIVE_VECTOR_COMPONENTS))) {
        return true;
    }
    return spvw_has_capability(checker, SPVW_CAPABILITY_LONG_VECTOR_EXT)
               ? spvw_demand_count(checker, inst, COUNT, SPVW_RULE_VK_LONG_VECTOR_LENGTH,
                                   SPVW_VK_MAX_VECTOR_COMPONENTS, length)
               : spvw_demand_count(checker, inst, COUNT, SPVW_RULE_VK_COOPERATIVE_VECTOR_LENGTH,
                                   SPVW_VK_MAX_COOPERATIVE_VECTOR_COMPONENTS, length);
}

bool spvw_check_vk_tensor_limits(spvw_checker *checker, const spvw_inst *inst)
{
    enum { WRITTEN = 3 };
    const uint32_t type =
        inst->type_id != 0 ? inst->type_id : spvw_operand_type(checker, inst, WRITTEN);
    const spvw_leaves elements = spvw_leaves_of(checker, type);

    return spvw_demand_stages(checker, inst, 0, SPVW_RULE_VK_TENSOR_STAGE,
                              SPVW_VK_SHADER_TENSOR_SUPPORTED_STAGES) &&
           (inst->opcode == SPVW_OP_TENSOR_QUERY_SIZE_ARM ||
            ((elements.type == type ||
              spvw_demand_count(checker, inst, 0, SPVW_RULE_VK_TENSOR_ACCESS_LENGTH,
                                SPVW_VK_MAX_TENSOR_SHADER_ACCESS_ARRAY_LENGTH, elements.count)) &&
             spvw_demand_count(checker, inst, 0, SPVW_RULE_VK_TENSOR_ACCESS_SIZE,
                               SPVW_VK_MAX_TENSOR_SHADER_ACCESS_SIZE,
                               (uint64_t)elements.count *
                                   ((spvw_component_width(checker, elements.type) + 7) / 8))));
}
