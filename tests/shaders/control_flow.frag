// glslang: --target-env vulkan1.0
// glslang: --target-env vulkan1.3
// glslang: --target-env vulkan1.2 -g
// glslang: --target-env vulkan1.3 -gVS
#version 460
#extension GL_EXT_control_flow_attributes : require

struct Walker { vec2 at; int steps[3]; };
layout(location = 0) flat in int mode;
layout(location = 0) out vec4 colour;

bool advance(inout Walker walker, out float moved) {
    moved = 0.0;
    do {
        if (walker.steps[0]++ > 9) return false;
        if (walker.at.x < 0.0) continue;
        moved += length(walker.at);
    } while (moved < 4.0 && (walker.steps[1]-- > 0 || mode == 2));
    return true;
}

void main() {
    Walker walker = Walker(gl_FragCoord.xy, int[](mode, 2, 3));
    float moved;
    [[dont_unroll]] for (int i = 0; i < 8; i += mode > 1 ? 2 : 1) {
        switch (mode + i) {
        case 0: colour.x += 1.0;
        case 1:
        case 7: if (advance(walker, moved)) break; else continue;
        default:
            while (true) {
                [[flatten]] if (colour.y++ > 3.0) break;
                switch (walker.steps[2]) { case 4: discard; case 5: return; }
            }
        case 3: colour.z = moved;
        }
        [[unroll]] for (;;) { break; }
    }
    switch (mode) { default: break; }
    if (mode < 0) return; else discard;
}
