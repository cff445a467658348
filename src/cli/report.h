/* Tells the user what became of an input. */
#ifndef SPVWALK_CLI_REPORT_H
#define SPVWALK_CLI_REPORT_H

#include "input.h"

/* Writes one line to standard error if the input could not be read or `found` holds a fault.
 * On a terminal, the offending instruction follows. Returns the exit status. */
int report(const input *in, const spvw_error *found);

/* Writes the same outcome, good or bad, as a JSON object to standard output. */
void report_json(const input *in, const spvw_error *found);

#endif
