/* Copies between types that match logically. */
#include "module/types.h"
#include "rules/core/memory.h"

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
    const uint32_t opcode = spvw_def_opcode(def);

    if (type == other) {
        return true;
    }
    if (opcode != spvw_def_opcode(other_def) ||
        !(opcode == SPVW_OP_TYPE_STRUCT ? spvw_member_count(&checker->model, def) ==
                                              spvw_member_count(&checker->model, other_def)
                                        : opcode == SPVW_OP_TYPE_ARRAY && def[3] == other_def[3])) {
        return false;
    }
    if (spvw_is_empty_structure(&checker->model, def) ||
        spvw_is_empty_structure(&checker->model, other_def)) {
        return true;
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
        const uint32_t count = spvw_is_array(def) ? 1 : spvw_member_count(model, def);
        spvw_parts members = spvw_members_of(def);
        spvw_parts other_members = spvw_members_of(other);

        for (uint32_t i = 0; matches && i < count; i++) {
            matches = join_types(checker, spvw_parts_next(model, &members),
                                 spvw_parts_next(model, &other_members));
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
    const uint32_t type = inst->words[1];

    if (!spvw_is_type(checker, type)) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_ABORT_MESSAGE_TYPE);
    }
    if ((spvw_holds(checker, type) &
         (SPVW_HAS_BOOL | SPVW_HAS_LOGICAL_POINTER | SPVW_HAS_DESCRIPTOR)) != 0) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_ABORT_MESSAGE_CONCRETE);
    }
    return match_logically(checker, inst, 2) &&
           (!spvw_lacks_layout(checker, type) ||
            spvw_refuse(checker, inst, 1, SPVW_RULE_ABORT_MESSAGE_LAYOUT));
}
