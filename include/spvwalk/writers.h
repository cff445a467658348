/* A typed writer for each instruction of the core, GLSL.std.450 and OpenCL.std: SPVW_OP_LOAD has
 * spvw_write_op_load, and SPVW_GLSL_SQRT has spvw_write_glsl_sqrt. An unused one costs nothing.
 *
 * Each takes the operands in the specification's order, and returns the result id if there is one.
 * Pass SPVW_NEW_ID as the result to get a new one. An operand that is left out is 0 for an id,
 * SPVW_ABSENT for an enumerant, SPVW_NO_MASK or NULL, and all after it must be left out too. */
#ifndef SPVW_WRITERS_H
#define SPVW_WRITERS_H

#include <spvwalk/write.h>

#include <spvwalk/generated/writers.h>

#endif
