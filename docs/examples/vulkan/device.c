/* Chooses what the device will enable, and tells spvwalk so in Vulkan's own structures. */
#include "example.h"

/* Every feature of Vulkan's core, robustBufferAccess among them: no check bounds an index. */
static void choose_features(chosen_device *chosen, VkPhysicalDevice physical, uint32_t version)
{
    chosen->features13 = (VkPhysicalDeviceVulkan13Features){
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
    chosen->features12 = (VkPhysicalDeviceVulkan12Features){
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
        .pNext = version >= VK_API_VERSION_1_3 ? &chosen->features13 : NULL};
    chosen->features11 = (VkPhysicalDeviceVulkan11Features){
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
        .pNext = &chosen->features12};
    chosen->features = (VkPhysicalDeviceFeatures2){
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
        .pNext = version >= VK_API_VERSION_1_2 ? &chosen->features11 : NULL};
    vkGetPhysicalDeviceFeatures2(physical, &chosen->features);
}

void choose_device(chosen_device *chosen, VkPhysicalDevice physical)
{
    VkPhysicalDeviceVulkan12Properties properties12 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES};
    VkPhysicalDeviceSubgroupProperties subgroups = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES};
    VkPhysicalDeviceProperties2 properties = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, .pNext = &subgroups};

    vkGetPhysicalDeviceProperties(physical, &properties.properties);
    const uint32_t own = properties.properties.apiVersion;
    const uint32_t version = own < API_VERSION ? own : API_VERSION;

    require(version >= VK_API_VERSION_1_1 ? VK_SUCCESS : VK_ERROR_INCOMPATIBLE_DRIVER,
            "finding Vulkan 1.1");
    subgroups.pNext = version >= VK_API_VERSION_1_2 ? &properties12 : NULL;
    vkGetPhysicalDeviceProperties2(physical, &properties);
    choose_features(chosen, physical, version);

    const spvw_vulkan_info info = {.struct_size = sizeof info,
                                   .api_version = version,
                                   .features = &chosen->features,
                                   .properties = &properties};
    const size_t size = spvw_vulkan_device_size();

    chosen->rules = allocate(size);
    require(spvw_vulkan_device_init(chosen->rules, size, &info, NULL) == SPVW_OK
                ? VK_SUCCESS
                : VK_ERROR_INITIALIZATION_FAILED,
            "spvw_vulkan_device_init");
}
