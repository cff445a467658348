/* What the patches share: a survey that notes the values of one or two decorations for each id. */
#ifndef SPVW_WRITE_PATCH_H
#define SPVW_WRITE_PATCH_H

#include "write/survey.h"

enum { SPVW_PATCH_SLOTS = 2 };

/* Marks. An id's slot holds a value if SPVW_PATCH_HAS << slot is set, so slots need no clearing. */
enum { SPVW_PATCH_HAS = 0x1, SPVW_PATCH_CHANGES = 0x4, SPVW_PATCH_FIRST_FREE_MARK = 0x8 };

typedef struct spvw_patcher {
    /* The caller sets these. Each decoration takes one literal, which goes into the slot of the
     * same index; an unused one is SPVW_NO_INDEX. */
    void *module;
    size_t byte_size;
    uint32_t decorations[SPVW_PATCH_SLOTS];
    /* Sees the definition of each id that has a value in its first slot, decoration groups aside.
     * To refuse the module, it fills the reader's error and returns false. */
    bool (*on_definition)(struct spvw_patcher *patcher, const spvw_inst *inst);
    const void *edits;
    size_t edit_count;
    bool *matched; /* by edit, or NULL */

    spvw_reader *reader;
    uint32_t (*slots)[SPVW_PATCH_SLOTS]; /* by id */
} spvw_patcher;

spvw_status spvw_patch_survey(spvw_patcher *patcher, const spvw_options *options, void *scratch,
                              size_t scratch_size, spvw_error *error);

/* The slot for a decoration, or SPVW_PATCH_SLOTS if it has none. */
static inline uint32_t spvw_patch_slot(const spvw_patcher *patcher, uint32_t decoration)
{
    uint32_t slot = 0;

    while (slot < SPVW_PATCH_SLOTS && patcher->decorations[slot] != decoration) {
        slot++;
    }
    return slot;
}

static inline void spvw_patch_note_match(spvw_patcher *patcher, size_t edit)
{
    if (patcher->matched != NULL) {
        patcher->matched[edit] = true;
    }
}

/* The rest are for a module that has passed the survey. */

static inline uint32_t spvw_patch_load(const spvw_patcher *patcher, uint32_t word_offset)
{
    return spvw_load_word(patcher->module, word_offset, patcher->reader->header.byte_swapped);
}

static inline void spvw_patch_store(spvw_patcher *patcher, uint32_t word_offset, uint32_t word)
{
    spvw_store_word(patcher->module, word_offset, patcher->reader->header.byte_swapped, word);
}

/* The offset of the next instruction after the one at `word_offset` whose opcode is from `low` to
 * `high`; or 0. An offset of 0 stands for the header. */
uint32_t spvw_patch_next(const spvw_patcher *patcher, uint32_t word_offset, uint32_t low,
                         uint32_t high);

#endif
