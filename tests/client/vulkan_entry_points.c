/* Vulkan's rules for entry points, their modes, their calls and the storage that they use. */
#include "vulkan_standalone.h"

static const snippet shared = {.target = "vulkan1.3"};

#define FUNCTION(name, body)                                                                       \
    " %" #name " = OpFunction %void None %main_type %in_" #name " = OpLabel " body                 \
    " OpReturn OpFunctionEnd "
#define CALL(result, callee) " %" #result " = OpFunctionCall %void %" #callee " "
#define WHOLE(entry)                                                                               \
    ".version 1.3 OpCapability Shader OpMemoryModel Logical GLSL450 >> OpEntryPoint Vertex %main " \
    "\"main\" %void = OpTypeVoid %int = OpTypeInt 32 1 " entry " OpFunctionEnd"

static const snippet calls[] = {
    {ACCEPTED, CALL(a, f) CALL(b, g),
     .functions = FUNCTION(f, CALL(c, h)) FUNCTION(h, "") FUNCTION(g, CALL(d, h) CALL(e, f)),
     .vuid = "04634 04633"},
    {ACCEPTED, .functions = FUNCTION(f, CALL(c, f))},
    {SPVW_CODE_RECURSION, CALL(a, f), .functions = FUNCTION(f, ">>" CALL(c, f)), .vuid = "04634"},
    {SPVW_CODE_RECURSION, CALL(a, f),
     .functions =
         FUNCTION(h, "") FUNCTION(f, CALL(b, h) CALL(c, g)) FUNCTION(g, CALL(d, h) ">>" CALL(e, f)),
     .vuid = "04634"},
    {ACCEPTED, CALL(a, f), .functions = FUNCTION(f, CALL(c, f)), .target = "spv1.3"},
    {SPVW_CODE_ENTRY_POINT,
     .text = WHOLE(
         "%t = OpTypeFunction %int %main = OpFunction %int None %t %l = OpLabel OpUnreachable"),
     .vuid = "04633"},
    {SPVW_CODE_ENTRY_POINT,
     .text = WHOLE("%t = OpTypeFunction %void %int %main = OpFunction %void None %t %x = "
                   "OpFunctionParameter %int %l = OpLabel OpReturn"),
     .vuid = "04633"},
    /* Only a Vulkan target shows the VUID of a core rule. */
    {SPVW_CODE_ENTRY_POINT,
     .text = WHOLE(
         "%t = OpTypeFunction %int %main = OpFunction %int None %t %l = OpLabel OpUnreachable"),
     .target = "spv1.3"},
};
CLIENT_CASES(vulkan_entry_points, &shared, calls)

#define SIZE_ID " OpExecutionModeId %main LocalSizeId %uint_1 %uint_1 %uint_1 "
#define AGAIN(model) " >> OpEntryPoint " #model " %other \"other\" "
#define DERIVATIVES(kind) CAP(ComputeDerivativeGroup##kind##KHR) EXT(KHR_compute_shader_derivatives)
#define BOTH_MESHES CAP(MeshShadingNV) MESHES EXT(NV_mesh_shader)
#define OTHER_SIZED " OpExecutionMode %other LocalSize 1 1 1 "
#define TILE_RATE MODE("TileShadingRateQCOM 1 1 1")
#define TILE_READ MODE("NonCoherentTileAttachmentReadQCOM")
#define UPPER_LEFT MODE("OriginUpperLeft")

static const snippet modes[] = {
    {ACCEPTED, .model = "Fragment", .vuid = "04653 04654"},
    {SPVW_CODE_EXECUTION_MODE, .model = "Fragment", .modes = ">>" MODE("OriginLowerLeft"),
     .vuid = "04653"},
    {SPVW_CODE_EXECUTION_MODE, .model = "Fragment",
     .modes = UPPER_LEFT ">>" MODE("PixelCenterInteger"), .vuid = "04654"},

    {ACCEPTED, .interface = "OpEntryPoint GLCompute %other \"other\"", .modes = SIZED OTHER_SIZED,
     .functions = FUNCTION(other, ""), .vuid = "10685"},
    {ACCEPTED, .modes = "", .annotations = "OpDecorate %c BuiltIn WorkgroupSize",
     .globals = "%c = OpConstantComposite %v3uint %uint_1 %uint_1 %uint_1"},
    {SPVW_CODE_EXECUTION_MODE, .interface = AGAIN(GLCompute), .functions = FUNCTION(other, ""),
     .vuid = "10685"},
    {SPVW_CODE_EXECUTION_MODE, .head = MESHES, .interface = AGAIN(TaskEXT),
     .functions = FUNCTION(other, ""), .vuid = "10685"},
    {SPVW_CODE_EXECUTION_MODE, .modes = ">>" SIZE_ID, .target = "vulkan1.2"},
    {ACCEPTED, .modes = SIZE_ID, .target = "vulkan1.2", .flags = SPVW_OPTION_ALLOW_LOCALSIZEID},
    {ACCEPTED, .modes = SIZE_ID},

    {ACCEPTED, .head = DERIVATIVES(Quads),
     .modes = MODE("LocalSize 2 2 1") MODE("DerivativeGroupQuadsKHR"), .vuid = "10151"},
    {SPVW_CODE_OPERAND_VALUE, .head = DERIVATIVES(Quads),
     .modes = ">>" MODE("LocalSize 4 1 1") MODE("DerivativeGroupQuadsKHR"), .vuid = "10151"},
    {ACCEPTED, .head = DERIVATIVES(Linear),
     .modes = MODE("LocalSize 4 1 1") MODE("DerivativeGroupLinearKHR"), .vuid = "10152"},
    {SPVW_CODE_OPERAND_VALUE, .head = DERIVATIVES(Linear),
     .modes = ">>" MODE("LocalSize 3 2 1") MODE("DerivativeGroupLinearKHR"), .vuid = "10152"},

    {ACCEPTED, .head = MESHES, .model = "MeshEXT", .modes = MESH_MODES(1, 1),
     .vuid = "07330 07331 07102"},
    {SPVW_CODE_EXECUTION_MODE, .head = MESHES, .model = "MeshEXT",
     .modes =
         SIZED MODE("OutputPoints") ">>" MODE("OutputVertices 0") MODE("OutputPrimitivesEXT 1"),
     .vuid = "07330"},
    {SPVW_CODE_EXECUTION_MODE, .head = MESHES, .model = "MeshEXT",
     .modes =
         SIZED MODE("OutputPoints") MODE("OutputVertices 1") ">>" MODE("OutputPrimitivesEXT 0"),
     .vuid = "07331"},
    {SPVW_CODE_ENTRY_POINT, .head = BOTH_MESHES, .model = "TaskEXT", .interface = AGAIN(TaskNV),
     .modes = SIZED OTHER_SIZED, .functions = FUNCTION(other, ""), .vuid = "07102"},

    {ACCEPTED, .head = TILES, .modes = TILE_RATE, .vuid = "10686 10688 10692"},
    {ACCEPTED, .head = TILES, .model = "Fragment", .modes = UPPER_LEFT TILE_READ, .vuid = "10687"},
    {SPVW_CODE_EXECUTION_MODEL, .head = TILES, .interface = AGAIN(Vertex),
     .functions = FUNCTION(other, ""), .vuid = "10686", .their_vuid = "none"},
    {SPVW_CODE_EXECUTION_MODE, .head = TILES, .modes = SIZED ">>" TILE_READ, .vuid = "10687",
     .their_vuid = "none"},
    {SPVW_CODE_EXECUTION_MODE, .head = TILES, .model = "Fragment",
     .modes = UPPER_LEFT ">>" TILE_RATE, .vuid = "10688", .their_vuid = "none"},
    {SPVW_CODE_EXECUTION_MODE, .head = TILES, .modes = SIZED ">>" TILE_RATE, .vuid = "10692",
     .their_vuid = "none"},
};
CLIENT_CASES(vulkan_entry_points, &shared, modes)

#define LOAD " %x = OpLoad %float %v "
#define FITS(class, stage, id)                                                                     \
    {                                                                                              \
        ACCEPTED, LOAD, VAR(class, "%float"), RAYS, .model = #stage, .interface = "%v",            \
                                                    .vuid = (id)                                   \
    }
#define CLASHES(class, stage, id)                                                                  \
    {                                                                                              \
        SPVW_CODE_EXECUTION_MODEL, ">>" LOAD, VAR(class, "%float"), RAYS,                          \
            .model = #stage, .interface = "%v", .vuid = (id)                                       \
    }
#define TILE_IMAGE IMAGE("%float TileImageDataEXT 0 0 0 2 Unknown") VAR(TileImageEXT, "%i")
#define RECORD STRUCT("%float") VAR(ShaderRecordBufferKHR, "%s")
#define MESH_OUTPUT                                                                                \
    "%a = OpTypeArray %float %uint_1 %e = OpTypePointer Output %float" VAR(Output, "%a")

static const snippet stages[] = {
    FITS(Workgroup, GLCompute, "04645"),
    CLASHES(Workgroup, Vertex, "04645"),
    FITS(RayPayloadKHR, MissKHR, "04698"),
    CLASHES(RayPayloadKHR, AnyHitKHR, "04698"),
    FITS(IncomingRayPayloadKHR, AnyHitKHR, "04699"),
    CLASHES(IncomingRayPayloadKHR, RayGenerationKHR, "04699"),
    FITS(HitAttributeKHR, AnyHitKHR, "04701"),
    CLASHES(HitAttributeKHR, MissKHR, "04701"),
    FITS(CallableDataKHR, CallableKHR, "04704"),
    CLASHES(CallableDataKHR, AnyHitKHR, "04704"),
    FITS(IncomingCallableDataKHR, CallableKHR, "04705"),
    CLASHES(IncomingCallableDataKHR, MissKHR, "04705"),
    {ACCEPTED, "%x = OpLoad %s %v", RECORD, RAYS, BLOCK, "MissKHR", "%v", .vuid = "07119"},
    {SPVW_CODE_EXECUTION_MODEL, ">> %x = OpLoad %s %v", RECORD, RAYS, BLOCK, "Vertex", "%v",
     .vuid = "07119"},
    {ACCEPTED, LOAD, VAR(Output, "%float"), "", LOCATED, "Vertex", "%v", .vuid = "04644"},
    {ACCEPTED, "", VAR(Output, "%float"), "", LOCATED, "GLCompute", "%v"},
    {SPVW_CODE_EXECUTION_MODEL, CALL(a, f), VAR(Output, "%float"), "", LOCATED, "GLCompute", "%v",
     .functions = FUNCTION(f, ">>" LOAD), .vuid = "04644"},
    /* Each stage keeps to its own storage. */
    {ACCEPTED, LOAD, VAR(Workgroup, "%float"), .interface = "OpEntryPoint Vertex %other \"other\"",
     .functions = FUNCTION(other, "%y = OpFAdd %float %float_0 %float_1")},
    {ACCEPTED, "%x = OpLoad %i %v", TILE_IMAGE, TILE_IMAGES, LOCATED, "Fragment", .flags = STRICT,
     .vuid = "08720"},
    {SPVW_CODE_EXECUTION_MODEL, ">> %x = OpLoad %i %v", TILE_IMAGE, TILE_IMAGES, LOCATED, "Vertex",
     .vuid = "08720"},
    {ACCEPTED, "OpStore %v %float_0", VAR(HitAttributeKHR, "%float"), RAYS, "", "IntersectionKHR",
     "%v", .vuid = "04703"},
    {SPVW_CODE_EXECUTION_MODEL, ">> OpStore %v %float_0", VAR(HitAttributeKHR, "%float"), RAYS, "",
     "AnyHitKHR", "%v", .vuid = "04703"},
    {ACCEPTED, "%c = OpAccessChain %e %v %int_0 OpStore %c %float_0", MESH_OUTPUT, MESHES, LOCATED,
     "MeshEXT", "%v", .modes = MESH_MODES(1, 1), .vuid = "07107"},
    {SPVW_CODE_EXECUTION_MODEL, ">> %x = OpLoad %a %v", MESH_OUTPUT, MESHES, LOCATED, "MeshEXT",
     "%v", .modes = MESH_MODES(1, 1), .vuid = "07107"},
};
CLIENT_CASES(vulkan_entry_points, &shared, stages)

#define TWO(class, type) VAR(class, type) " %w = OpVariable %p " #class " "
#define PUSHED STRUCT("%float") TWO(PushConstant, "%s")
#define USE(variable) " %from_" #variable " = OpLoad %s %" #variable " "
#define SINGLE(class, stage, id)                                                                   \
    {ACCEPTED, "", TWO(class, "%float"), RAYS, "", #stage, "%v", .vuid = (id)},                    \
    {                                                                                              \
        SPVW_CODE_ENTRY_POINT_INTERFACE, "", TWO(class, "%float"), RAYS, "", #stage,               \
            "%v" AGAIN(stage) "%v %w", .functions = FUNCTION(other, ""), .vuid = (id)              \
    }

static const snippet singles[] = {
    SINGLE(IncomingRayPayloadKHR, MissKHR, "04700"),
    SINGLE(HitAttributeKHR, AnyHitKHR, "04702"),
    SINGLE(IncomingCallableDataKHR, CallableKHR, "04706"),
    {ACCEPTED, USE(v) CALL(a, f), PUSHED, "", BLOCK, "Vertex",
     "OpEntryPoint Vertex %other \"other\"",
     .functions = FUNCTION(other, USE(w) CALL(b, f)) FUNCTION(f, ""), .vuid = "06674"},
    {SPVW_CODE_ENTRY_POINT_INTERFACE, CALL(a, f), PUSHED, "", BLOCK, "Vertex", AGAIN(Vertex),
     .functions = FUNCTION(other, USE(w) CALL(b, f)) FUNCTION(f, USE(v)), .vuid = "06674"},
    {ACCEPTED, USE(v), PUSHED, V1_4, BLOCK, "Vertex", "%v", .vuid = "06673"},
    {SPVW_CODE_ENTRY_POINT_INTERFACE, "", PUSHED, V1_4, BLOCK, "Vertex", AGAIN(Vertex) "%v %w",
     .functions = FUNCTION(other, USE(w)), .vuid = "06673"},
    {SPVW_CODE_ENTRY_POINT_INTERFACE, "", PUSHED, V1_4, BLOCK, "Vertex", AGAIN(Vertex) "%v %w",
     .functions = FUNCTION(other, USE(v) USE(w)), .vuid = "06674"},
    {ACCEPTED, USE(v) USE(w), PUSHED, V1_4 CAP(PushConstantBanksNV) EXT(NV_push_constant_bank),
     BLOCK, "Vertex", "%v %w"},
};
CLIENT_CASES(vulkan_entry_points, &shared, singles)
