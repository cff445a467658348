/* Vulkan's spvw_declaration_rules. */
#ifndef SPVW_CLIENT_VULKAN_DECLARATIONS_H
#define SPVW_CLIENT_VULKAN_DECLARATIONS_H

#include "parse/rule.h"
#include "structure/features.h"

spvw_rule spvw_vulkan_judge_capability(uint32_t when, const spvw_features *features,
                                       uint32_t capability);
spvw_rule spvw_vulkan_judge_extension(uint32_t when, spvw_string name);

#endif
