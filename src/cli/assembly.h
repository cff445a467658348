/* A listing in memory, and the module that it assembles to. */
#ifndef SPVWALK_CLI_ASSEMBLY_H
#define SPVWALK_CLI_ASSEMBLY_H

#include "cli.h"

typedef struct assembly {
    char *text; /* from malloc; NULL if the input is no listing */
    size_t text_size;
    uint32_t flags; /* SPVW_ASSEMBLE_* */
    char *module;
    size_t byte_size; /* 0 after a mistake */
    spvw_error mistake;
} assembly;

/* Assembles `text`, which the caller has set. `options` may be NULL. Returns whether it could. */
bool assembly_run(assembly *listing, const spvw_options *options, uint32_t flags);

/* Where the listing has its mistake, or else the fault of its module. The line is 0 for a fault of
 * the header or of the module's end, and if the input is no listing. */
spvw_text_place assembly_place(const assembly *listing, const spvw_error *error);

/* Writes that line to standard error, and a mark under the column. */
void assembly_quote(const assembly *listing, spvw_text_place place);

/* Writes "line 3, column 9: ", as a mistake's message starts, or "" if the line is 0. */
enum { PLACE_TEXT_SIZE = 40 };
const char *assembly_place_text(spvw_text_place place, char buffer[PLACE_TEXT_SIZE]);

/* Writes "%5 is %sum, %6 is %a" for the first few ids of a report that have a name in the listing.
 * Returns whether there is any. */
enum { LEGEND_SIZE = 1024 };
bool assembly_legend(const assembly *listing, const char *report_text, char buffer[LEGEND_SIZE]);

void assembly_free(assembly *listing);

#endif
