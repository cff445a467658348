/* The fast path for x86-64 with AVX2. */
#include "parse/paths.h"

#ifdef SPVW_HAS_AVX2_PATH
#include <immintrin.h>

#include "parse/fast_path.h"

#define AVX2 __attribute__((target("avx2,bmi,bmi2")))

static inline AVX2 __m256i load_window(const void *words)
{
    return _mm256_loadu_si256(words);
}

static inline AVX2 bool avx2_ids_fit(uint32_t last_id, const uint32_t *window,
                                     const uint32_t *lanes)
{
    const __m256i last = _mm256_set1_epi32((int)last_id);
    const __m256i from_zero = _mm256_add_epi32(load_window(window), _mm256_set1_epi32(-1));
    const __m256i outside = _mm256_cmpeq_epi32(_mm256_min_epu32(from_zero, last), last);

    return _mm256_testz_ps(_mm256_castsi256_ps(outside), _mm256_castsi256_ps(load_window(lanes)));
}

static inline AVX2 uint32_t avx2_text_bytes(const uint32_t *window)
{
    const __m256i text = _mm256_cmpgt_epi8(load_window(window), _mm256_setzero_si256());

    return _tzcnt_u32(~(uint32_t)_mm256_movemask_epi8(text));
}

static inline AVX2 bool avx2_ranges_fit(uint32_t last_id, const uint32_t *window,
                                        const spvw_shape *shape)
{
    const __m256i last = _mm256_set1_epi32((int)(last_id + INT32_MAX));
    const __m256i above =
        _mm256_cmpgt_epi32(_mm256_add_epi32(load_window(window), load_window(shape->range_bias)),
                           _mm256_max_epi32(last, load_window(shape->range_limit)));

    return (uint8_t)_mm256_movemask_ps(_mm256_castsi256_ps(above)) == shape->range_signs;
}

SPVW_DEFINE_FAST_PATH(spvw_path_avx2, AVX2, avx2_ids_fit, avx2_text_bytes, avx2_ranges_fit)
#endif
