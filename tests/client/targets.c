/* What each target takes of versions, and Vulkan of capabilities and extensions. */
#include "cases.h"

static const snippet vulkan = {.target = "vulkan1.3"};
static const snippet strict = {.target = "vulkan1.3", .flags = SPVW_OPTION_STRICT};

static const snippet versions[] = {
    {ACCEPTED, .target = "vulkan1.0"},
    {SPVW_CODE_TARGET_VERSION, .target = "vulkan1.0", .head = ".version 1.1"},
    {ACCEPTED, .target = "vulkan1.1", .head = ".version 1.3"},
    {SPVW_CODE_TARGET_VERSION, .target = "vulkan1.1", .head = ".version 1.4"},
    {ACCEPTED, .target = "vulkan1.1spv1.4", .head = ".version 1.4"},
    {SPVW_CODE_TARGET_VERSION, .target = "vulkan1.1spv1.4", .head = ".version 1.5"},
    {ACCEPTED, .target = "vulkan1.2", .head = ".version 1.5"},
    {SPVW_CODE_TARGET_VERSION, .target = "vulkan1.2", .head = ".version 1.6"},
    {ACCEPTED, .target = "vulkan1.3", .head = ".version 1.6"},
    {ACCEPTED, .target = "vulkan1.4", .head = ".version 1.6"},
    {ACCEPTED, .target = "opengl4.5"},
    {SPVW_CODE_TARGET_VERSION, .target = "opengl4.5", .head = ".version 1.1"},
    {ACCEPTED, .target = "opencl2.1", .model = "Kernel"},
    {SPVW_CODE_TARGET_VERSION, .target = "opencl2.1", .model = "Kernel", .head = ".version 1.1"},
    {ACCEPTED, .target = "opencl2.2", .model = "Kernel", .head = ".version 1.2"},
    {SPVW_CODE_TARGET_VERSION, .target = "opencl2.2", .model = "Kernel", .head = ".version 1.3"},
    {ACCEPTED, .target = "spv1.4", .head = ".version 1.4"},
    {SPVW_CODE_TARGET_VERSION, .target = "spv1.4", .head = ".version 1.5"},
};
CLIENT_CASES(targets, &vulkan, versions)

#define NO_CAPABILITY SPVW_CODE_TARGET_CAPABILITY, .vuid = "08739", .their_vuid = "none"
#define NO_EXTENSION SPVW_CODE_TARGET_EXTENSION, .vuid = "08741"
#define GROUPS "OpCapability Groups OpExtension \"SPV_AMD_shader_ballot\""
#define INTEL "OpCapability SubgroupShuffleINTEL OpExtension \"SPV_INTEL_subgroups\""

static const snippet declarations[] = {
    {ACCEPTED, .head = "OpCapability Int64 OpCapability Geometry", .vuid = "08739"},
    {NO_CAPABILITY, .head = "OpCapability Int64 >> OpCapability Linkage OpCapability Int8"},
    {NO_CAPABILITY, .head = ">> OpCapability AtomicStorage"},
    {NO_CAPABILITY, .head = ">> OpCapability Groups"},
    {ACCEPTED, .head = GROUPS},
    {ACCEPTED, .head = INTEL},
    {ACCEPTED, .head = "OpExtension \"SPV_unheard_of\""},
    {NO_CAPABILITY, .head = ">> OpCapability Linkage", .target = "vulkan1.1spv1.4",
     .differs = "Vulkan 1.1's table of capabilities holds with VK_KHR_spirv_1_4 too"},
};
CLIENT_CASES(targets, &vulkan, declarations)

static const snippet strict_declarations[] = {
    {NO_CAPABILITY, .head = ">> " GROUPS},
    {NO_EXTENSION, .head = ">> OpExtension \"SPV_unheard_of\""},
    {NO_EXTENSION, .head = ">> OpExtension \"SPV_INTEL_subgroups\""},
    {ACCEPTED, .head = "OpExtension \"SPV_KHR_ray_query\"", .vuid = "08741"},
    {NO_EXTENSION, .head = ">> OpExtension \"SPV_KHR_ray_query\"", .target = "vulkan1.0"},
};
CLIENT_CASES(targets, &strict, strict_declarations)

Test(targets, are_found_by_their_whole_names)
{
    size_t count = 0;

    for (const char *name; (name = spvw_target_name_at(count)) != NULL; count++) {
        cr_expect_not_null(spvw_target_find(name), "%s", name);
    }
    cr_expect_eq(count, 27);
    cr_expect_null(spvw_target_find(NULL));
    cr_expect_null(spvw_target_find(""));
    cr_expect_null(spvw_target_find("vulkan1"));
    cr_expect_null(spvw_target_find("vulkan1.3 "));
    cr_expect_null(spvw_target_find("opencl2.2embedded and a good deal more"));
}

static char scratch[1 << 20];

static spvw_code streamed(test_module module, const spvw_options *options)
{
    spvw_stream *stream;
    spvw_error error;
    spvw_status status =
        spvw_structure_stream_init(&stream, options, NULL, scratch, sizeof scratch, &error);

    for (size_t i = 0; i < module.byte_size && (status == SPVW_OK || status == SPVW_NEED_MORE);
         i++) {
        status = spvw_stream_feed(stream, (const char *)module.words + i, 1, &error);
    }
    cr_expect_eq(error.word_offset, module.marked);
    return error.code;
}

Test(targets, hold_a_stream_to_their_capabilities)
{
    const spvw_options options = snippet_options(&vulkan, &vulkan);
    const test_module module = assemble_case(&vulkan, &declarations[1]);

    cr_expect_eq(streamed(module, &options), SPVW_CODE_TARGET_CAPABILITY);
    cr_expect_eq(check_bytes(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR, &options).status,
                 SPVW_OK);
    free(module.words);
}

static spvw_flow discard(void *user, const char *text, size_t byte_size)
{
    (void)user, (void)text, (void)byte_size;
    return SPVW_CONTINUE;
}

#define EXPECT_TOO_NEW(call, ...)                                                                  \
    cr_expect(call(__VA_ARGS__, scratch, sizeof scratch, &error) == SPVW_ERR_INVALID &&            \
                  error.code == SPVW_CODE_TARGET_VERSION,                                          \
              #call)

Test(targets, hold_every_call_to_their_version)
{
    static uint32_t out[1024];
    const spvw_options options = snippet_options(&vulkan, &versions[1]);
    const test_module module = assemble_case(&vulkan, &versions[1]);
    const spvw_editor editor = {sizeof editor};
    uint32_t *words = module.words;
    const size_t size = module.byte_size;
    size_t out_size;
    spvw_cursor *cursor;
    spvw_module *view;
    spvw_error error;

    EXPECT_TOO_NEW(spvw_read, words, size, &options, NULL);
    EXPECT_TOO_NEW(spvw_structure_read, words, size, &options, NULL);
    EXPECT_TOO_NEW(spvw_cursor_init, &cursor, words, size, &options);
    EXPECT_TOO_NEW(spvw_module_open, &view, words, size, SPVW_EXTENT_WHOLE, &options);
    EXPECT_TOO_NEW(spvw_module_check, &view, words, size, &options);
    EXPECT_TOO_NEW(spvw_disassemble, words, size, &options, 0, discard, NULL);
    EXPECT_TOO_NEW(spvw_filter, words, size, &options, &editor, out, sizeof out, &out_size);
    EXPECT_TOO_NEW(spvw_strip, words, size, &options, 0, out, sizeof out, &out_size);
    EXPECT_TOO_NEW(spvw_patch_spec_constants, words, size, &options, NULL, 0, NULL);
    EXPECT_TOO_NEW(spvw_patch_bindings, words, size, &options, NULL, 0, NULL);
    cr_expect_str_eq(message_of(&error),
                     "the module is SPIR-V 1.1, but its target takes at most 1.0");
    cr_expect_null(spvw_error_rule(&error));
    cr_expect_null(spvw_error_vuid(&error));
    free(module.words);
}

#define MORE "OpTypeStructContinuedINTEL %float "

/* A client's state for a structure and the model's own index both follow its record. */
Test(targets, find_the_members_of_a_measured_structure)
{
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpUndef %s %m = OpCompositeExtract %float %x 1",
         "%s = OpTypeStruct %int %float"},
        {ACCEPTED, "%x = OpUndef %s %m = OpCompositeExtract %float %x 5",
         "%s = OpTypeStruct %int " MORE MORE MORE MORE MORE "%a = OpTypeArray %s %uint_2",
         "OpCapability LongCompositesINTEL OpExtension \"SPV_INTEL_long_composites\""},
    };

    expect_snippets(&vulkan, cases);
}
