/* Reads what a member has through a group or from an id. */
#include "client/layout/members.h"

#include "client/layout/measures.h"

static void read_group(const spvw_checker *checker, spvw_members *members, uint32_t group)
{
    const spvw_mark_set marks = spvw_marks(checker, group) & ~members->marks;

    for (uint32_t decoration = 0; decoration < SPVW_FURTHER_MARKS; decoration++) {
        if ((marks >> decoration & 1) != 0) {
            members->marks |= (spvw_mark_set)1 << decoration;
            members->literals[decoration] = spvw_id_literal(checker, group, decoration, 0);
        }
    }
}

void spvw_members_read_rare(const spvw_checker *checker, spvw_members *members,
                            const spvw_note *note)
{
    const uint32_t *inst = spvw_note_inst(&checker->model, note);
    uint64_t offset;

    if (spvw_note_sort(note) == SPVW_NOTE_GROUP) {
        read_group(checker, members, inst[1]);
    } else if (spvw_note_sort(note) == SPVW_NOTE_DECORATION &&
               inst[3] == SPVW_DECORATION_OFFSET_ID_EXT &&
               spvw_layout_number(checker, inst[4], &offset)) {
        members->marks |= SPVW_MARK(OFFSET);
        members->literals[SPVW_DECORATION_OFFSET] = spvw_saturate(offset);
    }
}
