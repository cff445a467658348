/* Writes an output file that appears whole or not at all, even when it is also the input. */
#ifndef SPVWALK_CLI_OUTPUT_H
#define SPVWALK_CLI_OUTPUT_H

#include "cli.h"

typedef struct output {
    FILE *file; /* write here; output_commit finds any failure */
    const char *path;
    char *target;    /* the file to replace: `path`, with its symbolic links followed */
    char *temporary; /* NULL for standard output, a device or a FIFO, which are written directly */
} output;

/* Starts the output at `path`, or on standard output for "-". On failure it says why and returns
 * false. Otherwise one of the two calls below must follow, before another output is opened. */
bool output_open(output *out, const char *path);

/* The same for a module, but it refuses a terminal. */
bool output_open_binary(output *out, const char *path);

/* Puts what was written in place, or says why it could not. Returns the exit status. */
int output_commit(output *out);

/* Leaves the file at the path as it was. */
void output_discard(output *out);

/* Writes a whole output, or says why it could not. Returns the exit status. */
int output_save(const char *path, const void *bytes, size_t size);

/* Returns the errno of the first write to standard output that failed, or 0. Call it after writing
 * there and before anything else that may set errno. */
int flush_standard_output(void);

#endif
