/* The one pass over the instructions, which places each, records it and runs its checks. */
#ifndef SPVW_RULES_PASS_H
#define SPVW_RULES_PASS_H

#include "rules/checker.h"

/* Takes every instruction, and runs the phases. Its verdict is the checker's `fault_rank`. */
void spvw_pass(spvw_checker *checker);

/* For a caller who takes the instructions in turn instead. */
void spvw_pass_start(spvw_checker *checker);

/* Takes one instruction, from its id at `first_word` on if that is not 0. Returns false if the pass
 * must end. */
bool spvw_pass_take(spvw_checker *checker, const uint32_t *words, uint32_t first_word);

/* Checks an instruction of the preamble. Returns whether a later one's fault could count. */
bool spvw_pass_check_late(spvw_checker *checker, const uint32_t *words);

/* Runs the checks of the instruction's opcode alone. */
spvw_inst_check spvw_run_checks;

#endif
