/* Both tools give each listing in tests/differences the verdict that it states. */
#include <spirv-tools/libspirv.h>

#include "differences.h"
#include "operand_pattern.h"
#include "reference_fault.h"

static const char *parser_fault(test_module module)
{
    spv_context context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    const spv_result_t result =
        spvBinaryParse(context, NULL, module.words, module.byte_size / 4, NULL, NULL, NULL);

    spvContextDestroy(context);
    return result == SPV_SUCCESS ? "" : "refused";
}

Test(differences, get_the_reference_s_stated_verdict)
{
    for (const difference *each = differences(); each->name != NULL; each++) {
        const char *fault = each->level == SPVW_LEVEL_GRAMMAR
                                ? parser_fault(each->module)
                                : isolated_reference_fault(each->module);

        cr_expect(fault != NULL && (fault[0] == '\0') == each->reference_accepts, "%s: %s",
                  each->name,
                  fault == NULL      ? "crashed"
                  : fault[0] == '\0' ? "accepted"
                                     : fault);
    }
}

Test(differences, get_spvwalk_s_stated_verdict)
{
    for (const difference *each = differences(); each->name != NULL; each++) {
        /* What only spvValidate refuses is a valid module. */
        const spvw_level level = each->refusal == NULL && each->level == SPVW_LEVEL_STRUCTURE
                                     ? SPVW_LEVEL_FULL
                                     : each->level;
        const spvw_error error =
            check_bytes(each->module.words, each->module.byte_size, level, NULL);
        const char *refusal = error.status == SPVW_OK    ? ""
                              : level == SPVW_LEVEL_FULL ? rule_of(&error)
                                                         : spvw_code_name(error.code);

        cr_expect(each->refusal == NULL ? error.status == SPVW_OK
                                        : strcmp(refusal, each->refusal) == 0,
                  "%s: [%s] %s", each->name, refusal, message_of(&error));
    }
}

Test(differences, match_their_own_patterns_and_not_a_plain_module)
{
    const test_module plain = assemble("OpCapability Shader %uint = OpTypeInt 32 0 "
                                       "%one = OpConstant %uint 1 %two = OpIAdd %uint %one %one");

    for (const difference *each = differences(); each->name != NULL; each++) {
        if (each->seeded[0] != '\0') {
            cr_expect(has_operand_like(each->module, each->seeded), "%s", each->name);
            cr_expect_not(has_operand_like(plain, each->seeded), "%s", each->name);
        }
    }
    free(plain.words);
}
