/* Computes with floats of any encoding, in integers. */
#include "module/values/floats.h"

#include <spvwalk/parse.h>

enum { LEADING_BIT = 62 };

typedef struct encoding {
    uint32_t fraction_bits; /* or 0 if there is no such encoding */
    int32_t bias;
    uint64_t sign;
    uint64_t overflow; /* the least magnitude that is not finite */
    bool has_infinity;
} encoding;

static uint32_t fraction_bits_of(uint32_t format)
{
    const uint32_t width = SPVW_FORMAT_WIDTH(format);

    switch (SPVW_FORMAT_KIND(format)) {
    case SPVW_NUMBER_FLOAT:
        return width == 16 ? 10 : width == 32 ? 23 : width == 64 ? 52 : 0;
    case SPVW_NUMBER_BFLOAT16:
        return width == 16 ? 7 : 0;
    case SPVW_NUMBER_FLOAT8_E4M3:
        return width == 8 ? 3 : 0;
    case SPVW_NUMBER_FLOAT8_E5M2:
        return width == 8 ? 2 : 0;
    default:
        return 0;
    }
}

bool spvw_real_has_format(uint32_t format)
{
    return fraction_bits_of(format) != 0;
}

static encoding encoding_of(uint32_t format)
{
    const uint32_t fraction_bits = fraction_bits_of(format);
    const uint64_t sign = (uint64_t)1 << (SPVW_FORMAT_WIDTH(format) - 1);
    const bool has_infinity = SPVW_FORMAT_KIND(format) != SPVW_NUMBER_FLOAT8_E4M3;

    return (encoding){fraction_bits, (int32_t)(sign >> fraction_bits) / 2 - 1, sign,
                      sign - (has_infinity ? (uint64_t)1 << fraction_bits : 1), has_infinity};
}

/* Keeps what is lost in the lowest bit, which is all that rounding needs of it. */
static uint64_t shift_down(uint64_t bits, uint32_t count)
{
    return count < 64 ? bits >> count | (bits >> count << count != bits) : bits != 0;
}

static spvw_real normalize(uint64_t mantissa, int32_t exponent, bool is_negative)
{
    if (mantissa >> (LEADING_BIT + 1) != 0) {
        mantissa = shift_down(mantissa, 1);
        exponent++;
    }
    for (; mantissa != 0 && mantissa >> LEADING_BIT == 0; exponent--) {
        mantissa <<= 1;
    }
    return (spvw_real){mantissa, exponent, SPVW_REAL_FINITE, is_negative};
}

static spvw_real not_finite(bool is_nan, bool is_negative)
{
    return (spvw_real){0, 0, is_nan ? SPVW_REAL_NAN : SPVW_REAL_INFINITE, is_negative && !is_nan};
}

spvw_real spvw_real_unpack(uint64_t bits, uint32_t format)
{
    const encoding layout = encoding_of(format);
    const uint64_t magnitude = bits & (layout.sign - 1);
    const uint64_t unit = (uint64_t)1 << layout.fraction_bits;
    const int32_t biased = (int32_t)(magnitude >> layout.fraction_bits);
    const bool is_negative = (bits & layout.sign) != 0;

    if (magnitude >= layout.overflow) {
        return not_finite(magnitude > layout.overflow || !layout.has_infinity, is_negative);
    }
    return normalize((magnitude & (unit - 1)) | (biased != 0 ? unit : 0),
                     (biased != 0 ? biased : 1) - layout.bias - (int32_t)layout.fraction_bits,
                     is_negative);
}

uint64_t spvw_real_pack(spvw_real real, uint32_t format)
{
    const encoding layout = encoding_of(format);
    const uint64_t sign = real.is_negative ? layout.sign : 0;
    const int32_t biased = real.exponent + LEADING_BIT + layout.bias;

    if (real.sort == SPVW_REAL_NAN) {
        return layout.overflow | (uint64_t)1 << layout.fraction_bits >> 1;
    }
    if (spvw_real_is_zero(real)) {
        return sign;
    }
    if (real.sort == SPVW_REAL_INFINITE || biased > 2 * layout.bias + 1) {
        return sign | layout.overflow;
    }
    /* Two more bits are kept: the half, and whether there is any below it. */
    const uint32_t subnormal_shift = biased < 1 ? (uint32_t)(1 - biased) : 0;
    const uint64_t kept =
        shift_down(real.mantissa, LEADING_BIT - layout.fraction_bits - 2 + subnormal_shift);
    const uint64_t rounded = (kept + 1 + (kept >> 2 & 1)) >> 2;
    /* The leading bit, and a carry out of it, add to the exponent. */
    const uint64_t magnitude =
        ((uint64_t)(biased < 1 ? 0 : biased - 1) << layout.fraction_bits) + rounded;

    return sign | (magnitude < layout.overflow ? magnitude : layout.overflow);
}

spvw_real spvw_real_from_integer(uint64_t magnitude, bool is_negative)
{
    return normalize(magnitude, 0, is_negative);
}

bool spvw_real_to_integer(spvw_real real, uint64_t *magnitude)
{
    *magnitude = real.exponent > 0     ? real.mantissa << 1
                 : real.exponent > -64 ? real.mantissa >> -real.exponent
                                       : 0;
    return real.sort == SPVW_REAL_FINITE && (real.exponent <= 1 || real.mantissa == 0);
}

static bool is_smaller(spvw_real a, spvw_real b)
{
    return a.mantissa != 0 && b.mantissa != 0 && a.exponent != b.exponent ? a.exponent < b.exponent
                                                                          : a.mantissa < b.mantissa;
}

static bool has_nan(spvw_real a, spvw_real b)
{
    return a.sort == SPVW_REAL_NAN || b.sort == SPVW_REAL_NAN;
}

spvw_real spvw_real_add(spvw_real a, spvw_real b)
{
    const bool subtracts = a.is_negative != b.is_negative;

    if (a.sort != SPVW_REAL_FINITE || b.sort != SPVW_REAL_FINITE) {
        return not_finite(has_nan(a, b) || (a.sort == b.sort && subtracts),
                          a.sort != SPVW_REAL_FINITE ? a.is_negative : b.is_negative);
    }
    const spvw_real large = is_smaller(a, b) ? b : a;
    const spvw_real small = is_smaller(a, b) ? a : b;
    const uint64_t part = shift_down(small.mantissa, (uint32_t)(large.exponent - small.exponent));
    const uint64_t sum = subtracts ? large.mantissa - part : large.mantissa + part;

    return normalize(sum, large.exponent, large.is_negative && (sum != 0 || !subtracts));
}

spvw_real spvw_real_multiply(spvw_real a, spvw_real b)
{
    const bool is_negative = a.is_negative != b.is_negative;
    uint64_t product = 0;

    if (a.sort != SPVW_REAL_FINITE || b.sort != SPVW_REAL_FINITE) {
        return not_finite(has_nan(a, b) || spvw_real_is_zero(a) || spvw_real_is_zero(b),
                          is_negative);
    }
    for (uint64_t rest = b.mantissa; rest != 0; rest >>= 1) {
        product = shift_down(product, 1) + ((rest & 1) != 0 ? a.mantissa : 0);
    }
    return normalize(product, a.exponent + b.exponent + LEADING_BIT, is_negative);
}

spvw_real spvw_real_divide(spvw_real a, spvw_real b)
{
    const bool is_negative = a.is_negative != b.is_negative;
    uint64_t rest = a.mantissa;
    uint64_t quotient = 0;

    if (has_nan(a, b) || a.sort == SPVW_REAL_INFINITE || spvw_real_is_zero(b)) {
        return not_finite(has_nan(a, b) || b.sort == SPVW_REAL_INFINITE || spvw_real_is_zero(a),
                          is_negative);
    }
    if (b.sort == SPVW_REAL_INFINITE) {
        return normalize(0, 0, is_negative);
    }
    for (int bit = LEADING_BIT; bit >= 0; bit--, rest <<= 1) {
        quotient = quotient << 1 | (rest >= b.mantissa);
        rest -= rest >= b.mantissa ? b.mantissa : 0;
    }
    return normalize(quotient | (rest != 0), a.exponent - b.exponent - LEADING_BIT, is_negative);
}

spvw_real spvw_real_remainder(spvw_real a, spvw_real b)
{
    uint64_t rest = a.mantissa;

    if (has_nan(a, b) || a.sort == SPVW_REAL_INFINITE || spvw_real_is_zero(b)) {
        return not_finite(true, false);
    }
    if (b.sort == SPVW_REAL_INFINITE || is_smaller(a, b)) {
        return a;
    }
    for (int32_t exponent = a.exponent; exponent >= b.exponent; exponent--) {
        rest <<= exponent != a.exponent;
        rest -= rest >= b.mantissa ? b.mantissa : 0;
    }
    return normalize(rest, b.exponent, a.is_negative);
}
