/* Applies the options that set limits. */
#include "limit.h"

#include <string.h>

enum { MOST_BOUND = 0x10000000 };

const char size_help[] = "\nLimits on the module:\n"
                         "  --max-bound N     refuse a larger bound (default 4194303)\n"
                         "  --max-size BYTES  refuse a larger module (default 268435456)\n";

const char limit_help[] =
    "\nThe full level's limits, with their defaults. All but the first are spirv-val's:\n"
    "  --max-work N                        steps a word, on work that can outgrow a module (64)\n"
    "  --max-struct-members N              members of a structure (16383)\n"
    "  --max-struct-depth N                structures within structures (255)\n"
    "  --max-local-variables N             variables of a function (524287)\n"
    "  --max-global-variables N            other variables (65535)\n"
    "  --max-switch-branches N             cases of a switch (16383)\n"
    "  --max-function-args N               parameters of a function (255)\n"
    "  --max-control-flow-nesting-depth N  constructs within constructs (1023)\n"
    "  --max-access-chain-indexes N        indexes of an access chain (255)\n"
    "  --max-id-bound N                    the same as --max-bound\n";

bool size_apply(spvw_options *options, int option, const char *value)
{
    size_t bound;

    if (option == OPTION_MAX_SIZE) {
        if (parse_count(value, 0x80000000u, &options->max_byte_size)) {
            return true;
        }
        usage_error("--max-size takes 1 to 2147483648 bytes, not", value);
    } else if (option == OPTION_MAX_BOUND) {
        if (parse_count(value, MOST_BOUND, &bound)) {
            options->max_bound = (uint32_t)bound;
            return true;
        }
        usage_error("--max-bound takes 1 to 268435456, not", value);
    }
    return false;
}

bool limit_apply(spvw_options *options, int option, const char *value)
{
    size_t count;

    if (option == OPTION_MAX_SIZE || option == OPTION_MAX_BOUND) {
        return size_apply(options, option, value);
    }
    if (!parse_count(value, UINT32_MAX, &count)) {
        usage_error("a limit is a number from 1 to 4294967295, not", value);
        return false;
    }
    const uint32_t limit = (uint32_t)count;

    if (option == OPTION_MAX_WORK) {
        options->max_work = limit;
    } else if (option == OPTION_MAX_ID_BOUND) {
        options->max_bound = limit < MOST_BOUND ? limit : MOST_BOUND;
    } else {
        memcpy((char *)options + (option - OPTION_UNIVERSAL_LIMIT), &limit, sizeof limit);
    }
    return true;
}
