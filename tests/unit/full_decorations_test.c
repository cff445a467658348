/* The full level's rules for decorations and debug instructions. */
#include "snippet.h"

#define TARGET SPVW_CODE_DECORATION_TARGET
#define CONFLICT SPVW_CODE_DECORATION_CONFLICT
#define MISSING SPVW_CODE_DECORATION_MISSING
#define DEFINITION SPVW_CODE_OPERAND_DEFINITION
#define RANGE SPVW_CODE_OPERAND_VALUE
#define GROUP(decoration) "OpDecorate %g " decoration " %g = OpDecorationGroup "
#define BLOCK "OpDecorate %s Block OpMemberDecorate %s 0 Offset 0 "

/* clang-format off */
static const snippet objects = {
    .globals = "%s = OpTypeStruct %float %array = OpTypeArray %float %uint_2 %spec = OpSpecConstant %uint 1 "
               "%p_s = OpTypePointer Uniform %s %buffer = OpVariable %p_s Uniform "
               "%p_in = OpTypePointer Input %float %in = OpVariable %p_in Input "
               "%p_own = OpTypePointer Private %float %own = OpVariable %p_own Private "
               "%size = OpConstantComposite %v3uint %uint_1 %uint_1 %uint_1 "
               "%flat = OpConstantComposite %v3uint %uint_1 %uint_0 %uint_1",
    .body = "%sum = OpIAdd %int %int_1 %int_1 %product = OpFMul %float %float_1 %float_1"};

Test(full_decorations, each_has_its_sort_of_target)
{
    static const snippet cases[] = {
        {ACCEPTED, .annotations = "OpDecorate %spec SpecId 1 OpDecorate %array ArrayStride 4 OpDecorate %in Flat "
                                  "OpDecorate %in Component 1 OpDecorate %buffer Binding 0 OpDecorate %sum RelaxedPrecision"},
        {TARGET,   .annotations = ">> OpDecorate %uint_1 SpecId 1"},
        {TARGET,   .annotations = ">> OpDecorate %array Block"},
        {TARGET,   .annotations = ">> OpDecorate %s ArrayStride 4"},
        {TARGET,   .annotations = ">> OpDecorate %s RowMajor"},
        {TARGET,   .annotations = ">> OpDecorate %sum Flat"},
        {TARGET,   .annotations = ">> OpDecorate %s Binding 0"},
        {TARGET,   .annotations = ">> OpDecorate %own Component 1"},
        {TARGET,   .annotations = ">> OpDecorate %float RelaxedPrecision"},
        {ACCEPTED, .annotations = "OpDecorate %size BuiltIn WorkgroupSize"},
        {TARGET,   .annotations = ">> OpDecorate %flat BuiltIn WorkgroupSize"},
        {TARGET,   .annotations = ">> OpDecorate %in BuiltIn WorkgroupSize"},
        {TARGET,   .annotations = ">> OpDecorate %size BuiltIn NumWorkgroups"},
        {ACCEPTED, .annotations = "OpDecorate %sum Uniform"},
        {TARGET,   .annotations = ">> OpDecorate %main Uniform"},
        {ACCEPTED, .annotations = "OpDecorate %sum NoSignedWrap", .head = ".version 1.4"},
        {TARGET,   .annotations = ">> OpDecorate %product NoSignedWrap", .head = ".version 1.4"},
        {ACCEPTED, .annotations = BLOCK "OpDecorate %buffer NonWritable"},
        {TARGET,   .annotations = ">> OpDecorate %buffer NonWritable"},
        {TARGET,   .annotations = ">> OpDecorate %own NonWritable"},
        {ACCEPTED, .annotations = "OpDecorate %own NonWritable", .head = ".version 1.4"},
        {TARGET,   .annotations = ">> OpDecorate %own NonReadable", .head = ".version 1.4"},
        {ACCEPTED, .annotations = "OpMemberDecorate %s 0 Coherent"},
        {TARGET,   .annotations = ">> OpMemberDecorate %s 0 Coherent", .memory = "Logical Vulkan",
         .head = ".version 1.5 OpCapability VulkanMemoryModel"},
    };
    expect_snippets(&objects, cases);
}

Test(full_decorations, members_and_files_exist)
{
    static const snippet cases[] = {
        {ACCEPTED,   .annotations = "OpMemberName %s 0 \"a\" OpMemberDecorate %s 0 RelaxedPrecision"},
        {RANGE,      .annotations = ">> OpMemberName %s 1 \"a\""},
        {DEFINITION, .annotations = ">> OpMemberName %array 0 \"a\""},
        {RANGE,      .annotations = ">> OpMemberDecorate %s 0xFFFFFFFF Offset 0"},
        {TARGET,     .annotations = ">> OpMemberDecorate %s 0 Binding 0"},
        {ACCEPTED,   .annotations = "OpMemberDecorateString %s 0 UserSemantic \"a\"", .head = ".version 1.4"},
        {DEFINITION, .annotations = ">> OpMemberDecorateString %buffer 0 UserSemantic \"a\"", .head = ".version 1.4"},
        {ACCEPTED,   .annotations = "%file = OpString \"f\"", .globals = "OpLine %file 1 1"},
        {DEFINITION, .globals = ">> OpLine %uint_1 1 1"},
    };
    expect_snippets(&objects, cases);
}

#define HEAP ".version 1.6 OpCapability DescriptorHeapEXT OpExtension \"SPV_EXT_descriptor_heap\" " \
             "OpExtension \"SPV_KHR_untyped_pointers\""
#define SAMPLERS "%sampler = OpTypeSampler %samplers = OpTypeArray %sampler %uint_2"

Test(full_decorations, ids_come_with_the_instruction_for_ids)
{
    static const snippet cases[] = {
        {ACCEPTED,   .annotations = "OpDecorateId %sum UniformId %uint_3", .head = ".version 1.4"},
        {RANGE,      .annotations = ">> OpDecorate %sum UniformId %uint_3", .head = ".version 1.4"},
        {RANGE,      .annotations = ">> OpDecorateId %sum RelaxedPrecision"},
        {DEFINITION, .annotations = ">> OpDecorateId %uint_1 UniformId %uint_3", .head = ".version 1.4"},
        {ACCEPTED,   .annotations = "OpDecorateId %samplers ArrayStrideIdEXT %uint_4", .head = HEAP, .globals = SAMPLERS},
        {RANGE,      .annotations = ">> OpDecorateId %samplers ArrayStrideIdEXT %uint_0", .head = HEAP, .globals = SAMPLERS},
        {TARGET,     .annotations = ">> OpDecorateId %array ArrayStrideIdEXT %uint_4", .head = HEAP},
    };
    expect_snippets(&objects, cases);
}

Test(full_decorations, an_untyped_buffer_may_be_read_only_whatever_it_holds)
{
#define UNTYPED(class) "%raw = OpTypeUntypedPointerKHR " class " %v = OpUntypedVariableKHR %raw " class " %uint"
    static const snippet shared = {
        .head = "OpCapability UntypedPointersKHR OpExtension \"SPV_KHR_untyped_pointers\"",
        .annotations = ">> OpDecorate %v NonWritable"};
    static const snippet cases[] = {
        {ACCEPTED, .globals = UNTYPED("StorageBuffer")},
        {ACCEPTED, .globals = UNTYPED("PushConstant")},
        {TARGET,   .globals = UNTYPED("Workgroup")},
    };
    expect_snippets(&shared, cases);
}

#define CONTROLS "OpCapability FloatControls2 OpExtension \"SPV_KHR_float_controls2\""

Test(full_decorations, few_repeat_and_some_exclude_another)
{
    static const snippet cases[] = {
        {ACCEPTED, .annotations = "OpDecorate %in Location 0 OpDecorate %own Location 0 OpMemberDecorate %s 0 Location 0"},
        {CONFLICT, .annotations = "OpDecorate %in Location 0 OpDecorate %in Flat >> OpDecorate %in Location 0"},
        {CONFLICT, .annotations = "OpMemberDecorate %s 0 Offset 0 >> OpMemberDecorate %s 0 Offset 4"},
        {CONFLICT, .annotations = "OpMemberDecorate %s 0 RowMajor >> OpMemberDecorate %s 0 ColMajor"},
        {CONFLICT, .annotations = BLOCK ">> OpDecorate %s BufferBlock"},
        {CONFLICT, .annotations = "OpDecorate %own Aliased >> OpDecorate %own Restrict"},
        {ACCEPTED, .annotations = "OpDecorate %in UserSemantic \"a\" OpDecorate %in UserSemantic \"b\"", .head = ".version 1.4"},
        {CONFLICT, .annotations = "OpDecorate %product NoContraction >> OpDecorate %product FPFastMathMode NSZ", .head = CONTROLS},
        {ACCEPTED, .annotations = "OpDecorate %product FPFastMathMode AllowTransform|AllowContract|AllowReassoc", .head = CONTROLS},
        {RANGE,    .annotations = ">> OpDecorate %product FPFastMathMode AllowTransform|AllowContract", .head = CONTROLS},
    };
    expect_snippets(&objects, cases);
}

Test(full_decorations, groups_pass_theirs_on)
{
    static const snippet cases[] = {
        {ACCEPTED,   .annotations = GROUP("RelaxedPrecision") "OpGroupDecorate %g %sum %in OpGroupMemberDecorate %g %s 0"},
        {TARGET,     .annotations = GROUP("RelaxedPrecision") ">> OpGroupDecorate %g %sum %float"},
        {TARGET,     .annotations = GROUP("Uniform") ">> OpGroupMemberDecorate %g %s 0"},
        {TARGET,     .annotations = GROUP("Flat") ">> OpGroupDecorate %g %g"},
        {RANGE,      .annotations = GROUP("Flat") ">> OpGroupMemberDecorate %g %s 1"},
        {DEFINITION, .annotations = "%f = OpString \"f\" >> OpGroupDecorate %f %sum"},
        {ACCEPTED,   .annotations = GROUP("Offset 0") "OpGroupMemberDecorate %g %s 0 OpDecorate %s Block"},
        {MISSING,    .annotations = GROUP("Block") "OpGroupDecorate %g %s"},
    };
    expect_snippets(&objects, cases);
}

#define BUFFER "%p = OpTypePointer StorageBuffer %s >> %v = OpVariable %p StorageBuffer"
#define NESTED "%inner = OpTypeStruct %int %array = OpTypeArray %inner %uint_2 %s = OpTypeStruct %array " BUFFER
#define MATRICES "%array = OpTypeRuntimeArray %mat2 %s = OpTypeStruct %array " BUFFER

Test(full_decorations, blocks_have_an_explicit_layout)
{
    static const snippet cases[] = {
        {ACCEPTED, .annotations = BLOCK "OpMemberDecorate %inner 0 Offset 0 OpDecorate %array ArrayStride 4", .globals = NESTED},
        {MISSING,  .annotations = BLOCK "OpDecorate %array ArrayStride 4", .globals = NESTED},
        {MISSING,  .annotations = BLOCK "OpMemberDecorate %inner 0 Offset 0xFFFFFFFF OpDecorate %array ArrayStride 4", .globals = NESTED},
        {MISSING,  .annotations = BLOCK "OpMemberDecorate %inner 0 Offset 0", .globals = NESTED},
        {ACCEPTED, .annotations = BLOCK "OpMemberDecorate %s 0 MatrixStride 8 OpMemberDecorate %s 0 ColMajor OpDecorate %array ArrayStride 16", .globals = MATRICES},
        {MISSING,  .annotations = BLOCK "OpMemberDecorate %s 0 MatrixStride 8 OpDecorate %array ArrayStride 16", .globals = MATRICES},
        {MISSING,  .annotations = BLOCK "OpMemberDecorate %s 0 ColMajor OpDecorate %array ArrayStride 16", .globals = MATRICES},
    };
    expect_snippets(NULL, cases);
}

#define LINK(id, type) "OpDecorate %" id " LinkageAttributes \"x\" " type
#define FUNCTION ">> %f = OpFunction %void None %main_type "
#define PRIVATE "%p = OpTypePointer Private %int >> %v = OpVariable %p Private "

Test(full_decorations, imports_are_not_defined)
{
    static const snippet linked = {.head = "OpCapability Linkage"};
    static const snippet cases[] = {
        {ACCEPTED,          .annotations = LINK("f", "Import"), .globals = FUNCTION "OpFunctionEnd"},
        {SPVW_CODE_LINKAGE, .annotations = LINK("f", "Export"), .globals = FUNCTION "OpFunctionEnd"},
        {ACCEPTED,          .annotations = LINK("f", "Export"), .globals = FUNCTION "%b = OpLabel OpReturn OpFunctionEnd"},
        {SPVW_CODE_LINKAGE, .annotations = LINK("f", "Import"), .globals = FUNCTION "%b = OpLabel OpReturn OpFunctionEnd"},
        {ACCEPTED,          .annotations = LINK("v", "Import"), .globals = PRIVATE},
        {SPVW_CODE_LINKAGE, .annotations = LINK("v", "Import"), .globals = PRIVATE "%int_1"},
    };
    expect_snippets(&linked, cases);
}

#define NARROW "%x = OpFConvert %half %float_1 "

Test(full_decorations, a_shader_rounds_only_what_it_stores)
{
    static const snippet halves = {
        .model = "Vertex", .interface = "%out", .head = "OpCapability Float16",
        .annotations = "OpDecorate %x FPRoundingMode RTE",
        .globals = "%half = OpTypeFloat 16 %p_out = OpTypePointer Output %half %out = OpVariable %p_out Output "
                   "%p_own = OpTypePointer Private %half %own = OpVariable %p_own Private"};
    static const snippet cases[] = {
        {ACCEPTED, .body = NARROW "OpStore %out %x"},
        {TARGET,   .body = NARROW ">> OpStore %own %x"},
        {TARGET,   .body = NARROW ">> %y = OpFNegate %half %x"},
        {TARGET,   .body = "%x = OpConvertSToF %half %int_1"},
    };
    expect_snippets(&halves, cases);
}
/* clang-format on */
