/* Gives most of a fuzz target's mutations to spvwalk's mutator, and the rest to libFuzzer. */
#include <spvwalk/mutate.h>

#include "fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

#pragma GCC visibility push(default)
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t max_size, unsigned seed);
#pragma GCC visibility pop

static void *scratch;
static size_t scratch_size;

static void reserve_scratch(size_t max_size)
{
    const size_t needed = spvw_mutate_scratch_size(max_size);

    if (needed > scratch_size) {
        free(scratch);
        scratch = dirty_alloc(needed);
        scratch_size = needed;
    }
}

/* Mutates at the strictest level that the input passes, or returns 0 if it passes none. A third of
 * the outputs just fail that level, because refusing is most of what spvwalk does. */
static size_t mutate(const uint8_t *data, size_t size, const uint8_t *donor, size_t donor_size,
                     uint8_t *out, size_t max_size, unsigned seed)
{
    spvw_mutate_options options = {sizeof options, SPVW_LEVEL_FULL, 33, NULL};
    spvw_mutation mutation;

    reserve_scratch(max_size > donor_size ? max_size : donor_size);
    while (size != 0 && spvw_check(data, size, (spvw_level)options.level, scratch, scratch_size,
                                   NULL) != SPVW_OK) {
        if (--options.level == 0) {
            return 0;
        }
    }
    const spvw_status status =
        spvw_mutate_cross_over(data, size, donor, donor_size, out, max_size, seed, &options,
                               scratch, scratch_size, &mutation, NULL);

    REQUIRE(status == SPVW_OK || status == SPVW_ERR_BUFFER_TOO_SMALL);
    return mutation.byte_size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    const size_t new_size = seed % 4 != 0 ? mutate(data, size, NULL, 0, data, max_size, seed) : 0;

    return new_size != 0 ? new_size : LLVMFuzzerMutate(data, size, max_size);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t max_size, unsigned seed)
{
    /* libFuzzer calls this as often as the mutator, and asks again after a 0. */
    return seed % 4 == 0 ? mutate(data, size, donor, donor_size, out, max_size, seed) : 0;
}
