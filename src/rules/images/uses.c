/* Where the results of OpSampledImage, and the textures for image processing, may be used. */
#include "grammar/tables.h"
#include "rules/images/images.h"

static bool is_image_processing(uint32_t opcode)
{
    return (opcode >= SPVW_OP_IMAGE_SAMPLE_WEIGHTED_QCOM &&
            opcode <= SPVW_OP_IMAGE_BLOCK_MATCH_SAD_QCOM) ||
           (opcode >= SPVW_OP_IMAGE_BLOCK_MATCH_WINDOW_SSD_QCOM &&
            opcode <= SPVW_OP_IMAGE_BLOCK_MATCH_GATHER_SAD_QCOM);
}

static bool takes_sampled_image(const spvw_checker *checker, uint32_t opcode)
{
    switch (opcode) {
    case SPVW_OP_IMAGE:
    case SPVW_OP_IMAGE_QUERY_LOD:
    case SPVW_OP_IMAGE_SAMPLE_FOOTPRINT_NV:
    case SPVW_OP_CONVERT_SAMPLED_IMAGE_TO_U_NV:
    case SPVW_OP_COPY_OBJECT:
        return true;
    case SPVW_OP_STORE:
    case SPVW_OP_PHI:
    case SPVW_OP_SELECT:
        return spvw_has_capability(checker, SPVW_CAPABILITY_BINDLESS_TEXTURE_NV);
    default:
        return spvw_image_access_kind(opcode) != 0 || is_image_processing(opcode) ||
               SPVW_IS_NEW_OPCODE(opcode);
    }
}

bool spvw_check_sampled_image_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    if (spvw_ref_of(&checker->model, inst->words[word]) < checker->model.block &&
        !spvw_has_capability(checker, SPVW_CAPABILITY_BINDLESS_TEXTURE_NV)) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_SAMPLED_IMAGE_SAME_BLOCK);
    }
    return takes_sampled_image(checker, inst->opcode) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_SAMPLED_IMAGE_CONSUMER);
}

/* The UniformConstant variable from which an image or a sampler was loaded, or 0 if that is not
 * known. `part` is its word in an OpSampledImage, which is looked through. */
enum { IMAGE_PART = 3, SAMPLER_PART };
static uint32_t source_of(const spvw_checker *checker, uint32_t id, uint32_t part)
{
    const uint32_t joined = spvw_word_of(checker, id, SPVW_OP_SAMPLED_IMAGE, part);
    const uint32_t pointer = spvw_word_of(checker, joined != 0 ? joined : id, SPVW_OP_LOAD, 3);

    return spvw_storage_class(checker, spvw_type_of(checker, pointer)) ==
                   SPVW_STORAGE_CLASS_UNIFORM_CONSTANT
               ? spvw_root_of(&checker->model, pointer)
               : 0;
}

static bool match_processed_image(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    spvw_image image;

    return spvw_match_sampled_image(checker, inst, word, &image) &&
           (image.multisampled == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_NOT_MULTISAMPLED));
}

static bool must_be_loaded_from(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                spvw_mark_set mark, spvw_rule rule)
{
    const uint32_t part = mark == SPVW_MARK_BLOCK_MATCH_SAMPLER ? SAMPLER_PART : IMAGE_PART;
    const uint32_t source = source_of(checker, inst->words[word], part);

    return match_processed_image(checker, inst, word) &&
           (source == 0 || spvw_is_marked(checker, source, mark) ||
            spvw_refuse(checker, inst, word, rule));
}

bool spvw_check_weight_texture(spvw_checker *checker, const spvw_inst *inst)
{
    enum { TEXTURE = 3, WEIGHTS = 5 };

    return match_processed_image(checker, inst, TEXTURE) &&
           must_be_loaded_from(checker, inst, WEIGHTS, SPVW_MARK_WEIGHT_TEXTURE,
                               SPVW_RULE_WEIGHT_TEXTURE_DECORATED);
}

static bool both_must_be_loaded_from(spvw_checker *checker, const spvw_inst *inst,
                                     spvw_mark_set mark, spvw_rule rule)
{
    enum { TARGET = 3, REFERENCE = 5 };

    return must_be_loaded_from(checker, inst, TARGET, mark, rule) &&
           must_be_loaded_from(checker, inst, REFERENCE, mark, rule);
}

bool spvw_check_block_match_textures(spvw_checker *checker, const spvw_inst *inst)
{
    return both_must_be_loaded_from(checker, inst, SPVW_MARK_BLOCK_MATCH_TEXTURE,
                                    SPVW_RULE_BLOCK_MATCH_TEXTURE_DECORATED);
}

bool spvw_check_block_match_samplers(spvw_checker *checker, const spvw_inst *inst)
{
    return both_must_be_loaded_from(checker, inst, SPVW_MARK_BLOCK_MATCH_SAMPLER,
                                    SPVW_RULE_BLOCK_MATCH_SAMPLER_DECORATED);
}

bool spvw_check_ordinary_texture(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = inst->type_id != 0 ? 3 : 1;
    const spvw_mark_set reserved =
        SPVW_MARK_WEIGHT_TEXTURE | SPVW_MARK_BLOCK_MATCH_TEXTURE | SPVW_MARK_BLOCK_MATCH_SAMPLER;

    return (checker->model.all_marks & reserved) == 0 ||
           !spvw_is_marked(checker, source_of(checker, inst->words[word], IMAGE_PART), reserved) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_TEXTURE_NOT_RESERVED);
}
