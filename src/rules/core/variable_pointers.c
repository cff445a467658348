/* Rules for what a variable pointer may point to, which depend on where it came from. */
#include "rules/core/memory.h"
#include "rules/core/origins.h"
#include "rules/steps.h"

static bool varies(const spvw_checker *checker, spvw_ref origins, uint32_t id)
{
    return (spvw_origin_of(checker, origins, id) & SPVW_ORIGIN_VARIES) != 0;
}

/* Each of these gives the rule that is broken, or NULL. */

static spvw_rule result_fault(const spvw_checker *checker, spvw_ref origins, const uint32_t *words)
{
    const uint32_t flags = spvw_origin_of(checker, origins, words[2]);
    const uint32_t pointee = spvw_pointee(checker, words[1]);
    const uint32_t opcode = spvw_def_opcode(words);

    if ((flags & SPVW_ORIGIN_MIXES_BUFFERS) != 0 &&
        (opcode == SPVW_OP_SELECT || opcode == SPVW_OP_PHI) &&
        !spvw_has_capability(checker, SPVW_CAPABILITY_VARIABLE_POINTERS)) {
        return SPVW_RULE_VARIABLE_POINTER_ONE_BUFFER;
    }
    if (pointee != 0 ? spvw_is_block(checker, spvw_array_element(checker, pointee))
                     : (flags & SPVW_ORIGIN_AT_BLOCK_ARRAY) != 0) {
        return SPVW_RULE_VARIABLE_POINTER_NO_BLOCK_ARRAY;
    }
    if ((spvw_holds(checker, pointee) & SPVW_HAS_MATRIX) != 0 ||
        ((flags & SPVW_ORIGIN_IN_MATRIX) != 0 &&
         (pointee == 0 || spvw_is(checker, pointee, SPVW_IS_FLOAT | SPVW_IS_SCALAR_OR_VECTOR)))) {
        return SPVW_RULE_VARIABLE_POINTER_NO_MATRIX;
    }
    return NULL;
}

static spvw_rule access_fault(const spvw_checker *checker, spvw_ref origins, uint32_t pointer,
                              uint32_t data)
{
    return varies(checker, origins, pointer) && (spvw_holds(checker, data) & SPVW_HAS_MATRIX) != 0
               ? SPVW_RULE_VARIABLE_POINTER_NO_MATRIX_ACCESS
               : NULL;
}

static spvw_rule instruction_fault(const spvw_checker *checker, spvw_ref origins,
                                   const uint32_t *words)
{
    const uint32_t opcode = spvw_def_opcode(words);

    if (spvw_step_of(opcode)->result_word == 2 && varies(checker, origins, words[2])) {
        return result_fault(checker, origins, words);
    }
    switch (opcode) {
    case SPVW_OP_ARRAY_LENGTH:
    case SPVW_OP_UNTYPED_ARRAY_LENGTH_KHR:
        return varies(checker, origins, words[spvw_def_word_count(words) - 2])
                   ? SPVW_RULE_VARIABLE_POINTER_NO_LENGTH
                   : NULL;
    case SPVW_OP_LOAD:
        return access_fault(checker, origins, words[3], words[1]);
    case SPVW_OP_STORE:
        return access_fault(checker, origins, words[1], words[2]);
    default:
        return NULL;
    }
}

bool spvw_check_variable_pointers(spvw_checker *checker)
{
    spvw_ref origins;

    if (!checker->model.has_logical_pointers) {
        return true;
    }
    if (!spvw_trace_origins(checker, &origins)) {
        return false;
    }
    for (uint32_t at = checker->annotations_end; at < checker->model.word_count;
         at = spvw_next_inst(checker, at)) {
        spvw_rule fault = instruction_fault(checker, origins, spvw_words_at(checker, at));

        if (fault != NULL) {
            return spvw_refuse_at(checker, at, 0, fault);
        }
    }
    checker->model.top = origins;
    return true;
}
