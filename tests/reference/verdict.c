/* Runs both validators on one module. */
#include "verdict.h"

#include "reference_fault.h"

bool expect_reference_verdict(const char *text, spvw_code tolerated)
{
    const test_module module = assemble(text);
    const spvw_error ours = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, NULL);
    const char *fault = reference_fault(module);
    const bool valid = fault[0] == '\0';

    if (valid ? ours.status != SPVW_OK && ours.code != tolerated : ours.status == SPVW_OK) {
        cr_expect_fail("ours: %s\ntheirs: %s\n%s", message_of(&ours), valid ? "no error" : fault,
                       text);
    }
    free(module.words);
    return valid;
}
