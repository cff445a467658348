/* Takes literal numbers apart, for both their values and their text. */
#ifndef SPVW_PARSE_NUMBER_H
#define SPVW_PARSE_NUMBER_H

#include <spvwalk/value.h>

enum { SPVW_FRACTION_BITS = 52 };

/* Unless it is zero, a float is 1.fraction times 2 to the exponent, even if it is subnormal. An
 * infinity or a NaN is split as if its exponent were an ordinary one. */
typedef struct spvw_float_parts {
    uint64_t fraction; /* of SPVW_FRACTION_BITS bits */
    int32_t exponent;
    bool negative;
    bool zero;
    bool subnormal;
    bool finite;
} spvw_float_parts;

/* Returns false for an integer, or a float whose layout is not known. */
bool spvw_float_split(spvw_number number, spvw_float_parts *parts);

/* The bits of a float's fraction, or 0 likewise. */
uint32_t spvw_float_fraction_bits(uint32_t width, uint32_t kind);

/* The width that its specification gives to an FP encoding, or 0 if that is not known. */
static inline uint32_t spvw_encoding_width(uint32_t encoding)
{
    /* Of SPV_EXT_ocp_microscaling_types, which only newer headers name. */
    enum { E2M3 = 4223, E3M2 = 4224, E2M1 = 4225, UNSIGNED_E8M0 = 4226, MX_INT8 = 4227 };

    switch (encoding) {
    case SPVW_FP_ENCODING_BFLOAT16_KHR:
        return 16;
    case SPVW_FP_ENCODING_FLOAT8_E4M3_EXT:
    case SPVW_FP_ENCODING_FLOAT8_E5M2_EXT:
    case UNSIGNED_E8M0:
    case MX_INT8:
        return 8;
    case E2M3:
    case E3M2:
        return 6;
    case E2M1:
        return 4;
    default:
        return 0;
    }
}

static inline uint32_t spvw_number_word_count(spvw_number number)
{
    return (number.width + 31) / 32;
}

static inline bool spvw_number_is_integer(spvw_number number)
{
    return number.kind == SPVW_NUMBER_UNSIGNED || number.kind == SPVW_NUMBER_SIGNED;
}

/* The grammar level has checked that the last word's spare bits repeat the sign. */
static inline bool spvw_number_is_negative(spvw_number number)
{
    return number.kind == SPVW_NUMBER_SIGNED &&
           number.words[spvw_number_word_count(number) - 1] >> 31 != 0;
}

#endif
