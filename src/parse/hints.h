/* Hints that keep the higher levels' inner loops straight and in registers. */
#ifndef SPVW_PARSE_HINTS_H
#define SPVW_PARSE_HINTS_H

#ifdef __has_feature
#define SPVW_HAS_FEATURE(name) __has_feature(name)
#else
#define SPVW_HAS_FEATURE(name) 0
#endif

/* For a function whose tests fall away once it is inlined with a constant outline. Under a
 * sanitizer they do not, and the copies take minutes to compile. */
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) &&                   \
    !defined(__SANITIZE_ADDRESS__) && !SPVW_HAS_FEATURE(address_sanitizer)
#define SPVW_FOLDED static inline __attribute__((always_inline))
#else
#define SPVW_FOLDED static inline
#endif

#ifdef __GNUC__
#define SPVW_RARELY(condition) __builtin_expect(!!(condition), 0)
#define SPVW_MOSTLY(condition) __builtin_expect(!!(condition), 1)
#define SPVW_SURELY(condition) ((condition) ? (void)0 : __builtin_unreachable())
#define SPVW_COLD __attribute__((cold))
#define SPVW_ASIDE static __attribute__((noinline, cold, unused))
#define SPVW_PURE __attribute__((pure))
#define SPVW_APART __attribute__((noinline))
#else
#define SPVW_RARELY(condition) (condition)
#define SPVW_MOSTLY(condition) (condition)
#define SPVW_SURELY(condition) ((void)0)
#define SPVW_COLD
#define SPVW_ASIDE static inline
#define SPVW_PURE
#define SPVW_APART
#endif

#endif
