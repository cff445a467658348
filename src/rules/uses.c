/* The rules that hold for every id operand and result: where a type, a label, a logical pointer
 * or a storage-only value may stand. */
#include "rules/uses.h"

#include "rules/facts.h"
#include "rules/images/images.h"

#include "rules/generated/layouts.inc"

/* Whether the instruction only describes its operands, and so may name anything. */
static bool only_describes(const spvw_inst *inst)
{
    return spvw_ext_set_is_non_semantic(inst->ext_set) || inst->ext_set == SPVW_EXT_SET_DEBUG ||
           inst->ext_set == SPVW_EXT_SET_OPENCL_DEBUG;
}

static bool check_storage_class_models(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                       uint32_t pointer_type)
{
    const uint32_t models = spvw_storage_class_models(spvw_storage_class(checker, pointer_type));

    return (checker->reached_by & SPVW_IN_ANY_MODEL & ~models) == 0 ||
           spvw_fail(checker, inst, word, SPVW_CODE_EXECUTION_MODEL,
                     "{operand} is {value}, whose storage class the entry point's execution model "
                     "may not use");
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
           spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_DEFINITION,
                     "{operand} is {value}, a function type, which only a function may have");
}

static bool moves_or_converts(uint32_t opcode)
{
    return opcode == SPVW_OP_STORE || opcode == SPVW_OP_COPY_OBJECT ||
           opcode == SPVW_OP_F_CONVERT || opcode == SPVW_OP_U_CONVERT ||
           opcode == SPVW_OP_S_CONVERT;
}

static bool check_pointer_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                              uint32_t facts)
{
    const uint32_t barred = facts & spvw_layout_of(inst->opcode)->takes;

    if ((barred & SPVW_HAS_LOGICAL_POINTER) != 0) {
        return spvw_fail(checker, inst, word, SPVW_CODE_LOGICAL_POINTER,
                         "{operand} is {value}, a logical pointer, which it may not take");
    }
    if ((barred & SPVW_HAS_FIXED_POINTER) != 0) {
        return spvw_fail(checker, inst, word, SPVW_CODE_LOGICAL_POINTER,
                         "{operand} is {value}, a logical pointer, which it may take only into "
                         "StorageBuffer or Workgroup, with that variable pointers capability");
    }
    return check_storage_class_models(checker, inst, word, spvw_operand_type(checker, inst, word));
}

static bool check_value_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                            uint32_t facts)
{
    if ((facts & checker->storage_only) != 0 && !moves_or_converts(inst->opcode)) {
        return spvw_fail(checker, inst, word, SPVW_CODE_USE_NEEDS_FEATURE,
                         "{operand} is {value}, whose 8- or 16-bit type may only be stored, copied "
                         "or converted without Int8, Int16 or Float16");
    }
    if (spvw_opcode_of(checker, inst->words[word]) == SPVW_OP_SAMPLED_IMAGE) {
        return spvw_check_sampled_image_use(checker, inst, word);
    }
    return (facts & SPVW_IS_POINTER) == 0 || check_pointer_use(checker, inst, word, facts);
}

/* OpSpecConstantOp may name a type where the opcode that it wraps may. */
static uint32_t takes_of(const spvw_inst *inst)
{
    const bool wraps_type = inst->opcode == SPVW_OP_SPEC_CONSTANT_OP &&
                            spvw_layout_of(inst->words[3])->takes == SPVW_TAKES_ANY_ID;

    return wraps_type ? SPVW_TAKES_ANY_ID : spvw_layout_of(inst->opcode)->takes;
}

bool spvw_check_unusual_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t id = inst->words[word];
    const uint32_t facts = spvw_facts(checker, id);
    const uint32_t takes = takes_of(inst);

    if (only_describes(inst)) {
        return true;
    }
    if ((facts & SPVW_FACT_VALUE) != 0) {
        return check_value_use(checker, inst, word, facts);
    }
    if ((facts & SPVW_FACT_TYPE) != 0) {
        return takes == SPVW_TAKES_ANY_ID
                   ? check_type_use(checker, inst, word)
                   : spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_NOT_VALUE,
                               "{operand} is {value}, which is a type");
    }
    const uint32_t opcode = spvw_opcode_of(checker, id);
    return (takes & SPVW_FACT_VALUE) == 0 || opcode == SPVW_OP_FUNCTION ||
           opcode == SPVW_OP_ALIAS_SCOPE_LIST_DECL_INTEL ||
           spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_NOT_VALUE, NULL);
}

bool spvw_check_unusual_result(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t facts = spvw_facts(checker, inst->type_id);
    const uint32_t barred =
        (facts & SPVW_IS_POINTER) != 0 ? facts & spvw_layout_of(inst->opcode)->gives : 0;

    if ((barred & SPVW_HAS_LOGICAL_POINTER) != 0) {
        return spvw_fail(checker, inst, 1, SPVW_CODE_LOGICAL_POINTER,
                         "{operand} is {value}, a logical pointer, which it may not give");
    }
    if ((barred & SPVW_HAS_FIXED_POINTER) != 0) {
        return spvw_fail(checker, inst, 1, SPVW_CODE_LOGICAL_POINTER,
                         "{operand} is {value}, a logical pointer, which it may give only into "
                         "StorageBuffer or Workgroup, with that variable pointers capability");
    }
    return (facts & SPVW_IS_RESTRICTED) == 0 || check_type_use(checker, inst, 1);
}
