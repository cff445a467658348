/* Finds two instructions that say the same, in O(n log n) comparisons whatever the input. */
#ifndef SPVW_RULES_DUPLICATES_H
#define SPVW_RULES_DUPLICATES_H

#include "rules/checker.h"

/* Orders two instructions, given by their words, as memcmp does. */
typedef int spvw_inst_order(const uint32_t *a, const uint32_t *b);

static inline int spvw_compare_words(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

/* The later of two equal instructions among those at `offsets`, or 0. The offsets ascend, and have
 * room for `count` more after them. This overwrites them, and leaves the earlier one's first. */
uint32_t spvw_repeat_among(const uint32_t *words, uint32_t *offsets, uint32_t count,
                           spvw_inst_order *compare);

/* Sets `*repeat` to the later of two equal instructions between the offsets `first` and `end`, or
 * to 0. The earlier is then the next refusal's rival. Returns false if there is no room for two
 * words each. */
bool spvw_find_repeat(spvw_checker *checker, uint32_t first, uint32_t end, spvw_inst_order *compare,
                      uint32_t *repeat);

/* The same, and it leaves their offsets appended: sorted, if none repeats. */
bool spvw_sort_instructions(spvw_checker *checker, uint32_t first, uint32_t end,
                            spvw_inst_order *compare, uint32_t *repeat);

#endif
