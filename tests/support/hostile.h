/* Valid modules of any size, in the shapes that make a validator quadratic or overflow its stack.
 */
#ifndef TESTS_HOSTILE_H
#define TESTS_HOSTILE_H

#include <stdio.h>

#include "assemble.h"

/* The calls that a shape is built to slow down. */
typedef enum hostile_aim {
    HOSTILE_CHECK,
    HOSTILE_CHECK_SWAPPED, /* the module is in the other byte order, so a copy takes scratch too */
    HOSTILE_CHECK_VULKAN,  /* with the target vulkan1.3 */
    HOSTILE_DECORATIONS,   /* listing those of %1 */
    HOSTILE_LISTING,
    HOSTILE_USES,          /* the static use of each entry point */
    HOSTILE_USES_TO_LIMIT, /* the same, which ends at the work limit */
    HOSTILE_QUERIES        /* those that spvwalk info makes of each member */
} hostile_aim;

typedef struct hostile_shape {
    const char *name;
    void (*write)(FILE *out, int count);
    hostile_aim aim;
} hostile_shape;

/* NULL past the last. */
const hostile_shape *hostile_shape_at(size_t index);

/* What a shape is checked with. */
spvw_options hostile_options(hostile_aim aim);

/* Turns one usage to each entry point, in scratch of the stated size. Gives the first fault. */
spvw_error hostile_visit_uses(const spvw_module *view, size_t max_work);

/* `count` is the number of elements: a multiple of 1,000, up to 100,000. */
test_module assemble_hostile(const hostile_shape *shape, int count);

#endif
