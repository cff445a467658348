/* The plan: the offsets of the instructions whose checks can depend on a specialization constant.
 */
#ifndef SPVW_RULES_PIPELINE_PLAN_H
#define SPVW_RULES_PIPELINE_PLAN_H

#include "rules/checker.h"

/* Makes the plan of a module that has passed, unless it has one. The declarations come first, then
 * the functions, each led by its OpFunction, and last the preamble. It takes a word for each, and
 * borrows a byte for each id. Returns false, and changes nothing, if they do not fit. */
bool spvw_plan_make(spvw_checker *checker);

#endif
