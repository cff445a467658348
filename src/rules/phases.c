/* Runs the checks that wait for the end of the annotations, of the declarations, of a function or
 * of the module. */
#include "rules/phases.h"

#include "module/define.h"
#include "module/notes.h"
#include "rules/flow/blocks.h"
#include "rules/flow/entry_points.h"
#include "rules/pass.h"
#include "rules/short_way.h"
#include "rules/uses.h"
#include "structure/layout.h"

#include "rules/generated/phases.inc"

static uint32_t storage_only_holdings(const spvw_checker *checker)
{
    if (!spvw_has_capability(checker, SPVW_CAPABILITY_SHADER)) {
        return 0;
    }
    return (spvw_has_capability(checker, SPVW_CAPABILITY_INT8) ? 0 : SPVW_HAS_INT8) |
           (spvw_has_capability(checker, SPVW_CAPABILITY_INT16) ? 0 : SPVW_HAS_INT16) |
           (spvw_has_capability(checker, SPVW_CAPABILITY_FLOAT16) ? 0u : SPVW_HAS_FLOAT16);
}

void spvw_phase_start_model(spvw_checker *checker, const uint32_t *words)
{
    spvw_module *model = &checker->model;

    checker->addressing_model = words[1];
    checker->memory_model = words[2];
    model->has_logical_pointers = words[1] == SPVW_ADDRESSING_MODEL_LOGICAL ||
                                  words[1] == SPVW_ADDRESSING_MODEL_PHYSICAL_STORAGE_BUFFER64;
    model->varies_in_storage_buffers =
        spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS_STORAGE_BUFFER);
    model->varies_in_workgroups = spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS);
    model->storage_only = storage_only_holdings(checker);
}

void spvw_phase_end_annotations(spvw_checker *checker, uint32_t offset)
{
    checker->annotations_end = checker->model.first_declaration = offset;
    spvw_notes_seal(&checker->model);
    checker->pass.stack_base = checker->model.floor;
    if (spvw_rank_as(checker, SPVW_RANK_REPEATS)) {
        run_annotations_checks(checker);
    }
    checker->rank = 0;
}

bool spvw_phase_marked(spvw_checker *checker, const spvw_inst *inst)
{
    return run_marked_checks(checker, inst);
}

/* Ends a phase. No later fault can outrank one among the types. */
static bool resume(spvw_checker *checker)
{
    checker->model.floor = checker->pass.stack_base;
    checker->rank = 0;
    return checker->fault_rank > SPVW_RANK_TYPES;
}

static bool end_declarations(spvw_checker *checker)
{
    if (spvw_rank_as(checker, SPVW_RANK_TYPES)) {
        run_declarations_checks(checker);
    }
    return resume(checker);
}

bool spvw_phase_start_function(spvw_checker *checker, const uint32_t *words)
{
    enum { TYPE_WORD = 4 };
    spvw_module *model = &checker->model;

    if ((model->first_function == 0 && !end_declarations(checker)) ||
        !spvw_define_function(model, words, checker->pass.last_function)) {
        return false;
    }
    checker->pass.last_function = model->function;
    checker->pass.nearest[1] = checker->pass.nearest[3] = model->function;
    checker->variables.local_count = checker->variables.parameter_count = 0;
    /* Its type was taken before there was a function that it could lie outside. */
    return spvw_is_type(checker, words[TYPE_WORD]) ||
           spvw_uses_take(checker, words, TYPE_WORD, SPVW_FORWARD_NONE, 0);
}

bool spvw_phase_end_function(spvw_checker *checker)
{
    const uint32_t offset = spvw_current_function(checker)->user.record.offset;
    const uint32_t rank =
        spvw_instruction_rank(offset, spvw_def_word_count(spvw_words_at(checker, offset)));

    if (rank < checker->fault_rank && spvw_uses_settle_phis(checker) &&
        spvw_rank_as(checker, rank)) {
        const spvw_ref top = checker->model.top;

        run_function_checks(checker);
        checker->model.top = top;
    }
    spvw_model_end_function(&checker->model);
    checker->pass.nearest[1] = checker->pass.nearest[3] = 0;
    return resume(checker);
}

bool spvw_phase_end_instructions(spvw_checker *checker)
{
    if (!spvw_layout_end_module(&checker->structure) || checker->model.wanted_count != 0) {
        return spvw_malformed(checker, checker->model.word_count);
    }
    if (checker->annotations_end == 0) {
        spvw_phase_end_annotations(checker, checker->model.word_count);
    }
    if ((checker->model.first_function == 0 && !end_declarations(checker)) ||
        !spvw_rank_as(checker, SPVW_RANK_ENTRY_POINTS) || !run_entries_checks(checker)) {
        return false;
    }
    checker->rank = 0;
    return true;
}

void spvw_phase_end_module(spvw_checker *checker)
{
    if (!spvw_phase_end_instructions(checker)) {
        return;
    }
    spvw_check_preamble(checker);
    spvw_uses_settle_waiting(checker);
    if (!spvw_find_suspect(checker) && spvw_rank_as(checker, SPVW_RANK_END)) {
        run_end_checks(checker);
    }
}

void spvw_phase_pipeline(spvw_checker *checker)
{
    checker->rank = SPVW_RANK_END;
    run_pipeline_checks(checker);
}
