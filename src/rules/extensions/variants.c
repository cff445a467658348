/* SPV_INTEL_function_variants: what specialization keeps or drops. */
#include "rules/pattern.h"

static bool match_condition(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t id = inst->words[word];

    return (spvw_is_spec_constant(checker, id) &&
            spvw_is(checker, id, SPVW_IS_BOOL | SPVW_IS_SCALAR)) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_CONDITION_SPECIALIZED);
}

bool spvw_check_condition(spvw_checker *checker, const spvw_inst *inst)
{
    return match_condition(checker, inst, 1);
}

bool spvw_check_conditional_copy(spvw_checker *checker, const spvw_inst *inst)
{
    enum { FIRST_PAIR = 3 };

    if (inst->word_count == FIRST_PAIR || (inst->word_count - FIRST_PAIR) % 2 != 0) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_CONDITIONAL_COPY_PAIRS);
    }
    if (spvw_opcode_of(checker, inst->type_id) == SPVW_OP_TYPE_VOID) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_COPY_OBJECT_NOT_VOID);
    }
    for (uint32_t word = FIRST_PAIR; word < inst->word_count; word += 2) {
        if (!match_condition(checker, inst, word) ||
            !spvw_expect_type(checker, inst, word + 1, inst->type_id)) {
            return false;
        }
    }
    return true;
}

bool spvw_check_architecture_comparison(spvw_checker *checker, const spvw_inst *inst)
{
    enum { OPCODE = 5 };

    switch (inst->words[OPCODE]) {
    case SPVW_OP_I_EQUAL:
    case SPVW_OP_I_NOT_EQUAL:
    case SPVW_OP_U_LESS_THAN:
    case SPVW_OP_U_LESS_THAN_EQUAL:
    case SPVW_OP_U_GREATER_THAN:
    case SPVW_OP_U_GREATER_THAN_EQUAL:
        return true;
    default:
        return spvw_refuse(checker, inst, OPCODE, SPVW_RULE_ARCHITECTURE_COMPARISON);
    }
}
