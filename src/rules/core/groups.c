/* What patterns cannot say of group, non-uniform and ray instructions. */
#include "rules/pattern.h"

bool spvw_check_group_operation(spvw_checker *checker, const spvw_inst *inst)
{
    enum { OPERATION = 4, CLUSTER = 6 };
    const uint32_t operation = inst->words[OPERATION];
    const bool partitioned = operation >= SPVW_GROUP_OPERATION_PARTITIONED_REDUCE_EXT &&
                             operation <= SPVW_GROUP_OPERATION_PARTITIONED_EXCLUSIVE_SCAN_EXT;

    if (inst->word_count > CLUSTER) {
        return spvw_match_operand(checker, inst, CLUSTER,
                                  partitioned ? SPVW_T_INT_X4 : SPVW_T_CONSTANT_UINT);
    }
    return (!partitioned && operation != SPVW_GROUP_OPERATION_CLUSTERED_REDUCE) ||
           spvw_refuse(checker, inst, OPERATION, SPVW_RULE_GROUP_OPERATION_CLUSTER);
}

bool spvw_check_broadcast_source(spvw_checker *checker, const spvw_inst *inst)
{
    enum { INVOCATION = 5 };

    return spvw_is_constant(checker, inst->words[INVOCATION]) ||
           spvw_refuse(checker, inst, INVOCATION, SPVW_RULE_BROADCAST_SOURCE_CONSTANT);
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
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_ASYNC_COPY_SIZE, width);
}

/* The untyped copy has an element's size before its count. */
bool spvw_check_async_copy_extent(spvw_checker *checker, const spvw_inst *inst)
{
    enum { DESTINATION = 4, SOURCE };
    const uint32_t count_word = inst->opcode == SPVW_OP_GROUP_ASYNC_COPY ? 6 : 7;
    const uint32_t to = spvw_operand_type(checker, inst, DESTINATION);
    const uint32_t from = spvw_operand_type(checker, inst, SOURCE);

    return (copies_between_groups(spvw_storage_class(checker, to),
                                  spvw_storage_class(checker, from)) ||
            spvw_refuse(checker, inst, 0, SPVW_RULE_ASYNC_COPY_STORAGE)) &&
           match_size(checker, inst, count_word) && match_size(checker, inst, count_word + 1);
}

bool spvw_check_async_copy(spvw_checker *checker, const spvw_inst *inst)
{
    enum { DESTINATION = 4, SOURCE };
    const uint32_t to = spvw_operand_type(checker, inst, DESTINATION);
    const uint32_t from = spvw_operand_type(checker, inst, SOURCE);
    const uint32_t element = spvw_pointee(checker, to);

    return (spvw_is(checker, element, SPVW_IS_NUMBER | SPVW_IS_SCALAR_OR_VECTOR) ||
            spvw_refuse(checker, inst, DESTINATION, SPVW_RULE_ASYNC_COPY_NUMBERS)) &&
           (spvw_pointee(checker, from) == element ||
            spvw_refuse_expecting(checker, inst, SOURCE, SPVW_RULE_ASYNC_COPY_SOURCE, element)) &&
           spvw_check_async_copy_extent(checker, inst);
}

bool spvw_check_hint_has_bits(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t hint = inst->opcode == SPVW_OP_HIT_OBJECT_REORDER_EXECUTE_SHADER_EXT         ? 3
                          : inst->opcode == SPVW_OP_HIT_OBJECT_TRACE_REORDER_EXECUTE_EXT        ? 13
                          : inst->opcode == SPVW_OP_HIT_OBJECT_TRACE_MOTION_REORDER_EXECUTE_EXT ? 14
                                                                                                : 2;

    return inst->word_count != hint + 1 ||
           spvw_refuse(checker, inst, 0, SPVW_RULE_REORDER_HINT_HAS_BITS);
}
