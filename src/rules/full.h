/* The full level's entry. */
#ifndef SPVW_RULES_FULL_H
#define SPVW_RULES_FULL_H

#include <spvwalk/parse.h>

/* spvw_check_with at SPVW_LEVEL_FULL. */
spvw_status spvw_full_check(const void *module, size_t byte_size, const spvw_options *options,
                            void *scratch, size_t scratch_size, spvw_error *error);

/* A checker that is ready for a pass over a module that passes the structure level; or NULL. */
struct spvw_checker *spvw_full_start(const void *module, size_t byte_size,
                                     const spvw_options *adopted, void *scratch,
                                     size_t scratch_size, spvw_error *error);

#endif
