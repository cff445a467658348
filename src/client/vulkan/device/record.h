/* The demands that a module has made, while its needs are being found. */
#ifndef SPVW_CLIENT_VULKAN_DEVICE_RECORD_H
#define SPVW_CLIENT_VULKAN_DEVICE_RECORD_H

#include <spvwalk/needs.h>

#include "client/vulkan/device/items.h"

/* More than the registry and the rules have different choices of several items. */
enum { SPVW_MOST_CHOICES = 192 };

/* All zero is none. */
typedef struct spvw_demands {
    int64_t limits[SPVW_VK_COUNT]; /* for each item, the least value that meets its demands */
    spvw_block_layout layout;
    uint32_t choice_count;
    spvw_vk_choice choices[SPVW_MOST_CHOICES]; /* no two alike, and each of several items */
} spvw_demands;

void spvw_record_limit(spvw_demands *demands, spvw_vk item, int64_t value);
void spvw_record_choice(spvw_demands *demands, const spvw_vk_choice *choice);

#endif
