/* Fills and searches the facts, and marks the decoration groups that look-ups can skip. */
#include "module/facts.h"

#include "module/notes.h"

const spvw_fact *spvw_fact_of(const spvw_module *view, const uint32_t *inst)
{
    const uint32_t offset = spvw_view_offset(view, inst);
    uint32_t low = 0;

    for (uint32_t high = view->fact_count - 1; low < high;) {
        const uint32_t middle = low + (high - low) / 2;

        if (view->facts[middle].word_offset < offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &view->facts[low];
}

static uint64_t group_common_decorations(const spvw_module *view, uint32_t group)
{
    uint32_t at = spvw_notes_search(view, group, SPVW_NO_INDEX, 0);
    uint64_t set = 0;

    for (const spvw_note *note; (note = spvw_notes_at(view, at, group, SPVW_NO_INDEX)) != NULL &&
                                note->topic < SPVW_COMMON_DECORATIONS;
         at++) {
        set |= (uint64_t)1 << note->topic;
    }
    return set;
}

/* One target may be in any number of groups, and be asked about by any number of variables. Of
 * its groups, this keeps in front the few that add a common decoration, and marks the rest spare.
 * `first` is the note of its first group. Returns the index after its last. */
static uint32_t mark_spare_groups(spvw_module *view, uint32_t first)
{
    spvw_note *const notes = view->notes;
    uint64_t seen = 0;
    uint32_t kept = first;
    uint32_t at = first;

    for (; spvw_notes_at(view, at, notes[first].target, notes[first].member) != NULL &&
           notes[at].topic == SPVW_TOPIC_GROUP;
         at++) {
        const uint32_t group = notes[at].value;
        const uint64_t set = spvw_fact_of(view, spvw_view_find(view, group))->common_decorations;

        notes[at].topic = SPVW_TOPIC_SPARE_GROUP;
        if ((set & ~seen) != 0) {
            seen |= set;
            notes[at].value = notes[kept].value;
            notes[kept].value = group;
            notes[kept++].topic = SPVW_TOPIC_GROUP;
        }
    }
    return at;
}

static bool is_workgroup_size(const spvw_module *view, const uint32_t *inst)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_CONSTANT_COMPOSITE:
    case SPVW_OP_CONSTANT_COMPOSITE_REPLICATE_EXT:
    case SPVW_OP_CONSTANT_NULL:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE_REPLICATE_EXT:
    case SPVW_OP_SPEC_CONSTANT_OP:
        return spvw_notes_literal(view, inst[2], SPVW_NO_INDEX, SPVW_DECORATION_BUILT_IN) ==
               SPVW_BUILT_IN_WORKGROUP_SIZE;
    default:
        return false;
    }
}

/* Gives every fact its place, and the groups theirs, since the others rest on decorations. */
static void lay_out_facts(spvw_module *view)
{
    spvw_iter iter = {0};

    for (const uint32_t *inst; (inst = spvw_view_step(view, &iter)) != NULL;) {
        if (spvw_fact_needed(spvw_view_opcode(inst))) {
            spvw_fact *fact = &view->facts[view->fact_count++];

            *fact = (spvw_fact){.word_offset = spvw_view_offset(view, inst)};
            if (spvw_view_opcode(inst) == SPVW_OP_DECORATION_GROUP) {
                fact->common_decorations = group_common_decorations(view, inst[1]);
            }
        }
    }
    for (uint32_t at = 0; view->has_groups && at < view->note_count;) {
        at = view->notes[at].topic == SPVW_TOPIC_GROUP ? mark_spare_groups(view, at) : at + 1;
    }
}

void spvw_facts_work_out(spvw_module *view)
{
    spvw_fact *fact = view->facts;
    spvw_iter iter = {0};

    lay_out_facts(view);
    for (const uint32_t *inst; (inst = spvw_view_step(view, &iter)) != NULL;) {
        const uint32_t opcode = spvw_view_opcode(inst);

        if (opcode == SPVW_OP_SPEC_CONSTANT_OP) {
            spvw_fact_of_operation(view, inst, fact);
        } else if (opcode == SPVW_OP_TYPE_ARRAY || opcode == SPVW_OP_TYPE_RUNTIME_ARRAY) {
            spvw_fact_of_array(view, inst, fact);
        } else if (opcode == SPVW_OP_TYPE_STRUCT) {
            spvw_fact_of_struct(view, inst, fact);
        }
        fact += spvw_fact_needed(opcode);
        if (view->workgroup_size_id == 0 && is_workgroup_size(view, inst)) {
            view->workgroup_size_id = inst[2];
        }
    }
}
