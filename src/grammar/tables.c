/* Defines the grammar's tables, and finds items and operands in them. */
#include "grammar/tables.h"

#include "grammar/generated/tables.inc"

const spvw_run *spvw_run_search(const spvw_space *space, uint32_t key)
{
    const spvw_run *run = &spvw_runs[space->first_run];

    for (uint32_t count = space->run_count; count > 1; count -= count / 2) {
        run += run[count / 2].first_key <= key ? count / 2 : 0;
    }
    return key - run->first_key < run->count ? run : NULL;
}

spvw_category spvw_kind_category(uint32_t kind)
{
    return kind < SPVW_KIND_COUNT ? (spvw_category)spvw_spaces[kind].category : SPVW_CATEGORY_NONE;
}

spvw_item spvw_enumerant_find(uint32_t kind, uint32_t value)
{
    const spvw_category category = spvw_kind_category(kind);
    const spvw_item none = {0, 0};

    if (category == SPVW_CATEGORY_MASK && value != 0 && (value & (value - 1)) == 0) {
        return spvw_item_find(kind, spvw_lowest_bit(value));
    }
    return category == SPVW_CATEGORY_ENUM ? spvw_item_find(kind, value) : none;
}

static spvw_status item_operand(spvw_item item, size_t index, spvw_operand_spec *spec)
{
    const uint8_t *list = &spvw_operand_lists[item.list];

    if (item.entry == 0) {
        return SPVW_NOT_FOUND;
    }
    for (size_t slot = 0; list[slot] != SPVW_LIST_END && list[slot] != SPVW_LIST_REPEAT; slot++) {
        if (slot == index) {
            spec->kind = list[slot] & (SPVW_LIST_OPTIONAL - 1);
            spec->quantifier = (uint16_t)((list[slot] >= SPVW_LIST_OPTIONAL) +
                                          (list[slot + 1] == SPVW_LIST_REPEAT));
            spec->internal.entry = item.entry;
            spec->internal.slot = (uint16_t)slot;
            return SPVW_OK;
        }
    }
    return SPVW_END;
}

spvw_status spvw_opcode_operand(uint32_t opcode, size_t index, spvw_operand_spec *spec)
{
    return item_operand(spvw_item_find(SPVW_SPACE_OPCODES, opcode), index, spec);
}

spvw_status spvw_ext_inst_operand(uint32_t set, uint32_t number, size_t index,
                                  spvw_operand_spec *spec)
{
    return item_operand(spvw_item_find(spvw_ext_set_space(set), number), index, spec);
}

spvw_status spvw_enumerant_operand(uint32_t kind, uint32_t value, size_t index,
                                   spvw_operand_spec *spec)
{
    return item_operand(spvw_enumerant_find(kind, value), index, spec);
}

spvw_ext_set spvw_ext_set_match(const uint32_t *words, size_t word_count)
{
    for (const uint32_t *row = import_rows; row[0] != 0; row += 3 + row[0]) {
        const uint32_t last = row[0] - 1;
        const uint32_t *name = row + 3;
        uint32_t at = 0;

        if (last >= word_count || (words[last] & row[2]) != name[last]) {
            continue;
        }
        while (at < last && words[at] == name[at]) {
            at++;
        }
        if (at == last) {
            return (spvw_ext_set)row[1];
        }
    }
    return SPVW_EXT_SET_UNKNOWN;
}

spvw_ext_set spvw_ext_set_from_name(const char *name)
{
    uint32_t words[SPVW_LONGEST_IMPORT_WORDS] = {0};

    for (size_t i = 0; i < sizeof words && name[i] != '\0'; i++) {
        words[i / 4] |= (uint32_t)(unsigned char)name[i] << i % 4 * 8;
    }
    return spvw_ext_set_match(words, SPVW_LONGEST_IMPORT_WORDS);
}

/* The JSON does not say which: these are from OpSpecConstantOp's description, and from the
 * extensions for cooperative matrices and untyped pointers. */
bool spvw_opcode_is_spec_op(uint32_t opcode)
{
    static const uint16_t ranges[][2] = {
        {SPVW_OP_ACCESS_CHAIN, SPVW_OP_PTR_ACCESS_CHAIN},
        {SPVW_OP_IN_BOUNDS_PTR_ACCESS_CHAIN, SPVW_OP_IN_BOUNDS_PTR_ACCESS_CHAIN},
        {SPVW_OP_VECTOR_SHUFFLE, SPVW_OP_VECTOR_SHUFFLE},
        {SPVW_OP_COMPOSITE_EXTRACT, SPVW_OP_COMPOSITE_INSERT},
        {SPVW_OP_CONVERT_F_TO_U, SPVW_OP_CONVERT_PTR_TO_U},
        {SPVW_OP_CONVERT_U_TO_PTR, SPVW_OP_GENERIC_CAST_TO_PTR},
        {SPVW_OP_BITCAST, SPVW_OP_BITCAST},
        {SPVW_OP_S_NEGATE, SPVW_OP_F_MOD},
        {SPVW_OP_LOGICAL_EQUAL, SPVW_OP_S_LESS_THAN_EQUAL},
        {SPVW_OP_SHIFT_RIGHT_LOGICAL, SPVW_OP_NOT},
        {SPVW_OP_UNTYPED_ACCESS_CHAIN_KHR, SPVW_OP_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_KHR},
        {SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR, SPVW_OP_UNTYPED_IN_BOUNDS_PTR_ACCESS_CHAIN_KHR},
        {SPVW_OP_COOPERATIVE_MATRIX_LENGTH_KHR, SPVW_OP_COOPERATIVE_MATRIX_LENGTH_KHR},
        {SPVW_OP_COOPERATIVE_MATRIX_LENGTH_NV, SPVW_OP_COOPERATIVE_MATRIX_LENGTH_NV},
    };

    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++) {
        if (opcode >= ranges[i][0] && opcode <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}
