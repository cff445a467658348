/* Saves the module that a program hands to its Vulkan driver, as reached.spv. */
#include <stdio.h>
#include <stdlib.h>
#include <vulkan/vulkan.h>

VkResult vkCreateShaderModule(VkDevice device, const VkShaderModuleCreateInfo *pCreateInfo,
                              const VkAllocationCallbacks *pAllocator,
                              VkShaderModule *pShaderModule)
{
    const PFN_vkCreateShaderModule create =
        (PFN_vkCreateShaderModule)vkGetDeviceProcAddr(device, "vkCreateShaderModule");
    FILE *file = fopen("reached.spv", "wb");

    if (file == NULL) {
        abort();
    }
    fwrite(pCreateInfo->pCode, 1, pCreateInfo->codeSize, file);
    fclose(file);
    return create(device, pCreateInfo, pAllocator, pShaderModule);
}
