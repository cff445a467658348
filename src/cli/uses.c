/* Lists an entry point's resources, inputs, outputs and built-ins, with the access to each. */
#include "uses.h"

#include <stdlib.h>

#include "describe.h"

const char *const use_list_keys[USE_LIST_COUNT] = {"resources", "used_inputs", "used_outputs",
                                                   "built_ins"};

entry_uses uses_for(const spvw_module *view, spvw_extent extent, const spvw_options *limits)
{
    return (entry_uses){.view = view,
                        .limits = limits,
                        .scratch = extent == SPVW_EXTENT_WHOLE
                                       ? reallocate(NULL, spvw_usage_scratch_size(view))
                                       : NULL};
}

void uses_close(entry_uses *uses)
{
    free(uses->scratch);
    uses->scratch = NULL;
}

void uses_start_pass(entry_uses *uses)
{
    uses->usage = NULL;
    uses->has_stopped = uses->scratch == NULL;
}

void uses_turn_to(entry_uses *uses, const spvw_entry_point *entry)
{
    if (entry != NULL && !uses->has_stopped) {
        const spvw_status status =
            uses->usage != NULL
                ? spvw_usage_switch(uses->usage, entry, &uses->fault)
                : spvw_usage_open(&uses->usage, uses->view, entry, 0, uses->limits, uses->scratch,
                                  spvw_usage_scratch_size(uses->view), &uses->fault);

        uses->has_stopped = status != SPVW_OK;
    }
    uses->is_known = entry != NULL && !uses->has_stopped;
}

/* An item is an object in JSON, and otherwise a row. */
static void open_item(sheet *out, const spvw_entry_point *entry)
{
    if (out->json) {
        sheet_open_object(out);
    } else {
        describe_label(out, "entry_point", entry->name);
        sheet_id(out, "function", entry->function_id);
    }
}

static void close_item(sheet *out, const spvw_module *view, uint32_t id, uint32_t access)
{
    sheet_id(out, "id", id);
    if (!out->json) {
        describe_label(out, "name", spvw_module_name(view, id, SPVW_NO_INDEX));
    }
    sheet_flag(out, "read", (access & SPVW_USE_READ) != 0);
    sheet_flag(out, "written", (access & SPVW_USE_WRITTEN) != 0);
    sheet_flag(out, "atomic", (access & SPVW_USE_ATOMIC) != 0);
    (out->json ? sheet_close_object : sheet_end_row)(out);
}

static void put_variables(sheet *out, const entry_uses *uses, const spvw_entry_point *entry,
                          spvw_role role)
{
    spvw_variable variable;
    uint32_t access;

    for (spvw_iter at = {0};
         spvw_usage_next_variable(uses->usage, role, &at, &variable, &access) != SPVW_END;) {
        open_item(out, entry);
        if (role == SPVW_ROLE_BINDING) {
            sheet_number(out, "set", variable.set);
            sheet_number(out, "binding", variable.binding);
        } else {
            sheet_optional(out, "location", variable.location, SPVW_NO_INDEX);
        }
        close_item(out, uses->view, variable.id, access);
    }
}

static void put_built_ins(sheet *out, const entry_uses *uses, const spvw_entry_point *entry)
{
    spvw_built_in_use use;

    for (spvw_iter at = {0}; spvw_usage_next_built_in(uses->usage, &at, &use) == SPVW_OK;) {
        open_item(out, entry);
        sheet_text(out, "built_in", spvw_enumerant_name(SPVW_KIND_BUILT_IN, use.built_in));
        sheet_text(out, "storage_class",
                   spvw_enumerant_name(SPVW_KIND_STORAGE_CLASS, use.storage_class));
        sheet_optional(out, "member", use.member, SPVW_NO_INDEX);
        close_item(out, uses->view, use.variable_id, use.access);
    }
}

void uses_put_rows(sheet *out, const entry_uses *uses, const spvw_entry_point *entry, use_list list)
{
    static const spvw_role roles[] = {SPVW_ROLE_BINDING, SPVW_ROLE_INPUT, SPVW_ROLE_OUTPUT};

    if (uses->is_known && list == USED_BUILT_INS) {
        put_built_ins(out, uses, entry);
    } else if (uses->is_known) {
        put_variables(out, uses, entry, roles[list]);
    }
}

void uses_put_cells(sheet *out, entry_uses *uses, const spvw_entry_point *entry)
{
    spvw_range range;
    uint32_t bytes;
    const bool has_bytes =
        uses->is_known && spvw_usage_workgroup_memory(uses->usage, &bytes) == SPVW_OK;
    const bool has_range = uses->is_known &&
                           spvw_usage_push_constants(uses->usage, &range) == SPVW_OK &&
                           range.byte_size != 0;

    sheet_optional(out, "workgroup_bytes", has_bytes ? bytes : 0, 0);
    sheet_optional(out, "push_offset", has_range ? range.offset : SPVW_NO_INDEX, SPVW_NO_INDEX);
    sheet_optional(out, "push_bytes", has_range ? range.byte_size : 0, 0);
    for (use_list list = 0; out->json && list < USE_LIST_COUNT; list++) {
        if (uses->is_known) {
            sheet_open_list(out, use_list_keys[list]);
            uses_put_rows(out, uses, entry, list);
            sheet_close_list(out);
        } else {
            sheet_literal(out, use_list_keys[list], NULL);
        }
    }
}
