/* Lists a whole module: one walk to name its ids, unless they stay raw, and one to write it.
 *
 * The scratch holds the printer's buffer, then the comments, the blocks and the names as far as the
 * flags need them, then the reader's state. */
#include "parse/fault.h"
#include "parse/limits.h"
#include "parse/reader.h"
#include "parse/sized.h"
#include "print/blocks.h"
#include "print/comments.h"
#include "print/names.h"

enum {
    BUFFER_BYTES = 4096,
    KNOWN_FLAGS = 2 * SPVW_PRINT_REORDER_BLOCKS - 1,
    OFFSET_FLAGS = SPVW_PRINT_OFFSETS | SPVW_PRINT_WORD_OFFSETS,
    BLOCK_FLAGS = SPVW_PRINT_NESTED_INDENT | SPVW_PRINT_REORDER_BLOCKS,
    BLANKS_PER_DEPTH = 2,
    FIRST_COMMENT_COLUMN = 50,
    LAST_KEPT_COMMENT_COLUMN = 256
};

#define COLOR_COMMENT "\033[1;30m"

typedef struct listing {
    spvw_printer printer;
    size_t comment_column;
    spvw_comments comments;
    spvw_blocks blocks;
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

/* A long line moves the comments' column to the right, until a line has no comment. */
static void align_comment(listing *state, size_t line_length)
{
    const size_t least = line_length + 2;
    const size_t column =
        ((least > state->comment_column ? least : state->comment_column) + 3) & ~(size_t)3;

    state->comment_column = column < LAST_KEPT_COMMENT_COLUMN ? column : LAST_KEPT_COMMENT_COLUMN;
    spvw_print_spaces(&state->printer, column - line_length);
}

static void print_offset(spvw_printer *printer, uint32_t word_offset)
{
    const bool has_bytes = (printer->flags & SPVW_PRINT_OFFSETS) != 0;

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

static void list_line(void *user, const spvw_inst *inst, uint32_t depth)
{
    listing *state = user;
    spvw_printer *printer = &state->printer;
    const bool nests = (printer->flags & SPVW_PRINT_NESTED_INDENT) != 0;
    const bool has_offset = (printer->flags & OFFSET_FLAGS) != 0;
    const bool has_comment =
        (printer->flags & SPVW_PRINT_COMMENTS) != 0 && spvw_comments_take(&state->comments, inst);

    if (nests && inst->opcode == SPVW_OP_LABEL) {
        spvw_print_char(printer, '\n');
    }
    const size_t line_start = spvw_printer_position(printer);

    spvw_print_nested_inst(printer, inst, nests ? BLANKS_PER_DEPTH * (size_t)depth : 0);
    if (has_offset || has_comment) {
        align_comment(state, spvw_printer_position(printer) - line_start);
    } else {
        state->comment_column = FIRST_COMMENT_COLUMN;
    }
    if (has_offset) {
        print_offset(printer, inst->word_offset);
    }
    if (has_comment) {
        spvw_print_char(printer, has_offset ? ',' : ';');
        spvw_print_comment(printer, &state->comments, inst);
    }
    spvw_print_char(printer, '\n');
}

static void list_held_blocks(listing *state)
{
    spvw_blocks_release(&state->blocks, (state->printer.flags & SPVW_PRINT_REORDER_BLOCKS) != 0,
                        list_line, state);
}

/* As in spirv-dis, a heading does not wait with its block. */
static spvw_flow list_instruction(void *user, const spvw_inst *inst)
{
    listing *state = user;
    spvw_printer *printer = &state->printer;

    if ((printer->flags & SPVW_PRINT_COMMENTS) != 0) {
        spvw_print_heading(printer, &state->comments, inst);
    }
    if (inst->opcode == SPVW_OP_FUNCTION_END) {
        list_held_blocks(state);
    }
    if ((printer->flags & BLOCK_FLAGS) == 0 || !spvw_blocks_hold(&state->blocks, inst)) {
        list_line(state, inst, 0);
    }
    return printer->stopped ? SPVW_STOP : SPVW_CONTINUE;
}

/* The short cut, for flags with which a line is its instruction and no more. */
static spvw_flow list_plain_instruction(void *user, const spvw_inst *inst)
{
    spvw_printer *printer = &((listing *)user)->printer;

    spvw_print_inst(printer, inst);
    spvw_print_char(printer, '\n');
    return printer->stopped ? SPVW_STOP : SPVW_CONTINUE;
}

/* Where each part of the scratch starts, after the buffer. */
typedef struct listing_plan {
    uint32_t bound; /* 0 if the reader will refuse the header, so that no part is needed */
    uint64_t blocks, names, reader;
} listing_plan;

static listing_plan plan_listing(const void *module, size_t byte_size, const spvw_options *options,
                                 uint32_t flags)
{
    listing_plan plan = {0, 0, 0, 0};

    if (spvw_peek_bound(module, byte_size, options, &plan.bound) && plan.bound != 0) {
        plan.blocks =
            (flags & SPVW_PRINT_COMMENTS) != 0 ? spvw_comments_size(plan.bound, byte_size) : 0;
        plan.names = plan.blocks +
                     ((flags & BLOCK_FLAGS) != 0 ? spvw_blocks_size(plan.bound, byte_size) : 0);
        plan.reader =
            plan.names +
            ((flags & SPVW_PRINT_RAW_IDS) == 0 ? spvw_names_size(plan.bound, byte_size) : 0);
    }
    return plan;
}

size_t spvw_disassemble_scratch_size(const void *module, size_t byte_size,
                                     const spvw_options *options, uint32_t flags)
{
    const uint64_t size = BUFFER_BYTES + plan_listing(module, byte_size, options, flags).reader +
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
    const listing_plan plan = plan_listing(module, byte_size, options, flags);
    const size_t own_size = BUFFER_BYTES + (size_t)plan.reader;
    char *const start = scratch;
    char *const end = start + BUFFER_BYTES - (uintptr_t)start % sizeof(uint32_t);
    const uint32_t max_ratio =
        spvw_limit(adopted.max_listing_ratio, SPVW_DEFAULT_MAX_LISTING_RATIO, UINT32_MAX);
    meter limit = {sink, user, (uint64_t)max_ratio * byte_size + SPVW_LISTING_ALLOWANCE, false};
    listing state = {
        .printer = {.start = start,
                    .at = start,
                    .end = end,
                    .sink = pass_within_limit,
                    .user = &limit,
                    .flags = flags},
        .comment_column = FIRST_COMMENT_COLUMN,
    };
    spvw_names names;

    if ((flags & SPVW_PRINT_COMMENTS) != 0) {
        spvw_comments_init(&state.comments, end, plan.bound);
    }
    if ((flags & BLOCK_FLAGS) != 0) {
        spvw_blocks_init(&state.blocks, end + plan.blocks, plan.bound);
    }
    if (plan.reader != plan.names) {
        const spvw_visitor namer = {sizeof namer, &names, NULL, spvw_names_visit};

        /* A fault is met again below. Only names that outgrow their room stop this walk. */
        spvw_names_init(&names, end + plan.names, plan.bound, byte_size);
        if (spvw_read(module, byte_size, options, &namer, start + own_size, scratch_size - own_size,
                      NULL) != SPVW_STOPPED) {
            state.printer.names = &names;
        }
    }
    const bool is_plain = (flags & (OFFSET_FLAGS | SPVW_PRINT_COMMENTS | BLOCK_FLAGS)) == 0;
    const spvw_visitor lister = {sizeof lister, &state, list_header,
                                 is_plain ? list_plain_instruction : list_instruction};
    const spvw_status status = spvw_read(module, byte_size, options, &lister, start + own_size,
                                         scratch_size - own_size, error);

    list_held_blocks(&state); /* of a function that has no end */
    spvw_printer_flush(&state.printer);
    if (limit.exceeded) {
        return refuse_listing(error, max_ratio);
    }
    return status == SPVW_OK && state.printer.stopped ? spvw_no_fault(error, SPVW_STOPPED) : status;
}
