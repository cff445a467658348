/* Logs what the full level's tests have shown, for tests/system/rule_coverage.sh.
 *
 * Each test is a process of its own, so lines are appended to the file that the environment
 * variable SPVWALK_RULE_LOG names, if it does:
 *
 *     SUITE/TEST SUBJECT RULE     the rule refused an instruction, as the test expected
 *     SUITE/TEST SUBJECT          a module with such an instruction passed, as the test expected
 *
 * A subject is the instruction's decoration, execution mode or extended instruction, or else its
 * opcode. A fault of the whole instruction, or of its number in a set, has the opcode. */
#ifndef TESTS_RULE_LOG_H
#define TESTS_RULE_LOG_H

#include "assemble.h"

void log_expected_verdict(test_module module, const spvw_error *error);

#endif
