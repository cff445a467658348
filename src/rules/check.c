/* Runs the level that the caller chose. */
#include <spvwalk/check.h>

#include "parse/fault.h"
#include "rules/full.h"

spvw_status spvw_check_with(const void *module, size_t byte_size, spvw_level level,
                            const spvw_options *options, void *scratch, size_t scratch_size,
                            spvw_error *error)
{
    switch (level) {
    case SPVW_LEVEL_GRAMMAR:
        return spvw_read(module, byte_size, options, NULL, scratch, scratch_size, error);
    case SPVW_LEVEL_STRUCTURE:
        return spvw_structure_read(module, byte_size, options, NULL, scratch, scratch_size, error);
    case SPVW_LEVEL_FULL:
        return spvw_full_check(module, byte_size, options, scratch, scratch_size, error);
    default:
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
}

spvw_status spvw_check(const void *module, size_t byte_size, spvw_level level, void *scratch,
                       size_t scratch_size, spvw_error *error)
{
    return spvw_check_with(module, byte_size, level, NULL, scratch, scratch_size, error);
}
