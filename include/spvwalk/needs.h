/* What a module asks of a Vulkan device.
 *
 *     size_t size = spvw_needs_scratch_size(code, byte_size, NULL);
 *     status = spvw_needs_find(&needs, code, byte_size, NULL, scratch, size, &error);
 *     for (size_t need = 0; need < spvw_needs_count(needs); need++)
 *         for (size_t i = 0; spvw_needs_way(needs, need, i, &way); i++)
 *             puts(way.fact.name);
 *
 * A device takes the module if it has the version, and one way for each need. docs/devices.md lists
 * the few features that make a device ask for more. */
#ifndef SPVW_NEEDS_H
#define SPVW_NEEDS_H

#include <spvwalk/vulkan.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct spvw_needs spvw_needs;

/** The rules for offsets and strides. Each allows more than those before it. */
typedef enum spvw_block_layout {
    SPVW_BLOCK_LAYOUT_STANDARD = 0, /**< std140 in uniform buffers, and std430 elsewhere. */
    SPVW_BLOCK_LAYOUT_RELAXED = 1,
    SPVW_BLOCK_LAYOUT_UNIFORM_BUFFER_STANDARD = 2, /**< std430 in uniform buffers too. */
    SPVW_BLOCK_LAYOUT_SCALAR = 3
} spvw_block_layout;

typedef enum spvw_need_kind {
    SPVW_NEED_VERSION = 0, /**< Named as "VK_VERSION_1_2". */
    SPVW_NEED_EXTENSION = 1,
    SPVW_NEED_FEATURE = 2,
    SPVW_NEED_PROPERTY = 3, /**< A Boolean, a bit of a mask, or an enumerant or a better one. */
    SPVW_NEED_AT_LEAST = 4, /**< A limit of the value or more. */
    SPVW_NEED_AT_MOST = 5   /**< A limit such as minTexelOffset, of the value or less. */
} spvw_need_kind;

/** One way to meet a need. Its texts are constant, and last for ever. */
typedef struct spvw_need_way {
    uint32_t kind; /**< A spvw_need_kind. */
    /** The versions and extensions that have the fact, of which the device needs one too. There
     * are none for a limit, or if the module's lowest version is one. */
    uint32_t source_count;
    const char *sources[8];
    spvw_vulkan_fact fact; /**< As spvw_vulkan_device_add takes it. */
} spvw_need_way;

/** The bytes of scratch that are always enough: a check's for a target, and about 9 KiB. */
SPVW_API size_t spvw_needs_scratch_size(const void *module, size_t byte_size,
                                        const spvw_options *options);

/**
 * Checks a module at the full level, for a Vulkan device that has whatever it asks for. The
 * options' target is ignored. `options` and `error` may be NULL.
 *
 * Returns SPVW_OK and sets `*needs`, which lies in the scratch and borrows nothing else; or, if no
 * device would take the module, a SPVW_ERR_* status, and sets it to NULL.
 * Cost: that of the check.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_needs_find(const spvw_needs **needs, const void *module,
                                                    size_t byte_size, const spvw_options *options,
                                                    void *scratch, size_t scratch_size,
                                                    spvw_error *error);

/** The lowest Vulkan on which every need can be met, as SPVW_VULKAN_VERSION builds it. */
SPVW_API uint32_t spvw_needs_api_version(const spvw_needs *needs);

/** The loosest layout that the module relies on. What allows it is among the needs. */
SPVW_API spvw_block_layout spvw_needs_block_layout(const spvw_needs *needs);

/** How many needs there are beyond the version. */
SPVW_API size_t spvw_needs_count(const spvw_needs *needs);

/** Writes one of the ways to meet a need; or returns false past the last. Both count from 0. */
SPVW_API SPVW_NODISCARD bool spvw_needs_way(const spvw_needs *needs, size_t need, size_t index,
                                            spvw_need_way *way);

#ifdef __cplusplus
}
#endif

#endif
