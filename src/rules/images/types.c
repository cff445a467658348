/* Image and sampled image types, and the instructions that join and part images and samplers. */
#include "rules/images/images.h"

/* OpTypeImage's words. */
enum { SAMPLED_TYPE = 2, DIM, DEPTH, ARRAYED, MULTISAMPLED, SAMPLED, FORMAT };

bool spvw_image_read(const spvw_checker *checker, uint32_t type, spvw_image *image)
{
    const uint32_t *def = spvw_def(checker, type);

    if (spvw_def_opcode(def) != SPVW_OP_TYPE_IMAGE) {
        return false;
    }
    *image = (spvw_image){def[SAMPLED_TYPE], def[DIM],     def[DEPTH], def[ARRAYED],
                          def[MULTISAMPLED], def[SAMPLED], def[FORMAT]};
    return true;
}

static uint32_t image_type_within(const spvw_checker *checker, uint32_t sampled_image_type)
{
    return spvw_word_of(checker, sampled_image_type, SPVW_OP_TYPE_SAMPLED_IMAGE, 2);
}

bool spvw_match_image(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                      spvw_image *image)
{
    return spvw_image_read(checker, spvw_operand_type(checker, inst, word), image) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_OPERAND);
}

bool spvw_match_sampled_image(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                              spvw_image *image)
{
    const uint32_t type = image_type_within(checker, spvw_operand_type(checker, inst, word));

    return spvw_image_read(checker, type, image) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_SAMPLED_IMAGE_OPERAND);
}

static bool literal_is_at_most(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                               uint32_t most)
{
    return inst->words[word] <= most ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_IMAGE_LITERAL_RANGE, most);
}

static bool attachment_has(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           uint32_t value)
{
    return inst->words[word] == value ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_ATTACHMENT_LITERAL, value);
}

static bool check_sampled_type(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = inst->words[SAMPLED_TYPE];

    switch (spvw_opcode_of(checker, type)) {
    case SPVW_OP_TYPE_FLOAT:
        return true;
    case SPVW_OP_TYPE_INT:
        return spvw_component_width(checker, type) != 64 ||

               spvw_refuse(checker, inst, SAMPLED_TYPE, SPVW_RULE_IMAGE_INT64_CAPABILITY);
    case SPVW_OP_TYPE_VOID:
        return inst->words[DIM] != SPVW_DIM_TILE_IMAGE_DATA_EXT ||
               spvw_refuse(checker, inst, SAMPLED_TYPE, SPVW_RULE_TILE_IMAGE_NOT_VOID);
    default:
        return spvw_refuse(checker, inst, SAMPLED_TYPE, SPVW_RULE_IMAGE_SAMPLED_TYPE);
    }
}

bool spvw_check_image_type(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *words = inst->words;
    const bool tile = words[DIM] == SPVW_DIM_TILE_IMAGE_DATA_EXT;

    if (!check_sampled_type(checker, inst) ||
        !literal_is_at_most(checker, inst, DEPTH, tile ? 0 : 2) ||
        !literal_is_at_most(checker, inst, ARRAYED, tile ? 0 : 1) ||
        !literal_is_at_most(checker, inst, MULTISAMPLED, 1) ||
        !literal_is_at_most(checker, inst, SAMPLED, SPVW_IMAGE_USE_STORAGE)) {
        return false;
    }
    if (words[DIM] == SPVW_DIM_SUBPASS_DATA && words[SAMPLED] != SPVW_IMAGE_USE_STORAGE) {
        return spvw_refuse(checker, inst, SAMPLED, SPVW_RULE_SUBPASS_IS_STORAGE);
    }
    if (tile || words[DIM] == SPVW_DIM_SUBPASS_DATA) {
        return attachment_has(checker, inst, SAMPLED, SPVW_IMAGE_USE_STORAGE) &&
               attachment_has(checker, inst, FORMAT, SPVW_IMAGE_FORMAT_UNKNOWN);
    }
    return words[MULTISAMPLED] == 0 || words[SAMPLED] != SPVW_IMAGE_USE_STORAGE ||

           spvw_refuse(checker, inst, MULTISAMPLED, SPVW_RULE_IMAGE_MULTISAMPLE_CAPABILITY);
}

bool spvw_check_sampled_image_type(spvw_checker *checker, const spvw_inst *inst)
{
    enum { IMAGE_TYPE = 2 };
    spvw_image image;

    if (!spvw_image_read(checker, inst->words[IMAGE_TYPE], &image)) {
        return spvw_refuse(checker, inst, IMAGE_TYPE, SPVW_RULE_IMAGE_TYPE_OPERAND);
    }
    return (image.sampled != SPVW_IMAGE_USE_STORAGE ||
            spvw_refuse(checker, inst, IMAGE_TYPE, SPVW_RULE_SAMPLED_IMAGE_NOT_STORAGE)) &&
           (image.dim != SPVW_DIM_BUFFER ||
            spvw_refuse(checker, inst, IMAGE_TYPE, SPVW_RULE_SAMPLED_IMAGE_NOT_BUFFER));
}

/* Whether two image types differ at most in their depth. */
static bool images_match(const uint32_t *image, const uint32_t *other)
{
    bool match = image[0] == other[0];

    for (uint32_t word = SAMPLED_TYPE; match && word < spvw_def_word_count(image); word++) {
        match = word == DEPTH || image[word] == other[word];
    }
    return match;
}

bool spvw_check_sampled_image(spvw_checker *checker, const spvw_inst *inst)
{
    enum { IMAGE = 3, SAMPLER };
    const uint32_t *wanted = spvw_def(checker, image_type_within(checker, inst->type_id));
    spvw_image image;

    if (spvw_def_opcode(wanted) != SPVW_OP_TYPE_IMAGE) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_SAMPLED_IMAGE_RESULT);
    }
    if (!spvw_match_image(checker, inst, IMAGE, &image)) {
        return false;
    }
    if (spvw_opcode_of(checker, spvw_operand_type(checker, inst, SAMPLER)) !=
        SPVW_OP_TYPE_SAMPLER) {
        return spvw_refuse(checker, inst, SAMPLER, SPVW_RULE_SAMPLED_IMAGE_SAMPLER);
    }
    spvw_record_of(&checker->model, inst->result_id)->traits |=
        SPVW_IS_RESTRICTED; /* to have its uses judged */
    return images_match(spvw_def(checker, spvw_operand_type(checker, inst, IMAGE)), wanted) ||
           spvw_refuse(checker, inst, IMAGE, SPVW_RULE_SAMPLED_IMAGE_MATCHES);
}

bool spvw_check_image_of_sampled(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SAMPLED_IMAGE = 3 };
    const uint32_t joined = spvw_operand_type(checker, inst, SAMPLED_IMAGE);
    const uint32_t within_vme = spvw_word_of(checker, joined, SPVW_OP_TYPE_VME_IMAGE_INTEL, 2);
    const uint32_t type = within_vme != 0 ? within_vme : image_type_within(checker, joined);
    spvw_image image;

    return (within_vme != 0 || spvw_match_sampled_image(checker, inst, SAMPLED_IMAGE, &image)) &&
           (inst->type_id == type ||
            spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_IMAGE_OF_SAMPLED_RESULT, type));
}
