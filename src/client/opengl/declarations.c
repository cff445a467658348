/* Holds a module's capabilities against those that ARB_gl_spirv lists. */
#include "client/opengl/declarations.h"

#include "client/capabilities.h"
#include "client/client.h"

/* The condition of the first version that takes it, or 0. */
static uint32_t first_version(uint32_t capability)
{
    switch (capability) {
    case SPVW_CAPABILITY_CLIP_DISTANCE:
    case SPVW_CAPABILITY_FLOAT64:
    case SPVW_CAPABILITY_GEOMETRY:
    case SPVW_CAPABILITY_GEOMETRY_POINT_SIZE:
    case SPVW_CAPABILITY_GEOMETRY_STREAMS:
    case SPVW_CAPABILITY_IMAGE_1D:
    case SPVW_CAPABILITY_IMAGE_BUFFER:
    case SPVW_CAPABILITY_IMAGE_CUBE_ARRAY:
    case SPVW_CAPABILITY_IMAGE_GATHER_EXTENDED:
    case SPVW_CAPABILITY_IMAGE_MS_ARRAY:
    case SPVW_CAPABILITY_IMAGE_QUERY:
    case SPVW_CAPABILITY_IMAGE_RECT:
    case SPVW_CAPABILITY_INTERPOLATION_FUNCTION:
    case SPVW_CAPABILITY_MATRIX:
    case SPVW_CAPABILITY_SAMPLE_RATE_SHADING:
    case SPVW_CAPABILITY_SAMPLED_1D:
    case SPVW_CAPABILITY_SAMPLED_BUFFER:
    case SPVW_CAPABILITY_SAMPLED_CUBE_ARRAY:
    case SPVW_CAPABILITY_SAMPLED_IMAGE_ARRAY_DYNAMIC_INDEXING:
    case SPVW_CAPABILITY_SAMPLED_RECT:
    case SPVW_CAPABILITY_SHADER:
    case SPVW_CAPABILITY_TESSELLATION:
    case SPVW_CAPABILITY_TESSELLATION_POINT_SIZE:
    case SPVW_CAPABILITY_TRANSFORM_FEEDBACK:
    case SPVW_CAPABILITY_UNIFORM_BUFFER_ARRAY_DYNAMIC_INDEXING:
        return SPVW_WHEN_OPENGL;
    case SPVW_CAPABILITY_MULTI_VIEWPORT:
        return SPVW_WHEN_OPENGL4_1;
    case SPVW_CAPABILITY_ATOMIC_STORAGE:
    case SPVW_CAPABILITY_STORAGE_IMAGE_ARRAY_DYNAMIC_INDEXING:
    case SPVW_CAPABILITY_STORAGE_IMAGE_EXTENDED_FORMATS:
    case SPVW_CAPABILITY_STORAGE_IMAGE_MULTISAMPLE:
    case SPVW_CAPABILITY_STORAGE_IMAGE_WRITE_WITHOUT_FORMAT:
        return SPVW_WHEN_OPENGL4_2;
    case SPVW_CAPABILITY_STORAGE_BUFFER_ARRAY_DYNAMIC_INDEXING:
        return SPVW_WHEN_OPENGL4_3;
    case SPVW_CAPABILITY_CULL_DISTANCE:
    case SPVW_CAPABILITY_DERIVATIVE_CONTROL:
        return SPVW_WHEN_OPENGL4_5;
    /* These come with an extension of OpenGL that SPIR-V does not name. */
    case SPVW_CAPABILITY_INT64:
    case SPVW_CAPABILITY_INT64_ATOMICS:
    case SPVW_CAPABILITY_MIN_LOD:
    case SPVW_CAPABILITY_SPARSE_RESIDENCY:
    case SPVW_CAPABILITY_STORAGE_IMAGE_READ_WITHOUT_FORMAT:
        return SPVW_WHEN_OPENGL;
    default:
        return 0;
    }
}

spvw_rule spvw_opengl_judge_capability(const spvw_structure *state, uint32_t capability)
{
    return (state->when & SPVW_WHEN_STRICT) == 0 ||
                   (state->when & first_version(capability)) != 0 ||
                   spvw_comes_with_extension(&state->features, capability)
               ? NULL
               : SPVW_RULE_GL_CAPABILITY;
}
