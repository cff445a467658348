/* Works out what follows from the items that a device was given: the rest of them, and its target.
 */
#include "client/vulkan/device/device.h"

#include <string.h>

#include "client/vulkan/runtime/runtime.h"

/* The value of an item that is not given, on a device that has `source`. */
typedef struct default_row {
    uint16_t item, source;
    bool holds_always; /* and not only under SPVW_VULKAN_GUARANTEES */
    int32_t value;
} default_row;

#include "client/vulkan/device/generated/defaults.inc"

/* What an item adds to the target: conditions, and a SPIR-V version 1.`minor`. */
static const struct {
    spvw_vk item;
    uint32_t when, minor;
} effects[] = {
    {SPVW_VK_VERSION_1_0, SPVW_WHEN_TARGET | SPVW_WHEN_VULKAN | SPVW_WHEN_DEVICE, 0},
    {SPVW_VK_VERSION_1_1, SPVW_WHEN_VULKAN1_1 | SPVW_WHEN_RELAX_BLOCK_LAYOUT, 3},
    {SPVW_VK_KHR_SPIRV_1_4, 0, 4},
    {SPVW_VK_VERSION_1_2, SPVW_WHEN_VULKAN1_2, 5},
    {SPVW_VK_VERSION_1_3, SPVW_WHEN_VULKAN1_3, 6},
    {SPVW_VK_VERSION_1_4, SPVW_WHEN_VULKAN1_4, 6},
    {SPVW_VK_KHR_RELAXED_BLOCK_LAYOUT, SPVW_WHEN_RELAX_BLOCK_LAYOUT, 0},
    {SPVW_VK_UNIFORM_BUFFER_STANDARD_LAYOUT, SPVW_WHEN_UNIFORM_BUFFER_STANDARD_LAYOUT, 0},
    {SPVW_VK_SCALAR_BLOCK_LAYOUT, SPVW_WHEN_SCALAR_BLOCK_LAYOUT, 0},
    {SPVW_VK_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_SCALAR_BLOCK_LAYOUT,
     SPVW_WHEN_WORKGROUP_SCALAR_BLOCK_LAYOUT, 0},
    {SPVW_VK_MAINTENANCE4, SPVW_WHEN_ALLOW_LOCALSIZEID, 0},
    {SPVW_VK_MAINTENANCE8, SPVW_WHEN_ALLOW_OFFSET_TEXTURE_OPERAND, 0},
    {SPVW_VK_MAINTENANCE9, SPVW_WHEN_ALLOW_VULKAN_32_BIT_BITWISE, 0},
};

void spvw_vk_start(spvw_vulkan_device *device, uint32_t minor, uint32_t flags)
{
    static const char name[] = "vulkan device";

    memset(device, 0, sizeof *device);
    memcpy(device->target.name, name, sizeof name);
    device->target.client = &spvw_vulkan_client;
    device->target.declarations.capability = spvw_vk_judge_capability;
    device->target.declarations.extension = spvw_vk_judge_extension;
    device->sweep = spvw_runtime_sweep;
    device->flags = flags;
    minor = minor < SPVW_VK_LATEST_MINOR ? minor : SPVW_VK_LATEST_MINOR;
    spvw_vk_give(device, (spvw_vk)(SPVW_VK_VERSION_1_0 + minor), 1);
}

static bool has_source(const spvw_vulkan_device *device, uint32_t item)
{
    const uint16_t *sources = spvw_vk_items[item].sources;

    for (size_t i = 0; i < SPVW_VK_CHOICE_SIZE; i++) {
        if (device->values[sources[i]] != 0) {
            return true;
        }
    }
    return sources[0] == SPVW_VK_NONE;
}

static void settle_items(spvw_vulkan_device *device)
{
    const bool has_guarantees = (device->flags & SPVW_VULKAN_GUARANTEES) != 0;

    for (uint32_t later = SPVW_VK_VERSION_1_0 + SPVW_VK_LATEST_MINOR; later > SPVW_VK_VERSION_1_0;
         later--) {
        if (device->values[later] != 0) {
            spvw_vk_give(device, (spvw_vk)(later - 1), 1);
        }
    }
    for (uint32_t item = 0; item < SPVW_VK_COUNT; item++) {
        if (device->states[item] == SPVW_VK_GIVEN && has_source(device, item)) {
            device->states[item] |= SPVW_VK_KNOWN;
        }
    }
    for (size_t i = 0; i < sizeof default_rows / sizeof default_rows[0]; i++) {
        const default_row *row = &default_rows[i];

        if ((row->holds_always || has_guarantees) && device->values[row->source] != 0 &&
            (device->states[row->item] & SPVW_VK_GIVEN) == 0 && has_source(device, row->item)) {
            device->values[row->item] = (uint32_t)row->value;
            device->states[row->item] = SPVW_VK_KNOWN;
        }
    }
}

void spvw_vk_settle(spvw_vulkan_device *device)
{
    uint32_t minor = 0;

    settle_items(device);
    device->target.when = 0;
    for (size_t i = 0; i < sizeof effects / sizeof effects[0]; i++) {
        if (spvw_vk_value(device, effects[i].item) != 0) {
            device->target.when |= effects[i].when;
            minor = effects[i].minor > minor ? effects[i].minor : minor;
        }
    }
    device->target.max_version = SPVW_MAKE_VERSION(1, minor);
}

spvw_vk_choice spvw_vk_choice_for_spirv(uint32_t minor)
{
    spvw_vk_choice choice = {0};
    size_t count = 0;

    /* The rows rise, and a version has all that comes before it. */
    for (size_t i = 0; i < sizeof effects / sizeof effects[0]; i++) {
        if (effects[i].minor >= minor) {
            choice.items[count++] = (uint16_t)effects[i].item;
            if (spvw_vk_items[effects[i].item].group == SPVW_VK_IS_VERSION) {
                return choice;
            }
        }
    }
    return (spvw_vk_choice){.items = {SPVW_VK_VERSION_1_0 + SPVW_VK_LATEST_MINOR}};
}

size_t spvw_vulkan_device_size(void)
{
    return sizeof(spvw_vulkan_device);
}

const spvw_target *spvw_vulkan_device_target(const spvw_vulkan_device *device)
{
    return &device->target;
}
