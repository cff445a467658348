/* Reads the values that a caller gives for specialization constants: the host's own types, at any
 * alignment. */
#ifndef SPVW_MODULE_VALUES_HOST_H
#define SPVW_MODULE_VALUES_HOST_H

#include <spvwalk/base.h>

/* The bytes of a number of `width` bits. */
static inline size_t spvw_host_size(uint32_t width)
{
    return width <= 8 ? 1 : width <= 16 ? 2 : (size_t)(width + 31) / 32 * 4;
}

/* One word of the literal for a number of such a size. */
uint32_t spvw_host_word(const void *data, size_t byte_size, uint32_t index, bool is_signed);

/* Whether a number of the size for `format` is in its range, as one of 7 bits may not be. */
bool spvw_host_fits(const void *data, uint32_t format);

bool spvw_host_is_true(const void *data, size_t byte_size);

/* `width` bits, at most 64, from bit `first` of the bytes of an OpSpecConstantDataKHR. Whole
 * elements of 16, 32 or 64 bits are the host's; others are packed from each byte's lowest bit up.
 * Bits past the end are zeros. */
uint64_t spvw_host_element(const void *data, size_t byte_size, uint64_t first, uint32_t width);

#endif
