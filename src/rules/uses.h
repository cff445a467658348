/* What holds for each id operand, and the uses that cannot be judged where they stand.
 *
 * A use that needs the function's dominators, and a phi, go on the model's stack until the function
 * ends. An instruction that refers forward waits, with its checks, until the module ends. */
#ifndef SPVW_RULES_USES_H
#define SPVW_RULES_USES_H

#include "rules/steps.h"

typedef struct spvw_distant_use {
    uint32_t offset;
    uint32_t word; /* 0 for all of a phi */
    spvw_ref block;
} spvw_distant_use;

/* The current function's, from the last to the first. */
static inline const spvw_distant_use *spvw_distant_uses(const spvw_checker *checker,
                                                        uint32_t *count)
{
    *count = (checker->pass.stack_base - checker->model.floor) / SPVW_WORDS_OF(spvw_distant_use);
    return spvw_at(checker, checker->model.floor);
}

/* These return false if the pass must end. */

/* Takes the id at words[word], whatever it is. */
bool spvw_uses_take(spvw_checker *checker, const uint32_t *words, uint32_t word,
                    spvw_forward forward, uint32_t usable);

SPVW_FOLDED bool spvw_uses_put_off(spvw_checker *checker, uint32_t offset, uint32_t word)
{
    spvw_distant_use *use = spvw_model_push(&checker->model, SPVW_WORDS_OF(spvw_distant_use));

    if (use != NULL) {
        *use = (spvw_distant_use){offset, word, checker->model.block};
    }
    return use != NULL;
}

/* Makes the instruction at `offset` wait. */
bool spvw_uses_wait(spvw_checker *checker, uint32_t offset);

/* Judges the current function's phis, but for what rests on its graph. */
bool spvw_uses_settle_phis(spvw_checker *checker);

/* Judges the instructions that have waited for the module's end, by the three steps below. */
void spvw_uses_settle_waiting(spvw_checker *checker);

typedef struct spvw_waiting_walk {
    spvw_ref next, function;
} spvw_waiting_walk;

static inline spvw_waiting_walk spvw_uses_first_waiting(const spvw_checker *checker)
{
    return (spvw_waiting_walk){checker->pass.first_waiting, checker->model.first_function};
}

/* Gives the next one's offset, or 0, and makes its block and its function the current ones. */
uint32_t spvw_uses_next_waiting(spvw_checker *checker, spvw_waiting_walk *walk);
void spvw_uses_settle(spvw_checker *checker, uint32_t offset);

/* The rules of operands.c: what sort of id an operand is, and what sort of type the result has. */
bool spvw_check_unusual_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word);
bool spvw_check_unusual_result(spvw_checker *checker, const spvw_inst *inst);

#endif
