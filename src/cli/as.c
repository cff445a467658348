/* spvwalk as. */
#include "limit.h"
#include "load.h"
#include "output.h"
#include "target.h"

static const char help[] =
    "Usage: spvwalk as [OPTION]... FILE -o OUT\n"
    "Assembles a listing as spirv-as does, and does not check the module. OUT appears whole or\n"
    "not at all. A FILE of - is standard input, and an OUT of - is standard output.\n\n"
    "  -o, --output OUT        where to write the module\n"
    "  --target-env ENV        give the module the highest version that ENV takes, and not that\n"
    "                          of the listing's opening comment or the latest\n"
    "  --preserve-numeric-ids  keep %7 as the id 7; named ids fill the gaps\n"
    "  --max-size BYTES        refuse a larger listing or module (default 268435456)\n"
    "  --help                  show this help\n";

static int assemble_file(const char *path, const spvw_options *options, uint32_t flags,
                         const char *output_path)
{
    input in;

    input_open_assembly(&in, path, options, flags);
    input_close(&in);
    int status = load_outcome(&in);

    if (status == EXIT_GOOD) {
        status = output_save(output_path, in.assembly.module, in.assembly.byte_size);
    }
    input_free(&in);
    return status;
}

int command_as(int argc, char **argv)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"target-env", required_argument, NULL, OPTION_TARGET_ENV},
        {"preserve-numeric-ids", no_argument, NULL, 'p'},
        {"max-size", required_argument, NULL, OPTION_MAX_SIZE},
        {"help", no_argument, NULL, 'h'},
        {NULL, 0, NULL, 0},
    };
    spvw_options chosen = {.struct_size = sizeof chosen};
    const char *output_path = NULL;
    uint32_t flags = 0;

    for (int option; (option = next_option(argc, argv, ":ho:", options)) != NO_MORE_OPTIONS;) {
        if (option == 'o') {
            output_path = optarg;
        } else if (option == 'p') {
            flags |= SPVW_ASSEMBLE_PRESERVE_NUMERIC_IDS;
        } else if (option == 'h') {
            fputs(help, stdout);
            return EXIT_GOOD;
        } else if (!(option == OPTION_TARGET_ENV ? target_apply(&chosen, option, optarg)
                                                 : size_apply(&chosen, option, optarg))) {
            return EXIT_TROUBLE;
        }
    }
    if (!expect_one_file(argc, argv)) {
        return EXIT_TROUBLE;
    }
    if (output_path == NULL) {
        return usage_error("as needs -o OUT, or -o - for standard output", NULL);
    }
    return assemble_file(argv[optind], &chosen, flags, output_path);
}
