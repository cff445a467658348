/* Runs the structure level over each run of instructions that the grammar level has passed. Two
 * tight loops are quicker than one that calls from level to level for each instruction.
 *
 * The fast path here takes an instruction that has no rule of its own, whose gate was passed
 * before, and whose operands are a run of ids and at most one plain enumerant. It only says "surely
 * fine" or "ask the general path". By then it may have noted forward references, which does no
 * harm. */
#include "check/walk.h"

#include "check/gating.h"
#include "check/instruction.h"
#include "check/layout.h"
#include "check/references.h"
#include "parse/operands.h"

/* Checks an instruction's operands and, only if they are all fine, defines its result. */
static bool take_operands(spvw_structure *state, spvw_ref_table ids, const uint32_t *words,
                          const spvw_outline *outline)
{
    const uint32_t id_end = outline->id_end < words[0] >> 16 ? outline->id_end : words[0] >> 16;

    if (SPVW_RARELY(!spvw_tail_is_plain(state, words, outline))) {
        return false;
    }
    if (outline->result_word == 2 &&
        (SPVW_RARELY(words[1] >= ids.count) ||
         SPVW_RARELY((*spvw_ref_slot(ids.slots, words[1]) & SPVW_REF_TYPE) == 0))) {
        return false;
    }
    const size_t stop = spvw_ref_skip_fine(state, ids, words, outline, outline->first_id, id_end);

    return !SPVW_RARELY(stop < id_end) &&
           (outline->result_word == 0 ||
            spvw_ref_define(state, ids.slots, words[outline->result_word], outline->mark));
}

/* Whether an outline that has flags suits the fast path after all. It may become `*refined`. */
static bool is_plain_here(const spvw_structure *state, const uint32_t *words,
                          const spvw_outline **outline, spvw_outline *refined)
{
    if ((*outline)->flags == SPVW_OUTLINE_GATED) {
        return spvw_gating_is_known_open(state,
                                         spvw_entry_gate(spvw_opcode_entry(words[0] & 0xFFFF)));
    }
    if ((*outline)->flags != SPVW_OUTLINE_REFINED) {
        return false;
    }
    *refined = **outline;
    *outline = refined;
    spvw_outline_refine(refined, state->reader, words);
    return refined->flags == 0;
}

/* A third of a module is names and decorations, and they come in runs. Once one has passed, the
 * rest are in their place and only mark their targets. `opcode` is OpName or OpDecorate, and the
 * next number is the same for a member. Returns where the run ends. */
static inline const uint32_t *skip_annotations(spvw_structure *state, spvw_ref_table ids,
                                               const uint32_t *at, const uint32_t *end,
                                               uint32_t opcode)
{
    for (uint32_t is_member; at < end && (is_member = (*at & 0xFFFF) - opcode) <= 1;
         at += *at >> 16) {
        if (SPVW_RARELY(at[1] >= ids.count) ||
            SPVW_RARELY((*spvw_ref_slot(ids.slots, at[1]) & SPVW_REF_DEFINED) != 0) ||
            (opcode == SPVW_OP_DECORATE &&
             SPVW_RARELY(
                 !spvw_operand_is_plain(state, SPVW_TAIL_OF_DECORATION, &at[2 + is_member])))) {
            break;
        }
        state->previous_word = *at;
        spvw_ref_want(state, spvw_ref_slot(ids.slots, at[1]), 0);
    }
    return at;
}

/* Returns the first instruction in [at, end) that is not surely fine, or the end. */
SPVW_APART static const uint32_t *skip_fine(spvw_structure *state, const uint32_t *at,
                                            const uint32_t *end)
{
    const spvw_ref_table ids = {state->reader->ids, state->reader->id_count};
    spvw_outline refined;

    do {
        const spvw_outline *outline =
            &spvw_outlines[spvw_entry_outlines[spvw_opcode_entry(*at & 0xFFFF)]];

        if (SPVW_RARELY(outline->flags != 0) && !is_plain_here(state, at, &outline, &refined)) {
            break;
        }
        const uint32_t next = spvw_layout_next(state->position, outline->place);

        if (SPVW_RARELY(next == 0) || SPVW_RARELY(!take_operands(state, ids, at, outline))) {
            break;
        }
        state->previous_word = *at;
        at += *at >> 16;
        state->position = next;
        if (SPVW_RARELY(outline->place <= SPVW_PLACE_ANNOTATION)) {
            if (outline->place == SPVW_PLACE_NAME) {
                at = skip_annotations(state, ids, at, end, SPVW_OP_NAME);
            } else if (outline->place == SPVW_PLACE_ANNOTATION) {
                at = skip_annotations(state, ids, at, end, SPVW_OP_DECORATE);
            }
        }
    } while (at < end);
    return at;
}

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
            state->is_general_only ? at : skip_fine(state, at, is_silent ? end : at + 1);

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
