/* Every client forbids recursion, each under a rule of its own. */
#ifndef SPVW_CLIENT_RECURSION_H
#define SPVW_CLIENT_RECURSION_H

#include "rules/checker.h"

/* For the module's end. Refuses a call that closes a cycle which an entry point reaches. */
bool spvw_forbid_recursion(spvw_checker *checker, spvw_rule rule);

#endif
