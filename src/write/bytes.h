/* Words in memory that may be unaligned or byte-swapped. */
#ifndef SPVW_WRITE_BYTES_H
#define SPVW_WRITE_BYTES_H

#include <string.h>

#include "parse/reader.h"

static inline uint32_t spvw_load_word(const void *bytes, size_t word_offset, bool swapped)
{
    uint32_t word;

    memcpy(&word, (const unsigned char *)bytes + 4 * word_offset, sizeof word);
    return swapped ? spvw_swap_bytes(word) : word;
}

static inline void spvw_store_word(void *bytes, size_t word_offset, bool swapped, uint32_t word)
{
    word = swapped ? spvw_swap_bytes(word) : word;
    memcpy((unsigned char *)bytes + 4 * word_offset, &word, sizeof word);
}

enum { SPVW_BOUND_WORD = 3 };

#endif
