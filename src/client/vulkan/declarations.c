/* Holds a module's capabilities and extensions against those that Vulkan's registry lists. */
#include "client/vulkan/declarations.h"

#include "client/capabilities.h"
#include "client/client.h"

typedef struct registry_row {
    uint16_t key;   /* a capability, in rising order; or the offset of an extension's name */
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

static bool is_registered(uint32_t when, uint32_t capability)
{
    const size_t count = sizeof vulkan_capabilities / sizeof vulkan_capabilities[0];

    for (size_t i = 0; i < count && vulkan_capabilities[i].key <= capability; i++) {
        if (vulkan_capabilities[i].key == capability) {
            return vulkan_capabilities[i].minor <= vulkan_minor(when);
        }
    }
    return false;
}

spvw_rule spvw_vulkan_judge_capability(uint32_t when, const spvw_features *features,
                                       uint32_t capability)
{
    return is_registered(when, capability) || ((when & SPVW_WHEN_STRICT) == 0 &&
                                               spvw_comes_with_extension(features, capability))
               ? NULL
               : SPVW_RULE_VULKAN_CAPABILITY;
}

spvw_rule spvw_vulkan_judge_extension(uint32_t when, spvw_string name)
{
    if ((when & SPVW_WHEN_STRICT) == 0) {
        return NULL;
    }
    for (size_t i = 0; i < sizeof vulkan_extensions / sizeof vulkan_extensions[0]; i++) {
        if (vulkan_extensions[i].minor <= vulkan_minor(when) &&
            spvw_string_equals(name, &vulkan_extension_text[vulkan_extensions[i].key])) {
            return NULL;
        }
    }
    return SPVW_RULE_VULKAN_EXTENSION;
}
