/* Turns the host's values into the bits of literals. */
#include "module/values/host.h"

#include <string.h>

#include "parse/bytes.h"

uint32_t spvw_host_word(const void *data, size_t byte_size, uint32_t index, bool is_signed)
{
    if (byte_size == 1) {
        const uint32_t byte = *(const uint8_t *)data;

        return is_signed ? (byte ^ 0x80) - 0x80 : byte;
    }
    if (byte_size == 2) {
        uint16_t half;

        memcpy(&half, data, sizeof half);
        return is_signed ? (half ^ 0x8000u) - 0x8000 : half;
    }
    if (byte_size == 8) {
        uint64_t wide;

        memcpy(&wide, data, sizeof wide);
        return (uint32_t)(wide >> (32 * index));
    }
    return spvw_load_word(data, index, false);
}

bool spvw_host_fits(const void *data, uint32_t format)
{
    const uint32_t width = SPVW_FORMAT_WIDTH(format);
    const bool is_signed = SPVW_FORMAT_KIND(format) == SPVW_NUMBER_SIGNED;
    const uint32_t top = spvw_host_word(data, spvw_host_size(width), (width - 1) / 32, is_signed);
    const bool is_negative = is_signed && top >> 31 != 0;

    return width % 32 == 0 || (is_negative ? ~top : top) >> (width % 32 - is_signed) == 0;
}

bool spvw_host_is_true(const void *data, size_t byte_size)
{
    const uint8_t *bytes = data;
    uint8_t any = 0;

    for (size_t i = 0; i < byte_size; i++) {
        any |= bytes[i];
    }
    return any != 0;
}

uint64_t spvw_host_element(const void *data, size_t byte_size, uint64_t first, uint32_t width)
{
    const uint8_t *bytes = data;
    uint64_t bits = 0;

    if ((width == 16 || width == 32 || width == 64) && (first + width) / 8 <= byte_size) {
        bytes += (size_t)(first / 8);
        return spvw_host_word(bytes, width / 8, 0, false) |
               (width == 64 ? (uint64_t)spvw_host_word(bytes, 8, 1, false) << 32 : 0);
    }
    for (uint64_t bit = first + width; bit-- > first;) {
        bits = bits << 1 | (bit / 8 < byte_size ? (uint32_t)bytes[bit / 8] >> bit % 8 & 1u : 0u);
    }
    return bits;
}
