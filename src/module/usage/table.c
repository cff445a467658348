/* Turns a settled graph into sorted rows, one for each variable and picked member. */
#include "module/literals.h"
#include "module/rows.h"
#include "module/types.h"
#include "module/usage/graph.h"
#include "module/variables.h"

/* What sorting and describing a row is reckoned to cost. */
enum { STEPS_A_ROW = 8 };

static uint8_t access_of_node(const spvw_module *view, const spvw_usage_node *node,
                              uint32_t variable_id)
{
    uint32_t access = node->bits & SPVW_ANY_USE;

    if ((node->bits & SPVW_NODE_LOST) != 0) {
        spvw_variable variable;

        access |= spvw_module_variable(view, variable_id, &variable) == SPVW_OK
                      ? spvw_possible_access(view, &variable)
                      : SPVW_ANY_USE;
    }
    return (uint8_t)access;
}

static spvw_usage_row variable_row(const spvw_module *view, const spvw_global_node *global)
{
    const uint32_t *inst = view->words + global->offset;
    const uint8_t access = access_of_node(view, &global->holder.node, inst[2]);
    spvw_literals found;

    spvw_literals_find(view, inst[2], SPVW_NO_INDEX, SPVW_MARK_BINDING | SPVW_MARK(BUILT_IN),
                       &found);
    const spvw_role role = spvw_variable_role(inst, &found);
    const bool is_binding = role == SPVW_ROLE_BINDING;

    return (spvw_usage_row){
        .set = is_binding ? spvw_literal_of(&found, SPVW_DECORATION_DESCRIPTOR_SET) : SPVW_NO_INDEX,
        .binding = is_binding ? spvw_literal_of(&found, SPVW_DECORATION_BINDING) : SPVW_NO_INDEX,
        .offset = global->offset,
        .built_in = spvw_literal_of(&found, SPVW_DECORATION_BUILT_IN),
        .role = (uint8_t)role,
        .access = access,
        .uses_all = global->block == 0 || (global->holder.node.bits & SPVW_NODE_WHOLE) != 0,
        .access_to_all = access,
    };
}

/* The listings go through a block's members, so each counts as work. */
static bool add_variable_rows(spvw_usage *usage, uint32_t *count)
{
    const spvw_module *view = usage->view;

    for (spvw_ref at = usage->first_global; at != 0;) {
        spvw_global_node *global = spvw_usage_at(usage, at);
        const spvw_aggregate *block = spvw_aggregate_of(view, spvw_view_find(view, global->block));
        spvw_usage_row *row = spvw_usage_take(usage, SPVW_WORDS_OF(spvw_usage_row));

        if (row == NULL ||
            !spvw_usage_spend(usage, STEPS_A_ROW + (uint64_t)block->structure.member_count)) {
            return false;
        }
        *row = variable_row(view, global);
        global->first_row = (*count)++;
        at = global->next;
    }
    return true;
}

static bool add_member_rows(spvw_usage *usage, spvw_usage_row *rows, uint32_t *count)
{
    for (spvw_ref at = usage->first_pick; at != 0; ++*count) {
        const spvw_pick_node *pick = spvw_usage_at(usage, at);
        const spvw_global_node *global = spvw_usage_at(usage, pick->global);
        spvw_usage_row *variable = &rows[global->first_row];
        spvw_usage_row *row = spvw_usage_take(usage, SPVW_WORDS_OF(spvw_usage_row));

        if (row == NULL || !spvw_usage_spend(usage, STEPS_A_ROW)) {
            return false;
        }
        *row = *variable;
        row->rank = pick->member + 1;
        row->access =
            access_of_node(usage->view, &pick->node, usage->view->words[global->offset + 2]);
        variable->access |= row->access;
        at = pick->next;
    }
    return true;
}

/* Joins the rows of one member, and leads each variable's node to its rows. */
static uint32_t join_rows(spvw_usage *usage, spvw_usage_row *rows, uint32_t count)
{
    uint32_t kept = 0;

    for (const spvw_usage_row *row = rows; row != rows + count; row++) {
        spvw_global_node *global =
            spvw_usage_at(usage, spvw_node_of(usage, usage->view->words[row->offset + 2]));

        if (row->rank != 0 && row->rank == rows[kept - 1].rank) {
            rows[kept - 1].access |= row->access;
            continue;
        }
        global->first_row = row->rank == 0 ? kept : global->first_row;
        global->row_count++;
        rows[kept++] = *row;
    }
    return kept;
}

void spvw_usage_tabulate(spvw_usage *usage)
{
    spvw_usage_row *rows = spvw_usage_at(usage, usage->top);
    uint32_t count = 0;

    if (add_variable_rows(usage, &count) && add_member_rows(usage, rows, &count)) {
        spvw_sort_rows(rows, count, SPVW_WORDS_OF(spvw_usage_row));
        usage->rows = rows;
        usage->row_count = join_rows(usage, rows, count);
    }
}
