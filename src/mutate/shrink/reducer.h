/* What the mutator uses of the reducer. */
#ifndef SPVW_MUTATE_SHRINK_REDUCER_H
#define SPVW_MUTATE_SHRINK_REDUCER_H

#include <spvwalk/mutate.h>
#include <spvwalk/reduce.h>

/* As spvw_reduce_init, but candidates pass `level` with the adopted `options`. If the module does
 * not, it fails, unless `may_be_invalid`. It gives NULL on any failure. */
spvw_reducer *spvw_reduce_start(const void *module, size_t byte_size, spvw_level level,
                                const spvw_options *options, bool may_be_invalid, void *scratch,
                                size_t scratch_size);

/* Takes random steps, and then every step, until the best fits `output`. If it gets there, it
 * writes that, fills `*mutation`, and leaves the verdict on it in `*fault`. `reducer` may be NULL.
 */
bool spvw_shrink(spvw_reducer *reducer, void *output, size_t output_capacity, uint32_t seed,
                 spvw_mutation *mutation, spvw_error *fault);

#endif
