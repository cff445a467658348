/* The shaders and create infos of the layer's tests. */
#ifndef TESTS_LAYER_SHADERS_H
#define TESTS_LAYER_SHADERS_H

#include "session.h"
#include "support.h"

#define REFUSED VK_ERROR_VALIDATION_FAILED_EXT

typedef enum shader {
    COMPUTE,       /* SpecId 1 is its workgroup's width */
    RECURSIVE,     /* compute, and refused */
    WITH_DOUBLES,  /* compute */
    VERTEX,        /* it gives a vec4 at location 0 */
    FRAGMENT,      /* it takes that */
    FRAGMENT_AT_1, /* it takes what the vertex stage does not give */
    FRAGMENT_VEC3,
    RAY_GENERATION,
    SHADER_COUNT
} shader;

/* Assembled once. The first call must come before any thread starts. */
test_module code_of(shader which);

VkResult make_shader(const session *own, shader which, VkShaderModule *module);

/* The same, for one that must pass. */
VkShaderModule module_of(const session *own, shader which);

VkShaderModuleCreateInfo inline_code(shader which);
VkPipelineShaderStageCreateInfo stage_of(shader which, VkShaderModule module);
VkShaderCreateInfoEXT object_of(shader which, bool is_linked);

/* Values that set COMPUTE's width. */
VkSpecializationInfo width_of(const uint32_t *width);

VkComputePipelineCreateInfo compute_pipeline(VkShaderModule module,
                                             const VkSpecializationInfo *values);

/* One that draws points to no attachment, by dynamic rendering. */
VkGraphicsPipelineCreateInfo graphics_pipeline(const VkPipelineShaderStageCreateInfo *stages,
                                               uint32_t count);

/* Expects a refusal with this VUID, or its end, as the only message since the last such call. */
#define expect_refusal(result, vuid) expect_refusal_at(result, vuid, __LINE__)
void expect_refusal_at(VkResult result, const char *vuid, int line);

#endif
