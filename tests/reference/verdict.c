/* Runs both validators on one module. */
#include "verdict.h"

#include <spirv-tools/libspirv.h>

bool expect_reference_verdict(const char *text, spvw_code tolerated)
{
    const test_module module = assemble(text);
    const spvw_error ours = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, NULL);
    spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    spv_diagnostic diagnostic = NULL;
    const bool valid =
        spvValidateBinary(context, module.words, module.byte_size / 4, &diagnostic) == SPV_SUCCESS;

    if (valid ? ours.status != SPVW_OK && ours.code != tolerated : ours.status == SPVW_OK) {
        cr_expect_fail("ours: %s\ntheirs: %s\n%s", message_of(&ours),
                       valid ? "no error" : diagnostic->error, text);
    }
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
    free(module.words);
    return valid;
}
