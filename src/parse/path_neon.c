/* The fast path for little-endian AArch64, which always has NEON. */
#include "parse/paths.h"

#ifdef SPVW_HAS_NEON_PATH
#include <arm_neon.h>

#include "parse/fast_path.h"

static inline uint32x4_t ids_outside(const uint32_t *words, const uint32_t *lanes, uint32_t last_id)
{
    const uint32x4_t from_zero = vsubq_u32(vld1q_u32(words), vdupq_n_u32(1));

    return vandq_u32(vcgeq_u32(from_zero, vdupq_n_u32(last_id)), vld1q_u32(lanes));
}

static inline bool neon_window_fits(const uint32_t *window, const uint32_t *lanes, uint32_t last_id)
{
    return vmaxvq_u32(vorrq_u32(ids_outside(window, lanes, last_id),
                                ids_outside(window + 4, lanes + 4, last_id))) == 0;
}

/* All ones for each of four words that has a NUL or a byte beyond ASCII. */
static inline uint16x4_t words_not_text(const uint32_t *words)
{
    const uint32x4_t bytes =
        vreinterpretq_u32_u8(vclezq_s8(vreinterpretq_s8_u32(vld1q_u32(words))));

    return vmovn_u32(vtstq_u32(bytes, bytes));
}

static inline uint32_t neon_window_text(const uint32_t *window)
{
    const uint8x8_t flags =
        vmovn_u16(vcombine_u16(words_not_text(window), words_not_text(window + 4)));
    const uint64_t bits = vget_lane_u64(vreinterpret_u64_u8(flags), 0);

    return bits != 0 ? (uint32_t)__builtin_ctzll(bits) / 8 : SPVW_WINDOW_WORDS;
}

const uint32_t *spvw_path_neon(spvw_reader *reader, const uint32_t *at, const uint32_t *end)
{
    return spvw_fast_path(reader, at, end, neon_window_fits, neon_window_text);
}
#endif
