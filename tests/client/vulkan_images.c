/* Vulkan's rules for images. */
#include "vulkan_standalone.h"

static const snippet shared = {.target = "vulkan1.2"};

#define KIND SPVW_CODE_IMAGE_TYPE
#define WIDE CAP(Int64) CAP(Int64ImageEXT) EXT(EXT_shader_image_int64)
#define LONG " %long = OpTypeInt 64 0 "
#define SUBPASS(arrayed, sampled) IMAGE("%float SubpassData 0 " #arrayed " 0 " #sampled " Unknown")

static const snippet types[] = {
    {ACCEPTED, "", IMAGE("%float 2D 0 0 0 2 Rgba8"), .vuid = "04656 04657 04965"},
    {ACCEPTED, "", LONG IMAGE("%long 2D 0 0 0 2 R64ui"), WIDE},
    {SPVW_CODE_OPERAND_TYPE, "", ">>" IMAGE("%void 2D 0 0 0 1 Unknown"), .vuid = "04656"},
    {SPVW_CODE_OPERAND_TYPE, "", ">>" IMAGE("%v2float 2D 0 0 0 1 Unknown"), .vuid = "04656"},
    {SPVW_CODE_OPERAND_TYPE, "", "%double = OpTypeFloat 64 >>" IMAGE("%double 2D 0 0 0 1 Unknown"),
     CAP(Float64), .vuid = "04656"},
    {SPVW_CODE_OPERAND_VALUE, "", ">>" IMAGE("%float 2D 0 0 0 0 Unknown"), .vuid = "04657"},
    {KIND, "", IMAGE("%float 2D 0 0 0 2 R32f") ">> %j = OpTypeSampledImage %i", .vuid = "04657"},
    {ACCEPTED, "", SUBPASS(0, 2), CAP(InputAttachment), .vuid = "06214"},
    {SPVW_CODE_OPERAND_VALUE, "", ">>" SUBPASS(1, 2), CAP(InputAttachment), .vuid = "06214"},
    {SPVW_CODE_OPERAND_VALUE, "", ">>" SUBPASS(0, 1), CAP(InputAttachment), .vuid = "06214"},
    {KIND, "", ">>" IMAGE("%float 2D 0 0 0 2 Rgba32i"), .vuid = "04965"},
    {KIND, "", ">>" IMAGE("%int 2D 0 0 0 2 R8Snorm"), CAP(StorageImageExtendedFormats),
     .vuid = "04965"},
    {KIND, "", LONG ">>" IMAGE("%long 2D 0 0 0 2 R32ui"), WIDE, .vuid = "04965"},
    {KIND, "", ">>" IMAGE("%uint 2D 0 0 0 2 R64ui"), WIDE, .vuid = "04965"},
};
CLIENT_CASES(vulkan_images, &shared, types)

#define STORAGE(type, format) IMAGE(type " 2D 0 0 0 2 " #format) " %u = OpUndef %i "
#define SAMPLED(dim)                                                                               \
    IMAGE("%float " #dim " 0 0 0 1 Unknown")                                                       \
    " %j = OpTypeSampledImage %i %u = OpUndef %j %plain = OpUndef %i "
#define READ(type) " %x = OpImageRead " type " %u %a_v2int "
#define WRITE(texel) " OpImageWrite %u %a_v2int " texel " "
#define COMPARE " %x = OpImageSampleDrefExplicitLod %float %u %a_v3float %float_0 Lod %float_0"
#define GATHER(component) " %x = OpImageGather %v4float %u %a_v2float " component " "
#define FETCH " %x = OpImageFetch %v4float %plain %a_v2int Offset %a_v2int"
#define TEXEL(format)                                                                              \
    IMAGE("%uint 2D 0 0 0 2 " #format)                                                             \
    " %t = OpTypePointer Image %uint " VAR(UniformConstant, "%"                                    \
                                                            "i")
#define POINT " %x = OpImageTexelPointer %t %v %a_v2int %uint_0"
#define HEAP_TEXEL(format)                                                                         \
    IMAGE("%uint 2D 0 0 0 2 " #format)                                                             \
    "%t = OpTypeUntypedPointerKHR Image %p = OpTypeUntypedPointerKHR UniformConstant %v = "        \
    "OpUntypedVariableKHR %p UniformConstant"
#define HEAP_POINT " %x = OpUntypedImageTexelPointerEXT %t %i %v %a_v2int %uint_0"
#define RESOURCE_HEAP "OpDecorate %v BuiltIn ResourceHeapEXT"
#define INPUT SUBPASS(0, 2) "%u = OpUndef %i %off = OpConstantComposite %v2int %int_0 %int_1"

static const snippet accesses[] = {
    {ACCEPTED, READ("%v4int") WRITE("%a_v4int"), STORAGE("%int", R32i), .vuid = "04780"},
    {SPVW_CODE_RESULT_TYPE, ">>" READ("%int"), STORAGE("%int", R32i), .vuid = "04780"},
    {KIND, ">>" READ("%v4int"), STORAGE("%int", R32ui), .vuid = "04965"},
    {ACCEPTED, READ("%v4uint") "SignExtend", STORAGE("%uint", R32i), V1_4},
    {ACCEPTED, WRITE("%a_v4int") "ZeroExtend", STORAGE("%int", R32ui), V1_4},
    {KIND, ">>" WRITE("%a_v4int") "ZeroExtend", STORAGE("%int", R32i), V1_4, .vuid = "04965"},
    {SPVW_CODE_USE_NEEDS_FEATURE, ">>" READ("%v4int"), STORAGE("%int", Unknown)},
    {ACCEPTED, READ("%v4int"), STORAGE("%int", Unknown), CAP(StorageImageReadWithoutFormat)},
    {SPVW_CODE_USE_NEEDS_FEATURE, ">>" WRITE("%a_v4int"), STORAGE("%int", Unknown)},
    {ACCEPTED, WRITE("%a_v4int"), STORAGE("%int", Unknown), CAP(StorageImageWriteWithoutFormat)},
    {ACCEPTED, READ("%v4float"), INPUT, CAP(InputAttachment), .model = "Fragment", .vuid = "04660"},
    {SPVW_CODE_OPERAND_VALUE, ">> %x = OpImageRead %v4float %u %off", INPUT, CAP(InputAttachment),
     .model = "Fragment", .vuid = "04660"},

    {ACCEPTED, COMPARE, SAMPLED(Cube), .vuid = "04777"},
    {KIND, ">>" COMPARE, SAMPLED(3D), .vuid = "04777"},
    {ACCEPTED, GATHER("%int_1") "Offset %a_v2int", SAMPLED(2D), CAP(ImageGatherExtended),
     .flags = STRICT, .vuid = "04664 10213 04865"},
    {SPVW_CODE_OPERAND_NOT_CONSTANT, "%n = OpIAdd %int %int_0 %int_1 >>" GATHER("%n"), SAMPLED(2D),
     .vuid = "04664"},
    {SPVW_CODE_IMAGE_OPERANDS, ">>" FETCH, SAMPLED(2D), CAP(ImageGatherExtended), .vuid = "10213"},
    {ACCEPTED, FETCH, SAMPLED(2D), CAP(ImageGatherExtended),
     .flags = SPVW_OPTION_ALLOW_OFFSET_TEXTURE_OPERAND},
    {ACCEPTED, FETCH, SAMPLED(2D), CAP(ImageGatherExtended), .flags = RAW_HLSL},
    {SPVW_CODE_IMAGE_OPERANDS, ">>" READ("%v4int") "ConstOffset %a_v2int", STORAGE("%int", R32i),
     .flags = STRICT, .vuid = "04865"},

    {ACCEPTED, "%x = OpImageQueryLevels %int %plain", SAMPLED(2D), CAP(ImageQuery),
     .vuid = "04659"},
    {KIND, ">> %x = OpImageQueryLevels %int %u", STORAGE("%int", R32i), CAP(ImageQuery),
     .vuid = "04659"},
    {KIND, ">> %x = OpImageQuerySizeLod %v2int %u %int_0", STORAGE("%int", R32i), CAP(ImageQuery),
     .vuid = "04659"},
    {ACCEPTED, POINT, TEXEL(R32ui), "", BOUND, .vuid = "04658"},
    {KIND, ">>" POINT, TEXEL(Rgba8ui), "", BOUND, .vuid = "04658"},
    {ACCEPTED, HEAP_POINT, HEAP_TEXEL(R32ui), HEAPS, RESOURCE_HEAP, .interface = "%v",
     .vuid = "11416"},
    {KIND, ">>" HEAP_POINT, HEAP_TEXEL(Rgba8ui), HEAPS, RESOURCE_HEAP, .interface = "%v",
     .vuid = "11416"},
};
CLIENT_CASES(vulkan_images, &shared, accesses)
