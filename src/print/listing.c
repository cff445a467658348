/* Lists a whole module: one walk to name its ids, unless they stay raw, and one to write it.
 *
 * The scratch holds the printer's buffer, then the names, then the reader's state. */
#include "parse/fault.h"
#include "parse/limits.h"
#include "parse/reader.h"
#include "parse/sized.h"
#include "print/names.h"
#include "print/printer.h"

enum {
    BUFFER_BYTES = 4096,
    KNOWN_FLAGS = 2 * SPVW_PRINT_WORD_OFFSETS - 1,
    FIRST_COMMENT_COLUMN = 50,
    LAST_KEPT_COMMENT_COLUMN = 256
};

#define COLOR_COMMENT "\033[1;30m"

typedef struct listing {
    spvw_printer printer;
    size_t comment_column;
} listing;

/* Stands between the printer and the caller's sink. */
typedef struct meter {
    spvw_sink *sink;
    void *user;
    uint64_t bytes_left;
    bool exceeded;
} meter;

static spvw_flow pass_within_limit(void *user, const char *text, size_t size)
{
    meter *limit = user;

    if (size > limit->bytes_left) {
        limit->exceeded = true;
        return SPVW_STOP;
    }
    limit->bytes_left -= size;
    return limit->sink(limit->user, text, size);
}

static spvw_status refuse_listing(spvw_error *error, uint32_t max_ratio)
{
    if (error != NULL) {
        spvw_fault(error, SPVW_CODE_LISTING_TOO_LARGE, 0);
        error->expected = max_ratio;
    }
    return SPVW_ERR_UNSUPPORTED;
}

static void print_generator(spvw_printer *printer, uint32_t tool)
{
    const char *name = spvw_generator_name(tool);

    if (name != NULL) {
        spvw_print_text(printer, name);
    } else {
        spvw_print_text(printer, "Unknown(");
        spvw_print_decimal(printer, tool);
        spvw_print_char(printer, ')');
    }
}

static spvw_flow list_header(void *user, const spvw_header *header)
{
    spvw_printer *printer = &((listing *)user)->printer;

    if ((printer->flags & SPVW_PRINT_NO_HEADER) == 0) {
        spvw_print_color(printer, COLOR_COMMENT);
        spvw_print_text(printer, "; SPIR-V\n; Version: ");
        spvw_print_decimal(printer, header->version >> 16);
        spvw_print_char(printer, '.');
        spvw_print_decimal(printer, header->version >> 8 & 0xFF);
        spvw_print_text(printer, "\n; Generator: ");
        print_generator(printer, header->generator >> 16);
        spvw_print_text(printer, "; ");
        spvw_print_decimal(printer, header->generator & 0xFFFF);
        spvw_print_text(printer, "\n; Bound: ");
        spvw_print_decimal(printer, header->bound);
        spvw_print_text(printer, "\n; Schema: 0"); /* the reader takes no other */
        spvw_print_color(printer, SPVW_COLOR_RESET);
        spvw_print_char(printer, '\n');
    }
    return SPVW_CONTINUE;
}

/* A long line moves the comments' column to the right, for the lines after it too. */
static void print_offset(listing *state, size_t line_length, uint32_t word_offset)
{
    spvw_printer *printer = &state->printer;
    const bool has_bytes = (printer->flags & SPVW_PRINT_OFFSETS) != 0;
    const size_t least = line_length + 2;
    const size_t column =
        ((least > state->comment_column ? least : state->comment_column) + 3) & ~(size_t)3;

    state->comment_column = column < LAST_KEPT_COMMENT_COLUMN ? column : LAST_KEPT_COMMENT_COLUMN;
    for (size_t i = line_length; i < column; i++) {
        spvw_print_char(printer, ' ');
    }
    spvw_print_color(printer, COLOR_COMMENT);
    if (has_bytes) {
        spvw_print_text(printer, "; 0x");
        spvw_print_hex(printer, word_offset * 4, 8);
    }
    if ((printer->flags & SPVW_PRINT_WORD_OFFSETS) != 0) {
        spvw_print_text(printer, has_bytes ? ", word " : "; word ");
        spvw_print_decimal(printer, word_offset);
    }
    spvw_print_color(printer, SPVW_COLOR_RESET);
}

static spvw_flow list_instruction(void *user, const spvw_inst *inst)
{
    listing *state = user;
    spvw_printer *printer = &state->printer;

    if ((printer->flags & (SPVW_PRINT_OFFSETS | SPVW_PRINT_WORD_OFFSETS)) == 0) {
        spvw_print_inst(printer, inst);
    } else {
        const size_t line_start = spvw_printer_position(printer);

        spvw_print_inst(printer, inst);
        print_offset(state, spvw_printer_position(printer) - line_start, inst->word_offset);
    }
    spvw_print_char(printer, '\n');
    return printer->stopped ? SPVW_STOP : SPVW_CONTINUE;
}

/* The bound of a module whose ids get names; 0 if they do not, or the reader will refuse it. */
static uint32_t named_bound(const void *module, size_t byte_size, const spvw_options *options,
                            uint32_t flags)
{
    uint32_t bound;

    return spvw_peek_bound(module, byte_size, options, &bound) && (flags & SPVW_PRINT_RAW_IDS) == 0
               ? bound
               : 0;
}

/* All of the scratch but the reader's part. */
static uint64_t listing_bytes(uint32_t bound, size_t byte_size)
{
    return BUFFER_BYTES + (bound != 0 ? spvw_names_size(bound, byte_size) : 0);
}

size_t spvw_disassemble_scratch_size(const void *module, size_t byte_size,
                                     const spvw_options *options, uint32_t flags)
{
    const uint64_t size = listing_bytes(named_bound(module, byte_size, options, flags), byte_size) +
                          spvw_scratch_size_with(module, byte_size, SPVW_LEVEL_GRAMMAR, options);

    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

spvw_status spvw_disassemble(const void *module, size_t byte_size, const spvw_options *options,
                             uint32_t flags, spvw_sink *sink, void *user, void *scratch,
                             size_t scratch_size, spvw_error *error)
{
    const size_t needed = spvw_disassemble_scratch_size(module, byte_size, options, flags);
    spvw_options adopted;

    if (!spvw_options_adopt(&adopted, options, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if (sink == NULL || (flags & ~(uint32_t)KNOWN_FLAGS) != 0 ||
        (scratch == NULL && scratch_size != 0)) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    if (scratch == NULL || scratch_size < needed || needed == SIZE_MAX) {
        return spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL, needed);
    }
    const uint32_t bound = named_bound(module, byte_size, options, flags);
    const size_t own_size = (size_t)listing_bytes(bound, byte_size);
    char *const start = scratch;
    char *const end = start + BUFFER_BYTES - (uintptr_t)start % sizeof(uint32_t);
    const uint32_t max_ratio =
        spvw_limit(adopted.max_listing_ratio, SPVW_DEFAULT_MAX_LISTING_RATIO, UINT32_MAX);
    meter limit = {sink, user, (uint64_t)max_ratio * byte_size + SPVW_LISTING_ALLOWANCE, false};
    listing state = {
        {.start = start,
         .at = start,
         .end = end,
         .sink = pass_within_limit,
         .user = &limit,
         .flags = flags},
        FIRST_COMMENT_COLUMN,
    };
    spvw_names names;

    if (bound != 0) {
        const spvw_visitor namer = {sizeof namer, &names, NULL, spvw_names_visit};

        /* A fault is met again below. Only names that outgrow their room stop this walk. */
        spvw_names_init(&names, end, bound, byte_size);
        if (spvw_read(module, byte_size, options, &namer, start + own_size, scratch_size - own_size,
                      NULL) != SPVW_STOPPED) {
            state.printer.names = &names;
        }
    }
    const spvw_visitor lister = {sizeof lister, &state, list_header, list_instruction};
    const spvw_status status = spvw_read(module, byte_size, options, &lister, start + own_size,
                                         scratch_size - own_size, error);

    spvw_printer_flush(&state.printer);
    if (limit.exceeded) {
        return refuse_listing(error, max_ratio);
    }
    return status == SPVW_OK && state.printer.stopped ? spvw_no_fault(error, SPVW_STOPPED) : status;
}
