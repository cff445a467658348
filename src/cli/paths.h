/* Turns a command's arguments into the files that they stand for. */
#ifndef SPVWALK_CLI_PATHS_H
#define SPVWALK_CLI_PATHS_H

#include "cli.h"

typedef struct path_list {
    char **paths;
    size_t count, capacity;
} path_list;

/* Whether standard input is a pipe or a file, and not a terminal or another device. */
bool is_input_redirected(void);

/* Lists each argument, but for a folder the .spv files at any depth in it, sorted. No argument at
 * all is "-". Returns the exit status, after a message if a folder could not be searched. */
int paths_expand(path_list *list, int count, char **arguments);

void paths_free(path_list *list);

#endif
