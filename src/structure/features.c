/* Records the capabilities and extensions that a module declares. */
#include "structure/features.h"

#include <string.h>

#include "grammar/tables.h"
#include "parse/string.h"

void spvw_features_add_capability(spvw_features *features, uint32_t capability)
{
    const uint32_t entry = spvw_item_find(SPVW_KIND_CAPABILITY, capability).entry;

    if (entry != 0) {
        const spvw_gate gate = spvw_gate_at(spvw_entry_gate(entry));
        spvw_capabilities_set(features->capabilities, capability);
        for (size_t i = 0; i < gate.capability_count; i++) {
            spvw_capabilities_set(features->capabilities, gate.capabilities[i]);
        }
    }
}

/* Whether the bytes of `name` from `start` to `end` are those of `text`. Names differ sooner from
 * the end. */
static bool has_bytes(spvw_string name, size_t start, size_t end, const char *text)
{
    while (end > start && (uint8_t)text[end - 1 - start] == spvw_string_byte(name.words, end - 1)) {
        end--;
    }
    return end == start;
}

spvw_extension spvw_extension_find(spvw_string name)
{
    const size_t prefix = sizeof SPVW_EXTENSION_PREFIX - 1;

    if (name.length > SPVW_LONGEST_EXTENSION) {
        return SPVW_EXTENSION_UNKNOWN;
    }
    for (uint32_t extension = spvw_extensions_by_length[name.length];
         extension < spvw_extensions_by_length[name.length + 1]; extension++) {
        if (has_bytes(name, prefix, name.length, spvw_extension_suffix(extension)) &&
            has_bytes(name, 0, prefix, SPVW_EXTENSION_PREFIX)) {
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
