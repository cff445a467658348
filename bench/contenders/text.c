/* The disassembler. Its sink copies the text, as one that kept it would. */
#include <string.h>

#include "bench.h"

static spvw_flow copy_text(void *user, const char *text, size_t size)
{
    static char copy[65536];
    size_t *used = user;

    *used = size <= sizeof copy - *used ? *used : 0;
    memcpy(copy + *used, text, size);
    *used += size;
    __asm__ volatile("" : : "r"(copy) : "memory"); /* keeps the copy from being optimised away */
    return SPVW_CONTINUE;
}

static size_t listing_size(const bench_input *input)
{
    return spvw_disassemble_scratch_size(input->words, input->byte_size, NULL, 0);
}

static size_t raw_listing_size(const bench_input *input)
{
    return spvw_disassemble_scratch_size(input->words, input->byte_size, NULL, SPVW_PRINT_RAW_IDS);
}

static bool list_with(uint32_t flags, const bench_input *input)
{
    size_t used = 0;

    return spvw_disassemble(input->words, input->byte_size, NULL, flags, copy_text, &used,
                            input->scratch, input->scratch_size, NULL) == SPVW_OK;
}

static bool raw(const bench_input *input)
{
    return list_with(SPVW_PRINT_RAW_IDS, input);
}

static bool friendly(const bench_input *input)
{
    return list_with(0, input);
}

BENCH_CONTENDER(raw, 50, "text, raw ids", raw, raw_listing_size, {{"spvBinaryToText", 10, false}})
BENCH_CONTENDER(friendly, 51, "text, friendly names", friendly, listing_size,
                {{"spvBinaryToText", 0, false}})
