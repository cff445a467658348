/* What may be loaded, stored, measured and stepped under Vulkan. */
#include "client/vulkan/standalone/storage_classes.h"
#include "rules/core/decorations.h"
#include "rules/core/memory.h"

static bool check_not_uniform_block(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    if (spvw_class_at(checker, inst, word) != SPVW_STORAGE_CLASS_UNIFORM) {
        return true;
    }
    const uint32_t *variable = spvw_def(checker, spvw_root_of(&checker->model, inst->words[word]));

    return !spvw_is_marked(checker,
                           spvw_unarrayed(checker, spvw_variable_data_type(checker, variable)),
                           SPVW_MARK(BLOCK)) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_VK_UNIFORM_BLOCK_READ_ONLY);
}

/* `type` is that of what inst->words[word] is, or points to. */
static bool check_storable(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           uint32_t type)
{
    const uint32_t holds = spvw_holds(checker, type);
    const bool is_tensor =
        (holds & SPVW_HAS_DESCRIPTOR) != 0 && spvw_when(checker, SPVW_WHEN_STRICT) &&
        spvw_opcode_of(checker, spvw_unarrayed(checker, type)) == SPVW_OP_TYPE_TENSOR_ARM;

    return ((holds & SPVW_HAS_HANDLE) == 0 && !is_tensor) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_VK_HANDLE_NOT_STORED);
}

bool spvw_check_vk_store(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_module *model = &checker->model;
    const uint32_t type = spvw_record_of(model, inst->words[2])->type;
    const spvw_pointer_type *pointer =
        (const void *)spvw_record_of(model, spvw_record_of(model, inst->words[1])->type);

    /* The core has seen that these are a pointer and a value. */
    if (pointer->storage_class != SPVW_STORAGE_CLASS_UNIFORM &&
        (spvw_record_of(model, type)->holds & (SPVW_HAS_HANDLE | SPVW_HAS_DESCRIPTOR)) == 0) {
        return true;
    }
    return check_not_uniform_block(checker, inst, 1) && check_storable(checker, inst, 2, type);
}

bool spvw_check_vk_other_write(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = inst->type_id != 0 ? 3 : 1;

    return check_not_uniform_block(checker, inst, word) &&
           check_storable(checker, inst, word,
                          spvw_pointee(checker, spvw_operand_type(checker, inst, word)));
}

bool spvw_check_vk_descriptor_load(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t opcode = spvw_opcode_of(checker, inst->type_id);
    const uint32_t variable = spvw_root_of(&checker->model, inst->words[3]);

    if ((spvw_holds(checker, inst->type_id) & SPVW_HAS_HANDLE) == 0 || variable == 0 ||
        spvw_is_bound(checker, variable)) {
        return true;
    }
    const uint32_t heap = spvw_heap_of(checker, variable);

    if (heap == 0 && (!spvw_when(checker, SPVW_WHEN_STRICT) ||
                      spvw_when(checker, SPVW_WHEN_BEFORE_HLSL_LEGALIZATION) ||
                      spvw_class_at(checker, inst, 3) == SPVW_STORAGE_CLASS_TILE_IMAGE_EXT)) {
        return true;
    }
    switch (opcode) {
    case SPVW_OP_TYPE_SAMPLER:
        return heap == SPVW_BUILT_IN_SAMPLER_HEAP_EXT ||
               spvw_refuse(checker, inst, 3, SPVW_RULE_VK_SAMPLER_SOURCE);
    case SPVW_OP_TYPE_IMAGE:
        return heap == SPVW_BUILT_IN_RESOURCE_HEAP_EXT ||
               spvw_refuse(checker, inst, 3, SPVW_RULE_VK_IMAGE_SOURCE);
    case SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR:
        return heap == SPVW_BUILT_IN_RESOURCE_HEAP_EXT ||
               spvw_storage_class_is_private(spvw_class_at(checker, inst, 3)) ||
               spvw_refuse(checker, inst, 3, SPVW_RULE_VK_ACCELERATION_SOURCE);
    default:
        return true;
    }
}

bool spvw_check_vk_pointer_step(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = inst->opcode == SPVW_OP_PTR_ACCESS_CHAIN ? 3 : 4;

    switch (spvw_class_at(checker, inst, word)) {
    case SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER:
        return true;
    case SPVW_STORAGE_CLASS_WORKGROUP:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_STEP_WORKGROUP);
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_STEP_STORAGE_BUFFER);
    default:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_STEP_STORAGE_CLASS);
    }
}

bool spvw_check_vk_runtime_length(spvw_checker *checker, const spvw_inst *inst)
{
    const bool typed = inst->opcode == SPVW_OP_ARRAY_LENGTH;
    const uint32_t word = typed ? 3 : 4;
    const uint32_t structure =
        typed ? spvw_pointee(checker, spvw_operand_type(checker, inst, word)) : inst->words[3];

    return spvw_class_at(checker, inst, word) != SPVW_STORAGE_CLASS_UNIFORM ||
           !spvw_is_marked(checker, structure, SPVW_MARK(BLOCK)) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_VK_LENGTH_NOT_UNIFORM);
}

bool spvw_check_vk_matrix_access(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = inst->type_id != 0 ? 3 : 1;

    return (spvw_class_flags(spvw_class_at(checker, inst, word)) & SPVW_CLASS_SHARED) != 0 ||
           spvw_refuse(checker, inst, word, SPVW_RULE_VK_MATRIX_STORAGE_CLASS);
}
