/* What a device needs for a module's capabilities, its stages and its debug information. */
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

static spvw_clause stage_feature(uint32_t model)
{
    switch (model) {
    case SPVW_EXECUTION_MODEL_GEOMETRY:
        return (spvw_clause)SPVW_CLAUSE(GEOMETRY_STAGE, GEOMETRY_SHADER);
    case SPVW_EXECUTION_MODEL_TESSELLATION_CONTROL:
    case SPVW_EXECUTION_MODEL_TESSELLATION_EVALUATION:
        return (spvw_clause)SPVW_CLAUSE(TESSELLATION_STAGE, TESSELLATION_SHADER);
    case SPVW_EXECUTION_MODEL_MESH_EXT:
        return (spvw_clause)SPVW_CLAUSE(MESH_STAGE, MESH_SHADER);
    case SPVW_EXECUTION_MODEL_MESH_NV:
        return (spvw_clause)SPVW_CLAUSE(MESH_STAGE, MESH_SHADER_NV);
    case SPVW_EXECUTION_MODEL_TASK_EXT:
        return (spvw_clause)SPVW_CLAUSE(TASK_STAGE, TASK_SHADER);
    case SPVW_EXECUTION_MODEL_TASK_NV:
        return (spvw_clause)SPVW_CLAUSE(TASK_STAGE, TASK_SHADER_NV);
    default:
        return (spvw_clause){NULL, SPVW_VK_NONE};
    }
}

/* The gate is not enough: a stage's capability may only be implied, or need only an extension. */
bool spvw_check_vk_stage_feature(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_clause needed = stage_feature(inst->words[SPVW_ENTRY_MODEL]);

    return needed.rule == NULL ||
           spvw_demand(checker, inst, SPVW_ENTRY_MODEL, needed.rule, needed.item);
}

bool spvw_check_vk_shader_without_graphs(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_refuse(checker, inst, 0, SPVW_RULE_VK_SHADER_WITHOUT_GRAPHS);
}
