/* Reach bits: the properties of an entry point that bar some instructions from the functions that
 * it reaches. */
#ifndef SPVW_MODULE_STAGES_H
#define SPVW_MODULE_STAGES_H

#include <spvwalk/grammar.h>

#include "module/records.h"

/* The execution models are in the order of their numbers, as far as those are adjacent. */
#define SPVW_REACH(X)                                                                              \
    X(SPVW_IN_VERTEX)                                                                              \
    X(SPVW_IN_TESSELLATION_CONTROL)                                                                \
    X(SPVW_IN_TESSELLATION_EVALUATION)                                                             \
    X(SPVW_IN_GEOMETRY)                                                                            \
    X(SPVW_IN_FRAGMENT)                                                                            \
    X(SPVW_IN_GL_COMPUTE)                                                                          \
    X(SPVW_IN_KERNEL)                                                                              \
    X(SPVW_IN_TASK_NV)                                                                             \
    X(SPVW_IN_MESH_NV)                                                                             \
    X(SPVW_IN_RAY_GENERATION)                                                                      \
    X(SPVW_IN_INTERSECTION)                                                                        \
    X(SPVW_IN_ANY_HIT)                                                                             \
    X(SPVW_IN_CLOSEST_HIT)                                                                         \
    X(SPVW_IN_MISS)                                                                                \
    X(SPVW_IN_CALLABLE)                                                                            \
    X(SPVW_IN_TASK_EXT)                                                                            \
    X(SPVW_IN_MESH_EXT)                                                                            \
    X(SPVW_WITHOUT_DERIVATIVE_GROUP) /* a compute, mesh or task entry point with no such mode */   \
    X(SPVW_WITHOUT_INTERLOCK)                                                                      \
    X(SPVW_WITH_MAXIMAL_RECONVERGENCE)                                                             \
    X(SPVW_WITH_UNIFORM_CONTROL_FLOW)                                                              \
    X(SPVW_WITH_FAST_MATH_DEFAULT)

enum { SPVW_REACH(SPVW_BIT_NUMBER) SPVW_REACH_COUNT };
_Static_assert(SPVW_REACH_COUNT < 32, "they must fit an int");

enum spvw_reach {
    SPVW_REACH(SPVW_BIT) SPVW_IN_ANY_MODEL = 2 * SPVW_IN_MESH_EXT - 1,
    SPVW_IN_WORKGROUP_SHADER =
        SPVW_IN_GL_COMPUTE | SPVW_IN_TASK_NV | SPVW_IN_MESH_NV | SPVW_IN_TASK_EXT | SPVW_IN_MESH_EXT
};

/* The bit of an execution model, or 0 for one that is newer than this list. */
uint32_t spvw_model_bit(uint32_t execution_model);

/* The models that may touch a storage class. */
uint32_t spvw_storage_class_models(uint32_t storage_class);

#endif
