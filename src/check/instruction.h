/* Takes one instruction through the structure level. */
#ifndef SPVW_CHECK_INSTRUCTION_H
#define SPVW_CHECK_INSTRUCTION_H

#include "check/structure.h"
#include "grammar/tables.h"

/* The reader's `on_instruction`, for a `user` that is a spvw_structure. Each calls the caller's.
 * The first tries the fast path, and the second is for tests that hold the two paths together. */
spvw_flow spvw_structure_take(void *user, const spvw_inst *inst);
spvw_flow spvw_structure_take_general(void *user, const spvw_inst *inst);

/* The general path, which handles everything and alone reports faults. `outline` is refined. */
bool spvw_instruction_check(spvw_structure *state, const spvw_inst *inst,
                            const spvw_outline *outline);

static inline uint32_t spvw_opcode_entry(uint32_t opcode)
{
    return opcode < SPVW_DIRECT_OPCODES ? opcode + 1
                                        : spvw_item_find(SPVW_SPACE_OPCODES, opcode).entry;
}

/* Whether the operands outside the run of ids surely need no check. */
static inline bool spvw_tail_is_plain(const spvw_structure *state, const spvw_inst *inst,
                                      const spvw_outline *outline)
{
    if (outline->tail == 0 || outline->tail >= inst->word_count) {
        return true;
    }
    const uint32_t value = inst->words[outline->tail];

    return value < 64 &&
           (spvw_plain_values[state->has_shader][outline->tail_kind] >> value & 1) != 0;
}

#endif
