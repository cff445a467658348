/* An application's instance and device under a layer: on lavapipe, or on a mock of a driver. The
 * tests, the comparison with Khronos' layer and the benchmark share it. */
#ifndef TESTS_LAYER_SESSION_H
#define TESTS_LAYER_SESSION_H

#include <stdbool.h>
#include <vulkan/vulkan.h>

#define OUR_LAYER "VK_LAYER_SPVWALK_check"
#define KHRONOS_LAYER "VK_LAYER_KHRONOS_validation"

typedef struct session_plan {
    const char *layer;                /* or NULL for none */
    PFN_vkGetInstanceProcAddr loader; /* NULL for Vulkan's own, with lavapipe */
    uint32_t minor;                   /* of the application's Vulkan 1.x */
    /* Enables every extension and core feature that the driver has, and those of these sTypes. */
    bool has_features;
    const VkStructureType *feature_types;
    size_t feature_type_count;
    const char *extension; /* the one to enable otherwise; or NULL */
    bool is_deaf;          /* it makes no messenger */
    const void *instance_chain;
    const VkAllocationCallbacks *allocator;
} session_plan;

typedef struct session {
    session_plan plan;
    VkInstance instance;
    VkDebugUtilsMessengerEXT messenger;
    VkPhysicalDevice physical;
    VkDevice device;
} session;

/* What the messengers have been told on this thread. */
typedef struct heard {
    bool aborts; /* an error ends its call, as Khronos' layer lets a messenger ask */
    int errors, warnings;
    char ids[1024];  /* of the errors and warnings, each after a blank */
    char text[4096]; /* of the last */
} heard;
extern _Thread_local heard last_heard;

VkDebugUtilsMessengerCreateInfoEXT listener(void);

/* Points the loader at lavapipe and both layers. Call it before any thread starts. */
void choose_lavapipe(void);

/* Call session_end after either, whatever it returns. A copy may get a device of its own. */
VkResult session_start(session *own, session_plan plan);
VkResult session_add_device(session *own);
void session_end(session *own);

/* A command, as in VK(own, CreateShaderModule)(own->device, ...). */
#define VK(own, name) ((PFN_vk##name)(own)->plan.loader((own)->instance, "vk" #name))

VkResult make_module(const session *own, const void *code, size_t byte_size,
                     VkShaderModule *module);

#endif
