/* VK_LAYER_SPVWALK_check: what it keeps for an instance and a device, and the commands it takes. */
#ifndef SPVWALK_LAYER_LAYER_H
#define SPVWALK_LAYER_LAYER_H

#include <spvwalk/spvwalk.h>

#include "table.h"

#define LAYER_NAME "VK_LAYER_SPVWALK_check"

/* The commands that the layer takes, without their "vk". `layer_NAME` is its own. */
#define INSTANCE_COMMANDS(X)                                                                       \
    X(DestroyInstance)                                                                             \
    X(CreateDevice)                                                                                \
    X(CreateDebugUtilsMessengerEXT)                                                                \
    X(DestroyDebugUtilsMessengerEXT)
#define DEVICE_COMMANDS(X)                                                                         \
    X(GetDeviceProcAddr)                                                                           \
    X(DestroyDevice)                                                                               \
    X(CreateShaderModule)                                                                          \
    X(DestroyShaderModule)                                                                         \
    X(CreateShadersEXT)                                                                            \
    X(CreateComputePipelines)                                                                      \
    X(CreateGraphicsPipelines)                                                                     \
    X(CreateRayTracingPipelinesKHR)                                                                \
    X(CreateRayTracingPipelinesNV)                                                                 \
    X(DestroyPipeline)

#define DECLARE_COMMAND(name) __typeof__(*(PFN_vk##name)0) layer_##name;
DECLARE_COMMAND(CreateInstance)
INSTANCE_COMMANDS(DECLARE_COMMAND)
DEVICE_COMMANDS(DECLARE_COMMAND)

#define NEXT_COMMAND(name) PFN_vk##name name;

typedef struct layer_settings {
    bool warn_only, refuse_newer, strict;
    char *save_folder; /* or NULL */
} layer_settings;

typedef struct layer_instance {
    entry entry;
    heap memory;
    VkInstance handle;
    uint32_t api_version; /* the application's, and at least 1.0, as for the loader */
    bool has_properties2; /* it enables VK_KHR_get_physical_device_properties2 */
    layer_settings settings;
    pthread_mutex_t messenger_lock;
    struct messenger *messengers;
    struct {
        INSTANCE_COMMANDS(NEXT_COMMAND)
        NEXT_COMMAND(GetInstanceProcAddr)
        NEXT_COMMAND(EnumerateDeviceExtensionProperties)
        NEXT_COMMAND(GetPhysicalDeviceProperties)
        NEXT_COMMAND(GetPhysicalDeviceProperties2)
        NEXT_COMMAND(GetPhysicalDeviceProperties2KHR)
    } next;
} layer_instance;

typedef struct layer_device {
    entry entry;
    heap memory; /* of all that belongs to it, since a library may outlive its modules */
    VkDevice handle;
    layer_instance *instance;
    spvw_vulkan_device *model;
    char *extensions; /* the names of those that it enables, and then an empty one */
    table modules;    /* of checked_code */
    table libraries;  /* of stage_set */
    struct {
        DEVICE_COMMANDS(NEXT_COMMAND)
    } next;
} layer_device;

/* The loader gives an instance and its physical devices one key, and a device another. */
static inline uint64_t dispatch_key(const void *handle)
{
    return (uintptr_t) * (void *const *)handle;
}

/* Each gives NULL for an object that the layer has not seen made. */
layer_instance *instance_of(const void *instance_or_physical_device);
layer_device *device_of(VkDevice device);

bool lists_name(const char *const *names, uint32_t count, const char *name);

/* Reads the settings from `chain` and the environment. Returns false for want of memory. */
bool settings_read(layer_instance *instance, const void *chain);

/* Fills the device's model, or returns false for want of memory. */
bool device_learn(layer_device *device, VkPhysicalDevice physical, const VkDeviceCreateInfo *info);

bool device_enables(const layer_device *device, const char *extension);

#endif
