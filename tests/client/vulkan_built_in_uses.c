/* Vulkan's rules about built-ins together, and about how a module uses one. */
#include "cases.h"

#define STRICT .flags = SPVW_OPTION_STRICT
#define NEEDS(capability, extension) " OpCapability " capability " OpExtension \"" extension "\""
#define VARIABLE(name, storage, type)                                                              \
    " %" name "_p = OpTypePointer " storage " " type " %" name " = OpVariable %" name "_p"         \
    " " storage
#define MODE " OpExecutionMode %main "

static const snippet shared = {.target = "vulkan1.3"};

/* clang-format off */
#define PAIR(storage, type, first, second)                                                         \
    .annotations = "OpDecorate %a BuiltIn " first " OpDecorate %b BuiltIn " second,                \
    .globals = VARIABLE("a", storage, type) VARIABLE("b", storage, type), .model = "Vertex"
#define PER_VERTEX(second, more)                                                                   \
    .annotations = "OpDecorate %block Block OpMemberDecorate %block 0 BuiltIn Position"            \
                   " OpMemberDecorate %block 1 BuiltIn " second more,                              \
    .globals = "%block = OpTypeStruct %v4float %v4float" VARIABLE("a", "Output", "%block"),        \
    .model = "Vertex", .interface = "%a"
#define CULLING(listed)                                                                            \
    .head = ".version 1.4" NEEDS("MeshShadingEXT", "SPV_EXT_mesh_shader"), .model = "MeshEXT",     \
    .modes = MODE "LocalSize 1 1 1" MODE "OutputVertices 3" MODE "OutputPrimitivesEXT 3"           \
             MODE "OutputPoints",                                                                  \
    .annotations = "OpDecorate %a BuiltIn CullPrimitiveEXT OpDecorate %block Block"                \
                   " OpMemberDecorate %block 0 BuiltIn CullPrimitiveEXT",                          \
    .globals = "%flags = OpTypeArray %bool %uint_3 %block = OpTypeStruct %bool"                    \
               " %blocks = OpTypeArray %block %uint_3"                                             \
               VARIABLE("a", "Output", "%flags") VARIABLE("b", "Output", "%blocks"),               \
    .interface = listed
#define INDEX(more)                                                                                \
    .annotations = "OpDecorate %a BuiltIn VertexIndex " more,                                      \
    .globals = VARIABLE("a", "Input", "%int"), .model = "Vertex"
#define TWO_FRAGMENTS(user)                                                                        \
    .annotations = "OpDecorate %a BuiltIn FragDepth", .globals = VARIABLE("a", "Output", "%float"),\
    .model = "Fragment", .interface = "%a OpEntryPoint Fragment %other \"other\" %a",              \
    .modes = MODE "OriginUpperLeft OpExecutionMode %other OriginUpperLeft"                         \
             " OpExecutionMode " user " DepthReplacing",                                           \
    .body = "%call = OpFunctionCall %void %writer",                                                \
    .functions = "%other = OpFunction %void None %main_type %l1 = OpLabel OpReturn OpFunctionEnd"  \
                 " %writer = OpFunction %void None %main_type %l2 = OpLabel OpStore %a %float_1"   \
                 " OpReturn OpFunctionEnd"

static const snippet interfaces[] = {
    {ACCEPTED, PAIR("Input", "%int", "VertexIndex", "InstanceIndex"), .interface = "%a %b", .vuid = "09658"},
    {ACCEPTED, PAIR("Input", "%int", "VertexIndex", "VertexIndex"), .interface = "%a", .vuid = "09658"},
    {SPVW_CODE_DECORATION_CONFLICT, PAIR("Input", "%int", "VertexIndex", "VertexIndex"), .interface = "%a %b", .vuid = "09658"},
    {ACCEPTED, PAIR("Output", "%float", "PointSize", "PointSize"), .interface = "%a OpEntryPoint Vertex %main \"other\" %b", .vuid = "09659"},
    {SPVW_CODE_DECORATION_CONFLICT, PAIR("Output", "%float", "PointSize", "PointSize"), .interface = "%a %b", .vuid = "09659"},
    {SPVW_CODE_DECORATION_CONFLICT, PER_VERTEX("Position", ""), .vuid = "09659"},
    {SPVW_CODE_DECORATION_CONFLICT, .vuid = "09658", .model = "TessellationEvaluation", .interface = "%a",
     .head = "OpCapability Tessellation", .differs = "VUID 09658 holds for all of the Input interface",
     .annotations = "OpDecorate %block Block OpMemberDecorate %block 0 BuiltIn PointSize"
                    " OpMemberDecorate %block 1 BuiltIn PointSize",
     .globals = "%block = OpTypeStruct %float %float %blocks = OpTypeArray %block %uint_3"
                VARIABLE("a", "Input", "%blocks")},
    {ACCEPTED, CULLING("%b"), .vuid = "10591"},
    {SPVW_CODE_DECORATION_CONFLICT, CULLING("%a %b"), .vuid = "10591"},

    {ACCEPTED, INDEX(""), .interface = "%a", STRICT, .vuid = "04915"},
    {SPVW_CODE_DECORATION_CONFLICT, INDEX("OpDecorate %a Location 0"), .interface = "%a", .vuid = "04915"},
    {SPVW_CODE_DECORATION_CONFLICT, INDEX("OpDecorate %a Component 0"), .interface = "%a", .vuid = "04915"},
    {SPVW_CODE_DECORATION_CONFLICT, INDEX("OpDecorate %a Location 0"), STRICT, .vuid = "04915"},
    {SPVW_CODE_DECORATION_CONFLICT, PER_VERTEX("PointSize", " OpDecorate %a Location 0"), .vuid = "04915"},

    {ACCEPTED, TWO_FRAGMENTS("%main"), .vuid = "04216"},
    {SPVW_CODE_TARGET_RULE, TWO_FRAGMENTS("%other"), .vuid = "04216"},

    {SPVW_CODE_BUILT_IN_TYPE, .vuid = "04400", .model = "Vertex", .interface = "%a",
     .annotations = ">> OpDecorate %group BuiltIn VertexIndex %group = OpDecorationGroup OpGroupDecorate %group %a",
     .globals = VARIABLE("a", "Input", "%float")},
    {SPVW_CODE_STORAGE_CLASS, .vuid = "04399", .model = "Vertex",
     .annotations = ">> OpDecorate %a BuiltIn VertexIndex",
     .globals = "%p = OpTypePointer Function %int", .body = "%a = OpVariable %p Function"},
    {SPVW_CODE_BUILT_IN_TYPE, .vuid = "04400", .head = "OpCapability Int64",
     .annotations = ">> OpDecorate %a BuiltIn VertexIndex",
     .globals = "%long = OpTypeInt 64 1" VARIABLE("a", "Input", "%long")},
};
CLIENT_CASES(vulkan_built_in_uses, &shared, interfaces)

#define WRITES(built_in)                                                                           \
    .annotations = "OpDecorate %a BuiltIn " built_in, .globals = VARIABLE("a", "Output", "%int"),  \
    .model = "Vertex", .interface = "%a", .body = "OpStore %a %int_0"
#define READS_PRIMITIVE                                                                            \
    .annotations = "OpDecorate %a BuiltIn PrimitiveId OpDecorate %a Flat", .model = "Fragment",    \
    .globals = VARIABLE("a", "Input", "%int"), .interface = "%a", .body = "%r = OpLoad %int %a"
#define SIZE(type, value)                                                                          \
    .annotations = "OpDecorate %size BuiltIn WorkgroupSize",                                       \
    .globals = "%size = OpConstantComposite " type " " value " " value " " value
#define TILES .head = ".version 1.4" NEEDS("TileShadingQCOM", "SPV_QCOM_tile_shading"),            \
    .modes = MODE "TileShadingRateQCOM 1 1 1"
#define HEAP(built_in, storage, data)                                                              \
    .head = ".version 1.6 OpCapability UntypedPointersKHR"                                         \
            " OpCapability WorkgroupMemoryExplicitLayoutKHR"                                       \
            NEEDS("DescriptorHeapEXT", "SPV_EXT_descriptor_heap")                                  \
            " OpExtension \"SPV_KHR_workgroup_memory_explicit_layout\""                            \
            " OpExtension \"SPV_KHR_untyped_pointers\"",                                           \
    .annotations = "OpDecorate %a BuiltIn " built_in,                                              \
    .globals = "%p = OpTypeUntypedPointerKHR " storage " %a = OpUntypedVariableKHR %p " storage data

static const snippet features[] = {
    {ACCEPTED, WRITES("Layer"), .head = ".version 1.5 OpCapability ShaderLayer", .vuid = "04273"},
    {SPVW_CODE_USE_NEEDS_FEATURE, WRITES("Layer"), .head = "OpCapability Geometry", .vuid = "04273"},
    {ACCEPTED, WRITES("ViewportIndex"), .vuid = "04405",
     .head = NEEDS("ShaderViewportIndexLayerEXT", "SPV_EXT_shader_viewport_index_layer")},
    {SPVW_CODE_USE_NEEDS_FEATURE, WRITES("ViewportIndex"), .head = "OpCapability MultiViewport", .vuid = "04405"},
    {ACCEPTED, READS_PRIMITIVE, .head = "OpCapability Tessellation", .vuid = "04333"},
    {SPVW_CODE_USE_NEEDS_FEATURE, READS_PRIMITIVE, .head = NEEDS("RayTracingNV", "SPV_NV_ray_tracing"), .vuid = "04333"},

    {ACCEPTED, SIZE("%v3uint", "%uint_1"), .body = "%r = OpCompositeExtract %uint %size 0", .vuid = "04425 04426 04427"},
    {ACCEPTED, SIZE("%v3uint", "%uint_1"), .model = "Vertex", .vuid = "04425"},
    {SPVW_CODE_EXECUTION_MODEL, SIZE("%v3uint", "%uint_1"), .model = "Vertex",
     .body = "%r = OpCompositeExtract %uint %size 0", .vuid = "04425"},
    {SPVW_CODE_RESULT_TYPE, SIZE("%v3float", "%float_1"), .vuid = "04427"},
    {SPVW_CODE_BUILT_IN_TYPE, .head = "OpCapability Int64", .vuid = "04427",
     .annotations = ">> OpDecorate %size BuiltIn WorkgroupSize",
     .globals = "%long = OpTypeInt 64 0 %longs = OpTypeVector %long 3 %one = OpConstant %long 1"
                " %size = OpConstantComposite %longs %one %one %one"},
    {ACCEPTED, TILES, STRICT, .vuid = "10635"},
    {SPVW_CODE_TARGET_RULE, TILES, SIZE("%v3uint", "%uint_1"), STRICT, .vuid = "10635"},

    {ACCEPTED, HEAP("SamplerHeapEXT", "UniformConstant", ""), .vuid = "11239"},
    {SPVW_CODE_STORAGE_CLASS, HEAP("SamplerHeapEXT", "Workgroup", " %uint"), .vuid = "11239"},
    {SPVW_CODE_STORAGE_CLASS, WRITES("SamplerHeapEXT"), .vuid = "11239",
     .head = ".version 1.6" NEEDS("DescriptorHeapEXT", "SPV_EXT_descriptor_heap")
             " OpExtension \"SPV_KHR_untyped_pointers\"",
     .differs = "VUID 11239 holds for a typed variable too"},
    {ACCEPTED, HEAP("ResourceHeapEXT", "UniformConstant", ""), .vuid = "11241"},
    {SPVW_CODE_STORAGE_CLASS, HEAP("ResourceHeapEXT", "Workgroup", " %uint"), .vuid = "11241"},
};
CLIENT_CASES(vulkan_built_in_uses, &shared, features)

#define RAYS ".version 1.4 OpCapability RayTracingKHR OpCapability GroupNonUniform"
#define RAY_EXTENSION " OpExtension \"SPV_KHR_ray_tracing\""
#define LOADS(stage, built_in, type, more)                                                         \
    .head = RAYS RAY_EXTENSION, .model = (stage), .interface = "%a", STRICT,                       \
    .annotations = "OpDecorate %a BuiltIn " built_in more,                                         \
    .globals = VARIABLE("a", "Input", type), .body = "%r = OpLoad " type " %a"
#define LOADS_BY_MODEL(operands)                                                                   \
    .head = RAYS " OpCapability VulkanMemoryModel" RAY_EXTENSION                                   \
            " OpExtension \"SPV_KHR_vulkan_memory_model\"",                                        \
    .memory = "Logical Vulkan", .model = "MissKHR", .interface = "%a", STRICT,                     \
    .annotations = "OpDecorate %a BuiltIn SubgroupSize",                                           \
    .globals = VARIABLE("a", "Input", "%uint"), .body = "%r = OpLoad %uint %a " operands
#define LOADS_MEMBER(more)                                                                         \
    .head = RAYS RAY_EXTENSION, .model = "IntersectionKHR", .interface = "%a", STRICT,             \
    .annotations = "OpDecorate %block Block OpMemberDecorate %block 0 BuiltIn RayTmaxKHR " more,   \
    .globals = "%block = OpTypeStruct %float" VARIABLE("a", "Input", "%block"),                    \
    .body = "%r = OpLoad %block %a"
#define VIEW(built_in, element, holder, path)                                                      \
    .head = NEEDS("PerViewAttributesNV", "SPV_NVX_multiview_per_view_attributes"),                 \
    .model = "Vertex", .interface = "%a", STRICT, .annotations = (built_in),                       \
    .globals = "%views = OpTypeArray " element " %uint_2 %block = OpTypeStruct %views"             \
               " %p = OpTypePointer Output " element " %unknown = OpUndef %uint"                   \
               VARIABLE("a", "Output", holder),                                                    \
    .body = "%r = OpAccessChain %p %a " path
#define POSITIONS "OpDecorate %block Block OpMemberDecorate %block 0 BuiltIn PositionPerViewNV"
#define MASKS "OpDecorate %a BuiltIn ViewportMaskPerViewNV"

static const snippet accesses[] = {
    {ACCEPTED, LOADS("MissKHR", "SubgroupSize", "%uint", " OpDecorate %a Volatile"), .vuid = "04678"},
    {ACCEPTED, LOADS("AnyHitKHR", "SubgroupSize", "%uint", ""), .vuid = "04678"},
    {ACCEPTED, LOADS("MissKHR", "RayTmaxKHR", "%float", ""), .vuid = "04678"},
    {SPVW_CODE_DECORATION_MISSING, LOADS("MissKHR", "SubgroupSize", "%uint", ""), .vuid = "04678"},
    {SPVW_CODE_DECORATION_MISSING, LOADS("IntersectionKHR", "RayTmaxKHR", "%float", ""), .vuid = "04678"},
    {ACCEPTED, LOADS_MEMBER("OpMemberDecorate %block 0 Volatile"), .vuid = "04678"},
    {SPVW_CODE_DECORATION_MISSING, LOADS_MEMBER(""), .vuid = "04678"},
    {ACCEPTED, LOADS_BY_MODEL("Volatile"), .vuid = "04679"},
    {SPVW_CODE_MEMORY_OPERANDS, LOADS_BY_MODEL("None"), .vuid = "04679"},

    {ACCEPTED, VIEW(POSITIONS, "%v4float", "%block", "%uint_0 %uint_1"), .vuid = "04326"},
    {SPVW_CODE_OPERAND_NOT_CONSTANT, VIEW(POSITIONS, "%v4float", "%block", "%uint_0 %unknown"), .vuid = "04326"},
    {ACCEPTED, VIEW(MASKS, "%int", "%views", "%uint_1"), .vuid = "04417"},
    {SPVW_CODE_OPERAND_NOT_CONSTANT, VIEW(MASKS, "%int", "%views", "%unknown"), .vuid = "04417"},
};
CLIENT_CASES(vulkan_built_in_uses, &shared, accesses)

#define VIEWPORTS(relative, uses)                                                                  \
    .head = NEEDS("ShaderViewportMaskNV", "SPV_NV_viewport_array2"), STRICT, .model = "Vertex",    \
    .annotations = "OpDecorate %layer BuiltIn Layer OpDecorate %index BuiltIn ViewportIndex"       \
                   " OpDecorate %mask BuiltIn ViewportMaskNV"                                      \
                   " OpDecorate " relative " ViewportRelativeNV",                                  \
    .globals = "%masks = OpTypeArray %int %uint_1 %none = OpConstantNull %masks"                   \
               VARIABLE("layer", "Output", "%int") VARIABLE("index", "Output", "%int")             \
               VARIABLE("mask", "Output", "%masks"),                                               \
    .interface = "%layer %index %mask", .body = "OpStore %layer %int_0 " uses

static const snippet viewports[] = {
    {ACCEPTED, VIEWPORTS("%layer", "OpStore %index %int_0"), .vuid = "04672 04673 04674"},
    {ACCEPTED, VIEWPORTS("%layer", "OpStore %mask %none"), .vuid = "04673 04674"},
    {SPVW_CODE_DECORATION_TARGET, VIEWPORTS("%index", "OpStore %index %int_0"), .vuid = "04672"},
    {SPVW_CODE_EXECUTION_MODEL, .vuid = "04672", STRICT, .model = "Fragment", .interface = "%a",
     .head = NEEDS("ShaderViewportMaskNV", "SPV_NV_viewport_array2"),
     .annotations = "OpDecorate %a BuiltIn Layer OpDecorate %a Flat OpDecorate %a ViewportRelativeNV",
     .globals = VARIABLE("a", "Input", "%int"), .body = "%r = OpLoad %int %a"},
    {SPVW_CODE_TARGET_RULE, VIEWPORTS("%layer", ""), .vuid = "04673"},
    {SPVW_CODE_TARGET_RULE, VIEWPORTS("%layer", "OpStore %index %int_0 OpStore %mask %none"), .vuid = "04674"},
};
CLIENT_CASES(vulkan_built_in_uses, &shared, viewports)
/* clang-format on */
