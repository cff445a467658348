/* The options that choose a target and its rules. */
#ifndef SPVWALK_CLI_TARGET_H
#define SPVWALK_CLI_TARGET_H

#include "arguments.h"

/* Their values for getopt_long, which are above every other's. A flag adds its SPVW_OPTION_*. */
enum { OPTION_TARGET_ENV = 0x10000 };

/* clang-format off */
#define FLAG_OPTION(name, flag) {name, no_argument, NULL, OPTION_TARGET_ENV + SPVW_OPTION_##flag}
#define TARGET_OPTIONS                                                                             \
    {"target-env", required_argument, NULL, OPTION_TARGET_ENV},                                    \
    FLAG_OPTION("strict", STRICT),                                                                 \
    FLAG_OPTION("relax-block-layout", RELAX_BLOCK_LAYOUT),                                         \
    FLAG_OPTION("uniform-buffer-standard-layout", UNIFORM_BUFFER_STANDARD_LAYOUT),                 \
    FLAG_OPTION("scalar-block-layout", SCALAR_BLOCK_LAYOUT),                                       \
    FLAG_OPTION("workgroup-scalar-block-layout", WORKGROUP_SCALAR_BLOCK_LAYOUT),                   \
    FLAG_OPTION("skip-block-layout", SKIP_BLOCK_LAYOUT),                                           \
    FLAG_OPTION("relax-struct-store", RELAX_STRUCT_STORE),                                         \
    FLAG_OPTION("relax-logical-pointer", RELAX_LOGICAL_POINTER),                                   \
    FLAG_OPTION("allow-localsizeid", ALLOW_LOCALSIZEID),                                           \
    FLAG_OPTION("allow-offset-texture-operand", ALLOW_OFFSET_TEXTURE_OPERAND),                     \
    FLAG_OPTION("allow-vulkan-32-bit-bitwise", ALLOW_VULKAN_32_BIT_BITWISE),                       \
    FLAG_OPTION("before-hlsl-legalization", BEFORE_HLSL_LEGALIZATION)
/* clang-format on */

extern const char target_help[];

/* Applies one option, or reports a usage error. */
bool target_apply(spvw_options *options, int option, const char *value);

#endif
