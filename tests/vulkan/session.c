/* Makes and ends an application's instance and device. */
#include "session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Thread_local heard last_heard;

static VKAPI_ATTR VkBool32 VKAPI_CALL hear(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                           VkDebugUtilsMessageTypeFlagsEXT types,
                                           const VkDebugUtilsMessengerCallbackDataEXT *data,
                                           void *user)
{
    const bool is_error = severity == VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
    const size_t length = strlen(last_heard.ids);

    (void)types, (void)user;
    *(is_error ? &last_heard.errors : &last_heard.warnings) += 1;
    snprintf(last_heard.ids + length, sizeof last_heard.ids - length, " %s", data->pMessageIdName);
    snprintf(last_heard.text, sizeof last_heard.text, "%s", data->pMessage);
    return is_error && last_heard.aborts;
}

VkDebugUtilsMessengerCreateInfoEXT listener(void)
{
    return (VkDebugUtilsMessengerCreateInfoEXT){
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = hear};
}

void choose_lavapipe(void)
{
    setenv("VK_DRIVER_FILES", VULKAN_FOLDER "/share/vulkan/icd.d", 1);
    setenv("VK_LAYER_PATH", LAYER_FOLDER ":" VULKAN_FOLDER "/share/vulkan/explicit_layer.d", 1);
    setenv("VK_LOADER_LAYERS_DISABLE", "~implicit~", 1);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
}

VkResult session_start(session *own, session_plan plan)
{
    const char *const extensions[] = {VK_EXT_DEBUG_UTILS_EXTENSION_NAME,
                                      VK_EXT_LAYER_SETTINGS_EXTENSION_NAME};
    const VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                           .apiVersion = VK_MAKE_API_VERSION(0, 1, plan.minor, 0)};
    const VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                       .pNext = plan.instance_chain,
                                       .pApplicationInfo = &application,
                                       .enabledLayerCount = plan.layer != NULL,
                                       .ppEnabledLayerNames = &plan.layer,
                                       .enabledExtensionCount = plan.layer != NULL ? 2 : 1,
                                       .ppEnabledExtensionNames = extensions};
    const VkDebugUtilsMessengerCreateInfoEXT messenger = listener();
    VkInstance instance;
    uint32_t count = 1;

    plan.loader = plan.loader != NULL ? plan.loader : vkGetInstanceProcAddr;
    *own = (session){.plan = plan};
    VkResult result = VK(own, CreateInstance)(&info, plan.allocator, &instance);

    own->instance = result == VK_SUCCESS ? instance : NULL;
    if (result == VK_SUCCESS && !plan.is_deaf) {
        result = VK(own, CreateDebugUtilsMessengerEXT)(instance, &messenger, plan.allocator,
                                                       &own->messenger);
    }
    if (result == VK_SUCCESS) {
        result = VK(own, EnumeratePhysicalDevices)(instance, &count, &own->physical);
    }
    return result == VK_SUCCESS ? session_add_device(own) : result;
}

typedef struct all_features {
    VkPhysicalDeviceFeatures2 first;
    union {
        VkBaseOutStructure link;
        char room[512];
    } others[256];
    VkExtensionProperties extensions[512];
    const char *names[512];
} all_features;

static void enable_all(const session *own, all_features *all, VkDeviceCreateInfo *info)
{
    const VkStructureType core[] = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
                                    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
                                    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_4_FEATURES};
    const size_t core_count = own->plan.minor >= 2 ? own->plan.minor : 0;
    uint32_t count = sizeof all->names / sizeof all->names[0];

    all->first.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
    for (size_t i = 0; i < core_count + own->plan.feature_type_count; i++) {
        all->others[i].link = (VkBaseOutStructure){
            i < core_count ? core[i] : own->plan.feature_types[i - core_count], all->first.pNext};
        all->first.pNext = &all->others[i];
    }
    VK(own, GetPhysicalDeviceFeatures2)(own->physical, &all->first);
    VK(own, EnumerateDeviceExtensionProperties)(own->physical, NULL, &count, all->extensions);
    for (uint32_t i = 0; i < count; i++) {
        all->names[i] = all->extensions[i].extensionName;
    }
    info->pNext = &all->first;
    info->enabledExtensionCount = count;
    info->ppEnabledExtensionNames = all->names;
}

VkResult session_add_device(session *own)
{
    const VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                           .queueCount = 1,
                                           .pQueuePriorities = &(float){1}};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue,
                               .enabledExtensionCount = own->plan.extension != NULL,
                               .ppEnabledExtensionNames = &own->plan.extension};
    all_features *all = calloc(1, sizeof *all);
    VkDevice device;

    if (own->plan.has_features) {
        enable_all(own, all, &info);
    }
    const VkResult result =
        VK(own, CreateDevice)(own->physical, &info, own->plan.allocator, &device);

    own->device = result == VK_SUCCESS ? device : NULL;
    free(all);
    return result;
}

void session_end(session *own)
{
    if (own->device != NULL) {
        VK(own, DestroyDevice)(own->device, own->plan.allocator);
    }
    if (own->messenger != VK_NULL_HANDLE) {
        VK(own, DestroyDebugUtilsMessengerEXT)(own->instance, own->messenger, own->plan.allocator);
    }
    if (own->instance != NULL) {
        VK(own, DestroyInstance)(own->instance, own->plan.allocator);
    }
}

VkResult make_module(const session *own, const void *code, size_t byte_size, VkShaderModule *module)
{
    const VkShaderModuleCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = byte_size, .pCode = code};

    return VK(own, CreateShaderModule)(own->device, &info, NULL, module);
}
