/* Gives each array and structure its measures. */
#include "client/layout/measures.h"

#include "client/layout/layouts.h"
#include "client/layout/members.h"

static uint32_t leaf_location_count(const spvw_checker *checker, uint32_t type)
{
    const spvw_shaped *shaped = spvw_shaped_of(&checker->model, type);

    if (shaped->record.offset == 0) {
        return spvw_measures_of(checker, type)->structure.location_count;
    }
    if ((shaped->record.traits & SPVW_IS_MATRIX) == 0) {
        return spvw_saturate((spvw_component_slots(checker, shaped) + 3) / 4);
    }
    const spvw_shaped *column = spvw_shaped_of(&checker->model, spvw_def(checker, type)[2]);

    return spvw_saturate(shaped->count * ((spvw_component_slots(checker, column) + 3) / 4));
}

static inline uint32_t locations_of(const spvw_checker *checker, spvw_leaves leaves)
{
    return spvw_saturate((uint64_t)leaves.count * leaf_location_count(checker, leaves.type));
}

uint32_t spvw_location_count(const spvw_checker *checker, uint32_t type)
{
    return locations_of(checker, spvw_leaves_of(checker, type));
}

/* They follow the record, which the model has just made. A pipeline's check makes them anew. */
static spvw_measures *add_measures(spvw_checker *checker, spvw_record *record)
{
    spvw_measures *measures = (record->traits & SPVW_IS_ANNEXED) != 0
                                  ? (void *)spvw_aggregate_end((spvw_aggregate *)record)
                                  : spvw_take(checker, SPVW_WORDS_OF(spvw_measures));

    if (measures != NULL) {
        record->traits |= SPVW_IS_ANNEXED;
        memset(measures, 0, sizeof *measures);
    }
    return measures;
}

bool spvw_check_measured_array(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_record *record = spvw_record_of(&checker->model, inst->result_id);
    spvw_measures *measures = add_measures(checker, record);
    uint64_t length = 1;

    if (measures == NULL) {
        return false;
    }
    if (inst->opcode != SPVW_OP_TYPE_ARRAY ||
        !spvw_layout_number(checker, inst->words[3], &length)) {
        measures->is_open = true;
        length = 1;
    }
    measures->array.leaf_count = spvw_saturate((uint64_t)spvw_saturate(length) *
                                               spvw_leaves_of(checker, inst->words[2]).count);
    record->holds |= spvw_own_layout(record);
    spvw_lay_out_array(checker, inst->words, spvw_saturate(length), measures);
    return true;
}

bool spvw_check_measured_structure(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_record *record = spvw_record_of(&checker->model, inst->result_id);
    spvw_mark_set marks = 0;
    uint64_t location_count = 0;

    record->holds |= spvw_own_layout(record);
    if (inst->word_count == 2) {
        return true;
    }
    spvw_measures *measures = add_measures(checker, record);

    if (measures == NULL || !spvw_lay_out_structure(checker, inst->words, measures, &marks)) {
        return false;
    }
    for (uint32_t word = 2; word < inst->word_count; word++) {
        const spvw_leaves leaves = spvw_leaves_of(checker, inst->words[word]);

        location_count += locations_of(checker, leaves);
        marks |= spvw_measures_of(checker, leaves.type)->has_location ? SPVW_MARK(LOCATION) : 0;
    }
    measures->structure.location_count = spvw_saturate(location_count);
    measures->has_component = (marks & SPVW_MARK(COMPONENT)) != 0;
    measures->has_location = (marks & SPVW_MARK(LOCATION)) != 0;
    record->holds |=
        (marks & (SPVW_MARK(OFFSET) | SPVW_MARK(MATRIX_STRIDE))) != 0 ? SPVW_HAS_LAYOUT : 0;
    return true;
}
