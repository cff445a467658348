/* The images that Vulkan has, and what may be done with them. */
#include "rules/images/images.h"
#include "client/vulkan/device/demands.h"

/* The formats are numbered by kind: floats, signed and unsigned integers, and then 64-bit ones. */
static uint32_t format_kind(uint32_t format)
{
    if (format < SPVW_IMAGE_FORMAT_RGBA32I) {
        return SPVW_IS_FLOAT;
    }
    return format < SPVW_IMAGE_FORMAT_RGBA32UI || format == SPVW_IMAGE_FORMAT_R64I
               ? SPVW_IS_SIGNED
               : SPVW_IS_UNSIGNED;
}

static bool is_wide_format(uint32_t format)
{
    return format == SPVW_IMAGE_FORMAT_R64I || format == SPVW_IMAGE_FORMAT_R64UI;
}

bool spvw_check_vk_image_type(spvw_checker *checker, const spvw_inst *inst)
{
    enum { TYPE_AT = 2, DIM_AT, ARRAYED_AT = 5, SAMPLED_AT = 7, FORMAT_AT };
    const uint32_t *words = inst->words;
    const uint32_t width = spvw_component_width(checker, words[TYPE_AT]);
    const bool is_float = (spvw_traits(checker, words[TYPE_AT]) & SPVW_IS_FLOAT) != 0;
    const uint32_t format = words[FORMAT_AT];

    return (width == 32 || (width == 64 && !is_float) ||
            spvw_refuse(checker, inst, TYPE_AT, SPVW_RULE_VK_IMAGE_SAMPLED_TYPE)) &&
           (words[SAMPLED_AT] != SPVW_IMAGE_USE_UNKNOWN ||
            spvw_refuse(checker, inst, SAMPLED_AT, SPVW_RULE_VK_IMAGE_USE_KNOWN)) &&
           (words[DIM_AT] != SPVW_DIM_SUBPASS_DATA || words[ARRAYED_AT] == 0 ||
            spvw_refuse(checker, inst, ARRAYED_AT, SPVW_RULE_VK_SUBPASS_NOT_ARRAYED)) &&

           (format == SPVW_IMAGE_FORMAT_UNKNOWN ||
            (is_float == (format_kind(format) == SPVW_IS_FLOAT) &&
             (width == 64) == is_wide_format(format)) ||
            spvw_refuse_expecting(checker, inst, FORMAT_AT, SPVW_RULE_VK_FORMAT_MATCHES_TYPE,
                                  words[TYPE_AT]));
}

/* The type is an image's or a sampled image's. */
static spvw_image image_within(const spvw_checker *checker, uint32_t type)
{
    const uint32_t joined = spvw_word_of(checker, type, SPVW_OP_TYPE_SAMPLED_IMAGE, 2);
    spvw_image image = {0};

    spvw_image_read(checker, joined != 0 ? joined : type, &image);
    return image;
}

static bool has_sign_of_format(const spvw_checker *checker, const spvw_image *image, uint32_t mask)
{
    const uint32_t kind = format_kind(image->format);
    const uint32_t accessed = (mask & SPVW_IMAGE_OPERANDS_SIGN_EXTEND) != 0 ? SPVW_IS_SIGNED
                              : (mask & SPVW_IMAGE_OPERANDS_ZERO_EXTEND) != 0
                                  ? SPVW_IS_UNSIGNED
                                  : spvw_traits(checker, image->sampled_type);

    return kind == SPVW_IS_FLOAT || (accessed & kind) != 0;
}

static bool check_storage_texel(spvw_checker *checker, const spvw_inst *inst, uint32_t kind,
                                const spvw_image *image)
{
    const bool is_formatless =
        image->format == SPVW_IMAGE_FORMAT_UNKNOWN && image->dim != SPVW_DIM_SUBPASS_DATA;

    if (kind == SPVW_ACCESS_WRITE) {
        return !is_formatless || spvw_refuse(checker, inst, 1, SPVW_RULE_VK_WRITE_FORMAT);
    }
    const uint32_t texel =
        (kind & SPVW_ACCESS_SPARSE) != 0 ? spvw_def(checker, inst->type_id)[3] : inst->type_id;

    return (spvw_component_count(checker, texel) == 4 ||
            spvw_refuse(checker, inst, 1, SPVW_RULE_VK_READ_GIVES_FOUR)) &&
           (!is_formatless || spvw_refuse(checker, inst, 3, SPVW_RULE_VK_READ_FORMAT));
}

bool spvw_check_vk_image_access(spvw_checker *checker, const spvw_inst *inst)
{
    enum {
        GATHERED_COMPONENT = 5,
        ANY_OFFSET = SPVW_IMAGE_OPERANDS_OFFSET | SPVW_IMAGE_OPERANDS_CONST_OFFSET |
                     SPVW_IMAGE_OPERANDS_CONST_OFFSETS
    };
    const uint32_t kind = spvw_image_access_kind(inst->opcode);
    const uint32_t word = kind == SPVW_ACCESS_WRITE ? 1 : 3;
    const bool has_third =
        (kind & (SPVW_ACCESS_DREF | SPVW_ACCESS_GATHER | SPVW_ACCESS_WRITE)) != 0;
    const uint32_t mask = spvw_word(inst, word + 2 + has_third);
    const spvw_image image = image_within(checker, spvw_operand_type(checker, inst, word));

    return ((kind & (SPVW_ACCESS_READ | SPVW_ACCESS_WRITE)) == 0 ||
            check_storage_texel(checker, inst, kind, &image)) &&
           ((kind & SPVW_ACCESS_DREF) == 0 || image.dim != SPVW_DIM_3D ||
            spvw_refuse(checker, inst, word, SPVW_RULE_VK_DREF_NOT_3D)) &&
           ((kind & (SPVW_ACCESS_GATHER | SPVW_ACCESS_DREF)) != SPVW_ACCESS_GATHER ||
            spvw_is_constant(checker, inst->words[GATHERED_COMPONENT]) ||
            spvw_refuse(checker, inst, GATHERED_COMPONENT,
                        SPVW_RULE_VK_GATHER_COMPONENT_CONSTANT)) &&
           (has_sign_of_format(checker, &image, mask) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_VK_FORMAT_MATCHES_SIGN)) &&
           ((mask & SPVW_IMAGE_OPERANDS_OFFSET) == 0 || (kind & SPVW_ACCESS_GATHER) != 0 ||
            spvw_demand(checker, inst, 0, SPVW_RULE_VK_OFFSET_IN_GATHER, SPVW_VK_MAINTENANCE8)) &&
           ((mask & ANY_OFFSET) == 0 || image.sampled == SPVW_IMAGE_USE_SAMPLED ||
            spvw_refuse(checker, inst, 0, SPVW_RULE_VK_OFFSET_IS_SAMPLED));
}

bool spvw_check_vk_texel_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    const bool typed = inst->opcode == SPVW_OP_IMAGE_TEXEL_POINTER;
    const uint32_t format =
        image_within(checker, typed ? spvw_pointee(checker, spvw_operand_type(checker, inst, 3))
                                    : inst->words[3])
            .format;

    return format == SPVW_IMAGE_FORMAT_R32F || format == SPVW_IMAGE_FORMAT_R32I ||
           format == SPVW_IMAGE_FORMAT_R32UI || is_wide_format(format) ||
           ((format == SPVW_IMAGE_FORMAT_RG16F || format == SPVW_IMAGE_FORMAT_RGBA16F) &&
            spvw_has_capability(checker, SPVW_CAPABILITY_ATOMIC_FLOAT16_VECTOR_NV)) ||
           spvw_refuse(checker, inst, 3,
                       typed ? SPVW_RULE_VK_ATOMIC_FORMAT : SPVW_RULE_VK_UNTYPED_ATOMIC_FORMAT);
}

bool spvw_check_vk_level_query(spvw_checker *checker, const spvw_inst *inst)
{
    return image_within(checker, spvw_operand_type(checker, inst, 3)).sampled ==
               SPVW_IMAGE_USE_SAMPLED ||
           spvw_refuse(checker, inst, 3, SPVW_RULE_VK_LEVELS_ARE_SAMPLED);
}
