/* What the mutator uses of the reducer. */
#ifndef SPVW_MUTATE_SHRINK_REDUCER_H
#define SPVW_MUTATE_SHRINK_REDUCER_H

#include <spvwalk/reduce.h>

#include "mutate/random.h"

/* As spvw_reduce_init, but candidates pass `level` with the adopted `options`. If the module does
 * not, it fails, unless `may_be_invalid`. It gives NULL on any failure. */
spvw_reducer *spvw_reduce_start(const void *module, size_t byte_size, spvw_level level,
                                const spvw_options *options, bool may_be_invalid, void *scratch,
                                size_t scratch_size);

/* Takes random steps, and then every step, until the best has at most `word_count` words. Returns
 * whether it got there. */
bool spvw_reduce_to_fit(spvw_reducer *reducer, uint32_t word_count, spvw_random *random);

#endif
