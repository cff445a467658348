/* Checking a module for more than its first fault. docs/reports.md says where the check goes on. */
#ifndef SPVW_ALL_ERRORS_H
#define SPVW_ALL_ERRORS_H

#include <spvwalk/parse.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The largest `max_errors`. */
#define SPVW_MOST_ERRORS 1000u

/** Takes the next fault, which lasts until the call returns. SPVW_STOP asks for no more. */
typedef spvw_flow spvw_error_sink(void *user, const spvw_error *error);

/**
 * The bytes of scratch that spvw_check_all needs: the full level's, two thirds of the module's
 * size, and 128 bytes an error.
 */
SPVW_API size_t spvw_check_all_scratch_size(const void *module, size_t byte_size,
                                            const spvw_options *options, uint32_t max_errors);

/**
 * As spvw_check_with at SPVW_LEVEL_FULL, with the same status and `*error`. If the module is
 * invalid or unsupported, `sink` then gets that fault and the others that can safely be found, in
 * the module's order, and at most `max_errors` in all. One that follows from another is left out.
 *
 * `max_errors` is from 1 to SPVW_MOST_ERRORS. `options` and `error` may be NULL.
 * Cost: a module that passes takes the one pass of spvw_check_with. One that is refused takes two
 * more passes, and one of the structure level for each use of an undefined id, up to 64; constant
 * stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_check_all(const void *module, size_t byte_size,
                                                   const spvw_options *options, uint32_t max_errors,
                                                   spvw_error_sink *sink, void *user, void *scratch,
                                                   size_t scratch_size, spvw_error *error);

#ifdef __cplusplus
}
#endif

#endif
