/* Depth-first search and dominators over the current function's blocks, in O(edges log blocks).
 *
 * The search borrows the free words without taking them. It needs eight words for each block that
 * it reaches and two for each further edge. That always fits: a label and an edge are each at least
 * two words long, and every block but the first is reached by an edge of its own. */
#ifndef SPVW_RULES_FLOW_DOMINATORS_H
#define SPVW_RULES_FLOW_DOMINATORS_H

#include "rules/flow/blocks.h"

#define SPVW_NO_NODE UINT32_MAX

/* Where in the structured control flow a block is: see nesting.h. */
typedef struct spvw_nesting {
    uint32_t construct;
    uint32_t loop;
    uint32_t breakable_switch;
    uint32_t bits;
} spvw_nesting;

/* A block that the search reached. Nodes are indexed in the order of reaching them, from 0. */
typedef struct spvw_node {
    spvw_ref block;
    uint32_t parent; /* in the search, and then in the dominator tree */
    uint32_t next;   /* in reverse post-order, which starts at 0; or SPVW_NO_NODE */
    union {
        struct {
            uint32_t edge;       /* the next to follow */
            uint32_t first_link; /* to its predecessors other than `parent` */
            uint32_t semidominator;
            /* A shortcut up the search tree, and the least semidominator that it skips. */
            uint32_t ancestor, least;
        } search;
        struct {
            uint32_t depth, jump; /* over `edge` and `first_link`, once those are spent */
        } tree;
        struct {
            uint32_t first, size, next_free;
        } span;
        struct {
            spvw_nesting nesting;
            uint32_t falls_into;
        } structure;
    } as;
} spvw_node;

typedef struct spvw_graph {
    spvw_checker *checker;
    spvw_node *nodes;
    uint32_t node_count;
} spvw_graph;

/* Gives each block that `root` reaches a node, and the node's index plus 1 as its number. It does
 * not enter a block that has a number already. Returns false if it does not fit. */
bool spvw_graph_search(spvw_graph *graph, spvw_checker *checker, spvw_ref root, bool structural);

/* Makes each node's `parent` its immediate dominator. After that, `as` is free. */
void spvw_graph_find_dominators(const spvw_graph *graph);

/* The index of a block's node. */
static inline uint32_t spvw_node_of(const spvw_checker *checker, spvw_ref block)
{
    return (*spvw_block_state(checker, block) & SPVW_BLOCK_NUMBER) - 1;
}

static inline uint32_t spvw_target_node(const spvw_checker *checker, uint32_t edge)
{
    return spvw_node_of(checker, spvw_edge_target(checker, edge));
}

#endif
