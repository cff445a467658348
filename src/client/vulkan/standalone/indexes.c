/* The strict rules about what a pointer's indexes have chosen: a resource by a variable index, or a
 * part of a row-major matrix. A pointer that has chosen either says so in its annex. */
#include "client/vulkan/standalone/storage_classes.h"
#include "client/vulkan/standalone/uses.h"
#include "module/notes.h"
#include "rules/core/memory.h"
#include "rules/images/images.h"

enum {
    CHOSE_UNIFORM_BUFFER = 1,
    CHOSE_STORAGE_BUFFER,
    CHOSE_SAMPLED_IMAGE,
    CHOSE_STORAGE_IMAGE,
    CHOSE_INPUT_ATTACHMENT,
    CHOSE_UNIFORM_TEXELS,
    CHOSE_STORAGE_TEXELS,
    CHOSE_RESOURCE = 7,  /* the mask of those */
    CHOSE_ROW_MAJOR = 8, /* such a member, or an element of one */
    CHOSE_MATRIX_PART = 16
};

static uint32_t choices_of(const spvw_checker *checker, uint32_t pointer)
{
    const uint32_t *annex =
        spvw_is_pointer(checker, pointer) && spvw_opcode_of(checker, pointer) != SPVW_OP_EXT_INST
            ? spvw_annex_of(&checker->model, pointer)
            : NULL;

    return annex != NULL ? *annex : 0;
}

static uint32_t resource_choice(const spvw_checker *checker, uint32_t storage_class,
                                uint32_t element)
{
    const uint32_t joined = spvw_word_of(checker, element, SPVW_OP_TYPE_SAMPLED_IMAGE, 2);
    spvw_image image;

    if (storage_class == SPVW_STORAGE_CLASS_UNIFORM ||
        storage_class == SPVW_STORAGE_CLASS_STORAGE_BUFFER) {
        return storage_class == SPVW_STORAGE_CLASS_UNIFORM &&
                       spvw_is_marked(checker, element, SPVW_MARK(BLOCK))
                   ? CHOSE_UNIFORM_BUFFER
                   : CHOSE_STORAGE_BUFFER;
    }
    if (!spvw_image_read(checker, joined != 0 ? joined : element, &image)) {
        return spvw_opcode_of(checker, element) == SPVW_OP_TYPE_SAMPLER ? CHOSE_SAMPLED_IMAGE : 0;
    }
    if (image.dim == SPVW_DIM_SUBPASS_DATA) {
        return CHOSE_INPUT_ATTACHMENT;
    }
    if (image.dim == SPVW_DIM_BUFFER) {
        return image.sampled == SPVW_IMAGE_USE_SAMPLED ? CHOSE_UNIFORM_TEXELS
                                                       : CHOSE_STORAGE_TEXELS;
    }
    return image.sampled == SPVW_IMAGE_USE_SAMPLED ? CHOSE_SAMPLED_IMAGE : CHOSE_STORAGE_IMAGE;
}

static uint32_t dynamic_choice(const spvw_checker *checker, const spvw_inst *inst,
                               const spvw_chain *chain)
{
    const uint32_t variable = spvw_root_of(&checker->model, inst->words[chain->base_word]);
    const uint32_t type = spvw_variable_data_type(checker, spvw_def(checker, variable));
    const uint32_t element = spvw_array_element(checker, type);

    return element != 0 && type == chain->base_type && spvw_is_bound(checker, variable) &&
                   chain->first_index_word < inst->word_count &&
                   !spvw_is_constant(checker, inst->words[chain->first_index_word])
               ? resource_choice(checker, spvw_class_at(checker, inst, chain->base_word), element)
               : 0;
}

static uint32_t matrix_choices(const spvw_checker *checker, const spvw_inst *inst,
                               const spvw_chain *chain, uint32_t choices)
{
    uint32_t type = chain->base_type;

    for (uint32_t word = chain->first_index_word;
         word < inst->word_count && (spvw_holds(checker, type) & SPVW_HAS_MATRIX) != 0; word++) {
        uint64_t member = 0;

        if (spvw_opcode_of(checker, type) == SPVW_OP_TYPE_STRUCT &&
            spvw_constant_value(checker, inst->words[word], &member)) {
            choices &= ~(uint32_t)CHOSE_ROW_MAJOR;
            choices |= spvw_notes_decoration(&checker->model, type, (uint32_t)member,
                                             SPVW_DECORATION_ROW_MAJOR) != NULL
                           ? CHOSE_ROW_MAJOR
                           : 0;
        } else if ((spvw_traits(checker, type) & SPVW_IS_MATRIX) != 0 &&
                   (choices & CHOSE_ROW_MAJOR) != 0) {
            choices |= CHOSE_MATRIX_PART;
        }
        type = spvw_indexed_type(checker, type, inst->words[word]);
    }
    return choices;
}

bool spvw_check_vk_indexes(spvw_checker *checker, const spvw_inst *inst)
{
    uint32_t choices = 0;

    if (inst->opcode == SPVW_OP_COPY_OBJECT || inst->opcode == SPVW_OP_IMAGE_TEXEL_POINTER) {
        choices = choices_of(checker, inst->words[3]);
    } else {
        const spvw_chain chain = spvw_chain_of(checker, inst->words);

        choices = choices_of(checker, inst->words[chain.base_word]);
        choices |= (choices & CHOSE_RESOURCE) == 0 ? dynamic_choice(checker, inst, &chain) : 0;
        if (checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL_STORAGE_BUFFER64) {
            choices = matrix_choices(checker, inst, &chain, choices);
        }
    }
    uint32_t *annex = choices != 0 ? spvw_annex_add(&checker->model, inst->result_id, 1) : NULL;

    if (annex != NULL) {
        *annex = choices;
        spvw_state(checker)->standalone.enters_row_majors |= (choices & CHOSE_MATRIX_PART) != 0;
    }
    return true;
}

static bool check_resource_choice(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    switch (choices_of(checker, inst->words[word]) & CHOSE_RESOURCE) {
    case CHOSE_UNIFORM_BUFFER:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_UNIFORM_BUFFER_INDEX);
    case CHOSE_STORAGE_BUFFER:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_STORAGE_BUFFER_INDEX);
    case CHOSE_SAMPLED_IMAGE:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_SAMPLED_IMAGE_INDEX);
    case CHOSE_STORAGE_IMAGE:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_STORAGE_IMAGE_INDEX);
    case CHOSE_INPUT_ATTACHMENT:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_INPUT_ATTACHMENT_INDEX);
    case CHOSE_UNIFORM_TEXELS:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_UNIFORM_TEXEL_INDEX);
    case CHOSE_STORAGE_TEXELS:
        return spvw_refuse(checker, inst, word, SPVW_RULE_VK_STORAGE_TEXEL_INDEX);
    default:
        return true;
    }
}

bool spvw_check_vk_indexed_access(spvw_checker *checker, const spvw_inst *inst)
{
    const bool copies =
        inst->opcode == SPVW_OP_COPY_MEMORY || inst->opcode == SPVW_OP_COPY_MEMORY_SIZED;

    return check_resource_choice(checker, inst, inst->type_id != 0 ? 3 : 1) &&
           (!copies || check_resource_choice(checker, inst, 2));
}

static bool check_matrix_part_use(spvw_checker *checker, const spvw_function *function,
                                  const spvw_inst *inst, uint32_t word)
{
    (void)function;
    return inst->opcode == SPVW_OP_LOAD || (inst->opcode == SPVW_OP_STORE && word == 1) ||
           (choices_of(checker, inst->words[word]) & CHOSE_MATRIX_PART) == 0 ||
           spvw_refuse(checker, inst, word, SPVW_RULE_VK_ROW_MAJOR_PART_USE);
}

bool spvw_check_vk_row_major_uses(spvw_checker *checker)
{
    for (spvw_ref ref = checker->model.first_function;
         spvw_state(checker)->standalone.enters_row_majors && ref != 0;) {
        const spvw_function *function = spvw_at(checker, ref);

        if (!spvw_check_each_use(checker, function, check_matrix_part_use)) {
            return false;
        }
        ref = function->next;
    }
    return true;
}
