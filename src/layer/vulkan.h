/* Vulkan's headers, from 1.3.239 on. An application may be newer than they are, so this adds the
 * little that the layer needs of later extensions. Every build then checks the same calls. */
#ifndef SPVWALK_LAYER_VULKAN_H
#define SPVWALK_LAYER_VULKAN_H

#define VK_NO_PROTOTYPES
#include <vulkan/vk_layer.h>

#ifndef VK_EXT_shader_object
VK_DEFINE_NON_DISPATCHABLE_HANDLE(VkShaderEXT)
enum { VK_SHADER_CODE_TYPE_BINARY_EXT = 0, VK_SHADER_CREATE_LINK_STAGE_BIT_EXT = 0x1 };

typedef struct VkShaderCreateInfoEXT {
    VkStructureType sType;
    const void *pNext;
    VkFlags flags;
    VkShaderStageFlagBits stage;
    VkShaderStageFlags nextStage;
    uint32_t codeType;
    size_t codeSize;
    const void *pCode;
    const char *pName;
    uint32_t setLayoutCount;
    const VkDescriptorSetLayout *pSetLayouts;
    uint32_t pushConstantRangeCount;
    const VkPushConstantRange *pPushConstantRanges;
    const VkSpecializationInfo *pSpecializationInfo;
} VkShaderCreateInfoEXT;

typedef VkResult(VKAPI_PTR *PFN_vkCreateShadersEXT)(VkDevice, uint32_t,
                                                    const VkShaderCreateInfoEXT *,
                                                    const VkAllocationCallbacks *, VkShaderEXT *);
#endif

#ifndef VK_KHR_maintenance5
#define VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO_KHR ((VkStructureType)1000470005)

typedef struct VkPipelineCreateFlags2CreateInfoKHR {
    VkStructureType sType;
    const void *pNext;
    VkFlags64 flags;
} VkPipelineCreateFlags2CreateInfoKHR;
#endif

#ifndef VK_KHR_pipeline_binary
#define VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR ((VkStructureType)1000483002)

typedef struct VkPipelineBinaryInfoKHR {
    VkStructureType sType;
    const void *pNext;
    uint32_t binaryCount;
    const void *pPipelineBinaries;
} VkPipelineBinaryInfoKHR;
#endif

#ifndef VK_EXT_layer_settings
#define VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT ((VkStructureType)1000496000)
enum { VK_LAYER_SETTING_TYPE_BOOL32_EXT = 0, VK_LAYER_SETTING_TYPE_STRING_EXT = 7 };

typedef struct VkLayerSettingEXT {
    const char *pLayerName;
    const char *pSettingName;
    uint32_t type;
    uint32_t valueCount;
    const void *pValues;
} VkLayerSettingEXT;

typedef struct VkLayerSettingsCreateInfoEXT {
    VkStructureType sType;
    const void *pNext;
    uint32_t settingCount;
    const VkLayerSettingEXT *pSettings;
} VkLayerSettingsCreateInfoEXT;
#endif

/* The first structure of this type from `chain` on, or NULL. */
static inline const void *find_structure(const void *chain, VkStructureType type)
{
    const VkBaseInStructure *link = chain;

    while (link != NULL && link->sType != type) {
        link = link->pNext;
    }
    return link;
}

/* The one that follows `found`, or NULL. */
static inline const void *next_structure(const void *found)
{
    const VkBaseInStructure *link = found;

    return find_structure(link->pNext, link->sType);
}

/* Vulkan passes some things as const that a layer owns, or must change. */
static inline void *writable(const void *pointer)
{
    return (void *)(uintptr_t)pointer; /* NOLINT(performance-no-int-to-ptr): drops const */
}

#endif
