/* Reads a structure's members and their decorations in one sweep of its notes. */
#ifndef SPVW_CLIENT_LAYOUT_MEMBERS_H
#define SPVW_CLIENT_LAYOUT_MEMBERS_H

#include "client/client.h"
#include "module/notes.h"

typedef struct spvw_members {
    const uint32_t *structure;
    uint32_t first_note, note;
    /* The member at hand. */
    uint32_t index, type;
    spvw_mark_set marks; /* of the core decorations; Offset too for an OffsetIdEXT that is known */
    uint32_t literals[SPVW_FURTHER_MARKS]; /* the first parameter of each that is marked */
} spvw_members;

static inline void spvw_members_start(const spvw_checker *checker, spvw_members *members,
                                      const uint32_t *structure)
{
    uint32_t low = 0;

    for (uint32_t high = checker->model.note_count; low < high;) {
        const uint32_t middle = (low + high) / 2;

        if (spvw_note_number(&checker->model, middle)->target < structure[1]) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    members->structure = structure;
    members->first_note = members->note = low;
    members->index = SPVW_NO_INDEX;
}

/* For a note that is not a core decoration of the member itself. */
void spvw_members_read_rare(const spvw_checker *checker, spvw_members *members,
                            const spvw_note *note);

/* Returns false after the last member. */
static inline bool spvw_members_next(const spvw_checker *checker, spvw_members *members)
{
    const spvw_module *model = &checker->model;
    const uint32_t *structure = members->structure;
    const uint32_t index = ++members->index;
    uint32_t at = members->note;

    if (index + 2 >= spvw_def_word_count(structure)) {
        return false;
    }
    members->type = structure[index + 2];
    members->marks = 0;
    for (const spvw_note *note; (note = spvw_notes_at(model, at, structure[1], index)) != NULL;
         at++) {
        /* The structure stands after these words, so they can be read whatever the note is. */
        const uint32_t *decoration = spvw_note_inst(model, note) + 3;

        if (spvw_note_sort(note) == SPVW_NOTE_DECORATION && *decoration < SPVW_FURTHER_MARKS) {
            members->marks |= (spvw_mark_set)1 << *decoration;
            members->literals[*decoration] = decoration[1];
        } else {
            spvw_members_read_rare(checker, members, note);
        }
    }
    members->note = at;
    return true;
}

static inline uint32_t spvw_member_literal(const spvw_members *members, uint32_t decoration,
                                           uint32_t absent)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.UndefReturn): a marked literal is set */
    return (members->marks >> decoration & 1) != 0 ? members->literals[decoration] : absent;
}

/* The same of an id, for a core decoration. */
static inline uint32_t spvw_id_literal(const spvw_checker *checker, uint32_t id,
                                       uint32_t decoration, uint32_t absent)
{
    return (spvw_marks(checker, id) >> decoration & 1) != 0
               ? spvw_notes_literal(&checker->model, id, SPVW_NO_INDEX, decoration)
               : absent;
}

/* The work of the sweep so far. */
static inline uint64_t spvw_members_steps(const spvw_members *members)
{
    return spvw_def_word_count(members->structure) +
           (uint64_t)(members->note - members->first_note);
}

/* Pays for a sweep that may be made again for each entry point. */
static inline bool spvw_members_spend(spvw_checker *checker, const spvw_members *members,
                                      uint32_t entry)
{
    return spvw_spend(checker, entry, spvw_members_steps(members));
}

#endif
