/* Calls through function pointers, and of inline assembly. */
#include "rules/core/memory.h"
#include "rules/pattern.h"

enum { CALLEE = 3, FIRST_ARGUMENT, RETURN_TYPE = 2, FIRST_PARAMETER };

/* LLVM has no pointees, and what it infers for the two sides of such a call may differ. */
static bool may_pass_as(const spvw_checker *checker, uint32_t type, uint32_t declared)
{
    return type == declared ||
           (spvw_is_pointer(checker, type) &&
            spvw_storage_class(checker, type) == spvw_storage_class(checker, declared));
}

static bool match_returned(spvw_checker *checker, const spvw_inst *inst, uint32_t declared)
{
    return may_pass_as(checker, inst->type_id, declared) ||
           spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_CALL_RESULT_TYPE, declared);
}

static bool match_arguments(spvw_checker *checker, const spvw_inst *inst, const uint32_t *signature)
{
    const uint32_t count = spvw_def_word_count(signature) - FIRST_PARAMETER;

    if (inst->word_count != FIRST_ARGUMENT + count) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_CALL_ARGUMENT_COUNT, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t word = FIRST_ARGUMENT + i;
        const uint32_t type = signature[FIRST_PARAMETER + i];

        if (!may_pass_as(checker, spvw_operand_type(checker, inst, word), type)) {
            return spvw_refuse_expecting(checker, inst, word, SPVW_RULE_CALL_ARGUMENT_TYPE, type);
        }
    }
    return true;
}

bool spvw_check_pointer_call(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t pointer = spvw_operand_type(checker, inst, CALLEE);
    const uint32_t *signature = spvw_def(checker, spvw_pointee(checker, pointer));

    if (inst->word_count <= CALLEE) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_CALL_HAS_POINTER);
    }
    if (spvw_def_opcode(signature) != SPVW_OP_TYPE_FUNCTION) {
        return spvw_is_opaque_pointer(checker, pointer) ||
               spvw_refuse(checker, inst, CALLEE, SPVW_RULE_CALL_THROUGH_FUNCTION_POINTER);
    }
    return match_returned(checker, inst, signature[RETURN_TYPE]) &&
           match_arguments(checker, inst, signature);
}

bool spvw_check_asm_result(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t named = inst->words[CALLEE];

    return match_returned(checker, inst,
                          inst->opcode == SPVW_OP_ASM_INTEL
                              ? spvw_word_of(checker, named, SPVW_OP_TYPE_FUNCTION, RETURN_TYPE)
                              : spvw_type_of(checker, named));
}
