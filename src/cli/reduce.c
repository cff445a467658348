/* spvwalk reduce. */
#include <spvwalk/reduce.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "escape.h"
#include "load.h"
#include "output.h"
#include "report.h"
#include "target.h"
#include "trial.h"

enum { DEFAULT_SECONDS = 60, MOST_SECONDS = 1000000, SECONDS_BETWEEN_LINES = 5 };

static const char help[] =
    "Usage: spvwalk reduce [OPTION]... FILE -o OUT -- COMMAND [ARGUMENT]...\n"
    "Makes a module as small as it can while it stays interesting. It runs COMMAND ARGUMENT...\n"
    "CANDIDATE, with no shell, and keeps a candidate for which that exits with 0. Candidates are\n"
    "as valid as FILE. OUT always holds the best so far, whole, and may be FILE.\n\n"
    "  -o, --output OUT   where to write the module\n"
    "  --timeout SECONDS  kill a try after this long, and count it as not interesting (60)\n"
    "  -q, --quiet        show no progress\n"
    "  --target-env ENV   keep candidates valid for it: vulkan1.3, opencl2.2 and so on\n"
    "  --strict           and for the rules that spirv-val leaves out\n"
    "  --help             show this help\n"
    "It also takes the flags that check shares with spirv-val, such as those for block layout.\n";

typedef struct reduction {
    spvw_options options;
    const char *output_path;
    size_t seconds;
    bool is_quiet;

    loaded_file file;
    spvw_reducer *reducer;
    output direct; /* what cannot be replaced, such as a pipe, stays open for the last module */
    size_t tries, late_tries;
} reduction;

static void tell(const reduction *job, const char *text)
{
    put_escaped(stderr, job->file.in.path);
    fprintf(stderr, ": %s", text);
}

static void tell_level(const reduction *job)
{
    bool has_options;
    const spvw_level level = spvw_reduce_level(job->reducer, &has_options);

    if (!has_options) {
        tell(job, "it is not valid, so candidates will only pass ");
        fputs(level == SPVW_LEVEL_FULL        ? "the full level with no target\n"
              : level == SPVW_LEVEL_STRUCTURE ? "the structure level\n"
                                              : "the grammar level\n",
              stderr);
    }
}

static void tell_progress(const reduction *job, const char *state)
{
    if (!job->is_quiet) {
        tell(job, state);
        fprintf(stderr, "%zu of %zu bytes after %zu tries",
                spvw_reduce_best(job->reducer).count * sizeof(uint32_t), job->file.byte_size,
                job->tries);
        fprintf(stderr, job->late_tries != 0 ? ", of which %zu timed out\n" : "\n",
                job->late_tries);
    }
}

static bool is_interesting(trial_result result)
{
    return result.end == TRIAL_EXITED && result.number == 0;
}

static int try_input(const reduction *job)
{
    const trial_result result = trial_run(job->file.bytes, job->file.byte_size, job->is_quiet);

    if (is_interesting(result) || result.end == TRIAL_NOT_RUN) {
        return result.end == TRIAL_NOT_RUN ? EXIT_TROUBLE : EXIT_GOOD;
    }
    tell(job, "it is not interesting: the command must exit with 0, but ");
    if (result.end == TRIAL_TIMED_OUT) {
        fprintf(stderr, "ran past the --timeout of %zu s\n", job->seconds);
    } else {
        fprintf(stderr, "%s %d\n", result.end == TRIAL_EXITED ? "exited with" : "ended by signal",
                result.number);
    }
    return EXIT_REFUSED;
}

static int save(reduction *job, const void *module, size_t byte_size, bool is_last)
{
    output out = job->direct;

    if (out.file == NULL && !output_open_binary(&out, job->output_path)) {
        return EXIT_TROUBLE;
    }
    if (out.temporary == NULL && !is_last) {
        job->direct = out;
        return EXIT_GOOD;
    }
    fwrite(module, 1, byte_size, out.file);
    return output_commit(&out);
}

static int search(reduction *job)
{
    const void *best = job->file.bytes;
    size_t best_size = job->file.byte_size;
    int status = save(job, best, best_size, false);
    time_t last_line = time(NULL);
    spvw_words candidate;

    while (status == EXIT_GOOD && spvw_reduce_next(job->reducer, &candidate) == SPVW_OK) {
        const size_t size = candidate.count * sizeof(uint32_t);
        const trial_result result = trial_run(candidate.words, size, true);

        job->tries++;
        job->late_tries += result.end == TRIAL_TIMED_OUT;
        if (result.end == TRIAL_NOT_RUN) {
            status = EXIT_TROUBLE;
        } else if (is_interesting(result)) {
            spvw_reduce_keep(job->reducer);
            best = spvw_reduce_best(job->reducer).words;
            best_size = size;
            status = save(job, best, best_size, false);
        }
        if (is_interesting(result) || time(NULL) - last_line >= SECONDS_BETWEEN_LINES) {
            tell_progress(job, "");
            last_line = time(NULL);
        }
    }
    if (job->direct.file != NULL && save(job, best, best_size, true) != EXIT_GOOD) {
        return EXIT_TROUBLE;
    }
    tell_progress(job, status == EXIT_GOOD ? "done: " : "stopped: ");
    return status;
}

static int reduce(reduction *job, char *const *command, size_t word_count)
{
    const loaded_file *file = &job->file;
    const size_t size = spvw_reduce_scratch_size(file->bytes, file->byte_size, &job->options);
    void *scratch = reallocate(NULL, size);
    int status = EXIT_TROUBLE;
    spvw_error error;

    if (spvw_reduce_init(&job->reducer, file->bytes, file->byte_size, &job->options, scratch, size,
                         &error) != SPVW_OK) {
        status = report(&file->in, &error);
    } else if (trials_start(command, word_count, (unsigned)job->seconds) &&
               (status = try_input(job)) == EXIT_GOOD) {
        tell_level(job);
        status = search(job);
    }
    free(scratch);
    return status;
}

static bool apply_option(reduction *job, int option)
{
    if (option == 'o') {
        job->output_path = optarg;
    } else if (option == 'q') {
        job->is_quiet = true;
    } else if (option != 't') {
        return option >= OPTION_TARGET_ENV && target_apply(&job->options, option, optarg);
    } else if (!parse_count(optarg, MOST_SECONDS, &job->seconds)) {
        usage_error("--timeout takes whole seconds from 1 to 1000000, not", optarg);
        return false;
    }
    return true;
}

int command_reduce(int argc, char **argv)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"timeout", required_argument, NULL, 't'},
        {"quiet", no_argument, NULL, 'q'},
        {"help", no_argument, NULL, 'h'},
        TARGET_OPTIONS,
        {NULL, 0, NULL, 0},
    };
    reduction job = {.options.struct_size = sizeof job.options, .seconds = DEFAULT_SECONDS};
    int own = 1; /* how many arguments stand before the "--" */

    while (own < argc && strcmp(argv[own], "--") != 0) {
        own++;
    }
    for (int option; (option = next_option(own, argv, ":ho:q", options)) != NO_MORE_OPTIONS;) {
        if (option == 'h') {
            fputs(help, stdout);
            return EXIT_GOOD;
        }
        if (!apply_option(&job, option)) {
            return EXIT_TROUBLE;
        }
    }
    if (own + 1 >= argc) {
        return usage_error("reduce needs -- and then the command that tests a candidate", NULL);
    }
    if (!expect_one_file(own, argv)) {
        return EXIT_TROUBLE;
    }
    if (job.output_path == NULL) {
        return usage_error("reduce needs -o OUT", NULL);
    }
    int status = load_file(&job.file, argv[optind], &job.options);

    if (status == EXIT_GOOD) {
        status = reduce(&job, argv + own + 1, (size_t)(argc - own - 1));
    }
    load_free(&job.file);
    return status;
}
