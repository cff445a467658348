/* Takes one instruction through the structure level. */
#ifndef SPVW_CHECK_INSTRUCTION_H
#define SPVW_CHECK_INSTRUCTION_H

#include "check/structure.h"
#include "grammar/tables.h"

/* The general path, which handles everything and alone reports faults. */
bool spvw_instruction_check(spvw_structure *state, const spvw_inst *inst);

static inline uint32_t spvw_opcode_entry(uint32_t opcode)
{
    return SPVW_RARELY(opcode >= SPVW_DIRECT_OPCODES)
               ? spvw_item_find(SPVW_SPACE_OPCODES, opcode).entry
               : opcode + 1;
}

static inline bool spvw_value_is_plain(const spvw_structure *state, uint32_t tail_kind,
                                       uint32_t value)
{
    return value < 64 && (state->plain_values[tail_kind] >> value & 1) != 0;
}

static inline bool spvw_operand_is_plain(const spvw_structure *state, uint32_t tail_kind,
                                         const uint32_t *operand)
{
    return spvw_value_is_plain(state, tail_kind, operand[0]) ||
           (tail_kind == SPVW_TAIL_OF_DECORATION && operand[0] == SPVW_DECORATION_BUILT_IN &&
            spvw_value_is_plain(state, SPVW_TAIL_OF_BUILT_IN, operand[1]));
}

/* Whether the operands outside the run of ids surely need no check. */
static inline bool spvw_tail_is_plain(const spvw_structure *state, const uint32_t *words,
                                      const spvw_outline *outline)
{
    return outline->tail >= words[0] >> 16 ||
           spvw_operand_is_plain(state, outline->tail_kind, &words[outline->tail]);
}

#endif
