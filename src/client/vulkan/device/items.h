/* The items of a Vulkan device: the versions, extensions, features and properties that a module can
 * depend on. Each has a number for its value. */
#ifndef SPVW_CLIENT_VULKAN_DEVICE_ITEMS_H
#define SPVW_CLIENT_VULKAN_DEVICE_ITEMS_H

#include <spvwalk/base.h>

#include "client/vulkan/device/generated/items.h"

enum spvw_vk_group {
    SPVW_VK_IS_VERSION,
    SPVW_VK_IS_EXTENSION,
    SPVW_VK_IS_FEATURE,
    SPVW_VK_IS_PROPERTY
};

enum spvw_vk_type {
    SPVW_VK_BOOLEAN,
    SPVW_VK_STAGES,     /* a mask of SPVW_VK_SHADER_STAGE_* */
    SPVW_VK_OPERATIONS, /* a mask of SPVW_VK_SUBGROUP_FEATURE_* */
    SPVW_VK_UNSIGNED,
    SPVW_VK_WIDE, /* a VkDeviceSize, which saturates at 32 bits */
    SPVW_VK_SIGNED,
    SPVW_VK_FLOAT, /* in units of 1 / SPVW_VK_FLOAT_ONE */
    SPVW_VK_INDEPENDENCE
};

/* Unlike Vulkan's numbers, these rise with what they allow. */
enum { SPVW_VK_INDEPENDENCE_NONE, SPVW_VK_INDEPENDENCE_32_BIT_ONLY, SPVW_VK_INDEPENDENCE_ALL };

typedef struct spvw_vk_item {
    uint16_t name; /* in spvw_vk_text */
    uint8_t group, type;
    bool is_floor; /* a lesser value allows more */
    uint8_t minor; /* of the first Vulkan 1.x that can have it */
    /* A feature or a property counts only with one of these versions and extensions. */
    uint16_t sources[SPVW_VK_CHOICE_SIZE];
} spvw_vk_item;

/* Items of which any one will do. Each is a Boolean, or a mask that must have `bit`. */
typedef struct spvw_vk_choice {
    uint16_t items[SPVW_VK_CHOICE_SIZE]; /* SPVW_VK_NONE after the last */
    uint32_t bit;
} spvw_vk_choice;

extern const spvw_vk_item spvw_vk_items[SPVW_VK_COUNT];
extern const char spvw_vk_text[];

static inline const char *spvw_vk_name(spvw_vk item)
{
    return &spvw_vk_text[spvw_vk_items[item].name];
}

static inline bool spvw_vk_is_mask(spvw_vk item)
{
    return spvw_vk_items[item].type == SPVW_VK_STAGES ||
           spvw_vk_items[item].type == SPVW_VK_OPERATIONS;
}

static inline bool spvw_vk_is_number(spvw_vk item)
{
    return spvw_vk_items[item].type >= SPVW_VK_UNSIGNED;
}

/* Whether two terminated names are the same. */
bool spvw_vk_same_name(const char *one, const char *other);

/* The item of that name, or SPVW_VK_NONE. */
spvw_vk spvw_vk_find(const char *name);

/* Of two values of an item, the least that allows what either does. */
int64_t spvw_vk_join(spvw_vk item, int64_t one, int64_t other);

/* A 32-bit float in units of 1 / SPVW_VK_FLOAT_ONE, rounded towards zero, with its exponent held to
 * `largest_power`. This takes the bits apart, so that a board with no floating point links none. */
static inline int64_t spvw_vk_fixed_point(uint32_t bits, int largest_power)
{
    enum { FRACTION_BITS = 23, BIAS = 127 };
    const int power = (int)(bits >> FRACTION_BITS & 0xFF) - BIAS;
    const int shift = (power < largest_power ? power : largest_power) + 16 - FRACTION_BITS;
    const int64_t digits = (bits & ((1u << FRACTION_BITS) - 1)) | 1u << FRACTION_BITS;
    const int64_t size = shift < -32 ? 0 : shift < 0 ? digits >> -shift : digits << shift;

    _Static_assert(SPVW_VK_FLOAT_ONE == 1 << 16, "the shift counts those bits");
    return bits >> 31 != 0 ? -size : size;
}

#endif
