/* Opens module views for the tests of the queries. */
#ifndef TESTS_VIEW_H
#define TESTS_VIEW_H

#include "support.h"

/* Opens all of a module, in dirty scratch of exactly the stated size, or fails the test. The view
 * and the module last until the next call, or the end of the test program. */
const spvw_module *view_of(test_module module);

/* Holds two integers or two strings equal. They compile faster than Criterion's macros. */
#define expect_equal(got, wanted)                                                                  \
    expect_equal_at((uint64_t)(got), (uint64_t)(wanted), #got, __FILE__, __LINE__)
#define expect_string(got, wanted)                                                                 \
    expect_equal_at(spvw_string_equals(got, wanted), true, #got " is " #wanted, __FILE__, __LINE__)
void expect_equal_at(uint64_t got, uint64_t wanted, const char *what, const char *file, int line);

#endif
