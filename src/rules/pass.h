/* The one pass over the instructions, which places each, records it and runs its checks. */
#ifndef SPVW_RULES_PASS_H
#define SPVW_RULES_PASS_H

#include "rules/checker.h"

/* Takes every instruction, and runs the phases. Its verdict is the checker's `fault_rank`. */
void spvw_pass(spvw_checker *checker);

/* Runs the checks of the instruction's opcode alone. */
spvw_inst_check spvw_run_checks;

#endif
