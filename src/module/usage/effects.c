/* Lists how instructions use pointers and handles. */
#include "module/usage/effects.h"

#include "module/usage/graph.h"

enum {
    ONLY_NAMES = 0,
    READS = SPVW_USE_READ,
    WRITES = SPVW_USE_WRITTEN,
    EVERY = SPVW_ON_EVERY_OPERAND
};

/* The runs of core opcodes that are alike. */
static spvw_effect effect_by_run(uint32_t opcode)
{
    if (spvw_only_computes(opcode)) {
        return (spvw_effect){SPVW_ON_NO_OPERAND, ONLY_NAMES, 0};
    }
    if (spvw_opcode_between(opcode, SPVW_OP_IMAGE_SAMPLE_IMPLICIT_LOD, SPVW_OP_IMAGE_READ) ||
        spvw_opcode_between(opcode, SPVW_OP_IMAGE_SPARSE_SAMPLE_IMPLICIT_LOD,
                            SPVW_OP_IMAGE_SPARSE_DREF_GATHER)) {
        return (spvw_effect){3, READS, 0};
    }
    if (spvw_opcode_between(opcode, SPVW_OP_IMAGE_QUERY_FORMAT, SPVW_OP_IMAGE_QUERY_SAMPLES)) {
        return (spvw_effect){3, ONLY_NAMES, 0};
    }
    if (spvw_opcode_between(opcode, SPVW_OP_ATOMIC_EXCHANGE, SPVW_OP_ATOMIC_XOR)) {
        return (spvw_effect){3, SPVW_ANY_USE, 0};
    }
    return (spvw_effect){EVERY, SPVW_NODE_ESCAPES, 0};
}

spvw_effect spvw_effect_of(uint32_t opcode)
{
    switch (opcode) {
    case SPVW_OP_LINE:
    case SPVW_OP_NO_LINE:
    case SPVW_OP_TRANSPOSE:
    case SPVW_OP_COMPOSITE_CONSTRUCT_CONTINUED_INTEL:
        return (spvw_effect){SPVW_ON_NO_OPERAND, ONLY_NAMES, 0};
    case SPVW_OP_ARRAY_LENGTH:
    case SPVW_OP_UNTYPED_ARRAY_LENGTH_KHR:
    case SPVW_OP_PTR_EQUAL:
    case SPVW_OP_PTR_NOT_EQUAL:
    case SPVW_OP_PTR_DIFF:
    case SPVW_OP_SIZE_OF:
    case SPVW_OP_GENERIC_PTR_MEM_SEMANTICS:
    case SPVW_OP_LIFETIME_START:
    case SPVW_OP_LIFETIME_STOP:
    case SPVW_OP_TENSOR_QUERY_SIZE_ARM:
    case SPVW_OP_UNTYPED_PREFETCH_KHR:
    case SPVW_OP_SUBGROUP_BLOCK_PREFETCH_INTEL:
    case SPVW_OP_SUBGROUP_2D_BLOCK_PREFETCH_INTEL:
        return (spvw_effect){EVERY, ONLY_NAMES, 0};
    case SPVW_OP_IMAGE_SPARSE_READ:
    case SPVW_OP_TENSOR_READ_ARM:
    case SPVW_OP_COOPERATIVE_MATRIX_LOAD_KHR:
    case SPVW_OP_COOPERATIVE_MATRIX_LOAD_NV:
    case SPVW_OP_COOPERATIVE_MATRIX_LOAD_TENSOR_NV:
    case SPVW_OP_COOPERATIVE_VECTOR_LOAD_NV:
    case SPVW_OP_COOPERATIVE_VECTOR_MATRIX_MUL_NV:
    case SPVW_OP_COOPERATIVE_VECTOR_MATRIX_MUL_ADD_NV:
    case SPVW_OP_EMIT_MESH_TASKS_EXT:
    case SPVW_OP_WRITE_PIPE:
    case SPVW_OP_RESERVED_WRITE_PIPE:
    case SPVW_OP_SUBGROUP_BLOCK_READ_INTEL:
    case SPVW_OP_SUBGROUP_IMAGE_BLOCK_READ_INTEL:
    case SPVW_OP_SUBGROUP_IMAGE_MEDIA_BLOCK_READ_INTEL:
    case SPVW_OP_MASKED_GATHER_INTEL:
        return (spvw_effect){EVERY, READS, 0};
    case SPVW_OP_IMAGE_WRITE:
    case SPVW_OP_TENSOR_WRITE_ARM:
    case SPVW_OP_COOPERATIVE_MATRIX_STORE_KHR:
    case SPVW_OP_COOPERATIVE_MATRIX_STORE_NV:
    case SPVW_OP_COOPERATIVE_MATRIX_STORE_TENSOR_NV:
    case SPVW_OP_COOPERATIVE_VECTOR_STORE_NV:
    case SPVW_OP_SUBGROUP_BLOCK_WRITE_INTEL:
    case SPVW_OP_SUBGROUP_IMAGE_BLOCK_WRITE_INTEL:
    case SPVW_OP_SUBGROUP_IMAGE_MEDIA_BLOCK_WRITE_INTEL:
        return (spvw_effect){1, WRITES, 0};
    case SPVW_OP_READ_PIPE:
    case SPVW_OP_RESERVED_READ_PIPE:
    case SPVW_OP_MASKED_SCATTER_INTEL:
        return (spvw_effect){EVERY, WRITES, 0};
    case SPVW_OP_GROUP_ASYNC_COPY:
    case SPVW_OP_UNTYPED_GROUP_ASYNC_COPY_KHR:
        return (spvw_effect){4, WRITES, 5};
    case SPVW_OP_RAY_QUERY_INITIALIZE_KHR:
        return (spvw_effect){1, WRITES, 2};
    case SPVW_OP_ATOMIC_LOAD:
        return (spvw_effect){3, READS | SPVW_USE_ATOMIC, 0};
    case SPVW_OP_ATOMIC_STORE:
    case SPVW_OP_ATOMIC_FLAG_CLEAR:
        return (spvw_effect){1, WRITES | SPVW_USE_ATOMIC, 0};
    case SPVW_OP_ATOMIC_FLAG_TEST_AND_SET:
    case SPVW_OP_ATOMIC_F_ADD_EXT:
    case SPVW_OP_ATOMIC_F_MIN_EXT:
    case SPVW_OP_ATOMIC_F_MAX_EXT:
        return (spvw_effect){3, SPVW_ANY_USE, 0};
    case SPVW_OP_COOPERATIVE_VECTOR_OUTER_PRODUCT_ACCUMULATE_NV:
    case SPVW_OP_COOPERATIVE_VECTOR_REDUCE_SUM_ACCUMULATE_NV:
        return (spvw_effect){1, SPVW_ANY_USE, 0};
    default:
        return effect_by_run(opcode);
    }
}

static spvw_effect glsl_effect(uint32_t number)
{
    switch (number) {
    case SPVW_GLSL_MODF:
    case SPVW_GLSL_FREXP:
        return (spvw_effect){6, WRITES, 0};
    case SPVW_GLSL_INTERPOLATE_AT_CENTROID:
    case SPVW_GLSL_INTERPOLATE_AT_SAMPLE:
    case SPVW_GLSL_INTERPOLATE_AT_OFFSET:
        return (spvw_effect){5, READS, 0};
    default:
        return (spvw_effect){SPVW_ON_NO_OPERAND, ONLY_NAMES, 0};
    }
}

static spvw_effect opencl_effect(uint32_t number)
{
    switch (number) {
    case SPVW_OPENCL_FRACT:
    case SPVW_OPENCL_FREXP:
    case SPVW_OPENCL_LGAMMA_R:
    case SPVW_OPENCL_MODF:
    case SPVW_OPENCL_REMQUO:
    case SPVW_OPENCL_SINCOS:
    case SPVW_OPENCL_VSTOREN:
    case SPVW_OPENCL_VSTORE_HALF:
    case SPVW_OPENCL_VSTORE_HALF_R:
    case SPVW_OPENCL_VSTORE_HALFN:
    case SPVW_OPENCL_VSTORE_HALFN_R:
    case SPVW_OPENCL_VSTOREA_HALFN:
    case SPVW_OPENCL_VSTOREA_HALFN_R:
        return (spvw_effect){EVERY, WRITES, 0};
    case SPVW_OPENCL_VLOADN:
    case SPVW_OPENCL_VLOAD_HALF:
    case SPVW_OPENCL_VLOAD_HALFN:
    case SPVW_OPENCL_VLOADA_HALFN:
    case SPVW_OPENCL_PRINTF:
        return (spvw_effect){EVERY, READS, 0};
    case SPVW_OPENCL_PREFETCH:
        return (spvw_effect){5, ONLY_NAMES, 0};
    default:
        return (spvw_effect){SPVW_ON_NO_OPERAND, ONLY_NAMES, 0};
    }
}

spvw_effect spvw_extended_effect_of(uint32_t set, uint32_t number)
{
    return set == SPVW_EXT_SET_GLSL     ? glsl_effect(number)
           : set == SPVW_EXT_SET_OPENCL ? opencl_effect(number)
                                        : (spvw_effect){EVERY, SPVW_NODE_ESCAPES, 0};
}
