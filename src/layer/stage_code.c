/* Finds the code of a pipeline's stage: in a shader module, or inline in the stage's chain. */
#include "stages.h"

/* The size of a structure that may stand in a stage's chain, or 0 if it is not known. */
static size_t size_of(VkStructureType type)
{
    switch (type) {
    case VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO:
        return sizeof(VkShaderModuleCreateInfo);
    case VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT:
        return sizeof(VkDebugUtilsObjectNameInfoEXT);
    case VK_STRUCTURE_TYPE_PIPELINE_ROBUSTNESS_CREATE_INFO_EXT:
        return sizeof(VkPipelineRobustnessCreateInfoEXT);
    case VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT:
        return sizeof(VkPipelineShaderStageModuleIdentifierCreateInfoEXT);
    case VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO:
        return sizeof(VkPipelineShaderStageRequiredSubgroupSizeCreateInfo);
    case VK_STRUCTURE_TYPE_SHADER_MODULE_VALIDATION_CACHE_CREATE_INFO_EXT:
        return sizeof(VkShaderModuleValidationCacheCreateInfoEXT);
    default:
        return 0;
    }
}

/**
 * Makes the driver see the private copy. The chain is copied as far as the inline code. A structure
 * that is not known cannot be copied, so then the stage gets a module, which Vulkan prefers to it.
 */
static VkResult substitute(layer_call *call, VkPipelineShaderStageCreateInfo *info,
                           checked_stage *stage)
{
    VkShaderModuleCreateInfo own = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                    .codeSize = stage->code->byte_size,
                                    .pCode = stage->code->words};

    for (VkBaseInStructure *last = (VkBaseInStructure *)info; last->pNext != NULL;) {
        const size_t size = size_of(last->pNext->sType);

        if (size == 0) {
            break;
        }
        last->pNext = arena_copy(&call->memory, last->pNext, 1, size);
        last = writable(last->pNext);
        if (last == NULL) {
            return VK_ERROR_OUT_OF_HOST_MEMORY;
        }
        if (last->sType == own.sType) {
            own.pNext = last->pNext;
            *(VkShaderModuleCreateInfo *)last = own;
            return VK_SUCCESS;
        }
    }
    const VkResult result =
        call->device->next.CreateShaderModule(call->device->handle, &own, NULL, &info->module);

    stage->own_module = result == VK_SUCCESS ? info->module : VK_NULL_HANDLE;
    return result;
}

/* `*code` stays NULL for a module identifier, which stands for code that a cache has. */
static VkResult find_code(layer_call *call, const VkPipelineShaderStageCreateInfo *info,
                          checked_code **code)
{
    const VkShaderModuleCreateInfo *inline_code =
        find_structure(info->pNext, VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
    const VkPipelineShaderStageModuleIdentifierCreateInfoEXT *identifier = find_structure(
        info->pNext, VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT);

    if (info->module != VK_NULL_HANDLE) {
        *code = table_hold(&call->device->modules, (uint64_t)info->module);
    } else if (inline_code != NULL) {
        return code_check(call, inline_code->pCode, inline_code->codeSize, code);
    } else if (identifier != NULL && identifier->identifierSize != 0) {
        return VK_SUCCESS;
    }
    /* An application that overlooks a refused module gets here. */
    return *code != NULL
               ? VK_SUCCESS
               : call_refuse(call,
                             &(finding){.vuid = "VUID-VkPipelineShaderStageCreateInfo-stage-06845",
                                        .text = "the stage has no code: its module is null, "
                                                "was refused, or has been destroyed"});
}

VkResult stage_set_check_info(stage_set *set, layer_call *call,
                              VkPipelineShaderStageCreateInfo *info)
{
    checked_code *code = NULL;
    VkResult result = find_code(call, info, &code);

    if (result == VK_SUCCESS) {
        result =
            stage_set_check(set, call, code, info->stage, &info->pName, &info->pSpecializationInfo);
    }
    if (result == VK_SUCCESS && code != NULL && info->module == VK_NULL_HANDLE) {
        result = substitute(call, info, set->stages[set->count - 1]);
    }
    code_release(code);
    return result;
}
