/* Checks compute, graphics and ray tracing pipelines. */
#include "batch.h"

/* What the create infos of all kinds have, as it lies in the layer's own copy. */
typedef struct pipeline_parts {
    const void *chain;
    VkPipelineCreateFlags flags;
    int32_t *base_index;
    uint32_t stage_count;
    const VkPipelineShaderStageCreateInfo **stages; /* or NULL for a compute pipeline, which has: */
    VkPipelineShaderStageCreateInfo *only_stage;
    const VkGraphicsPipelineCreateInfo *graphics; /* or NULL */
} pipeline_parts;

typedef pipeline_parts parts_reader(void *info);

#define COMMON_PARTS(info)                                                                         \
    .chain = (info)->pNext, .flags = (info)->flags, .base_index = &(info)->basePipelineIndex
#define LISTED_STAGES(info) .stage_count = (info)->stageCount, .stages = &(info)->pStages

static pipeline_parts compute_parts(void *info)
{
    VkComputePipelineCreateInfo *own = info;

    return (pipeline_parts){COMMON_PARTS(own), .stage_count = 1, .only_stage = &own->stage};
}

static pipeline_parts graphics_parts(void *info)
{
    VkGraphicsPipelineCreateInfo *own = info;

    return (pipeline_parts){COMMON_PARTS(own), LISTED_STAGES(own), .graphics = own};
}

static pipeline_parts ray_parts(void *info)
{
    VkRayTracingPipelineCreateInfoKHR *own = info;

    return (pipeline_parts){COMMON_PARTS(own), LISTED_STAGES(own)};
}

static pipeline_parts nv_ray_parts(void *info)
{
    VkRayTracingPipelineCreateInfoNV *own = info;

    return (pipeline_parts){COMMON_PARTS(own), LISTED_STAGES(own)};
}

/* The longer flags of maintenance5 replace the others, and start with the same bits. */
static bool has_flag(const pipeline_parts *parts, VkPipelineCreateFlagBits flag)
{
    const VkPipelineCreateFlags2CreateInfoKHR *longer =
        find_structure(parts->chain, VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO_KHR);

    return ((longer != NULL ? longer->flags : parts->flags) & (uint32_t)flag) != 0;
}

/* The libraries of a graphics pipeline. Those for ray tracing have no neighbours to match. */
static VkPipelineLibraryCreateInfoKHR libraries_of(const pipeline_parts *parts)
{
    const VkPipelineLibraryCreateInfoKHR *info =
        find_structure(parts->chain, VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR);

    return info != NULL && parts->graphics != NULL ? *info : (VkPipelineLibraryCreateInfoKHR){0};
}

/* Whether a graphics pipeline states any of these subsets itself. What it has for the others is
 * ignored, and must not be read. */
static bool states(const pipeline_parts *parts, VkGraphicsPipelineLibraryFlagsEXT subsets)
{
    const VkGraphicsPipelineLibraryCreateInfoEXT *info =
        find_structure(parts->chain, VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT);

    return info != NULL ? (info->flags & subsets) != 0
                        : !has_flag(parts, VK_PIPELINE_CREATE_LIBRARY_BIT_KHR) &&
                              libraries_of(parts).libraryCount == 0;
}

static bool discards(const pipeline_parts *parts)
{
    if (parts->graphics == NULL ||
        !states(parts, VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT)) {
        return false;
    }
    const VkPipelineDynamicStateCreateInfo *dynamic = parts->graphics->pDynamicState;
    const VkPipelineRasterizationStateCreateInfo *state = parts->graphics->pRasterizationState;

    for (uint32_t i = 0; dynamic != NULL && i < dynamic->dynamicStateCount; i++) {
        if (dynamic->pDynamicStates[i] == VK_DYNAMIC_STATE_RASTERIZER_DISCARD_ENABLE) {
            return false;
        }
    }
    return state != NULL && state->rasterizerDiscardEnable != VK_FALSE;
}

/* A pipeline that is made from the driver's own binaries takes no code. */
static uint32_t stages_to_check(const pipeline_parts *parts)
{
    const VkPipelineBinaryInfoKHR *binaries =
        find_structure(parts->chain, VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR);
    const bool has_shaders =
        parts->graphics == NULL ||
        states(parts, VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT |
                          VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT);

    return has_shaders && (binaries == NULL || binaries->binaryCount == 0) &&
                   (parts->stages == NULL || *parts->stages != NULL)
               ? parts->stage_count
               : 0;
}

/* Vertex to fragment. More than these in all make no valid pipeline. */
enum { MOST_GRAPHICS_STAGES = 5 };

static void add_libraries(stage_set *set, const pipeline_parts *parts)
{
    const VkPipelineLibraryCreateInfoKHR libraries = libraries_of(parts);

    for (uint32_t i = 0; i < libraries.libraryCount; i++) {
        stage_set *library = table_hold(&set->device->libraries, (uint64_t)libraries.pLibraries[i]);

        for (size_t at = 0;
             library != NULL && at < library->count && set->count < MOST_GRAPHICS_STAGES; at++) {
            entry_hold(&library->stages[at]->entry);
            set->stages[set->count++] = library->stages[at];
            set->discards |= library->discards;
        }
        stage_set_release(library);
    }
}

static VkResult check_pipeline(layer_call *call, const pipeline_parts *parts, batch_item *item)
{
    const uint32_t count = stages_to_check(parts);
    VkPipelineShaderStageCreateInfo *infos = parts->only_stage;
    VkResult result = VK_SUCCESS;

    item->is_library =
        parts->graphics != NULL && has_flag(parts, VK_PIPELINE_CREATE_LIBRARY_BIT_KHR);
    item->stages =
        stage_set_new(call->device, count > MOST_GRAPHICS_STAGES ? count : MOST_GRAPHICS_STAGES);
    if (infos == NULL && count != 0) {
        *parts->stages = infos = arena_copy(&call->memory, *parts->stages, count, sizeof *infos);
    }
    if (item->stages == NULL || (infos == NULL && count != 0)) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    for (uint32_t i = 0; result == VK_SUCCESS && i < count; i++) {
        call->stage = parts->stages != NULL ? i : SPVW_NO_INDEX;
        result = stage_set_check_info(item->stages, call, &infos[i]);
    }
    call->stage = SPVW_NO_INDEX;
    item->stages->discards = discards(parts);
    add_libraries(item->stages, parts);
    return result == VK_SUCCESS ? stage_set_match(item->stages, call, 0) : result;
}

/* The earlier item that this one derives from, or NULL. */
static const batch_item *base_of(const batch *all, uint32_t index, const pipeline_parts *parts)
{
    return has_flag(parts, VK_PIPELINE_CREATE_DERIVATIVE_BIT) &&
                   (uint32_t)*parts->base_index < index
               ? &all->items[*parts->base_index]
               : NULL;
}

/* Vulkan has all feedback marked as valid or not, and the driver does not see this pipeline's. */
static void clear_feedback(const pipeline_parts *parts)
{
    const VkPipelineCreationFeedbackCreateInfo *info =
        find_structure(parts->chain, VK_STRUCTURE_TYPE_PIPELINE_CREATION_FEEDBACK_CREATE_INFO);

    if (info != NULL) {
        info->pPipelineCreationFeedback->flags = 0;
        for (uint32_t i = 0; i < info->pipelineStageCreationFeedbackCount; i++) {
            info->pPipelineStageCreationFeedbacks[i].flags = 0;
        }
    }
}

/* Returns whether any pipeline goes to the driver. One whose base has failed fails with it. */
static bool check_batch(batch *all, parts_reader *read)
{
    bool has_ended = false;

    for (uint32_t i = 0; i < all->count; i++) {
        const pipeline_parts parts = read(batch_info(all, i));
        const batch_item *base = base_of(all, i, &parts);

        all->call.element = i;
        batch_judge(all, i,
                    has_ended || (base != NULL && base->is_refused)
                        ? all->result
                        : check_pipeline(&all->call, &parts, &all->items[i]));
        if (all->items[i].is_refused) {
            clear_feedback(&parts);
            has_ended |= has_flag(&parts, VK_PIPELINE_CREATE_EARLY_RETURN_ON_FAILURE_BIT);
        }
    }
    batch_pack(all);
    for (uint32_t i = 0; i < all->count; i++) {
        if (!all->items[i].is_refused) {
            const pipeline_parts parts = read(batch_info(all, all->items[i].place));
            const batch_item *base = base_of(all, i, &parts);

            *parts.base_index = base != NULL ? (int32_t)base->place : *parts.base_index;
        }
    }
    return all->passed != 0;
}

/* Three of the commands differ only in their names and their create infos. */
#define DEFINE_CREATION(name, info_type, read)                                                     \
    VKAPI_ATTR VkResult VKAPI_CALL layer_##name(                                                   \
        VkDevice handle, VkPipelineCache cache, uint32_t count, const info_type *infos,            \
        const VkAllocationCallbacks *allocator, VkPipeline *pipelines)                             \
    {                                                                                              \
        batch all =                                                                                \
            batch_start(call_start(handle, "vk" #name), infos, count, sizeof *infos, pipelines);   \
        const VkResult result =                                                                    \
            check_batch(&all, read)                                                                \
                ? all.call.device->next.name(handle, cache, all.passed, batch_info(&all, 0),       \
                                             allocator, pipelines)                                 \
                : VK_SUCCESS;                                                                      \
                                                                                                   \
        return batch_end(&all, result, pipelines);                                                 \
    }

DEFINE_CREATION(CreateComputePipelines, VkComputePipelineCreateInfo, compute_parts)
DEFINE_CREATION(CreateGraphicsPipelines, VkGraphicsPipelineCreateInfo, graphics_parts)
DEFINE_CREATION(CreateRayTracingPipelinesNV, VkRayTracingPipelineCreateInfoNV, nv_ray_parts)

/* The private copies last only for the call, so it is never deferred, as Vulkan allows. */
VKAPI_ATTR VkResult VKAPI_CALL layer_CreateRayTracingPipelinesKHR(
    VkDevice handle, VkDeferredOperationKHR deferred, VkPipelineCache cache, uint32_t count,
    const VkRayTracingPipelineCreateInfoKHR *infos, const VkAllocationCallbacks *allocator,
    VkPipeline *pipelines)
{
    batch all = batch_start(call_start(handle, "vkCreateRayTracingPipelinesKHR"), infos, count,
                            sizeof *infos, pipelines);
    VkResult result = VK_SUCCESS;

    if (check_batch(&all, ray_parts)) {
        result = all.call.device->next.CreateRayTracingPipelinesKHR(
            handle, VK_NULL_HANDLE, cache, all.passed, batch_info(&all, 0), allocator, pipelines);
    }
    result = batch_end(&all, result, pipelines);
    return result == VK_SUCCESS && deferred != VK_NULL_HANDLE ? VK_OPERATION_NOT_DEFERRED_KHR
                                                              : result;
}

VKAPI_ATTR void VKAPI_CALL layer_DestroyPipeline(VkDevice handle, VkPipeline pipeline,
                                                 const VkAllocationCallbacks *allocator)
{
    layer_device *device = device_of(handle);

    stage_set_release(table_remove(&device->libraries, (uint64_t)pipeline));
    device->next.DestroyPipeline(handle, pipeline, allocator);
}
