// glslang: --target-env vulkan1.2
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_NV_ray_tracing_motion_blur : require

layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadInEXT vec4 colour;

void main() {
    colour = vec4(gl_WorldRayDirectionEXT, gl_CurrentRayTimeNV);
    traceRayMotionNV(scene, 0, 1, 0, 0, 1, gl_WorldRayOriginEXT, 0.0, vec3(1), 2.0, 0.5, 0);
}
