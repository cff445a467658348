/* The instructions that ask about an image, or point into one. Signatures check the plain types. */
#include "rules/images/images.h"
#include "rules/pattern.h"

enum { IMAGE = 3 };

static bool result_must_hold_size(spvw_checker *checker, const spvw_inst *inst,
                                  const spvw_image *image)
{
    const uint32_t count =
        (image->dim == SPVW_DIM_CUBE ? 2 : spvw_image_axes(image)) + image->arrayed;

    return spvw_count_may_be(checker, inst->type_id, count) ||
           spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_IMAGE_SIZE_COMPONENTS, count);
}

bool spvw_check_query_size_lod(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           (spvw_image_has_levels(&image) ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_IMAGE_HAS_LEVELS)) &&
           (image.multisampled == 0 ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_IMAGE_NOT_MULTISAMPLED)) &&
           result_must_hold_size(checker, inst, &image);
}

bool spvw_check_query_size(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           (!spvw_image_is_attachment(&image) ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_IMAGE_NOT_ATTACHMENT)) &&
           (!spvw_image_has_levels(&image) || image.multisampled != 0 ||
            image.sampled != SPVW_IMAGE_USE_SAMPLED ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_IMAGE_SIZE_WITHOUT_LOD)) &&
           result_must_hold_size(checker, inst, &image);
}

bool spvw_check_query_format(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           (image.dim != SPVW_DIM_TILE_IMAGE_DATA_EXT ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_IMAGE_FORMAT_NOT_TILE));
}

bool spvw_check_query_lod(spvw_checker *checker, const spvw_inst *inst)
{
    enum { COORDINATE = 4 };
    const bool halves = spvw_samples_in_halves(checker, inst, COORDINATE);
    spvw_image image;

    return spvw_match_sampled_image(checker, inst, IMAGE, &image) &&
           (spvw_image_has_levels(&image) ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_IMAGE_HAS_LEVELS)) &&
           spvw_match_operand(checker, inst, COORDINATE,
                              halves ? SPVW_T_FLOATS : SPVW_T_FLOAT32S) &&
           spvw_match_coordinate_count(checker, inst, COORDINATE, spvw_image_axes(&image));
}

bool spvw_check_query_levels(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           (spvw_image_has_levels(&image) ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_IMAGE_HAS_LEVELS));
}

bool spvw_check_query_samples(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           ((image.dim == SPVW_DIM_2D && image.multisampled != 0) ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_IMAGE_SAMPLES_DIM));
}

/* A texel is one of the sampled type, or a whole vector in the 16-bit float formats. */
static bool is_texel_of(const spvw_checker *checker, uint32_t type, const spvw_image *image)
{
    if (!spvw_is_atomic_half_vector(checker, type)) {
        return type == image->sampled_type;
    }
    return spvw_opcode_of(checker, image->sampled_type) == SPVW_OP_TYPE_FLOAT &&
           ((image->format == SPVW_IMAGE_FORMAT_RG16F && spvw_count_may_be(checker, type, 2)) ||
            (image->format == SPVW_IMAGE_FORMAT_RGBA16F && spvw_count_may_be(checker, type, 4)));
}

static bool check_texel_address(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                const spvw_image *image)
{
    const uint32_t coordinate = word + 1;
    const uint32_t sample = word + 2;
    const bool cube = image->dim == SPVW_DIM_CUBE;
    const uint32_t count = spvw_image_axes(image) + (cube ? 0 : image->arrayed);

    return (!spvw_image_is_attachment(image) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_NOT_ATTACHMENT)) &&
           (image->arrayed == 0 || cube || image->dim <= SPVW_DIM_2D ||
            spvw_refuse(checker, inst, word, SPVW_RULE_TEXEL_POINTER_ARRAYED_DIM)) &&
           (spvw_count_may_be(checker, spvw_operand_type(checker, inst, coordinate), count) ||
            spvw_refuse_expecting(checker, inst, coordinate, SPVW_RULE_TEXEL_POINTER_COORDINATES,
                                  count)) &&
           (image->multisampled != 0 ||
            (spvw_is_constant(checker, inst->words[sample]) &&
             spvw_constant_may_be(checker, inst->words[sample], 0)) ||
            spvw_refuse(checker, inst, sample, SPVW_RULE_TEXEL_POINTER_SAMPLE));
}

/* OpUntypedImageTexelPointerEXT names the image's type. OpImageTexelPointer has it only if its
 * pointer to the image is typed. */
bool spvw_check_texel_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    const bool named = inst->opcode == SPVW_OP_UNTYPED_IMAGE_TEXEL_POINTER_EXT;
    const uint32_t word = named ? IMAGE + 1 : IMAGE;
    const uint32_t pointer = spvw_operand_type(checker, inst, word);
    const bool untyped = spvw_opcode_of(checker, pointer) == SPVW_OP_TYPE_UNTYPED_POINTER_KHR;
    const uint32_t texel = spvw_pointee(checker, inst->type_id);
    spvw_image image;

    if (spvw_storage_class(checker, inst->type_id) != SPVW_STORAGE_CLASS_IMAGE ||
        (named && texel != 0)) {
        return spvw_refuse(checker, inst, 1,
                           named ? SPVW_RULE_TEXEL_POINTER_UNTYPED
                                 : SPVW_RULE_TEXEL_POINTER_RESULT);
    }
    if (named && !untyped) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_TEXEL_POINTER_BASE_UNTYPED);
    }
    if (!spvw_match_operand(checker, inst, word + 1, SPVW_T_INT32S) ||
        !spvw_match_operand(checker, inst, word + 2, SPVW_T_INT)) {
        return false;
    }
    if (untyped && !named) {
        return texel == 0 || spvw_is(checker, texel, SPVW_IS_NUMBER | SPVW_IS_SCALAR) ||
               spvw_opcode_of(checker, texel) == SPVW_OP_TYPE_VOID ||
               spvw_is_atomic_half_vector(checker, texel) ||
               spvw_refuse(checker, inst, 1, SPVW_RULE_TEXEL_POINTER_POINTEE);
    }
    if (!spvw_image_read(checker, named ? inst->words[IMAGE] : spvw_pointee(checker, pointer),
                         &image)) {
        return spvw_refuse(checker, inst, IMAGE,
                           named ? SPVW_RULE_IMAGE_TYPE_OPERAND : SPVW_RULE_TEXEL_POINTER_BASE);
    }
    return (texel == 0 || is_texel_of(checker, texel, &image) ||
            spvw_refuse(checker, inst, 1, SPVW_RULE_TEXEL_POINTER_POINTEE)) &&
           check_texel_address(checker, inst, word, &image);
}
