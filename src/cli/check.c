/* spvwalk check: its options. */
#include <stdlib.h>
#include <string.h>

#include "arguments.h"
#include "device.h"
#include "judge.h"
#include "limit.h"
#include "paths.h"
#include "target.h"

static const char help[] =
    "Usage: spvwalk check [OPTION]... [FILE]...\n"
    "Checks each module. It is silent about a good one, and writes one line to standard error\n"
    "for a bad one. A folder is searched for .spv files. A FILE of - is standard input, and so\n"
    "is none at all, if that is a pipe or a file. spvwalk explain says more about an error.\n\n"
    "  --level LEVEL     grammar, structure or full (the default)\n"
    "  --chunk BYTES     feed the stream reader in pieces of this size\n"
    "  --json            also write every file's result to standard output, as a JSON array\n"
    "  --full-report     follow each error with its source, its instructions and its calls\n"
    "                    (the default on a terminal)\n"
    "  --short-report    do not\n"
    "  --error-format F  plain (the default), or gcc for FILE:LINE:COLUMN: error:\n"
    "  --all-errors      go on after a fault where that is safe, up to 100 errors a module\n"
    "  --max-errors N    the same, up to N, which is at most 1000\n"
    "  --allow-unknown   at the grammar level, pass instructions newer than the grammar\n"
    "  --help            show this help\n";

enum { DEFAULT_MAX_ERRORS = 100 };

static bool parse_level(const char *name, spvw_level *level)
{
    static const char *const names[] = {"grammar", "structure", "full"};

    for (int i = 0; i < 3; i++) {
        if (strcmp(name, names[i]) == 0) {
            *level = (spvw_level)(SPVW_LEVEL_GRAMMAR + i);
            return true;
        }
    }
    return false;
}

/* Each applies one option. It returns what is wrong with its value, or NULL. */
static const char *apply_style(report_style *style, int option)
{
    size_t count;

    switch (option) {
    case 'F':
    case 'S':
        style->length = option == 'F' ? ALWAYS_FULL : NEVER_FULL;
        return NULL;
    case 'E':
        style->as_compiler = strcmp(optarg, "gcc") == 0;
        return style->as_compiler || strcmp(optarg, "plain") == 0
                   ? NULL
                   : "--error-format takes plain or gcc, not";
    case 'A':
        style->max_errors = style->max_errors != 0 ? style->max_errors : DEFAULT_MAX_ERRORS;
        return NULL;
    case 'M':
        if (!parse_count(optarg, SPVW_MOST_ERRORS, &count)) {
            return "--max-errors takes 1 to 1000, not";
        }
        style->max_errors = (uint32_t)count;
        return NULL;
    default:
        style->json = true;
        return NULL;
    }
}

static const char *apply(settings *chosen, int option)
{
    switch (option) {
    case 'l':
        return parse_level(optarg, &chosen->level)
                   ? NULL
                   : "--level takes grammar, structure or full, not";
    case 'c':
        return parse_count(optarg, SPVW_DEFAULT_MAX_BYTE_SIZE, &chosen->chunk_size)
                   ? NULL
                   : "--chunk takes 1 to 268435456 bytes, not";
    case 'P':
        chosen->profile.paths = reallocate(chosen->profile.paths,
                                           (chosen->profile.path_count + 1) * sizeof(const char *));
        chosen->profile.paths[chosen->profile.path_count++] = optarg;
        return NULL;
    case 'N':
        chosen->profile.name = optarg;
        return NULL;
    case 'u':
        chosen->options.flags |= SPVW_OPTION_ALLOW_UNKNOWN;
        return NULL;
    default:
        return apply_style(&chosen->style, option);
    }
}

static int check_files(const settings *chosen, int count, char **arguments)
{
    path_list found;

    if (count == 0 && !is_input_redirected()) {
        return usage_error("check needs a file, or - for standard input", NULL);
    }
    if ((chosen->options.flags & SPVW_OPTION_ALLOW_UNKNOWN) != 0 &&
        chosen->level != SPVW_LEVEL_GRAMMAR) {
        return usage_error("--allow-unknown needs --level grammar", NULL);
    }
    if ((chosen->options.device != NULL || chosen->alternatives.count != 0) &&
        chosen->level == SPVW_LEVEL_GRAMMAR) {
        return usage_error("the --device options need --level structure or full", NULL);
    }
    if (chosen->pipeline.is_given && chosen->level != SPVW_LEVEL_FULL) {
        return usage_error("--entry, --stage and --spec need --level full", NULL);
    }
    int status = paths_expand(&found, count, arguments);

    fputs(chosen->style.json ? "[\n" : "", stdout);
    for (size_t i = 0; i < found.count; i++) {
        fputs(chosen->style.json ? "  " : "", stdout);
        const int outcome = check_file(chosen, found.paths[i], i == found.count - 1);
        status = outcome > status ? outcome : status;
    }
    fputs(chosen->style.json ? "]\n" : "", stdout);
    paths_free(&found);
    return status;
}

static bool take_profile(settings *chosen)
{
    const profile_choice profile = chosen->profile;

    if (profile.path_count == 0) {
        if (profile.name != NULL) {
            usage_error("--profile needs --device-profile", NULL);
        }
        return profile.name == NULL;
    }
    if (!profile_load(&profile, &chosen->alternatives)) {
        return false;
    }
    chosen->options.target = spvw_vulkan_device_target(chosen->alternatives.devices[0]);
    return true;
}

static const struct option options[] = {
    {"level", required_argument, NULL, 'l'},
    {"chunk", required_argument, NULL, 'c'},
    {"json", no_argument, NULL, 'j'},
    {"full-report", no_argument, NULL, 'F'},
    {"short-report", no_argument, NULL, 'S'},
    {"error-format", required_argument, NULL, 'E'},
    {"all-errors", no_argument, NULL, 'A'},
    {"max-errors", required_argument, NULL, 'M'},
    {"allow-unknown", no_argument, NULL, 'u'},
    {"help", no_argument, NULL, 'h'},
    {"device-version", required_argument, NULL, OPTION_DEVICE_VERSION},
    {"device-capabilities", required_argument, NULL, OPTION_DEVICE_CAPABILITIES},
    {"device-extensions", required_argument, NULL, OPTION_DEVICE_EXTENSIONS},
    {"device-imports", required_argument, NULL, OPTION_DEVICE_IMPORTS},
    {"device-execution-models", required_argument, NULL, OPTION_DEVICE_EXECUTION_MODELS},
    {"device-addressing-models", required_argument, NULL, OPTION_DEVICE_ADDRESSING_MODELS},
    {"device-memory-models", required_argument, NULL, OPTION_DEVICE_MEMORY_MODELS},
    PIPELINE_OPTIONS,
    {"device-profile", required_argument, NULL, 'P'},
    {"profile", required_argument, NULL, 'N'},
    LIMIT_OPTIONS,
    TARGET_OPTIONS,
    {NULL, 0, NULL, 0},
};

static int run_check(settings *chosen, int argc, char **argv)
{
    for (int option; (option = next_option(argc, argv, ":h", options)) != NO_MORE_OPTIONS;) {
        const char *problem;

        if (option == 'h') {
            fputs(help, stdout);
            fputs(target_help, stdout);
            fputs(pipeline_help, stdout);
            fputs(size_help, stdout);
            fputs(limit_help, stdout);
            fputs(profile_help, stdout);
            fputs(device_help, stdout);
            return EXIT_GOOD;
        }
        if (option == BAD_OPTION) {
            return EXIT_TROUBLE;
        }
        if (option == OPTION_TARGET_ENV) {
            chosen->profile.target_env = optarg;
        }
        if (option >= OPTION_TARGET_ENV) {
            if (!target_apply(&chosen->options, option, optarg)) {
                return EXIT_TROUBLE;
            }
        } else if (option >= OPTION_MAX_WORK) {
            if (!limit_apply(&chosen->options, option, optarg)) {
                return EXIT_TROUBLE;
            }
        } else if (option >= OPTION_DEVICE_VERSION) {
            chosen->options.device = &chosen->device;
            if (device_apply(&chosen->device, option, optarg) != EXIT_GOOD) {
                return EXIT_TROUBLE;
            }
        } else if (is_pipeline_option(option)) {
            if (!pipeline_apply(&chosen->pipeline, option, optarg)) {
                return EXIT_TROUBLE;
            }
        } else if ((problem = apply(chosen, option)) != NULL) {
            return usage_error(problem, optarg);
        }
    }
    return take_profile(chosen) ? check_files(chosen, argc - optind, argv + optind) : EXIT_TROUBLE;
}

int command_check(int argc, char **argv)
{
    settings chosen = {
        .level = SPVW_LEVEL_FULL,
        .options = {.struct_size = sizeof chosen.options,
                    .max_bound = SPVW_DEFAULT_MAX_BOUND,
                    .max_byte_size = SPVW_DEFAULT_MAX_BYTE_SIZE},
        .device = device_unlimited(),
    };
    const int status = run_check(&chosen, argc, argv);

    pipeline_free(&chosen.pipeline);
    device_free(&chosen.device);
    device_list_free(&chosen.alternatives);
    free(chosen.profile.paths);
    return status;
}
