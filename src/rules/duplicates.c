/* A merge sort that stops at the first tie. No order of the input slows it. */
#include "rules/duplicates.h"

#include <string.h>

typedef struct offset_sorter {
    const uint32_t *words;
    spvw_inst_order *compare;
    uint32_t *offsets;
    uint32_t *spare;
} offset_sorter;

/* Merges the run of `left_count` offsets that ends at `right` with the one from there to `end`.
 * Returns as spvw_repeat_among does. */
static uint32_t merge_runs(const offset_sorter *sorter, uint32_t left_count, uint32_t *right,
                           const uint32_t *end)
{
    uint32_t *out = right - left_count;
    const uint32_t *left = memcpy(sorter->spare, out, left_count * sizeof *out);

    while (out != right) {
        const int order =
            right == end ? -1 : sorter->compare(sorter->words + *left, sorter->words + *right);

        if (order == 0) {
            sorter->offsets[0] = *left;
            return *right;
        }
        *out++ = order < 0 ? *left++ : *right++;
    }
    return 0;
}

uint32_t spvw_repeat_among(const uint32_t *words, uint32_t *offsets, uint32_t count,
                           spvw_inst_order *compare)
{
    const offset_sorter sorter = {words, compare, offsets, offsets + count};
    uint32_t repeat = 0;

    /* The runs so far are as long as the bits of `end`. Two of one length merge at once, while
     * their instructions are still in the cache, and at the last all do. */
    for (uint32_t end = 2; end <= count && repeat == 0; end++) {
        for (uint32_t length = 1; length < end && repeat == 0; length *= 2) {
            const uint32_t last_start = (end - 1) & ~(length - 1);

            if ((last_start & length) != 0) {
                repeat = merge_runs(&sorter, length, offsets + last_start, offsets + end);
            } else if (end != count) {
                break;
            }
        }
    }
    return repeat;
}

bool spvw_sort_instructions(spvw_checker *checker, uint32_t first, uint32_t end,
                            spvw_inst_order *compare, uint32_t *repeat)
{
    const spvw_ref top = checker->model.top;

    for (uint32_t at = first; at < end; at = spvw_next_inst(checker, at)) {
        if (!spvw_append(checker, at)) {
            return false;
        }
    }
    const uint32_t count = checker->model.top - top;
    if (spvw_take(checker, count) == NULL) {
        return false;
    }
    *repeat = spvw_repeat_among(checker->model.words, spvw_at(checker, top), count, compare);
    checker->clues.rival = *repeat != 0 ? *(const uint32_t *)spvw_at(checker, top) : 0;
    checker->model.top = top + count;
    return true;
}

bool spvw_find_repeat(spvw_checker *checker, uint32_t first, uint32_t end, spvw_inst_order *compare,
                      uint32_t *repeat)
{
    const spvw_ref top = checker->model.top;

    *repeat = 0;
    const bool fits = first == end || spvw_next_inst(checker, first) == end ||
                      spvw_sort_instructions(checker, first, end, compare, repeat);
    checker->model.top = top;
    return fits;
}
