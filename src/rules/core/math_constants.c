/* FPFastMathDefault excludes NoContraction and Fast on the constants that an entry point uses. */
#include "grammar/tables.h"
#include "parse/operands.h"
#include "rules/phases.h"

/* The word of the first operand that is SPVW_IS_MATH_DECORATED, or 0. */
static uint32_t decorated_operand(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t decorated = SPVW_IS_VALUE | SPVW_IS_MATH_DECORATED;
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (spvw_kind_is_id(operand.kind) &&
            (spvw_traits(checker, inst->words[operand.first_word]) & decorated) == decorated) {
            return operand.first_word;
        }
    }
    return 0;
}

/* Gives that trait to the decorated operations, and to the globals that are made of them. Returns
 * whether there is one. */
static bool find_decorated(spvw_checker *checker)
{
    uint32_t head = 0; /* the last value, which an instruction with no result may continue */
    bool found = false;

    for (uint32_t at = checker->annotations_end; at < checker->model.preamble_words;
         at = spvw_next_inst(checker, at)) {
        const spvw_inst inst = spvw_inst_at(checker, at);

        head = inst.result_id != 0 ? inst.result_id : head;
        if ((spvw_traits(checker, head) & SPVW_IS_VALUE) != 0 &&
            ((inst.opcode == SPVW_OP_SPEC_CONSTANT_OP &&
              spvw_is_marked(checker, head, SPVW_WATCHED_MARKS)) ||
             (found && decorated_operand(checker, &inst) != 0))) {
            spvw_record_of(&checker->model, head)->traits |= SPVW_IS_MATH_DECORATED;
            found = true;
        }
    }
    return found;
}

bool spvw_check_math_constants(spvw_checker *checker)
{
    bool has_default = false;

    if ((checker->model.all_marks & SPVW_WATCHED_MARKS) == 0 || !find_decorated(checker)) {
        return true;
    }
    for (uint32_t at = checker->model.preamble_words; at < checker->model.word_count;
         at = spvw_next_inst(checker, at)) {
        const spvw_inst inst = spvw_inst_at(checker, at);

        if (inst.opcode == SPVW_OP_FUNCTION || inst.opcode == SPVW_OP_FUNCTION_END) {
            has_default = (spvw_function_of(checker, inst.result_id)->reached_by &
                           SPVW_WITH_FAST_MATH_DEFAULT) != 0;
        }
        const uint32_t word = has_default && !spvw_ext_set_is_non_semantic(inst.ext_set)
                                  ? decorated_operand(checker, &inst)
                                  : 0;

        if (word != 0) {
            return spvw_refuse(checker, &inst, word, SPVW_RULE_CONSTANT_FAST_MATH_DEFAULT);
        }
    }
    return true;
}
