/* Chooses numbers at the boundaries where consumers tend to go wrong. */
#include "mutate/choose.h"

/* `width` is from 1 to 64. */
static uint64_t low_bits(uint32_t width)
{
    return UINT64_MAX >> (64 - width);
}

static uint64_t boundary_integer(spvw_random *random, uint32_t width, uint64_t old)
{
    const uint64_t bit = (uint64_t)1 << spvw_random_below(random, width);
    const uint64_t small = spvw_random_below(random, 5);
    const uint64_t narrow_end = (uint64_t)1 << (4u << spvw_random_below(random, 4));
    const uint64_t top = (uint64_t)1 << (width - 1);
    const uint64_t choices[] = {small,
                                small,
                                small,
                                old + 1,
                                old - 1,
                                old * 2,
                                old / 2,
                                old ^ bit,
                                0 - old,
                                bit,
                                bit - 1,
                                top,
                                top - 1,
                                UINT64_MAX,
                                narrow_end - 1,
                                narrow_end,
                                (uint64_t)8 << small % 4};

    return SPVW_RANDOM_OF(random, choices);
}

static uint32_t exponent_width(uint32_t format)
{
    switch (SPVW_FORMAT_KIND(format)) {
    case SPVW_NUMBER_FLOAT:
        return SPVW_FORMAT_WIDTH(format) == 16 ? 5 : SPVW_FORMAT_WIDTH(format) == 64 ? 11 : 8;
    case SPVW_NUMBER_BFLOAT16:
        return 8;
    case SPVW_NUMBER_FLOAT8_E4M3:
        return 4;
    case SPVW_NUMBER_FLOAT8_E5M2:
        return 5;
    default:
        return 0;
    }
}

/* Zeros, subnormals, values around one, the largest, infinities and NaNs, of either sign. */
static uint64_t boundary_float(spvw_random *random, uint32_t width, uint32_t exponent_bits)
{
    const uint32_t fraction_bits = width - 1 - exponent_bits;
    const uint64_t highest = low_bits(exponent_bits);
    const uint64_t bias = highest / 2;
    const uint64_t exponents[] = {0, 1, bias - 1, bias, bias + 1, bias + 31, highest - 1, highest};
    const uint64_t fractions[] = {0, 0, 1, (uint64_t)1 << (fraction_bits - 1),
                                  low_bits(fraction_bits)};
    const uint64_t sign = spvw_random_below(random, 2);
    const uint64_t exponent = SPVW_RANDOM_OF(random, exponents) & highest;

    return (sign << exponent_bits | exponent) << fraction_bits | SPVW_RANDOM_OF(random, fractions);
}

uint32_t spvw_choose_integer(spvw_random *random, uint32_t old)
{
    return (uint32_t)boundary_integer(random, 32, old);
}

uint64_t spvw_choose_number(spvw_random *random, uint32_t format, uint64_t old)
{
    const uint32_t width = SPVW_FORMAT_WIDTH(format) - 1 < 64 ? SPVW_FORMAT_WIDTH(format) : 64;
    const uint32_t exponent_bits = exponent_width(format);
    const uint64_t bits = exponent_bits != 0 && width > exponent_bits + 1
                              ? boundary_float(random, width, exponent_bits)
                              : boundary_integer(random, width, old) & low_bits(width);
    const bool is_negative = SPVW_FORMAT_KIND(format) == SPVW_NUMBER_SIGNED && bits >> (width - 1);

    return is_negative ? bits | ~low_bits(width) : bits;
}
