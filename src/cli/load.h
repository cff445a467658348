/* Gives a command the whole of its one input file, and reports why if it cannot. */
#ifndef SPVWALK_CLI_LOAD_H
#define SPVWALK_CLI_LOAD_H

#include "input.h"

typedef struct loaded_file {
    input in; /* closed, but still good for report() */
    const spvw_options *options;
    void *bytes;
    size_t byte_size;
    const spvw_module *view; /* NULL until load_view succeeds */
    void *scratch;
} loaded_file;

/* Writes a command's help, and then that of SIZE_OPTIONS. Returns the exit status. */
int show_file_help(const char *help);

/* What a command does with its file. Returns the exit status. */
typedef int file_job(loaded_file *file, void *settings);

/* Loads the one argument that follows the options, runs the job on it, and frees it. Returns the
 * exit status. */
int load_and_run(int argc, char **argv, const spvw_options *options, file_job *job, void *settings);

/* Reads `path`, or standard input for "-", without judging the bytes. `options` may be NULL, and
 * must otherwise outlast the file. Returns the exit status. */
int load_file(loaded_file *file, const char *path, const spvw_options *options);

/* Reports an input that could not be read, or whose text is bad. Returns the exit status. */
int load_outcome(const input *in);

/* Opens a view of a loaded file, which checks the grammar level. Returns the exit status. */
int load_view(loaded_file *file, spvw_extent extent);

/* Call it after load_file, whatever that returned. */
void load_free(loaded_file *file);

#endif
