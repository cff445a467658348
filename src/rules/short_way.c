/* Takes each common opcode with its step and outline as constants. Whatever is unusual about an
 * instruction is left to pass.c, which alone reports faults in its placing and its operands. */
#include "rules/short_way.h"

#include "parse/paths.h"
#include "rules/pass.h"
#include "rules/pattern.h"
#include "rules/recording.h"
#include "rules/short_cuts.h"

#ifdef SPVW_HAS_PORTABLE_PATH

typedef struct common_step {
    spvw_step step;
    uint16_t least_opcode, most_opcode, least_words, most_words;
    bool has_client_checks, has_other_checks;
} common_step;

/* Checks get a copy, so that the instruction itself can stay in registers. */
SPVW_FOLDED const spvw_inst *keep(spvw_inst *copy, const spvw_inst *inst)
{
    *copy = *inst;
    return copy;
}

#include "rules/generated/short_way.inc"

static bool may_go_short(const spvw_checker *checker)
{
    return !checker->structure.is_general_only && checker->fault_rank == SPVW_NO_FAULT &&
           checker->model.dense_count == checker->model.header.bound;
}

SPVW_FOLDED bool is_faultless(const spvw_checker *checker)
{
    return !SPVW_RARELY(checker->fault_rank != SPVW_NO_FAULT);
}

SPVW_APART static bool go_long(spvw_checker *checker, const uint32_t *words, uint32_t first_word)
{
    return spvw_pass_take(checker, words, first_word) && is_faultless(checker);
}

/* Returns false, with nothing done, for an id that is not usual. */
SPVW_FOLDED bool take_usual_id(spvw_checker *checker, const uint32_t *words, uint32_t word,
                               const spvw_step *step, const spvw_outline *outline)
{
    enum { CALLEE_WORD = 3 };
    spvw_module *model = &checker->model;
    const spvw_forward forward = spvw_outline_forward(outline, word);

    if (forward == SPVW_FORWARD_LABEL || outline->place == SPVW_PLACE_PHI) {
        return true;
    }
    const spvw_ref ref = model->slots[words[word]];
    if (step->takes == SPVW_TAKES_NAMES && forward == SPVW_FORWARD_ANY && ref <= SPVW_SLOT_WANTED) {
        model->slots[words[word]] = SPVW_SLOT_WANTED;
        model->wanted_count += SPVW_SLOT_WANTED - ref;
        return true;
    }
    spvw_record *record = spvw_at(checker, ref);
    const uint32_t unusual = spvw_unusual_traits(record, step, outline);

    if (SPVW_MOSTLY(unusual == 0)) {
        return !SPVW_RARELY(spvw_is_distant(checker, ref, outline)) ||
               (step->takes != SPVW_TAKES_NAMES && ref > model->function && model->block != 0 &&
                spvw_uses_put_off(checker, spvw_view_offset(model, words), word));
    }
    if (SPVW_MOSTLY(unusual == SPVW_IS_TRACKED)) {
        return spvw_model_track(model, (spvw_user *)record, words[word],
                                spvw_view_offset(model, words));
    }
    if (outline->place == SPVW_PLACE_FUNCTION) {
        return record->offset != 0 &&
               spvw_opcode_at(checker, record->offset) == SPVW_OP_TYPE_FUNCTION;
    }
    return forward == SPVW_FORWARD_ANY && word == CALLEE_WORD &&
           spvw_def_opcode(words) == SPVW_OP_FUNCTION_CALL &&
           (record->traits & (SPVW_IS_FUNCTION | SPVW_IS_RESTRICTED)) == SPVW_IS_FUNCTION;
}

SPVW_FOLDED bool check_shortly(spvw_checker *checker, const spvw_inst *inst, uint32_t number,
                               bool passes)
{
    spvw_inst copy;

    if (!(SPVW_MOSTLY(passes) ? run_other_checks(checker, inst, number)
                              : spvw_run_checks(checker, keep(&copy, inst)))) {
        return false;
    }
    return !common_steps[number].has_client_checks || checker->client == NULL ||
           checker->client->take(checker, inst->words);
}

/* The functions below return whether the short way may go on. */
typedef bool taker(spvw_checker *checker, const uint32_t *words);
typedef bool concluder(spvw_checker *checker, const uint32_t *words, bool passes);

/* What one common step's instructions have in common, as constants. */
typedef struct common_case {
    uint32_t number, set;
    spvw_outline outline;
    concluder *conclude_apart; /* NULL in that function itself */
} common_case;

SPVW_FOLDED spvw_inst common_inst(const spvw_checker *checker, const uint32_t *words,
                                  const common_case *at)
{
    const common_step *common = &common_steps[at->number];
    const spvw_inst inst = spvw_step_inst(checker, words, &common->step, at->set);

    SPVW_SURELY(inst.opcode >= common->least_opcode);
    SPVW_SURELY(inst.opcode <= common->most_opcode);
    SPVW_SURELY(inst.word_count >= common->least_words);
    SPVW_SURELY(inst.word_count <= common->most_words);
    SPVW_SURELY(inst.result_id < checker->model.dense_count);
    return inst;
}

SPVW_FOLDED bool is_late(const spvw_outline *outline)
{
    return outline->place == SPVW_PLACE_PHI || spvw_is_preamble(outline->place);
}

SPVW_FOLDED bool is_noted(const spvw_checker *checker, const spvw_inst *inst, const spvw_step *step)
{
    return step->result_word != 0 && checker->model.slots[inst->result_id] > SPVW_SLOT_WANTED;
}

SPVW_FOLDED bool record_common(spvw_checker *checker, const spvw_inst *inst, const common_case *at)
{
    const spvw_step *step = &common_steps[at->number].step;

    return step->result_word == 2
               ? spvw_record_value(checker, inst->words, inst->word_offset,
                                   spvw_known(checker, inst->type_id)->traits, step, &at->outline)
               : spvw_record_other(checker, inst, step, &at->outline);
}

/* Records an instruction whose ids are taken, and runs the checks that are left. */
SPVW_FOLDED bool conclude(spvw_checker *checker, const uint32_t *words, const common_case *at,
                          bool passes)
{
    const spvw_step *step = &common_steps[at->number].step;
    const spvw_inst inst = common_inst(checker, words, at);
    const bool may_be_watched = step->result_word == 2 && is_noted(checker, &inst, step);
    spvw_inst copy;

    if (!record_common(checker, &inst, at) || ((at->outline.place == SPVW_PLACE_FUNCTION ||
                                                at->outline.place == SPVW_PLACE_FUNCTION_END) &&
                                               !is_faultless(checker))) {
        return false;
    }
    if (may_be_watched &&
        SPVW_RARELY(spvw_record_marks(spvw_known(checker, inst.result_id)) & SPVW_WATCHED_MARKS) &&
        !spvw_phase_marked(checker, keep(&copy, &inst))) {
        return false;
    }
    return is_late(&at->outline) || check_shortly(checker, &inst, at->number, passes);
}

static bool take_uncommon(spvw_checker *checker, const uint32_t *words)
{
    return go_long(checker, words, 0);
}

SPVW_FOLDED taker *taker_of(uint32_t opcode);

SPVW_APART static bool take_first_global(spvw_checker *checker, const uint32_t *words)
{
    spvw_phase_end_annotations(checker, spvw_view_offset(&checker->model, words));
    checker->structure.position = AT_GLOBALS;
    return (is_faultless(checker) ? taker_of(spvw_def_opcode(words)) : take_uncommon)(checker,
                                                                                      words);
}

/* It calls nothing but at its very end, so it has few registers to save. */
SPVW_FOLDED bool place_common(spvw_checker *checker, const uint32_t *words, const common_case *at)
{
    const common_step *common = &common_steps[at->number];
    const spvw_step *step = &common->step;
    const spvw_outline *outline = &at->outline;
    const spvw_inst inst = common_inst(checker, words, at);
    const uint32_t next = spvw_plain_position(checker, words, outline);
    const uint32_t end = outline->id_end < inst.word_count ? outline->id_end : inst.word_count;

    if (SPVW_RARELY(next == 0) ||
        (step->result_word == 2 &&
         SPVW_RARELY((spvw_known(checker, inst.type_id)->traits &
                      (SPVW_IS_TYPE | SPVW_IS_ANNOUNCED | step->gives)) != SPVW_IS_TYPE))) {
        return go_long(checker, words, 0);
    }
    if (next != checker->structure.position && next >= AT_GLOBALS &&
        SPVW_RARELY(checker->structure.position < AT_GLOBALS)) {
        return take_first_global(checker, words);
    }
    for (uint32_t word = outline->first_id; word < end; word++) {
        if (SPVW_RARELY(!take_usual_id(checker, words, word, step, outline))) {
            return go_long(checker, words, word);
        }
    }
    spvw_move_to(checker, next, outline);
    if (!is_late(outline) && SPVW_RARELY(!takes_short_cuts(checker, &inst, at->number))) {
        return at->conclude_apart(checker, words, false);
    }
    if (SPVW_RARELY(is_noted(checker, &inst, step)) || outline->place == SPVW_PLACE_FUNCTION_END ||
        (!is_late(outline) &&
         (common->has_other_checks || (common->has_client_checks && checker->client != NULL)))) {
        return at->conclude_apart(checker, words, true);
    }
    if (!is_late(outline)) {
        run_other_checks(checker, &inst, at->number); /* at most a tally */
    }
    return record_common(checker, &inst, at);
}

SPVW_FOLDED bool take_refined(spvw_checker *checker, const uint32_t *words, common_case at,
                              uint32_t set, bool passes)
{
    at.set = set;
    if ((at.outline.flags & SPVW_OUTLINE_REFINED) != 0) {
        spvw_outline_refine(&at.outline, words, set);
    }
    return at.conclude_apart != NULL ? place_common(checker, words, &at)
                                     : conclude(checker, words, &at, passes);
}

/* The branches that look alike each fold into code for one outline. */
SPVW_FOLDED bool take_common(spvw_checker *checker, const uint32_t *words, uint32_t number,
                             concluder *conclude_apart, bool passes)
{
    enum {
        GLSL = SPVW_EXT_SET_GLSL,
        OPENCL = SPVW_EXT_SET_OPENCL,
        DEBUG_INFO = SPVW_EXT_SET_SHADER_DEBUG
    };
    common_case at = {number, 0, spvw_outlines[common_steps[number].step.outline], conclude_apart};

    if (spvw_outline_is_extended(&at.outline)) {
        const uint32_t set = spvw_known(checker, words[3])->set;

        return set == GLSL         ? take_refined(checker, words, at, GLSL, passes)
               : set == OPENCL     ? take_refined(checker, words, at, OPENCL, passes)
               : set == DEBUG_INFO ? take_refined(checker, words, at, DEBUG_INFO, passes)
                                   : go_long(checker, words, 0);
    }
    if (at.outline.place == SPVW_PLACE_LOCAL_VARIABLE) {
        at.outline.flags &= (uint8_t)~SPVW_OUTLINE_REFINED;
        if (words[3] != SPVW_STORAGE_CLASS_FUNCTION) {
            at.outline.place = SPVW_PLACE_GLOBAL_VARIABLE;
            return take_refined(checker, words, at, SPVW_EXT_SET_NONE, passes);
        }
    }
    return take_refined(checker, words, at, SPVW_EXT_SET_NONE, passes);
}

/* As functions of their own, the steps do not compete for registers. */
#define DEFINE_TAKER(number)                                                                       \
    SPVW_APART static bool conclude_common_##number(spvw_checker *checker, const uint32_t *words,  \
                                                    bool passes)                                   \
    {                                                                                              \
        return take_common(checker, words, number, NULL, passes);                                  \
    }                                                                                              \
    static bool take_common_##number(spvw_checker *checker, const uint32_t *words)                 \
    {                                                                                              \
        return take_common(checker, words, number, conclude_common_##number, false);               \
    }
#define LIST_TAKER(number) take_common_##number,

SPVW_COMMON_STEPS(DEFINE_TAKER)

static taker *const takers[] = {take_uncommon, spvw_take_declaration,
                                SPVW_COMMON_STEPS(LIST_TAKER)};

SPVW_FOLDED taker *taker_of(uint32_t opcode)
{
    return SPVW_MOSTLY(opcode < sizeof opcode_takers) ? takers[opcode_takers[opcode]]
                                                      : take_uncommon;
}

const uint32_t *spvw_short_way(spvw_checker *checker, const uint32_t *words)
{
    const uint32_t *const end = spvw_view_end(&checker->model);

    if (!may_go_short(checker)) {
        return words;
    }
    while (words < end) {
        const uint32_t first_word = words[0];
        const bool goes_on = taker_of(first_word & 0xFFFF)(checker, words);

        checker->structure.previous_word = first_word;
        words += first_word >> 16;
        if (SPVW_RARELY(!goes_on)) {
            break;
        }
    }
    return words;
}

SPVW_FOLDED bool check_common_late(spvw_checker *checker, const uint32_t *words, uint32_t number)
{
    const spvw_inst inst =
        spvw_step_inst(checker, words, &common_steps[number].step, SPVW_EXT_SET_NONE);

    return check_shortly(checker, &inst, number, takes_short_cuts(checker, &inst, number));
}

SPVW_FOLDED bool check_late(spvw_checker *checker, const uint32_t *words)
{
#define CHECK(number) return check_common_late(checker, words, number);
    switch (spvw_def_opcode(words)) {
        SPVW_PREAMBLE_CASES(CHECK)
    default:
        return spvw_pass_check_late(checker, words);
    }
#undef CHECK
}

#else

const uint32_t *spvw_short_way(spvw_checker *checker, const uint32_t *words)
{
    (void)checker;
    return words;
}

#endif

void spvw_check_preamble(spvw_checker *checker)
{
    const uint32_t *const end = spvw_words_at(checker, checker->annotations_end);
    const uint32_t *words = spvw_words_at(checker, checker->first_entry);

#ifdef SPVW_HAS_PORTABLE_PATH
    if (may_go_short(checker)) {
        while (words < end && check_late(checker, words)) {
            words += spvw_def_word_count(words);
        }
        return;
    }
#endif
    while (words < end && spvw_pass_check_late(checker, words)) {
        words += spvw_def_word_count(words);
    }
}
