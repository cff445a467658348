/* The typed mutations that change or remove what is there. */
#include "mutate/typed/typed.h"

void spvw_typed_id(spvw_mutator *mutator)
{
    spvw_outlet outlet;

    if (!spvw_choose_outlet(mutator, &outlet)) {
        mutator->has_no_place = true;
        return;
    }
    const spvw_datum other = spvw_choose_computed(mutator, outlet.old.type, outlet.old.id);

    if (other.id != 0) {
        spvw_fill_outlet(mutator, &outlet, other);
    }
}

static bool has_literal_index(const spvw_node *node)
{
    return (node->inst.opcode == SPVW_OP_VECTOR_SHUFFLE && node->inst.word_count > 5) ||
           (node->inst.opcode == SPVW_OP_COMPOSITE_EXTRACT && node->inst.word_count == 5);
}

/* Has a shuffle or an extraction take another component of its first vector. */
static void change_component(spvw_mutator *mutator, const spvw_inst *inst)
{
    const spvw_numeric vector = spvw_sample_node(&mutator->sample, inst->words[3])->numeric;
    const uint32_t first = inst->opcode == SPVW_OP_VECTOR_SHUFFLE ? 5 : 4;
    const uint32_t word = first + spvw_random_below(&mutator->random, inst->word_count - first);

    if (vector != 0) {
        spvw_draft_set(&mutator->draft, inst, word,
                       spvw_random_below(&mutator->random, spvw_count_of(vector)));
    }
}

/* The constant itself may also be an index, a length or a scope, so one use gets a new one. */
void spvw_typed_literal(spvw_mutator *mutator)
{
    enum { DRAWS = 4 };
    const spvw_sample *sample = &mutator->sample;
    const uint32_t at =
        spvw_one_in(&mutator->random, 4) ? spvw_choose_live(mutator, sample, has_literal_index) : 0;
    spvw_outlet outlet;

    if (at != 0) {
        change_component(mutator, &sample->nodes[at].inst);
        return;
    }
    for (uint32_t draw = 0; draw < DRAWS; draw++) {
        if (!spvw_choose_outlet(mutator, &outlet)) {
            mutator->has_no_place = true;
            return;
        }
        if (spvw_sample_node(sample, outlet.old.id)->function == 0) {
            spvw_fill_outlet(mutator, &outlet, spvw_choose_constant(mutator, outlet.old.type));
            return;
        }
    }
}

static bool is_float_arithmetic(uint32_t opcode)
{
    return opcode == SPVW_OP_F_ADD || opcode == SPVW_OP_F_SUB || opcode == SPVW_OP_F_MUL ||
           opcode == SPVW_OP_F_DIV || opcode == SPVW_OP_DOT ||
           opcode == SPVW_OP_VECTOR_TIMES_SCALAR;
}

static bool takes_hint(const spvw_node *node)
{
    const spvw_inst *inst = &node->inst;

    return (inst->opcode == SPVW_OP_LOOP_MERGE && inst->word_count == 4) ||
           inst->opcode == SPVW_OP_SELECTION_MERGE || inst->opcode == SPVW_OP_STORE ||
           inst->opcode == SPVW_OP_LOAD || is_float_arithmetic(inst->opcode);
}

/* Gives a result the decoration, or takes it away. */
static void toggle_decoration(spvw_mutator *mutator, uint32_t id, uint32_t decoration)
{
    const spvw_sample *sample = &mutator->sample;

    for (uint32_t at = sample->section_ends[SPVW_PLACE_PROCESSED];
         at < sample->section_ends[SPVW_PLACE_ANNOTATION]; at++) {
        const spvw_inst *inst = &sample->nodes[at].inst;

        if (inst->opcode == SPVW_OP_DECORATE && inst->words[1] == id &&
            inst->words[2] == decoration) {
            spvw_draft_remove(&mutator->draft, inst);
            return;
        }
    }
    SPVW_DECORATE(mutator, id, decoration);
}

/* `word` is where its mask is, or would be. */
static void toggle_access(spvw_mutator *mutator, const spvw_inst *inst, uint32_t word)
{
    const uint32_t bit = spvw_one_in(&mutator->random, 2) ? SPVW_MEMORY_ACCESS_VOLATILE
                                                          : SPVW_MEMORY_ACCESS_NONTEMPORAL;

    if (word < inst->word_count) {
        spvw_draft_set(&mutator->draft, inst, word, inst->words[word] ^ bit);
    } else {
        spvw_draft_replace(&mutator->draft, inst, word, 0, &bit, 1);
    }
}

/* The hints that steer a compiler: how to treat a construct, an access or a float. */
void spvw_typed_enumerant(spvw_mutator *mutator)
{
    const uint32_t at = spvw_choose_live(mutator, &mutator->sample, takes_hint);
    const spvw_inst *inst = &mutator->sample.nodes[at].inst;

    if (at == 0) {
        mutator->has_no_place = true;
    } else if (spvw_node_ends_block(&mutator->sample.nodes[at])) {
        /* None, and then for and against flattening or unrolling. */
        spvw_draft_set(&mutator->draft, inst, inst->word_count - 1u,
                       spvw_random_below(&mutator->random, 3));
    } else if (!is_float_arithmetic(inst->opcode)) {
        toggle_access(mutator, inst, inst->opcode == SPVW_OP_STORE ? 3 : 4);
    } else if (mutator->survey.is_shader) {
        toggle_decoration(mutator, inst->result_id,
                          spvw_one_in(&mutator->random, 2) ? SPVW_DECORATION_NO_CONTRACTION
                                                           : SPVW_DECORATION_RELAXED_PRECISION);
    }
}

static bool can_be_bypassed(const spvw_node *node)
{
    return spvw_node_is_in_body(node) && (node->numeric != 0 || node->inst.opcode == SPVW_OP_STORE);
}

/* An operand of the node that has its type, so that little of what led to it dies with it. */
static uint32_t own_operand(spvw_mutator *mutator, const spvw_node *node)
{
    const uint32_t first = node->inst.opcode == SPVW_OP_EXT_INST ? 5 : 3;
    uint32_t chosen = 0;
    uint32_t seen = 0;

    for (uint32_t word = first; word < node->inst.word_count; word++) {
        const spvw_node *operand = spvw_sample_node(&mutator->sample, node->inst.words[word]);

        if (operand < node && operand->inst.type_id == node->inst.type_id &&
            (operand->function == node->function || operand->function == 0) &&
            spvw_one_in(&mutator->random, ++seen)) {
            chosen = operand->inst.result_id;
        }
    }
    return chosen;
}

/* Bypasses a live instruction. Half the time what has died in earlier mutations goes as well. */
void spvw_typed_delete(spvw_mutator *mutator)
{
    const uint32_t at = spvw_choose_live(mutator, &mutator->sample, can_be_bypassed);
    const spvw_node *node = &mutator->sample.nodes[at];

    if (at == 0) {
        mutator->has_no_place = true;
        return;
    }
    const uint32_t stand_in = node->numeric != 0 ? own_operand(mutator, node) : 0;

    /* Any other removal takes more with it, and a long run of those would leave nothing. */
    if (stand_in == 0 && !spvw_one_in(&mutator->random, 6)) {
        return;
    }
    if (spvw_one_in(&mutator->random, 2)) {
        spvw_delete_unnamed(mutator);
    }
    spvw_delete_node(mutator, at, stand_in);
}
