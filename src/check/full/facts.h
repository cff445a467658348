/* The pass that runs before any rule. */
#ifndef SPVW_CHECK_FULL_FACTS_H
#define SPVW_CHECK_FULL_FACTS_H

#include "check/full/checker.h"

/* Notes the facts of every type and value, and sets the checker's models and `first_function`. */
void spvw_facts_gather(spvw_checker *checker);

#endif
