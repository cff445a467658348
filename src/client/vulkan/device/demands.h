/* How a rule asks something of the device.
 *
 * A check that calls these runs under the condition `device`. That holds for a target that is a
 * device, where a demand that is not met refuses the module; and while a module's needs are being
 * found, as if for Vulkan 1.0, where every demand that some device could meet is recorded and
 * passes. A demand returns whether the module passes, and takes `inst`, `word` and `rule` as
 * spvw_refuse does. One of a feature may also be made with no device, and then refuses.
 *
 * The codes are unsupported-feature and unsupported-limit. A message may have these fields:
 *
 *     {lacking}                            the item's name; the first's, of several
 *     {needed} and {expected}              what is demanded of a limit, and what the device has
 *     {signed-needed}, {signed-expected}   the same, for a limit such as minTexelOffset */
#ifndef SPVW_CLIENT_VULKAN_DEVICE_DEMANDS_H
#define SPVW_CLIENT_VULKAN_DEVICE_DEMANDS_H

#include "client/client.h"
#include "client/vulkan/device/device.h"

static inline const spvw_vulkan_device *spvw_device_of(const spvw_checker *checker)
{
    return (const spvw_vulkan_device *)checker->structure.target;
}

/* Whether the module's needs are being found. */
static inline bool spvw_finds_needs(const spvw_checker *checker)
{
    return spvw_when(checker, SPVW_WHEN_DEVICE) && spvw_device_of(checker)->demands != NULL;
}

/* The device's own value, for a rule that an item switches on or that computes with one. It is 0
 * for what the device does not state, and while needs are being found. */
static inline int64_t spvw_device_value(const spvw_checker *checker, spvw_vk item)
{
    return spvw_vk_value(spvw_device_of(checker), item);
}

/* Demands a feature, a Boolean property, an extension or a version. */
bool spvw_demand(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_rule rule,
                 spvw_vk feature);

/* Demands any one of several, as in (spvw_vk_choice){.items = {SPVW_VK_A, SPVW_VK_B}}. */
bool spvw_demand_any(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_rule rule,
                     spvw_vk_choice choice);

/* Demands that a limit admits `value`. By the limit's sort, that it is at least that, as for
 * maxTexelOffset; at most that, as for minTexelOffset; or has all of those bits, as for
 * subgroupSupportedStages. A float counts in units of 1 / SPVW_VK_FLOAT_ONE, and an independence
 * of float controls is a SPVW_VK_INDEPENDENCE_*. A limit that is not known admits all. */
bool spvw_demand_limit(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_rule rule,
                       spvw_vk limit, int64_t value);

#endif
