/* The logical layout of a module, as a state machine: each instruction moves the position on.
 * The table is here so that the fast path can fold it into its code. */
#ifndef SPVW_STRUCTURE_PLACINGS_H
#define SPVW_STRUCTURE_PLACINGS_H

#include "parse/hints.h"
#include "structure/outlines.h"

/* A position is named for what came last. Each is one bit, in the module's order. */
enum {
    AT_CAPABILITIES = 1 << 0,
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

/* Each field is a set of positions. An instruction leaves a position in `stays` as it is, and
 * moves one in a `from` to that move's `to`. In any other it is misplaced. */
typedef struct spvw_placing {
    uint32_t stays;
    struct {
        uint32_t from, to;
    } moves[2];
} spvw_placing;

/* The positions from the memory model up to this one, without it. */
#define BEFORE(position) ((position)-AT_MEMORY_MODEL)

/* clang-format off */
#define SECTION(position) {position, {{BEFORE(position), position}}}
#define ENDS_BLOCK(merges) {0, {{IN_BLOCK | (merges), AT_BLOCK_END}}}

static const spvw_placing spvw_placings[SPVW_PLACE_COUNT] = {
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

#undef BEFORE
#undef SECTION
#undef ENDS_BLOCK

/* The position after an instruction of this place, or 0 if it is misplaced. */
SPVW_FOLDED uint32_t spvw_layout_next(uint32_t position, uint32_t place)
{
    const spvw_placing *placing = &spvw_placings[place];

    if (!SPVW_RARELY((position & placing->stays) == 0)) {
        return position;
    }
    return (position & placing->moves[0].from) != 0   ? placing->moves[0].to
           : (position & placing->moves[1].from) != 0 ? placing->moves[1].to
                                                      : 0;
}

#endif
