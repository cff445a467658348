/* Reads a command's arguments, and says what is wrong with them. */
#ifndef SPVWALK_CLI_ARGUMENTS_H
#define SPVWALK_CLI_ARGUMENTS_H

#include <getopt.h>

#include "cli.h"

/* Writes "spvwalk: PROBLEM 'ARGUMENT'" and a pointer to --help. Returns EXIT_TROUBLE. */
int usage_error(const char *problem, const char *argument);

enum { NO_MORE_OPTIONS = -1, BAD_OPTION = '?' };

/* getopt_long, but it reports a usage error for a BAD_OPTION. `letters` starts with ":". */
int next_option(int argc, char **argv, const char *letters, const struct option *options);

/* Whether exactly one argument follows the options. If not, it reports a usage error. */
bool expect_one_file(int argc, char **argv);

/* Parses a decimal number from 1 to `max`. */
bool parse_count(const char *text, size_t max, size_t *count);

/* Parses the value of --max-ratio, or reports a usage error. */
bool parse_listing_ratio(const char *text, size_t *ratio);

#endif
