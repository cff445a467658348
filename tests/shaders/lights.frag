// glslang: --target-env vulkan1.1
#version 450
// Interfaces, blocks and descriptors whose lengths are a pipeline's to choose.
layout(constant_id = 0) const int LIGHTS = 2;
layout(constant_id = 1) const int LAYERS = 3;
layout(constant_id = 2) const uint TARGETS = 1;
layout(constant_id = 3) const bool FOGS = false;

struct Light { vec4 position; vec3 colour; float reach; };
layout(binding = 0) uniform Scene { Light lights[LIGHTS]; layout(offset = 160) vec4 fog; };
layout(binding = 1) uniform sampler2D layers[LAYERS % 5 + 1];
layout(binding = 2) buffer Counts { uint first[TARGETS * 2]; layout(offset = 64) uint rest[]; };

layout(location = 0) in vec3 towards[LIGHTS];
layout(location = 4) in vec2 places[LAYERS];
layout(location = 8) in vec3 normal;
layout(location = 0) out vec4 colours[TARGETS];
layout(location = 4) out vec4 glow;

void main() {
    vec3 sum = vec3(0);

    for (int i = 0; i < LIGHTS; i++) sum += lights[i].colour * max(dot(normal, towards[i]), 0.0);
    colours[TARGETS - 1] = vec4(sum, 1) * texture(layers[0], places[LAYERS - 1]);
    glow = FOGS ? fog : vec4(first[0] + rest[1]);
}
