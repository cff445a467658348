/* Decodes operands into tagged values. */
#include <spvwalk/value.h>

#include "grammar/tables.h"

static uint16_t value_tag_of(uint32_t kind)
{
    switch (kind) {
    case SPVW_KIND_ID_RESULT_TYPE:
    case SPVW_KIND_ID_RESULT:
    case SPVW_KIND_ID_REF:
        return SPVW_VALUE_ID;
    case SPVW_KIND_ID_SCOPE:
        return SPVW_VALUE_SCOPE_ID;
    case SPVW_KIND_ID_MEMORY_SEMANTICS:
        return SPVW_VALUE_MEMORY_SEMANTICS_ID;
    case SPVW_KIND_LITERAL_INTEGER:
    case SPVW_KIND_LITERAL_FLOAT:
    case SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER:
        return SPVW_VALUE_NUMBER;
    case SPVW_KIND_LITERAL_STRING:
        return SPVW_VALUE_STRING;
    case SPVW_KIND_LITERAL_EXT_INST_INTEGER:
        return SPVW_VALUE_EXT_INST;
    case SPVW_KIND_LITERAL_SPEC_CONSTANT_OP_INTEGER:
        return SPVW_VALUE_OPCODE;
    default:
        return spvw_spaces[kind].category == SPVW_CATEGORY_MASK ? SPVW_VALUE_MASK : SPVW_VALUE_ENUM;
    }
}

static spvw_number number_at(const spvw_inst *inst, const spvw_operand *operand)
{
    const uint32_t *words = &inst->words[operand->first_word];

    if (operand->kind == SPVW_KIND_LITERAL_CONTEXT_DEPENDENT_NUMBER) {
        return (spvw_number){words, SPVW_FORMAT_WIDTH(inst->literal_format),
                             SPVW_FORMAT_KIND(inst->literal_format)};
    }
    return (spvw_number){words, 32,
                         operand->kind == SPVW_KIND_LITERAL_FLOAT ? SPVW_NUMBER_FLOAT
                                                                  : SPVW_NUMBER_UNSIGNED};
}

spvw_value spvw_operand_value(const spvw_inst *inst, const spvw_operand *operand)
{
    const uint32_t word = inst->words[operand->first_word];
    spvw_value value = {.tag = value_tag_of(operand->kind), .kind = operand->kind};

    switch (value.tag) {
    case SPVW_VALUE_NUMBER:
        value.as.number = number_at(inst, operand);
        break;
    case SPVW_VALUE_STRING:
        value.as.string = spvw_inst_string(inst, operand->first_word);
        break;
    case SPVW_VALUE_EXT_INST:
        value.as.ext_inst.set = inst->ext_set;
        value.as.ext_inst.number = word;
        break;
    default:
        value.as.id = word; /* and so the other members that are one word */
        break;
    }
    return value;
}

static spvw_value join_pair(uint16_t kind, spvw_value first, uint32_t second)
{
    switch (kind) {
    case SPVW_KIND_PAIR_LITERAL_INTEGER_ID_REF:
        return (spvw_value){
            SPVW_VALUE_NUMBER_AND_ID, kind, {.number_and_id = {first.as.number, second}}};
    case SPVW_KIND_PAIR_ID_REF_LITERAL_INTEGER:
        return (spvw_value){
            SPVW_VALUE_ID_AND_INTEGER, kind, {.id_and_integer = {first.as.id, second}}};
    default:
        return (spvw_value){SPVW_VALUE_ID_PAIR, kind, {.ids = {first.as.id, second}}};
    }
}

bool spvw_operands_next_value(spvw_operands *operands, spvw_value *value)
{
    const spvw_inst *inst = operands->internal.inst;
    spvw_operand operand;

    if (!spvw_operands_next(operands, &operand)) {
        return false;
    }
    *value = spvw_operand_value(inst, &operand);
    if (operands->internal.second_half && spvw_operands_next(operands, &operand)) {
        *value = join_pair(operand.spec.kind, *value, inst->words[operand.first_word]);
    }
    return true;
}
