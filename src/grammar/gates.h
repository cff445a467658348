/* What an item of the grammar requires of a module that uses it.
 *
 * A gate is named by its offset in spvw_gate_words. Its first word holds, from the lowest bits:
 * first and last minor version (4 bits each), the counts of capabilities (4) and extensions (3),
 * and `is_either`. The capabilities and extensions follow, a word each. */
#ifndef SPVW_GRAMMAR_GATES_H
#define SPVW_GRAMMAR_GATES_H

#include <spvwalk/base.h>

#include "grammar/generated/gates.h"

/* As a first version: in none. As a last version: in all from the first on. */
enum { SPVW_GATE_NO_VERSION = 0xF };

/* An item needs two things, or one of them if `is_either`: any one of the capabilities, if there
 * are some; and the first version or any one of the extensions. The gate of a capability instead
 * lists all the capabilities that it implies. */
typedef struct spvw_gate {
    const uint16_t *capabilities;
    const uint16_t *extensions; /* each a spvw_extension */
    uint32_t capability_count;
    uint32_t extension_count;
    uint32_t first_minor;
    uint32_t last_minor;
    bool is_either;
} spvw_gate;

extern const uint16_t spvw_entry_gates[SPVW_GATED_ENTRY_END];
extern const uint16_t spvw_gate_words[];

/* The gate of an entry of grammar/tables.h. */
static inline uint32_t spvw_entry_gate(uint32_t entry)
{
    return entry < SPVW_GATED_ENTRY_END ? spvw_entry_gates[entry] : SPVW_GATE_OPEN;
}

static inline spvw_gate spvw_gate_at(uint32_t offset)
{
    const uint16_t *words = &spvw_gate_words[offset];
    spvw_gate gate;

    gate.first_minor = words[0] & 0xFu;
    gate.last_minor = words[0] >> 4 & 0xFu;
    gate.capability_count = words[0] >> 8 & 0xFu;
    gate.extension_count = words[0] >> 12 & 0x7u;
    gate.is_either = words[0] >> 15 != 0;
    gate.capabilities = words + 1;
    gate.extensions = gate.capabilities + gate.capability_count;
    return gate;
}

/* For each eight capability numbers, their byte in a set of SPVW_CAPABILITY_BYTES. Eights that
 * hold no capability share byte 0, which is never set. */
extern const uint8_t spvw_capability_bytes[SPVW_CAPABILITY_END / 8];

/* `capability` must be in the grammar. */
static inline void spvw_capabilities_set(uint8_t *set, uint32_t capability)
{
    set[spvw_capability_bytes[capability / 8]] |= (uint8_t)(1u << capability % 8);
}

#define SPVW_EXTENSION_PREFIX "SPV_"

/* Extensions are numbered by the length of their names: this gives the first of each length. */
extern const uint16_t spvw_extensions_by_length[SPVW_LONGEST_EXTENSION + 2];
extern const uint16_t spvw_extension_offsets[SPVW_EXTENSION_COUNT];
extern const char spvw_extension_text[];

/* An extension's name after SPVW_EXTENSION_PREFIX. */
static inline const char *spvw_extension_suffix(uint32_t extension)
{
    return &spvw_extension_text[spvw_extension_offsets[extension]];
}

#endif
