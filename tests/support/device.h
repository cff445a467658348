/* Vulkan devices, stated as text. */
#ifndef TESTS_DEVICE_H
#define TESTS_DEVICE_H

#include <spvwalk/vulkan.h>

/* A version, and then words:
 *
 *     "1.1 VK_KHR_8bit_storage storageBuffer8BitAccess maxComputeWorkGroupSize[0]=64"
 *     "1.4 all -shaderInt8 subgroupSupportedStages=VK_SHADER_STAGE_COMPUTE_BIT"
 *
 * "all" turns on each Boolean and mask that the text does not name, but VK_KHR_portability_subset.
 * "guarantees" is SPVW_VULKAN_GUARANTEES. The device lasts for the next 15 calls. */
spvw_vulkan_device *device_from(const char *text);

/* A target by its name; or a device, if the text starts with a digit; or NULL. */
const spvw_target *target_from(const char *text);

#endif
