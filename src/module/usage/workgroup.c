/* Measures the workgroup memory that an entry point uses. */
#include <string.h>

#include "module/types.h"
#include "module/usage/graph.h"

/* The packed aggregates serve every entry point, so they take the scratch's far end for good. */
static bool reserve_aggregates(spvw_usage *usage)
{
    const uint32_t word_count =
        SPVW_WORDS_OF(spvw_packed_aggregate) * spvw_packing_aggregate_count(usage->view);

    if (word_count > usage->floor - usage->top) {
        return false;
    }
    memmove(spvw_usage_at(usage, usage->floor - word_count), spvw_usage_at(usage, usage->floor),
            (usage->end - usage->floor) * sizeof(uint32_t));
    usage->floor -= word_count;
    usage->end -= word_count;
    usage->packing = (spvw_packing){.model = usage->view,
                                    .aggregates = spvw_usage_at(usage, usage->end),
                                    .takes_defaults = true};
    return true;
}

static void pack_variable(spvw_packing *packing, const spvw_variable *variable)
{
    spvw_annotation block;

    if (variable->type_id == variable->element_id && variable->byte_size != 0 &&
        spvw_module_decoration(packing->model, variable->type_id, SPVW_NO_INDEX,
                               SPVW_DECORATION_BLOCK, &block) == SPVW_OK) {
        spvw_packing_add_block(packing, variable->byte_size);
    } else {
        spvw_packing_add(packing, variable->type_id);
    }
}

spvw_status spvw_usage_workgroup_memory(spvw_usage *usage, uint32_t *byte_size)
{
    spvw_status result = SPVW_OK;
    spvw_variable variable;
    spvw_iter iter = {0};
    uint32_t access;

    *byte_size = usage->packing.end = usage->packing.largest_block = 0;
    usage->packing.lacks_length = false;
    for (spvw_status status; (status = spvw_usage_next_variable(usage, SPVW_ROLE_OTHER, &iter,
                                                                &variable, &access)) != SPVW_END;) {
        if (variable.storage_class != SPVW_STORAGE_CLASS_WORKGROUP) {
            continue;
        }
        if (usage->packing.model == NULL && !reserve_aggregates(usage)) {
            return SPVW_ERR_SCRATCH_TOO_SMALL;
        }
        if (status == SPVW_OK) {
            pack_variable(&usage->packing, &variable);
        } else {
            result = status;
        }
    }
    *byte_size = usage->packing.lacks_length ? 0 : spvw_packing_bytes(&usage->packing);
    return result;
}
