/* A decimal float's digits, and the double that is nearest to them. */
#ifndef SPVW_ASSEMBLE_DECIMAL_H
#define SPVW_ASSEMBLE_DECIMAL_H

#include "assemble/numbers.h"
#include "parse/registers.h"

/* No boundary between doubles has more digits, so of the rest it only matters that they exist. */
enum { SPVW_DECISIVE_DIGITS = 768 };

typedef struct spvw_decimal {
    char digits[SPVW_DECISIVE_DIGITS + 16]; /* from the first that is not 0; then an exponent */
    uint32_t count;
    uint64_t bits; /* of the double */
} spvw_decimal;

/* Reads all of a text such as "1.5e-3", which has no sign. Returns whether it is well formed.
 * A build with SPVW_GENERAL_REGISTERS_ONLY cannot call strtod, and reads none. */
bool spvw_decimal_read(spvw_decimal *decimal, const char *at, const char *end);

/* Whether the digits are above (1), at (0) or below (-1) their double, which must lie halfway
 * between two floats of 32 bits. */
int spvw_decimal_side(const spvw_decimal *decimal, const spvw_float_parts *halfway);

/* Reads all of a text that is an optional sign and decimal digits. A huge value is clamped. */
bool spvw_read_exponent(const char *at, const char *end, int64_t *exponent);

#endif
