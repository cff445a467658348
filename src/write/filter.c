/* Copies a module through the caller's callbacks. */
#include <spvwalk/edit.h>

#include "parse/fault.h"
#include "parse/sized.h"
#include "write/survey.h"

typedef struct filter {
    spvw_editor editor;
    spvw_cursor *cursor;
    spvw_writer writer;
    /* In place, and otherwise NULL: room for the instruction in hand, which the callback may
     * still be reading while its writer overwrites the original. */
    uint32_t *held;
} filter;

/* Room for the longest instruction that the module can hold, at any alignment. */
static size_t held_size(size_t byte_size)
{
    const size_t longest = (size_t)SPVW_MAX_INST_WORDS * 4;

    return (byte_size < longest ? byte_size : longest) + 3;
}

size_t spvw_filter_scratch_size(const void *module, size_t byte_size, const spvw_options *options)
{
    return spvw_scratch_size_with(module, byte_size, SPVW_LEVEL_GRAMMAR, options) +
           held_size(byte_size);
}

static spvw_status filter_instruction(filter *state, spvw_inst *inst, size_t capacity,
                                      spvw_error *error)
{
    const spvw_editor *editor = &state->editor;
    spvw_writer *writer = &state->writer;
    const uint32_t words_read = inst->word_offset + inst->word_count;

    if (state->held != NULL) {
        inst->words = memcpy(state->held, inst->words, (size_t)inst->word_count * 4);
        writer->internal.capacity = words_read < capacity ? words_read : capacity;
    }
    const spvw_edit edit = editor->on_instruction != NULL
                               ? editor->on_instruction(editor->user, inst, writer)
                               : SPVW_EDIT_KEEP;
    if (edit == SPVW_EDIT_KEEP) {
        spvw_write_inst(writer, inst);
    } else if (edit != SPVW_EDIT_DROP) {
        return spvw_no_fault(error, SPVW_STOPPED);
    }
    writer->internal.is_open = false;
    if (state->held != NULL && writer->internal.length > words_read) {
        spvw_fault_inst(error, SPVW_CODE_OUTPUT_OVERTAKES_INPUT, inst);
        error->value = writer->internal.length;
        error->expected = words_read;
        return (spvw_status)error->status;
    }
    return SPVW_OK;
}

static spvw_status filter_module(filter *state, size_t *output_size, spvw_error *error)
{
    const spvw_header *header = spvw_cursor_header(state->cursor);
    spvw_writer *writer = &state->writer;
    const size_t capacity = writer->internal.capacity;
    spvw_status status;
    spvw_inst inst;

    writer->internal.byte_swapped = header->byte_swapped;
    writer->internal.bound = header->bound;
    spvw_write_header(writer, header->version, header->generator);
    do {
        status = spvw_cursor_next(state->cursor, &inst, error);
    } while (status == SPVW_OK &&
             (status = filter_instruction(state, &inst, capacity, error)) == SPVW_OK);
    if (status != SPVW_END) {
        return status;
    }
    writer->internal.capacity = capacity;
    if (state->editor.on_end != NULL) {
        state->editor.on_end(state->editor.user, writer);
    }
    return spvw_writer_finish(writer, output_size, error);
}

spvw_status spvw_filter(const void *module, size_t byte_size, const spvw_options *options,
                        const spvw_editor *editor, void *output, size_t output_capacity,
                        size_t *output_size, void *scratch, size_t scratch_size, spvw_error *error)
{
    const size_t kept_back = output == module ? held_size(byte_size) : 0;
    filter state = {.held = NULL};
    spvw_status status = SPVW_OK;
    spvw_error unwanted;

    *output_size = 0;
    error = error != NULL ? error : &unwanted;
    if (!SPVW_ADOPT(spvw_editor, on_end, &state.editor, editor, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if (editor == NULL || !spvw_output_is_usable(module, byte_size, output, output_capacity)) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    scratch_size = scratch != NULL && scratch_size > kept_back ? scratch_size - kept_back : 0;
    if (output == module) {
        status = spvw_read(module, byte_size, options, NULL, scratch, scratch_size, error);
    }
    if (status == SPVW_OK) {
        status = spvw_cursor_init(&state.cursor, module, byte_size, options, scratch, scratch_size,
                                  error);
    }
    if (status != SPVW_OK) {
        error->needed_bytes += status == SPVW_ERR_SCRATCH_TOO_SMALL ? kept_back : 0;
        return status;
    }
    if (output == module) {
        unsigned char *room = (unsigned char *)scratch + scratch_size;

        state.held = (uint32_t *)(void *)(room + (0 - (uintptr_t)room) % 4);
    }
    spvw_writer_init(&state.writer, output, output_capacity);
    return filter_module(&state, output_size, error);
}
