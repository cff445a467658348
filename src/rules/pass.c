/* Takes each instruction once: places it, judges its ids, records it and runs its checks.
 *
 * The structure level's general path does the placing and finds the ids, and the model stands in
 * for its table of ids. As there, a common opcode whose operands are plain goes a shorter way, with
 * its step as constants. After a fault the pass goes on without the checks, since one that has to
 * wait may still find an earlier fault. */
#include "rules/pass.h"

#include "module/define.h"
#include "module/notes.h"
#include "parse/paths.h"
#include "rules/core/type_table.h"
#include "rules/phases.h"
#include "rules/uses.h"
#include "structure/instruction.h"
#include "structure/placings.h"
#include "structure/refine.h"

#include "rules/generated/dispatch.inc"

bool spvw_run_checks(spvw_checker *checker, const spvw_inst *inst)
{
    return run_any_chain(checker, inst, spvw_step_of(inst->opcode)->checks);
}

SPVW_FOLDED bool is_among(spvw_refs refs, spvw_ref ref)
{
    return ref - refs.first < refs.count;
}

/* The checks of these places wait for the module's end. */
SPVW_FOLDED bool is_preamble(uint32_t place)
{
    return place >= SPVW_PLACE_ENTRY_POINT && place <= SPVW_PLACE_ANNOTATION;
}

SPVW_FOLDED bool take_id(spvw_checker *checker, const uint32_t *words, uint32_t word,
                         const spvw_step *step, const spvw_outline *outline)
{
    spvw_module *model = &checker->model;
    const spvw_forward forward = spvw_outline_forward(outline, word);

    if (forward == SPVW_FORWARD_LABEL || outline->place == SPVW_PLACE_PHI) {
        return true; /* until the function's end */
    }
    const spvw_ref ref = spvw_ref_of(model, words[word]);
    if (step->takes == SPVW_TAKES_NAMES && forward == SPVW_FORWARD_ANY && ref == 0) {
        return spvw_model_want(model, words[word]) || spvw_malformed(checker, 0);
    }
    spvw_record *record = spvw_at(checker, ref);
    const uint32_t excused = (outline->usable & SPVW_REF_DEFINED) != 0 ? SPVW_IS_NON_SEMANTIC : 0;
    const uint32_t unusual = (record->traits ^ SPVW_USUAL_TRAITS) & step->takes & ~excused;

    if (unusual == SPVW_IS_TRACKED) {
        return spvw_model_track(model, (spvw_user *)record, words[word],
                                spvw_view_offset(model, words));
    }
    if (SPVW_RARELY(unusual != 0) || (outline->place > SPVW_PLACE_LINE &&
                                      (SPVW_RARELY(is_among(checker->pass.other_functions, ref)) ||
                                       SPVW_RARELY(is_among(checker->pass.other_blocks, ref))))) {
        return spvw_uses_take(checker, words, word, forward, outline->usable);
    }
    return true;
}

SPVW_FOLDED bool take_label(spvw_checker *checker, const uint32_t *words, uint32_t offset)
{
    spvw_module *model = &checker->model;
    spvw_refs *others = &checker->pass.other_blocks;

    if (model->block == spvw_current_function(checker)->first_block) {
        others->first = model->top;
    }
    others->count = model->top - others->first;
    return spvw_define_label(model, words, offset);
}

SPVW_FOLDED bool take_value(spvw_checker *checker, const uint32_t *words, uint32_t offset,
                            uint32_t traits, const spvw_step *step, const spvw_outline *outline)
{
    spvw_module *model = &checker->model;

    traits &= SPVW_VALUE_TRAITS;
    traits |= (outline->mark & SPVW_REF_SEMANTIC) == 0 ? SPVW_IS_NON_SEMANTIC : 0;
    if (outline->place == SPVW_PLACE_FUNCTION) {
        return spvw_phase_start_function(checker, words);
    }
    if ((outline->place <= SPVW_PLACE_NON_SEMANTIC && model->function == 0) ||
        outline->place >= SPVW_PLACE_GRAPH) {
        return spvw_define_global(model, words, traits);
    }
    if ((outline->place == SPVW_PLACE_PHI && !spvw_uses_put_off(checker, offset, 0)) ||
        (spvw_def_opcode(words) == SPVW_OP_FUNCTION_CALL &&
         !spvw_model_add_use(model, words[3], offset))) {
        return false;
    }
    spvw_value_record *value = spvw_define_value(model, words, offset, traits);
    if (value != NULL && step->root_word != 0 && (traits & SPVW_IS_POINTER) != 0) {
        value->root = step->root_word == 2 ? words[2] : spvw_root_of(model, words[step->root_word]);
    }
    return value != NULL;
}

/* What an instruction that gives no value adds to the model. */
SPVW_FOLDED bool take_other(spvw_checker *checker, const spvw_inst *inst, const spvw_step *step,
                            const spvw_outline *outline)
{
    spvw_module *model = &checker->model;

    if (outline->place == SPVW_PLACE_LABEL) {
        return take_label(checker, inst->words, inst->word_offset);
    }
    if (outline->place >= SPVW_PLACE_SELECTION_MERGE && outline->place <= SPVW_PLACE_EXIT) {
        uint32_t *tail = &((spvw_record *)spvw_at(checker, model->block))->tail;

        *tail = *tail != 0 ? *tail : inst->word_offset;
        return true;
    }
    if ((outline->mark & SPVW_REF_TYPE) != 0 &&
        (step->result_word != 0 || outline->forward == SPVW_FORWARD_NEW_POINTER)) {
        return spvw_list_type(checker, inst) && spvw_define_type(model, inst->words);
    }
    if (step->result_word != 0) {
        return spvw_define_other(model, inst);
    }
    if (outline->place == SPVW_PLACE_FUNCTION_END) {
        return spvw_phase_end_function(checker);
    }
    return !is_preamble(outline->place) || outline->place == SPVW_PLACE_SOURCE ||
           outline->place == SPVW_PLACE_PROCESSED ||
           (outline->place == SPVW_PLACE_NAME && !model->is_measured) ||
           spvw_notes_add(model, inst->words);
}

/* All that follows the placing of an instruction and the taking of its ids. */
SPVW_FOLDED bool finish(spvw_checker *checker, const uint32_t *words, uint32_t set,
                        const spvw_step *step, const spvw_outline *outline, bool is_common)
{
    const spvw_inst inst = spvw_step_inst(checker, words, step, set);
    const uint32_t traits = step->result_word == 2 ? spvw_traits(checker, words[1]) : 0;
    const bool waits = outline->forward == SPVW_FORWARD_ANY && checker->pass.waits;

    if (step->result_word == 2 &&
        SPVW_RARELY((traits & (SPVW_IS_TYPE | SPVW_IS_ANNOUNCED)) != SPVW_IS_TYPE)) {
        return spvw_malformed(checker, inst.word_offset);
    }
    if (step->result_word == 2
            ? !take_value(checker, words, inst.word_offset, traits, step, outline)
            : !take_other(checker, &inst, step, outline)) {
        return false;
    }
    if (SPVW_RARELY(checker->fault_rank != SPVW_NO_FAULT)) {
        checker->pass.waits = false;
        return checker->fault_rank != 0;
    }
    if (step->result_word == 2 && SPVW_RARELY(checker->model.all_marks & SPVW_WATCHED_MARKS) &&
        (spvw_marks(checker, inst.result_id) & SPVW_WATCHED_MARKS) != 0 &&
        !spvw_phase_marked(checker, &inst)) {
        return true;
    }
    if (waits) {
        return spvw_uses_wait(checker, inst.word_offset);
    }
    if (outline->place != SPVW_PLACE_PHI && !is_preamble(outline->place) &&
        (is_common ? run_common_chain(checker, &inst, step->checks)
                   : run_any_chain(checker, &inst, step->checks)) &&
        SPVW_RARELY((traits & step->gives) != 0)) {
        spvw_check_unusual_result(checker, &inst);
    }
    if (outline->place != SPVW_PLACE_PHI && !is_preamble(outline->place) &&
        SPVW_RARELY(checker->client != NULL) && checker->fault_rank == SPVW_NO_FAULT) {
        checker->client->take(checker, words);
    }
    return true;
}

static spvw_checker *checker_of(spvw_structure *state)
{
    return (spvw_checker *)(void *)((char *)state - offsetof(spvw_checker, structure));
}

static bool take_any_ids(spvw_structure *state, const spvw_inst *inst, const spvw_outline *outline,
                         uint32_t word, uint32_t end)
{
    const spvw_step *step = spvw_step_of(inst->opcode);

    while (word < end && take_id(checker_of(state), inst->words, word, step, outline)) {
        word++;
    }
    return word >= end;
}

/* The set that an instruction uses, which completes its outline. */
SPVW_FOLDED uint32_t refine(const spvw_checker *checker, const uint32_t *words,
                            spvw_outline *outline)
{
    const uint32_t set = spvw_outline_is_extended(outline) ? spvw_imported_set(checker, words[3])
                                                           : SPVW_EXT_SET_NONE;

    if ((outline->flags & SPVW_OUTLINE_REFINED) != 0) {
        spvw_outline_refine(outline, words, set);
    }
    return set;
}

/* The general way. */
SPVW_APART static bool take_any(spvw_checker *checker, const uint32_t *words)
{
    const spvw_step *step = spvw_step_of(spvw_def_opcode(words));
    spvw_outline outline = spvw_outlines[step->outline];
    spvw_inst inst = spvw_step_inst(checker, words, step, refine(checker, words, &outline));

    if (outline.place > SPVW_PLACE_ANNOTATION && checker->annotations_end == 0) {
        spvw_phase_end_annotations(checker, inst.word_offset);
    }
    if (outline.place == SPVW_PLACE_IMPORT || outline.place == SPVW_PLACE_SWITCH ||
        outline.place == SPVW_PLACE_GLOBAL) {
        spvw_model_inst(&checker->model, inst.word_offset, &inst);
    }
    if (!spvw_instruction_check_as(&checker->structure, &inst, &outline)) {
        return spvw_malformed(checker, inst.word_offset);
    }
    if (inst.opcode == SPVW_OP_EXT_INST_WITH_FORWARD_REFS_KHR &&
        !(checker->pass.waits && spvw_ext_set_is_non_semantic(inst.ext_set))) {
        return spvw_malformed(checker, inst.word_offset);
    }
    if (outline.place == SPVW_PLACE_MEMORY_MODEL) {
        spvw_phase_start_model(checker, words);
    }
    if (outline.place <= SPVW_PLACE_ENTRY_POINT) {
        checker->first_mode = inst.word_offset + inst.word_count;
        checker->first_entry =
            outline.place < SPVW_PLACE_ENTRY_POINT ? checker->first_mode : checker->first_entry;
    }
    return finish(checker, words, inst.ext_set, step, &outline, false);
}

#ifdef SPVW_HAS_PORTABLE_PATH

/* Invariant: it has no rule of its own at the structure level, and no ids but for one run. */
SPVW_FOLDED bool take_placed(spvw_checker *checker, const uint32_t *words, uint32_t set,
                             const spvw_step *step, const spvw_outline *outline, bool is_common)
{
    spvw_structure *structure = &checker->structure;
    const uint32_t position = structure->position;
    const uint32_t next = spvw_layout_next(position, outline->place);
    const uint32_t word_count = spvw_def_word_count(words);
    const uint32_t end = outline->id_end < word_count ? outline->id_end : word_count;

    if (SPVW_RARELY(next == 0) ||
        (next != position && next >= AT_GLOBALS && SPVW_RARELY(position < AT_GLOBALS)) ||
        !(outline->place == SPVW_PLACE_FUNCTION_END ? next == AT_DEFINITION_END
                                                    : spvw_is_plain(structure, words, outline))) {
        return take_any(checker, words);
    }
    structure->position = next;
    structure->has_definition |= outline->place == SPVW_PLACE_FUNCTION_END;
    for (uint32_t word = outline->first_id; word < end; word++) {
        if (!take_id(checker, words, word, step, outline)) {
            return false;
        }
    }
    return finish(checker, words, set, step, outline, is_common);
}

SPVW_FOLDED bool take_stepped(spvw_checker *checker, const uint32_t *words, const spvw_step *step,
                              bool is_common)
{
    spvw_outline outline = spvw_outlines[step->outline];
    const uint32_t set = refine(checker, words, &outline);

    return take_placed(checker, words, set, step, &outline, is_common);
}

SPVW_APART static bool take_uncommon(spvw_checker *checker, const uint32_t *words, uint32_t index)
{
    return take_stepped(checker, words, &spvw_steps[index], false);
}

#define TAKE_CASE(index)                                                                           \
    case index:                                                                                    \
        return take_stepped(checker, words, &spvw_steps[index], true);

SPVW_FOLDED bool take(spvw_checker *checker, const uint32_t *words)
{
    const uint32_t index = spvw_opcode_steps[spvw_def_opcode(words)];

    switch (index) {
        SPVW_COMMON_STEPS(TAKE_CASE)
    default:
        return take_uncommon(checker, words, index);
    }
}

#else
#define take take_any
#endif

void spvw_pass(spvw_checker *checker)
{
    const uint32_t *const end = spvw_view_end(&checker->model);
    const uint32_t *words = spvw_words_at(checker, SPVW_HEADER_WORDS);

    checker->structure.take_ids = take_any_ids;
    for (; words < end && checker->structure.is_general_only; words += words[0] >> 16) {
        if (!take_any(checker, words)) {
            return;
        }
        checker->structure.previous_word = words[0];
    }
    while (words < end) {
        const uint32_t first_word = words[0];

        if (SPVW_RARELY(!take(checker, words))) {
            return;
        }
        checker->structure.previous_word = first_word;
        words += first_word >> 16;
    }
    spvw_phase_end_module(checker);
}
