/* Builds and searches the notes. */
#include "module/notes.h"

#include "module/marks.h"

/* Compilers write decorations nearly in order, so each is inserted in its place until that has
 * taken this many moves a note. */
enum { MOVES_A_NOTE = 24 };

enum { NOTES_READ_IN_TURN = 8 };

static bool is_in_order(const spvw_module *model)
{
    return model->note_moves != UINT32_MAX;
}

/* The decoration, the mode or the group. */
static inline uint32_t topic_of(const spvw_module *model, const spvw_note *note)
{
    switch (spvw_note_sort(note)) {
    case SPVW_NOTE_DECORATION:
    case SPVW_NOTE_MODE:
        return *spvw_note_enumerant(model, note);
    case SPVW_NOTE_GROUP:
    case SPVW_NOTE_SPARE_GROUP:
        return spvw_note_inst(model, note)[1];
    default:
        return 0;
    }
}

static inline uint64_t subject_of(uint32_t target, uint32_t member)
{
    return (uint64_t)target << 32 | member;
}

static inline uint64_t matter_of(const spvw_module *model, const spvw_note *note)
{
    return (uint64_t)spvw_note_sort(note) << 32 | topic_of(model, note);
}

SPVW_APART static bool matters_before(const spvw_module *model, const spvw_note *a,
                                      const spvw_note *b)
{
    const uint64_t matter = matter_of(model, a);
    const uint64_t other = matter_of(model, b);

    return matter != other ? matter < other : a->source < b->source;
}

static inline bool is_before(const spvw_module *model, const spvw_note *a, const spvw_note *b)
{
    const uint64_t subject = subject_of(a->target, a->member);
    const uint64_t other = subject_of(b->target, b->member);

    return subject != other ? subject < other : matters_before(model, a, b);
}

/* No structure has a member numbered SPVW_NO_INDEX, so the caller must not pass that for one. */
SPVW_FOLDED bool add_note(spvw_module *model, uint32_t target, uint32_t member,
                          spvw_note_sorts sort, const uint32_t *inst)
{
    const uint32_t source = (uint32_t)sort << SPVW_NOTE_OFFSET_BITS | spvw_view_offset(model, inst);
    const uint64_t subject = subject_of(target, member);
    spvw_note *const last = spvw_model_push(model, SPVW_WORDS_OF(spvw_note));
    spvw_note *at = last;

    if (last == NULL) {
        return false;
    }
    const spvw_note *const first = last + model->note_count++;
    if (SPVW_MOSTLY(is_in_order(model))) {
        for (; at != first && subject < subject_of(at[1].target, at[1].member); at++) {
            at[0] = at[1];
        }
        if (at != first && subject == subject_of(at[1].target, at[1].member)) {
            const spvw_note note = {member, target, source};
            const uint64_t matter = matter_of(model, &note);

            for (; at != first && subject == subject_of(at[1].target, at[1].member) &&
                   matter < matter_of(model, at + 1);
                 at++) {
                at[0] = at[1];
            }
        }
        if (at != last) {
            const uint64_t moves = model->note_moves + (uint64_t)(at - last);

            model->note_moves =
                moves <= (uint64_t)MOVES_A_NOTE * model->note_count && moves < UINT32_MAX
                    ? (uint32_t)moves
                    : UINT32_MAX;
        }
    }
    *at = (spvw_note){member, target, source};
    return true;
}

SPVW_APART static bool add_any_note(spvw_module *model, uint32_t target, uint32_t member,
                                    spvw_note_sorts sort, const uint32_t *inst)
{
    return add_note(model, target, member, sort, inst);
}

bool spvw_notes_add_decoration(spvw_module *model, const uint32_t *inst)
{
    return add_note(model, inst[1], SPVW_NO_INDEX, SPVW_NOTE_DECORATION, inst);
}

bool spvw_notes_add_member_decoration(spvw_module *model, const uint32_t *inst)
{
    return inst[2] == SPVW_NO_INDEX ||
           add_note(model, inst[1], inst[2], SPVW_NOTE_DECORATION, inst);
}

static bool add_member_note(spvw_module *model, const uint32_t *target_and_member,
                            spvw_note_sorts sort, const uint32_t *inst)
{
    return target_and_member[1] == SPVW_NO_INDEX ||
           add_any_note(model, target_and_member[0], target_and_member[1], sort, inst);
}

static bool add_group_notes(spvw_module *model, const uint32_t *inst)
{
    const bool for_members = spvw_view_opcode(inst) == SPVW_OP_GROUP_MEMBER_DECORATE;
    bool fits = true;

    model->has_groups = true;
    for (uint32_t word = 2; fits && word < spvw_view_length(inst); word += for_members ? 2 : 1) {
        fits = for_members ? add_member_note(model, inst + word, SPVW_NOTE_GROUP, inst)
                           : add_any_note(model, inst[word], SPVW_NO_INDEX, SPVW_NOTE_GROUP, inst);
    }
    return fits;
}

uint32_t spvw_notes_needed(uint32_t first_word)
{
    switch (first_word & 0xFFFF) {
    case SPVW_OP_GROUP_DECORATE:
        return first_word >> 16;
    case SPVW_OP_GROUP_MEMBER_DECORATE:
        return first_word >> 17;
    case SPVW_OP_NAME:
    case SPVW_OP_MEMBER_NAME:
    case SPVW_OP_EXECUTION_MODE:
    case SPVW_OP_EXECUTION_MODE_ID:
    case SPVW_OP_DECORATE:
    case SPVW_OP_DECORATE_ID:
    case SPVW_OP_DECORATE_STRING:
    case SPVW_OP_MEMBER_DECORATE:
    case SPVW_OP_MEMBER_DECORATE_ID_EXT:
    case SPVW_OP_MEMBER_DECORATE_STRING:
        return 1;
    default:
        return 0;
    }
}

bool spvw_notes_add(spvw_module *model, const uint32_t *inst)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_DECORATE:
    case SPVW_OP_DECORATE_ID:
    case SPVW_OP_DECORATE_STRING:
        return spvw_notes_add_decoration(model, inst);
    case SPVW_OP_MEMBER_DECORATE:
    case SPVW_OP_MEMBER_DECORATE_ID_EXT:
    case SPVW_OP_MEMBER_DECORATE_STRING:
        return spvw_notes_add_member_decoration(model, inst);
    case SPVW_OP_NAME:
        return add_any_note(model, inst[1], SPVW_NO_INDEX, SPVW_NOTE_NAME, inst);
    case SPVW_OP_MEMBER_NAME:
        return add_member_note(model, inst + 1, SPVW_NOTE_NAME, inst);
    case SPVW_OP_EXECUTION_MODE:
    case SPVW_OP_EXECUTION_MODE_ID:
        return add_any_note(model, inst[1], SPVW_NO_INDEX, SPVW_NOTE_MODE, inst);
    case SPVW_OP_GROUP_DECORATE:
    case SPVW_OP_GROUP_MEMBER_DECORATE:
        return add_group_notes(model, inst);
    case SPVW_OP_ENTRY_POINT:
    case SPVW_OP_CONDITIONAL_ENTRY_POINT_INTEL:
        return !model->is_checked ||
               add_any_note(model, inst[spvw_view_opcode(inst) == SPVW_OP_ENTRY_POINT ? 2 : 3],
                            SPVW_NO_INDEX, SPVW_NOTE_ENTRY_POINT, inst);
    default:
        return true;
    }
}

/* Puts `note` into the heap's hole at `at`, or as far below as it belongs. */
static void sift(const spvw_module *model, uint32_t count, uint32_t at, spvw_note note)
{
    for (uint32_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && is_before(model, spvw_note_number(model, child),
                                                spvw_note_number(model, child + 1));
        if (!is_before(model, &note, spvw_note_number(model, child))) {
            break;
        }
        *spvw_note_number(model, at) = *spvw_note_number(model, child);
    }
    *spvw_note_number(model, at) = note;
}

/* Heapsort: it needs no memory, and no order of the input slows it. */
static void sort_notes(const spvw_module *model)
{
    uint32_t count = model->note_count;

    for (uint32_t at = count / 2; at-- > 0;) {
        sift(model, count, at, *spvw_note_number(model, at));
    }
    while (count-- > 1) {
        const spvw_note displaced = *spvw_note_number(model, count);

        *spvw_note_number(model, count) = *spvw_note_number(model, 0);
        sift(model, count, 0, displaced);
    }
}

static bool is_group(const spvw_module *model, uint32_t id)
{
    return spvw_view_opcode(spvw_view_global(model, id)) == SPVW_OP_DECORATION_GROUP;
}

/* Drops the notes that apply no group, or one that their subject already has. */
static void drop_idle_groups(spvw_module *model)
{
    const spvw_note *kept = NULL;
    uint32_t count = 0;

    for (uint32_t at = 0; at < model->note_count; at++) {
        const spvw_note note = *spvw_note_number(model, at);

        if (spvw_note_sort(&note) != SPVW_NOTE_GROUP ||
            (is_group(model, topic_of(model, &note)) &&
             (kept == NULL || kept->target != note.target || kept->member != note.member ||
              matter_of(model, kept) != matter_of(model, &note)))) {
            *spvw_note_number(model, count) = note;
            kept = spvw_note_number(model, count++);
        }
    }
    model->note_count = count;
    model->floor = model->end - count * SPVW_WORDS_OF(spvw_note);
}

/* One subject may be in any number of groups, and be asked about any number of times. Of its
 * groups, this keeps in front the few that add a mark, and makes the rest spare. `first` is the
 * note of its first group. Returns the index after its last. */
static uint32_t set_spare_groups_aside(const spvw_module *model, uint32_t first)
{
    const uint32_t to_spare = (SPVW_NOTE_SPARE_GROUP - SPVW_NOTE_GROUP) << SPVW_NOTE_OFFSET_BITS;
    const spvw_note subject = *spvw_note_number(model, first);
    spvw_mark_set seen = 0;
    uint32_t kept = first;
    uint32_t at = first;

    for (; spvw_notes_at(model, at, subject.target, subject.member) != NULL &&
           spvw_note_sort(spvw_note_number(model, at)) == SPVW_NOTE_GROUP;
         at++) {
        spvw_note *note = spvw_note_number(model, at);
        const uint32_t source = note->source;
        const spvw_mark_set marks = spvw_record_marks(spvw_record_of(model, topic_of(model, note)));

        note->source += to_spare;
        if ((marks & ~seen) != 0) {
            seen |= marks;
            note->source = spvw_note_number(model, kept)->source;
            spvw_note_number(model, kept++)->source = source;
        }
    }
    return at;
}

/* What is defined already has room for its marks. */
static void lead_to_notes(spvw_module *model)
{
    uint32_t previous = 0;

    for (uint32_t at = 0; at < model->note_count; at++) {
        const uint32_t target = spvw_note_number(model, at)->target;

        if (target == previous) {
            continue;
        }
        uint32_t *slot = spvw_model_slot(model, previous = target);

        if (*slot == SPVW_SLOT_WANTED) {
            *slot = SPVW_SLOT_NOTED;
        } else if ((spvw_view_record(model, target)->traits & SPVW_IS_MARKED) != 0) {
            spvw_record_set_marks(spvw_record_of(model, target), spvw_marks_from(model, at));
        }
    }
}

void spvw_notes_seal(spvw_module *model)
{
    if (!is_in_order(model)) {
        sort_notes(model);
    }
    if (model->has_groups) {
        drop_idle_groups(model);
    }
    lead_to_notes(model);
    for (uint32_t at = 0; model->has_groups && at < model->note_count;) {
        at = spvw_note_sort(spvw_note_number(model, at)) == SPVW_NOTE_GROUP
                 ? set_spare_groups_aside(model, at)
                 : at + 1;
    }
}

uint32_t spvw_notes_first(const spvw_module *model, uint32_t target)
{
    const spvw_note *const first = spvw_note_number(model, 0);
    size_t low = 0;

    /* With a mask, as a branch here would be mispredicted half of the time. */
    for (size_t count = model->note_count; count > 1; count -= count / 2) {
        low += count / 2 & -(size_t)((first + 1 - (low + count / 2))->target < target);
    }
    return (uint32_t)low;
}

uint32_t spvw_notes_of_subject(const spvw_module *model, uint32_t target, uint32_t member)
{
    const spvw_note *const first = spvw_note_number(model, 0);
    const uint64_t subject = subject_of(target, member);
    const spvw_note *low = first;

    for (size_t count = (size_t)model->note_count + 1; count > 1; count -= count / 2) {
        const spvw_note *middle = low - count / 2;

        low = subject_of(middle[1].target, middle[1].member) < subject ? middle : low;
    }
    return (uint32_t)(first - low);
}

uint32_t spvw_notes_search(const spvw_module *model, uint32_t target, uint32_t member,
                           spvw_note_sorts sort, uint32_t enumerant)
{
    const uint64_t subject = subject_of(target, member);
    const uint64_t matter = (uint64_t)sort << 32 | enumerant;
    uint32_t low = spvw_notes_of_subject(model, target, member);

    /* Most subjects have few notes, and reading them in turn spares the search's branches. */
    for (const uint32_t end = low + NOTES_READ_IN_TURN; low != end; low++) {
        const spvw_note *note = spvw_notes_at(model, low, target, member);

        if (note == NULL || spvw_note_sort(note) > sort ||
            (spvw_note_sort(note) == sort && topic_of(model, note) >= enumerant)) {
            return low;
        }
    }
    for (uint32_t high = model->note_count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        const spvw_note *note = spvw_note_number(model, middle);
        const uint64_t other = subject_of(note->target, note->member);

        if (other != subject ? other < subject : matter_of(model, note) < matter) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const spvw_note *spvw_notes_find(const spvw_module *model, uint32_t target, uint32_t member,
                                 spvw_note_sorts sort, uint32_t enumerant)
{
    const spvw_note *note = spvw_notes_at(
        model, spvw_notes_search(model, target, member, sort, enumerant), target, member);

    return note != NULL && spvw_note_sort(note) == sort && topic_of(model, note) == enumerant
               ? note
               : NULL;
}

const spvw_note *spvw_notes_decoration(const spvw_module *model, uint32_t target, uint32_t member,
                                       uint32_t decoration)
{
    const bool has_mark = decoration < SPVW_FURTHER_MARKS ||
                          decoration == SPVW_DECORATION_WEIGHT_TEXTURE_QCOM ||
                          decoration == SPVW_DECORATION_BLOCK_MATCH_TEXTURE_QCOM;
    const spvw_note_sorts last_sort = has_mark ? SPVW_NOTE_GROUP : SPVW_NOTE_SPARE_GROUP;
    const spvw_note *found =
        spvw_notes_find(model, target, member, SPVW_NOTE_DECORATION, decoration);

    if (found != NULL || !model->has_groups) {
        return found;
    }
    for (uint32_t at = spvw_notes_search(model, target, member, SPVW_NOTE_GROUP, 0); found == NULL;
         at++) {
        const spvw_note *group = spvw_notes_at(model, at, target, member);

        if (group == NULL || spvw_note_sort(group) > last_sort) {
            break;
        }
        found = spvw_notes_find(model, topic_of(model, group), SPVW_NO_INDEX, SPVW_NOTE_DECORATION,
                                decoration);
    }
    return found;
}

uint32_t spvw_notes_literal(const spvw_module *model, uint32_t target, uint32_t member,
                            uint32_t decoration)
{
    const spvw_note *note = spvw_notes_decoration(model, target, member, decoration);

    return note != NULL ? spvw_note_enumerant(model, note)[1] : SPVW_NO_INDEX;
}

const uint32_t *spvw_notes_mode(const spvw_module *model, uint32_t function, uint32_t mode)
{
    const spvw_note *note = spvw_notes_find(model, function, SPVW_NO_INDEX, SPVW_NOTE_MODE, mode);

    return note != NULL ? spvw_note_enumerant(model, note) + 1 : NULL;
}
