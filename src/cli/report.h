/* Tells the user what became of an input. */
#ifndef SPVWALK_CLI_REPORT_H
#define SPVWALK_CLI_REPORT_H

#include "input.h"

typedef struct report_style {
    enum { FULL_ON_TERMINAL, ALWAYS_FULL, NEVER_FULL } length;
    bool as_compiler;    /* FILE:LINE:COLUMN: error: */
    bool json;           /* an object on standard output, besides the lines */
    uint32_t max_errors; /* 0 unless all errors are asked for */
} report_style;

typedef struct verdict {
    spvw_error error;
    spvw_error *all; /* in the module's order; or NULL, if `error` is the only one */
    size_t count;
    void *module; /* or NULL, if it was not kept */
    size_t byte_size;
} verdict;

/* Writes each fault to standard error, or that the input could not be read. The JSON object comes
 * first, and `json_end` after it. Returns the exit status. */
int report_verdict(const input *in, const verdict *found, const report_style *style,
                   const char *json_end);

/* The same for one error, which may hold no fault, in the default style. */
int report(const input *in, const spvw_error *found);

/* Each writes a comma and a member of a JSON object: null for SPVW_NO_INDEX or NULL. */
void put_json_index(const char *key, uint32_t index);
void put_json_text(const char *key, const char *text);

#endif
