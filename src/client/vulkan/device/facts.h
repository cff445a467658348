/* Turns items and their values into facts, which go by name. */
#ifndef SPVW_CLIENT_VULKAN_DEVICE_FACTS_H
#define SPVW_CLIENT_VULKAN_DEVICE_FACTS_H

#include "client/vulkan/device/device.h"

/* For a mask, `value` is one bit. */
spvw_vulkan_fact spvw_vk_fact(spvw_vk item, int64_t value);

#endif
