/* What stripping removes, and what it must keep. */
#include <string.h>

#include "edits.h"

#define PRINTF "%1 = OpExtInstImport \"NonSemantic.DebugPrintf\" "
#define CL_DEBUG "%2 = OpExtInstImport \"OpenCL.DebugInfo.100\" "
#define EXTENSION "OpExtension \"SPV_KHR_non_semantic_info\" "
#define STRING "%3 = OpString \"s\" "
#define VOID "%4 = OpTypeVoid "
#define PRINT "%5 = OpExtInst %4 %1 !1 %3 "
#define SOURCE "%6 = OpExtInst %4 %2 DebugSource %3 "
#define HLSL "OpExtension \"SPV_GOOGLE_hlsl_functionality1\" "
#define STRINGS "OpExtension \"SPV_GOOGLE_decorate_string\" "
#define USER_TYPE "OpExtension \"SPV_GOOGLE_user_type\" "
#define HINTS                                                                                      \
    "OpDecorateString %4 UserSemantic \"s\" OpDecorateId %4 CounterBuffer %4 "                     \
    "OpMemberDecorateString %4 0 UserTypeGOOGLE \"t\" OpDecorate %4 UserSemantic \"s\" "           \
    "OpMemberDecorate %4 0 UserSemantic \"s\" "
#define NO_HINT "OpMemberDecorate %4 5635 Offset 5635 OpDecorate %4 Location 5635 "
#define OTHER_ID "OpDecorateId %4 AlignmentId %4 "
#define OTHER_STRING "OpDecorateString %4 MemoryALTERA \"m\" "

static const struct {
    uint32_t flags;
    const char *before, *after; /* NULL after: nothing changes */
} cases[] = {
    {0,
     STRING "OpSourceExtension \"e\" OpSource GLSL 450 %3 \"a\" OpSourceContinued \"b\" "
            "OpName %4 \"n\" OpMemberName %4 0 \"m\" OpModuleProcessed \"p\" OpLine %3 1 1 " VOID
            "OpNoLine",
     VOID},
    /* A literal that equals a string's id is no use of it. */
    {0, STRING VOID "%7 = OpTypeVector %4 3", VOID "%7 = OpTypeVector %4 3"},
    {0, EXTENSION PRINTF STRING "%7 = OpString \"unused\" " VOID PRINT,
     EXTENSION PRINTF STRING VOID PRINT},
    {0, CL_DEBUG STRING VOID SOURCE, CL_DEBUG VOID},
    {0, PRINTF CL_DEBUG STRING VOID SOURCE PRINT, PRINTF CL_DEBUG STRING VOID PRINT},
    /* Decorations go with their target, unless a group names it. */
    {0, STRING "OpDecorateString %3 UserSemantic \"u\" " VOID, VOID},
    {0, STRING "%7 = OpDecorationGroup OpGroupDecorate %7 %3", NULL},
    /* What stays uses a debug instruction, before or after its definition. */
    {0, PRINTF CL_DEBUG STRING VOID SOURCE "%5 = OpExtInst %4 %1 !1 %6", NULL},
    {0, PRINTF CL_DEBUG STRING VOID "%5 = OpExtInstWithForwardRefsKHR %4 %1 !1 %6 " SOURCE, NULL},
    {SPVW_STRIP_NON_SEMANTIC,
     EXTENSION "OpExtension \"SPV_KHR_non_semantic_info2\" OpExtension \"SPV\" "
               "OpExtension \"SPV_KHR_relaxed_extended_instruction\" " PRINTF STRING
               "OpDecorate %5 RelaxedPrecision " VOID PRINT
               "%7 = OpExtInstWithForwardRefsKHR %4 %1 !9 %7",
     "OpExtension \"SPV_KHR_non_semantic_info2\" OpExtension \"SPV\" " VOID},
    {SPVW_STRIP_NON_SEMANTIC, EXTENSION PRINTF STRING VOID PRINT "%7 = OpCopyObject %4 %5", NULL},
    {SPVW_STRIP_NON_SEMANTIC, EXTENSION PRINTF STRING VOID "%7 = OpPhi %4 %5 %8 " PRINT, NULL},
    {SPVW_STRIP_NON_SEMANTIC, HLSL STRINGS USER_TYPE HINTS VOID, NULL},
    {SPVW_STRIP_REFLECTION, HLSL STRINGS USER_TYPE EXTENSION HINTS NO_HINT HINTS VOID,
     EXTENSION NO_HINT VOID},
    {SPVW_STRIP_REFLECTION, HLSL STRINGS HINTS OTHER_STRING VOID, STRINGS OTHER_STRING VOID},
    /* Until an opcode is in the core, the extension that alone allows it stays. */
    {SPVW_STRIP_REFLECTION, ".version 1.3 " HLSL HINTS OTHER_STRING VOID,
     ".version 1.3 " HLSL OTHER_STRING VOID},
    {SPVW_STRIP_REFLECTION, ".version 1.4 " HLSL OTHER_STRING VOID,
     ".version 1.4 " OTHER_STRING VOID},
    {SPVW_STRIP_REFLECTION, ".version 1.3 " HLSL STRINGS OTHER_STRING VOID,
     ".version 1.3 " STRINGS OTHER_STRING VOID},
    {SPVW_STRIP_REFLECTION, ".version 1.1 " HLSL OTHER_ID VOID, NULL},
    {SPVW_STRIP_REFLECTION, ".version 1.2 " HLSL OTHER_ID VOID, ".version 1.2 " OTHER_ID VOID},
};

Test(strip, removes_debug_information_and_keeps_what_is_used)
{
    for (size_t i = 0; i < 2 * (sizeof cases / sizeof cases[0]); i++) {
        const char *before = cases[i / 2].before;

        expect_edit(&(test_edit){.strip_flags = cases[i / 2].flags, .in_place = i % 2}, before,
                    cases[i / 2].after != NULL ? cases[i / 2].after : before);
    }
}

Test(strip, keeps_a_string_that_an_unknown_instruction_may_use)
{
    const spvw_options options = {sizeof options, SPVW_OPTION_ALLOW_UNKNOWN, 0, 0, NULL};

    expect_edit(&(test_edit){.options = &options}, STRING "OpNoLine OpStore %3 %3 !0x40000000 !99",
                STRING "OpStore %3 %3 !0x40000000 !99");
}

Test(strip, leaves_a_refused_module_untouched)
{
    expect_edit_refused(&(test_edit){.in_place = true}, STRING VOID ">> OpUnknown(19, 2) %4",
                        SPVW_CODE_ID_REDEFINED);
}

Test(strip, writes_nothing_unless_all_of_it_fits)
{
    const test_module module = assemble(STRING VOID);
    uint32_t output[7] = {0};
    char scratch[1024];
    spvw_error error;
    size_t size;

    cr_expect_eq(spvw_strip(module.words, module.byte_size, NULL, 0, output, sizeof output - 1,
                            &size, scratch, sizeof scratch, &error),
                 SPVW_ERR_BUFFER_TOO_SMALL);
    cr_expect(error.needed_bytes == sizeof output && output[0] == 0);
    cr_expect_eq(spvw_strip(module.words, module.byte_size, NULL, 0, output, sizeof output, &size,
                            scratch, sizeof scratch, NULL),
                 SPVW_OK);
    cr_expect_eq(spvw_strip(module.words, module.byte_size, NULL, 4, output, sizeof output, &size,
                            scratch, sizeof scratch, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
    free(module.words);
}
