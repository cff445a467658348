/* Takes one instruction through the structure level. */
#ifndef SPVW_CHECK_INSTRUCTION_H
#define SPVW_CHECK_INSTRUCTION_H

#include "check/structure.h"

/* The reader's `on_instruction`, for a `user` that is a spvw_structure. It calls the caller's. */
spvw_flow spvw_structure_take(void *user, const spvw_inst *inst);

#endif
