/* What a Vulkan pipeline layout needs of a module, in Vulkan's own numbers and with no Vulkan
 * header. The rules of module.h hold here too. usage.h narrows the answers to one entry point. */
#ifndef SPVW_LAYOUT_H
#define SPVW_LAYOUT_H

#include <spvwalk/module.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The VkShaderStageFlagBits of a SPVW_EXECUTION_MODEL_*, or 0 if Vulkan has none for it. */
SPVW_API uint32_t spvw_vk_stage(uint32_t execution_model);

/**
 * The VkDescriptorType of a spvw_descriptor, or SPVW_NO_INDEX if Vulkan has none for it. Whether a
 * buffer is dynamic or inline is not the module's to say.
 */
SPVW_API uint32_t spvw_vk_descriptor_type(uint32_t descriptor);

/**
 * The VkFormat of a type, or 0 (VK_FORMAT_UNDEFINED) if it has none. For a scalar or a vector it is
 * the format with the same components, and for an image or a sampled image the one that it
 * declares. A matrix has its columns', and an array its elements'.
 */
SPVW_API uint32_t spvw_module_vk_format(const spvw_module *view, uint32_t type_id);

/**
 * Finds the first entry point that has this terminated `name`, and a stage among the
 * VkShaderStageFlags `stages`. A NULL `name` matches any, and `stages` of 0 any execution model.
 *
 * Cost: linear in the preamble.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_find_entry_point(const spvw_module *view,
                                                                 const char *name, uint32_t stages,
                                                                 spvw_entry_point *entry);

/** Bytes of a block, widened to multiples of 4 as a VkPushConstantRange must be. */
typedef struct spvw_range {
    uint32_t offset;
    uint32_t byte_size; /**< 0 if there are none, or if the module's layout does not say. */
} spvw_range;

/**
 * The range from a block's first byte to its last, used or not. `struct_id` is the `element_id` of
 * a push-constant variable, or any other struct. Returns SPVW_NOT_FOUND if it is no struct.
 *
 * Cost: near linear in the members.
 */
SPVW_API SPVW_NODISCARD spvw_status spvw_module_block_range(const spvw_module *view,
                                                            uint32_t struct_id, spvw_range *range);

/** How a member's parts lie. A stride that it lacks is SPVW_NO_INDEX. */
typedef struct spvw_strides {
    uint32_t array_stride;  /**< Of its outermost array. spvw_module_type gives the inner ones'. */
    uint32_t matrix_stride; /**< Between columns, or between rows if `is_row_major`. */
    bool is_row_major;
} spvw_strides;

/** The strides of a member that spvw_module_next_member gave for `struct_id`. */
SPVW_API spvw_strides spvw_module_member_strides(const spvw_module *view, uint32_t struct_id,
                                                 const spvw_member *member);

/** Ways to access a variable's memory, or the image or other resource that it stands for. */
enum {
    SPVW_USE_READ = 0x1,
    SPVW_USE_WRITTEN = 0x2,
    SPVW_USE_ATOMIC = 0x4 /**< It comes with one of the others, or with both. */
};

/**
 * Which of SPVW_USE_READ and SPVW_USE_WRITTEN the declaration allows. A variable is read-only
 * if it or all its members are NonWritable, and write-only if they are NonReadable. Inputs, push
 * constants, uniform buffers, samplers and all else that no shader can write are read-only too.
 */
SPVW_API uint32_t spvw_module_declared_access(const spvw_module *view,
                                              const spvw_variable *variable);

#ifdef __cplusplus
}
#endif

#endif
