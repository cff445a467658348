/* The table of a device's items. */
#include "client/vulkan/device/items.h"

#include "client/vulkan/device/generated/items.inc"

bool spvw_vk_same_name(const char *one, const char *other)
{
    while (*one != '\0' && *one == *other) {
        one++;
        other++;
    }
    return *one == *other;
}

spvw_vk spvw_vk_find(const char *name)
{
    uint32_t item = SPVW_VK_COUNT - 1;

    while (item != SPVW_VK_NONE && !spvw_vk_same_name(name, spvw_vk_name((spvw_vk)item))) {
        item--;
    }
    return (spvw_vk)item;
}

int64_t spvw_vk_join(spvw_vk item, int64_t one, int64_t other)
{
    if (!spvw_vk_is_number(item)) {
        return one | other;
    }
    return (one < other) == spvw_vk_items[item].is_floor ? one : other;
}
