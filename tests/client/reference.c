/* Gives a table of cases to spvValidate, with their targets and flags. */
#include "cases.h"

#if HAS_REFERENCE

#include <stdio.h>

#include <spirv-tools/libspirv.h>

#include "parse/target.h"

static spv_validator_options options_for(uint32_t flags)
{
    static const struct {
        uint32_t flag;
        void (*set)(spv_validator_options options, bool value);
    } setters[] = {
        {SPVW_OPTION_RELAX_BLOCK_LAYOUT, spvValidatorOptionsSetRelaxBlockLayout},
        {SPVW_OPTION_UNIFORM_BUFFER_STANDARD_LAYOUT,
         spvValidatorOptionsSetUniformBufferStandardLayout},
        {SPVW_OPTION_SCALAR_BLOCK_LAYOUT, spvValidatorOptionsSetScalarBlockLayout},
        {SPVW_OPTION_WORKGROUP_SCALAR_BLOCK_LAYOUT,
         spvValidatorOptionsSetWorkgroupScalarBlockLayout},
        {SPVW_OPTION_SKIP_BLOCK_LAYOUT, spvValidatorOptionsSetSkipBlockLayout},
        {SPVW_OPTION_RELAX_STRUCT_STORE, spvValidatorOptionsSetRelaxStoreStruct},
        {SPVW_OPTION_RELAX_LOGICAL_POINTER, spvValidatorOptionsSetRelaxLogicalPointer},
        {SPVW_OPTION_ALLOW_LOCALSIZEID, spvValidatorOptionsSetAllowLocalSizeId},
        {SPVW_OPTION_ALLOW_OFFSET_TEXTURE_OPERAND, spvValidatorOptionsSetAllowOffsetTextureOperand},
        {SPVW_OPTION_ALLOW_VULKAN_32_BIT_BITWISE, spvValidatorOptionsSetAllowVulkan32BitBitwise},
        {SPVW_OPTION_BEFORE_HLSL_LEGALIZATION, spvValidatorOptionsSetBeforeHlslLegalization},
    };
    spv_validator_options options = spvValidatorOptionsCreate();

    for (size_t i = 0; i < sizeof setters / sizeof setters[0]; i++) {
        if ((flags & setters[i].flag) != 0) {
            setters[i].set(options, true);
        }
    }
    return options;
}

/* Returns its message, or NULL if it takes the module. */
static const char *validate(test_module module, spv_target_env env, uint32_t flags)
{
    static char text[600];
    spv_context context = spvContextCreate(env);
    spv_validator_options options = options_for(flags);
    spv_const_binary_t binary = {module.words, module.byte_size / 4};
    spv_diagnostic diagnostic = NULL;
    const bool valid =
        spvValidateWithOptions(context, options, &binary, &diagnostic) == SPV_SUCCESS;

    snprintf(text, sizeof text, "%s", diagnostic != NULL ? diagnostic->error : "refused");
    spvDiagnosticDestroy(diagnostic);
    spvValidatorOptionsDestroy(options);
    spvContextDestroy(context);
    return valid ? NULL : text;
}

const char *reference_refusal(test_module module, const spvw_options *options)
{
    spv_target_env env;

    cr_assert(spvParseTargetEnv(options->target->name, &env));
    return validate(module, env, options->flags);
}

/* Only the numbers are compared, since Khronos has renamed some VUIDs. */
static bool has_vuid(const char *message, const char *wanted)
{
    enum { DIGITS = 5 };
    const char *vuid = strstr(message, "VUID-");

    if (wanted == NULL || strcmp(wanted, "none") == 0) {
        return vuid == NULL;
    }
    return vuid != NULL && strlen(wanted) >= DIGITS &&
           memmem(vuid, strcspn(vuid, "]"), wanted + strlen(wanted) - DIGITS, DIGITS) != NULL;
}

static void compare(const snippet *own, size_t index, test_module module, spvw_options options)
{
    const char *name = options.target != NULL ? options.target->name : "spv1.6";
    spv_target_env env;

    if (options.target != NULL && (options.target->when & SPVW_WHEN_DEVICE) != 0) {
        return; /* spvValidate knows no devices */
    }
    if (!spvParseTargetEnv(name, &env)) {
        cr_expect_str_eq(name, "opencl3.0", "the reference lacks only that target");
        return;
    }
    const char *fault = validate(module, env, options.flags);

    options.flags &= ~(uint32_t)SPVW_OPTION_STRICT;
    const spvw_error ours = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);
    const bool agrees = (fault == NULL) == (ours.status == SPVW_OK);
    const char *wanted = own->their_vuid != NULL ? own->their_vuid : spvw_error_vuid(&ours);

    if (agrees == (own->differs != NULL) || (agrees && fault != NULL && !has_vuid(fault, wanted))) {
        cr_expect_fail("case %zu (%s)%s\nours: %s\ntheirs: %s", index, own->vuid ? own->vuid : "",
                       own->differs != NULL ? " is said to differ" : "", message_of(&ours),
                       fault != NULL ? fault : "no error");
    }
}

void expect_reference_agrees(const case_table *table)
{
    for (size_t i = 0; i < table->count; i++) {
        const test_module module = assemble_case(table->shared, &table->cases[i]);

        compare(&table->cases[i], i, module, snippet_options(table->shared, &table->cases[i]));
        free(module.words);
    }
}

#else

const char *reference_refusal(test_module module, const spvw_options *options)
{
    (void)module, (void)options;
    skip_for_want_of("SPIRV-Tools 2026");
    return NULL;
}

void expect_reference_agrees(const case_table *table)
{
    (void)table;
    skip_for_want_of("SPIRV-Tools 2026");
}

#endif
