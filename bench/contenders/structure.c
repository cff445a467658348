/* The structure level. */
#include "bench.h"

static size_t scratch_size(const bench_input *input)
{
    return spvw_scratch_size(input->words, input->byte_size, SPVW_LEVEL_STRUCTURE);
}

static bool structure(const bench_input *input)
{
    return spvw_check(input->words, input->byte_size, SPVW_LEVEL_STRUCTURE, input->scratch,
                      input->scratch_size, NULL) == SPVW_OK;
}

BENCH_CONTENDER(structure, 20, "structure", structure, scratch_size,
                {{"spvBinaryParse", 10, false}, {"spvValidate", 80, false}})
