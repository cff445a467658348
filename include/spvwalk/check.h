/* Judging a module, at the level that the caller chooses. */
#ifndef SPVW_CHECK_H
#define SPVW_CHECK_H

#include <spvwalk/parse.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Checks a module at `level`. Size the scratch with spvw_scratch_size; it need not be cleared,
 * and can be used again. `error` may be NULL. This links every level: for the grammar level
 * alone, call spvw_read.
 *
 * Returns SPVW_OK or a SPVW_ERR_* status.
 * Cost: near linear in the module's size and its largest id; constant stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_check(const void *module, size_t byte_size,
                                               spvw_level level, void *scratch, size_t scratch_size,
                                               spvw_error *error);

/** The same, with options. Size the scratch with spvw_scratch_size_with. */
SPVW_API SPVW_NODISCARD spvw_status spvw_check_with(const void *module, size_t byte_size,
                                                    spvw_level level, const spvw_options *options,
                                                    void *scratch, size_t scratch_size,
                                                    spvw_error *error);

#ifdef __cplusplus
}
#endif

#endif
