/* spvwalk check. */
#include <stdlib.h>
#include <string.h>

#include "arguments.h"
#include "device.h"
#include "limit.h"
#include "paths.h"
#include "report.h"
#include "target.h"

static const char help[] =
    "Usage: spvwalk check [OPTION]... [FILE]...\n"
    "Checks each module. It is silent about a good one, and writes one line to standard error\n"
    "for a bad one. A folder is searched for .spv files. A FILE of - is standard input, and so\n"
    "is none at all, if that is a pipe or a file.\n\n"
    "  --level LEVEL     grammar, structure or full (the default)\n"
    "  --chunk BYTES     feed the stream reader in pieces of this size\n"
    "  --json            also write every file's result to standard output, as a JSON array\n"
    "  --max-bound N     refuse a larger bound (default 4194303)\n"
    "  --max-size BYTES  refuse a larger module (default 268435456)\n"
    "  --allow-unknown   at the grammar level, pass instructions newer than the grammar\n"
    "  --help            show this help\n";

typedef struct settings {
    spvw_level level;
    spvw_options options;
    spvw_device device; /* `options` points to it once an option has narrowed it */
    size_t chunk_size;  /* 0 unless given */
    bool json;
} settings;

/* Starts a stream at the chosen level, or the structure level for the full one. Returns the
 * scratch, for the caller to free. Its pages that no id needs are never touched. */
static void *start_stream(const settings *chosen, spvw_stream **stream, spvw_error *error)
{
    const bool is_grammar = chosen->level == SPVW_LEVEL_GRAMMAR;
    const size_t size =
        spvw_stream_scratch_size(chosen->options.max_bound, SPVW_MAX_INST_WORDS,
                                 is_grammar ? SPVW_LEVEL_GRAMMAR : SPVW_LEVEL_STRUCTURE);
    void *scratch = reallocate(NULL, size);

    error->status = (is_grammar ? spvw_stream_init : spvw_structure_stream_init)(
        stream, &chosen->options, NULL, scratch, size, error);
    return scratch;
}

static void stream_file(const settings *chosen, input *in, spvw_error *error)
{
    const size_t chunk_size = chosen->chunk_size != 0 ? chosen->chunk_size : 65536;
    void *chunk = reallocate(NULL, chunk_size);
    spvw_stream *stream;
    void *scratch = start_stream(chosen, &stream, error);

    for (spvw_status status = SPVW_NEED_MORE; stream != NULL && status == SPVW_NEED_MORE;) {
        const size_t size = input_read(in, chunk, chunk_size);

        status = size != 0 ? spvw_stream_feed(stream, chunk, size, error)
                           : spvw_stream_finish(stream, error);
    }
    free(scratch);
    free(chunk);
}

static bool stream_memory(const settings *chosen, const char *module, size_t byte_size,
                          spvw_error *error)
{
    spvw_stream *stream;
    void *scratch = start_stream(chosen, &stream, error);

    for (spvw_status status = SPVW_NEED_MORE; stream != NULL && status == SPVW_NEED_MORE;) {
        const size_t size = byte_size < chosen->chunk_size ? byte_size : chosen->chunk_size;

        status = size != 0 ? spvw_stream_feed(stream, module, size, error)
                           : spvw_stream_finish(stream, error);
        module += size;
        byte_size -= size;
    }
    free(scratch);
    return error->status == SPVW_OK;
}

/* The full level needs the whole module, so only the levels below it can take the chunks. */
static void check_whole_file(const settings *chosen, input *in, spvw_error *error)
{
    size_t byte_size;
    char *module = input_read_all(in, chosen->options.max_byte_size, &byte_size);

    if (chosen->chunk_size == 0 || stream_memory(chosen, module, byte_size, error)) {
        const size_t size =
            spvw_scratch_size_with(module, byte_size, chosen->level, &chosen->options);
        void *scratch = reallocate(NULL, size);

        error->status = spvw_check_with(module, byte_size, chosen->level, &chosen->options, scratch,
                                        size, error);
        free(scratch);
    }
    free(module);
}

static int check_file(const settings *chosen, const char *path, bool is_last)
{
    spvw_error error;
    input in;

    input_open(&in, path);
    if (chosen->level == SPVW_LEVEL_FULL) {
        check_whole_file(chosen, &in, &error);
    } else {
        stream_file(chosen, &in, &error);
    }
    input_close(&in);
    if (chosen->json) {
        report_json(&in, &error);
        puts(is_last ? "" : ","); /* the line ends before an error's, which may share a terminal */
    }
    return report(&in, &error);
}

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

/* Applies one option. Returns what is wrong with its value, or NULL. */
static const char *apply(settings *chosen, int option)
{
    size_t bound;

    switch (option) {
    case 'l':
        return parse_level(optarg, &chosen->level)
                   ? NULL
                   : "--level takes grammar, structure or full, not";
    case 'c':
        return parse_count(optarg, SPVW_DEFAULT_MAX_BYTE_SIZE, &chosen->chunk_size)
                   ? NULL
                   : "--chunk takes 1 to 268435456 bytes, not";
    case 's':
        return parse_count(optarg, 0x80000000u, &chosen->options.max_byte_size)
                   ? NULL
                   : "--max-size takes 1 to 2147483648 bytes, not";
    case 'b':
        if (!parse_count(optarg, 0x10000000u, &bound)) {
            return "--max-bound takes 1 to 268435456, not";
        }
        chosen->options.max_bound = (uint32_t)bound;
        return NULL;
    case 'u':
        chosen->options.flags |= SPVW_OPTION_ALLOW_UNKNOWN;
        return NULL;
    default:
        chosen->json = true;
        return NULL;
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
    if (chosen->options.device != NULL && chosen->level == SPVW_LEVEL_GRAMMAR) {
        return usage_error("the --device options need --level structure or full", NULL);
    }
    int status = paths_expand(&found, count, arguments);

    fputs(chosen->json ? "[\n" : "", stdout);
    for (size_t i = 0; i < found.count; i++) {
        fputs(chosen->json ? "  " : "", stdout);
        const int outcome = check_file(chosen, found.paths[i], i == found.count - 1);
        status = outcome > status ? outcome : status;
    }
    fputs(chosen->json ? "]\n" : "", stdout);
    paths_free(&found);
    return status;
}

static const struct option options[] = {
    {"level", required_argument, NULL, 'l'},
    {"chunk", required_argument, NULL, 'c'},
    {"json", no_argument, NULL, 'j'},
    {"max-bound", required_argument, NULL, 'b'},
    {"max-size", required_argument, NULL, 's'},
    {"allow-unknown", no_argument, NULL, 'u'},
    {"help", no_argument, NULL, 'h'},
    {"device-version", required_argument, NULL, OPTION_DEVICE_VERSION},
    {"device-capabilities", required_argument, NULL, OPTION_DEVICE_CAPABILITIES},
    {"device-extensions", required_argument, NULL, OPTION_DEVICE_EXTENSIONS},
    {"device-imports", required_argument, NULL, OPTION_DEVICE_IMPORTS},
    {"device-execution-models", required_argument, NULL, OPTION_DEVICE_EXECUTION_MODELS},
    {"device-addressing-models", required_argument, NULL, OPTION_DEVICE_ADDRESSING_MODELS},
    {"device-memory-models", required_argument, NULL, OPTION_DEVICE_MEMORY_MODELS},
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
            fputs(limit_help, stdout);
            fputs(device_help, stdout);
            return EXIT_GOOD;
        }
        if (option == BAD_OPTION) {
            return EXIT_TROUBLE;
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
        } else if ((problem = apply(chosen, option)) != NULL) {
            return usage_error(problem, optarg);
        }
    }
    return check_files(chosen, argc - optind, argv + optind);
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

    device_free(&chosen.device);
    return status;
}
