/* What a Vulkan device takes of a module's declarations, and what its features relax. */
#include "cases.h"

#define CAPABILITY(name) .head = ">> OpCapability " name
#define LACKS_CAPABILITY SPVW_CODE_UNSUPPORTED_CAPABILITY, .vuid = "08740"
#define LACKS_EXTENSION SPVW_CODE_UNSUPPORTED_EXTENSION, .vuid = "08742"
#define EXTENSION(name) .head = ">> OpExtension \"" name "\""

static const snippet declarations[] = {
    {ACCEPTED, CAPABILITY("Geometry"), .target = "1.0 geometryShader", .vuid = "08740"},
    {LACKS_CAPABILITY, CAPABILITY("Geometry"), .target = "1.4 all -geometryShader"},
    /* What a capability implies is neither given nor needed. */
    {LACKS_CAPABILITY, CAPABILITY("Geometry"), .target = "1.0 multiViewport"},
    {LACKS_CAPABILITY, .head = "OpCapability MultiViewport >> OpCapability Geometry",
     .target = "1.0 multiViewport"},
    {ACCEPTED, CAPABILITY("MultiViewport"), .target = "1.0 multiViewport"},
    {LACKS_CAPABILITY,
     .head = ".version 1.6 OpCapability DotProductInput4x8Bit >> OpCapability Int8",
     .target = "1.3 shaderIntegerDotProduct"},
    /* A feature needs a version or an extension that has it. */
    {ACCEPTED, CAPABILITY("Int8"), .target = "1.2 shaderInt8"},
    {ACCEPTED, CAPABILITY("Int8"), .target = "1.1 shaderInt8 VK_KHR_shader_float16_int8"},
    {LACKS_CAPABILITY, CAPABILITY("Int8"), .target = "1.1 shaderInt8"},
    {LACKS_CAPABILITY, CAPABILITY("Int8"), .target = "1.1 VK_KHR_shader_float16_int8"},
    {ACCEPTED, CAPABILITY("Float16"), .target = "1.0 VK_AMD_gpu_shader_half_float"},
    {ACCEPTED, CAPABILITY("Int64Atomics"), .target = "1.2 shaderSharedInt64Atomics"},
    {ACCEPTED, CAPABILITY("StorageImageReadWithoutFormat"), .target = "1.3"},
    {LACKS_CAPABILITY, CAPABILITY("StorageImageReadWithoutFormat"), .target = "1.2"},
    /* What is implied, and what is only required. */
    {ACCEPTED, .head = ".version 1.5 OpCapability ShaderLayer",
     .target = "1.2 VK_EXT_shader_viewport_index_layer"},
    {ACCEPTED, CAPABILITY("Int16"), .target = "1.4 guarantees"},
    {LACKS_CAPABILITY, CAPABILITY("Int16"), .target = "1.4"},
    {LACKS_CAPABILITY, CAPABILITY("Int16"), .target = "1.3 guarantees"},
    {LACKS_CAPABILITY, CAPABILITY("Int16"), .target = "1.4 guarantees -shaderInt16"},
    /* Bits of a property. */
    {ACCEPTED, CAPABILITY("GroupNonUniform"), .target = "1.1"},
    {LACKS_CAPABILITY, CAPABILITY("GroupNonUniformQuad"), .target = "1.1"},
    {ACCEPTED, CAPABILITY("GroupNonUniformQuad"),
     .target = "1.1 subgroupSupportedOperations=VK_SUBGROUP_FEATURE_QUAD_BIT"},
    {SPVW_CODE_TARGET_CAPABILITY, CAPABILITY("Linkage"), .target = "1.4 all", .vuid = "08739"},

    {ACCEPTED, EXTENSION("SPV_KHR_8bit_storage"), .target = "1.2", .vuid = "08742"},
    {ACCEPTED, EXTENSION("SPV_KHR_8bit_storage"), .target = "1.1 VK_KHR_8bit_storage"},
    {LACKS_EXTENSION, EXTENSION("SPV_KHR_8bit_storage"), .target = "1.1"},
    {SPVW_CODE_TARGET_EXTENSION, EXTENSION("SPV_KHR_of_no_registry"), .target = "1.4 all",
     .vuid = "08741"},
};
CLIENT_CASES(vulkan_device, NULL, declarations)
