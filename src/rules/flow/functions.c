/* Functions, their parameters, and calls. */
#include "rules/flow/blocks.h"
#include "rules/marks.h"

enum { FUNCTION_TYPE_WORD = 4, RETURN_TYPE_WORD = 2, FIRST_PARAMETER_WORD = 3 };

/* Like spirv-val, this lets a function declare fewer parameters than its type has. */
static bool check_parameters(spvw_checker *checker, const uint32_t *signature)
{
    uint32_t word = FIRST_PARAMETER_WORD;

    for (uint32_t at = checker->function;
         spvw_in_current_function(checker, at) && spvw_opcode_at(checker, at) != SPVW_OP_LABEL;
         at = spvw_next_inst(checker, at)) {
        if (spvw_opcode_at(checker, at) != SPVW_OP_FUNCTION_PARAMETER) {
            continue;
        }
        if (word >= spvw_def_word_count(signature)) {
            return spvw_refuse_at(checker, at, 0, SPVW_RULE_PARAMETER_COUNT);
        }
        if (checker->index.words[at + 1] != signature[word++]) {
            return spvw_refuse_at(checker, at, 1, SPVW_RULE_PARAMETER_TYPE);
        }
    }
    return true;
}

/* FPFastMathDefault replaces the older ways of loosening and tightening float arithmetic. */
static bool check_math_decorations(spvw_checker *checker)
{
    for (uint32_t at = checker->function; spvw_in_current_function(checker, at);
         at = spvw_next_inst(checker, at)) {
        if (spvw_is_marked(checker, spvw_inst_at(checker, at).result_id,
                           SPVW_MARK_NO_CONTRACTION | SPVW_MARK_FAST)) {
            return spvw_refuse_at(checker, at, 0, SPVW_RULE_FUNCTION_FAST_MATH_DEFAULT);
        }
    }
    return true;
}

bool spvw_check_function(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *signature = spvw_def(checker, inst->words[FUNCTION_TYPE_WORD]);

    checker->reached_by = checker->notes[inst->word_offset + SPVW_FUNCTION_REACHED_BY];
    if (spvw_def_opcode(signature) != SPVW_OP_TYPE_FUNCTION) {
        return spvw_refuse(checker, inst, FUNCTION_TYPE_WORD, SPVW_RULE_FUNCTION_HAS_FUNCTION_TYPE);
    }
    if (signature[RETURN_TYPE_WORD] != inst->type_id) {
        return spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_FUNCTION_RETURN_TYPE,
                                     signature[RETURN_TYPE_WORD]);
    }
    return check_parameters(checker, signature) &&
           ((checker->reached_by & SPVW_WITH_FAST_MATH_DEFAULT) == 0 ||
            check_math_decorations(checker));
}

static bool is_logical_pointer_type(const spvw_checker *checker, uint32_t type)
{
    return spvw_is_pointer(checker, type) &&
           (checker->addressing_model == SPVW_ADDRESSING_MODEL_LOGICAL ||
            checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL_STORAGE_BUFFER64) &&
           spvw_storage_class(checker, type) != SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER;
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

        if (spvw_operand_type(checker, inst, word) != type) {
            return spvw_refuse_expecting(checker, inst, word, SPVW_RULE_CALL_ARGUMENT_TYPE, type);
        }
        if (is_logical_pointer_type(checker, type) &&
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
    if (checker->notes[spvw_offset_of(checker, callee) + SPVW_FUNCTION_FIRST_ENTRY] != 0) {
        return spvw_refuse(checker, inst, CALLEE_WORD, SPVW_RULE_CALLEE_NOT_ENTRY_POINT);
    }
    if (spvw_type_of(checker, callee) != inst->type_id) {
        return spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_CALL_RESULT_TYPE,
                                     spvw_type_of(checker, callee));
    }
    return check_arguments(checker, inst, signature);
}
