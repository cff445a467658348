/* What every Vulkan target links of the rules for run time: those that a module alone decides, and
 * the way to a device's. */
#include "client/vulkan/runtime/runtime.h"
#include "rules/core/memory.h"
#include "rules/flow/entry_points.h"
#include "rules/images/images.h"

bool spvw_check_vk_device(spvw_checker *checker)
{
    return spvw_device_of(checker)->sweep(checker);
}

bool spvw_check_vk_byte_interface(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t storage_class = inst->words[SPVW_VARIABLE_CLASS];

    return (storage_class != SPVW_STORAGE_CLASS_INPUT &&
            storage_class != SPVW_STORAGE_CLASS_OUTPUT) ||
           (spvw_holds(checker, spvw_variable_data_type(checker, inst->words)) &
            (SPVW_HAS_INT8 | SPVW_HAS_FLOAT8)) == 0 ||
           spvw_refuse(checker, inst, SPVW_VARIABLE_CLASS, SPVW_RULE_VK_NO_8_BIT_INTERFACE);
}

bool spvw_check_vk_subpass_array(spvw_checker *checker, const spvw_inst *inst)
{
    enum { ELEMENT_WORD = 2 };
    const uint32_t type = spvw_variable_data_type(checker, inst->words);
    spvw_image image;

    return inst->words[SPVW_VARIABLE_CLASS] != SPVW_STORAGE_CLASS_UNIFORM_CONSTANT ||
           !spvw_image_read(checker, spvw_word_of(checker, type, SPVW_OP_TYPE_ARRAY, ELEMENT_WORD),
                            &image) ||
           image.dim != SPVW_DIM_SUBPASS_DATA ||
           spvw_is_marked(checker, inst->result_id, SPVW_MARK(INPUT_ATTACHMENT_INDEX)) ||
           spvw_refuse(checker, inst, 0, SPVW_RULE_VK_SUBPASS_ARRAY_INDEX);
}

bool spvw_check_vk_long_vector_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    enum { CLASS_WORD = 2, POINTEE_WORD = 3 };

    switch (inst->words[CLASS_WORD]) {
    case SPVW_STORAGE_CLASS_FUNCTION:
    case SPVW_STORAGE_CLASS_PRIVATE:
    case SPVW_STORAGE_CLASS_UNIFORM:
    case SPVW_STORAGE_CLASS_WORKGROUP:
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_PUSH_CONSTANT:
    case SPVW_STORAGE_CLASS_SHADER_RECORD_BUFFER_KHR:
        return true;
    default:
        return (spvw_holds(checker, inst->words[POINTEE_WORD]) & SPVW_HAS_LONG_VECTOR) == 0 ||
               spvw_refuse(checker, inst, CLASS_WORD, SPVW_RULE_VK_LONG_VECTOR_STORAGE);
    }
}

bool spvw_check_vk_shader_tensor(spvw_checker *checker, const spvw_inst *inst)
{
    enum { RANK_WORD = 3, SHAPE_WORD };

    return inst->word_count == SHAPE_WORD ||
           spvw_refuse(checker, inst, 0,
                       inst->word_count == RANK_WORD ? SPVW_RULE_VK_SHADER_TENSOR_RANK
                                                     : SPVW_RULE_VK_SHADER_TENSOR_SHAPE);
}

bool spvw_check_vk_enqueue_model(spvw_checker *checker, const spvw_inst *inst)
{
    if (inst->words[1] == SPVW_EXECUTION_MODEL_GL_COMPUTE ||
        inst->words[1] == SPVW_EXECUTION_MODEL_MESH_EXT) {
        return true;
    }
    for (uint32_t word = spvw_entry_interface_word(checker, inst->word_offset);
         word < inst->word_count; word++) {
        if (spvw_storage_class(checker, spvw_operand_type(checker, inst, word)) ==
            SPVW_STORAGE_CLASS_NODE_PAYLOAD_AMDX) {
            return spvw_refuse(checker, inst, word, SPVW_RULE_VK_NODE_PAYLOAD_MODEL);
        }
    }
    return spvw_refuse(checker, inst, 1, SPVW_RULE_VK_ENQUEUE_MODEL);
}

static bool check_plain_texture(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                uint32_t arrayed, spvw_rule rule)
{
    const uint32_t type = spvw_word_of(checker, spvw_operand_type(checker, inst, word),
                                       SPVW_OP_TYPE_SAMPLED_IMAGE, 2);
    spvw_image image;

    return (spvw_image_read(checker, type, &image) && image.dim == SPVW_DIM_2D &&
            image.depth == 0 && image.arrayed == arrayed && image.multisampled == 0 &&
            image.sampled == SPVW_IMAGE_USE_SAMPLED) ||
           spvw_refuse(checker, inst, word, rule);
}

bool spvw_check_vk_weight_image(spvw_checker *checker, const spvw_inst *inst)
{
    enum { WEIGHTS = 5 };

    return check_plain_texture(checker, inst, WEIGHTS, 1, SPVW_RULE_VK_WEIGHT_IMAGE);
}

bool spvw_check_vk_block_match_images(spvw_checker *checker, const spvw_inst *inst)
{
    enum { TARGET = 3, REFERENCE = 5 };
    const spvw_rule rule = inst->opcode <= SPVW_OP_IMAGE_BLOCK_MATCH_SAD_QCOM
                               ? SPVW_RULE_VK_BLOCK_MATCH_IMAGE
                               : SPVW_RULE_VK_BLOCK_SEARCH_IMAGE;

    return check_plain_texture(checker, inst, TARGET, 0, rule) &&
           check_plain_texture(checker, inst, REFERENCE, 0, rule);
}
