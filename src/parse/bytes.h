/* Reads words in memory that may be unaligned or byte-swapped. */
#ifndef SPVW_PARSE_BYTES_H
#define SPVW_PARSE_BYTES_H

#include <string.h>

#include "parse/reader.h"

static inline uint32_t spvw_load_word(const void *bytes, size_t word_offset, bool swapped)
{
    uint32_t word;

    memcpy(&word, (const unsigned char *)bytes + 4 * word_offset, sizeof word);
    return swapped ? spvw_swap_bytes(word) : word;
}

/* Whether a module of at least a word is in the other byte order, if it is a module at all. */
static inline bool spvw_is_swapped(const void *module)
{
    return spvw_load_word(module, 0, false) != SPVW_MAGIC;
}

enum { SPVW_BOUND_WORD = 3 };

#endif
