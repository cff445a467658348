// glslang: --target-env vulkan1.3
#version 460
#extension GL_ARM_tensors : require

layout(binding = 0) uniform tensorARM<float, 2> grid;

void main() {
    uint at[2] = uint[](gl_GlobalInvocationID.x, tensorSizeARM(grid, 1) - 1);
    float one, four[4];
    tensorReadARM(grid, at, one, gl_TensorOperandsOutOfBoundsValueARM, 0.0);
    tensorReadARM(grid, at, four);
    four[0] = one;
    tensorWriteARM(grid, at, four, gl_TensorOperandsNonTemporalARM);
}
