/* Describes what an entry point uses, as text for the tests to compare. */
#ifndef TESTS_USAGE_H
#define TESTS_USAGE_H

#include "view.h"

/* The usage of the entry point of this name, in dirty scratch of exactly the stated size; or fails
 * the test. It lasts until the next call. */
const spvw_usage *usage_of(const spvw_module *view, const char *name, uint32_t flags);

/* Such as "rwa" or "w", or "-" for no access. */
const char *access_text(uint32_t access);

/* Holds that the module is valid, and that its entry point "main" uses exactly the variables that
 * `wanted` lists, as in "1:r 2:rwa 5:-", whether its view is checked or only opened. */
#define expect_uses(module, wanted) expect_uses_at(module, wanted, __FILE__, __LINE__)
void expect_uses_at(test_module module, const char *wanted, const char *file, int line);

#endif
