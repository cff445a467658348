/* Builds the records, one definition at a time and in the module's order.
 *
 * Each record is made from earlier ones alone. So nothing recurses, and a long chain of types is
 * followed once. Every call here returns false or NULL if the model is full. */
#ifndef SPVW_MODULE_DEFINE_H
#define SPVW_MODULE_DEFINE_H

#include "module/marks.h"

enum { SPVW_CONDITIONAL_WORDS = offsetof(spvw_value_record, root) / sizeof(uint32_t) };

/* Notes that `id`, which has no record, is named. Returns false if the module never defines it. */
static inline bool spvw_model_want(spvw_module *model, uint32_t id)
{
    uint32_t *slot = spvw_model_slot(model, id);

    if (*slot == 0 && slot != model->slots) {
        *slot = SPVW_SLOT_WANTED;
        model->wanted_count++;
    }
    return slot != model->slots;
}

/* For an id whose slot is not 0: puts its marks at the top of the records, if it has any, and
 * gives SPVW_IS_MARKED if so. */
uint32_t spvw_model_fulfil(spvw_module *model, uint32_t id, uint32_t slot, uint32_t offset);

/* Gives `id` a record of `word_count` words, with its marks. Only the offset and the traits are
 * set, and there is room to write a whole spvw_value_record. */
SPVW_FOLDED void *spvw_define(spvw_module *model, uint32_t id, uint32_t offset, uint32_t traits,
                              uint32_t word_count)
{
    uint32_t *slot = spvw_model_slot(model, id);

    if (!spvw_model_fits(model, SPVW_MARK_WORDS + SPVW_WORDS_OF(spvw_function))) {
        return NULL;
    }
    if (SPVW_MOSTLY(*slot <= SPVW_SLOT_WANTED)) {
        model->wanted_count -= *slot;
    } else {
        traits |= spvw_model_fulfil(model, id, *slot, offset);
    }
    const spvw_ref ref = model->top;
    spvw_record *record = spvw_model_at(model, ref);

    model->top = ref + word_count;
    *slot = ref;
    record->offset = offset;
    record->traits = traits | SPVW_IS_DEFINED;
    return record;
}

/* A value that names no tracked one, or stands in a function. `traits` are its type's, and any
 * further ones. */
SPVW_FOLDED spvw_value_record *spvw_define_value(spvw_module *model, const uint32_t *inst,
                                                 uint32_t offset, uint32_t traits)
{
    const uint32_t type = inst[1];
    const spvw_ref block = model->block;
    spvw_value_record *value = spvw_define(
        model, inst[2], offset, traits | model->value_traits,
        (traits & SPVW_IS_POINTER) != 0 ? SPVW_WORDS_OF(spvw_value_record) : model->value_words);

    if (value != NULL) {
        value->record.type = type;
        value->block = block;
        value->root = 0;
    }
    return value;
}

bool spvw_define_variable(spvw_module *model, const uint32_t *inst, uint32_t traits);

/* Any value outside a function. */
bool spvw_define_global(spvw_module *model, const uint32_t *inst, uint32_t traits);

/* Any type, and OpTypeForwardPointer. */
bool spvw_define_type(spvw_module *model, const uint32_t *inst);

/* OpTypePointer or OpTypeUntypedPointerKHR. */
bool spvw_define_pointer(spvw_module *model, const uint32_t *inst);

/* An array, a runtime array or a structure. */
bool spvw_define_aggregate(spvw_module *model, const uint32_t *inst);

/* What is neither a type, a value, a function nor a label. It may be marked later. */
bool spvw_define_other(spvw_module *model, const spvw_inst *inst);

bool spvw_define_function(spvw_module *model, const uint32_t *inst, spvw_ref previous);

SPVW_FOLDED bool spvw_define_label(spvw_module *model, const uint32_t *inst, uint32_t offset)
{
    spvw_block *block =
        spvw_define(model, inst[1], offset, SPVW_IS_LABEL, SPVW_WORDS_OF(spvw_block));

    if (block == NULL) {
        return false;
    }
    block->record.tail = block->state = 0;
    if (model->block == 0) {
        ((spvw_function *)spvw_model_at(model, model->function))->first_block =
            spvw_model_ref(model, block);
    } else {
        model->value_traits |= SPVW_IS_CONDITIONAL;
        model->value_words = SPVW_CONDITIONAL_WORDS;
    }
    model->block = spvw_model_ref(model, block);
    return true;
}

static inline void spvw_model_end_function(spvw_module *model)
{
    model->function = model->block = 0;
    model->value_traits = SPVW_IS_VALUE;
    model->value_words = SPVW_WORDS_OF(spvw_record);
}

/* Adds `id` to the uses of the current function, or else of the instruction at `offset`. */
SPVW_FOLDED bool spvw_model_add_use(spvw_module *model, uint32_t id, uint32_t offset)
{
    spvw_use *use = spvw_model_take(model, SPVW_WORDS_OF(spvw_use));
    spvw_ref *first = &((spvw_user *)spvw_model_at(model, model->function))->first_use;

    if (use == NULL) {
        return false;
    }
    if (model->function == 0) {
        first = &model->global_uses;
        *first = model->global_user == offset ? *first : 0;
        model->global_user = offset;
    }
    *use = (spvw_use){id, *first};
    *first = spvw_model_ref(model, use);
    return true;
}

/* The same for a tracked value, unless it is there already. */
SPVW_FOLDED bool spvw_model_track(spvw_module *model, spvw_user *used, uint32_t id, uint32_t offset)
{
    const uint32_t user = model->function != 0
                              ? ((spvw_record *)spvw_model_at(model, model->function))->offset
                              : offset;

    if (used->last_user == user) {
        return true;
    }
    used->last_user = user;
    return spvw_model_add_use(model, id, offset);
}

/* In a view that is only opened: gives a bare id a record of zeros but for its offset. */
void *spvw_define_bare(spvw_module *model, uint32_t id, uint32_t word_count);

/* The makers of what the queries read, each beside the queries on its subject. */
void spvw_measure_array(const spvw_module *view, const uint32_t *inst, spvw_aggregate *array);
void spvw_measure_structure(const spvw_module *view, const uint32_t *inst,
                            spvw_aggregate *structure);

/* Gives an OpSpecConstantOp of the preamble its default, if that can be evaluated. */
bool spvw_define_operation(spvw_module *model, const uint32_t *inst, uint32_t traits);

/* Notes the first constant that is the built-in WorkgroupSize. */
void spvw_model_find_workgroup_size(spvw_module *model, const uint32_t *inst);

#endif
