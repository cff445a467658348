/* The rules of structured control flow, in time linear in the edges: see nesting.h. */
#include "rules/flow/nesting.h"

_Static_assert(SPVW_NESTING_CEILING < UINT32_MAX / SPVW_NESTING_LEVEL, "a depth must fit its bits");

/* Sets a bit of a node, and returns whether it was set already. */
static bool test_and_set(const spvw_graph *graph, uint32_t index, uint32_t bit)
{
    const bool was_set = (*spvw_node_bits(graph, index) & bit) != 0;

    *spvw_node_bits(graph, index) |= bit;
    return was_set;
}

/* Nodes are visited in reverse post-order, so a branch to a visited one is a back edge. */
static bool is_back_edge(const spvw_graph *graph, uint32_t edge)
{
    const uint32_t target = spvw_target_node(graph->checker, edge);

    return target < graph->node_count && (*spvw_node_bits(graph, target) & SPVW_NODE_VISITED) != 0;
}

static bool check_leads_to_loop(spvw_checker *checker, spvw_ref block, uint32_t edge)
{
    return spvw_block_heads_loop(checker, spvw_edge_target(checker, edge)) ||
           spvw_refuse_edge(checker, block, edge, SPVW_RULE_BACK_EDGE_TO_LOOP_HEADER);
}

/* The back-edge block must post-dominate the continue target. It does if it is the only way out of
 * the continue construct, and leads nowhere else but to the merge block. */
static bool check_back_edge(const spvw_graph *graph, uint32_t index, uint32_t edge,
                            const spvw_nesting *nesting)
{
    spvw_checker *checker = graph->checker;
    const spvw_ref block = graph->nodes[index].block;
    const uint32_t header = spvw_edge_target(checker, edge);

    if (!check_leads_to_loop(checker, block, edge)) {
        return false;
    }
    const uint32_t continue_edge = spvw_continue_edge(checker, header);
    if (spvw_edge_target(checker, continue_edge) == header
            ? block != header
            : nesting->construct != spvw_started_by(spvw_target_node(checker, continue_edge))) {
        return spvw_refuse_edge(checker, block, edge, SPVW_RULE_BACK_EDGE_ENDS_CONTINUE);
    }
    /* There is no second one, since a construct's own blocks divide only into a selection. */
    *spvw_node_bits(graph, spvw_node_of(checker, header)) |= SPVW_NODE_HAS_BACK_EDGE;
    for (uint32_t other = spvw_first_branch(checker, block); other != 0;
         other = spvw_next_edge(checker, block, other)) {
        const uint32_t target = spvw_edge_target(checker, other);

        if (target != header &&
            target != spvw_edge_target(checker, spvw_merge_edge(checker, header))) {
            return spvw_refuse_edge(checker, block, other, SPVW_RULE_BACK_EDGE_BLOCK_TARGETS);
        }
    }
    return true;
}

/* Cites the merge instruction of the deeper of the constructs that the edge leaves and enters. */
SPVW_COLD static bool refuse_unstructured(const spvw_graph *graph, uint32_t index, uint32_t edge,
                                          const spvw_nesting *from)
{
    spvw_checker *checker = graph->checker;
    const spvw_nesting *to = &graph->nodes[spvw_target_node(checker, edge)].as.structure.nesting;
    const uint32_t construct =
        (to->bits / SPVW_NESTING_LEVEL > from->bits / SPVW_NESTING_LEVEL ? to : from)->construct;
    const uint32_t start = construct / 2;
    const bool has_own_header = construct == spvw_headed_by(start) || start == 0;
    const spvw_ref header = graph->nodes[has_own_header ? start : graph->nodes[start].parent].block;

    if (construct != spvw_started_by(0) && spvw_block_is_header(checker, header)) {
        checker->clues.holder = spvw_block_tail(checker, header);
    }
    return spvw_refuse_edge(checker, graph->nodes[index].block, edge, SPVW_RULE_BRANCH_STRUCTURED);
}

static bool check_fall_through(const spvw_graph *graph, uint32_t index, uint32_t edge,
                               const spvw_nesting *nesting)
{
    const spvw_ref block = graph->nodes[index].block;
    const uint32_t target = spvw_target_node(graph->checker, edge);
    const uint32_t from = nesting->construct / 2;
    uint32_t *falls_into = &graph->nodes[from].as.structure.falls_into;

    if (nesting->construct != spvw_started_by(from) ||
        (*spvw_node_bits(graph, from) & SPVW_NODE_CASE) == 0 ||
        graph->nodes[from].parent != graph->nodes[target].parent) {
        return refuse_unstructured(graph, index, edge, nesting);
    }
    /* Like spirv-val, disregard a case's dead code, such as an unreachable merge block. */
    if (*falls_into == target ||
        (*spvw_node_bits(graph, from) & ~nesting->bits & SPVW_NODE_LIVE) != 0) {
        return true;
    }
    if (*falls_into != 0) {
        return spvw_refuse_edge(graph->checker, block, edge, SPVW_RULE_CASE_FALLS_INTO_ONE);
    }
    *falls_into = target;
    return !test_and_set(graph, target, SPVW_NODE_FALLEN_INTO) ||
           spvw_refuse_edge(graph->checker, block, edge, SPVW_RULE_CASE_FALLEN_INTO_ONCE);
}

static bool check_forward_edge(const spvw_graph *graph, uint32_t index, uint32_t edge,
                               const spvw_nesting *nesting)
{
    const spvw_node *target = &graph->nodes[spvw_target_node(graph->checker, edge)];
    const uint32_t role = target->as.structure.nesting.bits;
    const uint32_t header = target->parent;
    const bool in_loop_body =
        header == nesting->loop && (nesting->bits & SPVW_NESTING_LOOPS_CONTINUE) == 0;
    bool allowed;

    if ((role & SPVW_NODE_CASE) != 0) {
        return index == header || check_fall_through(graph, index, edge, nesting);
    }
    if ((role & SPVW_NODE_MERGE) != 0) {
        allowed = in_loop_body || header == nesting->breakable_switch ||
                  nesting->construct == spvw_headed_by(header);
    } else if ((role & SPVW_NODE_CONTINUE_TARGET) != 0) {
        allowed = in_loop_body;
    } else {
        allowed = target->as.structure.nesting.construct == nesting->construct;
    }
    return allowed || refuse_unstructured(graph, index, edge, nesting);
}

static bool check_branches(const spvw_graph *graph, uint32_t index)
{
    spvw_checker *checker = graph->checker;
    const spvw_ref block = graph->nodes[index].block;
    const uint32_t first = spvw_first_branch(checker, block);
    const spvw_nesting nesting = spvw_nesting_inside(graph, index);
    uint32_t back_edge = 0;

    if (first == 0 && (nesting.bits & SPVW_NESTING_ANY_CONTINUE) != 0) {
        return spvw_refuse_at(checker, spvw_block_terminator(checker, block), 0,
                              SPVW_RULE_CONTINUE_REACHES_BACK_EDGE);
    }
    for (uint32_t edge = first; edge != 0; edge = spvw_next_edge(checker, block, edge)) {
        back_edge = is_back_edge(graph, edge) ? edge : back_edge;
        *spvw_node_bits(graph, spvw_target_node(checker, edge)) |= nesting.bits & SPVW_NODE_LIVE;
    }
    if (back_edge != 0) {
        return check_back_edge(graph, index, back_edge, &nesting);
    }
    for (uint32_t edge = first; edge != 0; edge = spvw_next_edge(checker, block, edge)) {
        if (!check_forward_edge(graph, index, edge, &nesting)) {
            return false;
        }
    }
    return true;
}

/* Without OpSelectionMerge, a conditional branch may lead to at most one block that is new. */
static bool check_division(const spvw_graph *graph, uint32_t index)
{
    spvw_checker *checker = graph->checker;
    const spvw_ref block = graph->nodes[index].block;
    const uint32_t tail = spvw_block_tail(checker, block);
    const uint32_t terminator = spvw_block_terminator(checker, block);
    const uint32_t opcode = spvw_opcode_at(checker, terminator);
    uint32_t new_count = 0;

    for (uint32_t edge = spvw_first_edge(checker, tail);
         edge != 0 && (edge < terminator || opcode != SPVW_OP_BRANCH);
         edge = spvw_next_edge(checker, block, edge)) {
        const bool is_new =
            !test_and_set(graph, spvw_target_node(checker, edge), SPVW_NODE_EXPECTED);

        new_count += is_new && edge > terminator;
    }
    return spvw_opcode_at(checker, tail) == SPVW_OP_SELECTION_MERGE ||
           (opcode != SPVW_OP_SWITCH && new_count < 2) ||
           spvw_refuse_at(checker, terminator, 0, SPVW_RULE_SELECTION_HAS_MERGE);
}

static bool check_nesting(const spvw_graph *graph, uint32_t index)
{
    const uint32_t bits = *spvw_node_bits(graph, index);

    return bits / SPVW_NESTING_LEVEL <= graph->checker->limits.nesting_depth ||
           (bits & SPVW_NODE_LIVE) == 0 ||
           spvw_refuse_block(graph->checker, graph->nodes[index].block,
                             SPVW_RULE_CONSTRUCT_DEPTH_LIMIT, graph->checker->limits.nesting_depth);
}

/* A case must come just before the one that it falls into, directly or through the default. */
static bool check_case_order(const spvw_graph *graph, spvw_ref block)
{
    spvw_checker *checker = graph->checker;
    const uint32_t default_edge = spvw_first_branch(checker, block);
    const uint32_t first_case = spvw_next_edge(checker, block, default_edge);
    const uint32_t default_node = spvw_target_node(checker, default_edge);
    bool default_is_listed = false;

    for (uint32_t edge = first_case; edge != 0; edge = spvw_next_edge(checker, block, edge)) {
        default_is_listed = default_is_listed || spvw_target_node(checker, edge) == default_node;
    }
    for (uint32_t edge = first_case; edge != 0; edge = spvw_next_edge(checker, block, edge)) {
        const uint32_t next_edge = spvw_next_edge(checker, block, edge);
        const uint32_t next = next_edge != 0 ? spvw_target_node(checker, next_edge) : 0;
        const uint32_t target = spvw_target_node(checker, edge);
        uint32_t falls_into = graph->nodes[target].as.structure.falls_into;

        if (falls_into == default_node && !default_is_listed) {
            falls_into = graph->nodes[default_node].as.structure.falls_into;
        }
        if (falls_into != 0 && next != falls_into && next != target) {
            return spvw_refuse_edge(checker, block, edge, SPVW_RULE_CASE_FALLS_INTO_NEXT);
        }
    }
    return true;
}

static bool check_reached_blocks(const spvw_graph *graph)
{
    spvw_checker *checker = graph->checker;

    for (uint32_t index = 0; index != SPVW_NO_NODE; index = graph->nodes[index].next) {
        *spvw_node_bits(graph, index) |= SPVW_NODE_VISITED;
        if (!check_nesting(graph, index) || !check_division(graph, index) ||
            !check_branches(graph, index)) {
            return false;
        }
    }
    for (uint32_t index = 0; index < graph->node_count; index++) {
        const spvw_ref block = graph->nodes[index].block;

        if (spvw_block_heads_loop(checker, block) &&
            (*spvw_node_bits(graph, index) & SPVW_NODE_HAS_BACK_EDGE) == 0) {
            return spvw_refuse_block(checker, block, SPVW_RULE_LOOP_HAS_BACK_EDGE, 0);
        }
        if (spvw_block_switches(checker, block) && !check_case_order(graph, block)) {
            return false;
        }
    }
    return true;
}

/* Gives the graph's blocks a number that no later search takes for one of its own nodes'. */
static void retire_nodes(const spvw_graph *graph)
{
    for (uint32_t index = 0; index < graph->node_count; index++) {
        *spvw_block_state(graph->checker, graph->nodes[index].block) |= SPVW_BLOCK_NUMBER;
    }
}

static bool check_cycles_from(spvw_checker *checker, uint32_t root)
{
    spvw_graph graph;

    if (!spvw_graph_search(&graph, checker, root, true)) {
        return false;
    }
    spvw_nesting_clear(&graph);
    for (uint32_t index = 0; index != SPVW_NO_NODE; index = graph.nodes[index].next) {
        const spvw_ref block = graph.nodes[index].block;

        *spvw_node_bits(&graph, index) |= SPVW_NODE_VISITED;
        for (uint32_t edge = spvw_first_branch(checker, block); edge != 0;
             edge = spvw_next_edge(checker, block, edge)) {
            if (is_back_edge(&graph, edge) && !check_leads_to_loop(checker, block, edge)) {
                return false;
            }
        }
    }
    retire_nodes(&graph);
    return true;
}

/* A loop header that no structural edge leads to cannot dominate a block that one does. */
static bool check_unreached_loops(spvw_checker *checker)
{
    for (spvw_ref block = spvw_first_block(checker); block != 0;
         block = spvw_next_block(checker, block)) {
        const uint32_t edge = spvw_continue_edge(checker, block);

        if (spvw_block_heads_loop(checker, block) && spvw_node_of(checker, block) == SPVW_NO_NODE &&
            spvw_target_node(checker, edge) != SPVW_NO_NODE) {
            return spvw_refuse_edge(checker, block, edge, SPVW_RULE_CONTINUE_TARGET_DOMINATED);
        }
    }
    return true;
}

/* The one other rule for such blocks is that a cycle closes at a loop header. Searches
 * start at the blocks that have neither a number nor any of the flags in `passed_over`. */
static bool check_unreached_blocks(spvw_checker *checker, uint32_t passed_over)
{
    for (spvw_ref block = spvw_first_block(checker); block != 0;
         block = spvw_next_block(checker, block)) {
        if ((*spvw_block_state(checker, block) & (passed_over | SPVW_BLOCK_NUMBER)) == 0 &&
            !check_cycles_from(checker, block)) {
            return false;
        }
    }
    return true;
}

bool spvw_check_constructs(spvw_checker *checker, uint32_t block_count)
{
    spvw_graph graph;

    if (!spvw_graph_search(&graph, checker, spvw_first_block(checker), true)) {
        return false;
    }
    spvw_graph_find_dominators(&graph);
    if (!spvw_nesting_find(&graph) || !check_reached_blocks(&graph)) {
        return false;
    }
    if (graph.node_count < block_count) {
        if (!check_unreached_loops(checker)) {
            return false;
        }
        retire_nodes(&graph);
        if (!check_unreached_blocks(checker, SPVW_BLOCK_IS_TARGET) ||
            !check_unreached_blocks(checker, 0)) {
            return false;
        }
    }
    return true;
}
