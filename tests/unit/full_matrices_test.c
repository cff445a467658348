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
        {SPVW_CODE_SCOPE, TYPE("CooperativeMatrixKHR %uint %uint_1 %uint_4 %uint_4 %uint_0")},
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

Test(full_matrices, arithmetic)
{
    static const snippet cases[] = {
        {ACCEPTED, DO "LengthKHR %uint %a_t"},
        {SPVW_CODE_OPERAND_TYPE, DO "LengthKHR %uint %a"},
        {ACCEPTED, DO "MulAddKHR %c_t %a %b %c"},
        {SPVW_CODE_OPERAND_TYPE, DO "MulAddKHR %c_t %as_a %b %c"},
        {SPVW_CODE_OPERAND_TYPE, DO "MulAddKHR %c_t %a %b %as_a"},
        {SPVW_CODE_OPERAND_TYPE, DO "MulAddKHR %c_t %a %b %row"},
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
        {SPVW_CODE_OPERAND_VALUE, DO "LoadKHR %square_t %cell %interleaved %uint_3"},
        {SPVW_CODE_OPERAND_VALUE, DO "LoadKHR %square_t %cell %interleaved %uint_2"},
        {SPVW_CODE_OPERAND_VALUE, DO "LoadKHR %c_t %cell %interleaved %uint_1"},
        {ACCEPTED,
         DO "LoadTensorNV %c_t %cell %c %layout Aligned 4 TensorView|DecodeFunc %view %decode"},
        {SPVW_CODE_STORAGE_CLASS, DO "LoadTensorNV %c_t %own %c %layout None None"},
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
    };
    expect_snippets(&shared, cases);
}
