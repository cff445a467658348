/* The full level. */
#include "bench.h"

static size_t scratch_size(const bench_input *input)
{
    return spvw_scratch_size(input->words, input->byte_size, SPVW_LEVEL_FULL);
}

static bool full(const bench_input *input)
{
    return spvw_check(input->words, input->byte_size, SPVW_LEVEL_FULL, input->scratch,
                      input->scratch_size, NULL) == SPVW_OK;
}

BENCH_CONTENDER(full, 30, "full", full, scratch_size, {{"spvValidate", 40, true}})
