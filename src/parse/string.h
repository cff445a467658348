/* Checks the content of a string operand. */
#ifndef SPVW_PARSE_STRING_H
#define SPVW_PARSE_STRING_H

#include <spvwalk/parse.h>

static inline uint32_t spvw_string_byte(const uint32_t *words, size_t index)
{
    return words[index / 4] >> (index % 4 * 8) & 0xFF;
}

/* `words` hold a NUL in their last word and in no other. Returns SPVW_CODE_NONE,
 * SPVW_CODE_STRING_PADDING or SPVW_CODE_STRING_NOT_UTF8, with the offending byte's index. */
spvw_code spvw_string_check(const uint32_t *words, uint32_t word_count, uint32_t *byte_index);

#endif
