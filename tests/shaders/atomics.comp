// glslang: --target-env vulkan1.1
// glslang: --target-env vulkan1.3
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_NV_shader_atomic_fp16_vector : require

layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { int i; uint u; int64_t wide; float f; double d; float16_t h; f16vec2 pair; };
shared uint total;

void main() {
    atomicAdd(total, atomicAnd(u, 3u) + atomicOr(u, 4u) + atomicXor(u, 5u));
    atomicMin(i, atomicMax(i, 2));
    atomicMin(u, atomicMax(u, 2u));
    atomicCompSwap(wide, 1l, atomicExchange(wide, 2l));
    atomicAdd(f, atomicMin(f, 1.0));
    atomicAdd(d, atomicMax(d, 1.0lf));
    atomicAdd(pair, f16vec2(atomicAdd(h, 1.0hf)));
    groupMemoryBarrier();
    barrier();
    atomicStore(u, atomicLoad(total, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquire),
                gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
}
