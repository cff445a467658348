/* The instructions of AMD, NVIDIA and Qualcomm. */
#include "signature.h"

#define SET(id, name) "%" #id " = OpExtInstImport \"SPV_AMD_" #name "\" "
#define VARIABLE(name, storage, type)                                                              \
    "%to_" #name " = OpTypePointer " #storage " %" #type " %" #name " = OpVariable %to_" #name     \
    " " #storage " "

Test(full_vendors, amd_groups_and_sets)
{
    /* clang-format off */
    static const snippet shared = {
        .model = "Fragment",
        .interface = "%input",
        .head = CAPABILITY(Int64) CAPABILITY(InterpolationFunction) CAPABILITY(Groups)
                EXTENSION(AMD_shader_ballot)
                SET(gcn, gcn_shader) SET(ballot, shader_ballot) SET(three, shader_trinary_minmax)
                SET(vertex, shader_explicit_vertex_parameter),
        .globals = TYPE(ulong, "Int 64 0") VARIABLE(input, Input, v3float) VARIABLE(own, Private, v3float),
    };
    /* clang-format on */
    static const char *const rows[] = {
        "%r = OpGroupIAddNonUniformAMD %int %uint_3 Reduce %int_1",
        "%r = OpGroupUMinNonUniformAMD %ulong %uint_3 Reduce %a_ulong",
        "%r = OpGroupSMaxNonUniformAMD %int %uint_2 ExclusiveScan %int_1",
        "%r = OpGroupFMinNonUniformAMD %float %uint_3 Reduce %float_1",
        "%r = OpExtInst %float ~%gcn CubeFaceIndexAMD %a_v3float",
        "%r = OpExtInst %v2float ~%gcn CubeFaceCoordAMD %own",
        "%r = OpExtInst %v2float ~%gcn CubeFaceCoordAMD %a_v3float",
        "%r = OpExtInst %ulong ~%gcn TimeAMD",
        "%r = OpExtInst %v2bool ~%ballot SwizzleInvocationsAMD %a_v2bool %a_v4uint",
        "%r = OpExtInst %float ~%ballot SwizzleInvocationsMaskedAMD %float_1 %a_v3uint",
        "%r = OpExtInst %v2int ~%ballot WriteInvocationAMD %a_v2int %a_v2int %uint_1",
        "%r = OpExtInst %ulong ~%ballot MbcntAMD %a_ulong",
        "%r = OpExtInst %v2float ~%three FMid3AMD %a_v2float %a_v2float %a_v2float",
        "%r = OpExtInst %uint ~%three UMin3AMD %uint_1 %uint_2 %uint_3",
        "%r = OpExtInst %v3int ~%three SMax3AMD %a_v3int %a_v3int %a_v3int",
        "%r = OpExtInst %v3float ~%vertex InterpolateAtVertexAMD %input %uint_2",
    };
#define AT_VERTEX(type) ">> %r = OpExtInst " type " %vertex InterpolateAtVertexAMD "
    static const snippet cases[] = {
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpGroupFAddNonUniformAMD %int %uint_3 Reduce %int_1"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpExtInst %int %three UMin3AMD %int_1 %int_1 %int_1"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT,
         "%u = OpUndef %v4uint >> %r = OpExtInst %int %ballot SwizzleInvocationsAMD %int_1 %u"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, AT_VERTEX("%v3float") "%input %a_ulong"},
        {SPVW_CODE_OPERAND_TYPE, AT_VERTEX("%float") "%input %uint_2"},
        {SPVW_CODE_STORAGE_CLASS, AT_VERTEX("%v3float") "%own %uint_2"},
        {SPVW_CODE_EXECUTION_MODEL, AT_VERTEX("%v3float") "%input %uint_2", .model = "Vertex"},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}

Test(full_vendors, node_payloads)
{
    /* clang-format off */
    static const snippet shared = {
        .head = CAPABILITY(ShaderEnqueueAMDX) EXTENSION(AMDX_shader_enqueue) ".version 1.4",
        .interface = "%input",
        .annotations = "OpMemberDecorate %record 0 Offset 0",
        .globals = "%record = OpTypeStruct %uint %array = OpTypeNodePayloadArrayAMDX %record "
                   "%to_own = OpTypePointer Function %array " VARIABLE(input, NodePayloadAMDX, array),
    };
    /* clang-format on */
    static const char *const rows[] = {
        "%r = OpAllocateNodePayloadsAMDX %to_input %uint_2 %uint_1 %uint_0",
        "%r = OpNodePayloadArrayLengthAMDX %uint %input",
        "%r = OpIsNodePayloadValidAMDX %bool %array %uint_0",
        "%r = OpFinishWritingNodePayloadAMDX %bool %input",
    };
#define ALLOCATE "%r = OpAllocateNodePayloadsAMDX "
    static const snippet cases[] = {
        {ACCEPTED, ALLOCATE "%to_input %uint_4 %uint_1 %uint_0 OpEnqueueNodePayloadsAMDX %r"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpEnqueueNodePayloadsAMDX %uint_1"},
        {SPVW_CODE_SCOPE, ">> " ALLOCATE "%to_input %uint_3 %uint_1 %uint_0"},
        {SPVW_CODE_STORAGE_CLASS, ">> " ALLOCATE "%to_own %uint_2 %uint_1 %uint_0"},
        {SPVW_CODE_OPERAND_NOT_TYPE, .globals = ">> %t = OpTypeNodePayloadArrayAMDX %uint_1"},
        {SPVW_CODE_OPERAND_NOT_TYPE, .globals = ">> %t = OpTypeNodePayloadArrayAMDX %void"},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}

Test(full_vendors, rays_and_meshes)
{
#define RAY " %a_v3float %float_0 %a_v3float %float_1"
#define TRACE " %a_scene %uint_0 %int_1 %uint_0 %int_0 %uint_0" RAY
#define HIT " %hit %a_scene %int_0 %uint_0 %int_0 %uint_0 %uint_0"
#define MICRO " %a_scene %int_0 %uint_0 %int_0 %a_v2int"
    /* clang-format off */
    static const snippet shared = {
        .model = "RayGenerationKHR",
        .head = CAPABILITY(RayTracingNV) CAPABILITY(RayTracingKHR)
                CAPABILITY(RayTracingMotionBlurNV) CAPABILITY(ShaderInvocationReorderNV)
                CAPABILITY(MeshShadingNV) CAPABILITY(DisplacementMicromapNV)
                EXTENSION(NV_ray_tracing) EXTENSION(KHR_ray_tracing)
                EXTENSION(NV_ray_tracing_motion_blur) EXTENSION(NV_shader_invocation_reorder)
                EXTENSION(NV_mesh_shader) EXTENSION(NV_displacement_micromap) ".version 1.4",
        .interface = "%payload %hit %attributes",
        .globals = TYPE(scene, "AccelerationStructureKHR") "%object = OpTypeHitObjectNV "
                   VARIABLE(payload, RayPayloadKHR, float) VARIABLE(hit, Private, object)
                   VARIABLE(attributes, HitObjectAttributeNV, float),
    };
    /* clang-format on */
    static const char *const rows[] = {
        "OpTraceNV" TRACE " %int_0",
        "OpTraceMotionNV" TRACE " %float_0 %int_0",
        "OpTraceRayMotionNV" TRACE " %float_0 %payload",
        "OpExecuteCallableNV %uint_0 %int_0",
        "OpHitObjectRecordHitMotionNV" HIT " %int_1" RAY " %float_0 %attributes",
        "OpHitObjectRecordHitWithIndexMotionNV" HIT RAY " %float_0 %attributes",
        "OpHitObjectRecordMissMotionNV %hit %uint_0" RAY " %float_0",
        "%r = OpFetchMicroTriangleVertexPositionNV %v3float" MICRO,
        "%r = OpFetchMicroTriangleVertexBarycentricNV %v2float" MICRO,
    };
#define ELSEWHERE .model = "AnyHitKHR", .interface = "%hit"
#define MESH .model = "MeshNV", .interface = ""
    static const snippet cases[] = {
        {SPVW_CODE_EXECUTION_MODEL, ">> OpTraceNV" TRACE " %int_0", ELSEWHERE},
        {SPVW_CODE_EXECUTION_MODEL, ">> OpTraceMotionNV" TRACE " %float_0 %int_0", ELSEWHERE},
        {SPVW_CODE_EXECUTION_MODEL, ">> OpExecuteCallableNV %uint_0 %int_0", ELSEWHERE},
        {ACCEPTED, "OpExecuteCallableNV %uint_0 %int_0", .model = "CallableKHR", .interface = ""},
        {SPVW_CODE_EXECUTION_MODEL, ">> OpHitObjectRecordMissMotionNV %hit %uint_0" RAY " %float_0",
         ELSEWHERE},
        {SPVW_CODE_EXECUTION_MODEL, ">> %r = OpFetchMicroTriangleVertexPositionNV %v3float" MICRO,
         ELSEWHERE},
        {ACCEPTED, "%r = OpFetchMicroTriangleVertexPositionNV %v3float" MICRO, MESH},
        {ACCEPTED, "OpWritePackedPrimitiveIndices4x8NV %uint_4 %uint_1", MESH},
        {SPVW_CODE_OPERAND_TYPE, ">> OpWritePackedPrimitiveIndices4x8NV %uint_4 %int_1", MESH},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}

Test(full_vendors, images)
{
#define FOOTPRINT "%r = OpImageSampleFootprintNV "
    /* clang-format off */
    static const snippet shared = {
        .model = "Fragment",
        .head = CAPABILITY(Int64) CAPABILITY(FragmentMaskAMD) CAPABILITY(ImageFootprintNV)
                CAPABILITY(BindlessTextureNV) CAPABILITY(TextureBoxFilterQCOM)
                EXTENSION(AMD_shader_fragment_mask) EXTENSION(NV_shader_image_footprint)
                EXTENSION(NV_bindless_texture) EXTENSION(QCOM_image_processing) ".version 1.4",
        .memory = "Logical GLSL450 OpSamplerImageAddressingModeNV 64",
        .globals = TYPE(ulong, "Int 64 0") TYPE(sampler, "Sampler")
                   TYPE(flat, "Image %float 2D 0 0 0 1 Unknown") TYPE(s_flat, "SampledImage %flat")
                   TYPE(deep, "Image %float 3D 0 0 0 1 Unknown") TYPE(s_deep, "SampledImage %deep")
                   TYPE(many, "Image %float 2D 0 0 1 1 Unknown") TYPE(s_many, "SampledImage %many")
                   "%print2 = OpTypeStruct %bool %v2uint %v2uint %v2uint %uint %uint "
                   "%print3 = OpTypeStruct %bool %v3uint %v3uint %v2uint %uint %uint",
    };
    /* clang-format on */
    static const char *const rows[] = {
        "%r = OpFragmentMaskFetchAMD %uint %a_many %a_v2int",
        "%r = OpFragmentFetchAMD %v4float %a_many %a_v2uint %uint_1",
        FOOTPRINT "%print2 %a_s_flat %a_v2float %int_1 %true",
        FOOTPRINT "%print2 %a_s_flat %a_v2float %int_1 %true Grad %a_v2float %a_v2float",
        FOOTPRINT "%print3 %a_s_deep %a_v3float %uint_1 %false Bias %float_1",
        FOOTPRINT "%print3 %a_s_deep %a_v3float %uint_1 %false Lod %float_1",
        "%r = OpImageBoxFilterQCOM %v4float %a_s_flat %a_v2float %a_v2float",
        "%r = OpConvertUToImageNV %flat %a_ulong",
        "%r = OpConvertUToSamplerNV %sampler %a_v2uint",
        "%r = OpConvertUToSampledImageNV %s_flat %a_ulong",
        "%r = OpConvertImageToUNV %v2uint %a_flat",
        "%r = OpConvertSamplerToUNV %ulong %a_sampler",
        "%r = OpConvertSampledImageToUNV %ulong %a_s_flat",
    };
    static const snippet cases[] = {
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpFragmentMaskFetchAMD %uint %a_flat %a_v2int"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpFragmentMaskFetchAMD %uint %a_many %int_0"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpFragmentFetchAMD %v4int %a_many %a_v2int %uint_1"},
        {SPVW_CODE_IMAGE_TYPE, ">> " FOOTPRINT "%print2 %a_s_many %a_v2float %int_1 %true"},
        {SPVW_CODE_RESULT_TYPE, ">> " FOOTPRINT "%print2 %a_s_deep %a_v3float %int_1 %true"},
        {SPVW_CODE_OPERAND_TYPE, ">> " FOOTPRINT "%print2 %a_s_deep %a_v2float %int_1 %true"},
        {SPVW_CODE_IMAGE_TYPE,
         ">> %r = OpImageBoxFilterQCOM %v4float %a_s_many %a_v2float %a_v2float"},
        {ACCEPTED, "%r = OpConvertUToImageNV %flat %uint_1",
         .memory = "Logical GLSL450 OpSamplerImageAddressingModeNV 32"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpConvertUToImageNV %s_flat %a_ulong"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpConvertUToImageNV %flat %a_v3uint"},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}
