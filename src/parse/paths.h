/* Which fast paths a build has. One optimised for size has none: their tables take 51 KiB. */
#ifndef SPVW_PARSE_PATHS_H
#define SPVW_PARSE_PATHS_H

#include "parse/reader.h"

#ifndef __OPTIMIZE_SIZE__
#define SPVW_HAS_PORTABLE_PATH
#if !defined(SPVW_NO_SIMD) && defined(__GNUC__) && defined(__x86_64__)
#define SPVW_HAS_AVX2_PATH
#elif !defined(SPVW_NO_SIMD) && defined(__aarch64__) && defined(__ARM_NEON) &&                     \
    defined(__AARCH64EL__)
#define SPVW_HAS_NEON_PATH
#endif
#endif

spvw_path spvw_path_portable;
spvw_path spvw_path_avx2;
spvw_path spvw_path_neon;

#endif
