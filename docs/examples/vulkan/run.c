/* Runs an ingested shader once. This is plain Vulkan. */
#include <stdio.h>

#include "example.h"

typedef struct job {
    VkDevice device;
    uint32_t queue_family;
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout layout;
    VkPipeline pipeline;
    VkDescriptorPool pool;
    VkDescriptorSet set;
    struct buffer {
        VkBuffer handle;
        VkDeviceMemory memory;
        uint32_t *values;
    } buffers[MAX_BUFFERS];
} job;

static uint32_t compute_queue_family(VkPhysicalDevice physical)
{
    VkQueueFamilyProperties families[16];
    uint32_t count = 16, i = 0;

    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
    while (i < count && (families[i].queueFlags & VK_QUEUE_COMPUTE_BIT) == 0) {
        i++;
    }
    require(i < count ? VK_SUCCESS : VK_ERROR_FEATURE_NOT_PRESENT, "finding a compute queue");
    return i;
}

/* Vulkan promises that any buffer can have such memory. */
static uint32_t host_memory_type(VkPhysicalDevice physical, uint32_t allowed_types)
{
    const VkMemoryPropertyFlags wanted =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    VkPhysicalDeviceMemoryProperties memory;
    uint32_t i = 0;

    vkGetPhysicalDeviceMemoryProperties(physical, &memory);
    while ((allowed_types >> i & 1) == 0 ||
           (memory.memoryTypes[i].propertyFlags & wanted) != wanted) {
        i++;
    }
    return i;
}

static void create_device(job *work, const chosen_device *chosen, VkPhysicalDevice physical)
{
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue = {
        .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
        .queueFamilyIndex = work->queue_family,
        .queueCount = 1,
        .pQueuePriorities = &priority,
    };
    const VkDeviceCreateInfo device = {
        .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
        .pNext = &chosen->features,
        .queueCreateInfoCount = 1,
        .pQueueCreateInfos = &queue,
    };

    REQUIRE(vkCreateDevice(physical, &device, NULL, &work->device));
}

static void create_layouts(job *work, const compute_shader *shader)
{
    const VkDescriptorSetLayoutCreateInfo set_layout = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = shader->binding_count,
        .pBindings = shader->bindings,
    };
    const VkPipelineLayoutCreateInfo layout = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
        .setLayoutCount = 1,
        .pSetLayouts = &work->set_layout,
    };

    REQUIRE(vkCreateDescriptorSetLayout(work->device, &set_layout, NULL, &work->set_layout));
    REQUIRE(vkCreatePipelineLayout(work->device, &layout, NULL, &work->layout));
}

static void create_pipeline(job *work, const compute_shader *shader)
{
    const VkShaderModuleCreateInfo module = {
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
        .codeSize = shader->byte_size,
        .pCode = shader->words,
    };
    VkComputePipelineCreateInfo pipeline = {
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                  .pName = shader->entry_point},
        .layout = work->layout,
    };

    REQUIRE(vkCreateShaderModule(work->device, &module, NULL, &pipeline.stage.module));
    REQUIRE(vkCreateComputePipelines(work->device, VK_NULL_HANDLE, 1, &pipeline, NULL,
                                     &work->pipeline));
    vkDestroyShaderModule(work->device, pipeline.stage.module, NULL);
}

static void create_set(job *work)
{
    const VkDescriptorPoolSize size = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, MAX_BUFFERS};
    const VkDescriptorPoolCreateInfo pool = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
        .maxSets = 1,
        .poolSizeCount = 1,
        .pPoolSizes = &size,
    };

    REQUIRE(vkCreateDescriptorPool(work->device, &pool, NULL, &work->pool));
    const VkDescriptorSetAllocateInfo set = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = work->pool,
        .descriptorSetCount = 1,
        .pSetLayouts = &work->set_layout,
    };
    REQUIRE(vkAllocateDescriptorSets(work->device, &set, &work->set));
}

static struct buffer create_buffer(VkDevice device, VkPhysicalDevice physical)
{
    const VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = VALUE_COUNT * sizeof(uint32_t),
        .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
    };
    VkMemoryRequirements needs;
    struct buffer buffer;
    void *mapped;

    REQUIRE(vkCreateBuffer(device, &info, NULL, &buffer.handle));
    vkGetBufferMemoryRequirements(device, buffer.handle, &needs);
    const VkMemoryAllocateInfo memory = {
        .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
        .allocationSize = needs.size,
        .memoryTypeIndex = host_memory_type(physical, needs.memoryTypeBits),
    };
    REQUIRE(vkAllocateMemory(device, &memory, NULL, &buffer.memory));
    REQUIRE(vkBindBufferMemory(device, buffer.handle, buffer.memory, 0));
    REQUIRE(vkMapMemory(device, buffer.memory, 0, VK_WHOLE_SIZE, 0, &mapped));
    buffer.values = mapped;
    for (uint32_t i = 0; i < VALUE_COUNT; i++) {
        buffer.values[i] = i;
    }
    return buffer;
}

static void bind_buffer(const job *work, uint32_t binding, VkBuffer buffer)
{
    const VkDescriptorBufferInfo whole = {buffer, 0, VK_WHOLE_SIZE};
    const VkWriteDescriptorSet write = {
        .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
        .dstSet = work->set,
        .dstBinding = binding,
        .descriptorCount = 1,
        .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
        .pBufferInfo = &whole,
    };

    vkUpdateDescriptorSets(work->device, 1, &write, 0, NULL);
}

static void record(const job *work, VkCommandBuffer commands, uint32_t group_count)
{
    const VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    const VkMemoryBarrier to_host = {
        .sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_HOST_READ_BIT,
    };

    REQUIRE(vkBeginCommandBuffer(commands, &begin));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, work->pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, work->layout, 0, 1,
                            &work->set, 0, NULL);
    vkCmdDispatch(commands, group_count, 1, 1);
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT,
                         0, 1, &to_host, 0, NULL, 0, NULL);
    REQUIRE(vkEndCommandBuffer(commands));
}

static void dispatch(const job *work, uint32_t group_count)
{
    const VkCommandPoolCreateInfo pool = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
        .queueFamilyIndex = work->queue_family,
    };
    VkCommandBufferAllocateInfo allocation = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
        .commandBufferCount = 1,
    };
    VkCommandBuffer commands;
    const VkSubmitInfo submit = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
        .commandBufferCount = 1,
        .pCommandBuffers = &commands,
    };
    VkQueue queue;

    REQUIRE(vkCreateCommandPool(work->device, &pool, NULL, &allocation.commandPool));
    REQUIRE(vkAllocateCommandBuffers(work->device, &allocation, &commands));
    record(work, commands, group_count);
    vkGetDeviceQueue(work->device, work->queue_family, 0, &queue);
    REQUIRE(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
    REQUIRE(vkQueueWaitIdle(queue));
    vkDestroyCommandPool(work->device, allocation.commandPool, NULL);
}

static void destroy(const job *work)
{
    for (int i = 0; i < MAX_BUFFERS; i++) {
        vkDestroyBuffer(work->device, work->buffers[i].handle, NULL);
        vkFreeMemory(work->device, work->buffers[i].memory, NULL);
    }
    vkDestroyDescriptorPool(work->device, work->pool, NULL);
    vkDestroyPipeline(work->device, work->pipeline, NULL);
    vkDestroyPipelineLayout(work->device, work->layout, NULL);
    vkDestroyDescriptorSetLayout(work->device, work->set_layout, NULL);
    vkDestroyDevice(work->device, NULL);
}

void run(const compute_shader *shader, const chosen_device *chosen, VkPhysicalDevice physical)
{
    job work = {.queue_family = compute_queue_family(physical)};

    create_device(&work, chosen, physical);
    create_layouts(&work, shader);
    create_pipeline(&work, shader);
    create_set(&work);
    for (uint32_t i = 0; i < shader->binding_count; i++) {
        work.buffers[i] = create_buffer(work.device, physical);
        bind_buffer(&work, shader->bindings[i].binding, work.buffers[i].handle);
    }
    dispatch(&work, (VALUE_COUNT + shader->workgroup_width - 1) / shader->workgroup_width);
    for (uint32_t i = 0; i < shader->binding_count; i++) {
        printf("binding %u:", shader->bindings[i].binding);
        for (int k = 0; k < VALUE_COUNT; k++) {
            printf(" %u", work.buffers[i].values[k]);
        }
        putchar('\n');
    }
    destroy(&work);
}
