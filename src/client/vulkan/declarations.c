/* Holds a module's capabilities and extensions against those that Vulkan's registry lists. */
#include "client/vulkan/declarations.h"

#include "client/capabilities.h"
#include "client/client.h"
#include "parse/string.h"

typedef struct registry_row {
    uint16_t key;   /* a capability, or the offset of an extension's name; both are sorted */
    uint16_t minor; /* of the first Vulkan 1.x on which a device may take it */
} registry_row;

#include "client/generated/registry.inc"

static uint32_t vulkan_minor(uint32_t when)
{
    uint32_t minor = 0;

    for (uint32_t bit = SPVW_WHEN_VULKAN1_1; bit <= SPVW_WHEN_VULKAN1_4; bit *= 2) {
        minor += (when & bit) != 0;
    }
    return minor;
}

uint32_t spvw_vulkan_capability_row(uint32_t capability)
{
    const uint32_t count = sizeof vulkan_capabilities / sizeof vulkan_capabilities[0];

    for (uint32_t i = 0; i < count && vulkan_capabilities[i].key <= capability; i++) {
        if (vulkan_capabilities[i].key == capability) {
            return i;
        }
    }
    return SPVW_NO_INDEX;
}

/* As strcmp. */
static int compare_name(spvw_string name, const char *text)
{
    size_t at = 0;

    while (at < name.length && spvw_string_byte(name.words, at) == (unsigned char)text[at]) {
        at++;
    }
    return (at < name.length ? (int)spvw_string_byte(name.words, at) : 0) - (unsigned char)text[at];
}

uint32_t spvw_vulkan_extension_row(spvw_string name)
{
    for (uint32_t low = 0, high = sizeof vulkan_extensions / sizeof vulkan_extensions[0];
         low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        const int order = compare_name(name, &vulkan_extension_text[vulkan_extensions[middle].key]);

        if (order == 0) {
            return middle;
        }
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    return SPVW_NO_INDEX;
}

static bool is_registered(const registry_row *rows, uint32_t row, uint32_t when)
{
    return row != SPVW_NO_INDEX && rows[row].minor <= vulkan_minor(when);
}

spvw_rule spvw_vulkan_judge_capability(const spvw_structure *state, uint32_t capability)
{
    return is_registered(vulkan_capabilities, spvw_vulkan_capability_row(capability),
                         state->when) ||
                   ((state->when & SPVW_WHEN_STRICT) == 0 &&
                    spvw_comes_with_extension(&state->features, capability))
               ? NULL
               : SPVW_RULE_VULKAN_CAPABILITY;
}

spvw_rule spvw_vulkan_judge_extension(const spvw_structure *state, spvw_string name)
{
    return (state->when & SPVW_WHEN_STRICT) == 0 ||
                   is_registered(vulkan_extensions, spvw_vulkan_extension_row(name), state->when)
               ? NULL
               : SPVW_RULE_VULKAN_EXTENSION;
}
