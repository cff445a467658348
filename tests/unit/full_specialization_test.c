/* The rules that wait for a pipeline's values. Every other test of a rule is repeated with its
 * constants deferred, so these are about the values themselves and the entry point. */
#include "pair.h"

#define SPEC_IDS "OpDecorate %n SpecId 0 OpDecorate %m SpecId 1 "
#define CONSTANTS "%n = OpSpecConstant %int 4 %m = OpSpecConstant %uint 2 "
#define ARRAY "%array = OpTypeArray %float %n "

static const snippet with_constants = {.annotations = SPEC_IDS, .globals = CONSTANTS};

Test(full_specialization, judges_lengths_and_what_rests_on_them)
{
    static const pair pairs[] = {
        PAIR("array-length-positive", .globals = ARRAY, .values = "0=[1/-5]"),
        PAIR("array-length-positive", .globals = ARRAY, .values = "0=[0x7FFFFFFF/0]"),
        PAIR("array-length-positive", .values = "",
             .globals = "%z = OpSpecConstant %int [1/0] %array = OpTypeArray %float %z"),
        PAIR("array-length-positive", .values = "0=[3/2] 0=[2/3]",
             .globals = "%less = OpSpecConstantOp %int ISub %n %m %a = OpTypeArray %float %less"),
        PAIR("constant-constituent-count", .values = "0=[2/3]",
             .globals = ARRAY "%c = OpConstantComposite %array %float_0 %float_1"),
        PAIR("composite-index-in-range", "%x = OpCompositeExtract %float %null 3",
             ARRAY "%null = OpConstantNull %array", .values = "0=[4/3]"),
        PAIR("composite-index-in-range", .values = "0=[4/3]",
             .globals = ARRAY "%null = OpConstantNull %array "
                              "%x = OpSpecConstantOp %float CompositeExtract %null 3"),
        PAIR("chain-index-not-negative",
             "%v = OpVariable %to_vector Function %p = OpAccessChain %to_float %v %n",
             "%to_vector = OpTypePointer Function %v4float %to_float = OpTypePointer Function "
             "%float",
             .values = "0=[0/-1]"),
    };

    expect_pairs(&with_constants, pairs);
}

Test(full_specialization, judges_vectors_by_their_lengths)
{
    static const snippet vectors = {
        .head = "OpCapability LongVectorEXT OpExtension \"SPV_EXT_long_vector\"",
        .annotations = SPEC_IDS,
        .globals = CONSTANTS "%long = OpTypeVectorIdEXT %float %n %a_long = OpConstantNull %long "
                             "%ints = OpTypeVectorIdEXT %int %m"};
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpConvertFToS %ints %a_long", .values = "0=7 1=7"},
        {SPVW_CODE_OPERAND_TYPE, ">> %x = OpConvertFToS %ints %a_long", .values = "0=7 1=6"},
        {SPVW_CODE_OPERAND_VALUE, .values = "1=0"},
    };

    expect_snippets(&vectors, cases);
}

#define BUILT_IN_SIZE "OpDecorate %size BuiltIn WorkgroupSize"
#define SIZE "%parts = OpSpecConstantComposite %v3uint %m %uint_1 %uint_1 "
#define QUADS                                                                                      \
    "OpCapability ComputeDerivativeGroupQuadsKHR OpExtension "                                     \
    "\"SPV_KHR_compute_shader_derivatives\""

Test(full_specialization, judges_the_workgroup_size)
{
    static const pair pairs[] = {
        PAIR("workgroup-size-positive",
             .modes = "OpExecutionModeId %main LocalSizeId %uint_1 %m %m", .values = "1=[1/0]"),
        PAIR("workgroup-size-positive", .annotations = BUILT_IN_SIZE, .values = "1=[64/0]",
             .globals = "%size = OpSpecConstantComposite %v3uint %uint_1 %uint_1 %m"),
        PAIR("workgroup-size-positive", .annotations = BUILT_IN_SIZE, .values = "1=[3/0x80000000]",
             .globals = SIZE "%size = OpSpecConstantOp %v3uint IAdd %parts %parts"),
        PAIR("workgroup-size-for-quads", .head = QUADS, .annotations = BUILT_IN_SIZE,
             .modes = "OpExecutionMode %main DerivativeGroupQuadsKHR", .target = "vulkan1.3",
             .globals = "%size = OpSpecConstantComposite %v3uint %m %uint_2 %uint_1",
             .values = "1=[4/3]"),
    };

    expect_pairs(&with_constants, pairs);
}

#define QUOTIENT "%q = OpSpecConstantOp %uint UDiv %uint_4 %m "

Test(full_specialization, refuses_an_undefined_value_only_where_a_rule_needs_it)
{
    static const pair pairs[] = {
        PAIR("constant-defined", .globals = QUOTIENT "%a = OpTypeArray %float %q",
             .values = "1=[1/0]"),
        PAIR("constant-defined", .values = "1=[31/32]",
             .globals =
                 "%s = OpSpecConstantOp %uint ShiftLeftLogical %uint_1 %m "
                 "%t = OpSpecConstantOp %uint BitwiseOr %s %uint_1 %a = OpTypeArray %int %t"),
        PAIR("constant-defined", .annotations = BUILT_IN_SIZE, .values = "1=[1/0]",
             .globals = QUOTIENT "%size = OpSpecConstantComposite %v3uint %uint_1 %q %uint_1"),
    };
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpIAdd %uint %q %q", QUOTIENT, .values = "1=0"},
        {ACCEPTED, "%v = OpVariable %to_vector Function %p = OpAccessChain %to_float %v %q",
         QUOTIENT "%to_vector = OpTypePointer Function %v4float "
                  "%to_float = OpTypePointer Function %float",
         .values = "1=0"},
        {ACCEPTED, .values = "1=0",
         .globals = QUOTIENT "%has = OpSpecConstantOp %bool INotEqual %m %uint_0 "
                             "%big = OpSpecConstantOp %bool UGreaterThan %q %uint_1 "
                             "%both = OpSpecConstantOp %bool LogicalAnd %has %big "
                             "%l = OpSpecConstantOp %uint Select %both %q %uint_1 "
                             "%a = OpTypeArray %float %l"},
    };

    expect_pairs(&with_constants, pairs);
    expect_snippets(&with_constants, cases);
}

#define DATA "OpCapability ConstantDataKHR OpExtension \"SPV_KHR_constant_data\""

Test(full_specialization, measures_data_by_its_specialized_length)
{
    static const snippet data = {.head = DATA,
                                 .annotations = SPEC_IDS "OpDecorate %data SpecId 2",
                                 .globals = CONSTANTS
                                 "%words = OpTypeArray %uint %m "
                                 "%data = OpSpecConstantDataKHR %words !5 !6 "
                                 "%first = OpSpecConstantOp %uint CompositeExtract %data 0 "
                                 "%sized = OpTypeArray %float %first"};
    static const snippet cases[] = {
        {ACCEPTED, .values = ""},
        {ACCEPTED, .values = "1=1 2=9"},
        {ACCEPTED, .values = "2=0x100000001:8"},
        {SPVW_CODE_OPERAND_VALUE, .values = "1=1 2=0"},
        {SPVW_CODE_OPERAND_COUNT, .values = "1=3"},
        {SPVW_CODE_SPEC_VALUE_SIZE, .values = "2=9"},
    };

    expect_snippets(&data, cases);
}

#define OTHER_ENTRY "OpEntryPoint GLCompute %other \"other\" "
#define OTHER(body)                                                                                \
    "%other = OpFunction %void None %main_type %l = OpLabel " body " OpReturn OpFunctionEnd "
#define SHARED                                                                                     \
    ARRAY "%pointer = OpTypePointer Workgroup %array %shared = OpVariable %pointer Workgroup "
#define USE "%copy = OpLoad %array %shared"

Test(full_specialization, leaves_out_what_only_other_entry_points_use)
{
    static const snippet two = {.annotations = SPEC_IDS,
                                .globals = CONSTANTS,
                                .interface = OTHER_ENTRY,
                                .functions = OTHER(""),
                                .values = "0=0 1=0"};
    static const pair pairs[] = {
        PAIR("array-length-positive", .globals = SHARED, .functions = OTHER(USE),
             .entry = "[main/other]"),
        /* Through a call. */
        PAIR("array-length-positive", "[/%r = OpFunctionCall %void %helper]", SHARED,
             .functions =
                 OTHER("%s = OpFunctionCall %void %helper") "%helper = OpFunction %void "
                                                            "None %main_type %h = OpLabel " USE
                                                            " OpReturn OpFunctionEnd",
             .entry = "main"),
        /* A fault of its own comes after one that is excused. */
        PAIR("array-length-positive", "%v = OpUndef %own",
             SHARED "%own = OpTypeArray %int [%uint_1/%m]", .functions = OTHER(USE),
             .entry = "main"),
        /* What nobody uses is judged, unless it rests on what only others do. */
        PAIR("array-length-positive", .functions = OTHER(USE), .entry = "main",
             .globals = SHARED "%unused = OpTypeArray [%array/%int] %m"),
        PAIR("workgroup-size-positive", .entry = "[main/other]",
             .modes = "OpExecutionModeId %other LocalSizeId %m %m %m"),
        PAIR("workgroup-size-positive", .model = "Vertex", .annotations = BUILT_IN_SIZE,
             .globals = "%size = OpSpecConstantComposite %v3uint %m %m %m",
             .entry = "[main/other]"),
    };
    static const snippet all[] = {
        {SPVW_CODE_OPERAND_VALUE, .globals = SHARED, .functions = OTHER(USE)},
        {SPVW_CODE_UNKNOWN_ENTRY_POINT, .entry = "mai"},
        {SPVW_CODE_UNKNOWN_ENTRY_POINT, .entry = "mains"},
    };

    expect_pairs(&two, pairs);
    expect_snippets(&two, all);
}

#define BLOCK                                                                                      \
    "OpDecorate %array ArrayStride 4 OpDecorate %block Block OpMemberDecorate %block 0 Offset 0 "  \
    "OpMemberDecorate %block 1 Offset 16 "
#define INPUTS                                                                                     \
    ARRAY "%to_array = OpTypePointer Input %array %to_float = OpTypePointer Input %float "         \
          "%a = OpVariable %to_array Input %b = OpVariable %to_float Input"
#define SCOPES                                                                                     \
    "OpCapability CooperativeMatrixKHR OpCapability VulkanMemoryModel OpExtension "                \
    "\"SPV_KHR_cooperative_matrix\" OpExtension \"SPV_KHR_vulkan_memory_model\""

/* SPV_KHR_cooperative_matrix leaves it to the client which sizes are valid. */
Test(full_specialization, asks_only_that_cooperative_sizes_agree)
{
    static const snippet shared = {
        .head = SCOPES,
        .memory = "Logical Vulkan",
        .annotations = SPEC_IDS,
        .globals = "%n = OpSpecConstant %int 4 %m = OpSpecConstant %int 2 "
                   "%floats = OpTypeCooperativeMatrixKHR %float %uint_3 %n %n %uint_2 "
                   "%ints = OpTypeCooperativeMatrixKHR %int %uint_3 %m %n %uint_2 "
                   "%matrix = OpUndef %floats"};
    static const pair pairs[] = {
        PAIR("term-floats-to-convert", "%r = OpConvertFToS %ints %matrix", .values = "0=[2/3]"),
        PAIR("term-floats-to-convert", "%r = OpConvertFToS %ints %matrix", .values = "0=0 1=[0/2]"),
        PAIR("term-floats-to-convert", "%r = OpConvertFToS %ints %matrix",
             .values = "0=-1 1=[-1/2]"),
    };

    expect_pairs(&shared, pairs);
}

Test(full_specialization, applies_the_target_under_the_values)
{
    static const snippet vulkan = {
        .annotations = SPEC_IDS, .globals = CONSTANTS, .target = "vulkan1.2"};
    static const pair pairs[] = {
        PAIR("layout-no-overlap", .annotations = BLOCK, .values = "0=[4/5]",
             .globals =
                 ARRAY "%block = OpTypeStruct %array %float %to = OpTypePointer PushConstant "
                       "%block %v = OpVariable %to PushConstant"),
        PAIR("vk-inputs-apart", .model = "Vertex", .interface = "%a %b", .globals = INPUTS,
             .annotations = "OpDecorate %a Location 0 OpDecorate %b Location 3",
             .values = "0=[3/4]"),
        PAIR("vk-inputs-apart", .model = "Vertex", .globals = INPUTS, .functions = OTHER(""),
             .interface = "%a OpEntryPoint Vertex %other \"other\" %a %b", .entry = "[main/other]",
             .annotations = "OpDecorate %a Location 0 OpDecorate %b Location 3"),
    };
    /* The function is also reached from a stage that lacks the scope. */
    static const snippet scopes[] = {
#define SHARED_BARRIER(name)                                                                       \
    "%r = OpFunctionCall %void %helper",                                                           \
        .head = SCOPES, .memory = "Logical Vulkan",                                                \
        .interface = "OpEntryPoint Vertex %other \"other\"", .entry = (name),                      \
        .functions =                                                                               \
            OTHER("%s = OpFunctionCall %void %helper") "%helper = OpFunction %void None "          \
                                                       "%main_type %h = OpLabel OpControlBarrier " \
                                                       "%m %uint_3 %uint_0 OpReturn OpFunctionEnd"
        {ACCEPTED, SHARED_BARRIER("main")},
        {ACCEPTED, SHARED_BARRIER("other"), .values = "1=3"},
        {SPVW_CODE_EXECUTION_MODEL, SHARED_BARRIER("other"), .vuid = "04682"},
    };

    expect_pairs(&vulkan, pairs);
    expect_snippets(&vulkan, scopes);
}
