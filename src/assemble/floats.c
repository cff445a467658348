/* Reads floats, and rounds each width and encoding as spirv-as does. */
#include "assemble/decimal.h"

typedef struct layout {
    uint32_t width;
    uint32_t fraction_bits;
} layout;

/* A magnitude that was rounded towards zero. */
typedef struct cut_float {
    uint64_t bits;
    uint64_t rest; /* what was cut off, as a fraction of the last place */
} cut_float;

#define HALF_A_PLACE ((uint64_t)1 << 63)

static uint64_t infinity_of(layout to)
{
    return ((uint64_t)1 << (to.width - 1)) - ((uint64_t)1 << to.fraction_bits);
}

static int32_t top_exponent_of(layout to)
{
    return (int32_t)(infinity_of(to) >> to.fraction_bits);
}

/* The highest exponent counts as an ordinary one, which is how NaNs are written. */
static cut_float cut(const spvw_float_parts *parts, layout to)
{
    const int32_t top_exponent = top_exponent_of(to);
    const int32_t exponent = parts->exponent + top_exponent / 2;
    const uint32_t shift = 63 - to.fraction_bits + (uint32_t)(exponent < 1 ? 1 - exponent : 0);
    const uint64_t significand = HALF_A_PLACE | parts->fraction << (63 - SPVW_FRACTION_BITS);

    if (parts->zero || shift > 64) {
        return (cut_float){0, 0};
    }
    if (exponent > top_exponent) {
        return (cut_float){infinity_of(to), 0};
    }
    /* The significand's leading one adds one to the exponent. */
    const uint64_t below = (uint64_t)(exponent < 1 ? 0 : exponent - 1) << to.fraction_bits;

    return (cut_float){below + (significand >> 1 >> (shift - 1)), significand << (64 - shift)};
}

/* What follows "0x": digits with an optional point, then "p" and the exponent. */
static bool read_hex(const char *at, const char *end, spvw_float_parts *parts)
{
    enum { FAR_OUT = 9999 };
    uint64_t significand = 0;
    int64_t exponent = 63;
    int64_t written;
    bool has_point = false;

    for (; at < end && (spvw_digit_value(*at) < 16 || (*at == '.' && !has_point)); at++) {
        if (*at == '.') {
            has_point = true;
        } else if (significand >> 60 == 0) {
            significand = significand << 4 | spvw_digit_value(*at);
            exponent -= has_point ? 4 : 0;
        } else {
            exponent += has_point ? 0 : 4;
        }
    }
    if (at == end || (*at | 0x20) != 'p' || !spvw_read_exponent(at + 1, end, &written)) {
        return false;
    }
    for (exponent += written; significand != 0 && significand >> 63 == 0; significand <<= 1) {
        exponent--;
    }
    *parts = (spvw_float_parts){
        .fraction = significand << 1 >> (64 - SPVW_FRACTION_BITS),
        .exponent = exponent < -FAR_OUT  ? -FAR_OUT
                    : exponent > FAR_OUT ? FAR_OUT
                                         : (int32_t)exponent,
        .zero = significand == 0,
    };
    return true;
}

static spvw_float_parts split(uint64_t bits, uint32_t width)
{
    const uint32_t words[] = {(uint32_t)bits, (uint32_t)(bits >> 32)};
    spvw_float_parts parts;

    spvw_float_split((spvw_number){words, width, SPVW_NUMBER_FLOAT}, &parts);
    return parts;
}

/* Rounding the double again would be wrong where only its own rounding put it halfway. */
static uint64_t nearest_single(const spvw_decimal *decimal, const spvw_float_parts *parts)
{
    const layout single = {32, 23};
    const cut_float low = cut(parts, single);

    if (low.bits >= infinity_of(single)) {
        return infinity_of(single);
    }
    if (low.rest != HALF_A_PLACE) {
        return low.bits + (low.rest > HALF_A_PLACE);
    }
    const int side = spvw_decimal_side(decimal, parts);

    return low.bits + (side != 0 ? side > 0 : low.bits % 2);
}

/* In 8 bits spirv-as has two lapses, which are kept so that the modules are equal: a tiny value's
 * exponent wraps around, and E4M3's values from 256 on all become its largest. */
static uint64_t with_lapses(const spvw_float_parts *parts, layout to, uint64_t bits)
{
    enum { LARGEST_E4M3 = 0x7E };

    if (!parts->zero && parts->exponent < INT8_MIN) {
        const uint32_t exponent = (uint32_t)(parts->exponent + top_exponent_of(to) / 2);

        return (exponent << to.fraction_bits & infinity_of(to)) |
               parts->fraction >> (SPVW_FRACTION_BITS - to.fraction_bits);
    }
    return bits >= infinity_of(to) ? LARGEST_E4M3 : bits;
}

/* A decimal goes to the nearest float of 64 bits, or else first to the nearest of 32. */
static spvw_number_fit round_decimal(const spvw_decimal *decimal, layout to, uint32_t kind,
                                     uint64_t *bits)
{
    enum { SINGLE_448 = 0x43E00000 }; /* the largest E4M3, which has no infinity */

    spvw_float_parts parts = split(decimal->bits, 64);
    const uint64_t single = nearest_single(decimal, &parts);

    parts = to.width < 64 ? split(single, 32) : parts;
    *bits = cut(&parts, to).bits;
    if (kind == SPVW_NUMBER_FLOAT8_E4M3 ? single > SINGLE_448 : *bits >= infinity_of(to)) {
        return SPVW_OUT_OF_RANGE;
    }
    *bits = to.width == 8 ? with_lapses(&parts, to, *bits) : *bits;
    return kind == SPVW_NUMBER_FLOAT8_E5M2 && *bits == infinity_of(to) ? SPVW_OUT_OF_RANGE
                                                                       : SPVW_FITS;
}

spvw_number_fit spvw_read_float(const char *text, uint32_t length, uint32_t width, uint32_t kind,
                                uint32_t *words)
{
    const char *const end = text + length;
    const layout to = {width, spvw_float_fraction_bits(width, kind)};
    const bool is_negative = spvw_pass_sign(&text, end);
    spvw_number_fit fit = SPVW_MALFORMED;
    spvw_float_parts parts;
    spvw_decimal decimal;
    uint64_t bits = 0;

    if (spvw_starts_as_hex(text, end) && read_hex(text + 2, end, &parts)) {
        bits = cut(&parts, to).bits;
        fit = SPVW_FITS;
    } else if (spvw_decimal_read(&decimal, text, end)) {
        fit = round_decimal(&decimal, to, kind, &bits);
    }
    bits |= (uint64_t)is_negative << (width - 1);
    words[0] = (uint32_t)bits;
    if (width > 32) {
        words[1] = (uint32_t)(bits >> 32);
    }
    return fit;
}
