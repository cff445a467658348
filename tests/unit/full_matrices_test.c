/* Cooperative matrices and vectors, tensors and graphs. */
#include "snippet.h"

#define VALUE(name, type) "%" name "_t = " type " %" name " = OpUndef %" name "_t "
#define SHARED(name, type)                                                                         \
    "%" name "_p = OpTypePointer Workgroup " type " %" name " = OpVariable %" name "_p Workgroup "
#define MATRIX(name, component, rows, columns, use)                                                \
    VALUE(name, "OpTypeCooperativeMatrixKHR " component " %uint_3 %uint_" rows " %uint_" columns   \
                " %uint_" use)
#define FUNCTION(name, parameters)                                                                 \
    "%" name " = OpFunction %float None %" name "_t " parameters " %" name                         \
    "_b = OpLabel OpReturnValue %float_0 OpFunctionEnd "
#define PARAMETER(name, type) "%" name " = OpFunctionParameter " type " "

/* clang-format off */
static const snippet matrices = {
    .head = ".version 1.3 OpCapability VulkanMemoryModel OpCapability CooperativeMatrixKHR"
            " OpCapability CooperativeMatrixReductionsNV OpCapability CooperativeMatrixConversionsNV"
            " OpCapability CooperativeMatrixPerElementOperationsNV OpCapability TensorAddressingNV"
            " OpCapability CooperativeMatrixTensorAddressingNV OpCapability CooperativeMatrixLayoutsARM"
            " OpCapability CooperativeMatrixBlockLoadsNV OpCapability PhysicalStorageBufferAddresses"
            " OpExtension \"SPV_KHR_vulkan_memory_model\" OpExtension \"SPV_KHR_cooperative_matrix\""
            " OpExtension \"SPV_NV_cooperative_matrix2\" OpExtension \"SPV_NV_tensor_addressing\""
            " OpExtension \"SPV_KHR_physical_storage_buffer\""
            " OpExtension \"SPV_ARM_cooperative_matrix_layouts\"",
    .memory = "PhysicalStorageBuffer64 Vulkan",
    .annotations = "OpDecorate %block Aliased",
    .globals =
        MATRIX("a", "%float", "4", "3", "0") MATRIX("b", "%float", "3", "2", "1")
        MATRIX("c", "%float", "4", "2", "2") MATRIX("half", "%float", "2", "1", "2")
        MATRIX("row", "%float", "4", "1", "2") MATRIX("whole", "%int", "4", "2", "2")
        MATRIX("as_a", "%float", "4", "2", "0") MATRIX("turned", "%float", "2", "4", "1")
        MATRIX("square", "%float", "4", "4", "2")
        VALUE("layout", "OpTypeTensorLayoutNV %uint_2 %uint_0")
        VALUE("view", "OpTypeTensorViewNV %uint_2 %true %uint_1 %uint_0")
        SHARED("cell", "%v2float") SHARED("flag", "%bool")
        "%own_p = OpTypePointer Private %float %own = OpVariable %own_p Private"
        " %unknown = OpUndef %uint %chosen = OpSpecConstant %uint 2"
        " %interleaved = OpConstant %uint 4202 %pair = OpTypeArray %uint %uint_2"
        " %far = OpTypePointer PhysicalStorageBuffer %float"
        " %sum_t = OpTypeFunction %float %float %float %each_t = OpTypeFunction %float %uint %uint %float"
        " %decode_t = OpTypeFunction %float %far %pair %pair",
    .functions =
        FUNCTION("sum", PARAMETER("x", "%float") PARAMETER("y", "%float"))
        FUNCTION("each", PARAMETER("i", "%uint") PARAMETER("j", "%uint") PARAMETER("z", "%float"))
        FUNCTION("decode", PARAMETER("block", "%far") PARAMETER("u", "%pair") PARAMETER("v", "%pair")),
};
/* clang-format on */

#define DO ">> %r = OpCooperativeMatrix"

Test(full_matrices, types)
{
#define TYPE(operands) .globals = ">> %t = OpType" operands
#define OF_WORKGROUP TYPE("CooperativeMatrixKHR %float %uint_2 %uint_4 %uint_4 %uint_0")
    static const snippet cases[] = {
        {ACCEPTED, TYPE("CooperativeMatrixKHR %uint %chosen %chosen %int_4 %uint_0")},
        {SPVW_CODE_OPERAND_TYPE,
         TYPE("CooperativeMatrixKHR %bool %uint_3 %uint_4 %uint_4 %uint_0")},
        {SPVW_CODE_OPERAND_NOT_CONSTANT,
         TYPE("CooperativeMatrixKHR %uint %uint_3 %unknown %uint_4 %uint_0")},
        {ACCEPTED, OF_WORKGROUP, .interface = "OpExecutionMode %main LocalSize 1 1 1"},
        {SPVW_CODE_SCOPE, OF_WORKGROUP},
        {ACCEPTED, TYPE("CooperativeMatrixKHR %uint %uint_1 %uint_4 %uint_4 %uint_0")},
        {SPVW_CODE_SCOPE, TYPE("CooperativeMatrixKHR %uint %interleaved %uint_4 %uint_4 %uint_0")},
        {ACCEPTED, OF_WORKGROUP, .model = "Vertex"},
        {ACCEPTED, TYPE("CooperativeMatrixKHR %uint %uint_3 %uint_4 %uint_4 %uint_3")},
        {ACCEPTED, TYPE("CooperativeMatrixKHR %uint %uint_3 %uint_4 %uint_4 %uint_2"),
         .flags = SPVW_OPTION_STRICT},
        {SPVW_CODE_OPERAND_VALUE,
         TYPE("CooperativeMatrixKHR %uint %uint_3 %uint_4 %uint_4 %uint_3"),
         .flags = SPVW_OPTION_STRICT},
        {ACCEPTED, .annotations = "OpDecorate %size BuiltIn WorkgroupSize",
         .globals = "%size = OpConstantComposite %v3uint %uint_4 %uint_1 %uint_1 "
                    "%t = OpTypeCooperativeMatrixKHR %float %uint_2 %uint_4 %uint_4 %uint_0"},
        {SPVW_CODE_SCOPE, OF_WORKGROUP " %late = OpConstant %uint 8",
         .interface = "OpExecutionModeId %main LocalSizeId %late %uint_1 %uint_1"},
        {ACCEPTED, TYPE("TensorLayoutNV %uint_4 %uint_4")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("TensorLayoutNV %uint_0 %uint_4")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("TensorLayoutNV %uint_1 %interleaved")},
        {ACCEPTED, TYPE("TensorViewNV %uint_3 %false %uint_2 %uint_0 %uint_1")},
        {SPVW_CODE_OPERAND_COUNT, TYPE("TensorViewNV %uint_2 %false %uint_0")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("TensorViewNV %uint_2 %false %uint_0 %uint_2")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("TensorViewNV %uint_2 %false %uint_1 %int_1")},
    };
    expect_snippets(&matrices, cases);
}

Test(full_matrices, small_floats_need_their_capability)
{
#define BRAIN                                                                                      \
    "OpCapability BFloat16TypeKHR OpExtension \"SPV_KHR_bfloat16\" "                               \
    "OpExtension \"SPV_KHR_cooperative_matrix\""
    static const snippet shared = {
        .head = ".version 1.6 OpCapability VulkanMemoryModel OpCapability CooperativeMatrixKHR",
        .memory = "Logical Vulkan",
        .globals = "%brain = OpTypeFloat 16 BFloat16KHR "
                   ">> %t = OpTypeCooperativeMatrixKHR %brain %uint_3 %uint_4 %uint_4 %uint_0",
    };
    static const snippet cases[] = {
        {SPVW_CODE_USE_NEEDS_FEATURE, "", .head = BRAIN},
        {ACCEPTED, "", .head = "OpCapability BFloat16CooperativeMatrixKHR " BRAIN},
    };
    expect_snippets(&shared, cases);
}

Test(full_matrices, small_floats_have_no_arithmetic)
{
    /* clang-format off */
    static const snippet shared = {
        .head = ".version 1.6 OpCapability VulkanMemoryModel OpCapability BFloat16CooperativeMatrixKHR"
                " OpCapability Float8CooperativeMatrixEXT OpCapability GroupNonUniformArithmetic"
                " OpCapability BFloat16DotProductKHR OpCapability FMAKHR " BRAIN
                " OpExtension \"SPV_KHR_fma\" OpExtension \"SPV_EXT_float8\"",
        .memory = "Logical Vulkan",
        .globals =
            VALUE("brain", "OpTypeFloat 16 BFloat16KHR") VALUE("tiny", "OpTypeFloat 8 Float8E4M3EXT")
            VALUE("brains", "OpTypeVector %brain_t 2") VALUE("tinies", "OpTypeVector %tiny_t 2")
            MATRIX("b", "%brain_t", "4", "4", "2") MATRIX("t", "%tiny_t", "4", "4", "2")
            MATRIX("f", "%float", "4", "4", "2"),
    };
    /* clang-format on */
    static const snippet cases[] = {
        {ACCEPTED, "%r = OpFConvert %f_t %b"},
        {ACCEPTED, "%r = OpSelect %t_t %true %t %t"},
        {ACCEPTED, "%r = OpMatrixTimesScalar %f_t %f %float_1"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpFAdd %b_t %b %b"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpFNegate %t_t %t"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpMatrixTimesScalar %b_t %b %brain"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpVectorTimesScalar %tinies_t %tinies %tiny"},
        {ACCEPTED, "%r = OpDot %brain_t %brains %brains"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpDot %tiny_t %tinies %tinies"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpGroupNonUniformFMax %brain_t %uint_3 Reduce %brain"},
        {ACCEPTED, "%r = OpFmaKHR %float %float_1 %float_1 %float_1"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpFmaKHR %brain_t %brain %brain %brain"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpFmaKHR %f_t %f %f %f"},
    };
    expect_snippets(&shared, cases);
}

Test(full_matrices, only_vulkan_limits_scopes_and_tensor_storage)
{
#define OF_QUEUE_FAMILY                                                                            \
    .globals = "%queue = OpConstant %uint 5 >> %t = OpTypeCooperativeMatrixKHR %uint %queue "      \
               "%uint_4 %uint_4 %uint_0"
#define TO_PRIVATE                                                                                 \
    ">> OpCooperativeMatrixStoreTensorNV %own %c %layout None None",                               \
        "%own_p = OpTypePointer Private %float %own = OpVariable %own_p Private"
    static const snippet shared = {
        .head =
            "OpCapability VulkanMemoryModel OpCapability CooperativeMatrixKHR "
            "OpCapability TensorAddressingNV OpCapability CooperativeMatrixTensorAddressingNV "
            "OpExtension \"SPV_KHR_vulkan_memory_model\" OpExtension "
            "\"SPV_KHR_cooperative_matrix\" "
            "OpExtension \"SPV_NV_cooperative_matrix2\" OpExtension \"SPV_NV_tensor_addressing\"",
        .memory = "Logical Vulkan",
        .globals = MATRIX("c", "%float", "4", "2", "2")
            VALUE("layout", "OpTypeTensorLayoutNV %uint_2 %uint_0"),
    };
    static const snippet cases[] = {
        {ACCEPTED, OF_QUEUE_FAMILY},
        {SPVW_CODE_SCOPE, OF_QUEUE_FAMILY, .target = "vulkan1.3", .vuid = "12243"},
        {ACCEPTED, TO_PRIVATE},
        {SPVW_CODE_STORAGE_CLASS, TO_PRIVATE, .target = "vulkan1.3", .vuid = "08973"},
    };
    expect_snippets(&shared, cases);
}

Test(full_matrices, are_composites)
{
    static const snippet cases[] = {
        {ACCEPTED, "%r = OpSelect %c_t %true %c %c", .head = ".version 1.4"},
        {SPVW_CODE_USE_NEEDS_FEATURE, ">> %r = OpSelect %c_t %true %c %c"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpSelect %c_t %a_v2bool %c %c", .head = ".version 1.4"},
        {ACCEPTED, "%r = OpCompositeInsert %c_t %float_1 %c 9"},
        {ACCEPTED, "%r = OpAccessChain %own_p %kept %unknown",
         "%kept_p = OpTypePointer Private %c_t %kept = OpVariable %kept_p Private"},
    };
    expect_snippets(&matrices, cases);
}

Test(full_matrices, let_scopes_specialize_but_not_semantics)
{
    static const snippet cases[] = {
        {ACCEPTED, "OpControlBarrier %chosen %chosen %uint_0"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, ">> OpControlBarrier %unknown %uint_2 %uint_0"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, ">> OpControlBarrier %uint_2 %uint_2 %chosen"},
    };
    expect_snippets(&matrices, cases);
}

Test(full_matrices, interleaved_blocks_group_along_their_layout)
{
#define INTERLEAVED(layout, stride, rows, columns)                                                 \
    DO "LoadKHR %m_t %cell %how %uint_" stride,                                                    \
        "%how = OpConstant %uint " layout                                                          \
        " %uint_8 = OpConstant %uint 8 %uint_12 = OpConstant %uint 12 " MATRIX("m", "%float",      \
                                                                               rows, columns, "0")
    static const snippet cases[] = {
        {ACCEPTED, INTERLEAVED("4202", "2", "4", "8")},
        {SPVW_CODE_OPERAND_VALUE, INTERLEAVED("4202", "3", "4", "12")},
        {SPVW_CODE_OPERAND_VALUE, INTERLEAVED("4202", "2", "8", "4")},
        {ACCEPTED, INTERLEAVED("4203", "2", "8", "4")},
        {SPVW_CODE_OPERAND_VALUE, INTERLEAVED("4203", "2", "4", "8")},
        {SPVW_CODE_OPERAND_VALUE, INTERLEAVED("4203", "1", "8", "2")},
    };
    expect_snippets(&matrices, cases);
}

Test(full_matrices, arithmetic)
{
    static const snippet cases[] = {
        {ACCEPTED, DO "LengthKHR %uint %a_t"},
        {SPVW_CODE_OPERAND_TYPE, DO "LengthKHR %uint %a"},
        {ACCEPTED, DO "MulAddKHR %c_t %a %b %c"},
        {SPVW_CODE_OPERAND_TYPE, DO "MulAddKHR %c_t %as_a %b %c"},
        {SPVW_CODE_OPERAND_TYPE, DO "MulAddKHR %c_t %a %b %as_a"},
        {SPVW_CODE_OPERAND_TYPE, DO "MulAddKHR %c_t %a %b %row"},
        {SPVW_CODE_RESULT_TYPE, DO "MulAddKHR %as_a_t %a %b %c"},
        {ACCEPTED, DO "MulAddKHR %whole_t %a %b %whole "
                      "MatrixCSignedComponentsKHR|MatrixResultSignedComponentsKHR"},
        {SPVW_CODE_OPERAND_TYPE, DO "MulAddKHR %whole_t %a %b %whole MatrixBSignedComponentsKHR"},
        {ACCEPTED, "%r = OpFMul %c_t %c %c"},
        {ACCEPTED, DO "ConvertNV %as_a_t %c"},
        {SPVW_CODE_OPERAND_TYPE, DO "ConvertNV %as_a_t %whole"},
        {SPVW_CODE_OPERAND_TYPE, DO "ConvertNV %c_t %as_a"},
        {ACCEPTED, DO "TransposeNV %turned_t %c"},
        {SPVW_CODE_RESULT_TYPE, DO "TransposeNV %square_t %square"},
        {ACCEPTED, DO "ReduceNV %row_t %c Row %sum"},
        {ACCEPTED, DO "ReduceNV %half_t %c 2x2 %sum"},
        {SPVW_CODE_RESULT_TYPE, DO "ReduceNV %row_t %c Column %sum"},
        {SPVW_CODE_RESULT_TYPE, DO "ReduceNV %row_t %c 2x2 %sum"},
        {SPVW_CODE_OPERAND_VALUE, DO "ReduceNV %half_t %c Row|2x2 %sum"},
        {SPVW_CODE_OPERAND_TYPE, DO "ReduceNV %row_t %c Row %each"},
        {ACCEPTED, DO "PerElementOpNV %c_t %c %each"},
        {SPVW_CODE_OPERAND_TYPE, DO "PerElementOpNV %c_t %c %sum"},
    };
    expect_snippets(&matrices, cases);
}

Test(full_matrices, loads_and_stores)
{
#define STORE ">> OpCooperativeMatrixStore"
    static const snippet cases[] = {
        {ACCEPTED, DO "LoadKHR %a_t %cell %uint_0 %unknown Aligned 4"},
        {ACCEPTED, DO "LoadKHR %a_t %cell %chosen"},
        {ACCEPTED,
         STORE "KHR %cell %a %uint_1 %uint_4 MakePointerAvailable|NonPrivatePointer %uint_2"},
        {SPVW_CODE_OPERAND_COUNT, DO "LoadKHR %a_t %cell %uint_1"},
        {SPVW_CODE_OPERAND_TYPE, DO "LoadKHR %a_t %flag %uint_1 %uint_1"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, STORE "KHR %cell %a %unknown %uint_4"},
        {ACCEPTED, DO "LoadKHR %square_t %cell %interleaved %uint_1"},
        {ACCEPTED, DO "LoadKHR %square_t %cell %interleaved %chosen"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, DO "LoadKHR %square_t %cell %interleaved %unknown"},
        {SPVW_CODE_OPERAND_VALUE, DO "LoadKHR %square_t %cell %interleaved %uint_3"},
        {SPVW_CODE_OPERAND_VALUE, DO "LoadKHR %square_t %cell %interleaved %uint_2"},
        {SPVW_CODE_OPERAND_VALUE, DO "LoadKHR %c_t %cell %interleaved %uint_1"},
        {ACCEPTED,
         DO "LoadTensorNV %c_t %cell %c %layout Aligned 4 TensorView|DecodeFunc %view %decode"},
        {ACCEPTED, DO "LoadTensorNV %c_t %own %c %layout None None"},
        {SPVW_CODE_OPERAND_TYPE, DO "LoadTensorNV %c_t %cell %c %layout None TensorView %layout"},
        {SPVW_CODE_OPERAND_TYPE, DO "LoadTensorNV %c_t %cell %c %layout None DecodeFunc %each"},
        {ACCEPTED, STORE "TensorNV %cell %c %layout None TensorView %view"},
        {SPVW_CODE_OPERAND_VALUE, STORE "TensorNV %cell %c %layout None DecodeFunc %uint_0"},
        {ACCEPTED, "%r = OpCreateTensorViewNV %view_t"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpCreateTensorLayoutNV %view_t"},
        {ACCEPTED, "%r = OpTensorViewSetStrideNV %view_t %view %uint_1 %int_1"},
        {ACCEPTED, "%r = OpTensorLayoutSliceNV %layout_t %layout %uint_0 %uint_1 %uint_0 %uint_1"},
        {SPVW_CODE_OPERAND_COUNT,
         ">> %r = OpTensorLayoutSliceNV %layout_t %layout %uint_0 %uint_1"},
        {SPVW_CODE_OPERAND_TYPE,
         ">> %r = OpTensorLayoutSetClampValueNV %layout_t %layout %float_0"},
    };
    expect_snippets(&matrices, cases);
}

Test(full_matrices, nv_matrices_and_vectors)
{
#define FAR(type)                                                                                  \
    "%far_p = OpTypePointer CrossWorkgroup " type " %far = OpVariable %far_p CrossWorkgroup"
#define VECTOR ">> %r = OpCooperativeVector"
#define MUL(result, input, kind, m, k)                                                             \
    VECTOR "MatrixMulNV " result " " input " " kind " %cells %unknown %uint_1 " m " " k            \
           " %uint_0 %false %uint_4"
    /* clang-format off */
    static const snippet shared = {
        .head = "OpCapability CooperativeMatrixNV OpCapability CooperativeVectorNV OpCapability Int16"
                " OpCapability Int64 OpCapability CooperativeVectorTrainingNV OpExtension \"SPV_NV_cooperative_matrix\""
                " OpExtension \"SPV_NV_cooperative_vector\"",
        .globals =
            VALUE("square", "OpTypeCooperativeMatrixNV %float %uint_3 %uint_4 %uint_4")
            VALUE("wide", "OpTypeCooperativeMatrixNV %float %uint_3 %uint_2 %uint_4")
            VALUE("short", "OpTypeInt 16 1") VALUE("shorts", "OpTypeCooperativeVectorNV %short_t %uint_3")
            VALUE("three", "OpTypeCooperativeVectorNV %float %uint_3")
            VALUE("four", "OpTypeCooperativeVectorNV %float %uint_4")
            "%array = OpTypeArray %float %uint_4 " SHARED("cell", "%float") SHARED("cells", "%array")
            VALUE("long", "OpTypeInt 64 0") "%unknown = OpUndef %uint %packed = OpConstant %uint 1000491000",
    };
    /* clang-format on */
    static const snippet cases[] = {
        {ACCEPTED, DO "LoadNV %wide_t %cell %uint_4 %true"},
        {SPVW_CODE_OPERAND_TYPE, DO "LoadNV %wide_t %cells %uint_4 %true"},
        {ACCEPTED, STORE "NV %cell %wide %uint_4 %true"},
        {SPVW_CODE_STORAGE_CLASS, DO "LoadNV %wide_t %far %uint_4 %true", FAR("%float")},
        {ACCEPTED, VECTOR "LoadNV %three_t %far %uint_0", FAR("%array")},
        {ACCEPTED, "%r = OpFDiv %wide_t %wide %wide"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpFMul %wide_t %wide %wide"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpIMul %ints_t %ints %ints",
         VALUE("ints", "OpTypeCooperativeMatrixNV %int %uint_3 %uint_4 %uint_4")},
        {ACCEPTED, "%r = OpSelect %wide_t %true %wide %wide"},
        {ACCEPTED, TYPE("CooperativeMatrixNV %float %uint_2 %uint_4 %uint_4")},
        {ACCEPTED, DO "LengthNV %uint %wide_t"},
        {ACCEPTED, DO "MulAddNV %wide_t %wide %square %wide"},
        {SPVW_CODE_OPERAND_TYPE, DO "MulAddNV %wide_t %wide %wide %wide"},
        {ACCEPTED, TYPE("CooperativeVectorNV %int %int_2")},
        {SPVW_CODE_OPERAND_TYPE, TYPE("CooperativeVectorNV %v2int %int_2")},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, TYPE("CooperativeVectorNV %int %unknown")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("CooperativeVectorNV %int %int_0")},
        {ACCEPTED, VECTOR "LoadNV %three_t %cells %uint_0"},
        {ACCEPTED, VECTOR "LoadNV %three_t %cells %long"},
        {SPVW_CODE_OPERAND_TYPE, VECTOR "LoadNV %three_t %cells %short"},
        {SPVW_CODE_OPERAND_TYPE, VECTOR "LoadNV %three_t %cell %uint_0"},
        {ACCEPTED, "OpCooperativeVectorStoreNV %cells %uint_0 %four Aligned 16"},
        {ACCEPTED, "OpCooperativeVectorReduceSumAccumulateNV %cells %uint_0 %four"},
#define OUTER ">> OpCooperativeVectorOuterProductAccumulateNV %cells %uint_0 %four "
        {ACCEPTED, OUTER "%three %uint_0 %uint_1 %uint_4"},
        {SPVW_CODE_OPERAND_TYPE, OUTER "%shorts %uint_0 %uint_1"},
        {ACCEPTED, MUL("%three_t", "%four", "%uint_1", "%uint_3", "%uint_4")},
        {ACCEPTED, MUL("%three_t", "%four", "%packed", "%uint_3", "%uint_2")},
        {SPVW_CODE_OPERAND_VALUE, MUL("%three_t", "%four", "%uint_1", "%uint_3", "%uint_2")},
        {SPVW_CODE_OPERAND_VALUE, MUL("%three_t", "%four", "%uint_1", "%uint_4", "%uint_4")},
        {SPVW_CODE_RESULT_TYPE, MUL("%shorts_t", "%four", "%uint_1", "%uint_3", "%uint_4")},
        {ACCEPTED, VECTOR "MatrixMulAddNV %three_t %four %uint_1 %cells %uint_0 %uint_1 %cells "
                          "%uint_0 %uint_1 %uint_3 %uint_4 %uint_0 %false %uint_4"},
    };
    expect_snippets(&shared, cases);
}

Test(full_matrices, arm_tensors)
{
#define READ ">> %r = OpTensorReadARM "
    /* clang-format off */
    static const snippet shared = {
        .head = "OpCapability TensorsARM OpExtension \"SPV_ARM_tensors\"",
        .globals =
            VALUE("grid", "OpTypeTensorARM %float %uint_2") VALUE("unranked", "OpTypeTensorARM %float")
            VALUE("at", "OpTypeArray %uint %uint_2") VALUE("run", "OpTypeArray %float %uint_4")
            "%shape = OpConstantComposite %at_t %uint_2 %uint_3"
            " %empty = OpConstantComposite %at_t %uint_2 %uint_0",
    };
    /* clang-format on */
    static const snippet cases[] = {
        {ACCEPTED, TYPE("TensorARM %bool %uint_2 %shape")},
        {SPVW_CODE_OPERAND_TYPE, TYPE("TensorARM %v2float")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("TensorARM %int %uint_0")},
        {SPVW_CODE_OPERAND_TYPE, TYPE("TensorARM %int %uint_3 %shape")},
        {SPVW_CODE_OPERAND_VALUE, TYPE("TensorARM %int %uint_2 %empty")},
#define SHAPED                                                                                     \
    VALUE("whole", "OpTypeTensorARM %float %uint_2 %shape")                                        \
    "%one_t = OpTypeArray %uint %uint_1 "                                                          \
    "%three = OpConstantComposite %one_t %uint_3 " VALUE("row",                                    \
                                                         "OpTypeTensorARM %float %uint_1 %three")
        {ACCEPTED, "%r = OpCompositeExtract %float %whole 1 2", SHAPED},
        {ACCEPTED, "%r = OpCompositeInsert %whole_t %row %whole 1", SHAPED},
        {SPVW_CODE_OPERAND_VALUE, ">> %r = OpCompositeExtract %float %whole 1 3", SHAPED},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpCompositeExtract %float %whole 1", SHAPED},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpCompositeInsert %whole_t %row %whole 1 1", SHAPED},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpCompositeExtract %float %grid 0 0"},
        {ACCEPTED, "%r = OpCompositeConstruct %whole_t %row %row", SHAPED},
        {SPVW_CODE_OPERAND_COUNT, ">> %r = OpCompositeConstruct %whole_t %row", SHAPED},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpCompositeConstruct %whole_t %row %float_1", SHAPED},
        {ACCEPTED, "%r = OpSelect %row_t %true %row %row", SHAPED, ".version 1.4"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpSelect %grid_t %true %grid %grid", "", ".version 1.4"},
        {ACCEPTED, READ "%run_t %grid %at OutOfBoundsValueARM %float_0"},
        {SPVW_CODE_RESULT_TYPE, READ "%int %grid %at"},
        {SPVW_CODE_OPERAND_TYPE, READ "%float %unranked %at"},
        {SPVW_CODE_OPERAND_TYPE, READ "%float %grid %a_v2uint"},
        {SPVW_CODE_OPERAND_TYPE, READ "%float %grid %at OutOfBoundsValueARM %int_0"},
        {SPVW_CODE_OPERAND_VALUE, READ "%float %grid %at MakeElementVisibleARM %uint_2"},
        {ACCEPTED, "OpTensorWriteARM %grid %at %float_1 NontemporalARM"},
        {SPVW_CODE_OPERAND_VALUE,
         ">> OpTensorWriteARM %grid %at %run OutOfBoundsValueARM %float_0"},
        {ACCEPTED, "%r = OpTensorQuerySizeARM %uint %grid %uint_1"},
        {SPVW_CODE_OPERAND_VALUE, ">> %r = OpTensorQuerySizeARM %uint %grid %uint_2"},
    };
    expect_snippets(&shared, cases);
}

Test(full_matrices, arm_graphs)
{
#define GRAPH(entry, inputs, outputs)                                                              \
    .functions = entry " %g = OpGraphARM %graph_t " inputs " " outputs " OpGraphEndARM"
#define ENTRY "OpGraphEntryPointARM %g \"graph\" %in %out"
#define INPUT "%x = OpGraphInputARM %grid_t %uint_0 %uint_1"
#define OUTPUT "OpGraphSetOutputARM %weights %uint_0"
    static const snippet shared = {
        .head = ".version 1.6 OpCapability TensorsARM OpCapability GraphARM "
                "OpCapability VulkanMemoryModel OpExtension \"SPV_ARM_tensors\" "
                "OpExtension \"SPV_ARM_graph\"",
        .memory = "Logical Vulkan",
        .globals = "%grid_t = OpTypeTensorARM %float %uint_2 %grids = OpTypeArray %grid_t %uint_2 "
                   "%in_p = OpTypePointer UniformConstant %grids "
                   "%in = OpVariable %in_p UniformConstant "
                   "%out_p = OpTypePointer UniformConstant %grid_t "
                   "%out = OpVariable %out_p UniformConstant "
                   "%graph_t = OpTypeGraphARM 1 %grids %grid_t "
                   "%weights = OpGraphConstantARM %grid_t 7",
        GRAPH(ENTRY, INPUT, OUTPUT),
    };
    static const snippet cases[] = {
        {ACCEPTED, .globals = ">> %more = OpGraphConstantARM %grid_t 8"},
        {SPVW_CODE_OPERAND_VALUE, .globals = ">> %more = OpGraphConstantARM %grid_t 7"},
        {SPVW_CODE_RESULT_TYPE, .globals = ">> %more = OpGraphConstantARM %float 8"},
        {ACCEPTED, TYPE("GraphARM 0 %grid_t")},
        {SPVW_CODE_OPERAND_COUNT, TYPE("GraphARM 1 %grid_t")},
        {SPVW_CODE_OPERAND_TYPE, TYPE("GraphARM 0 %float")},
        {ACCEPTED, GRAPH(">> " ENTRY, INPUT, OUTPUT)},
        {SPVW_CODE_OPERAND_COUNT, GRAPH(">> OpGraphEntryPointARM %g \"g\" %in", INPUT, OUTPUT)},
        {SPVW_CODE_OPERAND_TYPE, GRAPH(">> OpGraphEntryPointARM %g \"g\" %out %in", INPUT, OUTPUT)},
        {SPVW_CODE_OPERAND_DEFINITION, GRAPH(">> OpGraphEntryPointARM %in \"g\"", INPUT, OUTPUT)},
        {ACCEPTED, GRAPH(ENTRY, INPUT " >> %y = OpGraphInputARM %grid_t %uint_0 %uint_0", OUTPUT)},
        {SPVW_CODE_OPERAND_VALUE,
         GRAPH(ENTRY, INPUT " >> %y = OpGraphInputARM %grid_t %uint_0 %uint_1", OUTPUT)},
        {SPVW_CODE_OPERAND_VALUE, GRAPH(ENTRY, ">> %x = OpGraphInputARM %grids %uint_1", OUTPUT)},
        {SPVW_CODE_OPERAND_VALUE,
         GRAPH(ENTRY, ">> %x = OpGraphInputARM %grid_t %uint_0 %uint_2", OUTPUT)},
        {SPVW_CODE_RESULT_TYPE, GRAPH(ENTRY, ">> %x = OpGraphInputARM %grid_t %uint_0", OUTPUT)},
        {ACCEPTED, GRAPH(ENTRY, INPUT, ">> OpGraphSetOutputARM %x %uint_0")},
        {SPVW_CODE_OPERAND_TYPE, GRAPH(ENTRY, INPUT, ">> OpGraphSetOutputARM %int_1 %uint_0")},
        {SPVW_CODE_OPERAND_VALUE, GRAPH(ENTRY, INPUT, OUTPUT " >> " OUTPUT)},
        {SPVW_CODE_OPERAND_VALUE, GRAPH(ENTRY, INPUT, OUTPUT " >> OpGraphSetOutputARM %x %a_int")},
        {SPVW_CODE_OPERAND_VALUE,
         GRAPH(ENTRY, INPUT " >> %y = OpGraphInputARM %grids %uint_0", OUTPUT)},
        {SPVW_CODE_OPERAND_VALUE,
         GRAPH(ENTRY, "%y = OpGraphInputARM %grids %uint_0 >> " INPUT, OUTPUT)},
        {SPVW_CODE_OPERAND_VALUE,
         GRAPH(ENTRY, INPUT " >> %y = OpGraphInputARM %grid_t %int_0 %int_1", OUTPUT)},
        {ACCEPTED, GRAPH(ENTRY, INPUT " >> %y = OpGraphInputARM %grid_t %uint_0 %open", OUTPUT),
         .globals = "%open = OpSpecConstant %uint 1"},
    };
    expect_snippets(&shared, cases);
}
