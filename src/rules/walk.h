/* The one walk over the instructions, which runs every family's rules. */
#ifndef SPVW_RULES_WALK_H
#define SPVW_RULES_WALK_H

#include "rules/checker.h"

/* Runs the rules for the module's start, for each instruction, and for its end. */
spvw_module_check spvw_walk;

/* Runs the rules of the instruction's opcode alone. */
spvw_inst_check spvw_run_rules;

#endif
