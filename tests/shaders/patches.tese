// glslang: --target-env vulkan1.2
#version 460

layout(quads, fractional_odd_spacing, cw, point_mode) in;
layout(location = 1) patch in float bulge;

void main() {
    gl_Position = mix(gl_in[0].gl_Position, gl_in[3].gl_Position, gl_TessCoord.x) * bulge;
}
