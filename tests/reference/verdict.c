/* Runs both validators on one module. */
#include "verdict.h"

#include "differences.h"
#include "reference_fault.h"

bool expect_reference_verdict(const char *text, const char *excuse)
{
    const test_module module = assemble(text);
    const spvw_error ours = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, NULL);
    const char *fault = reference_fault(module);
    const bool valid = fault[0] == '\0';
    const bool excused =
        excuse != NULL && strcmp(rule_of(&ours), difference_named(excuse)->refusal) == 0;

    if (valid ? ours.status != SPVW_OK && !excused : ours.status == SPVW_OK) {
        cr_expect_fail("ours: %s\ntheirs: %s\n%s", message_of(&ours), valid ? "no error" : fault,
                       text);
    }
    free(module.words);
    return valid;
}
