// glslang: --target-env vulkan1.2
#version 460
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_int16 : require
#extension GL_ARB_shader_ballot : require
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_shader_trinary_minmax : require
#extension GL_AMD_gcn_shader : require
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_AMD_shader_fragment_mask : require
#extension GL_NV_shader_texture_footprint : require
#extension GL_EXT_debug_printf : require
#extension GL_EXT_shader_quad_control : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_NV_shader_subgroup_partitioned : require
layout(binding = 0) buffer Data { vec3 f; ivec2 i; uvec4 u; uint64_t wide; dvec2 d; };
layout(binding = 1) uniform isampler2DMSArray layers;
layout(binding = 2, input_attachment_index = 0) uniform usubpassInputMS pass;
layout(binding = 3) uniform sampler3D deep;
layout(binding = 4) uniform sampler2D plain;
layout(location = 0) __explicitInterpAMD in vec3 raw;
layout(location = 1) __explicitInterpAMD in ivec2 raws[2];

void main() {
    gl_TextureFootprint3DNV p3; gl_TextureFootprint2DNV p2;
    f = interpolateAtVertexAMD(raw, 1);
    i = interpolateAtVertexAMD(raws[1], 0);
    i += fragmentFetchAMD(layers, ivec3(i, 1), fragmentMaskFetchAMD(layers, ivec3(i, 1))).xy;
    u += fragmentFetchAMD(pass, fragmentMaskFetchAMD(pass));
    f.xy += cubeFaceCoordAMD(f);
    f = readInvocationARB(f, u.x) + readFirstInvocationARB(f) + writeInvocationAMD(f, f, 3) + swizzleInvocationsMaskedAMD(f, uvec3(1));
    d = addInvocationsNonUniformAMD(d); i = ivec2(maxInvocationsExclusiveScanNonUniformAMD(i16vec2(i)) + min3(i16vec2(i), i16vec2(1), i16vec2(2)));
    f = vec3(minInvocationsNonUniformAMD(f16vec3(f)) + mid3(f16vec3(f), f16vec3(1), f16vec3(2)));
    u = max3(u, u, u) + subgroupPartitionNV(d) + subgroupPartitionNV(f.x > 0);
    if (subgroupQuadAll(f.x > 0) || subgroupQuadAny(f.y > 0)) debugPrintfEXT("%v3f", f);
    if (textureFootprintClampNV(deep, f, 1.0, i.x, f.x > 0, p3, 0.5) || textureFootprintLodNV(deep, f, 1.0, 1, true, p3)) u.x = p3.lod;
    if (textureFootprintGradClampNV(plain, f.xy, f.xy, f.xy, 1.0, 1, false, p2)) u.y = p2.lod;
}
