/* No entry point may reach a cycle of calls. One search, depth first, takes each call once. */
#include "client/recursion.h"

/* A function's work words: the next of its uses to follow, and one of these or its caller's ref. */
enum { NEXT_USE, CALLER };
enum { UNSEARCHED, SEARCHED, NO_CALLER };

static bool refuse_call(spvw_checker *checker, const spvw_function *caller, uint32_t callee,
                        spvw_rule rule)
{
    enum { CALLEE_WORD = 3 };
    uint32_t at = caller->user.record.offset;

    while (spvw_opcode_at(checker, at) != SPVW_OP_FUNCTION_CALL ||
           spvw_words_at(checker, at)[CALLEE_WORD] != callee) {
        at = spvw_next_inst(checker, at);
    }
    return spvw_refuse_at(checker, at, CALLEE_WORD, rule);
}

static bool search_calls(spvw_checker *checker, spvw_function *start, spvw_rule rule)
{
    spvw_ref current = spvw_model_ref(&checker->model, start);

    start->user.work[CALLER] = NO_CALLER;
    while (current != NO_CALLER) {
        spvw_function *caller = spvw_at(checker, current);
        uint32_t *work = caller->user.work;

        if (work[NEXT_USE] == 0) {
            current = work[CALLER];
            work[CALLER] = SEARCHED;
            continue;
        }
        const spvw_use *use = spvw_at(checker, work[NEXT_USE]);
        spvw_user *callee = &spvw_function_of(checker, use->id)->user;

        work[NEXT_USE] = use->next;
        if (callee->record.offset == 0 || callee->work[CALLER] == SEARCHED) {
            continue;
        }
        if (callee->work[CALLER] != UNSEARCHED) {
            return refuse_call(checker, caller, use->id, rule);
        }
        callee->work[CALLER] = current;
        current = spvw_model_ref(&checker->model, callee);
    }
    return true;
}

bool spvw_forbid_recursion(spvw_checker *checker, spvw_rule rule)
{
    if (checker->model.first_function == checker->pass.last_function) {
        return true; /* an entry point is never called */
    }
    for (spvw_ref ref = checker->model.first_function; ref != 0;) {
        spvw_function *function = spvw_at(checker, ref);

        function->user.work[NEXT_USE] = function->user.first_use;
        function->user.work[CALLER] = UNSEARCHED;
        ref = function->next;
    }
    for (spvw_ref ref = checker->model.first_function; ref != 0;) {
        spvw_function *function = spvw_at(checker, ref);

        if (function->reached_by != 0 && function->user.work[CALLER] == UNSEARCHED &&
            !search_calls(checker, function, rule)) {
            return false;
        }
        ref = function->next;
    }
    return true;
}
