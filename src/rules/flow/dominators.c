/* Finds dominators from semidominators and nearest common ancestors, without recursion. */
#include "rules/flow/dominators.h"

/* A node's predecessors are listed at the far end of the free words. A link is a distance from that
 * end. */
typedef struct predecessor_link {
    uint32_t node;
    uint32_t next; /* or 0 */
} predecessor_link;

static predecessor_link *link_at(const spvw_checker *checker, uint32_t link)
{
    return (predecessor_link *)spvw_at(checker, checker->model.floor) - link;
}

static uint32_t add_node(spvw_graph *graph, spvw_ref block, uint32_t parent, bool structural)
{
    const spvw_checker *checker = graph->checker;
    const uint32_t index = graph->node_count++;
    spvw_node *node = &graph->nodes[index];

    node->block = block;
    node->parent = node->as.search.ancestor = parent;
    node->as.search.first_link = 0;
    node->as.search.edge = structural ? spvw_first_edge(checker, spvw_block_tail(checker, block))
                                      : spvw_first_branch(checker, block);
    *spvw_block_state(checker, block) |= index + 1;
    return index;
}

static bool search_fits(const spvw_graph *graph, uint32_t link_count)
{
    spvw_checker *checker = graph->checker;
    /* With room for whichever comes next, which the words of OpFunction pay for. */
    const size_t needed = (graph->node_count + (size_t)1) * (sizeof(spvw_node) / 4) +
                          link_count * (sizeof(predecessor_link) / 4);

    return needed <= checker->model.floor - checker->model.top ||
           spvw_take(checker, needed) != NULL;
}

bool spvw_graph_search(spvw_graph *graph, spvw_checker *checker, spvw_ref root, bool structural)
{
    spvw_node *nodes = spvw_at(checker, checker->model.top);
    uint32_t link_count = 0;
    uint32_t finished = SPVW_NO_NODE;

    *graph = (spvw_graph){checker, nodes, 0};
    if (!search_fits(graph, link_count)) {
        return false;
    }
    for (uint32_t current = add_node(graph, root, 0, structural); finished != 0;) {
        const uint32_t edge = nodes[current].as.search.edge;

        if (edge == 0) {
            nodes[current].next = finished;
            finished = current;
            current = nodes[current].parent;
            continue;
        }
        if (!search_fits(graph, link_count)) {
            return false;
        }
        const uint32_t target = spvw_target_node(checker, edge);
        nodes[current].as.search.edge = spvw_next_edge(checker, nodes[current].block, edge);
        if (target == SPVW_NO_NODE) {
            current = add_node(graph, spvw_edge_target(checker, edge), current, structural);
        } else if (target < graph->node_count) {
            uint32_t *first_link = &nodes[target].as.search.first_link;

            *link_at(checker, ++link_count) = (predecessor_link){current, *first_link};
            *first_link = link_count;
        }
    }
    return true;
}

/* The least semidominator of `index` and its ancestors, among the nodes after `limit`. Each call
 * halves the path that it climbs. */
static uint32_t least_semidominator(spvw_node *nodes, uint32_t index, uint32_t limit)
{
    uint32_t least = index;

    for (; index > limit; index = nodes[index].as.search.ancestor) {
        spvw_node *node = &nodes[index];

        if (node->as.search.ancestor > limit) {
            const spvw_node *above = &nodes[node->as.search.ancestor];

            if (above->as.search.least < node->as.search.least) {
                node->as.search.least = above->as.search.least;
            }
            node->as.search.ancestor = above->as.search.ancestor;
        }
        least = node->as.search.least < least ? node->as.search.least : least;
    }
    return least;
}

static void find_semidominators(const spvw_graph *graph)
{
    for (uint32_t index = graph->node_count - 1; index != 0; index--) {
        spvw_node *node = &graph->nodes[index];
        uint32_t best = node->parent;

        for (uint32_t link = node->as.search.first_link; link != 0;
             link = link_at(graph->checker, link)->next) {
            const uint32_t least =
                least_semidominator(graph->nodes, link_at(graph->checker, link)->node, index);

            best = least < best ? least : best;
        }
        node->as.search.semidominator = node->as.search.least = best;
    }
}

/* A node's immediate dominator is the first of its parent's dominators that does not come after
 * its semidominator. Jumps of skew-binary lengths make that climb logarithmic. */
void spvw_graph_find_dominators(const spvw_graph *graph)
{
    spvw_node *nodes = graph->nodes;

    find_semidominators(graph);
    nodes[0].as.tree.depth = nodes[0].as.tree.jump = 0;
    for (uint32_t index = 1; index < graph->node_count; index++) {
        spvw_node *node = &nodes[index];
        const uint32_t semidominator = node->as.search.semidominator;
        uint32_t parent = node->parent;

        while (parent > semidominator) {
            const uint32_t jump = nodes[parent].as.tree.jump;

            parent = jump > semidominator ? jump : nodes[parent].parent;
        }
        const uint32_t depth = nodes[parent].as.tree.depth;
        const spvw_node *landing = &nodes[nodes[parent].as.tree.jump];
        const uint32_t next_length =
            landing->as.tree.depth - nodes[landing->as.tree.jump].as.tree.depth;

        node->parent = parent;
        node->as.tree.depth = depth + 1;
        node->as.tree.jump =
            depth - landing->as.tree.depth == next_length ? landing->as.tree.jump : parent;
    }
}
