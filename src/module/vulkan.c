/* Gives stages, descriptors and formats the numbers that Vulkan has for them. */
#include <spvwalk/layout.h>

#include "module/types.h"
#include "parse/operands.h"

uint32_t spvw_vk_stage(uint32_t execution_model)
{
    if (execution_model <= SPVW_EXECUTION_MODEL_GL_COMPUTE) {
        return 1u << execution_model; /* the first six are in the same order */
    }
    switch (execution_model) {
    case SPVW_EXECUTION_MODEL_TASK_NV:
    case SPVW_EXECUTION_MODEL_TASK_EXT:
        return 0x40;
    case SPVW_EXECUTION_MODEL_MESH_NV:
    case SPVW_EXECUTION_MODEL_MESH_EXT:
        return 0x80;
    case SPVW_EXECUTION_MODEL_RAY_GENERATION_KHR:
        return 0x100;
    case SPVW_EXECUTION_MODEL_ANY_HIT_KHR:
        return 0x200;
    case SPVW_EXECUTION_MODEL_CLOSEST_HIT_KHR:
        return 0x400;
    case SPVW_EXECUTION_MODEL_MISS_KHR:
        return 0x800;
    case SPVW_EXECUTION_MODEL_INTERSECTION_KHR:
        return 0x1000;
    case SPVW_EXECUTION_MODEL_CALLABLE_KHR:
        return 0x2000;
    default:
        return 0;
    }
}

uint32_t spvw_vk_descriptor_type(uint32_t descriptor)
{
    static const uint32_t types[] = {
        [SPVW_DESCRIPTOR_NONE] = SPVW_NO_INDEX,
        [SPVW_DESCRIPTOR_SAMPLER] = 0,
        [SPVW_DESCRIPTOR_COMBINED_IMAGE_SAMPLER] = 1,
        [SPVW_DESCRIPTOR_SAMPLED_IMAGE] = 2,
        [SPVW_DESCRIPTOR_STORAGE_IMAGE] = 3,
        [SPVW_DESCRIPTOR_UNIFORM_TEXEL_BUFFER] = 4,
        [SPVW_DESCRIPTOR_STORAGE_TEXEL_BUFFER] = 5,
        [SPVW_DESCRIPTOR_UNIFORM_BUFFER] = 6,
        [SPVW_DESCRIPTOR_STORAGE_BUFFER] = 7,
        [SPVW_DESCRIPTOR_INPUT_ATTACHMENT] = 10,
        [SPVW_DESCRIPTOR_ACCELERATION_STRUCTURE] = 1000150000,
        [SPVW_DESCRIPTOR_TENSOR] = 1000460000,
        [SPVW_DESCRIPTOR_ATOMIC_COUNTER] = SPVW_NO_INDEX,
        [SPVW_DESCRIPTOR_SAMPLE_WEIGHT_IMAGE] = 1000440000,
        [SPVW_DESCRIPTOR_BLOCK_MATCH_IMAGE] = 1000440001,
    };

    return descriptor < sizeof types / sizeof types[0] ? types[descriptor] : SPVW_NO_INDEX;
}

static uint32_t vk_image_format(uint32_t image_format)
{
    static const uint8_t formats[] = {
        [SPVW_IMAGE_FORMAT_R8] = 9,
        [SPVW_IMAGE_FORMAT_R8_SNORM] = 10,
        [SPVW_IMAGE_FORMAT_R8UI] = 13,
        [SPVW_IMAGE_FORMAT_R8I] = 14,
        [SPVW_IMAGE_FORMAT_RG8] = 16,
        [SPVW_IMAGE_FORMAT_RG8_SNORM] = 17,
        [SPVW_IMAGE_FORMAT_RG8UI] = 20,
        [SPVW_IMAGE_FORMAT_RG8I] = 21,
        [SPVW_IMAGE_FORMAT_RGBA8] = 37,
        [SPVW_IMAGE_FORMAT_RGBA8_SNORM] = 38,
        [SPVW_IMAGE_FORMAT_RGBA8UI] = 41,
        [SPVW_IMAGE_FORMAT_RGBA8I] = 42,
        [SPVW_IMAGE_FORMAT_RGB10A2] = 64,
        [SPVW_IMAGE_FORMAT_RGB10A2UI] = 68,
        [SPVW_IMAGE_FORMAT_R16] = 70,
        [SPVW_IMAGE_FORMAT_R16_SNORM] = 71,
        [SPVW_IMAGE_FORMAT_R16UI] = 74,
        [SPVW_IMAGE_FORMAT_R16I] = 75,
        [SPVW_IMAGE_FORMAT_R16F] = 76,
        [SPVW_IMAGE_FORMAT_RG16] = 77,
        [SPVW_IMAGE_FORMAT_RG16_SNORM] = 78,
        [SPVW_IMAGE_FORMAT_RG16UI] = 81,
        [SPVW_IMAGE_FORMAT_RG16I] = 82,
        [SPVW_IMAGE_FORMAT_RG16F] = 83,
        [SPVW_IMAGE_FORMAT_RGBA16] = 91,
        [SPVW_IMAGE_FORMAT_RGBA16_SNORM] = 92,
        [SPVW_IMAGE_FORMAT_RGBA16UI] = 95,
        [SPVW_IMAGE_FORMAT_RGBA16I] = 96,
        [SPVW_IMAGE_FORMAT_RGBA16F] = 97,
        [SPVW_IMAGE_FORMAT_R32UI] = 98,
        [SPVW_IMAGE_FORMAT_R32I] = 99,
        [SPVW_IMAGE_FORMAT_R32F] = 100,
        [SPVW_IMAGE_FORMAT_RG32UI] = 101,
        [SPVW_IMAGE_FORMAT_RG32I] = 102,
        [SPVW_IMAGE_FORMAT_RG32F] = 103,
        [SPVW_IMAGE_FORMAT_RGBA32UI] = 107,
        [SPVW_IMAGE_FORMAT_RGBA32I] = 108,
        [SPVW_IMAGE_FORMAT_RGBA32F] = 109,
        [SPVW_IMAGE_FORMAT_R64UI] = 110,
        [SPVW_IMAGE_FORMAT_R64I] = 111,
        [SPVW_IMAGE_FORMAT_R11F_G11F_B10F] = 122,
    };

    return image_format < sizeof formats ? formats[image_format] : 0;
}

/* `scalar` may be NULL. */
static uint32_t vk_vector_format(const uint32_t *scalar, uint32_t count)
{
    /* The UINT formats, by width and count. The SINT and any SFLOAT one follow each. */
    static const uint8_t unsigned_formats[4][4] = {
        {13, 20, 27, 41}, {74, 81, 88, 95}, {98, 101, 104, 107}, {110, 113, 116, 119}};
    const uint32_t format = scalar != NULL ? spvw_type_format(scalar) : 0;
    const uint32_t kind = SPVW_FORMAT_KIND(format);

    for (uint32_t row = 0; row < 4 && count >= 1 && count <= 4; row++) {
        if (SPVW_FORMAT_WIDTH(format) == 8u << row &&
            (spvw_format_is_integer(format) || (kind == SPVW_NUMBER_FLOAT && row != 0))) {
            return unsigned_formats[row][count - 1] + kind - SPVW_NUMBER_UNSIGNED;
        }
    }
    return 0;
}

uint32_t spvw_module_vk_format(const spvw_module *view, uint32_t type_id)
{
    enum { FORMAT_WORD = 8 };
    const uint32_t *type =
        spvw_type_elements(view, spvw_type_before(view, type_id, spvw_view_end(view))).element;

    if (spvw_view_opcode(type) == SPVW_OP_TYPE_MATRIX ||
        spvw_view_opcode(type) == SPVW_OP_TYPE_SAMPLED_IMAGE) {
        type = spvw_type_before(view, type[2], type);
    }
    if (spvw_view_opcode(type) == SPVW_OP_TYPE_IMAGE) {
        return vk_image_format(type[FORMAT_WORD]);
    }
    return vk_vector_format(spvw_is_vector_type(type) ? spvw_type_before(view, type[2], type)
                                                      : type,
                            spvw_vector_length(view, type));
}
