/* What an instruction does with those of its operands that lead to a resource. */
#ifndef SPVW_MODULE_USAGE_EFFECTS_H
#define SPVW_MODULE_USAGE_EFFECTS_H

#include <spvwalk/grammar.h>

typedef struct spvw_effect {
    uint8_t word;      /* of the one such operand, or one of the two values below */
    uint8_t bits;      /* how it is used, as for spvw_node_use */
    uint8_t read_word; /* of a second one, which is read; or 0 */
} spvw_effect;

enum { SPVW_ON_NO_OPERAND = 0, SPVW_ON_EVERY_OPERAND = 0xFF };

/* For an instruction that hands no such operand on. One that is not known lets them all escape,
 * which tells the truth of those that can only be read, such as samplers. */
spvw_effect spvw_effect_of(uint32_t opcode);

/* The same for an extended instruction of a spvw_ext_set that is semantic. */
spvw_effect spvw_extended_effect_of(uint32_t set, uint32_t number);

static inline bool spvw_opcode_between(uint32_t opcode, uint32_t first, uint32_t last)
{
    return opcode >= first && opcode <= last;
}

/* Arithmetic, control flow and conversions: the commonest opcodes that have no effect. */
static inline bool spvw_only_computes(uint32_t opcode)
{
    return spvw_opcode_between(opcode, SPVW_OP_S_NEGATE, SPVW_OP_MEMORY_BARRIER) ||
           spvw_opcode_between(opcode, SPVW_OP_LOOP_MERGE, SPVW_OP_UNREACHABLE) ||
           spvw_opcode_between(opcode, SPVW_OP_CONVERT_F_TO_U, SPVW_OP_QUANTIZE_TO_F16);
}

#endif
