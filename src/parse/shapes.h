/* The tables with which the fast paths pass an instruction without decoding it. */
#ifndef SPVW_PARSE_SHAPES_H
#define SPVW_PARSE_SHAPES_H

#include "grammar/tables.h"
#include "parse/id_codes.h"

enum { SPVW_SHAPE_OPCODES = 512, SPVW_WINDOW_WORDS = 8, SPVW_SHAPE_ENUM_LIMIT = 64 };

/* What an opcode's words must be at one word count. It suits an instruction of at most a window of
 * one-word operands, one of which may be a small enumerant or mask.
 *
 * Every shape has every part, so that checking one takes no branch on the opcode. The masks turn a
 * missing enumerant into the value 0, a missing type into id -1, whose code is SPVW_ID_TYPE, and a
 * missing result into id 0, which is "defined" with the code 0. */
typedef struct spvw_shape {
    _Alignas(64) uint32_t id_lanes[SPVW_WINDOW_WORDS]; /* all ones where the word is an id */
    uint64_t legal;                                    /* a bit for each legal enumerant */
    int32_t type_fill;
    uint32_t enum_keep;
    uint32_t result_keep;
    uint8_t enum_word;
    uint8_t result_word;
    uint8_t type_low; /* the type's code is from here to `type_span` above */
    uint8_t type_span;
    uint8_t code_flip;   /* the result's code is the type's, with these bits flipped */
    uint8_t format_keep; /* of the result's code, where that gives `literal_format` */
} spvw_shape;

/* At opcode * SPVW_WINDOW_WORDS + word count - 1: an index into spvw_shapes, or 0 for none. */
extern const uint8_t spvw_shape_indices[SPVW_SHAPE_OPCODES * SPVW_WINDOW_WORDS];
extern const spvw_shape spvw_shapes[];

/* By entry: how many operands an extended instruction may have, if they are all ids. */
typedef struct spvw_id_counts {
    uint8_t fewest, most;
} spvw_id_counts;

extern const spvw_id_counts spvw_ext_id_counts[SPVW_ENTRY_COUNT];

/* By kind: a mask's bits that bring no parameter. */
extern const uint32_t spvw_plain_bits[SPVW_KIND_COUNT];

#endif
