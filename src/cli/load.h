/* Gives a command the whole of an input file, and reports why if it cannot. */
#ifndef SPVWALK_CLI_LOAD_H
#define SPVWALK_CLI_LOAD_H

#include "input.h"

typedef struct loaded_file {
    input in; /* closed, but still good for report() */
    void *bytes;
    size_t byte_size;
    const spvw_module *view; /* NULL until load_view succeeds */
    void *scratch;
} loaded_file;

/* Reads `path`, or standard input for "-", without judging the bytes. Returns the exit status. */
int load_file(loaded_file *file, const char *path);

/* Opens a view of a loaded file, which checks the grammar level. Returns the exit status. */
int load_view(loaded_file *file, spvw_extent extent);

/* Call it after load_file, whatever that returned. */
void load_free(loaded_file *file);

#endif
