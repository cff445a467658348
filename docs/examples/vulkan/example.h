/* What the parts of the Vulkan example share. main.c says what it does and how to build it. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <spvwalk/spvwalk.h>
#include <vulkan/vulkan.h>

#define API_VERSION VK_API_VERSION_1_3

enum { MAX_BUFFERS = 4, MAX_NAME = 64, VALUE_COUNT = 8 };

/* The chain of features that vkCreateDevice will enable, and what that allows a module. */
typedef struct chosen_device {
    VkPhysicalDeviceFeatures2 features;
    VkPhysicalDeviceVulkan11Features features11;
    VkPhysicalDeviceVulkan12Features features12;
    VkPhysicalDeviceVulkan13Features features13;
    spvw_vulkan_device *rules; /* to be freed */
} chosen_device;

/* A module, and what its pipeline needs. ingest fills in the zeros after the first two fields. */
typedef struct compute_shader {
    uint32_t *words;
    size_t byte_size;
    char entry_point[MAX_NAME];
    uint32_t workgroup_width;
    VkDescriptorSetLayoutBinding bindings[MAX_BUFFERS];
    uint32_t binding_count;
} compute_shader;

void choose_device(chosen_device *chosen, VkPhysicalDevice physical);

/* Readies a module for the driver, in place; or says on standard error why it is refused. */
bool ingest(compute_shader *shader, const chosen_device *chosen, uint32_t factor);

/* Runs the shader with 0, 1, 2... in each of its buffers, and prints what they then hold. */
void run(const compute_shader *shader, const chosen_device *chosen, VkPhysicalDevice physical);

/* Each ends the program on a failure. */
void require(VkResult result, const char *call);
void *allocate(size_t size);

#define REQUIRE(call) require(call, #call)

#endif
