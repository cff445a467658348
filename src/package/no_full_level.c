/* Stands for the full level in the single file, which leaves it out. */
#include "parse/fault.h"
#include "rules/full.h"

spvw_status spvw_full_check(const void *module, size_t byte_size, const spvw_options *options,
                            void *scratch, size_t scratch_size, spvw_error *error)
{
    (void)module, (void)byte_size, (void)options, (void)scratch, (void)scratch_size;
    return spvw_fault_call(error, SPVW_CODE_OMITTED_LEVEL, 0);
}
