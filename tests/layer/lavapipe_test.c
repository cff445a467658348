/* Applications under Vulkan's loader, on lavapipe: with threads, and with allocations that fail. */
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "shaders.h"
#include "workload.h"

/* Lavapipe and LLVM leak, so in this suite the layer's memory is counted by its callbacks. */
static bool has_driver;

int __lsan_is_turned_off(void) /* NOLINT(bugprone-reserved-identifier): LeakSanitizer's hook */
{
    return has_driver;
}

static void start(void)
{
    has_driver = true;
    choose_lavapipe();
}

TestSuite(lavapipe, .init = start);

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

Test(lavapipe, serves_threads_devices_and_instances)
{
    const int wrong_line = use_threads(&counting);

    cr_expect_eq(wrong_line, 0, "workload.c:%d", wrong_line);
    cr_expect(asked > 1000 && live == 0, "%d of %d are left", live, asked);
}

Test(lavapipe, survives_each_failed_allocation_of_an_instance_or_a_device)
{
    setenv("VK_SPVWALK_CHECK_SAVE_FOLDER", "unused", 1);
    for (failing = 0;; failing++) {
        session own;

        asked = 0;
        const VkResult result = session_start(&own, full_plan(&counting));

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

    cr_assert_eq(session_start(&own, full_plan(&counting)), VK_SUCCESS);
    use_device(&(workload){&own}); /* so that the tables have grown */
    const int kept = live;
    int failed_calls = 0;

    for (failing = 0, asked = 1; asked >= failing; failing++) {
        workload work = {&own, .may_run_out = true};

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

    cr_assert_eq(session_start(&with, full_plan(&counting)), VK_SUCCESS);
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
