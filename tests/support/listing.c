/* Gathers a listing's pieces. */
#include "listing.h"

#include <stdio.h>

static spvw_flow write_piece(void *file, const char *text, size_t size)
{
    fwrite(text, 1, size, file);
    return SPVW_CONTINUE;
}

char *listing_of(test_module module, const spvw_options *options, uint32_t flags, spvw_error *error)
{
    const size_t size =
        spvw_disassemble_scratch_size(module.words, module.byte_size, options, flags);
    char *scratch = memset(malloc(size + 1), 0xA5, size + 1);
    char *text;
    size_t length;
    FILE *file = open_memstream(&text, &length);
    const spvw_status status = spvw_disassemble(module.words, module.byte_size, options, flags,
                                                write_piece, file, scratch + 1, size, error);

    fclose(file);
    free(scratch);
    if (status != error->status) {
        cr_assert_fail("returned %d, but the error holds %u", status, error->status);
    }
    return text;
}
