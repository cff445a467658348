/* Floating-point arithmetic on bits, rounded to nearest even, with no help from the CPU or the
 * compiler's runtime. Formats are as SPVW_FORMAT builds them. */
#ifndef SPVW_MODULE_VALUES_FLOATS_H
#define SPVW_MODULE_VALUES_FLOATS_H

#include <spvwalk/base.h>

typedef enum spvw_real_sort { SPVW_REAL_FINITE, SPVW_REAL_INFINITE, SPVW_REAL_NAN } spvw_real_sort;

/* A finite one is `mantissa` x 2^`exponent`. Bit 62 is the mantissa's highest unless it is zero,
 * and its lowest also stands for any that were lost. */
typedef struct spvw_real {
    uint64_t mantissa;
    int32_t exponent;
    spvw_real_sort sort;
    bool is_negative;
} spvw_real;

/* Whether the two calls below take this format. */
bool spvw_real_has_format(uint32_t format);
spvw_real spvw_real_unpack(uint64_t bits, uint32_t format);
uint64_t spvw_real_pack(spvw_real real, uint32_t format);

spvw_real spvw_real_from_integer(uint64_t magnitude, bool is_negative);

/* Rounds towards zero. Returns false if the magnitude does not fit. */
bool spvw_real_to_integer(spvw_real real, uint64_t *magnitude);

/* These take what spvw_real_unpack gave. The remainder has the sign of `a`. */
spvw_real spvw_real_add(spvw_real a, spvw_real b);
spvw_real spvw_real_multiply(spvw_real a, spvw_real b);
spvw_real spvw_real_divide(spvw_real a, spvw_real b);
spvw_real spvw_real_remainder(spvw_real a, spvw_real b);

static inline bool spvw_real_is_zero(spvw_real real)
{
    return real.sort == SPVW_REAL_FINITE && real.mantissa == 0;
}

#endif
