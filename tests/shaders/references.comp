// glslang: --target-env vulkan1.1
// glslang: --target-env vulkan1.3
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require

layout(buffer_reference) buffer Node;
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Node { Node next; vec3 at; uint visits; };
layout(buffer_reference, std430) buffer Floats { float values[]; };
layout(push_constant) uniform Roots { Node first; uvec2 floats; };

Node advance(Node node, bool far) { return far ? node + 2 : node.next; }

void main() {
    Floats sums = Floats(floats);
    for (Node node = first; uint64_t(node) != 0; node = advance(node, node.at.y > 0)) {
        sums.values[atomicAdd(node.visits, 1)] += node.at.x;
        node.next = Node(uint64_t(node.next) & ~7ul);
    }
}
