/* OpenCL's models, and what a kernel gets from the host: its arguments and its built-ins. */
#include "client/client.h"

#include "client/recursion.h"
#include "module/notes.h"

bool spvw_check_cl_models(spvw_checker *checker, const spvw_inst *inst)
{
    enum { ADDRESSING = 1, MEMORY };

    return (inst->words[ADDRESSING] == SPVW_ADDRESSING_MODEL_PHYSICAL32 ||
            inst->words[ADDRESSING] == SPVW_ADDRESSING_MODEL_PHYSICAL64 ||
            spvw_refuse(checker, inst, ADDRESSING, SPVW_RULE_CL_ADDRESSING_MODEL)) &&
           (inst->words[MEMORY] == SPVW_MEMORY_MODEL_OPEN_CL ||
            spvw_refuse(checker, inst, MEMORY, SPVW_RULE_CL_MEMORY_MODEL));
}

bool spvw_check_cl_kernel(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[1] == SPVW_EXECUTION_MODEL_KERNEL ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_CL_EXECUTION_MODEL);
}

/* Compilers pass a structure as a pointer to a copy, which they mark ByVal. */
static bool check_pointer_argument(spvw_checker *checker, const spvw_inst *inst)
{
    switch (spvw_storage_class(checker, inst->type_id)) {
    case SPVW_STORAGE_CLASS_CROSS_WORKGROUP:
    case SPVW_STORAGE_CLASS_WORKGROUP:
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT:
        return true;
    default:
        return (spvw_storage_class(checker, inst->type_id) == SPVW_STORAGE_CLASS_FUNCTION &&
                spvw_is_marked(checker, inst->result_id, SPVW_MARK(FUNC_PARAM_ATTR))) ||
               spvw_refuse(checker, inst, 1, SPVW_RULE_CL_ARGUMENT_STORAGE_CLASS);
    }
}

bool spvw_check_cl_argument(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_record *function = &spvw_current_function(checker)->user.record;

    if ((spvw_record_marks(function) & SPVW_MARK_ENTRY_POINT) == 0) {
        return true;
    }
    if (spvw_is_pointer(checker, inst->type_id)) {
        return check_pointer_argument(checker, inst);
    }
    switch (spvw_opcode_of(checker, inst->type_id)) {
    case SPVW_OP_TYPE_INT:
    case SPVW_OP_TYPE_FLOAT:
    case SPVW_OP_TYPE_SAMPLER:
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_PIPE:
    case SPVW_OP_TYPE_QUEUE:
        return true;
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_STRUCT:
        if ((spvw_holds(checker, inst->type_id) & (SPVW_HAS_BOOL | SPVW_HAS_DESCRIPTOR)) == 0) {
            return true;
        }
        break;
    default:
        break;
    }
    return spvw_refuse(checker, inst, 1, SPVW_RULE_CL_ARGUMENT_TYPE);
}

static bool check_integers(spvw_checker *checker, const spvw_inst *inst, uint32_t width,
                           uint32_t count, spvw_rule rule)
{
    return spvw_is_sized(checker, spvw_pointee(checker, inst->type_id),
                         SPVW_IS_INT | SPVW_IS_SCALAR_OR_VECTOR, width, count) ||
           spvw_refuse_expecting(checker, inst, 1, rule, width);
}

bool spvw_check_cl_built_in(spvw_checker *checker, const spvw_inst *inst)
{
    enum { STORAGE_CLASS = 3 };
    const uint32_t size_width =
        checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL64 ? 64 : 32;

    if (!spvw_is_marked(checker, inst->result_id, SPVW_MARK(BUILT_IN))) {
        return true;
    }
    if (inst->words[STORAGE_CLASS] != SPVW_STORAGE_CLASS_INPUT) {
        return spvw_refuse(checker, inst, STORAGE_CLASS, SPVW_RULE_CL_BUILT_IN_INPUT);
    }
    switch (spvw_notes_literal(&checker->model, inst->result_id, SPVW_NO_INDEX,
                               SPVW_DECORATION_BUILT_IN)) {
    case SPVW_BUILT_IN_ENQUEUED_WORKGROUP_SIZE:
    case SPVW_BUILT_IN_GLOBAL_INVOCATION_ID:
    case SPVW_BUILT_IN_GLOBAL_OFFSET:
    case SPVW_BUILT_IN_GLOBAL_SIZE:
    case SPVW_BUILT_IN_LOCAL_INVOCATION_ID:
    case SPVW_BUILT_IN_NUM_WORKGROUPS:
    case SPVW_BUILT_IN_WORKGROUP_ID:
    case SPVW_BUILT_IN_WORKGROUP_SIZE:
        return check_integers(checker, inst, size_width, 3, SPVW_RULE_CL_BUILT_IN_VECTOR);
    case SPVW_BUILT_IN_GLOBAL_LINEAR_ID:
    case SPVW_BUILT_IN_LOCAL_INVOCATION_INDEX:
        return check_integers(checker, inst, size_width, 1, SPVW_RULE_CL_BUILT_IN_SCALAR);
    case SPVW_BUILT_IN_NUM_ENQUEUED_SUBGROUPS:
    case SPVW_BUILT_IN_NUM_SUBGROUPS:
    case SPVW_BUILT_IN_SUBGROUP_ID:
    case SPVW_BUILT_IN_SUBGROUP_LOCAL_INVOCATION_ID:
    case SPVW_BUILT_IN_SUBGROUP_MAX_SIZE:
    case SPVW_BUILT_IN_SUBGROUP_SIZE:
    case SPVW_BUILT_IN_WORK_DIM:
        return check_integers(checker, inst, 32, 1, SPVW_RULE_CL_BUILT_IN_SCALAR);
    case SPVW_BUILT_IN_SUBGROUP_EQ_MASK:
    case SPVW_BUILT_IN_SUBGROUP_GE_MASK:
    case SPVW_BUILT_IN_SUBGROUP_GT_MASK:
    case SPVW_BUILT_IN_SUBGROUP_LE_MASK:
    case SPVW_BUILT_IN_SUBGROUP_LT_MASK:
        return check_integers(checker, inst, 32, 4, SPVW_RULE_CL_BUILT_IN_MASK);
    default:
        return true;
    }
}

bool spvw_check_cl_recursion(spvw_checker *checker)
{
    return spvw_forbid_recursion(checker, SPVW_RULE_CL_NO_RECURSION);
}
