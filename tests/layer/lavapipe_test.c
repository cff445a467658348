/* Applications under Vulkan's loader, on lavapipe: with threads, and with allocations that fail. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "shaders.h"

TestSuite(lavapipe, .init = choose_lavapipe);

/* Of the layer's own allocations: those of the loader and the driver never fail. */
static atomic_int asked, live;
static int failing = -1;

typedef struct block_head {
    void *start;
    size_t size;
    bool is_layers;
} block_head;

static void *take(size_t size, size_t alignment, bool is_layers)
{
    const size_t before = alignment > 64 ? alignment : 64;

    if (is_layers && asked++ == failing) {
        return NULL;
    }
    char *start = aligned_alloc(before, before + (size + before - 1) / before * before);

    ((block_head *)(start + before))[-1] = (block_head){start, size, is_layers};
    live += is_layers;
    return start + before;
}

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */
static VKAPI_ATTR void *VKAPI_CALL allocate(void *user, size_t size, size_t alignment,
                                            VkSystemAllocationScope scope)
{
    Dl_info caller;

    return take(size, alignment,
                dladdr(__builtin_return_address(0), &caller) != 0 &&
                    strstr(caller.dli_fname, "VkLayer_spvwalk") != NULL);
}

static VKAPI_ATTR void VKAPI_CALL release(void *user, void *memory)
{
    if (memory != NULL) {
        live -= ((block_head *)memory)[-1].is_layers;
        free(((block_head *)memory)[-1].start);
    }
}

static VKAPI_ATTR void *VKAPI_CALL reallocate(void *user, void *old, size_t size, size_t alignment,
                                              VkSystemAllocationScope scope)
{
    void *memory = size != 0 ? take(size, alignment, false) : NULL;

    if (old != NULL && memory != NULL) {
        const size_t old_size = ((block_head *)old)[-1].size;

        memcpy(memory, old, size < old_size ? size : old_size);
    }
    release(user, old);
    return memory;
}
/* NOLINTEND(misc-unused-parameters) */

static const VkAllocationCallbacks counting = {NULL, allocate, reallocate, release};
static const VkStructureType feature_types[] = {
    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_OBJECT_FEATURES_EXT,
    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT,
    VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR};
static const session_plan full = {.layer = OUR_LAYER,
                                  .minor = 4,
                                  .has_features = true,
                                  .feature_types = feature_types,
                                  .feature_type_count = 3,
                                  .allocator = &counting};

/* One thread's use of a device. */
typedef struct workload {
    const session *own;
    VkPipelineLayout layout;
    int wrong_line; /* of the first call whose outcome is wrong */
    bool ran_out;
} workload;

#define EXPECT(call, wanted, handle) judge(work, call, wanted, &(handle), __LINE__)

/* Returns whether the object was made. */
static bool judge(workload *work, VkResult result, VkResult wanted, const void *handle, int line)
{
    const bool is_made = *(const uint64_t *)handle != 0;

    if (result == VK_ERROR_OUT_OF_HOST_MEMORY && failing >= 0) {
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
    const VkDevice device = work->own->device;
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

static void use_device(workload *work)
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
        vkDestroyDevice(apart.device, &counting);
    } else {
        work->wrong_line = __LINE__;
    }
    return NULL;
}

Test(lavapipe, serves_threads_devices_and_instances)
{
    enum { INSTANCES = 2, THREADS = 6 };
    session sessions[INSTANCES];
    workload loads[THREADS];
    pthread_t threads[THREADS];

    code_of(COMPUTE);
    for (int i = 0; i < INSTANCES; i++) {
        cr_assert_eq(session_start(&sessions[i], full), VK_SUCCESS);
    }
    for (int i = 0; i < THREADS; i++) {
        loads[i] = (workload){&sessions[i % INSTANCES]};
        cr_assert_eq(pthread_create(&threads[i], NULL, run_thread, &loads[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        cr_expect_eq(loads[i].wrong_line, 0, "line %d", loads[i].wrong_line);
    }
    for (int i = 0; i < INSTANCES; i++) {
        session_end(&sessions[i]);
    }
    cr_expect(asked > 1000 && live == 0, "%d of %d are left", live, asked);
}

Test(lavapipe, survives_each_failed_allocation_of_an_instance_or_a_device)
{
    setenv("VK_SPVWALK_CHECK_SAVE_FOLDER", "unused", 1);
    for (failing = 0;; failing++) {
        session own;

        asked = 0;
        const VkResult result = session_start(&own, full);

        session_end(&own);
        cr_assert_eq(live, 0);
        cr_assert_eq(result, asked > failing ? VK_ERROR_OUT_OF_HOST_MEMORY : VK_SUCCESS);
        if (result == VK_SUCCESS) {
            break;
        }
    }
    cr_expect_gt(failing, 5);
}

Test(lavapipe, survives_each_failed_allocation_of_a_pipeline)
{
    session own;

    cr_assert_eq(session_start(&own, full), VK_SUCCESS);
    use_device(&(workload){&own}); /* so that the tables have grown */
    const int kept = live;
    int failed_calls = 0;

    for (failing = 0, asked = 1; asked >= failing; failing++) {
        workload work = {&own};

        asked = 0;
        use_device(&work);
        cr_assert(work.wrong_line == 0 && (!work.ran_out || asked > failing) && live == kept,
                  "allocation %d, line %d", failing, work.wrong_line);
        failed_calls += work.ran_out;
    }
    cr_expect_gt(failed_calls, 50);
    session_end(&own);
    cr_expect_eq(live, 0);
}

Test(lavapipe, each_device_has_its_own_version_and_features)
{
    session with;
    session without;
    session oldest;
    VkShaderModule module;

    cr_assert_eq(session_start(&with, full), VK_SUCCESS);
    cr_assert_eq(session_start(&without, (session_plan){OUR_LAYER, .minor = 1}), VK_SUCCESS);
    cr_assert_eq(session_start(&oldest, (session_plan){OUR_LAYER}), VK_SUCCESS);
    vkDestroyShaderModule(with.device, module_of(&with, WITH_DOUBLES), NULL);
    vkDestroyShaderModule(without.device, module_of(&without, COMPUTE), NULL);
    expect_refusal(make_shader(&without, WITH_DOUBLES, &module), "08740");
    expect_refusal(make_shader(&oldest, COMPUTE, &module), "08737");
    cr_expect_null(vkGetDeviceProcAddr(without.device, "vkCreateShadersEXT"));
    session_end(&with);
    session_end(&without);
    session_end(&oldest);
}
