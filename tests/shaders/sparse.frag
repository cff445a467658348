// glslang: --target-env vulkan1.1
#version 460
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require

layout(binding = 0) uniform sampler2D plain;
layout(binding = 1) uniform sampler2DArrayShadow shadow;
layout(binding = 2) uniform isampler3D volume;
layout(binding = 3, rgba32f) uniform image2DMS samples;
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 colour;

void main() {
    const ivec2 taps[4] = ivec2[](ivec2(0), ivec2(1, 0), ivec2(0, 1), ivec2(1));
    ivec4 cell;
    int code = sparseTextureARB(plain, at.xy, colour, 0.5);
    code |= sparseTextureLodOffsetARB(plain, at.xy, 1.0, ivec2(1), colour);
    code |= sparseTextureGradClampARB(plain, at.xy, at.zw, at.wz, 2.0, colour);
    code |= sparseTextureClampARB(shadow, at, 1.0, colour.x);
    code |= sparseTextureGradARB(shadow, at, at.xy, at.zw, colour.y);
    code |= sparseTexelFetchARB(volume, ivec3(at), 2, cell);
    code |= sparseTextureGatherOffsetsARB(plain, at.xy, taps, colour, 2);
    code |= sparseTextureGatherARB(shadow, at.xyz, 0.5, colour);
    code |= sparseImageLoadARB(samples, cell.xy, 1, colour);
    if (!sparseTexelsResidentARB(code)) colour = textureClampARB(plain, at.xy, 3.0);
}
