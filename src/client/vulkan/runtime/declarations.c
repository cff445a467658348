/* What a device needs for a module's capabilities and its debug information. */
#include "client/vulkan/runtime/runtime.h"

bool spvw_check_vk_portable_capability(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[1] != SPVW_CAPABILITY_INTERPOLATION_FUNCTION ||
           spvw_demand_portably(checker, inst, 1, SPVW_RULE_VK_PORTABLE_INTERPOLATION,
                                SPVW_VK_SHADER_SAMPLE_RATE_INTERPOLATION_FUNCTIONS);
}

bool spvw_check_vk_forward_references(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_demand(checker, inst, 0, SPVW_RULE_VK_RELAXED_INSTRUCTION,
                       SPVW_VK_SHADER_RELAXED_EXTENDED_INSTRUCTION);
}

bool spvw_check_vk_shader_without_graphs(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_refuse(checker, inst, 0, SPVW_RULE_VK_SHADER_WITHOUT_GRAPHS);
}
