/* Holds each instruction, and the module's end, against the logical layout. */
#include "structure/layout.h"

static bool fail_after_previous(spvw_structure *state, spvw_code code, const spvw_inst *inst)
{
    spvw_structure_fail(state, code, inst, 0);
    state->error->expected = state->previous_word & 0xFFFF;
    return false;
}

/* The merge is at fault, though that shows only at the instruction after it. */
static bool fail_merge(spvw_structure *state, const spvw_inst *next)
{
    spvw_error *error = state->error;

    spvw_fault(error, SPVW_CODE_MISPLACED_MERGE, next->word_offset - (state->previous_word >> 16));
    error->opcode = state->previous_word & 0xFFFF;
    error->expected = next->opcode;
    return false;
}

static spvw_code misplacement_code(uint32_t position, uint32_t place)
{
    const bool in_block = (position & IN_BLOCK) != 0;

    if ((position & BEFORE_MEMORY_MODEL) != 0 && place > SPVW_PLACE_MEMORY_MODEL) {
        return SPVW_CODE_MISSING_MEMORY_MODEL;
    }
    switch (place) {
    case SPVW_PLACE_GLOBAL_VARIABLE:
    case SPVW_PLACE_LOCAL_VARIABLE:
        return SPVW_CODE_MISPLACED_VARIABLE;
    case SPVW_PLACE_PHI:
        return SPVW_CODE_MISPLACED_PHI;
    case SPVW_PLACE_FUNCTION:
    case SPVW_PLACE_FUNCTION_END:
    case SPVW_PLACE_LABEL:
        return in_block ? SPVW_CODE_MISSING_TERMINATOR : SPVW_CODE_MISPLACED_INSTRUCTION;
    default:
        if (place >= SPVW_PLACE_BLOCK && place <= SPVW_PLACE_EXIT) {
            return SPVW_CODE_OUTSIDE_BLOCK;
        }
        return place <= SPVW_PLACE_GLOBAL ? SPVW_CODE_SECTION_ORDER
                                          : SPVW_CODE_MISPLACED_INSTRUCTION;
    }
}

bool spvw_layout_check(spvw_structure *state, const spvw_inst *inst, uint32_t place)
{
    const uint32_t next = spvw_layout_next(state->position, place);

    if (next != 0) {
        state->position = next;
        return true;
    }
    if ((state->position & AFTER_MERGE) != 0) {
        return fail_merge(state, inst);
    }
    fail_after_previous(state, misplacement_code(state->position, place), inst);
    if (place == SPVW_PLACE_MEMORY_MODEL) {
        state->error->internal.message = "the module already has an {inst}";
    }
    return false;
}

bool spvw_layout_check_continuation(spvw_structure *state, const spvw_inst *inst, uint32_t opcode)
{
    const uint32_t previous = state->previous_word & 0xFFFF;

    return previous == opcode || previous == inst->opcode ||
           fail_after_previous(state, SPVW_CODE_MISPLACED_INSTRUCTION, inst);
}

bool spvw_layout_end_function(spvw_structure *state, const spvw_inst *inst)
{
    if (state->position == AT_DECLARATION_END && state->has_definition) {
        return spvw_structure_fail(state, SPVW_CODE_DECLARATION_AFTER_DEFINITION, inst, 0);
    }
    state->has_definition = state->position == AT_DEFINITION_END;
    return true;
}

static bool check_required_instructions(spvw_structure *state)
{
    const spvw_features *features = &state->features;

    if (spvw_features_has_capability(features, SPVW_CAPABILITY_BINDLESS_TEXTURE_NV) &&
        !state->has_sampler_mode) {
        return spvw_structure_fail_at_end(
            state, SPVW_CODE_SAMPLER_MODE,
            "the module has no OpSamplerImageAddressingModeNV, which BindlessTextureNV needs");
    }
    if (spvw_features_has_capability(features, SPVW_CAPABILITY_GRAPH_ARM)) {
        return state->has_graph_entry_point ||
               spvw_structure_fail_at_end(
                   state, SPVW_CODE_MISSING_ENTRY_POINT,
                   "the module has no OpGraphEntryPointARM, which the capability GraphARM needs");
    }
    return state->has_entry_point ||
           spvw_features_has_capability(features, SPVW_CAPABILITY_LINKAGE) ||
           spvw_structure_fail_at_end(state, SPVW_CODE_MISSING_ENTRY_POINT, NULL);
}

bool spvw_layout_end_module(spvw_structure *state)
{
    if ((state->position & BEFORE_MEMORY_MODEL) != 0) {
        return spvw_structure_fail_at_end(state, SPVW_CODE_MISSING_MEMORY_MODEL,
                                          "the module has no OpMemoryModel");
    }
    if ((state->position & (IN_FUNCTION | IN_GRAPH)) != 0) {
        spvw_structure_fail_at_end(state, SPVW_CODE_MISSING_END, NULL);
        state->error->expected =
            (state->position & IN_GRAPH) != 0 ? SPVW_OP_GRAPH_END_ARM : SPVW_OP_FUNCTION_END;
        return false;
    }
    return check_required_instructions(state);
}
