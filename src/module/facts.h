/* The facts: what would take a walk through other ids to learn, worked out once at opening.
 *
 * They are made in the module's order, each from earlier ones alone. So nothing recurses, a cycle
 * shows as a fact that is not yet made, and a long chain is followed once. */
#ifndef SPVW_MODULE_FACTS_H
#define SPVW_MODULE_FACTS_H

#include "module/view.h"

/* Sorted by offset. The instruction's opcode picks the member of the union. */
typedef struct spvw_fact {
    uint32_t word_offset;
    bool is_sound; /* no id that it rests on is wrong; for an operation, it was evaluated */
    union {
        uint64_t common_decorations; /* of a group, as a bit set */
        uint64_t bits;               /* of an OpSpecConstantOp */
        struct {
            uint32_t element_id; /* inside all the nested arrays */
            spvw_count count;
        } array;
        struct {
            uint32_t member_count, byte_size, location_count;
        } structure;
    };
} spvw_fact;

static inline bool spvw_fact_needed(uint32_t opcode)
{
    return opcode == SPVW_OP_DECORATION_GROUP || opcode == SPVW_OP_SPEC_CONSTANT_OP ||
           opcode == SPVW_OP_TYPE_ARRAY || opcode == SPVW_OP_TYPE_RUNTIME_ARRAY ||
           opcode == SPVW_OP_TYPE_STRUCT;
}

/* Fills the table. The notes must be there already. */
void spvw_facts_work_out(spvw_module *view);

/* The fact of an instruction in the preamble that needs one. It is not sound until it is made. */
const spvw_fact *spvw_fact_of(const spvw_module *view, const uint32_t *inst);

/* The makers of facts, each beside the queries on its subject. */
void spvw_fact_of_operation(const spvw_module *view, const uint32_t *inst, spvw_fact *fact);
void spvw_fact_of_array(const spvw_module *view, const uint32_t *inst, spvw_fact *fact);
void spvw_fact_of_struct(const spvw_module *view, const uint32_t *inst, spvw_fact *fact);

#endif
