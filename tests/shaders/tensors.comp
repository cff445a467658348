// glslang: --target-env vulkan1.3
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference : require

layout(local_size_x = 128) in;
layout(binding = 0) buffer Data { float16_t halves[]; };
layout(buffer_reference, std430, buffer_reference_align = 2) buffer Block { uint16_t bits; };
#define Tile(use) coopmat<float16_t, gl_ScopeWorkgroup, 32, 32, use>

float16_t decode(const in Block block, const in uint32_t at[2], const in uint32_t within[2]) {
    return float16_t(block.bits >> within[1]);
}
float16_t larger(const in float16_t a, const in float16_t b) { return max(a, b); }
float16_t mask(const in uint32_t row, const in uint32_t column, const in float16_t value) {
    return row < column ? 0.0hf : value;
}

void main() {
    tensorLayoutNV<2> shape = createTensorLayoutNV(2);
    shape = setTensorLayoutStrideNV(setTensorLayoutDimensionNV(shape, 64, 64), 64, 1);
    shape = setTensorLayoutClampValueNV(setTensorLayoutBlockSizeNV(shape, 1, 16), 0);
    tensorViewNV<2, true, 1, 0> view = createTensorViewNV(2, true, 1, 0);
    view = setTensorViewClipNV(setTensorViewStrideNV(setTensorViewDimensionsNV(view, 32, 32), 32, 1), 0, 8, 0, 8);
    Tile(gl_MatrixUseAccumulator) tile, peaks;
    Tile(gl_MatrixUseB) turned;
    coopMatLoadTensorNV(tile, halves, 0, sliceTensorLayoutNV(shape, 0, 32, 32, 32), view, decode);
    coopMatReduceNV(peaks, tile, gl_CooperativeMatrixReduceRowNV, larger);
    coopMatPerElementNV(tile, peaks, mask);
    coopMatTransposeNV(turned, tile);
    coopMatStoreTensorNV(coopMatMulAdd(Tile(gl_MatrixUseA)(tile), turned, peaks), halves, 0, shape);
}
