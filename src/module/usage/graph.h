/* The graph along which an access finds its variables.
 *
 * A node stands for values that lead to a resource: pointers, handles, and aggregates of those. An
 * edge runs from a value to one that it may come from, and the ways in which a value is used flow
 * along it. They are a few bits, so each edge is followed a few times, and no value needs a set of
 * its origins. A value with one origin, as most have, shares that origin's node.
 *
 * The scratch holds the state, a node's ref for each slot of the view, and then the nodes, edges
 * and rows. The slots that were filled are listed from its far end. A ref counts words from the
 * state, and 0 is no node. After a fault nothing more is made, so callers need not look at each
 * step. */
#ifndef SPVW_MODULE_USAGE_GRAPH_H
#define SPVW_MODULE_USAGE_GRAPH_H

#include <spvwalk/usage.h>

#include "module/values/packing.h"

enum {
    SPVW_ANY_USE = SPVW_USE_READ | SPVW_USE_WRITTEN | SPVW_USE_ATOMIC,
    SPVW_NODE_LOST = 0x8,   /* it went out of sight, so anything may be done through it */
    SPVW_NODE_LEAKS = 0x10, /* so may what is stored where it points */
    SPVW_NODE_ESCAPES = SPVW_NODE_LOST | SPVW_NODE_LEAKS,
    SPVW_NODE_FLOWING = SPVW_ANY_USE | SPVW_NODE_ESCAPES,

    SPVW_NODE_WHOLE = 0x20, /* it is used as it stands, and not only to pick a member */
    SPVW_NODE_PENDING = 0x40,
    SPVW_NODE_IS_HOLDER = 0x80,
    SPVW_NODE_IS_CONTENT = 0x100,
    SPVW_NODE_IS_GLOBAL = 0x200,
    SPVW_NODE_IS_PARAMETER = 0x400
};

typedef struct spvw_usage_node {
    uint32_t bits;
    spvw_ref first_edge;
    spvw_ref next_pending;
} spvw_usage_node;

/* A Function or Private variable that can hold what leads to a resource. Its content stands for
 * all that is loaded from it, and has an edge to all that is stored. */
typedef struct spvw_holder_node {
    spvw_usage_node node, content;
} spvw_holder_node;

/* A parameter that points into a holder. Its content leads to its arguments', and theirs lead to
 * what is stored through it. Kept apart, the two do not join one argument to another. */
typedef struct spvw_parameter_node {
    spvw_holder_node holder;
    spvw_usage_node stored;
} spvw_parameter_node;

/* A global variable, which need not be a holder. */
typedef struct spvw_global_node {
    spvw_holder_node holder;
    uint32_t offset;
    uint32_t block; /* the struct whose members are told apart, or 0 */
    spvw_ref next;
    uint32_t first_row, row_count;
} spvw_global_node;

/* An access chain to a member of such a block. */
typedef struct spvw_pick_node {
    spvw_usage_node node;
    spvw_ref global;
    uint32_t member;
    spvw_ref next;
} spvw_pick_node;

/* The result: one row for each variable, and after it one for each member that was picked. */
typedef struct spvw_usage_row {
    uint32_t set, binding; /* SPVW_NO_INDEX unless it is a binding */
    uint32_t offset;       /* of the variable */
    uint32_t rank;         /* 0 for the variable, and otherwise the member plus 1 */
    uint32_t built_in;     /* of the variable */
    uint8_t role, access;
    uint8_t uses_all, access_to_all; /* of the variable's members */
} spvw_usage_row;

struct spvw_usage {
    const spvw_module *view;
    spvw_ref *nodes; /* by slot */
    spvw_ref base, top, floor, end;
    uint64_t work_left;
    uint32_t work_limit; /* for each word */
    uint32_t flags;
    spvw_code fault;
    bool hides_addresses; /* a global integer may be a variable's address */

    uint32_t function_id;  /* that was traced, or 0 */
    spvw_ref first_unread; /* of the functions and global values that are reached */
    spvw_ref first_pending, first_global, first_pick;
    /* A holder that is reached through a choice or a load may be any. So these stand for what
     * is loaded from any holder, and for what is loaded from one that is not known. */
    spvw_usage_node any_content, loose_content;
    uint32_t import_id, import_set; /* the last that was looked up */

    const spvw_usage_row *rows;
    uint32_t row_count;
    uint64_t row_steps;   /* the work that the rows took, which is about that of listing them */
    spvw_packing packing; /* zeros, until workgroup memory is measured */
};

static inline void *spvw_usage_at(const spvw_usage *usage, spvw_ref ref)
{
    return (uint32_t *)(uintptr_t)usage + ref; /* NOLINT(performance-no-int-to-ptr): drops const */
}

static inline spvw_ref spvw_usage_ref(const spvw_usage *usage, const void *record)
{
    return (spvw_ref)((const uint32_t *)record - (const uint32_t *)(const void *)usage);
}

static inline spvw_ref spvw_node_of(const spvw_usage *usage, uint32_t id)
{
    return usage->nodes[spvw_model_slot(usage->view, id) - usage->view->slots];
}

/* The node at `ref` if it is of this kind, or NULL. */
static inline void *spvw_node_as(const spvw_usage *usage, spvw_ref ref, uint32_t kind)
{
    spvw_usage_node *node = spvw_usage_at(usage, ref);

    return ref != 0 && (node->bits & kind) != 0 ? node : NULL;
}

/* Takes cleared words, which are adjacent to the last; or gives NULL. */
void *spvw_usage_take(spvw_usage *usage, uint32_t word_count);

/* Counts steps against the work limit. Returns whether the search may go on. */
bool spvw_usage_spend(spvw_usage *usage, uint64_t steps);

/* Says that `id` comes from `origin` alone. */
void spvw_node_share(spvw_usage *usage, uint32_t id, spvw_ref origin);

/* The node of a value that may have several origins. */
spvw_ref spvw_node_own(spvw_usage *usage, uint32_t id);

void spvw_node_connect(spvw_usage *usage, spvw_ref value, spvw_ref origin);

/* Adds ways in which a node is used. */
static inline void spvw_node_use(spvw_usage *usage, spvw_ref ref, uint32_t bits)
{
    spvw_usage_node *node = spvw_usage_at(usage, ref);

    if (ref == 0) {
        return;
    }
    if ((bits & ~node->bits) != 0 && (node->bits & SPVW_NODE_PENDING) == 0) {
        node->next_pending = usage->first_pending;
        usage->first_pending = ref;
        bits |= SPVW_NODE_PENDING;
    }
    node->bits |= bits | SPVW_NODE_WHOLE;
}

/* Lets every use flow to its origins. */
void spvw_usage_settle(spvw_usage *usage);

/* Forgets every node, at a cost linear in their number. */
void spvw_usage_clear(spvw_usage *usage);

/* Builds the graph of all that an entry point reaches. */
void spvw_usage_trace(spvw_usage *usage, const spvw_entry_point *entry);

/* Makes the rows from a graph that has settled. */
void spvw_usage_tabulate(spvw_usage *usage);

#endif
