/* The full level's rules for type declarations. */
#include "snippet.h"

#define FEATURE SPVW_CODE_USE_NEEDS_FEATURE
#define VALUE SPVW_CODE_OPERAND_VALUE
#define TYPE SPVW_CODE_OPERAND_TYPE
#define BLOCK SPVW_CODE_BLOCK_STRUCTURE
#define FLOAT8 "OpCapability Float8EXT OpExtension \"SPV_EXT_float8\""
#define BFLOAT "OpCapability BFloat16TypeKHR OpExtension \"SPV_KHR_bfloat16\""
#define ANY_WIDTH                                                                                  \
    "OpCapability ArbitraryPrecisionIntegersALTERA "                                               \
    "OpExtension \"SPV_ALTERA_arbitrary_precision_integers\""
#define INT4 "OpCapability Int4TypeINTEL OpExtension \"SPV_INTEL_int4\""

Test(full_types, an_unusual_width_needs_its_capability)
{
    static const snippet cases[] = {
        {ACCEPTED, .globals = "%t = OpTypeInt 4 0", .head = INT4},
        {VALUE, .globals = ">> %t = OpTypeInt 7 0"},
        {ACCEPTED, .globals = "%t = OpTypeInt 7 0", .head = ANY_WIDTH},
        {VALUE, .globals = ">> %t = OpTypeInt 0 0", .head = ANY_WIDTH},
        {ACCEPTED, .globals = "%t = OpTypeFloat 64", .head = "OpCapability Float64"},
        {VALUE, .globals = ">> %t = OpTypeFloat 8", .head = FLOAT8},
        {ACCEPTED, .globals = "%t = OpTypeFloat 8 Float8E4M3EXT", .head = FLOAT8},
        {VALUE, .globals = ">> %t = OpTypeFloat 16 Float8E5M2EXT", .head = FLOAT8},
        {ACCEPTED, .globals = "%t = OpTypeFloat 16 BFloat16KHR", .head = BFLOAT},
        {VALUE, .globals = ">> %t = OpTypeFloat 32 BFloat16KHR", .head = BFLOAT},
    };
    expect_snippets(NULL, cases);
}

Test(full_types, signedness_is_0_or_1_and_0_in_a_kernel)
{
    static const snippet cases[] = {
        {VALUE, .globals = ">> %t = OpTypeInt 32 2"},
        {VALUE, .globals = ">> %t = OpTypeInt 32 1", .model = "Kernel"},
        {ACCEPTED, .globals = "%t = OpTypeInt 8 0", .head = "OpCapability Int8", .model = "Kernel"},
    };
    expect_snippets(NULL, cases);
}

Test(full_types, vectors_and_matrices_are_small_and_made_of_scalars)
{
#define LONG_VECTOR "OpCapability LongVectorEXT OpExtension \"SPV_EXT_long_vector\""
#define POINTERS "%p = OpTypePointer CrossWorkgroup %uint "
    static const snippet cases[] = {
        {TYPE, .globals = ">> %t = OpTypeVector %v2int 2"},
        {SPVW_CODE_OPERAND_NOT_TYPE, .globals = ">> %t = OpTypeVector %int_1 2"},
        {VALUE, .globals = ">> %t = OpTypeVector %int 1"},
        {VALUE, .globals = ">> %t = OpTypeVector %int 5"},
        {ACCEPTED, .globals = "%t = OpTypeVector %int 5", .head = LONG_VECTOR},
        {VALUE, .globals = ">> %t = OpTypeVector %int 0", .head = LONG_VECTOR},
        {FEATURE, .globals = ">> %t = OpTypeVector %int 8"},
        {ACCEPTED, .globals = "%t = OpTypeVector %uint 16", .head = "OpCapability Vector16",
         .model = "Kernel"},
        {TYPE, .globals = POINTERS ">> %t = OpTypeVector %p 2", .model = "Kernel"},
        {ACCEPTED, .globals = POINTERS "%t = OpTypeVector %p 2", .model = "Kernel",
         .head = "OpCapability MaskedGatherScatterINTEL "
                 "OpExtension \"SPV_INTEL_masked_gather_scatter\""},
        {ACCEPTED, .globals = "%t = OpTypeMatrix %v2float 4"},
        {VALUE, .globals = ">> %t = OpTypeMatrix %v2float 5"},
        {VALUE, .globals = ">> %t = OpTypeMatrix %v2float 1"},
        {TYPE, .globals = ">> %t = OpTypeMatrix %v2int 2"},
        {TYPE, .globals = ">> %t = OpTypeMatrix %float 2"},
    };
    expect_snippets(NULL, cases);
}

Test(full_types, an_array_has_data_and_a_positive_length)
{
    static const snippet cases[] = {
        {ACCEPTED, .globals = "%t = OpTypeArray %int %int_1 %u = OpTypeRuntimeArray %t"},
        {TYPE, .globals = ">> %t = OpTypeArray %void %int_1"},
        {TYPE, .globals = ">> %t = OpTypeRuntimeArray %void"},
        {SPVW_CODE_OPERAND_NOT_TYPE, .globals = ">> %t = OpTypeArray %int_1 %int_1"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, .globals = ">> %t = OpTypeArray %int %int"},
        {TYPE, .globals = ">> %t = OpTypeArray %int %float_1"},
        {VALUE, .globals = ">> %t = OpTypeArray %int %int_0"},
        {VALUE, .globals = ">> %t = OpTypeArray %int %a_uint"},
        {VALUE, .globals = "%n = OpConstant %int -1 >> %t = OpTypeArray %int %n"},
        {ACCEPTED, .globals = "%n = OpConstant %uint 4294967295 %t = OpTypeArray %int %n"},
        {ACCEPTED, .globals = "%n = OpSpecConstant %uint 0 %t = OpTypeArray %int %n"},
    };
    expect_snippets(NULL, cases);
}

Test(full_types, blocks_and_built_ins_do_not_nest)
{
    static const snippet shared = {.globals = "%s = OpTypeStruct %v4float %float"};
#define BUILT_INS "OpMemberDecorate %s 0 BuiltIn Position OpMemberDecorate %s 1 BuiltIn PointSize"
#define S_BLOCK "OpDecorate %s Block "
    static const snippet cases[] = {
        {TYPE, .globals = ">> %t = OpTypeStruct %int %void"},
        {SPVW_CODE_OPERAND_NOT_TYPE, .globals = ">> %t = OpTypeStruct %int %int_1"},
        {ACCEPTED, .globals = "%t = OpTypeStruct %s", .annotations = S_BLOCK},
        {BLOCK, .globals = "%a = OpTypeArray %s %int_1 >> %t = OpTypeStruct %a",
         .annotations = S_BLOCK "OpDecorate %t BufferBlock"},
        {BLOCK, .globals = ">> %a = OpTypeRuntimeArray %s",
         .annotations = S_BLOCK "OpDecorate %a ArrayStride 32"},
        {ACCEPTED, .globals = "%a = OpTypeRuntimeArray %s",
         .annotations = "OpDecorate %a ArrayStride 32"},
        {ACCEPTED, .globals = "%a = OpTypeArray %s %int_2", .annotations = BUILT_INS},
        {BLOCK, .globals = ">> %t = OpTypeStruct %s", .annotations = BUILT_INS},
        {BLOCK, .annotations = "OpMemberDecorate %s 0 BuiltIn Position"},
    };
    expect_snippets(&shared, cases);
}

Test(full_types, pointers_and_functions_name_types)
{
#define FORWARD "OpTypeForwardPointer %p CrossWorkgroup %s = OpTypeStruct %p "
    static const snippet shared = {.model = "Kernel"};
    static const snippet cases[] = {
        {SPVW_CODE_OPERAND_NOT_TYPE, .globals = ">> %p = OpTypePointer Function %uint_1"},
        {ACCEPTED, .globals = FORWARD "%p = OpTypePointer CrossWorkgroup %s"},
        {SPVW_CODE_STORAGE_CLASS, .globals = ">> " FORWARD "%p = OpTypePointer Workgroup %s"},
        {TYPE, .globals = ">> " FORWARD "%p = OpTypePointer CrossWorkgroup %uint"},
        {SPVW_CODE_OPERAND_DEFINITION, .globals = "%s = OpTypeStruct %p = OpTypePointer Workgroup "
                                                  "%s >> OpTypeForwardPointer %p Workgroup"},
        {TYPE, .globals = ">> OpTypeForwardPointer %p Workgroup %p = OpTypeArray %p %uint_1"},
        {SPVW_CODE_OPERAND_DEFINITION, .globals =
                                           FORWARD ">> OpTypeForwardPointer %p CrossWorkgroup "
                                                   "%p = OpTypePointer CrossWorkgroup %s"},
        {ACCEPTED, .globals = "%f = OpTypeFunction %void %uint"},
        {TYPE, .globals = ">> %f = OpTypeFunction %uint %void"},
        {SPVW_CODE_OPERAND_NOT_TYPE, .globals = ">> %f = OpTypeFunction %uint_1"},
        {SPVW_CODE_OPERAND_DEFINITION, .globals = ">> %t = OpTypeStruct %main_type"},
        {SPVW_CODE_OPERAND_DEFINITION, .globals = ">> %t = OpTypePointer Function %main_type"},
        {SPVW_CODE_OPERAND_DEFINITION, .globals = ">> %x = OpUndef %main_type"},
        {ACCEPTED, .annotations = "OpName %main_type \"f\""},
    };
    expect_snippets(&shared, cases);
}

Test(full_types, only_aggregates_and_pointers_may_be_declared_twice)
{
    static const snippet cases[] = {
        {SPVW_CODE_DUPLICATE_TYPE, .globals = ">> %t = OpTypeBool"},
        {SPVW_CODE_DUPLICATE_TYPE, .globals = ">> %t = OpTypeVector %uint 3"},
        {SPVW_CODE_DUPLICATE_TYPE,
         .globals = "%f = OpTypeFunction %int %int %g = OpTypeFunction %int %uint "
                    ">> %h = OpTypeFunction %int %int"},
        {ACCEPTED, .globals = "%a = OpTypeStruct %int %b = OpTypeStruct %int "
                              "%c = OpTypeArray %a %int_1 %d = OpTypeArray %a %int_1 "
                              "%e = OpTypePointer Private %a %f = OpTypePointer Private %a"},
    };
    expect_snippets(NULL, cases);
}
