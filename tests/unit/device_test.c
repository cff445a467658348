/* The device gate: each list, "any" against "none", and devices that are not filled in. */
#include <stdio.h>

#include "support.h"

static const char module_text[] =
    ".version 1.3 OpCapability Matrix OpCapability Shader OpCapability Int64 "
    "OpExtension \"SPV_KHR_non_semantic_info\" OpExtension \"SPV_ACME_teleport\" "
    "%1 = OpExtInstImport \"GLSL.std.450\" %2 = OpExtInstImport \"NonSemantic.DebugPrintf\" "
    "OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %f \"a\" OpEntryPoint GLCompute %f \"b\" "
    "%void = OpTypeVoid %fn = OpTypeFunction %void "
    "%f = OpFunction %void None %fn %l = OpLabel OpReturn OpFunctionEnd";

/* The module needs the last item of each. */
static const uint32_t capabilities[] = {SPVW_CAPABILITY_GEOMETRY, 99999, SPVW_CAPABILITY_INT64};
static const char *const extensions[] = {"SPV_ACME", "SPV_KHR_non_semantic_info",
                                         "SPV_ACME_teleport"};
static const uint32_t sets[] = {SPVW_EXT_SET_GLSL, SPVW_EXT_SET_NON_SEMANTIC};
static const uint32_t stages[] = {SPVW_EXECUTION_MODEL_VERTEX, SPVW_EXECUTION_MODEL_GL_COMPUTE};
static const uint32_t addressing[] = {SPVW_ADDRESSING_MODEL_LOGICAL};
static const uint32_t memory[] = {SPVW_MEMORY_MODEL_VULKAN, SPVW_MEMORY_MODEL_GLSL450};

static const spvw_device exact = {
    sizeof exact,
    SPVW_MAKE_VERSION(1, 3),
    SPVW_DEVICE_ONLY(capabilities),
    SPVW_DEVICE_ONLY(extensions),
    SPVW_DEVICE_ONLY(sets),
    SPVW_DEVICE_ONLY(stages),
    SPVW_DEVICE_ONLY(addressing),
    SPVW_DEVICE_ONLY(memory),
};

static spvw_error check_text(const char *text, const spvw_device *device, spvw_level level)
{
    const spvw_options options = {.struct_size = sizeof options, .device = device};
    const test_module module = assemble(text);
    const spvw_error error = check_bytes(module.words, module.byte_size, level, &options);

    free(module.words);
    return error;
}

static void expect_status(const spvw_device *device, spvw_status status)
{
    const spvw_error error = check_text(module_text, device, SPVW_LEVEL_STRUCTURE);

    cr_expect_eq(error.status, status, "%s", message_of(&error));
}

static void expect_unsupported(const spvw_device *device, spvw_code code, const char *item)
{
    for (spvw_level level = SPVW_LEVEL_STRUCTURE; level <= SPVW_LEVEL_FULL; level++) {
        const spvw_error error = check_text(module_text, device, level);

        cr_expect(error.status == SPVW_ERR_UNSUPPORTED && error.code == code &&
                      strstr(message_of(&error), item) != NULL,
                  "for %s: %s", item, message_of(&error));
    }
}

Test(device, passes_what_it_lists_or_implies)
{
    expect_status(&exact, SPVW_OK);
}

Test(device, refuses_and_names_each_item_that_it_lacks)
{
    spvw_device device = exact;

    device.execution_models.count--;
    expect_unsupported(&device, SPVW_CODE_UNSUPPORTED_MODEL, "GLCompute");
    device.memory_models.count--;
    expect_unsupported(&device, SPVW_CODE_UNSUPPORTED_MODEL, "GLSL450");
    device.addressing_models.count--;
    expect_unsupported(&device, SPVW_CODE_UNSUPPORTED_MODEL, "Logical");
    device.ext_sets.count--;
    expect_unsupported(&device, SPVW_CODE_UNSUPPORTED_IMPORT, "NonSemantic.DebugPrintf");
    device.extensions.count--;
    expect_unsupported(&device, SPVW_CODE_UNSUPPORTED_EXTENSION, "SPV_ACME_teleport");
    device.capabilities.count--;
    expect_unsupported(&device, SPVW_CODE_UNSUPPORTED_CAPABILITY, "Int64");
    device.max_version = SPVW_MAKE_VERSION(1, 2);
    expect_unsupported(&device, SPVW_CODE_UNSUPPORTED_VERSION, "1.2");
}

Test(device, does_not_take_a_capability_for_one_that_implies_it)
{
    static const uint32_t matrix[] = {SPVW_CAPABILITY_MATRIX};
    spvw_device device = exact;

    device.capabilities = (spvw_device_values)SPVW_DEVICE_ONLY(matrix);
    expect_unsupported(&device, SPVW_CODE_UNSUPPORTED_CAPABILITY, "Shader");
}

Test(device, gates_conditional_declarations_too)
{
    static const uint32_t conditional[] = {SPVW_CAPABILITY_SPEC_CONDITIONAL_INTEL};
    static const char *const declarations[] = {"OpConditionalCapabilityINTEL %1 Int64",
                                               "OpConditionalExtensionINTEL %1 \"SPV_KHR_fma\""};
    spvw_device device = exact;
    char text[100];

    device.capabilities = (spvw_device_values)SPVW_DEVICE_ONLY(conditional);
    for (size_t i = 0; i < 2; i++) {
        snprintf(text, sizeof text, ".version 1.0 OpCapability SpecConditionalINTEL %s",
                 declarations[i]);
        cr_expect_eq(check_text(text, &device, SPVW_LEVEL_STRUCTURE).status, SPVW_ERR_UNSUPPORTED);
    }
}

Test(device, tells_any_from_none_and_both_from_unset)
{
    spvw_device device = exact;
    spvw_device_values *const lists[] = {&device.capabilities, &device.ext_sets,
                                         &device.execution_models, &device.addressing_models,
                                         &device.memory_models};

    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
        *lists[i] = (spvw_device_values)SPVW_DEVICE_NONE;
        expect_status(&device, SPVW_ERR_UNSUPPORTED);
        *lists[i] = (spvw_device_values){0};
        expect_status(&device, SPVW_ERR_BAD_ARGUMENT);
        *lists[i] = (spvw_device_values){SPVW_SUPPORT_LISTED, NULL, 1};
        expect_status(&device, SPVW_ERR_BAD_ARGUMENT);
        *lists[i] = (spvw_device_values)SPVW_DEVICE_ANY;
        expect_status(&device, SPVW_OK);
    }
    device.extensions = (spvw_device_names)SPVW_DEVICE_NONE;
    expect_status(&device, SPVW_ERR_UNSUPPORTED);
    device.extensions = (spvw_device_names){0};
    expect_status(&device, SPVW_ERR_BAD_ARGUMENT);
    device.extensions = (spvw_device_names)SPVW_DEVICE_ANY;
    expect_status(&device, SPVW_OK);
}

Test(device, is_a_bad_argument_where_it_could_not_be_honoured)
{
    spvw_device device = exact;

    cr_expect_eq(check_text(module_text, &exact, SPVW_LEVEL_GRAMMAR).status, SPVW_ERR_BAD_ARGUMENT);
    device.struct_size--;
    expect_status(&device, SPVW_ERR_BAD_ARGUMENT);
    device = exact;
    device.max_version = 0;
    expect_status(&device, SPVW_ERR_BAD_ARGUMENT);
    device.max_version = 1u << 22 | 3u << 12; /* Vulkan's way to write 1.3 */
    expect_status(&device, SPVW_ERR_BAD_ARGUMENT);
}
