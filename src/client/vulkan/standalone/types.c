/* What Vulkan's arrays and structures may be made of. */
#include "module/types.h"
#include "client/client.h"
#include "rules/core/memory.h"

bool spvw_check_vk_array_type(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_opcode_of(checker, inst->words[2]) != SPVW_OP_TYPE_RUNTIME_ARRAY ||
           spvw_refuse(checker, inst, 2, SPVW_RULE_VK_RUNTIME_ARRAY_OUTERMOST);
}

static uint32_t inside_arrays(const spvw_checker *checker, uint32_t type)
{
    const uint32_t *def = spvw_def(checker, type);

    return spvw_is_array(def) ? spvw_aggregate_of(&checker->model, def)->array.element : type;
}

/* A member that is a structure has been judged by itself. As in spirv-val, a pointer to an opaque
 * type counts as that type. */
static bool is_barred_member(const spvw_checker *checker, uint32_t type)
{
    const bool has_heaps = spvw_has_capability(checker, SPVW_CAPABILITY_DESCRIPTOR_HEAP_EXT);
    const bool is_bindless = spvw_has_capability(checker, SPVW_CAPABILITY_BINDLESS_TEXTURE_NV);
    const uint32_t element = inside_arrays(checker, type);
    const uint32_t pointee = spvw_pointee(checker, element);

    switch (spvw_opcode_of(checker, pointee != 0 ? inside_arrays(checker, pointee) : element)) {
    case SPVW_OP_TYPE_IMAGE:
    case SPVW_OP_TYPE_SAMPLER:
        return !has_heaps && !is_bindless;
    case SPVW_OP_TYPE_SAMPLED_IMAGE:
        return !is_bindless;
    case SPVW_OP_TYPE_ACCELERATION_STRUCTURE_KHR:
    case SPVW_OP_TYPE_TENSOR_ARM:
        return !has_heaps && spvw_when(checker, SPVW_WHEN_STRICT);
    case SPVW_OP_TYPE_RAY_QUERY_KHR:
    case SPVW_OP_TYPE_HIT_OBJECT_NV:
    case SPVW_OP_TYPE_HIT_OBJECT_EXT:
        return spvw_when(checker, SPVW_WHEN_STRICT);
    default:
        return false;
    }
}

static bool check_unusual_member(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    if (spvw_opcode_of(checker, inst->words[word]) == SPVW_OP_TYPE_RUNTIME_ARRAY &&
        (word + 1 != inst->word_count || !spvw_is_block(checker, inst->result_id))) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_RUNTIME_ARRAY_LAST);
    }
    return !is_barred_member(checker, inst->words[word]) ||
           spvw_refuse(checker, inst, word,
                       spvw_has_capability(checker, SPVW_CAPABILITY_DESCRIPTOR_HEAP_EXT)
                           ? SPVW_RULE_VK_OPAQUE_MEMBER_IS_DESCRIPTOR
                           : SPVW_RULE_VK_MEMBER_NOT_OPAQUE);
}

bool spvw_check_vk_structure_type(spvw_checker *checker, const spvw_inst *inst)
{
    const bool is_plain = (spvw_holds(checker, inst->result_id) &
                           (SPVW_HAS_NO_NULL | SPVW_HAS_POINTER | SPVW_HAS_DESCRIPTOR)) == 0;

    for (uint32_t word = 2; !is_plain && word < inst->word_count; word++) {
        if (!check_unusual_member(checker, inst, word)) {
            return false;
        }
    }
    return !spvw_is_marked(checker, inst->result_id,
                           SPVW_MARK(GLSL_SHARED) | SPVW_MARK(GLSL_PACKED)) ||
           spvw_refuse(checker, inst, 0, SPVW_RULE_VK_NO_GLSL_LAYOUT);
}
