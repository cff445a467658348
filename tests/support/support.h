/* What the Criterion suites share: verdicts, module files, and what a machine may lack. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <criterion/criterion.h>

#include "assemble.h"
#include "trace.h"

/* Checks with dirty scratch of exactly the stated size. `options` may be NULL. */
spvw_error check_bytes(const void *bytes, size_t byte_size, spvw_level level,
                       const spvw_options *options);

/* The formatted error, in a buffer that the next call overwrites. */
const char *message_of(const spvw_error *error);

/* The name of the rule that the error carries, or "". */
const char *rule_of(const spvw_error *error);

/* Each frees the module. A refused one must pass the levels below, and fail with this code at its
 * ">>" instruction, if it has one. */
#define expect_accepted(level, module)                                                             \
    expect_verdict(level, module, SPVW_CODE_NONE, __FILE__, __LINE__)
#define expect_refused(level, module, code) expect_verdict(level, module, code, __FILE__, __LINE__)
void expect_verdict(spvw_level level, test_module module, spvw_code code, const char *file,
                    int line);

/* The same with options, which the level below does not get. Returns the error. */
spvw_error expect_verdict_with(spvw_level level, const spvw_options *options, test_module module,
                               spvw_code code, const char *file, int line);

/* Reads a file, or fails the test. The caller frees `words`. */
test_module read_module(const char *path);

/* Calls `visit` for each file that the glob pattern matches, and fails the test if none does. */
typedef void module_visitor(const char *path, test_module module);
void for_each_module(const char *pattern, module_visitor *visit);

/* The same for ../shared/corpus and libclc's module. Without them it skips the test. */
void for_each_corpus_module(module_visitor *visit);

/* Skips the test for want of `what`, or fails it where SPVWALK_NO_SKIPS is set. */
void skip_for_want_of(const char *what);

#endif
