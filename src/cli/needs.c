/* spvwalk needs: what a module asks of a Vulkan device. */
#include <stdlib.h>
#include <string.h>

#include "pipeline.h"
#include "report.h"

static const char help[] =
    "Usage: spvwalk needs [OPTION]... FILE\n"
    "Says what a module asks of a Vulkan device: the lowest version, the loosest block layout "
    "that\n"
    "it relies on, each feature or extension with its alternatives, and the limits.\n\n"
    "  --json  write one JSON object\n"
    "  --help  show this help\n";

static const char *const layout_names[] = {"standard", "relaxed", "uniform-buffer-standard",
                                           "scalar"};
static const char *const kind_names[] = {"version", "extension", "feature", "property"};

static bool is_limit(const spvw_need_way *way)
{
    return way->kind == SPVW_NEED_AT_LEAST || way->kind == SPVW_NEED_AT_MOST;
}

static void put_name(const char *name)
{
    static const char version[] = "VK_VERSION_1_";

    if (strncmp(name, version, sizeof version - 1) == 0) {
        printf("Vulkan 1.%s", name + sizeof version - 1);
    } else {
        fputs(name, stdout);
    }
}

static void put_way(const spvw_need_way *way)
{
    put_name(way->fact.name);
    if (is_limit(way)) {
        printf(" %s %.17g", way->kind == SPVW_NEED_AT_LEAST ? ">=" : "<=", way->fact.value);
    } else if (way->fact.enumerant != NULL) {
        printf(" with %s", way->fact.enumerant);
    }
    for (uint32_t i = 0; i < way->source_count; i++) {
        fputs(i == 0 ? " (of " : " or ", stdout);
        put_name(way->sources[i]);
    }
    fputs(way->source_count != 0 ? ")" : "", stdout);
}

/* The names are the library's own, and need no escaping. */
static void put_json_way(const spvw_need_way *way)
{
    if (is_limit(way)) {
        printf("{\"name\": \"%s\", \"%s\": %.17g}", way->fact.name,
               way->kind == SPVW_NEED_AT_LEAST ? "at_least" : "at_most", way->fact.value);
        return;
    }
    printf("{\"kind\": \"%s\", \"name\": \"%s\", \"value\": ", kind_names[way->kind],
           way->fact.name);
    if (way->fact.enumerant != NULL) {
        printf("\"%s\"", way->fact.enumerant);
    } else {
        fputs("true", stdout);
    }
    fputs(", \"sources\": [", stdout);
    for (uint32_t i = 0; i < way->source_count; i++) {
        printf("%s\"%s\"", i != 0 ? ", " : "", way->sources[i]);
    }
    fputs("]}", stdout);
}

static void put_ways(const spvw_needs *needs, size_t need, bool json)
{
    spvw_need_way way;

    for (size_t i = 0; spvw_needs_way(needs, need, i, &way); i++) {
        fputs(i == 0 ? "" : json ? ", " : ", or ", stdout);
        (json ? put_json_way : put_way)(&way);
    }
}

/* Writes either the limits or the other needs. */
static void put_section(const spvw_needs *needs, bool limits, bool json)
{
    const char *key = limits ? "limits" : "requirements";
    const bool is_choice = json && !limits;
    size_t written = 0;
    spvw_need_way first;

    if (json) {
        printf(",\n  \"%s\": [", key);
    }
    for (size_t need = 0; spvw_needs_way(needs, need, 0, &first); need++) {
        if (is_limit(&first) != limits) {
            continue;
        }
        if (json) {
            fputs(written != 0 ? ",\n    " : "\n    ", stdout);
        } else if (written == 0) {
            printf("%s:\n", key);
        }
        fputs(is_choice ? "{\"any_of\": [" : json ? "" : "  ", stdout);
        put_ways(needs, need, json);
        fputs(is_choice ? "]}" : json ? "" : "\n", stdout);
        written++;
    }
    fputs(!json ? "" : written != 0 ? "\n  ]" : "]", stdout);
}

static void put_needs(const spvw_needs *needs, bool json)
{
    printf(json ? "{\n  \"vulkan\": \"1.%u\",\n  \"block_layout\": \"%s\""
                : "vulkan: 1.%u\nblock layout: %s\n",
           (unsigned)(spvw_needs_api_version(needs) >> 12 & 0x3FF),
           layout_names[spvw_needs_block_layout(needs)]);
    put_section(needs, false, json);
    put_section(needs, true, json);
    fputs(json ? "\n}\n" : "", stdout);
}

static int find_needs(loaded_file *file, const pipeline_choice *choice, bool json)
{
    spvw_options options = {.struct_size = sizeof options};
    pipeline_values values = {0};
    const spvw_needs *needs;
    spvw_error error;

    if (!choice->is_given ||
        pipeline_read(choice, file->in.path, file->view, &values, &options, &error)) {
        const size_t size = spvw_needs_scratch_size(file->bytes, file->byte_size, &options);
        void *scratch = reallocate(NULL, size);

        if (spvw_needs_find(&needs, file->bytes, file->byte_size, &options, scratch, size,
                            &error) == SPVW_OK) {
            put_needs(needs, json);
        }
        free(scratch);
    }
    pipeline_values_free(&values);
    return report(&file->in, &error);
}

static int run_needs(pipeline_choice *choice, int argc, char **argv)
{
    static const struct option options[] = {
        {"json", no_argument, NULL, 'j'},
        {"help", no_argument, NULL, 'h'},
        PIPELINE_OPTIONS,
        {NULL, 0, NULL, 0},
    };
    bool json = false;
    loaded_file file;

    for (int option; (option = next_option(argc, argv, ":h", options)) != NO_MORE_OPTIONS;) {
        if (option == 'h') {
            fputs(help, stdout);
            fputs(pipeline_help, stdout);
            return EXIT_GOOD;
        }
        if (option == BAD_OPTION ||
            (is_pipeline_option(option) && !pipeline_apply(choice, option, optarg))) {
            return EXIT_TROUBLE;
        }
        json = json || option == 'j';
    }
    if (!expect_one_file(argc, argv)) {
        return EXIT_TROUBLE;
    }
    int status = load_file(&file, argv[optind], NULL);

    if (status == EXIT_GOOD && choice->is_given) {
        status = load_view(&file, SPVW_EXTENT_PREAMBLE); /* for the constants' types */
    }
    if (status == EXIT_GOOD) {
        status = find_needs(&file, choice, json);
    }
    load_free(&file);
    return status;
}

int command_needs(int argc, char **argv)
{
    pipeline_choice choice = {0};
    const int status = run_needs(&choice, argc, argv);

    pipeline_free(&choice);
    return status;
}
