/* Runs the structure level by rank where ids are sparse. */
#include "structure/compact.h"

#include "parse/sparse.h"

spvw_status spvw_compact_structure_read(const void *module, size_t byte_size,
                                        const spvw_options *options, void *scratch,
                                        size_t scratch_size, spvw_error *error)
{
    /* A forward reference marks its id, which may never be defined. */
    const spvw_sparse_level level = {spvw_sparse_collect_all, spvw_structure_stream_init};

    return spvw_module_is_sparse(module, byte_size, options)
               ? spvw_sparse_read(&level, module, byte_size, options, scratch, scratch_size, error)
               : spvw_structure_read(module, byte_size, options, NULL, scratch, scratch_size,
                                     error);
}
