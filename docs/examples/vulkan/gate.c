/* Fills the device gate from a physical device's version, features and extensions. The tables are
 * a part of those in the Vulkan specification's appendix on SPIR-V. What they omit is refused. */
#include <stdlib.h>
#include <string.h>

#include "example.h"

#define NEVER UINT32_MAX

static uint32_t max_spirv_version(uint32_t api_version)
{
    static const uint32_t minors[] = {0, 3, 5, 6}; /* for Vulkan 1.0 to 1.3 */
    const uint32_t minor = VK_API_VERSION_MINOR(api_version);

    return SPVW_MAKE_VERSION(1, minors[minor < 3 ? minor : 3]);
}

/* main.c asks for Vulkan 1.3, so a later device counts as that. */
static const spvw_target *target_for(uint32_t api_version)
{
    static const char *const names[] = {"vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3"};
    const uint32_t minor = VK_API_VERSION_MINOR(api_version);

    return spvw_target_find(names[minor < 3 ? minor : 3]);
}

static void add_capabilities(device_gate *gate)
{
    const VkPhysicalDeviceFeatures *has = &gate->features;
    const struct {
        uint32_t capability;
        VkBool32 is_present;
    } rows[] = {
        {SPVW_CAPABILITY_SHADER, VK_TRUE},
        {SPVW_CAPABILITY_IMAGE_QUERY, VK_TRUE},
        {SPVW_CAPABILITY_FLOAT64, has->shaderFloat64},
        {SPVW_CAPABILITY_INT64, has->shaderInt64},
        {SPVW_CAPABILITY_INT16, has->shaderInt16},
        {SPVW_CAPABILITY_IMAGE_GATHER_EXTENDED, has->shaderImageGatherExtended},
        {SPVW_CAPABILITY_SPARSE_RESIDENCY, has->shaderResourceResidency},
        {SPVW_CAPABILITY_MIN_LOD, has->shaderResourceMinLod},
    };

    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        if (rows[i].is_present) {
            gate->capabilities[gate->device.capabilities.count++] = rows[i].capability;
        }
    }
}

static bool has_extension(VkPhysicalDevice physical, const char *name)
{
    uint32_t count;
    bool found = false;

    REQUIRE(vkEnumerateDeviceExtensionProperties(physical, NULL, &count, NULL));
    VkExtensionProperties *extensions = allocate(count * sizeof *extensions);
    REQUIRE(vkEnumerateDeviceExtensionProperties(physical, NULL, &count, extensions));
    for (uint32_t i = 0; i < count; i++) {
        found = found || strcmp(extensions[i].extensionName, name) == 0;
    }
    free(extensions);
    return found;
}

static void add_extensions(device_gate *gate, VkPhysicalDevice physical, uint32_t api_version)
{
    static const struct {
        const char *spirv, *vulkan;
        uint32_t core_since;
    } rows[] = {
        {"SPV_KHR_storage_buffer_storage_class", "VK_KHR_storage_buffer_storage_class",
         VK_API_VERSION_1_1},
        {"SPV_KHR_non_semantic_info", "VK_KHR_shader_non_semantic_info", VK_API_VERSION_1_3},
        {"SPV_GOOGLE_decorate_string", "VK_GOOGLE_decorate_string", NEVER},
        {"SPV_GOOGLE_hlsl_functionality1", "VK_GOOGLE_hlsl_functionality1", NEVER},
    };

    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        if (api_version < rows[i].core_since) {
            if (!has_extension(physical, rows[i].vulkan)) {
                continue;
            }
            gate->vulkan_extensions[gate->vulkan_extension_count++] = rows[i].vulkan;
        }
        gate->spirv_extensions[gate->device.extensions.count++] = rows[i].spirv;
    }
}

void gate_fill(device_gate *gate, VkPhysicalDevice physical)
{
    static const uint32_t sets[] = {SPVW_EXT_SET_GLSL, SPVW_EXT_SET_NON_SEMANTIC};
    static const uint32_t stages[] = {SPVW_EXECUTION_MODEL_GL_COMPUTE};
    static const uint32_t addressing_models[] = {SPVW_ADDRESSING_MODEL_LOGICAL};
    static const uint32_t memory_models[] = {SPVW_MEMORY_MODEL_SIMPLE, SPVW_MEMORY_MODEL_GLSL450};
    VkPhysicalDeviceProperties properties;

    vkGetPhysicalDeviceProperties(physical, &properties);
    vkGetPhysicalDeviceFeatures(physical, &gate->features);
    gate->target = target_for(properties.apiVersion);
    gate->limits = properties.limits;
    gate->vulkan_extension_count = 0;
    gate->device = (spvw_device){
        .struct_size = sizeof gate->device,
        .max_version = max_spirv_version(properties.apiVersion),
        .capabilities = {SPVW_SUPPORT_LISTED, gate->capabilities, 0},
        .extensions = {SPVW_SUPPORT_LISTED, gate->spirv_extensions, 0},
        .ext_sets = SPVW_DEVICE_ONLY(sets),
        .execution_models = SPVW_DEVICE_ONLY(stages),
        .addressing_models = SPVW_DEVICE_ONLY(addressing_models),
        .memory_models = SPVW_DEVICE_ONLY(memory_models),
    };
    add_capabilities(gate);
    add_extensions(gate, physical, properties.apiVersion);
}
