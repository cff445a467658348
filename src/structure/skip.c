/* The structure level's fast path.
 *
 * It takes an instruction that has no rule of its own, whose gate was passed before, and whose
 * operands are a run of ids and at most one plain enumerant; and the usual entry point and
 * function end. It only says "surely fine" or "ask the general path". By then it may have noted
 * forward references, which does no harm. */
#include "structure/skip.h"

#include "parse/paths.h"
#include "structure/instruction.h"
#include "structure/placings.h"
#include "structure/refine.h"

#ifdef SPVW_HAS_PORTABLE_PATH

/* What the loop keeps in registers. */
typedef struct skipper {
    spvw_structure *state;
    spvw_ref_table ids;
    const uint32_t *at, *end;
    uint32_t next_index; /* the outline of the instruction there */
    uint32_t position;
} skipper;

/* Checks an instruction's operands and, only if they are all fine, defines its result. */
SPVW_FOLDED bool skip_operands(const skipper *skip, const uint32_t *words,
                               const spvw_outline *outline)
{
    const spvw_ref_table ids = skip->ids;
    const uint32_t word_count = words[0] >> 16;
    const uint32_t id_end = outline->id_end < word_count ? outline->id_end : word_count;

    if (outline->result_word == 2 &&
        (SPVW_RARELY(words[1] >= ids.count) ||
         SPVW_RARELY((*spvw_ref_slot(ids.slots, words[1]) & SPVW_REF_TYPE) == 0))) {
        return false;
    }
    const size_t stop =
        spvw_ref_skip_fine(skip->state, ids, words, outline, outline->first_id, id_end);

    return !SPVW_RARELY(stop < id_end) &&
           (outline->result_word == 0 ||
            spvw_ref_define(skip->state, ids.slots, words[outline->result_word], outline->mark));
}

SPVW_FOLDED bool skip_entry_point(const skipper *skip, const uint32_t *words,
                                  const spvw_outline *outline)
{
    enum { MODEL_WORD = 1, FUNCTION_WORD = 2, NAME_WORD = 3 };
    spvw_structure *state = skip->state;
    const size_t end = words[0] >> 16;
    size_t name_last = NAME_WORD;

    if ((words[0] & 0xFFFF) != SPVW_OP_ENTRY_POINT || state->device != NULL ||
        !spvw_value_is_plain(state, SPVW_TAIL_OF_EXECUTION_MODEL, words[MODEL_WORD])) {
        return false;
    }
    while (words[name_last] >> 24 != 0) {
        name_last++;
    }
    state->has_entry_point = true;
    return spvw_ref_skip_fine(state, skip->ids, words, outline, FUNCTION_WORD, NAME_WORD) ==
               NAME_WORD &&
           spvw_ref_skip_fine(state, skip->ids, words, outline, name_last + 1, end) == end;
}

SPVW_FOLDED bool skip_function_end(const skipper *skip)
{
    if (skip->position != AT_BLOCK_END || skip->state->wanted_labels != 0) {
        return false;
    }
    skip->state->has_definition = true;
    spvw_references_forget_labels(skip->state);
    return true;
}

SPVW_FOLDED bool skip_contents(const skipper *skip, const uint32_t *words,
                               const spvw_outline *outline)
{
    if (SPVW_RARELY((outline->flags & SPVW_OUTLINE_RULE) != 0)) {
        return outline->place == SPVW_PLACE_ENTRY_POINT
                   ? skip_entry_point(skip, words, outline)
                   : outline->place == SPVW_PLACE_FUNCTION_END && skip_function_end(skip);
    }
    return spvw_is_plain(skip->state, words, outline) && skip_operands(skip, words, outline);
}

SPVW_FOLDED bool skip_placed(skipper *skip, const uint32_t *words, const spvw_outline *outline)
{
    const uint32_t next = spvw_layout_next(skip->position, outline->place);

    if (SPVW_RARELY(next == 0) || SPVW_RARELY(!skip_contents(skip, words, outline))) {
        return false;
    }
    skip->position = next;
    return true;
}

SPVW_FOLDED bool skip_outlined(skipper *skip, const uint32_t *words, const spvw_outline *outline)
{
    if ((outline->flags & SPVW_OUTLINE_REFINED) != 0) {
        spvw_outline refined = *outline;

        /* The grammar level found the import, so the table covers it. */
        spvw_outline_refine(&refined, words,
                            spvw_outline_is_extended(outline)
                                ? skip->ids.slots[2 * (size_t)words[3]] - (uint32_t)SPVW_ID_IMPORT
                                : SPVW_EXT_SET_NONE);
        return skip_placed(skip, words, &refined);
    }
    return skip_placed(skip, words, outline);
}

SPVW_FOLDED uint32_t outline_index(const uint32_t *words)
{
    return spvw_entry_outlines[spvw_opcode_entry(words[0] & 0xFFFF)];
}

/* Takes instructions while they have the outline at `index`. Returns whether to go on. */
SPVW_FOLDED bool skip_alike(skipper *skip, uint32_t index)
{
    do {
        const uint32_t first_word = *skip->at;

        if (SPVW_RARELY(!skip_outlined(skip, skip->at, &spvw_outlines[index]))) {
            return false;
        }
        skip->state->previous_word = first_word;
        skip->at += first_word >> 16;
        if (SPVW_RARELY(skip->at >= skip->end)) {
            return false;
        }
        skip->next_index = outline_index(skip->at);
    } while (skip->next_index == index);
    return true;
}

#define SKIP_CASE(index)                                                                           \
    case index:                                                                                    \
        return skip_alike(skip, index);

/* Each common outline gets a copy of the code above, with its fields as constants. */
SPVW_FOLDED bool skip_some(skipper *skip)
{
    switch (skip->next_index) {
        SPVW_COMMON_OUTLINES(SKIP_CASE)
    default:
        return skip_alike(skip, skip->next_index);
    }
}

const uint32_t *spvw_skip_fine(spvw_structure *state, const uint32_t *at, const uint32_t *end)
{
    skipper skip = {
        state,          {state->reader->ids, state->reader->id_count}, at, end, outline_index(at),
        state->position};

    while (skip_some(&skip)) {
    }
    state->position = skip.position;
    return skip.at;
}

#else

const uint32_t *spvw_skip_fine(spvw_structure *state, const uint32_t *at, const uint32_t *end)
{
    (void)state;
    (void)end;
    return at;
}

#endif
