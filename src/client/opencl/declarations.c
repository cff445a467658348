/* Holds a module's capabilities against those that a version and profile of OpenCL may have. */
#include "client/opencl/declarations.h"

#include "client/capabilities.h"
#include "client/client.h"

static bool is_taken(uint32_t when, const spvw_features *features, uint32_t capability)
{
    const bool has_images = spvw_features_has_capability(features, SPVW_CAPABILITY_IMAGE_BASIC);

    switch (capability) {
    case SPVW_CAPABILITY_ADDRESSES:
    case SPVW_CAPABILITY_FLOAT16:
    case SPVW_CAPABILITY_FLOAT16_BUFFER:
    case SPVW_CAPABILITY_FLOAT64:
    case SPVW_CAPABILITY_IMAGE_BASIC:
    case SPVW_CAPABILITY_INT16:
    case SPVW_CAPABILITY_INT8:
    case SPVW_CAPABILITY_KERNEL:
    case SPVW_CAPABILITY_LINKAGE:
    case SPVW_CAPABILITY_VECTOR16:
        return true;
    case SPVW_CAPABILITY_INT64:
        return (when & SPVW_WHEN_EMBEDDED) == 0;
    case SPVW_CAPABILITY_IMAGE_1D:
    case SPVW_CAPABILITY_IMAGE_BUFFER:
    case SPVW_CAPABILITY_LITERAL_SAMPLER:
    case SPVW_CAPABILITY_SAMPLED_1D:
    case SPVW_CAPABILITY_SAMPLED_BUFFER:
        return has_images;
    case SPVW_CAPABILITY_DEVICE_ENQUEUE:
    case SPVW_CAPABILITY_GENERIC_POINTER:
    case SPVW_CAPABILITY_GROUPS:
    case SPVW_CAPABILITY_IMAGE_READ_WRITE:
    case SPVW_CAPABILITY_PIPES:
        return (when & SPVW_WHEN_OPENCL2_0) != 0;
    case SPVW_CAPABILITY_PIPE_STORAGE:
    case SPVW_CAPABILITY_SUBGROUP_DISPATCH:
        return (when & SPVW_WHEN_OPENCL2_2) != 0;
    /* OpenCL 3.0 makes much optional, so it stands for a device with any of Khronos' extensions. */
    case SPVW_CAPABILITY_DOT_PRODUCT:
    case SPVW_CAPABILITY_DOT_PRODUCT_INPUT4X_8_BIT:
    case SPVW_CAPABILITY_DOT_PRODUCT_INPUT4X_8_BIT_PACKED:
    case SPVW_CAPABILITY_GROUP_NON_UNIFORM:
    case SPVW_CAPABILITY_GROUP_NON_UNIFORM_ARITHMETIC:
    case SPVW_CAPABILITY_GROUP_NON_UNIFORM_BALLOT:
    case SPVW_CAPABILITY_GROUP_NON_UNIFORM_CLUSTERED:
    case SPVW_CAPABILITY_GROUP_NON_UNIFORM_SHUFFLE:
    case SPVW_CAPABILITY_GROUP_NON_UNIFORM_SHUFFLE_RELATIVE:
    case SPVW_CAPABILITY_GROUP_NON_UNIFORM_VOTE:
    case SPVW_CAPABILITY_IMAGE_MIPMAP:
    case SPVW_CAPABILITY_INT64_ATOMICS:
    case SPVW_CAPABILITY_NAMED_BARRIER:
    case SPVW_CAPABILITY_UNIFORM_DECORATION:
        return (when & SPVW_WHEN_OPENCL3_0) != 0;
    default:
        return false;
    }
}

spvw_rule spvw_opencl_judge_capability(const spvw_structure *state, uint32_t capability)
{
    return is_taken(state->when, &state->features, capability) ||
                   spvw_comes_with_extension(&state->features, capability)
               ? NULL
               : SPVW_RULE_CL_CAPABILITY;
}
