/* Holds a module's capabilities and extensions against what enables each on a device. Only what is
 * declared counts: Vulkan's tables know nothing of what a capability implies. */
#include "client/vulkan/declarations.h"

#include "client/client.h"
#include "client/vulkan/device/device.h"
#include "client/vulkan/device/record.h"

/* These are in the order of the registry's own rows. */
typedef struct enabling_row {
    uint32_t rule; /* in enabling_rules: one whose message names the choice */
    spvw_vk_choice choice;
} enabling_row;

#include "client/vulkan/device/generated/enabling.inc"

static spvw_rule judge_enabling(const spvw_structure *state, const enabling_row *row)
{
    const spvw_vulkan_device *device = (const spvw_vulkan_device *)state->target;

    if (device->demands != NULL) {
        spvw_record_choice(device->demands, &row->choice);
        return NULL;
    }
    return spvw_vk_has_any(device, &row->choice) ? NULL : &enabling_rules[row->rule];
}

spvw_rule spvw_vk_judge_capability(const spvw_structure *state, uint32_t capability)
{
    const uint32_t row = spvw_vulkan_capability_row(capability);

    return row != SPVW_NO_INDEX ? judge_enabling(state, &capability_rows[row])
                                : SPVW_RULE_VULKAN_CAPABILITY;
}

spvw_rule spvw_vk_judge_extension(const spvw_structure *state, spvw_string name)
{
    const uint32_t row = spvw_vulkan_extension_row(name);

    return row != SPVW_NO_INDEX ? judge_enabling(state, &extension_rows[row])
                                : SPVW_RULE_VULKAN_EXTENSION;
}
