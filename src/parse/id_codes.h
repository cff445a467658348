/* The one byte that the grammar level keeps for each id.
 *
 * Later operands depend on three things about an id: a numeric type's format, an integer value's
 * format, and an import's set. A type has SPVW_ID_TYPE set, and a value has its type's code without
 * that bit. Other types are all SPVW_ID_OTHER, or count as values if their opcode is unknown. */
#ifndef SPVW_PARSE_ID_CODES_H
#define SPVW_PARSE_ID_CODES_H

#include <spvwalk/base.h>

enum {
    SPVW_ID_UNDEFINED = 0,

    /* The usual formats. Each width has unsigned, then signed, then IEEE float where there is one.
     * The 32-bit ones are lowest, so that one comparison finds them. */
    SPVW_ID_USUAL = 1,
    SPVW_ID_USUAL_32_BIT = SPVW_ID_USUAL,
    SPVW_ID_FLOAT_32 = SPVW_ID_USUAL_32_BIT + 2,
    SPVW_ID_USUAL_64_BIT = SPVW_ID_USUAL + 3,
    SPVW_ID_USUAL_16_BIT = SPVW_ID_USUAL + 6,
    SPVW_ID_USUAL_8_BIT = SPVW_ID_USUAL + 9,
    SPVW_ID_USUAL_COUNT = 14,

    /* Other formats, which take codes as they appear. */
    SPVW_ID_INTERNED = SPVW_ID_USUAL + SPVW_ID_USUAL_COUNT,
    SPVW_ID_INTERNED_COUNT = 56,

    /* Once those are taken, an integer keeps only its word count, from 1 up. */
    SPVW_ID_WORDS = SPVW_ID_INTERNED + SPVW_ID_INTERNED_COUNT,
    SPVW_ID_WORDS_COUNT = 32,

    SPVW_ID_UNRECORDED =
        SPVW_ID_WORDS + SPVW_ID_WORDS_COUNT, /* a number whose format found no code */
    SPVW_ID_OTHER,
    SPVW_ID_IMPORT, /* plus the spvw_ext_set */

    SPVW_ID_TYPE = 0x80
};

/* By code. */
extern const uint16_t spvw_usual_formats[SPVW_ID_INTERNED];

/* The code of an OpTypeInt, or of an OpTypeFloat with no encoding, if its format is a usual one;
 * otherwise SPVW_ID_UNDEFINED. */
static inline uint8_t spvw_usual_type_code(const uint32_t *words)
{
    const uint32_t width = words[2];
    const bool is_float = words[0] >> 16 == 3;
    const uint32_t variant = is_float ? 2 : words[3] != 0;
    const uint32_t first = width == 32               ? SPVW_ID_USUAL_32_BIT
                           : width == 64             ? SPVW_ID_USUAL_64_BIT
                           : width == 16             ? SPVW_ID_USUAL_16_BIT
                           : width == 8 && !is_float ? SPVW_ID_USUAL_8_BIT
                                                     : 0;

    return (uint8_t)(first != 0 ? SPVW_ID_TYPE | (first + variant) : SPVW_ID_UNDEFINED);
}

#endif
