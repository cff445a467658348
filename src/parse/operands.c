/* Splits an instruction into operands, by following the grammar's operand lists.
 *
 * Two lists are live at once: the instruction's, and the parameters of its last enumerant or mask
 * bit. The generator refuses a grammar that nests deeper. */
#include "parse/operands.h"

enum { INSTRUCTION, PARAMETERS };

static void start_list(struct spvw_operand_list *list, spvw_item item)
{
    list->entry = item.entry;
    list->first = item.list;
    list->next = item.list;
}

void spvw_operands_init(spvw_operands *operands, const spvw_inst *inst)
{
    const spvw_item opcode = spvw_item_find(SPVW_SPACE_OPCODES, inst->opcode);

    *operands = (spvw_operands){.internal = {.inst = inst, .word = 1}};
    start_list(&operands->internal.lists[INSTRUCTION], opcode);
}

uint32_t spvw_mask_unknown_bits(uint32_t kind, uint32_t mask)
{
    uint32_t unknown = 0;

    for (; mask != 0; mask &= mask - 1) {
        if (spvw_item_find(kind, spvw_lowest_bit(mask)).entry == 0) {
            unknown |= mask & (0 - mask);
        }
    }
    return unknown;
}

/* The list that declares the next operand. A mask's parameters come lowest bit first. */
static struct spvw_operand_list *current_list(spvw_operands *operands, bool words_remain)
{
    struct spvw_operand_list *parameters = &operands->internal.lists[PARAMETERS];

    for (;;) {
        const uint8_t next = spvw_operand_lists[parameters->next];
        const uint32_t mask = operands->internal.mask;

        if (next != SPVW_LIST_END && (words_remain || next < SPVW_LIST_OPTIONAL)) {
            return parameters;
        }
        if (mask == 0) {
            return &operands->internal.lists[INSTRUCTION];
        }
        start_list(parameters, spvw_item_find(operands->internal.mask_kind, spvw_lowest_bit(mask)));
        operands->internal.mask = mask & (mask - 1);
    }
}

/* Pairs repeat, so the list stays on one while its halves take turns. */
static uint16_t pair_half(spvw_operands *operands, uint32_t pair)
{
    const bool second = operands->internal.second_half;

    operands->internal.second_half = !second;
    if (pair == SPVW_KIND_PAIR_LITERAL_INTEGER_ID_REF && !second) {
        return SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER;
    }
    if (pair == SPVW_KIND_PAIR_ID_REF_LITERAL_INTEGER && second) {
        return SPVW_KIND_LITERAL_INTEGER;
    }
    return SPVW_KIND_ID_REF;
}

static spvw_code measure_string(const spvw_inst *inst, spvw_operand *operand)
{
    for (uint32_t at = operand->first_word; at < inst->word_count; at++) {
        const uint32_t word = inst->words[at];

        if (((word - 0x01010101u) & ~word & 0x80808080u) != 0) {
            operand->word_count = (uint16_t)(at + 1 - operand->first_word);
            return SPVW_CODE_NONE;
        }
    }
    return SPVW_CODE_STRING_UNTERMINATED;
}

static spvw_code measure_number(const spvw_inst *inst, spvw_operand *operand)
{
    const uint32_t word_count = (SPVW_FORMAT_WIDTH(inst->literal_format) + 31) / 32;

    if (word_count == 0) {
        return inst->opcode == SPVW_OP_SWITCH ? SPVW_CODE_SWITCH_SELECTOR : SPVW_CODE_LITERAL_TYPE;
    }
    if (word_count > (uint32_t)(inst->word_count - operand->first_word)) {
        return SPVW_CODE_MISSING_OPERAND;
    }
    operand->word_count = (uint16_t)word_count;
    return SPVW_CODE_NONE;
}

static spvw_code enter_ext_inst(spvw_operands *operands, uint32_t number)
{
    const uint32_t set = operands->internal.inst->ext_set;
    const spvw_item item = spvw_item_find(spvw_ext_set_space(set), number);

    if (set == SPVW_EXT_SET_NONE) {
        return SPVW_CODE_EXT_SET_NOT_IMPORTED;
    }
    if (item.entry == 0 && !spvw_ext_set_is_non_semantic(set)) {
        return SPVW_CODE_UNKNOWN_EXT_INST;
    }
    operands->internal.ext_entry = item.entry;
    start_list(&operands->internal.lists[INSTRUCTION], item);
    return SPVW_CODE_NONE;
}

static spvw_code enter_spec_op(spvw_operands *operands, uint32_t opcode)
{
    const spvw_item item = spvw_item_find(SPVW_SPACE_OPCODES, opcode);

    if (item.entry == 0) {
        return SPVW_CODE_UNKNOWN_ENUMERANT;
    }
    if (!spvw_opcode_is_spec_op(opcode)) {
        return SPVW_CODE_SPEC_OP_NOT_ALLOWED;
    }
    operands->internal.ext_entry = item.entry;
    start_list(&operands->internal.lists[INSTRUCTION], item);
    operands->internal.lists[INSTRUCTION].next += 2; /* its result type and result */
    return SPVW_CODE_NONE;
}

static spvw_code enter_enumerant(spvw_operands *operands, uint32_t kind, uint32_t value,
                                 bool is_parameter)
{
    if (spvw_spaces[kind].category == SPVW_CATEGORY_MASK) {
        if (!is_parameter) {
            operands->internal.mask_kind = (uint8_t)kind;
            operands->internal.mask = value;
        }
        return spvw_mask_unknown_bits(kind, value) ? SPVW_CODE_UNKNOWN_MASK_BIT : SPVW_CODE_NONE;
    }
    const spvw_item item = spvw_item_find(kind, value);
    if (!is_parameter) {
        start_list(&operands->internal.lists[PARAMETERS], item);
    }
    return item.entry == 0 ? SPVW_CODE_UNKNOWN_ENUMERANT : SPVW_CODE_NONE;
}

/* Finds the operand's length, and the operands that its value brings. */
static spvw_code decode(spvw_operands *operands, spvw_operand *operand, bool is_parameter)
{
    const spvw_inst *inst = operands->internal.inst;
    const uint32_t value = inst->words[operand->first_word];

    switch (operand->kind) {
    case SPVW_KIND_LITERAL_STRING:
        return measure_string(inst, operand);
    case SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER:
        return measure_number(inst, operand);
    case SPVW_KIND_LITERAL_EXT_INST_INTEGER:
        return enter_ext_inst(operands, value);
    case SPVW_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER:
        return enter_spec_op(operands, value);
    case SPVW_KIND_LITERAL_INTEGER:
    case SPVW_KIND_LITERAL_FLOAT:
        return SPVW_CODE_NONE;
    default:
        return enter_enumerant(operands, operand->kind, value, is_parameter);
    }
}

spvw_code spvw_operands_step(spvw_operands *operands, spvw_operand *operand)
{
    const spvw_inst *inst = operands->internal.inst;
    const bool words_remain = operands->internal.word < inst->word_count;
    struct spvw_operand_list *list = current_list(operands, words_remain);
    const uint8_t *declared = &spvw_operand_lists[list->next];
    const bool optional = *declared >= SPVW_LIST_OPTIONAL;
    const bool repeats = optional && declared[1] == SPVW_LIST_REPEAT;
    const uint16_t kind = *declared & (SPVW_LIST_OPTIONAL - 1);

    *operand = (spvw_operand){
        .kind = kind,
        .first_word = operands->internal.word,
        .word_count = 1,
        .index = operands->internal.index,
        .spec = {kind,
                 (uint16_t)(optional + repeats),
                 {list->entry, (uint16_t)(list->next - list->first)}},
    };
    /* In a non-semantic set every operand is an id, and any number may follow the known ones. */
    if (!words_remain) {
        const bool half =
            operands->internal.second_half && !spvw_ext_set_is_non_semantic(inst->ext_set);
        return kind == SPVW_LIST_END || (optional && !half) ? SPVW_STEP_DONE
                                                            : SPVW_CODE_MISSING_OPERAND;
    }
    if (kind == SPVW_LIST_END) {
        if (inst->opcode == SPVW_OP_EXT_INST_IMPORT ||
            !spvw_ext_set_is_non_semantic(inst->ext_set)) {
            return SPVW_CODE_EXTRA_OPERAND;
        }
        operand->kind = SPVW_KIND_ID_REF;
        operand->spec.kind = SPVW_KIND_ID_REF;
        operand->spec.quantifier = SPVW_QUANTIFIER_REPEATED;
    } else if (!repeats) {
        list->next++;
    } else if (spvw_spaces[kind].category == SPVW_CATEGORY_PAIR) {
        operand->kind = pair_half(operands, kind);
    }

    const spvw_code code =
        spvw_kind_is_id(operand->kind)
            ? SPVW_CODE_NONE
            : decode(operands, operand, list == &operands->internal.lists[PARAMETERS]);
    operands->internal.word += operand->word_count;
    operands->internal.index++;
    return code;
}

bool spvw_operands_next(spvw_operands *operands, spvw_operand *operand)
{
    if (spvw_operands_step(operands, operand) == SPVW_CODE_NONE) {
        return true;
    }
    operands->internal.word = operands->internal.inst->word_count;
    operands->internal.mask = 0;
    return false;
}

uint32_t spvw_type_format(const uint32_t *words)
{
    /* No literal can be this wide, so a wider type need not be told apart. */
    enum { WIDEST = 0xFFFFFF };
    const uint32_t opcode = words[0] & 0xFFFF;
    const uint32_t word_count = words[0] >> 16;
    uint32_t kind = SPVW_NUMBER_FLOAT;

    if (opcode == SPVW_OP_TYPE_INT && word_count == 4) {
        kind = words[3] != 0 ? SPVW_NUMBER_SIGNED : SPVW_NUMBER_UNSIGNED;
    } else if (opcode == SPVW_OP_TYPE_FLOAT && word_count >= 4) {
        kind = words[3] == SPVW_FP_ENCODING_BFLOAT16_KHR      ? SPVW_NUMBER_BFLOAT16
               : words[3] == SPVW_FP_ENCODING_FLOAT8_E4M3_EXT ? SPVW_NUMBER_FLOAT8_E4M3
               : words[3] == SPVW_FP_ENCODING_FLOAT8_E5M2_EXT ? SPVW_NUMBER_FLOAT8_E5M2
                                                              : SPVW_NUMBER_FLOAT_OTHER;
    } else if (opcode != SPVW_OP_TYPE_FLOAT || word_count != 3) {
        return 0;
    }
    return words[2] == 0 ? 0 : SPVW_FORMAT(words[2] < WIDEST ? words[2] : WIDEST, kind);
}

spvw_ext_set spvw_import_set(const spvw_inst *inst)
{
    enum { NAME_WORD = 2 };

    return inst->word_count > NAME_WORD
               ? spvw_ext_set_match(inst->words + NAME_WORD, inst->word_count - (size_t)NAME_WORD)
               : SPVW_EXT_SET_UNKNOWN;
}
