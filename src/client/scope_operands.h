/* Where an instruction's scopes stand, and whether they are among those that a client allows. */
#ifndef SPVW_CLIENT_SCOPE_OPERANDS_H
#define SPVW_CLIENT_SCOPE_OPERANDS_H

#include "parse/operands.h"
#include "rules/checker.h"

#define SPVW_SCOPE_BIT(name) (1u << SPVW_SCOPE_##name)

static inline uint32_t spvw_atomic_pointer_word(const spvw_inst *inst)
{
    return inst->type_id != 0 ? 3 : 1;
}

/* For a barrier or an atomic. The semantics follow it. */
static inline uint32_t spvw_memory_scope_word(const spvw_inst *inst)
{
    return inst->opcode == SPVW_OP_MEMORY_BARRIER ? 1 : spvw_atomic_pointer_word(inst) + 1;
}

/* Or 0 if it has none. */
static inline uint32_t spvw_first_scope_word(const spvw_inst *inst)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (spvw_operands_next(&operands, &operand)) {
        if (operand.kind == SPVW_KIND_ID_SCOPE) {
            return operand.first_word;
        }
    }
    return 0;
}

/* Refuses a scope whose value is known and not among the `allowed` bits. Word 0 passes. */
static inline bool spvw_limit_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                    uint32_t allowed, spvw_rule rule)
{
    uint64_t scope = 0;

    return word == 0 || !spvw_constant_value(checker, inst->words[word], &scope) ||
           (scope < 32 && (allowed >> scope & 1) != 0) || spvw_refuse(checker, inst, word, rule);
}

/* Refuses semantics whose value is known and, under the `mask`, is not the `wanted` one. */
static inline bool spvw_limit_semantics(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                        uint32_t mask, uint32_t wanted, spvw_rule rule)
{
    uint64_t semantics = 0;

    return !spvw_constant_value(checker, inst->words[word], &semantics) ||
           (semantics & mask) == wanted || spvw_refuse(checker, inst, word, rule);
}

#endif
