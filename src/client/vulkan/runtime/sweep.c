/* Runs a device's rules over a module that has passed all the others. */
#include <spvwalk/layout.h>

#include "client/vulkan/runtime/runtime.h"
#include "rules/extinst/extended.h"
#include "rules/flow/entry_points.h"
#include "rules/pipeline/judged.h"
#include "rules/steps.h"

#include "client/generated/sweep.inc"

bool spvw_demand_stages(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_rule rule,
                        spvw_vk mask)
{
    const spvw_runtime_state *state = spvw_runtime(checker);
    uint32_t stages = 0;

    for (uint32_t models = state->reach & SPVW_IN_ANY_MODEL; models != 0; models &= models - 1) {
        stages |= state->stages[spvw_lowest_bit(models)];
    }
    return stages == 0 || spvw_demand_limit(checker, inst, word, rule, mask, stages);
}

static void survey_entry_points(spvw_checker *checker)
{
    spvw_runtime_state *state = spvw_runtime(checker);

    *state = (spvw_runtime_state){.judged_reach = spvw_judged_reach(checker)};
    for (uint32_t at = checker->first_entry; at < checker->first_mode;
         at = spvw_next_inst(checker, at)) {
        const uint32_t model = spvw_words_at(checker, at)[spvw_entry_model_word(checker, at)];
        const uint32_t bit = spvw_model_bit(model);

        if (bit != 0) {
            state->stages[spvw_lowest_bit(bit)] = (uint16_t)spvw_vk_stage(model);
        }
        if (bit == SPVW_IN_GEOMETRY && spvw_entry_is_judged(checker, at)) {
            state->geometry_count++;
            state->outputs_points |=
                spvw_notes_mode(&checker->model, spvw_entry_function_id(checker, at),
                                SPVW_EXECUTION_MODE_OUTPUT_POINTS) != NULL;
        }
    }
}

/* Makes a function the one at hand, and returns whether it is judged. */
static bool sweep_into(spvw_checker *checker, uint32_t function)
{
    spvw_runtime_state *state = spvw_runtime(checker);

    state->reach = spvw_function_of(checker, function)->reached_by & state->judged_reach;
    state->has_emitted &= state->geometry_count == 1;
    return spvw_is_judged(checker, function);
}

static bool is_declaration_judged(const spvw_checker *checker, const uint32_t *words)
{
    const uint32_t result_word = spvw_step_of(spvw_def_opcode(words))->result_word;

    return result_word == 0 || spvw_is_judged(checker, words[result_word]);
}

/* Runs `check`; or if that is NULL, the table's checks, none of which is about a local variable. */
SPVW_FOLDED bool sweep_code(spvw_checker *checker, spvw_inst_check *check)
{
    const uint32_t *const end = spvw_view_end(&checker->model);
    const bool judges_all = !checker->model.is_specialized;
    bool is_in_function = false, is_function_judged = false;

    spvw_runtime(checker)->reach = 0;
    for (const uint32_t *words = spvw_words_at(checker, checker->annotations_end); words != end;
         words += spvw_def_word_count(words)) {
        const uint32_t opcode = spvw_def_opcode(words);

        if (check == NULL && opcode < sizeof swept_core_opcodes && !swept_core_opcodes[opcode]) {
            continue;
        }
        if (opcode == SPVW_OP_FUNCTION) {
            is_in_function = true;
            is_function_judged = sweep_into(checker, words[2]);
        }
        if (is_in_function ? !is_function_judged || (check == NULL && opcode == SPVW_OP_VARIABLE)
                           : !judges_all && !is_declaration_judged(checker, words)) {
            continue;
        }
        if (check != NULL) {
            const spvw_inst inst = spvw_inst_at(checker, spvw_view_offset(&checker->model, words));

            if (!check(checker, &inst)) {
                return false;
            }
        } else if (!runtime_take(checker, words)) {
            return false;
        }
    }
    return true;
}

bool spvw_check_each_judged(spvw_checker *checker, spvw_inst_check *check)
{
    return sweep_code(checker, check);
}

/* From the capabilities to the last execution mode. */
static bool sweep_preamble(spvw_checker *checker)
{
    for (uint32_t at = SPVW_HEADER_WORDS; at < checker->annotations_end;
         at = spvw_next_inst(checker, at)) {
        const uint32_t *words = spvw_words_at(checker, at);
        const uint32_t opcode = spvw_def_opcode(words);

        if (at >= checker->first_mode && opcode != SPVW_OP_EXECUTION_MODE &&
            opcode != SPVW_OP_EXECUTION_MODE_ID) {
            break;
        }
        const bool is_judged = at >= checker->first_mode
                                   ? sweep_into(checker, words[1])
                                   : at < checker->first_entry || spvw_entry_is_judged(checker, at);

        if (is_judged && !runtime_take(checker, words)) {
            return false;
        }
    }
    return true;
}

bool spvw_runtime_sweep(spvw_checker *checker)
{
    if (checker->model.is_specialized) {
        checker->structure.when &= ~(uint32_t)SPVW_WHEN_BEFORE_PIPELINE;
    } else {
        /* A pipeline may leave out some entry points; so where one follows, all waits for it. */
        if (checker->pipeline.follows || spvw_when(checker, SPVW_WHEN_BEFORE_PIPELINE)) {
            spvw_wait_for_pipeline(checker);
        }
        if (checker->pipeline.follows) {
            return true;
        }
    }
    survey_entry_points(checker);
    return sweep_code(checker, NULL) && sweep_preamble(checker) && runtime_end(checker);
}
