/* What the structure level knows of an opcode: where it may stand, and where its ids lie. */
#ifndef SPVW_CHECK_OUTLINES_H
#define SPVW_CHECK_OUTLINES_H

#include <stdint.h>

/* Opcodes of one place may stand in the same positions: see layout.c. */
typedef enum spvw_place {
    SPVW_PLACE_CAPABILITY,
    SPVW_PLACE_EXTENSION,
    SPVW_PLACE_IMPORT,
    SPVW_PLACE_MEMORY_MODEL,
    SPVW_PLACE_SAMPLER_MODE,
    SPVW_PLACE_ENTRY_POINT,
    SPVW_PLACE_MODE,
    SPVW_PLACE_SOURCE,
    SPVW_PLACE_NAME,
    SPVW_PLACE_PROCESSED,
    SPVW_PLACE_ANNOTATION,
    SPVW_PLACE_GLOBAL,
    SPVW_PLACE_GLOBAL_VARIABLE,
    SPVW_PLACE_LINE,
    SPVW_PLACE_UNDEF,
    SPVW_PLACE_NON_SEMANTIC,
    SPVW_PLACE_FUNCTION,
    SPVW_PLACE_PARAMETER,
    SPVW_PLACE_FUNCTION_END,
    SPVW_PLACE_LABEL,
    SPVW_PLACE_LOCAL_VARIABLE,
    SPVW_PLACE_PHI,
    SPVW_PLACE_LOCAL_DEBUG,
    SPVW_PLACE_LOCAL_SHADER_DEBUG,
    SPVW_PLACE_BLOCK,
    SPVW_PLACE_BLOCK_OR_GRAPH,
    SPVW_PLACE_SELECTION_MERGE,
    SPVW_PLACE_LOOP_MERGE,
    SPVW_PLACE_BRANCH,
    SPVW_PLACE_BRANCH_CONDITIONAL,
    SPVW_PLACE_SWITCH,
    SPVW_PLACE_EXIT, /* the terminators that name no block */
    SPVW_PLACE_GRAPH,
    SPVW_PLACE_GRAPH_INPUT,
    SPVW_PLACE_GRAPH_OUTPUT,
    SPVW_PLACE_GRAPH_END,
    SPVW_PLACE_GRAPH_ENTRY_POINT,
    SPVW_PLACE_COUNT
} spvw_place;

/* What an operand may refer forward to. */
typedef enum spvw_forward {
    SPVW_FORWARD_NONE,
    SPVW_FORWARD_ANY,
    SPVW_FORWARD_NEW_POINTER, /* anything, which types may then name as well */
    SPVW_FORWARD_POINTER,     /* what OpTypeForwardPointer has announced */
    SPVW_FORWARD_LABEL,       /* a label of this function, which a backward one must be too */
    SPVW_FORWARD_PHI          /* anything and a label, by turns */
} spvw_forward;

enum {
    SPVW_OUTLINE_TYPE = 0x01,        /* its result, if it has one, is a type */
    SPVW_OUTLINE_GATED = 0x02,       /* the opcode has a gate */
    SPVW_OUTLINE_REFINED = 0x04,     /* its operands decide the rest of its outline */
    SPVW_OUTLINE_RULE = 0x08,        /* it has a rule of its own */
    SPVW_OUTLINE_NON_SEMANTIC = 0x10 /* of an extended instruction, once refined */
};

/* As the end of a range of words: the instruction's end. */
enum { SPVW_OUTLINE_OPEN_END = 0xFF };

/* Ranges count words from the instruction's start, and may reach past its end. */
typedef struct spvw_outline {
    uint8_t place;
    uint8_t flags;
    uint8_t first_id, id_end; /* the ids that directly follow the result type and result */
    uint8_t tail;             /* the first later word that needs a look; or 0 */
    uint8_t forward;          /* a spvw_forward, for the ids in this range: */
    uint8_t first_forward, forward_end;
} spvw_outline;

#endif
