/* What the parts of the Vulkan harness share. target.c says what it does and how to build it. */
#ifndef HARNESS_H
#define HARNESS_H

#include <spvwalk/spvwalk.h>
#include <vulkan/vulkan.h>

enum { MAX_SETS = 4 }; /* which every device can bind */

typedef struct driver {
    VkDevice device;
    VkPhysicalDeviceLimits limits;
    const spvw_target *target; /* the device, as spvwalk sees it */
} driver;

/* One entry point of a checked module, and the layout that it needs. */
typedef struct stage {
    const uint32_t *words;
    size_t byte_size;
    const char *name;
    VkShaderStageFlagBits bit;
    VkDescriptorSetLayout sets[MAX_SETS];
    VkPushConstantRange push_constants; /* of size 0 if there are none */
} stage;

driver open_driver(void);

/* Fills in the layout; or returns false, having made nothing, if it is beyond this harness. */
bool create_layout(const driver *vulkan, const spvw_module *view, const spvw_usage *usage,
                   stage *shader);
void destroy_layout(const driver *vulkan, const stage *shader);

/* Has the driver compile the stage, and returns whether it succeeded. */
bool compile(const driver *vulkan, const stage *shader);

/* Each ends the program on a failure. */
void require(VkResult result, const char *call);
void *allocate(size_t size);

#define REQUIRE(call) require(call, #call)

#endif
