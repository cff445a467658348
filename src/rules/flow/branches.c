/* The operands of phis, branches, loop merges and the other instructions that steer a function. */
#include "rules/flow/blocks.h"

#include "rules/core/memory.h"
#include "rules/pattern.h"

static bool is_opaque_to_phi(const spvw_checker *checker, uint32_t type_opcode)
{
    if (type_opcode == SPVW_OP_TYPE_IMAGE || type_opcode == SPVW_OP_TYPE_SAMPLER) {
        return spvw_has_capability(checker, SPVW_CAPABILITY_SHADER);
    }
    return type_opcode == SPVW_OP_TYPE_SAMPLED_IMAGE;
}

/* Returning a pointer and choosing one with OpPhi both make it a variable pointer. This goes for
 * a physical pointer too, as long as the addressing model is Logical. */
static bool check_pointer_may_vary(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return !spvw_is_pointer(checker, inst->words[word]) ||
           spvw_has_address(checker, spvw_type_at(checker, inst, word)) ||
           spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS_STORAGE_BUFFER) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_POINTER_MAY_VARY);
}

bool spvw_check_phi(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type_opcode = spvw_opcode_of(checker, inst->type_id);

    if (type_opcode == SPVW_OP_TYPE_VOID ||
        (is_opaque_to_phi(checker, type_opcode) &&
         !spvw_when(checker, SPVW_WHEN_BEFORE_HLSL_LEGALIZATION) &&
         !spvw_has_capability(checker, SPVW_CAPABILITY_BINDLESS_TEXTURE_NV))) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_PHI_RESULT_TYPE);
    }
    for (uint32_t word = 3; word < inst->word_count; word += 2) {
        if (spvw_operand_type(checker, inst, word) != inst->type_id) {
            return spvw_refuse_expecting(checker, inst, word, SPVW_RULE_PHI_VALUE_TYPE,
                                         inst->type_id);
        }
    }
    return check_pointer_may_vary(checker, inst, 1);
}

bool spvw_check_branch_conditional(spvw_checker *checker, const spvw_inst *inst)
{
    if (!spvw_is(checker, spvw_operand_type(checker, inst, 1), SPVW_IS_BOOL | SPVW_IS_SCALAR)) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_BRANCH_CONDITION_BOOL);
    }
    if (inst->words[2] != inst->words[3]) {
        return true;
    }
    return spvw_has_version(checker, 6)
               ? spvw_refuse(checker, inst, 3, SPVW_RULE_BRANCH_LABELS_DIFFER)
               : spvw_bar_operand(checker, inst, 3, SPVW_WITH_MAXIMAL_RECONVERGENCE,
                                  SPVW_RULE_BRANCH_LABELS_DIFFER, 0);
}

bool spvw_check_switch(spvw_checker *checker, const spvw_inst *inst)
{
    enum { FIRST_CASE_WORD = 3 };
    const uint32_t case_words = spvw_case_words(checker, inst->words);

    if (!spvw_is(checker, spvw_operand_type(checker, inst, 1), SPVW_IS_INT | SPVW_IS_SCALAR)) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_SWITCH_SELECTOR_INT);
    }
    return (uint32_t)(inst->word_count - FIRST_CASE_WORD) / case_words <=
               checker->limits.switch_branches ||
           spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_SWITCH_CASE_LIMIT,
                                 checker->limits.switch_branches);
}

bool spvw_check_loop_merge(spvw_checker *checker, const spvw_inst *inst)
{
    enum { CONTROL_WORD = 3 };
    const uint32_t control = inst->words[CONTROL_WORD];
    const uint32_t unrolling =
        SPVW_LOOP_CONTROL_UNROLL | SPVW_LOOP_CONTROL_PEEL_COUNT | SPVW_LOOP_CONTROL_PARTIAL_COUNT;

    if ((control & SPVW_LOOP_CONTROL_DONT_UNROLL) != 0 && (control & unrolling) != 0) {
        return spvw_refuse(checker, inst, CONTROL_WORD, SPVW_RULE_LOOP_UNROLLING_CONSISTENT);
    }
    const uint32_t multiple_word = CONTROL_WORD + 1u +
                                   ((control & SPVW_LOOP_CONTROL_DEPENDENCY_LENGTH) != 0) +
                                   ((control & SPVW_LOOP_CONTROL_MIN_ITERATIONS) != 0) +
                                   ((control & SPVW_LOOP_CONTROL_MAX_ITERATIONS) != 0);
    return (control & SPVW_LOOP_CONTROL_ITERATION_MULTIPLE) == 0 ||
           spvw_word(inst, multiple_word) != 0 ||
           spvw_refuse(checker, inst, multiple_word, SPVW_RULE_LOOP_ITERATION_MULTIPLE);
}

static uint32_t current_return_type(const spvw_checker *checker)
{
    return spvw_current_function(checker)->user.record.type;
}

bool spvw_check_return(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_opcode_of(checker, current_return_type(checker)) == SPVW_OP_TYPE_VOID ||
           spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_RETURN_IN_VOID_FUNCTION,
                                 current_return_type(checker));
}

bool spvw_check_return_value(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = current_return_type(checker);

    if (spvw_opcode_of(checker, type) == SPVW_OP_TYPE_VOID) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_RETURN_VALUE_EXPECTED);
    }
    if (spvw_operand_type(checker, inst, 1) != type) {
        return spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_RETURN_VALUE_TYPE, type);
    }
    return spvw_when(checker, SPVW_WHEN_RELAX_LOGICAL_POINTER) ||
           check_pointer_may_vary(checker, inst, 1);
}

bool spvw_check_invocation_end(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->opcode == SPVW_OP_KILL || inst->opcode == SPVW_OP_TERMINATE_INVOCATION
               ? spvw_limit_to(checker, inst, SPVW_IN_FRAGMENT, SPVW_RULE_KILL_IN_FRAGMENT)
               : spvw_limit_to(checker, inst, SPVW_IN_ANY_HIT,
                               SPVW_RULE_RAY_TERMINATION_IN_ANY_HIT);
}

bool spvw_check_lifetime(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = spvw_operand_type(checker, inst, 1);

    if (!spvw_is_pointer(checker, type)) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_POINTER_OPERAND);
    }
    return spvw_storage_class(checker, type) == SPVW_STORAGE_CLASS_FUNCTION ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_LIFETIME_FUNCTION_STORAGE);
}
