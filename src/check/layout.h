/* Where an instruction may stand: the module's sections, functions, blocks and graphs. */
#ifndef SPVW_CHECK_LAYOUT_H
#define SPVW_CHECK_LAYOUT_H

#include "check/structure.h"

enum { SPVW_FIRST_POSITION = 1 };

/* Each field is a set of positions. An instruction leaves a position in `stays` as it is, and
 * moves one in a `from` to that move's `to`. In any other it is misplaced. */
typedef struct spvw_placing {
    uint32_t stays;
    struct {
        uint32_t from, to;
    } moves[2];
} spvw_placing;

extern const spvw_placing spvw_placings[SPVW_PLACE_COUNT];

bool spvw_layout_refuse(spvw_structure *state, const spvw_inst *inst, uint32_t place);

static inline bool spvw_layout_check(spvw_structure *state, const spvw_inst *inst, uint32_t place)
{
    const spvw_placing *placing = &spvw_placings[place];

    if ((state->position & placing->stays) != 0) {
        return true;
    }
    if ((state->position & placing->moves[0].from) != 0) {
        state->position = placing->moves[0].to;
    } else if ((state->position & placing->moves[1].from) != 0) {
        state->position = placing->moves[1].to;
    } else {
        return spvw_layout_refuse(state, inst, place);
    }
    return true;
}

/* The place of an extended instruction. */
spvw_place spvw_layout_ext_inst_place(const spvw_inst *inst);

/* An instruction that continues one of `opcode` must follow that, or another like itself. */
bool spvw_layout_check_continuation(spvw_structure *state, const spvw_inst *inst, uint32_t opcode);

/* For OpFunctionEnd, once spvw_layout_check has passed it. */
bool spvw_layout_end_function(spvw_structure *state, const spvw_inst *inst);

bool spvw_layout_end_module(spvw_structure *state);

#endif
