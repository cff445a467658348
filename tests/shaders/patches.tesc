// glslang: --target-env vulkan1.0
#version 460

layout(vertices = 4) out;
layout(location = 0) in vec3 normals[];
layout(location = 0) out vec3 smoothed[];
layout(location = 1) patch out float bulge;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    smoothed[gl_InvocationID] = normals[gl_InvocationID];
    barrier();
    bulge = distance(smoothed[0], smoothed[gl_PatchVerticesIn - 1]);
    gl_TessLevelOuter[gl_InvocationID] = gl_TessLevelInner[gl_InvocationID & 1] = 4.0;
}
