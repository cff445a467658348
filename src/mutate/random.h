/* The mutator's only source of chance: SplitMix64, which gives the same numbers on every host. */
#ifndef SPVW_MUTATE_RANDOM_H
#define SPVW_MUTATE_RANDOM_H

#include <spvwalk/base.h>

#define SPVW_COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))
#define SPVW_RANDOM_OF(random, array) ((array)[spvw_random_below(random, SPVW_COUNT_OF(array))])

/* No expression may draw twice: compilers order arguments and initialisers differently. */
typedef struct spvw_random {
    uint64_t state;
} spvw_random;

static inline uint32_t spvw_random_word(spvw_random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15u;

    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return (uint32_t)(bits >> 32);
}

/* 0 for an `end` of 0. */
static inline uint32_t spvw_random_below(spvw_random *random, uint32_t end)
{
    return (uint32_t)((uint64_t)spvw_random_word(random) * end >> 32);
}

static inline bool spvw_one_in(spvw_random *random, uint32_t count)
{
    return spvw_random_below(random, count) == 0;
}

#endif
