/* Making a Vulkan device. tests/system/vulkan_structures.sh tries every real structure. */
#include "client/vulkan/device/device.h"
#include "device.h"
#include "snippet.h"

typedef struct float16_int8 {
    uint32_t type;
    const void *next;
    uint32_t float16, int8;
} float16_int8;

enum { FLOAT16_INT8 = 1000082000 };

static spvw_vulkan_device device;
static spvw_error error;

static spvw_status init(spvw_vulkan_info info)
{
    info.struct_size = sizeof info;
    return spvw_vulkan_device_init(&device, spvw_vulkan_device_size(), &info, &error);
}

static spvw_status add(const char *structure, const char *name, const char *enumerant, double value)
{
    return spvw_vulkan_device_add(&device, &(spvw_vulkan_fact){structure, name, enumerant, value});
}

Test(vulkan_device, skips_unknown_structures_and_extensions)
{
    const char *const names[] = {"VK_EXT_unknown", NULL, "shaderFloat16", "VK_VERSION_1_3",
                                 "VK_KHR_shader_float16_int8"};
    const float16_int8 known = {FLOAT16_INT8, NULL, 0, 1}, unknown = {1999999999, &known, 1, 1};

    cr_assert_eq(
        init((spvw_vulkan_info){.extension_count = 5, .extensions = names, .features = &unknown}),
        SPVW_OK);
    cr_expect_eq(spvw_vk_value(&device, SPVW_VK_SHADER_INT8), 1);
    cr_expect_eq(spvw_vk_value(&device, SPVW_VK_SHADER_FLOAT16), 0);
    cr_expect_eq(device.target.max_version, SPVW_MAKE_VERSION(1, 0));
}

Test(vulkan_device, takes_the_spirv_of_its_version)
{
    static const uint32_t minors[] = {0, 3, 5, 6, 6, 6};

    for (uint32_t minor = 0; minor < 6; minor++) {
        cr_assert_eq(init((spvw_vulkan_info){.api_version = SPVW_VULKAN_VERSION(1, minor) + 341}),
                     SPVW_OK);
        cr_expect_eq(device.target.max_version, SPVW_MAKE_VERSION(1, minors[minor]));
    }
}

Test(vulkan_device, refuses_bad_arguments)
{
    float16_int8 loop = {FLOAT16_INT8, &loop, 0, 0};
    spvw_vulkan_info tiny = {.struct_size = sizeof(size_t)};
    spvw_vulkan_device room[2];

    cr_expect_eq(init((spvw_vulkan_info){.properties = &loop}), SPVW_ERR_BAD_ARGUMENT);
    cr_expect(strstr(message_of(&error), "pNext") != NULL);
    cr_expect_eq(init((spvw_vulkan_info){.api_version = SPVW_MAKE_VERSION(1, 3)}),
                 SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(init((spvw_vulkan_info){.flags = 2}), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(spvw_vulkan_device_init(&device, sizeof device, &tiny, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(spvw_vulkan_device_init((void *)((char *)room + 1), sizeof device, NULL, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(spvw_vulkan_device_init(&device, sizeof device - 1, NULL, &error),
                 SPVW_ERR_BUFFER_TOO_SMALL);
    cr_expect_eq(error.needed_bytes, spvw_vulkan_device_size());
    cr_expect_lt(spvw_vulkan_device_size(), 3072);
}

Test(vulkan_device, keeps_the_fact_that_allows_more)
{
    const spvw_vulkan_device *made =
        device_from("1.2 maxTexelOffset=9 maxTexelOffset=8 minTexelOffset=-9 minTexelOffset=-8 "
                    "shaderInt8 -shaderInt8 "
                    "minInterpolationOffset=-0.5 maxComputeSharedMemorySize=1e30 "
                    "denormBehaviorIndependence=VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL "
                    "denormBehaviorIndependence=VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_NONE_KHR "
                    "subgroupSupportedStages=VK_SHADER_STAGE_VERTEX_BIT "
                    "subgroupSupportedStages=VK_SHADER_STAGE_MESH_BIT_NV");

    cr_expect_eq(spvw_vk_value(made, SPVW_VK_MAX_TEXEL_OFFSET), 9);
    cr_expect_eq(spvw_vk_value(made, SPVW_VK_MIN_TEXEL_OFFSET), -9);
    cr_expect_eq(spvw_vk_value(made, SPVW_VK_SHADER_INT8), 1);
    cr_expect_eq(spvw_vk_value(made, SPVW_VK_MIN_INTERPOLATION_OFFSET), -SPVW_VK_FLOAT_ONE / 2);
    cr_expect_eq(spvw_vk_value(made, SPVW_VK_MAX_COMPUTE_SHARED_MEMORY_SIZE), UINT32_MAX);
    cr_expect_eq(spvw_vk_value(made, SPVW_VK_DENORM_BEHAVIOR_INDEPENDENCE),
                 SPVW_VK_INDEPENDENCE_ALL);
    cr_expect_eq(spvw_vk_value(made, SPVW_VK_SUBGROUP_SUPPORTED_STAGES), 0x81);
}

Test(vulkan_device, tells_members_of_one_name_apart)
{
    device = *device_from("1.1 VK_NV_mesh_shader VK_EXT_mesh_shader");
    cr_expect_eq(add("VkPhysicalDeviceMeshShaderPropertiesNV", "maxMeshOutputVertices", NULL, 5),
                 SPVW_OK);
    cr_expect_eq(add("VkPhysicalDeviceSubgroupProperties", "supportedStages", NULL, 3), SPVW_OK);
    cr_expect_eq(add("VkPhysicalDeviceMultiviewFeatures", "shaderInt8", NULL, 1), SPVW_NOT_FOUND);
    cr_expect_eq(add(NULL, "subgroupSupportedStages", "VK_SHADER_STAGE_LATER_BIT", 0),
                 SPVW_NOT_FOUND);
    cr_expect_eq(add(NULL, "shaderInt8", NULL, 2), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(add(NULL, "maxTexelOffset", NULL, 0.5), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(spvw_vk_value(&device, SPVW_VK_MAX_MESH_OUTPUT_VERTICES_NV), 5);
    cr_expect_eq(spvw_vk_value(&device, SPVW_VK_MAX_MESH_OUTPUT_VERTICES), 0);
    cr_expect_eq(spvw_vk_value(&device, SPVW_VK_SUBGROUP_SUPPORTED_STAGES), 3);
}

Test(vulkan_device, holds_a_limit_that_is_not_given_only_to_a_guarantee)
{
    const spvw_vk limit = SPVW_VK_MAX_COMPUTE_WORK_GROUP_INVOCATIONS;

    cr_expect(spvw_vk_admits(device_from("1.3"), limit, 1ll << 40));
    cr_expect(spvw_vk_admits(device_from("1.3 guarantees"), limit, 128));
    cr_expect_not(spvw_vk_admits(device_from("1.3 guarantees"), limit, 129));
    cr_expect(spvw_vk_admits(device_from("1.4 guarantees"), limit, 256));
}

Test(vulkan_device, names_what_is_lacking_to_a_stream)
{
    const test_module module = assemble_snippet(&(snippet){.head = "OpCapability Float16"});
    const spvw_options options = {.struct_size = sizeof options, .target = target_from("1.1")};
    spvw_status status = SPVW_NEED_MORE;
    spvw_stream *stream;
    char scratch[4096];

    cr_assert_eq(spvw_structure_stream_init(&stream, &options, NULL, scratch, sizeof scratch, NULL),
                 SPVW_OK);
    for (size_t i = 0; i < module.byte_size && status == SPVW_NEED_MORE; i++) {
        status = spvw_stream_feed(stream, (const char *)module.words + i, 1, &error);
    }
    cr_expect_eq(status, SPVW_ERR_UNSUPPORTED);
    cr_expect_eq(error.word_offset, 7);
    cr_expect_str_eq(
        message_of(&error),
        "the capability Float16 needs shaderFloat16 (of Vulkan 1.2 or "
        "VK_KHR_shader_float16_int8), or VK_AMD_gpu_shader_half_float, which the device lacks");
    free(module.words);
}
