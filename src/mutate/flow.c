/* The mutation that splits a block, and puts a selection, a switch or a loop between its halves. */
#include "mutate/choose.h"

typedef struct construct {
    spvw_mutator *mutator;
    uint32_t end; /* the node after those that the construct encloses, which start at `site` */
    uint32_t merge;
} construct;

static void put_before(const construct *made, const uint32_t *words)
{
    spvw_draft_insert(&made->mutator->draft, made->mutator->site, words);
}

static void put_after(const construct *made, const uint32_t *words)
{
    spvw_draft_insert(&made->mutator->draft, made->end, words);
}

/* The nodes from `site` on that a construct can enclose. Results would not dominate their uses
 * from the arm of a selection, but do from the body of a loop that tests at its end. */
static uint32_t enclosed_end(spvw_mutator *mutator, bool is_loop)
{
    const spvw_node *nodes = mutator->sample.nodes;
    const uint32_t limit = mutator->site + 1 + spvw_random_below(&mutator->random, 8);
    uint32_t end = mutator->site;

    while (end < limit && spvw_node_is_in_body(&nodes[end]) &&
           (is_loop || nodes[end].inst.result_id == 0)) {
        end++;
    }
    return end;
}

/* A visible Boolean, or a new comparison. */
static uint32_t some_condition(const construct *made)
{
    spvw_mutator *mutator = made->mutator;
    const uint32_t boolean = spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_BOOL, 0));
    const spvw_want want = {SPVW_SORT_VALUE, .type_opcode = SPVW_OP_TYPE_FLOAT};
    const uint32_t left = spvw_choose_visible(mutator, mutator->site, want);

    if (left == 0 || spvw_one_in(&mutator->random, 3)) {
        return spvw_need_value(mutator, boolean);
    }
    const uint32_t right =
        spvw_need_value(mutator, spvw_sample_definition(&mutator->sample, left)->type_id);
    const uint32_t result = spvw_draft_new_id(&mutator->draft);

    put_before(made, SPVW_INST(SPVW_OP_F_ORD_LESS_THAN, boolean, result, left, right));
    return result;
}

static void put_loop(const construct *made)
{
    spvw_draft *draft = &made->mutator->draft;
    const uint32_t condition = some_condition(made);
    const uint32_t header = spvw_draft_new_id(draft);
    const uint32_t body = spvw_draft_new_id(draft);
    const uint32_t latch = spvw_draft_new_id(draft);

    put_before(made, SPVW_INST(SPVW_OP_BRANCH, header));
    put_before(made, SPVW_INST(SPVW_OP_LABEL, header));
    put_before(made, SPVW_INST(SPVW_OP_LOOP_MERGE, made->merge, latch, 0));
    put_before(made, SPVW_INST(SPVW_OP_BRANCH, body));
    put_before(made, SPVW_INST(SPVW_OP_LABEL, body));
    put_after(made, SPVW_INST(SPVW_OP_BRANCH, latch));
    put_after(made, SPVW_INST(SPVW_OP_LABEL, latch));
    put_after(made, SPVW_INST(SPVW_OP_BRANCH_CONDITIONAL, condition, header, made->merge));
    put_after(made, SPVW_INST(SPVW_OP_LABEL, made->merge));
}

static void put_header(const construct *made, uint32_t first_arm, uint32_t second_arm)
{
    spvw_mutator *mutator = made->mutator;

    if (spvw_one_in(&mutator->random, 3)) {
        const uint32_t is_signed = spvw_random_below(&mutator->random, 2);
        const uint32_t type = spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_INT, 0, 32, is_signed));
        const uint32_t selector = spvw_need_value(mutator, type);
        const uint32_t value = spvw_choose_integer(&mutator->random, 0);

        put_before(made, SPVW_INST(SPVW_OP_SELECTION_MERGE, made->merge, 0));
        put_before(made, SPVW_INST(SPVW_OP_SWITCH, selector, first_arm, value, second_arm));
    } else {
        const uint32_t condition = some_condition(made);

        put_before(made, SPVW_INST(SPVW_OP_SELECTION_MERGE, made->merge, 0));
        put_before(made, SPVW_INST(SPVW_OP_BRANCH_CONDITIONAL, condition, first_arm, second_arm));
    }
}

/* Two arms, and an OpPhi of a value from each. */
static void put_selection(const construct *made)
{
    spvw_mutator *mutator = made->mutator;
    const uint32_t type = spvw_need_some_type(mutator);
    const uint32_t first_value = spvw_need_value(mutator, type);
    const uint32_t second_value = spvw_need_value(mutator, type);
    const uint32_t first_arm = spvw_draft_new_id(&mutator->draft);
    const uint32_t second_arm = spvw_draft_new_id(&mutator->draft);
    const uint32_t result = spvw_draft_new_id(&mutator->draft);

    put_header(made, first_arm, second_arm);
    put_before(made, SPVW_INST(SPVW_OP_LABEL, first_arm));
    put_after(made, SPVW_INST(SPVW_OP_BRANCH, made->merge));
    put_after(made, SPVW_INST(SPVW_OP_LABEL, second_arm));
    put_after(made, SPVW_INST(SPVW_OP_BRANCH, made->merge));
    put_after(made, SPVW_INST(SPVW_OP_LABEL, made->merge));
    mutator->site = made->end;
    spvw_mutator_insert(
        mutator,
        SPVW_INST(SPVW_OP_PHI, type, result, first_value, first_arm, second_value, second_arm),
        true);
}

void spvw_rename_parent(spvw_mutator *mutator, uint32_t new_label)
{
    enum { FIRST_PARENT_WORD = 4 };
    const spvw_node *nodes = mutator->sample.nodes;
    const uint32_t function = nodes[mutator->site].function;
    uint32_t label = mutator->site;

    while (label > function && nodes[label].place != SPVW_PLACE_LABEL) {
        label--;
    }
    for (const spvw_node *node = &nodes[function]; node->function == function; node++) {
        for (uint32_t word = FIRST_PARENT_WORD;
             node->place == SPVW_PLACE_PHI && word < node->inst.word_count; word += 2) {
            if (node->inst.words[word] == nodes[label].inst.result_id) {
                spvw_draft_set(&mutator->draft, &node->inst, word, new_label);
            }
        }
    }
}

void spvw_mutate_flow(spvw_mutator *mutator)
{
    if (!spvw_choose_site(mutator)) {
        return;
    }
    const bool is_loop = spvw_one_in(&mutator->random, 3);
    const construct made = {mutator, enclosed_end(mutator, is_loop),
                            spvw_draft_new_id(&mutator->draft)};

    spvw_rename_parent(mutator, made.merge);
    if (is_loop) {
        put_loop(&made);
    } else {
        put_selection(&made);
    }
    mutator->site = made.end;
}
