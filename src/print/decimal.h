/* Writes decimal digits. Most of a listing is ids, so four digits are made at once, in a word. */
#ifndef SPVW_PRINT_DECIMAL_H
#define SPVW_PRINT_DECIMAL_H

#include <string.h>

#include "grammar/tables.h"

enum { SPVW_MAX_DECIMAL_BYTES = 10 };

/* The digits of a value below 10000, one a byte, with the first digit lowest. */
static inline uint32_t spvw_four_digits(uint32_t value)
{
    const uint32_t halves = value / 100 | value % 100 << 16;
    const uint32_t tens = halves * 103 >> 10 & 0x000F000F; /* each half divided by 10 */

    return tens | (halves - tens * 10) << 8;
}

/* Stores four characters, the lowest byte first. */
static inline void spvw_store_four(char *at, uint32_t word)
{
    const unsigned char bytes[4] = {(unsigned char)word, (unsigned char)(word >> 8),
                                    (unsigned char)(word >> 16), (unsigned char)(word >> 24)};

    memcpy(at, bytes, 4);
}

static inline void spvw_store_digits(char *at, uint32_t digits)
{
    spvw_store_four(at, digits | '0' * 0x01010101u);
}

static inline char *spvw_write_short_decimal(char *at, uint32_t value)
{
    const uint32_t digits = spvw_four_digits(value);
    const uint32_t leading_zeros = spvw_lowest_bit(digits | 1u << 24) / 8;

    spvw_store_digits(at, digits >> 8 * leading_zeros);
    return at + 4 - leading_zeros;
}

/* In printer.c: the same for 10000 and above. */
char *spvw_write_long_decimal(char *at, uint32_t value);

/* Returns the end of the digits, but may write to all SPVW_MAX_DECIMAL_BYTES at `at`. */
static inline char *spvw_write_decimal(char *at, uint32_t value)
{
    return value < 10000 ? spvw_write_short_decimal(at, value) : spvw_write_long_decimal(at, value);
}

#endif
