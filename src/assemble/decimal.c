/* Converts decimal digits. This is the one object of the library that calls strtod. */
#include "assemble/decimal.h"

#include <stdlib.h>
#include <string.h>

bool spvw_read_exponent(const char *at, const char *end, int64_t *exponent)
{
    const int64_t huge = (int64_t)1 << 40; /* no count of digits makes up for it */
    const bool is_negative = spvw_pass_sign(&at, end);
    const char *const start = at;
    int64_t value = 0;

    for (; at < end && spvw_is_digit(*at); at++) {
        value = value < huge ? value * 10 + (*at - '0') : value;
    }
    *exponent = is_negative ? -value : value;
    return at == end && at != start;
}

/* The text that strtod gets has no decimal point, which is all that a locale changes. */
static bool convert(spvw_decimal *decimal, int64_t exponent)
{
    enum { FAR_OUT = 9999 };
    const int64_t magnitude = exponent < 0 ? -exponent : exponent;
    const uint32_t clamped = magnitude < FAR_OUT ? (uint32_t)magnitude : FAR_OUT;
    char *at = decimal->digits + decimal->count;

    *at++ = 'e';
    *at++ = exponent < 0 ? '-' : '+';
    for (uint32_t unit = 1000; unit != 0; unit /= 10) {
        *at++ = (char)('0' + clamped / unit % 10);
    }
    *at = '\0';
#ifdef SPVW_GENERAL_REGISTERS_ONLY
    return false;
#else
    const double value = decimal->count != 0 ? strtod(decimal->digits, NULL) : 0;

    memcpy(&decimal->bits, &value, sizeof value);
    return true;
#endif
}

bool spvw_decimal_read(spvw_decimal *decimal, const char *at, const char *end)
{
    const char *const start = at;
    int64_t exponent = 0;
    int64_t written = 0;
    bool has_point = false;

    decimal->count = 0;
    for (; at < end && (spvw_is_digit(*at) || (*at == '.' && !has_point)); at++) {
        if (*at == '.') {
            has_point = true;
            continue;
        }
        exponent -= has_point;
        if (decimal->count > SPVW_DECISIVE_DIGITS) {
            exponent++;
            if (*at != '0') {
                decimal->digits[SPVW_DECISIVE_DIGITS] = '1';
            }
        } else if (decimal->count != 0 || *at != '0') {
            decimal->digits[decimal->count++] = *at;
        }
    }
    if (at - start == has_point ||
        (at < end && ((*at | 0x20) != 'e' || !spvw_read_exponent(at + 1, end, &written)))) {
        return false;
    }
    return convert(decimal, exponent + written);
}

/* The value is a whole number times a power of two, and halving changes digits as multiplying by
 * five does. No such value is next to a power of ten, so the leading digits line up. */
int spvw_decimal_side(const spvw_decimal *decimal, const spvw_float_parts *halfway)
{
    enum { BITS = 24, MOST_DIGITS = 136 }; /* of 25 bits, halved 174 times */
    const int32_t power = halfway->exponent - BITS;
    uint8_t exact[MOST_DIGITS]; /* the lowest first */
    uint32_t count = 0;

    for (uint32_t whole = 1u << BITS | (uint32_t)(halfway->fraction >> (SPVW_FRACTION_BITS - BITS));
         whole != 0; whole /= 10) {
        exact[count++] = (uint8_t)(whole % 10);
    }
    for (int32_t step = power < 0 ? -power : power; step != 0; step--) {
        for (uint32_t i = 0, carry = 0; i < count || carry != 0; i++, carry /= 10) {
            carry += i < count ? exact[i] * (power < 0 ? 5u : 2u) : 0;
            count += i == count;
            exact[i] = (uint8_t)(carry % 10);
        }
    }
    for (uint32_t i = 0; i < count || i < decimal->count; i++) {
        const int given = i < decimal->count ? decimal->digits[i] - '0' : 0;
        const int digit = i < count ? exact[count - 1 - i] : 0;

        if (given != digit) {
            return given > digit ? 1 : -1;
        }
    }
    return 0;
}
