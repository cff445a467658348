/* The limits on a module, as the caller's options set them. */
#ifndef SPVW_PARSE_LIMITS_H
#define SPVW_PARSE_LIMITS_H

#include <spvwalk/parse.h>

/* The ceilings keep offsets in 32 bits, and leave an id's top bit free for comparisons. */
#define SPVW_BOUND_CEILING 0x10000000u
#define SPVW_BYTE_SIZE_CEILING 0x80000000u

static inline uint32_t spvw_limit(size_t chosen, uint32_t fallback, uint32_t ceiling)
{
    return chosen == 0 ? fallback : chosen < ceiling ? (uint32_t)chosen : ceiling;
}

static inline uint32_t spvw_options_max_bound(const spvw_options *adopted)
{
    return spvw_limit(adopted->max_bound, SPVW_DEFAULT_MAX_BOUND, SPVW_BOUND_CEILING);
}

static inline uint32_t spvw_options_max_byte_size(const spvw_options *adopted)
{
    return spvw_limit(adopted->max_byte_size, SPVW_DEFAULT_MAX_BYTE_SIZE, SPVW_BYTE_SIZE_CEILING);
}

/* Whether adopted options ask for the values of specialization constants. */
static inline bool spvw_options_specialize(const spvw_options *adopted)
{
    return adopted->entry_point != NULL || adopted->specialization != NULL;
}

/* The most scratch that those values, and finding what depends on them, add for a module. */
static inline uint64_t spvw_values_bytes(uint64_t byte_size)
{
    return 5 * byte_size + 1024;
}

/* Sets `*bound` to the header's, for sizing a scratch. If the reader will refuse the module for its
 * magic number, its bound or its size, that is 0 and the result is false. */
bool spvw_peek_bound(const void *module, size_t byte_size, const spvw_options *options,
                     uint32_t *bound);

#endif
