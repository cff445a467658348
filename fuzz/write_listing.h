/* Lists a module in the form that assembles back to it. */
#ifndef FUZZ_WRITE_LISTING_H
#define FUZZ_WRITE_LISTING_H

#include "fuzz.h"

static inline spvw_flow write_piece(void *file, const char *text, size_t size)
{
    return fwrite(text, 1, size, file) == size ? SPVW_CONTINUE : SPVW_STOP;
}

/* Returns whether the module passes the grammar level. */
static inline bool write_listing(FILE *file, const void *module, size_t byte_size)
{
    const uint32_t flags =
        SPVW_PRINT_RAW_IDS | SPVW_PRINT_NO_HEADER | SPVW_PRINT_NO_INDENT | SPVW_PRINT_COMPLETE;
    const size_t size = spvw_disassemble_scratch_size(module, byte_size, NULL, flags);
    void *scratch = dirty_alloc(size);
    const spvw_status status =
        spvw_disassemble(module, byte_size, NULL, flags, write_piece, file, scratch, size, NULL);

    free(scratch);
    return status == SPVW_OK;
}

#endif
