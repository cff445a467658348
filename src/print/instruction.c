/* Writes operands and instructions. */
#include "grammar/tables.h"
#include "print/names.h"
#include "print/printer.h"

enum { OPCODE_COLUMN = 15 };

#define COLOR_RESULT "\033[34m"
#define COLOR_ID "\033[33m"
#define COLOR_LITERAL "\033[31m"
#define COLOR_STRING "\033[32m"

static inline void print_id(spvw_printer *printer, uint32_t id)
{
    const spvw_name *name = spvw_names_find(printer->names, id);
    char *at = spvw_printer_reserve(printer, 11);

    *at++ = '%';
    printer->at = name == NULL ? spvw_write_decimal(at, id) : at;
    if (name != NULL) {
        spvw_print_bytes(printer, name->text, name->length);
    }
}

static void print_mask(spvw_printer *printer, uint32_t kind, uint32_t mask)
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

static void print_ext_inst(spvw_printer *printer, uint32_t set, uint32_t number)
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
        print_mask(printer, value->kind, value->as.mask);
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
        print_ext_inst(printer, value->as.ext_inst.set, value->as.ext_inst.number);
        break;
    case SPVW_VALUE_OPCODE:
        spvw_print_text(printer, spvw_opcode_name(value->as.opcode) + strlen("Op"));
        break;
    default:
        print_id(printer, value->as.id);
        break;
    }
}

static const char *color_of(const spvw_value *value)
{
    if (spvw_kind_is_id(value->kind)) {
        return value->kind == SPVW_KIND_ID_RESULT ? COLOR_RESULT : COLOR_ID;
    }
    if (value->tag == SPVW_VALUE_ENUM || value->tag == SPVW_VALUE_MASK) {
        return NULL;
    }
    return value->tag == SPVW_VALUE_STRING ? COLOR_STRING : COLOR_LITERAL;
}

static void print_colored(spvw_printer *printer, const spvw_value *value)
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

/* All that comes before the opcode. */
static void print_result(spvw_printer *printer, uint32_t id)
{
    if ((printer->flags & SPVW_PRINT_NO_INDENT) == 0) {
        const spvw_name *name = spvw_names_find(printer->names, id);
        const size_t length = name != NULL ? name->length : spvw_decimal_length(id);
        const size_t used = id != 0 ? length + strlen("% = ") : 0;

        spvw_print_repeated(printer, ' ', used < OPCODE_COLUMN ? OPCODE_COLUMN - used : 0);
    }
    if (id == 0) {
        return;
    }
    if ((printer->flags & SPVW_PRINT_COLOR) != 0) {
        print_colored(printer, &(spvw_value){SPVW_VALUE_ID, SPVW_KIND_ID_RESULT, {id}});
    } else {
        print_id(printer, id);
    }
    memcpy(spvw_printer_reserve(printer, 3), " = ", 3);
    printer->at += 3;
}

/* The short cut, for a listing without colour: writes the ids and plain integers with which an
 * instruction starts, and which are all that most have. Returns the first word that is left. */
static uint32_t print_plain_operands(spvw_printer *printer, const spvw_inst *inst,
                                     const uint8_t *list)
{
    uint32_t word = 1;

    for (; word < inst->word_count; word++) {
        const uint32_t kind = *list & (SPVW_LIST_OPTIONAL - 1);

        if (kind == SPVW_KIND_LITERAL_INTEGER) {
            spvw_print_char(printer, ' ');
            spvw_print_decimal(printer, inst->words[word]);
        } else if (!spvw_kind_is_id(kind)) {
            break;
        } else if (kind != SPVW_KIND_ID_RESULT) {
            spvw_print_char(printer, ' ');
            print_id(printer, inst->words[word]);
        }
        list += list[1] != SPVW_LIST_REPEAT;
    }
    return word;
}

/* Writes the operands from `word` on, and then as raw words whatever the grammar lacks. */
static void print_operands_from(spvw_printer *printer, const spvw_inst *inst, uint32_t word)
{
    spvw_operands operands;
    spvw_operand operand;

    spvw_operands_init(&operands, inst);
    while (word < inst->word_count && spvw_operands_next(&operands, &operand)) {
        if (operand.first_word < word) {
            continue;
        }
        word += operand.word_count;
        if (operand.kind != SPVW_KIND_ID_RESULT) {
            const spvw_value value = spvw_operand_value(inst, &operand);

            spvw_print_char(printer, ' ');
            print_colored(printer, &value);
        }
    }
    for (; word < inst->word_count; word++) {
        spvw_print_text(printer, " !");
        spvw_print_decimal(printer, inst->words[word]);
    }
}

static void print_unknown_inst(spvw_printer *printer, const spvw_inst *inst)
{
    spvw_print_text(printer, "OpUnknown(");
    spvw_print_decimal(printer, inst->opcode);
    spvw_print_text(printer, ", ");
    spvw_print_decimal(printer, inst->word_count);
    spvw_print_char(printer, ')');
    for (uint32_t word = 1; word < inst->word_count; word++) {
        spvw_print_char(printer, ' ');
        spvw_print_decimal(printer, inst->words[word]);
    }
}

void spvw_print_inst(spvw_printer *printer, const spvw_inst *inst)
{
    const spvw_item opcode = spvw_item_find(SPVW_SPACE_OPCODES, inst->opcode);
    uint32_t word = 1;

    print_result(printer, inst->result_id);
    if (opcode.entry == 0) {
        print_unknown_inst(printer, inst);
        return;
    }
    spvw_print_text(printer, spvw_entry_name(opcode.entry));
    if ((printer->flags & SPVW_PRINT_COLOR) == 0) {
        word = print_plain_operands(printer, inst, &spvw_operand_lists[opcode.list]);
    }
    if (word < inst->word_count) {
        print_operands_from(printer, inst, word);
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

size_t spvw_inst_format(const spvw_inst *inst, char *buffer, size_t buffer_size)
{
    spvw_text_printer text;

    spvw_print_inst(spvw_text_printer_init(&text, buffer, buffer_size), inst);
    return spvw_text_printer_finish(&text);
}
