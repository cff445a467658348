/* Runs the structure level over each run of instructions that the grammar level has passed. Two
 * tight loops are quicker than one that calls from level to level for each instruction. */
#include "structure/walk.h"

#include "parse/operands.h"
#include "structure/instruction.h"
#include "structure/skip.h"

/* Checks one instruction, unless it `is_fine`, and hands it to the visitor. */
static bool take_one(spvw_structure *state, const uint32_t *words, uint32_t word_offset,
                     bool is_fine)
{
    const spvw_visitor *visitor = &state->visitor;
    spvw_inst inst;

    spvw_inst_init(&inst, words, word_offset);
    if (inst.opcode == SPVW_OP_EXT_INST_IMPORT) {
        /* Its code has the set, so the name need not be read again. */
        inst.ext_set =
            (uint16_t)(spvw_reader_id_code(state->reader, inst.result_id) - SPVW_ID_IMPORT);
    } else if (spvw_inst_context_id(&inst) != 0) {
        spvw_reader_find_context(state->reader, &inst);
    }
    if (!is_fine && !spvw_instruction_check(state, &inst)) {
        return false;
    }
    state->previous_word = words[0];
    if (visitor->on_instruction != NULL &&
        visitor->on_instruction(visitor->user, &inst) != SPVW_CONTINUE) {
        spvw_no_fault(&state->reader->error, SPVW_STOPPED);
        return false;
    }
    return true;
}

/* A fault or a stop here replaces any fault that the grammar level found further on. */
static void walk_run(spvw_structure *state, const uint32_t *start, const uint32_t *end,
                     uint32_t word_offset)
{
    const bool is_silent = state->visitor.on_instruction == NULL;

    for (const uint32_t *at = start; at < end;) {
        const uint32_t *next =
            state->is_general_only ? at : spvw_skip_fine(state, at, is_silent ? end : at + 1);

        if (is_silent && next != at) {
            at = next;
            if (at == end) {
                return;
            }
        }
        if (!take_one(state, at, word_offset + (uint32_t)(at - start), next != at)) {
            return;
        }
        at += *at >> 16;
    }
}

const uint32_t *spvw_structure_path(spvw_reader *reader, const uint32_t *at, const uint32_t *end)
{
    /* Holds any instruction, and is still in the cache when the second loop comes to it. */
    enum { RUN_WORDS = SPVW_MAX_INST_WORDS };
    spvw_structure *state = spvw_reader_level_state(reader);
    bool goes_on;

    do {
        const uint32_t *run_end = end - at > RUN_WORDS ? at + RUN_WORDS : end;
        const uint32_t word_offset = reader->word_offset;
        const uint32_t *stop = state->grammar_path(reader, at, run_end);

        walk_run(state, at, at + (reader->word_offset - word_offset), word_offset);
        goes_on = stop != at && run_end != end && reader->error.status == SPVW_OK;
        at = stop;
    } while (goes_on);
    return at;
}
