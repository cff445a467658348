/* Words what a module lacks, for the message of a gating error. */
#include "print/needs.h"

#include <spvwalk/grammar.h>

#include "grammar/gates.h"

/* What stands before the alternative at `index`. */
static const char *separator(const char *first, size_t index, size_t count)
{
    return index == 0 ? first : index + 1 < count ? ", " : " or ";
}

static void put_capabilities(spvw_text *text, const spvw_gate *gate)
{
    for (size_t i = 0; i < gate->capability_count; i++) {
        spvw_text_string(text, separator("the capability ", i, gate->capability_count));
        spvw_text_string(text, spvw_enumerant_name(SPVW_KIND_CAPABILITY, gate->capabilities[i]));
    }
}

static void put_version_or_extensions(spvw_text *text, const spvw_gate *gate)
{
    if (gate->first_minor != SPVW_GATE_NO_VERSION) {
        spvw_text_string(text, "SPIR-V 1.");
        spvw_text_decimal(text, gate->first_minor);
        spvw_text_string(text, gate->extension_count != 0 ? " or " : "");
    }
    for (size_t i = 0; i < gate->extension_count; i++) {
        spvw_text_string(text, separator("the extension ", i, gate->extension_count));
        spvw_text_string(text, SPVW_EXTENSION_PREFIX);
        spvw_text_string(text, spvw_extension_suffix(gate->extensions[i]));
    }
}

void spvw_text_needs(spvw_text *text, const spvw_error *error)
{
    const spvw_gate gate = spvw_gate_at(error->internal.gate);

    if (error->code == SPVW_CODE_REMOVED_IN_VERSION) {
        spvw_text_string(text, "SPIR-V 1.");
        spvw_text_decimal(text, gate.last_minor);
        spvw_text_string(text, " or earlier");
    } else if (error->code != SPVW_CODE_MISSING_CAPABILITY) {
        put_version_or_extensions(text, &gate);
    } else {
        put_capabilities(text, &gate);
        if (gate.is_either) {
            spvw_text_string(text, ", or else ");
            put_version_or_extensions(text, &gate);
        }
    }
}
