/* Places each block among the constructs, from the top of the dominator tree down. */
#include "rules/flow/nesting.h"

spvw_nesting spvw_nesting_inside(const spvw_graph *graph, uint32_t index)
{
    const spvw_checker *checker = graph->checker;
    const spvw_ref block = graph->nodes[index].block;
    spvw_nesting nesting = graph->nodes[index].as.structure.nesting;

    if (!spvw_block_is_header(checker, block)) {
        return nesting;
    }
    nesting.construct = spvw_headed_by(index);
    nesting.bits += SPVW_NESTING_LEVEL;
    if (spvw_block_heads_loop(checker, block)) {
        nesting.loop = index;
        nesting.breakable_switch = SPVW_NO_NODE;
        nesting.bits &= ~(uint32_t)SPVW_NESTING_LOOPS_CONTINUE;
    } else if (spvw_block_switches(checker, block)) {
        nesting.breakable_switch = index;
    }
    return nesting;
}

static void place_node(const spvw_graph *graph, uint32_t index)
{
    spvw_node *node = &graph->nodes[index];
    const uint32_t role = *spvw_node_bits(graph, index);
    spvw_nesting nesting = (role & SPVW_NODE_MERGE) != 0
                               ? graph->nodes[node->parent].as.structure.nesting
                               : spvw_nesting_inside(graph, node->parent);

    nesting.bits = (nesting.bits & ~(uint32_t)SPVW_NODE_BITS) | role;
    if ((role & (SPVW_NODE_CASE | SPVW_NODE_CONTINUE_TARGET)) != 0) {
        nesting.construct = spvw_started_by(index);
    }
    if ((role & SPVW_NODE_CONTINUE_TARGET) != 0) {
        nesting.bits |= SPVW_NESTING_LOOPS_CONTINUE | SPVW_NESTING_ANY_CONTINUE;
    }
    node->as.structure.nesting = nesting;
}

/* Gives an edge's target a role in the construct that `header` heads. */
static bool assign_role(const spvw_graph *graph, uint32_t header, uint32_t edge, uint32_t role)
{
    const uint32_t target = spvw_target_node(graph->checker, edge);

    *spvw_node_bits(graph, target) |= role;
    return (target != 0 && graph->nodes[target].parent == header) ||
           spvw_refuse_edge(graph->checker, graph->nodes[header].block, edge,
                            role == SPVW_NODE_CASE ? SPVW_RULE_CASE_DOMINATED
                                                   : SPVW_RULE_MERGE_BLOCK_DOMINATED);
}

static bool assign_roles(const spvw_graph *graph, uint32_t header)
{
    const spvw_checker *checker = graph->checker;
    const spvw_ref block = graph->nodes[header].block;
    const uint32_t merge_edge = spvw_merge_edge(checker, block);

    if (!assign_role(graph, header, merge_edge, SPVW_NODE_MERGE)) {
        return false;
    }
    if (spvw_block_heads_loop(checker, block)) {
        const uint32_t edge = spvw_continue_edge(checker, block);

        return spvw_edge_target(checker, edge) == block ||
               assign_role(graph, header, edge, SPVW_NODE_CONTINUE_TARGET);
    }
    for (uint32_t edge = spvw_block_switches(checker, block) ? spvw_first_branch(checker, block)
                                                             : 0;
         edge != 0; edge = spvw_next_edge(checker, block, edge)) {
        if (checker->model.words[edge] != checker->model.words[merge_edge] &&
            !assign_role(graph, header, edge, SPVW_NODE_CASE)) {
            return false;
        }
    }
    return true;
}

void spvw_nesting_clear(const spvw_graph *graph)
{
    for (uint32_t index = 0; index < graph->node_count; index++) {
        graph->nodes[index].as.structure.nesting =
            (spvw_nesting){spvw_started_by(0), SPVW_NO_NODE, SPVW_NO_NODE, 0};
        graph->nodes[index].as.structure.falls_into = 0;
    }
}

bool spvw_nesting_find(const spvw_graph *graph)
{
    spvw_nesting_clear(graph);
    *spvw_node_bits(graph, 0) = SPVW_NODE_LIVE;
    for (uint32_t index = 0; index < graph->node_count; index++) {
        if (index != 0) {
            place_node(graph, index);
        }
        if (spvw_block_is_header(graph->checker, graph->nodes[index].block) &&
            !assign_roles(graph, index)) {
            return false;
        }
    }
    return true;
}
