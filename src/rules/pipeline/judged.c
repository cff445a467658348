/* Marks what the pipeline's entry point uses, and then what only the others do. */
#include "rules/pipeline/judged.h"

#include "module/values/settle.h"
#include "rules/flow/entry_points.h"

/* The last is for a result of the plan, which so depends on the values. */
enum { UNUSED, OWN, FOREIGN, LEFT_OUT };

static uint8_t *mark_of(const spvw_checker *checker, uint32_t id)
{
    return (uint8_t *)spvw_at(checker, checker->pipeline.users) +
           spvw_model_index(&checker->model, id);
}

bool spvw_entry_is_judged(const spvw_checker *checker, uint32_t entry)
{
    return checker->pipeline.options == NULL ||
           spvw_entry_is_chosen(spvw_words_at(checker, entry), checker->pipeline.options);
}

uint32_t spvw_judged_reach(const spvw_checker *checker)
{
    uint32_t reach = 0;

    for (uint32_t at = checker->first_entry; at < checker->first_mode;
         at = spvw_next_inst(checker, at)) {
        if (spvw_entry_is_judged(checker, at)) {
            reach |=
                spvw_model_bit(spvw_words_at(checker, at)[spvw_entry_model_word(checker, at)]) |
                (spvw_function_of(checker, spvw_entry_function_id(checker, at))->reached_by &
                 ~(uint32_t)SPVW_IN_ANY_MODEL);
        }
    }
    return reach;
}

bool spvw_is_judged(const spvw_checker *checker, uint32_t id)
{
    return checker->pipeline.users == 0 || *mark_of(checker, id) < FOREIGN;
}

/* The id of the next operand that names one, or 0. */
static uint32_t next_id(spvw_operands *operands, const spvw_inst *inst)
{
    for (spvw_operand operand; spvw_operands_next(operands, &operand);) {
        if (spvw_kind_is_id(operand.kind)) {
            return inst->words[operand.first_word];
        }
    }
    return 0;
}

/* The ids whose definitions are still to be read lie on the model's stack. */
static void reach(spvw_checker *checker, uint32_t id, uint8_t mark)
{
    if (*mark_of(checker, id) == UNUSED && spvw_offset_of(checker, id) != 0 &&
        (spvw_traits(checker, id) & (SPVW_IS_LOCAL | SPVW_IS_LABEL)) == 0) {
        uint32_t *waiting = spvw_model_push(&checker->model, 1);

        *mark_of(checker, id) = mark;
        if (waiting != NULL) {
            *waiting = id;
        }
    }
}

static void reach_operands(spvw_checker *checker, uint32_t offset, uint8_t mark)
{
    const spvw_inst inst = spvw_inst_at(checker, offset);
    spvw_operands operands;

    spvw_operands_init(&operands, &inst);
    for (uint32_t id; !spvw_only_describes(&inst) && (id = next_id(&operands, &inst)) != 0;) {
        reach(checker, id, mark);
    }
}

static void read_definition(spvw_checker *checker, uint32_t id, uint8_t mark)
{
    const bool is_function = spvw_opcode_of(checker, id) == SPVW_OP_FUNCTION;
    uint32_t at = spvw_offset_of(checker, id);

    reach_operands(checker, at, mark);
    while (is_function ? spvw_opcode_at(checker, at) != SPVW_OP_FUNCTION_END
                       : spvw_continuation(&checker->model, spvw_words_at(checker, at)) != NULL) {
        at = spvw_next_inst(checker, at);
        reach_operands(checker, at, mark);
    }
}

static void mark_uses(spvw_checker *checker, uint8_t mark)
{
    spvw_module *model = &checker->model;
    const spvw_ref floor = model->floor;

    for (uint32_t at = checker->first_entry; at < checker->first_mode;
         at = spvw_next_inst(checker, at)) {
        if (spvw_entry_is_judged(checker, at) == (mark == OWN)) {
            reach_operands(checker, at, mark);
            reach(checker, spvw_entry_has_workgroups(checker, at) ? model->workgroup_size_id : 0,
                  mark);
        }
    }
    for (uint32_t at = checker->first_mode; at < checker->annotations_end;
         at = spvw_next_inst(checker, at)) {
        if (spvw_opcode_at(checker, at) == SPVW_OP_EXECUTION_MODE_ID &&
            *mark_of(checker, spvw_words_at(checker, at)[1]) == mark) {
            reach_operands(checker, at, mark);
        }
    }
    while (model->floor != floor) {
        read_definition(checker, *(const uint32_t *)spvw_at(checker, model->floor++), mark);
    }
}

bool spvw_judged_find(spvw_checker *checker)
{
    const uint32_t index_count = spvw_model_index_count(&checker->model);
    void *marks = spvw_take(checker, index_count / 4 + 1);

    if (marks == NULL) {
        return false;
    }
    checker->pipeline.users = spvw_model_ref(&checker->model, memset(marks, UNUSED, index_count));
    mark_uses(checker, OWN);
    mark_uses(checker, FOREIGN);
    return !checker->model.is_full;
}

bool spvw_instruction_is_judged(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t function_offset = spvw_current_function(checker)->user.record.offset;
    spvw_operands operands;

    if (inst->opcode == SPVW_OP_ENTRY_POINT) {
        return spvw_entry_is_judged(checker, inst->word_offset);
    }
    if (checker->pipeline.users == 0) {
        return true;
    }
    const bool is_preamble = inst->word_offset < checker->annotations_end;
    const uint32_t subject = function_offset != 0 ? spvw_words_at(checker, function_offset)[2]
                             : is_preamble        ? inst->words[1]
                                                  : inst->result_id;
    bool is_judged = spvw_is_judged(checker, subject);

    spvw_operands_init(&operands, inst);
    for (uint32_t id; *mark_of(checker, subject) == UNUSED && is_judged &&
                      (id = next_id(&operands, inst)) != 0;) {
        is_judged = *mark_of(checker, id) != LEFT_OUT &&
                    (spvw_is_judged(checker, id) || !spvw_is_spec_constant(checker, id));
    }
    if (!is_judged && inst->result_id != 0) {
        *mark_of(checker, inst->result_id) = LEFT_OUT;
    }
    return is_judged;
}
