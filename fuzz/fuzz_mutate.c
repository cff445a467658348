/* The mutator takes any input, repeats itself for a seed, and tells the truth about its output. */
#include <spvwalk/mutate.h>

#include "fuzz.h"

typedef struct request {
    const uint8_t *module, *donor;
    size_t size, donor_size, out_size;
    uint32_t seed;
    spvw_mutate_options options;
} request;

static spvw_mutation run(const request *asked, uint8_t *out, size_t shift)
{
    const size_t largest =
        asked->out_size > asked->donor_size ? asked->out_size : asked->donor_size;
    const size_t scratch_size = spvw_mutate_scratch_size(largest);
    uint8_t *scratch = dirty_alloc(shift + scratch_size);
    const spvw_options checks = {.struct_size = sizeof checks,
                                 .flags = asked->options.flags,
                                 .target = asked->options.target};
    spvw_mutation mutation;
    const spvw_status status = spvw_mutate_cross_over(
        asked->module, asked->size, asked->donor, asked->donor_size, out, asked->out_size,
        asked->seed, &asked->options, scratch + shift, scratch_size, &mutation, NULL);

    REQUIRE(status == SPVW_OK || (status == SPVW_ERR_BUFFER_TOO_SMALL && asked->out_size < 140));
    REQUIRE(mutation.byte_size <= asked->out_size);
    REQUIRE(mutation.passes ==
            (spvw_check_with(out, mutation.byte_size, (spvw_level)asked->options.level, &checks,
                             scratch, scratch_size, NULL) == SPVW_OK));
    free(scratch);
    return mutation;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const targets[] = {"vulkan1.3", "vulkan1.0", "opengl4.5", "opencl3.0"};
    uint32_t hash = 0;

    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ data[i]) * 16777619u;
    }
    request asked = {data,
                     NULL,
                     size,
                     0,
                     size + (hash >> 8) % 1024,
                     hash,
                     {sizeof asked.options, 1 + hash % 3, 20, NULL}};

    if ((hash >> 20) % 2 != 0) {
        asked.options.level = (hash >> 21) % 2 != 0 ? SPVW_LEVEL_FULL : asked.options.level;
        asked.options.target = spvw_target_find(targets[(hash >> 22) % 4]);
        asked.options.flags = (hash >> 24) % 2 != 0 ? SPVW_OPTION_STRICT : 0;
        asked.options.keep = (hash >> 25) % 2 != 0 ? SPVW_KEEP_INTERFACE : 0;
    }
    /* The input is mutated, donates to the minimal module and to itself, and then must shrink. */
    for (int round = 0; round < 4; round++) {
        asked.out_size = round < 3 ? asked.out_size : size - (hash >> 4) % (size / 2 + 1);
        uint8_t *first = dirty_alloc(asked.out_size);
        uint8_t *second = dirty_alloc(asked.out_size);
        const spvw_mutation one = run(&asked, first, 0);
        const spvw_mutation other = run(&asked, second, 1 + hash % 7);

        REQUIRE(one.byte_size == other.byte_size && memcmp(first, second, one.byte_size) == 0);
        REQUIRE(one.kind == SPVW_MUTATION_NONE || one.restarted || one.byte_size != size ||
                memcmp(first, data, size) != 0);
        free(first);
        free(second);
        asked.size = round == 0 ? 0 : size;
        asked.donor = data;
        asked.donor_size = size;
    }
    return 0;
}
