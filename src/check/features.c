/* Records the capabilities and extensions that a module declares. */
#include "check/features.h"

#include <string.h>

#include "check/gates.h"
#include "grammar/tables.h"
#include "parse/string.h"

#include "check/generated/features.inc"

static void set_capability_bit(spvw_features *features, uint32_t capability)
{
    features->capabilities[spvw_capability_bytes[capability / 8]] |=
        (uint8_t)(1u << capability % 8);
}

void spvw_features_add_capability(spvw_features *features, uint32_t capability)
{
    const uint32_t entry = spvw_item_find(SPVW_KIND_CAPABILITY, capability).entry;

    if (entry != 0) {
        const spvw_gate gate = spvw_gate_of(entry);
        set_capability_bit(features, capability);
        for (size_t i = 0; i < gate.capability_count; i++) {
            set_capability_bit(features, gate.capabilities[i]);
        }
    }
}

const char *spvw_extension_name(spvw_extension extension)
{
    return &extension_text[extension_offsets[extension]];
}

spvw_extension spvw_extension_find(spvw_string name)
{
    const size_t lengths = sizeof first_extension_of_length / sizeof first_extension_of_length[0];

    if (name.length >= lengths - 1) {
        return SPVW_EXTENSION_UNKNOWN;
    }
    for (uint32_t extension = first_extension_of_length[name.length];
         extension < first_extension_of_length[name.length + 1]; extension++) {
        const char *text = spvw_extension_name((spvw_extension)extension);
        size_t left = name.length; /* names differ sooner from the end */

        while (left > 0 && (uint8_t)text[left - 1] == spvw_string_byte(name.words, left - 1)) {
            left--;
        }
        if (left == 0) {
            return (spvw_extension)extension;
        }
    }
    return SPVW_EXTENSION_UNKNOWN;
}

static void add_named_extension(spvw_features *features, const uint32_t *words, size_t first_word)
{
    const spvw_inst inst = {.words = words, .word_count = (uint16_t)(words[0] >> 16)};

    spvw_features_add_extension(features, spvw_extension_find(spvw_inst_string(&inst, first_word)));
}

void spvw_features_read(spvw_features *features, const uint32_t *words, size_t word_count)
{
    memset(features, 0, sizeof *features);
    features->version = words[1];
    for (size_t at = SPVW_HEADER_WORDS; at < word_count; at += words[at] >> 16) {
        switch (words[at] & 0xFFFF) {
        case SPVW_OP_CAPABILITY:
            spvw_features_add_capability(features, words[at + 1]);
            break;
        case SPVW_OP_CONDITIONAL_CAPABILITY_INTEL:
            spvw_features_add_capability(features, words[at + 2]);
            break;
        case SPVW_OP_EXTENSION:
            add_named_extension(features, &words[at], 1);
            break;
        case SPVW_OP_CONDITIONAL_EXTENSION_INTEL:
            add_named_extension(features, &words[at], 2);
            break;
        default:
            return;
        }
    }
}
