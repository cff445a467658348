/* The fast path in plain C. */
#include "parse/paths.h"

#ifdef SPVW_HAS_PORTABLE_PATH
#include <string.h>

#include "parse/fast_path.h"

/* `last_id` is below 2^31, so an id outside its range makes one of the differences negative. */
static inline bool portable_ids_fit(uint32_t last_id, const uint32_t *window, const uint32_t *lanes)
{
    enum { HALF = SPVW_WINDOW_WORDS / 2 };
    uint32_t signs[HALF];
    uint64_t pairs[2];

    /* In this form compilers use whatever vectors the baseline instruction set has. */
#pragma GCC unroll 1
    for (int i = 0; i < HALF; i++) {
        signs[i] = (((window[i] - 1) | (last_id - window[i])) & lanes[i]) |
                   (((window[HALF + i] - 1) | (last_id - window[HALF + i])) & lanes[HALF + i]);
    }
    memcpy(pairs, signs, sizeof pairs);
    return ((pairs[0] | pairs[1]) & 0x8000000080000000u) == 0;
}

SPVW_DEFINE_FAST_PATH(spvw_path_portable, , portable_ids_fit, NULL, NULL)
#endif
