/* Vulkan's rules for types and variables. */
#include "vulkan_standalone.h"

static const snippet shared = {.target = "vulkan1.3"};

#define CLASS SPVW_CODE_STORAGE_CLASS
#define ARRAY_OF(element) " %a = OpTypeArray " element " %uint_2 "
#define LONG_VECTORS CAP(LongVectorEXT) EXT(EXT_long_vector)
#define UNTYPED_TO(class) " %p = OpTypeUntypedPointerKHR " #class " "
#define ANNOUNCED(class)                                                                           \
    " OpTypeForwardPointer %p " #class STRUCT("%p") "%p = OpTypePointer " #class " %s"

static const snippet types[] = {
    {ACCEPTED, "", "%p = OpTypePointer Image %float", .vuid = "04643"},
    {CLASS, "", ">> %p = OpTypePointer CrossWorkgroup %float", .vuid = "04643"},
    {ACCEPTED, "", UNTYPED_TO(StorageBuffer), UNTYPED, .vuid = "11417"},
    {CLASS, "", ">>" UNTYPED_TO(Private), UNTYPED, .vuid = "11417"},
    {SPVW_CODE_USE_NEEDS_FEATURE, "", ">>" UNTYPED_TO(Workgroup), UNTYPED},
    {ACCEPTED, "", UNTYPED_TO(Workgroup),
     V1_4 CAP(WorkgroupMemoryExplicitLayoutKHR) UNTYPED EXT(KHR_workgroup_memory_explicit_layout)},
    {SPVW_CODE_USE_NEEDS_FEATURE, "", ">>" UNTYPED_TO(Image), UNTYPED},
    {ACCEPTED, "", UNTYPED_TO(Image), HEAPS},
    {ACCEPTED, "", ANNOUNCED(PhysicalStorageBuffer), ADDRESSES, BLOCK, .memory = PHYSICAL,
     .vuid = "04711"},
    {CLASS, "", ">>" ANNOUNCED(Private), ADDRESSES, .memory = PHYSICAL, .vuid = "04711"},
    {ACCEPTED, "", "%l = OpTypeVector %float 5", LONG_VECTORS, .vuid = "12295"},
    {SPVW_CODE_OPERAND_VALUE, "", ">> %l = OpTypeVector %float 5", .vuid = "12295"},
    {SPVW_CODE_USE_NEEDS_FEATURE, "", ">> %l = OpTypeVector %float 8", .vuid = "12295"},

    {ACCEPTED, "", RUNTIME STRUCT("%r"), "", STRIDED BLOCK, .vuid = "04680 04669"},
    {SPVW_CODE_BLOCK_STRUCTURE, "", RUNTIME ">>" STRUCT("%r"), .vuid = "04680"},
    {SPVW_CODE_BLOCK_STRUCTURE, "", RUNTIME ">>" STRUCT("%r %float"), "", STRIDED BLOCK,
     .vuid = "04680"},
    {SPVW_CODE_OPERAND_TYPE, "", RUNTIME ">>" ARRAY_OF("%r"), .vuid = "04680"},
    {SPVW_CODE_DECORATION_TARGET, "", ">>" STRUCT("%float"), "", "OpDecorate %s GLSLShared",
     .vuid = "04669"},
    {SPVW_CODE_DECORATION_TARGET, "", ">>" STRUCT("%float"), "", "OpDecorate %s GLSLPacked",
     .vuid = "04669"},

    {SPVW_CODE_OPERAND_TYPE, "", SAMPLER ARRAY_OF("%i") ">>" STRUCT("%float %a"), .vuid = "04667"},
    {ACCEPTED, "", SAMPLER STRUCT("%i"), .flags = RAW_HLSL, .vuid = "04667"},
    {ACCEPTED, "", SAMPLER STRUCT("%i"), CAP(BindlessTextureNV) EXT(NV_bindless_texture),
     .memory = "Logical GLSL450 OpSamplerImageAddressingModeNV 64"},
    {ACCEPTED, "", ACCELERATION STRUCT("%i"), RAYS},
    {SPVW_CODE_OPERAND_TYPE, "", ACCELERATION ">>" STRUCT("%i"), RAYS, .flags = STRICT,
     .vuid = "04667"},
    {ACCEPTED, "", TEXTURE STRUCT("%i"), HEAPS, .vuid = "11482"},
    {SPVW_CODE_OPERAND_TYPE, "", TEXTURE "%j = OpTypeSampledImage %i >>" STRUCT("%j"), HEAPS,
     .vuid = "11482"},
};
CLIENT_CASES(vulkan_variables, &shared, types)

#define FLOATS STRUCT("%float")
#define DESCRIPTOR_ARRAYS CAP(RuntimeDescriptorArray) EXT(EXT_descriptor_indexing)
#define UNTYPED_VAR(class) " %v = OpUntypedVariableKHR %p " #class " "
#define TILE_DATA IMAGE("%float TileImageDataEXT 0 0 0 2 Unknown")

static const snippet resources[] = {
    {ACCEPTED, "", SAMPLER ARRAY_OF("%i") VAR(UniformConstant, "%a"), "", BOUND,
     .vuid = "04655 06677 06491"},
    {CLASS, "", BAD_VAR(UniformConstant, "%float"), "", BOUND, .vuid = "04655"},
    {CLASS, "", SAMPLER ARRAY_OF("%i") "%b = OpTypeArray %a %uint_2" BAD_VAR(UniformConstant, "%b"),
     "", BOUND, .vuid = "04655"},
    {ACCEPTED, "", FLOATS ARRAY_OF("%s") VAR(Uniform, "%a"), "", BOUND BUFFER_BLOCK,
     .vuid = "06807 06676"},
    {CLASS, "", BAD_VAR(Uniform, "%float"), "", BOUND, .vuid = "06807"},
    {CLASS, "", BAD_VAR(StorageBuffer, "%float"), "", BOUND, .vuid = "06807"},
    {SPVW_CODE_DECORATION_MISSING, "", FLOATS BAD_VAR(Uniform, "%s"), "", BOUND OFFSET,
     .vuid = "06676"},
    {ACCEPTED, "", FLOATS VAR(PushConstant, "%s"), "", BLOCK, .vuid = "06808 06675"},
    {CLASS, "", FLOATS ARRAY_OF("%s") BAD_VAR(PushConstant, "%a"), "", BLOCK, .vuid = "06808"},
    {SPVW_CODE_DECORATION_MISSING, "", FLOATS BAD_VAR(PushConstant, "%s"), "", OFFSET,
     .vuid = "06675"},
    {SPVW_CODE_DECORATION_MISSING, "", FLOATS BAD_VAR(StorageBuffer, "%s"), "", BOUND BUFFER_BLOCK,
     .vuid = "06675"},

    {SPVW_CODE_DECORATION_MISSING, "", SAMPLER BAD_VAR(UniformConstant, "%i"), "",
     "OpDecorate %v Binding 0", .vuid = "06677"},
    {SPVW_CODE_DECORATION_MISSING, "", FLOATS BAD_VAR(Uniform, "%s"), "",
     BLOCK "OpDecorate %v DescriptorSet 0", .vuid = "06677"},
    {ACCEPTED, "", SAMPLER VAR(UniformConstant, "%i"), .flags = RAW_HLSL},
    {SPVW_CODE_DECORATION_MISSING, "%x = OpLoad %i %v", SAMPLER BAD_VAR(UniformConstant, "%i"),
     .flags = RAW_HLSL, .vuid = "06677"},
    {CLASS, "", FLOATS BAD_VAR(PushConstant, "%s"), "", BLOCK BOUND, .vuid = "06491"},
    {CLASS, ">> %v = OpVariable %p Function", "%p = OpTypePointer Function %float", "", BOUND,
     .vuid = "06491"},
    {ACCEPTED, "", TEXTURE VAR(TileAttachmentQCOM, "%i"), TILES, BOUND},
    {ACCEPTED, "", IMAGE("%float SubpassData 0 0 0 2 Unknown") VAR(UniformConstant, "%i"),
     CAP(InputAttachment), BOUND "OpDecorate %v InputAttachmentIndex 0", .vuid = "06678"},
    {CLASS, "", BAD_VAR(Private, "%float"), CAP(InputAttachment),
     "OpDecorate %v InputAttachmentIndex 0", .vuid = "06678"},

    {ACCEPTED, "", SAMPLER "%r = OpTypeRuntimeArray %i" VAR(UniformConstant, "%r"),
     DESCRIPTOR_ARRAYS, BOUND},
    {SPVW_CODE_USE_NEEDS_FEATURE, "",
     SAMPLER "%r = OpTypeRuntimeArray %i" BAD_VAR(UniformConstant, "%r"), "", BOUND,
     .vuid = "04680"},
    {CLASS, "", RUNTIME BAD_VAR(Private, "%r"), DESCRIPTOR_ARRAYS, .vuid = "04680"},
    {ACCEPTED, "", RUNTIME STRUCT("%r") VAR(Uniform, "%s"), "", STRIDED BLOCK BOUND},
    {CLASS, "", RUNTIME STRUCT("%r") BAD_VAR(PushConstant, "%s"), "", STRIDED BLOCK,
     .vuid = "04680"},
    {CLASS, "", RUNTIME STRUCT("%r") ARRAY_OF("%s") BAD_VAR(Private, "%a"), "", STRIDED BLOCK,
     .flags = STRICT, .vuid = "04680"},

    {ACCEPTED, "", FLOATS UNTYPED_TO(StorageBuffer) UNTYPED_VAR(StorageBuffer) "%s", UNTYPED,
     BLOCK BOUND, .vuid = "11167"},
    {CLASS, "", UNTYPED_TO(StorageBuffer) ">>" UNTYPED_VAR(StorageBuffer), UNTYPED, BOUND,
     .vuid = "11167"},
    {ACCEPTED, "", UNTYPED_TO(UniformConstant) UNTYPED_VAR(UniformConstant), HEAPS,
     "OpDecorate %v BuiltIn SamplerHeapEXT", .vuid = "11347"},
    {CLASS, "", UNTYPED_TO(UniformConstant) ">>" UNTYPED_VAR(UniformConstant), HEAPS, BOUND,
     .vuid = "11347"},

    {ACCEPTED, "", TILE_DATA ARRAY_OF("%i") VAR(TileImageEXT, "%a"), TILE_IMAGES, LOCATED,
     .flags = STRICT, .vuid = "08723 08724"},
    {SPVW_CODE_DECORATION_MISSING, "", TILE_DATA BAD_VAR(TileImageEXT, "%i"), TILE_IMAGES,
     .flags = STRICT, .vuid = "08723"},
};
CLIENT_CASES(vulkan_variables, &shared, resources)

#define INVARIANT_MEMBER "OpMemberDecorate %s 0 Invariant"
#define BFLOAT " %f = OpTypeFloat 16 BFloat16KHR "
#define BFLOATS CAP(StorageInputOutput16) CAP(BFloat16TypeKHR) EXT(KHR_bfloat16)
#define FLOAT8 " %f = OpTypeFloat 8 Float8E4M3EXT "
#define FLOAT8S CAP(Float8EXT) EXT(EXT_float8)
#define SPECIAL(form) " %n = OpSpecConstant %uint 2 %r = OpType" #form " %float %n "
#define COOPERATIVE CAP(CooperativeVectorNV) EXT(NV_cooperative_vector)

static const snippet contents[] = {
    {ACCEPTED, "", VAR(Workgroup, "%float") "%a_float", .vuid = "04734 04651"},
    {SPVW_CODE_OPERAND_DEFINITION, "", BAD_VAR(Workgroup, "%float") "%float_0", .vuid = "04734"},
    {CLASS, "", BAD_VAR(Input, "%float") "%float_0", .vuid = "04651"},
    {CLASS, "", FLOATS "%c = OpConstantNull %s" BAD_VAR(Uniform, "%s") "%c", "", BLOCK BOUND,
     .vuid = "04651"},

    {ACCEPTED, "", VAR(Input, "%bool"), "", "OpDecorate %v BuiltIn FrontFacing", "Fragment", "%v",
     .vuid = "07290"},
    {CLASS, "", BAD_VAR(Input, "%bool"), "", LOCATED, "Fragment", "%v", .vuid = "07290"},

    {ACCEPTED, "", FLOATS VAR(Output, "%s"), "", INVARIANT_MEMBER LOCATED, "Vertex", "%v",
     .vuid = "04677"},
    {CLASS, "", BAD_VAR(Private, "%float"), "", "OpDecorate %v Invariant", .vuid = "04677"},
    {CLASS, "", FLOATS BAD_VAR(Private, "%s"), "", INVARIANT_MEMBER, .vuid = "04677"},
    {ACCEPTED, "", FLOATS ARRAY_OF("%s") VAR(Private, "%a"), "", INVARIANT_MEMBER},
    {CLASS, "", FLOATS ARRAY_OF("%s") BAD_VAR(Private, "%a"), "", INVARIANT_MEMBER, .flags = STRICT,
     .vuid = "04677"},

    {ACCEPTED, "", BFLOAT VAR(Private, "%f"), BFLOATS, .vuid = "10370"},
    {CLASS, "", BFLOAT BAD_VAR(Output, "%f"), BFLOATS, LOCATED, "Vertex", "%v", .vuid = "10370"},
    {ACCEPTED, "", FLOAT8 VAR(Private, "%f"), FLOAT8S, .vuid = "10823"},
    {CLASS, "", FLOAT8 BAD_VAR(Input, "%f"), FLOAT8S, LOCATED, "Vertex", "%v", .vuid = "10823"},

    {ACCEPTED, "", "%l = OpTypeVector %float 5" VAR(Workgroup, "%l"), LONG_VECTORS,
     .vuid = "12297"},
    {CLASS, "", "%l = OpTypeVector %float 5" BAD_VAR(Input, "%l"), LONG_VECTORS, .vuid = "12297"},
    {CLASS, "",
     "%n = OpConstant %uint 5 %l = OpTypeVectorIdEXT %float %n" STRUCT("%l") BAD_VAR(Output, "%s"),
     LONG_VECTORS, .vuid = "12297"},
    {ACCEPTED, "", SPECIAL(VectorIdEXT) VAR(Private, "%r"), COOPERATIVE},
    {CLASS, "", SPECIAL(VectorIdEXT) BAD_VAR(Workgroup, "%r"), COOPERATIVE},
    {ACCEPTED, "", SPECIAL(VectorIdEXT) STRUCT("%r") VAR(Workgroup, "%s"), LONG_VECTORS,
     .vuid = "12294"},
    {CLASS, "", SPECIAL(VectorIdEXT) STRUCT("%r") BAD_VAR(PushConstant, "%s"), LONG_VECTORS, BLOCK,
     .vuid = "12294"},

    {ACCEPTED, "", SPECIAL(Array) STRUCT("%r") VAR(Workgroup, "%s"), .flags = STRICT,
     .vuid = "04681"},
    {ACCEPTED, "", SPECIAL(Array) VAR(Output, "%r"), .flags = STRICT},
    {ACCEPTED, "", SPECIAL(Array) ARRAY_OF("%r") VAR(Input, "%a"), .flags = STRICT},
    {ACCEPTED, "", SPECIAL(Array) STRUCT("%r") VAR(PushConstant, "%s"), "", BLOCK STRIDED},
    {CLASS, "", SPECIAL(Array) STRUCT("%r") BAD_VAR(PushConstant, "%s"), "", BLOCK STRIDED,
     .flags = STRICT, .vuid = "04681"},
};
CLIENT_CASES(vulkan_variables, &shared, contents)
