/* What a function statically uses, for the rules that run once the pass has ended. */
#ifndef SPVW_RULES_FLOW_STATIC_USES_H
#define SPVW_RULES_FLOW_STATIC_USES_H

#include "rules/checker.h"

/* Takes a word for the id of each global variable that `function`, or one that it calls, names
 * directly or through a global value. Restore the model's `top` to release them. The search counts
 * as work for the instruction at `offset`, and borrows two words for all that it reaches. Returns
 * false if the check must end. */
bool spvw_list_used_variables(spvw_checker *checker, uint32_t function, uint32_t offset,
                              spvw_refs *variables);

#endif
