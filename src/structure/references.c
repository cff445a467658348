/* Definition before use, the legal forward references, and labels that stay in their function.
 *
 * A function's end must take the label mark from its labels, with no list of them and no scan of
 * every id. So the ids form a tree, in which an id's parent is the id without its lowest set bit.
 * Then the subtree of an id is the next `lowest set bit` ids, and a walk can skip it in one step
 * unless a label has left a trail from there up to the root. Many functions have one block, so
 * the first label is kept apart and leaves none. */
#include "structure/references.h"

#include "grammar/tables.h"

void spvw_references_note_label(spvw_structure *state, uint32_t id)
{
    uint8_t *ids = state->reader->ids;

    if (state->first_label == 0) {
        state->first_label = id;
        return;
    }
    state->has_trail = true;
    for (; id != 0 && (*spvw_ref_slot(ids, id) & SPVW_REF_TRAIL) == 0; id &= id - 1) {
        *spvw_ref_slot(ids, id) |= SPVW_REF_TRAIL;
    }
}

void spvw_references_forget_labels(spvw_structure *state)
{
    uint8_t *ids = state->reader->ids;
    const uint32_t end = state->has_trail ? state->reader->id_count : 0;

    for (uint32_t id = 1; id < end;) {
        uint8_t *slot = spvw_ref_slot(ids, id);

        id += (*slot & SPVW_REF_TRAIL) != 0 ? 1 : id & (0 - id);
        *slot &= (uint8_t) ~(SPVW_REF_TRAIL | SPVW_REF_LABEL);
    }
    if (state->first_label != 0) {
        *spvw_ref_slot(ids, state->first_label) &= (uint8_t)~SPVW_REF_LABEL;
    }
    state->first_label = 0;
    state->has_trail = false;
}

/* Notes a forward reference, and what else is asked of the id. */
static bool want(spvw_structure *state, const spvw_inst *inst, uint32_t id, uint32_t asked)
{
    const uint32_t key = spvw_reader_key(state->reader, id);

    if (key >= state->reader->id_count && !spvw_reader_reach(state->reader, key, inst)) {
        return false;
    }
    spvw_ref_want(state, spvw_ref_slot(state->reader->ids, key), asked);
    return true;
}

static bool use_id(spvw_structure *state, const spvw_inst *inst, const spvw_outline *outline,
                   uint32_t word)
{
    const uint32_t id = inst->words[word];
    const uint32_t mark = spvw_ref_mark(state->reader, id);
    const spvw_forward forward = spvw_outline_forward(outline, word);

    if ((mark & SPVW_REF_DEFINED) != 0) {
        if (forward == SPVW_FORWARD_LABEL && (mark & SPVW_REF_LABEL) == 0) {
            return spvw_structure_fail(state, SPVW_CODE_NOT_A_LABEL, inst, word);
        }
        return (mark & (SPVW_REF_SEMANTIC | outline->usable)) != 0 ||
               spvw_structure_fail(state, SPVW_CODE_NON_SEMANTIC_USE, inst, word);
    }
    switch (forward) {
    case SPVW_FORWARD_ANY:
        return want(state, inst, id, 0);
    case SPVW_FORWARD_LABEL:
        return want(state, inst, id, SPVW_REF_LABEL);
    case SPVW_FORWARD_NEW_POINTER:
        return want(state, inst, id, SPVW_REF_ANNOUNCED);
    default:
        return (forward == SPVW_FORWARD_POINTER && (mark & SPVW_REF_ANNOUNCED) != 0) ||
               spvw_structure_fail(state, SPVW_CODE_USE_BEFORE_DEFINITION, inst, word);
    }
}

bool spvw_references_use_run(spvw_structure *state, const spvw_inst *inst,
                             const spvw_outline *outline, uint32_t word, uint32_t end)
{
    const spvw_ref_table ids = {state->reader->ids,
                                state->is_general_only ? 0 : state->reader->id_count};

    for (word = (uint32_t)spvw_ref_skip_fine(state, ids, inst->words, outline, word, end);
         word < end; word++) {
        if (!use_id(state, inst, outline, word)) {
            return false;
        }
    }
    return true;
}

bool spvw_references_refuse_type(spvw_structure *state, const spvw_inst *inst)
{
    const bool defined = (spvw_ref_mark(state->reader, inst->type_id) & SPVW_REF_DEFINED) != 0;

    return spvw_structure_fail(
        state, defined ? SPVW_CODE_NOT_A_TYPE : SPVW_CODE_USE_BEFORE_DEFINITION, inst, 1);
}

bool spvw_references_define(spvw_structure *state, const spvw_inst *inst, uint32_t mark)
{
    const uint32_t key = spvw_reader_key(state->reader, inst->result_id);

    if (spvw_ref_define(state, state->reader->ids, key, mark)) {
        return true;
    }
    spvw_structure_fail(state, SPVW_CODE_NOT_A_LABEL, inst, inst->type_id != 0 ? 2 : 1);
    state->reader->error.internal.message = "{operand} is {value}, which was used as a label";
    return false;
}

bool spvw_references_check_forward_refs(spvw_structure *state, const spvw_inst *inst)
{
    const uint32_t end = spvw_ext_set_is_non_semantic(inst->ext_set) ? inst->word_count : 0;

    for (uint32_t word = 5; word < end; word++) {
        if ((spvw_ref_mark(state->reader, inst->words[word]) & SPVW_REF_DEFINED) == 0) {
            return true;
        }
    }
    return spvw_structure_fail(state, SPVW_CODE_FORWARD_REFS_MISUSE, inst, 0);
}

/* Names in the error the lowest id that has all of `marks`. There must be one. */
static bool name_first_marked(spvw_reader *reader, uint32_t marks)
{
    uint32_t key = 1;

    while ((*spvw_ref_slot(reader->ids, key) & marks) != marks) {
        key++;
    }
    reader->error.kind = SPVW_KIND_ID_REF;
    reader->error.value = spvw_reader_key_id(reader, key);
    return false;
}

bool spvw_references_end_function(spvw_structure *state, const spvw_inst *inst)
{
    if (state->wanted_labels != 0) {
        spvw_structure_fail(state, SPVW_CODE_NOT_A_LABEL, inst, 0);
        state->reader->error.internal.message = "the function ends without the label {value}";
        return name_first_marked(state->reader, SPVW_REF_WANTED | SPVW_REF_LABEL);
    }
    spvw_references_forget_labels(state);
    return true;
}

bool spvw_references_end_module(spvw_structure *state)
{
    if (state->wanted_ids != 0) {
        spvw_structure_fail_at_end(state, SPVW_CODE_ID_UNDEFINED, NULL);
        return name_first_marked(state->reader, SPVW_REF_WANTED);
    }
    return true;
}
