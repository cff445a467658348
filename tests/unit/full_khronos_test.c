/* The KHR and EXT extensions that add only a few instructions. */
#include "signature.h"

Test(full_khronos, in_a_shader)
{
    /* clang-format off */
    static const snippet shared = {
        .head = CAPABILITY(GroupNonUniformArithmetic)
                CAPABILITY(SubgroupBallotKHR) CAPABILITY(SubgroupVoteKHR) CAPABILITY(QuadControlKHR)
                CAPABILITY(ArithmeticFenceEXT) CAPABILITY(GroupNonUniformPartitionedEXT)
                CAPABILITY(GroupUniformArithmeticKHR) EXTENSION(KHR_shader_ballot)
                EXTENSION(KHR_subgroup_vote) EXTENSION(KHR_quad_control)
                EXTENSION(EXT_arithmetic_fence) EXTENSION(EXT_shader_subgroup_partitioned)
                EXTENSION(KHR_uniform_group_instructions)
                "OpExtension \"SPV_KHR_non_semantic_info\" "
                "%printf = OpExtInstImport \"NonSemantic.DebugPrintf\" "
                "%break = OpExtInstImport \"NonSemantic.DebugBreak\"",
        .annotations = "%format = OpString \"f\"",
    };
    /* clang-format on */
    static const char *const rows[] = {
        "%r = OpSubgroupAllKHR %bool %true",
        "%r = OpSubgroupAnyKHR %bool %true",
        "%r = OpSubgroupAllEqualKHR %bool %true",
        "%r = OpGroupNonUniformQuadAllKHR %bool %true",
        "%r = OpGroupNonUniformQuadAnyKHR %bool %true",
        "%r = OpSubgroupBallotKHR %v4int %true",
        "%r = OpSubgroupFirstInvocationKHR %float %float_1",
        "%r = OpSubgroupReadInvocationKHR %int %int_1 %uint_0",
        "%r = OpGroupNonUniformPartitionEXT %v4int %a_v2bool",
        "%r = OpGroupIMulKHR %v2int %uint_2 Reduce %a_v2int",
        "%r = OpGroupFMulKHR %v3float %uint_3 InclusiveScan %a_v3float",
        "%r = OpGroupBitwiseAndKHR %uint %uint_2 Reduce %uint_1",
        "%r = OpGroupBitwiseOrKHR %int %uint_2 Reduce %int_1",
        "%r = OpGroupBitwiseXorKHR %v4uint %uint_2 Reduce %a_v4uint",
        "%r = OpGroupLogicalAndKHR %bool %uint_2 Reduce %true",
        "%r = OpGroupLogicalOrKHR %v2bool %uint_2 Reduce %a_v2bool",
        "%r = OpGroupLogicalXorKHR %bool %uint_3 Reduce %true",
        "%r = OpArithmeticFenceEXT %v2float %a_v2float",
        "%r = OpExtInst %void ~%printf 1 %format ~%a_v2float ~%true",
        "%r = OpExtInst %void ~%break 1",
    };
    static const snippet cases[] = {
        {SPVW_CODE_SCOPE, ">> %r = OpGroupIMulKHR %int %uint_1 Reduce %int_1"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpSubgroupBallotKHR %v2uint %true"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpArithmeticFenceEXT %int %int_1"},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}

Test(full_khronos, poison)
{
    static const snippet shared = {.head = CAPABILITY(PoisonFreezeKHR) EXTENSION(KHR_poison_freeze),
                                   .interface = "OpExecutionMode %main ArithmeticPoisonKHR"};
    static const snippet cases[] = {
        {ACCEPTED, "%p = OpPoisonKHR %mat2 %r = OpFreezeKHR %mat2 %p"},
        {SPVW_CODE_RESULT_TYPE, ">> %p = OpPoisonKHR %void"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpFreezeKHR %uint %int_1"},
        {SPVW_CODE_EXECUTION_MODE, .interface = ""},
    };
    expect_snippets(&shared, cases);
}

Test(full_khronos, untyped_pointers)
{
#define COPY "%r = OpUntypedGroupAsyncCopyKHR %event %uint_2 "
    /* clang-format off */
    static const snippet shared = {
        .model = "Kernel",
        .head = CAPABILITY(Int64) CAPABILITY(UntypedPointersKHR) EXTENSION(KHR_untyped_pointers),
        .globals = TYPE(event, "Event") TYPE(long, "Int 64 0") TYPE(local, "UntypedPointerKHR Workgroup")
                   TYPE(global, "UntypedPointerKHR CrossWorkgroup") TYPE(typed, "Pointer CrossWorkgroup %uint"),
    };
    /* clang-format on */
    static const char *const rows[] = {
        "OpUntypedPrefetchKHR %a_typed %a_long",
        "OpUntypedPrefetchKHR %a_global %uint_4 %uint_1 %uint_3 %uint_1",
        COPY "%a_local %a_global %uint_4 %uint_2 %uint_1 %a_event",
        COPY "%a_global %a_local %uint_4 %uint_2 %uint_1 %a_event Aligned 4 Aligned 4",
    };
    static const snippet cases[] = {
        {SPVW_CODE_STORAGE_CLASS, ">> OpUntypedPrefetchKHR %a_local %uint_4"},
        {SPVW_CODE_OPERAND_VALUE, ">> OpUntypedPrefetchKHR %a_global %uint_4 %uint_2"},
        {SPVW_CODE_OPERAND_VALUE, ">> OpUntypedPrefetchKHR %a_global %uint_4 %uint_0 %uint_4"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, ">> OpUntypedPrefetchKHR %a_global %uint_4 %a_long"},
        {SPVW_CODE_STORAGE_CLASS, ">> " COPY "%a_local %a_local %uint_4 %uint_2 %uint_1 %a_event"},
        {SPVW_CODE_OPERAND_TYPE, ">> " COPY "%a_local %a_typed %uint_4 %uint_2 %uint_1 %a_event"},
        {SPVW_CODE_OPERAND_TYPE, ">> " COPY "%a_local %a_global %uint_4 %uint_2 %a_long %a_event"},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}
