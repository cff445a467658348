/* Chooses the path that reads instructions. */
#include "parse/paths.h"

#ifdef SPVW_HAS_AVX2_PATH
#include <cpuid.h>

/* __builtin_cpu_supports would make every link depend on the compiler's run-time library. */
static bool cpu_has_avx2(void)
{
    enum { SSE_AND_AVX_STATE = 6, FEATURES = bit_AVX2 | bit_BMI | bit_BMI2 };
    uint32_t a, b, c, d;

    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & bit_OSXSAVE) == 0) {
        return false;
    }
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & SSE_AND_AVX_STATE) == SSE_AND_AVX_STATE &&
           __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & FEATURES) == FEATURES;
}

static bool can_use_avx2(void)
{
    enum { UNKNOWN, NO, YES };
    static int cached; /* threads that race here all store the same answer */
    int answer = __atomic_load_n(&cached, __ATOMIC_RELAXED);

    if (answer == UNKNOWN) {
        answer = cpu_has_avx2() ? YES : NO;
        __atomic_store_n(&cached, answer, __ATOMIC_RELAXED);
    }
    return answer == YES;
}
#endif

spvw_path *spvw_path_choose(uint32_t flags)
{
    const bool vector = (flags & (SPVW_OPTION_PORTABLE_PATH | SPVW_OPTION_GENERAL_PATH)) == 0;

    (void)vector;
#ifdef SPVW_HAS_AVX2_PATH
    if (vector && can_use_avx2()) {
        return spvw_path_avx2;
    }
#endif
#ifdef SPVW_HAS_NEON_PATH
    if (vector) {
        return spvw_path_neon;
    }
#endif
#ifdef SPVW_HAS_PORTABLE_PATH
    if ((flags & SPVW_OPTION_GENERAL_PATH) == 0) {
        return spvw_path_portable;
    }
#endif
    return spvw_path_general;
}
