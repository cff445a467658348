/* Link this into a libFuzzer target, and spvwalk makes its mutations. */
#include <spvwalk/mutate.h>

#include <stdlib.h>

/* A target may change these in LLVMFuzzerInitialize, as vulkan/target.c does. */
spvw_mutate_options mutate_options = {.struct_size = sizeof mutate_options};

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t max_size, unsigned seed)
{
    static void *scratch;
    static size_t scratch_size;
    const size_t larger_input = size > donor_size ? size : donor_size;
    const size_t needed =
        spvw_mutate_scratch_size(max_size > larger_input ? max_size : larger_input);
    spvw_mutation mutation;

    if (needed > scratch_size) {
        free(scratch);
        scratch = malloc(scratch_size = needed);
    }
    const spvw_status status =
        spvw_mutate_cross_over(data, size, donor, donor_size, out, max_size, seed, &mutate_options,
                               scratch, scratch_size, &mutation, NULL);
    return status == SPVW_OK ? mutation.byte_size : 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    return LLVMFuzzerCustomCrossOver(data, size, NULL, 0, data, max_size, seed);
}
