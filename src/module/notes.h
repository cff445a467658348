/* The notes: a sorted table of what the preamble says about ids before it defines them. A group is
 * never expanded, so the table stays linear. */
#ifndef SPVW_MODULE_NOTES_H
#define SPVW_MODULE_NOTES_H

#include "module/model.h"

typedef enum spvw_note_sorts {
    SPVW_NOTE_DECORATION,
    SPVW_NOTE_GROUP,
    SPVW_NOTE_SPARE_GROUP, /* one that adds no mark to the groups before it */
    SPVW_NOTE_NAME,
    SPVW_NOTE_MODE,
    SPVW_NOTE_ENTRY_POINT
} spvw_note_sorts;

enum { SPVW_NOTE_OFFSET_BITS = 29 };

/* Sorted by target, member, sort, the decoration, mode or group, and offset. */
typedef struct spvw_note {
    uint32_t member; /* or SPVW_NO_INDEX */
    uint32_t target; /* after it, so that most machines load the two as one number */
    uint32_t source; /* the offset of the instruction, with the sort above it */
} spvw_note;

/* The most notes that an instruction with this first word gives. */
uint32_t spvw_notes_needed(uint32_t first_word);

/* Adds an instruction's notes, if it gives any. Returns false if they do not fit. */
bool spvw_notes_add(spvw_module *model, const uint32_t *inst);

/* The same, for the instructions that decorate an id, and a member. */
bool spvw_notes_add_decoration(spvw_module *model, const uint32_t *inst);
bool spvw_notes_add_member_decoration(spvw_module *model, const uint32_t *inst);

/* Sorts the table, and gives each target its marks or leads its slot to its notes. The groups must
 * have their records. */
void spvw_notes_seal(spvw_module *model);

static inline spvw_note *spvw_note_number(const spvw_module *model, uint32_t index)
{
    return (spvw_note *)spvw_model_at(model, model->end) - 1 - index;
}

static inline spvw_note_sorts spvw_note_sort(const spvw_note *note)
{
    return (spvw_note_sorts)(note->source >> SPVW_NOTE_OFFSET_BITS);
}

static inline uint32_t spvw_note_offset(const spvw_note *note)
{
    return note->source & ((1u << SPVW_NOTE_OFFSET_BITS) - 1);
}

static inline const uint32_t *spvw_note_inst(const spvw_module *model, const spvw_note *note)
{
    return model->words + spvw_note_offset(note);
}

/* The word of a decoration or a mode, which its parameters follow. */
static inline const uint32_t *spvw_note_enumerant(const spvw_module *model, const spvw_note *note)
{
    return spvw_note_inst(model, note) + (note->member == SPVW_NO_INDEX ? 2 : 3);
}

/* The index of the first note of a target that has some. */
uint32_t spvw_notes_first(const spvw_module *model, uint32_t target);

/* The index of the first note of a target's member, or of where that would be. */
uint32_t spvw_notes_of_subject(const spvw_module *model, uint32_t target, uint32_t member);

/* The index of the first note that does not sort before these, or `note_count`. */
uint32_t spvw_notes_search(const spvw_module *model, uint32_t target, uint32_t member,
                           spvw_note_sorts sort, uint32_t enumerant);

/* The note at `index`, if there is one there about this target and member; or NULL. */
static inline const spvw_note *spvw_notes_at(const spvw_module *model, uint32_t index,
                                             uint32_t target, uint32_t member)
{
    return index < model->note_count && spvw_note_number(model, index)->target == target &&
                   spvw_note_number(model, index)->member == member
               ? spvw_note_number(model, index)
               : NULL;
}

/* The same, for a note of one sort about the target itself. */
static inline const spvw_note *spvw_notes_of_sort(const spvw_module *model, uint32_t index,
                                                  uint32_t target, spvw_note_sorts sort)
{
    const spvw_note *note = spvw_notes_at(model, index, target, SPVW_NO_INDEX);

    return note != NULL && spvw_note_sort(note) == sort ? note : NULL;
}

/* The first such note, or NULL. `enumerant` is 0 for a name or an entry point. */
const spvw_note *spvw_notes_find(const spvw_module *model, uint32_t target, uint32_t member,
                                 spvw_note_sorts sort, uint32_t enumerant);

/* The note of a decoration, direct or from a group; or NULL. For one that has no mark, each of the
 * target's groups costs a look-up. */
const spvw_note *spvw_notes_decoration(const spvw_module *model, uint32_t target, uint32_t member,
                                       uint32_t decoration);

/* The parameter of a decoration that takes one literal, or SPVW_NO_INDEX. */
uint32_t spvw_notes_literal(const spvw_module *model, uint32_t target, uint32_t member,
                            uint32_t decoration);

/* The parameters of a function's execution mode, or NULL. */
const uint32_t *spvw_notes_mode(const spvw_module *model, uint32_t function, uint32_t mode);

#endif
