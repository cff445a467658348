/* Calls the functions of docs/drivers.md, for a device with shaderFloat64 and 64 invocations. The
 * module is standard input, and the argument the value of its specialization constant 0. */
#include <spvwalk/spvwalk.h>
#include <stdio.h>
#include <stdlib.h>
#include <vulkan/vulkan.h>

bool take_device(spvw_vulkan_device *device, uint32_t api_version, const VkDeviceCreateInfo *create,
                 const VkPhysicalDeviceProperties2 *properties, spvw_error *error);
void *take_module(const spvw_vulkan_device *device, const VkShaderModuleCreateInfo *create,
                  spvw_module **view, spvw_error *error);
bool take_stage(const spvw_module *view, const VkPipelineShaderStageCreateInfo *stage,
                spvw_error *error);

static int refused(const char *step, const spvw_error *error)
{
    char message[SPVW_MESSAGE_SIZE];

    spvw_error_format(error, message, sizeof message);
    printf("%s: %s\n", step, message);
    return 1;
}

int main(int argc, char **argv)
{
    static uint32_t words[4096];
    const uint32_t value = (uint32_t)atoi(argv[argc - 1]);
    const VkPhysicalDeviceFeatures features = {.shaderFloat64 = VK_TRUE};
    const VkDeviceCreateInfo create = {.pEnabledFeatures = &features};
    const VkPhysicalDeviceProperties2 properties = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
        .properties.limits = {.maxComputeWorkGroupInvocations = 64,
                              .maxComputeWorkGroupSize = {128, 128, 64}}};
    const VkShaderModuleCreateInfo module = {.codeSize = fread(words, 1, sizeof words, stdin),
                                             .pCode = words};
    const VkSpecializationMapEntry entry = {0, 0, sizeof value};
    const VkSpecializationInfo values = {1, &entry, sizeof value, &value};
    const VkPipelineShaderStageCreateInfo stage = {
        .stage = VK_SHADER_STAGE_COMPUTE_BIT, .pName = "main", .pSpecializationInfo = &values};
    spvw_vulkan_device *device = malloc(spvw_vulkan_device_size());
    spvw_module *view;
    spvw_error error;
    void *code = NULL;
    int status = 0;

    if (!take_device(device, VK_API_VERSION_1_1, &create, &properties, &error)) {
        status = refused("device", &error);
    } else if ((code = take_module(device, &module, &view, &error)) == NULL) {
        status = refused("module", &error);
    } else if (!take_stage(view, &stage, &error)) {
        status = refused("stage", &error);
    }
    free(code);
    free(device);
    return status;
}
