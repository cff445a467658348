/* What every family of a client's rules includes: the checker, the rules, and its own state. */
#ifndef SPVW_CLIENT_CLIENT_H
#define SPVW_CLIENT_CLIENT_H

#include "rules/checker.h"

#include "client/generated/rules.h"
#include "client/generated/state.h"

_Static_assert(sizeof(spvw_client_state) - sizeof(spvw_checker) <= SPVW_CLIENT_STATE_BYTES / 2,
               "the stated scratch size must hold the families' state");

/* A member for each "state" line of the clients' tables, cleared at the module's start. */
static inline spvw_client_state *spvw_state(spvw_checker *checker)
{
    return (spvw_client_state *)checker;
}

extern const spvw_client spvw_vulkan_client, spvw_opencl_client, spvw_opengl_client,
    spvw_universal_client;

#endif
