/* What a device needs for variables, images and tiles. */
#include "pairs.h"

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are pieces of text */
#define IMAGE(operands) "%i = OpTypeImage %float " operands VARIABLE("%v", "UniformConstant", "%i")
#define FORMATLESS(more) .globals = IMAGE("2D 0 0 0 2 Unknown"), .annotations = BOUND("%v", 0) more
#define OLD "1.2 all -VK_KHR_format_feature_flags2 "
#define NO_FORMATS "-shaderStorageImageReadWithoutFormat -shaderStorageImageWriteWithoutFormat"
#define SUBPASS .model = "Fragment", .head = CAP(InputAttachment)
#define USED_BUFFER(class, annotated)                                                              \
    .globals = "%block = OpTypeStruct %uint %uint" VARIABLE("%v", class, "%block"),                \
    .annotations = "OpMemberDecorate %block 0 Offset 0 OpMemberDecorate %block 1 Offset 4"         \
        BOUND("%v", 0) annotated, .body = "%r = OpLoad %block %v"
#define IS_BLOCK "OpDecorate %block Block "
#define UNSIZED(class) .globals = "%all = OpTypeRuntimeArray %v4uint" BLOCK(class, "%all"),        \
    .annotations = LAID_OUT BOUND("%v", 0) "OpDecorate %all ArrayStride 16"
#define HEAP ".version 1.4" CAP(DescriptorHeapEXT) CAP(Int64) CAP(RayQueryKHR) CAP(TensorsARM)     \
    EXT(EXT_descriptor_heap) EXT(KHR_untyped_pointers) EXT(KHR_ray_query) EXT(ARM_tensors)
#define DESCRIPTOR(type) .head = HEAP, .globals = "%d = OpType" type " %s = OpTypeStruct %d",      \
    .annotations = "OpMemberDecorate %s 0 Offset 96"

static const snippet variables[] = {
    {NEEDS("06372", "shaderZeroInitializeWorkgroupMemory"), .globals = VARIABLE("%v", "Workgroup", "%uint") "%a_uint"},
    {PASSES("-shaderZeroInitializeWorkgroupMemory"), .globals = VARIABLE("%v", "Workgroup", "%uint")},
    {SPVW_CODE_UNSUPPORTED_FEATURE, .vuid = "07954", .target = OLD "[/-]shaderStorageImageWriteWithoutFormat", FORMATLESS()},
    {SPVW_CODE_UNSUPPORTED_FEATURE, .vuid = "07955", .target = OLD "[/-]shaderStorageImageReadWithoutFormat", FORMATLESS()},
    {ACCEPTED, .target = OLD NO_FORMATS, FORMATLESS("OpDecorate %v NonWritable OpDecorate %v NonReadable")},
    {ACCEPTED, .target = "1.[2/3] all [/-]VK_KHR_format_feature_flags2 " NO_FORMATS, FORMATLESS()},
    {ACCEPTED, .target = OLD "apiVersion=4206592 " NO_FORMATS, FORMATLESS()},
    {ACCEPTED, .target = OLD NO_FORMATS, SUBPASS, .globals = IMAGE("SubpassData 0 0 0 2 Unknown"), .annotations = BOUND("%v", 0)},
    {NEEDS("09558", "dynamicRenderingLocalRead"), SUBPASS, .globals = IMAGE("SubpassData 0 0 0 2 Unknown"), .annotations = BOUND("%v", 0)},
    {FAULT("09644", DECORATION_MISSING), SUBPASS, .annotations = BOUND("%v", 0) "[OpDecorate %v InputAttachmentIndex 0/]",
     .globals = "%i = OpTypeImage %float SubpassData 0 0 0 2 Unknown %a = OpTypeArray %i %uint_2" VARIABLE("%v", "UniformConstant", "%a")},
    {NEEDS("11806", "shaderUniformBufferUnsizedArray"), UNSIZED("Uniform")},
    {PASSES("-shaderUniformBufferUnsizedArray"), UNSIZED("StorageBuffer")},
    {LIMIT("09193", "maxExecutionGraphShaderPayloadSize=[16/15]"), .interface = "%v",
     .head = ".version 1.4" CAP(ShaderEnqueueAMDX) EXT(AMDX_shader_enqueue), .annotations = "OpMemberDecorate %s 0 Offset 0",
     .globals = "%s = OpTypeStruct %v4uint %a = OpTypeNodePayloadArrayAMDX %s" VARIABLE("%v", "NodePayloadAMDX", "%a")},

    {NEEDS("06340", "fragmentStoresAndAtomics"), .model = "Fragment", USED_BUFFER("StorageBuffer", IS_BLOCK)},
    {NEEDS("06340", "fragmentStoresAndAtomics"), .model = "Fragment", .globals = IMAGE("2D 0 0 0 2 Rgba8"),
     .annotations = BOUND("%v", 0), .body = "%r = OpLoad %i %v"},
    {NEEDS("06341", "vertexPipelineStoresAndAtomics"), .model = "Vertex", USED_BUFFER("Uniform", "OpDecorate %block BufferBlock")},
    {SPVW_CODE_UNSUPPORTED_FEATURE, .vuid = "06341", DEVICE("-vertexPipelineStoresAndAtomics"), .model = "Vertex",
     USED_BUFFER("StorageBuffer", IS_BLOCK "OpMemberDecorate %block 0 NonWritable [OpMemberDecorate %block 1 NonWritable/]")},
    {PASSES("-fragmentStoresAndAtomics"), .model = "Fragment", USED_BUFFER("StorageBuffer", IS_BLOCK "OpDecorate %v NonWritable")},
    {PASSES("-fragmentStoresAndAtomics"), .model = "Fragment", USED_BUFFER("Uniform", IS_BLOCK)},
    {PASSES("-fragmentStoresAndAtomics"), .model = "[Vertex/GLCompute]", USED_BUFFER("StorageBuffer", IS_BLOCK)},
    {PASSES("-fragmentStoresAndAtomics"), .model = "Fragment", .globals = IMAGE("2D 0 0 0 2 Rgba8"), .annotations = BOUND("%v", 0)},
    {LIMIT("06428", "maxFragmentCombinedOutputResources=2"), .model = "Fragment", .interface = "%out",
     .globals = IMAGE("2D 0 0 0 2 Rgba8") "%w = OpVariable %v_p UniformConstant %unused = OpVariable %v_p UniformConstant" VARIABLE("%out", "Output", "%float"),
     .annotations = BOUND("%v", 0) BOUND("%w", [0/1]) BOUND("%unused", 2) "OpDecorate %out Location 0",
     .body = "%r = OpLoad %i %v %s = OpLoad %i %w OpStore %out %float_1"},

    {LIMIT("11476", "samplerDescriptorAlignment=[32/64]"), DESCRIPTOR("Sampler")},
    {LIMIT("11477", "imageDescriptorAlignment=[8/64]"), DESCRIPTOR("Image %float 2D 0 0 0 1 Unknown")},
    {LIMIT("11478", "bufferDescriptorAlignment=[32/64]"), DESCRIPTOR("BufferEXT Uniform")},
    {LIMIT("11479", "bufferDescriptorAlignment=[32/128]"), DESCRIPTOR("AccelerationStructureKHR")},
    {LIMIT("11480", "tensorDescriptorAlignment=[32/64]"), DESCRIPTOR("TensorARM %float %uint_1")},
    {NEEDS("11475", "shader64BitIndexing"), .head = HEAP, .globals = "%long = OpTypeInt 64 0 %d = OpTypeSampler %r = OpConstantSizeOfEXT %long %d"},
    {NEEDS("11807", "shader64BitIndexing"), .head = CAP(Int64), .body = "%r = OpArrayLength %long %v 0",
     .globals = "%long = OpTypeInt 64 0 %all = OpTypeRuntimeArray %uint" BLOCK("StorageBuffer", "%all"),
     .annotations = LAID_OUT BOUND("%v", 0) "OpDecorate %all ArrayStride 4"},
    {PASSES("-shader64BitIndexing"), .head = CAP(Int64), UNSIZED("StorageBuffer"), .body = "%r = OpArrayLength %uint %v 0"},
};
DEVICE_PAIRS(runtime_resources, NULL, variables)

static const snippet sampling = {
    .model = "Fragment",
    .head = CAP(ImageGatherExtended),
    .globals = "%flat = OpTypeImage %float 2D 0 0 0 1 Unknown %both = OpTypeSampledImage %flat "
               "%t = OpUndef %both %plain = OpUndef %flat %low = OpConstant %int -9 %high = OpConstant %int 8 "
               "%lows = OpConstantComposite %v2int %int_0 %low %highs = OpConstantComposite %v2int %high %int_0 "
               "%four = OpTypeArray %v2int %uint_4 %last = OpConstantComposite %four %a_v2int %a_v2int %a_v2int %highs",
};

#define SAMPLE(kind, operands) .body = "%r = OpImage" kind " %v4float %t %a_v2float " operands
#define WRITES(format, texel)                                                                      \
    .globals = "%i = OpTypeImage %float 2D 0 0 0 2 " format " %u = OpUndef %i", .body = "OpImageWrite %u %a_v2int %a_" texel
#define FINE "-pipelineFragmentShadingRate -primitiveFragmentShadingRate -attachmentFragmentShadingRate " \
             "-fragmentDensityMap -shadingRateImage "
#define INTERPOLATES(x, y)                                                                         \
    .head = CAP(InterpolationFunction) "%glsl = OpExtInstImport \"GLSL.std.450\"", .interface = "%v", \
    .annotations = "OpDecorate %v Location 0", .body = "%r = OpExtInst %float %glsl InterpolateAtOffset %v %at", \
    .globals = "%x = OpConstant %float " #x " %y = OpConstant %float " #y                          \
               " %at = OpConstantComposite %v2float %x %y" VARIABLE("%v", "Input", "%float")

static const snippet images[] = {
    {LIMIT("06435", "minTexelOffset=[-9/-8]"), SAMPLE("SampleImplicitLod", "ConstOffset %lows")},
    {LIMIT("06436", "maxTexelOffset=[8/7]"), SAMPLE("SampleImplicitLod", "Bias|Offset %float_1 %highs")},
    {LIMIT("06436", "maxTexelOffset=[8/7]"), SAMPLE("SampleExplicitLod", "Grad|ConstOffset %a_v2float %a_v2float %highs")},
    {LIMIT("06436", "maxTexelOffset=[8/7]"), .body = "%r = OpImageSampleDrefExplicitLod %float %t %a_v2float %float_0 Lod|ConstOffset %float_0 %highs"},
    {LIMIT("06435", "minTexelOffset=[-9/-8]"), .body = "%r = OpImageFetch %v4float %plain %a_v2int ConstOffset %lows"},
    {LIMIT("06376", "minTexelOffset=0 minTexelGatherOffset=[-9/-8]"), SAMPLE("Gather", "%int_0 ConstOffset %lows")},
    {LIMIT("06377", "maxTexelGatherOffset=[8/7]"), SAMPLE("Gather", "%int_0 ConstOffsets %last")},
    {LIMIT("06377", "maxTexelGatherOffset=[8/7]"), SAMPLE("DrefGather", "%float_0 Offset %highs")},
    {PASSES("maxTexelGatherOffset=7"), .body = "%o = OpCopyObject %v2int %highs %r = OpImageGather %v4float %t %a_v2float %int_0 Offset %o"},
    {PASSES("minTexelOffset=-8 maxTexelOffset=7"), SAMPLE("SampleImplicitLod", "ConstOffset %o"),
     .globals = "%ones = OpConstant %uint 0xFFFFFFFF %o = OpConstantComposite %v2uint %ones %ones"},
    {FAULT("07112", OPERAND_TYPE), WRITES("Rgba8", "v[4/3]float")},
    {FAULT("07112", OPERAND_TYPE), WRITES("R[/g]32f", "float"), .head = CAP(StorageImageExtendedFormats)},
    {LIMIT("06344", FINE "minInterpolationOffset=-0.5"), INTERPOLATES([-0.5/-0.51], 0)},
    {LIMIT("06345", FINE "maxInterpolationOffset=0.4375"), INTERPOLATES([0.4375/1e30], 0)},
    {LIMIT("06346", FINE "minInterpolationOffset=[-2/-0.5]"), INTERPOLATES(1e-30, -2)},
    {LIMIT("06347", FINE "maxInterpolationOffset=[0.5/0.4375]"), INTERPOLATES(0, 0.5)},
    {PASSES("maxInterpolationOffset=0.4375"), INTERPOLATES(0, 0.5)},
    {SPVW_CODE_UNSUPPORTED_FEATURE, .vuid = "06325", INTERPOLATES(0, 0),
     DEVICE("[/VK_KHR_portability_subset] -shaderSampleRateInterpolationFunctions")},
};
DEVICE_PAIRS(runtime_resources, &sampling, images)

static const snippet processing = {
    .interface = "%v",
    .head = ".version 1.4" CAP(TextureBlockMatchQCOM) CAP(TextureBlockMatch2QCOM) CAP(TextureBoxFilterQCOM)
        CAP(TileShadingQCOM) EXT(QCOM_image_processing) EXT(QCOM_image_processing2) EXT(QCOM_tile_shading),
    .annotations = BOUND("%v", 0),
    .globals = "%flat = OpTypeImage %float 2D 0 0 0 1 Unknown %both = OpTypeSampledImage %flat "
               "%size = OpConstantComposite %v2uint %uint_3 %uint_4",
};

#define TEXTURE(class) .globals = VARIABLE("%v", class, "%both")
#define MATCHES(kind)                                                                              \
    TEXTURE("UniformConstant"), .annotations = "OpDecorate %v BlockMatchTextureQCOM OpDecorate %v BlockMatchSamplerQCOM", \
    .body = "%t = OpLoad %both %v %r = OpImageBlockMatch" kind "QCOM %v4float %t %a_v2uint %t %a_v2uint %size"
#define FILTERS(class, height)                                                                     \
    .globals = VARIABLE("%v", class, "%both") "%y = OpConstant %float " #height " %box = OpConstantComposite %v2float %float_1 %y", \
    .body = "%t = OpLoad %both %v %r = OpImageBoxFilterQCOM %v4float %t %a_v2float %box"
#define TEXEL_POINTER(class)                                                                       \
    .globals = "%i = OpTypeImage %uint 2D 0 0 0 2 R32ui %to = OpTypePointer Image %uint" VARIABLE("%v", class, "%i"), \
    .body = "%p = OpImageTexelPointer %to %v %a_v2int %int_0"

static const snippet filters_and_tiles[] = {
    {LIMIT("06988", "maxBlockMatchRegion.width=[3/2]"), MATCHES("SAD")},
    {LIMIT("09225", "maxBlockMatchRegion.height=[4/3]"), MATCHES("WindowSSD")},
    {LIMIT("06989", "maxBoxFilterBlockSize.height=4"), FILTERS("UniformConstant", [4/4.25])},
    {FAULT("06989", OPERAND_VALUE), FILTERS("UniformConstant", [1/0.75])},
    {NEEDS("10699", "tileShadingFragmentStage"), TEXTURE("UniformConstant"), .model = "Fragment"},
    {LIMIT("10702", "maxTileShadingRate.width=[4/2]"), TEXTURE("UniformConstant"), .modes = MODE("TileShadingRateQCOM 4 2 1")},
    {LIMIT("10703", "maxTileShadingRate.height=[2/1]"), TEXTURE("UniformConstant"), .modes = MODE("TileShadingRateQCOM 4 2 1")},
    {NEEDS("10706", "tileShadingAtomicOps"), TEXEL_POINTER("TileAttachmentQCOM")},
    {PASSES("-tileShadingAtomicOps -tileShadingFragmentStage"), TEXEL_POINTER("UniformConstant")},
    {NEEDS("10712", "tileShadingImageProcessing"), .annotations = BOUND("%s", 1), .interface = "%v %s",
     .globals = "%sampler = OpTypeSampler" VARIABLE("%v", "TileAttachmentQCOM", "%flat") VARIABLE("%s", "UniformConstant", "%sampler")
         "%box = OpConstantComposite %v2float %float_1 %float_1",
     .body = "%a = OpLoad %flat %v %b = OpLoad %sampler %s %t = OpSampledImage %both %a %b "
             "%r = OpImageBoxFilterQCOM %v4float %t %a_v2float %box"},
    {PASSES("-tileShadingImageProcessing"), FILTERS("UniformConstant", 1)},
};
DEVICE_PAIRS(runtime_resources, &processing, filters_and_tiles)
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */
