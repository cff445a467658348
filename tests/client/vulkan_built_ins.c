/* Vulkan's built-ins. The facts here are taken from each VUID's text, not from the rules' table. */
#include "cases.h"

#include <stdarg.h>
#include <stdio.h>

#define STRICT SPVW_OPTION_STRICT

/* clang-format off */
static const char features[] =
    "OpCapability Geometry OpCapability Tessellation OpCapability ClipDistance"
    " OpCapability CullDistance OpCapability SampleRateShading OpCapability MultiViewport"
    " OpCapability DrawParameters OpCapability DeviceGroup OpCapability MultiView"
    " OpCapability GroupNonUniformBallot OpCapability ShaderLayer OpCapability ShaderViewportIndex"
    " OpCapability MeshShadingNV OpCapability MeshShadingEXT OpCapability RayTracingKHR"
    " OpCapability RayTracingNV OpCapability RayCullMaskKHR OpCapability RayTracingMotionBlurNV"
    " OpCapability RayTracingPositionFetchKHR OpCapability RayTracingSpheresGeometryNV"
    " OpCapability RayTracingLinearSweptSpheresGeometryNV"
    " OpCapability RayTracingClusterAccelerationStructureNV OpCapability FragmentBarycentricKHR"
    " OpCapability FragmentDensityEXT OpCapability FragmentFullyCoveredEXT"
    " OpCapability FragmentShadingRateKHR OpCapability StencilExportEXT"
    " OpCapability ShaderSMBuiltinsNV OpCapability CoreBuiltinsARM OpCapability PerViewAttributesNV";

static const char extensions[] =
    "OpExtension \"SPV_NV_mesh_shader\" OpExtension \"SPV_EXT_mesh_shader\""
    " OpExtension \"SPV_KHR_ray_tracing\" OpExtension \"SPV_NV_ray_tracing\""
    " OpExtension \"SPV_KHR_ray_cull_mask\" OpExtension \"SPV_NV_ray_tracing_motion_blur\""
    " OpExtension \"SPV_KHR_ray_tracing_position_fetch\" OpExtension \"SPV_NV_linear_swept_spheres\""
    " OpExtension \"SPV_NV_cluster_acceleration_structure\""
    " OpExtension \"SPV_KHR_fragment_shader_barycentric\""
    " OpExtension \"SPV_EXT_fragment_invocation_density\""
    " OpExtension \"SPV_EXT_fragment_fully_covered\" OpExtension \"SPV_KHR_fragment_shading_rate\""
    " OpExtension \"SPV_EXT_shader_stencil_export\" OpExtension \"SPV_NV_shader_sm_builtins\""
    " OpExtension \"SPV_ARM_core_builtins\" OpExtension \"SPV_NVX_multiview_per_view_attributes\""
    " OpExtension \"SPV_AMDX_shader_enqueue\" OpExtension \"SPV_QCOM_tile_shading\""
    " OpExtension \"SPV_AMD_shader_explicit_vertex_parameter\"";
/* clang-format on */

/* A module whose one built-in is the variable %v, or the first member of its block. */
typedef struct probe {
    spvw_code code;
    const char *vuid;
    const char *built_in, *model, *storage;
    const char *type; /* a snippet's, or mat4x3; each "_of_N" after it makes an array */
    uint32_t flags;
    const char *block;      /* "" for a block, or "_of_N" for an array of them */
    const char *decoration; /* in place of the one that it needs */
    const char *modes;      /* likewise */
    const char *their_vuid, *differs;
    bool is_unused;
} probe;

static snippet built_ins[2600];
static const snippet shared = {.target = "vulkan1.3"};
static case_table table = {&shared, built_ins, 0};

__attribute__((format(printf, 1, 2))) static const char *text(const char *format, ...)
{
    static char pool[8 << 20];
    static size_t used;
    const char *start = pool + used;
    va_list arguments;

    va_start(arguments, format);
    used += (size_t)vsnprintf(pool + used, sizeof pool - used, format, arguments) + 1;
    va_end(arguments);
    if (used >= sizeof pool) {
        abort();
    }
    return start;
}

/* Whether `word` is one of the blank-separated `words`. */
static bool is_among(const char *word, const char *words)
{
    const size_t length = strlen(word);

    for (const char *at = words; (at = strstr(at, word)) != NULL; at++) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

/* Declares %NAME as `element` inside the arrays that `suffixes` ask for. */
static const char *arrays(const char *name, const char *element, const char *suffixes,
                          const char **type)
{
    const char *declarations = "";

    *type = element;
    for (const char *at = suffixes; (at = strstr(at, "_of_")) != NULL; at++) {
        const char *array = text("%s%td", name, at - suffixes);

        declarations = text("%s %%%s = OpTypeArray %%%s %%count_%d", declarations, array, *type,
                            (int)strtol(at + 4, NULL, 10));
        *type = array;
    }
    return declarations;
}

#define MODE " OpExecutionMode %main "
#define MESH(primitives)                                                                           \
    MODE "LocalSize 1 1 1" MODE "OutputVertices 3" MODE "OutputPrimitivesEXT 3" MODE primitives

static const char *modes_for(const probe *own)
{
    if (strstr(own->model, "Mesh") != NULL) {
        return strstr(own->built_in, "Line")       ? MESH("OutputLinesEXT")
               : strstr(own->built_in, "Triangle") ? MESH("OutputTrianglesEXT")
                                                   : MESH("OutputPoints");
    }
    return is_among(own->model, "GLCompute TaskNV TaskEXT") ? MODE "LocalSize 1 1 1"
           : is_among(own->model, "Fragment") ? MODE "OriginUpperLeft" MODE "DepthReplacing"
           : is_among(own->model, "Geometry") ? MODE "InputPoints" MODE "OutputPoints" MODE
                                                     "OutputVertices 1"
                                              : "";
}

static const char *decoration_for(const probe *own)
{
    if (is_among(own->built_in, "ClipDistancePerViewNV CullDistancePerViewNV LayerPerViewNV")) {
        return "PerViewNV";
    }
    if (is_among(own->model, "MeshEXT") && is_among(own->storage, "Output") &&
        is_among(own->built_in,
                 "Layer ViewportIndex PrimitiveId PrimitiveShadingRateKHR CullPrimitiveEXT")) {
        return "PerPrimitiveEXT";
    }
    return strstr(own->built_in, "TessLevel") ? "Patch" : "";
}

static void add(probe own)
{
    const char *target = own.block != NULL ? "OpMemberDecorate %block 0" : "OpDecorate %v";
    const char *decoration = own.decoration != NULL ? own.decoration : decoration_for(&own);
    const bool is_flat = is_among(own.model, "Fragment") && is_among(own.storage, "Input");
    const char *confining = /* a capability that only some stages may have */
        strstr(own.built_in, "QCOM")   ? "OpCapability TileShadingQCOM"
        : strstr(own.built_in, "AMDX") ? "OpCapability ShaderEnqueueAMDX"
                                       : "";
    const char *type = NULL;
    const char *types =
        arrays("a", text("%.*s", (int)strcspn(own.type, "_"), own.type), own.type, &type);

    if (own.block != NULL) {
        types = text("%s %%block = OpTypeStruct %%%s", types, type);
        types = text("%s %s", types, arrays("b", "block", own.block, &type));
    }
    if (table.count == sizeof built_ins / sizeof built_ins[0]) {
        abort();
    }
    built_ins[table.count++] = (snippet){
        own.code,
        .body = own.is_unused ? "" : "%copy = OpCopyObject %pointer %v",
        .globals = text("%%count_2 = OpConstant %%uint 2 %%count_3 = OpConstant %%uint 3"
                        " %%count_4 = OpConstant %%uint 4 %%count_32 = OpConstant %%uint 32"
                        " %%count_33 = OpConstant %%uint 33 %%count_6 = OpConstant %%uint 6"
                        " %%count_9 = OpConstant %%uint 9 %%mat4x3 = OpTypeMatrix %%v3float 4 %s"
                        " %%pointer = OpTypePointer %s %%%s %%v = OpVariable %%pointer %s",
                        types, own.storage, type, own.storage),
        .head = text(".version 1.5 %s %s %s", features, confining, extensions),
        .annotations = text("%s BuiltIn %s %s %s %s %s", target, own.built_in,
                            *decoration != '\0' ? target : "", decoration,
                            own.block != NULL ? "OpDecorate %block Block" : "",
                            is_flat ? "OpDecorate %v Flat" : ""),
        .model = own.model,
        .interface = "%v",
        .modes = own.modes != NULL ? own.modes : modes_for(&own),
        .flags = own.flags,
        .vuid = own.vuid,
        .their_vuid = own.their_vuid,
        .differs = own.differs};
}

static const char *const models[] = {"Vertex",
                                     "TessellationControl",
                                     "TessellationEvaluation",
                                     "Geometry",
                                     "Fragment",
                                     "GLCompute",
                                     "TaskNV",
                                     "MeshNV",
                                     "TaskEXT",
                                     "MeshEXT",
                                     "RayGenerationKHR",
                                     "IntersectionKHR",
                                     "AnyHitKHR",
                                     "ClosestHitKHR",
                                     "MissKHR",
                                     "CallableKHR"};
enum { MODEL_COUNT = sizeof models / sizeof models[0], GRAPHICS_COUNT = 5 };

/* A built-in that is the same in every stage. Each text starts with its VUID. */
typedef struct uniform_built_in {
    const char *name;
    const char *models; /* or NULL for all */
    const char *storage, *type;
    enum { CHECKED, SILENT /* by spirv-val with no VUID */, UNCHECKED } by_reference;
} uniform_built_in;

static const uniform_built_in uniform_built_ins[] = {
    {"BaryCoordKHR", "04154 Fragment", "04155 Input", "04156 v3float"},
    {"BaryCoordNoPerspAMD", "04157 Fragment", "04158 Input", "04159 v2float", UNCHECKED},
    {"BaryCoordNoPerspKHR", "04160 Fragment", "04161 Input", "04162 v3float"},
    {"BaryCoordNoPerspCentroidAMD", "04163 Fragment", "04164 Input", "04165 v3float", UNCHECKED},
    {"BaryCoordNoPerspSampleAMD", "04166 Fragment", "04167 Input", "04168 v2float", UNCHECKED},
    {"BaryCoordPullModelAMD", "04169 Fragment", "04170 Input", "04171 v3float", UNCHECKED},
    {"BaryCoordSmoothAMD", "04172 Fragment", "04173 Input", "04174 v2float", UNCHECKED},
    {"BaryCoordSmoothCentroidAMD", "04175 Fragment", "04176 Input", "04177 v2float", UNCHECKED},
    {"BaryCoordSmoothSampleAMD", "04178 Fragment", "04179 Input", "04180 v2float", UNCHECKED},
    {"BaseInstance", "04181 Vertex", "04182 Input", "04183 int"},
    {"BaseVertex", "04184 Vertex", "04185 Input", "04186 int"},
    {"ClipDistancePerViewNV", "04192 MeshNV", "04193 Output", "04195 float_of_2_of_2", UNCHECKED},
    {"CullDistancePerViewNV", "04201 MeshNV", "04202 Output", "04204 float_of_2_of_2", UNCHECKED},
    {"CullMaskKHR", "06735 IntersectionKHR AnyHitKHR ClosestHitKHR MissKHR", "06736 Input",
     "06737 int"},
    {"CurrentRayTimeNV", "04942 IntersectionKHR AnyHitKHR ClosestHitKHR MissKHR", "04943 Input",
     "04944 float", UNCHECKED},
    {"DeviceIndex", NULL, "04205 Input", "04206 int"},
    {"DrawIndex", "04207 Vertex MeshEXT TaskEXT MeshNV TaskNV", "04208 Input", "04209 int"},
    {"FragCoord", "04210 Fragment", "04211 Input", "04212 v4float"},
    {"FragDepth", "04213 Fragment", "04214 Output", "04215 float"},
    {"FragInvocationCountEXT", "04217 Fragment", "04218 Input", "04219 int"},
    {"FragSizeEXT", "04220 Fragment", "04221 Input", "04222 v2int"},
    {"FragStencilRefEXT", "04223 Fragment", "04224 Output", "04225 int"},
    {"FrontFacing", "04229 Fragment", "04230 Input", "04231 bool"},
    {"FullyCoveredEXT", "04232 Fragment", "04233 Input", "04234 bool"},
    {"GlobalInvocationId", "04236 GLCompute MeshEXT TaskEXT MeshNV TaskNV", "04237 Input",
     "04238 v3int"},
    {"HelperInvocation", "04239 Fragment", "04240 Input", "04241 bool"},
    {"HitKindKHR", "04242 AnyHitKHR ClosestHitKHR", "04243 Input", "04244 int"},
    {"HitTNV", "04245 AnyHitKHR ClosestHitKHR", "04246 Input", "04247 float"},
    {"HitTriangleVertexPositionsKHR", "08747 AnyHitKHR ClosestHitKHR", "08748 Input",
     "08749 v3float_of_3"},
    {"IncomingRayFlagsKHR", "04248 IntersectionKHR AnyHitKHR ClosestHitKHR MissKHR", "04249 Input",
     "04250 int"},
    {"InstanceCustomIndexKHR", "04251 IntersectionKHR AnyHitKHR ClosestHitKHR", "04252 Input",
     "04253 int"},
    {"InstanceId", "04254 IntersectionKHR AnyHitKHR ClosestHitKHR", "04255 Input", "04256 int"},
    {"InvocationId", "04257 TessellationControl Geometry", "04258 Input", "04259 int"},
    {"InstanceIndex", "04263 Vertex", "04264 Input", "04265 int"},
    {"LaunchIdKHR",
     "04266 RayGenerationKHR IntersectionKHR AnyHitKHR ClosestHitKHR MissKHR CallableKHR",
     "04267 Input", "04268 v3int"},
    {"LaunchSizeKHR",
     "04269 RayGenerationKHR IntersectionKHR AnyHitKHR ClosestHitKHR MissKHR CallableKHR",
     "04270 Input", "04271 v3int"},
    {"LayerPerViewNV", "04277 MeshNV", "04278 Output", "04280 int_of_3", UNCHECKED},
    {"LocalInvocationId", "04281 GLCompute MeshEXT TaskEXT MeshNV TaskNV", "04282 Input",
     "04283 v3int"},
    {"LocalInvocationIndex", "04284 GLCompute MeshEXT TaskEXT MeshNV TaskNV", "04285 Input",
     "04286 int"},
    {"MeshViewCountNV", "04287 MeshNV TaskNV", "04288 Input", "04289 int", UNCHECKED},
    {"MeshViewIndicesNV", "04290 MeshNV TaskNV", "04291 Input", "04292 int_of_3", UNCHECKED},
    {"NumSubgroups", "04293 GLCompute MeshEXT TaskEXT MeshNV TaskNV", "04294 Input", "04295 int"},
    {"NumWorkgroups", "04296 GLCompute MeshEXT TaskEXT", "04297 Input", "04298 v3int"},
    {"ObjectRayDirectionKHR", "04299 IntersectionKHR AnyHitKHR ClosestHitKHR", "04300 Input",
     "04301 v3float"},
    {"ObjectRayOriginKHR", "04302 IntersectionKHR AnyHitKHR ClosestHitKHR", "04303 Input",
     "04304 v3float"},
    {"ObjectToWorldKHR", "04305 IntersectionKHR AnyHitKHR ClosestHitKHR", "04306 Input",
     "04307 mat4x3"},
    {"PatchVertices", "04308 TessellationControl TessellationEvaluation", "04309 Input",
     "04310 int"},
    {"PointCoord", "04311 Fragment", "04312 Input", "04313 v2float"},
    {"PrimitiveCountNV", "04327 MeshNV", "04328 Output", "04329 int", UNCHECKED},
    {"PrimitiveIndicesNV", "04338 MeshNV", "04339 Output", "04340 int_of_3", UNCHECKED},
    {"PrimitivePointIndicesEXT", "07041 MeshEXT", "07043 Output", "07044 int_of_3"},
    {"PrimitiveLineIndicesEXT", "07047 MeshEXT", "07049 Output", "07050 v2int_of_3"},
    {"PrimitiveTriangleIndicesEXT", "07053 MeshEXT", "07055 Output", "07056 v3int_of_3"},
    {"RayGeometryIndexKHR", "04345 IntersectionKHR AnyHitKHR ClosestHitKHR", "04346 Input",
     "04347 int"},
    {"RayTmaxKHR", "04348 IntersectionKHR AnyHitKHR ClosestHitKHR MissKHR", "04349 Input",
     "04350 float"},
    {"RayTminKHR", "04351 IntersectionKHR AnyHitKHR ClosestHitKHR MissKHR", "04352 Input",
     "04353 float"},
    {"SampleId", "04354 Fragment", "04355 Input", "04356 int"},
    {"SampleMask", "04357 Fragment", "04358 Input Output", "04359 int_of_3"},
    {"SamplePosition", "04360 Fragment", "04361 Input", "04362 v2float"},
    {"ShadingRateKHR", "04490 Fragment", "04491 Input", "04492 int"},
    {"SMCountNV", NULL, "04363 Input", "04364 int", SILENT},
    {"SMIDNV", NULL, "04365 Input", "04366 int", SILENT},
    {"SubgroupId", "04367 GLCompute MeshEXT TaskEXT MeshNV TaskNV", "04368 Input", "04369 int"},
    {"SubgroupEqMask", NULL, "04370 Input", "04371 v4int"},
    {"SubgroupGeMask", NULL, "04372 Input", "04373 v4int"},
    {"SubgroupGtMask", NULL, "04374 Input", "04375 v4int"},
    {"SubgroupLeMask", NULL, "04376 Input", "04377 v4int"},
    {"SubgroupLtMask", NULL, "04378 Input", "04379 v4int"},
    {"SubgroupLocalInvocationId", NULL, "04380 Input", "04381 int"},
    {"SubgroupSize", NULL, "04382 Input", "04383 int"},
    {"TaskCountNV", "04384 TaskNV", "04385 Output", "04386 int", UNCHECKED},
    {"TessCoord", "04387 TessellationEvaluation", "04388 Input", "04389 v3float"},
    {"TileOffsetQCOM", "10626 Fragment GLCompute", "10627 Input", "10628 v2int", UNCHECKED},
    {"TileDimensionQCOM", "10629 Fragment GLCompute", "10630 Input", "10631 v2int", UNCHECKED},
    {"TileApronSizeQCOM", "10632 Fragment GLCompute", "10633 Input", "10634 v2int", UNCHECKED},
    {"VertexIndex", "04398 Vertex", "04399 Input", "04400 int"},
    {"ViewIndex",
     "04401 MeshEXT Vertex Geometry TessellationControl TessellationEvaluation Fragment",
     "04402 Input", "04403 int"},
    {"ViewportMaskNV", "04409 Vertex MeshNV TessellationEvaluation Geometry", "04410 Output",
     "04411 int_of_3", UNCHECKED},
    {"ViewportMaskPerViewNV",
     "04412 Vertex MeshNV TessellationControl TessellationEvaluation Geometry", "04413 Output",
     "04414 int_of_3", UNCHECKED},
    {"WarpsPerSMNV", NULL, "04418 Input", "04419 int", SILENT},
    {"WarpIDNV", NULL, "04420 Input", "04421 int", SILENT},
    {"WorkgroupId", "04422 GLCompute MeshEXT TaskEXT MeshNV TaskNV", "04423 Input", "04424 v3int"},
    {"WorldRayDirectionKHR", "04428 IntersectionKHR AnyHitKHR ClosestHitKHR MissKHR", "04429 Input",
     "04430 v3float"},
    {"WorldRayOriginKHR", "04431 IntersectionKHR AnyHitKHR ClosestHitKHR MissKHR", "04432 Input",
     "04433 v3float"},
    {"WorldToObjectKHR", "04434 IntersectionKHR AnyHitKHR ClosestHitKHR", "04435 Input",
     "04436 mat4x3"},
    {"HitIsSphereNV", "10513 AnyHitKHR ClosestHitKHR", "10514 Input", "10515 bool", UNCHECKED},
    {"HitIsLSSNV", "10516 AnyHitKHR ClosestHitKHR", "10517 Input", "10518 bool", UNCHECKED},
    {"HitSpherePositionNV", "10519 AnyHitKHR ClosestHitKHR", "10520 Input", "10521 v3float",
     UNCHECKED},
    {"HitSphereRadiusNV", "10522 AnyHitKHR ClosestHitKHR", "10523 Input", "10524 float", UNCHECKED},
    {"HitLSSPositionsNV", "10525 AnyHitKHR ClosestHitKHR", "10526 Input", "10527 v3float_of_2",
     UNCHECKED},
    {"HitLSSRadiiNV", "10528 AnyHitKHR ClosestHitKHR", "10529 Input", "10530 float_of_2",
     UNCHECKED},
    {"CoreCountARM", NULL, "07595 Input", "07596 int", SILENT},
    {"CoreMaxIDARM", NULL, "07597 Input", "07598 int", SILENT},
    {"CoreIDARM", NULL, "07599 Input", "07600 int", SILENT},
    {"WarpMaxIDARM", NULL, "07601 Input", "07602 int", SILENT},
    {"WarpIDARM", NULL, "07603 Input", "07604 int", SILENT},
    {"ShaderIndexAMDX", NULL, "09175 Input", "09176 int", UNCHECKED},
    {"ClusterIDNV", "10531 AnyHitKHR ClosestHitKHR", "10532 Input", "10533 int", UNCHECKED},
};

enum { VUID_DIGITS = 5 };

static const char *vuid_of(const char *fact)
{
    return text("%.5s", fact);
}

static const char *first_of(const char *fact)
{
    return text("%.*s", (int)strcspn(fact + VUID_DIGITS + 1, " "), fact + VUID_DIGITS + 1);
}

/* Tries it in each stage that no other rule keeps it from. `fact` is a VUID and the right ones. */
static void add_stages(probe own, const char *fact)
{
    const bool is_output = is_among(own.storage, "Output");

    own.vuid = vuid_of(fact);
    for (size_t i = 0; i < MODEL_COUNT; i++) {
        const bool is_right = is_among(models[i], fact);

        if (is_right ||
            (strstr(own.built_in, "QCOM") == NULL && (!is_output || i < GRAPHICS_COUNT))) {
            own.code = is_right ? ACCEPTED : SPVW_CODE_EXECUTION_MODEL;
            own.model = models[i];
            add(own);
        }
    }
}

static void add_uniform(const uniform_built_in *row)
{
    const bool is_partly_strict = is_among(row->name, "ViewIndex NumWorkgroups");
    const probe right = {ACCEPTED,
                         text("%.5s %.5s", row->storage, row->type),
                         row->name,
                         row->models != NULL         ? first_of(row->models)
                         : strstr(row->name, "AMDX") ? "GLCompute"
                                                     : "Vertex",
                         first_of(row->storage),
                         first_of(row->type),
                         row->by_reference == UNCHECKED || is_partly_strict ? STRICT : 0,
                         .their_vuid = row->by_reference == SILENT ? "none" : NULL};
    const char *arrayed = right.type + strcspn(right.type, "_");
    probe wrong = right;

    add(right);
    if (row->models != NULL) {
        add_stages(right, row->models);
    }
    wrong.code = SPVW_CODE_STORAGE_CLASS;
    wrong.vuid = vuid_of(row->storage);
    wrong.storage = "Private";
    add(wrong);
    wrong.storage = is_among("Input", row->storage) ? "Output" : "Input";
    if (!is_among(wrong.storage, row->storage) && is_among(right.model, "Vertex Fragment")) {
        add(wrong);
    }
    wrong = right;
    wrong.code = SPVW_CODE_BUILT_IN_TYPE;
    wrong.vuid = vuid_of(row->type);
    wrong.type = text("%s%s", strstr(right.type, "int") ? "float" : "int", arrayed);
    add(wrong);
    wrong.type = text("%s_of_2_of_2", right.type);
    add(wrong);
    wrong.type = text("v%c%s%s", right.type[1] == '4' ? '3' : '4',
                      strstr(right.type, "int") ? "int" : "float", arrayed);
    add(wrong);
}

#define MODEL SPVW_CODE_EXECUTION_MODEL
#define CLASS SPVW_CODE_STORAGE_CLASS
#define TYPE SPVW_CODE_BUILT_IN_TYPE
#define MISSING SPVW_CODE_DECORATION_MISSING

/* Position, PointSize and the distances. The VUIDs are for stages, outputs, classes and types. */
static void add_per_vertex(const char *name, const char *type, const char *const vuids[4])
{
    const char *all = text("%s %s %s %s", vuids[0], vuids[1], vuids[2], vuids[3]);
    const char *arrayed = text("%s_of_3", type);
    const char *wrong = strchr(type, '_') ? "int_of_2" : "int";
    const uint32_t for_meshes = is_among(name, "PointSize") ? STRICT : 0;

    add((probe){ACCEPTED, all, name, "Vertex", "Output", type, STRICT});
    add((probe){ACCEPTED, all, name, "Vertex", "Output", type, STRICT, ""});
    for (size_t i = 1; i <= 3; i++) {
        add((probe){ACCEPTED, all, name, models[i], "Input", arrayed, STRICT});
        add((probe){ACCEPTED, all, name, models[i], "Input", type, STRICT, "_of_3"});
        add((probe){TYPE, vuids[3], name, models[i], "Input", arrayed, 0, "_of_3"});
    }
    add((probe){ACCEPTED, all, name, "MeshEXT", "Output", arrayed, STRICT});
    add((probe){ACCEPTED, all, name, "MeshNV", "Output", type, STRICT, "_of_3"});
    add((probe){MODEL, vuids[0], name, "GLCompute", "Input", type});
    add((probe){ACCEPTED, all, name, "GLCompute", "Input", type, .is_unused = true});
    add((probe){CLASS, vuids[1], name, "Vertex", "Input", type});
    add((probe){CLASS, vuids[1], name, "Vertex", "Input", type, 0, ""});
    add((probe){CLASS, vuids[1], name, "MeshEXT", "Input", arrayed, for_meshes});
    add((probe){CLASS, vuids[2], name, "Geometry", "Private", type});
    add((probe){TYPE, vuids[3], name, "Vertex", "Output", wrong});
    add((probe){TYPE, vuids[3], name, "Vertex", "Output", arrayed});
    add((probe){ACCEPTED, all, name, "Vertex", "Output", wrong, .is_unused = true});
    add((probe){TYPE, vuids[3], name, "Vertex", "Output", wrong, STRICT, .is_unused = true});
}

/* The VUIDs are for the type, the decoration, an array's size and a block's. */
static void add_per_primitive(const char *name, const char *type, const char *const vuids[4])
{
    const char *all = text("%s %s %s %s", vuids[0], vuids[1], vuids[2], vuids[3]);
    const char *none = is_among(name, "PrimitiveId") ? "none" : NULL;
    const char *arrayed = text("%s_of_3", type);

    add((probe){ACCEPTED, all, name, "MeshEXT", "Output", arrayed, STRICT});
    add((probe){ACCEPTED, all, name, "MeshEXT", "Output", type, STRICT, "_of_3"});
    add((probe){TYPE, vuids[0], name, "MeshEXT", "Output", "float_of_3", .their_vuid = none});
    add((probe){TYPE, vuids[0], name, "MeshEXT", "Output", "float", 0, "_of_3",
                .their_vuid = none});
    add((probe){MISSING, vuids[1], name, "MeshEXT", "Output", arrayed, .decoration = ""});
    add((probe){MISSING, vuids[1], name, "MeshEXT", "Output", type, 0, "_of_3", ""});
    add((probe){TYPE, vuids[2], name, "MeshEXT", "Output", text("%s_of_4", type),
                .their_vuid = none});
    add((probe){TYPE, vuids[3], name, "MeshEXT", "Output", type, 0, "_of_2", .their_vuid = none});
}

/* Layer and ViewportIndex. The VUIDs are for stages, outputs, inputs and types. */
static void add_layer(const char *name, const char *const vuids[4])
{
    const char *all = text("%s %s %s %s", vuids[0], vuids[1], vuids[2], vuids[3]);

    for (size_t i = 0; i < GRAPHICS_COUNT; i++) {
        const bool reads = is_among(models[i], "Fragment");
        const char *right = reads ? "Input" : "Output";

        if (is_among(models[i], "TessellationControl")) {
            add((probe){MODEL, vuids[0], name, models[i], right, "int"});
            continue;
        }
        add((probe){ACCEPTED, all, name, models[i], right, "int", STRICT});
        add((probe){CLASS, vuids[1 + reads], name, models[i], reads ? "Output" : "Input", "int"});
        add((probe){TYPE, vuids[3], name, models[i], right, "float"});
        add((probe){TYPE, vuids[3], name, models[i], right, "int_of_3", STRICT});
    }
    add((probe){ACCEPTED, all, name, "MeshNV", "Output", "int_of_3", STRICT});
    add((probe){CLASS, vuids[1], name, "Vertex", "Private", "int", .their_vuid = "none"});
}

/* The VUIDs are for stages, outputs, inputs and types. */
static void add_level(const char *name, const char *type, const char *const vuids[4])
{
    const char *all = text("%s %s %s %s 10880", vuids[0], vuids[1], vuids[2], vuids[3]);

    add((probe){ACCEPTED, all, name, "TessellationControl", "Output", type, STRICT});
    add((probe){ACCEPTED, all, name, "TessellationEvaluation", "Input", type, STRICT});
    add((probe){MODEL, vuids[0], name, "Geometry", "Input", type});
    add((probe){CLASS, vuids[1], name, "TessellationControl", "Input", type});
    add((probe){CLASS, vuids[2], name, "TessellationEvaluation", "Output", type});
    add((probe){TYPE, vuids[3], name, "TessellationControl", "Output", "float_of_3"});
    add((probe){MISSING, "10880", name, "TessellationControl", "Output", type, .decoration = ""});
}

#define VUIDS(...) ((const char *const[]){__VA_ARGS__})
#define NO_MODE SPVW_CODE_TARGET_RULE
#define IN_MESH(name, type) name, "MeshEXT", "Output", type
#define IN_MESH_NV(name, type) name, "MeshNV", "Output", type, STRICT

static const probe others[] = {
    {ACCEPTED, "04189", "ClipDistance", "Fragment", "Input", "float_of_2"},
    {CLASS, "04189", "ClipDistance", "Fragment", "Output", "float_of_2"},
    {ACCEPTED, "04198", "CullDistance", "Fragment", "Input", "float_of_2"},
    {CLASS, "04198", "CullDistance", "Fragment", "Output", "float_of_2"},
    {MODEL, "04318", "Position", "Fragment", "Input", "v4float"},
    {MODEL, "04314", "PointSize", "Fragment", "Input", "float"},

    {ACCEPTED, "04330 04335 04337", "PrimitiveId", "Geometry", "Input", "int", STRICT},
    {ACCEPTED, "04335", "PrimitiveId", "Geometry", "Output", "int", STRICT},
    {ACCEPTED, "04334", "PrimitiveId", "AnyHitKHR", "Input", "int", STRICT},
    {ACCEPTED, "04336", IN_MESH_NV("PrimitiveId", "int_of_3")},
    {MODEL, "04330", "PrimitiveId", "Vertex", "Input", "int"},
    {MODEL, "04330", "PrimitiveId", "MissKHR", "Input", "int"},
    {CLASS, "04334", "PrimitiveId", "TessellationEvaluation", "Output", "int"},
    {CLASS, "04335", "PrimitiveId", "Geometry", "Private", "int", .their_vuid = "none"},
    {CLASS, "04336", "PrimitiveId", "MeshEXT", "Input", "int_of_3", .their_vuid = "07040"},
    {CLASS, "04336", "PrimitiveId", "MeshNV", "Input", "int_of_3", STRICT},
    {TYPE, "04337", "PrimitiveId", "Fragment", "Input", "float"},
    {TYPE, "04337", "PrimitiveId", "Fragment", "Input", "int_of_2", STRICT},

    {ACCEPTED, "04484 04485 04486", "PrimitiveShadingRateKHR", "Vertex", "Output", "int"},
    {MODEL, "04484", "PrimitiveShadingRateKHR", "Fragment", "Output", "int"},
    {CLASS, "04485", "PrimitiveShadingRateKHR", "Vertex", "Input", "int"},
    {TYPE, "04486", "PrimitiveShadingRateKHR", "Geometry", "Output", "int_of_2"},
    {ACCEPTED, "07034 07035", IN_MESH("CullPrimitiveEXT", "bool_of_3")},
    {MODEL, "07034", "CullPrimitiveEXT", "MeshNV", "Output", "bool_of_3"},
    {CLASS, "07035", "CullPrimitiveEXT", "MeshEXT", "Input", "bool_of_3"},

    {ACCEPTED, "07042 07046", IN_MESH("PrimitivePointIndicesEXT", "int_of_3")},
    {NO_MODE, "07042", IN_MESH("PrimitivePointIndicesEXT", "int_of_3"),
     .modes = MESH("OutputLinesEXT")},
    {TYPE, "07046", IN_MESH("PrimitivePointIndicesEXT", "int_of_2")},
    {ACCEPTED, "07048 07052", IN_MESH("PrimitiveLineIndicesEXT", "v2int_of_3")},
    {NO_MODE, "07048", IN_MESH("PrimitiveLineIndicesEXT", "v2int_of_3"),
     .modes = MESH("OutputPoints")},
    {TYPE, "07052", IN_MESH("PrimitiveLineIndicesEXT", "v2int_of_4")},
    {ACCEPTED, "07054 07058", IN_MESH("PrimitiveTriangleIndicesEXT", "v3int_of_3")},
    {NO_MODE, "07054", IN_MESH("PrimitiveTriangleIndicesEXT", "v3int_of_3"),
     .modes = MESH("OutputPoints")},
    {TYPE, "07058", IN_MESH("PrimitiveTriangleIndicesEXT", "v3int_of_4")},
    {ACCEPTED, "04342", IN_MESH_NV("PrimitiveIndicesNV", "int_of_3")},
    {TYPE, "04342", IN_MESH_NV("PrimitiveIndicesNV", "int_of_6")},
    {ACCEPTED, "04343", IN_MESH_NV("PrimitiveIndicesNV", "int_of_6"),
     .modes = MESH("OutputLinesEXT")},
    {TYPE, "04343", IN_MESH_NV("PrimitiveIndicesNV", "int_of_3"), .modes = MESH("OutputLinesEXT")},
    {ACCEPTED, "04344", IN_MESH_NV("PrimitiveIndicesNV", "int_of_9"),
     .modes = MESH("OutputTrianglesEXT")},
    {TYPE, "04344", IN_MESH_NV("PrimitiveIndicesNV", "int_of_6"),
     .modes = MESH("OutputTrianglesEXT")},

    {ACCEPTED, "04194", IN_MESH_NV("ClipDistancePerViewNV", "float_of_2_of_2"), "_of_3"},
    {MISSING, "04194", IN_MESH_NV("ClipDistancePerViewNV", "float_of_2_of_2"), "_of_3", ""},
    {ACCEPTED, "04203", IN_MESH_NV("CullDistancePerViewNV", "float_of_2_of_2_of_3")},
    {MISSING, "04203", IN_MESH_NV("CullDistancePerViewNV", "float_of_2_of_2"), .decoration = ""},
    {ACCEPTED, "04279", IN_MESH_NV("LayerPerViewNV", "int_of_2")},
    {MISSING, "04279", IN_MESH_NV("LayerPerViewNV", "int_of_2"), .decoration = ""},
    {ACCEPTED, "04415", "ViewportMaskPerViewNV", "Vertex", "Output", "int_of_32", STRICT},
    {TYPE, "04415", "ViewportMaskPerViewNV", "Vertex", "Output", "int_of_33", STRICT},
    {ACCEPTED, "04322 04323 04325", "PositionPerViewNV", "Vertex", "Output", "v4float_of_2",
     STRICT},
    {ACCEPTED, "04324", "PositionPerViewNV", "Geometry", "Input", "v4float_of_2_of_3", STRICT},
    {MODEL, "04322", "PositionPerViewNV", "Fragment", "Input", "v4float_of_2", STRICT},
    {CLASS, "04323", "PositionPerViewNV", "Vertex", "Input", "v4float_of_2", STRICT},
    {CLASS, "04324", "PositionPerViewNV", "Geometry", "Private", "v4float_of_2", STRICT},
    {TYPE, "04325", "PositionPerViewNV", "Vertex", "Output", "v4float", STRICT},

    {ACCEPTED, "04216", "FragDepth", "Fragment", "Output", "float"},
    {NO_MODE, "04216", "FragDepth", "Fragment", "Output", "float", .modes = MODE "OriginUpperLeft"},
    {ACCEPTED, "04216", "FragDepth", "Fragment", "Output", "float", .modes = MODE "OriginUpperLeft",
     .is_unused = true},
    {ACCEPTED, "04358", "SampleMask", "Fragment", "Output", "int_of_2"},
    {MODEL, "04401", "ViewIndex", "GLCompute", "Input", "int"},
    {ACCEPTED, "04401", "ViewIndex", "TaskEXT", "Input", "int"},
    {TYPE, "08749", "HitTriangleVertexPositionsKHR", "AnyHitKHR", "Input", "v3float_of_2"},
    {TYPE, "04307", "ObjectToWorldKHR", "AnyHitKHR", "Input", "mat3"},
    {TYPE, "04436", "WorldToObjectKHR", "AnyHitKHR", "Input", "mat4"},
    {SPVW_CODE_DECORATION_TARGET, "04426", "WorkgroupSize", "GLCompute", "Input", "v3uint", 0, ""},
    {SPVW_CODE_TARGET_RULE, "04668", "VertexId", "Vertex", "Input", "int", .their_vuid = "none"},
    {ACCEPTED, "04668", "VertexIndex", "Vertex", "Input", "int"},
    {ACCEPTED, "04382", "SubgroupSize", "Vertex", "Input", "int", 0, "",
     .differs = "Built-In Variables: a built-in may be a member of a block"},
};

__attribute__((constructor)) static void make_cases(void)
{
    for (size_t i = 0; i < sizeof uniform_built_ins / sizeof uniform_built_ins[0]; i++) {
        add_uniform(&uniform_built_ins[i]);
    }
    add_per_vertex("Position", "v4float", VUIDS("04318", "04319", "04320", "04321"));
    add_per_vertex("PointSize", "float", VUIDS("04314", "04315", "04316", "04317"));
    add_per_vertex("ClipDistance", "float_of_2", VUIDS("04187", "04188", "04190", "04191"));
    add_per_vertex("CullDistance", "float_of_2", VUIDS("04196", "04197", "04199", "04200"));
    add_per_primitive("CullPrimitiveEXT", "bool", VUIDS("07036", "07038", "10589", "10590"));
    add_per_primitive("Layer", "int", VUIDS("10592", "07039", "10593", "10594"));
    add_per_primitive("PrimitiveId", "int", VUIDS("10595", "07040", "10596", "10597"));
    add_per_primitive("PrimitiveShadingRateKHR", "int", VUIDS("10598", "07059", "10599", "10600"));
    add_per_primitive("ViewportIndex", "int", VUIDS("10601", "07060", "10602", "10603"));
    add_layer("Layer", VUIDS("04272", "04274", "04275", "04276"));
    add_layer("ViewportIndex", VUIDS("04404", "04406", "04407", "04408"));
    add_level("TessLevelOuter", "float_of_4", VUIDS("04390", "04391", "04392", "04393"));
    add_level("TessLevelInner", "float_of_2", VUIDS("04394", "04395", "04396", "04397"));
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        add(others[i]);
    }
    table.next = case_tables;
    case_tables = &table;
}

Test(vulkan_built_ins, each_in_its_stages_classes_and_types)
{
    expect_snippet_array(&shared, built_ins, table.count);
}

Test(vulkan_built_ins, each_by_the_reference)
{
    expect_reference_agrees(&table);
}
