/* The logical layout of a module, as a state machine: each instruction moves the position on. */
#include "check/layout.h"

#include "grammar/tables.h"

/* A position is named for what came last. Each is one bit, in the module's order. */
enum {
    AT_CAPABILITIES = SPVW_FIRST_POSITION,
    AT_EXTENSIONS = 1 << 1,
    AT_IMPORTS = 1 << 2,
    AT_MEMORY_MODEL = 1 << 3,
    AT_SAMPLER_MODE = 1 << 4,
    AT_ENTRY_POINTS = 1 << 5,
    AT_MODES = 1 << 6,
    AT_SOURCES = 1 << 7,
    AT_NAMES = 1 << 8,
    AT_PROCESSED = 1 << 9,
    AT_ANNOTATIONS = 1 << 10,
    AT_GLOBALS = 1 << 11,
    AT_DECLARATION_END = 1 << 12,
    AT_DEFINITION_END = 1 << 13,
    AT_PARAMETERS = 1 << 14,
    AT_VARIABLES = 1 << 15,
    AT_PHIS = 1 << 16,
    AT_BLOCK_BODY = 1 << 17,
    AT_SELECTION_MERGE = 1 << 18,
    AT_LOOP_MERGE = 1 << 19,
    AT_BLOCK_END = 1 << 20,
    AT_GRAPH_INPUTS = 1 << 21,
    AT_GRAPH_BODY = 1 << 22,
    AT_GRAPH_OUTPUTS = 1 << 23,
    AT_GRAPH_END = 1 << 24,

    BEFORE_MEMORY_MODEL = AT_MEMORY_MODEL - 1,
    BETWEEN_FUNCTIONS = AT_DECLARATION_END | AT_DEFINITION_END,
    BLOCK_START = AT_VARIABLES | AT_PHIS,
    IN_BLOCK = BLOCK_START | AT_BLOCK_BODY,
    AFTER_MERGE = AT_SELECTION_MERGE | AT_LOOP_MERGE,
    BETWEEN_BLOCKS = AT_PARAMETERS | AT_BLOCK_END,
    IN_FUNCTION = BETWEEN_BLOCKS | IN_BLOCK | AFTER_MERGE,
    IN_GRAPH = AT_GRAPH_INPUTS | AT_GRAPH_BODY | AT_GRAPH_OUTPUTS
};

/* The positions from the memory model up to this one, without it. */
#define BEFORE(position) ((position)-AT_MEMORY_MODEL)

/* clang-format off */
#define SECTION(position) {position, {{BEFORE(position), position}}}
#define ENDS_BLOCK(merges) {0, {{IN_BLOCK | (merges), AT_BLOCK_END}}}

const spvw_placing spvw_placings[SPVW_PLACE_COUNT] = {
    [SPVW_PLACE_CAPABILITY] = {AT_CAPABILITIES, {{0, 0}}},
    [SPVW_PLACE_EXTENSION] = {AT_EXTENSIONS, {{AT_CAPABILITIES, AT_EXTENSIONS}}},
    [SPVW_PLACE_IMPORT] = {0, {{BEFORE_MEMORY_MODEL, AT_IMPORTS}}},
    [SPVW_PLACE_MEMORY_MODEL] = {0, {{BEFORE_MEMORY_MODEL, AT_MEMORY_MODEL}}},
    [SPVW_PLACE_SAMPLER_MODE] = {0, {{AT_MEMORY_MODEL, AT_SAMPLER_MODE}}},
    [SPVW_PLACE_ENTRY_POINT] = SECTION(AT_ENTRY_POINTS),
    [SPVW_PLACE_MODE] = SECTION(AT_MODES),
    [SPVW_PLACE_SOURCE] = SECTION(AT_SOURCES),
    [SPVW_PLACE_NAME] = SECTION(AT_NAMES),
    [SPVW_PLACE_PROCESSED] = SECTION(AT_PROCESSED),
    [SPVW_PLACE_ANNOTATION] = SECTION(AT_ANNOTATIONS),
    [SPVW_PLACE_GLOBAL] = SECTION(AT_GLOBALS),
    [SPVW_PLACE_GLOBAL_VARIABLE] = SECTION(AT_GLOBALS),

    [SPVW_PLACE_LINE] = {AT_GLOBALS | BETWEEN_FUNCTIONS | BETWEEN_BLOCKS | IN_BLOCK,
                         {{BEFORE(AT_GLOBALS), AT_GLOBALS}}},
    [SPVW_PLACE_UNDEF] = {AT_GLOBALS | AT_BLOCK_BODY,
                          {{BLOCK_START, AT_BLOCK_BODY}, {BEFORE(AT_GLOBALS), AT_GLOBALS}}},
    [SPVW_PLACE_NON_SEMANTIC] = {AT_GLOBALS | BETWEEN_FUNCTIONS | AT_BLOCK_BODY | AT_GRAPH_BODY |
                                     AT_GRAPH_END,
                                 {{BLOCK_START, AT_BLOCK_BODY}, {AT_GRAPH_INPUTS, AT_GRAPH_BODY}}},

    [SPVW_PLACE_FUNCTION] = {0, {{BEFORE(AT_PARAMETERS), AT_PARAMETERS}}},
    [SPVW_PLACE_PARAMETER] = {AT_PARAMETERS, {{0, 0}}},
    [SPVW_PLACE_FUNCTION_END] = {0, {{AT_BLOCK_END, AT_DEFINITION_END},
                                     {AT_PARAMETERS, AT_DECLARATION_END}}},
    [SPVW_PLACE_LABEL] = {0, {{AT_BLOCK_END, AT_PHIS}, {AT_PARAMETERS, AT_VARIABLES}}},
    [SPVW_PLACE_LOCAL_VARIABLE] = {AT_VARIABLES, {{0, 0}}},
    [SPVW_PLACE_PHI] = {AT_PHIS, {{0, 0}}},
    [SPVW_PLACE_LOCAL_DEBUG] = {BETWEEN_BLOCKS | IN_BLOCK, {{0, 0}}},
    [SPVW_PLACE_LOCAL_SHADER_DEBUG] = {BETWEEN_BLOCKS | AT_BLOCK_BODY,
                                       {{BLOCK_START, AT_BLOCK_BODY}}},
    [SPVW_PLACE_BLOCK] = {AT_BLOCK_BODY, {{BLOCK_START, AT_BLOCK_BODY}}},
    [SPVW_PLACE_BLOCK_OR_GRAPH] = {AT_BLOCK_BODY | AT_GRAPH_BODY,
                                   {{BLOCK_START, AT_BLOCK_BODY}, {AT_GRAPH_INPUTS, AT_GRAPH_BODY}}},
    [SPVW_PLACE_SELECTION_MERGE] = {0, {{IN_BLOCK, AT_SELECTION_MERGE}}},
    [SPVW_PLACE_LOOP_MERGE] = {0, {{IN_BLOCK, AT_LOOP_MERGE}}},
    [SPVW_PLACE_BRANCH] = ENDS_BLOCK(AT_LOOP_MERGE),
    [SPVW_PLACE_BRANCH_CONDITIONAL] = ENDS_BLOCK(AFTER_MERGE),
    [SPVW_PLACE_SWITCH] = ENDS_BLOCK(AT_SELECTION_MERGE),
    [SPVW_PLACE_EXIT] = ENDS_BLOCK(0),

    [SPVW_PLACE_GRAPH] = {0, {{BEFORE(AT_PARAMETERS) | AT_GRAPH_END, AT_GRAPH_INPUTS}}},
    [SPVW_PLACE_GRAPH_INPUT] = {AT_GRAPH_INPUTS, {{0, 0}}},
    [SPVW_PLACE_GRAPH_OUTPUT] = {0, {{IN_GRAPH, AT_GRAPH_OUTPUTS}}},
    [SPVW_PLACE_GRAPH_END] = {0, {{AT_GRAPH_OUTPUTS, AT_GRAPH_END}}},
    [SPVW_PLACE_GRAPH_ENTRY_POINT] = {0, {{BEFORE(AT_PARAMETERS) | AT_GRAPH_END, AT_GRAPH_END}}},
};
/* clang-format on */

static bool fail_after_previous(spvw_structure *state, spvw_code code, const spvw_inst *inst)
{
    spvw_structure_fail(state, code, inst, 0);
    state->reader->error.expected = state->previous_word & 0xFFFF;
    return false;
}

/* The merge is at fault, though that shows only at the instruction after it. */
static bool fail_merge(spvw_structure *state, const spvw_inst *next)
{
    spvw_error *error = &state->reader->error;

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
        state->reader->error.internal.message = "the module already has an {inst}";
    }
    return false;
}

/* The three debug sets number their instructions alike. */
static bool is_local_debug(uint32_t number)
{
    switch (number) {
    case SPVW_SHADER_DEBUG_SCOPE:
    case SPVW_SHADER_DEBUG_NO_SCOPE:
    case SPVW_SHADER_DEBUG_DECLARE:
    case SPVW_SHADER_DEBUG_VALUE:
    case SPVW_SHADER_DEBUG_LINE:
    case SPVW_SHADER_DEBUG_NO_LINE:
    case SPVW_SHADER_DEBUG_FUNCTION_DEFINITION:
        return true;
    default:
        return false;
    }
}

spvw_place spvw_layout_ext_inst_place(uint32_t set, uint32_t number)
{
    if (set == SPVW_EXT_SET_DEBUG || set == SPVW_EXT_SET_OPENCL_DEBUG) {
        return is_local_debug(number) ? SPVW_PLACE_LOCAL_DEBUG : SPVW_PLACE_GLOBAL;
    }
    if (set == SPVW_EXT_SET_SHADER_DEBUG) {
        return is_local_debug(number) ? SPVW_PLACE_LOCAL_SHADER_DEBUG : SPVW_PLACE_GLOBAL;
    }
    return spvw_ext_set_is_non_semantic(set) ? SPVW_PLACE_NON_SEMANTIC : SPVW_PLACE_BLOCK_OR_GRAPH;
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
        state->reader->error.expected =
            (state->position & IN_GRAPH) != 0 ? SPVW_OP_GRAPH_END_ARM : SPVW_OP_FUNCTION_END;
        return false;
    }
    return check_required_instructions(state);
}
