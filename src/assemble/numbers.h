/* Reads literal numbers as spirv-as does. docs/assembler.md gives the forms and the rounding. */
#ifndef SPVW_ASSEMBLE_NUMBERS_H
#define SPVW_ASSEMBLE_NUMBERS_H

#include "assemble/scanner.h"
#include "parse/number.h"

/* A wider literal would let a few bytes of text ask for a large part of a module. */
enum { SPVW_WIDEST_LITERAL = 4096, SPVW_MOST_LITERAL_WORDS = SPVW_WIDEST_LITERAL / 32 };

typedef enum spvw_number_fit { SPVW_FITS, SPVW_MALFORMED, SPVW_OUT_OF_RANGE } spvw_number_fit;

/* The value of a hexadecimal digit, or 16 for any other character. */
static inline uint32_t spvw_digit_value(char c)
{
    const uint32_t letter = (uint32_t)(c | 0x20) - 'a';

    return spvw_is_digit(c) ? (uint32_t)(c - '0') : letter < 6 ? letter + 10 : 16;
}

/* Passes a sign, if there is one, and returns whether it is a minus. */
static inline bool spvw_pass_sign(const char **at, const char *end)
{
    return *at < end && (**at == '-' || **at == '+') && *(*at)++ == '-';
}

static inline bool spvw_starts_as_hex(const char *at, const char *end)
{
    return end - at >= 2 && at[0] == '0' && (at[1] | 0x20) == 'x';
}

/* In integers.c. It fills as many `words` as the width takes, which is from 1 to the widest. */
spvw_number_fit spvw_read_integer(const char *text, uint32_t length, uint32_t width, bool is_signed,
                                  uint32_t *words);

/* In floats.c. The format must have a layout: see spvw_float_fraction_bits. */
spvw_number_fit spvw_read_float(const char *text, uint32_t length, uint32_t width, uint32_t kind,
                                uint32_t *words);

/* An unsigned integer of 32 bits. The short cut takes a decimal that cannot overflow. */
SPVW_FOLDED spvw_number_fit spvw_read_word(const char *text, uint32_t length, uint32_t *word)
{
    uint32_t value = 0;
    uint32_t count = 0;

    if (length == 1 || (length - 1 < 9 && *text != '0')) {
        for (; count < length && spvw_is_digit(text[count]); count++) {
            value = value * 10 + (uint32_t)(text[count] - '0');
        }
        if (count == length) {
            *word = value;
            return SPVW_FITS;
        }
    }
    return spvw_read_integer(text, length, 32, false, word);
}

#endif
