/* Reads integers of any width: decimal, hexadecimal after "0x", and octal after "0". */
#include "assemble/numbers.h"

/* Returns what is carried out of the last word. */
static uint32_t multiply_add(uint32_t *words, uint32_t word_count, uint32_t factor, uint32_t carry)
{
    for (uint32_t i = 0; i < word_count; i++) {
        const uint64_t product = (uint64_t)words[i] * factor + carry;

        words[i] = (uint32_t)product;
        carry = (uint32_t)(product >> 32);
    }
    return carry;
}

static spvw_number_fit read_magnitude(const char *at, const char *end, uint32_t *words,
                                      uint32_t word_count)
{
    const bool is_hex = spvw_starts_as_hex(at, end);
    const uint32_t base = is_hex ? 16 : at < end && *at == '0' ? 8 : 10;
    bool overflows = false;

    at += is_hex ? 2 : 0;
    if (at == end) {
        return SPVW_MALFORMED;
    }
    memset(words, 0, word_count * sizeof *words);
    for (; at < end; at++) {
        const uint32_t digit = spvw_digit_value(*at);

        if (digit >= base) {
            return SPVW_MALFORMED;
        }
        overflows = overflows || multiply_add(words, word_count, base, digit) != 0;
    }
    return overflows ? SPVW_OUT_OF_RANGE : SPVW_FITS;
}

/* Returns false if the number is zero. */
static bool negate(uint32_t *words, uint32_t word_count)
{
    for (uint32_t i = 0; i < word_count; i++) {
        words[i] = ~words[i];
    }
    return multiply_add(words, word_count, 1, 1) == 0;
}

spvw_number_fit spvw_read_integer(const char *text, uint32_t length, uint32_t width, bool is_signed,
                                  uint32_t *words)
{
    const char *const end = text + length;
    const uint32_t word_count = (width + 31) / 32;
    const uint32_t top_bit = 1u << (width - 1) % 32;
    const uint32_t top_and_spare = ~(top_bit - 1);
    /* Without a sign, hexadecimal gives a signed number's bits, the top one too. */
    const bool gives_bits = !is_signed || spvw_starts_as_hex(text, end);
    const bool has_minus = spvw_pass_sign(&text, end);
    const spvw_number_fit fit = read_magnitude(text, end, words, word_count);
    uint32_t *const last = &words[word_count - 1];
    bool fits;

    if (fit != SPVW_FITS) {
        return fit;
    }
    if (has_minus && negate(words, word_count)) {
        fits = is_signed && (*last & top_and_spare) == top_and_spare;
    } else {
        fits = (*last & top_and_spare) <= (gives_bits ? top_bit : 0);
        *last |= is_signed && (*last & top_bit) != 0 ? top_and_spare : 0;
    }
    return fits ? SPVW_FITS : SPVW_OUT_OF_RANGE;
}
