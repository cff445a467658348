/* Reads a subject's few notes in turn, and searches only among many or through groups. */
#include "module/literals.h"

#include "module/notes.h"

enum { FEW_NOTES = 12 };

static void add_literal(const spvw_module *model, const spvw_note *note, spvw_mark_set wanted,
                        spvw_literals *found)
{
    const uint32_t *enumerant = spvw_note_enumerant(model, note);

    if (*enumerant < SPVW_FURTHER_MARKS && ((wanted & ~found->present) >> *enumerant & 1) != 0) {
        found->present |= (spvw_mark_set)1 << *enumerant;
        found->enumerants[*enumerant] = enumerant;
    }
}

static void search_literals(const spvw_module *model, uint32_t target, uint32_t member,
                            spvw_mark_set wanted, spvw_literals *found)
{
    for (uint32_t decoration = 0; decoration < SPVW_FURTHER_MARKS; decoration++) {
        const spvw_note *note = (wanted >> decoration & 1) != 0
                                    ? spvw_notes_decoration(model, target, member, decoration)
                                    : NULL;

        if (note != NULL) {
            add_literal(model, note, wanted, found);
        }
    }
}

void spvw_literals_find(const spvw_module *model, uint32_t target, uint32_t member,
                        spvw_mark_set wanted, spvw_literals *found)
{
    const uint32_t first = spvw_notes_of_subject(model, target, member);

    found->present = 0;
    for (uint32_t at = first;; at++) {
        const spvw_note *note = spvw_notes_at(model, at, target, member);

        if (note == NULL || spvw_note_sort(note) > SPVW_NOTE_SPARE_GROUP) {
            return;
        }
        if (spvw_note_sort(note) != SPVW_NOTE_DECORATION || at - first == FEW_NOTES) {
            search_literals(model, target, member, wanted, found);
            return;
        }
        add_literal(model, note, wanted, found);
    }
}
