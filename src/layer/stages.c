/* Checks each stage under its entry point and its values, and then against the others. */
#include "stages.h"

#include <stdlib.h>
#include <string.h>

stage_set *stage_set_new(layer_device *device, size_t room)
{
    stage_set *set = room < SIZE_MAX / 2 / sizeof(checked_stage *)
                         ? heap_take(&device->memory, sizeof *set + room * sizeof(checked_stage *),
                                     VK_SYSTEM_ALLOCATION_SCOPE_OBJECT)
                         : NULL;

    if (set != NULL) {
        *set = (stage_set){.device = device};
        entry_start(&set->entry);
    }
    return set;
}

static void release_stage(layer_device *device, checked_stage *stage)
{
    if (entry_release(&stage->entry)) {
        if (stage->own_module != VK_NULL_HANDLE) {
            device->next.DestroyShaderModule(device->handle, stage->own_module, NULL);
        }
        code_release(stage->code);
        heap_free(&device->memory, stage);
    }
}

void stage_set_release(void *set)
{
    stage_set *own = set;

    if (own != NULL && entry_release(&own->entry)) {
        for (size_t i = 0; i < own->count; i++) {
            release_stage(own->device, own->stages[i]);
        }
        heap_free(&own->device->memory, own);
    }
}

/* What is NULL counts as empty, so the check sees each entry that lies outside the data. */
static bool copy_values(arena *memory, const VkSpecializationInfo **values)
{
    VkSpecializationInfo *copy = arena_copy(memory, *values, 1, sizeof *copy);

    if (copy == NULL) {
        return false;
    }
    copy->mapEntryCount = copy->pMapEntries != NULL ? copy->mapEntryCount : 0;
    copy->dataSize = copy->pData != NULL ? copy->dataSize : 0;
    copy->pMapEntries =
        arena_copy(memory, copy->pMapEntries, copy->mapEntryCount, sizeof *copy->pMapEntries);
    copy->pData = arena_copy(memory, copy->pData, copy->dataSize, 1);
    *values = copy;
    return copy->pMapEntries != NULL && copy->pData != NULL;
}

static bool copy_name(arena *memory, const char **name)
{
    const size_t length = *name != NULL ? strlen(*name) : 0;
    char *copy = arena_take(memory, length + 1, 1);

    if (copy != NULL) {
        memcpy(copy, *name != NULL ? *name : "", length);
        copy[length] = '\0';
    }
    *name = copy;
    return copy != NULL;
}

static const char *vuid_for(const spvw_error *error)
{
    switch (error->code) {
    case SPVW_CODE_UNKNOWN_ENTRY_POINT:
        return "VUID-VkPipelineShaderStageCreateInfo-pName-00707";
    case SPVW_CODE_SPEC_VALUE_SIZE:
        return "VUID-VkSpecializationMapEntry-constantID-00776";
    case SPVW_CODE_SPEC_VALUE_OUTSIDE:
        return "VUID-VkSpecializationInfo-pMapEntries-00774";
    default:
        return "VUID-VkPipelineShaderStageCreateInfo-pSpecializationInfo-06849";
    }
}

static VkResult specialize(layer_call *call, checked_stage *stage, size_t scratch_size,
                           const char *name, const VkSpecializationInfo *values)
{
    /* The stages of VK_HUAWEI_subpass_shading and cluster culling have the compute model. */
    const uint32_t kind = stage->kind <= VK_SHADER_STAGE_CALLABLE_BIT_KHR
                              ? (uint32_t)stage->kind
                              : VK_SHADER_STAGE_COMPUTE_BIT;
    const spvw_options options = {.struct_size = sizeof options,
                                  .entry_point = name,
                                  .entry_stages = kind,
                                  .specialization = (const spvw_specialization *)values};
    spvw_stage *matched = &stage->matched;
    spvw_error error;

    if (spvw_module_specialize(&matched->view, stage->code->view, &options, stage->scratch,
                               scratch_size, &error) != SPVW_OK) {
        return call_refuse_code(call, stage->code, &error, vuid_for(&error));
    }
    if (spvw_module_find_entry_point(matched->view, name, kind, &matched->entry) != SPVW_OK) {
        matched->view = NULL;
    }
    return VK_SUCCESS;
}

VkResult stage_set_check(stage_set *set, layer_call *call, checked_code *code,
                         VkShaderStageFlagBits kind, const char **name,
                         const VkSpecializationInfo **values)
{
    const bool has_view = code != NULL && code->view != NULL;
    const size_t scratch_size = has_view ? spvw_module_specialize_scratch_size(code->view) : 0;

    if (has_view && (!copy_name(&call->memory, name) ||
                     (*values != NULL && !copy_values(&call->memory, values)))) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    checked_stage *stage = heap_take(&set->device->memory, sizeof *stage + scratch_size,
                                     VK_SYSTEM_ALLOCATION_SCOPE_OBJECT);

    if (stage == NULL) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    *stage = (checked_stage){.kind = kind, .code = code};
    entry_start(&stage->entry);
    if (code != NULL) {
        entry_hold(&code->entry);
    }
    const VkResult result =
        has_view ? specialize(call, stage, scratch_size, *name, *values) : VK_SUCCESS;

    if (result == VK_SUCCESS) {
        set->stages[set->count++] = stage;
    } else {
        release_stage(set->device, stage);
    }
    return result;
}

/* Vulkan's bits are in a pipeline's order, but for the fragment stage. */
static int compare_stages(const void *first, const void *second)
{
    const checked_stage *const *stages[] = {first, second};
    uint32_t ranks[2];

    for (int i = 0; i < 2; i++) {
        const VkShaderStageFlagBits kind = (*stages[i])->kind;

        ranks[i] = kind == VK_SHADER_STAGE_FRAGMENT_BIT ? UINT32_MAX : (uint32_t)kind;
    }
    return (ranks[0] > ranks[1]) - (ranks[0] < ranks[1]);
}

static VkResult match_run(layer_call *call, checked_stage *const *run, size_t count, uint32_t flags)
{
    spvw_stage *stages = arena_take(&call->memory, count, sizeof *stages);
    char sentence[SPVW_MESSAGE_SIZE];
    spvw_misfit misfit;

    if (stages == NULL) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        stages[i] = run[i]->matched;
    }
    const size_t size = spvw_stages_scratch_size(stages, count);
    void *scratch = heap_take(&call->device->memory, size, VK_SYSTEM_ALLOCATION_SCOPE_COMMAND);

    if (scratch == NULL) {
        return VK_ERROR_OUT_OF_HOST_MEMORY;
    }
    const spvw_status status = spvw_stages_match(stages, count, flags, scratch, size, &misfit);
    const char *vuid = spvw_error_vuid(&misfit.error);

    heap_free(&call->device->memory, scratch);
    if (status == SPVW_OK) {
        return VK_SUCCESS;
    }
    spvw_misfit_format(&misfit, stages, sentence, sizeof sentence);
    return call_refuse(call,
                       &(finding){vuid != NULL ? vuid : "spvwalk-work-limit",
                                  sentence,
                                  &misfit.error,
                                  {run[misfit.earlier.stage]->code, run[misfit.later.stage]->code},
                                  NULL});
}

static bool continues_run(const stage_set *set, const checked_stage *earlier,
                          const checked_stage *later)
{
    return later->matched.view != NULL &&
           !(set->discards && later->kind == VK_SHADER_STAGE_FRAGMENT_BIT) &&
           spvw_stage_may_follow(earlier->matched.entry.execution_model,
                                 later->matched.entry.execution_model);
}

/* Nothing is matched across a stage whose code the layer has not passed. */
VkResult stage_set_match(stage_set *set, layer_call *call, uint32_t flags)
{
    checked_stage **stages = set->stages;
    VkResult result = VK_SUCCESS;

    qsort(stages, set->count, sizeof(checked_stage *), compare_stages);
    for (size_t first = 0, end; result == VK_SUCCESS && first < set->count; first = end) {
        end = first + 1;
        if (stages[first]->matched.view != NULL) {
            while (end < set->count && continues_run(set, stages[end - 1], stages[end])) {
                end++;
            }
            result = match_run(call, stages + first, end - first, flags);
        }
    }
    return result;
}
