/* What a Vulkan device takes of a module's declarations, and what its features relax. */
#include "cases.h"

#define CAPABILITY(name) .head = ">> OpCapability " name
#define SIGNED_ZEROS .head = ".version 1.4 >> OpCapability SignedZeroInfNanPreserve"
#define LACKS_CAPABILITY SPVW_CODE_UNSUPPORTED_CAPABILITY, .vuid = "08740"
#define LACKS_EXTENSION SPVW_CODE_UNSUPPORTED_EXTENSION, .vuid = "08742"
#define EXTENSION(name) .head = ">> OpExtension \"" name "\""

static const snippet nothing;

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
    {ACCEPTED, SIGNED_ZEROS, .target = "1.4 guarantees"},
    {LACKS_CAPABILITY, SIGNED_ZEROS, .target = "1.3 guarantees"},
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
CLIENT_CASES(vulkan_device, &nothing, declarations)

#define LACKS_FEATURE SPVW_CODE_UNSUPPORTED_FEATURE
#define DOT_BYTES .head = ".version 1.6 OpCapability DotProductInput4x8Bit"
#define BYTE .globals = ">> %byte = OpTypeInt 8 0"
#define SIZE_BY_ID .modes = ">> OpExecutionModeId %main LocalSizeId %uint_1 %uint_1 %uint_1"
#define LONG_BITS                                                                                  \
    .head = "OpCapability Int64", .globals = "%long = OpTypeInt 64 0 %one = OpConstant %long 1",   \
    .body = ">> %bits = OpBitCount %uint %one"
#define MOVING_OFFSET                                                                              \
    .head = "OpCapability ImageGatherExtended",                                                    \
    .globals = "%image = OpTypeImage %float 2D 0 0 0 1 Unknown %p = OpTypePointer "                \
               "UniformConstant %image "                                                           \
               "%v = OpVariable %p UniformConstant",                                               \
    .annotations = "OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0",                        \
    .body = "%i = OpLoad %image %v >> %t = OpImageFetch %v4float %i %a_v2int Offset %a_v2int"
#define SUBGROUP_FENCE                                                                             \
    .globals = "%order = OpConstant %uint 264", .body = ">> OpMemoryBarrier %uint_3 %order"

static const snippet features[] = {
    {ACCEPTED, DOT_BYTES, BYTE, .target = "1.3 shaderIntegerDotProduct shaderInt8"},
    {LACKS_FEATURE, DOT_BYTES, BYTE, .target = "1.3 shaderIntegerDotProduct", .vuid = "08740"},
    {ACCEPTED,
     .head = ".version 1.6 OpCapability DotProductInput4x8Bit OpCapability StorageBuffer8BitAccess",
     BYTE, .target = "1.3 all -shaderInt8"},
    {LACKS_FEATURE, .head = "OpCapability Int64Atomics", .globals = ">> %long = OpTypeInt 64 0",
     .target = "1.3 all -shaderInt64", .vuid = "08740"},

    {ACCEPTED, SIZE_BY_ID, .target = "1.3 maintenance4", .vuid = "06434"},
    {ACCEPTED, SIZE_BY_ID, .target = "1.1 maintenance4 VK_KHR_maintenance4"},
    {ACCEPTED, SIZE_BY_ID, .target = "1.3", .flags = SPVW_OPTION_ALLOW_LOCALSIZEID},
    {LACKS_FEATURE, SIZE_BY_ID, .target = "1.3", .vuid = "06434"},
    {ACCEPTED, LONG_BITS, .target = "1.1 all"},
    {SPVW_CODE_OPERAND_TYPE, LONG_BITS, .target = "1.1 all -maintenance9", .vuid = "10824"},
    {ACCEPTED, MOVING_OFFSET, .target = "1.1 all"},
    {SPVW_CODE_IMAGE_OPERANDS, MOVING_OFFSET, .target = "1.1 all -maintenance8", .vuid = "10213"},
    {ACCEPTED, SUBGROUP_FENCE, .head = ".version 1.0", .target = "1.1"},
    {SPVW_CODE_USE_NEEDS_FEATURE, SUBGROUP_FENCE, .target = "1.0 all", .vuid = "07951"},

    {ACCEPTED, .head = ".version 1.4", .target = "1.1 VK_KHR_spirv_1_4"},
};
CLIENT_CASES(vulkan_device, &nothing, features)

/* A uniform block of a float, a vector and an array. */
#define BLOCK(vector_offset, stride)                                                               \
    .head = ".version 1.0",                                                                        \
    .annotations = "OpDecorate %s Block OpMemberDecorate %s 0 Offset 0 OpMemberDecorate %s 1 "     \
                   "Offset " vector_offset                                                         \
                   " OpMemberDecorate %s 2 Offset 32 OpDecorate %a ArrayStride " stride            \
                   " OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0",                       \
    .globals = "%a = OpTypeArray %float %uint_2 >> %s = OpTypeStruct %float %v3float %a "          \
               "%p = OpTypePointer Uniform %s %v = OpVariable %p Uniform"

static const snippet layouts[] = {
    {ACCEPTED, BLOCK("16", "16"), .target = "1.0"},
    {SPVW_CODE_LAYOUT_ALIGNMENT, BLOCK("4", "16"), .target = "1.0"},
    {ACCEPTED, BLOCK("4", "16"), .target = "1.0 VK_KHR_relaxed_block_layout"},
    {ACCEPTED, BLOCK("4", "16"), .target = "1.1"},
    {SPVW_CODE_LAYOUT_STRIDE, BLOCK("16", "4"), .target = "1.2"},
    {ACCEPTED, BLOCK("16", "4"), .target = "1.2 uniformBufferStandardLayout"},
    {ACCEPTED, BLOCK("4", "4"), .target = "1.2 uniformBufferStandardLayout"},
    {SPVW_CODE_LAYOUT_ALIGNMENT, BLOCK("8", "16"), .target = "1.4 all -scalarBlockLayout"},
    {ACCEPTED, BLOCK("8", "16"), .target = "1.2 scalarBlockLayout"},
};
CLIENT_CASES(vulkan_device, &nothing, layouts)
