/* What the program's commands share. */
#ifndef SPVWALK_CLI_H
#define SPVWALK_CLI_H

#include <spvwalk/spvwalk.h>

#include <stdio.h>

/* Exit statuses. With several files, the highest wins. */
enum { EXIT_GOOD = 0, EXIT_REFUSED = 1, EXIT_TROUBLE = 2 };

/* Each takes the arguments from the command's name on, and returns the exit status. */
int command_check(int argc, char **argv);
int command_dis(int argc, char **argv);
int command_info(int argc, char **argv);
int command_strip(int argc, char **argv);

/* Writes "spvwalk: PROBLEM 'ARGUMENT'" and a pointer to --help. Returns EXIT_TROUBLE. */
int usage_error(const char *problem, const char *argument);

/* The same for what getopt_long refused, given its result and an optstring that starts with ":". */
int option_error(int option, char **argv);

/* Whether exactly one argument follows the options. If not, it reports a usage error. */
bool expect_one_file(int argc, char **argv);

/* Parses a decimal number from 1 to `max`. */
bool parse_count(const char *text, size_t max, size_t *count);

/* realloc, but it ends the program with a message when memory runs out. */
void *reallocate(void *memory, size_t size);

#endif
