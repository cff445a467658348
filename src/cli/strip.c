/* spvwalk strip. */
#include <stdlib.h>

#include "arguments.h"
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

static int strip_in_place(loaded_file *file, uint32_t flags)
{
    const size_t size = file->byte_size;
    const size_t scratch_size = spvw_strip_scratch_size(file->bytes, size, NULL);
    void *scratch = reallocate(NULL, scratch_size);
    spvw_error error;
    const spvw_status status = spvw_strip(file->bytes, size, NULL, flags, file->bytes, size,
                                          &file->byte_size, scratch, scratch_size, &error);

    free(scratch);
    return status == SPVW_OK ? EXIT_GOOD : report(&file->in, &error);
}

static int save(const loaded_file *file, const char *path)
{
    output out;

    if (!output_open_binary(&out, path)) {
        return EXIT_TROUBLE;
    }
    fwrite(file->bytes, 1, file->byte_size, out.file);
    return output_commit(&out);
}

static int strip_file(const char *path, uint32_t flags, const char *output_path)
{
    loaded_file file;
    int status = load_file(&file, path);

    if (status == EXIT_GOOD) {
        status = strip_in_place(&file, flags);
    }
    if (status == EXIT_GOOD) {
        status = save(&file, output_path);
    }
    load_free(&file);
    return status;
}

int command_strip(int argc, char **argv)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"non-semantic", no_argument, NULL, 'n'},
        {"reflection", no_argument, NULL, 'r'},
        {"help", no_argument, NULL, 'h'},
        {NULL, 0, NULL, 0},
    };
    const char *output_path = NULL;
    uint32_t flags = 0;

    for (int option; (option = next_option(argc, argv, ":ho:", options)) != NO_MORE_OPTIONS;) {
        if (option == 'o') {
            output_path = optarg;
        } else if (option == 'n') {
            flags |= SPVW_STRIP_NON_SEMANTIC;
        } else if (option == 'r') {
            flags |= SPVW_STRIP_REFLECTION;
        } else if (option == 'h') {
            fputs(help, stdout);
            return EXIT_GOOD;
        } else {
            return EXIT_TROUBLE;
        }
    }
    if (!expect_one_file(argc, argv)) {
        return EXIT_TROUBLE;
    }
    if (output_path == NULL) {
        return usage_error("strip needs -o OUT, or -o - for standard output", NULL);
    }
    return strip_file(argv[optind], flags, output_path);
}
