/* The mutation that removes an instruction, or a function. A user of a lost result takes another
 * value of that type if there is one, and is otherwise removed too. */
#include "mutate/choose.h"

/* As a node's `mapped`: it is removed, and nothing stands for it. */
#define GONE UINT32_MAX

/* Returns the first word from `word` on that uses a removed result, or 0. */
static uint32_t next_lost_use(const spvw_sample *sample, const spvw_inst *inst,
                              spvw_operands *operands, uint32_t *replacement)
{
    spvw_operand operand;

    while (spvw_operands_next(operands, &operand)) {
        *replacement =
            sample->nodes[spvw_sample_find(sample, inst->words[operand.first_word])].mapped;
        if (*replacement != 0 && spvw_operand_is_use(&operand)) {
            return operand.first_word;
        }
    }
    return 0;
}

/* Spares most instructions the decoding of their operands. */
static bool may_use_lost(const spvw_sample *sample, const spvw_inst *inst)
{
    for (uint32_t word = 1; word < inst->word_count; word++) {
        if (sample->nodes[spvw_sample_find(sample, inst->words[word])].mapped != 0) {
            return true;
        }
    }
    return false;
}

/* Names and decorations do not pass to a replacement. */
static bool must_go(const spvw_sample *sample, const spvw_node *node)
{
    spvw_operands operands;
    uint32_t replacement;

    spvw_operands_init(&operands, &node->inst);
    while (next_lost_use(sample, &node->inst, &operands, &replacement) != 0) {
        if (replacement == GONE || node->place < SPVW_PLACE_GLOBAL) {
            return true;
        }
    }
    return false;
}

static void remove_node(spvw_mutator *mutator, uint32_t at, bool may_replace)
{
    spvw_sample *sample = &mutator->sample;
    spvw_node *node = &sample->nodes[at];
    const spvw_want want = {SPVW_SORT_VALUE, .type = node->inst.type_id};
    const uint32_t id = may_replace && want.type != 0 ? spvw_choose_visible(mutator, at, want) : 0;

    node->mapped = id != 0 && sample->nodes[spvw_sample_find(sample, id)].mapped == 0 ? id : GONE;
    spvw_draft_remove(&mutator->draft, &node->inst);
}

static void mend_user(spvw_mutator *mutator, uint32_t at)
{
    const spvw_sample *sample = &mutator->sample;
    const spvw_node *node = &sample->nodes[at];
    const bool is_entry_point = node->place == SPVW_PLACE_ENTRY_POINT;
    spvw_operands operands;
    uint32_t replacement;
    uint32_t word;

    if (!is_entry_point && must_go(sample, node)) {
        remove_node(mutator, at, true);
        return;
    }
    spvw_operands_init(&operands, &node->inst);
    while ((word = next_lost_use(sample, &node->inst, &operands, &replacement)) != 0) {
        spvw_draft_replace(&mutator->draft, &node->inst, word, 1, &replacement, !is_entry_point);
    }
}

static void mend_users(spvw_mutator *mutator, uint32_t first, uint32_t end)
{
    const spvw_sample *sample = &mutator->sample;

    for (uint32_t at = first; at < end && !mutator->draft.abandoned; at++) {
        if (sample->nodes[at].mapped == 0 && may_use_lost(sample, &sample->nodes[at].inst)) {
            mend_user(mutator, at);
        }
    }
}

/* The interface that must be kept stays in use, even by dead code. */
static bool may_go_if_unnamed(const spvw_sample *sample, const spvw_node *node)
{
    const spvw_inst *inst = &node->inst;

    for (uint32_t word = 1; node->function != 0 && word < inst->word_count; word++) {
        const spvw_node *named = spvw_sample_node(sample, inst->words[word]);

        if ((named->marks & SPVW_NODE_FROZEN) != 0 && named->inst.opcode == SPVW_OP_VARIABLE) {
            return false;
        }
    }
    if (node->function == 0) {
        return inst->opcode >= SPVW_OP_TYPE_VOID && inst->opcode <= SPVW_OP_CONSTANT_NULL &&
               inst->result_id != 0 && (node->marks & SPVW_NODE_FROZEN) == 0;
    }
    return inst->opcode == SPVW_OP_VARIABLE || inst->opcode == SPVW_OP_ACCESS_CHAIN ||
           (spvw_node_is_in_body(node) && node->numeric != 0 && !spvw_has_effect(inst));
}

static void name_operands(const spvw_sample *sample, const spvw_inst *inst)
{
    for (uint32_t word = 1; word < inst->word_count; word++) {
        spvw_sample_node(sample, inst->words[word])->marks |= SPVW_NODE_NAMED;
    }
}

void spvw_delete_unnamed(spvw_mutator *mutator)
{
    enum { MOST = 32 };
    spvw_sample *sample = &mutator->sample;
    uint32_t count = 0;

    for (spvw_node *node = sample->nodes; node != sample->nodes + sample->end; node++) {
        node->marks &= (uint8_t)~SPVW_NODE_NAMED;
    }
    for (const spvw_node *node = sample->nodes; node != sample->nodes + sample->end; node++) {
        const spvw_inst *inst = &node->inst;

        if (node->place == SPVW_PLACE_PHI || node->place == SPVW_PLACE_MODE ||
            inst->opcode == SPVW_OP_TYPE_FORWARD_POINTER || inst->opcode == SPVW_OP_DECORATE_ID ||
            (inst->opcode == SPVW_OP_DECORATE && inst->words[2] == SPVW_DECORATION_BUILT_IN)) {
            name_operands(sample, inst);
        }
    }
    for (uint32_t at = sample->end;
         count < MOST && at-- > sample->section_ends[SPVW_PLACE_ANNOTATION];) {
        const spvw_node *node = &sample->nodes[at];

        if ((node->marks & SPVW_NODE_NAMED) == 0 && may_go_if_unnamed(sample, node)) {
            remove_node(mutator, at, false);
            count++;
        } else {
            name_operands(sample, &node->inst);
        }
    }
}

void spvw_delete_node(spvw_mutator *mutator, uint32_t first, uint32_t stand_in)
{
    spvw_sample *sample = &mutator->sample;

    if (sample->nodes[first].place == SPVW_PLACE_FUNCTION) {
        for (uint32_t at = first; sample->nodes[at].function == first; at++) {
            remove_node(mutator, at, false);
        }
    } else if (sample->nodes[first].mapped == 0) {
        remove_node(mutator, first, stand_in == 0);
        sample->nodes[first].mapped = stand_in != 0 ? stand_in : sample->nodes[first].mapped;
    }
    /* What comes earlier can only name results, so it waits until all that go are known. */
    mend_users(mutator, first, sample->end);
    mend_users(mutator, 1, first);
    for (uint32_t at = 1; at < sample->end; at++) {
        sample->nodes[at].mapped = 0;
    }
}

void spvw_mutate_delete(spvw_mutator *mutator)
{
    const uint32_t at = spvw_choose_node(mutator, &mutator->sample);

    if (at != 0) {
        spvw_delete_node(mutator, at, 0);
    }
}
