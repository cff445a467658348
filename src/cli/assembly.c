/* Runs the library's assembler, and shows places in its text. */
#include "assembly.h"

#include <stdlib.h>
#include <string.h>

bool assembly_run(assembly *listing, const spvw_options *options, uint32_t flags)
{
    const size_t scratch_size = spvw_assemble_scratch_size(listing->text, listing->text_size);
    void *scratch = reallocate(NULL, scratch_size);
    spvw_status status = SPVW_ERR_BUFFER_TOO_SMALL;

    listing->flags = flags;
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
    const char line_end = memchr(at, '\n', listing->text_size) != NULL ? '\n' : '\r';

    at += listing->text_size >= 3 && memcmp(at, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (; line > 1 && at != NULL; line--) {
        at = memchr(at, line_end, (size_t)(end - at));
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

const char *assembly_place_text(spvw_text_place place, char buffer[PLACE_TEXT_SIZE])
{
    snprintf(buffer, PLACE_TEXT_SIZE, "line %lu, column %lu: ", (unsigned long)place.line,
             (unsigned long)place.column);
    return place.line != 0 ? buffer : "";
}

enum { MOST_LEGEND_IDS = 12, LONGEST_LEGEND_NAME = 60 };

typedef struct legend {
    size_t count;
    unsigned long ids[MOST_LEGEND_IDS];
    char names[MOST_LEGEND_IDS][LONGEST_LEGEND_NAME + sizeof "..."];
} legend;

static size_t legend_index(const legend *wanted, unsigned long id)
{
    size_t index = 0;

    while (index < wanted->count && wanted->ids[index] != id) {
        index++;
    }
    return index;
}

/* The assembler takes only letters, digits and underscores, so a name needs no escaping. */
static void keep_name(void *user, uint32_t id, const char *name, size_t length)
{
    legend *wanted = user;
    const size_t index = legend_index(wanted, id);
    const bool is_cut = length > LONGEST_LEGEND_NAME;

    if (index < wanted->count) {
        snprintf(wanted->names[index], sizeof wanted->names[index], "%.*s%s",
                 is_cut ? LONGEST_LEGEND_NAME : (int)length, name, is_cut ? "..." : "");
    }
}

bool assembly_legend(const assembly *listing, const char *report_text, char buffer[LEGEND_SIZE])
{
    legend wanted = {0};
    size_t length = 0;

    for (const char *at = report_text; wanted.count < MOST_LEGEND_IDS && (at = strchr(at, '%'));) {
        const unsigned long id = strtoul(++at, NULL, 10);

        if (id != 0 && legend_index(&wanted, id) == wanted.count) {
            wanted.ids[wanted.count++] = id;
        }
    }
    if (listing->byte_size == 0 || wanted.count == 0) {
        return false;
    }
    const size_t size = spvw_assemble_scratch_size(listing->text, listing->text_size);
    void *scratch = reallocate(NULL, size);

    (void)!spvw_assemble_names(listing->text, listing->text_size, listing->flags, keep_name,
                               &wanted, scratch, size);
    free(scratch);
    for (size_t i = 0; i < wanted.count; i++) {
        const char *name = wanted.names[i];

        if (name[strspn(name, "%0123456789")] != '\0') {
            length += (size_t)snprintf(buffer + length, LEGEND_SIZE - length, "%s%%%lu is %s",
                                       length != 0 ? ", " : "", wanted.ids[i], name);
        }
    }
    return length != 0;
}

void assembly_free(assembly *listing)
{
    free(listing->text);
    free(listing->module);
}
