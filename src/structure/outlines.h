/* What the structure level knows of an opcode: where it may stand, and where its ids lie. */
#ifndef SPVW_STRUCTURE_OUTLINES_H
#define SPVW_STRUCTURE_OUTLINES_H

#include "parse/hints.h"
#include "parse/reader.h"
#include "structure/generated/outlines.h"

/* Opcodes of one place may stand in the same positions: see placings.h. They are in the module's
 * order, as far as it has one. */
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
    SPVW_OUTLINE_GATED = 0x1,   /* the opcode has a gate */
    SPVW_OUTLINE_REFINED = 0x2, /* its operands decide the rest of its outline */
    SPVW_OUTLINE_RULE = 0x4     /* it has a rule of its own */
};

/* Ranges count words from the instruction's start, and may reach past its end. */
enum { SPVW_OUTLINE_OPEN_END = 0xFFFF };

typedef struct spvw_outline {
    uint8_t place;
    uint8_t flags;
    uint8_t result_word; /* 2 after a result type, 1 without, 0 for no result */
    uint8_t mark;        /* for the result: SPVW_REF_* */
    uint8_t usable;      /* an id operand that has one of these marks is fine; 0 beside labels */
    uint8_t forward;     /* a spvw_forward, for the ids from `first_forward` to `forward_end` */
    uint8_t first_forward;
    uint8_t first_id; /* to `id_end`: a run of id operands at fixed words */
    uint16_t id_end;
    uint16_t forward_end;
    uint16_t tail;      /* the first operand that is neither in the run nor a literal; or the end */
    uint16_t tail_kind; /* a SPVW_TAIL_OF_* */
} spvw_outline;

/* The rows of spvw_plain_values: what the module declares. */
enum { SPVW_PLAIN_WITH_SHADER, SPVW_PLAIN_WITH_KERNEL, SPVW_PLAIN_ALWAYS };

/* In such a row, by `tail_kind`: a bit for each value below 64 that is then allowed, and brings
 * only literals. Such a value leaves no more of the tail to check. */
extern const uint64_t spvw_plain_values[][SPVW_TAIL_KINDS];

/* For an opcode's entry, its index in spvw_outlines. */
extern const uint8_t spvw_entry_outlines[];

SPVW_FOLDED spvw_forward spvw_outline_forward(const spvw_outline *outline, uint32_t word)
{
    if (word < outline->first_forward || word >= outline->forward_end) {
        return SPVW_FORWARD_NONE;
    }
    if (outline->forward == SPVW_FORWARD_PHI) {
        return word % 2 != 0 ? SPVW_FORWARD_ANY : SPVW_FORWARD_LABEL;
    }
    return (spvw_forward)outline->forward;
}

#endif
