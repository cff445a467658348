/* Vulkan's spvw_declaration_rules. */
#ifndef SPVW_CLIENT_VULKAN_DECLARATIONS_H
#define SPVW_CLIENT_VULKAN_DECLARATIONS_H

#include "parse/rule.h"
#include "structure/structure.h"

spvw_rule spvw_vulkan_judge_capability(const spvw_structure *state, uint32_t capability);
spvw_rule spvw_vulkan_judge_extension(const spvw_structure *state, spvw_string name);

/* The place of each among those that Vulkan's registry lists; or SPVW_NO_INDEX. */
uint32_t spvw_vulkan_capability_row(uint32_t capability);
uint32_t spvw_vulkan_extension_row(spvw_string name);

#endif
