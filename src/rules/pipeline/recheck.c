/* Runs the checks of the plan's instructions, and then those of the phase @pipeline. They are the
 * very checks of the pass, to which spvw_constant_value now gives more. */
#include "rules/pipeline/recheck.h"

#include "module/values/evaluate.h"
#include "module/values/settle.h"
#include "parse/fault.h"
#include "rules/flow/entry_points.h"
#include "rules/pass.h"
#include "rules/phases.h"
#include "rules/pipeline/judged.h"
#include "rules/pipeline/plan.h"
#include "rules/steps.h"

bool spvw_constant_part_value(const spvw_checker *checker, uint32_t id, uint32_t index,
                              uint64_t *value)
{
    spvw_checker *own = spvw_at(checker, 0);

    if (!checker->model.is_specialized || !spvw_is_spec_constant(checker, id)) {
        return spvw_constant_value(
            checker, spvw_word_of(checker, id, SPVW_OP_CONSTANT_COMPOSITE, 3 + index), value);
    }
    const spvw_outcome outcome = spvw_evaluate_part(&own->model, id, index, value);

    if (outcome == SPVW_UNDEFINED) {
        own->pipeline.undefined_id = id;
    }
    return outcome == SPVW_KNOWN;
}

/* A check that was denied a value has passed or failed for no good reason. */
static bool had_its_values(spvw_checker *checker, uint32_t offset)
{
    const uint32_t id = checker->pipeline.undefined_id;

    checker->pipeline.undefined_id = 0;
    if (id != 0 && checker->fault_rank != 0) {
        const spvw_inst inst = spvw_inst_at(checker, offset);

        checker->fault_rank = SPVW_NO_FAULT;
        spvw_refuse_expecting(checker, &inst, 0, SPVW_RULE_CONSTANT_DEFINED, id);
    }
    return checker->fault_rank == SPVW_NO_FAULT;
}

/* It is known by now which entry points reach the function, so spvw_bar refuses at once. */
static void enter_function(spvw_checker *checker, const uint32_t *words, uint32_t reach)
{
    const spvw_function *function = spvw_function_of(checker, words[2]);

    checker->model.function = spvw_model_ref(&checker->model, function);
    checker->suspect = function->user.record.offset;
    checker->suspect_reach = function->reached_by & reach;
    checker->variables.local_count = 0;
}

static bool recheck_instruction(spvw_checker *checker, const uint32_t *words)
{
    const uint32_t opcode = spvw_def_opcode(words);
    const spvw_inst inst =
        spvw_step_inst(checker, words, spvw_step_of(opcode),
                       opcode == SPVW_OP_EXT_INST ? spvw_imported_set(checker, words[3]) : 0);

    if (inst.word_offset < checker->model.preamble_words || opcode == SPVW_OP_GRAPH_ARM) {
        checker->model.function = 0;
    }
    if (!spvw_instruction_is_judged(checker, &inst)) {
        return true;
    }
    /* The core's rules for an interface count its listings, and need no value. */
    if ((opcode == SPVW_OP_ENTRY_POINT || spvw_run_checks(checker, &inst)) &&
        checker->client != NULL) {
        checker->client->take(checker, words);
    }
    return had_its_values(checker, inst.word_offset);
}

static bool run_plan(spvw_checker *checker)
{
    const uint32_t *plan = spvw_at(checker, checker->pipeline.plan.first);
    const uint32_t reach = spvw_judged_reach(checker);

    checker->fault_rank = SPVW_NO_FAULT;
    checker->rank = 0;
    checker->work_left = spvw_work_allowed(&checker->model, checker->work_limit);
    checker->variables.global_count = 0;
    for (uint32_t i = 0; i < checker->pipeline.plan.count; i++) {
        const uint32_t *words = spvw_words_at(checker, plan[i]);

        if (spvw_def_opcode(words) == SPVW_OP_FUNCTION) {
            enter_function(checker, words, reach);
        } else if (!recheck_instruction(checker, words)) {
            return false;
        }
    }
    checker->model.function = 0;
    spvw_phase_pipeline(checker);
    return had_its_values(checker, spvw_offset_of(checker, checker->pipeline.undefined_id));
}

/* Finding what only the other entry points use takes a reading of the whole module. So that is put
 * off until there is a fault to excuse. */
static bool judge(spvw_checker *checker)
{
    const spvw_options *options = checker->pipeline.options;
    const spvw_ref top = checker->model.top;

    if (run_plan(checker)) {
        return true;
    }
    checker->model.top = top;
    return !checker->model.is_full && checker->entries.count > 1 &&
           (options->entry_point != NULL || options->entry_stages != 0) &&
           spvw_judged_find(checker) && run_plan(checker);
}

bool spvw_recheck(spvw_checker *checker, const spvw_options *options, spvw_error *error)
{
    spvw_module *model = &checker->model;

    checker->error = error;
    checker->pass.stack_base = model->floor;
    if (!spvw_plan_make(checker)) {
        model->is_full = true;
        return false;
    }
    checker->pipeline.options = options;
    bool passes = spvw_model_settle(model, options->specialization,
                                    spvw_work_allowed(model, checker->work_limit), error) &&
                  judge(checker) && !model->is_full;

    if (passes && model->values.steps_left == 0) {
        spvw_fault(error, SPVW_CODE_WORK_LIMIT, model->values.first);
        passes = false;
    }
    checker->pipeline.options = NULL;
    return passes;
}
