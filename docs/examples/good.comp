// The source of good.spv: glslang -V good.comp -o good.spv
// bad.spv is the same module, but its first OpLoad reads through %91, which is past the bound.
#version 450

layout(local_size_x = 64) in;
layout(set = 0, binding = 0) buffer Numbers { uint numbers[]; };

void main()
{
    numbers[gl_GlobalInvocationID.x] *= 2;
}
