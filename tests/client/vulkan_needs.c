/* A device of exactly what a module needs takes it, and one that lacks any need does not. */
#include <spvwalk/needs.h>
#include <stdio.h>

#include "cases.h"
#include "client/vulkan/device/device.h"
#include "device.h"
#include "pair.h"

static size_t module_count, need_count;
static unsigned seed = 1;

static spvw_error check_for(const spvw_vulkan_device *device, test_module module)
{
    const spvw_options options = {.struct_size = sizeof options,
                                  .target = spvw_vulkan_device_target(device)};
    const size_t size =
        spvw_scratch_size_with(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);
    void *scratch = malloc(size);
    spvw_error error;

    error.status = spvw_check_with(module.words, module.byte_size, SPVW_LEVEL_FULL, &options,
                                   scratch, size, &error);
    free(scratch);
    return error;
}

static void add(spvw_vulkan_device *device, spvw_vulkan_fact fact)
{
    if (spvw_vulkan_device_add(device, &fact) != SPVW_OK) {
        cr_assert_fail("a device cannot have %s", fact.name);
    }
}

static spvw_vulkan_device bare_device(uint32_t api_version)
{
    const spvw_vulkan_info info = {.struct_size = sizeof info, .api_version = api_version};
    spvw_vulkan_device device;

    if (spvw_vulkan_device_init(&device, sizeof device, &info, NULL) != SPVW_OK) {
        cr_assert_fail("no device of version %x", api_version);
    }
    return device;
}

/* One way of each need, by chance. */
static spvw_vulkan_device exact_device(const spvw_needs *needs)
{
    spvw_vulkan_device device = bare_device(spvw_needs_api_version(needs));
    spvw_need_way way;

    for (size_t need = 0; need < spvw_needs_count(needs); need++) {
        while (!spvw_needs_way(needs, need, (size_t)rand_r(&seed) % SPVW_VK_CHOICE_SIZE, &way)) {
        }
        add(&device, way.fact);
        if (way.source_count != 0) {
            add(&device, (spvw_vulkan_fact){.name = way.sources[rand_r(&seed) % way.source_count],
                                            .value = 1});
        }
    }
    return device;
}

/* With one of these, the limits on interpolation offsets are not judged. */
static bool allows_coarse_fragments(spvw_vk item)
{
    return item == SPVW_VK_FRAGMENT_DENSITY_MAP || item == SPVW_VK_SHADING_RATE_IMAGE ||
           item == SPVW_VK_PIPELINE_FRAGMENT_SHADING_RATE ||
           item == SPVW_VK_PRIMITIVE_FRAGMENT_SHADING_RATE ||
           item == SPVW_VK_ATTACHMENT_FRAGMENT_SHADING_RATE;
}

/* Every Boolean and bit that a version can have, but for the ways of one need, or just short of
 * them. */
static spvw_vulkan_device device_without(const spvw_needs *needs, size_t need, uint32_t minor)
{
    spvw_vulkan_device device = bare_device(SPVW_VULKAN_VERSION(1, 4));
    spvw_vulkan_device wanted = device;
    spvw_need_way way;

    for (size_t i = 0; spvw_needs_way(needs, need, i, &way); i++) {
        const spvw_vk item = spvw_vk_find(way.fact.name);

        if (way.kind == SPVW_NEED_VERSION && spvw_vk_items[item].minor <= minor) {
            minor = spvw_vk_items[item].minor - 1u;
        }
        wanted.states[item] = 0;
        wanted.values[item] = 0;
        add(&wanted, way.fact);
    }
    const bool is_offset = ((wanted.states[SPVW_VK_MIN_INTERPOLATION_OFFSET] |
                             wanted.states[SPVW_VK_MAX_INTERPOLATION_OFFSET]) &
                            SPVW_VK_GIVEN) != 0;

    device = bare_device(SPVW_VULKAN_VERSION(1, minor));
    for (spvw_vk item = SPVW_VK_VERSION_1_0 + SPVW_VK_LATEST_MINOR + 1; item < SPVW_VK_COUNT;
         item++) {
        const bool is_wanted = (wanted.states[item] & SPVW_VK_GIVEN) != 0;
        const uint32_t value = is_wanted ? wanted.values[item] : 0;

        if (spvw_vk_is_number(item) && is_wanted) {
            spvw_vk_give(&device, item,
                         spvw_vk_items[item].is_floor ? (int32_t)value + 1 : value - 1ll);
        } else if (!spvw_vk_is_number(item) && spvw_vk_items[item].minor <= minor &&
                   item != SPVW_VK_KHR_PORTABILITY_SUBSET &&
                   !(is_offset && allows_coarse_fragments(item))) {
            spvw_vk_give(&device, item, spvw_vk_is_mask(item) ? ~value : !value);
        }
    }
    spvw_vk_settle(&device);
    return device;
}

static void expect_tight(const char *label, test_module module, const spvw_needs *needs)
{
    const uint32_t minor = spvw_needs_api_version(needs) >> 12 & 0x3FF;
    const size_t count = spvw_needs_count(needs);
    spvw_need_way way;

    for (int round = 0; round < 2; round++) {
        const spvw_vulkan_device device = exact_device(needs);
        const spvw_error error = check_for(&device, module);

        if (error.status != SPVW_OK) {
            cr_expect_fail("%s: what it needs is not enough: %s", label, message_of(&error));
        }
    }
    for (size_t need = 0; need < count + (minor != 0); need++) {
        const spvw_vulkan_device device =
            device_without(needs, need, need < count ? SPVW_VK_LATEST_MINOR : minor - 1);

        if (check_for(&device, module).status == SPVW_OK) {
            cr_expect_fail("%s does not need %s", label,
                           spvw_needs_way(needs, need, 0, &way) ? way.fact.name : "its version");
        }
    }
    module_count++;
    need_count += count;
}

/* Every feature, and each limit at the end of its range. */
static const spvw_vulkan_device *best_device(void)
{
    static spvw_vulkan_device device;

    if (device.sweep == NULL) {
        device = *device_from(
            "1.4 all -VK_KHR_fragment_shading_rate -fragmentDensityMap -shadingRateImage");
        for (spvw_vk item = 0; item < SPVW_VK_COUNT; item++) {
            if (spvw_vk_is_number(item)) {
                spvw_vk_give(&device, item,
                             spvw_vk_items[item].is_floor ? INT32_MIN : (int64_t)UINT32_MAX);
            }
        }
        spvw_vk_settle(&device);
    }
    return &device;
}

static void try_module(const char *label, test_module module)
{
    const size_t size = spvw_needs_scratch_size(module.words, module.byte_size, NULL);
    char *scratch = malloc(size + 1);
    const spvw_needs *needs;
    spvw_error error;

    if (spvw_needs_find(&needs, module.words, module.byte_size, NULL, scratch + 1, size, &error) ==
        SPVW_OK) {
        expect_tight(label, module, needs);
    } else if (error.status == SPVW_ERR_SCRATCH_TOO_SMALL ||
               check_for(best_device(), module).status == SPVW_OK) {
        cr_expect_fail("%s: a device takes it, but %s", label, message_of(&error));
    }
    free(scratch);
}

Test(vulkan_needs, are_enough_and_no_more_for_every_case)
{
    for (const case_table *table = case_tables; table != NULL; table = table->next) {
        for (size_t side = 0; side < table->count << table->is_paired; side++) {
            static const snippet nothing;
            const size_t i = side % table->count;
            const snippet *own = &table->cases[i];
            const snippet chosen = table->is_paired ? choose_side(own, side != i) : *own;
            const test_module module =
                assemble_case(table->shared != NULL ? table->shared : &nothing, &chosen);
            char label[300];

            snprintf(label, sizeof label, "case %zu (%s; %s)", i, own->vuid ? own->vuid : "",
                     own->target ? own->target : "");
            try_module(label, module);
            free(module.words);
            if (table->is_paired) {
                free_side(chosen);
            }
        }
    }
    cr_expect_gt(module_count, 40);
    cr_expect_gt(need_count, 30);
}

Test(vulkan_needs, are_enough_and_no_more_for_real_modules)
{
    for_each_corpus_module(try_module);
    for_each_module(SOURCE_DIR "/../shared/samples/*/*.spv", try_module);
    cr_log_info("%zu modules, %zu needs", module_count, need_count);
    cr_expect_gt(module_count, 500);
}

Test(vulkan_needs, ask_for_the_scratch_that_is_enough)
{
    const test_module module = read_module(SOURCE_DIR "/docs/examples/good.spv");
    const size_t enough = spvw_needs_scratch_size(module.words, module.byte_size, NULL);
    const spvw_needs *needs;
    spvw_error error;

    for (size_t size = 0; size < enough; size += 251) {
        void *scratch = malloc(size);
        const spvw_status status =
            spvw_needs_find(&needs, module.words, module.byte_size, NULL, scratch, size, &error);

        cr_expect(status == SPVW_OK ? needs != NULL
                                    : status == SPVW_ERR_SCRATCH_TOO_SMALL && needs == NULL &&
                                          error.needed_bytes == enough);
        free(scratch);
    }
    free(module.words);
}
