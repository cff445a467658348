/* Checks the shaders of VK_EXT_shader_object. */
#include "batch.h"

static bool is_linked(const VkShaderCreateInfoEXT *info)
{
    return (info->flags & VK_SHADER_CREATE_LINK_STAGE_BIT_EXT) != 0;
}

/* A binary is the driver's own, and only it can judge one. */
static VkResult check_shader(layer_call *call, stage_set *set, VkShaderCreateInfoEXT *info)
{
    checked_code *code = NULL;
    VkResult result = info->codeType != VK_SHADER_CODE_TYPE_BINARY_EXT
                          ? code_check(call, info->pCode, info->codeSize, &code)
                          : VK_SUCCESS;

    if (result == VK_SUCCESS) {
        result =
            stage_set_check(set, call, code, info->stage, &info->pName, &info->pSpecializationInfo);
    }
    if (code != NULL) {
        info->pCode = code->words;
        info->codeSize = code->byte_size;
    }
    code_release(code);
    return result;
}

/* The linked shaders are made together or not at all. */
static void check_batch(batch *all, stage_set *linked, stage_set *others)
{
    VkResult of_linked = VK_SUCCESS;

    for (uint32_t i = 0; i < all->count; i++) {
        VkShaderCreateInfoEXT *info = batch_info(all, i);

        all->call.element = i;
        const VkResult result =
            linked != NULL && others != NULL
                ? check_shader(&all->call, is_linked(info) ? linked : others, info)
                : VK_ERROR_OUT_OF_HOST_MEMORY;

        batch_judge(all, i, result);
        of_linked = is_linked(info) && result != VK_SUCCESS ? result : of_linked;
    }
    all->call.element = SPVW_NO_INDEX;
    if (linked != NULL && of_linked == VK_SUCCESS) {
        /* The rule on descriptor types is one about a pipeline's layout. */
        of_linked = stage_set_match(linked, &all->call, SPVW_MATCH_MUTABLE_DESCRIPTOR_TYPE);
    }
    for (uint32_t i = 0; i < all->count; i++) {
        if (is_linked(batch_info(all, i))) {
            batch_judge(all, i, of_linked);
        }
    }
}

VKAPI_ATTR VkResult VKAPI_CALL layer_CreateShadersEXT(VkDevice handle, uint32_t count,
                                                      const VkShaderCreateInfoEXT *infos,
                                                      const VkAllocationCallbacks *allocator,
                                                      VkShaderEXT *shaders)
{
    batch all =
        batch_start(call_start(handle, "vkCreateShadersEXT"), infos, count, sizeof *infos, shaders);
    layer_device *device = all.call.device;
    stage_set *linked = stage_set_new(device, all.count);
    stage_set *others = stage_set_new(device, all.count);
    VkResult result = VK_SUCCESS;

    all.call.makes_shader_objects = true;
    check_batch(&all, linked, others);
    if (batch_pack(&all)) {
        result = device->next.CreateShadersEXT(handle, all.passed, batch_info(&all, 0), allocator,
                                               shaders);
    }
    stage_set_release(linked);
    stage_set_release(others);
    return batch_end(&all, result, shaders);
}
