// glslang: --target-env vulkan1.3
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_tracing_position_fetch : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_ray_cull_mask : require

layout(binding = 0) uniform accelerationStructureEXT scenes[2];
layout(binding = 1) uniform sampler2D materials[];
struct Path { vec3 light; uint depth; };
layout(location = 0) rayPayloadInEXT Path path;
layout(location = 1) rayPayloadEXT bool shadowed;
hitAttributeEXT vec2 weights;

void main() {
    vec3 at = gl_HitTriangleVertexPositionsEXT[1] + gl_WorldRayDirectionEXT * gl_HitTEXT;
    shadowed = true;
    traceRayEXT(scenes[1], gl_IncomingRayFlagsEXT, gl_CullMaskEXT, 0, 0, 1, at, 0.1, vec3(0, 1, 0), 50.0, 1);
    if (!shadowed)
        path.light += textureLod(materials[nonuniformEXT(gl_InstanceCustomIndexEXT)], weights, 0).rgb;
    if (path.depth++ < 3)
        traceRayEXT(scenes[0], 0, 0xff, 0, 0, 0, at, 0.1, gl_WorldToObjectEXT[0], 50.0, 0);
}
