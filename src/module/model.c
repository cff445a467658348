/* Lays a model out in its scratch, and finds what is not a plain load away. */
#include "module/model.h"

#include <string.h>

#include "module/define.h"
#include "parse/operands.h"
#include "parse/reader.h"
#include "parse/sparse.h"

bool spvw_module_needs_copy(const void *module, size_t byte_size)
{
    return byte_size < 4 || (uintptr_t)module % 4 != 0 || *(const uint32_t *)module != SPVW_MAGIC;
}

uint64_t spvw_model_slot_bytes(uint32_t bound, size_t byte_size)
{
    const uint64_t densest = byte_size / 4 + SPVW_SPARSE_SLACK;

    return 4 * (bound < densest ? bound : densest);
}

static bool place_words(spvw_module *model, const void *module, size_t byte_size)
{
    if (!spvw_module_needs_copy(module, byte_size)) {
        model->words = module;
        return true;
    }
    uint32_t *copy = spvw_model_take(model, model->word_count);
    if (copy == NULL) {
        return false;
    }
    model->words = memcpy(copy, module, byte_size);
    model->header.byte_swapped = copy[0] != SPVW_MAGIC;
    for (size_t i = 0; model->header.byte_swapped && i < model->word_count; i++) {
        copy[i] = spvw_swap_bytes(copy[i]);
    }
    return true;
}

static uint32_t highest_id(const spvw_module *model)
{
    uint32_t highest = 0;
    spvw_inst inst;

    for (uint32_t at = SPVW_HEADER_WORDS; at < model->word_count; at += inst.word_count) {
        spvw_inst_init(&inst, model->words + at, at);
        highest = inst.result_id > highest ? inst.result_id : highest;
    }
    return highest;
}

/* The bound serves as the count of slots unless it is out of all proportion, or takes half of a
 * tight scratch. */
static bool place_slots(spvw_module *model)
{
    const uint32_t room = model->floor - model->top;
    uint32_t count = model->header.bound;

    if (count == 0 || spvw_ids_are_sparse(count, model->word_count) || count > room / 2) {
        count = highest_id(model) + 1;
    }
    if (spvw_ids_are_sparse(count, model->word_count)) {
        model->sparse_count = spvw_sparse_collect(model->words, 4 * (size_t)model->word_count,
                                                  spvw_model_at(model, model->top), room);
        model->sparse_ids = spvw_model_take(model, model->sparse_count);
        count = model->sparse_count + 1;
    } else {
        model->dense_count = count;
    }
    model->slots = spvw_model_take(model, count);
    if (model->is_full) {
        return false;
    }
    memset(model->slots, 0, count * sizeof *model->slots);
    return true;
}

spvw_module *spvw_model_create(const void *module, size_t byte_size, size_t state_bytes,
                               void *scratch, size_t scratch_size)
{
    const size_t padding = (0 - (uintptr_t)scratch) % _Alignof(spvw_module);

    if (scratch_size < padding + state_bytes) {
        return NULL;
    }
    spvw_module *model = (spvw_module *)(void *)((char *)scratch + padding);
    const size_t word_count = (scratch_size - padding) / 4;

    memset(model, 0, sizeof *model);
    model->word_count = model->preamble_words = (uint32_t)(byte_size / 4);
    model->top = model->state_words = (uint32_t)(state_bytes / 4);
    model->floor = model->end = word_count < SPVW_MOST_REFS ? (uint32_t)word_count : SPVW_MOST_REFS;
    spvw_model_end_function(model);
    if (!place_words(model, module, byte_size)) {
        return NULL;
    }
    model->header.version = model->words[1];
    model->header.generator = model->words[2];
    model->header.bound = model->words[3];
    return place_slots(model) ? model : NULL;
}

static uint32_t *end_of_value(spvw_record *record)
{
    const uint32_t traits = record->traits;

    return (uint32_t *)record +
           ((traits & SPVW_IS_TRACKED) != 0       ? SPVW_WORDS_OF(spvw_user)
            : (traits & SPVW_IS_POINTER) != 0     ? SPVW_WORDS_OF(spvw_value_record)
            : (traits & SPVW_IS_CONDITIONAL) != 0 ? SPVW_CONDITIONAL_WORDS
                                                  : SPVW_WORDS_OF(spvw_record));
}

void *spvw_annex_add(spvw_module *model, uint32_t id, uint32_t word_count)
{
    spvw_record *record = spvw_record_of(model, id);

    if (end_of_value(record) != spvw_model_at(model, model->top) ||
        spvw_model_take(model, word_count) == NULL) {
        return NULL;
    }
    record->traits |= SPVW_IS_ANNEXED;
    return memset(end_of_value(record), 0, word_count * sizeof(uint32_t));
}

void *spvw_annex_of(const spvw_module *model, uint32_t id)
{
    spvw_record *record = spvw_record_of(model, id);

    return (record->traits & SPVW_IS_ANNEXED) != 0 ? end_of_value(record) : NULL;
}

/* The reader saw only what was defined earlier. Returns whether `id` was. */
static bool find_earlier(const spvw_module *model, uint32_t id, uint32_t before, spvw_inst *found)
{
    const uint32_t *words = spvw_view_find(model, id);

    if (words == NULL || words >= model->words + before) {
        return false;
    }
    spvw_inst_init(found, words, spvw_view_offset(model, words));
    return true;
}

void spvw_model_inst(const spvw_module *model, uint32_t word_offset, spvw_inst *inst)
{
    spvw_inst source;

    spvw_inst_init(inst, model->words + word_offset, word_offset);
    if (inst->opcode == SPVW_OP_EXT_INST_IMPORT) {
        inst->ext_set = (uint16_t)spvw_import_set(inst);
    } else if (!find_earlier(model, spvw_inst_context_id(inst), word_offset, &source)) {
        return;
    } else if (inst->opcode == SPVW_OP_SWITCH) {
        if (find_earlier(model, source.type_id, source.word_offset, &source) &&
            source.opcode == SPVW_OP_TYPE_INT) {
            inst->literal_format = spvw_type_format(source.words);
        }
    } else if (source.opcode == SPVW_OP_EXT_INST_IMPORT) {
        inst->ext_set = (uint16_t)(model->is_checked ? spvw_record_of(model, source.result_id)->set
                                                     : spvw_import_set(&source));
    } else {
        inst->literal_format = spvw_type_format(source.words);
    }
}
