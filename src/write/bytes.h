/* Writes words in memory that may be unaligned or byte-swapped. */
#ifndef SPVW_WRITE_BYTES_H
#define SPVW_WRITE_BYTES_H

#include "parse/bytes.h"

static inline void spvw_store_word(void *bytes, size_t word_offset, bool swapped, uint32_t word)
{
    word = swapped ? spvw_swap_bytes(word) : word;
    memcpy((unsigned char *)bytes + 4 * word_offset, &word, sizeof word);
}

#endif
