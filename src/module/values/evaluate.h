/* The one evaluator of constants.
 *
 * Scalars are evaluated once each, in the module's order. A composite is never built: a scalar is
 * followed into it, through the insertions, extractions, shuffles and choices that it is made of.
 * Arithmetic on vectors is done for the one component that is wanted. That needs the settings of
 * settle.h, so it is unknown in a model that has no values. */
#ifndef SPVW_MODULE_VALUES_EVALUATE_H
#define SPVW_MODULE_VALUES_EVALUATE_H

#include "module/model.h"
#include "module/values/operations.h"

/* The format of a scalar type of at most 64 bits, as spvw_scalar has it; or 0. It may be NULL. */
uint32_t spvw_scalar_format(const uint32_t *type);

/* Both count against the model's `values.steps_left`, past which all is unknown. They give bits
 * that are extended as the type has it. */

/* For an OpSpecConstantOp of the preamble. It is unknown unless its result is a scalar. */
spvw_outcome spvw_evaluate(spvw_module *model, const uint32_t *inst, uint64_t *bits);

/* For a scalar of a constant vector or array. */
spvw_outcome spvw_evaluate_part(spvw_module *model, uint32_t id, uint32_t index, uint64_t *bits);

/* Stores a result. */
static inline void spvw_operation_set(spvw_operation *operation, spvw_outcome outcome,
                                      uint64_t bits)
{
    operation->record.traits &= ~(uint32_t)(SPVW_IS_SOUND | SPVW_IS_UNDEFINED);
    operation->record.traits |= outcome == SPVW_KNOWN       ? SPVW_IS_SOUND
                                : outcome == SPVW_UNDEFINED ? SPVW_IS_UNDEFINED
                                                            : 0;
    operation->low = (uint32_t)bits;
    operation->high = (uint32_t)(bits >> 32);
}

#endif
