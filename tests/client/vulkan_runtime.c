/* The rules of the group RuntimeSpirv that a module alone decides. */
#include "cases.h"

static const snippet strict = {.target = "vulkan1.3", .flags = SPVW_OPTION_STRICT};

#define BOUND(id) " OpDecorate " id " DescriptorSet 0 OpDecorate " id " Binding 0 "
#define SUBPASSES                                                                                  \
    .model = "Fragment", .head = "OpCapability InputAttachment",                                   \
    .globals =                                                                                     \
        "%image = OpTypeImage %float SubpassData 0 0 0 2 Unknown %array = OpTypeArray %image "     \
        "%uint_2 %p = OpTypePointer UniformConstant %array >> %v = OpVariable %p UniformConstant"
#define BYTE(class)                                                                                \
    .model = "Vertex", .head = "OpCapability Int8",                                                \
    .globals =                                                                                     \
        "%byte = OpTypeInt 8 0 %p = OpTypePointer " class " %byte >> %v = OpVariable %p " class
#define VECTORS(count, class)                                                                      \
    .model = "Vertex", .head = "OpCapability LongVectorEXT OpExtension \"SPV_EXT_long_vector\"",   \
    .globals =                                                                                     \
        "%n = OpConstant %uint " count " %long = OpTypeVectorIdEXT %float %n %s = OpTypeStruct "   \
        "%long >> %p = OpTypePointer " class " %s"
#define TENSOR(operands)                                                                           \
    .head = "OpCapability TensorsARM OpExtension \"SPV_ARM_tensors\"",                             \
    .globals = "%list = OpTypeArray %uint %uint_1 %shape = OpConstantComposite %list %uint_4 >> "  \
               "%t = OpTypeTensorARM %float " operands
#define ENQUEUES                                                                                   \
    .head = ".version 1.4 OpCapability ShaderEnqueueAMDX OpExtension \"SPV_AMDX_shader_enqueue\""
#define PAYLOAD                                                                                    \
    .interface = "%v",                                                                             \
    .globals = "%s = OpTypeStruct %uint %a = OpTypeNodePayloadArrayAMDX %s %p = OpTypePointer "    \
               "NodePayloadAMDX %a %v = OpVariable %p NodePayloadAMDX"

static const snippet declarations[] = {
    {ACCEPTED, SUBPASSES, .annotations = BOUND("%v") "OpDecorate %v InputAttachmentIndex 0",
     .vuid = "09644"},
    {SPVW_CODE_DECORATION_MISSING, SUBPASSES, .annotations = BOUND("%v"), .vuid = "09644"},
    {ACCEPTED, BYTE("Private"), .vuid = "10980"},
    {SPVW_CODE_STORAGE_CLASS, BYTE("Input"), .vuid = "10980"},
    {SPVW_CODE_STORAGE_CLASS, BYTE("Output"), .vuid = "10980"},
    {ACCEPTED, VECTORS("5", "Private"), .vuid = "12297"},
    {ACCEPTED, VECTORS("4", "Output")},
    {SPVW_CODE_STORAGE_CLASS, VECTORS("5", "Output"), .vuid = "12297"},
    {ACCEPTED, TENSOR("%uint_1"), .vuid = "09902 09907"},
    {SPVW_CODE_TARGET_RULE, TENSOR("%uint_1 %shape"), .vuid = "09902"},
    {SPVW_CODE_TARGET_RULE, TENSOR(""), .vuid = "09907"},
    {ACCEPTED, ENQUEUES, PAYLOAD, .vuid = "09191 09192"},
    {SPVW_CODE_EXECUTION_MODEL, ENQUEUES, .model = "Vertex", .vuid = "09191"},
    {SPVW_CODE_EXECUTION_MODEL, ENQUEUES, PAYLOAD, .model = "Vertex", .vuid = "09192"},
};
CLIENT_CASES(vulkan_runtime, &strict, declarations)

static const snippet processing = {
    .target = "vulkan1.3",
    .flags = SPVW_OPTION_STRICT,
    .model = "Fragment",
    .interface = "%v %plain",
    .head = ".version 1.4 OpCapability TextureSampleWeightedQCOM OpCapability "
            "TextureBlockMatchQCOM OpCapability TextureBlockMatch2QCOM OpExtension "
            "\"SPV_QCOM_image_processing\" OpExtension \"SPV_QCOM_image_processing2\"",
    .annotations = BOUND("%v") BOUND("%plain"),
    .globals =
        "%flat = OpTypeImage %uint 2D 0 0 0 1 Unknown %sflat = OpTypeSampledImage %flat %pflat = "
        "OpTypePointer UniformConstant %sflat %plain = OpVariable %pflat UniformConstant",
};

#define TEXTURE(operands)                                                                          \
    .globals = "%image = OpTypeImage %float " operands                                             \
               " Unknown %s = OpTypeSampledImage %image %p = OpTypePointer UniformConstant %s %v " \
               "= OpVariable %p UniformConstant"
#define WEIGHS                                                                                     \
    "%t = OpLoad %sflat %plain %w = OpLoad %s %v >> %r = OpImageSampleWeightedQCOM %v4float %t "   \
    "%a_v2float %w",                                                                               \
        .annotations = "OpDecorate %v WeightTextureQCOM"
#define MATCHES(kind)                                                                              \
    "%t = OpLoad %s %v >> %r = OpImageBlockMatch" kind                                             \
    "QCOM %v4float %t %a_v2uint %t %a_v2uint %a_v2uint",                                           \
        .annotations = "OpDecorate %v BlockMatchTextureQCOM OpDecorate %v BlockMatchSamplerQCOM"

static const snippet textures[] = {
    {ACCEPTED, WEIGHS, TEXTURE("2D 0 1 0 1"), .vuid = "06980"},
    {SPVW_CODE_IMAGE_TYPE, WEIGHS, TEXTURE("2D 0 0 0 1"), .vuid = "06980"},
    {ACCEPTED, MATCHES("SAD"), TEXTURE("2D 0 0 0 1"), .vuid = "06983"},
    {SPVW_CODE_IMAGE_TYPE, MATCHES("SAD"), TEXTURE("2D 0 1 0 1"), .vuid = "06983"},
    {SPVW_CODE_IMAGE_TYPE, MATCHES("SSD"), TEXTURE("2D 1 0 0 1"), .vuid = "06983"},
    {ACCEPTED, MATCHES("WindowSSD"), TEXTURE("2D 0 0 0 1"), .vuid = "09220"},
    {SPVW_CODE_IMAGE_TYPE, MATCHES("GatherSAD"), TEXTURE("3D 0 0 0 1"), .vuid = "09220"},
};
CLIENT_CASES(vulkan_runtime, &processing, textures)
