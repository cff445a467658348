/* Writes any one operand. */
#include "print/names.h"
#include "print/printer.h"

#define COLOR_ID "\033[33m"
#define COLOR_LITERAL "\033[31m"
#define COLOR_STRING "\033[32m"

void spvw_print_id_name(spvw_printer *printer, uint32_t id)
{
    const spvw_name *name = spvw_names_find(printer->names, id);

    if (name == NULL) {
        spvw_print_decimal(printer, id);
    } else {
        spvw_print_bytes(printer, name->text, name->length);
    }
}

void spvw_print_id(spvw_printer *printer, uint32_t id)
{
    spvw_print_char(printer, '%');
    spvw_print_id_name(printer, id);
}

void spvw_print_mask(spvw_printer *printer, uint32_t kind, uint32_t mask)
{
    const char *zero = mask == 0 ? spvw_enumerant_name(kind, 0) : "";

    if (zero == NULL) {
        zero = (printer->flags & SPVW_PRINT_COMPLETE) != 0 ? "0" : "";
    }
    spvw_print_text(printer, zero);
    for (; mask != 0; mask &= mask - 1) {
        spvw_print_text(printer,
                        spvw_entry_name(spvw_item_find(kind, spvw_lowest_bit(mask)).entry));
        if ((mask & (mask - 1)) != 0) {
            spvw_print_char(printer, '|');
        }
    }
}

void spvw_print_ext_inst(spvw_printer *printer, uint32_t set, uint32_t number)
{
    const bool unnamed_by_spirv_dis = set == SPVW_EXT_SET_PRINTF || set == SPVW_EXT_SET_BREAK;
    const char *name = spvw_ext_inst_name(set, number);

    if (name == NULL || (unnamed_by_spirv_dis && (printer->flags & SPVW_PRINT_COMPLETE) == 0)) {
        spvw_print_decimal(printer, number);
    } else {
        spvw_print_text(printer, name);
    }
}

static void print_value(spvw_printer *printer, const spvw_value *value)
{
    switch (value->tag) {
    case SPVW_VALUE_ENUM:
        spvw_print_text(printer, spvw_enumerant_name(value->kind, value->as.enumerant));
        break;
    case SPVW_VALUE_MASK:
        spvw_print_mask(printer, value->kind, value->as.mask);
        break;
    case SPVW_VALUE_NUMBER:
        /* spirv-dis leaves a LiteralFloat blank. */
        if (value->kind != SPVW_KIND_LITERAL_FLOAT || (printer->flags & SPVW_PRINT_COMPLETE) != 0) {
            spvw_print_number(printer, value->as.number);
        }
        break;
    case SPVW_VALUE_STRING:
        spvw_print_quoted(printer, value->as.string);
        break;
    case SPVW_VALUE_EXT_INST:
        spvw_print_ext_inst(printer, value->as.ext_inst.set, value->as.ext_inst.number);
        break;
    case SPVW_VALUE_OPCODE:
        spvw_print_text(printer, spvw_opcode_name(value->as.opcode) + strlen("Op"));
        break;
    default:
        spvw_print_id(printer, value->as.id);
        break;
    }
}

static const char *color_of(const spvw_value *value)
{
    if (spvw_kind_is_id(value->kind)) {
        return COLOR_ID;
    }
    if (value->tag == SPVW_VALUE_ENUM || value->tag == SPVW_VALUE_MASK) {
        return NULL;
    }
    return value->tag == SPVW_VALUE_STRING ? COLOR_STRING : COLOR_LITERAL;
}

void spvw_print_operand(spvw_printer *printer, const spvw_value *value)
{
    const char *color = (printer->flags & SPVW_PRINT_COLOR) != 0 ? color_of(value) : NULL;

    if (color != NULL) {
        spvw_print_color(printer, color);
    }
    print_value(printer, value);
    if (color != NULL) {
        spvw_print_color(printer, SPVW_COLOR_RESET);
    }
}

size_t spvw_operand_format(const spvw_inst *inst, const spvw_operand *operand, char *buffer,
                           size_t buffer_size)
{
    const spvw_value value = spvw_operand_value(inst, operand);
    spvw_text_printer text;

    print_value(spvw_text_printer_init(&text, buffer, buffer_size), &value);
    return spvw_text_printer_finish(&text);
}
