/* The instructions that ask about an image, or point into one. Signatures check the plain types. */
#include "rules/images/images.h"
#include "rules/pattern.h"

enum { IMAGE = 3 };

static bool image_must_have_levels(spvw_checker *checker, const spvw_inst *inst,
                                   const spvw_image *image)
{
    return spvw_image_must(checker, inst, IMAGE, spvw_image_has_levels(image),
                           SPVW_IMAGE_MUST("be 1D, 2D, 3D or Cube"));
}

static bool image_must_be_no_attachment(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                        const spvw_image *image)
{
    return spvw_image_must(checker, inst, word, !spvw_image_is_attachment(image),
                           SPVW_IMAGE_MUST("not be SubpassData or TileImageDataEXT"));
}

static bool result_must_hold_size(spvw_checker *checker, const spvw_inst *inst,
                                  const spvw_image *image)
{
    const uint32_t count =
        (image->dim == SPVW_DIM_CUBE ? 2 : spvw_image_axes(image)) + image->arrayed;

    return spvw_component_count(checker, inst->type_id) == count ||
           spvw_fail_expecting(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                               "{operand} is {value}, but the size has {expected} components",
                               count);
}

bool spvw_check_query_size_lod(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           image_must_have_levels(checker, inst, &image) &&
           spvw_image_must(checker, inst, IMAGE, image.multisampled == 0,
                           SPVW_IMAGE_MUST("not be multisampled")) &&
           result_must_hold_size(checker, inst, &image);
}

bool spvw_check_query_size(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           image_must_be_no_attachment(checker, inst, IMAGE, &image) &&
           spvw_image_must(checker, inst, IMAGE,
                           !spvw_image_has_levels(&image) || image.multisampled != 0 ||
                               image.sampled != SPVW_IMAGE_USE_SAMPLED,
                           "{operand} is {value}, whose size depends on a level of detail") &&
           result_must_hold_size(checker, inst, &image);
}

bool spvw_check_query_format(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           spvw_image_must(checker, inst, IMAGE, image.dim != SPVW_DIM_TILE_IMAGE_DATA_EXT,
                           SPVW_IMAGE_MUST("not be TileImageDataEXT"));
}

bool spvw_check_query_lod(spvw_checker *checker, const spvw_inst *inst)
{
    enum { COORDINATE = 4 };
    const bool kernel = spvw_has_capability(checker, SPVW_CAPABILITY_KERNEL);
    spvw_image image;

    return spvw_match_sampled_image(checker, inst, IMAGE, &image) &&
           image_must_have_levels(checker, inst, &image) &&
           spvw_match_operand(checker, inst, COORDINATE,
                              kernel ? SPVW_T_NUMBER32S : SPVW_T_FLOAT32S) &&
           spvw_match_coordinate_count(checker, inst, COORDINATE, spvw_image_axes(&image));
}

bool spvw_check_query_levels(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           image_must_have_levels(checker, inst, &image);
}

bool spvw_check_query_samples(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           spvw_image_must(checker, inst, IMAGE,
                           image.dim == SPVW_DIM_2D && image.multisampled != 0,
                           SPVW_IMAGE_MUST("be 2D and multisampled"));
}

/* A texel is one of the sampled type, or a whole vector in the 16-bit float formats. */
static bool is_texel_of(const spvw_checker *checker, uint32_t type, const spvw_image *image)
{
    if (!spvw_is_atomic_half_vector(checker, type)) {
        return type == image->sampled_type;
    }
    return spvw_opcode_of(checker, image->sampled_type) == SPVW_OP_TYPE_FLOAT &&
           image->format == (spvw_component_count(checker, type) == 2 ? SPVW_IMAGE_FORMAT_RG16F
                                                                      : SPVW_IMAGE_FORMAT_RGBA16F);
}

static bool check_texel_address(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                const spvw_image *image)
{
    const uint32_t coordinate = word + 1;
    const uint32_t sample = word + 2;
    const bool cube = image->dim == SPVW_DIM_CUBE;
    const uint32_t count = spvw_image_axes(image) + (cube ? 0 : image->arrayed);
    uint64_t index = 0;

    if (!image_must_be_no_attachment(checker, inst, word, image) ||
        !spvw_image_must(checker, inst, word,
                         image->arrayed == 0 || cube || image->dim <= SPVW_DIM_2D,
                         SPVW_IMAGE_MUST("be 1D, 2D or Cube if it is arrayed")) ||
        !spvw_match_operand(checker, inst, coordinate, SPVW_T_INT32S) ||
        !spvw_match_operand(checker, inst, sample, SPVW_T_INT)) {
        return false;
    }
    if (spvw_component_count(checker, spvw_operand_type(checker, inst, coordinate)) != count) {
        return spvw_fail_expecting(checker, inst, coordinate, SPVW_CODE_OPERAND_TYPE,
                                   "{operand} is {value}, but the image has {expected} coordinates",
                                   count);
    }
    return image->multisampled != 0 ||
           (spvw_constant_value(checker, inst->words[sample], &index) && index == 0) ||
           spvw_fail(checker, inst, sample, SPVW_CODE_OPERAND_VALUE,
                     "{operand} is {value}, which must be 0 unless the image is multisampled");
}

bool spvw_check_texel_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    const bool untyped = inst->opcode == SPVW_OP_UNTYPED_IMAGE_TEXEL_POINTER_EXT;
    const uint32_t word = untyped ? IMAGE + 1 : IMAGE;
    const uint32_t pointer = spvw_operand_type(checker, inst, word);
    const uint32_t texel = spvw_pointee(checker, inst->type_id);
    spvw_image image;

    if (spvw_storage_class(checker, inst->type_id) != SPVW_STORAGE_CLASS_IMAGE ||
        untyped != (texel == 0)) {
        return spvw_fail(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                         untyped ? "{operand} is {value}, which must be an untyped Image pointer"
                                 : "{operand} is {value}, which must be a typed Image pointer");
    }
    if (untyped && spvw_opcode_of(checker, pointer) != SPVW_OP_TYPE_UNTYPED_POINTER_KHR) {
        return spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, which must be an untyped pointer");
    }
    if (!spvw_image_read(checker, untyped ? inst->words[IMAGE] : spvw_pointee(checker, pointer),
                         &image)) {
        return spvw_fail(checker, inst, IMAGE, SPVW_CODE_OPERAND_TYPE,
                         untyped ? "{operand} is {value}, which must be an image type"
                                 : "{operand} is {value}, which must point to an image");
    }
    if (!untyped && !is_texel_of(checker, texel, &image)) {
        return spvw_fail(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                         "{operand} is {value}, which must point to the image's sampled type");
    }
    return check_texel_address(checker, inst, word, &image);
}
