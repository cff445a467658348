// glslang: --target-env vulkan1.0
// glslang: --target-env vulkan1.3
#version 460
#extension GL_EXT_shader_image_load_formatted : require
#extension GL_EXT_shader_image_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_NV_compute_shader_derivatives : require

layout(local_size_x = 2, local_size_y = 2) in;
layout(derivative_group_quadsNV) in;
layout(binding = 0) uniform image2D unformatted;
layout(binding = 1, r32ui) uniform uimage1DArray counters;
layout(binding = 2, r32i) uniform iimage2DMS samples;
layout(binding = 3, rgba16f) uniform imageCubeArray skies;
layout(binding = 4, r64ui) uniform u64image3D depths;
layout(binding = 5, r32f) uniform imageBuffer texels;
layout(binding = 6) uniform sampler2D plain;

void main() {
    ivec3 at = ivec3(gl_GlobalInvocationID);
    vec4 colour = imageLoad(unformatted, at.xy) + imageLoad(skies, at) + texture(plain, dFdx(vec2(at)));
    imageStore(unformatted, imageSize(skies).xy, colour);
    imageStore(samples, at.xy, imageSamples(samples) - 1, imageLoad(samples, at.yx, 0));
    imageAtomicCompSwap(counters, at.xy, 0u, imageAtomicAdd(counters, imageSize(counters), 1u));
    imageAtomicMin(samples, at.xy, 2, -4);
    imageAtomicMax(depths, at, 1ul << 40);
    imageAtomicExchange(texels, at.x, colour.x + textureQueryLod(plain, colour.xy).x);
    memoryBarrierImage();
}
