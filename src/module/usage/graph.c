/* Makes nodes and edges, and lets uses flow along them. */
#include "module/usage/graph.h"

#include <string.h>

typedef struct usage_edge {
    spvw_ref origin;
    spvw_ref next;
} usage_edge;

static bool usage_fits(spvw_usage *usage, uint32_t word_count)
{
    if (SPVW_RARELY(word_count > usage->floor - usage->top) && usage->fault == SPVW_CODE_NONE) {
        usage->fault = SPVW_CODE_SCRATCH_TOO_SMALL;
    }
    return usage->fault == SPVW_CODE_NONE;
}

void *spvw_usage_take(spvw_usage *usage, uint32_t word_count)
{
    if (!usage_fits(usage, word_count)) {
        return NULL;
    }
    usage->top += word_count;
    return memset(spvw_usage_at(usage, usage->top - word_count), 0, word_count * sizeof(uint32_t));
}

bool spvw_usage_spend(spvw_usage *usage, uint64_t steps)
{
    if (steps > usage->work_left && usage->fault == SPVW_CODE_NONE) {
        usage->fault = SPVW_CODE_WORK_LIMIT;
    }
    usage->work_left -= steps < usage->work_left ? steps : usage->work_left;
    return usage->fault == SPVW_CODE_NONE;
}

void spvw_node_connect(spvw_usage *usage, spvw_ref value, spvw_ref origin)
{
    spvw_usage_node *node = spvw_usage_at(usage, value);
    usage_edge *edge =
        value != 0 && origin != 0 ? spvw_usage_take(usage, SPVW_WORDS_OF(usage_edge)) : NULL;

    if (edge != NULL) {
        *edge = (usage_edge){origin, node->first_edge};
        node->first_edge = spvw_usage_ref(usage, edge);
        spvw_node_use(usage, origin, 0);
    }
}

void spvw_node_share(spvw_usage *usage, uint32_t id, spvw_ref origin)
{
    const uint32_t slot = (uint32_t)(spvw_model_slot(usage->view, id) - usage->view->slots);

    if (usage->nodes[slot] != 0) { /* a phi has named it already */
        spvw_node_connect(usage, usage->nodes[slot], origin);
    } else if (origin != 0 && slot != 0 && usage_fits(usage, 1)) {
        *(uint32_t *)spvw_usage_at(usage, --usage->floor) = slot;
        usage->nodes[slot] = origin;
    }
}

spvw_ref spvw_node_own(spvw_usage *usage, uint32_t id)
{
    if (spvw_node_of(usage, id) == 0) {
        const spvw_usage_node *node = spvw_usage_take(usage, SPVW_WORDS_OF(spvw_usage_node));

        spvw_node_share(usage, id, node != NULL ? spvw_usage_ref(usage, node) : 0);
    }
    return spvw_node_of(usage, id);
}

void spvw_usage_settle(spvw_usage *usage)
{
    while (usage->first_pending != 0) {
        spvw_usage_node *node = spvw_usage_at(usage, usage->first_pending);
        const uint32_t bits = node->bits & SPVW_NODE_FLOWING;

        usage->first_pending = node->next_pending;
        node->bits &= ~(uint32_t)SPVW_NODE_PENDING;
        for (spvw_ref at = node->first_edge; at != 0;) {
            const usage_edge *edge = spvw_usage_at(usage, at);

            spvw_node_use(usage, edge->origin, bits);
            at = edge->next;
        }
        if ((node->bits & SPVW_NODE_IS_CONTENT) != 0) {
            spvw_node_use(usage, spvw_usage_ref(usage, &usage->any_content), bits);
        }
        if ((node->bits & SPVW_NODE_IS_HOLDER) != 0 && (bits & SPVW_NODE_LEAKS) != 0) {
            spvw_node_use(usage, spvw_usage_ref(usage, &((spvw_holder_node *)node)->content),
                          SPVW_NODE_ESCAPES);
        }
    }
}

void spvw_usage_clear(spvw_usage *usage)
{
    for (; usage->floor != usage->end; usage->floor++) {
        usage->nodes[*(const uint32_t *)spvw_usage_at(usage, usage->floor)] = 0;
    }
    usage->top = usage->base;
    usage->fault = SPVW_CODE_NONE;
    usage->function_id = usage->row_count = 0;
    usage->first_unread = usage->first_pending = usage->first_global = usage->first_pick = 0;
    usage->any_content = (spvw_usage_node){0};
    usage->loose_content = (spvw_usage_node){.bits = SPVW_NODE_IS_CONTENT};
}
