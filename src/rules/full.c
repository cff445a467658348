/* Runs the full level: the grammar level, and then the pass.
 *
 * The pass holds a module to the structure level too, but only the level itself describes those
 * faults, and they come before any other. So it runs over every module that is refused. */
#include "rules/full.h"

#include <string.h>

#include "module/values/settle.h"
#include "parse/fault.h"
#include "parse/limits.h"
#include "parse/sized.h"
#include "parse/sparse.h"
#include "rules/pass.h"
#include "rules/pipeline/plan.h"
#include "rules/pipeline/recheck.h"
#include "structure/compact.h"
#include "structure/device.h"

/* The rest is for the slots of a small module, and for what is rounded up. */
_Static_assert(sizeof(spvw_checker) <= SPVW_FULL_STATE_BYTES / 4,
               "the stated scratch size must hold the checker");

typedef struct full_call {
    const void *module;
    size_t byte_size;
    spvw_options options;
    void *scratch;
    size_t scratch_size;
    spvw_error *error;
    bool is_opened;
} full_call;

/* Returns NULL if the scratch is too small. */
SPVW_FOLDED spvw_checker *make_checker(const full_call *call)
{
    const spvw_client *client = spvw_client_of(call->options.target);
    const size_t state_bytes = client != NULL ? client->state_bytes : sizeof(spvw_checker);
    spvw_checker *checker = (spvw_checker *)spvw_model_create(
        call->module, call->byte_size, state_bytes, call->scratch, call->scratch_size);

    if (checker == NULL) {
        return NULL;
    }
    memset(&checker->error, 0, offsetof(spvw_checker, structure) - offsetof(spvw_checker, error));
    checker->model.is_whole = checker->model.is_checked = true;
    checker->model.is_measured = call->is_opened;
    checker->error = call->error;
    checker->client = client;
    checker->fault_rank = SPVW_NO_FAULT;
    checker->work_limit = spvw_limit(call->options.max_work, SPVW_DEFAULT_MAX_WORK, UINT32_MAX);
    checker->work_left = spvw_work_allowed(&checker->model, checker->work_limit);
    checker->limits = spvw_limits_of(&call->options);
    checker->pipeline.follows = spvw_options_specialize(&call->options);
    spvw_structure_init(&checker->structure, &call->options, call->error);
    checker->structure.features.version = checker->model.header.version;
    return checker;
}

spvw_checker *spvw_full_start(const void *module, size_t byte_size, const spvw_options *adopted,
                              void *scratch, size_t scratch_size, spvw_error *error)
{
    const full_call call = {module, byte_size, *adopted, scratch, scratch_size, error, false};
    spvw_checker *checker = make_checker(&call);

    return checker != NULL && (checker->client == NULL || checker->client->start(checker)) ? checker
                                                                                           : NULL;
}

/* Returns NULL if the scratch is too small. */
static spvw_checker *run_pass(const full_call *call, uint32_t suspect, uint32_t suspect_reach)
{
    spvw_checker *checker = make_checker(call);

    if (checker == NULL) {
        return NULL;
    }
    checker->suspect = suspect;
    checker->suspect_reach = suspect_reach;
    if (call->options.device != NULL && !spvw_device_check_version(&checker->structure)) {
        checker->fault_rank = 0;
    } else if (checker->client == NULL || checker->client->start(checker)) {
        spvw_pass(checker);
    }
    return checker->model.is_full ? NULL : checker;
}

static bool passes_grammar(const full_call *call)
{
    spvw_options options = call->options;

    options.device = NULL;
    return (options.flags & SPVW_OPTION_ALLOW_UNKNOWN) == 0 &&
           (call->options.device == NULL || spvw_device_is_usable(call->options.device, NULL)) &&
           spvw_compact_read(call->module, call->byte_size, &options, call->scratch,
                             call->scratch_size, NULL) == SPVW_OK;
}

static void refuse_scratch(const full_call *call)
{
    spvw_fault_call(
        call->error, SPVW_CODE_SCRATCH_TOO_SMALL,
        spvw_scratch_size_with(call->module, call->byte_size, SPVW_LEVEL_FULL, &call->options));
}

/* For a module that has passed as it is written. Returns false with the error. */
static bool passes_pipeline(const full_call *call, spvw_checker *checker)
{
    if (!spvw_options_specialize(&call->options)) {
        if (call->is_opened) {
            (void)spvw_plan_make(checker); /* or else each pipeline makes it in its own scratch */
        }
        return true;
    }
    if (spvw_model_has_chosen_entry(&checker->model, &call->options, call->error) &&
        (!spvw_recheck_is_needed(checker) || spvw_recheck(checker, &call->options, call->error))) {
        return true;
    }
    if (checker->model.is_full) {
        refuse_scratch(call);
    }
    return false;
}

/* Gives the checker of a module that passes; or NULL, with the error. */
static spvw_checker *check(const full_call *call)
{
    spvw_checker *checker = passes_grammar(call) ? run_pass(call, 0, 0) : NULL;
    spvw_error lower;

    if (checker != NULL && checker->suspect != 0) {
        checker = run_pass(call, checker->suspect, checker->suspect_reach);
    }
    if (checker != NULL && checker->fault_rank == SPVW_NO_FAULT) {
        if (!passes_pipeline(call, checker)) {
            return NULL;
        }
        spvw_no_fault(call->error, SPVW_OK);
        return checker;
    }
    const bool is_refused = checker != NULL;
    const spvw_status status = spvw_compact_structure_read(
        call->module, call->byte_size, &call->options, call->scratch, call->scratch_size, &lower);

    if (status != SPVW_OK && status != SPVW_ERR_SCRATCH_TOO_SMALL) {
        *call->error = lower;
    } else if (status != SPVW_OK || !is_refused) {
        refuse_scratch(call);
    }
    return NULL;
}

/* `view` may be NULL. */
static spvw_status check_and_open(spvw_module **view, const void *module, size_t byte_size,
                                  const spvw_options *options, void *scratch, size_t scratch_size,
                                  spvw_error *error)
{
    spvw_error unwanted;
    full_call call = {.module = module,
                      .byte_size = byte_size,
                      .scratch = scratch,
                      .scratch_size = scratch_size,
                      .error = error != NULL ? error : &unwanted,
                      .is_opened = view != NULL};
    spvw_checker *checker =
        spvw_options_adopt(&call.options, options, call.error) ? check(&call) : NULL;

    if (view != NULL) {
        *view = checker != NULL ? &checker->model : NULL;
    }
    return (spvw_status)call.error->status;
}

spvw_status spvw_full_check(const void *module, size_t byte_size, const spvw_options *options,
                            void *scratch, size_t scratch_size, spvw_error *error)
{
    return check_and_open(NULL, module, byte_size, options, scratch, scratch_size, error);
}

spvw_status spvw_module_check(spvw_module **view, const void *module, size_t byte_size,
                              const spvw_options *options, void *scratch, size_t scratch_size,
                              spvw_error *error)
{
    return check_and_open(view, module, byte_size, options, scratch, scratch_size, error);
}
