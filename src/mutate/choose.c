/* Chooses nodes and ids, and declares what the sample lacks. */
#include "mutate/choose.h"

#include <string.h>

static bool is_of_sort(const spvw_sample *sample, const spvw_node *node, spvw_sort sort)
{
    const spvw_inst *inst = &node->inst;

    switch (sort) {
    case SPVW_SORT_TYPE:
        return spvw_node_is_type(node) && inst->opcode != SPVW_OP_TYPE_VOID &&
               inst->opcode != SPVW_OP_TYPE_FUNCTION;
    case SPVW_SORT_VALUE:
        return inst->type_id != 0 && inst->opcode != SPVW_OP_FUNCTION &&
               spvw_sample_definition(sample, inst->type_id)->opcode != SPVW_OP_TYPE_VOID;
    case SPVW_SORT_CONSTANT:
        return inst->type_id != 0 && spvw_catalog_places[inst->opcode] == SPVW_PLACE_GLOBAL;
    default:
        return true;
    }
}

static bool is_wanted(const spvw_sample *sample, const spvw_node *node, const spvw_want *want)
{
    const spvw_inst *inst = &node->inst;

    return inst->result_id != 0 && inst->result_id != want->except &&
           (want->type == 0 || inst->type_id == want->type) &&
           (want->opcode == 0 || inst->opcode == want->opcode) &&
           (want->type_opcode == 0 ||
            spvw_sample_definition(sample, inst->type_id)->opcode == want->type_opcode) &&
           is_of_sort(sample, node, want->sort);
}

uint32_t spvw_choose_visible(spvw_mutator *mutator, uint32_t site, spvw_want want)
{
    enum { NEAREST = 4 };
    const spvw_node *nodes = mutator->sample.nodes;
    /* Near values are mostly computed ones, which the many constants would crowd out. */
    const uint32_t limit = spvw_one_in(&mutator->random, 2) ? NEAREST : UINT32_MAX;
    uint32_t chosen = 0;
    uint32_t seen = 0;

    for (uint32_t at = nodes[site].above; at != 0 && seen < limit; at = nodes[at].above) {
        if (is_wanted(&mutator->sample, &nodes[at], &want) &&
            spvw_one_in(&mutator->random, ++seen)) {
            chosen = nodes[at].inst.result_id;
        }
    }
    return chosen;
}

uint32_t spvw_choose_anywhere(spvw_mutator *mutator, spvw_want want)
{
    const spvw_sample *sample = &mutator->sample;
    uint32_t chosen = 0;
    uint32_t seen = 0;

    for (uint32_t at = 1; at < sample->end; at++) {
        if (is_wanted(sample, &sample->nodes[at], &want) && spvw_one_in(&mutator->random, ++seen)) {
            chosen = sample->nodes[at].inst.result_id;
        }
    }
    return chosen;
}

static bool is_debug_information(const spvw_node *node)
{
    return (node->place >= SPVW_PLACE_SOURCE && node->place <= SPVW_PLACE_PROCESSED) ||
           node->place == SPVW_PLACE_LINE;
}

void spvw_shun_debug_information(spvw_sample *sample)
{
    enum { FIRST_OPERAND = 5 };

    for (spvw_node *node = &sample->nodes[1]; node != &sample->nodes[sample->end]; node++) {
        const spvw_inst *inst = &node->inst;
        const bool is_void_call =
            (inst->opcode == SPVW_OP_EXT_INST ||
             inst->opcode == SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR) &&
            spvw_sample_definition(sample, inst->type_id)->opcode == SPVW_OP_TYPE_VOID;

        if (is_void_call || is_debug_information(node)) {
            node->marks |= SPVW_NODE_SHUNNED;
        }
        for (uint32_t word = FIRST_OPERAND; is_void_call && word < inst->word_count; word++) {
            spvw_node *operand = spvw_sample_node(sample, inst->words[word]);

            if (operand->inst.opcode == SPVW_OP_CONSTANT) {
                operand->marks |= SPVW_NODE_SHUNNED;
            }
        }
    }
}

uint32_t spvw_choose_node(spvw_mutator *mutator, const spvw_sample *sample)
{
    enum { DRAWS = 3 };
    uint32_t at = 0;

    for (uint32_t draw = 0; draw < DRAWS && sample->end > 1; draw++) {
        at = 1 + spvw_random_below(&mutator->random, sample->end - 1);
        if ((sample->nodes[at].marks & SPVW_NODE_SHUNNED) != 0) {
            at = 0;
        } else if (!is_debug_information(&sample->nodes[at])) {
            break;
        }
    }
    return at;
}

uint32_t spvw_slot_count(const spvw_mutator *mutator, uint32_t decoration)
{
    if (!spvw_aims_at_target(mutator)) {
        return 0;
    }
    switch (decoration) {
    case SPVW_DECORATION_DESCRIPTOR_SET:
        return 4;
    case SPVW_DECORATION_LOCATION:
        return 16;
    case SPVW_DECORATION_BINDING:
        return 32;
    default:
        return 0;
    }
}

bool spvw_choose_site(spvw_mutator *mutator)
{
    const spvw_sample *sample = &mutator->sample;
    const uint32_t first = sample->section_ends[SPVW_PLACE_GLOBAL];
    const uint32_t count = sample->end - first;
    const uint32_t start = spvw_random_below(&mutator->random, count);

    for (uint32_t step = start; step < start + count; step++) {
        const uint32_t at = first + (step < count ? step : step - count);
        const spvw_node *node = &sample->nodes[at];

        if (spvw_node_is_in_body(node) ||
            (spvw_node_ends_block(node) && !spvw_node_ends_block(node - 1))) {
            mutator->site = at;
            return true;
        }
    }
    return false;
}

uint32_t spvw_variable_site(const spvw_mutator *mutator)
{
    const spvw_node *nodes = mutator->sample.nodes;
    uint32_t at = nodes[mutator->site].function;

    while (at < mutator->site && nodes[at].place != SPVW_PLACE_LABEL) {
        at++;
    }
    return at + 1;
}

static bool differs_only_in(const uint32_t *one, const uint32_t *other, uint32_t word)
{
    return one[0] == other[0] && (word == 1 || one[1] == other[1]) &&
           memcmp(one + word + 1, other + word + 1, ((one[0] >> 16) - word - 1) * sizeof *one) == 0;
}

uint32_t spvw_need(spvw_mutator *mutator, uint32_t result_word, const uint32_t *words)
{
    const spvw_sample *sample = &mutator->sample;
    spvw_draft *draft = &mutator->draft;
    const uint32_t own_place = spvw_catalog_places[words[0] & 0xFFFF];
    const uint32_t place = own_place < SPVW_PLACE_GLOBAL ? own_place : SPVW_PLACE_GLOBAL;
    const spvw_node *end = &sample->nodes[sample->section_ends[place]];

    for (const spvw_node *node = &sample->nodes[place != 0 ? sample->section_ends[place - 1] : 1];
         node != end; node++) {
        if (node->inst.opcode == (uint16_t)words[0] &&
            differs_only_in(words, node->inst.words, result_word)) {
            return node->inst.words[result_word];
        }
    }
    for (const spvw_draft_edit *edit = draft->edits; edit != draft->edits + draft->edit_count;
         edit++) {
        if (edit->count == words[0] >> 16 &&
            differs_only_in(words, &draft->pool[edit->first], result_word)) {
            return draft->pool[edit->first + result_word];
        }
    }
    const uint32_t first = draft->pool_count;
    const uint32_t id = spvw_draft_new_id(draft);

    spvw_draft_declare(draft, place, words);
    if (!draft->abandoned) {
        draft->pool[first + result_word] = id;
    }
    return id;
}

uint32_t spvw_need_integer(spvw_mutator *mutator, uint32_t value)
{
    const uint32_t type = spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_INT, 0, 32, 0));

    return spvw_need(mutator, 2, SPVW_INST(SPVW_OP_CONSTANT, type, 0, value));
}

uint32_t spvw_need_value(spvw_mutator *mutator, uint32_t type)
{
    const spvw_want want = {SPVW_SORT_VALUE, .type = type};
    const uint32_t id = spvw_choose_visible(mutator, mutator->site, want);

    return id != 0 ? id : spvw_need(mutator, 2, SPVW_INST(SPVW_OP_CONSTANT_NULL, type, 0));
}

uint32_t spvw_need_some_type(spvw_mutator *mutator)
{
    static const uint32_t scalars[][4] = {
        {2u << 16 | SPVW_OP_TYPE_BOOL},          {4u << 16 | SPVW_OP_TYPE_INT, 0, 32, 0},
        {4u << 16 | SPVW_OP_TYPE_INT, 0, 32, 1}, {3u << 16 | SPVW_OP_TYPE_FLOAT, 0, 32},
        {3u << 16 | SPVW_OP_TYPE_FLOAT, 0, 32},
    };
    const uint32_t own =
        spvw_one_in(&mutator->random, 3)
            ? 0
            : spvw_choose_visible(mutator, mutator->site, (spvw_want){.sort = SPVW_SORT_TYPE});

    if (own != 0) {
        return own;
    }
    const uint32_t scalar = spvw_need(mutator, 1, SPVW_RANDOM_OF(&mutator->random, scalars));
    const uint32_t count = spvw_random_below(&mutator->random, 5);

    return count < 2 ? scalar
                     : spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_VECTOR, 0, scalar, count));
}
