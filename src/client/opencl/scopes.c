/* OpenCL's atomics, barriers and scopes. */
#include "client/client.h"

#include "client/scope_operands.h"

enum {
    ORDERS = SPVW_MEMORY_SEMANTICS_ACQUIRE | SPVW_MEMORY_SEMANTICS_RELEASE |
             SPVW_MEMORY_SEMANTICS_ACQUIRE_RELEASE | SPVW_MEMORY_SEMANTICS_SEQUENTIALLY_CONSISTENT,
    GROUPS = SPVW_SCOPE_BIT(WORKGROUP) | SPVW_SCOPE_BIT(SUBGROUP),
    SHARED = GROUPS | SPVW_SCOPE_BIT(DEVICE) | SPVW_SCOPE_BIT(CROSS_DEVICE)
};

static bool allows_atomics(uint32_t storage_class)
{
    return storage_class == SPVW_STORAGE_CLASS_FUNCTION ||
           storage_class == SPVW_STORAGE_CLASS_WORKGROUP ||
           storage_class == SPVW_STORAGE_CLASS_CROSS_WORKGROUP ||
           storage_class == SPVW_STORAGE_CLASS_GENERIC;
}

bool spvw_check_cl_atomic(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = spvw_atomic_pointer_word(inst);
    const uint32_t pointer = spvw_operand_type(checker, inst, word);

    if (!allows_atomics(spvw_storage_class(checker, pointer))) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_CL_ATOMIC_STORAGE_CLASS);
    }
    return !spvw_when(checker, SPVW_WHEN_STRICT) ||
           (((spvw_holds(checker, spvw_pointee(checker, pointer)) &
              (SPVW_HAS_INT8 | SPVW_HAS_INT16)) == 0 ||
             spvw_refuse(checker, inst, word, SPVW_RULE_CL_ATOMIC_WIDTH)) &&
            spvw_limit_scope(checker, inst, word + 1, SPVW_SCOPE_BIT(DEVICE),
                             SPVW_RULE_CL_ATOMIC_SCOPE_DEVICE) &&
            spvw_limit_scope(checker, inst, word + 1, SHARED, SPVW_RULE_CL_ATOMIC_SCOPE) &&
            spvw_limit_semantics(checker, inst, word + 2, ORDERS, 0, SPVW_RULE_CL_ATOMIC_RELAXED));
}

bool spvw_check_cl_barrier(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = spvw_memory_scope_word(inst);

    return spvw_limit_scope(checker, inst, word, GROUPS, SPVW_RULE_CL_BARRIER_SCOPE_WORKGROUP) &&
           spvw_limit_scope(checker, inst, word, SHARED | SPVW_SCOPE_BIT(INVOCATION),
                            SPVW_RULE_CL_BARRIER_SCOPE) &&
           spvw_limit_semantics(checker, inst, word + 1, ORDERS,
                                SPVW_MEMORY_SEMANTICS_SEQUENTIALLY_CONSISTENT,
                                SPVW_RULE_CL_BARRIER_SEQUENTIAL);
}

bool spvw_check_cl_execution_scope(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = spvw_first_scope_word(inst);

    if (inst->opcode == SPVW_OP_GROUP_ASYNC_COPY || inst->opcode == SPVW_OP_GROUP_WAIT_EVENTS) {
        return spvw_limit_scope(checker, inst, word, SPVW_SCOPE_BIT(WORKGROUP),
                                SPVW_RULE_CL_COPY_SCOPE);
    }
    return spvw_limit_scope(checker, inst, word, GROUPS, SPVW_RULE_CL_EXECUTION_SCOPE);
}

bool spvw_check_cl_clock(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SCOPE = 3 };

    return spvw_limit_scope(checker, inst, SCOPE, GROUPS | SPVW_SCOPE_BIT(DEVICE),
                            SPVW_RULE_CL_CLOCK_SCOPE);
}
