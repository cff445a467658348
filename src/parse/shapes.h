/* The tables with which the fast paths pass an instruction without decoding it. */
#ifndef SPVW_PARSE_SHAPES_H
#define SPVW_PARSE_SHAPES_H

#include "grammar/tables.h"
#include "parse/generated/shape_sizes.h"
#include "parse/id_codes.h"

enum {
    SPVW_WINDOW_WORDS = 8,
    SPVW_SHAPE_OPCODES = 512,
    SPVW_SHAPE_WORD_COUNTS = 16,
    SPVW_SHAPE_ENUM_LIMIT = 64
};

/* What follows the words that a shape describes, up to the instruction's end. */
enum {
    SPVW_TAIL_NONE,
    SPVW_TAIL_STRING,
    SPVW_TAIL_STRING_AND_IDS,
    SPVW_TAIL_STRING_AND_LINKAGE,
    SPVW_TAIL_EXT_INST,
    SPVW_TAIL_NUMBER_TYPE,
    SPVW_TAIL_CONSTANT,
    SPVW_TAIL_IMPORT,
    SPVW_TAIL_LIST, /* whatever the rest of the operand list says */
    SPVW_TAIL_UNKNOWN
};

/* What the first words of an instruction must be: one-word operands within a window. A shape checks
 * one small enumerant or mask, whose value may lead on to another shape. An exact shape has no tail
 * and suits one word count. An open one leaves the words from `tail_word` on to its tail.
 *
 * Every shape has every part, so that matching one takes no branch on the opcode. Without an
 * enumerant, word 0 stands in and every value is legal. A missing type or result is masked to id 0,
 * whose code is 0 and stays so. */
typedef struct spvw_shape {
    _Alignas(64) uint32_t id_lanes[SPVW_WINDOW_WORDS]; /* all ones where the word is an id */
    uint64_t legal;                                    /* a bit for each legal enumerant */
    uint64_t definition_keep; /* of words 1 and 2: the type and the result, or the result alone */
    uint32_t enum_limit;      /* the highest value that `legal` covers */
    uint8_t enum_word;
    uint8_t branch_row;   /* for the enumerants that are not in `legal` */
    uint8_t result_shift; /* brings the result down from there */
    uint8_t code_flip;    /* the result's code is word 1's, with these bits flipped */
    uint8_t code_limit;   /* and it may not be above this */
    uint8_t format_keep;  /* of the result's code, where that gives `literal_format` */
    uint8_t tail;
    uint8_t tail_word;
    uint16_t tail_list; /* an index into spvw_operand_lists */

    /* A short cut for exact shapes, which one signed comparison tests: word + bias > limit must
     * hold in just the lanes of `range_signs`. An id's limit is raised to the last id's, so it
     * holds for none in bounds. For the enumerant it holds in the longest run of legal values. */
    uint8_t range_signs;
    int32_t range_bias[SPVW_WINDOW_WORDS];
    int32_t range_limit[SPVW_WINDOW_WORDS];
} spvw_shape;

/* How many operands an extended instruction may have, if they are all ids. */
typedef struct spvw_id_counts {
    uint8_t fewest, most;
} spvw_id_counts;

/* One object, so that the inner loop needs one base address. */
typedef struct spvw_shape_tables {
    /* By opcode and word count, the byte offset of the shape to try first. The last count serves
     * all above it. At count 0 is the open shape to try last, which checks no enumerant. */
    uint16_t offsets[SPVW_SHAPE_OPCODES][SPVW_SHAPE_WORD_COUNTS];
    spvw_shape shapes[SPVW_SHAPE_COUNT]; /* exact; names; other strings; OpExtInst; the rest */
    /* By enumerant: the byte offset of the shape to try next, or 0. */
    uint16_t branches[SPVW_BRANCH_ROW_COUNT][SPVW_SHAPE_ENUM_LIMIT];
    struct {
        uint16_t first, count;
    } ext_ranges[SPVW_EXT_SET_COUNT]; /* of `ext_id_counts`, which is by number within a set */
    spvw_id_counts ext_id_counts[SPVW_EXT_NUMBER_COUNT];
    uint64_t plain_values[SPVW_KIND_COUNT]; /* the small values that bring no parameter */
    uint32_t plain_bits[SPVW_KIND_COUNT];   /* a mask's bits that bring no parameter */
    /* By opcode: 2 after a result type, 1 without, 0 for no result; or SPVW_NEEDS_CONTEXT. */
    uint8_t result_words[SPVW_SHAPE_OPCODES];
} spvw_shape_tables;

/* The instruction has a `literal_format` or an `ext_set`. */
enum { SPVW_NEEDS_CONTEXT = 3 };

extern const spvw_shape_tables spvw_shapes;

#endif
