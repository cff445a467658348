/* Answers for names, decorations and execution modes, from the notes. */
#include "module/notes.h"

static spvw_status annotation_from(const spvw_module *view, const spvw_note *note,
                                   spvw_annotation *annotation)
{
    const uint32_t *inst = spvw_note_inst(view, note);
    const uint32_t *enumerant = spvw_note_enumerant(view, note);

    annotation->enumerant = *enumerant;
    annotation->parameters = spvw_view_rest(inst, (size_t)(enumerant - inst) + 1);
    spvw_model_inst(view, spvw_note_offset(note), &annotation->inst);
    return SPVW_OK;
}

spvw_string spvw_module_name(const spvw_module *view, uint32_t id, uint32_t member)
{
    static const uint32_t nothing = 0;
    const spvw_note *note = spvw_notes_find(view, id, member, SPVW_NOTE_NAME, 0);

    if (note == NULL) {
        return (spvw_string){&nothing, 0};
    }
    return spvw_view_last_string(spvw_note_inst(view, note), member == SPVW_NO_INDEX ? 2 : 3);
}

spvw_status spvw_module_decoration(const spvw_module *view, uint32_t id, uint32_t member,
                                   uint32_t decoration, spvw_annotation *found)
{
    const spvw_note *note = spvw_notes_decoration(view, id, member, decoration);

    return note != NULL ? annotation_from(view, note, found) : SPVW_NOT_FOUND;
}

spvw_status spvw_module_next_decoration(const spvw_module *view, uint32_t id, uint32_t member,
                                        spvw_iter *iter, spvw_annotation *decoration)
{
    const uint32_t first = spvw_notes_search(view, id, member, SPVW_NOTE_DECORATION, 0);
    uint32_t *const own = &iter->internal[0];
    uint32_t *const in_group = &iter->internal[1];

    for (;; ++*own, *in_group = 0) {
        const spvw_note *note = spvw_notes_at(view, first + *own, id, member);

        if (note == NULL || spvw_note_sort(note) > SPVW_NOTE_SPARE_GROUP) {
            return SPVW_END;
        }
        if (spvw_note_sort(note) == SPVW_NOTE_DECORATION) {
            ++*own;
            return annotation_from(view, note, decoration);
        }
        const uint32_t group = spvw_note_inst(view, note)[1];
        const uint32_t start =
            spvw_notes_search(view, group, SPVW_NO_INDEX, SPVW_NOTE_DECORATION, 0);

        note = spvw_notes_of_sort(view, start + *in_group, group, SPVW_NOTE_DECORATION);
        if (note != NULL) {
            ++*in_group;
            return annotation_from(view, note, decoration);
        }
    }
}

spvw_status spvw_module_next_mode(const spvw_module *view, uint32_t function_id, spvw_iter *iter,
                                  spvw_annotation *mode)
{
    const uint32_t first = spvw_notes_search(view, function_id, SPVW_NO_INDEX, SPVW_NOTE_MODE, 0);
    const spvw_note *note =
        spvw_notes_of_sort(view, first + iter->internal[0], function_id, SPVW_NOTE_MODE);

    if (note == NULL) {
        return SPVW_END;
    }
    iter->internal[0]++;
    return annotation_from(view, note, mode);
}
