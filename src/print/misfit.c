/* Says what two stages have at the place where they do not fit. */
#include <spvwalk/match.h>
#include <spvwalk/print.h>

#include "module/notes.h"
#include "print/text.h"

/* With every byte escaped, two stages' names still leave room in a message. */
enum { LONGEST_NAME = 36 };

static void put_name(spvw_text *text, spvw_string name)
{
    char bytes[LONGEST_NAME + 1];

    spvw_string_copy(name, bytes, sizeof bytes);
    spvw_text_quoted(text, bytes, sizeof bytes);
}

static void put_enumerant(spvw_text *text, uint32_t kind, uint32_t value)
{
    const char *name = spvw_enumerant_name(kind, value);

    spvw_text_string(text, name != NULL ? name : "unknown");
}

/* `"colour" (%9)`, or `"Data" (%9) member 1 "colour"`. A block's variable often has no name. */
static void put_variable(spvw_text *text, const spvw_module *view, const spvw_variable *variable,
                         uint32_t member)
{
    spvw_string name = spvw_module_name(view, variable->id, SPVW_NO_INDEX);

    name = name.length != 0 ? name : spvw_module_name(view, variable->element_id, SPVW_NO_INDEX);
    if (name.length != 0) {
        put_name(text, name);
    }
    spvw_text_string(text, name.length != 0 ? " (%" : "%");
    spvw_text_decimal(text, variable->id);
    spvw_text_string(text, name.length != 0 ? ")" : "");
    if (member != SPVW_NO_INDEX) {
        spvw_text_string(text, " member ");
        spvw_text_decimal(text, member);
        name = spvw_module_name(view, variable->element_id, member);
        if (name.length != 0) {
            spvw_text_char(text, ' ');
            put_name(text, name);
        }
    }
}

/* "uint16" or "3 x float32". */
static void put_numbers(spvw_text *text, const spvw_module *view, uint32_t type_id)
{
    spvw_type type;

    if (spvw_module_type(view, type_id, &type) == SPVW_OK && type.element_id != 0) {
        spvw_text_decimal(text, type.as.sequence.length.value);
        spvw_text_string(text, " x ");
        type_id = type.element_id;
    }
    if (spvw_module_type(view, type_id, &type) != SPVW_OK || type.opcode == SPVW_OP_TYPE_BOOL) {
        spvw_text_string(text, "bool");
        return;
    }
    spvw_text_string(text, type.opcode == SPVW_OP_TYPE_FLOAT           ? "float"
                           : type.as.number.kind == SPVW_NUMBER_SIGNED ? "int"
                                                                       : "uint");
    spvw_text_decimal(text, type.as.number.width);
}

static void put_side(spvw_text *text, const spvw_stage *stages, const spvw_misfit_side *side)
{
    const spvw_module *view = stages[side->stage].view;
    spvw_variable variable;

    spvw_text_string(text, "the ");
    put_enumerant(text, SPVW_KIND_EXECUTION_MODEL, stages[side->stage].entry.execution_model);
    spvw_text_string(text, " stage has ");
    if (spvw_module_variable(view, side->variable_id, &variable) != SPVW_OK) {
        spvw_text_string(text, "nothing there");
        return;
    }
    put_variable(text, view, &variable, side->member);
    if (side->type_id != 0) {
        spvw_text_string(text, " as ");
        put_numbers(text, view, side->type_id);
    } else if (variable.role == SPVW_ROLE_BINDING) {
        spvw_text_string(text, " as ");
        spvw_text_string(text, spvw_descriptor_name(variable.descriptor));
    } else if (side->member != SPVW_NO_INDEX) {
        const uint32_t built_in =
            spvw_notes_literal(view, variable.element_id, side->member, SPVW_DECORATION_BUILT_IN);

        spvw_text_string(text, built_in != SPVW_NO_INDEX ? " as " : " missing");
        if (built_in != SPVW_NO_INDEX) {
            put_enumerant(text, SPVW_KIND_BUILT_IN, built_in);
        }
    }
}

size_t spvw_misfit_format(const spvw_misfit *misfit, const spvw_stage *stages, char *buffer,
                          size_t buffer_size)
{
    spvw_text text = {buffer, buffer_size, spvw_error_format(&misfit->error, buffer, buffer_size)};

    if (misfit->error.status == SPVW_ERR_INVALID && misfit->later.variable_id != 0) {
        spvw_text_string(&text, ": ");
        put_side(&text, stages, &misfit->earlier);
        spvw_text_string(&text, ", and ");
        put_side(&text, stages, &misfit->later);
    }
    return spvw_text_finish(&text);
}
