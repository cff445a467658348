/* The full level's rules for the decorations and the data that small extensions add. */
#include "snippet.h"

#define TARGET SPVW_CODE_DECORATION_TARGET
#define VALUE SPVW_CODE_OPERAND_VALUE

#define ALIASING                                                                                   \
    "OpCapability MemoryAccessAliasingINTEL OpExtension \"SPV_INTEL_memory_access_aliasing\""
#define SCOPES                                                                                     \
    "%domain = OpAliasDomainDeclINTEL %scope = OpAliasScopeDeclINTEL %domain "                     \
    "%list = OpAliasScopeListDeclINTEL %scope "

static const snippet atomic = {
    .head = ".version 1.4 OpCapability SpecConditionalINTEL " ALIASING
            " OpExtension \"SPV_INTEL_function_variants\"",
    .interface = "%v",
    .annotations = SCOPES,
    .globals =
        "%p = OpTypePointer Workgroup %int %v = OpVariable %p Workgroup %s = OpTypeStruct %int",
    .body = "%x = OpAtomicLoad %int %v %int_2 %int_0 %y = OpSNegate %int %x"};

Test(full_extension_data, a_decoration_has_the_instruction_for_its_parameters)
{
    static const snippet cases[] = {
        {ACCEPTED, .annotations = "OpDecorateId %x NoAliasINTEL %list"},
        {VALUE, .annotations = ">> OpDecorate %x NoAliasINTEL %list"},
        {VALUE, .annotations = ">> OpDecorate %x AliasScopeINTEL %list"},
        {VALUE, .annotations = ">> OpMemberDecorate %s 0 AliasScopeINTEL %list"},
        {ACCEPTED, .annotations = "OpDecorate %x ConditionalINTEL %c",
         .globals = "%c = OpSpecConstantTrue %bool"},
        {ACCEPTED,
         .annotations = "OpDecorate %v UserSemantic \"a\" OpDecorateString %v UserSemantic \"b\""},
        {VALUE, .annotations = ">> OpDecorateString %v Restrict"},
        {VALUE, .annotations = ">> OpMemberDecorateString %s 0 Offset 0"},
        {ACCEPTED, .annotations = "OpDecorate %y NoSignedWrap"},
        {TARGET, .annotations = ">> OpDecorate %y NoUnsignedWrap"},
    };
    expect_snippets(&atomic, cases);
}

Test(full_extension_data, llvm_may_write_an_aliasing_scope_plain)
{
    snippet parts = atomic;

    parts.annotations = SCOPES "OpDecorate %x NoAliasINTEL %list";
    const test_module module = assemble_snippet(&parts);

    module.words[2] = 43u << 16;
    expect_verdict(SPVW_LEVEL_FULL, module, ACCEPTED, "LLVM's back end", 0);
}

Test(full_extension_data, constant_data_is_packed_and_a_message_laid_out)
{
#define ABORT(operands) ">> OpAbortKHR " operands " %after = OpLabel"
    static const snippet shared = {
        .head = "OpCapability Int8 OpCapability ConstantDataKHR OpCapability AbortKHR "
                "OpExtension \"SPV_KHR_constant_data\" OpExtension \"SPV_KHR_abort\"",
        .annotations = "OpDecorate %strided ArrayStride 1",
        .globals = "%char = OpTypeInt 8 0 %text = OpTypeArray %char %int_4 "
                   "%strided = OpTypeArray %char %int_4 %data = OpConstantDataKHR %text 7"};
    static const snippet cases[] = {
        {ACCEPTED, ABORT("%strided %data"), .annotations = "OpDecorate %text UTFEncodedKHR"},
        {SPVW_CODE_DECORATION_MISSING, ABORT("%text %data")},
        {SPVW_CODE_OPERAND_TYPE, ABORT("%bool %true")},
        {SPVW_CODE_RESULT_TYPE, .globals = ">> %x = OpConstantDataKHR %strided 7"},
        {TARGET, .annotations = ">> OpDecorate %char UTFEncodedKHR"},
    };
    expect_snippets(&shared, cases);
}

Test(full_extension_data, fast_math_default_excludes_decorated_constants)
{
#define DEFAULT .interface = "OpExecutionModeId %main FPFastMathDefault %float %uint_0"
#define EXACT .annotations = "OpDecorate %sum NoContraction"
#define USE ">> %x = OpCompositeExtract %float %pair 0"
    static const snippet shared = {.model = "Kernel",
                                   .head = "OpCapability Shader OpCapability FloatControls2 "
                                           "OpExtension \"SPV_KHR_float_controls2\"",
                                   .globals =
                                       "%sum = OpSpecConstantOp %float FAdd %float_0 %float_1 "
                                       "%pair = OpSpecConstantComposite %v2float %sum %float_0"};
    static const snippet cases[] = {
        {SPVW_CODE_EXECUTION_MODEL, USE, DEFAULT, EXACT},
        {SPVW_CODE_EXECUTION_MODEL, ">> %x = OpFNegate %float %sum", DEFAULT,
         .annotations = "OpDecorate %sum FPFastMathMode Fast"},
        {ACCEPTED, USE, EXACT},
        {ACCEPTED, USE, DEFAULT},
        {ACCEPTED, "%x = OpFNegate %float %float_1", DEFAULT, EXACT},
    };
    expect_snippets(&shared, cases);
}
