/* Finds a module's external interface, and judges a draft's edits against it. Any word that could
 * be an id is taken for one, which only ever keeps more. */
#include "mutate/interface.h"

static bool is_frozen(const spvw_node *node)
{
    return (node->marks & SPVW_NODE_FROZEN) != 0;
}

static uint32_t opcode_of(const uint32_t *words)
{
    return words[0] & 0xFFFF;
}

static bool is_external_variable(const uint32_t *words)
{
    return (opcode_of(words) == SPVW_OP_VARIABLE ||
            opcode_of(words) == SPVW_OP_UNTYPED_VARIABLE_KHR) &&
           words[3] != SPVW_STORAGE_CLASS_FUNCTION && words[3] != SPVW_STORAGE_CLASS_PRIVATE &&
           words[3] != SPVW_STORAGE_CLASS_WORKGROUP;
}

/* Whether the node is a variable that may have members which are in use one by one. */
static bool is_used_by_member(const spvw_sample *sample, const spvw_node *node)
{
    if (node->inst.opcode != SPVW_OP_VARIABLE) {
        return false;
    }
    const uint32_t storage_class = node->inst.words[3];
    const spvw_inst *pointer = spvw_sample_definition(sample, node->inst.type_id);
    const uint32_t data = pointer->opcode == SPVW_OP_TYPE_POINTER
                              ? spvw_sample_definition(sample, pointer->words[3])->opcode
                              : 0;

    return (storage_class == SPVW_STORAGE_CLASS_PUSH_CONSTANT ||
            storage_class == SPVW_STORAGE_CLASS_INPUT ||
            storage_class == SPVW_STORAGE_CLASS_OUTPUT) &&
           (data == SPVW_OP_TYPE_STRUCT || data == SPVW_OP_TYPE_ARRAY);
}

static bool may_choose_member(const spvw_sample *sample, const spvw_inst *inst)
{
    return (inst->opcode == SPVW_OP_ACCESS_CHAIN ||
            inst->opcode == SPVW_OP_IN_BOUNDS_ACCESS_CHAIN) &&
           is_used_by_member(sample, spvw_root_of(sample, inst->words[3]));
}

/* Whether an annotation shows its target to the outside, or ties it to other ids. */
static bool is_outward_annotation(const uint32_t *words)
{
    switch (opcode_of(words)) {
    case SPVW_OP_DECORATE:
        return words[2] == SPVW_DECORATION_SPEC_ID || words[2] == SPVW_DECORATION_BUILT_IN ||
               words[2] == SPVW_DECORATION_LINKAGE_ATTRIBUTES ||
               (words[2] >= SPVW_DECORATION_LOCATION && words[2] <= SPVW_DECORATION_DESCRIPTOR_SET);
    case SPVW_OP_MEMBER_DECORATE:
    case SPVW_OP_DECORATE_STRING:
    case SPVW_OP_MEMBER_DECORATE_STRING:
        return false;
    default:
        return true;
    }
}

/* Whether the instruction is of the interface, whatever else is. */
static bool is_outward(uint32_t place, const uint32_t *words)
{
    return (place >= SPVW_PLACE_MEMORY_MODEL && place <= SPVW_PLACE_MODE) ||
           (place == SPVW_PLACE_ANNOTATION && is_outward_annotation(words)) ||
           is_external_variable(words);
}

static bool describes_frozen(const spvw_sample *sample, uint32_t place, const uint32_t *words)
{
    return (place == SPVW_PLACE_NAME || place == SPVW_PLACE_ANNOTATION) &&
           is_frozen(spvw_sample_node(sample, words[1]));
}

static void freeze_id(const spvw_sample *sample, uint32_t id)
{
    spvw_node *node = spvw_sample_node(sample, id);

    if (node != sample->nodes && (node->function == 0 || node->place == SPVW_PLACE_FUNCTION)) {
        node->marks |= SPVW_NODE_FROZEN;
    }
}

/* The words that hold the ids on which a frozen instruction depends. */
static void freeze_operands(const spvw_sample *sample, const spvw_inst *inst)
{
    uint32_t first = 1;
    uint32_t end = inst->word_count;

    switch (inst->opcode) {
    case SPVW_OP_ENTRY_POINT: /* of what it lists, the external variables are frozen already */
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_MATRIX:
    case SPVW_OP_TYPE_IMAGE:
        first = 2;
        end = 3;
        break;
    case SPVW_OP_TYPE_POINTER:
        first = 3;
        break;
    case SPVW_OP_DECORATE:
    case SPVW_OP_CONSTANT:
    case SPVW_OP_SPEC_CONSTANT:
        end = 2;
        break;
    case SPVW_OP_MEMORY_MODEL:
    case SPVW_OP_EXECUTION_MODE:
    case SPVW_OP_TYPE_INT:
    case SPVW_OP_TYPE_FLOAT:
        return;
    default:
        break;
    }
    for (uint32_t word = first; word < end; word++) {
        freeze_id(sample, inst->words[word]);
    }
}

void spvw_interface_freeze(spvw_sample *sample)
{
    spvw_node *const first = &sample->nodes[1];
    spvw_node *const end = &sample->nodes[sample->end];
    bool has_forward_pointer = false;

    for (spvw_node *node = first; node != end; node++) {
        has_forward_pointer |= node->inst.opcode == SPVW_OP_TYPE_FORWARD_POINTER;
        if (is_outward(node->place, node->inst.words) || may_choose_member(sample, &node->inst)) {
            node->marks |= SPVW_NODE_FROZEN;
            freeze_operands(sample, &node->inst);
        } else if (node->place == SPVW_PLACE_PARAMETER && is_frozen(node - 1)) {
            node->marks |= SPVW_NODE_FROZEN;
        }
    }
    /* Going backwards meets each declaration after its users, but for a pointer announced early. */
    for (spvw_node *node = end; node-- != first;) {
        if (has_forward_pointer && node->inst.opcode == SPVW_OP_TYPE_POINTER &&
            node->inst.words[2] == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER) {
            node->marks |= SPVW_NODE_FROZEN;
        }
        if (is_frozen(node)) {
            freeze_operands(sample, &node->inst);
        } else if (describes_frozen(sample, node->place, node->inst.words)) {
            node->marks |= SPVW_NODE_FROZEN;
        }
    }
}

/* The node that holds the word at `offset`. */
static const spvw_node *node_at(const spvw_sample *sample, uint32_t offset)
{
    uint32_t low = 0;
    uint32_t high = sample->end;

    while (low < high) {
        const uint32_t middle = high - (high - low) / 2;

        if (sample->nodes[middle].inst.word_offset <= offset) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return &sample->nodes[low];
}

/* Whether naming the id can decide what an entry point statically uses. */
static bool decides_use(const spvw_sample *sample, uint32_t id)
{
    const spvw_node *node = spvw_sample_node(sample, id);

    return node->place == SPVW_PLACE_FUNCTION ||
           (is_frozen(node) && is_external_variable(node->inst.words));
}

/* Whether an instruction of the function has the id as an operand, other than a debug one. */
static bool function_uses(const spvw_sample *sample, uint32_t function, uint32_t id)
{
    for (const spvw_node *node = &sample->nodes[function];
         function != 0 && node->function == function; node++) {
        const spvw_inst *inst = &node->inst;
        const uint32_t word = inst->opcode == SPVW_OP_STORE ? 1 : 3;

        if ((inst->opcode == SPVW_OP_STORE || inst->opcode == SPVW_OP_LOAD ||
             inst->opcode == SPVW_OP_ACCESS_CHAIN || inst->opcode == SPVW_OP_FUNCTION_CALL) &&
            inst->words[word] == id) {
            return true;
        }
    }
    return false;
}

/* Code may name again what its function uses whole already, and may stop naming none of it. */
static bool keeps_uses(const spvw_draft *draft, const spvw_draft_edit *edit, uint32_t function)
{
    const spvw_sample *sample = draft->sample;

    for (uint32_t i = 0; i < edit->removed; i++) {
        if (decides_use(sample, sample->words[edit->at + i])) {
            return false;
        }
    }
    for (uint32_t i = 0; i < edit->count; i++) {
        const uint32_t id = draft->pool[edit->first + i];

        if (decides_use(sample, id) && (is_used_by_member(sample, spvw_sample_node(sample, id)) ||
                                        !function_uses(sample, function, id))) {
            return false;
        }
    }
    return true;
}

static bool edit_keeps_interface(const spvw_draft *draft, const spvw_draft_edit *edit)
{
    const spvw_sample *sample = draft->sample;
    const spvw_node *node = node_at(sample, edit->at - (edit->rank == SPVW_RANK_TAIL));
    const uint32_t *words = &draft->pool[edit->first];

    if (edit->rank == SPVW_RANK_FIRST_OF_BODY || edit->rank == SPVW_RANK_BODY) {
        return keeps_uses(draft, edit, node->function);
    }
    if (edit->rank != SPVW_RANK_TAIL && edit->rank != SPVW_RANK_OWN) {
        const uint32_t place = edit->rank - SPVW_RANK_FIRST_PLACE;

        return !is_outward(place, words) && !describes_frozen(sample, place, words);
    }
    if (node->place == SPVW_PLACE_ENTRY_POINT) { /* it may come to list a Private variable */
        return edit->removed == 0 || (edit->at == node->inst.word_offset && edit->count == 1);
    }
    if (is_frozen(node)) {
        return false;
    }
    if (node->place == SPVW_PLACE_NAME || node->place == SPVW_PLACE_ANNOTATION) {
        return edit->count == 0; /* a change could turn it to the interface */
    }
    return node->function == 0 || keeps_uses(draft, edit, node->function);
}

bool spvw_interface_is_kept(const spvw_mutator *mutator)
{
    const spvw_draft *draft = &mutator->draft;

    for (uint32_t i = 0; i < draft->edit_count; i++) {
        if (!edit_keeps_interface(draft, &draft->edits[i])) {
            return false;
        }
    }
    return true;
}

void spvw_interface_add(spvw_mutator *mutator, uint32_t variable, uint32_t storage_class)
{
    const bool is_listed = mutator->draft.version >= SPVW_MAKE_VERSION(1, 4) ||
                           storage_class == SPVW_STORAGE_CLASS_INPUT ||
                           storage_class == SPVW_STORAGE_CLASS_OUTPUT;

    if (is_listed && mutator->unlisted_count < SPVW_MOST_NEW_VARIABLES) {
        mutator->unlisted[mutator->unlisted_count++] = variable;
    }
}

void spvw_interface_list_added(spvw_mutator *mutator)
{
    const spvw_sample *sample = &mutator->sample;

    for (uint32_t at = 1;
         mutator->unlisted_count != 0 && at < sample->section_ends[SPVW_PLACE_ENTRY_POINT]; at++) {
        const spvw_inst *inst = &sample->nodes[at].inst;

        if (inst->opcode == SPVW_OP_ENTRY_POINT) {
            spvw_draft_replace(&mutator->draft, inst, inst->word_count, 0, mutator->unlisted,
                               mutator->unlisted_count);
        }
    }
}
