/* Stripping debug information into a buffer of its own, which lies before the scratch. */
#include "bench.h"

static size_t output_and_scratch_size(const bench_input *input)
{
    return input->byte_size + spvw_strip_scratch_size(input->words, input->byte_size, NULL);
}

static bool strip(const bench_input *input)
{
    const size_t byte_size = input->byte_size;
    char *output = input->scratch;
    size_t output_size;

    return spvw_strip(input->words, byte_size, NULL, 0, output, byte_size, &output_size,
                      output + byte_size, input->scratch_size - byte_size, NULL) == SPVW_OK;
}

BENCH_CONTENDER(strip, 60, "strip", strip, output_and_scratch_size, {{"spvBinaryParse", 5, false}})
