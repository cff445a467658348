/* spvwalk dis. */
#include <stdlib.h>
#include <unistd.h>

#include "limit.h"
#include "load.h"
#include "output.h"
#include "report.h"

static const char help[] =
    "Usage: spvwalk dis [OPTION]... FILE\n"
    "Lists a module as spirv-dis does. A bad module is listed up to its fault. A FILE of - is\n"
    "standard input.\n\n"
    "  -o, --output OUT  write to OUT, which a bad module leaves as it was\n"
    "  --raw-id          show ids as numbers, not as friendly names\n"
    "  --offsets         show each instruction's offset in bytes\n"
    "  --word-offsets    show it in words, as an error gives it\n"
    "  --no-header       leave out the opening comment\n"
    "  --no-indent       do not align the opcodes\n"
    "  --comment         add headings, and show each id's decorations beside it\n"
    "  --nested-indent   indent blocks as their constructs nest\n"
    "  --reorder-blocks  list blocks in the order of the control flow\n"
    "  --color           use colour (the default on a terminal, unless NO_COLOR is set)\n"
    "  --no-color        do not\n"
    "  --complete        show the literals that spirv-dis leaves blank (the default on a "
    "terminal)\n"
    "  --allow-unknown   list instructions newer than the grammar as raw words\n"
    "  --max-ratio N     refuse a listing longer than N times the module plus 1 MiB (default 128)\n"
    "  --help            show this help\n";

/* An option that sets one of the library's flags has this plus the flag as its value. */
enum { FLAG_OPTION = 0x100000 };

typedef struct dis_settings {
    spvw_options options;
    uint32_t flags;
    bool no_color;
    const char *output_path;
} dis_settings;

static spvw_flow write_piece(void *file, const char *text, size_t size)
{
    return fwrite(text, 1, size, file) == size ? SPVW_CONTINUE : SPVW_STOP;
}

static spvw_flow drop_piece(void *user, const char *text, size_t size)
{
    (void)user;
    (void)text;
    (void)size;
    return SPVW_CONTINUE;
}

static uint32_t flags_for(const dis_settings *chosen, FILE *out)
{
    const char *setting = getenv("NO_COLOR");
    const bool color = !chosen->no_color && (setting == NULL || *setting == '\0');

    if (!isatty(fileno(out))) {
        return chosen->flags;
    }
    return chosen->flags | SPVW_PRINT_ESCAPE | SPVW_PRINT_COMPLETE | (color ? SPVW_PRINT_COLOR : 0);
}

static int list_file(loaded_file *file, void *settings)
{
    const dis_settings *chosen = settings;
    spvw_error error;
    output out;

    if (!output_open(&out, chosen->output_path)) {
        return EXIT_TROUBLE;
    }
    const uint32_t flags = flags_for(chosen, out.file);
    const size_t size =
        spvw_disassemble_scratch_size(file->bytes, file->byte_size, &chosen->options, flags);
    void *scratch = reallocate(NULL, size);
    spvw_status status = SPVW_OK;

    /* What is written directly cannot be taken back, so the listing is measured first. */
    if (out.temporary == NULL) {
        status = spvw_disassemble(file->bytes, file->byte_size, &chosen->options, flags, drop_piece,
                                  NULL, scratch, size, &error);
    }
    if (status == SPVW_OK || error.code != SPVW_CODE_LISTING_TOO_LARGE) {
        status = spvw_disassemble(file->bytes, file->byte_size, &chosen->options, flags,
                                  write_piece, out.file, scratch, size, &error);
    }
    free(scratch);
    if (status == SPVW_OK || status == SPVW_STOPPED) {
        return output_commit(&out); /* which reports the failed write that stopped it */
    }
    output_discard(&out);
    return report(&file->in, &error);
}

int command_dis(int argc, char **argv)
{
    static const struct option options[] = {
        {"raw-id", no_argument, NULL, FLAG_OPTION + SPVW_PRINT_RAW_IDS},
        {"offsets", no_argument, NULL, FLAG_OPTION + SPVW_PRINT_OFFSETS},
        {"word-offsets", no_argument, NULL, FLAG_OPTION + SPVW_PRINT_WORD_OFFSETS},
        {"no-header", no_argument, NULL, FLAG_OPTION + SPVW_PRINT_NO_HEADER},
        {"no-indent", no_argument, NULL, FLAG_OPTION + SPVW_PRINT_NO_INDENT},
        {"comment", no_argument, NULL, FLAG_OPTION + SPVW_PRINT_COMMENTS},
        {"nested-indent", no_argument, NULL, FLAG_OPTION + SPVW_PRINT_NESTED_INDENT},
        {"reorder-blocks", no_argument, NULL, FLAG_OPTION + SPVW_PRINT_REORDER_BLOCKS},
        {"complete", no_argument, NULL, FLAG_OPTION + SPVW_PRINT_COMPLETE},
        {"color", no_argument, NULL, FLAG_OPTION + SPVW_PRINT_COLOR},
        {"no-color", no_argument, NULL, 'n'},
        {"allow-unknown", no_argument, NULL, 'u'},
        {"output", required_argument, NULL, 'o'},
        {"max-ratio", required_argument, NULL, 'r'},
        {"help", no_argument, NULL, 'h'},
        SIZE_OPTIONS,
        {NULL, 0, NULL, 0},
    };
    dis_settings chosen = {.options = {.struct_size = sizeof chosen.options}, .output_path = "-"};

    for (int option; (option = next_option(argc, argv, ":ho:", options)) != NO_MORE_OPTIONS;) {
        if (option >= FLAG_OPTION) {
            chosen.flags |= (uint32_t)(option - FLAG_OPTION);
        } else if (option == 'n') {
            chosen.flags &= ~(uint32_t)SPVW_PRINT_COLOR;
            chosen.no_color = true;
        } else if (option == 'u') {
            chosen.options.flags |= SPVW_OPTION_ALLOW_UNKNOWN;
        } else if (option == 'o') {
            chosen.output_path = optarg;
        } else if (option == 'r') {
            if (!parse_listing_ratio(optarg, &chosen.options.max_listing_ratio)) {
                return EXIT_TROUBLE;
            }
        } else if (option == 'h') {
            return show_file_help(help);
        } else if (!size_apply(&chosen.options, option, optarg)) {
            return EXIT_TROUBLE;
        }
    }
    return load_and_run(argc, argv, &chosen.options, list_file, &chosen);
}
