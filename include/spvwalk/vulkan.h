/* A Vulkan device as a target, and what a module needs of one. This needs no Vulkan header.
 *
 *     const spvw_vulkan_info info = {sizeof info, api_version, 0, create->enabledExtensionCount,
 *         create->ppEnabledExtensionNames, create->pEnabledFeatures, create->pNext, &properties2};
 *     spvw_vulkan_device *device = malloc(spvw_vulkan_device_size());
 *
 *     status = spvw_vulkan_device_init(device, spvw_vulkan_device_size(), &info, &error);
 *     options.target = spvw_vulkan_device_target(device);
 *
 * docs/devices.md says which rules a device adds. */
#ifndef SPVW_VULKAN_H
#define SPVW_VULKAN_H

#include <spvwalk/parse.h>

#ifdef __cplusplus
extern "C" {
#endif

/** As VK_MAKE_API_VERSION(0, major, minor, 0). */
#define SPVW_VULKAN_VERSION(major, minor) ((uint32_t)(major) << 22 | (uint32_t)(minor) << 12)

enum {
    /**
     * What is not given is what Vulkan guarantees of the version and the extensions: their required
     * features and limits. This is for a description of what is supported, such as a profile.
     */
    SPVW_VULKAN_GUARANTEES = 0x1
};

/**
 * A device, in Vulkan's own structures. Any pointer may be NULL, and a structure that is not known
 * is skipped. A feature or a Boolean property that is not given is off, and a mask has only what
 * Vulkan guarantees. None counts without a version or an extension that has it. A limit that is
 * not given is not checked.
 */
typedef struct spvw_vulkan_info {
    size_t struct_size; /**< sizeof(spvw_vulkan_info) */
    /** The lesser of the application's and the physical device's apiVersion. 0 is Vulkan 1.0. */
    uint32_t api_version;
    uint32_t flags; /**< SPVW_VULKAN_* */
    size_t extension_count;
    const char *const *extensions; /**< VkDeviceCreateInfo's ppEnabledExtensionNames. */
    const void *enabled_features;  /**< Its pEnabledFeatures. */
    const void *features;          /**< Its pNext, or any other chain of features. */
    const void *properties;        /**< A VkPhysicalDeviceProperties2, with its chain. */
} spvw_vulkan_info;

/**
 * What a device allows a module. It borrows nothing and needs no clean-up. It may be copied, and
 * two that have equal bytes are alike. Checks only read it, so threads can share it.
 */
typedef struct spvw_vulkan_device spvw_vulkan_device;

/** The bytes of a device: under 3 KiB, and more as Vulkan grows. */
SPVW_API size_t spvw_vulkan_device_size(void);

/**
 * Fills the `byte_size` bytes at `device`, which must be aligned as for a pointer. `error` may be
 * NULL. Calling this links the full level and Vulkan's rules.
 *
 * Returns SPVW_OK, SPVW_ERR_BUFFER_TOO_SMALL or SPVW_ERR_BAD_ARGUMENT.
 * Cost: linear in the extensions and the chains; no heap.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_vulkan_device_init(spvw_vulkan_device *device,
                                                            size_t byte_size,
                                                            const spvw_vulkan_info *info,
                                                            spvw_error *error);

/** One thing that is true of a device, by name. */
typedef struct spvw_vulkan_fact {
    /** The structure that `name` is a member of; or NULL, if `name` is as spvwalk gives it. */
    const char *structure;
    /** "shaderInt8", "maxComputeWorkGroupSize[0]", "maxBlockMatchRegion.width", an extension
     * or "VK_VERSION_1_2". */
    const char *name;
    /** A bit of a mask or the value of an enum, such as "VK_SHADER_STAGE_VERTEX_BIT"; or NULL. */
    const char *enumerant;
    double value; /**< If there is no enumerant. For a Boolean or an extension, 0 or 1. */
} spvw_vulkan_fact;

/**
 * Adds a fact to a device, for a caller who has names rather than structures. Of two facts about
 * one thing, the one that allows more holds.
 *
 * Returns SPVW_OK; SPVW_NOT_FOUND for what is unknown or means nothing to a module; or
 * SPVW_ERR_BAD_ARGUMENT for a value that the thing cannot have. Only SPVW_OK changes the device.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_vulkan_device_add(spvw_vulkan_device *device,
                                                           const spvw_vulkan_fact *fact);

/** The device as the `target` of spvw_options or spvw_mutate_options. It lies in the device. */
SPVW_API const spvw_target *spvw_vulkan_device_target(const spvw_vulkan_device *device);

#ifdef __cplusplus
}
#endif

#endif
