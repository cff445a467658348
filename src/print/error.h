/* The steps of spvw_error_format, for a report that says more between them. */
#ifndef SPVW_PRINT_ERROR_H
#define SPVW_PRINT_ERROR_H

#include <spvwalk/error.h>

#include "print/text.h"

/* The error's message, with its fields in braces. */
const char *spvw_error_template(const spvw_error *error);

/* Writes the field or the character at the start of `rest`, and returns what follows it. */
const char *spvw_error_expand(spvw_text *text, const spvw_error *error, const char *rest);

#endif
