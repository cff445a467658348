/* Opens the first device with all of its features, and describes it to spvwalk. */
#include <spvwalk/vulkan.h>

#include "harness.h"

#define CHAINED(type, next)                                                                        \
    {                                                                                              \
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##type, .pNext = (next)                         \
    }

/* lavapipe has them all. */
static const char *const extensions[] = {
    "VK_KHR_pipeline_library",
    "VK_EXT_graphics_pipeline_library",
    "VK_EXT_shader_object",
    "VK_EXT_mesh_shader",
    "VK_KHR_acceleration_structure",
    "VK_KHR_deferred_host_operations",
    "VK_KHR_ray_query",
    "VK_KHR_ray_tracing_pipeline",
};

enum { EXTENSION_COUNT = sizeof extensions / sizeof extensions[0] };

static VkPhysicalDevice first_device(void)
{
    const VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                           .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                       .pApplicationInfo = &application};
    VkInstance instance;
    VkPhysicalDevice physical;
    uint32_t count = 1;

    REQUIRE(vkCreateInstance(&info, NULL, &instance));
    REQUIRE(vkEnumeratePhysicalDevices(instance, &count, &physical));
    require(count == 1 ? VK_SUCCESS : VK_ERROR_INITIALIZATION_FAILED, "finding a device");
    return physical;
}

static void describe(driver *vulkan, VkPhysicalDevice physical, const VkDeviceCreateInfo *create)
{
    VkPhysicalDeviceMeshShaderPropertiesEXT mesh = CHAINED(MESH_SHADER_PROPERTIES_EXT, NULL);
    VkPhysicalDeviceVulkan13Properties core13 = CHAINED(VULKAN_1_3_PROPERTIES, &mesh);
    VkPhysicalDeviceVulkan12Properties core12 = CHAINED(VULKAN_1_2_PROPERTIES, &core13);
    VkPhysicalDeviceVulkan11Properties core11 = CHAINED(VULKAN_1_1_PROPERTIES, &core12);
    VkPhysicalDeviceProperties2 properties = CHAINED(PROPERTIES_2, &core11);
    const spvw_vulkan_info info = {.struct_size = sizeof info,
                                   .api_version = VK_API_VERSION_1_3,
                                   .extension_count = EXTENSION_COUNT,
                                   .extensions = extensions,
                                   .features = create->pNext,
                                   .properties = &properties};
    spvw_vulkan_device *rules = allocate(spvw_vulkan_device_size());

    vkGetPhysicalDeviceProperties2(physical, &properties);
    require(spvw_vulkan_device_init(rules, spvw_vulkan_device_size(), &info, NULL) == SPVW_OK
                ? VK_SUCCESS
                : VK_ERROR_INITIALIZATION_FAILED,
            "spvw_vulkan_device_init");
    vulkan->target = spvw_vulkan_device_target(rules);
    vulkan->limits = properties.properties.limits;
}

driver open_driver(void)
{
    VkPhysicalDeviceRayTracingPipelineFeaturesKHR rays =
        CHAINED(RAY_TRACING_PIPELINE_FEATURES_KHR, NULL);
    VkPhysicalDeviceRayQueryFeaturesKHR queries = CHAINED(RAY_QUERY_FEATURES_KHR, &rays);
    VkPhysicalDeviceAccelerationStructureFeaturesKHR scenes =
        CHAINED(ACCELERATION_STRUCTURE_FEATURES_KHR, &queries);
    VkPhysicalDeviceMeshShaderFeaturesEXT mesh = CHAINED(MESH_SHADER_FEATURES_EXT, &scenes);
    VkPhysicalDeviceShaderObjectFeaturesEXT objects = CHAINED(SHADER_OBJECT_FEATURES_EXT, &mesh);
    VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT libraries =
        CHAINED(GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT, &objects);
    VkPhysicalDeviceVulkan13Features core13 = CHAINED(VULKAN_1_3_FEATURES, &libraries);
    VkPhysicalDeviceVulkan12Features core12 = CHAINED(VULKAN_1_2_FEATURES, &core13);
    VkPhysicalDeviceVulkan11Features core11 = CHAINED(VULKAN_1_1_FEATURES, &core12);
    VkPhysicalDeviceFeatures2 features = CHAINED(FEATURES_2, &core11);
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                           .queueCount = 1,
                                           .pQueuePriorities = &priority};
    const VkDeviceCreateInfo create = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                       .pNext = &features,
                                       .queueCreateInfoCount = 1,
                                       .pQueueCreateInfos = &queue,
                                       .enabledExtensionCount = EXTENSION_COUNT,
                                       .ppEnabledExtensionNames = extensions};
    VkPhysicalDevice physical = first_device();
    driver vulkan;

    vkGetPhysicalDeviceFeatures2(physical, &features);
    REQUIRE(vkCreateDevice(physical, &create, NULL, &vulkan.device));
    describe(&vulkan, physical, &create);
    return vulkan;
}
