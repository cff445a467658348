/* The search for two equal instructions. */
#include "rules/duplicates.h"
#include "support.h"

enum { MOST = 37 };

static int compare_keys(const uint32_t *a, const uint32_t *b)
{
    return spvw_compare_words(*a, *b);
}

/* Searches `count` shuffled keys, at offsets from 1, after copying the one at `earlier`. */
static void expect_repeat(uint32_t count, uint32_t earlier, uint32_t later)
{
    uint32_t keys[MOST + 1] = {0};
    uint32_t offsets[2 * MOST] = {0};

    for (uint32_t i = 1; i <= count; i++) {
        keys[i] = i * 0x9E3779B1u;
        offsets[i - 1] = i;
    }
    keys[later] = keys[earlier];
    cr_assert_eq(spvw_repeat_among(keys, offsets, count, compare_keys), later);
    cr_assert(later == 0 || offsets[0] == earlier);
}

Test(duplicates, finds_none_among_distinct_instructions)
{
    for (uint32_t count = 0; count <= MOST; count++) {
        expect_repeat(count, 0, 0);
    }
}

Test(duplicates, finds_a_pair_wherever_it_stands)
{
    for (uint32_t count = 2; count <= MOST; count++) {
        for (uint32_t later = 2; later <= count; later++) {
            for (uint32_t earlier = 1; earlier < later; earlier++) {
                expect_repeat(count, earlier, later);
            }
        }
    }
}
