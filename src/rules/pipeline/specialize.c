/* Specializes an open module, in a copy of its model. */
#include "module/values/settle.h"
#include "parse/fault.h"
#include "parse/limits.h"
#include "parse/sized.h"
#include "rules/pipeline/recheck.h"

static const spvw_checker *checker_of(const spvw_module *view)
{
    return view->is_checked ? (const spvw_checker *)view : NULL;
}

static bool depends_on_values(const spvw_module *view)
{
    return view->is_checked ? spvw_recheck_is_needed(checker_of(view)) : view->values.first != 0;
}

size_t spvw_module_specialize_scratch_size(const spvw_module *view)
{
    /* The rules may borrow as much as they could in the pass. */
    const uint64_t for_rules =
        !view->is_checked
            ? 0
            : SPVW_FULL_STATE_BYTES + (SPVW_FULL_BYTES_PER_BYTE + SPVW_CLIENT_BYTES_PER_BYTE) * 4 *
                                          (uint64_t)view->word_count;
    const uint64_t size = _Alignof(spvw_module) +
                          4 * (uint64_t)(view->top + view->end - view->floor) +
                          spvw_values_bytes(4 * (uint64_t)view->word_count) + for_rules;

    return !depends_on_values(view) ? 0 : size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

spvw_status spvw_module_specialize(const spvw_module **specialized, const spvw_module *view,
                                   const spvw_options *options, void *scratch, size_t scratch_size,
                                   spvw_error *error)
{
    spvw_error unwanted;
    spvw_options adopted;

    *specialized = NULL;
    error = error != NULL ? error : &unwanted;
    if (view->is_specialized) {
        spvw_fault(error, SPVW_CODE_BAD_ARGUMENT, 0);
        error->internal.message = "the view has its specialization values already";
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if (!spvw_options_adopt(&adopted, options, error) ||
        !spvw_model_has_chosen_entry(view, &adopted, error)) {
        return (spvw_status)error->status;
    }
    if (!depends_on_values(view)) {
        *specialized = view;
        return spvw_no_fault(error, SPVW_OK);
    }
    spvw_module *copy = spvw_model_copy(view, scratch, scratch_size);

    if (copy != NULL &&
        (view->is_checked
             ? spvw_recheck((spvw_checker *)copy, &adopted, error)
             : spvw_model_settle(copy, adopted.specialization,
                                 spvw_work_allowed(copy, SPVW_DEFAULT_MAX_WORK), error))) {
        *specialized = copy;
        return spvw_no_fault(error, SPVW_OK);
    }
    return copy != NULL && !copy->is_full
               ? (spvw_status)error->status
               : spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL,
                                 spvw_module_specialize_scratch_size(view));
}
