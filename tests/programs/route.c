/* Specializes a module with SPIRV-Tools' optimizer library, as Vulkan's validation layer does. */
#include "route.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

route route_create(const char *target, bool has_scalar_layout)
{
    route made = {.validator = spvValidatorOptionsCreate(),
                  .optimizer = spvOptimizerOptionsCreate()};

    if (!spvParseTargetEnv(target, &made.environment)) {
        errx(2, "SPIRV-Tools has no target %s", target);
    }
    made.context = spvContextCreate(made.environment);
    spvValidatorOptionsSetFriendlyNames(made.validator, false);
    spvValidatorOptionsSetScalarBlockLayout(made.validator, has_scalar_layout);
    spvOptimizerOptionsSetRunValidator(made.optimizer, false);
    return made;
}

void route_destroy(route *own)
{
    spvOptimizerOptionsDestroy(own->optimizer);
    spvValidatorOptionsDestroy(own->validator);
    spvContextDestroy(own->context);
}

bool route_validate(const route *own, const uint32_t *words, size_t word_count, char *fault)
{
    spv_const_binary_t binary = {words, word_count};
    spv_diagnostic diagnostic = NULL;
    const bool is_valid = spvValidateWithOptions(own->context, own->validator, &binary,
                                                 fault != NULL ? &diagnostic : NULL) == SPV_SUCCESS;

    if (fault != NULL) {
        snprintf(fault, ROUTE_FAULT_SIZE, "%s", diagnostic != NULL ? diagnostic->error : "");
        fault[strcspn(fault, "\n")] = '\0';
    }
    spvDiagnosticDestroy(diagnostic);
    return is_valid;
}

static int write_value(char *text, size_t size, const spvw_constant *constant, uint64_t bits)
{
    const uint32_t width = SPVW_FORMAT_WIDTH(constant->format);
    const uint32_t words[] = {(uint32_t)bits, (uint32_t)(bits >> 32)};
    const unsigned spec_id = constant->spec_id;
    double real;

    if (constant->kind == SPVW_CONSTANT_BOOL) {
        return snprintf(text, size, " %u:%s", spec_id, bits != 0 ? "true" : "false");
    }
    if (spvw_number_to_double((spvw_number){words, width, SPVW_FORMAT_KIND(constant->format)},
                              &real)) {
        return snprintf(text, size, " %u:%a", spec_id, isfinite(real) ? real : 1);
    }
    if (SPVW_FORMAT_KIND(constant->format) == SPVW_NUMBER_SIGNED) {
        return snprintf(text, size, " %u:%lld", spec_id,
                        (long long)(bits << (64 - width)) >> (64 - width));
    }
    return snprintf(text, size, " %u:%llu", spec_id, (unsigned long long)bits);
}

void route_write_flag(const spvw_module *view, const test_values *values,
                      char flag[ROUTE_FLAG_SIZE])
{
    /* The optimizer wants at least one value. */
    size_t length =
        (size_t)snprintf(flag, ROUTE_FLAG_SIZE, "--set-spec-const-default-value=4294967294:0");

    for (uint32_t i = 0; i < values->info.entry_count; i++) {
        spvw_constant constant;
        spvw_iter iter = {0};

        while (spvw_module_next_spec_constant(view, &iter, &constant) == SPVW_OK &&
               constant.spec_id != values->entries[i].spec_id) {
        }
        length += (size_t)write_value(flag + length, ROUTE_FLAG_SIZE - length, &constant,
                                      values->bits[i]);
    }
}

spv_binary route_fold(const route *own, const uint32_t *words, size_t word_count, const char *flag)
{
    const char *flags[] = {flag, "--freeze-spec-const", "--fold-spec-const-op-composite"};
    spv_optimizer_t *optimizer = spvOptimizerCreate(own->environment);
    spv_binary folded = NULL;
    const bool has_run =
        spvOptimizerRegisterPassesFromFlags(optimizer, flags, sizeof flags / sizeof flags[0]) &&
        spvOptimizerRun(optimizer, words, word_count, &folded, own->optimizer) == SPV_SUCCESS;

    spvOptimizerDestroy(optimizer);
    return has_run ? folded : NULL;
}
