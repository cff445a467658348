/* Builds and searches the notes. */
#include "module/notes.h"

static void note_add(spvw_module *view, uint32_t target, uint32_t member, uint32_t topic,
                     uint32_t value)
{
    view->notes[view->note_count++] = (spvw_note){target, member, topic, value};
}

/* No struct has a member numbered SPVW_NO_INDEX, and it must not pass for the struct itself. */
static void note_add_member(spvw_module *view, const uint32_t *target_and_member, uint32_t topic,
                            uint32_t value)
{
    if (target_and_member[1] != SPVW_NO_INDEX) {
        note_add(view, target_and_member[0], target_and_member[1], topic, value);
    }
}

static void note_add_group(spvw_module *view, const uint32_t *inst)
{
    const bool for_members = spvw_view_opcode(inst) == SPVW_OP_GROUP_MEMBER_DECORATE;
    const uint32_t group = inst[1];

    if (spvw_view_opcode(spvw_view_global(view, group)) != SPVW_OP_DECORATION_GROUP) {
        return;
    }
    view->has_groups = true;
    for (uint32_t word = 2; word < spvw_view_length(inst); word += for_members ? 2 : 1) {
        if (for_members) {
            note_add_member(view, inst + word, SPVW_TOPIC_GROUP, group);
        } else {
            note_add(view, inst[word], SPVW_NO_INDEX, SPVW_TOPIC_GROUP, group);
        }
    }
}

static void note_add_inst(spvw_module *view, const uint32_t *inst)
{
    const uint32_t offset = spvw_view_offset(view, inst);

    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_NAME:
        note_add(view, inst[1], SPVW_NO_INDEX, SPVW_TOPIC_NAME, offset);
        break;
    case SPVW_OP_MEMBER_NAME:
        note_add_member(view, inst + 1, SPVW_TOPIC_NAME, offset);
        break;
    case SPVW_OP_EXECUTION_MODE:
    case SPVW_OP_EXECUTION_MODE_ID:
        note_add(view, inst[1], SPVW_NO_INDEX, SPVW_TOPIC_MODE + inst[2], offset);
        break;
    case SPVW_OP_DECORATE:
    case SPVW_OP_DECORATE_ID:
    case SPVW_OP_DECORATE_STRING:
        note_add(view, inst[1], SPVW_NO_INDEX, inst[2], offset);
        break;
    case SPVW_OP_MEMBER_DECORATE:
    case SPVW_OP_MEMBER_DECORATE_ID_EXT:
    case SPVW_OP_MEMBER_DECORATE_STRING:
        note_add_member(view, inst + 1, inst[3], offset);
        break;
    case SPVW_OP_GROUP_DECORATE:
    case SPVW_OP_GROUP_MEMBER_DECORATE:
        note_add_group(view, inst);
        break;
    default:
        break;
    }
}

static inline bool note_is_before(const spvw_note *a, const spvw_note *b)
{
    return a->target != b->target   ? a->target < b->target
           : a->member != b->member ? a->member < b->member
           : a->topic != b->topic   ? a->topic < b->topic
                                    : a->value < b->value;
}

/* Puts `note` into the heap's hole at `at`, or as far below as it belongs. */
static void note_sift(spvw_note *notes, uint32_t count, uint32_t at, spvw_note note)
{
    for (uint32_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && note_is_before(&notes[child], &notes[child + 1]);
        if (!note_is_before(&note, &notes[child])) {
            break;
        }
        notes[at] = notes[child];
    }
    notes[at] = note;
}

/* Heapsort: it needs no memory, and no order of the input slows it. */
static void note_sort(spvw_note *notes, uint32_t count)
{
    for (uint32_t at = count / 2; at-- > 0;) {
        note_sift(notes, count, at, notes[at]);
    }
    while (count-- > 1) {
        const spvw_note displaced = notes[count];

        notes[count] = notes[0];
        note_sift(notes, count, 0, displaced);
    }
}

void spvw_notes_collect(spvw_module *view)
{
    spvw_iter iter = {0};

    for (const uint32_t *inst; (inst = spvw_view_step(view, &iter)) != NULL;) {
        note_add_inst(view, inst);
    }
    note_sort(view->notes, view->note_count);
}

uint32_t spvw_notes_search(const spvw_module *view, uint32_t target, uint32_t member,
                           uint32_t topic)
{
    const spvw_note key = {target, member, topic, 0};
    uint32_t low = 0;

    for (uint32_t high = view->note_count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;

        if (note_is_before(&view->notes[middle], &key)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const spvw_note *spvw_notes_find(const spvw_module *view, uint32_t target, uint32_t member,
                                 uint32_t topic)
{
    const spvw_note *note =
        spvw_notes_at(view, spvw_notes_search(view, target, member, topic), target, member);

    return note != NULL && note->topic == topic ? note : NULL;
}

const spvw_note *spvw_notes_decoration(const spvw_module *view, uint32_t target, uint32_t member,
                                       uint32_t decoration)
{
    const uint32_t last_topic =
        decoration < SPVW_COMMON_DECORATIONS ? SPVW_TOPIC_GROUP : SPVW_TOPIC_SPARE_GROUP;
    const spvw_note *found = spvw_notes_find(view, target, member, decoration);

    if (found != NULL || !view->has_groups) {
        return found;
    }
    for (uint32_t at = spvw_notes_search(view, target, member, SPVW_TOPIC_GROUP); found == NULL;
         at++) {
        const spvw_note *group = spvw_notes_at(view, at, target, member);

        if (group == NULL || group->topic > last_topic) {
            break;
        }
        found = spvw_notes_find(view, group->value, SPVW_NO_INDEX, decoration);
    }
    return found;
}

uint32_t spvw_notes_literal(const spvw_module *view, uint32_t target, uint32_t member,
                            uint32_t decoration)
{
    const spvw_note *note = spvw_notes_decoration(view, target, member, decoration);

    return note != NULL ? view->index.words[note->value + (note->member == SPVW_NO_INDEX ? 3 : 4)]
                        : SPVW_NO_INDEX;
}
