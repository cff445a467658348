// glslang: -D -e main --target-env vulkan1.0
// glslang: -D -e main --target-env vulkan1.2 -fhlsl_functionality1 -gV

cbuffer Frame : register(b0) { float4x4 to_light; float3 sun; uint count; };
Texture2D<float4> albedo : register(t1);
Texture2D<float> depths : register(t2);
SamplerState smooth : register(s3);
SamplerComparisonState nearer : register(s4);
StructuredBuffer<float4> lamps : register(t5);
struct Pixel { float4 position : SV_Position; float2 uv : TEXCOORD0; nointerpolation uint id : ID; };

float4 main(Pixel pixel) : SV_Target {
    float4 colour = albedo.Sample(smooth, pixel.uv) + albedo.GatherRed(smooth, pixel.uv);
    clip(colour.a - 0.5);
    float4 seen = mul(to_light, pixel.position);
    colour *= depths.SampleCmpLevelZero(nearer, seen.xy, seen.z);
    [loop] for (uint i = 0; i < count; i++) colour += lamps[i] * saturate(dot(sun, lamps[i].xyz));
    return lerp(colour, albedo.Load(int3(pixel.id, 0, 0)), any(isinf(colour)));
}
