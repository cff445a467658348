/* A device's limits on the sizes and the memory of workgroups, and on how many a task starts. */
#include "client/layout/measures.h"
#include "client/vulkan/runtime/runtime.h"
#include "client/vulkan/workgroup_memory.h"
#include "rules/flow/entry_points.h"

/* The limits on x, y and z, and then on their product. */
typedef spvw_clause extent_limits[4];

#define EXTENTS(rule, item, product_rule, product)                                                 \
    {                                                                                              \
        SPVW_CLAUSE(rule##_X, item##_X), SPVW_CLAUSE(rule##_Y, item##_Y),                          \
            SPVW_CLAUSE(rule##_Z, item##_Z), SPVW_CLAUSE(product_rule, product)                    \
    }

/* The extents stand from inst->words[first_word] on, unless that is 0. One that is not known is 0.
 */
static bool check_extents(spvw_checker *checker, const spvw_inst *inst, uint32_t first_word,
                          const uint64_t extents[3], const extent_limits limits)
{
    uint64_t product = 1;

    for (uint32_t axis = 0; axis < 3; axis++) {
        if (!spvw_demand_count(checker, inst, first_word != 0 ? first_word + axis : 0,
                               limits[axis].rule, limits[axis].item, extents[axis])) {
            return false;
        }
        product = (uint64_t)spvw_saturate(product) * spvw_saturate(extents[axis]);
    }
    return spvw_demand_count(checker, inst, 0, limits[3].rule, limits[3].item, product);
}

static const spvw_clause *workgroup_limits(uint32_t model)
{
    static const extent_limits of_compute =
        EXTENTS(COMPUTE, MAX_COMPUTE_WORK_GROUP_SIZE, COMPUTE_INVOCATIONS,
                MAX_COMPUTE_WORK_GROUP_INVOCATIONS);
    static const extent_limits of_tasks =
        EXTENTS(TASK, MAX_TASK_WORK_GROUP_SIZE, TASK_INVOCATIONS, MAX_TASK_WORK_GROUP_INVOCATIONS);
    static const extent_limits of_meshes =
        EXTENTS(MESH, MAX_MESH_WORK_GROUP_SIZE, MESH_INVOCATIONS, MAX_MESH_WORK_GROUP_INVOCATIONS);

    switch (model) {
    case SPVW_EXECUTION_MODEL_GL_COMPUTE:
        return of_compute;
    case SPVW_EXECUTION_MODEL_TASK_EXT:
        return of_tasks;
    case SPVW_EXECUTION_MODEL_MESH_EXT:
        return of_meshes;
    default:
        return NULL;
    }
}

bool spvw_check_vk_workgroup_extents(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_clause *limits = workgroup_limits(inst->words[SPVW_ENTRY_MODEL]);
    uint64_t extents[3];

    return limits == NULL ||
           !spvw_workgroup_extents(checker, inst->words[SPVW_ENTRY_FUNCTION], extents) ||
           check_extents(checker, inst, 0, extents, limits);
}

bool spvw_check_vk_mesh_task_counts(spvw_checker *checker, const spvw_inst *inst)
{
    static const extent_limits limits = EXTENTS(MESH_GROUPS, MAX_MESH_WORK_GROUP_COUNT, MESH_GROUPS,
                                                MAX_MESH_WORK_GROUP_TOTAL_COUNT);
    uint64_t counts[3];

    for (uint32_t axis = 0; axis < 3; axis++) {
        if (!spvw_constant_if_known(checker, inst->words[1 + axis], &counts[axis])) {
            counts[axis] = 0;
        }
    }
    return check_extents(checker, inst, 1, counts, limits);
}

/* The sum saturates. */
static bool demand_bytes(spvw_checker *checker, const spvw_inst *inst, spvw_rule rule,
                         spvw_vk limit, uint64_t bytes, uint64_t more)
{
    return (bytes | more) == 0 ||
           spvw_demand_count(checker, inst, 0, rule, limit,
                             bytes + more < bytes ? UINT64_MAX : bytes + more);
}

static bool check_compute_memory(spvw_checker *checker, const spvw_inst *inst, uint64_t shared)
{
    const spvw_vk limit = SPVW_VK_MAX_COMPUTE_SHARED_MEMORY_SIZE;

    return demand_bytes(checker, inst, SPVW_RULE_VK_COMPUTE_MEMORY, limit, shared, 0) &&
           (!spvw_runtime(checker)->has_workgroup_matrix ||
            demand_bytes(
                checker, inst, SPVW_RULE_VK_MATRIX_MEMORY, limit, shared,
                (uint64_t)spvw_device_value(
                    checker, SPVW_VK_COOPERATIVE_MATRIX_WORKGROUP_SCOPE_RESERVED_SHARED_MEMORY)));
}

static bool check_task_memory(spvw_checker *checker, const spvw_inst *inst, uint64_t shared,
                              uint64_t payload)
{
    return demand_bytes(checker, inst, SPVW_RULE_VK_TASK_PAYLOAD, SPVW_VK_MAX_TASK_PAYLOAD_SIZE,
                        payload, 0) &&
           demand_bytes(checker, inst, SPVW_RULE_VK_TASK_MEMORY,
                        SPVW_VK_MAX_TASK_SHARED_MEMORY_SIZE, shared, 0) &&
           demand_bytes(checker, inst, SPVW_RULE_VK_TASK_PAYLOAD_AND_MEMORY,
                        SPVW_VK_MAX_TASK_PAYLOAD_AND_SHARED_MEMORY_SIZE, payload, shared);
}

static bool check_mesh_memory(spvw_checker *checker, const spvw_inst *inst, uint64_t shared,
                              uint64_t payload)
{
    uint64_t outputs;

    return demand_bytes(checker, inst, SPVW_RULE_VK_MESH_MEMORY,
                        SPVW_VK_MAX_MESH_SHARED_MEMORY_SIZE, shared, 0) &&
           demand_bytes(checker, inst, SPVW_RULE_VK_MESH_PAYLOAD_AND_MEMORY,
                        SPVW_VK_MAX_MESH_PAYLOAD_AND_SHARED_MEMORY_SIZE, payload, shared) &&
           spvw_mesh_output_bytes(checker, inst, &outputs) &&
           demand_bytes(checker, inst, SPVW_RULE_VK_MESH_OUTPUT_MEMORY,
                        SPVW_VK_MAX_MESH_OUTPUT_MEMORY_SIZE, outputs, 0) &&
           demand_bytes(checker, inst, SPVW_RULE_VK_MESH_PAYLOAD_AND_OUTPUTS,
                        SPVW_VK_MAX_MESH_PAYLOAD_AND_OUTPUT_MEMORY_SIZE, payload, outputs);
}

bool spvw_check_vk_workgroup_memory(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_runtime_state *state = spvw_runtime(checker);
    const uint32_t model = inst->words[SPVW_ENTRY_MODEL];
    uint64_t shared = 0, payload = 0;

    if (workgroup_limits(model) == NULL) {
        return true;
    }
    if ((state->has_shared_memory && !spvw_workgroup_bytes(checker, inst->word_offset, &shared,
                                                           SPVW_STORAGE_CLASS_WORKGROUP)) ||
        (state->has_payload &&
         !spvw_workgroup_bytes(checker, inst->word_offset, &payload,
                               SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT))) {
        return false;
    }
    if (model == SPVW_EXECUTION_MODEL_GL_COMPUTE) {
        return check_compute_memory(checker, inst, shared);
    }
    return model == SPVW_EXECUTION_MODEL_TASK_EXT
               ? check_task_memory(checker, inst, shared, payload)
               : check_mesh_memory(checker, inst, shared, payload);
}
