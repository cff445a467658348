// glslang: -G
#version 460

layout(binding = 0) uniform atomic_uint drawn;
layout(binding = 1) uniform sampler2DRect screen;
layout(location = 0) uniform mat3x2 warp = mat3x2(1.0);
layout(location = 0) out vec4 colour;

void main() {
    colour = texture(screen, warp * gl_FragCoord.xyw) + texelFetch(screen, textureSize(screen) / 2);
    colour.x = atomicCounterIncrement(drawn) + atomicCounterDecrement(drawn) + atomicCounter(drawn);
    memoryBarrierAtomicCounter();
    gl_FragDepth = colour.y;
}
