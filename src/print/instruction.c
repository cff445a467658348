/* Writes instructions. A short cut takes the common operands, and the iterator the others. */
#include "print/names.h"
#include "print/printer.h"

#define COLOR_RESULT "\033[34m"

/* Starts a line on which `used` bytes will precede the opcode. Returns the place for them, which
 * has room for 32. Here and below, a piece is written at a constant size, in one store. */
static inline char *indent(spvw_printer *printer, size_t used)
{
    const bool aligned = used < SPVW_OPCODE_COLUMN && (printer->flags & SPVW_PRINT_NO_INDENT) == 0;
    char *at =
        memset(spvw_printer_reserve(printer, SPVW_OPCODE_COLUMN + 32), ' ', SPVW_OPCODE_COLUMN + 1);

    return printer->at = at + (aligned ? SPVW_OPCODE_COLUMN - used : 0);
}

static void print_result(spvw_printer *printer, uint32_t id)
{
    const spvw_name *name = spvw_names_find(printer->names, id);
    char digits[16] = "";
    const size_t length =
        name != NULL ? name->length : (size_t)(spvw_write_decimal(digits, id) - digits);
    char *at = indent(printer, length + strlen("% = "));

    if (name == NULL && (printer->flags & SPVW_PRINT_COLOR) == 0) {
        *at = '%';
        memcpy(at + 1, digits, sizeof digits);
        printer->at = at + 1 + length;
    } else {
        spvw_print_color(printer, COLOR_RESULT);
        spvw_print_id(printer, id);
        spvw_print_color(printer, SPVW_COLOR_RESET);
    }
    spvw_print_text(printer, " = ");
}

static inline void print_plain_number(spvw_printer *printer, uint32_t value, bool is_id)
{
    const spvw_name *name = is_id ? spvw_names_find(printer->names, value) : NULL;
    char *at = memcpy(spvw_printer_reserve(printer, 2 + SPVW_MAX_DECIMAL_BYTES), " %", 2);

    at += 1 + is_id;
    printer->at = name == NULL ? spvw_write_decimal(at, value) : at;
    if (name != NULL) {
        spvw_print_bytes(printer, name->text, name->length);
    }
}

/* Writes an operand that is a name, if the operands after it are then all in one list, and returns
 * that list. `rest` is what the current list has left. Otherwise it only returns NULL. */
static const uint8_t *print_plain_name(spvw_printer *printer, const spvw_inst *inst, uint32_t kind,
                                       uint32_t value, const uint8_t *rest)
{
    const uint32_t category = spvw_spaces[kind].category;

    if (kind == SPVW_KIND_LITERAL_EXT_INST_INTEGER) {
        spvw_print_char(printer, ' ');
        spvw_print_ext_inst(printer, inst->ext_set, value);
        return &spvw_operand_lists[spvw_item_find(spvw_ext_set_space(inst->ext_set), value).list];
    }
    if (category == SPVW_CATEGORY_MASK && value == 0) {
        spvw_print_char(printer, ' ');
        spvw_print_mask(printer, kind, 0);
        return rest;
    }
    const spvw_item item = category == SPVW_CATEGORY_ENUM ? spvw_item_find(kind, value)
                                                          : spvw_enumerant_find(kind, value);
    if (item.entry == 0 || (item.list != 0 && *rest != SPVW_LIST_END)) {
        return NULL;
    }
    spvw_print_char(printer, ' ');
    spvw_print_text(printer, spvw_entry_name(item.entry));
    return item.list != 0 ? &spvw_operand_lists[item.list] : rest;
}

/* The short cut, for a decoded instruction without colour. It writes operands for as long as one
 * list of the grammar declares them all, and returns the first word that is left. */
static uint32_t print_plain_operands(spvw_printer *printer, const spvw_inst *inst,
                                     const uint8_t *list)
{
    const uint32_t *at = inst->words + 1;

    for (const uint32_t *const end = inst->words + inst->word_count; at < end; at++) {
        const uint32_t kind = *list & (SPVW_LIST_OPTIONAL - 1);

        list += kind != SPVW_LIST_END && list[1] != SPVW_LIST_REPEAT;
        if (spvw_kind_is_id(kind) || kind == SPVW_KIND_PAIR_ID_REF_ID_REF) {
            if (kind != SPVW_KIND_ID_RESULT) {
                print_plain_number(printer, *at, true);
            }
        } else if (kind == SPVW_KIND_LITERAL_INTEGER) {
            print_plain_number(printer, *at, false);
        } else if (kind == SPVW_KIND_LITERAL_STRING) {
            const spvw_string string = spvw_inst_string(inst, (size_t)(at - inst->words));

            spvw_print_char(printer, ' ');
            spvw_print_quoted(printer, string);
            at += string.length / 4;
        } else if (kind == SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER) {
            const uint32_t format = inst->literal_format;

            spvw_print_char(printer, ' ');
            spvw_print_number(
                printer, (spvw_number){at, SPVW_FORMAT_WIDTH(format), SPVW_FORMAT_KIND(format)});
            at = end - 1;
        } else if ((list = print_plain_name(printer, inst, kind, *at, list)) == NULL) {
            break;
        }
    }
    return (uint32_t)(at - inst->words);
}

void spvw_print_operands_from(spvw_printer *printer, const spvw_inst *inst, uint32_t word)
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
            spvw_print_operand(printer, &value);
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

void spvw_print_nested_inst(spvw_printer *printer, const spvw_inst *inst, size_t nesting)
{
    const spvw_item opcode = spvw_item_find(SPVW_SPACE_OPCODES, inst->opcode);
    uint32_t word = 1;

    if (inst->result_id != 0) {
        print_result(printer, inst->result_id);
    } else {
        indent(printer, 0);
    }
    if (nesting != 0) {
        spvw_print_spaces(printer, nesting);
    }
    if (opcode.entry == 0) {
        print_unknown_inst(printer, inst);
        return;
    }
    spvw_print_text(printer, spvw_entry_name(opcode.entry));
    if ((printer->flags & SPVW_PRINT_COLOR) == 0 && (inst->flags & SPVW_INST_UNDECODED) == 0) {
        word = print_plain_operands(printer, inst, &spvw_operand_lists[opcode.list]);
    }
    if (word < inst->word_count) {
        spvw_print_operands_from(printer, inst, word);
    }
}

size_t spvw_inst_format(const spvw_inst *inst, char *buffer, size_t buffer_size)
{
    spvw_text_printer text;

    spvw_print_inst(spvw_text_printer_init(&text, buffer, buffer_size), inst);
    return spvw_text_printer_finish(&text);
}
