/* Reads a function again, for the rules that few modules come near. */
#ifndef SPVW_CLIENT_VULKAN_STANDALONE_USES_H
#define SPVW_CLIENT_VULKAN_STANDALONE_USES_H

#include "client/client.h"

typedef bool spvw_use_check(spvw_checker *checker, const spvw_function *function,
                            const spvw_inst *inst, uint32_t word);

/* Runs `check` on each result type and id operand, but for those of debug information. */
bool spvw_check_each_use(spvw_checker *checker, const spvw_function *function,
                         spvw_use_check *check);

#endif
