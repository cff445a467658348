/* Opens a view: sizes the scratch, runs the grammar level, and lays out the tables.
 *
 * The reader has the whole scratch first. Then it holds, in order: the state; the facts; the
 * notes; a copy of the words, if they are unaligned or byte-swapped; and the index, whose tail is
 * touched only as ids need. */
#include "module/view.h"

#include <string.h>

#include "module/facts.h"
#include "module/notes.h"
#include "parse/bytes.h"
#include "parse/fault.h"
#include "parse/limits.h"
#include "parse/reader.h"
#include "parse/sized.h"

enum { VIEW_ALIGNMENT = _Alignof(spvw_module) };

/* What following the word counts tells of bytes that have not been checked. */
typedef struct view_survey {
    size_t byte_size; /* of the extent */
    size_t preamble_words;
    size_t note_count; /* at most */
    size_t fact_count;
    uint32_t bound;
    bool may_pass; /* or else the header or the size is sure to be refused */
    bool swapped;
} view_survey;

static view_survey survey_module(const void *module, size_t byte_size, spvw_extent extent,
                                 const spvw_options *options)
{
    view_survey survey = {.byte_size = byte_size};

    if (module == NULL || byte_size / 4 < SPVW_HEADER_WORDS) {
        return survey;
    }
    survey.swapped = spvw_is_swapped(module);
    if (spvw_load_word(module, 0, survey.swapped) != SPVW_MAGIC) {
        return survey;
    }
    size_t at = SPVW_HEADER_WORDS;
    while (at < byte_size / 4) {
        const uint32_t first = spvw_load_word(module, at, survey.swapped);

        if ((first & 0xFFFF) == SPVW_OP_FUNCTION) {
            survey.byte_size = extent == SPVW_EXTENT_PREAMBLE ? 4 * at : byte_size;
            break;
        }
        if (first >> 16 == 0) {
            break;
        }
        survey.note_count += spvw_notes_needed(first);
        survey.fact_count += spvw_fact_needed(first & 0xFFFF);
        at += first >> 16;
    }
    survey.preamble_words = at;

    survey.may_pass = spvw_peek_bound(module, survey.byte_size, options, &survey.bound);
    return survey;
}

/* The bytes before the index, from the aligned start of the scratch. */
static uint64_t view_fixed_bytes(const void *module, const view_survey *survey)
{
    return sizeof(spvw_module) + (uint64_t)survey->fact_count * sizeof(spvw_fact) +
           (uint64_t)survey->note_count * sizeof(spvw_note) +
           (spvw_module_needs_copy(module, survey->byte_size) ? (uint64_t)survey->byte_size : 0);
}

static size_t view_scratch_size(const void *module, const view_survey *survey,
                                const spvw_options *options)
{
    const size_t to_read =
        spvw_scratch_size_with(module, survey->byte_size, SPVW_LEVEL_GRAMMAR, options);

    if (!survey->may_pass) {
        return to_read;
    }
    const uint64_t to_index =
        VIEW_ALIGNMENT - 1 + view_fixed_bytes(module, survey) + 4 * (uint64_t)survey->bound;
    return to_index >= SIZE_MAX ? SIZE_MAX : to_index > to_read ? (size_t)to_index : to_read;
}

size_t spvw_module_scratch_size(const void *module, size_t byte_size, spvw_extent extent,
                                const spvw_options *options)
{
    const view_survey survey = survey_module(module, byte_size, extent, options);

    return view_scratch_size(module, &survey, options);
}

/* Indexes a module that passed the grammar level. Returns NULL if the scratch is too small. */
static spvw_module *view_build(const void *module, const view_survey *survey, spvw_extent extent,
                               void *scratch, size_t scratch_size)
{
    const size_t padding = (0 - (uintptr_t)scratch) % VIEW_ALIGNMENT;
    const uint64_t fixed_bytes = padding + view_fixed_bytes(module, survey);

    if (scratch_size < fixed_bytes) {
        return NULL;
    }
    spvw_module *view = (spvw_module *)(void *)((uint8_t *)scratch + padding);
    spvw_fact *facts = (spvw_fact *)(void *)(view + 1);
    spvw_note *notes = (spvw_note *)(void *)(facts + survey->fact_count);
    uint32_t *copy = (uint32_t *)(void *)(notes + survey->note_count);
    uint32_t *offsets = (uint32_t *)(void *)((uint8_t *)scratch + (size_t)fixed_bytes);
    const uint32_t *words = spvw_module_words(module, survey->byte_size, copy);

    *view = (spvw_module){
        .header = {words[1], words[2], words[3], survey->swapped},
        .preamble_words = (uint32_t)survey->preamble_words,
        .is_whole = extent == SPVW_EXTENT_WHOLE,
        .notes = notes,
        .facts = facts,
    };
    if (!spvw_index_build(&view->index, words, (uint32_t)(survey->byte_size / 4), offsets,
                          (scratch_size - (size_t)fixed_bytes) / sizeof *offsets)) {
        return NULL;
    }
    spvw_notes_collect(view);
    spvw_facts_work_out(view);
    return view;
}

spvw_status spvw_module_open(spvw_module **view, const void *module, size_t byte_size,
                             spvw_extent extent, const spvw_options *options, void *scratch,
                             size_t scratch_size, spvw_error *error)
{
    spvw_options adopted;

    *view = NULL;
    if (!spvw_options_adopt(&adopted, options, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if ((extent != SPVW_EXTENT_WHOLE && extent != SPVW_EXTENT_PREAMBLE) ||
        (adopted.flags & SPVW_OPTION_ALLOW_UNKNOWN) != 0) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    const view_survey survey = survey_module(module, byte_size, extent, options);
    const spvw_status status =
        spvw_read(module, survey.byte_size, options, NULL, scratch, scratch_size, error);

    if (status != SPVW_OK && status != SPVW_ERR_SCRATCH_TOO_SMALL) {
        return status;
    }
    *view = status == SPVW_OK ? view_build(module, &survey, extent, scratch, scratch_size) : NULL;
    return *view != NULL ? SPVW_OK
                         : spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL,
                                           view_scratch_size(module, &survey, options));
}

const spvw_header *spvw_module_header(const spvw_module *view)
{
    return &view->header;
}

spvw_status spvw_module_next_inst(const spvw_module *view, spvw_iter *iter, spvw_inst *inst)
{
    const uint32_t at = SPVW_HEADER_WORDS + iter->internal[0];

    if (at >= view->index.word_count) {
        return SPVW_END;
    }
    spvw_index_inst(&view->index, at, inst);
    iter->internal[0] += inst->word_count;
    return SPVW_OK;
}

spvw_status spvw_module_definition(const spvw_module *view, uint32_t id, spvw_inst *inst)
{
    const uint32_t at = spvw_index_offset(&view->index, id);

    if (at == 0) {
        return SPVW_NOT_FOUND;
    }
    spvw_index_inst(&view->index, at, inst);
    return SPVW_OK;
}
