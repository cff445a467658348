/* Records the refusals of every family of rules. */
#include "rules/checker.h"

#include "parse/fault.h"

#include "rules/generated/conditions.inc"

bool spvw_rule_applies(const spvw_checker *checker, spvw_rule rule)
{
    return condition_holds(checker, spvw_rule_digits(rule, SPVW_RULES_CONDITION));
}

bool spvw_refuse_expecting(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           spvw_rule rule, uint32_t expected)
{
    const uint32_t rank = checker->rank != 0
                              ? checker->rank
                              : spvw_instruction_rank(inst->word_offset, inst->word_count);
    uint32_t code = spvw_rule_digits(rule, SPVW_RULES_CODE);
    const spvw_clues clues = checker->clues;

    checker->clues = (spvw_clues){0, 0, 0};
    if (!spvw_rule_applies(checker, rule)) {
        return true;
    }
    if (code == SPVW_CODE_NONE) {
        code = word == 1 && inst->type_id != 0 ? SPVW_CODE_RESULT_TYPE : SPVW_CODE_OPERAND_TYPE;
    }
    if (rank < checker->fault_rank) {
        spvw_fault_operand(checker->error, (spvw_code)code, inst, word);
        checker->error->internal.message = rule;
        checker->error->internal.gate = !spvw_when(checker, SPVW_WHEN_VULKAN); /* hides its VUID */
        checker->error->expected = expected;
        spvw_keep_clues(checker->error, clues);
        checker->fault_rank = rank;
    }
    return false;
}

bool spvw_refuse(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_rule rule)
{
    return spvw_refuse_expecting(checker, inst, word, rule, 0);
}

bool spvw_refuse_at(spvw_checker *checker, uint32_t offset, uint32_t word, spvw_rule rule)
{
    const spvw_inst inst = spvw_inst_at(checker, offset);

    return spvw_refuse(checker, &inst, word, rule);
}

bool spvw_refuse_against(spvw_checker *checker, uint32_t offset, uint32_t word, spvw_rule rule,
                         uint32_t rival)
{
    checker->clues.rival = rival;
    return spvw_refuse_at(checker, offset, word, rule);
}

bool spvw_malformed(spvw_checker *checker, uint32_t offset)
{
    spvw_fault(checker->error, SPVW_CODE_MISPLACED_INSTRUCTION, offset);
    checker->fault_rank = 0;
    return false;
}

bool spvw_bar_operand(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t barred,
                      spvw_rule rule, uint32_t expected)
{
    spvw_function *function = spvw_current_function(checker);

    if (checker->model.function == 0 || !spvw_rule_applies(checker, rule)) {
        return true;
    }
    if (function->user.record.offset == checker->suspect &&
        (checker->suspect_reach & barred) != 0) {
        checker->clues.reach = checker->suspect_reach & barred;
        return spvw_refuse_expecting(checker, inst, word, rule, expected);
    }
    function->barred |= barred;
    return true;
}

bool spvw_spend(spvw_checker *checker, uint32_t offset, uint64_t steps)
{
    if (steps <= checker->work_left) {
        checker->work_left -= steps;
        return true;
    }
    const spvw_inst inst = spvw_inst_at(checker, offset);

    checker->work_left = 0;
    return spvw_refuse_expecting(checker, &inst, 0, SPVW_RULE_WORK_LIMIT, checker->work_limit);
}
