/* Image types, image instructions and image operands. */
#include "snippet.h"

/* Declares the image type %NAME_t and a value %NAME. */
#define IMAGE(name, operands)                                                                      \
    "%" name "_t = OpTypeImage " operands " %" name " = OpUndef %" name "_t "
/* The same, and the sampled image type %s_NAME_t with a value %s_NAME. */
#define TEXTURE(name, operands)                                                                    \
    IMAGE(name, operands)                                                                          \
    "%s_" name "_t = OpTypeSampledImage %" name "_t %s_" name " = OpUndef %s_" name "_t "
#define VARIABLE(name, type)                                                                       \
    "%" name "_p = OpTypePointer UniformConstant " type " %" name " = OpVariable %" name           \
    "_p UniformConstant "

/* clang-format off */
static const snippet images = {
    .model = "Fragment",
    .head = ".version 1.4 OpCapability Sampled1D OpCapability SampledRect OpCapability SampledBuffer"
            " OpCapability InputAttachment OpCapability ImageQuery OpCapability MinLod"
            " OpCapability SparseResidency OpCapability ImageGatherExtended OpCapability Float16"
            " OpCapability StorageImageMultisample OpCapability Int16",
    .globals =
        TEXTURE("line", "%float 1D 0 0 0 1 Unknown") TEXTURE("flat", "%float 2D 0 0 0 1 Unknown")
        TEXTURE("layers", "%float 2D 0 1 0 1 Unknown") TEXTURE("cube", "%float Cube 0 0 0 1 Unknown")
        TEXTURE("volume", "%int 3D 0 0 0 1 Unknown") TEXTURE("rect", "%float Rect 0 0 0 1 Unknown")
        TEXTURE("multi", "%float 2D 0 0 1 1 Unknown") TEXTURE("any", "%void 2D 0 0 0 0 Unknown")
        IMAGE("texels", "%float Buffer 0 0 0 1 Unknown") IMAGE("store", "%uint 2D 0 0 0 2 R32ui")
        IMAGE("store_multi", "%uint 2D 0 0 1 2 R32ui") IMAGE("store_cube", "%uint Cube 0 0 0 2 R32ui")
        IMAGE("subpass", "%float SubpassData 0 0 0 2 Unknown")
        "%sampler_t = OpTypeSampler %sampler = OpUndef %sampler_t"
        " %half = OpTypeFloat 16 %a_half = OpConstantNull %half %v2half = OpTypeVector %half 2"
        " %a_v2half = OpConstantNull %v2half %short = OpTypeInt 16 1 %a_short = OpConstantNull %short"
        " %v2short = OpTypeVector %short 2 %a_v2short = OpConstantNull %v2short"
        " %cell = OpUndef %v2int %ones = OpConstantComposite %v2int %int_1 %int_1"
        " %taps_t = OpTypeArray %v2int %uint_4 %taps = OpConstantNull %taps_t"
        " %sparse = OpTypeStruct %int %v4float %sparse_depth = OpTypeStruct %uint %float"
        " %sparse_uint = OpTypeStruct %int %v4uint",
};
/* clang-format on */

#define TILE                                                                                       \
    "OpCapability TileImageColorReadAccessEXT OpCapability TileImageDepthReadAccessEXT "           \
    "OpCapability TileImageStencilReadAccessEXT OpExtension \"SPV_EXT_shader_tile_image\""
#define TILE_IMAGE IMAGE("tile", "%float TileImageDataEXT 0 0 0 2 Unknown")

Test(full_images, image_types)
{
#define TYPE(operands) .globals = ">> %t = OpTypeImage " operands
    static const snippet cases[] = {
        {ACCEPTED, TYPE("%void 3D 2 1 1 1 Rgba8")},
        {SPVW_CODE_OPERAND_TYPE, TYPE("%v4float 2D 0 0 0 1 Unknown")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("%float 2D 3 0 0 1 Unknown")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("%float 2D 0 2 0 1 Unknown")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("%float 2D 0 0 2 1 Unknown")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("%float 2D 0 0 0 3 Unknown")},
        {ACCEPTED, TYPE("%float SubpassData 0 0 1 2 Unknown")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("%float SubpassData 0 0 0 1 Unknown")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("%float SubpassData 0 0 0 2 Rgba8")},
        {ACCEPTED, TYPE("%float TileImageDataEXT 0 0 1 2 Unknown"), TILE},
        {SPVW_CODE_OPERAND_TYPE, TYPE("%void TileImageDataEXT 0 0 0 2 Unknown"), TILE},
        {SPVW_CODE_OPERAND_VALUE, TYPE("%float TileImageDataEXT 1 0 0 2 Unknown"), TILE},
        {SPVW_CODE_OPERAND_VALUE, TYPE("%float TileImageDataEXT 0 1 0 2 Unknown"), TILE},
        {ACCEPTED, TYPE("%float 2D 0 0 1 2 Rgba8"), "OpCapability StorageImageMultisample"},
        {SPVW_CODE_USE_NEEDS_FEATURE, TYPE("%float 2D 0 0 1 2 Rgba8")},
#define WIDE .globals = "%long = OpTypeInt 64 0 >> %t = OpTypeImage %long 2D 0 0 0 2 Unknown"
        {SPVW_CODE_USE_NEEDS_FEATURE, WIDE, "OpCapability Int64"},
        {ACCEPTED, WIDE,
         "OpCapability Int64 OpCapability Int64ImageEXT OpExtension "
         "\"SPV_EXT_shader_image_int64\""},
#define SAMPLED(operands)                                                                          \
    .globals = "%t = OpTypeImage %float " operands " Unknown >> %s = OpTypeSampledImage %t"
        {ACCEPTED, SAMPLED("Buffer 0 0 0 1"), ".version 1.5 OpCapability SampledBuffer"},
        {SPVW_CODE_IMAGE_TYPE, SAMPLED("Buffer 0 0 0 1"),
         ".version 1.6 OpCapability SampledBuffer"},
        {SPVW_CODE_IMAGE_TYPE, SAMPLED("2D 0 0 0 2")},
        {SPVW_CODE_OPERAND_TYPE, .globals = ">> %s = OpTypeSampledImage %float"},
    };
    static const snippet shared = {.head = "OpCapability InputAttachment"};

    expect_snippets(&shared, cases);
}

#define COMBINE "%s = OpSampledImage %s_flat_t %flat %sampler "
#define SAMPLE ">> %r = OpImageSampleImplicitLod %v4float "
#define SAMPLE_AT ">> %r = OpImageSampleExplicitLod %v4float "
#define FETCH ">> %r = OpImageFetch %v4float "
#define GATHER ">> %r = OpImageGather %v4float "
#define READ ">> %r = OpImageRead %v4uint "

Test(full_images, sampled_images)
{
    static const snippet cases[] = {
        {ACCEPTED, ">> " COMBINE},
        {ACCEPTED, "%s = OpSampledImage %s_deep_t %flat %sampler",
         TEXTURE("deep", "%float 2D 1 0 0 1 Unknown")},
        {SPVW_CODE_IMAGE_TYPE, ">> %s = OpSampledImage %s_layers_t %flat %sampler"},
        {SPVW_CODE_RESULT_TYPE, ">> %s = OpSampledImage %flat_t %flat %sampler"},
        {SPVW_CODE_OPERAND_TYPE, ">> %s = OpSampledImage %s_flat_t %s_flat %sampler"},
        {SPVW_CODE_OPERAND_TYPE, ">> %s = OpSampledImage %s_flat_t %flat %flat"},
        {ACCEPTED, COMBINE "%c = OpCopyObject %s_flat_t %s " SAMPLE "%s %a_v2float"},
        {SPVW_CODE_IMAGE_USE, COMBINE "OpBranch %b %b = OpLabel " SAMPLE "%s %a_v2float"},
        {SPVW_CODE_IMAGE_USE, COMBINE ">> %r = OpCompositeConstruct %pair %s %s",
         "%pair = OpTypeArray %s_flat_t %uint_2"},
        {ACCEPTED, "%r = OpImage %flat_t %s_flat"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpImage %cube_t %s_flat"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpImage %flat_t %flat"},
    };
    expect_snippets(&images, cases);
}

Test(full_images, bindless_sampled_images_may_be_chosen)
{
#define BINDLESS                                                                                   \
    .head = ".version 1.5 OpCapability BindlessTextureNV OpExtension \"SPV_NV_bindless_texture\"", \
    .memory = "Logical GLSL450 OpSamplerImageAddressingModeNV 64"
#define NEXT_BLOCK COMBINE "OpBranch %b %b = OpLabel "
    static const snippet cases[] = {
        {ACCEPTED, NEXT_BLOCK SAMPLE "%s %a_v2float", BINDLESS},
        {ACCEPTED, NEXT_BLOCK "%r = OpPhi %s_flat_t %s %entry", BINDLESS},
        {ACCEPTED, COMBINE "%r = OpSelect %s_flat_t %true %s %s_flat", BINDLESS},
        {SPVW_CODE_IMAGE_USE, COMBINE ">> %r = OpSelect %s_flat_t %true %s %s_flat"},
        {SPVW_CODE_IMAGE_USE, COMBINE ">> %r = OpCompositeConstruct %pair %s %s",
         "%pair = OpTypeArray %s_flat_t %uint_2", BINDLESS},
    };
    expect_snippets(&images, cases);
}

Test(full_images, sampling_in_halves)
{
#define HALVES                                                                                     \
    .head = "OpCapability Float16ImageAMD OpExtension \"SPV_AMD_gpu_shader_half_float_fetch\""
    static const snippet cases[] = {
        {ACCEPTED, SAMPLE "%s_flat %a_v2half Bias|MinLod %a_half %a_half", HALVES},
        {ACCEPTED, SAMPLE_AT "%s_flat %a_v2half Lod %a_half", HALVES},
        {ACCEPTED, SAMPLE_AT "%s_flat %a_v2float Grad %a_v2half %a_v2half", HALVES},
        {ACCEPTED, GATHER "%s_flat %a_v2half %int_0", HALVES},
        {ACCEPTED, "%r = OpImageQueryLod %v2float %s_flat %a_v2half", HALVES},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE "%s_flat %a_v2float Bias %a_half"},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE_AT "%s_flat %a_v2float Grad %a_v2float %a_v2half"},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE "%s_flat %a_v2half Bias %a_v2half", HALVES},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE_AT "%s_flat %a_v2short Lod %a_half", HALVES},
        {SPVW_CODE_OPERAND_TYPE, READ "%store %a_v2half", HALVES},
        {SPVW_CODE_OPERAND_TYPE, FETCH "%flat %cell Lod %a_half", HALVES},
    };
    expect_snippets(&images, cases);
}

Test(full_images, sampling)
{
    static const snippet cases[] = {
        {ACCEPTED, SAMPLE "%s_flat %a_v4float"},
        {ACCEPTED, SAMPLE "%s_any %a_v2float"},
        {ACCEPTED, SAMPLE_AT "%s_layers %a_v3float Lod %float_0"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpImageSampleImplicitLod %v3float %s_flat %a_v2float"},
        {SPVW_CODE_RESULT_TYPE, SAMPLE "%s_volume %a_v3float"},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE "%flat %a_v2float"},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE "%s_layers %a_v2float"},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE "%s_flat %a_v2int"},
        {ACCEPTED, SAMPLE_AT "%s_flat %cell Lod %float_0"},
        {ACCEPTED, "%r = OpImageSparseSampleExplicitLod %sparse %s_flat %a_v2float Lod %float_0"},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE "%s_flat %a_v2half"},
        {SPVW_CODE_IMAGE_TYPE, SAMPLE "%s_multi %a_v2float"},
        {SPVW_CODE_EXECUTION_MODEL, SAMPLE "%s_flat %a_v2float", .model = "Vertex"},
        {SPVW_CODE_EXECUTION_MODEL, SAMPLE "%s_flat %a_v2float", .model = "GLCompute"},
        {ACCEPTED, SAMPLE "%s_flat %a_v2float", .model = "GLCompute",
         .head = "OpCapability ComputeDerivativeGroupQuadsKHR "
                 "OpExtension \"SPV_KHR_compute_shader_derivatives\"",
         .interface = "OpExecutionMode %main LocalSize 2 2 1 "
                      "OpExecutionMode %main DerivativeGroupQuadsKHR"},
        {ACCEPTED, "%r = OpImageSampleProjImplicitLod %v4float %s_rect %a_v3float"},
        {SPVW_CODE_OPERAND_TYPE,
         ">> %r = OpImageSampleProjImplicitLod %v4float %s_flat %a_v2float"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageSampleProjImplicitLod %v4float %s_cube %a_v4float"},
        {SPVW_CODE_IMAGE_TYPE,
         ">> %r = OpImageSampleProjImplicitLod %v4float %s_layers %a_v4float"},
        {ACCEPTED, "%r = OpImageSampleDrefImplicitLod %float %s_flat %a_v4float %float_1"},
        {ACCEPTED,
         "%r = OpImageSampleProjDrefExplicitLod %float %s_flat %a_v3float %float_1 Lod %float_0"},
        {SPVW_CODE_OPERAND_TYPE,
         ">> %r = OpImageSampleDrefImplicitLod %float %s_flat %a_v2float %a_half"},
        {SPVW_CODE_RESULT_TYPE,
         ">> %r = OpImageSampleDrefImplicitLod %v4float %s_flat %a_v2float %float_1"},
        {ACCEPTED, "%r = OpImageSparseSampleImplicitLod %sparse %s_flat %a_v2float"},
        {ACCEPTED, "%r = OpImageSparseSampleDrefExplicitLod %sparse_depth %s_flat %a_v2float "
                   "%float_1 Lod %float_0"},
        {SPVW_CODE_RESULT_TYPE,
         ">> %r = OpImageSparseSampleImplicitLod %v4float %s_flat %a_v2float"},
        {ACCEPTED, "%r = OpImageSparseTexelsResident %bool %int_1"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpImageSparseTexelsResident %bool %true"},
        {ACCEPTED, GATHER "%s_cube %a_v3float %int_1"},
        {ACCEPTED, "%r = OpImageSparseDrefGather %sparse %s_flat %a_v2float %float_1"},
        {SPVW_CODE_IMAGE_TYPE, GATHER "%s_line %a_v2float %int_1"},
        {SPVW_CODE_OPERAND_TYPE, GATHER "%s_flat %a_v2float %a_short"},
    };
    expect_snippets(&images, cases);
}

Test(full_images, fetches_reads_and_writes)
{
#define WRITE_TO(operands)                                                                         \
    ">> OpImageWrite %i %a_v3int %uint_1", IMAGE("i", "%uint " operands " 2 R32ui")
    static const snippet cases[] = {
        {ACCEPTED, FETCH "%texels %int_1"},
        {ACCEPTED, "%r = OpImageSparseFetch %sparse %flat %a_v3int"},
        {SPVW_CODE_IMAGE_TYPE, FETCH "%cube %a_v3int"},
        {SPVW_CODE_IMAGE_TYPE, FETCH "%any %a_v2int"},
        {SPVW_CODE_OPERAND_TYPE, FETCH "%s_flat %a_v2int"},
        {SPVW_CODE_OPERAND_TYPE, FETCH "%flat %a_v2float"},
        {ACCEPTED, READ "%store %a_v3int"},
        {ACCEPTED, "%r = OpImageRead %float %any %cell"},
        {ACCEPTED, "%r = OpImageSparseRead %sparse_uint %store %cell"},
        {SPVW_CODE_OPERAND_TYPE, READ "%store_cube %cell"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpImageRead %v4int %store %cell"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageRead %v4float %flat %cell"},
        {ACCEPTED, "%r = OpImageRead %v4float %subpass %a_v2int"},
        {ACCEPTED, "%r = OpImageRead %v4float %subpass %zeros",
         "%zeros = OpConstantComposite %v2int %int_0 %a_int"},
        {ACCEPTED, "%r = OpImageRead %v4float %subpass %ones"},
        {ACCEPTED, "%r = OpImageRead %v4float %subpass %vague",
         .globals = "%y = OpUndef %int %vague = OpConstantComposite %v2int %int_0 %y"},
        {SPVW_CODE_EXECUTION_MODEL, ">> %r = OpImageRead %v4float %subpass %a_v2int",
         .model = "Vertex"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageSparseRead %sparse %subpass %a_v2int"},
        {ACCEPTED, "OpImageWrite %store %a_v3int %a_v2uint"},
        {ACCEPTED, "OpImageWrite %any %cell %a_v4float"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpImageWrite %store %cell %a_v4float"},
        {SPVW_CODE_IMAGE_TYPE, ">> OpImageWrite %subpass %cell %a_v4float"},
        {SPVW_CODE_USE_NEEDS_FEATURE, WRITE_TO("1D 0 0 0")},
        {ACCEPTED, WRITE_TO("1D 0 0 0"), "OpCapability Image1D"},
        {SPVW_CODE_USE_NEEDS_FEATURE, WRITE_TO("Rect 0 0 0")},
        {ACCEPTED, WRITE_TO("Rect 0 0 0"), "OpCapability ImageRect"},
        {SPVW_CODE_USE_NEEDS_FEATURE, WRITE_TO("Buffer 0 0 0")},
        {ACCEPTED, WRITE_TO("Buffer 0 0 0"), "OpCapability ImageBuffer"},
        {SPVW_CODE_USE_NEEDS_FEATURE, WRITE_TO("Cube 0 1 0")},
        {ACCEPTED, WRITE_TO("Cube 0 1 0"), "OpCapability ImageCubeArray"},
#define MS_ARRAY READ "%i %a_v3int Sample %int_0", IMAGE("i", "%uint 2D 0 1 1 2 R32ui")
        {SPVW_CODE_USE_NEEDS_FEATURE, MS_ARRAY},
        {ACCEPTED, MS_ARRAY, "OpCapability ImageMSArray"},
        {ACCEPTED, "%r = OpColorAttachmentReadEXT %v4float %tile %int_0", TILE_IMAGE, TILE},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpColorAttachmentReadEXT %v4float %flat", "", TILE},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpColorAttachmentReadEXT %v4int %tile", TILE_IMAGE, TILE},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageRead %v4float %tile %cell", TILE_IMAGE, TILE},
        {ACCEPTED, "%r = OpDepthAttachmentReadEXT %float %int_0", "", TILE},
        {ACCEPTED, "%r = OpStencilAttachmentReadEXT %uint", "", TILE},
        {ACCEPTED, "%r = OpStencilAttachmentReadEXT %uint %a_short", "", TILE},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpStencilAttachmentReadEXT %uint %a_half", "", TILE},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpDepthAttachmentReadEXT %int", "", TILE},
    };
    expect_snippets(&images, cases);
}

Test(full_images, image_operands)
{
#define AMD_LOD                                                                                    \
    .head = "OpCapability ImageGatherBiasLodAMD OpCapability ImageReadWriteLodAMD "                \
            "OpExtension \"SPV_AMD_texture_gather_bias_lod\" "                                     \
            "OpExtension \"SPV_AMD_shader_image_load_store_lod\""
#define VULKAN .head = ".version 1.5 OpCapability VulkanMemoryModel", .memory = "Logical Vulkan"
    static const snippet cases[] = {
        {ACCEPTED, SAMPLE "%s_flat %a_v3float Bias|ConstOffset|MinLod %float_1 %ones %float_0"},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE "%s_flat %a_v2float Bias %int_1"},
        {SPVW_CODE_IMAGE_OPERANDS, SAMPLE "%s_rect %a_v2float Bias %float_1"},
        {SPVW_CODE_IMAGE_OPERANDS, SAMPLE "%s_flat %a_v2float Lod %float_1"},
        {SPVW_CODE_IMAGE_OPERANDS, GATHER "%s_flat %a_v2float %int_0 Bias %float_1"},
        {ACCEPTED, GATHER "%s_flat %a_v2float %int_0 Bias %float_1", AMD_LOD},
        {ACCEPTED, GATHER "%s_flat %a_v2float %int_0 Lod %float_1", AMD_LOD},
        {SPVW_CODE_IMAGE_OPERANDS, READ "%store %cell Lod %int_1"},
        {ACCEPTED, READ "%store %cell Lod %int_1", AMD_LOD},
        {ACCEPTED, FETCH "%flat %a_v3int Lod|Offset %int_1 %cell"},
        {SPVW_CODE_OPERAND_TYPE, FETCH "%flat %cell Lod %float_1"},
        {SPVW_CODE_IMAGE_OPERANDS, FETCH "%multi %cell Lod|Sample %int_1 %int_1"},
        {ACCEPTED, SAMPLE_AT "%s_flat %a_v3float Grad|MinLod %a_v2float %a_v2float %float_1"},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE_AT "%s_flat %a_v2float Grad %a_v2float %a_v3float"},
        {SPVW_CODE_IMAGE_OPERANDS,
         SAMPLE_AT "%s_line %float_0 Lod|Grad %float_0 %float_0 %float_0"},
        {SPVW_CODE_IMAGE_OPERANDS, SAMPLE_AT "%s_line %float_0 Lod|MinLod %float_0 %float_0"},
        {SPVW_CODE_IMAGE_OPERANDS, SAMPLE "%s_line %float_0 Grad %float_0 %float_0"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, SAMPLE "%s_flat %a_v2float ConstOffset %cell"},
        {SPVW_CODE_OPERAND_TYPE, SAMPLE "%s_flat %a_v2float Offset %int_1"},
        {SPVW_CODE_IMAGE_OPERANDS, SAMPLE "%s_cube %a_v3float Offset %a_v3int"},
        {SPVW_CODE_IMAGE_OPERANDS, SAMPLE "%s_flat %a_v2float ConstOffset|Offset %ones %ones"},
        {ACCEPTED, GATHER "%s_flat %a_v3float %int_0 ConstOffsets %taps"},
        {ACCEPTED, GATHER "%s_flat %a_v3float %int_0 Offsets %taps"},
        {SPVW_CODE_OPERAND_TYPE, GATHER "%s_flat %a_v2float %int_0 ConstOffsets %ones"},
        {SPVW_CODE_IMAGE_OPERANDS, SAMPLE "%s_flat %a_v2float ConstOffsets %taps"},
        {ACCEPTED, FETCH "%multi %cell Sample %int_1"},
        {ACCEPTED, "OpImageWrite %store_multi %cell %uint_1 Sample %int_1"},
        {SPVW_CODE_IMAGE_OPERANDS, FETCH "%multi %cell"},
        {SPVW_CODE_IMAGE_OPERANDS, FETCH "%flat %cell Sample %int_1"},
        {ACCEPTED, READ "%store %cell MakeTexelVisible|NonPrivateTexel %uint_2", VULKAN},
        {ACCEPTED, "OpImageWrite %store %cell %uint_1 MakeTexelAvailable|NonPrivateTexel %uint_2",
         VULKAN},
        {SPVW_CODE_IMAGE_OPERANDS, READ "%store %cell MakeTexelVisible %uint_2", VULKAN},
        {SPVW_CODE_IMAGE_OPERANDS, READ "%store %cell MakeTexelAvailable|NonPrivateTexel %uint_2",
         VULKAN},
        {SPVW_CODE_USE_NEEDS_FEATURE, READ "%store %cell MakeTexelVisible|NonPrivateTexel %uint_1",
         VULKAN},
        {ACCEPTED, READ "%store %cell SignExtend"},
        {ACCEPTED, READ "%store %cell ZeroExtend"},
        {ACCEPTED, "%r = OpImageSparseRead %sparse_uint %store %cell SignExtend"},
        {ACCEPTED, "OpImageWrite %any %cell %a_v4uint ZeroExtend"},
        {SPVW_CODE_IMAGE_OPERANDS, FETCH "%flat %cell SignExtend"},
        {SPVW_CODE_IMAGE_OPERANDS, ">> %r = OpImageFetch %v4int %volume %a_v3int ZeroExtend"},
    };
    expect_snippets(&images, cases);
}

Test(full_images, queries)
{
    static const snippet cases[] = {
        {ACCEPTED, "%r = OpImageQuerySizeLod %v3int %layers %int_0"},
        {ACCEPTED, "%r = OpImageQuerySizeLod %v2uint %cube %int_0"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpImageQuerySizeLod %v3int %cube %int_0"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageQuerySizeLod %v2int %multi %int_0"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageQuerySizeLod %v2int %rect %int_0"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpImageQuerySizeLod %v2int %flat %float_0"},
        {ACCEPTED, "%r = OpImageQuerySize %v2int %store"},
        {ACCEPTED, "%r = OpImageQuerySize %int %texels"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageQuerySize %v2int %flat"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageQuerySize %v2int %subpass"},
        {ACCEPTED, "%r = OpImageQueryLod %v2float %s_layers %a_v2float"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpImageQueryLod %v2float %s_cube %a_v2float"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageQueryLod %v2float %s_rect %a_v2float"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpImageQueryLod %float %s_flat %a_v2float"},
        {ACCEPTED, "%r = OpImageQueryLevels %int %flat"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageQueryLevels %int %texels"},
        {ACCEPTED, "%r = OpImageQuerySamples %int %multi"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpImageQuerySamples %int %flat"},
    };
    expect_snippets(&images, cases);
}

Test(full_images, kernels)
{
    static const snippet shared = {
        .model = "Kernel",
        .head = "OpCapability ImageBasic",
        .globals = TEXTURE("flat", "%void 2D 0 0 0 0 Unknown ReadOnly"),
    };
    static const snippet cases[] = {
        {ACCEPTED, SAMPLE_AT "%s_flat %a_v2uint Lod %float_0"},
        {ACCEPTED, "%r = OpImageRead %v4float %flat %a_v2uint Lod %uint_1"},
        {ACCEPTED, ">> " COMBINE, "%sampler_t = OpTypeSampler %sampler = OpUndef %sampler_t"},
        {SPVW_CODE_IMAGE_TYPE, ">> %s = OpSampledImage %s_flat_t %written %sampler",
         IMAGE("written", "%void 2D 0 0 0 0 Unknown WriteOnly") "%sampler_t = OpTypeSampler "
                                                                "%sampler = OpUndef %sampler_t"},
#define UNCALLED_QUERY(coordinate)                                                                 \
    .head = "OpCapability ImageQuery",                                                             \
    .functions = "%f = OpFunction %void None %main_type %b = OpLabel "                             \
                 ">> %r = OpImageQueryLod %v2float %s_flat " coordinate " OpReturn OpFunctionEnd"
        {ACCEPTED, UNCALLED_QUERY("%a_v2float")},
        {SPVW_CODE_OPERAND_TYPE, UNCALLED_QUERY("%a_v2uint")},
        {ACCEPTED, "%r = OpImageQueryFormat %uint %flat"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpImageQueryOrder %uint %s_flat"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpImageQueryOrder %float %flat"},
    };
    expect_snippets(&shared, cases);
}

Test(full_images, texel_pointers)
{
#define POINT ">> %r = OpImageTexelPointer "
    /* clang-format off */
    static const snippet shared = {
        .head = "OpCapability StorageImageMultisample OpCapability InputAttachment",
        .globals =
            IMAGE("i", "%uint 2D 0 0 0 2 R32ui") VARIABLE("flat", "%i_t")
            IMAGE("j", "%uint 2D 0 1 1 2 R32ui") VARIABLE("multi", "%j_t")
            IMAGE("k", "%uint 3D 0 1 0 2 R32ui") VARIABLE("volumes", "%k_t")
            IMAGE("l", "%uint SubpassData 0 0 0 2 Unknown") VARIABLE("subpass", "%l_t")
            "%texel = OpTypePointer Image %uint %real = OpTypePointer Image %float"
            " %private = OpTypePointer Private %uint",
    };
    /* clang-format on */
    static const snippet cases[] = {
        {ACCEPTED, POINT "%texel %flat %a_v2int %int_0"},
        {ACCEPTED, POINT "%texel %multi %a_v3int %int_2"},
        {SPVW_CODE_RESULT_TYPE, POINT "%private %flat %a_v2int %int_0"},
        {SPVW_CODE_RESULT_TYPE, POINT "%real %flat %a_v2int %int_0"},
        {SPVW_CODE_OPERAND_TYPE, POINT "%texel %i %a_v2int %int_0"},
        {SPVW_CODE_OPERAND_TYPE, POINT "%texel %flat %a_v3int %int_0"},
        {SPVW_CODE_OPERAND_TYPE, POINT "%texel %flat %wide %int_0", .head = "OpCapability Int64",
         .globals = "%long = OpTypeInt 64 1 %longs = OpTypeVector %long 2 %wide = OpUndef %longs"},
        {SPVW_CODE_OPERAND_VALUE, POINT "%texel %flat %a_v2int %int_1"},
        {ACCEPTED, POINT "%texel %flat %a_v2int %open", "%open = OpSpecConstant %int 1"},
        {SPVW_CODE_OPERAND_VALUE, POINT "%texel %flat %a_v2int %open", "%open = OpUndef %int"},
#define UNTYPED                                                                                    \
    "%raw = OpTypeUntypedPointerKHR Image %heap_p = OpTypeUntypedPointerKHR UniformConstant "      \
    "%heap = OpUntypedVariableKHR %heap_p UniformConstant %i_t %truth = OpTypePointer Image "      \
    "%bool",                                                                                       \
        "OpCapability UntypedPointersKHR OpExtension \"SPV_KHR_untyped_pointers\""
        {ACCEPTED, POINT "%raw %flat %a_v2int %int_0", UNTYPED},
        {ACCEPTED, POINT "%raw %heap %a_v2int %int_0", UNTYPED},
        {ACCEPTED, POINT "%texel %heap %a_v2int %int_0", UNTYPED},
        {SPVW_CODE_RESULT_TYPE, POINT "%truth %heap %a_v2int %int_0", UNTYPED},
        {SPVW_CODE_OPERAND_TYPE, POINT "%raw %heap %a_v2float %int_0", UNTYPED},
        {SPVW_CODE_IMAGE_TYPE, POINT "%texel %volumes %a_v4int %int_0"},
        {SPVW_CODE_IMAGE_TYPE, POINT "%texel %subpass %a_v2int %int_0"},
        {ACCEPTED, POINT "%pair %halves %a_v2int %int_0",
         IMAGE("m", "%float 2D 0 0 0 2 Rg16f")
             VARIABLE("halves", "%m_t") "%half = OpTypeFloat 16 %v2half = OpTypeVector %half 2 "
                                        "%pair = OpTypePointer Image %v2half",
         "OpCapability Float16 OpCapability StorageImageExtendedFormats "
         "OpCapability AtomicFloat16VectorNV OpExtension \"SPV_NV_shader_atomic_fp16_vector\""},
        {ACCEPTED, "%r = OpUntypedImageTexelPointerEXT %raw %i_t %heap %a_v2int %int_0",
         "%raw = OpTypeUntypedPointerKHR Image %heap_p = OpTypeUntypedPointerKHR UniformConstant "
         "%heap = OpUntypedVariableKHR %heap_p UniformConstant %i_t",
         "OpCapability UntypedPointersKHR OpCapability DescriptorHeapEXT "
         "OpExtension \"SPV_KHR_untyped_pointers\" OpExtension \"SPV_EXT_descriptor_heap\""},
    };
    expect_snippets(&shared, cases);
}

Test(full_images, image_processing)
{
#define LOADS                                                                                      \
    "%p = OpLoad %s_t %plain %w = OpLoad %s_t %weights %b = OpLoad %s_t %blocks "                  \
    "%ws = OpLoad %s_t %window %bi = OpLoad %i_t %image %bs = OpLoad %sampler_t %sampler "         \
    "%c = OpSampledImage %s_t %bi %bs "
#define MATCH(kind, target, reference)                                                             \
    LOADS ">> %r = OpImageBlockMatch" kind "QCOM %v4float " target " %a_v2uint " reference         \
          " %a_v2uint %a_v2uint"
    /* clang-format off */
    static const snippet shared = {
        .head = ".version 1.4 OpCapability TextureSampleWeightedQCOM OpCapability TextureBlockMatchQCOM"
                " OpCapability TextureBlockMatch2QCOM OpCapability ImageQuery"
                " OpExtension \"SPV_QCOM_image_processing\" OpExtension \"SPV_QCOM_image_processing2\"",
        .model = "Fragment",
        .interface = "%plain %weights %blocks %window %image %sampler",
        .annotations =
            "OpDecorate %weights WeightTextureQCOM OpDecorate %blocks BlockMatchTextureQCOM"
            " OpDecorate %window BlockMatchTextureQCOM OpDecorate %window BlockMatchSamplerQCOM"
            " OpDecorate %image BlockMatchTextureQCOM OpDecorate %sampler BlockMatchSamplerQCOM",
        .globals =
            IMAGE("i", "%float 2D 0 0 0 1 Unknown") "%s_t = OpTypeSampledImage %i_t"
            " %sampler_t = OpTypeSampler " VARIABLE("plain", "%s_t") VARIABLE("weights", "%s_t")
            VARIABLE("blocks", "%s_t") VARIABLE("window", "%s_t") VARIABLE("image", "%i_t")
            VARIABLE("sampler", "%sampler_t"),
    };
    /* clang-format on */
    static const snippet cases[] = {
        {ACCEPTED, LOADS "%r = OpImageSampleWeightedQCOM %v4float %p %a_v2float %w"},
        {SPVW_CODE_IMAGE_USE, LOADS ">> %r = OpImageSampleWeightedQCOM %v4float %p %a_v2float %b"},
#define ELEMENT                                                                                    \
    LOADS "%at = OpAccessChain %plain_p %many %uint_1 %e = OpLoad %s_t %at "                       \
          ">> %r = OpImageSampleWeightedQCOM %v4float %p %a_v2float %e",                           \
        "%many_t = OpTypeArray %s_t %uint_2 " VARIABLE("many", "%many_t"),                         \
        .interface = "%plain %weights %blocks %window %image %sampler %many"
        {ACCEPTED, ELEMENT, .annotations = "OpDecorate %many WeightTextureQCOM"},
        {SPVW_CODE_IMAGE_USE, ELEMENT},
        {ACCEPTED, LOADS "%copy = OpCopyObject %s_t %w %r = OpImageSampleWeightedQCOM %v4float %p "
                         "%a_v2float %copy"},
        {SPVW_CODE_OPERAND_TYPE,
         LOADS ">> %r = OpImageSampleWeightedQCOM %v4float %p %a_v3float %w"},
        {SPVW_CODE_OPERAND_TYPE, MATCH("SAD", "%b", "%bi")},
        {SPVW_CODE_OPERAND_TYPE,
         LOADS ">> %r = OpImageBlockMatchSADQCOM %v4float %b %a_v2uint %b %a_v2uint %a_v2int"},
        {ACCEPTED, MATCH("SAD", "%b", "%c")},
        {ACCEPTED, MATCH("GatherSSD", "%b", "%c")},
        {SPVW_CODE_IMAGE_USE, MATCH("SSD", "%b", "%p")},
        {ACCEPTED, MATCH("WindowSAD", "%ws", "%c")},
        {SPVW_CODE_IMAGE_USE, MATCH("WindowSAD", "%b", "%c")},
        {ACCEPTED, LOADS SAMPLE "%p %a_v2float"},
        {ACCEPTED, LOADS "%r = OpImageQueryLevels %int %i"},
        {ACCEPTED, LOADS "%r = OpImage %i_t %p"},
        {SPVW_CODE_IMAGE_USE, LOADS SAMPLE "%w %a_v2float"},
        {SPVW_CODE_IMAGE_USE, LOADS SAMPLE "%c %a_v2float"},
    };
    expect_snippets(&shared, cases);
}
