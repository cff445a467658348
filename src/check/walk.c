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

/* Inlined, the inner loop would have to share its registers. */
#ifdef __GNUC__
#define WALK_APART __attribute__((noinline))
#else
#define WALK_APART
#endif

/* The reader's id table. The fast path never makes it grow. */
typedef struct walk_ids {
    uint8_t *slots;
    uint32_t count;
} walk_ids;

/* For an id that is not simply an earlier value, or that may have to be a label. */
static bool is_fine_reference(spvw_structure *state, uint8_t *slot, spvw_forward forward)
{
    if (forward == SPVW_FORWARD_ANY && (*slot & SPVW_REF_DEFINED) == 0) {
        spvw_ref_want(state, slot, 0);
        return true;
    }
    if (forward == SPVW_FORWARD_LABEL && (*slot & SPVW_REF_DEFINED) == 0) {
        spvw_ref_want(state, slot, SPVW_REF_LABEL);
    }
    return (*slot & (forward == SPVW_FORWARD_LABEL ? SPVW_REF_LABEL : SPVW_REF_SEMANTIC)) != 0;
}

static bool are_fine_uses(spvw_structure *state, walk_ids ids, const uint32_t *words,
                          const spvw_outline *outline)
{
    const uint32_t end = outline->id_end < words[0] >> 16 ? outline->id_end : words[0] >> 16;

    if (outline->result_word == 2 &&
        (words[1] >= ids.count || (*spvw_ref_slot(ids.slots, words[1]) & SPVW_REF_TYPE) == 0)) {
        return false;
    }
    for (size_t word = outline->first_id; word < end; word++) {
        if (words[word] >= ids.count) {
            return false;
        }
        uint8_t *slot = spvw_ref_slot(ids.slots, words[word]);

        if ((*slot & outline->usable) == 0 &&
            !is_fine_reference(state, slot, spvw_outline_forward(outline, (uint32_t)word))) {
            return false;
        }
    }
    return true;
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

/* Returns the first instruction in [at, end) that is not surely fine, or the end. */
WALK_APART static const uint32_t *skip_fine(spvw_structure *state, const uint32_t *at,
                                            const uint32_t *end)
{
    const walk_ids ids = {state->reader->ids, state->reader->id_count};
    spvw_outline refined;

    do {
        const spvw_outline *outline =
            &spvw_outlines[spvw_entry_outlines[spvw_opcode_entry(*at & 0xFFFF)]];

        if (outline->flags != 0 && !is_plain_here(state, at, &outline, &refined)) {
            break;
        }
        const uint32_t next = spvw_layout_next(state->position, outline->place);

        if (next == 0 || !spvw_tail_is_plain(state, at, outline) ||
            !are_fine_uses(state, ids, at, outline) ||
            (outline->result_word != 0 &&
             !spvw_ref_define(state, ids.slots, at[outline->result_word], outline->mark))) {
            break;
        }
        state->position = next;
        state->previous_word = *at;
        at += *at >> 16;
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
    spvw_reader_find_context(state->reader, &inst);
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
