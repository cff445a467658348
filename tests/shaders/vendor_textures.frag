// glslang: --target-env vulkan1.3
#version 460
#extension GL_AMD_texture_gather_bias_lod : require
#extension GL_AMD_shader_image_load_store_lod : require
#extension GL_AMD_shader_fragment_mask : require
#extension GL_NV_shader_texture_footprint : require
#extension GL_QCOM_image_processing : require
#extension GL_EXT_shader_tile_image : require

layout(binding = 0) uniform sampler2D plain;
layout(binding = 1) uniform sampler2DMS samples;
layout(binding = 2, rgba8) uniform image2D levels;
layout(binding = 3) uniform sampler2DArray weights;
layout(binding = 4) uniform texture2D target;
layout(binding = 5) uniform texture2D pattern;
layout(binding = 6) uniform sampler matching;
layout(location = 0) tileImageEXT attachmentEXT tile;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 colour;

void main() {
    ivec2 cell = ivec2(at);
    gl_TextureFootprint2DNV footprint;
    colour = textureGather(plain, at, 1, 0.5) + textureGatherLodAMD(plain, at, 2.0);
    colour += fragmentFetchAMD(samples, cell, fragmentMaskFetchAMD(samples, cell) & 15);
    imageStoreLodAMD(levels, cell, 1, imageLoadLodAMD(levels, cell, 0));
    if (textureFootprintNV(plain, at, 1, true, footprint)) colour.x = footprint.lod;
    colour += textureWeightedQCOM(plain, at, weights) + textureBoxFilterQCOM(plain, at, vec2(2));
    colour += textureBlockMatchSADQCOM(sampler2D(target, matching), uvec2(cell), sampler2D(pattern, matching), uvec2(0), uvec2(4));
    colour += colorAttachmentReadEXT(tile) * depthAttachmentReadEXT();
}
