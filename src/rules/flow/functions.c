/* Functions, their parameters, and calls. */
#include "rules/checker.h"
#include "rules/core/relaxed.h"

enum { FUNCTION_TYPE_WORD = 4, RETURN_TYPE_WORD = 2, FIRST_PARAMETER_WORD = 3 };

/* Like spirv-val, this lets a function declare fewer parameters than its type has. */
bool spvw_check_parameter(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *function =
        spvw_words_at(checker, spvw_current_function(checker)->user.record.offset);
    const uint32_t *signature = spvw_def(checker, function[FUNCTION_TYPE_WORD]);
    const uint32_t word = FIRST_PARAMETER_WORD + checker->variables.parameter_count++;

    if (word >= spvw_def_word_count(signature)) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_PARAMETER_COUNT);
    }
    return inst->type_id == signature[word] ||
           spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_PARAMETER_TYPE, signature[word]);
}

/* FPFastMathDefault replaces the older ways of loosening and tightening float arithmetic. */
bool spvw_check_math_decorations(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_bar(checker, inst, SPVW_WITH_FAST_MATH_DEFAULT,
                    SPVW_RULE_FUNCTION_FAST_MATH_DEFAULT);
}

bool spvw_check_function(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *signature = spvw_def(checker, inst->words[FUNCTION_TYPE_WORD]);

    if (spvw_def_opcode(signature) != SPVW_OP_TYPE_FUNCTION) {
        return spvw_refuse(checker, inst, FUNCTION_TYPE_WORD, SPVW_RULE_FUNCTION_HAS_FUNCTION_TYPE);
    }
    if (signature[RETURN_TYPE_WORD] != inst->type_id) {
        return spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_FUNCTION_RETURN_TYPE,
                                     signature[RETURN_TYPE_WORD]);
    }
    return true;
}

static bool allows_variable_pointers(const spvw_checker *checker, uint32_t storage_class)
{
    return (storage_class == SPVW_STORAGE_CLASS_STORAGE_BUFFER &&
            spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS_STORAGE_BUFFER)) ||
           (storage_class == SPVW_STORAGE_CLASS_WORKGROUP &&
            spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS));
}

static bool check_pointer_argument(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                   uint32_t storage_class)
{
    const uint32_t opcode = spvw_opcode_of(checker, inst->words[word]);

    switch (storage_class) {
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT:
        return true;
    case SPVW_STORAGE_CLASS_FUNCTION:
    case SPVW_STORAGE_CLASS_PRIVATE:
    case SPVW_STORAGE_CLASS_WORKGROUP:
    case SPVW_STORAGE_CLASS_ATOMIC_COUNTER:
    case SPVW_STORAGE_CLASS_TILE_IMAGE_EXT:
    case SPVW_STORAGE_CLASS_SHADER_RECORD_BUFFER_KHR:
        return opcode == SPVW_OP_VARIABLE || opcode == SPVW_OP_UNTYPED_VARIABLE_KHR ||
               opcode == SPVW_OP_FUNCTION_PARAMETER ||
               allows_variable_pointers(checker, storage_class) ||
               spvw_refuse(checker, inst, word, SPVW_RULE_CALL_POINTER_IS_OBJECT);
    default:
        return allows_variable_pointers(checker, storage_class) ||
               spvw_refuse(checker, inst, word, SPVW_RULE_CALL_POINTER_STORAGE_CLASS);
    }
}

static bool check_arguments(spvw_checker *checker, const spvw_inst *inst, const uint32_t *signature)
{
    enum { FIRST_ARGUMENT_WORD = 4 };
    const uint32_t count = spvw_def_word_count(signature) - FIRST_PARAMETER_WORD;

    if (inst->word_count != FIRST_ARGUMENT_WORD + count) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_CALL_ARGUMENT_COUNT, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t word = FIRST_ARGUMENT_WORD + i;
        const uint32_t type = signature[FIRST_PARAMETER_WORD + i];

        if (spvw_operand_type(checker, inst, word) != type &&
            !spvw_may_pass_as(checker, inst, spvw_operand_type(checker, inst, word), type)) {
            return spvw_refuse_expecting(checker, inst, word, SPVW_RULE_CALL_ARGUMENT_TYPE, type);
        }
        if (spvw_is_logical_pointer(checker, type) &&
            !spvw_when(checker, SPVW_WHEN_RELAX_LOGICAL_POINTER) &&
            !check_pointer_argument(checker, inst, word, spvw_storage_class(checker, type))) {
            return false;
        }
    }
    return true;
}

bool spvw_check_function_call(spvw_checker *checker, const spvw_inst *inst)
{
    enum { CALLEE_WORD = 3 };
    const uint32_t callee = inst->words[CALLEE_WORD];
    const uint32_t *signature =
        spvw_def(checker, spvw_word_of(checker, callee, SPVW_OP_FUNCTION, FUNCTION_TYPE_WORD));

    if (spvw_def_opcode(signature) != SPVW_OP_TYPE_FUNCTION) {
        return spvw_refuse(checker, inst, CALLEE_WORD, SPVW_RULE_CALLEE_IS_FUNCTION);
    }
    if (spvw_is_marked(checker, callee, SPVW_MARK_ENTRY_POINT)) {
        return spvw_refuse(checker, inst, CALLEE_WORD, SPVW_RULE_CALLEE_NOT_ENTRY_POINT);
    }
    if (spvw_type_of(checker, callee) != inst->type_id) {
        return spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_CALL_RESULT_TYPE,
                                     spvw_type_of(checker, callee));
    }
    return check_arguments(checker, inst, signature);
}
