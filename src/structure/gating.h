/* Holds what a module uses against the version, capabilities and extensions that it declares. */
#ifndef SPVW_STRUCTURE_GATING_H
#define SPVW_STRUCTURE_GATING_H

#include "grammar/tables.h"
#include "structure/structure.h"

bool spvw_gating_try(spvw_structure *state, const spvw_inst *inst, uint32_t word, uint32_t gate);

/* A module's features only grow, so a gate that was open stays open. */
static inline bool spvw_gating_is_known_open(const spvw_structure *state, uint32_t gate)
{
    return state->open_gates[gate % SPVW_OPEN_GATES] == gate;
}

/* Checks a gate of the operand at `word`, or of the instruction for 0. */
static inline bool spvw_gating_check(spvw_structure *state, const spvw_inst *inst, uint32_t word,
                                     uint32_t gate)
{
    return gate == SPVW_GATE_OPEN || spvw_gating_is_known_open(state, gate) ||
           spvw_gating_try(state, inst, word, gate);
}

/* Checks the operand at `word`, if `kind` is an enumeration or a mask. */
bool spvw_gating_check_operand(spvw_structure *state, const spvw_inst *inst, uint32_t word,
                               uint32_t kind);

/* Whether the gate of an opcode or an enumerant is open. It reports no fault. */
bool spvw_gating_allows(const spvw_structure *state, uint32_t space, uint32_t key);

/* Records a capability. Returns whether it needs nothing more; to repeat it changes nothing. */
bool spvw_gating_add_capability(spvw_structure *state, uint32_t capability);

/* Each records what the operand at `word` declares. */
void spvw_gating_declare_capability(spvw_structure *state, const spvw_inst *inst, uint32_t word);
bool spvw_gating_declare_extension(spvw_structure *state, const spvw_inst *inst, uint32_t word);

/* Checks the declared capabilities' own gates, once no more extensions can come. */
bool spvw_gating_end_extensions(spvw_structure *state);

static inline uint32_t spvw_gating_ext_inst_gate(uint32_t set, uint32_t number)
{
    return spvw_entry_gate(spvw_item_find(spvw_ext_set_space(set), number).entry);
}

/* For OpTypeInt and OpTypeFloat. */
bool spvw_gating_check_width(spvw_structure *state, const spvw_inst *inst);

/* For OpSpecConstantOp. */
bool spvw_gating_check_spec_op(spvw_structure *state, const spvw_inst *inst);

#endif
