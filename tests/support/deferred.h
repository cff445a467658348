/* Makes every test of a rule a test of that rule under specialization too. */
#ifndef TESTS_DEFERRED_H
#define TESTS_DEFERRED_H

#include "support.h"

/* Turns each OpConstant in turn into a specialization constant with the same default. Where
 * that module passes as it is written, its defaults must give `verdict`, which is the original's.
 * A module that is large, or has specialization constants of its own, is left alone. */
void expect_same_when_deferred(test_module module, const spvw_options *options,
                               const spvw_error *verdict);

/* For options that specialize: spvw_module_check without values, and then spvw_module_specialize,
 * must give the `verdict` of one call, and leave the first view's scratch as it was. */
void expect_same_when_open(const void *bytes, size_t byte_size, const spvw_options *options,
                           const spvw_error *verdict);

#endif
