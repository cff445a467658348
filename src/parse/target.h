/* What the levels know of a target. The targets themselves are in src/client, and are reached only
 * through these pointers, so a caller who names none links none. */
#ifndef SPVW_PARSE_TARGET_H
#define SPVW_PARSE_TARGET_H

#include <spvwalk/parse.h>

#include "parse/rule.h"

/* The option flags that choose among rules. Every level takes them. */
enum { SPVW_RULE_OPTIONS = 2 * SPVW_OPTION_BEFORE_PIPELINE - SPVW_OPTION_STRICT };

/* The conditions that a call settles. That of a version holds for the later versions too. */
enum spvw_when {
    SPVW_WHEN_DEVICE = 1, /* the target is a spvw_vulkan_device */
    SPVW_WHEN_STRICT = SPVW_OPTION_STRICT,
    SPVW_WHEN_RELAX_BLOCK_LAYOUT = SPVW_OPTION_RELAX_BLOCK_LAYOUT, /* or from Vulkan 1.1 on */
    SPVW_WHEN_UNIFORM_BUFFER_STANDARD_LAYOUT = SPVW_OPTION_UNIFORM_BUFFER_STANDARD_LAYOUT,
    SPVW_WHEN_SCALAR_BLOCK_LAYOUT = SPVW_OPTION_SCALAR_BLOCK_LAYOUT,
    SPVW_WHEN_WORKGROUP_SCALAR_BLOCK_LAYOUT = SPVW_OPTION_WORKGROUP_SCALAR_BLOCK_LAYOUT,
    SPVW_WHEN_SKIP_BLOCK_LAYOUT = SPVW_OPTION_SKIP_BLOCK_LAYOUT,
    SPVW_WHEN_RELAX_STRUCT_STORE = SPVW_OPTION_RELAX_STRUCT_STORE,
    SPVW_WHEN_RELAX_LOGICAL_POINTER =
        SPVW_OPTION_RELAX_LOGICAL_POINTER, /* or before legalization */
    SPVW_WHEN_ALLOW_LOCALSIZEID = SPVW_OPTION_ALLOW_LOCALSIZEID,
    SPVW_WHEN_ALLOW_OFFSET_TEXTURE_OPERAND = SPVW_OPTION_ALLOW_OFFSET_TEXTURE_OPERAND,
    SPVW_WHEN_ALLOW_VULKAN_32_BIT_BITWISE = SPVW_OPTION_ALLOW_VULKAN_32_BIT_BITWISE,
    SPVW_WHEN_BEFORE_HLSL_LEGALIZATION = SPVW_OPTION_BEFORE_HLSL_LEGALIZATION,
    SPVW_WHEN_BEFORE_PIPELINE = SPVW_OPTION_BEFORE_PIPELINE,

    SPVW_WHEN_VULKAN = 1 << 14,
    SPVW_WHEN_VULKAN1_1 = 1 << 15,
    SPVW_WHEN_VULKAN1_2 = 1 << 16,
    SPVW_WHEN_VULKAN1_3 = 1 << 17,
    SPVW_WHEN_VULKAN1_4 = 1 << 18,
    SPVW_WHEN_OPENCL = 1 << 19,
    SPVW_WHEN_OPENCL2_0 = 1 << 20,
    SPVW_WHEN_OPENCL2_1 = 1 << 21,
    SPVW_WHEN_OPENCL2_2 = 1 << 22,
    SPVW_WHEN_OPENCL3_0 = 1 << 23,
    SPVW_WHEN_EMBEDDED = 1 << 24, /* OpenCL's embedded profile */
    SPVW_WHEN_OPENGL = 1 << 25,
    SPVW_WHEN_OPENGL4_1 = 1 << 26,
    SPVW_WHEN_OPENGL4_2 = 1 << 27,
    SPVW_WHEN_OPENGL4_3 = 1 << 28,
    SPVW_WHEN_OPENGL4_5 = 1 << 29,
    SPVW_WHEN_TARGET = 1 << 30 /* any, spv1.x too */
};

typedef struct spvw_client spvw_client; /* see rules/checker.h */

struct spvw_structure; /* see structure/structure.h */

/* What a client takes of a module's declarations. The structure level asks, so these hold for a
 * stream too. Each gives the rule that is broken, whose condition is not consulted; or NULL. Either
 * may be NULL. */
typedef struct spvw_declaration_rules {
    /* Asked at the declaration. If it objects it is asked again, and only then believed, once
     * `state` has all of the module's capabilities and extensions. */
    spvw_rule (*capability)(const struct spvw_structure *state, uint32_t capability);
    spvw_rule (*extension)(const struct spvw_structure *state, spvw_string name);
} spvw_declaration_rules;

struct spvw_target {
    char name[20];
    uint32_t max_version;
    uint32_t when;
    const spvw_client *client; /* or NULL */
    spvw_declaration_rules declarations;
};

static inline const spvw_client *spvw_client_of(const spvw_target *target)
{
    return target != NULL ? target->client : NULL;
}

/* The SPVW_WHEN_* that hold. */
static inline uint32_t spvw_conditions_of(const spvw_options *adopted)
{
    const bool is_raw_hlsl = (adopted->flags & SPVW_OPTION_BEFORE_HLSL_LEGALIZATION) != 0;

    return (adopted->flags & SPVW_RULE_OPTIONS) |
           (is_raw_hlsl ? SPVW_WHEN_RELAX_LOGICAL_POINTER : 0u) |
           (adopted->target != NULL ? adopted->target->when : 0);
}

#endif
