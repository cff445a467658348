/* spvwalk strip. */
#include <stdlib.h>

#include "limit.h"
#include "load.h"
#include "output.h"
#include "report.h"

static const char help[] =
    "Usage: spvwalk strip [OPTION]... FILE -o OUT\n"
    "Removes a module's debug information. OUT appears whole or not at all, and may be FILE.\n"
    "A FILE of - is standard input, and an OUT of - is standard output.\n\n"
    "  -o, --output OUT  where to write the module\n"
    "  --non-semantic    also remove NonSemantic.* instructions, such as the debug information\n"
    "                    of glslang -gV, and DebugPrintf\n"
    "  --reflection      also remove UserSemantic, UserTypeGOOGLE, CounterBuffer and their\n"
    "                    extensions, as from dxc -fspv-reflect\n"
    "  --help            show this help\n";

typedef struct strip_settings {
    uint32_t flags;
    const char *output_path;
} strip_settings;

static int strip_file(loaded_file *file, void *settings)
{
    const strip_settings *chosen = settings;
    size_t size = file->byte_size;
    const size_t scratch_size = spvw_strip_scratch_size(file->bytes, size, file->options);
    void *scratch = reallocate(NULL, scratch_size);
    spvw_error error;
    const spvw_status status = spvw_strip(file->bytes, size, file->options, chosen->flags,
                                          file->bytes, size, &size, scratch, scratch_size, &error);

    free(scratch);
    return status == SPVW_OK ? output_save(chosen->output_path, file->bytes, size)
                             : report(&file->in, &error);
}

int command_strip(int argc, char **argv)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"non-semantic", no_argument, NULL, 'n'},
        {"reflection", no_argument, NULL, 'r'},
        {"help", no_argument, NULL, 'h'},
        SIZE_OPTIONS,
        {NULL, 0, NULL, 0},
    };
    spvw_options limits = {.struct_size = sizeof limits};
    strip_settings chosen = {0};

    for (int option; (option = next_option(argc, argv, ":ho:", options)) != NO_MORE_OPTIONS;) {
        if (option == 'o') {
            chosen.output_path = optarg;
        } else if (option == 'n') {
            chosen.flags |= SPVW_STRIP_NON_SEMANTIC;
        } else if (option == 'r') {
            chosen.flags |= SPVW_STRIP_REFLECTION;
        } else if (option == 'h') {
            return show_file_help(help);
        } else if (!size_apply(&limits, option, optarg)) {
            return EXIT_TROUBLE;
        }
    }
    if (chosen.output_path == NULL && optind + 1 == argc) {
        return usage_error("strip needs -o OUT, or -o - for standard output", NULL);
    }
    return load_and_run(argc, argv, &limits, strip_file, &chosen);
}
