/* Takes each instruction once: places it, judges its ids, records it and runs its checks.
 *
 * The structure level's general path does the placing and finds the ids, and the model stands in
 * for its table of ids. A common opcode whose operands are usual goes by short_way.c instead. After
 * a fault the pass goes on without the checks, since one that has to wait may still find an earlier
 * fault. */
#include "rules/pass.h"

#include "rules/recording.h"
#include "rules/short_way.h"

#include "rules/generated/dispatch.inc"

bool spvw_run_checks(spvw_checker *checker, const spvw_inst *inst)
{
    return run_any_chain(checker, inst, spvw_step_of(inst->opcode)->checks);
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
    if (step->takes == SPVW_TAKES_NAMES && forward == SPVW_FORWARD_ANY &&
        !spvw_ref_is_defined(ref)) {
        return spvw_model_want(model, words[word]) || spvw_malformed(checker, 0);
    }
    spvw_record *record = spvw_at(checker, ref);
    const uint32_t unusual = spvw_unusual_traits(record, step, outline);

    if (unusual == SPVW_IS_TRACKED) {
        return spvw_model_track(model, (spvw_user *)record, words[word],
                                spvw_view_offset(model, words));
    }
    if (unusual != 0 || spvw_is_distant(checker, ref, outline)) {
        return spvw_uses_take(checker, words, word, forward, outline->usable);
    }
    return true;
}

/* All that follows the placing of an instruction and the taking of its ids. */
static bool finish(spvw_checker *checker, const uint32_t *words, uint32_t set,
                   const spvw_step *step, const spvw_outline *outline)
{
    const spvw_inst inst = spvw_step_inst(checker, words, step, set);
    const uint32_t traits = step->result_word == 2 ? spvw_traits(checker, words[1]) : 0;
    const bool waits = outline->forward == SPVW_FORWARD_ANY && checker->pass.waits;

    if (step->result_word == 2 &&
        SPVW_RARELY((traits & (SPVW_IS_TYPE | SPVW_IS_ANNOUNCED)) != SPVW_IS_TYPE)) {
        return spvw_malformed(checker, inst.word_offset);
    }
    if (step->result_word == 2
            ? !spvw_record_value(checker, words, inst.word_offset, traits, step, outline)
            : !spvw_record_other(checker, &inst, step, outline)) {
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
    if (outline->place != SPVW_PLACE_PHI && !spvw_is_preamble(outline->place) &&
        run_any_chain(checker, &inst, step->checks) && SPVW_RARELY((traits & step->gives) != 0)) {
        spvw_check_unusual_result(checker, &inst);
    }
    if (outline->place != SPVW_PLACE_PHI && !spvw_is_preamble(outline->place) &&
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

/* The general way. */
SPVW_APART static bool take_any(spvw_checker *checker, const uint32_t *words)
{
    const spvw_step *step = spvw_step_of(spvw_def_opcode(words));
    spvw_outline outline = spvw_outlines[step->outline];
    spvw_inst inst = spvw_step_inst(checker, words, step, spvw_refine(checker, words, &outline));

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
    return finish(checker, words, inst.ext_set, step, &outline);
}

bool spvw_pass_take(spvw_checker *checker, const uint32_t *words, uint32_t first_word)
{
    const spvw_step *step = spvw_step_of(spvw_def_opcode(words));
    spvw_outline outline = spvw_outlines[step->outline];
    const uint32_t set = spvw_refine(checker, words, &outline);
    const uint32_t next = spvw_plain_position(checker, words, &outline);
    const uint32_t word_count = spvw_def_word_count(words);
    const uint32_t end = outline.id_end < word_count ? outline.id_end : word_count;

    if (next == 0 || checker->structure.is_general_only ||
        (next >= AT_GLOBALS && checker->annotations_end == 0)) {
        return take_any(checker, words);
    }
    spvw_move_to(checker, next, &outline);
    for (uint32_t word = first_word != 0 ? first_word : outline.first_id; word < end; word++) {
        if (!take_id(checker, words, word, step, &outline)) {
            return false;
        }
    }
    return finish(checker, words, set, step, &outline);
}

void spvw_pass_start(spvw_checker *checker)
{
    checker->structure.take_ids = take_any_ids;
}

void spvw_pass(spvw_checker *checker)
{
    const uint32_t *const end = spvw_view_end(&checker->model);

    spvw_pass_start(checker);
    const uint32_t *words = spvw_short_way(checker, spvw_words_at(checker, SPVW_HEADER_WORDS));
    if (checker->model.is_full || checker->fault_rank <= SPVW_RANK_TYPES) {
        return;
    }
    for (; words < end; words += spvw_def_word_count(words)) {
        if (!spvw_pass_take(checker, words, 0)) {
            return;
        }
        checker->structure.previous_word = words[0];
    }
    spvw_phase_end_module(checker);
}

bool spvw_pass_check_late(spvw_checker *checker, const uint32_t *words)
{
    const spvw_step *step = spvw_step_of(spvw_def_opcode(words));
    const spvw_inst inst = spvw_step_inst(checker, words, step, SPVW_EXT_SET_NONE);

    return spvw_instruction_rank(inst.word_offset, inst.word_count) < checker->fault_rank &&
           run_any_chain(checker, &inst, step->checks) &&
           (checker->client == NULL || checker->client->take(checker, words));
}
