// glslang: --target-env vulkan1.3
#version 460
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(binding = 0) buffer Data { bf16vec2 brain; fe4m3vec2 narrow; floate5m2_t ranged; vec2 floats; };

void main() {
    floats = vec2(brain) + vec2(narrow) * float(ranged);
    brain = bf16vec2(dot(brain, brain), 1.5);
    narrow = fe4m3vec2(floats);
    saturatedConvertEXT(ranged, floats.x);
}
