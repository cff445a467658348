/* Which fast paths a build has. One optimised for size has none: their tables take 51 KiB. */
#ifndef SPVW_PARSE_PATHS_H
#define SPVW_PARSE_PATHS_H

#include "parse/reader.h"
#include "parse/registers.h"

#ifndef __OPTIMIZE_SIZE__
#define SPVW_HAS_PORTABLE_PATH
#if !defined(SPVW_NO_SIMD) && !defined(SPVW_GENERAL_REGISTERS_ONLY)
#if defined(__GNUC__) && defined(__x86_64__)
#define SPVW_HAS_AVX2_PATH
#elif defined(__AARCH64EL__)
#define SPVW_HAS_NEON_PATH
#endif
#endif
#endif

spvw_path spvw_path_portable;
spvw_path spvw_path_avx2;
spvw_path spvw_path_neon;

#endif
