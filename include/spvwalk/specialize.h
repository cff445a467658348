/* Judging and querying a module as one pipeline has it: with an entry point, and with values for
 * its specialization constants.
 *
 *     status = spvw_module_check(&view, code, byte_size, &options, kept, kept_size, &error);
 *     ...and for each pipeline, on any thread:
 *     const spvw_options stage = {
 *         .struct_size = sizeof stage,
 *         .entry_point = info->pName,
 *         .entry_stages = info->stage,
 *         .specialization = (const spvw_specialization *)info->pSpecializationInfo};
 *     status = spvw_module_specialize(&specialized, view, &stage, scratch, size, &error);
 *
 * The same three options make one call do both: see docs/pipelines.md. */
#ifndef SPVW_SPECIALIZE_H
#define SPVW_SPECIALIZE_H

#include <spvwalk/module.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Where one constant's value lies, laid out as VkSpecializationMapEntry. A number takes the
 * smallest of the host's 1, 2, 4 and 8-byte types that holds its width, or above 64 bits uint32_t
 * words, lowest first. A Boolean takes 4 bytes, and is true unless zero; a kernel's may take 1.
 * OpSpecConstantDataKHR takes the bytes of its array, at the length that the values give it.
 */
typedef struct spvw_spec_entry {
    uint32_t spec_id;
    uint32_t offset; /**< In bytes, from the start of `data`. It needs no alignment. */
    size_t byte_size;
} spvw_spec_entry;

/**
 * Values for specialization constants, laid out as VkSpecializationInfo. A constant that has no
 * entry keeps its default, so one of zeros asks for the defaults alone. An entry that no constant
 * takes is ignored, and of two for one constant the first counts. It is read only during a call.
 */
typedef struct spvw_specialization {
    uint32_t entry_count;
    const spvw_spec_entry *entries;
    size_t data_size; /**< In bytes. */
    const void *data;
} spvw_specialization;

/** The bytes of scratch that are always enough to specialize this view. It may be 0. */
SPVW_API size_t spvw_module_specialize_scratch_size(const spvw_module *view);

/**
 * Gives every constant its value, and applies each rule that waited for one. Of `options`, which
 * may be NULL for the defaults, only `entry_point`, `entry_stages` and `specialization` are read.
 * The target, flags, limits and device are those with which `view` was checked, so that device
 * must still be alive. A view from spvw_module_open gets its values, but is not judged.
 *
 * `*specialized` answers every query under the values. It borrows `view` and the scratch, and is
 * `view` itself if nothing depends on values. `view` is only read, so threads may share it, each
 * with its own scratch. A view that has values already is a bad argument.
 *
 * Returns SPVW_OK and sets `*specialized`; or a SPVW_ERR_* status, and sets it to NULL. An entry
 * point that the module lacks, and a value of the wrong size or outside `data`, give
 * SPVW_ERR_BAD_ARGUMENT. `error` may be NULL.
 * Cost: one memcpy of the view's records, and the checks of what depends on a value; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_specialize(const spvw_module **specialized,
                                                           const spvw_module *view,
                                                           const spvw_options *options,
                                                           void *scratch, size_t scratch_size,
                                                           spvw_error *error);

#ifdef __cplusplus
}
#endif

#endif
