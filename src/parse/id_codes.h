/* The one byte that the grammar level keeps for each id.
 *
 * Later operands depend on three things about an id: a numeric type's format, an integer value's
 * format, and an import's set. A type has SPVW_ID_TYPE set, and a value has its type's code without
 * that bit. Other types are all SPVW_ID_OTHER, or count as values if their opcode is unknown. */
#ifndef SPVW_PARSE_ID_CODES_H
#define SPVW_PARSE_ID_CODES_H

#include <stdint.h>

enum {
    SPVW_ID_UNDEFINED = 0,
    SPVW_ID_OTHER = 1,
    SPVW_ID_UNRECORDED = 2, /* a number whose format found no code */

    /* The usual formats, in the order of spvw_usual_formats. */
    SPVW_ID_USUAL = 3,
    SPVW_ID_USUAL_32_BIT = SPVW_ID_USUAL,     /* three of them */
    SPVW_ID_USUAL_64_BIT = SPVW_ID_USUAL + 3, /* likewise */
    SPVW_ID_USUAL_COUNT = 14,

    /* Other formats, which take codes as they appear. */
    SPVW_ID_INTERNED = SPVW_ID_USUAL + SPVW_ID_USUAL_COUNT,
    SPVW_ID_INTERNED_COUNT = 56,

    /* Once those are taken, an integer keeps only its word count, from 1 up. */
    SPVW_ID_WORDS = SPVW_ID_INTERNED + SPVW_ID_INTERNED_COUNT,
    SPVW_ID_WORDS_COUNT = 32,

    SPVW_ID_IMPORT = SPVW_ID_WORDS + SPVW_ID_WORDS_COUNT, /* plus the spvw_ext_set */

    SPVW_ID_TYPE = 0x80
};

/* By code. */
extern const uint16_t spvw_usual_formats[SPVW_ID_INTERNED];

#endif
