/* Long vectors, and those whose length a specialization constant gives. */
#include "snippet.h"

#define VALUE(name, type) "%" name "_t = " type " %" name " = OpUndef %" name "_t "

/* No default fits any of the cases. */
/* clang-format off */
static const snippet vectors = {
    .model = "Fragment",
    .head = "OpCapability LongVectorEXT OpCapability ImageQuery OpCapability GroupNonUniformBallot"
            " OpCapability DotProduct OpCapability DotProductInput4x8Bit"
            " OpExtension \"SPV_EXT_long_vector\" OpExtension \"SPV_KHR_integer_dot_product\""
            " %glsl = OpExtInstImport \"GLSL.std.450\"",
    .globals =
        "%n = OpSpecConstant %uint 0 %seven = OpConstant %uint 7 %byte = OpTypeInt 8 1 "
        VALUE("floats", "OpTypeVectorIdEXT %float %n") VALUE("uints", "OpTypeVectorIdEXT %uint %n")
        VALUE("bools", "OpTypeVectorIdEXT %bool %n") VALUE("bytes", "OpTypeVectorIdEXT %byte %n")
        VALUE("f7", "OpTypeVectorIdEXT %float %seven") VALUE("u7", "OpTypeVector %uint 7")
        VALUE("b4", "OpTypeVector %byte 4")
        VALUE("image", "OpTypeImage %float 2D 0 0 0 1 Unknown")
        VALUE("texture", "OpTypeSampledImage %image_t"),
};
/* clang-format on */

#define DO ">> %r = Op"

Test(full_long_vectors, a_specialized_length_fits_any_count)
{
    static const snippet cases[] = {
        {ACCEPTED, DO "Bitcast %v4uint %floats"},
        {ACCEPTED, DO "Bitcast %bytes_t %float_1"},
        {ACCEPTED, DO "ConvertFToU %v3uint %floats"},
        {ACCEPTED, DO "IAdd %v2uint %uints %a_v2int"},
        {ACCEPTED, DO "ShiftLeftLogical %uints_t %uints %u7"},
        {ACCEPTED, DO "FOrdEqual %v4bool %floats %floats"},
        {ACCEPTED, DO "Select %v4float %bools %a_v4float %a_v4float"},
        {ACCEPTED, DO "MatrixTimesVector %floats_t %a_mat4 %floats"},
        {ACCEPTED, DO "VectorTimesMatrix %floats_t %floats %a_mat3"},
        {ACCEPTED, DO "OuterProduct %mat2 %floats %floats"},
        {ACCEPTED, DO "SDot %int %bytes %b4"},
        {ACCEPTED, DO "ExtInst %floats_t %glsl Cross %floats %floats"},
        {ACCEPTED, DO "ExtInst %uint %glsl PackHalf2x16 %floats"},
        {ACCEPTED, DO "ExtInst %floats_t %glsl Ldexp %floats %a_v2int"},
        {ACCEPTED, DO "GroupNonUniformBallot %uints_t %uint_3 %true"},
        {ACCEPTED, DO "ImageSampleExplicitLod %floats_t %texture %floats Grad %floats %floats"},
        {ACCEPTED, DO "ImageQuerySizeLod %uints_t %image %int_0"},
    };
    expect_snippets(&vectors, cases);
}

Test(full_long_vectors, a_fixed_length_must_fit)
{
    static const snippet cases[] = {
        {ACCEPTED, DO "Bitcast %u7_t %f7"},
        {ACCEPTED, DO "ImageSampleImplicitLod %v4float %texture %f7"},
        {SPVW_CODE_OPERAND_TYPE, DO "Bitcast %v4uint %f7"},
        {SPVW_CODE_OPERAND_TYPE, DO "IAdd %v2uint %u7 %a_v2int"},
        {SPVW_CODE_OPERAND_TYPE, DO "MatrixTimesVector %v4float %a_mat4 %f7"},
        {SPVW_CODE_RESULT_TYPE, DO "ExtInst %f7_t %glsl Cross %f7 %f7"},
        {SPVW_CODE_OPERAND_TYPE, DO "ImageSampleExplicitLod %v4float %texture %f7 Grad %f7 %f7"},
        {SPVW_CODE_RESULT_TYPE, DO "ImageQuerySizeLod %u7_t %image %int_0"},
    };
    expect_snippets(&vectors, cases);
}

Test(full_long_vectors, specialization_mends_only_the_length)
{
    static const snippet cases[] = {
        {SPVW_CODE_OPERAND_TYPE, DO "FAdd %v4float %floats %a_v4float"},
        {SPVW_CODE_OPERAND_TYPE, DO "IAdd %v2uint %bytes %a_v2int"},
        {SPVW_CODE_OPERAND_TYPE, DO "ExtInst %uint %glsl PackHalf2x16 %uints"},
    };
    expect_snippets(&vectors, cases);
}

Test(full_long_vectors, a_cooperative_vector_is_of_numbers)
{
    static const snippet cooperative = {
        .head = "OpCapability CooperativeVectorNV OpExtension \"SPV_NV_cooperative_vector\""};
    static const snippet cases[] = {
        {ACCEPTED, .globals = "%t = OpTypeVectorIdEXT %float %uint_3"},
        {SPVW_CODE_OPERAND_TYPE, .globals = ">> %t = OpTypeVectorIdEXT %bool %uint_3"},
    };
    expect_snippets(&cooperative, cases);
}
