/* The scopes that Vulkan has, and the stages that have each. One that can be specialized passes. */
#include "client/vulkan/device/demands.h"
#include "client/vulkan/standalone/storage_classes.h"

#define UNKNOWN_SCOPE UINT32_MAX

enum {
    WITHOUT_WORKGROUPS = SPVW_IN_ANY_MODEL & ~(SPVW_IN_WORKGROUPS | SPVW_IN_TESSELLATION_CONTROL)
};

static uint32_t scope_at(const spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    uint64_t scope = 0;

    return spvw_constant_value(checker, inst->words[word], &scope) ? (uint32_t)scope
                                                                   : UNKNOWN_SCOPE;
}

static bool check_vk_execution_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    switch (scope_at(checker, inst, word)) {
    case UNKNOWN_SCOPE:
    case SPVW_SCOPE_SUBGROUP:
        return true;
    case SPVW_SCOPE_WORKGROUP:
        return (inst->opcode != SPVW_OP_CONTROL_BARRIER ||
                spvw_bar_operand(checker, inst, word, WITHOUT_WORKGROUPS & ~SPVW_IN_CALLABLE,
                                 SPVW_RULE_VK_BARRIER_STAGE, 0)) &&
               spvw_bar_operand(checker, inst, word, WITHOUT_WORKGROUPS,
                                SPVW_RULE_VK_WORKGROUP_EXECUTION_STAGE, 0);
    default:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_EXECUTION_SCOPE);
    }
}

static bool check_vk_memory_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    switch (scope_at(checker, inst, word)) {
    case SPVW_SCOPE_CROSS_DEVICE:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_MEMORY_SCOPE);
    case SPVW_SCOPE_SUBGROUP:
        return spvw_when(checker, SPVW_WHEN_STRICT)
                   ? spvw_refuse(checker, inst, word, SPVW_RULE_VK_SUBGROUP_MEMORY_CAPABILITY)
                   : spvw_demand(checker, inst, word, SPVW_RULE_VK_SUBGROUP_MEMORY_CAPABILITY,
                                 SPVW_VK_VERSION_1_1);
    case SPVW_SCOPE_SHADER_CALL_KHR:
        return spvw_bar_operand(checker, inst, word, SPVW_IN_ANY_MODEL & ~SPVW_IN_RAY_TRACING,
                                SPVW_RULE_VK_SHADER_CALL_STAGE, 0);
    case SPVW_SCOPE_WORKGROUP:
        return spvw_bar_operand(checker, inst, word, WITHOUT_WORKGROUPS,
                                SPVW_RULE_VK_WORKGROUP_MEMORY_STAGE, 0) &&
               (checker->memory_model != SPVW_MEMORY_MODEL_GLSL450 ||
                spvw_bar_operand(checker, inst, word, SPVW_IN_TESSELLATION_CONTROL,
                                 SPVW_RULE_VK_PATCH_MEMORY_MODEL, 0));
    default:
        return true;
    }
}

bool spvw_check_vk_control_barrier(spvw_checker *checker, const spvw_inst *inst)
{
    return check_vk_execution_scope(checker, inst, 1) && check_vk_memory_scope(checker, inst, 2);
}

bool spvw_check_vk_memory_order(spvw_checker *checker, const spvw_inst *inst)
{
    return check_vk_memory_scope(checker, inst,
                                 inst->opcode == SPVW_OP_MEMORY_BARRIER ? 1
                                 : inst->type_id != 0                   ? 4
                                                                        : 2);
}

/* The scopes among memory operands and image operands. */
bool spvw_check_vk_access_scopes(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SHORTEST_WITH_SCOPE = 5 };
    spvw_operands operands;
    spvw_operand operand;

    if (inst->word_count < SHORTEST_WITH_SCOPE) {
        return true;
    }
    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (operand.kind == SPVW_KIND_ID_SCOPE &&
            !check_vk_memory_scope(checker, inst, operand.first_word)) {
            return false;
        }
    }
    return true;
}

bool spvw_check_vk_uniform_scope(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[2] != SPVW_DECORATION_UNIFORM_ID ||
           check_vk_execution_scope(checker, inst, 3);
}

bool spvw_check_vk_non_uniform_scope(spvw_checker *checker, const spvw_inst *inst)
{
    const bool has_scope = inst->word_count > 4 || inst->opcode == SPVW_OP_GROUP_NON_UNIFORM_ELECT;
    const uint32_t scope = has_scope ? scope_at(checker, inst, 3) : UNKNOWN_SCOPE;

    return scope == SPVW_SCOPE_SUBGROUP || scope == UNKNOWN_SCOPE ||
           spvw_refuse(checker, inst, 3, SPVW_RULE_VK_GROUP_IS_SUBGROUP);
}

bool spvw_check_vk_ballot_count(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[4] <= SPVW_GROUP_OPERATION_EXCLUSIVE_SCAN ||
           spvw_refuse(checker, inst, 4, SPVW_RULE_VK_BALLOT_COUNT_OPERATION);
}

bool spvw_check_vk_clock(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t scope = scope_at(checker, inst, 3);

    return scope == SPVW_SCOPE_SUBGROUP || scope == SPVW_SCOPE_DEVICE || scope == UNKNOWN_SCOPE ||
           spvw_refuse(checker, inst, 3, SPVW_RULE_VK_CLOCK_SCOPE);
}
