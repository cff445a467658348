/* Reads constants for the other queries. */
#ifndef SPVW_MODULE_CONSTANTS_H
#define SPVW_MODULE_CONSTANTS_H

#include "module/view.h"

/* As spvw_module_constant, but without the SpecId, and for one that stands before `user`. */
spvw_status spvw_constant_before(const spvw_module *view, uint32_t id, const uint32_t *user,
                                 spvw_constant *constant);

/* The id at `index` in a composite constant's own instruction, or 0. */
uint32_t spvw_constant_part(const spvw_module *view, const spvw_constant *composite,
                            uint32_t index);

/* Reads an integer constant that stands before `user`, and returns whether `id` is one. */
bool spvw_constant_count(const spvw_module *view, uint32_t id, const uint32_t *user,
                         spvw_count *count);

/* The low `width` bits, from 1 to 64, with the bits above them cleared or copied from the sign. */
static inline uint64_t spvw_extend_bits(uint64_t bits, uint32_t width, bool is_signed)
{
    const uint64_t sign = (uint64_t)1 << (width - 1);
    const uint64_t low = bits & (2 * sign - 1);

    return is_signed ? (low ^ sign) - sign : low;
}

#endif
