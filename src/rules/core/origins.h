/* Where each logical pointer may come from, through choices, calls and memory. */
#ifndef SPVW_RULES_CORE_ORIGINS_H
#define SPVW_RULES_CORE_ORIGINS_H

#include "rules/checker.h"

enum {
    SPVW_ORIGIN_VARIES = 1, /* it is a variable pointer */
    SPVW_ORIGIN_IN_MATRIX = 2,
    SPVW_ORIGIN_AT_BLOCK_ARRAY = 4,
    SPVW_ORIGIN_MIXES_BUFFERS = 8 /* it is chosen from pointers that lead to different buffers */
};

/* For a module that has passed the pass. It takes scratch from `*origins` on, and the `work` of
 * users. Returns false if that does not fit. */
bool spvw_trace_origins(spvw_checker *checker, spvw_ref *origins);

/* The SPVW_ORIGIN_* bits of a pointer that may be a variable pointer; 0 for any other id. */
uint32_t spvw_origin_of(const spvw_checker *checker, spvw_ref origins, uint32_t id);

#endif
