/* Who uses a global variable: functions, their callers, and global values that mention it.
 *
 * A node takes six words of the arena and an edge two, which the definition's three words or more
 * and the operand's one pay for. */
#ifndef SPVW_RULES_FLOW_USER_GRAPH_H
#define SPVW_RULES_FLOW_USER_GRAPH_H

#include "rules/flow/blocks.h"

/* Nodes and edges are known by their distance in words from the first note, which is never 0. */
typedef struct spvw_user_node {
    uint32_t definition;
    uint32_t first_edge;
    uint32_t mask;       /* the caller's; a component's is its leader's */
    uint32_t rank;       /* 0 until a search reaches it */
    uint32_t edge, link; /* the search's; and then `link` is the next node in order, or 0 */
} spvw_user_node;

typedef struct spvw_user_edge {
    uint32_t user; /* a node, or SPVW_USER_LISTS and an entry point's offset */
    uint32_t next;
} spvw_user_edge;

#define SPVW_USER_LISTS 0x80000000u

static inline spvw_user_node *spvw_user_node_at(const spvw_checker *checker, uint32_t node)
{
    return (spvw_user_node *)(checker->notes + node);
}

static inline spvw_user_edge *spvw_user_edge_at(const spvw_checker *checker, uint32_t edge)
{
    return (spvw_user_edge *)(checker->notes + edge);
}

/* The node of the function or value that is defined at `definition`, or 0. */
uint32_t spvw_user_node_find(const spvw_checker *checker, uint32_t definition);

/* The same for a function or a global value, but it adds one if need be. 0 means no room. */
uint32_t spvw_user_node_get(spvw_checker *checker, uint32_t definition);

/* Returns false if there is no room. */
bool spvw_user_edge_add(spvw_checker *checker, uint32_t used, uint32_t user);

/* Puts `start` and all its direct and indirect users at the front of the list `*order`, each before
 * its users, but for those that the list has already. Nodes that use each other, as recursive
 * functions do, are adjacent and form a component. Forget one list before starting another. */
void spvw_users_order(const spvw_checker *checker, uint32_t start, uint32_t *order);

/* Redirects the edges of an order's nodes past each user that is no entry point and that leads on
 * to just one other. Each node still reaches the same entry points. This ends the order. */
void spvw_users_shorten(const spvw_checker *checker, uint32_t order);

/* Zeroes the ranks and the masks of an order's nodes. */
void spvw_users_forget(const spvw_checker *checker, uint32_t order);

/* The leader of an ordered node's component. */
spvw_user_node *spvw_user_leader(const spvw_checker *checker, uint32_t node);

#endif
