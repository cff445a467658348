/* States the shaders as text, and fills the create infos around them. */
#include "shaders.h"

#include <string.h>

#define SHADER(head, model, interface)                                                             \
    ".version 1.3 OpCapability Shader " head " OpMemoryModel Logical GLSL450 OpEntryPoint " model  \
    " %main \"main\" " interface " "
#define TYPES                                                                                      \
    " %void = OpTypeVoid %type = OpTypeFunction %void %uint = OpTypeInt 32 0 "                     \
    "%float = OpTypeFloat 32 %v3 = OpTypeVector %float 3 %v4 = OpTypeVector %float 4 "
#define MAIN(body)                                                                                 \
    " %main = OpFunction %void None %type %entry = OpLabel " body " OpReturn OpFunctionEnd "
#define ONE_INVOCATION "OpExecutionMode %main LocalSize 1 1 1"
#define TAKING(type, location)                                                                     \
    SHADER("", "Fragment", "%v")                                                                   \
    "OpExecutionMode %main OriginUpperLeft OpDecorate %v Location " location TYPES                 \
    "%p = OpTypePointer Input " type " %v = OpVariable %p Input" MAIN("")

static const struct {
    VkShaderStageFlagBits stage;
    const char *text;
} shaders[SHADER_COUNT] = {
    [COMPUTE] = {VK_SHADER_STAGE_COMPUTE_BIT,
                 SHADER(
                     "", "GLCompute",
                     "") "OpDecorate %width SpecId 1 OpDecorate %size BuiltIn WorkgroupSize" TYPES
                         "%one = OpConstant %uint 1 %width = OpSpecConstant %uint 1 %v3u = "
                         "OpTypeVector %uint 3 "
                         "%size = OpSpecConstantComposite %v3u %width %one %one" MAIN("")},
    [RECURSIVE] =
        {VK_SHADER_STAGE_COMPUTE_BIT,
         SHADER("", "GLCompute", "") ONE_INVOCATION TYPES MAIN(
             "%a = OpFunctionCall %void %f") "%f = OpFunction %void None %type %l = OpLabel %b = "
                                             "OpFunctionCall %void %f OpReturn OpFunctionEnd"},
    [WITH_DOUBLES] = {VK_SHADER_STAGE_COMPUTE_BIT, SHADER("OpCapability Float64", "GLCompute", "")
                                                       ONE_INVOCATION TYPES MAIN("")},
    [VERTEX] = {VK_SHADER_STAGE_VERTEX_BIT,
                SHADER("", "Vertex",
                       "%v") "OpDecorate %v Location 0" TYPES
                             "%p = OpTypePointer Output %v4 %v = OpVariable %p Output" MAIN("")},
    [FRAGMENT] = {VK_SHADER_STAGE_FRAGMENT_BIT, TAKING("%v4", "0")},
    [FRAGMENT_AT_1] = {VK_SHADER_STAGE_FRAGMENT_BIT, TAKING("%v4", "1")},
    [FRAGMENT_VEC3] = {VK_SHADER_STAGE_FRAGMENT_BIT, TAKING("%v3", "0")},
    [RAY_GENERATION] =
        {VK_SHADER_STAGE_RAYGEN_BIT_KHR,
         ".version 1.4 OpCapability RayTracingKHR OpExtension \"SPV_KHR_ray_tracing\" "
         "OpMemoryModel Logical GLSL450 OpEntryPoint RayGenerationKHR %main \"main\"" TYPES MAIN(
             "")},
};

test_module code_of(shader which)
{
    static test_module codes[SHADER_COUNT];

    for (int i = 0; codes[SHADER_COUNT - 1].words == NULL; i++) {
        codes[i] = assemble(shaders[i].text);
    }
    return codes[which];
}

VkResult make_shader(const session *own, shader which, VkShaderModule *module)
{
    return make_module(own, code_of(which).words, code_of(which).byte_size, module);
}

VkShaderModule module_of(const session *own, shader which)
{
    VkShaderModule module;

    cr_assert_eq(make_shader(own, which, &module), VK_SUCCESS, "%s", last_heard.text);
    return module;
}

VkShaderModuleCreateInfo inline_code(shader which)
{
    return (VkShaderModuleCreateInfo){.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                      .codeSize = code_of(which).byte_size,
                                      .pCode = code_of(which).words};
}

VkPipelineShaderStageCreateInfo stage_of(shader which, VkShaderModule module)
{
    return (VkPipelineShaderStageCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
        .stage = shaders[which].stage,
        .module = module,
        .pName = "main"};
}

VkShaderCreateInfoEXT object_of(shader which, bool is_linked)
{
    return (VkShaderCreateInfoEXT){.sType = VK_STRUCTURE_TYPE_SHADER_CREATE_INFO_EXT,
                                   .flags = is_linked ? VK_SHADER_CREATE_LINK_STAGE_BIT_EXT : 0,
                                   .stage = shaders[which].stage,
                                   .nextStage = which == VERTEX ? VK_SHADER_STAGE_FRAGMENT_BIT : 0,
                                   .codeType = VK_SHADER_CODE_TYPE_SPIRV_EXT,
                                   .codeSize = code_of(which).byte_size,
                                   .pCode = code_of(which).words,
                                   .pName = "main"};
}

VkSpecializationInfo width_of(const uint32_t *width)
{
    static const VkSpecializationMapEntry entry = {1, 0, sizeof *width};

    return (VkSpecializationInfo){1, &entry, sizeof *width, width};
}

VkComputePipelineCreateInfo compute_pipeline(VkShaderModule module,
                                             const VkSpecializationInfo *values)
{
    VkComputePipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                        .stage = stage_of(COMPUTE, module),
                                        .basePipelineIndex = -1};

    info.stage.pSpecializationInfo = values;
    return info;
}

VkGraphicsPipelineCreateInfo graphics_pipeline(const VkPipelineShaderStageCreateInfo *stages,
                                               uint32_t count)
{
    static const VkPipelineVertexInputStateCreateInfo vertices = {
        VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
    static const VkPipelineInputAssemblyStateCreateInfo assembly = {
        VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO};
    static const VkPipelineViewportStateCreateInfo viewport = {
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO};
    static const VkPipelineRasterizationStateCreateInfo rasterization = {
        VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    static const VkPipelineMultisampleStateCreateInfo samples = {
        VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    static const VkPipelineDepthStencilStateCreateInfo depth = {
        VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO};
    static const VkDynamicState states[] = {VK_DYNAMIC_STATE_VIEWPORT_WITH_COUNT,
                                            VK_DYNAMIC_STATE_SCISSOR_WITH_COUNT};
    static const VkPipelineDynamicStateCreateInfo dynamic = {
        VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO, .dynamicStateCount = 2,
        .pDynamicStates = states};

    return (VkGraphicsPipelineCreateInfo){.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                          .stageCount = count,
                                          .pStages = stages,
                                          .pVertexInputState = &vertices,
                                          .pInputAssemblyState = &assembly,
                                          .pViewportState = &viewport,
                                          .pRasterizationState = &rasterization,
                                          .pMultisampleState = &samples,
                                          .pDepthStencilState = &depth,
                                          .pDynamicState = &dynamic,
                                          .basePipelineIndex = -1};
}

void expect_refusal_at(VkResult result, const char *vuid, int line)
{
    cr_expect(result == REFUSED && last_heard.errors == 1 && strstr(last_heard.ids, vuid) != NULL &&
                  strstr(last_heard.text, last_heard.ids + 1) != NULL,
              "line %d: %d after%s: %s", line, result, last_heard.ids, last_heard.text);
    last_heard = (heard){0};
}
