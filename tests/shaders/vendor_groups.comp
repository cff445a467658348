// glslang: --target-env vulkan1.0
#version 460
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_shader_group_vote : require
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_shader_trinary_minmax : require
#extension GL_AMD_gcn_shader : require
#extension GL_ARB_shader_clock : require
#extension GL_EXT_shader_realtime_clock : require

layout(binding = 0) buffer Data { vec3 f; int i; uint u; uint64_t wide; uvec2 pair; };

void main() {
    wide = ballotARB(anyInvocationARB(i > 0) && allInvocationsEqualARB(u > 0)) + timeAMD();
    i = readInvocationARB(i, u) + readFirstInvocationARB(i) + addInvocationsNonUniformAMD(i);
    f = minInvocationsAMD(f) + addInvocationsInclusiveScanAMD(f) + swizzleInvocationsAMD(f, uvec4(1, 0, 3, 2));
    u = maxInvocationsAMD(u) + mbcntAMD(wide) + mid3(u, 2u, 9u);
    f.x = cubeFaceIndexAMD(f);
    wide = clockARB() + clockRealtimeEXT();
    pair = clock2x32ARB();
}
