/* The reducer takes any input, and each candidate is smaller and passes the level that it states.
 */
#include <spvwalk/reduce.h>

#include "fuzz.h"

enum { MOST_CANDIDATES = 24 };

static void walk(spvw_reducer *reducer, const spvw_options *options, uint32_t choices)
{
    bool has_options;
    const spvw_level level = spvw_reduce_level(reducer, &has_options);
    spvw_words candidate;

    options = has_options ? options : NULL;
    for (int i = 0; i < MOST_CANDIDATES && spvw_reduce_next(reducer, &candidate) == SPVW_OK; i++) {
        const size_t byte_size = candidate.count * sizeof(uint32_t);
        const size_t size = spvw_scratch_size_with(candidate.words, byte_size, level, options);
        void *scratch = malloc(size);

        REQUIRE(candidate.count < spvw_reduce_best(reducer).count);
        REQUIRE(spvw_check_with(candidate.words, byte_size, level, options, scratch, size, NULL) ==
                SPVW_OK);
        free(scratch);
        if ((choices >> i & 3) == 0) {
            spvw_reduce_keep(reducer);
            REQUIRE(spvw_reduce_best(reducer).count == candidate.count);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint32_t hash = 0;

    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ data[i]) * 16777619u;
    }
    const spvw_options options = {.struct_size = sizeof options,
                                  .max_bound = 1 << 16,
                                  .target = hash % 2 != 0 ? spvw_target_find("vulkan1.3") : NULL};
    const size_t scratch_size = spvw_reduce_scratch_size(data, size, &options);
    uint8_t *scratch = dirty_alloc(scratch_size + hash % 8);
    spvw_reducer *reducer;
    const spvw_status status =
        spvw_reduce_init(&reducer, data, size, &options, scratch + hash % 8, scratch_size, NULL);

    REQUIRE(status == SPVW_OK || status == SPVW_ERR_INVALID || status == SPVW_ERR_UNSUPPORTED);
    if (status == SPVW_OK) {
        walk(reducer, &options, hash >> 4);
    }
    free(scratch);
    return 0;
}
