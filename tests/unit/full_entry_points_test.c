/* Entry points, execution modes and interfaces at the full level. */
#include "snippet.h"

#define CODE(name) SPVW_CODE_##name
#define MODE " OpExecutionMode %main "
#define MODE_ID " OpExecutionModeId %main "
#define FUNCTION(name, inside)                                                                     \
    " %" #name " = OpFunction %void None %main_type %" #name "_entry = OpLabel " inside            \
    " OpFunctionEnd "
#define CALL(result, callee) " %" #result " = OpFunctionCall %void %" #callee " "
#define MESH ".version 1.4 OpCapability MeshShadingEXT OpExtension \"SPV_EXT_mesh_shader\""

Test(full_entry_points, the_memory_model_suits_the_capabilities)
{
#define VULKAN ".version 1.6 OpCapability VulkanMemoryModel "
#define MATRICES "OpCapability CooperativeMatrixKHR OpExtension \"SPV_KHR_cooperative_matrix\""
    static const snippet cases[] = {
        {ACCEPTED, .head = VULKAN MATRICES, .memory = "Logical Vulkan"},
        {CODE(OPERAND_VALUE), .head = VULKAN},
        {CODE(OPERAND_VALUE), .head = ".version 1.6 " MATRICES},
        {ACCEPTED, .head = ".version 1.6 " MATRICES, .model = "Kernel"},
    };
    expect_snippets(NULL, cases);
}

Test(full_entry_points, name_suitable_functions)
{
#define WITH_PARAMETER                                                                             \
    .globals = "%type = OpTypeFunction %void %uint",                                               \
    .functions = "%f = OpFunction %void None %type %p = OpFunctionParameter %uint %b = OpLabel "   \
                 "OpReturn OpFunctionEnd"
    static const snippet cases[] = {
        {CODE(ENTRY_POINT), .interface = ">> OpEntryPoint Vertex %int_0 \"v\""},
        {CODE(ENTRY_POINT), .interface = ">> OpEntryPoint Vertex %f \"v\"", WITH_PARAMETER},
        {ACCEPTED, .model = "Kernel", .interface = "OpEntryPoint Kernel %f \"k\"", WITH_PARAMETER},
        {CODE(ENTRY_POINT), .interface = ">> OpEntryPoint Vertex %f \"v\"",
         .globals = "%type = OpTypeFunction %int",
         .functions = "%f = OpFunction %int None %type %b = OpLabel OpUnreachable OpFunctionEnd"},
        {CODE(ENTRY_POINT), .head = "OpCapability Linkage",
         .annotations = "OpDecorate %main LinkageAttributes \"main\" Export"},
        {ACCEPTED, .interface = "OpEntryPoint Vertex %main \"main\" "
                                "OpEntryPoint GLCompute %main \"main2\""},
        {CODE(ENTRY_POINT), .interface = "OpEntryPoint Vertex %main \"main\" "
                                         ">> OpEntryPoint GLCompute %main \"main\""},
        {CODE(ENTRY_POINT), .model = "TaskEXT", .interface = ">> OpEntryPoint TaskNV %main \"t\"",
         .head = "OpCapability MeshShadingNV " MESH " OpExtension \"SPV_NV_mesh_shader\""},
    };
    expect_snippets(NULL, cases);
}

Test(full_entry_points, modes_suit_the_model_and_each_other)
{
#define GEOMETRY .model = "Geometry", .head = "OpCapability Geometry"
#define DENORMS .head = ".version 1.4 OpCapability DenormPreserve"
    static const snippet cases[] = {
        {CODE(EXECUTION_MODE), .interface = ">> OpExecutionMode %int_0 LocalSize 1 1 1"},
        {CODE(EXECUTION_MODE), .interface = ">> OpExecutionMode %f LocalSize 1 1 1",
         .functions = FUNCTION(f, "OpReturn")},
        {CODE(EXECUTION_MODE), .interface = ">>" MODE "DepthReplacing"},
        {CODE(EXECUTION_MODE),
         .interface = "OpEntryPoint Vertex %main \"v\" >>" MODE "LocalSize 1 1 1"},
        {ACCEPTED, .model = "Fragment", .interface = MODE "DepthReplacing" MODE "DepthLess"},
        {CODE(EXECUTION_MODE), .model = "Fragment",
         .interface = MODE "DepthLess >>" MODE "DepthGreater"},
        {CODE(EXECUTION_MODE), .model = "Fragment", .interface = MODE "OriginLowerLeft"},
        {CODE(EXECUTION_MODE), .interface = ">> OpEntryPoint Fragment %f \"f\"",
         .functions = FUNCTION(f, "OpReturn")},
        {ACCEPTED, GEOMETRY, .interface = MODE "Triangles" MODE "OutputPoints"},
        {CODE(EXECUTION_MODE), GEOMETRY, .interface = MODE "Triangles"},
        {CODE(EXECUTION_MODE), GEOMETRY, .interface = MODE "OutputPoints"},
        {ACCEPTED, .model = "MeshEXT", .head = MESH,
         .interface = MODE "OutputPoints" MODE "OutputVertices 1" MODE "OutputPrimitivesEXT 1"},
        {CODE(EXECUTION_MODE), .model = "MeshEXT", .head = MESH,
         .interface = MODE "OutputPoints" MODE "OutputVertices 1"},
        {CODE(EXECUTION_MODE), .interface = MODE "LocalSize 1 1 1 >>" MODE "LocalSize 2 1 1"},
        {ACCEPTED, DENORMS, .interface = MODE "DenormPreserve 32" MODE "DenormPreserve 16"},
        {CODE(EXECUTION_MODE), DENORMS,
         .interface = MODE "DenormPreserve 32 >>" MODE "DenormPreserve 32"},
    };
    expect_snippets(NULL, cases);
}

Test(full_entry_points, the_workgroup_size_built_in_overrides_the_local_size)
{
#define QUADS MODE "LocalSize 1 1 1" MODE "DerivativeGroupQuadsKHR"
#define LINEAR MODE "LocalSize 1 1 1" MODE "DerivativeGroupLinearKHR"
#define SIZE "%size = OpConstantComposite %v3uint "
    static const snippet shared = {.head = "OpCapability ComputeDerivativeGroupQuadsKHR "
                                           "OpCapability ComputeDerivativeGroupLinearKHR "
                                           "OpExtension \"SPV_KHR_compute_shader_derivatives\"",
                                   .annotations = "OpDecorate %size BuiltIn WorkgroupSize"};
    static const snippet cases[] = {
        {ACCEPTED, .interface = QUADS,
         .globals = "%n = OpSpecConstant %uint 1 "
                    "%size = OpSpecConstantComposite %v3uint %n %n %uint_1"},
        {ACCEPTED, .interface = QUADS, .globals = SIZE "%uint_2 %uint_2 %uint_1"},
        {CODE(OPERAND_VALUE), .modes = QUADS, .globals = ">> " SIZE "%uint_4 %uint_1 %uint_1",
         .target = "vulkan1.3", .vuid = "10151"},
        {ACCEPTED, .interface = LINEAR, .globals = SIZE "%uint_4 %uint_1 %uint_1"},
        {CODE(OPERAND_VALUE), .modes = LINEAR, .globals = ">> " SIZE "%uint_2 %uint_3 %uint_1",
         .target = "vulkan1.3", .vuid = "10152"},
        {ACCEPTED, .interface = MODE "LocalSize 0 0 0", .globals = SIZE "%uint_1 %uint_1 %uint_1"},
    };
    expect_snippets(&shared, cases);
}

Test(full_entry_points, local_sizes_are_sound)
{
    static const snippet shared = {
        .head = "OpCapability ComputeDerivativeGroupQuadsKHR "
                "OpCapability ComputeDerivativeGroupLinearKHR "
                "OpExtension \"SPV_KHR_compute_shader_derivatives\"",
        .globals = "%special = OpSpecConstant %uint 0 %undefined = OpUndef %uint"};
    static const snippet cases[] = {
        {CODE(OPERAND_VALUE), .interface = ">>" MODE "LocalSize 1 0 1"},
        {CODE(OPERAND_VALUE), .interface = ">>" MODE_ID "LocalSizeId %uint_1 %uint_1 %a_uint"},
        {ACCEPTED, .interface = MODE_ID "LocalSizeId %uint_1 %uint_1 %special"},
        {CODE(OPERAND_NOT_CONSTANT),
         .interface = ">>" MODE_ID "LocalSizeId %uint_1 %uint_1 %undefined"},
        {CODE(EXECUTION_MODE), .interface = ">>" MODE "LocalSizeId %uint_1 %uint_1 %uint_1"},
        {CODE(EXECUTION_MODE), .interface = ">>" MODE_ID "LocalSize 1 1 1"},
        {ACCEPTED, .interface = MODE "LocalSize 2 2 1" MODE "DerivativeGroupQuadsKHR"},
        {CODE(OPERAND_VALUE), .modes = ">>" MODE "LocalSize 4 1 1" MODE "DerivativeGroupQuadsKHR",
         .target = "vulkan1.3", .vuid = "10151"},
        {ACCEPTED, .interface = ">>" MODE "LocalSize 4 1 1" MODE "DerivativeGroupQuadsKHR"},
        {ACCEPTED, .interface = MODE "LocalSize 2 1 2" MODE "DerivativeGroupLinearKHR"},
        {CODE(OPERAND_VALUE), .modes = ">>" MODE "LocalSize 2 1 3" MODE "DerivativeGroupLinearKHR",
         .target = "vulkan1.3", .vuid = "10152"},
        {ACCEPTED, .interface = ">>" MODE "LocalSize 2 1 3" MODE "DerivativeGroupLinearKHR"},
    };
    expect_snippets(&shared, cases);
}

Test(full_entry_points, every_shader_with_workgroups_may_take_derivatives)
{
#define GROUPED MODE "LocalSize 2 2 1" MODE "DerivativeGroupQuadsKHR"
    static const snippet shared = {
        .head = "OpCapability ComputeDerivativeGroupQuadsKHR OpCapability MeshShadingNV "
                "OpCapability ComputeDerivativeGroupLinearKHR OpCapability QuadControlKHR "
                "OpExtension \"SPV_KHR_compute_shader_derivatives\" "
                "OpExtension \"SPV_NV_mesh_shader\" OpExtension \"SPV_KHR_quad_control\"",
        .globals = "%image = OpTypeImage %float 2D 0 0 0 1 Unknown "
                   "%texture_t = OpTypeSampledImage %image %texture = OpUndef %texture_t"};
    static const snippet cases[] = {
        {ACCEPTED, "%r = OpDPdx %float %float_1", .model = "MeshNV", .interface = GROUPED},
        {ACCEPTED, "%r = OpImageSampleImplicitLod %v4float %texture %a_v2float", .model = "TaskNV",
         .interface = GROUPED MODE "QuadDerivativesKHR"},
        {CODE(EXECUTION_MODEL), ">> %r = OpDPdx %float %float_1", .model = "TaskNV"},
        {CODE(EXECUTION_MODE), .model = "TaskNV", .interface = ">>" MODE "RequireFullQuadsKHR"},
        {CODE(EXECUTION_MODE), .interface = GROUPED " >>" MODE "DerivativeGroupLinearKHR"},
    };
    expect_snippets(&shared, cases);
}

Test(full_entry_points, the_fast_math_default_replaces_older_controls)
{
#define DEFAULT MODE_ID "FPFastMathDefault %float %flags"
#define FLAGS(value) .globals = "%flags = OpConstant %uint " value
    static const snippet shared = {
        .head = ".version 1.4 OpCapability FloatControls2 OpCapability SignedZeroInfNanPreserve "
                "OpExtension \"SPV_KHR_float_controls2\"",
        .interface = DEFAULT,
        .body = "%sum = OpFAdd %float %float_1 %float_1"};
    static const snippet cases[] = {
        {ACCEPTED, FLAGS("0x7000F")},
        {CODE(OPERAND_VALUE), FLAGS("0x10")},
        {CODE(OPERAND_VALUE), FLAGS("0x50000")},
        {CODE(OPERAND_VALUE), FLAGS("0x80000")},
        {CODE(OPERAND_NOT_CONSTANT), .globals = "%flags = OpSpecConstant %uint 0"},
        {CODE(OPERAND_TYPE), .interface = ">>" MODE_ID "FPFastMathDefault %v2float %uint_0"},
        {CODE(EXECUTION_MODE), FLAGS("0"), .interface = DEFAULT MODE "SignedZeroInfNanPreserve 32"},
        {ACCEPTED, FLAGS("0"), .annotations = "OpDecorate %sum FPFastMathMode NotNaN"},
        {CODE(EXECUTION_MODEL), FLAGS("0"), .annotations = "OpDecorate %sum FPFastMathMode Fast"},
        {CODE(EXECUTION_MODEL), FLAGS("0"), .annotations = "OpDecorate %sum NoContraction"},
    };
    expect_snippets(&shared, cases);
}

Test(full_entry_points, models_limit_what_their_calls_reach)
{
#define RAYS ".version 1.4 OpCapability RayTracingKHR OpExtension \"SPV_KHR_ray_tracing\""
    static const snippet shared = {.functions = FUNCTION(f, CALL(a, g) "OpReturn")
                                       FUNCTION(g, CALL(b, f) ">> OpKill")};
    static const snippet cases[] = {
        {ACCEPTED, .model = "Fragment", .body = CALL(c, f)},
        {ACCEPTED, .model = "Vertex"},
        {CODE(EXECUTION_MODEL), .model = "Vertex", .body = CALL(c, f)},
        {ACCEPTED, .model = "AnyHitKHR", .head = RAYS, .body = "OpTerminateRayKHR %rest = OpLabel"},
        {CODE(EXECUTION_MODEL), .model = "MissKHR", .head = RAYS, .functions = "",
         .body = ">> OpIgnoreIntersectionKHR %rest = OpLabel"},
    };
    expect_snippets(&shared, cases);
}

Test(full_entry_points, interfaces_list_what_is_used)
{
#define NEWER .head = ".version 1.4"
    static const snippet shared = {
        .globals = "%to_output = OpTypePointer Output %int %output = OpVariable %to_output Output "
                   "%to_private = OpTypePointer Private %int "
                   "%private = OpVariable %to_private Private",
        .body = CALL(c, f),
        .functions = FUNCTION(f, "OpStore %output %int_0 OpStore %private %int_0 OpReturn")};
    static const snippet cases[] = {
        {ACCEPTED, .interface = "%output %output"},
        {CODE(ENTRY_POINT_INTERFACE), .interface = ""},
        {ACCEPTED, .body = ""},
        {CODE(ENTRY_POINT_INTERFACE), .interface = "%output %private"},
        {CODE(ENTRY_POINT_INTERFACE), .interface = "%output %int_0"},
        {ACCEPTED, NEWER, .interface = "%output %private"},
        {CODE(ENTRY_POINT_INTERFACE), NEWER, .interface = "%output"},
        {CODE(ENTRY_POINT_INTERFACE), NEWER, .interface = "%output %private %output"},
        {CODE(ENTRY_POINT_INTERFACE), NEWER, .interface = "%local",
         .globals = "%to_local = OpTypePointer Function %int",
         .body = "%local = OpVariable %to_local Function"},
        {CODE(ENTRY_POINT_INTERFACE), .interface = "%output >> OpEntryPoint Vertex %main \"v\""},
    };
    expect_snippets(&shared, cases);
}

Test(full_entry_points, interfaces_list_what_initializers_use)
{
    static const snippet shared = {.model = "Kernel",
                                   .head = ".version 1.4",
                                   .globals = "%inner = OpTypePointer CrossWorkgroup %uint "
                                              "%outer = OpTypePointer CrossWorkgroup %inner "
                                              "%data = OpVariable %inner CrossWorkgroup "
                                              "%table = OpVariable %outer CrossWorkgroup %data",
                                   .body = "%pointer = OpLoad %inner %table"};
    static const snippet cases[] = {
        {ACCEPTED, .interface = "%table %data"},
        {CODE(ENTRY_POINT_INTERFACE), .interface = "%table"},
    };
    expect_snippets(&shared, cases);
}

Test(full_entry_points, interfaces_hold_few_special_blocks)
{
#define TWO(class)                                                                                 \
    .globals = "%block = OpTypeStruct %float %pointer = OpTypePointer " class " %block "           \
                                                                              "%a = OpVariable "   \
                                                                              "%pointer " class    \
        " %b = OpVariable %pointer " class " "                                                     \
                                           "%to_int = OpTypePointer " class " %int %plain = "      \
                                                                            "OpVariable "          \
                                                                            "%to_int " class
#define BUILT_INS "OpMemberDecorate %block 0 BuiltIn PointSize "
#define BLOCK "OpDecorate %block Block "
#define LAID_OUT BLOCK "OpMemberDecorate %block 0 Offset 0 "
#define EXPLICIT                                                                                   \
    .head = "OpCapability WorkgroupMemoryExplicitLayoutKHR "                                       \
            "OpExtension \"SPV_KHR_workgroup_memory_explicit_layout\""
#define REFUSED CODE(ENTRY_POINT_INTERFACE)
    static const snippet shared = {.head = ".version 1.4", .interface = "%a"};
    static const snippet cases[] = {
        {ACCEPTED, TWO("Input"), .annotations = BUILT_INS BLOCK},
        {REFUSED, TWO("Input"), .annotations = BUILT_INS},
        {REFUSED, TWO("Input"), .annotations = BUILT_INS BLOCK, .interface = "%a %b"},
        {REFUSED, TWO("Output"), .annotations = BUILT_INS BLOCK, .interface = "%a %b"},
        {ACCEPTED, TWO("TaskPayloadWorkgroupEXT"), .model = "TaskEXT", .head = MESH},
        {REFUSED, TWO("TaskPayloadWorkgroupEXT"), .model = "TaskEXT", .head = MESH,
         .interface = "%a %b"},
        {ACCEPTED, TWO("TaskPayloadWorkgroupEXT"), .model = "TaskEXT", .head = MESH,
         .interface = "%a OpEntryPoint TaskEXT %main \"other\" %a"},
        {REFUSED, TWO("Workgroup"), .annotations = LAID_OUT},
        {ACCEPTED, TWO("Workgroup"), EXPLICIT, .annotations = LAID_OUT},
        {REFUSED, TWO("Workgroup"), EXPLICIT, .annotations = LAID_OUT, .interface = "%a %plain"},
        {REFUSED, TWO("Workgroup"), EXPLICIT, .annotations = LAID_OUT, .interface = "%a %b"},
        {ACCEPTED, TWO("Workgroup"), EXPLICIT, .interface = "%a %b",
         .annotations = LAID_OUT "OpDecorate %a Aliased OpDecorate %b Aliased"},
        {REFUSED,
         .head = "OpCapability UntypedPointersKHR OpCapability WorkgroupMemoryExplicitLayoutKHR "
                 "OpExtension \"SPV_KHR_workgroup_memory_explicit_layout\" "
                 "OpExtension \"SPV_KHR_untyped_pointers\"",
         .globals = "%pointer = OpTypeUntypedPointerKHR Workgroup "
                    "%a = OpUntypedVariableKHR %pointer Workgroup %int"},
    };
    expect_snippets(&shared, cases);
}
