/* What the declarations tell the standalone rules, so that most modules need no search. */
#ifndef SPVW_CLIENT_VULKAN_STANDALONE_STATE_H
#define SPVW_CLIENT_VULKAN_STANDALONE_STATE_H

#include "rules/checker.h"

typedef struct spvw_standalone_state {
    uint32_t barred_models; /* those that may not use the storage class of some pointer type */
    /* The SPVW_CLASS_SINGLE bits of the storage classes that have a variable, and several. */
    uint32_t single_seen, single_repeated;
    bool has_unbound;       /* a resource lacks its binding, as an unused one may in raw HLSL */
    bool enters_row_majors; /* some pointer leads into a RowMajor matrix */
} spvw_standalone_state;

#endif
