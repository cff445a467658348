/* Where each block of a shader stands among its constructs.
 *
 * Constructs are defined by structural dominance, which counts an edge from each header to its
 * merge block and its continue target. So a header is their immediate dominator, as it is its
 * cases', and a block's place among the constructs follows from its immediate dominator's. Each
 * branch is then judged by the places of its two ends, and no construct's blocks are ever listed.
 *
 * A spvw_nesting holds the innermost construct; the nodes that head the innermost loop and the
 * innermost switch within that, or SPVW_NO_NODE; and the bits below. A node's own nesting leaves
 * out the construct that it heads, but not a case or a continue construct that it starts. */
#ifndef SPVW_RULES_FLOW_NESTING_H
#define SPVW_RULES_FLOW_NESTING_H

#include "rules/flow/dominators.h"

enum {
    /* Of the node itself. */
    SPVW_NODE_MERGE = 1 << 0,
    SPVW_NODE_CONTINUE_TARGET = 1 << 1,
    SPVW_NODE_CASE = 1 << 2,
    SPVW_NODE_LIVE = 1 << 3,     /* branches alone reach it */
    SPVW_NODE_EXPECTED = 1 << 4, /* an earlier merge instruction or division names it */
    SPVW_NODE_VISITED = 1 << 5,
    SPVW_NODE_FALLEN_INTO = 1 << 6,
    SPVW_NODE_HAS_BACK_EDGE = 1 << 7,
    SPVW_NODE_BITS = (1 << 8) - 1,

    /* Of the nesting. */
    SPVW_NESTING_LOOPS_CONTINUE = 1 << 8, /* the continue construct of `loop` */
    SPVW_NESTING_ANY_CONTINUE = 1 << 9,
    SPVW_NESTING_LEVEL = 1 << 10 /* the bits from here up count the constructs, cases aside */
};

/* The selection, switch or loop construct that a node heads. */
static inline uint32_t spvw_headed_by(uint32_t index)
{
    return 2 * index + 1;
}

/* The case or continue construct that a node starts. Node 0 starts the function. */
static inline uint32_t spvw_started_by(uint32_t index)
{
    return 2 * index;
}

static inline uint32_t *spvw_node_bits(const spvw_graph *graph, uint32_t index)
{
    return &graph->nodes[index].as.structure.nesting.bits;
}

/* Puts every node at the function's top level, with no bits. */
void spvw_nesting_clear(const spvw_graph *graph);

/* Finds each node's nesting from the dominator tree. Refuses a header that does not dominate its
 * merge block, its continue target or a case. */
bool spvw_nesting_find(const spvw_graph *graph);

/* The nesting from which a node branches. */
spvw_nesting spvw_nesting_inside(const spvw_graph *graph, uint32_t index);

#endif
