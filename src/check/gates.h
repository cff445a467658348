/* What an item of the grammar requires of a module that uses it.
 *
 * In the table a gate is a word of four nibbles, from the lowest: first and last minor version,
 * and the counts of capabilities and extensions. Those follow it, a word each. */
#ifndef SPVW_CHECK_GATES_H
#define SPVW_CHECK_GATES_H

#include "check/features.h"

/* As a first version: in none. As a last version: in all from the first on. */
enum { SPVW_GATE_NO_VERSION = 0xF };

/* An item needs any one of the capabilities, if there are some; and its first version or any one
 * of the extensions. For a capability, `capabilities` are instead all those that it implies. */
typedef struct spvw_gate {
    const uint16_t *capabilities;
    const uint16_t *extensions; /* each a spvw_extension */
    uint8_t capability_count;
    uint8_t extension_count;
    uint8_t first_minor;
    uint8_t last_minor;
} spvw_gate;

/* The gate of an entry of grammar/tables.h. */
spvw_gate spvw_gate_of(uint32_t entry);

#endif
