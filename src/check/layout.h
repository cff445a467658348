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

/* The position after an instruction of this place, or 0 if it is misplaced. */
static inline uint32_t spvw_layout_next(uint32_t position, uint32_t place)
{
    const spvw_placing *placing = &spvw_placings[place];

    if (!SPVW_RARELY((position & placing->stays) == 0)) {
        return position;
    }
    return (position & placing->moves[0].from) != 0   ? placing->moves[0].to
           : (position & placing->moves[1].from) != 0 ? placing->moves[1].to
                                                      : 0;
}

/* Moves the position on. */
bool spvw_layout_check(spvw_structure *state, const spvw_inst *inst, uint32_t place);

/* The place of an extended instruction. */
spvw_place spvw_layout_ext_inst_place(uint32_t set, uint32_t number);

/* An instruction that continues one of `opcode` must follow that, or another like itself. */
bool spvw_layout_check_continuation(spvw_structure *state, const spvw_inst *inst, uint32_t opcode);

/* For OpFunctionEnd, once spvw_layout_check has passed it. */
bool spvw_layout_end_function(spvw_structure *state, const spvw_inst *inst);

bool spvw_layout_end_module(spvw_structure *state);

#endif
