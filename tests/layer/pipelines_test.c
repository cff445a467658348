/* Pipelines, batches, libraries and shader objects, over the mock driver. */
#include <stdlib.h>
#include <string.h>

#include "mock.h"
#include "shaders.h"

static session own;

static void start(void)
{
    cr_assert_eq(session_start(&own, (session_plan){.loader = mock_loader, .minor = 3}),
                 VK_SUCCESS);
}

static void end(void)
{
    session_end(&own);
}

TestSuite(pipelines, .init = start, .fini = end);

static VkPipeline made[4];

static VkResult make_compute(uint32_t count, const VkComputePipelineCreateInfo *infos)
{
    memset(made, 0xFF, sizeof made);
    return VK(&own, CreateComputePipelines)(own.device, NULL, count, infos, NULL, made);
}

static VkResult make_graphics(VkGraphicsPipelineCreateInfo info)
{
    return VK(&own, CreateGraphicsPipelines)(own.device, NULL, 1, &info, NULL, made);
}

/* By the mock's numbers, and 0 for a null handle. */
static void expect_made(int count, const int *numbers)
{
    for (int i = 0; i < count; i++) {
        cr_expect_eq(made[i], MOCK_HANDLE(VkPipeline, numbers[i]), "element %d", i);
    }
}

Test(pipelines, a_stage_is_checked_under_its_entry_point_and_values)
{
    uint32_t width = 100;
    VkSpecializationInfo values = width_of(&width);
    VkComputePipelineCreateInfo info = compute_pipeline(module_of(&own, COMPUTE), &values);

    cr_expect_eq(make_compute(1, &info), VK_SUCCESS);
    width = 101;
    expect_refusal(make_compute(1, &info), "VUID-RuntimeSpirv-x-06429");
    width = 0;
    expect_refusal(make_compute(1, &info), "pSpecializationInfo-06849");
    width = 1;
    values.dataSize = 3;
    expect_refusal(make_compute(1, &info), "VkSpecializationInfo-pMapEntries-00774");
    values = (VkSpecializationInfo){1, &(VkSpecializationMapEntry){1, 0, 2}, 4, &width};
    expect_refusal(make_compute(1, &info), "VkSpecializationMapEntry-constantID-00776");
    info.stage.pSpecializationInfo = NULL;
    info.stage.pName = "other";
    expect_refusal(make_compute(1, &info), "pName-00707");
    info = compute_pipeline(module_of(&own, VERTEX), NULL);
    expect_refusal(make_compute(1, &info), "pName-00707");
    info.stage.module = VK_NULL_HANDLE;
    expect_refusal(make_compute(1, &info), "stage-06845");
    cr_expect_eq(mock.made, 3);
}

static void expect_base_is_first(const void *info)
{
    const VkComputePipelineCreateInfo *seen = info;

    cr_expect_eq(seen->basePipelineIndex, seen->flags & VK_PIPELINE_CREATE_DERIVATIVE_BIT ? 0 : -1);
}

Test(pipelines, the_rest_of_a_batch_is_made)
{
    const VkComputePipelineCreateInfo good = compute_pipeline(module_of(&own, COMPUTE), NULL);
    const VkComputePipelineCreateInfo bad = compute_pipeline(VK_NULL_HANDLE, NULL);
    VkComputePipelineCreateInfo infos[] = {bad, good, good, good};
    const VkPipelineCreateFlags2CreateInfo early = {
        VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO, NULL,
        VK_PIPELINE_CREATE_2_EARLY_RETURN_ON_FAILURE_BIT};

    infos[2].flags = infos[3].flags = VK_PIPELINE_CREATE_DERIVATIVE_BIT;
    infos[2].basePipelineIndex = 0;
    infos[3].basePipelineIndex = 1;
    mock.sees = expect_base_is_first;
    expect_refusal(make_compute(4, infos), "06845");
    expect_made(4, (int[]){0, 2, 0, 3});

    mock.fails = 4;
    expect_refusal(make_compute(3, (VkComputePipelineCreateInfo[]){good, bad, good}), "06845");
    expect_made(3, (int[]){0, 0, 5});

    mock.fails = 7;
    cr_expect_eq(make_compute(2, (VkComputePipelineCreateInfo[]){good, good}),
                 VK_ERROR_OUT_OF_DEVICE_MEMORY);
    expect_made(2, (int[]){6, 0});

    infos[0] = infos[2] = good;
    infos[1] = bad;
    infos[1].pNext = &early;
    expect_refusal(make_compute(3, infos), "06845");
    expect_made(3, (int[]){8, 0, 0});
}

Test(pipelines, the_feedback_of_a_refused_pipeline_is_not_valid)
{
    VkPipelineCreationFeedback whole = {VK_PIPELINE_CREATION_FEEDBACK_VALID_BIT}, stage = whole;
    VkComputePipelineCreateInfo info = compute_pipeline(VK_NULL_HANDLE, NULL);

    info.pNext = &(VkPipelineCreationFeedbackCreateInfo){
        VK_STRUCTURE_TYPE_PIPELINE_CREATION_FEEDBACK_CREATE_INFO, NULL, &whole, 1, &stage};
    expect_refusal(make_compute(1, &info), "06845");
    cr_expect(whole.flags == 0 && stage.flags == 0);
}

static const uint32_t given_width = 2;

static void expect_private_stage(const void *info)
{
    const VkPipelineShaderStageCreateInfo *stage =
        &((const VkComputePipelineCreateInfo *)info)->stage;
    const VkDebugUtilsObjectNameInfoEXT *name = stage->pNext;
    const VkShaderModuleCreateInfo *code = name->pNext;

    cr_expect_str_eq(name->pObjectName, "first");
    cr_expect(code->pCode != code_of(COMPUTE).words &&
              code->codeSize == code_of(COMPUTE).byte_size &&
              memcmp(code->pCode, code_of(COMPUTE).words, code->codeSize) == 0);
    cr_expect_eq(((const VkBaseInStructure *)code->pNext)->sType, VK_STRUCTURE_TYPE_MAX_ENUM);
    cr_expect(stage->pSpecializationInfo->pData != &given_width &&
              *(const uint32_t *)stage->pSpecializationInfo->pData == given_width);
}

static void expect_own_module(const void *info)
{
    const VkComputePipelineCreateInfo *seen = info;

    cr_expect(seen->sType == VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO ||
              (seen->stage.module != VK_NULL_HANDLE && mock.live_modules == 1));
}

Test(pipelines, inline_code_is_checked_and_replaced_by_the_copy)
{
    const VkSpecializationInfo values = width_of(&given_width);
    VkBaseInStructure unknown = {VK_STRUCTURE_TYPE_MAX_ENUM};
    VkShaderModuleCreateInfo code = inline_code(RECURSIVE);
    const VkDebugUtilsObjectNameInfoEXT name = {VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT,
                                                &code, .pObjectName = "first"};
    VkComputePipelineCreateInfo info = compute_pipeline(VK_NULL_HANDLE, &values);

    info.stage.pNext = &name;
    expect_refusal(make_compute(1, &info), "04634");
    code = inline_code(COMPUTE);
    code.pNext = &unknown;
    mock.sees = expect_private_stage;
    cr_expect_eq(make_compute(1, &info), VK_SUCCESS);
    cr_expect(name.pNext == &code && code.pCode == code_of(COMPUTE).words && mock.made == 1);

    code.pNext = NULL;
    unknown.pNext = (const VkBaseInStructure *)&code;
    info.stage.pNext = &unknown;
    mock.sees = expect_own_module;
    cr_expect_eq(make_compute(1, &info), VK_SUCCESS);
    cr_expect(mock.made == 3 && mock.live_modules == 0);
}

Test(pipelines, what_has_no_code_is_the_drivers_to_judge)
{
    const VkPipelineShaderStageModuleIdentifierCreateInfoEXT identifier = {
        VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT, NULL, 1,
        (const uint8_t *)"x"};
    const VkPipelineBinaryInfoKHR binaries = {VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR,
                                              .binaryCount = 1};
    VkPipelineShaderStageCreateInfo stages[] = {stage_of(VERTEX, VK_NULL_HANDLE),
                                                stage_of(FRAGMENT, module_of(&own, FRAGMENT_AT_1))};
    VkComputePipelineCreateInfo info = compute_pipeline(VK_NULL_HANDLE, NULL);

    stages[0].pNext = &identifier;
    cr_expect_eq(make_graphics(graphics_pipeline(stages, 2)), VK_SUCCESS);
    info.pNext = &binaries;
    cr_expect_eq(make_compute(1, &info), VK_SUCCESS);
}

Test(pipelines, neighbours_are_matched_in_any_order)
{
    VkPipelineShaderStageCreateInfo stages[] = {stage_of(FRAGMENT, module_of(&own, FRAGMENT)),
                                                stage_of(VERTEX, module_of(&own, VERTEX))};
    VkGraphicsPipelineCreateInfo info = graphics_pipeline(stages, 2);

    cr_expect_eq(make_graphics(info), VK_SUCCESS);
    stages[0].module = module_of(&own, FRAGMENT_VEC3);
    expect_refusal(make_graphics(info), "maintenance4-06817");
    stages[0].module = module_of(&own, FRAGMENT_AT_1);
    expect_refusal(make_graphics(info), "OpEntryPoint-08743");
    info.pRasterizationState =
        &(VkPipelineRasterizationStateCreateInfo){.rasterizerDiscardEnable = VK_TRUE};
    cr_expect_eq(make_graphics(info), VK_SUCCESS);
}

static VkResult link_libraries(VkPipeline first, VkPipeline second, VkPipelineCreateFlags flags)
{
    const VkPipelineLibraryCreateInfoKHR libraries = {
        VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR, NULL, 2, (VkPipeline[]){first, second}};

    return make_graphics((VkGraphicsPipelineCreateInfo){.pNext = &libraries, .flags = flags});
}

/* Its module is gone by the time that it is linked. */
static VkPipeline library_of(shader which, VkGraphicsPipelineLibraryFlagsEXT subset)
{
    const VkPipelineShaderStageCreateInfo stage = stage_of(which, module_of(&own, which));
    VkGraphicsPipelineCreateInfo info = graphics_pipeline(&stage, 1);

    info.flags = VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
    info.pNext = &(VkGraphicsPipelineLibraryCreateInfoEXT){
        VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT, NULL, subset};
    cr_assert_eq(make_graphics(info), VK_SUCCESS);
    VK(&own, DestroyShaderModule)(own.device, stage.module, NULL);
    return made[0];
}

Test(pipelines, libraries_are_matched_when_they_are_linked)
{
    VkPipeline vertex =
        library_of(VERTEX, VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT);
    VkPipeline fitting = library_of(FRAGMENT, VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT);
    VkPipeline other =
        library_of(FRAGMENT_AT_1, VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT);
    VkPipeline ignoring =
        library_of(FRAGMENT_AT_1, VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT);

    cr_assert_eq(link_libraries(ignoring, vertex, VK_PIPELINE_CREATE_LIBRARY_BIT_KHR), VK_SUCCESS);
    VkPipeline outer = made[0];

    VK(&own, DestroyPipeline)(own.device, vertex, NULL);
    cr_expect_eq(link_libraries(fitting, outer, 0), VK_SUCCESS);
    expect_refusal(link_libraries(other, outer, 0), "08743");
}

Test(pipelines, ray_tracing_is_checked_and_never_deferred)
{
    VkDeferredOperationKHR operation = MOCK_HANDLE(VkDeferredOperationKHR, 99);
    const VkShaderModuleCreateInfo code = inline_code(RAY_GENERATION);
    VkPipelineShaderStageCreateInfo stage = stage_of(RAY_GENERATION, VK_NULL_HANDLE);
    VkRayTracingPipelineCreateInfoKHR info = {.stageCount = 1, .pStages = &stage};
    const VkRayTracingPipelineCreateInfoNV older = {.stageCount = 1, .pStages = &stage};

    stage.pNext = &code;
    expect_refusal(VK(&own, CreateRayTracingPipelinesNV)(own.device, NULL, 1, &older, NULL, made),
                   "08742");
    expect_refusal(
        VK(&own, CreateRayTracingPipelinesKHR)(own.device, operation, NULL, 1, &info, NULL, made),
        "08742");
    info.stageCount = 0;
    cr_expect_eq(
        VK(&own, CreateRayTracingPipelinesKHR)(own.device, operation, NULL, 1, &info, NULL, made),
        VK_OPERATION_NOT_DEFERRED_KHR);
    cr_expect(mock.made == 1 && !mock.was_deferred);
}

static VkResult make_objects(uint32_t count, const VkShaderCreateInfoEXT *infos)
{
    memset(made, 0xFF, sizeof made);
    return VK(&own, CreateShadersEXT)(own.device, count, infos, NULL, (VkShaderEXT *)made);
}

static void expect_private_object(const void *info)
{
    const VkShaderCreateInfoEXT *seen = info;

    for (shader which = 0; which < SHADER_COUNT; which++) {
        cr_expect(seen->pCode != code_of(which).words ||
                  seen->codeType == VK_SHADER_CODE_TYPE_BINARY_EXT);
    }
}

Test(pipelines, linked_shader_objects_stand_or_fall_together)
{
    VkShaderCreateInfoEXT infos[] = {object_of(FRAGMENT, true), object_of(COMPUTE, false),
                                     object_of(VERTEX, true)};

    mock.sees = expect_private_object;
    cr_expect_eq(make_objects(3, infos), VK_SUCCESS);
    infos[0] = object_of(FRAGMENT_AT_1, true);
    expect_refusal(make_objects(3, infos), "08743");
    expect_made(3, (int[]){0, 4, 0});
    infos[0].pName = "other";
    expect_refusal(make_objects(3, infos), "VkShaderCreateInfoEXT-pName-08440");
    expect_made(3, (int[]){0, 5, 0});

    infos[0] = object_of(FRAGMENT_AT_1, false);
    infos[1] = object_of(WITH_DOUBLES, false);
    infos[2] = object_of(VERTEX, false);
    expect_refusal(make_objects(3, infos), "VkShaderCreateInfoEXT-pCode-08740");
    expect_made(3, (int[]){6, 0, 7});
    infos[1].codeType = VK_SHADER_CODE_TYPE_BINARY_EXT;
    cr_expect_eq(make_objects(3, infos), VK_SUCCESS);
}

Test(pipelines, a_shader_object_needs_its_stages_feature)
{
    const test_module code = assemble(
        ".version 1.4 OpCapability MeshShadingEXT OpExtension \"SPV_EXT_mesh_shader\" "
        "OpMemoryModel Logical GLSL450 OpEntryPoint MeshEXT %main \"main\" "
        "OpExecutionMode %main LocalSize 1 1 1 OpExecutionMode %main OutputPoints "
        "OpExecutionMode %main OutputVertices 1 OpExecutionMode %main OutputPrimitivesEXT 1 "
        "%void = OpTypeVoid %type = OpTypeFunction %void "
        "%main = OpFunction %void None %type %l = OpLabel OpReturn OpFunctionEnd");
    VkShaderCreateInfoEXT info = object_of(COMPUTE, false);

    end();
    cr_assert_eq(session_start(&own, (session_plan){.loader = mock_loader,
                                                    .minor = 3,
                                                    .extension = "VK_EXT_mesh_shader"}),
                 VK_SUCCESS);
    info.stage = VK_SHADER_STAGE_MESH_BIT_EXT;
    info.pCode = code.words;
    info.codeSize = code.byte_size;
    expect_refusal(make_objects(1, &info), "VUID-VkShaderCreateInfoEXT-stage-08422");
    free(code.words);
}

Test(pipelines, a_shader_object_has_vuids_of_its_own)
{
    const uint32_t width = 0;
    const VkSpecializationInfo values = width_of(&width);
    const test_module masked = assemble(
        "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Fragment %main \"main\" %v "
        "OpExecutionMode %main OriginUpperLeft OpDecorate %v BuiltIn SampleMask %void = OpTypeVoid "
        "%type = OpTypeFunction %void %int = OpTypeInt 32 1 %n = OpConstant %int 9 "
        "%a = OpTypeArray %int %n %p = OpTypePointer Output %a %v = OpVariable %p Output "
        "%main = OpFunction %void None %type %l = OpLabel OpReturn OpFunctionEnd");
    VkShaderCreateInfoEXT info = object_of(COMPUTE, false);

    info.pSpecializationInfo = &values;
    expect_refusal(make_objects(1, &info), "VUID-VkShaderCreateInfoEXT-pCode-08460");
    info = object_of(FRAGMENT, false);
    info.pCode = masked.words;
    info.codeSize = masked.byte_size;
    expect_refusal(make_objects(1, &info), "VUID-VkShaderCreateInfoEXT-pCode-08451");
    free(masked.words);
}
