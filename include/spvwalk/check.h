/* Judging a module, at the level that the caller chooses.
 *
 * A module that changes during a call can make it crash or hang: check a copy, as parse.h says. */
#ifndef SPVW_CHECK_H
#define SPVW_CHECK_H

#include <spvwalk/parse.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum spvw_support {
    SPVW_SUPPORT_ANY = 1,   /**< Everything, whatever is listed. */
    SPVW_SUPPORT_LISTED = 2 /**< What is listed, which may be nothing. */
} spvw_support;

/** What a device supports of one kind of thing. One that is left zero is a bad argument. */
typedef struct spvw_device_values {
    uint32_t support; /**< A spvw_support. */
    const uint32_t *values;
    size_t count;
} spvw_device_values;

typedef struct spvw_device_names {
    uint32_t support; /**< A spvw_support. */
    const char *const *names;
    size_t count;
} spvw_device_names;

/** Initialisers for both. SPVW_DEVICE_ONLY takes an array, not a pointer. */
/* clang-format off */
#define SPVW_DEVICE_ANY {SPVW_SUPPORT_ANY, NULL, 0}
#define SPVW_DEVICE_NONE {SPVW_SUPPORT_LISTED, NULL, 0}
#define SPVW_DEVICE_ONLY(array) {SPVW_SUPPORT_LISTED, (array), sizeof(array) / sizeof((array)[0])}
/* clang-format on */

/**
 * What a consumer supports, for spvw_options. A module that declares more is refused with
 * SPVW_ERR_UNSUPPORTED. Every field must be set, and lists may be in any order.
 *
 * The device is only read, so threads can share it. It and its lists are borrowed until the call
 * returns or, by a stream, until its verdict. docs/devices.md has an example.
 */
typedef struct spvw_device {
    size_t struct_size;   /**< sizeof(spvw_device) */
    uint32_t max_version; /**< As SPVW_MAKE_VERSION builds it. */
    /** SPVW_CAPABILITY_*. Each brings those that it implies: Shader brings Matrix. */
    spvw_device_values capabilities;
    /** Such as "SPV_KHR_multiview". They are matched by name, known to the grammar or not. */
    spvw_device_names extensions;
    /** SPVW_EXT_SET_*. SPVW_EXT_SET_NON_SEMANTIC stands for every "NonSemantic." set. */
    spvw_device_values ext_sets;
    spvw_device_values execution_models;  /**< SPVW_EXECUTION_MODEL_* */
    spvw_device_values addressing_models; /**< SPVW_ADDRESSING_MODEL_* */
    spvw_device_values memory_models;     /**< SPVW_MEMORY_MODEL_* */
} spvw_device;

/**
 * As spvw_read, at the structure level: an instruction reaches `visitor` once it has passed this
 * level too. Size the scratch for SPVW_LEVEL_STRUCTURE. This links neither the names nor the full
 * level.
 *
 * Cost: near linear in the module's size and its largest id; constant stack; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_structure_read(const void *module, size_t byte_size,
                                                        const spvw_options *options,
                                                        const spvw_visitor *visitor, void *scratch,
                                                        size_t scratch_size, spvw_error *error);

/** As spvw_stream_init, for a stream with the checks of spvw_structure_read. */
SPVW_API SPVW_NODISCARD spvw_status spvw_structure_stream_init(spvw_stream **stream,
                                                               const spvw_options *options,
                                                               const spvw_visitor *visitor,
                                                               void *scratch, size_t scratch_size,
                                                               spvw_error *error);

/**
 * Checks a module at `level`. Size the scratch with spvw_scratch_size; it need not be cleared,
 * and can be used again. `error` may be NULL. This links every level: for a lower one alone,
 * call spvw_read or spvw_structure_read.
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
