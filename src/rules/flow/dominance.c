/* The rules that rest on dominance: the order of blocks, and where a local value may be used.
 *
 * Blocks are numbered in pre-order of the dominator tree, so those that one dominates have a span
 * of numbers. */
#include "rules/flow/dominators.h"
#include "rules/uses.h"

static void number_spans(const spvw_graph *graph)
{
    spvw_node *nodes = graph->nodes;

    for (uint32_t index = 0; index < graph->node_count; index++) {
        nodes[index].as.span.size = 1;
    }
    for (uint32_t index = graph->node_count - 1; index != 0; index--) {
        nodes[nodes[index].parent].as.span.size += nodes[index].as.span.size;
    }
    nodes[0].as.span.first = 0;
    nodes[0].as.span.next_free = 1;
    for (uint32_t index = 1; index < graph->node_count; index++) {
        spvw_node *node = &nodes[index];

        node->as.span.first = nodes[node->parent].as.span.next_free;
        node->as.span.next_free = node->as.span.first + 1;
        nodes[node->parent].as.span.next_free += node->as.span.size;
    }
}

/* Whether `id` is defined on every path to the end of `block`. That is so if there is no such path.
 * Ids of other functions have a rule of their own. */
static bool is_defined_by(const spvw_graph *graph, uint32_t id, spvw_ref block)
{
    const spvw_checker *checker = graph->checker;
    const spvw_value_record *value = spvw_record_with(&checker->model, id, SPVW_IS_CONDITIONAL);
    const uint32_t user = spvw_node_of(checker, block);

    if (value->block < checker->model.function || user == SPVW_NO_NODE) {
        return true;
    }
    const uint32_t owner = spvw_node_of(checker, value->block);

    return owner != SPVW_NO_NODE &&
           graph->nodes[user].as.span.first - graph->nodes[owner].as.span.first <
               graph->nodes[owner].as.span.size;
}

static bool check_phi(const spvw_graph *graph, uint32_t offset)
{
    spvw_checker *checker = graph->checker;
    const uint32_t *words = spvw_words_at(checker, offset);

    for (uint32_t word = 3; word < spvw_def_word_count(words); word += 2) {
        if (!is_defined_by(graph, words[word], spvw_edge_target(checker, offset + word + 1))) {
            const spvw_inst inst = spvw_inst_at(checker, offset);

            checker->rank = 0;
            return spvw_refuse_expecting(checker, &inst, word, SPVW_RULE_PHI_VALUE_DOMINATES_PARENT,
                                         words[word + 1]);
        }
    }
    return true;
}

static bool check_use(const spvw_graph *graph, const spvw_distant_use *use)
{
    spvw_checker *checker = graph->checker;

    checker->rank = spvw_operand_rank(use->offset, use->word);
    /* Debug information may stand between blocks, where no path leads. */
    return is_defined_by(graph, *spvw_words_at(checker, use->offset + use->word), use->block) ||
           use->offset > spvw_block_terminator(checker, use->block) ||
           spvw_refuse_at(checker, use->offset, use->word, SPVW_RULE_DEFINITION_DOMINATES_USE);
}

bool spvw_check_dominance(spvw_checker *checker)
{
    uint32_t count;
    const spvw_distant_use *uses = spvw_distant_uses(checker, &count);
    spvw_graph graph;
    bool passes = true;

    if (!spvw_graph_search(&graph, checker, spvw_first_block(checker), false)) {
        return false;
    }
    spvw_graph_find_dominators(&graph);
    for (uint32_t index = 1; index < graph.node_count; index++) {
        const spvw_ref dominator = graph.nodes[graph.nodes[index].parent].block;

        if (dominator > graph.nodes[index].block) {
            return spvw_refuse_block(
                checker, graph.nodes[index].block, SPVW_RULE_BLOCK_AFTER_DOMINATOR,
                spvw_words_at(checker, spvw_block_label(checker, dominator))[1]);
        }
    }
    number_spans(&graph);
    while (passes && count-- > 0) {
        passes = uses[count].word == 0 ? check_phi(&graph, uses[count].offset)
                                       : check_use(&graph, &uses[count]);
    }
    return passes;
}
