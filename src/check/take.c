/* The structure level's fast path, and the choice between it and the general one.
 *
 * It takes an instruction that has no rule of its own, whose gate was passed before, and whose
 * operands are a run of ids and at most one plain enumerant. It only says "surely fine" or "ask the
 * general path". In the second case it may have noted forward references, which that notes again.
 */
#include "check/gating.h"
#include "check/instruction.h"
#include "check/layout.h"
#include "check/references.h"

#ifdef __GNUC__
#define TAKE_INLINE __attribute__((always_inline)) inline
#define TAKE_APART __attribute__((noinline))
#else
#define TAKE_INLINE inline
#define TAKE_APART
#endif

/* For an id that is not simply an earlier value, or that may have to be a label. */
static TAKE_INLINE bool is_fine_reference(spvw_structure *state, uint8_t *slot,
                                          spvw_forward forward)
{
    const uint32_t label = forward == SPVW_FORWARD_LABEL ? SPVW_REF_LABEL : 0;

    if ((*slot & SPVW_REF_DEFINED) != 0) {
        return (*slot & (label != 0 ? label : SPVW_REF_SEMANTIC)) != 0;
    }
    if (forward != SPVW_FORWARD_ANY && label == 0) {
        return false;
    }
    spvw_ref_want(state, slot, label);
    return true;
}

static TAKE_INLINE bool are_fine_ids(spvw_structure *state, const spvw_inst *inst,
                                     const spvw_outline *outline, uint8_t *ids, uint32_t id_count)
{
    const uint32_t end = outline->id_end < inst->word_count ? outline->id_end : inst->word_count;

    for (uint32_t word = outline->first_id; word < end; word++) {
        const uint32_t id = inst->words[word];

        if (id >= id_count || ((*spvw_ref_slot(ids, id) & outline->usable) == 0 &&
                               !is_fine_reference(state, spvw_ref_slot(ids, id),
                                                  spvw_outline_forward(outline, word)))) {
            return false;
        }
    }
    return true;
}

static TAKE_INLINE bool is_surely_fine(spvw_structure *state, const spvw_inst *inst,
                                       const spvw_outline *outline)
{
    const uint32_t position = spvw_layout_next(state->position, outline->place);
    const uint32_t id_count = state->reader->id_count;
    uint8_t *ids = state->reader->ids;

    if (position == 0 || !spvw_tail_is_plain(state, inst, outline) ||
        (inst->type_id != 0 && (inst->type_id >= id_count ||
                                (*spvw_ref_slot(ids, inst->type_id) & SPVW_REF_TYPE) == 0)) ||
        !are_fine_ids(state, inst, outline, ids, id_count) ||
        (inst->result_id != 0 && !spvw_ref_define(state, ids, inst->result_id, outline->mark))) {
        return false;
    }
    state->position = position;
    return true;
}

static TAKE_INLINE spvw_flow hand_on(spvw_structure *state, const spvw_inst *inst)
{
    state->previous_word = inst->words[0];
    return state->visitor.on_instruction != NULL
               ? state->visitor.on_instruction(state->visitor.user, inst)
               : SPVW_CONTINUE;
}

static TAKE_APART spvw_flow take_with(spvw_structure *state, const spvw_inst *inst,
                                      const spvw_outline *outline)
{
    return spvw_instruction_check(state, inst, outline) ? hand_on(state, inst) : SPVW_STOP;
}

static TAKE_APART spvw_flow try_with(spvw_structure *state, const spvw_inst *inst,
                                     const spvw_outline *outline)
{
    return is_surely_fine(state, inst, outline) ? hand_on(state, inst)
                                                : take_with(state, inst, outline);
}

static TAKE_APART spvw_flow take_refined(spvw_structure *state, const spvw_inst *inst,
                                         const spvw_outline *outline)
{
    const spvw_outline refined = spvw_outline_refine(outline, inst);

    return refined.flags == 0 ? try_with(state, inst, &refined) : take_with(state, inst, &refined);
}

spvw_flow spvw_structure_take_general(void *user, const spvw_inst *inst)
{
    spvw_outline outline = spvw_outlines[spvw_entry_outlines[spvw_opcode_entry(inst->opcode)]];

    if ((outline.flags & SPVW_OUTLINE_REFINED) != 0) {
        outline = spvw_outline_refine(&outline, inst);
    }
    return take_with(user, inst, &outline);
}

spvw_flow spvw_structure_take(void *user, const spvw_inst *inst)
{
    const uint32_t entry = inst->opcode + 1u;

    if (inst->opcode >= SPVW_DIRECT_OPCODES) {
        return spvw_structure_take_general(user, inst);
    }
    const spvw_outline *outline = &spvw_outlines[spvw_entry_outlines[entry]];

    if (outline->flags == 0 || (outline->flags == SPVW_OUTLINE_GATED &&
                                spvw_gating_is_known_open(user, spvw_entry_gate(entry)))) {
        return try_with(user, inst, outline);
    }
    return (outline->flags & SPVW_OUTLINE_REFINED) != 0 ? take_refined(user, inst, outline)
                                                        : take_with(user, inst, outline);
}
