/* The typed mutation that puts a selection, a switch or a loop on a value's way to its outlet. */
#include "mutate/typed/typed.h"

/* A loop's header must hold its merge instruction, and a sampled image stays in its block. */
static bool can_split_at_site(const spvw_mutator *mutator)
{
    const spvw_sample *sample = &mutator->sample;
    const spvw_node *site = &sample->nodes[mutator->site];
    const spvw_node *node = site;

    for (; node->function == site->function && !spvw_node_ends_block(node); node++) {
        const spvw_node *image =
            spvw_sample_node(sample, node->inst.word_count > 3 ? node->inst.words[3] : 0);

        if (image->inst.opcode == SPVW_OP_SAMPLED_IMAGE && image < site) {
            return false;
        }
    }
    return node->place != SPVW_PLACE_LOOP_MERGE;
}

static uint32_t label_of_site(const spvw_mutator *mutator)
{
    const spvw_node *node = &mutator->sample.nodes[mutator->site];

    while (node->function != 0 && node->place != SPVW_PLACE_LABEL) {
        node--;
    }
    return node->inst.result_id;
}

static uint32_t derive_alike(spvw_mutator *mutator, spvw_datum input)
{
    const spvw_datum derived = spvw_derive(mutator, input);

    return spvw_convert(mutator, derived, input.type).id;
}

/* Writes a block that derives a value and goes on to `next`, and gives the value. */
static uint32_t put_arm(spvw_mutator *mutator, uint32_t label, spvw_datum input, uint32_t next)
{
    spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, label));
    const uint32_t result = derive_alike(mutator, input);

    spvw_put(mutator, SPVW_INST(SPVW_OP_BRANCH, next));
    return result;
}

static void put_selection_merge(spvw_mutator *mutator, uint32_t merge)
{
    const uint32_t control = spvw_random_below(&mutator->random, 3);

    spvw_put(mutator, SPVW_INST(SPVW_OP_SELECTION_MERGE, merge, control));
}

/* Each construct ends by opening the block `merge`, and gives the value that arrives there. */
typedef spvw_datum construct(spvw_mutator *mutator, spvw_datum input, uint32_t merge);

static spvw_datum put_if(spvw_mutator *mutator, spvw_datum input, uint32_t merge)
{
    const uint32_t header = label_of_site(mutator);
    const uint32_t condition = spvw_choose_datum(mutator, SPVW_ONE_BOOL).id;
    const uint32_t arm = spvw_draft_new_id(&mutator->draft);

    put_selection_merge(mutator, merge);
    spvw_put(mutator, SPVW_INST(SPVW_OP_BRANCH_CONDITIONAL, condition, arm, merge));
    const uint32_t derived = put_arm(mutator, arm, input, merge);

    spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, merge));
    return SPVW_EMIT(mutator, SPVW_OP_PHI, input.type, derived, arm, input.id, header);
}

/* Two cases, of which the first may fall through to the second. */
static spvw_datum put_switch(spvw_mutator *mutator, spvw_datum input, uint32_t merge)
{
    const uint32_t header = label_of_site(mutator);
    spvw_datum source = spvw_choose_computed(mutator, 0, 0);
    const uint32_t selector = spvw_take_or_choose(mutator, &source, SPVW_ONE_SINT).id;
    const uint32_t value = spvw_choose_integer(&mutator->random, 0);
    const bool falls_through = spvw_one_in(&mutator->random, 2);
    const uint32_t first = spvw_draft_new_id(&mutator->draft);
    const uint32_t second = spvw_draft_new_id(&mutator->draft);

    put_selection_merge(mutator, merge);
    spvw_put(mutator, SPVW_INST(SPVW_OP_SWITCH, selector, merge, value, first, value + 1, second));
    const uint32_t one = put_arm(mutator, first, input, falls_through ? second : merge);

    if (!falls_through) {
        const uint32_t other = put_arm(mutator, second, input, merge);

        spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, merge));
        return SPVW_EMIT(mutator, SPVW_OP_PHI, input.type, one, first, other, second, input.id,
                         header);
    }
    spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, second));
    const spvw_datum joined =
        SPVW_EMIT(mutator, SPVW_OP_PHI, input.type, one, first, input.id, header);
    const uint32_t other = derive_alike(mutator, joined);

    spvw_put(mutator, SPVW_INST(SPVW_OP_BRANCH, merge));
    spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, merge));
    return SPVW_EMIT(mutator, SPVW_OP_PHI, input.type, other, second, input.id, header);
}

/* Derives the value from itself at most 8 times, so that a consumer which runs it comes back. */
static spvw_datum put_loop(spvw_mutator *mutator, spvw_datum input, uint32_t merge)
{
    spvw_draft *draft = &mutator->draft;
    const uint32_t before = label_of_site(mutator);
    const uint32_t rounds = spvw_choose_index(mutator, 8, true).id;
    const uint32_t zero = spvw_need_integer(mutator, 0);
    const uint32_t one = spvw_need_integer(mutator, 1);
    const uint32_t control = spvw_random_below(&mutator->random, 3);
    const uint32_t header = spvw_draft_new_id(draft);
    const uint32_t body = spvw_draft_new_id(draft);
    const uint32_t latch = spvw_draft_new_id(draft);
    const uint32_t next_count = spvw_draft_new_id(draft);
    const uint32_t next_value = spvw_draft_new_id(draft);

    spvw_put(mutator, SPVW_INST(SPVW_OP_BRANCH, header));
    spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, header));
    const spvw_datum count =
        SPVW_EMIT(mutator, SPVW_OP_PHI, SPVW_ONE_UINT, zero, before, next_count, latch);
    const spvw_datum value =
        SPVW_EMIT(mutator, SPVW_OP_PHI, input.type, input.id, before, next_value, latch);
    const uint32_t goes_on =
        SPVW_EMIT(mutator, SPVW_OP_U_LESS_THAN_EQUAL, SPVW_ONE_BOOL, count.id, rounds).id;

    spvw_put(mutator, SPVW_INST(SPVW_OP_LOOP_MERGE, merge, latch, control));
    spvw_put(mutator, SPVW_INST(SPVW_OP_BRANCH_CONDITIONAL, goes_on, body, merge));
    const uint32_t derived = put_arm(mutator, body, value, latch);
    const uint32_t count_type = spvw_need_numeric(mutator, SPVW_ONE_UINT);
    const uint32_t value_type = spvw_need_numeric(mutator, input.type);

    spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, latch));
    spvw_put(mutator, SPVW_INST(SPVW_OP_I_ADD, count_type, next_count, count.id, one));
    spvw_put(mutator, SPVW_INST(SPVW_OP_COPY_OBJECT, value_type, next_value, derived));
    spvw_put(mutator, SPVW_INST(SPVW_OP_BRANCH, header));
    spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, merge));
    return value;
}

/* Whether the site may be in a loop's continue construct, which nothing may leave early. */
static bool may_be_continuing(const spvw_mutator *mutator)
{
    const spvw_sample *sample = &mutator->sample;
    const spvw_node *site = &sample->nodes[mutator->site];

    for (const spvw_node *node = site; node->function != 0; node = &sample->nodes[node->above]) {
        if (node->place == SPVW_PLACE_LOOP_MERGE &&
            spvw_sample_node(sample, node->inst.words[2]) < site &&
            spvw_sample_node(sample, node->inst.words[1]) > site) {
            return true;
        }
    }
    return false;
}

/* Under a condition on the value, stores it, or leaves the function or the fragment. */
static spvw_datum put_guard(spvw_mutator *mutator, spvw_datum input, uint32_t merge)
{
    const spvw_sample *sample = &mutator->sample;
    const uint32_t type = sample->nodes[sample->nodes[mutator->site].function].inst.type_id;
    const uint32_t condition = spvw_convert(mutator, input, SPVW_ONE_BOOL).id;
    const uint32_t arm = spvw_draft_new_id(&mutator->draft);
    const uint32_t way = may_be_continuing(mutator) ? 0 : spvw_random_below(&mutator->random, 3);

    put_selection_merge(mutator, merge);
    spvw_put(mutator, SPVW_INST(SPVW_OP_BRANCH_CONDITIONAL, condition, arm, merge));
    spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, arm));
    if (way == 1 && spvw_runs_only_in(mutator, SPVW_IN_FRAGMENT)) {
        spvw_put(mutator, (const uint32_t[]){1 << 16 | SPVW_OP_KILL});
    } else if (way == 2 && spvw_sample_definition(sample, type)->opcode == SPVW_OP_TYPE_VOID &&
               (mutator->survey.stages & SPVW_IN_TASK_EXT) == 0) {
        spvw_put(mutator, (const uint32_t[]){1 << 16 | SPVW_OP_RETURN});
    } else {
        spvw_sink(mutator, input);
        spvw_put(mutator, SPVW_INST(SPVW_OP_BRANCH, merge));
    }
    spvw_put(mutator, SPVW_INST(SPVW_OP_LABEL, merge));
    return input;
}

void spvw_typed_flow(spvw_mutator *mutator)
{
    static construct *const constructs[] = {put_if,   put_if,     put_loop,
                                            put_loop, put_switch, put_guard};
    spvw_outlet outlet;

    if (!spvw_choose_outlet(mutator, &outlet)) {
        mutator->has_no_place = true;
    } else if (can_split_at_site(mutator)) {
        const uint32_t merge = spvw_draft_new_id(&mutator->draft);

        spvw_rename_parent(mutator, merge);
        spvw_fill_outlet(mutator, &outlet,
                         SPVW_RANDOM_OF(&mutator->random, constructs)(mutator, outlet.old, merge));
    }
}
