/* A cut: some pieces and words of a specimen are marked, and all that depends on them follows. A
 * cut is only likely to be valid, so its output is always checked. */
#ifndef SPVW_MUTATE_SHRINK_CUT_H
#define SPVW_MUTATE_SHRINK_CUT_H

#include "mutate/shrink/specimen.h"

/* Clears the marks. */
void spvw_cut_start(spvw_specimen *specimen);

/* Drops a piece; for a function or a label, with all of its body. */
void spvw_cut_drop(spvw_specimen *specimen, spvw_piece *piece);

/* Cuts the words of a piece from `first` up to `end`. */
void spvw_cut_words(spvw_specimen *specimen, const spvw_piece *piece, uint32_t first, uint32_t end);

/* Makes the rest of the module follow the marks, and writes it to the specimen's output. Returns
 * whether that is smaller than the specimen. */
bool spvw_cut_write(spvw_specimen *specimen);

/* Parts of spvw_cut_write: what names a member follows the cut ones, and phis follow the edges. */
void spvw_cut_follow_members(spvw_specimen *specimen);
void spvw_cut_follow_edges(spvw_specimen *specimen);

/* A kind of step. An item is one place at which it can be taken. */
typedef struct spvw_step_kind {
    uint32_t (*count_items)(const spvw_specimen *specimen, const spvw_piece *piece);
    void (*cut_item)(spvw_specimen *specimen, spvw_piece *piece, uint32_t index);
} spvw_step_kind;

extern const spvw_step_kind spvw_step_constructs, spvw_step_flatten, spvw_step_join,
    spvw_step_blocks, spvw_step_sides, spvw_step_cases, spvw_step_members;

/* The kinds in the order in which to try them. The last is only for a module that is invalid. */
enum { SPVW_STEP_KIND_COUNT = 17 };
extern const spvw_step_kind *const spvw_step_kinds[SPVW_STEP_KIND_COUNT];

uint32_t spvw_step_count(const spvw_specimen *specimen, const spvw_step_kind *kind);

/* Starts a cut, and marks the items from `first` up to `end`. */
void spvw_step_mark(spvw_specimen *specimen, const spvw_step_kind *kind, uint32_t first,
                    uint32_t end);

#endif
