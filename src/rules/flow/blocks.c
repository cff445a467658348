/* Follows each edge of a function once, and runs the passes over its graph that it needs. */
#include "rules/flow/blocks.h"

#include "rules/uses.h"

typedef struct graph_survey {
    uint32_t block_count;
    bool has_edges;
    /* Unless a block is reached only by going back, each follows its dominators. */
    bool goes_back;
} graph_survey;

uint32_t spvw_case_words(const spvw_checker *checker, const uint32_t *words)
{
    const uint32_t width =
        spvw_word_of(checker, spvw_type_of(checker, words[1]), SPVW_OP_TYPE_INT, 2);

    return width <= 32 ? 2 : 2 + (width - 1) / 32;
}

bool spvw_refuse_edge(spvw_checker *checker, spvw_ref block, uint32_t edge, spvw_rule rule)
{
    const uint32_t terminator = spvw_block_terminator(checker, block);
    const uint32_t offset = edge > terminator ? terminator : spvw_block_tail(checker, block);

    return spvw_refuse_at(checker, offset, edge - offset, rule);
}

bool spvw_refuse_block(spvw_checker *checker, spvw_ref block, spvw_rule rule, uint32_t expected)
{
    const spvw_inst label = spvw_inst_at(checker, spvw_block_label(checker, block));

    return spvw_refuse_expecting(checker, &label, 1, rule, expected);
}

void spvw_clear_block_numbers(spvw_checker *checker)
{
    for (spvw_ref block = spvw_first_block(checker); block != 0;
         block = spvw_next_block(checker, block)) {
        *spvw_block_state(checker, block) &= ~(uint32_t)SPVW_BLOCK_NUMBER;
    }
}

/* The block of this function that an edge leads to; or 0, and the pass ends. */
static inline spvw_ref follow(spvw_checker *checker, uint32_t edge)
{
    const spvw_ref target = spvw_edge_target(checker, edge);

    if (target < checker->model.function ||
        (spvw_block_at(checker, target)->record.traits & SPVW_IS_LABEL) == 0) {
        return spvw_malformed(checker, edge);
    }
    return target;
}

static bool follow_branches(spvw_checker *checker, spvw_ref block, graph_survey *survey)
{
    const uint32_t terminator = spvw_block_terminator(checker, block);
    const uint32_t ahead = *spvw_block_state(checker, block) & SPVW_BLOCK_IS_AHEAD;
    const uint32_t flags =
        SPVW_BLOCK_IS_TARGET |
        (spvw_opcode_at(checker, terminator) == SPVW_OP_SWITCH ? SPVW_BLOCK_MAY_JOIN : 0);

    for (uint32_t edge = spvw_first_edge(checker, terminator); edge != 0;
         edge = spvw_next_branch(checker, terminator, edge)) {
        const spvw_ref target = follow(checker, edge);

        if (target == 0) {
            return false;
        }
        if (target == spvw_first_block(checker)) {
            return spvw_refuse_edge(checker, block, edge, SPVW_RULE_BRANCH_NOT_TO_FIRST_BLOCK);
        }
        uint32_t *state = spvw_block_state(checker, target);

        survey->has_edges = true;
        survey->goes_back |= target < block && (ahead & ~*state) != 0;
        *state |= flags | (target > block ? ahead : 0);
    }
    return true;
}

/* The merge instruction of the first header that has this merge block. */
SPVW_COLD static uint32_t first_merge_at(const spvw_checker *checker, spvw_ref merge)
{
    spvw_ref block = spvw_first_block(checker);

    while (!spvw_block_is_header(checker, block) ||
           spvw_edge_target(checker, spvw_merge_edge(checker, block)) != merge) {
        block = spvw_next_block(checker, block);
    }
    return spvw_block_tail(checker, block);
}

static bool follow_merge(spvw_checker *checker, spvw_ref block)
{
    const uint32_t edge = spvw_merge_edge(checker, block);
    const bool is_loop = spvw_block_heads_loop(checker, block);
    const spvw_ref merge = follow(checker, edge);
    const spvw_ref continuation = is_loop && merge != 0 ? follow(checker, edge + 1) : merge;

    if (continuation == 0) {
        return false;
    }
    if ((*spvw_block_state(checker, merge) & SPVW_BLOCK_IS_MERGE) != 0) {
        checker->clues.rival = first_merge_at(checker, merge);
        return spvw_refuse_edge(checker, block, edge, SPVW_RULE_MERGE_BLOCK_UNSHARED);
    }
    *spvw_block_state(checker, merge) |=
        SPVW_BLOCK_IS_MERGE | SPVW_BLOCK_IS_TARGET | SPVW_BLOCK_MAY_JOIN;
    *spvw_block_state(checker, continuation) |= SPVW_BLOCK_IS_TARGET | SPVW_BLOCK_MAY_JOIN;
    return !is_loop || (merge != block && merge != continuation) ||
           spvw_refuse_edge(checker, block, edge, SPVW_RULE_LOOP_MERGE_DISTINCT);
}

bool spvw_check_control_flow(spvw_checker *checker)
{
    graph_survey survey = {0, false, false};
    uint32_t use_count;
    const spvw_distant_use *uses = spvw_distant_uses(checker, &use_count);
    bool has_joins = checker->modes.may_reconverge;

    if (spvw_first_block(checker) == 0) {
        return true;
    }
    *spvw_block_state(checker, spvw_first_block(checker)) = SPVW_BLOCK_IS_AHEAD;
    for (spvw_ref block = spvw_first_block(checker); block != 0;
         block = spvw_next_block(checker, block)) {
        if ((spvw_block_is_header(checker, block) && !follow_merge(checker, block)) ||
            !follow_branches(checker, block, &survey)) {
            return false;
        }
        survey.block_count++;
    }
    for (uint32_t i = 0; i < use_count && !has_joins; i++) {
        has_joins = uses[i].word == 0;
    }
    if (has_joins && !spvw_check_joins(checker, survey.block_count)) {
        return false;
    }
    const bool needs_constructs = survey.has_edges &&
                                  spvw_has_capability(checker, SPVW_CAPABILITY_SHADER) &&
                                  (checker->structure.is_general_only || survey.goes_back ||
                                   !spvw_is_plain_selections(checker));
    if (needs_constructs && !spvw_check_constructs(checker, survey.block_count)) {
        return false;
    }
    if (!survey.goes_back && use_count == 0) {
        return true;
    }
    if (needs_constructs) {
        spvw_clear_block_numbers(checker);
    }
    return spvw_check_dominance(checker);
}
