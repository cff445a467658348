/* Makes each kind of object that the layer checks, and notes an outcome that is wrong. */
#include "workload.h"

#include <pthread.h>
#include <stdlib.h>

#include "shaders.h"

session_plan full_plan(const VkAllocationCallbacks *allocator)
{
    static const VkStructureType types[] = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_OBJECT_FEATURES_EXT,
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT,
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR};

    return (session_plan){.layer = OUR_LAYER,
                          .minor = 4,
                          .has_features = true,
                          .feature_types = types,
                          .feature_type_count = sizeof types / sizeof types[0],
                          .allocator = allocator};
}

#define EXPECT(call, wanted, handle) judge(work, call, wanted, &(handle), __LINE__)

/* Returns whether the object was made. */
static bool judge(workload *work, VkResult result, VkResult wanted, const void *handle, int line)
{
    const bool is_made = *(const uint64_t *)handle != 0;

    if (result == VK_ERROR_OUT_OF_HOST_MEMORY && work->may_run_out) {
        work->ran_out = true;
    } else if (work->wrong_line == 0 && (result != wanted || is_made != (wanted >= 0))) {
        work->wrong_line = line;
    }
    return is_made;
}

static void use_compute(workload *work)
{
    const session *own = work->own;
    const uint32_t widths[] = {4, 1 << 20};
    const VkSpecializationInfo values[] = {width_of(&widths[0]), width_of(&widths[1])};
    VkShaderModule module;
    VkPipeline made;

    EXPECT(make_shader(own, RECURSIVE, &module), REFUSED, module);
    if (!EXPECT(make_shader(own, COMPUTE, &module), VK_SUCCESS, module)) {
        return;
    }
    for (int i = 0; i < 2; i++) {
        VkComputePipelineCreateInfo info = compute_pipeline(module, &values[i]);

        info.layout = work->layout;
        EXPECT(vkCreateComputePipelines(own->device, NULL, 1, &info, NULL, &made),
               i == 0 ? VK_SUCCESS : REFUSED, made);
        vkDestroyPipeline(own->device, made, NULL);
    }
    vkDestroyShaderModule(own->device, module, NULL);
}

static bool make_library(workload *work, shader which, VkFlags subsets, VkPipeline *made)
{
    const VkShaderModuleCreateInfo code = inline_code(which);
    const VkGraphicsPipelineLibraryCreateInfoEXT library = {
        VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT, NULL, subsets};
    VkPipelineShaderStageCreateInfo stage = stage_of(which, VK_NULL_HANDLE);
    VkGraphicsPipelineCreateInfo info = graphics_pipeline(&stage, 1);

    stage.pNext = &code;
    info.pNext = &library;
    info.flags = VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
    info.layout = work->layout;
    return EXPECT(vkCreateGraphicsPipelines(work->own->device, NULL, 1, &info, NULL, made),
                  VK_SUCCESS, *made);
}

static void use_libraries(workload *work, shader fragment, VkResult wanted)
{
    VkDevice device = work->own->device;
    VkPipeline made[3] = {VK_NULL_HANDLE};
    const VkPipelineLibraryCreateInfoKHR libraries = {
        VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR, NULL, 2, made};
    const VkGraphicsPipelineCreateInfo info = {VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                               &libraries, .layout = work->layout};

    if (make_library(work, VERTEX,
                     VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT |
                         VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT,
                     &made[0]) &&
        make_library(work, fragment,
                     VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT |
                         VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_OUTPUT_INTERFACE_BIT_EXT,
                     &made[1])) {
        EXPECT(vkCreateGraphicsPipelines(device, NULL, 1, &info, NULL, &made[2]), wanted, made[2]);
    }
    for (int i = 2; i >= 0; i--) {
        vkDestroyPipeline(device, made[i], NULL);
    }
}

static void use_objects(workload *work, shader fragment, VkResult wanted)
{
    const session *own = work->own;
    const VkShaderCreateInfoEXT infos[] = {object_of(VERTEX, true), object_of(fragment, true)};
    VkShaderEXT made[2];

    EXPECT(VK(own, CreateShadersEXT)(own->device, 2, infos, NULL, made), wanted, made[1]);
    VK(own, DestroyShaderEXT)(own->device, made[0], NULL);
    VK(own, DestroyShaderEXT)(own->device, made[1], NULL);
}

static void use_rays(workload *work)
{
    const session *own = work->own;
    const VkShaderModuleCreateInfo code = inline_code(RAY_GENERATION);
    const VkRayTracingShaderGroupCreateInfoKHR group = {
        VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR,
        .closestHitShader = VK_SHADER_UNUSED_KHR, .anyHitShader = VK_SHADER_UNUSED_KHR,
        .intersectionShader = VK_SHADER_UNUSED_KHR};
    VkPipelineShaderStageCreateInfo stage = stage_of(RAY_GENERATION, VK_NULL_HANDLE);
    const VkRayTracingPipelineCreateInfoKHR info = {
        VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
        .stageCount = 1,
        .pStages = &stage,
        .groupCount = 1,
        .pGroups = &group,
        .maxPipelineRayRecursionDepth = 1,
        .layout = work->layout};
    VkDeferredOperationKHR operation;
    VkPipeline made;

    stage.pNext = &code;
    VK(own, CreateDeferredOperationKHR)(own->device, NULL, &operation);
    EXPECT(
        VK(own, CreateRayTracingPipelinesKHR)(own->device, operation, NULL, 1, &info, NULL, &made),
        VK_OPERATION_NOT_DEFERRED_KHR, made);
    vkDestroyPipeline(own->device, made, NULL);
    VK(own, DestroyDeferredOperationKHR)(own->device, operation, NULL);
}

void use_device(workload *work)
{
    const VkPipelineLayoutCreateInfo layout = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO};

    vkCreatePipelineLayout(work->own->device, &layout, NULL, &work->layout);
    use_compute(work);
    use_libraries(work, FRAGMENT_VEC3, VK_SUCCESS);
    use_libraries(work, FRAGMENT_AT_1, REFUSED);
    use_objects(work, FRAGMENT, VK_SUCCESS);
    use_objects(work, FRAGMENT_AT_1, REFUSED);
    use_rays(work);
    vkDestroyPipelineLayout(work->own->device, work->layout, NULL);
}

/* Each thread uses a device that others use too, and between times one of its own. */
static void *run_thread(void *argument)
{
    workload *work = argument;
    const session *shared = work->own;
    session apart = *shared;

    for (int round = 0; round < 4; round++) {
        use_device(work);
    }
    if (session_add_device(&apart) == VK_SUCCESS) {
        work->own = &apart;
        use_device(work);
        vkDestroyDevice(apart.device, apart.plan.allocator);
    } else {
        work->wrong_line = __LINE__;
    }
    return NULL;
}

int use_threads(const VkAllocationCallbacks *allocator)
{
    enum { INSTANCES = 2, THREADS = 6 };
    session sessions[INSTANCES];
    workload loads[THREADS];
    pthread_t threads[THREADS];
    int wrong_line = 0;

    code_of(COMPUTE);
    for (int i = 0; i < INSTANCES; i++) {
        if (session_start(&sessions[i], full_plan(allocator)) != VK_SUCCESS) {
            return __LINE__;
        }
    }
    for (int i = 0; i < THREADS; i++) {
        loads[i] = (workload){&sessions[i % INSTANCES]};
        if (pthread_create(&threads[i], NULL, run_thread, &loads[i]) != 0) {
            abort();
        }
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        wrong_line = wrong_line != 0 ? wrong_line : loads[i].wrong_line;
    }
    for (int i = 0; i < INSTANCES; i++) {
        session_end(&sessions[i]);
    }
    return wrong_line;
}
