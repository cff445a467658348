// glslang: --target-env vulkan1.3
#version 460
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(binding = 0) buffer Data { float16_t weights[]; };
const int f16 = gl_ComponentTypeFloat16NV;

void main() {
    coopvecNV<float16_t, 6> features;
    coopvecNV<float16_t, 10> hidden;
    coopVecLoadNV(features, weights, 0);
    coopVecMatMulAddNV(hidden, features, f16, weights, 64, f16, weights, 256, f16, 10, 6,
                       gl_CooperativeVectorMatrixLayoutRowMajorNV, false, 16);
    hidden = max(hidden * 2.0hf, coopvecNV<float16_t, 10>(0.0hf));
    coopVecMatMulNV(features, hidden, f16, weights, 512, f16, 6, 10,
                    gl_CooperativeVectorMatrixLayoutInferencingOptimalNV, true, 0);
    features[1] = hidden[gl_LocalInvocationIndex];
    coopVecOuterProductAccumulateNV(features, hidden, weights, 1024, 0,
                                    gl_CooperativeVectorMatrixLayoutTrainingOptimalNV, f16);
    coopVecReduceSumAccumulateNV(hidden, weights, 2048);
    coopVecStoreNV(features + features, weights, 0);
}
