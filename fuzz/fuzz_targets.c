/* Checks a module for a target and flags that its header's generator word and its size choose. The
 * stated scratch is enough, a level refuses all that those below it do, a target and --strict only
 * refuse more, and the other flags only refuse less. A device with what the module needs takes it.
 */
#include "fuzz.h"
#include "parse/target.h"

/* Unless the work limit decides, which one more rule may reach or one fewer pass. */
#define REQUIRE_NO_HARSHER(lenient, harsh)                                                         \
    REQUIRE((harsh).status != SPVW_OK || (lenient).status == SPVW_OK ||                            \
            (lenient).code == SPVW_CODE_WORK_LIMIT)

static spvw_error check(const uint8_t *module, size_t byte_size, spvw_level level,
                        const spvw_target *target, uint32_t flags, int fill)
{
    const spvw_options options = {
        .struct_size = sizeof options, .flags = flags, .max_bound = 1 << 14, .target = target};
    const size_t size = spvw_scratch_size_with(module, byte_size, level, &options);
    void *scratch = memset(dirty_alloc(size), fill, size);
    char message[SPVW_MESSAGE_SIZE];
    spvw_error error;
    const spvw_status status =
        spvw_check_with(module, byte_size, level, &options, scratch, size, &error);

    free(scratch);
    REQUIRE(status == error.status);
    REQUIRE(status == SPVW_OK || status == SPVW_ERR_INVALID || status == SPVW_ERR_UNSUPPORTED);
    REQUIRE(spvw_error_format(&error, message, sizeof message) < sizeof message);
    REQUIRE(spvw_error_vuid(&error) == NULL || strncmp(spvw_error_vuid(&error), "VUID-", 5) == 0);
    return error;
}

static const spvw_target *choose_target(uint32_t choice)
{
    static const char *const usual[] = {"vulkan1.3", "vulkan1.4", "vulkan1.3", "opencl3.0"};
    uint32_t count = 1;

    while (spvw_target_name_at(count) != NULL) {
        count++;
    }
    /* Most targets refuse most modules for their version. */
    return spvw_target_find(choice % 8 < 4 ? usual[choice % 8]
                                           : spvw_target_name_at(choice / 8 % count));
}

static void add_fact(spvw_vulkan_device *device, spvw_vulkan_fact fact)
{
    REQUIRE(spvw_vulkan_device_add(device, &fact) == SPVW_OK);
}

/* Checks for a device of Vulkan 1.4's guarantees, and for one of just what the module needs. */
static void check_needs(const uint8_t *module, size_t byte_size)
{
    const spvw_options options = {.struct_size = sizeof options, .max_bound = 1 << 14};
    const size_t size = spvw_needs_scratch_size(module, byte_size, &options);
    spvw_vulkan_info info = {.struct_size = sizeof info,
                             .api_version = SPVW_VULKAN_VERSION(1, 4),
                             .flags = SPVW_VULKAN_GUARANTEES};
    spvw_vulkan_device *device = dirty_alloc(spvw_vulkan_device_size());
    void *scratch = dirty_alloc(size);
    const spvw_needs *needs;
    spvw_need_way way;
    spvw_error found;

    found.status = spvw_needs_find(&needs, module, byte_size, &options, scratch, size, &found);
    REQUIRE(spvw_vulkan_device_init(device, spvw_vulkan_device_size(), &info, NULL) == SPVW_OK);
    spvw_error own =
        check(module, byte_size, SPVW_LEVEL_FULL, spvw_vulkan_device_target(device), 0, 0);

    REQUIRE_NO_HARSHER(found, own);
    if (needs != NULL) {
        info = (spvw_vulkan_info){.struct_size = sizeof info,
                                  .api_version = spvw_needs_api_version(needs)};
        REQUIRE(spvw_vulkan_device_init(device, spvw_vulkan_device_size(), &info, NULL) == SPVW_OK);
        for (size_t need = 0; spvw_needs_way(needs, need, 0, &way); need++) {
            add_fact(device, way.fact);
            if (way.source_count != 0) {
                add_fact(device, (spvw_vulkan_fact){.name = way.sources[0], .value = 1});
            }
        }
        own = check(module, byte_size, SPVW_LEVEL_FULL, spvw_vulkan_device_target(device), 0, 0);
        REQUIRE_NO_HARSHER(own, found);
    }
    free(scratch);
    free(device);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { GENERATOR_BYTE = 8 };
    uint32_t generator = 0;

    if (size >= GENERATOR_BYTE + sizeof generator) {
        memcpy(&generator, data + GENERATOR_BYTE, sizeof generator);
    }
    const uint64_t choice = (generator + size) * UINT64_C(0x9E3779B97F4A7C15);
    const spvw_target *target = choose_target((uint32_t)(choice >> 48));
    const uint32_t flags =
        (uint32_t)(choice >> 20 & choice >> 34) & SPVW_RULE_OPTIONS & ~(uint32_t)SPVW_OPTION_STRICT;
    const spvw_error plain = check(data, size, SPVW_LEVEL_FULL, target, 0, 0xFF);
    const spvw_error again = check(data, size, SPVW_LEVEL_FULL, target, 0, 0);
    const spvw_error relaxed = check(data, size, SPVW_LEVEL_FULL, target, flags, 0xA5);
    const spvw_error strict =
        check(data, size, SPVW_LEVEL_FULL, target, flags | SPVW_OPTION_STRICT, 0xA5);
    const spvw_error universal = check(data, size, SPVW_LEVEL_FULL, NULL, flags, 0xA5);
    const spvw_error lower = check(data, size, SPVW_LEVEL_STRUCTURE, target, flags, 0xA5);

    REQUIRE(plain.code == again.code &&
            (plain.status == SPVW_OK || plain.word_offset == again.word_offset));
    REQUIRE_NO_HARSHER(relaxed, plain);
    REQUIRE_NO_HARSHER(relaxed, strict);
    REQUIRE_NO_HARSHER(universal, relaxed);
    REQUIRE_NO_HARSHER(lower, relaxed);
    check_needs(data, size);
    return 0;
}
