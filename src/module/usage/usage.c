/* Opens a usage in its scratch, and turns it to an entry point. */
#include <string.h>

#include "module/types.h"
#include "module/usage/graph.h"
#include "parse/fault.h"
#include "parse/limits.h"
#include "parse/sized.h"

/* Each word of the module pays for this many of the scratch. The dearest is an argument that is a
 * holder, with its three edges. Next are a global holder, with its node, edge, slot and row, and an
 * access chain that picks a member. */
enum { WORDS_A_WORD = 6, USAGE_ALIGNMENT = _Alignof(spvw_usage) };

_Static_assert(SPVW_WORDS_OF(spvw_global_node) + 3 + SPVW_WORDS_OF(spvw_usage_row) <=
                       4 * WORDS_A_WORD &&
                   SPVW_WORDS_OF(spvw_parameter_node) + 3 <= 3 * WORDS_A_WORD,
               "the stated scratch size must hold them");

static uint32_t slot_count_of(const spvw_module *view)
{
    return view->dense_count != 0 ? view->dense_count : view->sparse_count + 1;
}

size_t spvw_usage_scratch_size(const spvw_module *view)
{
    const uint64_t size = USAGE_ALIGNMENT - 1 + sizeof(spvw_usage) +
                          4 * (slot_count_of(view) + (uint64_t)WORDS_A_WORD * view->word_count);

    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

/* Whether a constant may turn a pointer into an integer, which any instruction may then take. */
static bool hides_addresses(const spvw_module *view)
{
    enum { OPERATION_WORD = 3 };
    uint32_t addressing_model;
    uint32_t memory_model;
    spvw_iter iter = {0};

    if (spvw_module_memory_model(view, &addressing_model, &memory_model) != SPVW_OK ||
        (addressing_model != SPVW_ADDRESSING_MODEL_PHYSICAL32 &&
         addressing_model != SPVW_ADDRESSING_MODEL_PHYSICAL64)) {
        return false;
    }
    for (const uint32_t *inst;
         (inst = spvw_view_seek(view, &iter, SPVW_OP_SPEC_CONSTANT_OP)) != NULL;) {
        if (inst[OPERATION_WORD] == SPVW_OP_CONVERT_PTR_TO_U ||
            (inst[OPERATION_WORD] == SPVW_OP_BITCAST &&
             !spvw_type_is_pointer(spvw_view_global(view, inst[1])))) {
            return true;
        }
    }
    return false;
}

/* Returns NULL if the slots do not fit. */
static spvw_usage *create_usage(const spvw_module *view, void *scratch, size_t scratch_size)
{
    const size_t padding = (0 - (uintptr_t)scratch) % USAGE_ALIGNMENT;
    const uint32_t base = SPVW_WORDS_OF(spvw_usage) + slot_count_of(view);
    const size_t word_count = scratch_size > padding ? (scratch_size - padding) / 4 : 0;

    if (scratch == NULL || word_count < base) {
        return NULL;
    }
    spvw_usage *usage = memset((char *)scratch + padding, 0, base * sizeof(uint32_t));

    usage->view = view;
    usage->nodes = spvw_usage_at(usage, SPVW_WORDS_OF(spvw_usage));
    usage->base = base;
    usage->floor = usage->end = word_count < UINT32_MAX ? (uint32_t)word_count : UINT32_MAX;
    usage->hides_addresses = hides_addresses(view);
    return usage;
}

spvw_status spvw_usage_open(spvw_usage **usage, const spvw_module *view,
                            const spvw_entry_point *entry, uint32_t flags,
                            const spvw_options *options, void *scratch, size_t scratch_size,
                            spvw_error *error)
{
    spvw_options adopted;

    *usage = NULL;
    if (!spvw_options_adopt(&adopted, options, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if (!view->is_whole || (flags & ~(uint32_t)SPVW_USAGE_INTERFACE) != 0) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    spvw_usage *made = create_usage(view, scratch, scratch_size);

    if (made == NULL) {
        return spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL, spvw_usage_scratch_size(view));
    }
    made->flags = flags;
    made->work_limit = spvw_limit(adopted.max_work, SPVW_DEFAULT_MAX_WORK, UINT32_MAX);
    made->work_left = spvw_work_allowed(view, made->work_limit);

    const spvw_status status = spvw_usage_switch(made, entry, error);

    *usage = status == SPVW_OK ? made : NULL;
    return status;
}

static spvw_status report_usage_fault(const spvw_usage *usage, spvw_error *error)
{
    const spvw_status status = spvw_fault_call(
        error, usage->fault,
        usage->fault == SPVW_CODE_SCRATCH_TOO_SMALL ? spvw_usage_scratch_size(usage->view) : 0);

    if (error != NULL && usage->fault == SPVW_CODE_WORK_LIMIT) {
        error->expected = usage->work_limit;
    } else if (error != NULL && usage->fault == SPVW_CODE_UNRESOLVED_ID) {
        error->opcode = SPVW_OP_ENTRY_POINT;
    }
    return status;
}

spvw_status spvw_usage_switch(spvw_usage *usage, const spvw_entry_point *entry, spvw_error *error)
{
    if (usage->flags == 0 && usage->function_id != 0 && usage->function_id == entry->function_id &&
        spvw_usage_spend(usage, usage->row_steps)) {
        return spvw_no_fault(error, SPVW_OK);
    }
    spvw_usage_clear(usage);
    if (spvw_view_opcode(spvw_view_find(usage->view, entry->function_id)) != SPVW_OP_FUNCTION) {
        usage->fault = SPVW_CODE_UNRESOLVED_ID;
    } else if (spvw_usage_spend(usage, 1)) {
        spvw_usage_trace(usage, entry);
    }
    if (usage->fault == SPVW_CODE_NONE) {
        const uint64_t work_left = usage->work_left;

        spvw_usage_settle(usage);
        spvw_usage_tabulate(usage);
        usage->row_steps = work_left - usage->work_left;
    }
    if (usage->fault != SPVW_CODE_NONE) {
        return report_usage_fault(usage, error);
    }
    usage->function_id = entry->function_id;
    return spvw_no_fault(error, SPVW_OK);
}
