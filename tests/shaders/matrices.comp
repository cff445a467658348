// glslang: --target-env vulkan1.3
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(local_size_x = 32) in;
layout(constant_id = 0) const int depth = 8;
layout(binding = 0) buffer Data { float16_t halves[256]; float floats[256]; int8_t bytes[]; };
shared uvec4 staging[64];
#define Sum(type) coopmat<type, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator>

void main() {
    coopmat<float16_t, gl_ScopeSubgroup, 16, depth, gl_MatrixUseA> a;
    coopmat<float16_t, gl_ScopeSubgroup, depth, 8, gl_MatrixUseB> b;
    coopMatLoad(a, halves, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatLoad(b, staging, 4, 2, gl_CooperativeMatrixLayoutColumnMajor);
    Sum(float) sum = coopMatMulAdd(a, b, Sum(float)(1.0));
    for (int i = 0; i < sum.length(); i++) sum[i] = max(sum[i], 0.0);
    coopMatStore(-sum * 2.0 + sum / sum, floats, 0, 8, gl_CooperativeMatrixLayoutRowMajor);

    coopmat<int8_t, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA> c;
    coopmat<uint8_t, gl_ScopeSubgroup, 32, 8, gl_MatrixUseB> d = coopmat<uint8_t, gl_ScopeSubgroup, 32, 8, gl_MatrixUseB>(2);
    coopMatLoad(c, bytes, 0, 32, gl_CooperativeMatrixLayoutRowMajor);
    Sum(int) whole = coopMatMulAdd(c, d, Sum(int)(sum), gl_MatrixOperandsSaturatingAccumulation);
    coopMatStore(Sum(float16_t)(whole - whole), halves, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
}
