/* The structure level's fast path.
 *
 * It takes an instruction that has no rule of its own, whose gate was passed before, and whose
 * operands are a run of ids and at most one plain enumerant; and the usual capability, import,
 * memory model, entry point and function end. It only says "surely fine" or "ask the general
 * path". By then it may have noted forward references or a capability, which does no harm. */
#include "structure/skip.h"

#include "parse/paths.h"
#include "structure/instruction.h"
#include "structure/placings.h"
#include "structure/refine.h"

#ifdef SPVW_HAS_PORTABLE_PATH
#include "structure/generated/groups.inc"

/* What the loop keeps in registers. */
typedef struct skipper {
    spvw_structure *state;
    spvw_ref_table ids;
    uint32_t position;
} skipper;

/* The grammar level has defined the import, so the table covers it. */
SPVW_FOLDED uint32_t imported_set(const skipper *skip, uint32_t id)
{
    return skip->ids.slots[2 * (size_t)id] - (uint32_t)SPVW_ID_IMPORT;
}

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

/* Whether no device is to be asked, and no capability waits to be settled. */
SPVW_FOLDED bool declares_freely(const spvw_structure *state)
{
    return state->device == NULL && state->waiting.end == 0;
}

SPVW_FOLDED bool skip_own_rule(const skipper *skip, const uint32_t *words,
                               const spvw_outline *outline)
{
    spvw_structure *state = skip->state;

    switch (outline->place) {
    case SPVW_PLACE_CAPABILITY:
        return (words[0] & 0xFFFF) == SPVW_OP_CAPABILITY && state->device == NULL &&
               spvw_gating_add_capability(state, words[1]);
    case SPVW_PLACE_IMPORT:
        return declares_freely(state) &&
               !spvw_ext_set_is_non_semantic(imported_set(skip, words[1])) &&
               spvw_ref_define(state, skip->ids.slots, words[1], outline->mark);
    case SPVW_PLACE_MEMORY_MODEL:
        return declares_freely(state) &&
               spvw_gating_allows(state, SPVW_KIND_ADDRESSING_MODEL, words[1]) &&
               spvw_gating_allows(state, SPVW_KIND_MEMORY_MODEL, words[2]);
    case SPVW_PLACE_ENTRY_POINT:
        return skip_entry_point(skip, words, outline);
    default:
        return outline->place == SPVW_PLACE_FUNCTION_END && skip_function_end(skip);
    }
}

SPVW_FOLDED bool skip_contents(const skipper *skip, const uint32_t *words,
                               const spvw_outline *outline)
{
    if (SPVW_RARELY((outline->flags & SPVW_OUTLINE_RULE) != 0)) {
        return skip_own_rule(skip, words, outline);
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
    if (spvw_outline_is_extended(outline)) {
        /* A set's grammar may have a literal where the outline has an id. */
        skipper careful = {
            skip->state, {skip->ids.slots, skip->state->reader->id_count}, skip->position};
        spvw_outline refined = *outline;

        spvw_outline_refine(&refined, words, imported_set(skip, words[3]));
        const bool is_fine = skip_placed(&careful, words, &refined);
        skip->position = careful.position;
        return is_fine;
    }
    if ((outline->flags & SPVW_OUTLINE_REFINED) != 0) {
        spvw_outline refined = *outline;

        spvw_outline_refine(&refined, words, SPVW_EXT_SET_NONE);
        return skip_placed(skip, words, &refined);
    }
    return skip_placed(skip, words, outline);
}

/* Takes the instruction at `at`, whatever its opcode and however far the id table reaches. */
SPVW_APART static bool skip_any(spvw_structure *state, const uint32_t *at)
{
    skipper skip = {state, {state->reader->ids, state->reader->id_count}, state->position};

    if (!skip_outlined(&skip, at,
                       &spvw_outlines[spvw_entry_outlines[spvw_opcode_entry(*at & 0xFFFF)]])) {
        return false;
    }
    state->position = skip.position;
    return true;
}

SPVW_FOLDED size_t group_of(const uint32_t *words)
{
    const size_t opcode = words[0] & 0xFFFF;

    return SPVW_MOSTLY(opcode < sizeof spvw_opcode_groups) ? spvw_opcode_groups[opcode] : 0;
}

#define SKIP_GROUP(group, outline, fewest_words, most_words)                                       \
    case group:                                                                                    \
        SPVW_SURELY(*at >> 16 >= (fewest_words) && *at >> 16 <= (most_words));                     \
        return skip_outlined(skip, at, &spvw_outlines[outline]);

/* Each common opcode gets a copy of the code above, with its outline and length as constants. */
SPVW_FOLDED bool skip_one(skipper *skip, const uint32_t *at, size_t its_group)
{
    switch (its_group) {
        SPVW_OPCODE_GROUPS(SKIP_GROUP)
    case 0:
        break;
    default:
        SPVW_SURELY(false);
    }
    skip->state->position = skip->position;
    const bool is_fine = skip_any(skip->state, at);
    skip->position = skip->state->position;
    return is_fine;
}

const uint32_t *spvw_skip_fine(spvw_structure *state, const uint32_t *at, const uint32_t *end)
{
    const spvw_reader *reader = state->reader;

    if (SPVW_RARELY(reader->id_count < reader->header.bound)) {
        for (; at < end && skip_any(state, at); at += *at >> 16) {
            state->previous_word = *at;
        }
        return at;
    }
    /* The grammar level has held each id below the bound, so none needs a comparison here. */
    skipper skip = {state, {reader->ids, UINT64_MAX}, state->position};

    size_t group = group_of(at);

    do {
        const uint32_t *next = at + (*at >> 16);
        /* Looked up before this one's jump, so that a wrong guess at that does not delay it. */
        const size_t next_group = SPVW_MOSTLY(next < end) ? group_of(next) : 0;

        if (SPVW_RARELY(!skip_one(&skip, at, group))) {
            break;
        }
        state->previous_word = *at;
        at = next;
        group = next_group;
    } while (at < end);
    state->position = skip.position;
    return at;
}

#else

const uint32_t *spvw_skip_fine(spvw_structure *state, const uint32_t *at, const uint32_t *end)
{
    (void)state;
    (void)end;
    return at;
}

#endif
