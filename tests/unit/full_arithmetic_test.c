/* The full level's rules for arithmetic, bit, logical, conversion and derivative instructions. */
#include "snippet.h"

#define RESULT SPVW_CODE_RESULT_TYPE
#define OPERAND SPVW_CODE_OPERAND_TYPE
#define FEATURE SPVW_CODE_USE_NEEDS_FEATURE
#define VALUE(name, type) "%" name " = " type " %a_" name " = OpUndef %" name " "

/* clang-format off */
static const snippet wide = {
    .head = "OpCapability Int64 OpCapability Float64 OpCapability Int8",
    .globals = VALUE("long", "OpTypeInt 64 1") VALUE("double", "OpTypeFloat 64")
               VALUE("byte", "OpTypeInt 8 0") VALUE("v4byte", "OpTypeVector %byte 4")
               VALUE("mat2x3", "OpTypeMatrix %v3float 2") VALUE("mat3x2", "OpTypeMatrix %v2float 3")
               "%pair = OpTypeStruct %uint %uint %signed_pair = OpTypeStruct %int %int"};

Test(full_arithmetic, scalars_and_vectors_follow_their_patterns)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpFAdd %v2float %a_v2float %a_v2float"},
        {RESULT,   .body = ">> %x = OpFAdd %int %a_int %a_int"},
        {OPERAND,  .body = ">> %x = OpFAdd %float %a_float %a_double"},
        {ACCEPTED, .body = "%x = OpIAdd %uint %a_int %a_uint"},
        {OPERAND,  .body = ">> %x = OpIAdd %uint %a_int %a_long"},
        {OPERAND,  .body = ">> %x = OpIAdd %v2int %a_v2int %a_v3int"},
        {ACCEPTED, .body = "%x = OpUDiv %uint %a_uint %a_uint"},
        {RESULT,   .body = ">> %x = OpUDiv %int %a_int %a_int"},
        {OPERAND,  .body = ">> %x = OpUMod %uint %a_uint %a_int"},
        {ACCEPTED, .body = "%x = OpShiftLeftLogical %int %a_uint %a_long"},
        {OPERAND,  .body = ">> %x = OpShiftLeftLogical %int %a_long %a_int"},
        {ACCEPTED, .body = "%x = OpBitFieldInsert %v2int %a_v2int %a_v2int %a_uint %a_long"},
        {OPERAND,  .body = ">> %x = OpBitFieldInsert %v2int %a_v2int %a_v2int %a_uint %a_v2int"},
        {ACCEPTED, .body = "%x = OpBitCount %int %a_long"},
        {OPERAND,  .body = ">> %x = OpBitCount %int %a_v2int"},
        {ACCEPTED, .body = "%x = OpAny %bool %a_v3bool"},
        {OPERAND,  .body = ">> %x = OpAny %bool %true"},
        {ACCEPTED, .body = "%x = OpIEqual %v2bool %a_v2int %a_v2uint"},
        {OPERAND,  .body = ">> %x = OpIEqual %bool %a_int %a_long"},
        {ACCEPTED, .body = "%x = OpFOrdLessThan %bool %a_double %a_double"},
        {OPERAND,  .body = ">> %x = OpFOrdLessThan %bool %a_float %a_double"},
        {ACCEPTED, .body = "%x = OpIAddCarry %pair %a_uint %a_uint"},
        {ACCEPTED, .body = "%x = OpSMulExtended %signed_pair %a_int %a_int"},
        {RESULT,   .body = ">> %x = OpUMulExtended %signed_pair %a_int %a_int"},
        {OPERAND,  .body = ">> %x = OpIAddCarry %pair %a_uint %a_int"},
        {OPERAND,  .globals = ">> %x = OpSpecConstantOp %int IAdd %int_1 %float_1"},
    };
    expect_snippets(&wide, cases);
}

Test(full_arithmetic, products_have_matching_sizes)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpMatrixTimesScalar %mat2 %a_mat2 %float_1"},
        {OPERAND,  .body = ">> %x = OpMatrixTimesScalar %mat2 %a_mat2 %a_double"},
        {ACCEPTED, .body = "%x = OpVectorTimesMatrix %v2float %a_v3float %a_mat2x3"},
        {OPERAND,  .body = ">> %x = OpVectorTimesMatrix %v3float %a_v3float %a_mat2x3"},
        {OPERAND,  .body = ">> %x = OpVectorTimesMatrix %v2float %a_v2float %a_mat2x3"},
        {ACCEPTED, .body = "%x = OpMatrixTimesVector %v3float %a_mat2x3 %a_v2float"},
        {OPERAND,  .body = ">> %x = OpMatrixTimesVector %v2float %a_mat2x3 %a_v2float"},
        {OPERAND,  .body = ">> %x = OpMatrixTimesVector %v3float %a_mat2x3 %a_v3float"},
        {ACCEPTED, .body = "%x = OpMatrixTimesMatrix %mat3 %a_mat2x3 %a_mat3x2"},
        {OPERAND,  .body = ">> %x = OpMatrixTimesMatrix %mat3 %a_mat2x3 %a_mat3"},
        {ACCEPTED, .body = "%x = OpOuterProduct %mat2x3 %a_v3float %a_v2float"},
        {OPERAND,  .body = ">> %x = OpOuterProduct %mat2x3 %a_v2float %a_v3float"},
        {ACCEPTED, .body = "%x = OpTranspose %mat2x3 %a_mat3x2"},
        {OPERAND,  .body = ">> %x = OpTranspose %mat2x3 %a_mat2x3"},
        {ACCEPTED, .body = "%x = OpDot %float %a_v2float %a_v2float"},
        {OPERAND,  .body = ">> %x = OpDot %float %a_v2float %a_v3float"},
    };
    expect_snippets(&wide, cases);
}

#define DOT(input) ".version 1.6 OpCapability DotProduct OpCapability DotProductInput" input

Test(full_arithmetic, integer_dot_products_need_their_input_capability)
{
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpSDot %int %a_int %a_uint PackedVectorFormat4x8Bit", .head = DOT("4x8BitPacked")},
        {FEATURE,  ">> %x = OpSDot %int %a_int %a_int PackedVectorFormat4x8Bit", .head = DOT("All")},
        {SPVW_CODE_OPERAND_COUNT, ">> %x = OpSDot %int %a_int %a_int", .head = DOT("4x8BitPacked")},
        {ACCEPTED, "%x = OpUDotAccSat %uint %a_v4byte %a_v4byte %a_uint", .head = DOT("4x8Bit")},
        {OPERAND,  ">> %x = OpUDotAccSat %uint %a_v4byte %a_v4byte %a_int", .head = DOT("4x8Bit")},
        {FEATURE,  ">> %x = OpSDot %int %a_v2int %a_v2int", .head = DOT("4x8Bit")},
        {ACCEPTED, "%x = OpSUDot %long %a_v2int %a_v2uint", .head = DOT("All")},
        {OPERAND,  ">> %x = OpSUDot %long %a_v2uint %a_v2int", .head = DOT("All")},
        {RESULT,   ">> %x = OpSDot %byte %a_v2int %a_v2int", .head = DOT("All")},
    };
    expect_snippets(&wide, cases);
}

Test(full_arithmetic, narrow_float_dot_products_need_their_capability)
{
    static const snippet narrow = {
        .head = "OpCapability Float16 OpCapability BFloat16TypeKHR OpCapability Float8EXT "
                "OpCapability DotProductFloat16AccFloat32VALVE "
                "OpCapability DotProductFloat8AccFloat32VALVE OpExtension \"SPV_KHR_bfloat16\" "
                "OpExtension \"SPV_EXT_float8\" OpExtension \"SPV_VALVE_mixed_float_dot_product\"",
        .globals = "%h = OpTypeFloat 16 %b = OpTypeFloat 16 BFloat16KHR %e = OpTypeFloat 8 Float8E4M3EXT "
                   VALUE("h2", "OpTypeVector %h 2") VALUE("b2", "OpTypeVector %b 2")
                   VALUE("e4", "OpTypeVector %e 4")};
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpFDot2MixAcc32VALVE %float %a_h2 %a_h2 %float_0"},
        {FEATURE,  .body = ">> %x = OpFDot2MixAcc32VALVE %float %a_b2 %a_b2 %float_0"},
        {OPERAND,  .body = ">> %x = OpFDot2MixAcc32VALVE %float %a_e4 %a_e4 %float_0"},
        {ACCEPTED, .body = "%x = OpFDot4MixAcc32VALVE %float %a_e4 %a_e4 %float_0"},
        {OPERAND,  .body = ">> %x = OpFDot4MixAcc32VALVE %float %a_e4 %a_h2 %float_0"},
        {FEATURE,  .body = ">> %x = OpDot %b %a_b2 %a_b2"},
    };
    expect_snippets(&narrow, cases);
}

Test(full_arithmetic, select_takes_composites_from_1_4)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpSelect %v2int %a_v2bool %a_v2int %a_v2int"},
        {OPERAND,  .body = ">> %x = OpSelect %v2int %true %a_v2int %a_v2int"},
        {ACCEPTED, .body = "%x = OpSelect %v2int %true %a_v2int %a_v2int", .head = ".version 1.4"},
        {FEATURE,  .body = ">> %x = OpSelect %mat2 %true %a_mat2 %a_mat2"},
        {ACCEPTED, .body = "%x = OpSelect %mat2 %true %a_mat2 %a_mat2", .head = ".version 1.4"},
        {OPERAND,  .body = ">> %x = OpSelect %mat2 %a_v2bool %a_mat2 %a_mat2", .head = ".version 1.4"},
        {OPERAND,  .body = ">> %x = OpSelect %int %true %a_int %a_uint"},
        {FEATURE,  ">> %x = OpSelect %s %true %a_s %a_s", VALUE("s", "OpTypeSampler")},
        {RESULT,   .body = ">> %x = OpSelect %void %true %true %true"},
    };
    expect_snippets(NULL, cases);
}

Test(full_arithmetic, derivatives_need_neighbouring_invocations)
{
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpDPdx %v2float %a_v2float", .model = "Fragment"},
        {RESULT,   ">> %x = OpDPdx %double %a_double", .model = "Fragment"},
        {SPVW_CODE_EXECUTION_MODEL, ">> %x = OpFwidth %float %float_1", .model = "Vertex"},
        {SPVW_CODE_EXECUTION_MODEL, .body = ">> %x = OpFwidth %float %float_1"},
        {ACCEPTED, "%x = OpFwidth %float %float_1",
         .head = "OpCapability ComputeDerivativeGroupLinearKHR OpExtension \"SPV_KHR_compute_shader_derivatives\"",
         .interface = "OpExecutionMode %main LocalSize 4 1 1 OpExecutionMode %main DerivativeGroupLinearKHR"},
    };
    expect_snippets(&wide, cases);
}

Test(full_conversions, numbers_keep_their_count_and_change_their_type)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpConvertFToU %v2uint %a_v2float"},
        {RESULT,   .body = ">> %x = OpConvertFToU %int %a_float"},
        {OPERAND,  .body = ">> %x = OpConvertSToF %float %a_v2int"},
        {ACCEPTED, .body = "%x = OpSConvert %long %a_int"},
        {OPERAND,  .body = ">> %x = OpSConvert %uint %a_int"},
        {ACCEPTED, .body = "%x = OpFConvert %double %a_float"},
        {OPERAND,  .body = ">> %x = OpFConvert %float %a_float"},
        {RESULT,   .body = ">> %x = OpQuantizeToF16 %double %a_double"},
        {ACCEPTED, .body = "%x = OpBitcast %v2float %a_long"},
        {OPERAND,  .body = ">> %x = OpBitcast %v3float %a_long"},
        {RESULT,   .body = ">> %x = OpBitcast %bool %a_int"},
        {FEATURE,  ">> %x = OpConvertUToF %half %uint_1", "%half = OpTypeFloat 16",
         "OpCapability StorageBuffer16BitAccess"},
    };
    expect_snippets(&wide, cases);
}

Test(full_conversions, pointers_cast_through_generic_and_integers)
{
    static const snippet kernel = {
        .model = "Kernel", .head = "OpCapability GenericPointer",
        .globals = VALUE("generic", "OpTypePointer Generic %uint")
                   VALUE("global", "OpTypePointer CrossWorkgroup %uint")
                   VALUE("floats", "OpTypePointer CrossWorkgroup %float")
                   VALUE("constant", "OpTypePointer UniformConstant %uint")};
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpPtrCastToGeneric %generic %a_global"},
        {OPERAND,  .body = ">> %x = OpPtrCastToGeneric %generic %a_floats"},
        {SPVW_CODE_STORAGE_CLASS, .body = ">> %x = OpPtrCastToGeneric %generic %a_constant"},
        {SPVW_CODE_STORAGE_CLASS, .body = ">> %x = OpGenericCastToPtr %global %a_global"},
        {ACCEPTED, .body = "%x = OpGenericCastToPtrExplicit %global %a_generic CrossWorkgroup"},
        {SPVW_CODE_STORAGE_CLASS, .body = ">> %x = OpGenericCastToPtrExplicit %global %a_generic Workgroup"},
        {ACCEPTED, .body = "%x = OpConvertPtrToU %uint %a_global %y = OpConvertUToPtr %floats %x"},
        {OPERAND,  .body = ">> %x = OpConvertPtrToU %uint %uint_1"},
        {OPERAND,  .body = ">> %x = OpConvertUToPtr %global %a_v2uint"},
        {ACCEPTED, .body = "%x = OpBitcast %floats %a_global"},
        {OPERAND,  .body = ">> %x = OpBitcast %floats %float_1"},
        {FEATURE,  .body = ">> %x = OpBitcast %v2uint %a_global"},
        {ACCEPTED, .body = "%x = OpBitcast %v2uint %a_global", .head = ".version 1.5"},
    };
    expect_snippets(&kernel, cases);
}

#define MATRIX(name, operands) VALUE(name, "OpTypeCooperativeMatrixKHR " operands)

Test(full_arithmetic, cooperative_matrices_agree_in_size_and_use)
{
    static const snippet cooperative = {
        .head = ".version 1.6 OpCapability VulkanMemoryModel OpCapability CooperativeMatrixKHR "
                "OpExtension \"SPV_KHR_cooperative_matrix\"",
        .memory = "Logical Vulkan",
        .globals = "%some = OpSpecConstant %uint 4 "
                   MATRIX("c", "%float %uint_3 %uint_4 %uint_4 %uint_2")
                   MATRIX("open", "%float %uint_3 %some %uint_4 %uint_2")
                   MATRIX("small", "%float %uint_3 %uint_2 %uint_4 %uint_2")
                   MATRIX("a", "%int %uint_3 %uint_4 %uint_4 %uint_0")};
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpFAdd %c %a_c %a_open"},
        {OPERAND,  .body = ">> %x = OpFAdd %c %a_c %a_small"},
        {RESULT,   .body = ">> %x = OpFRem %c %a_c %a_c"},
        {ACCEPTED, .body = "%x = OpMatrixTimesScalar %a %a_a %int_2"},
        {OPERAND,  .body = ">> %x = OpConvertFToS %a %a_c"},
    };
    expect_snippets(&cooperative, cases);
}

Test(full_conversions, arrays_hold_an_invocation_s_share_of_a_matrix)
{
    static const snippet arrays = {
        .head = ".version 1.6 OpCapability VulkanMemoryModel OpCapability CooperativeMatrixConversionQCOM "
                "OpCapability BFloat16TypeKHR OpExtension \"SPV_KHR_bfloat16\" "
                "OpExtension \"SPV_KHR_cooperative_matrix\" OpExtension \"SPV_QCOM_cooperative_matrix_conversion\"",
        .memory = "Logical Vulkan",
        .globals = "%eight = OpConstant %uint 8 " MATRIX("a", "%float %uint_3 %uint_4 %eight %uint_0")
                   MATRIX("b", "%float %uint_3 %uint_4 %eight %uint_1")
                   VALUE("floats", "OpTypeArray %float %eight") VALUE("words", "OpTypeArray %uint %eight")
                   VALUE("few", "OpTypeArray %float %uint_4")};
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpCompositeConstructCoopMatQCOM %a %a_words"},
        {RESULT,   .body = ">> %x = OpCompositeConstructCoopMatQCOM %b %a_words"},
        {ACCEPTED, .body = "%x = OpCompositeExtractCoopMatQCOM %floats %a_a"},
        {RESULT,   .body = ">> %x = OpCompositeExtractCoopMatQCOM %few %a_a"},
        {OPERAND,  .body = ">> %x = OpCompositeExtractCoopMatQCOM %floats %a_floats"},
        {ACCEPTED, .body = "%x = OpBitCastArrayQCOM %floats %a_words"},
        {OPERAND,  .body = ">> %x = OpBitCastArrayQCOM %few %a_words"},
        {OPERAND,  ">> %x = OpBitCastArrayQCOM %few %a_brains",
         "%brain = OpTypeFloat 16 BFloat16KHR " VALUE("brains", "OpTypeArray %brain %eight")},
        {ACCEPTED, .body = "%x = OpExtractSubArrayQCOM %few %a_floats %int_1"},
        {OPERAND,  .body = ">> %x = OpExtractSubArrayQCOM %few %a_words %int_1"},
    };
    expect_snippets(&arrays, cases);
}
/* clang-format on */
