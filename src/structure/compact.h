/* The structure level, in scratch and time that follow the module's size and not its bound. */
#ifndef SPVW_STRUCTURE_COMPACT_H
#define SPVW_STRUCTURE_COMPACT_H

#include <spvwalk/check.h>

/* As spvw_structure_read with no visitor, with the same verdict and error. Whatever the bound, it
 * fits in 4 x `byte_size` + 2 KiB of scratch. */
spvw_status spvw_compact_structure_read(const void *module, size_t byte_size,
                                        const spvw_options *options, void *scratch,
                                        size_t scratch_size, spvw_error *error);

#endif
