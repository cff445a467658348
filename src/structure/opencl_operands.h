/* The instructions of OpenCL.std whose last operand is not an id. All its other operands are. */
#ifndef SPVW_STRUCTURE_OPENCL_OPERANDS_H
#define SPVW_STRUCTURE_OPENCL_OPERANDS_H

#include <spvwalk/grammar.h>

static inline bool spvw_opencl_ends_in_count(uint32_t number)
{
    return number == SPVW_OPENCL_VLOADN || number == SPVW_OPENCL_VLOAD_HALFN ||
           number == SPVW_OPENCL_VLOADA_HALFN;
}

static inline bool spvw_opencl_ends_in_rounding(uint32_t number)
{
    return number == SPVW_OPENCL_VSTORE_HALF_R || number == SPVW_OPENCL_VSTORE_HALFN_R ||
           number == SPVW_OPENCL_VSTOREA_HALFN_R;
}

#endif
