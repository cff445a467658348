/* Converts literal numbers to C's types. */
#include "parse/number.h"

#include <string.h>

#define FRACTION_MASK (((uint64_t)1 << SPVW_FRACTION_BITS) - 1)

typedef struct float_layout {
    uint8_t kind;
    uint8_t width;
    uint8_t fraction_bits;
} float_layout;

static const float_layout float_layouts[] = {
    {SPVW_NUMBER_FLOAT, 32, 23},   {SPVW_NUMBER_FLOAT, 64, 52},     {SPVW_NUMBER_FLOAT, 16, 10},
    {SPVW_NUMBER_BFLOAT16, 16, 7}, {SPVW_NUMBER_FLOAT8_E4M3, 8, 3}, {SPVW_NUMBER_FLOAT8_E5M2, 8, 2},
};

static uint64_t low_64_bits(spvw_number number, uint32_t extension)
{
    return (uint64_t)(number.width > 32 ? number.words[1] : extension) << 32 | number.words[0];
}

/* Gives an integer's low 64 bits. Returns whether all the others only repeat its sign. */
static bool narrow_integer(spvw_number number, uint64_t *bits)
{
    const uint32_t extension = spvw_number_is_negative(number) ? UINT32_MAX : 0;

    for (uint32_t i = 2; i < spvw_number_word_count(number); i++) {
        if (number.words[i] != extension) {
            return false;
        }
    }
    *bits = low_64_bits(number, extension);
    return spvw_number_is_integer(number);
}

bool spvw_number_to_uint64(spvw_number number, uint64_t *value)
{
    uint64_t bits;

    if (!narrow_integer(number, &bits) || spvw_number_is_negative(number)) {
        return false;
    }
    *value = bits;
    return true;
}

bool spvw_number_to_int64(spvw_number number, int64_t *value)
{
    uint64_t bits;

    if (!narrow_integer(number, &bits) || (bits >> 63 != 0) != spvw_number_is_negative(number)) {
        return false;
    }
    memcpy(value, &bits, sizeof bits);
    return true;
}

static spvw_float_parts split_float_bits(const float_layout *layout, uint64_t bits)
{
    const uint32_t top_exponent = (1u << (layout->width - 1 - layout->fraction_bits)) - 1;
    const uint32_t exponent = (uint32_t)(bits >> layout->fraction_bits) & top_exponent;
    const uint64_t fraction = bits << (SPVW_FRACTION_BITS - layout->fraction_bits) & FRACTION_MASK;
    spvw_float_parts parts = {
        .fraction = fraction,
        .exponent = (int32_t)exponent - (int32_t)(top_exponent / 2),
        .negative = (bits >> (layout->width - 1) & 1) != 0,
        .zero = exponent == 0 && fraction == 0,
        .subnormal = exponent == 0 && fraction != 0,
        /* E4M3 has no infinity, and only one NaN of each sign. */
        .finite = layout->kind == SPVW_NUMBER_FLOAT8_E4M3 ? (bits & 0x7F) != 0x7F
                                                          : exponent != top_exponent,
    };

    if (parts.subnormal) {
        for (parts.fraction <<= 1; parts.fraction <= FRACTION_MASK; parts.fraction <<= 1) {
            parts.exponent--;
        }
        parts.fraction &= FRACTION_MASK;
    }
    return parts;
}

static const float_layout *layout_of(uint32_t width, uint32_t kind)
{
    for (size_t i = 0; i < sizeof float_layouts / sizeof float_layouts[0]; i++) {
        if (float_layouts[i].kind == kind && float_layouts[i].width == width) {
            return &float_layouts[i];
        }
    }
    return NULL;
}

uint32_t spvw_float_fraction_bits(uint32_t width, uint32_t kind)
{
    const float_layout *layout = layout_of(width, kind);

    return layout != NULL ? layout->fraction_bits : 0;
}

bool spvw_float_split(spvw_number number, spvw_float_parts *parts)
{
    const float_layout *layout = layout_of(number.width, number.kind);

    if (layout != NULL) {
        *parts = split_float_bits(layout, low_64_bits(number, 0));
    }
    return layout != NULL;
}

bool spvw_number_to_double(spvw_number number, double *value)
{
    enum { BIAS = 1023, TOP_EXPONENT = 2047 };
    spvw_float_parts parts;
    uint64_t bits;

    if (sizeof *value != sizeof bits || !spvw_float_split(number, &parts)) {
        return false;
    }
    if (number.width == 64) {
        bits = low_64_bits(number, 0);
    } else {
        const int32_t exponent = parts.zero     ? 0
                                 : parts.finite ? parts.exponent + BIAS
                                                : TOP_EXPONENT;

        bits = (uint64_t)parts.negative << 63 | (uint64_t)exponent << SPVW_FRACTION_BITS |
               parts.fraction;
    }
    memcpy(value, &bits, sizeof *value);
    return true;
}
