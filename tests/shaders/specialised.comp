// glslang: --target-env vulkan1.0
// glslang: --target-env vulkan1.3
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(local_size_x_id = 0, local_size_y_id = 1) in;
layout(constant_id = 2) const int count = 4;
layout(constant_id = 3) const bool fast = true;
layout(constant_id = 4) const float gain = 1.5;
layout(constant_id = 5) const uint64_t seed = 7ul;
layout(constant_id = 6) const bool careful = false;
const int padded = (count + 3) / 4 * 4 % 64 - (-count >> 1);
const uint bits = ~uint(count) << 2 & 0xffu | 6u ^ gl_WorkGroupSize.x;
const bool either = (fast ^^ !careful) == (count > 2) != (bits <= 9u);
const ivec3 steps = ivec3(count, padded, 1);
const ivec2 turned = steps.zx;
const double precise_gain = double(gain);
layout(binding = 0) buffer Data { double total; float values[padded]; };
shared float cache[fast ? count : 2];

void main() {
    cache[turned.y - 1] = values[bits] * gain;
    total = either ? precise_gain * cache[0] + double(seed + 1ul) : double(cache.length());
}
