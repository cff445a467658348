/* The universal limits in force, which are the specification's unless the options set others. */
#ifndef SPVW_RULES_UNIVERSAL_H
#define SPVW_RULES_UNIVERSAL_H

#include "parse/limits.h"

/* A block's depth is counted in 22 bits, and one past the limit must fit: see flow/nesting.h. */
#define SPVW_NESTING_CEILING 4194302u

enum { SPVW_UNIVERSAL_STRUCT_MEMBERS = 16383 };

typedef struct spvw_limits {
    uint32_t struct_members, struct_depth, local_variables, global_variables;
    uint32_t switch_branches, function_args, nesting_depth, chain_indexes;
} spvw_limits;

enum { SPVW_USUAL_INDEXES = 255 };

static inline spvw_limits spvw_limits_of(const spvw_options *adopted)
{
    return (spvw_limits){
        spvw_limit(adopted->max_struct_members, SPVW_UNIVERSAL_STRUCT_MEMBERS, UINT32_MAX),
        spvw_limit(adopted->max_struct_depth, 255, UINT32_MAX),
        spvw_limit(adopted->max_local_variables, 524287, UINT32_MAX),
        spvw_limit(adopted->max_global_variables, 65535, UINT32_MAX),
        spvw_limit(adopted->max_switch_branches, 16383, UINT32_MAX),
        spvw_limit(adopted->max_function_args, 255, UINT32_MAX),
        spvw_limit(adopted->max_control_flow_nesting_depth, 1023, SPVW_NESTING_CEILING),
        spvw_limit(adopted->max_access_chain_indexes, SPVW_USUAL_INDEXES, UINT32_MAX)};
}

#endif
