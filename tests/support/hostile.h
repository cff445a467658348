/* Valid modules of any size, in the shapes that make a validator quadratic or overflow its stack.
 */
#ifndef TESTS_HOSTILE_H
#define TESTS_HOSTILE_H

#include <stdio.h>

#include "assemble.h"

typedef struct hostile_shape {
    const char *name;
    void (*write)(FILE *out, int count);
} hostile_shape;

/* Ends with a shape that has no name. */
extern const hostile_shape hostile_shapes[];

/* `count` is the number of elements: a multiple of 1,000, up to 100,000. */
test_module assemble_hostile(const hostile_shape *shape, int count);

#endif
