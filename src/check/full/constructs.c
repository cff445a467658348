/* A shader's structured control flow, in time linear in its edges.
 *
 * Constructs are defined by structural dominance, which counts an edge from each header to its
 * merge block and its continue target. So a header is their immediate dominator, as it is its
 * cases', and a block's place among the constructs follows from its immediate dominator's. Each
 * branch is then judged by the places of its two ends, and no construct's blocks are ever listed.
 *
 * A spvw_scope holds the innermost construct; the nodes that head the innermost loop and the
 * innermost switch within that, or SPVW_NO_NODE; and the bits below. A node's own scope leaves out
 * the construct that it heads, but not a case or a continue construct that it starts. */
#include "check/full/dominators.h"

enum {
    /* Of the node itself. */
    IS_MERGE = 1 << 0,
    IS_CONTINUE_TARGET = 1 << 1,
    IS_CASE = 1 << 2,
    IS_LIVE = 1 << 3,     /* branches alone reach it */
    IS_EXPECTED = 1 << 4, /* an earlier merge instruction or division names it */
    IS_VISITED = 1 << 5,
    IS_FALLEN_INTO = 1 << 6,
    HAS_BACK_EDGE = 1 << 7,
    NODE_BITS = (1 << 8) - 1,

    /* Of the scope. */
    IN_LOOPS_CONTINUE = 1 << 8, /* the continue construct of `loop` */
    IN_ANY_CONTINUE = 1 << 9,
    NESTING_STEP = 1 << 10 /* the bits from here up count the constructs, cases aside */
};

enum { MAX_NESTING = 1023 };

/* The selection, switch or loop construct that a node heads. */
static uint32_t headed_by(uint32_t index)
{
    return 2 * index + 1;
}

/* The case or continue construct that a node starts. Node 0 starts the function. */
static uint32_t started_by(uint32_t index)
{
    return 2 * index;
}

static uint32_t *bits_of(const spvw_graph *graph, uint32_t index)
{
    return &graph->nodes[index].as.structure.scope.bits;
}

/* Sets a bit of a node, and returns whether it was set already. */
static bool test_and_set(const spvw_graph *graph, uint32_t index, uint32_t bit)
{
    const bool was_set = (*bits_of(graph, index) & bit) != 0;

    *bits_of(graph, index) |= bit;
    return was_set;
}

static uint32_t merge_edge_of(const spvw_checker *checker, uint32_t header)
{
    return spvw_block_tail(checker, header) + 1;
}

static uint32_t continue_edge_of(const spvw_checker *checker, uint32_t header)
{
    return spvw_block_tail(checker, header) + 2;
}

static bool is_header(const spvw_checker *checker, uint32_t block)
{
    return spvw_opcode_is_merge(spvw_opcode_at(checker, spvw_block_tail(checker, block)));
}

static bool ends_in_switch(const spvw_checker *checker, uint32_t block)
{
    return spvw_opcode_at(checker, spvw_block_terminator(checker, block)) == SPVW_OP_SWITCH;
}

/* The scope from which a node branches. */
static spvw_scope scope_inside(const spvw_graph *graph, uint32_t index)
{
    const spvw_checker *checker = graph->checker;
    const uint32_t block = graph->nodes[index].block;
    spvw_scope scope = graph->nodes[index].as.structure.scope;

    if (!is_header(checker, block)) {
        return scope;
    }
    scope.construct = headed_by(index);
    scope.bits += NESTING_STEP;
    if (spvw_block_heads_loop(checker, block)) {
        scope.loop = index;
        scope.breakable_switch = SPVW_NO_NODE;
        scope.bits &= ~(uint32_t)IN_LOOPS_CONTINUE;
    } else if (ends_in_switch(checker, block)) {
        scope.breakable_switch = index;
    }
    return scope;
}

static void place_node(const spvw_graph *graph, uint32_t index)
{
    spvw_node *node = &graph->nodes[index];
    const uint32_t role = *bits_of(graph, index);
    spvw_scope scope = (role & IS_MERGE) != 0 ? graph->nodes[node->parent].as.structure.scope
                                              : scope_inside(graph, node->parent);

    scope.bits = (scope.bits & ~(uint32_t)NODE_BITS) | role;
    if ((role & (IS_CASE | IS_CONTINUE_TARGET)) != 0) {
        scope.construct = started_by(index);
    }
    if ((role & IS_CONTINUE_TARGET) != 0) {
        scope.bits |= IN_LOOPS_CONTINUE | IN_ANY_CONTINUE;
    }
    node->as.structure.scope = scope;
}

/* Gives an edge's target a role in the construct that `header` heads. */
static bool assign_role(const spvw_graph *graph, uint32_t header, uint32_t edge, uint32_t role)
{
    const uint32_t target = spvw_target_node(graph->checker, edge);

    *bits_of(graph, target) |= role;
    return (target != 0 && graph->nodes[target].parent == header) ||
           spvw_fail_edge(graph->checker, graph->nodes[header].block, edge,
                          role == IS_CASE ? SPVW_CODE_UNSTRUCTURED_BRANCH : SPVW_CODE_MERGE_BLOCK,
                          "{operand} is {value}, which this header does not strictly dominate");
}

static bool assign_roles(const spvw_graph *graph, uint32_t header)
{
    const spvw_checker *checker = graph->checker;
    const uint32_t block = graph->nodes[header].block;
    const uint32_t merge_edge = merge_edge_of(checker, block);

    if (!assign_role(graph, header, merge_edge, IS_MERGE)) {
        return false;
    }
    if (spvw_block_heads_loop(checker, block)) {
        const uint32_t edge = continue_edge_of(checker, block);

        return spvw_edge_target(checker, edge) == block ||
               assign_role(graph, header, edge, IS_CONTINUE_TARGET);
    }
    for (uint32_t edge = ends_in_switch(checker, block) ? spvw_first_branch(checker, block) : 0;
         edge != 0; edge = spvw_next_edge(checker, edge)) {
        if (checker->index.words[edge] != checker->index.words[merge_edge] &&
            !assign_role(graph, header, edge, IS_CASE)) {
            return false;
        }
    }
    return true;
}

static void clear_scopes(const spvw_graph *graph)
{
    for (uint32_t index = 0; index < graph->node_count; index++) {
        graph->nodes[index].as.structure.scope =
            (spvw_scope){started_by(0), SPVW_NO_NODE, SPVW_NO_NODE, 0};
        graph->nodes[index].as.structure.falls_into = 0;
    }
}

static bool place_nodes(const spvw_graph *graph)
{
    clear_scopes(graph);
    *bits_of(graph, 0) = IS_LIVE;
    for (uint32_t index = 0; index < graph->node_count; index++) {
        if (index != 0) {
            place_node(graph, index);
        }
        if (is_header(graph->checker, graph->nodes[index].block) && !assign_roles(graph, index)) {
            return false;
        }
    }
    return true;
}

/* Nodes are visited in reverse post-order, so a branch to a visited one is a back edge. */
static bool is_back_edge(const spvw_graph *graph, uint32_t edge)
{
    const uint32_t target = spvw_target_node(graph->checker, edge);

    return target < graph->node_count && (*bits_of(graph, target) & IS_VISITED) != 0;
}

static bool check_leads_to_loop(spvw_checker *checker, uint32_t block, uint32_t edge)
{
    return spvw_block_heads_loop(checker, spvw_edge_target(checker, edge)) ||
           spvw_fail_edge(checker, block, edge, SPVW_CODE_BACK_EDGE, NULL);
}

/* The back-edge block must post-dominate the continue target. It does if it is the only way out of
 * the continue construct, and leads nowhere else but to the merge block. */
static bool check_back_edge(const spvw_graph *graph, uint32_t index, uint32_t edge,
                            const spvw_scope *scope)
{
    spvw_checker *checker = graph->checker;
    const uint32_t block = graph->nodes[index].block;
    const uint32_t header = spvw_edge_target(checker, edge);

    if (!check_leads_to_loop(checker, block, edge)) {
        return false;
    }
    const uint32_t continue_edge = continue_edge_of(checker, header);
    if (spvw_edge_target(checker, continue_edge) == header
            ? block != header
            : scope->construct != started_by(spvw_target_node(checker, continue_edge))) {
        return spvw_fail_edge(checker, block, edge, SPVW_CODE_BACK_EDGE,
                              "{operand} is the loop header {value}, but this block does not end "
                              "that loop's continue construct");
    }
    if (test_and_set(graph, spvw_node_of(checker, header), HAS_BACK_EDGE)) {
        return spvw_fail_edge(checker, block, edge, SPVW_CODE_BACK_EDGE,
                              "{operand} is {value}, a loop header that has another back edge");
    }
    for (uint32_t other = spvw_first_branch(checker, block); other != 0;
         other = spvw_next_edge(checker, other)) {
        const uint32_t target = spvw_edge_target(checker, other);

        if (target != header &&
            target != spvw_edge_target(checker, merge_edge_of(checker, header))) {
            return spvw_fail_edge(checker, block, other, SPVW_CODE_UNSTRUCTURED_BRANCH,
                                  "{operand} is {value}, but a back-edge block may only branch to "
                                  "its loop's header and merge block");
        }
    }
    return true;
}

static bool check_fall_through(const spvw_graph *graph, uint32_t index, uint32_t edge,
                               const spvw_scope *scope)
{
    const uint32_t block = graph->nodes[index].block;
    const uint32_t target = spvw_target_node(graph->checker, edge);
    const uint32_t from = scope->construct / 2;
    uint32_t *falls_into = &graph->nodes[from].as.structure.falls_into;

    if (scope->construct != started_by(from) || (*bits_of(graph, from) & IS_CASE) == 0 ||
        graph->nodes[from].parent != graph->nodes[target].parent) {
        return spvw_fail_edge(graph->checker, block, edge, SPVW_CODE_UNSTRUCTURED_BRANCH, NULL);
    }
    /* Like spirv-val, disregard a case's dead code, such as an unreachable merge block. */
    if (*falls_into == target || (*bits_of(graph, from) & ~scope->bits & IS_LIVE) != 0) {
        return true;
    }
    if (*falls_into != 0) {
        return spvw_fail_edge(graph->checker, block, edge, SPVW_CODE_CASE_FALL_THROUGH,
                              "{operand} is {value}, but this case also falls into another");
    }
    *falls_into = target;
    return !test_and_set(graph, target, IS_FALLEN_INTO) ||
           spvw_fail_edge(graph->checker, block, edge, SPVW_CODE_CASE_FALL_THROUGH,
                          "{operand} is {value}, which another case falls into too");
}

static bool check_forward_edge(const spvw_graph *graph, uint32_t index, uint32_t edge,
                               const spvw_scope *scope)
{
    const spvw_node *target = &graph->nodes[spvw_target_node(graph->checker, edge)];
    const uint32_t role = target->as.structure.scope.bits;
    const uint32_t header = target->parent;
    const bool in_loop_body = header == scope->loop && (scope->bits & IN_LOOPS_CONTINUE) == 0;
    bool allowed;

    if ((role & IS_CASE) != 0) {
        return index == header || check_fall_through(graph, index, edge, scope);
    }
    if ((role & IS_MERGE) != 0) {
        allowed = in_loop_body || header == scope->breakable_switch ||
                  scope->construct == headed_by(header);
    } else if ((role & IS_CONTINUE_TARGET) != 0) {
        allowed = in_loop_body;
    } else {
        allowed = target->as.structure.scope.construct == scope->construct;
    }
    return allowed || spvw_fail_edge(graph->checker, graph->nodes[index].block, edge,
                                     SPVW_CODE_UNSTRUCTURED_BRANCH, NULL);
}

static bool check_branches(const spvw_graph *graph, uint32_t index)
{
    spvw_checker *checker = graph->checker;
    const uint32_t block = graph->nodes[index].block;
    const uint32_t first = spvw_first_branch(checker, block);
    const spvw_scope scope = scope_inside(graph, index);
    uint32_t back_edge = 0;

    if (first == 0 && (scope.bits & IN_ANY_CONTINUE) != 0) {
        return spvw_fail_at(checker, spvw_block_terminator(checker, block), 0,
                            SPVW_CODE_UNSTRUCTURED_BRANCH,
                            "{inst} leaves a continue construct, which must reach its back edge");
    }
    for (uint32_t edge = first; edge != 0; edge = spvw_next_edge(checker, edge)) {
        back_edge = is_back_edge(graph, edge) ? edge : back_edge;
        *bits_of(graph, spvw_target_node(checker, edge)) |= scope.bits & IS_LIVE;
    }
    if (back_edge != 0) {
        return check_back_edge(graph, index, back_edge, &scope);
    }
    for (uint32_t edge = first; edge != 0; edge = spvw_next_edge(checker, edge)) {
        if (!check_forward_edge(graph, index, edge, &scope)) {
            return false;
        }
    }
    return true;
}

/* Without OpSelectionMerge, a conditional branch may lead to at most one block that is new. */
static bool check_division(const spvw_graph *graph, uint32_t index)
{
    spvw_checker *checker = graph->checker;
    const uint32_t tail = spvw_block_tail(checker, graph->nodes[index].block);
    const uint32_t terminator = spvw_block_terminator(checker, graph->nodes[index].block);
    const uint32_t opcode = spvw_opcode_at(checker, terminator);
    uint32_t new_count = 0;

    for (uint32_t edge = spvw_first_edge(checker, tail);
         edge != 0 && (edge < terminator || opcode != SPVW_OP_BRANCH);
         edge = spvw_next_edge(checker, edge)) {
        const bool is_new = !test_and_set(graph, spvw_target_node(checker, edge), IS_EXPECTED);

        new_count += is_new && edge > terminator;
    }
    return spvw_opcode_at(checker, tail) == SPVW_OP_SELECTION_MERGE ||
           (opcode != SPVW_OP_SWITCH && new_count < 2) ||
           spvw_fail_at(checker, terminator, 0, SPVW_CODE_UNSTRUCTURED_BRANCH,
                        "{inst} starts a selection, so it needs an OpSelectionMerge");
}

static bool check_nesting(const spvw_graph *graph, uint32_t index)
{
    const uint32_t bits = *bits_of(graph, index);

    if (bits / NESTING_STEP <= MAX_NESTING || (bits & IS_LIVE) == 0) {
        return true;
    }
    const spvw_inst label = spvw_inst_at(graph->checker, graph->nodes[index].block);
    return spvw_fail_expecting(graph->checker, &label, 1, SPVW_CODE_UNIVERSAL_LIMIT,
                               "the block {value} is nested in more than {expected} constructs",
                               MAX_NESTING);
}

/* A case must come just before the one that it falls into, directly or through the default. */
static bool check_case_order(const spvw_graph *graph, uint32_t block)
{
    spvw_checker *checker = graph->checker;
    const uint32_t default_edge = spvw_first_branch(checker, block);
    const uint32_t first_case = spvw_next_edge(checker, default_edge);
    const uint32_t default_node = spvw_target_node(checker, default_edge);
    bool default_is_listed = false;

    for (uint32_t edge = first_case; edge != 0; edge = spvw_next_edge(checker, edge)) {
        default_is_listed = default_is_listed || spvw_target_node(checker, edge) == default_node;
    }
    for (uint32_t edge = first_case; edge != 0; edge = spvw_next_edge(checker, edge)) {
        const uint32_t next_edge = spvw_next_edge(checker, edge);
        const uint32_t next = next_edge != 0 ? spvw_target_node(checker, next_edge) : 0;
        const uint32_t target = spvw_target_node(checker, edge);
        uint32_t falls_into = graph->nodes[target].as.structure.falls_into;

        if (falls_into == default_node && !default_is_listed) {
            falls_into = graph->nodes[default_node].as.structure.falls_into;
        }
        if (falls_into != 0 && next != falls_into && next != target) {
            return spvw_fail_edge(checker, block, edge, SPVW_CODE_CASE_FALL_THROUGH,
                                  "{inst}'s case {value} falls into one that is not listed next");
        }
    }
    return true;
}

static bool check_reached_blocks(const spvw_graph *graph)
{
    spvw_checker *checker = graph->checker;

    for (uint32_t index = 0; index != SPVW_NO_NODE; index = graph->nodes[index].next) {
        *bits_of(graph, index) |= IS_VISITED;
        if (!check_nesting(graph, index) || !check_division(graph, index) ||
            !check_branches(graph, index)) {
            return false;
        }
    }
    for (uint32_t index = 0; index < graph->node_count; index++) {
        const uint32_t block = graph->nodes[index].block;

        if (spvw_block_heads_loop(checker, block) &&
            (*bits_of(graph, index) & HAS_BACK_EDGE) == 0) {
            return spvw_fail_at(checker, block, 1, SPVW_CODE_BACK_EDGE,
                                "the loop header {value} has no back edge");
        }
        if (ends_in_switch(checker, block) && !check_case_order(graph, block)) {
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
    clear_scopes(&graph);
    for (uint32_t index = 0; index != SPVW_NO_NODE; index = graph.nodes[index].next) {
        const uint32_t block = graph.nodes[index].block;

        *bits_of(&graph, index) |= IS_VISITED;
        for (uint32_t edge = spvw_first_branch(checker, block); edge != 0;
             edge = spvw_next_edge(checker, edge)) {
            if (is_back_edge(&graph, edge) && !check_leads_to_loop(checker, block, edge)) {
                return false;
            }
        }
    }
    retire_nodes(&graph);
    return true;
}

/* Where no structural edge leads, the one rule is that a cycle closes at a loop header. Searches
 * start at the blocks that have neither a number nor any of the flags in `passed_over`. */
static bool check_unreached_blocks(spvw_checker *checker, uint32_t passed_over)
{
    for (uint32_t block = spvw_first_block(checker); block != 0;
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
    if (!place_nodes(&graph) || !check_reached_blocks(&graph)) {
        return false;
    }
    if (graph.node_count < block_count) {
        retire_nodes(&graph);
        if (!check_unreached_blocks(checker, SPVW_BLOCK_IS_TARGET) ||
            !check_unreached_blocks(checker, 0)) {
            return false;
        }
    }
    spvw_clear_block_numbers(checker);
    return true;
}
