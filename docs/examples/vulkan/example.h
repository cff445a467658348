/* What the parts of the Vulkan example share. main.c says what it does and how to build it. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <spvwalk/spvwalk.h>
#include <vulkan/vulkan.h>

enum { MAX_LISTED = 32, MAX_BUFFERS = 4, VALUE_COUNT = 8 };

/* A device in spvwalk's terms, and what Vulkan must enable to make that true. */
typedef struct device_gate {
    const spvw_target *target;
    spvw_device device; /* it borrows the next two lists */
    uint32_t capabilities[MAX_LISTED];
    const char *spirv_extensions[MAX_LISTED];
    const char *vulkan_extensions[MAX_LISTED];
    uint32_t vulkan_extension_count;
    VkPhysicalDeviceFeatures features;
    VkPhysicalDeviceLimits limits;
} device_gate;

/* A module, and what its pipeline needs. ingest fills in all but the first two fields. */
typedef struct compute_shader {
    uint32_t *words;
    size_t byte_size;
    char entry_point[64];
    uint32_t workgroup_width;
    VkDescriptorSetLayoutBinding bindings[MAX_BUFFERS];
    uint32_t binding_count;
} compute_shader;

void gate_fill(device_gate *gate, VkPhysicalDevice physical);

/* Readies a module for the driver, in place; or says on standard error why it is refused. */
bool ingest(compute_shader *shader, const device_gate *gate, uint32_t factor);

/* Runs the shader with 0, 1, 2... in each of its buffers, and prints what they then hold. */
void run(const compute_shader *shader, const device_gate *gate, VkPhysicalDevice physical);

/* Each ends the program on a failure. */
void require(VkResult result, const char *call);
void *allocate(size_t size);

#define REQUIRE(call) require(call, #call)

#endif
