/* The mock driver has one instance and one device, and makes nothing but handles. */
#include "mock.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vk_layer.h>

mock_driver mock;

/* A dispatchable handle points at the loader's key for it. */
static void *instance_key = &instance_key, *device_key = &device_key;

static VkResult make_all(uint32_t count, const void *infos, size_t size, void *handles)
{
    VkResult result = VK_SUCCESS;

    for (uint32_t i = 0; i < count; i++) {
        const bool fails = (uint32_t)++mock.made == mock.fails;

        if (mock.sees != NULL) {
            mock.sees((const char *)infos + i * size);
        }
        ((uint64_t *)handles)[i] = fails ? 0 : MOCK_HANDLE(uint64_t, (uint64_t)mock.made);
        result = fails ? VK_ERROR_OUT_OF_DEVICE_MEMORY : result;
    }
    return result;
}

#define COMMAND(name, ...) static VKAPI_ATTR VkResult VKAPI_CALL driver_##name(__VA_ARGS__)
#define PROCEDURE(name, ...) static VKAPI_ATTR void VKAPI_CALL driver_##name(__VA_ARGS__)
#define PIPELINES(name, type)                                                                      \
    COMMAND(name, VkDevice device, VkPipelineCache cache, uint32_t count, const type *infos,       \
            callbacks allocator, VkPipeline *made)                                                 \
    {                                                                                              \
        return make_all(count, infos, sizeof *infos, made);                                        \
    }
typedef const VkAllocationCallbacks *callbacks;

/* NOLINTBEGIN(misc-unused-parameters) */
#pragma GCC diagnostic ignored "-Wunused-parameter"
COMMAND(CreateInstance, const VkInstanceCreateInfo *info, callbacks allocator, VkInstance *made)
{
    *made = (VkInstance)&instance_key;
    return VK_SUCCESS;
}

COMMAND(EnumeratePhysicalDevices, VkInstance instance, uint32_t *count, VkPhysicalDevice *found)
{
    *found = (VkPhysicalDevice)&instance_key;
    return VK_SUCCESS;
}

COMMAND(EnumerateDeviceExtensionProperties, VkPhysicalDevice physical, const char *layer,
        uint32_t *count, VkExtensionProperties *found)
{
    *count = mock.extension != NULL;
    if (found != NULL && mock.extension != NULL) {
        memcpy(found->extensionName, mock.extension, strlen(mock.extension) + 1);
    }
    return VK_SUCCESS;
}

PROCEDURE(GetPhysicalDeviceProperties, VkPhysicalDevice physical, VkPhysicalDeviceProperties *own)
{
    *own = (VkPhysicalDeviceProperties){.apiVersion =
                                            mock.is_older ? VK_API_VERSION_1_2 : VK_API_VERSION_1_3,
                                        .limits = {.maxVertexOutputComponents = 64,
                                                   .maxFragmentInputComponents = 64,
                                                   .maxComputeWorkGroupInvocations = 100,
                                                   .maxComputeWorkGroupSize = {100, 100, 100}}};
}

COMMAND(CreateDevice, VkPhysicalDevice physical, const VkDeviceCreateInfo *info,
        callbacks allocator, VkDevice *made)
{
    *made = (VkDevice)&device_key;
    return VK_SUCCESS;
}

COMMAND(CreateDebugUtilsMessengerEXT, VkInstance instance,
        const VkDebugUtilsMessengerCreateInfoEXT *info, callbacks allocator,
        VkDebugUtilsMessengerEXT *made)
{
    *made = MOCK_HANDLE(VkDebugUtilsMessengerEXT, 1000);
    return VK_SUCCESS;
}

COMMAND(CreateShaderModule, VkDevice device, const VkShaderModuleCreateInfo *info,
        callbacks allocator, VkShaderModule *made)
{
    const VkResult result = make_all(1, info, sizeof *info, made);

    mock.live_modules += result == VK_SUCCESS;
    return result;
}

PROCEDURE(DestroyShaderModule, VkDevice device, VkShaderModule module, callbacks allocator)
{
    mock.live_modules -= module != VK_NULL_HANDLE;
}

COMMAND(CreateShadersEXT, VkDevice device, uint32_t count, const VkShaderCreateInfoEXT *infos,
        callbacks allocator, VkShaderEXT *made)
{
    return make_all(count, infos, sizeof *infos, made);
}

PIPELINES(CreateComputePipelines, VkComputePipelineCreateInfo)
PIPELINES(CreateGraphicsPipelines, VkGraphicsPipelineCreateInfo)
PIPELINES(CreateRayTracingPipelinesNV, VkRayTracingPipelineCreateInfoNV)

COMMAND(CreateRayTracingPipelinesKHR, VkDevice device, VkDeferredOperationKHR deferred,
        VkPipelineCache cache, uint32_t count, const VkRayTracingPipelineCreateInfoKHR *infos,
        callbacks allocator, VkPipeline *made)
{
    mock.was_deferred = deferred != VK_NULL_HANDLE;
    return make_all(count, infos, sizeof *infos, made);
}

PROCEDURE(DestroyPipeline, VkDevice device, VkPipeline pipeline, callbacks allocator)
{
}
PROCEDURE(DestroyDevice, VkDevice device, callbacks allocator)
{
}
PROCEDURE(DestroyDebugUtilsMessengerEXT, VkInstance instance, VkDebugUtilsMessengerEXT messenger,
          callbacks allocator)
{
}
PROCEDURE(DestroyInstance, VkInstance instance, callbacks allocator)
{
}

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL driver_command(VkInstance instance,
                                                               const char *name)
{
#define FIND(own)                                                                                  \
    if (strcmp(name, "vk" #own) == 0) {                                                            \
        return (PFN_vkVoidFunction)driver_##own;                                                   \
    }
    /* clang-format off */
    FIND(CreateInstance) FIND(EnumeratePhysicalDevices) FIND(GetPhysicalDeviceProperties)
    FIND(CreateDevice) FIND(CreateDebugUtilsMessengerEXT) FIND(CreateShaderModule)
    FIND(CreateShadersEXT) FIND(CreateComputePipelines) FIND(CreateGraphicsPipelines)
    FIND(CreateRayTracingPipelinesNV) FIND(CreateRayTracingPipelinesKHR) FIND(DestroyShaderModule)
    FIND(DestroyPipeline) FIND(DestroyDevice) FIND(DestroyDebugUtilsMessengerEXT) FIND(DestroyInstance)
    FIND(EnumerateDeviceExtensionProperties)
    return NULL;
    /* clang-format on */
}

static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL driver_device_command(VkDevice device,
                                                                      const char *name)
{
    return driver_command(NULL, name);
}
/* NOLINTEND(misc-unused-parameters) */

static PFN_vkVoidFunction layer_command(VkInstance instance, const char *name)
{
    static VkNegotiateLayerInterface layer = {.sType = LAYER_NEGOTIATE_INTERFACE_STRUCT,
                                              .loaderLayerInterfaceVersion = 2};

    if (layer.pfnGetInstanceProcAddr == NULL) {
        const PFN_vkNegotiateLoaderLayerInterfaceVersion negotiate =
            dlsym(dlopen(LAYER_FOLDER "/libVkLayer_spvwalk_check.so", RTLD_NOW),
                  "vkNegotiateLoaderLayerInterfaceVersion");

        if (negotiate == NULL || negotiate(&layer) != VK_SUCCESS) {
            abort();
        }
    }
    return layer.pfnGetInstanceProcAddr(instance, name);
}

static VKAPI_ATTR VkResult VKAPI_CALL load_instance(const VkInstanceCreateInfo *given,
                                                    callbacks allocator, VkInstance *made)
{
    VkLayerInstanceCreateInfo link = {
        VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO, given->pNext, VK_LAYER_LINK_INFO,
        .u.pLayerInfo = &(VkLayerInstanceLink){.pfnNextGetInstanceProcAddr = driver_command}};
    VkInstanceCreateInfo info = *given;

    info.pNext = &link;
    return ((PFN_vkCreateInstance)layer_command(NULL, "vkCreateInstance"))(&info, allocator, made);
}

static VKAPI_ATTR VkResult VKAPI_CALL load_device(VkPhysicalDevice physical,
                                                  const VkDeviceCreateInfo *given,
                                                  callbacks allocator, VkDevice *made)
{
    VkLayerDeviceCreateInfo link = {
        VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO, given->pNext, VK_LAYER_LINK_INFO,
        .u.pLayerInfo = &(VkLayerDeviceLink){NULL, driver_command, driver_device_command}};
    VkDeviceCreateInfo info = *given;

    info.pNext = &link;
    return ((PFN_vkCreateDevice)layer_command(NULL, "vkCreateDevice"))(physical, &info, allocator,
                                                                       made);
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL mock_loader(VkInstance instance, const char *name)
{
    return strcmp(name, "vkCreateInstance") == 0 ? (PFN_vkVoidFunction)load_instance
           : strcmp(name, "vkCreateDevice") == 0 ? (PFN_vkVoidFunction)load_device
                                                 : layer_command(instance, name);
}
