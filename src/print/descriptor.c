/* Names the kinds of descriptor. */
#include <spvwalk/module.h>
#include <spvwalk/print.h>

const char *spvw_descriptor_name(uint32_t descriptor)
{
    static const char names[][24] = {
        [SPVW_DESCRIPTOR_SAMPLER] = "sampler",
        [SPVW_DESCRIPTOR_COMBINED_IMAGE_SAMPLER] = "combined_image_sampler",
        [SPVW_DESCRIPTOR_SAMPLED_IMAGE] = "sampled_image",
        [SPVW_DESCRIPTOR_STORAGE_IMAGE] = "storage_image",
        [SPVW_DESCRIPTOR_UNIFORM_TEXEL_BUFFER] = "uniform_texel_buffer",
        [SPVW_DESCRIPTOR_STORAGE_TEXEL_BUFFER] = "storage_texel_buffer",
        [SPVW_DESCRIPTOR_UNIFORM_BUFFER] = "uniform_buffer",
        [SPVW_DESCRIPTOR_STORAGE_BUFFER] = "storage_buffer",
        [SPVW_DESCRIPTOR_INPUT_ATTACHMENT] = "input_attachment",
        [SPVW_DESCRIPTOR_ACCELERATION_STRUCTURE] = "acceleration_structure",
        [SPVW_DESCRIPTOR_TENSOR] = "tensor",
        [SPVW_DESCRIPTOR_ATOMIC_COUNTER] = "atomic_counter",
        [SPVW_DESCRIPTOR_SAMPLE_WEIGHT_IMAGE] = "sample_weight_image",
        [SPVW_DESCRIPTOR_BLOCK_MATCH_IMAGE] = "block_match_image",
    };

    return descriptor < sizeof names / sizeof names[0] && names[descriptor][0] != '\0'
               ? names[descriptor]
               : NULL;
}
