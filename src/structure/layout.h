/* Where an instruction may stand: the module's sections, functions, blocks and graphs. */
#ifndef SPVW_STRUCTURE_LAYOUT_H
#define SPVW_STRUCTURE_LAYOUT_H

#include "structure/placings.h"
#include "structure/structure.h"

/* Moves the position on. */
bool spvw_layout_check(spvw_structure *state, const spvw_inst *inst, uint32_t place);

/* An instruction that continues one of `opcode` must follow that, or another like itself. */
bool spvw_layout_check_continuation(spvw_structure *state, const spvw_inst *inst, uint32_t opcode);

/* For OpFunctionEnd, once spvw_layout_check has passed it. */
bool spvw_layout_end_function(spvw_structure *state, const spvw_inst *inst);

bool spvw_layout_end_module(spvw_structure *state);

#endif
