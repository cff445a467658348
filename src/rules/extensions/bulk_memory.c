/* Extensions that allocate, cast, prefetch or move memory in bulk. */
#include "rules/core/memory.h"
#include "rules/pattern.h"

bool spvw_check_element_type(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = inst->type_id != 0 ? 3 : 2;
    const uint32_t type = inst->words[word];

    return (spvw_is_type(checker, type) && spvw_opcode_of(checker, type) != SPVW_OP_TYPE_VOID) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_ELEMENT_IS_DATA_TYPE);
}

bool spvw_check_payload_visibility(spvw_checker *checker, const spvw_inst *inst)
{
    enum { VISIBILITY = 3 };

    return spvw_constant_may_be(checker, inst->words[VISIBILITY], SPVW_SCOPE_INVOCATION) ||
           spvw_constant_may_be(checker, inst->words[VISIBILITY], SPVW_SCOPE_WORKGROUP) ||
           spvw_refuse(checker, inst, VISIBILITY, SPVW_RULE_PAYLOAD_VISIBILITY);
}

bool spvw_check_same_pointee(spvw_checker *checker, const spvw_inst *inst)
{
    enum { POINTER = 3 };
    const uint32_t to = spvw_pointee(checker, inst->type_id);
    const uint32_t from = spvw_pointee(checker, spvw_operand_type(checker, inst, POINTER));

    return to == from || to == 0 || from == 0 ||
           spvw_refuse(checker, inst, POINTER, SPVW_RULE_GENERIC_CAST_POINTEE);
}

bool spvw_check_prefetch_hints(spvw_checker *checker, const spvw_inst *inst)
{
    enum { FIRST_HINT = 3, LOCALITY };

    for (uint32_t word = FIRST_HINT; word < inst->word_count; word++) {
        const uint32_t most = word == LOCALITY ? 3 : 1;
        uint64_t value = 0;

        if (spvw_constant_value(checker, inst->words[word], &value) && value > most) {
            return spvw_refuse_expecting(checker, inst, word, SPVW_RULE_PREFETCH_HINT_RANGE, most);
        }
    }
    return true;
}

bool spvw_check_block_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    const bool reads = inst->type_id != 0;
    const uint32_t word = reads ? 3 : 1;
    const uint32_t pointee = spvw_pointee(checker, spvw_operand_type(checker, inst, word));
    const uint32_t component =
        spvw_component_type(checker, spvw_type_at(checker, inst, reads ? 1 : 2));

    return pointee == 0 || pointee == component ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_POINTER_TO_COMPONENT, component);
}

/* The component type of a vector, of pointers too; otherwise 0. */
static uint32_t lane_type(const spvw_checker *checker, uint32_t type)
{
    return spvw_opcode_of(checker, type) == SPVW_OP_TYPE_VECTOR_ID_EXT
               ? spvw_component_type(checker, type)
               : spvw_word_of(checker, type, SPVW_OP_TYPE_VECTOR, 2);
}

static bool may_have_lanes(const spvw_checker *checker, uint32_t type, uint32_t count)
{
    const uint32_t own_count = spvw_component_count(checker, type);

    return own_count == count || own_count == 0 || count == 0;
}

bool spvw_check_masked_access(spvw_checker *checker, const spvw_inst *inst)
{
    enum { DATA = 1, FILL = 6 };
    const bool gathers = inst->type_id != 0;
    const uint32_t pointers_word = gathers ? 3 : 2;
    const uint32_t alignment_word = pointers_word + 1;
    const uint32_t mask_word = pointers_word + 2;
    const uint32_t data = spvw_type_at(checker, inst, DATA);
    const uint32_t pointers = spvw_operand_type(checker, inst, pointers_word);
    const uint32_t alignment = inst->words[alignment_word];
    const uint32_t mask = spvw_operand_type(checker, inst, mask_word);
    const uint32_t count = spvw_component_count(checker, data);
    const uint32_t lane = lane_type(checker, data);
    const uint32_t pointer = lane_type(checker, pointers);

    if (lane == 0) {
        return spvw_refuse(checker, inst, DATA, SPVW_RULE_MASKED_DATA_VECTOR);
    }
    if (!spvw_is_pointer(checker, pointer) || !may_have_lanes(checker, pointers, count)) {
        return spvw_refuse_expecting(checker, inst, pointers_word, SPVW_RULE_MASKED_POINTERS,
                                     count);
    }
    if (gathers && spvw_pointee(checker, pointer) != lane &&
        !spvw_is_opaque_pointer(checker, pointer)) {
        return spvw_refuse_expecting(checker, inst, pointers_word, SPVW_RULE_POINTER_TO_COMPONENT,
                                     lane);
    }
    if ((alignment & (alignment - 1)) != 0) {
        return spvw_refuse(checker, inst, alignment_word, SPVW_RULE_MASKED_ALIGNMENT);
    }
    if (!spvw_is(checker, mask, SPVW_IS_BOOL | SPVW_IS_VECTOR) ||
        !may_have_lanes(checker, mask, count)) {
        return spvw_refuse_expecting(checker, inst, mask_word, SPVW_RULE_MASKED_MASK, count);
    }
    /* The text fills the masked lanes from a scalar, and LLVM from a vector. */
    return !gathers || spvw_operand_type(checker, inst, FILL) == data ||
           spvw_expect_type(checker, inst, FILL, lane);
}
