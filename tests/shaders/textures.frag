// glslang: --target-env vulkan1.0
// glslang: --target-env vulkan1.3
#version 460
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_ARB_shader_texture_image_samples : require

layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform sampler2D plain;
layout(binding = 2) uniform usampler3D volume;
layout(binding = 3) uniform samplerCubeArray skies;
layout(binding = 4) uniform sampler2DShadow shadow;
layout(binding = 5) uniform samplerCubeShadow point_shadow;
layout(binding = 6) uniform isampler2DMSArray samples;
layout(binding = 7) uniform samplerBuffer texels;
layout(binding = 8) uniform texture2DArray layers;
layout(binding = 9) uniform sampler filtering;
layout(binding = 10, input_attachment_index = 0) uniform subpassInput previous;
layout(binding = 11, input_attachment_index = 1) uniform subpassInputMS previous_samples;
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 colour;

vec4 layer(texture2DArray image, sampler how) { return texture(sampler2DArray(image, how), at.xyz); }

void main() {
    ivec3 cell = ivec3(at);
    colour = texture(line, at.x, 1.0) + textureProj(plain, at) + textureProjLodOffset(line, at.xy, 1.0, 2);
    colour += textureOffset(plain, at.xy, ivec2(-1, 1)) + textureGrad(skies, at, at.xyz, at.yzw);
    colour += textureProjGradOffset(volume, at, at.xyz, at.zyx, ivec3(1));
    colour.x += texture(point_shadow, at) + textureLod(shadow, at.xyz, 0.0);
    colour.y += textureProj(shadow, at) + textureProjLod(shadow, at, 1.0);
    colour += textureGather(skies, at, 1) + textureGatherOffset(shadow, at.xy, at.z, cell.xy);
    colour += texelFetch(samples, cell, 3) + texelFetch(texels, cell.x);
    colour += texelFetchOffset(layers, cell, 1, ivec2(2)) + layer(layers, filtering);
    colour += subpassLoad(previous) + subpassLoad(previous_samples, gl_SampleID);
    colour.xy += textureQueryLod(skies, at.xyz) + textureSize(point_shadow, 0);
    colour.xyz += textureSize(samples) + textureSize(texels) + textureSamples(samples) + textureQueryLevels(volume);
}
