/* What the program's commands share. */
#ifndef SPVWALK_CLI_H
#define SPVWALK_CLI_H

#include <spvwalk/spvwalk.h>

#include <stdio.h>

/* Exit statuses. With several files, the highest wins. */
enum { EXIT_GOOD = 0, EXIT_REFUSED = 1, EXIT_TROUBLE = 2 };

/* Each takes the arguments from the command's name on, and returns the exit status. */
int command_as(int argc, char **argv);
int command_check(int argc, char **argv);
int command_dis(int argc, char **argv);
int command_explain(int argc, char **argv);
int command_info(int argc, char **argv);
int command_match(int argc, char **argv);
int command_reduce(int argc, char **argv);
int command_needs(int argc, char **argv);
int command_strip(int argc, char **argv);

/* realloc and calloc, but they end the program with a message when memory runs out. */
void *reallocate(void *memory, size_t size);
void *allocate_zeros(size_t count, size_t size);

#endif
