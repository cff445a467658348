/* The cursor. Where it can, it has a fast path check a run of instructions, and hands them out one
 * by one. Otherwise it is a reader whose callback stops it after each. */
#include "parse/fault.h"
#include "parse/hints.h"
#include "parse/operands.h"
#include "parse/paths.h"
#include "parse/shapes.h"

struct spvw_cursor {
    spvw_reader reader;
};

static spvw_flow stop_at_header(void *user, const spvw_header *header)
{
    (void)user;
    (void)header;
    return SPVW_STOP;
}

static spvw_flow stop_at_instruction(void *user, const spvw_inst *inst)
{
    *(spvw_inst *)user = *inst;
    return SPVW_STOP;
}

static spvw_status step(spvw_reader *reader, spvw_inst *inst, spvw_error *error)
{
    reader->user = inst;
    reader->on_instruction = stop_at_instruction;
    spvw_reader_pump(reader);
    reader->cursor_offset = reader->word_offset;
    if (reader->error.status == SPVW_STOPPED) {
        reader->error.status = SPVW_OK;
        return spvw_no_fault(error, SPVW_OK);
    }
    return spvw_reader_conclude(reader, SPVW_END, error);
}

spvw_status spvw_cursor_init(spvw_cursor **cursor, const void *module, size_t byte_size,
                             const spvw_options *options, void *scratch, size_t scratch_size,
                             spvw_error *error)
{
    const spvw_visitor visitor = {sizeof visitor, NULL, stop_at_header, NULL};
    spvw_status status;
    spvw_reader *reader =
        spvw_reader_create(options, &visitor, 0, scratch, scratch_size, error, &status);

    if (reader != NULL) {
        reader->is_cursor = true;
        reader->is_last_chunk = true;
        spvw_reader_accept(reader, module, byte_size);
        status = step(reader, NULL, error);
    } else {
        status =
            spvw_reader_not_created(status, module, byte_size, SPVW_LEVEL_GRAMMAR, options, error);
    }
    *cursor = status == SPVW_OK ? (spvw_cursor *)reader : NULL;
    return status;
}

const spvw_header *spvw_cursor_header(const spvw_cursor *cursor)
{
    return &cursor->reader.header;
}

#ifdef SPVW_HAS_PORTABLE_PATH

SPVW_APART static spvw_status describe_fully(const spvw_reader *reader, spvw_inst *inst)
{
    spvw_inst_init(inst, inst->words, inst->word_offset);
    spvw_reader_find_context(reader, inst);
    return SPVW_OK;
}

/* For an instruction that has been checked. */
SPVW_FOLDED spvw_status hand_out(spvw_reader *reader, spvw_inst *inst, spvw_error *error)
{
    const uint32_t offset = reader->cursor_offset;
    const uint32_t *words =
        (const uint32_t *)(const void *)(reader->end - reader->byte_count) + offset;
    const uint32_t first_word = words[0];
    const uint32_t opcode = first_word & 0xFFFF;
    const uint32_t result_word = SPVW_MOSTLY(opcode < SPVW_SHAPE_OPCODES)
                                     ? spvw_shapes.result_words[opcode]
                                     : SPVW_NEEDS_CONTEXT;

    reader->cursor_offset = offset + (first_word >> 16);
    spvw_no_fault(error, SPVW_OK);
    inst->words = words;
    inst->word_offset = offset;
    if (result_word == SPVW_NEEDS_CONTEXT) {
        return describe_fully(reader, inst);
    }
    inst->opcode = (uint16_t)opcode;
    inst->word_count = (uint16_t)(first_word >> 16);
    inst->type_id = words[result_word / 2] * (result_word / 2);
    inst->result_id = words[result_word] * (result_word != 0);
    inst->literal_format = 0;
    inst->ext_set = SPVW_EXT_SET_NONE;
    inst->flags = 0;
    return SPVW_OK;
}

/* A fault in the run waits in the reader until what stands before it has been handed out. With
 * unknown instructions allowed, a later definition could change how an earlier one reads. */
SPVW_APART static spvw_status check_ahead(spvw_reader *reader, spvw_inst *inst, spvw_error *error)
{
    enum { RUN_WORDS = 2048 };

    if (reader->error.status == SPVW_OK && !reader->allow_unknown && !reader->finished &&
        spvw_reader_is_in_place(reader)) {
        const uint32_t *words = (const uint32_t *)(const void *)reader->next;
        const size_t left = (size_t)(reader->end - reader->next) / 4;

        reader->on_instruction = NULL;
        reader->next = (const uint8_t *)reader->path(reader, words,
                                                     words + (left < RUN_WORDS ? left : RUN_WORDS));
    }
    return reader->cursor_offset != reader->word_offset ? hand_out(reader, inst, error)
                                                        : step(reader, inst, error);
}

#endif

spvw_status spvw_cursor_next(spvw_cursor *cursor, spvw_inst *inst, spvw_error *error)
{
    if (SPVW_RARELY(cursor == NULL)) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    spvw_reader *reader = &cursor->reader;

#ifdef SPVW_HAS_PORTABLE_PATH
    return SPVW_MOSTLY(reader->cursor_offset != reader->word_offset)
               ? hand_out(reader, inst, error)
               : check_ahead(reader, inst, error);
#else
    return step(reader, inst, error);
#endif
}
