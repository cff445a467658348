/* Gives modules to the user's command, one at a time, with no shell. */
#ifndef SPVWALK_CLI_TRIAL_H
#define SPVWALK_CLI_TRIAL_H

#include "cli.h"

typedef enum trial_end {
    TRIAL_EXITED,
    TRIAL_SIGNALLED,
    TRIAL_TIMED_OUT,
    TRIAL_NOT_RUN /* the reason has been written */
} trial_end;

typedef struct trial_result {
    trial_end end;
    int number; /* the exit status or the signal */
} trial_result;

/* Makes a private folder for the modules, which goes when the program ends. `words` are the
 * command and its arguments. On failure it says why. */
bool trials_start(char *const *words, size_t word_count, unsigned seconds);

/* Writes the module, and runs the command with its path as the last argument. When it ends or is
 * past the time limit, all that it started is killed. What it prints is dropped if `is_quiet`, and
 * otherwise goes to standard error. */
trial_result trial_run(const void *module, size_t byte_size, bool is_quiet);

#endif
