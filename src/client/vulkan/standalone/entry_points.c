/* Vulkan's rules for calls, execution modes and the variables of which an entry point has one. */
#include "rules/flow/entry_points.h"
#include "client/vulkan/device/demands.h"

#include "client/recursion.h"
#include "client/vulkan/standalone/storage_classes.h"
#include "module/notes.h"
#include "rules/flow/static_uses.h"

bool spvw_check_vk_recursion(spvw_checker *checker)
{
    return spvw_forbid_recursion(checker, SPVW_RULE_VK_NO_RECURSION);
}

static bool has_local_size(const spvw_checker *checker, uint32_t function)
{
    return spvw_notes_mode(&checker->model, function, SPVW_EXECUTION_MODE_LOCAL_SIZE) != NULL ||
           spvw_notes_mode(&checker->model, function, SPVW_EXECUTION_MODE_LOCAL_SIZE_ID) != NULL;
}

bool spvw_check_vk_entry_modes(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t function = inst->words[2];

    return (spvw_model_bit(inst->words[1]) & SPVW_IN_WORKGROUPS) == 0 ||
           (checker->model.all_marks & SPVW_MARK_WORKGROUP_SIZE) != 0 ||
           has_local_size(checker, function) ||
           spvw_notes_mode(&checker->model, function, SPVW_EXECUTION_MODE_TILE_SHADING_RATE_QCOM) !=
               NULL ||
           spvw_refuse(checker, inst, 2, SPVW_RULE_VK_WORKGROUP_SIZED);
}

bool spvw_check_vk_tile_shading_stage(spvw_checker *checker, const spvw_inst *inst)
{
    return (spvw_model_bit(inst->words[1]) & (SPVW_IN_GL_COMPUTE | SPVW_IN_FRAGMENT)) != 0 ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_VK_TILE_SHADING_STAGE);
}

bool spvw_check_vk_mode(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t models =
        spvw_function_of(checker, inst->words[1])->reached_by & SPVW_IN_ANY_MODEL;
    const bool is_empty_mesh = (models & SPVW_IN_MESH_EXT) != 0 && spvw_word(inst, 3) == 0;

    switch (inst->words[2]) {
    case SPVW_EXECUTION_MODE_ORIGIN_LOWER_LEFT:
        return spvw_refuse(checker, inst, 2, SPVW_RULE_VK_ORIGIN_UPPER_LEFT);
    case SPVW_EXECUTION_MODE_PIXEL_CENTER_INTEGER:
        return spvw_refuse(checker, inst, 2, SPVW_RULE_VK_PIXEL_CENTER);
    case SPVW_EXECUTION_MODE_LOCAL_SIZE_ID:
        return spvw_when(checker, SPVW_WHEN_DEVICE)
                   ? spvw_demand(checker, inst, 2, SPVW_RULE_DEVICE_LOCAL_SIZE_ID,
                                 SPVW_VK_MAINTENANCE4)
                   : spvw_refuse(checker, inst, 2, SPVW_RULE_VK_LOCAL_SIZE_ID);
    case SPVW_EXECUTION_MODE_OUTPUT_VERTICES:
        return !is_empty_mesh || spvw_refuse(checker, inst, 3, SPVW_RULE_VK_MESH_HAS_VERTICES);
    case SPVW_EXECUTION_MODE_OUTPUT_PRIMITIVES_EXT:
        return !is_empty_mesh || spvw_refuse(checker, inst, 3, SPVW_RULE_VK_MESH_HAS_PRIMITIVES);
    case SPVW_EXECUTION_MODE_NON_COHERENT_TILE_ATTACHMENT_READ_QCOM:
        return models == SPVW_IN_FRAGMENT ||
               spvw_refuse(checker, inst, 2, SPVW_RULE_VK_TILE_READ_IN_FRAGMENT);
    case SPVW_EXECUTION_MODE_TILE_SHADING_RATE_QCOM:
        return (models == SPVW_IN_GL_COMPUTE ||
                spvw_refuse(checker, inst, 2, SPVW_RULE_VK_TILE_RATE_IN_COMPUTE)) &&
               (!has_local_size(checker, inst->words[1]) ||
                spvw_refuse(checker, inst, 2, SPVW_RULE_VK_TILE_RATE_ALONE));
    default:
        return true;
    }
}

static bool check_used_variables(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_refs used;
    bool passes = spvw_list_used_variables(checker, inst->words[2], inst->word_offset, &used);
    const uint32_t *ids = spvw_at(checker, used.first);
    uint32_t push_constant = 0;

    for (uint32_t i = 0; passes && i < used.count; i++) {
        const uint32_t *variable = spvw_def(checker, ids[i]);
        const bool is_pushed = variable[3] == SPVW_STORAGE_CLASS_PUSH_CONSTANT;

        if (is_pushed && push_constant != 0) {
            spvw_cite(checker, push_constant);
            passes = spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_VK_ONE_PUSH_CONSTANT_USED,
                                           ids[i]);
        } else if (spvw_lacks_binding(checker, variable)) {
            passes = spvw_refuse_at(checker, spvw_offset_of(checker, ids[i]), 0,
                                    SPVW_RULE_VK_RESOURCE_BOUND);
        }
        push_constant = is_pushed ? ids[i] : push_constant;
    }
    checker->model.top = used.first;
    return passes;
}

static spvw_rule single_rule(uint32_t single)
{
    switch (single) {
    case SPVW_CLASS_PUSH_CONSTANT:
        return SPVW_RULE_VK_ONE_PUSH_CONSTANT;
    case SPVW_CLASS_INCOMING_PAYLOAD:
        return SPVW_RULE_VK_ONE_INCOMING_PAYLOAD;
    case SPVW_CLASS_HIT_ATTRIBUTE:
        return SPVW_RULE_VK_ONE_HIT_ATTRIBUTE;
    default:
        return SPVW_RULE_VK_ONE_INCOMING_CALLABLE_DATA;
    }
}

SPVW_COLD static bool refuse_second(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                    uint32_t single)
{
    uint32_t first = spvw_entry_interface_word(checker, inst->word_offset);

    while ((spvw_class_flags(spvw_class_at(checker, inst, first)) & single) == 0) {
        first++;
    }
    spvw_cite(checker, inst->words[first]);
    return spvw_refuse(checker, inst, word, single_rule(single));
}

static bool check_listed_singles(spvw_checker *checker, const spvw_inst *inst, uint32_t singles)
{
    uint32_t seen = 0;

    for (uint32_t word = spvw_entry_interface_word(checker, inst->word_offset);
         word < inst->word_count; word++) {
        const uint32_t single = spvw_class_flags(spvw_class_at(checker, inst, word)) & singles;

        if ((seen & single) != 0) {
            /* To use two push constant blocks is the graver fault. */
            return check_used_variables(checker, inst) &&
                   refuse_second(checker, inst, word, single);
        }
        seen |= single;
    }
    return true;
}

bool spvw_check_vk_entry_variables(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_standalone_state *state = &spvw_state(checker)->standalone;
    uint32_t singles = state->single_repeated;

    if (singles != 0 && spvw_has_capability(checker, SPVW_CAPABILITY_PUSH_CONSTANT_BANKS_NV)) {
        singles &= ~(uint32_t)SPVW_CLASS_PUSH_CONSTANT;
    }
    /* From version 1.4 on, an entry point lists all that it uses. */
    const bool may_use_two =
        (singles & SPVW_CLASS_PUSH_CONSTANT) != 0 && !spvw_has_version(checker, 4);

    return (!(may_use_two || state->has_unbound) || check_used_variables(checker, inst)) &&
           (singles == 0 || check_listed_singles(checker, inst, singles));
}
