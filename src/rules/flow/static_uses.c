/* Searches the lists of uses beneath a function, breadth first. */
#include "rules/flow/static_uses.h"

/* A user that has been reached has its place in the queue as its first work word. Any value may
 * have been there, so it is the queue that says whether that is true. */
typedef struct reached {
    spvw_ref user;
    uint32_t kept_work;
} reached;

static bool reach(spvw_checker *checker, const reached *queue, uint32_t *count, uint32_t id)
{
    const spvw_ref ref = spvw_ref_of(&checker->model, id);
    spvw_user *user = spvw_at(checker, ref);

    if ((user->record.traits & (SPVW_IS_TRACKED | SPVW_IS_FUNCTION)) == 0 ||
        (user->work[0] < *count && queue[user->work[0]].user == ref)) {
        return true;
    }
    reached *added = spvw_take(checker, SPVW_WORDS_OF(reached));

    if (added != NULL) {
        *added = (reached){ref, user->work[0]};
        user->work[0] = (*count)++;
    }
    return added != NULL;
}

bool spvw_list_used_variables(spvw_checker *checker, uint32_t function, uint32_t offset,
                              spvw_refs *variables)
{
    *variables = (spvw_refs){checker->model.top, 0};
    const reached *queue = spvw_at(checker, variables->first);
    uint32_t *ids = spvw_at(checker, variables->first);
    uint32_t count = 0;
    uint64_t steps = 0;
    bool fits = reach(checker, queue, &count, function);

    for (uint32_t i = 0; fits && i < count; i++) {
        spvw_ref ref = ((const spvw_user *)spvw_at(checker, queue[i].user))->first_use;

        for (; fits && ref != 0; steps++) {
            const spvw_use *use = spvw_at(checker, ref);

            fits = reach(checker, queue, &count, use->id);
            ref = use->next;
        }
    }
    /* The ids overwrite the part of the queue that has been read. */
    for (uint32_t i = 0; i < count; i++) {
        spvw_user *user = spvw_at(checker, queue[i].user);
        const uint32_t *words = spvw_words_at(checker, user->record.offset);

        user->work[0] = queue[i].kept_work;
        if (spvw_def_opcode(words) == SPVW_OP_VARIABLE ||
            spvw_def_opcode(words) == SPVW_OP_UNTYPED_VARIABLE_KHR) {
            ids[variables->count++] = words[2];
        }
    }
    checker->model.top = variables->first + variables->count;
    return fits && spvw_spend(checker, offset, steps);
}
