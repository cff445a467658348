// glslang: --target-env vulkan1.3
// glslang: --target-env vulkan1.0
#version 450
// A tiled matrix product whose every size is a pipeline's to choose.
layout(local_size_x_id = 0, local_size_y_id = 1) in;
layout(constant_id = 2) const int TILE_M = 32;
layout(constant_id = 3) const int TILE_N = 16;
layout(constant_id = 4) const uint DEPTH = 8;
layout(constant_id = 5) const int PER_THREAD = 4;
layout(constant_id = 6) const bool PADS = true;
layout(constant_id = 7) const int WEIGHTS = 3;
layout(constant_id = 8) const float SCALE = 1.0;

const uint STRIDE = DEPTH + (PADS ? 1u : 0u);
const int ROWS = TILE_M / PER_THREAD;
const ivec2 SHAPE = ivec2(TILE_M, TILE_N).yx + ivec2(1, 2);

layout(binding = 0) readonly buffer A { float a[]; };
layout(binding = 1) readonly buffer B { float b[]; };
layout(binding = 2) writeonly buffer C { float c[]; };
layout(binding = 3) uniform Weights { vec4 weights[WEIGHTS]; vec4 bias; };
layout(push_constant) uniform Sizes { uint m, n, k; };

shared float tile_a[uint(TILE_M) * STRIDE];
shared float tile_b[TILE_N][STRIDE];
shared uint counts[(SHAPE.x << 1) - 3];

float weighted(float sums[PER_THREAD]) {
    return sums[0] * weights[0].x + sums[PER_THREAD - 1] * weights[WEIGHTS - 1].y + bias.z;
}

void main() {
    const uvec2 local = gl_LocalInvocationID.xy;
    float sums[PER_THREAD];
    float column[ROWS];

    for (int i = 0; i < PER_THREAD; i++) sums[i] = 0.0;
    for (uint start = 0; start < k; start += DEPTH) {
        for (uint i = local.x; i < uint(TILE_M) * DEPTH; i += gl_WorkGroupSize.x) {
            tile_a[i / DEPTH * STRIDE + i % DEPTH] = a[(gl_WorkGroupID.x * TILE_M + i / DEPTH) * k + start];
        }
        for (uint i = local.y; i < DEPTH; i += gl_WorkGroupSize.y) {
            tile_b[local.x % TILE_N][i] = b[(start + i) * n + gl_WorkGroupID.y];
        }
        barrier();
        for (uint d = 0; d < DEPTH; d++) {
            for (int r = 0; r < ROWS; r++) column[r] = tile_a[r * STRIDE + d];
            for (int i = 0; i < PER_THREAD; i++) sums[i] += column[i % ROWS] * tile_b[local.y][d];
        }
        atomicAdd(counts[local.x], 1u);
        barrier();
    }
    c[gl_GlobalInvocationID.y * m + gl_GlobalInvocationID.x] = SCALE * weighted(sums);
}
