/* What a device needs for memory scopes, clocks and operations on subgroups. */
#include "client/scope_operands.h"
#include "client/vulkan/runtime/runtime.h"

static bool is_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t scope)
{
    uint64_t value;

    return spvw_constant_value(checker, inst->words[word], &value) && value == scope;
}

/* This holds under any memory model. The scopes among memory and image operands come only with
 * Vulkan's, where Device has a capability. */
bool spvw_check_vk_device_scope(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = spvw_memory_scope_word(inst);

    return !is_scope(checker, inst, word, SPVW_SCOPE_DEVICE) ||
           !spvw_surely_has(checker, SPVW_VK_VULKAN_MEMORY_MODEL) ||
           spvw_demand(checker, inst, word, SPVW_RULE_VK_DEVICE_SCOPE,
                       SPVW_VK_VULKAN_MEMORY_MODEL_DEVICE_SCOPE);
}

bool spvw_check_vk_clock_feature(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SCOPE = 3 };

    if (is_scope(checker, inst, SCOPE, SPVW_SCOPE_SUBGROUP)) {
        return spvw_demand(checker, inst, SCOPE, SPVW_RULE_VK_SUBGROUP_CLOCK,
                           SPVW_VK_SHADER_SUBGROUP_CLOCK);
    }
    return !is_scope(checker, inst, SCOPE, SPVW_SCOPE_DEVICE) ||
           spvw_demand(checker, inst, SCOPE, SPVW_RULE_VK_DEVICE_CLOCK,
                       SPVW_VK_SHADER_DEVICE_CLOCK);
}

static uint32_t grouped_type(const spvw_checker *checker, const spvw_inst *inst)
{
    switch (inst->opcode) {
    case SPVW_OP_GROUP_NON_UNIFORM_ALL_EQUAL:
    case SPVW_OP_GROUP_NON_UNIFORM_PARTITION_EXT:
        return spvw_operand_type(checker, inst, inst->word_count - 1u);
    default:
        return inst->type_id;
    }
}

/* Vulkan gives each of these the scope Subgroup. */
bool spvw_check_vk_group_operation(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = grouped_type(checker, inst);
    const uint32_t width = spvw_component_width(checker, type);
    const bool is_extended =
        (spvw_traits(checker, type) & SPVW_IS_INT) != 0 ? width != 32 : width == 16;

    return spvw_demand_stages(checker, inst, 0, SPVW_RULE_VK_SUBGROUP_STAGE,
                              SPVW_VK_SUBGROUP_SUPPORTED_STAGES) &&
           (!is_extended || spvw_demand(checker, inst, 0, SPVW_RULE_VK_SUBGROUP_EXTENDED_TYPE,
                                        SPVW_VK_SHADER_SUBGROUP_EXTENDED_TYPES));
}

/* Vulkan counts barriers and atomics among the basic group operations. */
bool spvw_check_vk_basic_operation(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = spvw_first_scope_word(inst);

    return !is_scope(checker, inst, word, SPVW_SCOPE_SUBGROUP) ||
           spvw_demand_stages(checker, inst, word, SPVW_RULE_VK_SUBGROUP_STAGE,
                              SPVW_VK_SUBGROUP_SUPPORTED_STAGES);
}

bool spvw_check_vk_quad_stage(spvw_checker *checker, const spvw_inst *inst)
{
    enum { OTHER_STAGES = SPVW_IN_ANY_MODEL & ~(SPVW_IN_FRAGMENT | SPVW_IN_GL_COMPUTE) };

    return (spvw_runtime(checker)->reach & OTHER_STAGES) == 0 ||
           spvw_demand(checker, inst, 0, SPVW_RULE_VK_QUAD_STAGE,
                       SPVW_VK_SUBGROUP_QUAD_OPERATIONS_IN_ALL_STAGES);
}

bool spvw_check_vk_dynamic_broadcast(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SOURCE = 5 };

    return spvw_is_constant(checker, inst->words[SOURCE]) ||
           spvw_demand(checker, inst, SOURCE,
                       inst->opcode == SPVW_OP_GROUP_NON_UNIFORM_BROADCAST
                           ? SPVW_RULE_VK_DYNAMIC_BROADCAST
                           : SPVW_RULE_VK_DYNAMIC_QUAD_BROADCAST,
                       SPVW_VK_SUBGROUP_BROADCAST_DYNAMIC_ID);
}

bool spvw_check_vk_clustered_rotation(spvw_checker *checker, const spvw_inst *inst)
{
    enum { CLUSTER_SIZE = 6 };

    return inst->word_count <= CLUSTER_SIZE ||
           spvw_demand(checker, inst, CLUSTER_SIZE, SPVW_RULE_VK_CLUSTERED_ROTATION,
                       SPVW_VK_SHADER_SUBGROUP_ROTATE_CLUSTERED);
}
