/* The fast path for x86-64 with AVX2. */
#include "parse/paths.h"

#ifdef SPVW_HAS_AVX2_PATH
#include <immintrin.h>

#include "parse/fast_path.h"

#define AVX2 __attribute__((target("avx2,bmi,bmi2")))

static inline AVX2 __m256i load_window(const uint32_t *words)
{
    return _mm256_loadu_si256((const __m256i *)(const void *)words);
}

/* Adding INT32_MAX maps id 1 to the lowest signed number, and id 0 to the highest. */
static inline AVX2 bool avx2_window_fits(const uint32_t *window, const uint32_t *lanes,
                                         uint32_t last_id)
{
    const __m256i ids = _mm256_add_epi32(load_window(window), _mm256_set1_epi32(INT32_MAX));
    const __m256i inside = _mm256_cmpgt_epi32(_mm256_set1_epi32(INT32_MIN + (int32_t)last_id), ids);

    return _mm256_testc_ps(_mm256_castsi256_ps(inside), _mm256_castsi256_ps(load_window(lanes)));
}

static inline AVX2 uint32_t avx2_window_text(const uint32_t *window)
{
    const __m256i text = _mm256_cmpgt_epi8(load_window(window), _mm256_setzero_si256());

    return _tzcnt_u32(~(uint32_t)_mm256_movemask_epi8(text)) / 4;
}

AVX2 const uint32_t *spvw_path_avx2(spvw_reader *reader, const uint32_t *at, const uint32_t *end)
{
    return spvw_fast_path(reader, at, end, avx2_window_fits, avx2_window_text);
}
#endif
