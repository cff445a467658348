/* The state of the full level, and what every family of rules uses to refuse a module.
 *
 * A check returns whether the module passes, so checks chain with &&. The files in src/gen/rules
 * say which run for which opcode or phase. An instruction's checks see it and all that is before
 * it, and may rely on those having passed. */
#ifndef SPVW_RULES_CHECKER_H
#define SPVW_RULES_CHECKER_H

#include "module/model.h"
#include "module/stages.h"
#include "parse/clues.h"
#include "parse/rule.h"
#include "rules/universal.h"
#include "structure/structure.h"

/* Of several faults, the one of least rank is reported. An instruction's operands and then its
 * checks rank by its place in the module, between the last two of these. */
enum { SPVW_RANK_TYPES = 1, SPVW_RANK_REPEATS, SPVW_RANK_ENTRY_POINTS };
#define SPVW_RANK_END (UINT32_MAX - 1)
#define SPVW_NO_FAULT UINT32_MAX

static inline uint32_t spvw_operand_rank(uint32_t offset, uint32_t word)
{
    return 2 * (offset + word);
}

static inline uint32_t spvw_instruction_rank(uint32_t offset, uint32_t word_count)
{
    return 2 * (offset + word_count) - 1;
}

/* A range of refs. */
typedef struct spvw_refs {
    spvw_ref first;
    uint32_t count;
} spvw_refs;

typedef struct spvw_checker {
    spvw_module model;
    spvw_error *error;
    const spvw_client *client; /* or NULL */
    uint32_t fault_rank;       /* of the fault in `error`, or SPVW_NO_FAULT */
    uint32_t rank;             /* of the checks that are running; 0 for the instruction's at hand */
    uint64_t work_left;        /* see spvw_spend */
    uint32_t work_limit;       /* for each word */
    spvw_limits limits;
    spvw_clues clues; /* for the report of the next refusal, which clears them */

    uint32_t addressing_model;
    uint32_t memory_model;
    /* The entry points lie between the first two offsets, and the modes start at the second. */
    uint32_t first_entry, first_mode, annotations_end;

    /* The function, by its offset, that the pass is run again for, and its reach bits. */
    uint32_t suspect, suspect_reach;

    struct {
        /* By SPVW_IS_LOCAL and SPVW_IS_CONDITIONAL: a value below this ref is distant. */
        spvw_ref nearest[4];
        spvw_ref last_function;
        spvw_ref stack_base;                  /* the model's floor while its stack is empty */
        spvw_ref first_waiting, last_waiting; /* see uses.h */
        bool waits;                           /* the instruction at hand refers forward */
    } pass;
    struct {
        uint32_t repeated_announcement; /* the offset of the first, or 0 */
        uint32_t structure_count;
    } types;
    struct {
        uint32_t global_count, local_count;
        uint32_t parameter_count;
    } variables;
    struct {
        uint32_t count;
        uint32_t listable_count; /* the variables that belong in an interface */
        uint32_t listing_count;
        spvw_refs by_name; /* their offsets, once one has been looked up */
    } entries;
    struct {
        uint32_t groups; /* of every entry point, where instructions depend on them: see modes.c */
        uint32_t most_vertices, most_primitives;
        bool may_reconverge;
        bool all_sized; /* every entry point is known to have a workgroup size */
    } modes;
    struct {
        spvw_refs plan;              /* see pipeline/plan.h; it starts at 0 until it is made */
        bool sizes_interface;        /* a variable that takes locations depends on a value */
        bool is_awaited;             /* see spvw_wait_for_pipeline */
        bool follows;                /* the same call goes on to a pipeline's check */
        const spvw_options *options; /* while a pipeline's check runs; or NULL */
        spvw_ref users;              /* see pipeline/judged.c; or 0 */
        uint32_t undefined_id;       /* a constant whose undefined value a check has asked for */
    } pipeline;
    uint32_t debug_end;    /* the offset after the last DebugSource or its continuation */
    uint32_t debug_source; /* the DebugSource whose text may be continued, or 0 */
    uint32_t graph;        /* the offset of the last OpGraphARM */

    spvw_structure structure;
} spvw_checker;

typedef bool spvw_inst_check(spvw_checker *checker, const spvw_inst *inst);
typedef bool spvw_phase_check(spvw_checker *checker);

/* The rules that a target adds. The pass runs each after the core's checks of the same instruction
 * or phase have passed, and reaches them in no other way. */
struct spvw_client {
    size_t state_bytes; /* of the checker and the cleared state that follows it */
    bool (*take)(spvw_checker *checker, const uint32_t *words);
    spvw_inst_check *marked;
    spvw_phase_check *start, *annotations, *declarations, *function, *entries, *end, *pipeline;
    /* NULL, unless all faults are sought. A check of the module's end may call it after a fault,
     * and goes on to what does not depend on that one if it returns true. */
    spvw_phase_check *set_fault_aside;
};

#include "rules/ask.h"
#include "rules/generated/rules.h"

/* Whether the rule's own condition holds. */
bool spvw_rule_applies(const spvw_checker *checker, spvw_rule rule);

/* Refuses the operand at inst->words[word], or the whole instruction for word 0. It returns true
 * only where the rule has a condition, and that does not hold. */
SPVW_COLD bool spvw_refuse(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           spvw_rule rule);

/* The same, for a message that has {expected} or {expected-id}. */
SPVW_COLD bool spvw_refuse_expecting(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                     spvw_rule rule, uint32_t expected);

/* The same, for an instruction that is known by its offset. */
SPVW_COLD bool spvw_refuse_at(spvw_checker *checker, uint32_t offset, uint32_t word,
                              spvw_rule rule);

/* The same, for one that conflicts with the instruction at `rival`. */
SPVW_COLD bool spvw_refuse_against(spvw_checker *checker, uint32_t offset, uint32_t word,
                                   spvw_rule rule, uint32_t rival);

/* Makes the definition of `id` what the next refusal conflicts with. Returns false. */
static inline bool spvw_cite(spvw_checker *checker, uint32_t id)
{
    checker->clues.rival = spvw_offset_of(checker, id);
    return false;
}

/* Ends the pass, at a fault that the structure level will describe. Returns false. */
SPVW_COLD bool spvw_malformed(spvw_checker *checker, uint32_t offset);

/* Makes `rank` that of the checks that follow. Returns whether a fault of theirs would count. */
static inline bool spvw_rank_as(spvw_checker *checker, uint32_t rank)
{
    checker->rank = rank;
    return rank < checker->fault_rank;
}

/* Refuses the operand if an entry point with any of the `barred` reach bits leads to the current
 * function. That is known only at the module's end. So this adds the bits to the function's
 * summary, and if they clash there, the pass runs again to find the instruction. */
bool spvw_bar_operand(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t barred,
                      spvw_rule rule, uint32_t expected);

/* The same, for the whole instruction. */
static inline bool spvw_bar(spvw_checker *checker, const spvw_inst *inst, uint32_t barred,
                            spvw_rule rule)
{
    return (barred & ~spvw_current_function(checker)->barred) == 0 ||
           spvw_bar_operand(checker, inst, 0, barred, rule, 0);
}

/* Limits the instruction to the SPVW_IN_* `models`. */
static inline bool spvw_limit_to(spvw_checker *checker, const spvw_inst *inst, uint32_t models,
                                 spvw_rule rule)
{
    return spvw_bar(checker, inst, SPVW_IN_ANY_MODEL & ~models, rule);
}

/* Has the phase @pipeline run for each pipeline, even if there is no specialization constant. */
static inline void spvw_wait_for_pipeline(spvw_checker *checker)
{
    checker->pipeline.is_awaited = true;
}

/* Counts steps of work that can outgrow the module. Past the limit it refuses the module at the
 * instruction at `offset`, and returns false. */
bool spvw_spend(spvw_checker *checker, uint32_t offset, uint64_t steps);

/* Takes uncleared words for a rule's own use. Restore the model's `top` to release them. If they do
 * not fit, the check ends for want of scratch, and this returns NULL. */
static inline void *spvw_take(spvw_checker *checker, size_t word_count)
{
    void *taken = spvw_model_take(&checker->model, word_count);

    if (taken == NULL) {
        checker->fault_rank = 0;
    }
    return taken;
}

/* Takes one word, and fills it. Words that are taken in turn are adjacent. */
static inline bool spvw_append(spvw_checker *checker, uint32_t value)
{
    uint32_t *word = spvw_take(checker, 1);

    if (word != NULL) {
        *word = value;
    }
    return word != NULL;
}

#endif
