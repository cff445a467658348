// Multiplies each value by a specialization constant, and adds its index.
#version 450

layout(local_size_x = 4) in;
layout(constant_id = 0) const uint factor = 1;
layout(set = 0, binding = 0) readonly buffer Source { uint source[]; };
layout(set = 0, binding = 3) writeonly buffer Result { uint result[]; };

void main()
{
    const uint i = gl_GlobalInvocationID.x;

    result[i] = source[i] * factor + i;
}
