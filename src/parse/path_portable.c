/* The fast path in plain C. */
#include "parse/paths.h"

#ifdef SPVW_HAS_PORTABLE_PATH
#include "parse/fast_path.h"

/* `last_id` is below 2^31, so an id outside its range makes one of the differences negative. */
static inline bool portable_window_fits(const uint32_t *window, const uint32_t *lanes,
                                        uint32_t last_id)
{
    uint32_t signs = 0;

    for (int i = 0; i < SPVW_WINDOW_WORDS; i++) {
        signs |= ((window[i] - 1) | (last_id - window[i])) & lanes[i];
    }
    return signs >> 31 == 0;
}

const uint32_t *spvw_path_portable(spvw_reader *reader, const uint32_t *at, const uint32_t *end)
{
    return spvw_fast_path(reader, at, end, portable_window_fits, NULL);
}
#endif
