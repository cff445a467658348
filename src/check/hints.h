/* Hints that keep the structure level's inner loop straight and in registers. */
#ifndef SPVW_CHECK_HINTS_H
#define SPVW_CHECK_HINTS_H

#ifdef __GNUC__
#define SPVW_APART __attribute__((noinline))
#define SPVW_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define SPVW_APART
#define SPVW_RARELY(condition) (condition)
#endif

#endif
