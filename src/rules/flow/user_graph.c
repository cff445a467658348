/* Builds the graph of users, and orders it by strongly connected components, without recursion. */
#include "rules/flow/user_graph.h"

/* A note that no earlier pass still needs holds a definition's node, and this bit. */
#define HAS_NODE 0x80000000u

/* During a search, a rank is twice the least number that the node is known to reach, plus
 * RANK_IS_OWN while that is its own. Afterwards it is RANK_IS_FINAL and the node's leader. */
#define RANK_IS_OWN 1u
#define RANK_IS_FINAL 0x80000000u

static uint32_t *node_note(const spvw_checker *checker, uint32_t definition)
{
    const bool is_function = spvw_opcode_at(checker, definition) == SPVW_OP_FUNCTION;

    return checker->notes + definition +
           (is_function ? SPVW_FUNCTION_FIRST_CALL : SPVW_LOCAL_OWNER);
}

uint32_t spvw_user_node_find(const spvw_checker *checker, uint32_t definition)
{
    const uint32_t note = *node_note(checker, definition);

    return (note & HAS_NODE) != 0 ? note & ~HAS_NODE : 0;
}

uint32_t spvw_user_node_get(spvw_checker *checker, uint32_t definition)
{
    uint32_t node = spvw_user_node_find(checker, definition);

    if (node == 0) {
        node = (uint32_t)(checker->arena - checker->notes);
        if (spvw_arena_take(checker, sizeof(spvw_user_node) / 4) == NULL) {
            return 0;
        }
        *spvw_user_node_at(checker, node) = (spvw_user_node){.definition = definition};
        *node_note(checker, definition) = node | HAS_NODE;
    }
    return node;
}

bool spvw_user_edge_add(spvw_checker *checker, uint32_t used, uint32_t user)
{
    uint32_t *first_edge = &spvw_user_node_at(checker, used)->first_edge;
    const spvw_user_edge edge = {user, *first_edge};

    if (edge.next != 0 && spvw_user_edge_at(checker, edge.next)->user == user) {
        return true;
    }
    uint32_t *room = spvw_arena_take(checker, sizeof edge / 4);
    if (room != NULL) {
        *(spvw_user_edge *)room = edge;
        *first_edge = (uint32_t)(room - checker->notes);
    }
    return room != NULL;
}

spvw_user_node *spvw_user_leader(const spvw_checker *checker, uint32_t node)
{
    return spvw_user_node_at(checker, spvw_user_node_at(checker, node)->rank & ~RANK_IS_FINAL);
}

static void move_to_front(const spvw_checker *checker, uint32_t *from, uint32_t *to)
{
    const uint32_t node = *from;

    *from = spvw_user_node_at(checker, node)->link;
    spvw_user_node_at(checker, node)->link = *to;
    *to = node;
}

/* Moves a component, which the first of `*waiting` leads, to the order. */
static void finish_component(const spvw_checker *checker, uint32_t *waiting, uint32_t *order)
{
    const uint32_t leader = *waiting;
    const uint32_t least_rank = spvw_user_node_at(checker, leader)->rank & ~RANK_IS_OWN;

    while (*waiting != 0 && spvw_user_node_at(checker, *waiting)->rank >= least_rank) {
        spvw_user_node_at(checker, *waiting)->rank = RANK_IS_FINAL | leader;
        move_to_front(checker, waiting, order);
    }
}

void spvw_users_order(const spvw_checker *checker, uint32_t start, uint32_t *order)
{
    uint32_t path = 0;    /* the nodes being searched, the latest first */
    uint32_t waiting = 0; /* searched nodes whose leader is still on the path */
    uint32_t number = 0;

    for (uint32_t entered = spvw_user_node_at(checker, start)->rank == 0 ? start : 0;
         entered != 0 || path != 0;) {
        if (entered != 0) {
            spvw_user_node *node = spvw_user_node_at(checker, entered);

            node->rank = 2 * ++number | RANK_IS_OWN;
            node->edge = node->first_edge;
            node->link = 0;
            move_to_front(checker, &entered, &path);
        }
        spvw_user_node *node = spvw_user_node_at(checker, path);
        if (node->edge == 0) {
            move_to_front(checker, &path, &waiting);
            if ((node->rank & RANK_IS_OWN) != 0) {
                finish_component(checker, &waiting, order);
            }
            continue;
        }
        const spvw_user_edge *edge = spvw_user_edge_at(checker, node->edge);
        const uint32_t rank = (edge->user & SPVW_USER_LISTS) != 0
                                  ? RANK_IS_FINAL
                                  : spvw_user_node_at(checker, edge->user)->rank;
        if (rank == 0) {
            entered = edge->user; /* the edge is looked at again afterwards */
            continue;
        }
        if (rank < (node->rank & ~RANK_IS_OWN)) {
            node->rank = rank & ~RANK_IS_OWN;
        }
        node->edge = edge->next;
    }
}

void spvw_users_forget(const spvw_checker *checker, uint32_t order)
{
    for (uint32_t at = order; at != 0; at = spvw_user_node_at(checker, at)->link) {
        spvw_user_node_at(checker, at)->rank = spvw_user_node_at(checker, at)->mask = 0;
    }
}

/* Redirects a node's edges, and sets its mask to the node that can stand for it, or to 0. */
static void shorten_edges(const spvw_checker *checker, uint32_t at)
{
    spvw_user_node *node = spvw_user_node_at(checker, at);
    bool must_stay = spvw_opcode_at(checker, node->definition) == SPVW_OP_FUNCTION &&
                     checker->notes[node->definition + SPVW_FUNCTION_FIRST_ENTRY] != 0;
    uint32_t sole_user = 0;

    for (uint32_t next = node->first_edge; next != 0;) {
        spvw_user_edge *edge = spvw_user_edge_at(checker, next);

        next = edge->next;
        if ((edge->user & SPVW_USER_LISTS) != 0) {
            continue;
        }
        const uint32_t stand_in = spvw_user_node_at(checker, edge->user)->mask;

        edge->user = stand_in != 0 ? stand_in : edge->user;
        if (edge->user != at) {
            must_stay = must_stay || (sole_user != 0 && sole_user != edge->user);
            sole_user = edge->user;
        }
    }
    node->mask = must_stay ? 0 : sole_user;
}

void spvw_users_shorten(const spvw_checker *checker, uint32_t order)
{
    uint32_t users_first = 0;

    while (order != 0) {
        move_to_front(checker, &order, &users_first);
    }
    for (uint32_t at = users_first; at != 0; at = spvw_user_node_at(checker, at)->link) {
        shorten_edges(checker, at);
    }
    spvw_users_forget(checker, users_first);
}
