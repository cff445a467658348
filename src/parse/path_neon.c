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

static inline bool neon_ids_fit(uint32_t last_id, const uint32_t *window, const uint32_t *lanes)
{
    const uint32x4_t low = ids_outside(window, lanes, last_id);

    return vmaxvq_u32(vorrq_u32(low, ids_outside(window + 4, lanes + 4, last_id))) == 0;
}

/* How many of 16 bytes are text. Narrowing leaves four bits for each byte's comparison. */
static inline uint32_t half_text_bytes(const uint32_t *words)
{
    const uint8x16_t others = vclezq_s8(vreinterpretq_s8_u32(vld1q_u32(words)));
    const uint8x8_t nibbles = vshrn_n_u16(vreinterpretq_u16_u8(others), 4);
    const uint64_t bits = vget_lane_u64(vreinterpret_u64_u8(nibbles), 0);

    return bits != 0 ? (uint32_t)__builtin_ctzll(bits) / 4 : 16;
}

static inline uint32_t neon_text_bytes(const uint32_t *window)
{
    const uint32_t low = half_text_bytes(window);

    return low + (low == 16 ? half_text_bytes(window + 4) : 0);
}

SPVW_DEFINE_FAST_PATH(spvw_path_neon, , neon_ids_fit, neon_text_bytes, NULL)
#endif
