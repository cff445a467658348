/* Holds the values of a device's items. Every Vulkan target links this, but not how one is made. */
#include "client/vulkan/device/device.h"

static bool is_signed(spvw_vk item)
{
    return spvw_vk_items[item].type == SPVW_VK_SIGNED || spvw_vk_items[item].type == SPVW_VK_FLOAT;
}

static int64_t stored_value(const spvw_vulkan_device *device, spvw_vk item)
{
    const int64_t value = device->values[item];

    return is_signed(item) && value > INT32_MAX ? value - ((int64_t)1 << 32) : value;
}

int64_t spvw_vk_saturate(spvw_vk item, int64_t value)
{
    const int64_t least = is_signed(item) ? INT32_MIN : 0;
    const int64_t most = is_signed(item) ? INT32_MAX : (int64_t)UINT32_MAX;

    return value < least ? least : value > most ? most : value;
}

void spvw_vk_give(spvw_vulkan_device *device, spvw_vk item, int64_t value)
{
    if ((device->states[item] & SPVW_VK_GIVEN) != 0) {
        value = spvw_vk_join(item, value, stored_value(device, item));
    }
    device->values[item] = (uint32_t)spvw_vk_saturate(item, value);
    device->states[item] = SPVW_VK_GIVEN;
}

int64_t spvw_vk_value(const spvw_vulkan_device *device, spvw_vk item)
{
    return (device->states[item] & SPVW_VK_KNOWN) != 0 ? stored_value(device, item) : 0;
}

bool spvw_vk_admits(const spvw_vulkan_device *device, spvw_vk item, int64_t value)
{
    const int64_t own = spvw_vk_value(device, item);

    return spvw_vk_join(item, own, value) == own ||
           (spvw_vk_is_number(item) && (device->states[item] & SPVW_VK_KNOWN) == 0);
}

bool spvw_vk_has_any(const spvw_vulkan_device *device, const spvw_vk_choice *choice)
{
    for (size_t i = 0; i < SPVW_VK_CHOICE_SIZE && choice->items[i] != SPVW_VK_NONE; i++) {
        const spvw_vk item = (spvw_vk)choice->items[i];

        if (spvw_vk_admits(device, item, spvw_vk_is_mask(item) ? choice->bit : 1)) {
            return true;
        }
    }
    return false;
}
