/* Packs the variables that an entry point uses, in the order of their declarations. */
#include "client/vulkan/workgroup_memory.h"

#include "client/layout/measures.h"
#include "module/rows.h"
#include "module/values/packing.h"
#include "rules/core/memory.h"
#include "rules/flow/entry_points.h"
#include "rules/flow/static_uses.h"

static bool pack_variables(spvw_checker *checker, const uint32_t *offsets, uint32_t count,
                           uint64_t *bytes)
{
    spvw_packing packing = {
        .model = &checker->model,
        .aggregates = spvw_take(checker, SPVW_WORDS_OF(spvw_packed_aggregate) *
                                             (size_t)spvw_packing_aggregate_count(&checker->model)),
        .takes_defaults = checker->model.is_specialized};

    for (uint32_t i = 0; packing.aggregates != NULL && i < count; i++) {
        const uint32_t type = spvw_variable_data_type(checker, spvw_words_at(checker, offsets[i]));

        if (spvw_is_marked(checker, type, SPVW_MARK(BLOCK)) &&
            (spvw_holds(checker, type) & SPVW_LACKS_OFFSET) == 0) {
            spvw_packing_add_block(&packing, spvw_measures_of(checker, type)->structure.byte_size);
        } else {
            spvw_packing_add(&packing, type);
        }
    }
    *bytes = spvw_packing_bytes(&packing);
    return packing.aggregates != NULL;
}

bool spvw_workgroup_bytes(spvw_checker *checker, uint32_t entry, uint64_t *bytes,
                          uint32_t storage_class)
{
    enum { CLASS_WORD = 3 };
    spvw_refs used;
    bool passes =
        spvw_list_used_variables(checker, spvw_entry_function_id(checker, entry), entry, &used);
    uint32_t *variables = spvw_at(checker, used.first);
    uint32_t count = 0;

    for (uint32_t i = 0; passes && i < used.count; i++) {
        if (spvw_def(checker, variables[i])[CLASS_WORD] == storage_class) {
            variables[count++] = spvw_offset_of(checker, variables[i]);
        }
    }
    spvw_sort_rows(variables, count, 1);
    *bytes = 0;
    passes =
        passes && (count == 0 || (spvw_spend(checker, entry, checker->model.preamble_words / 4) &&
                                  pack_variables(checker, variables, count, bytes)));
    checker->model.top = used.first;
    return passes;
}
