/* A Vulkan device: a target, and the value of each item. */
#ifndef SPVW_CLIENT_VULKAN_DEVICE_DEVICE_H
#define SPVW_CLIENT_VULKAN_DEVICE_DEVICE_H

#include <spvwalk/vulkan.h>

#include "client/vulkan/device/items.h"
#include "parse/target.h"

enum spvw_vk_state {
    SPVW_VK_GIVEN = 1, /* by the caller */
    SPVW_VK_KNOWN = 2  /* it is given or has a default, and one of its sources is there */
};

struct spvw_checker; /* see rules/checker.h */

struct spvw_vulkan_device {
    spvw_target target;
    /* Its rules are reached only through this, so a caller who makes no device links none. */
    bool (*sweep)(struct spvw_checker *checker);
    /* Where demands are recorded, if this stands for whatever device a module needs; or NULL. */
    struct spvw_demands *demands;
    uint32_t flags; /* SPVW_VULKAN_* */
    uint32_t values[SPVW_VK_COUNT];
    uint8_t states[SPVW_VK_COUNT];
};

/* Starts a device of Vulkan 1.`minor` with nothing given. */
void spvw_vk_start(spvw_vulkan_device *device, uint32_t minor, uint32_t flags);

/* The nearest value that the item can have. */
int64_t spvw_vk_saturate(spvw_vk item, int64_t value);

/* Gives an item a value, unless it was given one that allows more. The value saturates. */
void spvw_vk_give(spvw_vulkan_device *device, spvw_vk item, int64_t value);

/* Works out the defaults and the target from what was given. Only then may the device be read. */
void spvw_vk_settle(spvw_vulkan_device *device);

/* What lets a device take SPIR-V 1.`minor`. */
spvw_vk_choice spvw_vk_choice_for_spirv(uint32_t minor);

/* 0 for what is not known. */
int64_t spvw_vk_value(const spvw_vulkan_device *device, spvw_vk item);

/* Whether the item's value allows all that `value` would. A number that is not known does. */
bool spvw_vk_admits(const spvw_vulkan_device *device, spvw_vk item, int64_t value);

bool spvw_vk_has_any(const spvw_vulkan_device *device, const spvw_vk_choice *choice);

/* A device's spvw_declaration_rules. */
spvw_rule spvw_vk_judge_capability(const struct spvw_structure *state, uint32_t capability);
spvw_rule spvw_vk_judge_extension(const struct spvw_structure *state, spvw_string name);

#endif
