/* Takes each common opcode with its step and outline as constants. Whatever is unusual about an
 * instruction is left to pass.c, which alone reports faults in its placing and its operands. */
#include "rules/short_way.h"

#include "parse/paths.h"
#include "rules/pass.h"
#include "rules/pattern.h"
#include "rules/recording.h"
#include "rules/short_cuts.h"

#ifdef SPVW_HAS_PORTABLE_PATH

enum { CLASS_WORD = 3, FIRST_GLOBAL = 0x10000, PLACED };

typedef struct common_step {
    spvw_step step;
    uint16_t least_opcode, most_opcode, least_words, most_words;
    bool has_client_checks, has_other_checks;
    uint8_t set;    /* for an extended instruction, which has a step for each common set */
    bool is_global; /* for a variable, which has two */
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

/* An instruction, with what is constant for its step. */
typedef struct common_case {
    const common_step *common;
    spvw_outline outline;
    spvw_inst inst;
} common_case;

SPVW_FOLDED void start_case(common_case *at, const spvw_checker *checker, const uint32_t *words,
                            const common_step *common)
{
    at->common = common;
    at->outline = spvw_outlines[common->step.outline];
    at->inst = spvw_step_inst(checker, words, &common->step, common->set);
    SPVW_SURELY(at->inst.opcode >= common->least_opcode);
    SPVW_SURELY(at->inst.opcode <= common->most_opcode);
    SPVW_SURELY(at->inst.word_count >= common->least_words);
    SPVW_SURELY(at->inst.word_count <= common->most_words);
    SPVW_SURELY(at->inst.result_id < checker->model.dense_count);
    if (at->outline.place == SPVW_PLACE_LOCAL_VARIABLE) {
        SPVW_SURELY((words[CLASS_WORD] != SPVW_STORAGE_CLASS_FUNCTION) == common->is_global);
        at->outline.flags &= (uint8_t)~SPVW_OUTLINE_REFINED;
        at->outline.place = common->is_global ? SPVW_PLACE_GLOBAL_VARIABLE : at->outline.place;
    } else if ((at->outline.flags & SPVW_OUTLINE_REFINED) != 0) {
        spvw_outline_refine(&at->outline, words, common->set);
    }
}

/* Places an instruction and takes its ids. Otherwise it gives where `resume` must. */
SPVW_FOLDED uint32_t place_common(spvw_checker *checker, const common_case *at)
{
    const spvw_step *step = &at->common->step;
    const spvw_outline *outline = &at->outline;
    const uint32_t next = spvw_plain_position(checker, at->inst.words, outline);
    const uint32_t end =
        outline->id_end < at->inst.word_count ? outline->id_end : at->inst.word_count;

    if (SPVW_RARELY(next == 0) ||
        (step->result_word == 2 &&
         SPVW_RARELY((spvw_known(checker, at->inst.type_id)->traits &
                      (SPVW_IS_TYPE | SPVW_IS_ANNOUNCED | step->gives)) != SPVW_IS_TYPE))) {
        return 0;
    }
    if (next != checker->structure.position && next >= AT_GLOBALS &&
        SPVW_RARELY(checker->structure.position < AT_GLOBALS)) {
        return FIRST_GLOBAL;
    }
    for (uint32_t word = outline->first_id; word < end; word++) {
        if (SPVW_RARELY(!take_usual_id(checker, at->inst.words, word, step, outline))) {
            return word;
        }
    }
    spvw_move_to(checker, next, outline);
    return PLACED;
}

SPVW_FOLDED bool is_late(const common_case *at)
{
    return at->outline.place == SPVW_PLACE_PHI || spvw_is_preamble(at->outline.place);
}

SPVW_FOLDED bool is_noted(const spvw_checker *checker, const common_case *at)
{
    return at->common->step.result_word != 0 &&
           checker->model.slots[at->inst.result_id] > SPVW_SLOT_WANTED;
}

SPVW_FOLDED bool has_client_checks(const spvw_checker *checker, const common_case *at)
{
    return at->common->has_client_checks && checker->client != NULL;
}

/* Whether more is left to do than to make a plain record. */
SPVW_FOLDED bool needs_conclusion(const spvw_checker *checker, const common_case *at)
{
    return SPVW_RARELY(is_noted(checker, at)) || at->outline.place == SPVW_PLACE_FUNCTION_END ||
           (!is_late(at) && at->common->has_other_checks);
}

/* The functions below return whether the short way may go on. */

SPVW_FOLDED bool record_plainly(spvw_checker *checker, const common_case *at)
{
    const spvw_step *step = &at->common->step;
    const spvw_inst *inst = &at->inst;

    return step->result_word == 2
               ? spvw_record_value(checker, inst->words, inst->word_offset,
                                   spvw_known(checker, inst->type_id)->traits, step, &at->outline)
               : spvw_record_other(checker, inst, step, &at->outline);
}

SPVW_FOLDED bool record_fully(spvw_checker *checker, const common_case *at)
{
    const bool may_be_watched = at->common->step.result_word == 2 && is_noted(checker, at);
    const bool runs_phase =
        at->outline.place == SPVW_PLACE_FUNCTION || at->outline.place == SPVW_PLACE_FUNCTION_END;
    spvw_inst copy;

    return record_plainly(checker, at) && (!runs_phase || is_faultless(checker)) &&
           (!may_be_watched ||
            SPVW_MOSTLY((spvw_record_marks(spvw_known(checker, at->inst.result_id)) &
                         SPVW_WATCHED_MARKS) == 0) ||
            spvw_phase_marked(checker, keep(&copy, &at->inst)));
}

SPVW_FOLDED bool check_fully(spvw_checker *checker, const common_case *at)
{
    spvw_inst copy;

    return spvw_run_checks(checker, keep(&copy, &at->inst));
}

SPVW_FOLDED bool check_for_client(spvw_checker *checker, const common_case *at)
{
    return !has_client_checks(checker, at) || checker->client->take(checker, at->inst.words);
}

typedef bool taker(spvw_checker *checker, const uint32_t *words);

static inline taker *taker_of(uint32_t opcode);

static bool take_uncommon(spvw_checker *checker, const uint32_t *words)
{
    return spvw_pass_take(checker, words, 0) && is_faultless(checker);
}

SPVW_APART static bool resume(spvw_checker *checker, const uint32_t *words, uint32_t word)
{
    if (word != FIRST_GLOBAL) {
        return spvw_pass_take(checker, words, word) && is_faultless(checker);
    }
    spvw_phase_end_annotations(checker, spvw_view_offset(&checker->model, words));
    checker->structure.position = AT_GLOBALS;
    return (is_faultless(checker) ? taker_of(spvw_def_opcode(words)) : take_uncommon)(checker,
                                                                                      words);
}

#define RUN_CHECKS(number, passes)                                                                 \
    ((SPVW_MOSTLY(passes) ? other_checks_##number(checker, &at.inst)                               \
                          : check_fully(checker, &at)) &&                                          \
     check_for_client(checker, &at))

/* As functions of their own, the steps do not compete for registers. A taker calls nothing but at
 * its very end, so it has few to save. */
#define DEFINE_TAKER(number)                                                                       \
    SPVW_APART static bool conclude_##number(spvw_checker *checker, const uint32_t *words,         \
                                             bool passes)                                          \
    {                                                                                              \
        common_case at;                                                                            \
        start_case(&at, checker, words, &common_steps[number]);                                    \
                                                                                                   \
        return record_fully(checker, &at) && (is_late(&at) || RUN_CHECKS(number, passes));         \
    }                                                                                              \
    SPVW_APART static bool take_##number(spvw_checker *checker, const uint32_t *words)             \
    {                                                                                              \
        common_case at;                                                                            \
        start_case(&at, checker, words, &common_steps[number]);                                    \
        const uint32_t word = place_common(checker, &at);                                          \
                                                                                                   \
        if (word != PLACED) {                                                                      \
            return resume(checker, words, word);                                                   \
        }                                                                                          \
        if (!is_late(&at) && SPVW_RARELY(!short_cuts_##number(checker, &at.inst))) {               \
            return conclude_##number(checker, words, false);                                       \
        }                                                                                          \
        if (needs_conclusion(checker, &at)) {                                                      \
            return conclude_##number(checker, words, true);                                        \
        }                                                                                          \
        return (is_late(&at) || other_checks_##number(checker, &at.inst)) &&                       \
               record_plainly(checker, &at) && (is_late(&at) || check_for_client(checker, &at));   \
    }

SPVW_COMMON_STEPS(DEFINE_TAKER)

static bool take_variable(spvw_checker *checker, const uint32_t *words)
{
    return words[CLASS_WORD] == SPVW_STORAGE_CLASS_FUNCTION ? SPVW_TAKE_LOCAL(checker, words)
                                                            : SPVW_TAKE_GLOBAL(checker, words);
}

static bool take_extended(spvw_checker *checker, const uint32_t *words)
{
    const uint32_t set = spvw_known(checker, words[3])->set;

    return set == SPVW_EXT_SET_GLSL           ? SPVW_TAKE_GLSL(checker, words)
           : set == SPVW_EXT_SET_OPENCL       ? SPVW_TAKE_OPENCL(checker, words)
           : set == SPVW_EXT_SET_SHADER_DEBUG ? SPVW_TAKE_SHADER_DEBUG(checker, words)
                                              : take_uncommon(checker, words);
}

static taker *const takers[] = {SPVW_TAKERS};

static inline taker *taker_of(uint32_t opcode)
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

#define CHECK(number)                                                                              \
    {                                                                                              \
        common_case at;                                                                            \
        start_case(&at, checker, words, &common_steps[number]);                                    \
                                                                                                   \
        return RUN_CHECKS(number, short_cuts_##number(checker, &at.inst));                         \
    }

SPVW_FOLDED bool check_late(spvw_checker *checker, const uint32_t *words)
{
    switch (spvw_def_opcode(words)) {
        SPVW_PREAMBLE_CASES(CHECK)
    default:
        return spvw_pass_check_late(checker, words);
    }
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
