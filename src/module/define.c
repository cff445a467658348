/* Makes the records of global values, functions, imports and groups. */
#include "module/define.h"

#include "module/notes.h"
#include "module/values/evaluate.h"
#include "parse/operands.h"

/* A group's word pays only for its note. These definitions have no words to spare for marks, and
 * nothing that a group may give them has any effect. */
static bool forgoes_marks(const spvw_module *model, uint32_t id, uint32_t first_word)
{
    return (first_word == (2u << 16 | SPVW_OP_LABEL) || first_word == (3u << 16 | SPVW_OP_PHI) ||
            first_word == (3u << 16 | SPVW_OP_TYPE_FLOAT)) &&
           spvw_note_sort(spvw_note_number(model, spvw_notes_first(model, id))) == SPVW_NOTE_GROUP;
}

uint32_t spvw_model_fulfil(spvw_module *model, uint32_t id, uint32_t slot, uint32_t offset)
{
    /* An announced pointer's stand-in has taken the marks already. */
    const spvw_mark_set marks = slot != SPVW_SLOT_NOTED
                                    ? spvw_record_marks(spvw_record_of(model, id))
                                    : spvw_marks_from(model, spvw_notes_first(model, id));

    model->wanted_count--;
    model->all_marks |= marks;
    if (marks == 0 || (model->has_groups && slot == SPVW_SLOT_NOTED &&
                       forgoes_marks(model, id, model->words[offset]))) {
        return 0;
    }
    model->top += SPVW_MARK_WORDS;
    spvw_record_set_marks(spvw_model_at(model, model->top), marks);
    return SPVW_IS_MARKED;
}

void *spvw_define_bare(spvw_module *model, uint32_t id, uint32_t word_count)
{
    uint32_t *slot = spvw_model_slot(model, id);
    spvw_record *record = spvw_model_take(model, word_count);

    if (record != NULL) {
        memset(record, 0, word_count * sizeof(uint32_t));
        record->offset = *slot - SPVW_SLOT_BARE;
        *slot = spvw_model_ref(model, record);
    }
    return record;
}

void spvw_model_find_workgroup_size(spvw_module *model, const uint32_t *inst)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_CONSTANT_COMPOSITE:
    case SPVW_OP_CONSTANT_COMPOSITE_REPLICATE_EXT:
    case SPVW_OP_CONSTANT_NULL:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE:
    case SPVW_OP_SPEC_CONSTANT_COMPOSITE_REPLICATE_EXT:
    case SPVW_OP_SPEC_CONSTANT_OP:
        if (model->workgroup_size_id == 0 &&
            spvw_notes_literal(model, inst[2], SPVW_NO_INDEX, SPVW_DECORATION_BUILT_IN) ==
                SPVW_BUILT_IN_WORKGROUP_SIZE) {
            model->workgroup_size_id = inst[2];
        }
        break;
    default:
        break;
    }
}

bool spvw_define_operation(spvw_module *model, const uint32_t *inst, uint32_t traits)
{
    const uint32_t offset = spvw_view_offset(model, inst);
    uint64_t bits = 0;

    model->values.steps_left = (uint64_t)SPVW_DEFAULT_MAX_WORK * spvw_view_length(inst);
    if (!model->is_measured || (traits & SPVW_IS_POINTER) != 0 ||
        spvw_evaluate(model, inst, &bits) != SPVW_KNOWN) {
        return !model->is_checked || spvw_define_value(model, inst, offset, traits) != NULL;
    }
    spvw_operation *operation =
        model->is_checked ? spvw_define(model, inst[2], offset, traits | SPVW_IS_VALUE,
                                        SPVW_WORDS_OF(spvw_operation))
                          : spvw_define_bare(model, inst[2], SPVW_WORDS_OF(spvw_operation));

    if (operation == NULL) {
        return false;
    }
    operation->record.type = inst[1];
    spvw_operation_set(operation, SPVW_KNOWN, bits);
    return true;
}

SPVW_FOLDED spvw_user *define_user(spvw_module *model, const uint32_t *inst, uint32_t traits,
                                   uint32_t word_count)
{
    const uint32_t offset = spvw_view_offset(model, inst);
    spvw_user *user = spvw_define(model, inst[2], offset, traits, word_count);

    if (user != NULL) {
        user->record.type = inst[1];
        user->first_use = model->global_user == offset ? model->global_uses : 0;
        user->last_user = user->work[0] = user->work[1] = 0;
    }
    return user;
}

bool spvw_define_variable(spvw_module *model, const uint32_t *inst, uint32_t traits)
{
    spvw_global_variable *variable = (spvw_global_variable *)define_user(
        model, inst, traits | SPVW_IS_VALUE | SPVW_IS_TRACKED, SPVW_WORDS_OF(spvw_global_variable));

    if (variable != NULL) {
        variable->listings = 0;
    }
    return variable != NULL;
}

bool spvw_define_global(spvw_module *model, const uint32_t *inst, uint32_t traits)
{
    const uint32_t opcode = spvw_view_opcode(inst);
    const uint32_t offset = spvw_view_offset(model, inst);
    const uint32_t tracked = traits | SPVW_IS_VALUE | SPVW_IS_TRACKED;

    if (opcode == SPVW_OP_VARIABLE || opcode == SPVW_OP_UNTYPED_VARIABLE_KHR) {
        return spvw_define_variable(model, inst, traits);
    }
    if (model->global_user == offset) {
        return define_user(model, inst, tracked, SPVW_WORDS_OF(spvw_user)) != NULL;
    }
    if (opcode == SPVW_OP_SPEC_CONSTANT_OP ? !spvw_define_operation(model, inst, traits)
                                           : !spvw_define_value(model, inst, offset, traits)) {
        return false;
    }
    if ((spvw_record_marks(spvw_record_of(model, inst[2])) & SPVW_MARK_WORKGROUP_SIZE) != 0) {
        spvw_model_find_workgroup_size(model, inst);
    }
    return true;
}

bool spvw_define_function(spvw_module *model, const uint32_t *inst, spvw_ref previous)
{
    spvw_function *function =
        (spvw_function *)define_user(model, inst, SPVW_IS_FUNCTION, SPVW_WORDS_OF(spvw_function));

    if (function == NULL) {
        return false;
    }
    function->next = function->first_block = function->modes = function->barred =
        function->reached_by = 0;
    model->function = spvw_model_ref(model, function);
    model->value_traits |= SPVW_IS_LOCAL;
    if (previous != 0) {
        ((spvw_function *)spvw_model_at(model, previous))->next = model->function;
    } else {
        model->first_function = model->function;
        model->preamble_words = function->user.record.offset;
    }
    return true;
}

bool spvw_define_other(spvw_module *model, const spvw_inst *inst)
{
    const bool is_import = inst->opcode == SPVW_OP_EXT_INST_IMPORT;
    const uint32_t word_count = is_import ? SPVW_WORDS_OF(spvw_import) : SPVW_WORDS_OF(spvw_record);
    /* Unless the notes are sealed and lead to its marks, it gets room for them. */
    const bool is_blank =
        !model->is_checked || *spvw_model_slot(model, inst->result_id) <= SPVW_SLOT_WANTED;

    if (is_blank && spvw_model_take(model, SPVW_MARK_WORDS) == NULL) {
        return false;
    }
    spvw_record *record =
        model->is_checked ? spvw_define(model, inst->result_id, inst->word_offset, 0, word_count)
                          : spvw_define_bare(model, inst->result_id, word_count);
    if (record == NULL) {
        return false;
    }
    record->set = is_import ? inst->ext_set : 0;
    if (is_blank) {
        record->traits |= SPVW_IS_MARKED;
        spvw_record_set_marks(record, 0);
    }
    return true;
}
