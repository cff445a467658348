// glslang: --target-env vulkan1.0
#version 460

layout(triangles, invocations = 2) in;
layout(points, max_vertices = 6) out;
layout(location = 0, stream = 1, xfb_buffer = 0, xfb_offset = 0) out vec4 captured;

void main() {
    for (int i = 0; i < gl_in.length(); i++) {
        gl_Position = gl_in[i].gl_Position;
        gl_Layer = gl_InvocationID;
        EmitVertex();
        captured = gl_Position;
        EmitStreamVertex(1);
    }
    EndPrimitive();
    EndStreamPrimitive(1);
}
