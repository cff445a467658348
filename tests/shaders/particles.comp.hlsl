// glslang: -D -e main --target-env vulkan1.1

struct Particle { float3 at; uint age; };
RWStructuredBuffer<Particle> particles : register(u0);
RWByteAddressBuffer raw : register(u1);
RWTexture2D<uint> heat : register(u2);
groupshared uint oldest;

[numthreads(8, 8, 1)]
void main(uint3 id : SV_DispatchThreadID) {
    Particle particle = particles[id.x];
    uint before;
    InterlockedMax(oldest, WaveActiveMax(particle.age), before);
    GroupMemoryBarrierWithGroupSync();
    InterlockedAdd(heat[id.xy], WavePrefixCountBits(before > 3));
    raw.Store2(id.x * 8, asuint(particle.at.xy) + raw.Load(0));
    particles[id.x].age = oldest;
}
