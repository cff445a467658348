/* An AFL++ custom mutator. Build it as a shared object, for AFL_CUSTOM_MUTATOR_LIBRARY. */
#include <spvwalk/mutate.h>

#include <stdlib.h>

enum { MAX_BYTES = 65536 };

static const spvw_mutate_options options = {
    .struct_size = sizeof options, .level = SPVW_LEVEL_FULL, .invalid_percent = 0};

typedef struct mutator {
    uint32_t seed;
    uint8_t out[MAX_BYTES];
    uint8_t scratch[];
} mutator;

void *afl_custom_init(void *afl, unsigned seed)
{
    mutator *state = malloc(sizeof *state + spvw_mutate_scratch_size(MAX_BYTES));

    (void)afl;
    if (state == NULL) {
        abort();
    }
    state->seed = seed;
    return state;
}

size_t afl_custom_fuzz(void *data, uint8_t *module, size_t size, uint8_t **out, uint8_t *donor,
                       size_t donor_size, size_t max_size)
{
    mutator *state = data;
    const uint32_t seed = state->seed++;
    const bool crosses = seed % 8 == 0 && donor_size <= MAX_BYTES;
    spvw_mutation mutation;
    const spvw_status status = spvw_mutate_cross_over(
        module, size, donor, crosses ? donor_size : 0, state->out,
        max_size < MAX_BYTES ? max_size : MAX_BYTES, seed, &options, state->scratch,
        spvw_mutate_scratch_size(MAX_BYTES), &mutation, NULL);

    *out = state->out;
    return status == SPVW_OK ? mutation.byte_size : 0;
}

void afl_custom_deinit(void *data)
{
    free(data);
}
