/* Runs the library's assembler, and shows places in its text. */
#include "assembly.h"

#include <stdlib.h>
#include <string.h>

bool assembly_run(assembly *listing, const spvw_options *options, uint32_t flags)
{
    const size_t scratch_size = spvw_assemble_scratch_size(listing->text, listing->text_size);
    void *scratch = reallocate(NULL, scratch_size);
    spvw_status status = SPVW_ERR_BUFFER_TOO_SMALL;

    /* A real module is about a third of its text, so a second turn is rare. */
    for (size_t capacity = listing->text_size; status == SPVW_ERR_BUFFER_TOO_SMALL;
         capacity = listing->mistake.needed_bytes) {
        listing->module = reallocate(listing->module, capacity);
        status =
            spvw_assemble(listing->text, listing->text_size, options, flags, listing->module,
                          capacity, &listing->byte_size, scratch, scratch_size, &listing->mistake);
    }
    free(scratch);
    return status == SPVW_OK;
}

/* An operand that is missing has no text, so its instruction stands for it. */
static uint32_t word_at_fault(const assembly *listing, const spvw_error *error)
{
    uint32_t first_word = 0;

    if (error->word_offset < listing->byte_size / 4) {
        memcpy(&first_word, listing->module + 4 * (size_t)error->word_offset, sizeof first_word);
    }
    return error->word_offset + (error->operand_word < first_word >> 16 ? error->operand_word : 0);
}

spvw_text_place assembly_place(const assembly *listing, const spvw_error *error)
{
    spvw_text_place place = spvw_error_text_place(error);

    if (listing->byte_size != 0) {
        const size_t size = spvw_assemble_scratch_size(listing->text, listing->text_size);
        void *scratch = reallocate(NULL, size);

        (void)!spvw_assemble_locate(listing->text, listing->text_size,
                                    word_at_fault(listing, error), scratch, size, &place);
        free(scratch);
    }
    return place;
}

static const char *line_start(const assembly *listing, uint32_t line)
{
    const char *const end = listing->text + listing->text_size;
    const char *at = listing->text;

    at += listing->text_size >= 3 && memcmp(at, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (; line > 1 && at != NULL; line--) {
        at = memchr(at, '\n', (size_t)(end - at));
        at = at != NULL ? at + 1 : NULL;
    }
    return at;
}

/* The text is untrusted. Each character becomes one of ASCII, which also keeps the mark in place.
 */
void assembly_quote(const assembly *listing, spvw_text_place place)
{
    enum { MOST_BEFORE = 70, MOST_SHOWN = 110 };
    const uint32_t first = place.column > MOST_BEFORE ? place.column - MOST_BEFORE : 1;
    const char *at = place.line != 0 ? line_start(listing, place.line) : NULL;
    uint32_t column = 0;

    if (at == NULL) {
        return;
    }
    fprintf(stderr, "  %6lu | ", (unsigned long)place.line);
    for (; at < listing->text + listing->text_size && *at != '\n' && *at != '\r' &&
           column < first + MOST_SHOWN;
         at++) {
        if ((*at & 0xC0) != 0x80 && ++column >= first) {
            fputc(*at == '\t' ? ' ' : *at >= ' ' && *at <= '~' ? *at : '?', stderr);
        }
    }
    fprintf(stderr, "\n         | %*s\n", (int)(place.column - first + 1), "^");
}

void assembly_free(assembly *listing)
{
    free(listing->text);
    free(listing->module);
}
