/* Finds the node of an operand, and models the memory that pointers and handles pass through. */
#ifndef SPVW_MODULE_USAGE_NODES_H
#define SPVW_MODULE_USAGE_NODES_H

#include "module/types.h"
#include "module/usage/graph.h"

/* A function or a global value that has been reached, and whose operands are still to be read. */
typedef struct spvw_unread {
    uint32_t offset;
    spvw_ref next;
} spvw_unread;

/* Makes the node of a function or of a global definition, if it needs one. A function's stands for
 * what it returns. */
spvw_ref spvw_node_reach(spvw_usage *usage, const uint32_t *inst);

/* The node of a value or a function, or 0 if it leads to no resource. This is what puts a global
 * variable in use. */
static inline spvw_ref spvw_node_for(spvw_usage *usage, uint32_t id)
{
    const spvw_ref known = spvw_node_of(usage, id);

    if (known != 0) {
        return known;
    }
    const uint32_t *inst = spvw_view_find(usage->view, id);

    return inst != NULL && (spvw_view_offset(usage->view, inst) < usage->view->preamble_words ||
                            spvw_view_opcode(inst) == SPVW_OP_FUNCTION)
               ? spvw_node_reach(usage, inst)
               : 0;
}

/* The type that a pointer points to; or NULL, as for an untyped one. */
const uint32_t *spvw_pointee_of(const spvw_module *view, uint32_t pointer);

/* Gives a function's variable a node, if it is a holder. */
void spvw_node_add_local(spvw_usage *usage, const uint32_t *inst);

/* Connects a parameter to the node of an argument, which may be 0. */
void spvw_node_pass(spvw_usage *usage, const uint32_t *parameter, spvw_ref argument);

/* Gives a parameter its node before the body is read, since a later call may still connect it. What
 * is stored through it escapes if the node of its `function` does, by a call that is out of sight.
 */
void spvw_node_add_parameter(spvw_usage *usage, const uint32_t *parameter, spvw_ref function);

/* Notes a load of what may lead to a resource, and gives the node of that, or 0. `element` is its
 * type inside any arrays, or NULL if that is not known. */
spvw_ref spvw_node_load(spvw_usage *usage, uint32_t pointer, const uint32_t *element);

/* Notes that the value with this node is put where `pointer` points. */
void spvw_node_store(spvw_usage *usage, uint32_t pointer, spvw_ref value);

#endif
