/* Compares the full level with spvValidate on seeded instances of one instruction at a time.
 *
 * Random operands seldom fit, so an instance is changed where spvwalk finds fault until it passes.
 * The reference then judges it, and copies that differ from it in one operand. Setting the
 * environment variable INSTANCE_ROUNDS makes the search that many times as long. */
#ifndef TESTS_STAGE_H
#define TESTS_STAGE_H

#include <stdio.h>

#include "support.h"

/* A valid module with a ">>" instruction, before which each instance goes. Its operands come from
 * the module's definitions, and those that nothing uses are left out. */
typedef struct stage stage;

/* Takes the module, whose ids must start at 1000 so that no literal looks like one. */
stage *stage_open(test_module module);
void stage_close(stage *on);

/* Each returns whether some instance passed. */
bool compare_opcode(stage *on, uint32_t opcode);
bool compare_ext_inst(stage *on, uint32_t import_id, spvw_ext_set set, uint32_t number);
bool compare_decoration(stage *on, uint32_t opcode, uint32_t decoration);

#endif
