/* Looking inside a module held in memory. */
#ifndef SPVW_MODULE_H
#define SPVW_MODULE_H

#include <spvwalk/parse.h>

#ifdef __cplusplus
extern "C" {
#endif

/** An indexed module. It lives in the scratch, which must not move, and needs no clean-up. */
typedef struct spvw_module spvw_module;

/** How much of a module a view covers. */
typedef enum spvw_extent {
    SPVW_EXTENT_WHOLE = 0,
    /** All before the first OpFunction. What follows is neither read nor checked. */
    SPVW_EXTENT_PREAMBLE = 1
} spvw_extent;

/**
 * The bytes of scratch that are always enough to open this module, at this address. It follows
 * the word counts through the extent, and is safe on any bytes. `options` may be NULL.
 */
SPVW_API size_t spvw_module_scratch_size(const void *module, size_t byte_size, spvw_extent extent,
                                         const spvw_options *options);

/**
 * Checks the extent at the grammar level, and indexes it. The view borrows the module, which may
 * have any alignment and byte order, and must not change while the view is in use. `options` and
 * `error` may be NULL. SPVW_OPTION_ALLOW_UNKNOWN is a bad argument.
 *
 * Returns SPVW_OK and sets `*view`; or a SPVW_ERR_* status, and sets it to NULL.
 * Cost: near linear in the extent's size and its largest id; constant stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_open(spvw_module **view, const void *module,
                                                     size_t byte_size, spvw_extent extent,
                                                     const spvw_options *options, void *scratch,
                                                     size_t scratch_size, spvw_error *error);

/** The version, generator and bound. The header lasts as long as the view. */
SPVW_API const spvw_header *spvw_module_header(const spvw_module *view);

/** A position in one listing of one view. Start it as `{0}`, or `{}` in C++. */
typedef struct spvw_iter {
    uint32_t internal[2];
} spvw_iter;

/** Lists the instructions. Their words last as long as the view. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_next_inst(const spvw_module *view, spvw_iter *iter,
                                                          spvw_inst *inst);

/** The instruction that defines `id`, whose `type_id` is the id's type; or SPVW_NOT_FOUND. */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_definition(const spvw_module *view, uint32_t id,
                                                           spvw_inst *inst);

#ifdef __cplusplus
}
#endif

#endif
