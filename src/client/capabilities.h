/* What the clients' rules about capabilities share. */
#ifndef SPVW_CLIENT_CAPABILITIES_H
#define SPVW_CLIENT_CAPABILITIES_H

#include "grammar/tables.h"
#include "structure/features.h"

/* Whether the module declares an extension that brings the capability. Like spirv-val, a client
 * trusts that, since the extension may be newer than its own list. */
static inline bool spvw_comes_with_extension(const spvw_features *features, uint32_t capability)
{
    const spvw_gate gate =
        spvw_gate_at(spvw_entry_gate(spvw_item_find(SPVW_KIND_CAPABILITY, capability).entry));

    for (size_t i = 0; i < gate.extension_count; i++) {
        if (spvw_features_has_extension(features, (spvw_extension)gate.extensions[i])) {
            return true;
        }
    }
    /* A gate names no extension for what SPIR-V 1.0 has. */
    return capability == SPVW_CAPABILITY_GROUPS &&
           spvw_features_has_extension(features, SPVW_EXTENSION_AMD_SHADER_BALLOT);
}

#endif
