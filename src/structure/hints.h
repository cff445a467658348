/* Hints that keep the structure level's inner loop straight and in registers. */
#ifndef SPVW_STRUCTURE_HINTS_H
#define SPVW_STRUCTURE_HINTS_H

/* For a function whose tests fall away once it is inlined with a constant outline. */
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define SPVW_FOLDED static inline __attribute__((always_inline))
#else
#define SPVW_FOLDED static inline
#endif

#ifdef __GNUC__
#define SPVW_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define SPVW_RARELY(condition) (condition)
#endif

#endif
