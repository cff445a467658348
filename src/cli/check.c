/* spvwalk check. */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"

static const char help[] =
    "Usage: spvwalk check [OPTION]... FILE...\n"
    "Checks each module. It is silent about a good one, and writes one line to standard error\n"
    "for a bad one. A FILE of - is standard input.\n\n"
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
    size_t chunk_size; /* 0 unless given */
    bool json;
} settings;

/* Memory grows with the ids alone: the pages of the scratch that no id needs are never touched. */
static void check_stream(const settings *chosen, input *in, spvw_error *error)
{
    const size_t chunk_size = chosen->chunk_size != 0 ? chosen->chunk_size : 65536;
    const size_t scratch_size =
        spvw_stream_scratch_size(chosen->options.max_bound, SPVW_MAX_INST_WORDS, chosen->level);
    void *scratch = reallocate(NULL, scratch_size);
    void *chunk = reallocate(NULL, chunk_size);
    spvw_stream *stream;
    spvw_status status =
        (chosen->level == SPVW_LEVEL_GRAMMAR ? spvw_stream_init : spvw_structure_stream_init)(
            &stream, &chosen->options, NULL, scratch, scratch_size, error);

    while (status == SPVW_NEED_MORE || (status == SPVW_OK && stream != NULL)) {
        const size_t size = input_read(in, chunk, chunk_size);

        if (size == 0) {
            status = spvw_stream_finish(stream, error);
            stream = NULL;
        } else {
            status = spvw_stream_feed(stream, chunk, size, error);
        }
    }
    free(chunk);
    free(scratch);
}

static int check_file(const settings *chosen, const char *path)
{
    spvw_error error;
    input in;

    input_open(&in, path);
    check_stream(chosen, &in, &error);
    input_close(&in);
    if (chosen->json) {
        report_json(&in, &error);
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

int command_check(int argc, char **argv)
{
    static const struct option options[] = {
        {"level", required_argument, NULL, 'l'},    {"chunk", required_argument, NULL, 'c'},
        {"json", no_argument, NULL, 'j'},           {"max-bound", required_argument, NULL, 'b'},
        {"max-size", required_argument, NULL, 's'}, {"allow-unknown", no_argument, NULL, 'u'},
        {"help", no_argument, NULL, 'h'},           {NULL, 0, NULL, 0},
    };
    settings chosen = {
        .level = SPVW_LEVEL_GRAMMAR,
        .options = {.struct_size = sizeof chosen.options,
                    .max_bound = SPVW_DEFAULT_MAX_BOUND,
                    .max_byte_size = SPVW_DEFAULT_MAX_BYTE_SIZE},
    };
    int status = EXIT_GOOD;

    for (int option; (option = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return EXIT_GOOD;
        }
        if (option == '?' || option == ':') {
            return option_error(option, argv);
        }
        const char *problem = apply(&chosen, option);
        if (problem != NULL) {
            return usage_error(problem, optarg);
        }
    }
    if (optind == argc) {
        return usage_error("check needs a file, or - for standard input", NULL);
    }
    if (chosen.options.flags != 0 && chosen.level != SPVW_LEVEL_GRAMMAR) {
        return usage_error("--allow-unknown needs --level grammar", NULL);
    }
    for (int i = optind; i < argc; i++) {
        fputs(!chosen.json ? "" : i == optind ? "[\n  " : ",\n  ", stdout);
        const int outcome = check_file(&chosen, argv[i]);
        status = outcome > status ? outcome : status;
    }
    fputs(chosen.json ? "\n]\n" : "", stdout);
    return status;
}
