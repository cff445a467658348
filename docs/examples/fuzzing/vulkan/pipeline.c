/* Has the driver compile one stage, with no other stage that it would have to match. This is plain
 * Vulkan. */
#include "harness.h"

#define FUNCTION(device, name) ((PFN_##name)vkGetDeviceProcAddr(device, #name))

typedef VkResult creator(VkDevice device, const VkPipelineShaderStageCreateInfo *shader,
                         VkPipelineLayout layout, VkPipeline *pipeline);

static VkResult create_compute(VkDevice device, const VkPipelineShaderStageCreateInfo *shader,
                               VkPipelineLayout layout, VkPipeline *pipeline)
{
    const VkComputePipelineCreateInfo info = {.sType =
                                                  VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                              .stage = *shader,
                                              .layout = layout};

    return vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, pipeline);
}

static VkResult create_graphics_library(VkDevice device,
                                        const VkPipelineShaderStageCreateInfo *shader,
                                        VkPipelineLayout layout, VkPipeline *pipeline)
{
    const VkGraphicsPipelineLibraryCreateInfoEXT part = {
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT,
        .flags = shader->stage == VK_SHADER_STAGE_FRAGMENT_BIT
                     ? VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT
                     : VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT};
    const VkDynamicState states[] = {VK_DYNAMIC_STATE_VIEWPORT_WITH_COUNT,
                                     VK_DYNAMIC_STATE_SCISSOR_WITH_COUNT};
    const VkPipelineDynamicStateCreateInfo dynamic = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
        .dynamicStateCount = sizeof states / sizeof states[0],
        .pDynamicStates = states};
    const VkPipelineViewportStateCreateInfo viewport = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO};
    const VkPipelineRasterizationStateCreateInfo rasterization = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo multisample = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    const VkPipelineDepthStencilStateCreateInfo depth = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO};
    const VkGraphicsPipelineCreateInfo info = {.sType =
                                                   VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                               .pNext = &part,
                                               .flags = VK_PIPELINE_CREATE_LIBRARY_BIT_KHR,
                                               .stageCount = 1,
                                               .pStages = shader,
                                               .pViewportState = &viewport,
                                               .pRasterizationState = &rasterization,
                                               .pMultisampleState = &multisample,
                                               .pDepthStencilState = &depth,
                                               .pDynamicState = &dynamic,
                                               .layout = layout};

    return vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, NULL, pipeline);
}

static VkResult create_ray_library(VkDevice device, const VkPipelineShaderStageCreateInfo *shader,
                                   VkPipelineLayout layout, VkPipeline *pipeline)
{
    const VkShaderStageFlagBits bit = shader->stage;
    const bool is_procedural = bit == VK_SHADER_STAGE_INTERSECTION_BIT_KHR;
    const bool is_closest = bit == VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR;
    const bool is_any = bit == VK_SHADER_STAGE_ANY_HIT_BIT_KHR;
    const VkRayTracingShaderGroupCreateInfoKHR group = {
        .sType = VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR,
        .type = is_procedural          ? VK_RAY_TRACING_SHADER_GROUP_TYPE_PROCEDURAL_HIT_GROUP_KHR
                : is_closest || is_any ? VK_RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR
                                       : VK_RAY_TRACING_SHADER_GROUP_TYPE_GENERAL_KHR,
        .generalShader = is_procedural || is_closest || is_any ? VK_SHADER_UNUSED_KHR : 0,
        .closestHitShader = is_closest ? 0 : VK_SHADER_UNUSED_KHR,
        .anyHitShader = is_any ? 0 : VK_SHADER_UNUSED_KHR,
        .intersectionShader = is_procedural ? 0 : VK_SHADER_UNUSED_KHR};
    const VkRayTracingPipelineInterfaceCreateInfoKHR sizes = {
        .sType = VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_INTERFACE_CREATE_INFO_KHR,
        .maxPipelineRayPayloadSize = 4096,
        .maxPipelineRayHitAttributeSize = 32};
    const VkRayTracingPipelineCreateInfoKHR info = {
        .sType = VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
        .flags = VK_PIPELINE_CREATE_LIBRARY_BIT_KHR,
        .stageCount = 1,
        .pStages = shader,
        .groupCount = 1,
        .pGroups = &group,
        .maxPipelineRayRecursionDepth = 1,
        .pLibraryInterface = &sizes,
        .layout = layout};

    return FUNCTION(device, vkCreateRayTracingPipelinesKHR)(device, VK_NULL_HANDLE, VK_NULL_HANDLE,
                                                            1, &info, NULL, pipeline);
}

static bool compile_pipeline(VkDevice device, const stage *shader, creator *create)
{
    const VkShaderModuleCreateInfo module = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                             .codeSize = shader->byte_size,
                                             .pCode = shader->words};
    const VkPipelineLayoutCreateInfo layout_info = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
        .setLayoutCount = MAX_SETS,
        .pSetLayouts = shader->sets,
        .pushConstantRangeCount = shader->push_constants.size != 0,
        .pPushConstantRanges = &shader->push_constants};
    VkPipelineShaderStageCreateInfo info = {.sType =
                                                VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                            .stage = shader->bit,
                                            .pName = shader->name};
    VkPipelineLayout layout;
    VkPipeline pipeline = VK_NULL_HANDLE;

    REQUIRE(vkCreatePipelineLayout(device, &layout_info, NULL, &layout));
    REQUIRE(vkCreateShaderModule(device, &module, NULL, &info.module));
    const VkResult result = create(device, &info, layout, &pipeline);

    vkDestroyPipeline(device, pipeline, NULL);
    vkDestroyShaderModule(device, info.module, NULL);
    vkDestroyPipelineLayout(device, layout, NULL);
    return result == VK_SUCCESS;
}

static bool compile_object(VkDevice device, const stage *shader)
{
    const VkShaderCreateInfoEXT info = {.sType = VK_STRUCTURE_TYPE_SHADER_CREATE_INFO_EXT,
                                        .stage = shader->bit,
                                        .codeType = VK_SHADER_CODE_TYPE_SPIRV_EXT,
                                        .codeSize = shader->byte_size,
                                        .pCode = shader->words,
                                        .pName = shader->name,
                                        .setLayoutCount = MAX_SETS,
                                        .pSetLayouts = shader->sets,
                                        .pushConstantRangeCount = shader->push_constants.size != 0,
                                        .pPushConstantRanges = &shader->push_constants};
    VkShaderEXT object = VK_NULL_HANDLE;
    const VkResult result = FUNCTION(device, vkCreateShadersEXT)(device, 1, &info, NULL, &object);

    FUNCTION(device, vkDestroyShaderEXT)(device, object, NULL);
    return result == VK_SUCCESS;
}

bool compile(const driver *vulkan, const stage *shader)
{
    switch (shader->bit) {
    case VK_SHADER_STAGE_COMPUTE_BIT:
        return compile_pipeline(vulkan->device, shader, create_compute);
    case VK_SHADER_STAGE_VERTEX_BIT:
    case VK_SHADER_STAGE_FRAGMENT_BIT:
        return compile_pipeline(vulkan->device, shader, create_graphics_library);
    case VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT:
    case VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT:
    case VK_SHADER_STAGE_GEOMETRY_BIT:
    case VK_SHADER_STAGE_TASK_BIT_EXT:
    case VK_SHADER_STAGE_MESH_BIT_EXT: /* in a pipeline, each may need another stage to match */
        return compile_object(vulkan->device, shader);
    default:
        return compile_pipeline(vulkan->device, shader, create_ray_library);
    }
}
