/* Image operands: which of them an instruction and its image allow, and their types. */
#include "rules/core/scopes.h"
#include "rules/images/images.h"
#include "rules/pattern.h"

enum {
    BIAS = SPVW_IMAGE_OPERANDS_BIAS,
    LOD = SPVW_IMAGE_OPERANDS_LOD,
    GRAD = SPVW_IMAGE_OPERANDS_GRAD,
    CONST_OFFSET = SPVW_IMAGE_OPERANDS_CONST_OFFSET,
    OFFSET = SPVW_IMAGE_OPERANDS_OFFSET,
    CONST_OFFSETS = SPVW_IMAGE_OPERANDS_CONST_OFFSETS,
    SAMPLE = SPVW_IMAGE_OPERANDS_SAMPLE,
    MIN_LOD = SPVW_IMAGE_OPERANDS_MIN_LOD,
    AVAILABLE = SPVW_IMAGE_OPERANDS_MAKE_TEXEL_AVAILABLE,
    VISIBLE = SPVW_IMAGE_OPERANDS_MAKE_TEXEL_VISIBLE,

    LEVEL_OPERANDS = BIAS | LOD | MIN_LOD,
    OFFSET_OPERANDS = CONST_OFFSET | OFFSET | CONST_OFFSETS | SPVW_IMAGE_OPERANDS_OFFSETS,
    /* Those that only some instructions take. */
    LIMITED_OPERANDS = LEVEL_OPERANDS | GRAD | CONST_OFFSETS | SAMPLE | AVAILABLE | VISIBLE
};

/* Which of LIMITED_OPERANDS this kind of access takes. */
static uint32_t operands_taken(const spvw_checker *checker, uint32_t kind, uint32_t mask)
{
    if ((kind & SPVW_ACCESS_IMPLICIT_LOD) != 0) {
        return BIAS | MIN_LOD;
    }
    if ((kind & SPVW_ACCESS_EXPLICIT_LOD) != 0) {
        return (mask & GRAD) != 0 ? GRAD | MIN_LOD : LOD;
    }
    if ((kind & SPVW_ACCESS_FETCH) != 0) {
        return LOD | SAMPLE;
    }
    if ((kind & SPVW_ACCESS_GATHER) != 0) {
        const bool levels = (kind & SPVW_ACCESS_DREF) == 0 &&
                            spvw_has_capability(checker, SPVW_CAPABILITY_IMAGE_GATHER_BIAS_LOD_AMD);

        return CONST_OFFSETS | (levels ? BIAS | LOD : 0);
    }
    /* OpenCL lets a kernel read and write any level of a mipmapped image. */
    const bool levels = spvw_has_capability(checker, SPVW_CAPABILITY_IMAGE_READ_WRITE_LOD_AMD) ||
                        spvw_has_capability(checker, SPVW_CAPABILITY_KERNEL);

    return SAMPLE | ((kind & SPVW_ACCESS_WRITE) != 0 ? AVAILABLE : VISIBLE) | (levels ? LOD : 0);
}

static bool check_mask(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                       const spvw_image_access *access, uint32_t mask)
{
    const spvw_image *image = &access->image;
    const uint32_t offsets = mask & OFFSET_OPERANDS;
    /* Like spirv-val, this judges the extension only of a texel that is the whole result. */
    const uint32_t extends =
        (access->kind & (SPVW_ACCESS_WRITE | SPVW_ACCESS_SPARSE)) == 0 ? mask : 0;
    const uint32_t texel = spvw_traits(checker, access->texel_type);

    return ((mask & LIMITED_OPERANDS & ~operands_taken(checker, access->kind, mask)) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_OPERANDS_TAKEN)) &&
           (((mask & SAMPLE) != 0) == (image->multisampled != 0) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_SAMPLE_IF_MULTISAMPLED)) &&
           ((mask & LEVEL_OPERANDS) == 0 ||
            (spvw_image_has_levels(image) && image->multisampled == 0) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_LOD_NEEDS_LEVELS)) &&
           ((offsets & (offsets - 1)) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_ONE_OFFSET)) &&
           ((mask & (CONST_OFFSET | OFFSET | CONST_OFFSETS)) == 0 || image->dim != SPVW_DIM_CUBE ||
            spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_OFFSET_NOT_CUBE)) &&
           ((mask & (AVAILABLE | VISIBLE)) == 0 ||
            (mask & SPVW_IMAGE_OPERANDS_NON_PRIVATE_TEXEL) != 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_TEXEL_NON_PRIVATE)) &&
           ((extends & SPVW_IMAGE_OPERANDS_SIGN_EXTEND) == 0 || (texel & SPVW_IS_INT) != 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_TEXEL_SIGN_EXTEND)) &&
           ((extends & SPVW_IMAGE_OPERANDS_ZERO_EXTEND) == 0 || (texel & SPVW_IS_UNSIGNED) != 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_TEXEL_ZERO_EXTEND));
}

static bool match_one_for_each_axis(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                    spvw_term term, const spvw_image *image)
{
    const uint32_t axes = spvw_image_axes(image);

    return spvw_match_operand(checker, inst, word, term) &&
           (spvw_count_may_be(checker, spvw_operand_type(checker, inst, word), axes) ||
            spvw_refuse_expecting(checker, inst, word, SPVW_RULE_IMAGE_OPERAND_PER_AXIS, axes));
}

static bool match_gradient(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                           const spvw_image *image)
{
    const bool halves = spvw_samples_in_halves(checker, inst, word);

    return match_one_for_each_axis(checker, inst, word, halves ? SPVW_T_FLOATS : SPVW_T_FLOAT32S,
                                   image);
}

static bool match_level(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const bool half = spvw_samples_in_halves(checker, inst, word);

    return spvw_match_operand(checker, inst, word, half ? SPVW_T_FLOAT : SPVW_T_FLOAT32);
}

static bool match_four_offsets(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t element =
        spvw_element_of_array(checker, spvw_operand_type(checker, inst, word), 4);

    return spvw_is_sized(checker, element, SPVW_IS_INT | SPVW_IS_VECTOR, 32, 2) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_IMAGE_FOUR_OFFSETS);
}

/* Checks what one bit of the mask brings, from inst->words[word] on. */
static bool match_image_operand(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                const spvw_image_access *access, uint32_t bit)
{
    const spvw_image *image = &access->image;
    const bool filters = (access->kind & (SPVW_ACCESS_EXPLICIT_LOD | SPVW_ACCESS_GATHER)) != 0;

    switch (bit) {
    case BIAS:
    case MIN_LOD:
        return match_level(checker, inst, word);
    case LOD:
        return filters ? match_level(checker, inst, word)
                       : spvw_match_operand(checker, inst, word, SPVW_T_INT32);
    case GRAD:
        return match_gradient(checker, inst, word, image) &&
               match_gradient(checker, inst, word + 1, image);
    case CONST_OFFSET:
    case OFFSET:
        return match_one_for_each_axis(checker, inst, word, SPVW_T_INT32S, image) &&
               (bit == OFFSET || spvw_match_operand(checker, inst, word, SPVW_T_CONSTANT));
    case CONST_OFFSETS:
        return match_four_offsets(checker, inst, word) &&
               spvw_match_operand(checker, inst, word, SPVW_T_CONSTANT);
    case SAMPLE:
        return spvw_match_operand(checker, inst, word, SPVW_T_INT32);
    default:
        return spvw_check_memory_scope(checker, inst, word);
    }
}

bool spvw_match_image_operands(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                               const spvw_image_access *access)
{
    const uint32_t mask = spvw_word(inst, word);

    if (mask == 0 && access->image.multisampled == 0) {
        return true;
    }
    if (!check_mask(checker, inst, mask != 0 ? word : 0, access, mask)) {
        return false;
    }
    word++;
    for (uint32_t bit = BIAS; bit <= VISIBLE && bit <= mask; bit <<= 1) {
        if ((mask & bit) == 0) {
            continue;
        }
        if (!match_image_operand(checker, inst, word, access, bit)) {
            return false;
        }
        word += bit == GRAD ? 2 : 1;
    }
    return true;
}
