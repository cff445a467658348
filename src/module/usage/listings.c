/* Answers from the rows of a usage. */
#include "module/literals.h"
#include "module/spans.h"
#include "module/types.h"
#include "module/usage/graph.h"

static uint32_t row_variable_id(const spvw_usage *usage, const spvw_usage_row *row)
{
    return usage->view->words[row->offset + 2];
}

static const spvw_global_node *row_node(const spvw_usage *usage, const spvw_usage_row *row)
{
    return spvw_usage_at(usage, spvw_node_of(usage, row_variable_id(usage, row)));
}

/* Moves `*index` to the next row of a variable that has `role`, and gives it; or NULL. */
static const spvw_usage_row *seek_row(const spvw_usage *usage, spvw_role role, uint32_t *index)
{
    for (; *index < usage->row_count; ++*index) {
        const spvw_usage_row *row = &usage->rows[*index];

        if (row->rank == 0 && (role == SPVW_ROLE_ANY || role == row->role)) {
            return row;
        }
    }
    return NULL;
}

spvw_status spvw_usage_next_variable(const spvw_usage *usage, spvw_role role, spvw_iter *iter,
                                     spvw_variable *variable, uint32_t *access)
{
    const spvw_usage_row *row = seek_row(usage, role, &iter->internal[0]);

    if (row == NULL) {
        return SPVW_END;
    }
    iter->internal[0]++;
    *access = row->access;
    return spvw_module_variable(usage->view, row_variable_id(usage, row), variable);
}

static bool is_member_used(const spvw_usage *usage, const spvw_global_node *global, uint32_t member,
                           uint32_t *access)
{
    const spvw_usage_row *rows = &usage->rows[global->first_row];
    uint32_t low = 0; /* the last row that is not past the member's */

    for (uint32_t high = global->row_count; high - low > 1;) {
        const uint32_t middle = low + (high - low) / 2;

        *(rows[middle].rank <= member + 1 ? &low : &high) = middle;
    }
    const bool is_picked = rows[low].rank == member + 1;

    *access = rows[0].access_to_all | (is_picked ? rows[low].access : 0u);
    return is_picked || rows[0].uses_all;
}

spvw_status spvw_usage_access(const spvw_usage *usage, uint32_t id, uint32_t member,
                              uint32_t *access)
{
    const spvw_global_node *global =
        usage->row_count != 0 ? spvw_node_as(usage, spvw_node_of(usage, id), SPVW_NODE_IS_GLOBAL)
                              : NULL;

    *access = 0;
    /* A value in a function may share a variable's node. The variable's own rank is member + 1 too.
     */
    return global != NULL && usage->view->words[global->offset + 2] == id &&
                   is_member_used(usage, global, member, access)
               ? SPVW_OK
               : SPVW_NOT_FOUND;
}

static bool is_part_of_combined(uint32_t descriptor)
{
    return descriptor == SPVW_DESCRIPTOR_SAMPLER || descriptor == SPVW_DESCRIPTOR_SAMPLED_IMAGE ||
           descriptor == SPVW_DESCRIPTOR_COMBINED_IMAGE_SAMPLER;
}

static uint32_t shared_descriptor(uint32_t a, uint32_t b)
{
    return a == b ? a
           : is_part_of_combined(a) && is_part_of_combined(b)
               ? SPVW_DESCRIPTOR_COMBINED_IMAGE_SAMPLER
               : SPVW_DESCRIPTOR_NONE;
}

spvw_status spvw_usage_next_binding(const spvw_usage *usage, spvw_iter *iter, spvw_binding *binding)
{
    const spvw_usage_row *const first = seek_row(usage, SPVW_ROLE_BINDING, &iter->internal[0]);
    spvw_status status = SPVW_OK;
    uint32_t descriptor = SPVW_DESCRIPTOR_NONE;

    if (first == NULL) {
        return SPVW_END;
    }
    *binding = (spvw_binding){
        .set = first->set, .binding = first->binding, .variable_id = row_variable_id(usage, first)};
    for (const spvw_usage_row *row = first;
         row != NULL && row->set == first->set && row->binding == first->binding;
         iter->internal[0]++, row = seek_row(usage, SPVW_ROLE_BINDING, &iter->internal[0])) {
        spvw_variable variable;

        if (spvw_module_variable(usage->view, row_variable_id(usage, row), &variable) != SPVW_OK) {
            status = SPVW_ERR_INVALID;
        }
        descriptor =
            row == first ? variable.descriptor : shared_descriptor(descriptor, variable.descriptor);
        binding->count.value = variable.count.value > binding->count.value ? variable.count.value
                                                                           : binding->count.value;
        binding->count.is_runtime |= variable.count.is_runtime;
        binding->count.is_spec |= variable.count.is_spec;
        binding->access |= row->access;
    }
    binding->vk_descriptor_type = spvw_vk_descriptor_type(descriptor);
    return status;
}

/* Adds a block's members in use. Returns whether its layout says where they lie. */
static bool add_used_members(const spvw_usage *usage, const spvw_global_node *global,
                             spvw_byte_span *span)
{
    const spvw_module *view = usage->view;
    spvw_member member;
    uint32_t access;

    if (spvw_element_byte_size(view, spvw_view_find(view, global->block)) == 0) {
        return false;
    }
    for (spvw_iter at = {0};
         spvw_module_next_member(view, global->block, &at, &member) == SPVW_OK;) {
        if (is_member_used(usage, global, member.index, &access)) {
            spvw_byte_span_add(span, &member);
        }
    }
    return true;
}

spvw_status spvw_usage_push_constants(const spvw_usage *usage, spvw_range *range)
{
    spvw_byte_span span = SPVW_NO_BYTES;
    bool is_used = false;
    bool is_known = true;
    uint32_t index = 0;

    for (const spvw_usage_row *row;
         (row = seek_row(usage, SPVW_ROLE_PUSH_CONSTANT, &index)) != NULL; index++) {
        is_used = true;
        is_known = is_known && add_used_members(usage, row_node(usage, row), &span);
    }
    *range = spvw_byte_span_range(is_known ? span : SPVW_NO_BYTES);
    return is_used ? SPVW_OK : SPVW_NOT_FOUND;
}

/* Finds the next built-in member in use, from `*member` on, and moves that past it. */
static bool seek_built_in_member(const spvw_usage *usage, const spvw_global_node *global,
                                 uint32_t *member, spvw_built_in_use *use)
{
    const spvw_module *view = usage->view;
    const spvw_aggregate *block = spvw_aggregate_of(view, spvw_view_find(view, global->block));

    while (*member < block->structure.member_count) {
        use->member = (*member)++;
        if (is_member_used(usage, global, use->member, &use->access)) {
            spvw_literals found;

            spvw_literals_find(view, global->block, use->member, SPVW_MARK(BUILT_IN), &found);
            use->built_in = spvw_literal_of(&found, SPVW_DECORATION_BUILT_IN);
            if (use->built_in != SPVW_NO_INDEX) {
                return true;
            }
        }
    }
    return false;
}

spvw_status spvw_usage_next_built_in(const spvw_usage *usage, spvw_iter *iter,
                                     spvw_built_in_use *use)
{
    uint32_t *const index = &iter->internal[0];
    uint32_t *const member = &iter->internal[1];

    for (const spvw_usage_row *row; (row = seek_row(usage, SPVW_ROLE_ANY, index)) != NULL;
         ++*index, *member = 0) {
        spvw_built_in_use found = {row->built_in, row_variable_id(usage, row), SPVW_NO_INDEX,
                                   usage->view->words[row->offset + 3], row->access};

        if (row->built_in != SPVW_NO_INDEX) {
            ++*index;
        } else if (!seek_built_in_member(usage, row_node(usage, row), member, &found)) {
            continue;
        }
        *use = found;
        return SPVW_OK;
    }
    return SPVW_END;
}
