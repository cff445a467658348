// glslang: --target-env vulkan1.0
// glslang: --target-env vulkan1.2
#version 460
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require

struct Packed { f16vec2 uv; uint16_t bone; };
layout(binding = 0) buffer Data { Packed items[4]; u8vec4 colours[]; };
layout(push_constant) uniform Push { int8_t shift; float16_t scale; };
layout(location = 0) in vec4 position;
layout(location = 0) out vec2 uv;

void main() {
    uv = vec2(items[uint(items[0].bone)].uv);
    colours[int(shift)] = u8vec4(uvec4(colours[colours.length() - 1]) + 1);
    gl_Position = position * float(scale);
}
