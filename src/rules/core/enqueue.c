/* What patterns cannot say of device-side enqueue and OpSizeOf. */
#include "rules/core/memory.h"
#include "rules/pattern.h"

bool spvw_check_event_lists(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t waited = inst->opcode == SPVW_OP_ENQUEUE_MARKER ? 5 : 7;

    for (uint32_t word = waited; word <= waited + 1; word++) {
        const uint32_t pointer = spvw_operand_type(checker, inst, word);

        if (!spvw_is_opaque_pointer(checker, pointer) &&
            spvw_opcode_of(checker, spvw_pointee(checker, pointer)) != SPVW_OP_TYPE_DEVICE_EVENT) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_ENQUEUE_EVENT_POINTER);
        }
    }
    return true;
}

static uint32_t invoke_word(uint32_t opcode)
{
    switch (opcode) {
    case SPVW_OP_ENQUEUE_KERNEL:
        return 9;
    case SPVW_OP_GET_KERNEL_NDRANGE_SUB_GROUP_COUNT:
    case SPVW_OP_GET_KERNEL_NDRANGE_MAX_SUB_GROUP_SIZE:
    case SPVW_OP_GET_KERNEL_LOCAL_SIZE_FOR_SUBGROUP_COUNT:
        return 4;
    default:
        return 3;
    }
}

bool spvw_check_invoked_kernel(spvw_checker *checker, const spvw_inst *inst)
{
    enum { RETURNED = 2, BLOCK, FIRST_LOCAL, FIRST_LOCAL_SIZE = 13 };
    const uint32_t word = invoke_word(inst->opcode);
    const uint32_t *signature = spvw_function_type_at(checker, inst, word);
    const uint32_t end = spvw_def_word_count(signature);
    bool fits = spvw_opcode_of(checker, spvw_def_word(signature, RETURNED)) == SPVW_OP_TYPE_VOID &&
                spvw_is_pointer(checker, spvw_def_word(signature, BLOCK));

    if (!spvw_spend(checker, inst->word_offset, end)) {
        return false;
    }
    for (uint32_t local = FIRST_LOCAL; fits && local < end; local++) {
        fits = spvw_storage_class(checker, signature[local]) == SPVW_STORAGE_CLASS_WORKGROUP;
    }
    if (!fits) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_INVOKE_SIGNATURE);
    }
    return inst->opcode != SPVW_OP_ENQUEUE_KERNEL ||
           inst->word_count == FIRST_LOCAL_SIZE + end - FIRST_LOCAL ||
           spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_INVOKE_LOCAL_SIZES, end - FIRST_LOCAL);
}

static bool is_size(const spvw_checker *checker, uint32_t type)
{
    const uint32_t width = checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL64 ? 64 : 32;

    return spvw_is_sized(checker, type, SPVW_IS_INT | SPVW_IS_SCALAR, width, 1);
}

static bool is_sizes(const spvw_checker *checker, uint32_t type, uint32_t count)
{
    const uint32_t *def = spvw_def(checker, type);

    return spvw_def_opcode(def) == SPVW_OP_TYPE_ARRAY && is_size(checker, def[2]) &&
           spvw_constant_may_be(checker, def[3], count);
}

static bool match_range(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    uint32_t members[4];

    spvw_list_members(checker, spvw_type_at(checker, inst, word), members, 4);
    return (spvw_is_sized(checker, members[0], SPVW_IS_INT | SPVW_IS_SCALAR, 32, 1) &&
            is_sizes(checker, members[1], 3) && is_sizes(checker, members[2], 3) &&
            is_sizes(checker, members[3], 3)) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_RANGE_TYPE);
}

/* LLVM passes the range by its address. */
bool spvw_check_range_operand(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = inst->opcode == SPVW_OP_ENQUEUE_KERNEL ? 5 : 3;

    return spvw_is_pointer(checker, inst->words[word]) || match_range(checker, inst, word);
}

bool spvw_check_build_range(spvw_checker *checker, const spvw_inst *inst)
{
    if (!match_range(checker, inst, 1)) {
        return false;
    }
    for (uint32_t word = 3; word < inst->word_count; word++) {
        const uint32_t type = spvw_operand_type(checker, inst, word);

        if (!is_size(checker, type) && !is_sizes(checker, type, 2) && !is_sizes(checker, type, 3)) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_RANGE_EXTENT);
        }
    }
    return true;
}

static bool may_be_concrete(const spvw_checker *checker, uint32_t type)
{
    const uint32_t opcode = spvw_opcode_of(checker, type);

    return (spvw_holds(checker, type) &
            (SPVW_HAS_BOOL | SPVW_HAS_LOGICAL_POINTER | SPVW_HAS_DESCRIPTOR)) == 0 &&
           (spvw_is(checker, type, SPVW_IS_NUMBER | SPVW_ANY_FORM) ||
            spvw_is_pointer(checker, type) || opcode == SPVW_OP_TYPE_VECTOR ||
            opcode == SPVW_OP_TYPE_STRUCT || spvw_array_element(checker, type) != 0);
}

/* The text leaves open whether the operand is a pointer or a pointer type. */
bool spvw_check_size_of(spvw_checker *checker, const spvw_inst *inst)
{
    enum { POINTER = 3 };
    const uint32_t id = inst->words[POINTER];
    const uint32_t type = spvw_is_type(checker, id) ? id : spvw_type_of(checker, id);
    const uint32_t pointee = spvw_pointee(checker, type);

    if (type != id && spvw_is_logical_pointer(checker, type)) {
        return spvw_refuse(checker, inst, POINTER, SPVW_RULE_OPERAND_LOGICAL_POINTER);
    }
    return spvw_match_type(checker, inst, POINTER, SPVW_T_POINTER, type, 0) &&
           (pointee == 0 || may_be_concrete(checker, pointee) ||
            spvw_refuse(checker, inst, POINTER, SPVW_RULE_SIZE_OF_CONCRETE));
}
