/* A device's limits on each stage: its interface, its modes and its workgroups. */
#include "pairs.h"

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are pieces of text */
#define CONTROL .model = "TessellationControl", .head = CAP(Tessellation)
#define EVALUATION .model = "TessellationEvaluation", .head = CAP(Tessellation)
#define GEOMETRY .model = "Geometry", .head = CAP(Geometry)
#define MESH .model = "MeshEXT", .head = MESHES
#define ARRAYS "%three = OpTypeArray %v4float %uint_3 %rows = OpTypeArray %three %uint_1"
/* Either takes the locations from 2 to 4. */
#define LOCATED(class, type, more)                                                                 \
    .interface = "%v", .globals = ARRAYS VARIABLE("%v", class, type), .annotations = "OpDecorate %v Location 2 " more
#define PLAIN(class) LOCATED(class, "%three", "")
#define ARRAYED(class) LOCATED(class, "%rows", "")
#define COMPONENTS(name) LIMIT("06272", "max" name "Components=[20/19]")

static const snippet locations[] = {
    {LIMIT("06272", "maxVertexInputAttributes=[5/4]"), .model = "Vertex", PLAIN("Input")},
    {COMPONENTS("VertexOutput"), .model = "Vertex", PLAIN("Output")},
    {COMPONENTS("TessellationControlPerVertexInput"), CONTROL, ARRAYED("Input")},
    {COMPONENTS("TessellationControlPerVertexOutput"), CONTROL, ARRAYED("Output")},
    {LIMIT("06272", "maxTessellationControlPerPatchOutputComponents=[20/19] maxTessellationControlPerVertexOutputComponents=16"),
     CONTROL, LOCATED("Output", "%three", "OpDecorate %v Patch")},
    {PASSES("maxTessellationControlPerVertexOutputComponents=20 maxTessellationControlPerPatchOutputComponents=4"),
     CONTROL, LOCATED("Output", "%three", "OpDecorate %v Patch")},
    {COMPONENTS("TessellationEvaluationInput"), EVALUATION, ARRAYED("Input")},
    {COMPONENTS("TessellationEvaluationOutput"), EVALUATION, PLAIN("Output")},
    {COMPONENTS("GeometryInput"), GEOMETRY, .modes = GEOMETRY_MODES, ARRAYED("Input")},
    {COMPONENTS("GeometryOutput"), GEOMETRY, .modes = GEOMETRY_MODES, PLAIN("Output")},
    {COMPONENTS("FragmentInput"), .model = "Fragment", PLAIN("Input")},
    {LIMIT("06272", "maxFragmentOutputAttachments=[5/4]"), .model = "Fragment", PLAIN("Output")},
    {COMPONENTS("MeshOutput"), MESH, .modes = SIZED MESH_MODES(1, 1), ARRAYED("Output")},
    {LIMIT("06272", "maxVertexOutputComponents=64"), .model = "Vertex", .interface = "%v", .globals = BLOCK("Output", "%float %float"),
     .annotations = "OpDecorate %block Block OpMemberDecorate %block 0 Location 0 OpMemberDecorate %block 1 Location [15/0xFFFFFFFF]"},
};
DEVICE_PAIRS(runtime_stages, NULL, locations)

#define DISTANCES(class, type)                                                                     \
    .interface = "%v", .annotations = "OpDecorate %block Block OpMemberDecorate %block 0 BuiltIn ClipDistance " \
        "OpMemberDecorate %block 1 BuiltIn CullDistance",                                          \
    .globals = "%clips = OpTypeArray %float %uint_3 %culls = OpTypeArray %float %uint_2 "          \
        "%block = OpTypeStruct %clips %culls %blocks = OpTypeArray %block %uint_4" VARIABLE("%v", class, type)
#define BOTH_DISTANCES .head = CAP(ClipDistance) CAP(CullDistance) CAP(Tessellation)
#define BUILT_IN(name, class, type)                                                                \
    .interface = "%v", .annotations = "OpDecorate %v BuiltIn " name, .globals = type VARIABLE("%v", class, "%t")
#define COVERED(mode)                                                                              \
    .model = "Fragment", .modes = MODE("OriginUpperLeft") MODE("EarlyFragmentTests") mode,         \
    .head = CAP(FragmentFullyCoveredEXT) CAP(SampleMaskPostDepthCoverage) EXT(EXT_fragment_fully_covered) EXT(KHR_post_depth_coverage), \
    .interface = "%v", .annotations = "OpDecorate %v BuiltIn FullyCoveredEXT", .globals = VARIABLE("%v", "Input", "%bool")

static const snippet built_ins[] = {
    {LIMIT("00708", "maxClipDistances=[3/2]"), .model = "Vertex", BOTH_DISTANCES, DISTANCES("Output", "%block")},
    {LIMIT("00709", "maxCullDistances=[2/1]"), .model = "TessellationControl", BOTH_DISTANCES, DISTANCES("Input", "%blocks")},
    {LIMIT("00710", "maxCombinedClipAndCullDistances=[5/4]"), .model = "Vertex", BOTH_DISTANCES, DISTANCES("Output", "%block")},
    {PASSES("maxCullDistances=0 maxCombinedClipAndCullDistances=3"), .model = "Vertex", .head = "[" CAP(ClipDistance) "/]", DISTANCES("Output", "%block")},
    {LIMIT("00708", "maxClipDistances=[3/2]"), .model = "TessellationControl", BOTH_DISTANCES,
     BUILT_IN("ClipDistance", "Input", "%one = OpTypeArray %float %uint_3 %t = OpTypeArray %one %uint_4")},
    {LIMIT("00711", "maxSampleMaskWords=[2/1]"), .model = "Fragment", BUILT_IN("SampleMask", "Output", "%t = OpTypeArray %int %uint_2")},
    {NEEDS("04235", "conservativeRasterizationPostDepthCoverage"), COVERED(MODE("PostDepthCoverage"))},
    {PASSES("-conservativeRasterizationPostDepthCoverage"), COVERED("")},
    {NEEDS("12275", "primitiveFragmentShadingRateMeshShader"), .model = "MeshEXT", .modes = SIZED MESH_MODES(1, 1),
     .head = CAP(FragmentShadingRateKHR) MESHES EXT(KHR_fragment_shading_rate),
     BUILT_IN("PrimitiveShadingRateKHR OpDecorate %v PerPrimitiveEXT", "Output", "%t = OpTypeArray %int %uint_1")},
};
DEVICE_PAIRS(runtime_stages, NULL, built_ins)

#define PORTABLY(number, feature)                                                                  \
    SPVW_CODE_UNSUPPORTED_FEATURE, .vuid = number, DEVICE("VK_KHR_portability_subset [/-]" feature)
#define LATE(number, mode)                                                                         \
    {NEEDS(number, "shaderEarlyAndLateFragmentTests"), .model = "Fragment", .modes = MODE("OriginUpperLeft") MODE(mode "AMD"), \
     .head = CAP(StencilExportEXT) EXT(EXT_shader_stencil_export) EXT(AMD_shader_early_and_late_fragment_tests)}
#define DERIVES .head = CAP(ComputeDerivativeGroupLinearKHR) MESHES EXT(KHR_compute_shader_derivatives)
#define FOUR_WIDE MODE("LocalSize 4 1 1") MODE("DerivativeGroupLinearKHR")
#define UNIFORM_FLOW .head = EXT(KHR_subgroup_uniform_control_flow), .modes = SIZED MODE("SubgroupUniformControlFlowKHR")
#define NV_MESH .model = "MeshNV", .head = CAP(MeshShadingNV) EXT(NV_mesh_shader), .modes = SIZED MESH_MODES(3, 2)
#define STRIPS MODE("InputPoints") MODE("OutputLineStrip")

static const snippet features[] = {
    {NEEDS("00704", "geometryShader"), .model = "Geometry", .head = CAP(MultiViewport), .modes = GEOMETRY_MODES},
    {NEEDS("00705", "tessellationShader"), .model = "TessellationControl", .head = CAP(TessellationPointSize)},
    {NEEDS("00705", "tessellationShader"), .model = "TessellationEvaluation", .head = CAP(TessellationPointSize)},
    {PASSES("-geometryShader"), .model = "Vertex", .head = CAP(MultiViewport)},
    {NEEDS("02091", "meshShader"), MESH, .modes = SIZED MESH_MODES(1, 1)},
    {NEEDS("02091", "meshShaderNV"), NV_MESH},
    {NEEDS("02092", "taskShader"), .model = "TaskEXT", .head = MESHES, .modes = SIZED},
    {NEEDS("02092", "taskShaderNV"), .model = "TaskNV", .head = CAP(MeshShadingNV) EXT(NV_mesh_shader), .modes = SIZED},
    {PASSES("-taskShader -meshShaderNV"), MESH, .modes = SIZED MESH_MODES(1, 1)},
};
DEVICE_PAIRS(runtime_stages, NULL, features)

static const snippet modes[] = {
    {PORTABLY("06326", "tessellationIsolines"), EVALUATION, .modes = MODE("Isolines")},
    {PORTABLY("06327", "tessellationPointMode"), EVALUATION, .modes = MODE("PointMode")},
    {PASSES("-tessellationIsolines"), EVALUATION, .modes = MODE("Isolines")},
    {NEEDS("10153", "meshAndTaskShaderDerivatives"), .model = "MeshEXT", DERIVES, .modes = FOUR_WIDE MESH_MODES(1, 1)},
    {PASSES("-meshAndTaskShaderDerivatives"), DERIVES, .modes = FOUR_WIDE},
    {NEEDS("06379", "shaderSubgroupUniformControlFlow"), UNIFORM_FLOW},
    {IN_STAGES("06379", "subgroupSupportedStages", "COMPUTE"), UNIFORM_FLOW},
    LATE("06767", "EarlyAndLateFragmentTests"),
    LATE("06768", "StencilRefUnchangedFront"), LATE("06769", "StencilRefUnchangedBack"),
    LATE("06770", "StencilRefGreaterFront"), LATE("06771", "StencilRefGreaterBack"),
    LATE("06772", "StencilRefLessFront"), LATE("06773", "StencilRefLessBack"),
    {LIMIT("07113", "maxMeshOutputVerticesNV=[3/2]"), NV_MESH},
    {LIMIT("07114", "maxMeshOutputPrimitivesNV=[2/1]"), NV_MESH},
    {LIMIT("07115", "maxMeshOutputVertices=[3/2]"), MESH, .modes = SIZED MESH_MODES(3, 2)},
    {LIMIT("07116", "maxMeshOutputPrimitives=[2/1]"), MESH, .modes = SIZED MESH_MODES(3, 2)},
    {LIMIT("00713", "maxGeometryOutputVertices=1 maxTessellationPatchSize=32"), CONTROL, .modes = MODE("OutputVertices [32/33]")},
    {FAULT("00713", OPERAND_VALUE), CONTROL, .modes = MODE("OutputVertices [1/0]")},
    {LIMIT("00714", "maxGeometryOutputVertices=[2/1]"), GEOMETRY, .modes = GEOMETRY_MODES},
    {FAULT("00714", OPERAND_VALUE), GEOMETRY, .modes = STRIPS MODE("OutputVertices [1/0]")},
    {FAULT("00714", OPERAND_VALUE), GEOMETRY, .modes = STRIPS "[" MODE("OutputVertices 1") "/]"},
    {LIMIT("00715", "maxGeometryShaderInvocations=32"), GEOMETRY, .modes = GEOMETRY_MODES MODE("Invocations [32/33]")},
    {FAULT("00715", OPERAND_VALUE), GEOMETRY, .modes = GEOMETRY_MODES MODE("Invocations [1/0]")},
    {NEEDS("10773", "shaderRelaxedExtendedInstruction"),
     .head = EXT(KHR_non_semantic_info) EXT(KHR_relaxed_extended_instruction) "%set = OpExtInstImport \"NonSemantic.Any\"",
     .globals = "%a = OpExtInstWithForwardRefsKHR %void %set 1 %b %b = OpExtInst %void %set 1"},
};
DEVICE_PAIRS(runtime_stages, NULL, modes)

static const snippet capturing = {
    .model = "Geometry",
    .head = CAP(Geometry) CAP(TransformFeedback) CAP(GeometryStreams),
    .modes = GEOMETRY_MODES MODE("Xfb"),
    .interface = "%a %b",
    .annotations = "OpDecorate %a Location 0 OpDecorate %b Location 1 "
                   "OpDecorate %a XfbBuffer 0 OpDecorate %a XfbStride 48 OpDecorate %a Offset 4",
    .globals = "%pair = OpTypeStruct %v2float %float" VARIABLE("%a", "Output", "%v4float") VARIABLE("%b", "Output", "%pair"),
};

#define SECOND(buffer, more) .annotations = "OpDecorate %b XfbBuffer " #buffer " OpDecorate %b XfbStride 48 OpDecorate %b Offset 20 " more
#define XFB "maxTransformFeedback"

static const snippet captures[] = {
    {LIMIT("06308", XFB "BufferDataSize=[20/19]")},
    {LIMIT("06308", XFB "BufferDataSize=[32/31]"), SECOND(0, "")},
    {LIMIT("06309", XFB "StreamDataSize=[32/31]"), SECOND(0, "")},
    {LIMIT("06309", XFB "StreamDataSize=[52/51]"), SECOND(1, "")},
    {LIMIT("06309", XFB "StreamDataSize=[32/31]"), SECOND(1, "OpDecorate %b Stream 1")},
    {LIMIT("06312", XFB "Streams=[3/2]"), .annotations = "OpDecorate %b Stream 2"},
    {LIMIT("06313", XFB "BufferDataStride=[48/47]")},
    {LIMIT("06310", XFB "Streams=[3/2]"), .body = "OpEmitStreamVertex %uint_2"},
    {LIMIT("06310", XFB "Streams=[3/2]"), .body = "OpEndStreamPrimitive %uint_2"},
    {NEEDS("06311", "transformFeedbackStreamsLinesTriangles"), .body = "OpEmitStreamVertex %uint_0 OpEmitStreamVertex %uint_1"},
    {PASSES("-transformFeedbackStreamsLinesTriangles"), .body = "OpEmitStreamVertex %uint_1 OpEmitStreamVertex %uint_1"},
    {PASSES("-transformFeedbackStreamsLinesTriangles"), .body = "OpEmitStreamVertex %uint_0 OpEmitStreamVertex %uint_1",
     .modes = MODE("InputPoints") MODE("OutputPoints") MODE("OutputVertices 2")},
};
DEVICE_PAIRS(runtime_stages, &capturing, captures)

#define BOX MODE("LocalSize 2 3 4")
#define EXTENTS(name, x, y, z, all, ...)                                                           \
    {LIMIT(x, "max" name "WorkGroupSize[0]=[2/1]"), __VA_ARGS__},                                  \
    {LIMIT(y, "max" name "WorkGroupSize[1]=[3/2]"), __VA_ARGS__},                                  \
    {LIMIT(z, "max" name "WorkGroupSize[2]=[4/3]"), __VA_ARGS__},                                  \
    {LIMIT(all, "max" name "WorkGroupInvocations=[24/23]"), __VA_ARGS__}
#define TASK .model = "TaskEXT", .head = MESHES
#define EMITS(counts) TASK, .modes = SIZED, .body = "%any = OpCopyObject %uint %uint_4 OpEmitMeshTasksEXT " counts " %dead = OpLabel"
#define SHARED .globals = VARIABLE("%v", "Workgroup", "%v4uint") VARIABLE("%unused", "Workgroup", "%uint")
/* 16 bytes of Workgroup memory, and 8 of payload. */
#define MEMORY                                                                                     \
    .interface = "%v %payload", .body = "%r = OpLoad %v4uint %v %s = OpLoad %v2uint %payload",     \
    .globals = VARIABLE("%v", "Workgroup", "%v4uint") VARIABLE("%payload", "TaskPayloadWorkgroupEXT", "%v2uint")
/* Two locations for each of 3 vertices, one for each of 2 primitives, and 8 bytes of payload. */
#define OUTPUTS                                                                                    \
    MESH, .modes = SIZED MESH_MODES(3, 2), .interface = "%at %a %b %c %payload", .body = "%s = OpLoad %v2uint %payload", \
    .annotations = "OpDecorate %at BuiltIn Position OpDecorate %a Location 0 OpDecorate %b Location 0 " \
        "OpDecorate %b Component 1 OpDecorate %c Location 5 OpDecorate %c PerPrimitiveEXT",        \
    .globals = "%ats = OpTypeArray %v4float %uint_3 %as = OpTypeArray %float %uint_3 %cs = OpTypeArray %float %uint_2" \
        VARIABLE("%at", "Output", "%ats") VARIABLE("%a", "Output", "%as") "%b = OpVariable %a_p Output" \
        VARIABLE("%c", "Output", "%cs") VARIABLE("%payload", "TaskPayloadWorkgroupEXT", "%v2uint")

static const snippet workgroups[] = {
    EXTENTS("Compute", "06429", "06430", "06431", "06432", .modes = BOX),
    EXTENTS("Task", "07291", "07292", "07293", "07294", TASK, .modes = BOX),
    EXTENTS("Mesh", "07295", "07296", "07297", "07298", MESH, .modes = BOX MESH_MODES(1, 1)),
    {LIMIT("06432", "maxComputeWorkGroupInvocations=1024"), .modes = MODE("LocalSize [1 1 1/0x80000000 0x80000000 4]")},
    {LIMIT("06430", "maxComputeWorkGroupSize[1]=[3/2]"), .modes = MODE("LocalSize 9 9 9"),
     .annotations = "OpDecorate %size BuiltIn WorkgroupSize", .globals = "%size = OpConstantComposite %v3uint %uint_1 %uint_3 %uint_1"},
    {LIMIT("07299", "maxMeshWorkGroupCount[0]=[2/1]"), EMITS("%uint_2 %any %any")},
    {LIMIT("07300", "maxMeshWorkGroupCount[1]=[3/2]"), EMITS("%any %uint_3 %any")},
    {LIMIT("07301", "maxMeshWorkGroupCount[2]=[4/3]"), EMITS("%any %any %uint_4")},
    {LIMIT("07302", "maxMeshWorkGroupTotalCount=[24/23]"), EMITS("%uint_2 %uint_3 %uint_4")},
    {PASSES("maxMeshWorkGroupTotalCount=1"), EMITS("%uint_2 %uint_3 [%uint_0/%any]")},
    {LIMIT("06530", "maxComputeSharedMemorySize=[16/15]"), SHARED, .body = "%r = OpLoad %v4uint %v"},
    {LIMIT("08758", "maxTaskPayloadSize=[8/7]"), TASK, .modes = SIZED, MEMORY},
    {LIMIT("08759", "maxTaskSharedMemorySize=[16/15]"), TASK, .modes = SIZED, MEMORY},
    {LIMIT("08760", "maxTaskPayloadAndSharedMemorySize=[24/23]"), TASK, .modes = SIZED, MEMORY},
    {LIMIT("08754", "maxMeshSharedMemorySize=[16/15]"), MESH, .modes = SIZED MESH_MODES(1, 1), MEMORY},
    {LIMIT("08755", "maxMeshPayloadAndSharedMemorySize=[24/23]"), MESH, .modes = SIZED MESH_MODES(1, 1), MEMORY},
    {LIMIT("08756", "maxMeshOutputMemorySize=[128/127]"), OUTPUTS},
    {LIMIT("08756", "meshOutputPerVertexGranularity=2 meshOutputPerPrimitiveGranularity=8 maxMeshOutputMemorySize=[256/255]"), OUTPUTS},
    {LIMIT("08757", "maxMeshPayloadAndOutputMemorySize=[136/135]"), OUTPUTS},
};
DEVICE_PAIRS(runtime_stages, NULL, workgroups)
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */
