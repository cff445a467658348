/* Group, non-uniform and pipe instructions, and those of single stages. */
#include "snippet.h"

#define GROUP ">> %r = OpGroupNonUniform"

Test(full_groups, non_uniform)
{
    static const snippet shared = {
        .head =
            "OpCapability GroupNonUniformVote OpCapability GroupNonUniformBallot "
            "OpCapability GroupNonUniformShuffle OpCapability GroupNonUniformShuffleRelative "
            "OpCapability GroupNonUniformArithmetic OpCapability GroupNonUniformClustered "
            "OpCapability GroupNonUniformQuad OpCapability GroupNonUniformRotateKHR "
            "OpCapability GroupNonUniformPartitionedEXT OpExtension \"SPV_KHR_subgroup_rotate\" "
            "OpExtension \"SPV_EXT_shader_subgroup_partitioned\"",
        .globals = "%unknown = OpUndef %uint %chosen = OpSpecConstant %uint 3",
    };
    static const snippet cases[] = {
        {ACCEPTED, GROUP "Elect %bool %uint_3"},
        {SPVW_CODE_SCOPE, GROUP "Elect %bool %uint_1"},
        {SPVW_CODE_RESULT_TYPE, GROUP "Elect %uint %uint_3"},
        {ACCEPTED, GROUP "Any %bool %uint_2 %true"},
        {SPVW_CODE_OPERAND_TYPE, GROUP "All %bool %uint_3 %a_v2bool"},
        {ACCEPTED, GROUP "AllEqual %bool %uint_3 %a_v2float"},
        {SPVW_CODE_OPERAND_TYPE, GROUP "AllEqual %bool %uint_3 %a_mat2"},
        {ACCEPTED, GROUP "Broadcast %v2bool %uint_3 %a_v2bool %uint_1"},
        {ACCEPTED, GROUP "QuadBroadcast %int %uint_3 %int_1 %unknown", "", ".version 1.5"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, GROUP "Broadcast %int %uint_3 %int_1 %unknown"},
        {ACCEPTED, GROUP "BroadcastFirst %float %uint_3 %float_1"},
        {ACCEPTED, GROUP "ShuffleUp %float %uint_3 %float_1 %unknown"},
        {SPVW_CODE_OPERAND_TYPE, GROUP "Shuffle %float %uint_3 %float_1 %int_1"},
        {ACCEPTED, GROUP "QuadSwap %float %uint_3 %float_1 %uint_2"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, GROUP "QuadSwap %int %uint_3 %int_1 %unknown"},
        {ACCEPTED, GROUP "Ballot %v4uint %uint_3 %true"},
        {SPVW_CODE_RESULT_TYPE, GROUP "Ballot %v4int %uint_3 %true"},
        {ACCEPTED, GROUP "InverseBallot %bool %uint_3 %a_v4uint"},
        {ACCEPTED, GROUP "BallotBitExtract %bool %uint_3 %a_v4uint %uint_1"},
        {ACCEPTED, GROUP "BallotBitCount %uint %uint_3 Reduce %a_v4uint"},
        {ACCEPTED, GROUP "BallotFindLSB %uint %uint_3 %a_v4uint"},
        {SPVW_CODE_OPERAND_TYPE, GROUP "BallotFindMSB %uint %uint_3 %a_v3uint"},
        {ACCEPTED, GROUP "IAdd %v2int %uint_3 Reduce %a_v2int"},
        {ACCEPTED, GROUP "UMin %uint %uint_3 ClusteredReduce %uint_1 %uint_4"},
        {ACCEPTED, GROUP "FMul %float %uint_3 PartitionedReduceEXT %float_1 %a_v4uint"},
        {ACCEPTED, GROUP "LogicalOr %bool %uint_3 InclusiveScan %true"},
        {SPVW_CODE_RESULT_TYPE, GROUP "UMax %int %uint_3 Reduce %int_1"},
        {SPVW_CODE_OPERAND_TYPE, GROUP "SMax %int %uint_3 Reduce %uint_1"},
        {SPVW_CODE_OPERAND_COUNT, GROUP "IAdd %int %uint_3 ClusteredReduce %int_1"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, GROUP "IAdd %int %uint_3 ClusteredReduce %int_1 %unknown"},
        {SPVW_CODE_OPERAND_TYPE, GROUP "IAdd %int %uint_3 PartitionedReduceEXT %int_1 %uint_4"},
        {ACCEPTED, GROUP "RotateKHR %int %uint_3 %int_1 %unknown %uint_4"},
        {ACCEPTED, GROUP "RotateKHR %int %uint_3 %int_1 %unknown %uint_3"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, GROUP "RotateKHR %int %uint_3 %int_1 %unknown %unknown"},
    };
    expect_snippets(&shared, cases);
}

#define VALUE(name, type) "%" name "_t = " type " %" name " = OpUndef %" name "_t "

Test(full_groups, kernel_groups_and_pipes)
{
#define COPY ">> %r = OpGroupAsyncCopy %event_t %uint_2 "
#define PACKET " %uint_4 %uint_4"
    /* clang-format off */
    static const snippet shared = {
        .model = "Kernel",
        .head = "OpCapability Groups OpCapability Pipes OpCapability GenericPointer"
                " OpCapability PipeStorage",
        .globals =
            VALUE("event", "OpTypeEvent") VALUE("events", "OpTypePointer Generic %event_t")
            VALUE("local", "OpTypePointer Workgroup %float")
            VALUE("global", "OpTypePointer CrossWorkgroup %float")
            VALUE("words", "OpTypePointer CrossWorkgroup %uint")
            VALUE("in", "OpTypePipe ReadOnly") VALUE("out", "OpTypePipe WriteOnly")
            VALUE("both", "OpTypePipe ReadWrite") VALUE("ticket", "OpTypeReserveId")
            VALUE("storage", "OpTypePipeStorage"),
    };
    /* clang-format on */
    static const snippet cases[] = {
        {ACCEPTED, "%r = OpGroupAll %bool %uint_2 %true"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpGroupAny %bool %uint_2 %uint_1"},
        {ACCEPTED, "%r = OpGroupBroadcast %float %uint_2 %float_1 %a_v2uint"},
        {ACCEPTED, "%r = OpGroupUMin %uint %uint_2 Reduce %uint_1"},
        {ACCEPTED, "%r = OpGroupFAdd %v2float %uint_2 Reduce %a_v2float"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpGroupIAdd %float %uint_2 Reduce %float_1"},
        {ACCEPTED, COPY "%local %global %uint_4 %uint_1 %event"},
        {SPVW_CODE_OPERAND_TYPE, COPY "%events %events %uint_4 %uint_1 %event"},
        {SPVW_CODE_OPERAND_TYPE, COPY "%local %words %uint_4 %uint_1 %event"},
        {SPVW_CODE_STORAGE_CLASS, COPY "%local %local %uint_4 %uint_1 %event"},
        {SPVW_CODE_OPERAND_TYPE, COPY "%global %local %uint_4 %uint_1 %event",
         .memory = "Physical64 OpenCL"},
        {ACCEPTED, "OpGroupWaitEvents %uint_2 %uint_1 %events"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpGroupWaitEvents %uint_2 %uint_1 %event"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpGroupWaitEvents %uint_2 %uint_1 %words"},
        {ACCEPTED, "OpGroupWaitEvents %uint_2 %uint_1 %raw",
         VALUE("raw", "OpTypeUntypedPointerKHR Generic"),
         "OpCapability UntypedPointersKHR OpExtension \"SPV_KHR_untyped_pointers\""},
        {ACCEPTED, "%r = OpReadPipe %uint %in %events" PACKET},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpWritePipe %uint %in %events" PACKET},
        {SPVW_CODE_STORAGE_CLASS, ">> %r = OpWritePipe %uint %out %local" PACKET},
        {ACCEPTED, "%r = OpReservedWritePipe %uint %out %ticket %uint_0 %events" PACKET},
        {ACCEPTED, "%r = OpReserveReadPipePackets %ticket_t %in %uint_1" PACKET},
        {ACCEPTED, "%r = OpGroupReserveWritePipePackets %ticket_t %uint_2 %out %uint_1" PACKET},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpReserveReadPipePackets %uint %in %uint_1" PACKET},
        {ACCEPTED, "OpCommitReadPipe %in %ticket" PACKET},
        {ACCEPTED, "OpGroupCommitWritePipe %uint_2 %out %ticket" PACKET},
        {SPVW_CODE_OPERAND_TYPE, ">> OpCommitReadPipe %out %ticket" PACKET},
        {ACCEPTED, "%r = OpGetNumPipePackets %uint %out" PACKET},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpGetMaxPipePackets %uint %both" PACKET},
        {ACCEPTED, "%r = OpIsValidReserveId %bool %ticket"},
        {ACCEPTED, "%r = OpCreatePipeFromPipeStorage %in_t %storage"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpCreatePipeFromPipeStorage %storage_t %storage"},
    };
    expect_snippets(&shared, cases);
}

Test(full_groups, geometry_and_meshes)
{
#define GEOMETRY                                                                                   \
    .model = "Geometry",                                                                           \
    .interface = "OpExecutionMode %main InputPoints OpExecutionMode %main OutputPoints"
#define MESH(variables)                                                                            \
    .model = "MeshEXT", .interface = variables " OpExecutionMode %main OutputPoints "              \
                                               "OpExecutionMode %main OutputVertices 2 "           \
                                               "OpExecutionMode %main OutputPrimitivesEXT 2"
#define TASK .model = "TaskEXT", .interface = "%work %own"
#define EMIT(operands) ">> OpEmitMeshTasksEXT %uint_1 %uint_1 " operands " %after = OpLabel"
    static const snippet shared = {
        .head = ".version 1.4 OpCapability GeometryStreams OpCapability MeshShadingEXT "
                "OpExtension \"SPV_EXT_mesh_shader\"",
        .globals = "%unknown = OpUndef %uint %work_p = OpTypePointer TaskPayloadWorkgroupEXT %int "
                   "%work = OpVariable %work_p TaskPayloadWorkgroupEXT "
                   "%own_p = OpTypePointer Private %int %own = OpVariable %own_p Private",
    };
    static const snippet cases[] = {
        {ACCEPTED, "OpEmitVertex OpEndStreamPrimitive %int_1", GEOMETRY},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, ">> OpEmitStreamVertex %unknown", GEOMETRY},
        {SPVW_CODE_EXECUTION_MODEL, ">> OpEndPrimitive"},
        {ACCEPTED, "OpSetMeshOutputsEXT %uint_2 %unknown", MESH("")},
        {SPVW_CODE_OPERAND_VALUE, ">> OpSetMeshOutputsEXT %uint_3 %uint_2", MESH(""),
         .target = "vulkan1.3", .modes = "OpExecutionMode %main LocalSize 1 1 1"},
        {ACCEPTED, ">> OpSetMeshOutputsEXT %uint_3 %uint_2", MESH("")},
        {SPVW_CODE_OPERAND_VALUE, ">> OpSetMeshOutputsEXT %uint_2 %uint_3", MESH(""),
         .target = "vulkan1.3", .modes = "OpExecutionMode %main LocalSize 1 1 1"},
        {ACCEPTED, ">> OpSetMeshOutputsEXT %uint_2 %uint_3", MESH("")},
        {SPVW_CODE_OPERAND_TYPE, ">> OpSetMeshOutputsEXT %uint_2 %int_1", MESH("")},
        {SPVW_CODE_EXECUTION_MODEL, ">> OpSetMeshOutputsEXT %uint_1 %uint_1", TASK},
        {ACCEPTED, EMIT("%unknown %work"), TASK},
        {SPVW_CODE_STORAGE_CLASS, EMIT("%uint_1 %own"), TASK},
        {SPVW_CODE_OPERAND_DEFINITION, EMIT("%uint_1 %int_1"), TASK},
        {SPVW_CODE_EXECUTION_MODEL, EMIT("%uint_1"), MESH("")},
#define PER_PRIMITIVE(storage, type)                                                               \
    .annotations = "OpDecorate %v PerPrimitiveEXT",                                                \
    .globals = "%list = OpTypeArray %int %uint_2 %p = OpTypePointer " storage " " type             \
               " %v = OpVariable %p " storage
        {ACCEPTED, PER_PRIMITIVE("Output", "%list"), MESH("%v")},
        {SPVW_CODE_OPERAND_TYPE, PER_PRIMITIVE("Output", "%int"), MESH("%v"),
         .target = "vulkan1.3"},
        {ACCEPTED, PER_PRIMITIVE("Output", "%int"), MESH("%v")},
        {SPVW_CODE_STORAGE_CLASS, PER_PRIMITIVE("Input", "%list"), MESH("%v")},
        {ACCEPTED, PER_PRIMITIVE("Input", "%float"), .model = "Fragment", .interface = "%v"},
        {SPVW_CODE_STORAGE_CLASS, PER_PRIMITIVE("Output", "%float"), .model = "Fragment",
         .interface = "%v"},
    };
    expect_snippets(&shared, cases);
}

Test(full_groups, fragments_clocks_and_hints)
{
    static const snippet shared = {
        .model = "Fragment",
        .head = ".version 1.6 OpCapability FragmentShaderPixelInterlockEXT OpCapability Int64 "
                "OpCapability DemoteToHelperInvocation OpCapability ShaderClockKHR "
                "OpCapability ExpectAssumeKHR OpExtension \"SPV_EXT_fragment_shader_interlock\" "
                "OpExtension \"SPV_KHR_shader_clock\" OpExtension \"SPV_KHR_expect_assume\"",
        .globals = "%ulong = OpTypeInt 64 0",
    };
    static const snippet cases[] = {
        {ACCEPTED, "OpBeginInvocationInterlockEXT",
         .interface = "OpExecutionMode %main PixelInterlockOrderedEXT"},
        {ACCEPTED, "OpEndInvocationInterlockEXT"},
        {ACCEPTED, "OpDemoteToHelperInvocation %r = OpIsHelperInvocationEXT %bool"},
        {SPVW_CODE_EXECUTION_MODEL, ">> OpDemoteToHelperInvocation", .model = "Vertex"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpIsHelperInvocationEXT %int"},
        {ACCEPTED, "%r = OpReadClockKHR %ulong %uint_3"},
        {ACCEPTED, "%r = OpReadClockKHR %v2uint %uint_1"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpReadClockKHR %uint %uint_3"},
        {ACCEPTED, "OpAssumeTrueKHR %true"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpAssumeTrueKHR %int_1"},
        {ACCEPTED, "%r = OpExpectKHR %v2int %a_v2int %a_v2int"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpExpectKHR %float %float_1 %float_1"},
    };
    expect_snippets(&shared, cases);
}

Test(full_groups, an_abort_message_matches_its_type_logically)
{
#define ABORT(operands) ">> OpAbortKHR " operands " %after = OpLabel"
    static const snippet shared = {
        .head = "OpCapability AbortKHR OpExtension \"SPV_KHR_abort\"",
        .annotations = "OpMemberDecorate %twin 0 Offset 0",
        .globals = VALUE("note", "OpTypeStruct %int") "%twin = OpTypeStruct %int",
    };
    static const snippet cases[] = {
        {ACCEPTED, ABORT("%int %int_1")},
        {ACCEPTED, ABORT("%twin %note")},
        {SPVW_CODE_OPERAND_TYPE, ABORT("%twin %int_1")},
        {SPVW_CODE_OPERAND_NOT_TYPE, ABORT("%int_1 %int_1")},
    };
    expect_snippets(&shared, cases);
}
