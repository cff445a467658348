/* An AFL++ custom mutator that also trims. Build it as a shared object, for
 * AFL_CUSTOM_MUTATOR_LIBRARY. */
#include <spvwalk/mutate.h>
#include <spvwalk/reduce.h>

#include <stdlib.h>

enum { MOST_TRIM_STEPS = 100 };

static const spvw_mutate_options options = {
    .struct_size = sizeof options, .level = SPVW_LEVEL_FULL, .invalid_percent = 0};

typedef struct buffer {
    uint8_t *bytes;
    size_t size;
} buffer;

typedef struct mutator {
    uint32_t seed;
    buffer out, scratch;
    spvw_reducer *reducer; /* while trimming */
    spvw_words candidate;
    int32_t trim_step;
} mutator;

static uint8_t *reserve(buffer *room, size_t size)
{
    if (size > room->size) {
        free(room->bytes);
        *room = (buffer){malloc(size), size};
    }
    if (room->bytes == NULL) {
        abort();
    }
    return room->bytes;
}

static size_t larger(size_t one, size_t other)
{
    return one > other ? one : other;
}

void *afl_custom_init(void *afl, unsigned seed)
{
    mutator *state = calloc(1, sizeof *state);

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
    const size_t scratch_size =
        spvw_mutate_scratch_size(larger(max_size, larger(size, donor_size)));
    spvw_mutation mutation;

    *out = reserve(&state->out, max_size);
    const spvw_status status = spvw_mutate_cross_over(
        module, size, donor, seed % 8 == 0 ? donor_size : 0, *out, max_size, seed, &options,
        reserve(&state->scratch, scratch_size), scratch_size, &mutation, NULL);

    return status == SPVW_OK ? mutation.byte_size : 0;
}

/* AFL++'s own trimming would cut instructions in half. It keeps a candidate that covers the same.
 */
int32_t afl_custom_init_trim(void *data, uint8_t *module, size_t size)
{
    mutator *state = data;
    const size_t scratch_size = spvw_reduce_scratch_size(module, size, NULL);
    const bool has_candidate =
        spvw_reduce_init(&state->reducer, module, size, NULL,
                         reserve(&state->scratch, scratch_size), scratch_size, NULL) == SPVW_OK &&
        spvw_reduce_next(state->reducer, &state->candidate) == SPVW_OK;

    state->trim_step = 0;
    return has_candidate ? MOST_TRIM_STEPS : 0;
}

size_t afl_custom_trim(void *data, const uint8_t **out)
{
    const mutator *state = data;

    *out = (const uint8_t *)state->candidate.words;
    return state->candidate.count * sizeof(uint32_t);
}

int32_t afl_custom_post_trim(void *data, uint8_t success)
{
    mutator *state = data;

    if (success) {
        spvw_reduce_keep(state->reducer);
    }
    return spvw_reduce_next(state->reducer, &state->candidate) == SPVW_OK ? ++state->trim_step
                                                                          : MOST_TRIM_STEPS;
}

void afl_custom_deinit(void *data)
{
    mutator *state = data;

    free(state->out.bytes);
    free(state->scratch.bytes);
    free(state);
}
