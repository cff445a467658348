/* The steps that simplify control flow.
 *
 * A block stands after those that dominate it. So a run of blocks can always be joined into one,
 * which keeps every instruction and leaves no branch. */
#include "mutate/shrink/cut.h"

enum { FIRST_PAIR_WORD = 3, FIRST_TARGET_WORD = 2 };

/* The label that a merge instruction names, if that stands later. */
static spvw_piece *merge_block(const spvw_specimen *specimen, const spvw_piece *piece)
{
    spvw_piece *label = spvw_piece_operand(specimen, piece, 1);

    return spvw_piece_is_merge(piece) && label->place == SPVW_PLACE_LABEL && label > piece ? label
                                                                                           : NULL;
}

static uint32_t count_constructs(const spvw_specimen *specimen, const spvw_piece *piece)
{
    return merge_block(specimen, piece) != NULL;
}

/* Joins the blocks from a merge instruction to its merge block. An inner construct has nothing left
 * to do, which keeps deep nests linear. */
static void join_construct(spvw_specimen *specimen, spvw_piece *merge, bool keeps_code)
{
    const spvw_piece *last = merge_block(specimen, merge);

    if (merge->fate != SPVW_FATE_KEPT) {
        return;
    }
    for (spvw_piece *piece = merge; piece <= last; piece++) {
        if (piece->place == SPVW_PLACE_LABEL) {
            piece->fate = SPVW_FATE_JOINED;
        } else if (!keeps_code || spvw_piece_is_merge(piece) || spvw_piece_is_terminator(piece)) {
            piece->fate = SPVW_FATE_DROPPED;
        }
    }
}

static void remove_construct(spvw_specimen *specimen, spvw_piece *merge, uint32_t index)
{
    (void)index;
    join_construct(specimen, merge, false);
}

static void flatten_construct(spvw_specimen *specimen, spvw_piece *merge, uint32_t index)
{
    (void)index;
    join_construct(specimen, merge, true);
}

/* A label after a block that heads no construct. */
static uint32_t count_joins(const spvw_specimen *specimen, const spvw_piece *piece)
{
    (void)specimen;
    return piece->place == SPVW_PLACE_LABEL && spvw_piece_is_terminator(piece - 1) &&
           !spvw_piece_is_merge(piece - 2);
}

static void join_block(spvw_specimen *specimen, spvw_piece *label, uint32_t index)
{
    (void)specimen, (void)index;
    label->fate = SPVW_FATE_JOINED;
    label[-1].fate = SPVW_FATE_DROPPED;
}

/* Any block but a function's first. */
static uint32_t count_blocks(const spvw_specimen *specimen, const spvw_piece *piece)
{
    (void)specimen;
    return piece->place == SPVW_PLACE_LABEL && piece->end != 0 &&
           spvw_piece_is_terminator(piece - 1);
}

/* What branched to the block now branches to where that led. */
static void remove_block(spvw_specimen *specimen, spvw_piece *label, uint32_t index)
{
    const spvw_piece *terminator = &specimen->pieces[label->end];

    (void)index;
    spvw_cut_drop(specimen, label);
    if (terminator->place != SPVW_PLACE_EXIT) {
        label->stand_in = spvw_piece_word(
            specimen, terminator, terminator->place == SPVW_PLACE_BRANCH ? 1 : FIRST_TARGET_WORD);
    }
}

static uint32_t count_sides(const spvw_specimen *specimen, const spvw_piece *piece)
{
    (void)specimen;
    return piece->place == SPVW_PLACE_BRANCH_CONDITIONAL ? 2 : 0;
}

static void take_side(spvw_specimen *specimen, spvw_piece *branch, uint32_t index)
{
    uint32_t *words = specimen->edited + branch->offset;

    words[0] = SPVW_OP_BRANCH;
    words[1] = words[FIRST_TARGET_WORD + index];
    spvw_cut_words(specimen, branch, FIRST_TARGET_WORD, UINT32_MAX);
    if (branch[-1].place == SPVW_PLACE_SELECTION_MERGE) {
        branch[-1].fate = SPVW_FATE_DROPPED;
    }
}

/* A literal of one word or more, and a label. */
static uint32_t words_of_case(const spvw_specimen *specimen, const spvw_piece *piece)
{
    const uint8_t *flags = specimen->word_flags + piece->offset + FIRST_PAIR_WORD;
    uint32_t count = 1;

    while (FIRST_PAIR_WORD + count < piece->word_count && (flags[count] & SPVW_WORD_IS_USE) == 0) {
        count++;
    }
    return count + 1;
}

static uint32_t count_cases(const spvw_specimen *specimen, const spvw_piece *piece)
{
    return piece->place == SPVW_PLACE_SWITCH
               ? (piece->word_count - (uint32_t)FIRST_PAIR_WORD) / words_of_case(specimen, piece)
               : 0;
}

static void remove_case(spvw_specimen *specimen, spvw_piece *piece, uint32_t index)
{
    const uint32_t size = words_of_case(specimen, piece);
    const uint32_t first = FIRST_PAIR_WORD + index * size;

    spvw_cut_words(specimen, piece, first, first + size);
}

const spvw_step_kind spvw_step_constructs = {count_constructs, remove_construct};
const spvw_step_kind spvw_step_flatten = {count_constructs, flatten_construct};
const spvw_step_kind spvw_step_join = {count_joins, join_block};
const spvw_step_kind spvw_step_blocks = {count_blocks, remove_block};
const spvw_step_kind spvw_step_sides = {count_sides, take_side};
const spvw_step_kind spvw_step_cases = {count_cases, remove_case};

static bool still_branches(const spvw_specimen *specimen, const spvw_piece *parent, uint32_t label)
{
    const spvw_piece *terminator = &specimen->pieces[parent->end];
    const uint32_t *words = specimen->edited + terminator->offset;

    return terminator->fate == SPVW_FATE_KEPT &&
           ((words[0] & 0xFFFF) != SPVW_OP_BRANCH || words[1] == label);
}

/* Cuts the pairs whose edges are gone, and returns whether any is left. */
static bool trim_phi(spvw_specimen *specimen, const spvw_piece *phi, uint32_t label)
{
    bool has_pair = false;

    for (uint32_t word = FIRST_PAIR_WORD; word + 1 < phi->word_count; word += 2) {
        if (still_branches(specimen, spvw_piece_operand(specimen, phi, word + 1), label)) {
            has_pair = true;
        } else {
            spvw_cut_words(specimen, phi, word, word + 2);
        }
    }
    return has_pair;
}

/* The last of a phi's values that is kept and stands before it, or 0. */
static uint32_t earlier_value(const spvw_specimen *specimen, const spvw_piece *phi)
{
    const spvw_piece *latest = specimen->pieces;

    for (uint32_t word = FIRST_PAIR_WORD; word < phi->word_count; word += 2) {
        const spvw_piece *value = spvw_piece_operand(specimen, phi, word);

        if (value > latest && value < phi && value->fate == SPVW_FATE_KEPT) {
            latest = value;
        }
    }
    return spvw_piece_result(specimen, latest);
}

void spvw_cut_follow_edges(spvw_specimen *specimen)
{
    const spvw_piece *label = specimen->pieces;
    uint32_t head = 0; /* the last label that is kept */

    for (uint32_t at = specimen->first_function; at < specimen->end; at++) {
        spvw_piece *piece = &specimen->pieces[at];

        if (piece->place == SPVW_PLACE_LABEL) {
            label = piece;
            head = piece->fate == SPVW_FATE_KEPT ? spvw_piece_result(specimen, piece) : head;
            piece->stand_in = piece->fate == SPVW_FATE_JOINED ? head : piece->stand_in;
        } else if (piece->place == SPVW_PLACE_PHI && piece->fate == SPVW_FATE_KEPT) {
            if (label->fate == SPVW_FATE_JOINED) {
                piece->fate = SPVW_FATE_DROPPED;
                piece->stand_in = earlier_value(specimen, piece);
            } else if (!trim_phi(specimen, piece, spvw_piece_result(specimen, label))) {
                piece->fate = SPVW_FATE_DROPPED;
            }
        }
    }
}
