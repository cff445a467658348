// glslang: --target-env vulkan1.1
// glslang: --target-env vulkan1.3
#version 460
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_NV_shader_subgroup_partitioned : require

layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { vec4 f; ivec2 i; uint u; bool b; uvec4 mask; };

void main() {
    if (subgroupElect()) subgroupBarrier();
    subgroupMemoryBarrierShared();
    b = subgroupAll(b) != subgroupAny(u > 1) || subgroupAllEqual(f);
    mask = subgroupBallot(b) & gl_SubgroupLtMask;
    b = subgroupInverseBallot(mask) == subgroupBallotBitExtract(mask, u);
    u = subgroupBallotBitCount(mask) + subgroupBallotExclusiveBitCount(mask)
      + subgroupBallotFindLSB(mask) + subgroupBallotFindMSB(mask);
    f = subgroupBroadcast(f, 3) + subgroupBroadcastFirst(f) + subgroupShuffle(f, u);
    i = subgroupShuffleXor(i, 1) + subgroupShuffleUp(i, u) + subgroupShuffleDown(i, 2);
    f = subgroupAdd(f) + subgroupInclusiveMul(f) + subgroupExclusiveMin(f) + subgroupMax(f);
    i = subgroupAdd(i) + subgroupMul(i) + subgroupMin(i) + subgroupClusteredMax(i, 4);
    u = subgroupMin(u) + subgroupMax(u) + subgroupAnd(u) + subgroupOr(u) + subgroupClusteredXor(u, 2);
    b = subgroupAnd(b) == subgroupOr(b) != subgroupInclusiveXor(b);
    f = subgroupQuadBroadcast(f, 1) + subgroupQuadSwapDiagonal(f);
    i = subgroupRotate(i, u) + subgroupClusteredRotate(i, 1, 8);
    f = subgroupPartitionedAddNV(f, subgroupPartitionNV(u));
}
