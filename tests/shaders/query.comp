// glslang: --target-env vulkan1.2
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_tracing_position_fetch : require

layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Out { vec3 point; vec2 weights; float t; int index; uint flags; };

void consider(rayQueryEXT query) {
    if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT)
        rayQueryConfirmIntersectionEXT(query);
    else if (rayQueryGetIntersectionCandidateAABBOpaqueEXT(query))
        rayQueryGenerateIntersectionEXT(query, rayQueryGetRayTMinEXT(query) + 1.0);
    else
        rayQueryTerminateEXT(query);
}

void main() {
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, flags, 0xff, point, 0.1, vec3(0, 0, 1), 90.0);
    while (rayQueryProceedEXT(query)) consider(query);
    vec3 corners[3];
    rayQueryGetIntersectionTriangleVertexPositionsEXT(query, true, corners);
    t = rayQueryGetIntersectionTEXT(query, true);
    weights = rayQueryGetIntersectionBarycentricsEXT(query, true);
    flags = rayQueryGetRayFlagsEXT(query)
          + rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(query, true);
    index = rayQueryGetIntersectionInstanceIdEXT(query, true)
          + rayQueryGetIntersectionInstanceCustomIndexEXT(query, true)
          + rayQueryGetIntersectionGeometryIndexEXT(query, true)
          + rayQueryGetIntersectionPrimitiveIndexEXT(query, false);
    point = corners[2] + rayQueryGetWorldRayOriginEXT(query) + rayQueryGetWorldRayDirectionEXT(query)
          + rayQueryGetIntersectionObjectRayOriginEXT(query, true)
          + rayQueryGetIntersectionObjectRayDirectionEXT(query, true);
    if (rayQueryGetIntersectionFrontFaceEXT(query, true))
        point = rayQueryGetIntersectionObjectToWorldEXT(query, true)[0]
              + rayQueryGetIntersectionWorldToObjectEXT(query, true)[1];
}
