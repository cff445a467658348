/* Atomic instructions. Their patterns check the scopes, the semantics and the other operands. */
#include "rules/images/images.h"
#include "rules/pattern.h"

static uint32_t atomic_pointer_word(const spvw_inst *inst)
{
    return inst->type_id != 0 ? 3 : 1;
}

static bool allows_atomics(const spvw_checker *checker, uint32_t storage_class)
{
    switch (storage_class) {
    case SPVW_STORAGE_CLASS_UNIFORM:
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_WORKGROUP:
    case SPVW_STORAGE_CLASS_CROSS_WORKGROUP:
    case SPVW_STORAGE_CLASS_GENERIC:
    case SPVW_STORAGE_CLASS_ATOMIC_COUNTER:
    case SPVW_STORAGE_CLASS_IMAGE:
    case SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT:
        return true;
    case SPVW_STORAGE_CLASS_FUNCTION:
        return !spvw_has_capability(checker, SPVW_CAPABILITY_SHADER);
    default:
        return false;
    }
}

/* The pointer must be untyped, or point to `type`. */
static bool check_atomic_pointer(spvw_checker *checker, const spvw_inst *inst, uint32_t type)
{
    const uint32_t word = atomic_pointer_word(inst);
    const uint32_t pointer = spvw_operand_type(checker, inst, word);
    const uint32_t pointee = spvw_pointee(checker, pointer);

    return ((spvw_is_pointer(checker, pointer) && (pointee == 0 || pointee == type)) ||
            spvw_refuse_expecting(checker, inst, word, SPVW_RULE_ATOMIC_POINTEE, type)) &&
           (allows_atomics(checker, spvw_storage_class(checker, pointer)) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_ATOMIC_STORAGE_CLASS)) &&
           (!spvw_is_sized(checker, type, SPVW_IS_INT | SPVW_IS_SCALAR, 64, 1) ||
            spvw_refuse(checker, inst, 0, SPVW_RULE_ATOMIC_INT64_CAPABILITY));
}

bool spvw_check_atomic(spvw_checker *checker, const spvw_inst *inst)
{
    return check_atomic_pointer(checker, inst, inst->type_id);
}

bool spvw_check_atomic_store(spvw_checker *checker, const spvw_inst *inst)
{
    enum { VALUE = 4 };

    return check_atomic_pointer(checker, inst, spvw_operand_type(checker, inst, VALUE));
}

bool spvw_check_atomic_flag(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = atomic_pointer_word(inst);
    const uint32_t pointer = spvw_operand_type(checker, inst, word);
    const uint32_t flag = spvw_pointee(checker, pointer);

    if (spvw_opcode_of(checker, pointer) != SPVW_OP_TYPE_UNTYPED_POINTER_KHR &&
        !spvw_is_sized(checker, flag, SPVW_IS_INT | SPVW_IS_SCALAR, 32, 1)) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_ATOMIC_FLAG_POINTEE);
    }
    return check_atomic_pointer(checker, inst, flag);
}

bool spvw_check_atomic_exchange(spvw_checker *checker, const spvw_inst *inst)
{
    return (spvw_is_atomic_half_vector(checker, inst->type_id) ||
            spvw_match_result(checker, inst, SPVW_T_NUMBER)) &&
           spvw_check_atomic(checker, inst);
}

static bool has_float_atomic(const spvw_checker *checker, bool adds, uint32_t width)
{
    switch (width) {
    case 16:
        return spvw_has_capability(checker, adds ? SPVW_CAPABILITY_ATOMIC_FLOAT16_ADD_EXT
                                                 : SPVW_CAPABILITY_ATOMIC_FLOAT16_MIN_MAX_EXT);
    case 32:
        return spvw_has_capability(checker, adds ? SPVW_CAPABILITY_ATOMIC_FLOAT32_ADD_EXT
                                                 : SPVW_CAPABILITY_ATOMIC_FLOAT32_MIN_MAX_EXT);
    case 64:
        return spvw_has_capability(checker, adds ? SPVW_CAPABILITY_ATOMIC_FLOAT64_ADD_EXT
                                                 : SPVW_CAPABILITY_ATOMIC_FLOAT64_MIN_MAX_EXT);
    default:
        return true;
    }
}

bool spvw_check_atomic_float(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t width = spvw_component_width(checker, inst->type_id);

    if (spvw_is_atomic_half_vector(checker, inst->type_id)) {
        return spvw_check_atomic(checker, inst);
    }
    return spvw_match_result(checker, inst, SPVW_T_FLOAT) && spvw_check_atomic(checker, inst) &&
           (has_float_atomic(checker, inst->opcode == SPVW_OP_ATOMIC_F_ADD_EXT, width) ||
            spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_ATOMIC_FLOAT_CAPABILITY, width));
}
