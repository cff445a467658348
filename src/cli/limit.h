/* The options that set limits: on a module's size, and the full level's. */
#ifndef SPVWALK_CLI_LIMIT_H
#define SPVWALK_CLI_LIMIT_H

#include "arguments.h"

/* Their values for getopt_long lie between those of the device's options and the target's. A
 * universal limit adds the offset of its field. */
enum {
    OPTION_MAX_WORK = 0x1000,
    OPTION_MAX_SIZE,
    OPTION_MAX_BOUND,
    OPTION_MAX_ID_BOUND,
    OPTION_UNIVERSAL_LIMIT
};

/* clang-format off */
#define LIMIT_OPTION(name, field)                                                                  \
    {name, required_argument, NULL, OPTION_UNIVERSAL_LIMIT + (int)offsetof(spvw_options, field)}
#define SIZE_OPTIONS                                                                               \
    {"max-bound", required_argument, NULL, OPTION_MAX_BOUND},                                      \
    {"max-size", required_argument, NULL, OPTION_MAX_SIZE}
#define LIMIT_OPTIONS                                                                              \
    SIZE_OPTIONS,                                                                                  \
    {"max-work", required_argument, NULL, OPTION_MAX_WORK},                                        \
    {"max-id-bound", required_argument, NULL, OPTION_MAX_ID_BOUND},                                \
    LIMIT_OPTION("max-struct-members", max_struct_members),                                        \
    LIMIT_OPTION("max-struct-depth", max_struct_depth),                                            \
    LIMIT_OPTION("max-struct_depth", max_struct_depth), /* as spirv-val 2026.2 takes it */         \
    LIMIT_OPTION("max-local-variables", max_local_variables),                                      \
    LIMIT_OPTION("max-global-variables", max_global_variables),                                    \
    LIMIT_OPTION("max-switch-branches", max_switch_branches),                                      \
    LIMIT_OPTION("max-function-args", max_function_args),                                          \
    LIMIT_OPTION("max-control-flow-nesting-depth", max_control_flow_nesting_depth),                \
    LIMIT_OPTION("max-access-chain-indexes", max_access_chain_indexes)
/* clang-format on */

extern const char size_help[];
extern const char limit_help[];

/* Applies one option, or reports a usage error. */
bool limit_apply(spvw_options *options, int option, const char *value);

/* The same for one of SIZE_OPTIONS. It also returns false for any other, such as BAD_OPTION. */
bool size_apply(spvw_options *options, int option, const char *value);

#endif
