/* The grammar's names, in an object of their own so that a link can drop them. */
#include "grammar/names.h"

#include <string.h>

#include "grammar/generated/names.inc"

const char *spvw_entry_name(uint32_t entry)
{
    return &spvw_name_text[entry_names[entry]];
}

static const char *item_name(spvw_item item)
{
    return item.entry != 0 ? spvw_entry_name(item.entry) : NULL;
}

const char *spvw_opcode_name(uint32_t opcode)
{
    return item_name(spvw_item_find(SPVW_SPACE_OPCODES, opcode));
}

bool spvw_opcode_is_listed_type(uint32_t opcode)
{
    const char *name = spvw_opcode_name(opcode);
    const size_t length = name != NULL ? strlen(name) : 0;

    return length > strlen("OpType") && memcmp(name, "OpType", strlen("OpType")) == 0 &&
           memcmp(name + length - strlen("INTEL"), "INTEL", strlen("INTEL")) != 0 &&
           opcode != SPVW_OP_TYPE_FORWARD_POINTER;
}

const char *spvw_ext_inst_name(uint32_t set, uint32_t number)
{
    return item_name(spvw_item_find(spvw_ext_set_space(set), number));
}

const char *spvw_enumerant_name(uint32_t kind, uint32_t value)
{
    const char *name = item_name(spvw_enumerant_find(kind, value));

    if (name == NULL && spvw_kind_category(kind) == SPVW_CATEGORY_MASK) {
        /* Zero, and values of several bits, have a name but no entry. */
        for (uint32_t i = spvw_first_named_values[kind]; i < spvw_first_named_values[kind + 1];
             i++) {
            if (spvw_named_values[i].value == value) {
                return &spvw_name_text[spvw_named_values[i].name];
            }
        }
    }
    return name;
}

const char *spvw_kind_name(uint32_t kind)
{
    return spvw_kind_category(kind) != SPVW_CATEGORY_NONE ? &spvw_name_text[space_names[kind]]
                                                          : NULL;
}

const char *spvw_ext_set_name(uint32_t set)
{
    const uint32_t space = spvw_ext_set_space(set);

    if (set == SPVW_EXT_SET_NON_SEMANTIC) {
        return "NonSemantic.";
    }
    return space >= SPVW_KIND_COUNT ? &spvw_name_text[space_names[space]] : NULL;
}

const char *spvw_operand_spec_name(const spvw_operand_spec *spec)
{
    /* Each list of names follows its length. */
    const uint16_t *names = &operand_names[first_operand_names[spec->internal.entry]];

    if (spec->internal.slot < names[-1] && names[spec->internal.slot] != 0) {
        return &operand_name_text[names[spec->internal.slot]];
    }
    return spvw_kind_name(spec->kind);
}

static int compare_names(const char *left, const char *right)
{
    while (*left != '\0' && *left == *right) {
        left++;
        right++;
    }
    return (unsigned char)*left - (unsigned char)*right;
}

static bool find_value(uint32_t space, const char *name, uint32_t *value)
{
    uint32_t low = spvw_first_named_values[space];
    uint32_t high = spvw_first_named_values[space + 1];

    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        const int order = compare_names(name, &spvw_name_text[spvw_named_values[middle].name]);

        if (order == 0) {
            *value = spvw_named_values[middle].value;
            return true;
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return false;
}

bool spvw_opcode_from_name(const char *name, uint32_t *opcode)
{
    return find_value(SPVW_SPACE_OPCODES, name, opcode);
}

bool spvw_enumerant_from_name(uint32_t kind, const char *name, uint32_t *value)
{
    return spvw_kind_category(kind) != SPVW_CATEGORY_NONE && find_value(kind, name, value);
}

bool spvw_ext_inst_from_name(uint32_t set, const char *name, uint32_t *number)
{
    return find_value(spvw_ext_set_space(set), name, number);
}
