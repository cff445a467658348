// glslang: --target-env vulkan1.1
#version 460
#extension GL_NV_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float16_t halves[256]; float floats[]; };

void main() {
    fcoopmatNV<16, gl_ScopeSubgroup, 16, 8> a;
    fcoopmatNV<16, gl_ScopeSubgroup, 8, 8> b = fcoopmatNV<16, gl_ScopeSubgroup, 8, 8>(2.0);
    fcoopmatNV<32, gl_ScopeSubgroup, 16, 8> sum;
    coopMatLoadNV(a, halves, 0, 8, false);
    coopMatLoadNV(sum, floats, 0, 16, true);
    sum = coopMatMulAddNV(a, b, sum);
    sum[sum.length() - 1] = 0.0;
    coopMatStoreNV(sum, floats, 0, 8, false);
}
