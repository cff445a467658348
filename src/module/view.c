/* Opens a view: sizes the scratch, runs the grammar level, and builds as much of the model as the
 * queries need. Nothing says that the module is in order, so every id is found first. */
#include "grammar/generated/declaring.h"
#include "module/define.h"
#include "module/notes.h"
#include "module/values/settle.h"
#include "parse/bytes.h"
#include "parse/fault.h"
#include "parse/limits.h"
#include "parse/operands.h"
#include "parse/sized.h"
#include "parse/sparse.h"

enum { VIEW_ALIGNMENT = _Alignof(spvw_module), VIEW_RECORD_BYTES = 24 };

_Static_assert(sizeof(spvw_module) + VIEW_ALIGNMENT + sizeof(uint32_t) <= 512 &&
                   offsetof(spvw_aggregate, work) <= VIEW_RECORD_BYTES &&
                   sizeof(spvw_operation) <= VIEW_RECORD_BYTES &&
                   sizeof(spvw_record) + sizeof(spvw_mark_set) <= VIEW_RECORD_BYTES,
               "callers rely on the sizes in docs/inspecting.md");

static bool needs_record(uint32_t opcode)
{
    return opcode == SPVW_OP_DECORATION_GROUP || opcode == SPVW_OP_SPEC_CONSTANT_OP ||
           opcode == SPVW_OP_TYPE_ARRAY || opcode == SPVW_OP_TYPE_RUNTIME_ARRAY ||
           opcode == SPVW_OP_TYPE_STRUCT;
}

/* What following the word counts tells of bytes that have not been checked. */
typedef struct view_survey {
    size_t byte_size; /* of the extent */
    size_t preamble_words;
    size_t note_count; /* at most */
    size_t record_count;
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
        survey.record_count += needs_record(first & 0xFFFF);
        at += first >> 16;
    }
    survey.preamble_words = at;

    survey.may_pass = spvw_peek_bound(module, survey.byte_size, options, &survey.bound);
    return survey;
}

static size_t view_scratch_size(const void *module, const view_survey *survey,
                                const spvw_options *options)
{
    uint64_t to_read =
        spvw_scratch_size_with(module, survey->byte_size, SPVW_LEVEL_GRAMMAR, options);

    if (!survey->may_pass) {
        return (size_t)to_read;
    }
    spvw_options adopted;

    spvw_options_adopt(&adopted, options, NULL);
    const uint64_t to_build =
        (spvw_options_specialize(&adopted) ? spvw_values_bytes(4 * survey->preamble_words) : 0) +
        VIEW_ALIGNMENT - 1 + sizeof(spvw_module) +
        (uint64_t)survey->record_count * VIEW_RECORD_BYTES +
        (uint64_t)survey->note_count * sizeof(spvw_note) +
        (spvw_module_needs_copy(module, survey->byte_size) ? (uint64_t)survey->byte_size : 0) +
        spvw_model_slot_bytes(survey->bound, survey->byte_size) + sizeof(uint32_t);

    if (spvw_ids_are_sparse(survey->bound, survey->byte_size / 4)) {
        const uint64_t compact = 4 * (uint64_t)survey->byte_size + 2048;

        to_read = compact < to_read ? compact : to_read;
    }
    const uint64_t size = to_build > to_read ? to_build : to_read;
    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

size_t spvw_module_scratch_size(const void *module, size_t byte_size, spvw_extent extent,
                                const spvw_options *options)
{
    const view_survey survey = survey_module(module, byte_size, extent, options);

    return view_scratch_size(module, &survey, options);
}

static bool find_ids_and_notes(spvw_module *view)
{
    bool fits = true;
    spvw_inst inst;

    for (uint32_t at = SPVW_HEADER_WORDS; fits && at < view->word_count; at += inst.word_count) {
        spvw_inst_init(&inst, view->words + at, at);
        if (inst.result_id != 0) {
            *spvw_model_slot(view, inst.result_id) = SPVW_SLOT_BARE | at;
        }
        if (at < view->preamble_words) {
            fits = inst.opcode == SPVW_OP_DECORATION_GROUP ? spvw_define_other(view, &inst)
                                                           : spvw_notes_add(view, inst.words);
        }
    }
    return fits;
}

static bool make_records(spvw_module *view)
{
    spvw_iter iter = {0};
    bool fits = true;

    for (const uint32_t *inst; fits && (inst = spvw_view_step(view, &iter)) != NULL;) {
        const uint32_t opcode = spvw_view_opcode(inst);

        if (view->values.first == 0 && spvw_opcode_declares_spec_constant(opcode)) {
            view->values.first = spvw_view_offset(view, inst);
        }
        if (opcode == SPVW_OP_SPEC_CONSTANT_OP) {
            fits = spvw_define_operation(view, inst, 0);
        } else if (needs_record(opcode) && opcode != SPVW_OP_DECORATION_GROUP) {
            fits = spvw_define_aggregate(view, inst);
        }
        spvw_model_find_workgroup_size(view, inst);
    }
    return fits;
}

/* For a module that passed the grammar level. Returns NULL if the scratch is too small. */
static spvw_module *view_build(const void *module, const view_survey *survey, spvw_extent extent,
                               void *scratch, size_t scratch_size)
{
    spvw_module *view =
        spvw_model_create(module, survey->byte_size, sizeof *view, scratch, scratch_size);

    if (view == NULL) {
        return NULL;
    }
    view->preamble_words = (uint32_t)survey->preamble_words;
    view->is_whole = extent == SPVW_EXTENT_WHOLE;
    view->is_measured = true;
    if (!find_ids_and_notes(view)) {
        return NULL;
    }
    spvw_notes_seal(view);
    return make_records(view) ? view : NULL;
}

/* Returns false if the view is full, or else after filling `error`. */
static bool settle_view(spvw_module *view, const spvw_options *adopted, spvw_error *error)
{
    const uint32_t work_limit = spvw_limit(adopted->max_work, SPVW_DEFAULT_MAX_WORK, UINT32_MAX);

    return !spvw_options_specialize(adopted) ||
           (spvw_model_has_chosen_entry(view, adopted, error) &&
            spvw_model_settle(view, adopted->specialization, spvw_work_allowed(view, work_limit),
                              error));
}

spvw_status spvw_module_open(spvw_module **view, const void *module, size_t byte_size,
                             spvw_extent extent, const spvw_options *options, void *scratch,
                             size_t scratch_size, spvw_error *error)
{
    spvw_error unwanted;
    spvw_options adopted;

    *view = NULL;
    error = error != NULL ? error : &unwanted;
    if (!spvw_options_adopt(&adopted, options, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if ((extent != SPVW_EXTENT_WHOLE && extent != SPVW_EXTENT_PREAMBLE) ||
        (adopted.flags & SPVW_OPTION_ALLOW_UNKNOWN) != 0) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    const view_survey survey = survey_module(module, byte_size, extent, options);
    const spvw_status status =
        spvw_compact_read(module, survey.byte_size, options, scratch, scratch_size, error);

    if (status != SPVW_OK && status != SPVW_ERR_SCRATCH_TOO_SMALL) {
        return status;
    }
    spvw_module *built =
        status == SPVW_OK ? view_build(module, &survey, extent, scratch, scratch_size) : NULL;

    if (built != NULL && settle_view(built, &adopted, error)) {
        *view = built;
        return SPVW_OK;
    }
    return built != NULL && !built->is_full
               ? (spvw_status)error->status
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

    if (at >= view->word_count) {
        return SPVW_END;
    }
    spvw_model_inst(view, at, inst);
    iter->internal[0] += inst->word_count;
    return SPVW_OK;
}

spvw_status spvw_module_definition(const spvw_module *view, uint32_t id, spvw_inst *inst)
{
    const uint32_t *words = spvw_view_find(view, id);

    if (words == NULL) {
        return SPVW_NOT_FOUND;
    }
    spvw_model_inst(view, spvw_view_offset(view, words), inst);
    return SPVW_OK;
}
