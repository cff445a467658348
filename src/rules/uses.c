/* Takes the id operands that are not plainly fine, now or once what they need is known. */
#include "rules/uses.h"

#include "grammar/tables.h"
#include "module/define.h"
#include "rules/pass.h"
#include "structure/references.h"

typedef struct waiting_inst {
    uint32_t offset;
    spvw_ref block;
    spvw_ref next;
} waiting_inst;

bool spvw_uses_wait(spvw_checker *checker, uint32_t offset)
{
    const spvw_ref ref = checker->model.top;
    waiting_inst *waiting = spvw_model_take(&checker->model, SPVW_WORDS_OF(waiting_inst));

    if (waiting == NULL) {
        return false;
    }
    *waiting = (waiting_inst){offset, checker->model.block, 0};
    if (checker->pass.first_waiting == 0) {
        checker->pass.first_waiting = ref;
    } else {
        ((waiting_inst *)spvw_at(checker, checker->pass.last_waiting))->next = ref;
    }
    checker->pass.last_waiting = ref;
    checker->pass.waits = false;
    return true;
}

static bool is_in_current_function(const spvw_checker *checker, spvw_ref ref)
{
    const spvw_ref next = spvw_current_function(checker)->next;

    return ref > checker->model.function && (next == 0 || ref < next);
}

/* Judges a use of an id that is defined by now. Returns false if the pass must end. */
static bool judge(spvw_checker *checker, const uint32_t *words, uint32_t word)
{
    const uint32_t offset = spvw_view_offset(&checker->model, words);
    const spvw_ref ref = spvw_ref_of(&checker->model, words[word]);
    spvw_record *record = spvw_at(checker, ref);
    const uint32_t unusual = (record->traits ^ SPVW_USUAL_TRAITS) &
                             spvw_step_of(spvw_def_opcode(words))->takes &
                             ~(uint32_t)SPVW_IS_TRACKED;
    const bool is_outside = (record->traits & (SPVW_IS_LOCAL | SPVW_IS_LABEL)) != 0 &&
                            checker->model.function != 0 && !is_in_current_function(checker, ref);

    if (unusual != 0 || is_outside) {
        const uint32_t rank = checker->rank;
        const spvw_inst inst = spvw_inst_at(checker, offset);

        if (spvw_rank_as(checker, spvw_operand_rank(offset, word)) &&
            (unusual == 0 || spvw_check_unusual_use(checker, &inst, word)) && is_outside) {
            spvw_refuse(checker, &inst, word, SPVW_RULE_LOCAL_IN_OWN_FUNCTION);
        }
        checker->rank = rank;
    }
    return (record->traits & SPVW_IS_TRACKED) == 0 ||
           spvw_model_track(&checker->model, (spvw_user *)record, words[word], offset);
}

static bool take_forward(spvw_checker *checker, const uint32_t *words, uint32_t word,
                         spvw_forward forward)
{
    const uint32_t offset = spvw_view_offset(&checker->model, words);
    const bool is_announced = spvw_ref_is_defined(spvw_ref_of(&checker->model, words[word]));

    if (forward == SPVW_FORWARD_POINTER && is_announced) {
        return true;
    }
    if ((forward != SPVW_FORWARD_ANY && forward != SPVW_FORWARD_NEW_POINTER) ||
        !spvw_model_want(&checker->model, words[word])) {
        return spvw_malformed(checker, offset);
    }
    if (forward == SPVW_FORWARD_NEW_POINTER ||
        spvw_step_of(spvw_def_opcode(words))->takes == SPVW_TAKES_NAMES) {
        return true;
    }
    checker->pass.waits = true;
    /* It may turn out to be a later value of this function, unless it is called. */
    return checker->model.block == 0 || spvw_def_opcode(words) == SPVW_OP_FUNCTION_CALL ||
           spvw_uses_put_off(checker, offset, word);
}

bool spvw_uses_take(spvw_checker *checker, const uint32_t *words, uint32_t word,
                    spvw_forward forward, uint32_t usable)
{
    const uint32_t offset = spvw_view_offset(&checker->model, words);
    const spvw_value_record *value = (void *)spvw_record_of(&checker->model, words[word]);
    const uint32_t traits = value->record.traits;

    if ((traits & (SPVW_IS_DEFINED | SPVW_IS_ANNOUNCED)) != SPVW_IS_DEFINED) {
        return take_forward(checker, words, word, forward);
    }
    if ((traits & SPVW_IS_NON_SEMANTIC) != 0 && (usable & SPVW_REF_DEFINED) == 0) {
        return spvw_malformed(checker, offset);
    }
    return spvw_step_of(spvw_def_opcode(words))->takes == SPVW_TAKES_NAMES ||
           (judge(checker, words, word) &&
            ((traits & SPVW_IS_CONDITIONAL) == 0 || checker->model.block == 0 ||
             value->block == checker->model.block || spvw_uses_put_off(checker, offset, word)));
}

/* For an instruction whose operands have been judged. */
static void run_checks_late(spvw_checker *checker, const spvw_inst *inst)
{
    checker->rank = 0;
    if (spvw_instruction_rank(inst->word_offset, inst->word_count) < checker->fault_rank &&
        spvw_run_checks(checker, inst) &&
        ((spvw_traits(checker, inst->type_id) & spvw_step_of(inst->opcode)->gives) == 0 ||
         spvw_check_unusual_result(checker, inst)) &&
        checker->client != NULL) {
        checker->client->take(checker, inst->words);
    }
}

static bool settle_phi(spvw_checker *checker, uint32_t offset)
{
    const uint32_t *words = spvw_words_at(checker, offset);
    const spvw_inst inst = spvw_step_inst(checker, words, spvw_step_of(SPVW_OP_PHI), 0);
    bool waits = false;

    for (uint32_t word = 3; word < inst.word_count; word += 2) {
        const spvw_record *value = spvw_record_of(&checker->model, words[word]);
        const spvw_ref parent = spvw_ref_of(&checker->model, words[word + 1]);

        if (parent < checker->model.function ||
            (spvw_traits(checker, words[word + 1]) & SPVW_IS_LABEL) == 0 ||
            ((value->traits & SPVW_IS_NON_SEMANTIC) != 0 && value->offset < offset) ||
            (value->offset == 0 && !spvw_model_want(&checker->model, words[word]))) {
            return spvw_malformed(checker, offset);
        }
        waits = waits || value->offset == 0;
        if (value->offset != 0 && !judge(checker, words, word)) {
            return false;
        }
    }
    if (!waits) {
        run_checks_late(checker, &inst);
    }
    return !waits || spvw_uses_wait(checker, offset);
}

bool spvw_uses_settle_phis(spvw_checker *checker)
{
    uint32_t count;
    const spvw_distant_use *uses = spvw_distant_uses(checker, &count);

    while (count-- > 0) {
        checker->model.block = uses[count].block;
        if (uses[count].word == 0 && !settle_phi(checker, uses[count].offset)) {
            checker->fault_rank = 0;
            return false;
        }
    }
    return true;
}

static bool judge_forward_operands(spvw_checker *checker, const spvw_inst *inst)
{
    enum { CALLEE_WORD = 3 };
    spvw_operands operands;
    spvw_operand operand;

    if (inst->opcode == SPVW_OP_FUNCTION_CALL) {
        return spvw_function_of(checker, inst->words[CALLEE_WORD])->user.record.offset != 0 ||
               judge(checker, inst->words, CALLEE_WORD);
    }
    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (spvw_kind_is_id(operand.kind) && operand.kind != SPVW_KIND_ID_RESULT &&
            spvw_offset_of(checker, inst->words[operand.first_word]) >= inst->word_offset &&
            !judge(checker, inst->words, operand.first_word)) {
            return false;
        }
    }
    return true;
}

uint32_t spvw_uses_next_waiting(spvw_checker *checker, spvw_waiting_walk *walk)
{
    spvw_module *model = &checker->model;
    const waiting_inst *waiting = spvw_at(checker, walk->next);

    if (walk->next == 0 || model->is_full) {
        return 0;
    }
    for (spvw_ref next; (next = ((spvw_function *)spvw_at(checker, walk->function))->next) != 0 &&
                        next < waiting->block;) {
        walk->function = next;
    }
    model->block = waiting->block;
    model->function = waiting->block != 0 ? walk->function : 0;
    walk->next = waiting->next;
    return waiting->offset;
}

void spvw_uses_settle(spvw_checker *checker, uint32_t offset)
{
    const uint32_t *words = spvw_words_at(checker, offset);
    const spvw_inst inst =
        spvw_def_opcode(words) == SPVW_OP_FUNCTION_CALL
            ? spvw_step_inst(checker, words, spvw_step_of(SPVW_OP_FUNCTION_CALL), 0)
            : spvw_inst_at(checker, offset);

    if (judge_forward_operands(checker, &inst)) {
        run_checks_late(checker, &inst);
    }
}

void spvw_uses_settle_waiting(spvw_checker *checker)
{
    spvw_waiting_walk walk = spvw_uses_first_waiting(checker);

    for (uint32_t offset; (offset = spvw_uses_next_waiting(checker, &walk)) != 0;) {
        spvw_uses_settle(checker, offset);
    }
    spvw_model_end_function(&checker->model);
}
