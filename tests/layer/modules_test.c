/* Shader modules, settings and messages, over the mock driver. */
#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mock.h"
#include "shaders.h"

static session own;

static void start(session_plan plan)
{
    plan.loader = mock_loader;
    plan.minor = 3;
    cr_assert_eq(session_start(&own, plan), VK_SUCCESS);
}

static void start_with(const char *name, VkLayerSettingTypeEXT type, const void *value)
{
    const VkDebugUtilsMessengerCreateInfoEXT early = listener();
    const VkLayerSettingEXT settings[] = {
        {"VK_LAYER_other", "warn_only", VK_LAYER_SETTING_TYPE_BOOL32_EXT, 1, &(VkBool32){VK_TRUE}},
        {OUR_LAYER, name, type, 1, value}};

    start(
        (session_plan){.instance_chain = &(VkLayerSettingsCreateInfoEXT){
                           VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT, &early, 2, settings}});
}

static void end(void)
{
    session_end(&own);
}

TestSuite(modules, .fini = end);

/* Makes COMPUTE with one word changed. */
static VkResult make_changed(size_t index, uint32_t word, size_t bytes_cut)
{
    const test_module code = code_of(COMPUTE);
    uint32_t words[256];
    VkShaderModule module;

    memcpy(words, code.words, code.byte_size);
    words[index] = word;
    return make_module(&own, words, code.byte_size - bytes_cut, &module);
}

enum { VERSION_WORD = 1, FIRST_CAPABILITY_WORD = 6, NEWER_CAPABILITY = 60000 };

static void spoil_the_original(const void *info)
{
    const VkShaderModuleCreateInfo *seen = info;
    const test_module code = code_of(COMPUTE);

    cr_expect(seen->codeSize == code.byte_size &&
              memcmp(seen->pCode, code.words, code.byte_size) == 0);
    code.words[0] = 0;
    cr_expect_eq(seen->pCode[0], SPVW_MAGIC);
}

Test(modules, the_driver_gets_the_copy_that_was_checked)
{
    start((session_plan){0});
    mock.sees = spoil_the_original;
    cr_expect_eq(module_of(&own, COMPUTE), MOCK_HANDLE(VkShaderModule, 1));
    cr_expect_str_empty(last_heard.ids);
}

Test(modules, what_is_refused_never_reaches_the_driver)
{
    VkShaderModule module = MOCK_HANDLE(VkShaderModule, 7);
    uint32_t swapped[256];

    start((session_plan){0});
    expect_refusal(make_shader(&own, RECURSIVE, &module), "VUID-StandaloneSpirv-None-04634");
    cr_expect_eq(module, VK_NULL_HANDLE);
    expect_refusal(make_shader(&own, WITH_DOUBLES, &module),
                   "VkShaderModuleCreateInfo-pCode-08740");
    expect_refusal(make_changed(0, SPVW_MAGIC, 4), "pCode-08737");
    expect_refusal(make_changed(0, SPVW_MAGIC, 1), "codeSize-08735");
    expect_refusal(make_changed(0, 0, 0), "pCode-08737");
    expect_refusal(make_module(&own, NULL, 40, &module), "pCode-08737");
    for (size_t i = 0; i < code_of(COMPUTE).byte_size / 4; i++) {
        swapped[i] = __builtin_bswap32(code_of(COMPUTE).words[i]);
    }
    expect_refusal(make_module(&own, swapped, code_of(COMPUTE).byte_size, &module), "pCode-08736");
    cr_expect_eq(mock.made, 0);
}

Test(modules, what_is_newer_is_passed_on_with_a_warning)
{
    start((session_plan){0});
    cr_expect_eq(make_changed(FIRST_CAPABILITY_WORD, NEWER_CAPABILITY, 0), VK_SUCCESS);
    cr_expect_eq(make_changed(VERSION_WORD, SPVW_MAKE_VERSION(1, 7), 0), VK_SUCCESS);
    cr_expect_str_eq(last_heard.ids, " spvwalk-newer-grammar spvwalk-newer-grammar");
    cr_expect_eq(last_heard.warnings, 2);
    last_heard = (heard){0};
    expect_refusal(make_changed(VERSION_WORD, 0xBAD0BAD0, 0), "08737");
    expect_refusal(make_changed(FIRST_CAPABILITY_WORD, NEWER_CAPABILITY, 12), "08737");
    cr_expect_eq(mock.made, 2);
}

Test(modules, an_extension_that_vulkan_has_added_since_is_passed_on)
{
    static const struct {
        const char *declarations, *enabled, *id;
    } cases[] = {
        {"OpCapability AbortKHR OpExtension \"SPV_KHR_abort\"", "VK_KHR_shader_abort", NULL},
        {"OpCapability AbortKHR OpExtension \"SPV_KHR_abort\"", "VK_KHR_swapchain", "08741"},
        {"OpExtension \"SPV_ACME_gears\"", "VK_ACME_gears", NULL},
        {"OpExtension \"SPV_ACME_gears\"", "VK_ACME_shader_gear", "08741"},
        {"OpExtension \"SPV_\"", "VK_", "08741"},
        {"OpCapability Linkage OpExtension \"SPV_KHR_multiview\"", "VK_KHR_multiview", "08739"}};

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const test_module code = assemblef(
            "OpCapability Shader %s OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %%main "
            "\"main\" %%void = OpTypeVoid %%type = OpTypeFunction %%void "
            "%%main = OpFunction %%void None %%type %%l = OpLabel OpReturn OpFunctionEnd",
            cases[i].declarations);
        VkShaderModule module;

        end();
        start((session_plan){.extension = cases[i].enabled});
        last_heard = (heard){0};
        const VkResult result = make_module(&own, code.words, code.byte_size, &module);

        if (cases[i].id != NULL) {
            expect_refusal(result, cases[i].id);
        } else {
            cr_expect_eq(result, VK_SUCCESS, "case %zu", i);
            cr_expect_str_eq(last_heard.ids, " spvwalk-newer-grammar");
        }
        free(code.words);
    }
}

static VkResult make_formatless_image(const char *supported, const char *capability)
{
    const test_module code = assemblef(
        ".version 1.0 "
        "OpCapability Shader %s OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %%main \"main\" "
        "OpDecorate %%v DescriptorSet 0 OpDecorate %%v Binding 0 %%void = OpTypeVoid "
        "%%type = OpTypeFunction %%void %%float = OpTypeFloat 32 "
        "%%image = OpTypeImage %%float 2D 0 0 0 2 Unknown "
        "%%p = OpTypePointer UniformConstant %%image %%v = OpVariable %%p UniformConstant "
        "%%main = OpFunction %%void None %%type %%l = OpLabel OpReturn OpFunctionEnd",
        capability);
    VkShaderModule module;

    end();
    mock = (mock_driver){.is_older = true, .extension = supported};
    start((session_plan){0});
    const VkResult result = make_module(&own, code.words, code.byte_size, &module);

    free(code.words);
    return result;
}

Test(modules, an_image_needs_no_format_where_format_flags_are_only_supported)
{
    static const char flags[] = "VK_KHR_format_feature_flags2";

    cr_expect_eq(make_formatless_image(flags, ""), VK_SUCCESS, "%s", last_heard.text);
    expect_refusal(make_formatless_image(flags, "OpCapability StorageImageReadWithoutFormat"),
                   "08740");
    expect_refusal(make_formatless_image("VK_KHR_swapchain", ""), "apiVersion-07954");
    expect_refusal(make_formatless_image(NULL, ""), "apiVersion-07954");
}

Test(modules, a_version_below_the_first_counts_as_that)
{
    const VkInstanceCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
        .pApplicationInfo = &(VkApplicationInfo){.apiVersion = VK_MAKE_API_VERSION(0, 0, 3, 0)}};
    VkShaderModule module;

    own = (session){.plan.loader = mock_loader};
    cr_assert_eq(VK(&own, CreateInstance)(&info, NULL, &own.instance), VK_SUCCESS);
    VK(&own, EnumeratePhysicalDevices)(own.instance, &(uint32_t){1}, &own.physical);
    cr_assert_eq(session_add_device(&own), VK_SUCCESS);
    cr_redirect_stderr();
    cr_expect_eq(make_changed(VERSION_WORD, SPVW_MAKE_VERSION(1, 0), 0), VK_SUCCESS);
    cr_expect_eq(make_shader(&own, COMPUTE, &module), REFUSED);
}

Test(modules, glsl_passes_only_where_the_device_takes_it)
{
    static const char glsl[] = "#version 450\nvoid main() {}\n";
    VkShaderModule module;

    start((session_plan){.extension = "VK_NV_glsl_shader"});
    cr_expect_eq(make_module(&own, glsl, strlen(glsl), &module), VK_SUCCESS);
    expect_refusal(make_shader(&own, RECURSIVE, &module), "04634");
    end();
    start((session_plan){0});
    expect_refusal(make_module(&own, glsl, strlen(glsl), &module), "08737");
}

Test(modules, a_setting_refuses_what_is_newer)
{
    start_with("refuse_newer", VK_LAYER_SETTING_TYPE_STRING_EXT, &(const char *){"TRUE"});
    expect_refusal(make_changed(FIRST_CAPABILITY_WORD, NEWER_CAPABILITY, 0), "08737");
}

Test(modules, a_setting_only_warns)
{
    VkPipeline pipeline;

    start_with("warn_only", VK_LAYER_SETTING_TYPE_BOOL32_EXT, &(VkBool32){VK_TRUE});
    const VkComputePipelineCreateInfo info = compute_pipeline(module_of(&own, RECURSIVE), NULL);

    cr_expect_eq(VK(&own, CreateComputePipelines)(own.device, NULL, 1, &info, NULL, &pipeline),
                 VK_SUCCESS);
    cr_expect(last_heard.errors == 0 && last_heard.warnings == 1 && mock.made == 2);
    cr_expect_str_eq(last_heard.ids, " VUID-StandaloneSpirv-None-04634");
}

Test(modules, the_environment_overrides_the_application)
{
    VkShaderModule module;

    setenv("VK_SPVWALK_CHECK_WARN_ONLY", "0", 1);
    start_with("warn_only", VK_LAYER_SETTING_TYPE_BOOL32_EXT, &(VkBool32){VK_TRUE});
    expect_refusal(make_shader(&own, RECURSIVE, &module), "04634");
}

Test(modules, a_setting_adds_the_strict_rules)
{
    const test_module code = assemble(
        "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Fragment %main \"main\" %v "
        "OpExecutionMode %main OriginUpperLeft OpDecorate %v Location 0 %void = OpTypeVoid "
        "%type = OpTypeFunction %void %int = OpTypeInt 32 1 %s = OpTypeStruct %int "
        "%p = OpTypePointer Input %s %v = OpVariable %p Input "
        "%main = OpFunction %void None %type %l = OpLabel OpReturn OpFunctionEnd");
    VkShaderModule module;

    start((session_plan){0});
    cr_expect_eq(make_module(&own, code.words, code.byte_size, &module), VK_SUCCESS);
    end();
    setenv("VK_SPVWALK_CHECK_STRICT", "1", 1);
    start((session_plan){0});
    expect_refusal(make_module(&own, code.words, code.byte_size, &module), "Flat-04744");
    free(code.words);
}

Test(modules, a_bad_setting_goes_to_the_messenger_of_the_create_info)
{
    setenv("VK_SPVWALK_CHECK_STRICT", "maybe", 1);
    start_with("warn", VK_LAYER_SETTING_TYPE_BOOL32_EXT, &(VkBool32){VK_TRUE});
    cr_expect_str_eq(last_heard.ids, " spvwalk-bad-setting spvwalk-bad-setting");
    cr_expect(strstr(last_heard.text, "strict is ignored: it takes 1, true, 0 or false"));
}

Test(modules, a_setting_saves_each_refused_module_once)
{
    char folder[] = "/tmp/spvwalk-layer-XXXXXX";
    char inner[64];
    char pattern[80];
    VkShaderModule module;
    glob_t found;

    snprintf(inner, sizeof inner, "%s/new", mkdtemp(folder));
    snprintf(pattern, sizeof pattern, "%s/*", inner);
    start_with("save_folder", VK_LAYER_SETTING_TYPE_STRING_EXT, &(const char *){inner});
    module_of(&own, COMPUTE);
    make_shader(&own, RECURSIVE, &module);
    make_shader(&own, RECURSIVE, &module);
    cr_assert(glob(pattern, 0, NULL, &found) == 0 && found.gl_pathc == 1);
    const test_module saved = read_module(found.gl_pathv[0]);

    cr_expect(saved.byte_size == code_of(RECURSIVE).byte_size &&
              memcmp(saved.words, code_of(RECURSIVE).words, saved.byte_size) == 0);
    cr_expect(strstr(last_heard.text, found.gl_pathv[0]));
    cr_assert(unlink(found.gl_pathv[0]) == 0 && rmdir(inner) == 0 && rmdir(folder) == 0);
    cr_expect_eq(make_shader(&own, RECURSIVE, &module), REFUSED);
    cr_expect(strstr(last_heard.text, "cannot save as "));
    free(saved.words);
    globfree(&found);
}

Test(modules, without_a_messenger_it_writes_to_standard_error, .init = cr_redirect_stderr)
{
    char line[512];
    VkShaderModule module;

    start((session_plan){0});
    VK(&own, DestroyDebugUtilsMessengerEXT)(own.instance, own.messenger, NULL);
    own.messenger = VK_NULL_HANDLE;
    make_shader(&own, RECURSIVE, &module);
    fflush(stderr);
    cr_assert(fgets(line, sizeof line, cr_get_redirected_stderr()));
    cr_expect(strstr(line, OUR_LAYER ": error: vkCreateShaderModule: word ") == line &&
                  strstr(line, ": recursion: ") &&
                  strstr(line, " [VUID-StandaloneSpirv-None-04634]\n"),
              "%s", line);
    cr_expect_eq(last_heard.errors, 0);
}

Test(modules, it_finds_each_of_many)
{
    enum { COUNT = 1500 };
    VkShaderModule modules[COUNT];
    VkPipeline pipeline;

    start((session_plan){0});
    for (int i = 0; i < COUNT; i++) {
        modules[i] = module_of(&own, COMPUTE);
    }
    for (int i = 0; i < COUNT; i += 2) {
        VK(&own, DestroyShaderModule)(own.device, modules[i], NULL);
    }
    for (int i = 0; i < COUNT; i++) {
        const VkComputePipelineCreateInfo info = compute_pipeline(modules[i], NULL);

        cr_assert_eq(VK(&own, CreateComputePipelines)(own.device, NULL, 1, &info, NULL, &pipeline),
                     i % 2 != 0 ? VK_SUCCESS : REFUSED);
    }
}
