/* Takes one instruction through the structure level. */
#ifndef SPVW_STRUCTURE_INSTRUCTION_H
#define SPVW_STRUCTURE_INSTRUCTION_H

#include "grammar/tables.h"
#include "structure/gating.h"
#include "structure/references.h"

#include "structure/generated/outline_table.h"

/* The general path, which handles everything and alone reports faults. */
bool spvw_instruction_check(spvw_structure *state, const spvw_inst *inst);

/* The same with its complete outline, but it does not define the result. */
bool spvw_instruction_check_as(spvw_structure *state, const spvw_inst *inst,
                               const spvw_outline *outline);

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

/* For the common decorations whose parameter has a gate. `end` is the instruction's. */
SPVW_FOLDED bool spvw_parameter_is_plain(const spvw_structure *state, const uint32_t *decoration,
                                         const uint32_t *end)
{
    switch (decoration[0]) {
    case SPVW_DECORATION_BUILT_IN:
        return spvw_value_is_plain(state, SPVW_TAIL_OF_BUILT_IN, decoration[1]);
    case SPVW_DECORATION_FUNC_PARAM_ATTR:
        return spvw_features_has_capability(&state->features, SPVW_CAPABILITY_KERNEL) &&
               spvw_value_is_plain(state, SPVW_TAIL_OF_FUNCTION_PARAMETER_ATTRIBUTE, decoration[1]);
    case SPVW_DECORATION_LINKAGE_ATTRIBUTES:
        return spvw_features_has_capability(&state->features, SPVW_CAPABILITY_LINKAGE) &&
               end[-1] <= SPVW_LINKAGE_TYPE_IMPORT;
    default:
        return false;
    }
}

/* Whether the operands outside the run of ids surely need no check. */
SPVW_FOLDED bool spvw_tail_is_plain(const spvw_structure *state, const uint32_t *words,
                                    const spvw_outline *outline)
{
    return outline->tail >= words[0] >> 16 ||
           spvw_value_is_plain(state, outline->tail_kind, words[outline->tail]) ||
           (outline->tail_kind == SPVW_TAIL_OF_DECORATION &&
            spvw_parameter_is_plain(state, &words[outline->tail], words + (words[0] >> 16)));
}

/* Whether nothing but its place and its run of ids is left to check. */
SPVW_FOLDED bool spvw_is_plain(const spvw_structure *state, const uint32_t *words,
                               const spvw_outline *outline)
{
    return !SPVW_RARELY((outline->flags & SPVW_OUTLINE_RULE) != 0) &&
           ((outline->flags & SPVW_OUTLINE_GATED) == 0 ||
            spvw_gating_is_known_open(state,
                                      spvw_entry_gate(spvw_opcode_entry(words[0] & 0xFFFF)))) &&
           !SPVW_RARELY(!spvw_tail_is_plain(state, words, outline));
}

#endif
