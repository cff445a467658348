/* Copies between types that match logically. */
#include "rules/checker.h"

enum { FIRST_OPERAND = 3 };

/* Matching logically is an equivalence, and one mismatch ends the check. So aggregates join one
 * class as soon as they are compared, and no pair is descended twice, however many copies name it.
 * An aggregate's `work` is the ref of another in its class, or 0 for the one that leads it. */
static spvw_ref class_leader(const spvw_checker *checker, spvw_ref ref)
{
    spvw_ref leader = ref;

    while (((spvw_aggregate *)spvw_at(checker, leader))->work != 0) {
        leader = ((spvw_aggregate *)spvw_at(checker, leader))->work;
    }
    while (ref != leader) {
        spvw_aggregate *aggregate = spvw_at(checker, ref);

        ref = aggregate->work;
        aggregate->work = leader;
    }
    return leader;
}

/* Appends the refs of two aggregates whose members are still to be compared. */
static bool join_types(spvw_checker *checker, uint32_t type, uint32_t other)
{
    const uint32_t *def = spvw_def(checker, type);
    const uint32_t *other_def = spvw_def(checker, other);

    if (type == other || (def[0] == other_def[0] && def[0] == (2u << 16 | SPVW_OP_TYPE_STRUCT))) {
        return true;
    }
    if (def[0] != other_def[0] ||
        !(spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT ||
          (spvw_def_opcode(def) == SPVW_OP_TYPE_ARRAY && def[3] == other_def[3]))) {
        return false;
    }
    const spvw_ref leader = class_leader(checker, spvw_ref_of(&checker->model, type));
    const spvw_ref other_leader = class_leader(checker, spvw_ref_of(&checker->model, other));

    if (leader == other_leader) {
        return true;
    }
    ((spvw_aggregate *)spvw_at(checker, leader))->work = other_leader;
    return spvw_append(checker, leader) && spvw_append(checker, other_leader);
}

static bool match_logically(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    spvw_module *model = &checker->model;
    const spvw_ref top = model->top;
    bool matches = join_types(checker, inst->words[1], spvw_operand_type(checker, inst, word));

    while (matches && model->top != top) {
        const spvw_ref *pair = spvw_at(checker, model->top -= 2);
        const uint32_t *def =
            spvw_words_at(checker, ((spvw_record *)spvw_at(checker, pair[0]))->offset);
        const uint32_t *other =
            spvw_words_at(checker, ((spvw_record *)spvw_at(checker, pair[1]))->offset);
        const uint32_t end =
            spvw_def_opcode(def) == SPVW_OP_TYPE_ARRAY ? 3 : spvw_def_word_count(def);

        for (uint32_t member = 2; matches && member < end; member++) {
            matches = join_types(checker, def[member], other[member]);
        }
    }
    model->top = top;
    return matches || spvw_refuse(checker, inst, word, SPVW_RULE_COPY_MATCHES_LOGICALLY);
}

bool spvw_check_copy_logical(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_operand_type(checker, inst, FIRST_OPERAND) != inst->type_id
               ? match_logically(checker, inst, FIRST_OPERAND)
               : spvw_refuse(checker, inst, FIRST_OPERAND, SPVW_RULE_COPY_LOGICAL_CHANGES_TYPE);
}

/* Its Message must match its Message Type logically, as a copy's operand must the result's. */
bool spvw_check_abort(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_is_type(checker, inst->words[1])
               ? match_logically(checker, inst, 2)
               : spvw_refuse(checker, inst, 1, SPVW_RULE_ABORT_MESSAGE_TYPE);
}
