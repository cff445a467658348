/* Replaces the records of specialization constants with settings, which hold their values. */
#include "module/values/settle.h"

#include <spvwalk/layout.h>

#include "module/constants.h"
#include "module/define.h"
#include "module/notes.h"
#include "module/rows.h"
#include "module/types.h"
#include "module/values/evaluate.h"
#include "module/values/host.h"
#include "parse/fault.h"
#include "parse/operands.h"

static bool has_name(const uint32_t *words, const char *name)
{
    for (size_t i = 0; (words[i / 4] >> 8 * (i % 4) & 0xFF) == (uint8_t)name[i]; i++) {
        if (name[i] == '\0') {
            return true;
        }
    }
    return false;
}

bool spvw_entry_is_chosen(const uint32_t *entry, const spvw_options *options)
{
    const uint32_t *model = entry + (spvw_view_opcode(entry) == SPVW_OP_ENTRY_POINT ? 1 : 2);

    return (options->entry_stages == 0 || (spvw_vk_stage(*model) & options->entry_stages) != 0) &&
           (options->entry_point == NULL || has_name(model + 2, options->entry_point));
}

bool spvw_model_has_chosen_entry(const spvw_module *model, const spvw_options *options,
                                 spvw_error *error)
{
    const char *name = options->entry_point != NULL ? options->entry_point : "";
    spvw_iter iter = {0};

    if (options->entry_point == NULL && options->entry_stages == 0) {
        return true;
    }
    for (const uint32_t *inst; (inst = spvw_view_step(model, &iter)) != NULL;) {
        if ((spvw_view_opcode(inst) == SPVW_OP_ENTRY_POINT ||
             spvw_view_opcode(inst) == SPVW_OP_CONDITIONAL_ENTRY_POINT_INTEL) &&
            spvw_entry_is_chosen(inst, options)) {
            return true;
        }
    }
    const size_t length = strlen(name);

    spvw_fault(error, SPVW_CODE_UNKNOWN_ENTRY_POINT, 0);
    memcpy(error->text, name, length < sizeof error->text ? length : sizeof error->text - 1);
    error->value = (uint32_t)options->entry_stages;
    if (options->entry_stages != 0) {
        error->internal.message =
            length != 0 ? "the module has no entry point named {text} among the stages {hex}"
                        : "the module has no entry point among the stages {hex}";
    }
    return false;
}

spvw_module *spvw_model_copy(const spvw_module *model, void *scratch, size_t scratch_size)
{
    const size_t padding = (0 - (uintptr_t)scratch) % _Alignof(spvw_module);
    const uint32_t upper_words = model->end - model->floor;

    if (scratch_size < padding || (scratch_size - padding) / 4 < model->top + upper_words) {
        return NULL;
    }
    spvw_module *copy = (spvw_module *)(void *)((char *)scratch + padding);
    const size_t word_count = (scratch_size - padding) / 4;
    const spvw_ref slots = spvw_model_ref(model, model->slots);

    /* The aligned words and the sparse ids between these never change, so they are shared. */
    memcpy(copy, model, 4 * (size_t)model->state_words);
    memcpy(spvw_model_at(copy, slots), model->slots, 4 * (size_t)(model->top - slots));
    copy->slots = spvw_model_at(copy, slots);
    copy->end = word_count < SPVW_MOST_REFS ? (uint32_t)word_count : SPVW_MOST_REFS;
    copy->floor = copy->end - upper_words;
    memcpy(spvw_model_at(copy, copy->floor), spvw_model_at(model, model->floor),
           4 * (size_t)upper_words);
    return copy;
}

/* A constant that has a SpecId. These are pushed, so they are sorted from the last to the first. */
typedef struct settable {
    uint32_t inverted_spec_id;
    spvw_ref setting;
} settable;

static spvw_operation *replace_record(spvw_module *model, const uint32_t *inst, uint32_t word_count)
{
    const spvw_record *old = spvw_view_record(model, inst[2]);
    const uint32_t mark_words = (old->traits & SPVW_IS_MARKED) != 0 ? SPVW_MARK_WORDS : 0;
    uint32_t *taken = spvw_model_take(model, mark_words + word_count);

    if (taken == NULL) {
        return NULL;
    }
    spvw_operation *operation = (spvw_operation *)(void *)(taken + mark_words);

    operation->record =
        (spvw_record){spvw_view_offset(model, inst), old->traits | SPVW_IS_SETTLED, {inst[1]}};
    if (mark_words != 0) {
        spvw_record_set_marks(&operation->record, spvw_record_marks(old));
    }
    *spvw_model_slot(model, inst[2]) = spvw_model_ref(model, operation);
    return operation;
}

static void set_bits(spvw_operation *operation, uint32_t format, uint64_t bits)
{
    if (format == 0) {
        spvw_operation_set(operation, SPVW_UNKNOWN, 0);
        return;
    }
    spvw_operation_set(operation, SPVW_KNOWN,
                       spvw_extend_bits(bits, SPVW_FORMAT_WIDTH(format),
                                        SPVW_FORMAT_KIND(format) == SPVW_NUMBER_SIGNED));
}

static bool set_default(spvw_module *model, const uint32_t *inst, bool may_be_given)
{
    const uint32_t opcode = spvw_view_opcode(inst);
    const spvw_note *spec_id =
        may_be_given ? spvw_notes_decoration(model, inst[2], SPVW_NO_INDEX, SPVW_DECORATION_SPEC_ID)
                     : NULL;
    spvw_operation *operation = replace_record(model, inst, SPVW_WORDS_OF(spvw_operation));

    if (operation == NULL) {
        return false;
    }
    set_bits(operation, spvw_scalar_format(spvw_type_before(model, inst[1], inst)),
             opcode == SPVW_OP_SPEC_CONSTANT ? spvw_literal_bits(inst)
                                             : opcode == SPVW_OP_SPEC_CONSTANT_TRUE);
    if (spec_id == NULL) {
        return true;
    }
    settable *added = spvw_model_push(model, SPVW_WORDS_OF(settable));

    if (added != NULL) {
        *added =
            (settable){~spvw_note_enumerant(model, spec_id)[1], spvw_model_ref(model, operation)};
    }
    return added != NULL;
}

static bool refuse_value(const spvw_module *model, const uint32_t *inst, spvw_code code,
                         const spvw_spec_entry *entry, uint64_t expected, spvw_error *error)
{
    spvw_inst found;

    spvw_model_inst(model, spvw_view_offset(model, inst), &found);
    spvw_fault_inst(error, code, &found);
    error->value = entry->spec_id;
    error->expected = expected < UINT32_MAX ? (uint32_t)expected : UINT32_MAX;
    error->needed_bytes = entry->byte_size;
    return false;
}

static bool is_kernel(const spvw_module *model)
{
    uint32_t addressing_model;
    uint32_t memory_model;

    return spvw_module_memory_model(model, &addressing_model, &memory_model) == SPVW_OK &&
           memory_model == SPVW_MEMORY_MODEL_OPEN_CL;
}

/* What it takes to apply the caller's entries. */
typedef struct giving {
    spvw_module *model;
    const spvw_specialization *given;
    spvw_error *error;
    bool is_kernel; /* once a Boolean of one byte has asked */
} giving;

static bool set_value(giving *state, spvw_operation *operation, uint32_t index)
{
    const spvw_module *model = state->model;
    const spvw_spec_entry *entry = &state->given->entries[index];
    const size_t data_size = state->given->data != NULL ? state->given->data_size : 0;
    const uint32_t *inst = model->words + operation->record.offset;

    if (entry->offset > data_size || entry->byte_size > data_size - entry->offset) {
        return refuse_value(model, inst, SPVW_CODE_SPEC_VALUE_OUTSIDE, entry, data_size,
                            state->error);
    }
    operation->record.traits |= SPVW_IS_GIVEN;
    if (spvw_view_opcode(inst) == SPVW_OP_SPEC_CONSTANT_DATA_KHR) {
        operation->low = index; /* its length may have no value yet */
        return true;
    }
    const uint32_t *type = spvw_type_before(model, inst[1], inst);
    const bool is_number = spvw_view_opcode(inst) == SPVW_OP_SPEC_CONSTANT;
    const uint32_t format = type != NULL ? spvw_type_format(type) : 0;
    size_t size = is_number ? spvw_host_size(SPVW_FORMAT_WIDTH(format)) : sizeof(uint32_t);

    if (!is_number && entry->byte_size == 1) {
        state->is_kernel = state->is_kernel || is_kernel(model);
        size = state->is_kernel ? 1 : size;
    }
    if (entry->byte_size != size) {
        return refuse_value(model, inst, SPVW_CODE_SPEC_VALUE_SIZE, entry, size, state->error);
    }
    const void *data = (const char *)state->given->data + entry->offset;

    if (is_number && (format == 0 || !spvw_host_fits(data, format))) {
        return refuse_value(model, inst, SPVW_CODE_SPEC_VALUE_MISMATCH, entry, size, state->error);
    }
    set_bits(operation, spvw_scalar_format(type),
             is_number ? spvw_host_element(data, size, 0, size < 8 ? 8 * (uint32_t)size : 64)
                       : spvw_host_is_true(data, size));
    return true;
}

static bool apply_entries(giving *state, const settable *rows, uint32_t count)
{
    for (uint32_t index = 0; index < state->given->entry_count; index++) {
        const uint32_t key = ~state->given->entries[index].spec_id;
        uint32_t low = 0;

        for (uint32_t high = count; low < high;) {
            const uint32_t middle = low + (high - low) / 2;

            low = rows[middle].inverted_spec_id < key ? middle + 1 : low;
            high = rows[middle].inverted_spec_id < key ? high : middle;
        }
        for (; low < count && rows[low].inverted_spec_id == key; low++) {
            spvw_operation *operation = spvw_model_at(state->model, rows[low].setting);

            if (spvw_is_given(&operation->record)) {
                break;
            }
            if (!set_value(state, operation, index)) {
                return false;
            }
        }
    }
    return true;
}

static bool set_constants(spvw_module *model, const spvw_specialization *given, spvw_error *error)
{
    const uint32_t *const end = model->words + model->preamble_words;
    const spvw_ref floor = model->floor;
    const bool has_entries = given != NULL && given->entry_count != 0;
    giving state = {model, given, error, false};

    if (has_entries && given->entries == NULL) {
        spvw_fault(error, SPVW_CODE_BAD_ARGUMENT, 0);
        return false;
    }
    for (const uint32_t *inst = model->words + model->values.first; inst < end;
         inst += spvw_view_length(inst)) {
        const uint32_t opcode = spvw_view_opcode(inst);

        if (((opcode >= SPVW_OP_SPEC_CONSTANT_TRUE && opcode <= SPVW_OP_SPEC_CONSTANT) ||
             opcode == SPVW_OP_SPEC_CONSTANT_DATA_KHR) &&
            !set_default(model, inst, has_entries)) {
            return false;
        }
    }
    settable *rows = spvw_model_at(model, model->floor);
    const uint32_t count = (floor - model->floor) / SPVW_WORDS_OF(settable);

    model->floor = floor;
    spvw_sort_rows(rows, count, SPVW_WORDS_OF(settable));
    return !has_entries || apply_entries(&state, rows, count);
}

/* Data may also come padded to whole words, as the instruction has it. */
static bool check_data_size(const spvw_module *model, const uint32_t *inst, spvw_error *error)
{
    const spvw_operation *operation = (const void *)spvw_view_record(model, inst[2]);
    const uint32_t *array = spvw_type_before(model, inst[1], inst);
    spvw_count length;

    if (!spvw_is_given(&operation->record) || spvw_view_opcode(array) != SPVW_OP_TYPE_ARRAY ||
        !spvw_constant_count(model, array[3], array, &length) || length.value == 0) {
        return true;
    }
    const spvw_spec_entry *entry = &model->values.given->entries[operation->low];
    const uint32_t *element = spvw_type_before(model, array[2], array);
    const uint64_t bits = (uint64_t)length.value *
                          (element != NULL ? SPVW_FORMAT_WIDTH(spvw_type_format(element)) : 0);

    return entry->byte_size == (bits + 7) / 8 || entry->byte_size == (bits + 31) / 32 * 4 ||
           refuse_value(model, inst, SPVW_CODE_SPEC_VALUE_SIZE, entry, (bits + 7) / 8, error);
}

static bool settle_operation(spvw_module *model, const uint32_t *inst)
{
    uint64_t bits;

    if ((spvw_view_record(model, inst[2])->traits & (SPVW_IS_POINTER | SPVW_IS_TRACKED)) != 0) {
        return true; /* an address is the device's to choose */
    }
    const spvw_outcome outcome = spvw_evaluate(model, inst, &bits);
    spvw_setting *setting = (void *)replace_record(model, inst, SPVW_WORDS_OF(spvw_setting));

    if (setting != NULL) {
        spvw_operation_set(&setting->operation, outcome, bits);
        setting->lane = setting->step = setting->caller = 0;
    }
    return setting != NULL;
}

static void settle_vector(const spvw_module *model, const uint32_t *inst)
{
    spvw_shaped *shaped = spvw_record_with(model, inst[1], SPVW_IS_TYPE | SPVW_IS_VECTOR);
    uint64_t count;

    if (shaped->record.offset != 0 && spvw_fixed_integer(model, inst[3], &count)) {
        shaped->count = (uint32_t)count;
        shaped->record.holds |= shaped->count > 4 ? SPVW_HAS_LONG_VECTOR : 0;
    }
}

static void settle_aggregate(const spvw_module *model, const uint32_t *inst)
{
    spvw_aggregate *aggregate = spvw_aggregate_of(model, inst);
    const uint32_t holds = model->is_checked ? aggregate->record.holds : SPVW_HAS_SPECIALIZED_ARRAY;

    if (aggregate->record.offset == 0 ||
        (holds & (SPVW_HAS_SPECIALIZED_ARRAY | SPVW_HAS_SPECIALIZED_VECTOR)) == 0) {
        return;
    }
    spvw_parts parts = spvw_members_of(inst); /* an array's length holds nothing */

    for (uint32_t id; (holds & SPVW_HAS_SPECIALIZED_VECTOR) != 0 &&
                      (id = spvw_parts_next(model, &parts)) != 0;) {
        const spvw_record *part = spvw_record_with(model, id, SPVW_IS_TYPE);

        aggregate->record.holds |= part->holds & SPVW_HAS_LONG_VECTOR;
    }
    if (model->is_measured) {
        (spvw_is_array(inst) ? spvw_measure_array : spvw_measure_structure)(model, inst, aggregate);
    }
}

static bool settle_instruction(spvw_module *model, const uint32_t *inst, spvw_error *error)
{
    switch (spvw_view_opcode(inst)) {
    case SPVW_OP_SPEC_CONSTANT_OP:
        return settle_operation(model, inst);
    case SPVW_OP_SPEC_CONSTANT_DATA_KHR:
        return check_data_size(model, inst, error);
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
        if (model->is_checked) {
            settle_vector(model, inst);
        }
        return true;
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
    case SPVW_OP_TYPE_STRUCT:
        settle_aggregate(model, inst);
        return true;
    default:
        return true;
    }
}

/* A query may not evaluate, since that writes to the settings. */
static void settle_workgroup_size(spvw_module *model)
{
    for (uint32_t axis = 0; model->workgroup_size_id != 0 && axis < 3; axis++) {
        uint64_t extent;

        spvw_evaluate_part(model, model->workgroup_size_id, axis, &extent);
        model->values.workgroup_size[axis] = extent <= UINT32_MAX ? (uint32_t)extent : 0;
    }
}

bool spvw_model_settle(spvw_module *model, const spvw_specialization *given, uint64_t most_steps,
                       spvw_error *error)
{
    const uint32_t *const end = model->words + model->preamble_words;

    model->is_specialized = true;
    model->values.given = given;
    model->values.steps_left = most_steps;
    if (model->values.first != 0 && !set_constants(model, given, error)) {
        return false;
    }
    for (const uint32_t *inst = model->values.first != 0 ? model->words + model->values.first : end;
         inst < end; inst += spvw_view_length(inst)) {
        if (!settle_instruction(model, inst, error)) {
            return false;
        }
    }
    settle_workgroup_size(model);
    if (model->values.steps_left == 0) {
        spvw_fault(error, SPVW_CODE_WORK_LIMIT, model->values.first);
    }
    return model->values.steps_left != 0;
}
