/* The rules that hold for every id operand and result: where a type, a label, a logical pointer
 * or a storage-only value may stand. */
#include "rules/uses.h"

#include "grammar/tables.h"
#include "rules/core/memory.h"
#include "rules/images/images.h"

static spvw_rule models_rule(uint32_t storage_class)
{
    switch (storage_class) {
    case SPVW_STORAGE_CLASS_RAY_PAYLOAD_KHR:
        return SPVW_RULE_RAY_PAYLOAD_FITS_MODEL;
    case SPVW_STORAGE_CLASS_INCOMING_RAY_PAYLOAD_KHR:
        return SPVW_RULE_INCOMING_RAY_PAYLOAD_FITS_MODEL;
    case SPVW_STORAGE_CLASS_HIT_ATTRIBUTE_KHR:
        return SPVW_RULE_HIT_ATTRIBUTE_FITS_MODEL;
    case SPVW_STORAGE_CLASS_CALLABLE_DATA_KHR:
        return SPVW_RULE_CALLABLE_DATA_FITS_MODEL;
    case SPVW_STORAGE_CLASS_INCOMING_CALLABLE_DATA_KHR:
        return SPVW_RULE_INCOMING_CALLABLE_DATA_FITS_MODEL;
    case SPVW_STORAGE_CLASS_SHADER_RECORD_BUFFER_KHR:
        return SPVW_RULE_SHADER_RECORD_BUFFER_FITS_MODEL;
    default:
        return SPVW_RULE_STORAGE_CLASS_FITS_MODEL;
    }
}

static bool check_storage_class_models(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                       uint32_t pointer_type)
{
    const uint32_t storage_class = spvw_storage_class(checker, pointer_type);
    const uint32_t models = spvw_storage_class_models(storage_class);

    return models == SPVW_IN_ANY_MODEL ||
           spvw_bar_operand(checker, inst, word, SPVW_IN_ANY_MODEL & ~models,
                            models_rule(storage_class), 0);
}

static bool check_type_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const bool function_pointer =
        inst->opcode == SPVW_OP_TYPE_POINTER &&
        spvw_has_capability(checker, SPVW_CAPABILITY_FUNCTION_POINTERS_INTEL);

    if (spvw_opcode_of(checker, inst->words[word]) != SPVW_OP_TYPE_FUNCTION) {
        return check_storage_class_models(checker, inst, word, inst->words[word]);
    }
    return (inst->opcode == SPVW_OP_FUNCTION && word != 1) || function_pointer ||
           inst->opcode == SPVW_OP_ASM_INTEL ||
           spvw_refuse(checker, inst, word, SPVW_RULE_FUNCTION_TYPE_USE);
}

static bool moves_or_converts(uint32_t opcode)
{
    return opcode == SPVW_OP_STORE || opcode == SPVW_OP_COPY_OBJECT ||
           opcode == SPVW_OP_F_CONVERT || opcode == SPVW_OP_U_CONVERT ||
           opcode == SPVW_OP_S_CONVERT;
}

/* The traits for which a pointer is refused, where a step bars them. */
static uint32_t limited_pointers(const spvw_checker *checker)
{
    return spvw_when(checker, SPVW_WHEN_RELAX_LOGICAL_POINTER)
               ? 0
               : SPVW_IS_LOGICAL_POINTER | SPVW_IS_FIXED_POINTER;
}

/* Vulkan has rules of its own for the pointers that these may step. */
static bool is_left_to_vulkan(const spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_when(checker, SPVW_WHEN_VULKAN) &&
           (inst->opcode == SPVW_OP_PTR_ACCESS_CHAIN ||
            inst->opcode == SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR);
}

static bool check_pointer_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t barred = spvw_traits(checker, inst->words[word]) &
                            spvw_step_of(inst->opcode)->takes & limited_pointers(checker);

    if ((barred & SPVW_IS_LOGICAL_POINTER) != 0) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_OPERAND_LOGICAL_POINTER);
    }
    if ((barred & SPVW_IS_FIXED_POINTER) != 0 && !is_left_to_vulkan(checker, inst)) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_OPERAND_VARIABLE_POINTER);
    }
    return check_storage_class_models(checker, inst, word, spvw_operand_type(checker, inst, word));
}

static bool check_value_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    if (spvw_is_storage_only(checker, inst->words[word]) && !moves_or_converts(inst->opcode)) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_OPERAND_STORAGE_ONLY);
    }
    if (spvw_opcode_of(checker, inst->words[word]) == SPVW_OP_SAMPLED_IMAGE) {
        return spvw_check_sampled_image_use(checker, inst, word);
    }
    return !spvw_is_pointer(checker, inst->words[word]) || check_pointer_use(checker, inst, word);
}

/* OpSpecConstantOp may name a type where the opcode that it wraps may. */
static uint32_t takes_of(const spvw_inst *inst)
{
    const bool wraps_type = inst->opcode == SPVW_OP_SPEC_CONSTANT_OP &&
                            spvw_step_of(inst->words[3])->takes == SPVW_TAKES_ANY_ID;

    return wraps_type ? SPVW_TAKES_ANY_ID : spvw_step_of(inst->opcode)->takes;
}

static bool takes_function(const spvw_inst *inst)
{
    switch (inst->opcode) {
    case SPVW_OP_FUNCTION_CALL:
    case SPVW_OP_ENQUEUE_KERNEL:
    case SPVW_OP_GET_KERNEL_NDRANGE_SUB_GROUP_COUNT:
    case SPVW_OP_GET_KERNEL_NDRANGE_MAX_SUB_GROUP_SIZE:
    case SPVW_OP_GET_KERNEL_WORK_GROUP_SIZE:
    case SPVW_OP_GET_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE:
    case SPVW_OP_GET_KERNEL_LOCAL_SIZE_FOR_SUBGROUP_COUNT:
    case SPVW_OP_GET_KERNEL_MAX_NUM_SUBGROUPS:
    case SPVW_OP_COOPERATIVE_MATRIX_PER_ELEMENT_OP_NV:
    case SPVW_OP_COOPERATIVE_MATRIX_REDUCE_NV:
    case SPVW_OP_COOPERATIVE_MATRIX_LOAD_TENSOR_NV:
    case SPVW_OP_CONSTANT_FUNCTION_POINTER_INTEL:
    case SPVW_OP_TASK_SEQUENCE_CREATE_ALTERA:
        return true;
    default:
        return SPVW_IS_NEW_OPCODE(inst->opcode);
    }
}

bool spvw_check_unusual_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t traits = spvw_traits(checker, inst->words[word]);
    const uint32_t takes = takes_of(inst);

    if (spvw_only_describes(inst)) {
        return true;
    }
    if ((traits & SPVW_IS_VALUE) != 0) {
        return check_value_use(checker, inst, word);
    }
    if ((traits & SPVW_IS_TYPE) != 0) {
        return (takes & SPVW_IS_TYPE) == 0
                   ? check_type_use(checker, inst, word)
                   : spvw_refuse(checker, inst, word, SPVW_RULE_OPERAND_IS_NO_TYPE);
    }
    if ((traits & SPVW_IS_FUNCTION) != 0) {
        return checker->model.function == 0 || takes_function(inst) ||
               spvw_refuse(checker, inst, word, SPVW_RULE_FUNCTION_NOT_VALUE);
    }
    return (takes & SPVW_IS_VALUE) == 0 ||
           spvw_opcode_of(checker, inst->words[word]) == SPVW_OP_ALIAS_SCOPE_LIST_DECL_INTEL ||
           spvw_refuse(checker, inst, word, SPVW_RULE_OPERAND_IS_VALUE);
}

bool spvw_check_unusual_result(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t traits = spvw_traits(checker, inst->type_id);
    const uint32_t barred = (traits & SPVW_IS_POINTER) != 0
                                ? spvw_traits(checker, inst->type_id) &
                                      spvw_step_of(inst->opcode)->gives & limited_pointers(checker)
                                : 0;

    if ((barred & SPVW_IS_LOGICAL_POINTER) != 0) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_RESULT_LOGICAL_POINTER);
    }
    if ((barred & SPVW_IS_FIXED_POINTER) != 0 && !is_left_to_vulkan(checker, inst)) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_RESULT_VARIABLE_POINTER);
    }
    if (spvw_storage_class(checker, inst->type_id) == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER &&
        spvw_lacks_layout(checker, spvw_pointee(checker, inst->type_id))) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_PHYSICAL_POINTEE_LAYOUT);
    }
    return (traits & SPVW_IS_RESTRICTED) == 0 || check_type_use(checker, inst, 1);
}
