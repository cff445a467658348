/* Takes each instruction as the pass does, but moves each fault to the findings and goes on.
 *
 * A check may rely on its operands having passed theirs. So an instruction that uses a faulty one
 * is only recorded, as all are after an ordinary pass's fault, and so is whatever uses it in turn.
 * The checks of a function's end and of the preamble already run beside faulty instructions. Those
 * of the module's end do not, and never run here. */
#include "rules/recovery/recovery.h"

#include "grammar/tables.h"
#include "rules/pass.h"
#include "rules/phases.h"
#include "rules/uses.h"

/* With this as the checker's fault, an instruction is recorded and not judged. */
enum { RANK_ONLY_RECORD = SPVW_RANK_ENTRY_POINTS + 1 };

/* To describe a fault may cost as much as the module, so those that are left out count too. */
enum { REFUSALS_FOR_EACH_FINDING = 16, MOST_REPEATS_IN_FUNCTION = 8 };

typedef struct recovery {
    spvw_client client; /* the target's, with a `take` that notes how far the checks came */
    bool (*take_for_client)(spvw_checker *checker, const uint32_t *words);
    bool passed_core;

    spvw_checker *checker;
    spvw_findings *findings;
    const uint32_t *next_reach;
    uint32_t refusals_left;
    bool has_announced;  /* a type that is not yet defined may be in use */
    bool has_lost_debug; /* debug information rests on more than its operands */
    struct {
        uint32_t offset;     /* or 0 outside one */
        uint32_t first_rank; /* of a fault or an unchecked instruction, or SPVW_NO_FAULT */
        uint32_t repeats;
        bool is_lost;
    } function;
} recovery;

static recovery *recovery_of(const spvw_checker *checker)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): drops const */
    return (recovery *)(uintptr_t)checker->client;
}

static bool note_core_passed(spvw_checker *checker, const uint32_t *words)
{
    recovery *state = recovery_of(checker);

    state->passed_core = true;
    return state->take_for_client(checker, words);
}

/* Moves the checker's fault to the findings. Gives its mark, or 0 if the pass must end. */
static spvw_blame collect(recovery *state, uint32_t taken, uint32_t function)
{
    spvw_checker *checker = state->checker;
    const uint32_t count = state->findings->count;
    const uint32_t code = checker->error->code;

    if (checker->fault_rank <= SPVW_RANK_REPEATS || checker->model.is_full ||
        code == SPVW_CODE_WORK_LIMIT || state->refusals_left-- == 0) {
        return 0;
    }
    const spvw_blame mark = spvw_findings_add(state->findings, checker, taken, function);

    state->function.repeats += state->findings->count == count;
    state->function.is_lost |= function != 0 && state->function.repeats > MOST_REPEATS_IN_FUNCTION;
    checker->fault_rank = SPVW_NO_FAULT;
    checker->rank = 0;
    return code != SPVW_CODE_UNIVERSAL_LIMIT ? mark : 0; /* all that follow would pass it too */
}

static bool is_debug_information(const spvw_inst *inst)
{
    return inst->opcode != SPVW_OP_EXT_INST_IMPORT &&
           (spvw_ext_set_is_non_semantic(inst->ext_set) || inst->ext_set == SPVW_EXT_SET_DEBUG ||
            inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG);
}

/* Keeps checks away from what rests on an instruction. Returns false if that may be anything. */
static bool leave_unchecked(recovery *state, const spvw_inst *inst, spvw_blame mark)
{
    const spvw_checker *checker = state->checker;

    state->findings->marks[inst->word_offset] = mark | SPVW_UNCHECKED;
    state->function.is_lost |=
        inst->opcode == SPVW_OP_FUNCTION || inst->opcode == SPVW_OP_FUNCTION_PARAMETER;
    state->has_lost_debug |= state->function.offset == 0 && is_debug_information(inst);
    return !(state->has_announced && (inst->opcode == SPVW_OP_TYPE_POINTER ||
                                      inst->opcode == SPVW_OP_TYPE_FORWARD_POINTER)) &&
           !spvw_has_capability(checker, SPVW_CAPABILITY_LONG_COMPOSITES_INTEL) &&
           !spvw_has_capability(checker, SPVW_CAPABILITY_GRAPH_ARM);
}

/* These return false if the pass must end. */

/* Takes an instruction as if the checker had a fault of this rank. It then has only a new one. */
static bool take_below(spvw_checker *checker, const uint32_t *words, uint32_t rank)
{
    checker->fault_rank = rank;
    const bool goes_on = spvw_pass_take(checker, words, 0) && !checker->model.is_full;

    checker->structure.previous_word = words[0];
    checker->fault_rank = checker->fault_rank != rank ? checker->fault_rank : SPVW_NO_FAULT;
    return goes_on;
}

static bool end_function(recovery *state, const spvw_inst *inst)
{
    spvw_checker *checker = state->checker;
    const bool goes_on =
        take_below(checker, inst->words, state->function.first_rank) &&
        (checker->fault_rank == SPVW_NO_FAULT || collect(state, 0, state->function.offset) != 0);

    state->function.offset = 0;
    state->function.is_lost = false;
    return goes_on;
}

static bool take_instruction(recovery *state, const spvw_inst *inst)
{
    spvw_checker *checker = state->checker;
    const bool is_late = checker->annotations_end == 0 && inst->result_id == 0;
    const spvw_blame own = state->findings->marks[inst->word_offset]; /* it may be mended */
    const spvw_blame unchecked = (own & SPVW_UNCHECKED) != 0 ? own
                                 : is_late                   ? 0
                                           : spvw_unchecked_operand(state->findings, checker, inst);
    const bool is_skipped = unchecked != 0 || state->function.is_lost ||
                            (state->has_lost_debug && is_debug_information(inst));

    state->passed_core = false;
    if (!take_below(checker, inst->words, is_skipped ? RANK_ONLY_RECORD : SPVW_NO_FAULT)) {
        return false;
    }
    if (!is_skipped && checker->fault_rank == SPVW_NO_FAULT) {
        return true;
    }
    if (state->function.first_rank == SPVW_NO_FAULT) {
        state->function.first_rank =
            is_skipped ? spvw_instruction_rank(inst->word_offset, inst->word_count)
                       : checker->fault_rank;
    }
    if (is_skipped) {
        return checker->fault_rank == SPVW_NO_FAULT &&
               (unchecked == 0 || leave_unchecked(state, inst, unchecked));
    }
    const spvw_blame mark = collect(state, inst->word_offset, state->function.offset);

    /* A target measures types in its checks, but keeps nothing about a value that others need. */
    return mark != 0 &&
           ((state->passed_core && inst->type_id != 0) || leave_unchecked(state, inst, mark));
}

static bool take_instructions(recovery *state)
{
    spvw_checker *checker = state->checker;

    for (uint32_t at = SPVW_HEADER_WORDS; at < checker->model.word_count;
         at = spvw_next_inst(checker, at)) {
        const spvw_inst inst = spvw_inst_at(checker, at);

        state->has_announced |= inst.opcode == SPVW_OP_TYPE_FORWARD_POINTER;
        if (inst.opcode == SPVW_OP_FUNCTION) {
            state->function.offset = checker->suspect = at;
            state->function.first_rank = SPVW_NO_FAULT;
            state->function.repeats = 0;
            checker->suspect_reach = *state->next_reach++;
        }
        if (!(inst.opcode == SPVW_OP_FUNCTION_END ? end_function : take_instruction)(state,
                                                                                     &inst)) {
            return false;
        }
    }
    return true;
}

static bool check_preamble(recovery *state)
{
    spvw_checker *checker = state->checker;

    for (uint32_t at = checker->first_entry; at < checker->annotations_end;
         at = spvw_next_inst(checker, at)) {
        if (!spvw_pass_check_late(checker, spvw_words_at(checker, at)) &&
            collect(state, at, 0) == 0) {
            return false;
        }
    }
    return true;
}

static void settle_waiting(recovery *state)
{
    spvw_checker *checker = state->checker;
    spvw_waiting_walk walk = spvw_uses_first_waiting(checker);

    for (uint32_t at; (at = spvw_uses_next_waiting(checker, &walk)) != 0;) {
        const spvw_function *function = spvw_current_function(checker);
        const spvw_inst inst = spvw_inst_at(checker, at);

        if (state->has_lost_debug && is_debug_information(&inst)) {
            continue;
        }
        checker->suspect = function->user.record.offset;
        checker->suspect_reach = function->reached_by;
        spvw_uses_settle(checker, at);
        if (checker->fault_rank != SPVW_NO_FAULT) {
            state->has_lost_debug |= is_debug_information(&inst);
            if (collect(state, at, function->user.record.offset) == 0) {
                return;
            }
        }
    }
}

void spvw_recover(spvw_checker *checker, spvw_findings *findings, const uint32_t *reach)
{
    recovery state = {.checker = checker,
                      .findings = findings,
                      .next_reach = reach,
                      .refusals_left = REFUSALS_FOR_EACH_FINDING * findings->capacity};

    if (checker->client != NULL) {
        state.client = *checker->client;
        state.take_for_client = state.client.take;
        state.client.take = note_core_passed;
        checker->client = &state.client;
    }
    spvw_pass_start(checker);
    if (!take_instructions(&state)) {
        return;
    }
    if (!spvw_phase_end_instructions(checker)) {
        collect(&state, 0, 0);
    } else if (check_preamble(&state)) {
        settle_waiting(&state);
    }
}

static bool set_fault_aside(spvw_checker *checker)
{
    const bool goes_on = collect(recovery_of(checker), 0, 0) != 0;

    checker->rank = SPVW_RANK_END;
    return goes_on;
}

void spvw_recover_at_end(spvw_checker *checker, spvw_findings *findings)
{
    recovery state = {.checker = checker,
                      .findings = findings,
                      .refusals_left = REFUSALS_FOR_EACH_FINDING * findings->capacity};

    if (checker->client != NULL) {
        state.client = *checker->client;
        state.client.set_fault_aside = set_fault_aside;
        checker->client = &state.client;
        spvw_pass(checker);
    }
}
