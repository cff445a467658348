/* What a module declares that it uses: its version, capabilities and extensions. */
#ifndef SPVW_STRUCTURE_FEATURES_H
#define SPVW_STRUCTURE_FEATURES_H

#include <spvwalk/parse.h>

#include "grammar/gates.h"

/* All zero is a module that declares nothing. */
typedef struct spvw_features {
    uint32_t version;                            /* as SPVW_MAKE_VERSION builds it */
    uint8_t capabilities[SPVW_CAPABILITY_BYTES]; /* the implied ones too */
    uint8_t extensions[(SPVW_EXTENSION_COUNT + 7) / 8];
} spvw_features;

/* `capability` is a SPVW_CAPABILITY_*, or any other number. */
static inline bool spvw_features_has_capability(const spvw_features *features, uint32_t capability)
{
    return capability < SPVW_CAPABILITY_END &&
           (features->capabilities[spvw_capability_bytes[capability / 8]] >> capability % 8 & 1);
}

/* SPV_KHR_16bit_storage is SPVW_EXTENSION_KHR_16BIT_STORAGE. */
static inline bool spvw_features_has_extension(const spvw_features *features,
                                               spvw_extension extension)
{
    return (features->extensions[(uint32_t)extension / 8] >> (uint32_t)extension % 8 & 1) != 0;
}

/* Adds a capability and all that it implies. One that the grammar lacks is ignored. */
void spvw_features_add_capability(spvw_features *features, uint32_t capability);

static inline void spvw_features_add_extension(spvw_features *features, spvw_extension extension)
{
    features->extensions[(uint32_t)extension / 8] |= (uint8_t)(1u << (uint32_t)extension % 8);
}

/* Fills `*features` from the start of a module that passed the structure level. `words` are
 * aligned and native, and begin with the header. */
void spvw_features_read(spvw_features *features, const uint32_t *words, size_t word_count);

/* The extension of that name, or SPVW_EXTENSION_UNKNOWN. */
spvw_extension spvw_extension_find(spvw_string name);

#endif
