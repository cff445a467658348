/* Works out marks from the notes. */
#include "module/marks.h"

#include "module/notes.h"

spvw_mark_set spvw_further_marks(const uint32_t *decoration, const uint32_t *end)
{
    switch (decoration[0]) {
    case SPVW_DECORATION_BUILT_IN:
        return decoration[1] == SPVW_BUILT_IN_WORKGROUP_SIZE      ? SPVW_MARK_WORKGROUP_SIZE
               : decoration[1] == SPVW_BUILT_IN_RESOURCE_HEAP_EXT ? SPVW_MARK_RESOURCE_HEAP
                                                                  : 0;
    case SPVW_DECORATION_LINKAGE_ATTRIBUTES:
        return end[-1] == SPVW_LINKAGE_TYPE_IMPORT ? SPVW_MARK_IMPORT : 0;
    case SPVW_DECORATION_FP_FAST_MATH_MODE:
        return (decoration[1] & SPVW_FP_FAST_MATH_MODE_FAST) != 0 ? SPVW_MARK_FAST : 0;
    case SPVW_DECORATION_NO_SIGNED_WRAP:
    case SPVW_DECORATION_NO_UNSIGNED_WRAP:
        return SPVW_MARK_NO_WRAP;
    case SPVW_DECORATION_WEIGHT_TEXTURE_QCOM:
        return SPVW_MARK_WEIGHT_TEXTURE;
    case SPVW_DECORATION_PER_PRIMITIVE_EXT:
        return SPVW_MARK_PER_PRIMITIVE;
    case SPVW_DECORATION_PER_VERTEX_KHR:
        return SPVW_MARK_PER_VERTEX;
    case SPVW_DECORATION_BLOCK_MATCH_TEXTURE_QCOM:
        return SPVW_MARK_BLOCK_MATCH_TEXTURE;
    case SPVW_DECORATION_BLOCK_MATCH_SAMPLER_QCOM:
        return SPVW_MARK_BLOCK_MATCH_SAMPLER;
    case SPVW_DECORATION_ARRAY_STRIDE_ID_EXT:
        return SPVW_FURTHER(STRIDE_ID);
    case SPVW_DECORATION_OFFSET_ID_EXT:
        return SPVW_MARK_OFFSET;
    default:
        return 0;
    }
}

static inline spvw_mark_set marks_of_note(const spvw_module *model, const spvw_note *note)
{
    const uint32_t *inst = spvw_note_inst(model, note);

    switch (spvw_note_sort(note)) {
    case SPVW_NOTE_DECORATION:
        if (spvw_view_opcode(inst) == SPVW_OP_DECORATE_STRING ||
            spvw_view_opcode(inst) == SPVW_OP_MEMBER_DECORATE_STRING) {
            return 0; /* no decoration that has a mark takes strings */
        }
        return spvw_marks_of_decoration(spvw_note_enumerant(model, note),
                                        inst + spvw_view_length(inst));
    case SPVW_NOTE_GROUP:
        return spvw_record_marks(spvw_record_of(model, inst[1]));
    default:
        return spvw_note_sort(note) == SPVW_NOTE_ENTRY_POINT ? SPVW_MARK_ENTRY_POINT : 0;
    }
}

spvw_mark_set spvw_marks_gather(const spvw_module *model, uint32_t *index, uint32_t target,
                                uint32_t member)
{
    spvw_mark_set marks = 0;
    uint32_t at = *index;

    for (const spvw_note *note; (note = spvw_notes_at(model, at, target, member)) != NULL; at++) {
        marks |= marks_of_note(model, note);
    }
    *index = at;
    return marks;
}

spvw_mark_set spvw_marks_from(const spvw_module *model, uint32_t index)
{
    const uint32_t target = spvw_note_number(model, index)->target;
    spvw_mark_set marks = 0;

    for (; index < model->note_count && spvw_note_number(model, index)->target == target; index++) {
        const spvw_note *note = spvw_note_number(model, index);

        if (note->member == SPVW_NO_INDEX) {
            marks |= marks_of_note(model, note);
        } else if ((marks_of_note(model, note) & SPVW_MARK(BUILT_IN)) != 0) {
            marks |= SPVW_MARK_BUILT_IN_MEMBER;
        }
    }
    return marks;
}
