/* Ray tracing, ray queries and hit objects. */
#include "snippet.h"

#define VARIABLE(name, storage, type)                                                              \
    "%" name "_p = OpTypePointer " storage " " type " %" name " = OpVariable %" name "_p " storage \
    " "

/* clang-format off */
static const snippet rays = {
    .model = "RayGenerationKHR",
    .head = ".version 1.4 OpCapability RayTracingKHR OpCapability RayQueryKHR"
            " OpCapability RayQueryPositionFetchKHR OpCapability RayTracingMotionBlurNV"
            " OpCapability ShaderInvocationReorderNV OpCapability ShaderInvocationReorderEXT"
            " OpCapability RayTracingLinearSweptSpheresGeometryNV"
            " OpCapability RayTracingSpheresGeometryNV"
            " OpCapability RayTracingClusterAccelerationStructureNV"
            " OpExtension \"SPV_KHR_ray_tracing\" OpExtension \"SPV_KHR_ray_query\""
            " OpExtension \"SPV_KHR_ray_tracing_position_fetch\""
            " OpExtension \"SPV_NV_ray_tracing_motion_blur\""
            " OpExtension \"SPV_NV_shader_invocation_reorder\""
            " OpExtension \"SPV_EXT_shader_invocation_reorder\""
            " OpExtension \"SPV_NV_linear_swept_spheres\""
            " OpExtension \"SPV_NV_cluster_acceleration_structure\"",
    .interface = "%query %nv %ext %payload %data %nv_attributes %attributes",
    .globals =
        "%scene_t = OpTypeAccelerationStructureKHR %scene = OpUndef %scene_t"
        " %query_t = OpTypeRayQueryKHR %nv_t = OpTypeHitObjectNV %ext_t = OpTypeHitObjectEXT "
        VARIABLE("query", "Private", "%query_t") VARIABLE("nv", "Private", "%nv_t")
        VARIABLE("ext", "Private", "%ext_t") VARIABLE("payload", "RayPayloadKHR", "%float")
        VARIABLE("data", "CallableDataKHR", "%float")
        VARIABLE("nv_attributes", "HitObjectAttributeNV", "%float")
        VARIABLE("attributes", "HitObjectAttributeEXT", "%float")
        "%transform = OpTypeMatrix %v3float 4 %radii = OpTypeArray %float %uint_2"
        " %ends = OpTypeArray %v3float %uint_2 %corners = OpTypeArray %v3float %uint_3"
        " %unknown = OpUndef %uint",
};
/* clang-format on */

#define RAY " %a_v3float %float_0 %a_v3float %float_1 "
#define TRACE " %scene %uint_0 %uint_1 %uint_0 %uint_1 %uint_0" RAY

Test(full_rays, pipelines)
{
    static const snippet cases[] = {
        {ACCEPTED, "OpTraceRayKHR" TRACE "%payload"},
        {SPVW_CODE_STORAGE_CLASS, ">> OpTraceRayKHR" TRACE "%data"},
        {SPVW_CODE_OPERAND_DEFINITION, ">> OpTraceRayKHR" TRACE "%uint_0"},
        {SPVW_CODE_OPERAND_TYPE,
         ">> OpTraceRayKHR %query %uint_0 %uint_1 %uint_0 %uint_1 %uint_0" RAY "%payload"},
        {ACCEPTED, "%r = OpConvertUToAccelerationStructureKHR %scene_t %a_v2uint"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpConvertUToAccelerationStructureKHR %scene_t %uint_1"},
        {ACCEPTED, "OpExecuteCallableKHR %uint_1 %data"},
        {ACCEPTED, "OpExecuteCallableKHR %int_1 %data"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpExecuteCallableKHR %float_1 %data"},
        {ACCEPTED, "%r = OpReportIntersectionKHR %bool %float_1 %uint_1",
         .model = "IntersectionKHR"},
        {SPVW_CODE_EXECUTION_MODEL, ">> %r = OpReportIntersectionKHR %bool %float_1 %uint_1"},
    };
    expect_snippets(&rays, cases);
}

Test(full_rays, queries)
{
#define GET(what, type) ">> %r = OpRayQueryGetIntersection" what " " type " %query %uint_1"
    static const snippet cases[] = {
        {ACCEPTED, "OpRayQueryInitializeKHR %query %scene %uint_0 %uint_1" RAY},
        {SPVW_CODE_OPERAND_TYPE, ">> OpRayQueryInitializeKHR %nv %scene %uint_0 %uint_1" RAY},
        {ACCEPTED, "OpRayQueryTerminateKHR %query"},
        {ACCEPTED, "OpRayQueryGenerateIntersectionKHR %query %float_1"},
        {ACCEPTED, "%r = OpRayQueryProceedKHR %bool %query"},
        {ACCEPTED, "%r = OpRayQueryGetRayFlagsKHR %uint %query"},
        {ACCEPTED, "%r = OpRayQueryGetWorldRayOriginKHR %v3float %query"},
        {ACCEPTED, "%r = OpRayQueryIsLSSHitNV %bool %query %uint_1"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, ">> %r = OpRayQueryIsLSSHitNV %bool %query %unknown"},
        {ACCEPTED, GET("TypeKHR", "%uint")},
        {ACCEPTED, GET("ClusterIdNV", "%int")},
        {ACCEPTED, GET("TKHR", "%float")},
        {ACCEPTED, GET("SphereRadiusNV", "%float")},
        {ACCEPTED, GET("BarycentricsKHR", "%v2float")},
        {SPVW_CODE_RESULT_TYPE, GET("BarycentricsKHR", "%v3float")},
        {ACCEPTED, GET("ObjectToWorldKHR", "%transform")},
        {SPVW_CODE_RESULT_TYPE, GET("WorldToObjectKHR", "%mat3")},
        {ACCEPTED, GET("LSSRadiiNV", "%radii")},
        {SPVW_CODE_RESULT_TYPE, GET("LSSRadiiNV", "%v2float")},
        {ACCEPTED, GET("LSSPositionsNV", "%ends")},
        {SPVW_CODE_RESULT_TYPE, GET("LSSPositionsNV", "%corners")},
        {ACCEPTED, GET("TriangleVertexPositionsKHR", "%corners")},
        {SPVW_CODE_RESULT_TYPE, GET("TriangleVertexPositionsKHR", "%ends")},
    };
    expect_snippets(&rays, cases);
}

Test(full_rays, masks_and_table_indexes_may_be_signed)
{
#define SIGNED " %scene %int_0 %int_1 %int_0 %int_1 %int_0" RAY
#define RECORD(kind)                                                                               \
    ">> OpHitObjectRecordHitNV %nv %scene %int_0 %int_1 %int_2 " kind " %int_1 %int_1" RAY         \
    "%nv_attributes"
    static const snippet cases[] = {
        {ACCEPTED, "OpHitObjectTraceRayNV %nv" SIGNED "%payload"},
        {ACCEPTED, "OpHitObjectTraceRayMotionNV %nv" SIGNED "%float_0 %payload"},
        {ACCEPTED, "OpHitObjectTraceRayEXT %ext" SIGNED "%payload"},
        {ACCEPTED, "OpHitObjectTraceRayMotionEXT %ext" SIGNED "%float_0 %payload"},
        {ACCEPTED, "OpHitObjectTraceReorderExecuteEXT %ext" SIGNED "%payload"},
        {ACCEPTED, "OpHitObjectTraceMotionReorderExecuteEXT %ext" SIGNED "%float_0 %payload"},
        {SPVW_CODE_OPERAND_TYPE,
         ">> OpHitObjectTraceRayEXT %ext %scene %int_0 %float_1 %int_0 %int_1 %int_0" RAY
         "%payload"},
        {ACCEPTED, RECORD("%uint_0")},
        {SPVW_CODE_OPERAND_TYPE, RECORD("%int_0")},
    };
    expect_snippets(&rays, cases);
}

Test(full_rays, a_specialized_length_may_fit)
{
#define CORNERS ">> %r = OpRayQueryGetIntersectionTriangleVertexPositionsKHR %open %query %uint_1"
    static const snippet cases[] = {
        {ACCEPTED, CORNERS, "%n = OpSpecConstant %uint 2 %open = OpTypeArray %v3float %n"},
        {SPVW_CODE_RESULT_TYPE, CORNERS, "%n = OpConstant %uint 5 %open = OpTypeArray %v3float %n"},
    };
    expect_snippets(&rays, cases);
}

Test(full_rays, hit_objects)
{
#define HIT " %nv %scene %int_0 %int_1 %int_2 %uint_0 %uint_1 "
#define HINT " %uint_1 %uint_2"
    static const snippet cases[] = {
        {ACCEPTED, "%r = OpHitObjectIsHitNV %bool %nv"},
        {ACCEPTED, "%r = OpHitObjectIsMissEXT %bool %ext"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpHitObjectIsHitNV %bool %ext"},
        {SPVW_CODE_EXECUTION_MODEL, ">> %r = OpHitObjectIsHitNV %bool %nv", .model = "AnyHitKHR"},
        {ACCEPTED, "%r = OpHitObjectGetHitKindNV %uint %nv"},
        {ACCEPTED, "%r = OpHitObjectGetClusterIdNV %int %nv"},
        {ACCEPTED, "%r = OpHitObjectGetRayFlagsEXT %uint %ext"},
        {ACCEPTED, "%r = OpHitObjectGetInstanceIdEXT %uint %ext"},
        {ACCEPTED, "%r = OpHitObjectGetShaderRecordBufferHandleNV %v2uint %nv"},
        {ACCEPTED, "%r = OpHitObjectGetShaderRecordBufferHandleEXT %v2uint %ext"},
        {ACCEPTED, "%r = OpHitObjectGetRayTMinNV %float %nv"},
        {ACCEPTED, "%r = OpHitObjectGetCurrentTimeEXT %float %ext"},
        {ACCEPTED, "%r = OpHitObjectGetSpherePositionNV %v3float %nv"},
        {ACCEPTED, "%r = OpHitObjectGetWorldRayOriginEXT %v3float %ext"},
        {ACCEPTED, "%r = OpHitObjectGetObjectToWorldNV %transform %nv"},
        {ACCEPTED, "%r = OpHitObjectGetWorldToObjectEXT %transform %ext"},
        {ACCEPTED, "%r = OpHitObjectGetLSSRadiiNV %radii %nv"},
        {ACCEPTED, "%r = OpHitObjectGetLSSPositionsNV %ends %nv"},
        {ACCEPTED, "%r = OpHitObjectGetIntersectionTriangleVertexPositionsEXT %corners %ext"},
        {ACCEPTED, "OpHitObjectGetAttributesNV %nv %nv_attributes"},
        {ACCEPTED, "OpHitObjectGetAttributesEXT %ext %attributes"},
        {SPVW_CODE_STORAGE_CLASS, ">> OpHitObjectGetAttributesEXT %ext %nv_attributes"},
        {ACCEPTED, "OpHitObjectExecuteShaderNV %nv %payload"},
        {ACCEPTED, "OpHitObjectExecuteShaderEXT %ext %payload"},
        {ACCEPTED, "OpHitObjectRecordEmptyNV %nv"},
        {ACCEPTED, "OpHitObjectRecordMissNV %nv %uint_1" RAY},
        {ACCEPTED, "OpHitObjectRecordMissEXT %ext %uint_0 %uint_1" RAY},
        {ACCEPTED, "OpHitObjectRecordMissMotionEXT %ext %uint_0 %uint_1" RAY "%float_0"},
        {ACCEPTED, "OpHitObjectRecordHitNV" HIT "%uint_2" RAY "%nv_attributes"},
        {ACCEPTED, "OpHitObjectRecordHitWithIndexNV" HIT RAY "%nv_attributes"},
        {SPVW_CODE_STORAGE_CLASS, ">> OpHitObjectRecordHitWithIndexNV" HIT RAY "%payload"},
        {ACCEPTED, "OpHitObjectRecordFromQueryEXT %ext %query %uint_1 %attributes"},
        {ACCEPTED, "OpHitObjectRecordFromQueryEXT %ext %query %uint_1 %attributes %uint_2"},
        {SPVW_CODE_OPERAND_TYPE,
         ">> OpHitObjectRecordFromQueryEXT %ext %query %uint_1 %attributes %float_0"},
        {ACCEPTED, "OpHitObjectSetShaderBindingTableRecordIndexEXT %ext %uint_1"},
        {ACCEPTED, "OpHitObjectTraceRayNV %nv" TRACE "%payload"},
        {ACCEPTED, "OpHitObjectTraceRayMotionNV %nv" TRACE "%float_0 %payload"},
        {ACCEPTED, "OpHitObjectTraceRayEXT %ext" TRACE "%payload"},
        {ACCEPTED, "OpHitObjectTraceRayMotionEXT %ext" TRACE "%float_0 %payload"},
        {ACCEPTED, "OpHitObjectTraceReorderExecuteEXT %ext" TRACE "%payload" HINT},
        {ACCEPTED, "OpHitObjectTraceMotionReorderExecuteEXT %ext" TRACE "%float_0 %payload" HINT},
        {SPVW_CODE_OPERAND_COUNT,
         ">> OpHitObjectTraceReorderExecuteEXT %ext" TRACE "%payload %uint_1"},
        {ACCEPTED, "OpHitObjectReorderExecuteShaderEXT %ext %payload" HINT},
        {ACCEPTED, "OpReorderThreadWithHitObjectNV %nv" HINT},
        {ACCEPTED, "OpReorderThreadWithHitObjectEXT %ext"},
        {ACCEPTED, "OpReorderThreadWithHintEXT" HINT},
        {SPVW_CODE_OPERAND_COUNT, ">> OpReorderThreadWithHitObjectNV %nv %uint_1"},
        {SPVW_CODE_EXECUTION_MODEL, ">> OpReorderThreadWithHintNV" HINT, .model = "MissKHR"},
    };
    expect_snippets(&rays, cases);
}
