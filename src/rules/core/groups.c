/* What signatures cannot say of group, non-uniform and ray instructions. */
#include "rules/signature.h"

bool spvw_check_group_operation(spvw_checker *checker, const spvw_inst *inst)
{
    enum { OPERATION = 4, CLUSTER = 6 };
    const uint32_t operation = inst->words[OPERATION];
    const bool partitioned = operation >= SPVW_GROUP_OPERATION_PARTITIONED_REDUCE_EXT &&
                             operation <= SPVW_GROUP_OPERATION_PARTITIONED_EXCLUSIVE_SCAN_EXT;

    if (inst->word_count > CLUSTER) {
        return spvw_match_term(checker, inst, CLUSTER,
                               partitioned ? SPVW_T_INT_X4 : SPVW_T_CONSTANT_UINT);
    }
    return (!partitioned && operation != SPVW_GROUP_OPERATION_CLUSTERED_REDUCE) ||
           spvw_fail(checker, inst, OPERATION, SPVW_CODE_OPERAND_COUNT,
                     "{operand} is {value}, which needs a cluster size or a ballot");
}

bool spvw_check_broadcast_source(spvw_checker *checker, const spvw_inst *inst)
{
    enum { INVOCATION = 5 };

    return spvw_has_version(checker, 5) || spvw_is_constant(checker, inst->words[INVOCATION]) ||
           spvw_fail(checker, inst, INVOCATION, SPVW_CODE_OPERAND_NOT_CONSTANT,
                     "{operand} is {value}, which must be a constant before SPIR-V 1.5");
}

bool spvw_check_rotation_cluster(spvw_checker *checker, const spvw_inst *inst)
{
    enum { CLUSTER = 6 };
    uint64_t size = 0;

    return !spvw_constant_value(checker, spvw_word(inst, CLUSTER), &size) ||
           (size != 0 && (size & (size - 1)) == 0) ||
           spvw_fail(checker, inst, CLUSTER, SPVW_CODE_OPERAND_VALUE,
                     "{operand} is {value}, which must be a power of two");
}

static bool copies_between_groups(uint32_t to, uint32_t from)
{
    return (to == SPVW_STORAGE_CLASS_WORKGROUP && from == SPVW_STORAGE_CLASS_CROSS_WORKGROUP) ||
           (to == SPVW_STORAGE_CLASS_CROSS_WORKGROUP && from == SPVW_STORAGE_CLASS_WORKGROUP);
}

static bool match_size(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t width = checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL64 ? 64 : 32;

    return spvw_is_sized(checker, spvw_operand_type(checker, inst, word),
                         SPVW_IS_INT | SPVW_IS_SCALAR, width, 1) ||
           spvw_fail_expecting(checker, inst, word, SPVW_CODE_OPERAND_TYPE,
                               "{operand} is {value}, which must be a {expected}-bit integer",
                               width);
}

bool spvw_check_async_copy(spvw_checker *checker, const spvw_inst *inst)
{
    enum { DESTINATION = 4, SOURCE, COUNT, STRIDE };
    const uint32_t to = spvw_operand_type(checker, inst, DESTINATION);
    const uint32_t from = spvw_operand_type(checker, inst, SOURCE);
    const uint32_t element = spvw_pointee(checker, to);

    if (!spvw_is(checker, element, SPVW_IS_NUMBER | SPVW_IS_SCALAR_OR_VECTOR)) {
        return spvw_fail(checker, inst, DESTINATION, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, which must point to integers or floats");
    }
    if (spvw_pointee(checker, from) != element) {
        return spvw_fail_expecting(checker, inst, SOURCE, SPVW_CODE_OPERAND_TYPE,
                                   "{operand} is {value}, which must point to {expected-id}",
                                   element);
    }
    if (!copies_between_groups(spvw_storage_class(checker, to),
                               spvw_storage_class(checker, from))) {
        return spvw_fail(checker, inst, 0, SPVW_CODE_STORAGE_CLASS,
                         "{inst} must copy between Workgroup and CrossWorkgroup memory");
    }
    return match_size(checker, inst, COUNT) && match_size(checker, inst, STRIDE);
}

bool spvw_check_hint_has_bits(spvw_checker *checker, const spvw_inst *inst)
{
    uint32_t hint = 2;

    switch (inst->opcode) {
    case SPVW_OP_HIT_OBJECT_REORDER_EXECUTE_SHADER_EXT:
        hint = 3;
        break;
    case SPVW_OP_HIT_OBJECT_TRACE_REORDER_EXECUTE_EXT:
        hint = 13;
        break;
    case SPVW_OP_HIT_OBJECT_TRACE_MOTION_REORDER_EXECUTE_EXT:
        hint = 14;
        break;
    default:
        break;
    }
    return inst->word_count != hint + 1 ||
           spvw_fail(checker, inst, 0, SPVW_CODE_OPERAND_COUNT, "{inst} has a Hint but no Bits");
}
