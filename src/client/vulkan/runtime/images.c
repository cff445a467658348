/* A device's limits on offsets into images and fragments, and on the sizes of filters. */
#include "rules/images/images.h"

#include "client/vulkan/runtime/runtime.h"

/* `range` has the least offset, and then the greatest. */
static bool check_offset_vector(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                uint32_t vector, const spvw_clause range[2])
{
    const spvw_shaped *type = spvw_shaped_of(&checker->model, spvw_type_of(checker, vector));

    for (uint32_t axis = 0; axis < type->count; axis++) {
        uint64_t bits;

        if (spvw_known_component(checker, vector, axis, &bits) && bits != 0) {
            /* An offset is signed, whatever its type says. */
            const int64_t offset = (int64_t)spvw_extend_bits(bits, type->width, true);
            const spvw_clause *end = &range[offset > 0];

            if (!spvw_demand_limit(checker, inst, word, end->rule, end->item, offset)) {
                return false;
            }
        }
    }
    return true;
}

bool spvw_check_vk_texel_offsets(spvw_checker *checker, const spvw_inst *inst)
{
    static const spvw_clause of_texels[] = {SPVW_CLAUSE(LEAST_TEXEL_OFFSET, MIN_TEXEL_OFFSET),
                                            SPVW_CLAUSE(MOST_TEXEL_OFFSET, MAX_TEXEL_OFFSET)};
    static const spvw_clause of_gathers[] = {
        SPVW_CLAUSE(LEAST_GATHER_OFFSET, MIN_TEXEL_GATHER_OFFSET),
        SPVW_CLAUSE(MOST_GATHER_OFFSET, MAX_TEXEL_GATHER_OFFSET)};
    enum {
        FIRST_MASK_WORD = 5,
        ONE_OFFSET = SPVW_IMAGE_OPERANDS_CONST_OFFSET | SPVW_IMAGE_OPERANDS_OFFSET
    };

    if (inst->word_count <= FIRST_MASK_WORD + 1) {
        return true;
    }
    const uint32_t kind = spvw_image_access_kind(inst->opcode);
    const uint32_t mask_word =
        FIRST_MASK_WORD + ((kind & (SPVW_ACCESS_DREF | SPVW_ACCESS_GATHER)) != 0);
    const uint32_t mask = inst->words[mask_word];
    const uint32_t word = mask_word + 1 + ((mask & SPVW_IMAGE_OPERANDS_BIAS) != 0) +
                          ((mask & SPVW_IMAGE_OPERANDS_LOD) != 0) +
                          ((mask & SPVW_IMAGE_OPERANDS_GRAD) != 0 ? 2 : 0);
    const spvw_clause *range = (kind & SPVW_ACCESS_GATHER) != 0 ? of_gathers : of_texels;

    for (uint32_t i = 0; (mask & SPVW_IMAGE_OPERANDS_CONST_OFFSETS) != 0 && i < 4; i++) {
        if (!check_offset_vector(checker, inst, word, spvw_part_of(checker, inst->words[word], i),
                                 range)) {
            return false;
        }
    }
    return (mask & ONE_OFFSET) == 0 ||
           check_offset_vector(checker, inst, word, inst->words[word], range);
}

static uint32_t format_components(uint32_t format)
{
    switch (format) {
    case SPVW_IMAGE_FORMAT_RGBA32F:
    case SPVW_IMAGE_FORMAT_RGBA16F:
    case SPVW_IMAGE_FORMAT_RGBA16:
    case SPVW_IMAGE_FORMAT_RGBA8:
    case SPVW_IMAGE_FORMAT_RGBA16_SNORM:
    case SPVW_IMAGE_FORMAT_RGBA8_SNORM:
    case SPVW_IMAGE_FORMAT_RGB10A2:
    case SPVW_IMAGE_FORMAT_RGBA32I:
    case SPVW_IMAGE_FORMAT_RGBA16I:
    case SPVW_IMAGE_FORMAT_RGBA8I:
    case SPVW_IMAGE_FORMAT_RGBA32UI:
    case SPVW_IMAGE_FORMAT_RGBA16UI:
    case SPVW_IMAGE_FORMAT_RGBA8UI:
    case SPVW_IMAGE_FORMAT_RGB10A2UI:
        return 4;
    case SPVW_IMAGE_FORMAT_R11F_G11F_B10F:
        return 3;
    case SPVW_IMAGE_FORMAT_RG32F:
    case SPVW_IMAGE_FORMAT_RG16F:
    case SPVW_IMAGE_FORMAT_RG16:
    case SPVW_IMAGE_FORMAT_RG8:
    case SPVW_IMAGE_FORMAT_RG16_SNORM:
    case SPVW_IMAGE_FORMAT_RG8_SNORM:
    case SPVW_IMAGE_FORMAT_RG32I:
    case SPVW_IMAGE_FORMAT_RG16I:
    case SPVW_IMAGE_FORMAT_RG8I:
    case SPVW_IMAGE_FORMAT_RG32UI:
    case SPVW_IMAGE_FORMAT_RG16UI:
    case SPVW_IMAGE_FORMAT_RG8UI:
        return 2;
    default:
        return 1;
    }
}

bool spvw_check_vk_written_texel(spvw_checker *checker, const spvw_inst *inst)
{
    enum { IMAGE = 1, TEXEL = 3 };
    const uint32_t count = spvw_component_count(checker, spvw_operand_type(checker, inst, TEXEL));
    spvw_image image;

    return count == 0 ||
           !spvw_image_read(checker, spvw_operand_type(checker, inst, IMAGE), &image) ||
           count >= format_components(image.format) ||
           spvw_refuse_expecting(checker, inst, TEXEL, SPVW_RULE_VK_TEXEL_FILLS_FORMAT,
                                 format_components(image.format));
}

/* Gives a component of a constant of floats in units of 1 / SPVW_VK_FLOAT_ONE, rounded towards
 * zero. It saturates. */
static bool read_fixed_point(const spvw_checker *checker, uint32_t id, uint32_t index,
                             int64_t *value)
{
    enum { LARGEST_POWER = 20 };
    uint32_t bits;

    if (!spvw_fixed_float(checker, spvw_part_of(checker, id, index), &bits)) {
        return false;
    }
    *value = spvw_vk_fixed_point(bits, LARGEST_POWER);
    return true;
}

/* The range grows with the fragment, whose size is known only where it is always one pixel. */
bool spvw_check_vk_interpolation_offset(spvw_checker *checker, const spvw_inst *inst)
{
    enum { OFFSET = 6 };
    static const spvw_clause ranges[2][2] = {
        {SPVW_CLAUSE(LEAST_INTERPOLATION_X, MIN_INTERPOLATION_OFFSET),
         SPVW_CLAUSE(MOST_INTERPOLATION_X, MAX_INTERPOLATION_OFFSET)},
        {SPVW_CLAUSE(LEAST_INTERPOLATION_Y, MIN_INTERPOLATION_OFFSET),
         SPVW_CLAUSE(MOST_INTERPOLATION_Y, MAX_INTERPOLATION_OFFSET)}};
    const bool may_be_coarse = spvw_surely_has(checker, SPVW_VK_PIPELINE_FRAGMENT_SHADING_RATE) ||
                               spvw_surely_has(checker, SPVW_VK_PRIMITIVE_FRAGMENT_SHADING_RATE) ||
                               spvw_surely_has(checker, SPVW_VK_ATTACHMENT_FRAGMENT_SHADING_RATE) ||
                               spvw_surely_has(checker, SPVW_VK_FRAGMENT_DENSITY_MAP) ||
                               spvw_surely_has(checker, SPVW_VK_SHADING_RATE_IMAGE);

    for (uint32_t axis = 0; !may_be_coarse && axis < 2; axis++) {
        int64_t offset;

        if (read_fixed_point(checker, inst->words[OFFSET], axis, &offset) && offset != 0 &&
            !spvw_demand_limit(checker, inst, OFFSET, ranges[axis][offset > 0].rule,
                               ranges[axis][offset > 0].item, offset)) {
            return false;
        }
    }
    return true;
}

bool spvw_check_vk_block_size(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SIZE = 7 };
    const spvw_rule rule = inst->opcode <= SPVW_OP_IMAGE_BLOCK_MATCH_SAD_QCOM
                               ? SPVW_RULE_VK_BLOCK_MATCH_SIZE
                               : SPVW_RULE_VK_BLOCK_SEARCH_SIZE;

    for (uint32_t axis = 0; axis < 2; axis++) {
        uint64_t extent;

        if (spvw_known_component(checker, inst->words[SIZE], axis, &extent) &&
            !spvw_demand_count(checker, inst, SIZE, rule,
                               (spvw_vk)(SPVW_VK_MAX_BLOCK_MATCH_REGION_WIDTH + axis), extent)) {
            return false;
        }
    }
    return true;
}

bool spvw_check_vk_box_size(spvw_checker *checker, const spvw_inst *inst)
{
    enum { SIZE = 5 };
    int64_t height;

    if (!read_fixed_point(checker, inst->words[SIZE], 1, &height)) {
        return true;
    }
    return height < SPVW_VK_FLOAT_ONE
               ? spvw_refuse(checker, inst, SIZE, SPVW_RULE_VK_BOX_HAS_HEIGHT)
               : spvw_demand_count(checker, inst, SIZE, SPVW_RULE_VK_BOX_HEIGHT,
                                   SPVW_VK_MAX_BOX_FILTER_BLOCK_SIZE_HEIGHT,
                                   ((uint64_t)height + SPVW_VK_FLOAT_ONE - 1) / SPVW_VK_FLOAT_ONE);
}
