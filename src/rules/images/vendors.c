/* What the vendors' image instructions ask of their images. A pattern has passed each operand. */
#include "rules/images/images.h"
#include "rules/pattern.h"

enum { IMAGE = 3, COORDINATE };

bool spvw_check_fragment_fetch(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    if (!spvw_match_image(checker, inst, IMAGE, &image)) {
        return false;
    }
    if (image.multisampled == 0 ||
        (image.dim != SPVW_DIM_2D && image.dim != SPVW_DIM_SUBPASS_DATA)) {
        return spvw_refuse(checker, inst, IMAGE, SPVW_RULE_FRAGMENT_FETCH_IMAGE);
    }
    return spvw_match_coordinate_count(checker, inst, COORDINATE, 2 + image.arrayed) &&
           (inst->opcode == SPVW_OP_FRAGMENT_MASK_FETCH_AMD ||
            spvw_component_type(checker, inst->type_id) == image.sampled_type ||
            spvw_opcode_of(checker, image.sampled_type) == SPVW_OP_TYPE_VOID ||
            spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_TEXEL_MATCHES_IMAGE,
                                  image.sampled_type));
}

static bool is_footprint(const spvw_checker *checker, uint32_t type, uint32_t axes)
{
    const uint32_t counts[] = {axes, axes, 2, 1, 1};
    uint32_t members[6];

    spvw_list_members(checker, type, members, 6);
    bool fits = spvw_is(checker, members[0], SPVW_IS_BOOL | SPVW_IS_SCALAR);

    for (uint32_t i = 0; fits && i < sizeof counts / sizeof counts[0]; i++) {
        fits = spvw_is(checker, members[1 + i], SPVW_IS_UNSIGNED | SPVW_IS_SCALAR_OR_VECTOR) &&
               spvw_component_count(checker, members[1 + i]) == counts[i];
    }
    return fits;
}

bool spvw_check_footprint(spvw_checker *checker, const spvw_inst *inst)
{
    enum { MASK = 7 };
    const bool explicit_lod =
        (spvw_word(inst, MASK) & (SPVW_IMAGE_OPERANDS_LOD | SPVW_IMAGE_OPERANDS_GRAD)) != 0;
    const uint32_t axes =
        spvw_component_count(checker, spvw_operand_type(checker, inst, COORDINATE));
    spvw_image_access access = {.kind = explicit_lod ? SPVW_ACCESS_EXPLICIT_LOD
                                                     : SPVW_ACCESS_IMPLICIT_LOD};
    spvw_image *image = &access.image;

    return spvw_match_sampled_image(checker, inst, IMAGE, image) &&
           (((image->dim == SPVW_DIM_2D || image->dim == SPVW_DIM_3D) && image->arrayed == 0 &&
             image->multisampled == 0) ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_FOOTPRINT_IMAGE)) &&
           spvw_match_coordinate_count(checker, inst, COORDINATE, spvw_image_axes(image)) &&
           (is_footprint(checker, inst->type_id, axes) ||
            spvw_refuse(checker, inst, 1, SPVW_RULE_FOOTPRINT_RESULT)) &&
           spvw_match_image_operands(checker, inst, MASK, &access);
}

bool spvw_check_box_filter(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_sampled_image(checker, inst, IMAGE, &image) &&
           (image.multisampled == 0 ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_IMAGE_NOT_MULTISAMPLED));
}

bool spvw_check_block_image(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = inst->type_id != 0 ? IMAGE : 1;
    spvw_image image;

    return spvw_match_image(checker, inst, word, &image) &&
           (image.sampled != SPVW_IMAGE_USE_SAMPLED ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_IS_STORAGE));
}

/* An attachment counts as a storage image. */
bool spvw_check_vme_image(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_image image;

    return spvw_match_image(checker, inst, IMAGE, &image) &&
           (image.sampled != SPVW_IMAGE_USE_STORAGE ||
            spvw_refuse(checker, inst, IMAGE, SPVW_RULE_VME_IMAGE_SAMPLED));
}

bool spvw_check_motion_result(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t word = inst->word_count - 1u;
    const uint32_t opcode = spvw_opcode_of(checker, spvw_operand_type(checker, inst, word));

    return opcode == SPVW_OP_TYPE_AVC_MCE_RESULT_INTEL ||
           opcode == SPVW_OP_TYPE_AVC_IME_RESULT_INTEL ||
           spvw_refuse(checker, inst, word, SPVW_RULE_MOTION_RESULT);
}
