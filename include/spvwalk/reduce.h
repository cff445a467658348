/* Makes a module smaller, for as long as the caller finds it interesting. Link spvwalk_mutate.
 *
 *     size_t size = spvw_reduce_scratch_size(bytes, byte_size, &options);
 *     status = spvw_reduce_init(&reducer, bytes, byte_size, &options, scratch, size, &error);
 *     while (spvw_reduce_next(reducer, &candidate) == SPVW_OK)
 *         if (still_crashes(candidate.words, candidate.count))
 *             spvw_reduce_keep(reducer);
 *     save(spvw_reduce_best(reducer));
 *
 * The same module, options and choices give the same candidates, within one release. They are in
 * the host's byte order, and keep their ids. */
#ifndef SPVW_REDUCE_H
#define SPVW_REDUCE_H

#include <spvwalk/fields.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A reduction. It lives in the scratch, which must not move, and needs no clean-up. */
typedef struct spvw_reducer spvw_reducer;

/** The bytes of scratch to reduce this module. It is safe on any bytes. `options` may be NULL. */
SPVW_API size_t spvw_reduce_scratch_size(const void *module, size_t byte_size,
                                         const spvw_options *options);

/**
 * Starts a reduction. The module and `options` are copied, but what those point to is borrowed.
 * `options` and `error` may be NULL, and the scratch needs no alignment or clearing.
 *
 * Every candidate passes the best of these checks that the module passes: the full level with
 * `options`; the full level without their target, device, entry point and values; the structure
 * level, and then the grammar level, likewise without.
 *
 * Returns SPVW_OK and sets `*reducer`; or a SPVW_ERR_* status, and sets it to NULL. A module that
 * fails the grammar level gives that error, and options that a check refuses SPVW_ERR_BAD_ARGUMENT.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_reduce_init(spvw_reducer **reducer, const void *module,
                                                     size_t byte_size, const spvw_options *options,
                                                     void *scratch, size_t scratch_size,
                                                     spvw_error *error);

/** The level that candidates pass, and in `*has_options` whether that is with all the options. */
SPVW_API spvw_level spvw_reduce_level(const spvw_reducer *reducer, bool *has_options);

/**
 * Gives a module that is smaller than the best so far. Its words last until the next call of this
 * function or of spvw_reduce_keep. Large steps come first.
 *
 * Returns SPVW_OK; or SPVW_END, once no step is left that has not been offered.
 * Cost: one check for each step that it tries, valid or not; constant stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_reduce_next(spvw_reducer *reducer, spvw_words *candidate);

/** Makes the last candidate the best so far. It does nothing if there is none. */
SPVW_API void spvw_reduce_keep(spvw_reducer *reducer);

/** The last candidate that was kept, or else the module. It lasts until spvw_reduce_keep. */
SPVW_API spvw_words spvw_reduce_best(const spvw_reducer *reducer);

#ifdef __cplusplus
}
#endif

#endif
