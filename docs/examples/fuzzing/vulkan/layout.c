/* Makes the descriptor set layouts and the push constant range of a stage, from what it uses. */
#include "harness.h"

/* A driver may allocate for each binding number up to the highest. lavapipe's limits on
 * descriptors are above these. */
enum { MAX_BINDING = 255, MAX_DESCRIPTORS = 64 };

/* Vulkan wants the whole block in the range, with the members that are not in use. */
static spvw_range push_constants_of(const spvw_module *view, const spvw_usage *usage)
{
    spvw_iter iter = {0};
    spvw_variable block;
    spvw_range range;
    uint32_t access;

    return spvw_usage_next_variable(usage, SPVW_ROLE_PUSH_CONSTANT, &iter, &block, &access) ==
                       SPVW_OK &&
                   spvw_module_block_range(view, block.element_id, &range) == SPVW_OK
               ? range
               : (spvw_range){0};
}

bool create_layout(const driver *vulkan, const spvw_module *view, const spvw_usage *usage,
                   stage *shader)
{
    VkDescriptorSetLayoutBinding bindings[MAX_SETS][MAX_DESCRIPTORS];
    uint32_t counts[MAX_SETS] = {0};
    uint32_t descriptors_left = MAX_DESCRIPTORS;
    spvw_binding used;
    const spvw_range range = push_constants_of(view, usage);

    for (spvw_iter iter = {0}; spvw_usage_next_binding(usage, &iter, &used) == SPVW_OK;) {
        const uint32_t count = used.count.value != 0 ? used.count.value : 1;

        /* An input attachment would need a render pass. */
        if (used.set >= MAX_SETS || used.binding > MAX_BINDING || count > descriptors_left ||
            used.vk_descriptor_type == SPVW_NO_INDEX ||
            used.vk_descriptor_type == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT) {
            return false;
        }
        descriptors_left -= count;
        bindings[used.set][counts[used.set]++] = (VkDescriptorSetLayoutBinding){
            used.binding, (VkDescriptorType)used.vk_descriptor_type, count, shader->bit, NULL};
    }
    if ((uint64_t)range.offset + range.byte_size > vulkan->limits.maxPushConstantsSize) {
        return false;
    }
    shader->push_constants = (VkPushConstantRange){shader->bit, range.offset, range.byte_size};
    for (int set = 0; set < MAX_SETS; set++) {
        const VkDescriptorSetLayoutCreateInfo info = {
            .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
            .bindingCount = counts[set],
            .pBindings = bindings[set]};

        REQUIRE(vkCreateDescriptorSetLayout(vulkan->device, &info, NULL, &shader->sets[set]));
    }
    return true;
}

void destroy_layout(const driver *vulkan, const stage *shader)
{
    for (int set = 0; set < MAX_SETS; set++) {
        vkDestroyDescriptorSetLayout(vulkan->device, shader->sets[set], NULL);
    }
}
