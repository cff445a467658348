/* Looks up what an item requires. */
#include "check/gates.h"

#include "check/generated/gates.inc"

spvw_gate spvw_gate_of(uint32_t entry)
{
    const size_t gated_entries = sizeof entry_gates / sizeof entry_gates[0];
    const uint16_t *words = &gate_words[entry < gated_entries ? entry_gates[entry] : 0];
    spvw_gate gate;

    gate.first_minor = words[0] & 0xF;
    gate.last_minor = words[0] >> 4 & 0xF;
    gate.capability_count = words[0] >> 8 & 0xF;
    gate.extension_count = words[0] >> 12 & 0xF;
    gate.capabilities = words + 1;
    gate.extensions = gate.capabilities + gate.capability_count;
    return gate;
}
