/* What a device needs for cooperative types, long vectors, tensors and rays. */
#include "pairs.h"

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are pieces of text */
static const snippet coherent = {
    .head = ".version 1.5" CAP(VulkanMemoryModel) CAP(Float16) CAP(Int64),
    .memory = "Logical Vulkan",
    .globals = "%half = OpTypeFloat 16 %long = OpTypeInt 64 0 %long_0 = OpConstant %long 0 "
               "%uint_8 = OpConstant %uint 8 %uint_16 = OpConstant %uint 16 %uint_64 = OpConstant %uint 64 ",
};

#define MATRICES .head = CAP(CooperativeMatrixKHR) EXT(KHR_cooperative_matrix)
#define MATRIX(scope) MATRICES, .globals = "%m = OpTypeCooperativeMatrixKHR %float %uint_" #scope " %uint_8 %uint_16 %uint_0"
#define COOPERATES CAP(CooperativeVectorNV) CAP(CooperativeVectorTrainingNV)
#define VECTORS .head = COOPERATES EXT(NV_cooperative_vector)
#define EITHER .head = COOPERATES CAP(LongVectorEXT) EXT(NV_cooperative_vector) EXT(EXT_long_vector)
#define EIGHT .globals = "%t = OpTypeVectorIdEXT %float %uint_8"
#define TENSORS(text)                                                                              \
    .head = CAP(TensorsARM) EXT(ARM_tensors), .body = text,                                        \
    .globals = "%t = OpTypeTensorARM %float %uint_1 %tensor = OpUndef %t %place = OpTypeArray %uint %uint_1 " \
               "%at = OpUndef %place %run = OpTypeArray %float %uint_3 %values = OpUndef %run"

/* Its rows have 8 bytes, and its columns 32. */
#define STRIDED(vendor, use, element, text)                                                        \
    .head = CAP(CooperativeMatrix##vendor) EXT(vendor##_cooperative_matrix), .interface = "%v", .body = text, \
    .globals = "%m = OpTypeCooperativeMatrix" #vendor " %half %uint_3 %uint_16 %uint_4 " use       \
               " %u = OpUndef %m" VARIABLE("%v", "Workgroup", element)

static const snippet types[] = {
    {FAULT("08986", OPERAND_VALUE), STRIDED(KHR, "%uint_0", "%half", "%r = OpCooperativeMatrixLoadKHR %m %v %uint_0 %uint_[4/2]")},
    {FAULT("08986", OPERAND_VALUE), STRIDED(KHR, "%uint_0", "%half", "OpCooperativeMatrixStoreKHR %v %u %uint_1 %uint_[8/4]")},
    {FAULT("08986", OPERAND_VALUE), STRIDED(KHR, "%uint_0", "%v[4/2]uint", "OpCooperativeMatrixStoreKHR %v %u %uint_1 %uint_3")},
    {PASSES(""), STRIDED(KHR, "%uint_0", "%half", "%any = OpCopyObject %uint %uint_1 OpCooperativeMatrixStoreKHR %v %u %uint_1 %[any/uint_16]")},
    {FAULT("06324", OPERAND_VALUE), STRIDED(NV, "", "%half", "%r = OpCooperativeMatrixLoadNV %m %v %uint_4 %[false/true]")},
    {FAULT("06324", OPERAND_VALUE), STRIDED(NV, "", "%half", "OpCooperativeMatrixStoreNV %v %u %uint_[4/3] %false")},
    {NEEDS("10164", "cooperativeMatrixWorkgroupScope"), MATRIX(2)},
    {PASSES("-cooperativeMatrixWorkgroupScope"), MATRIX(3)},
    {LIMIT("10167", "cooperativeMatrixFlexibleDimensionsMaxDimension=[16/15]"), MATRIX(3)},
    {PASSES("-cooperativeMatrixFlexibleDimensions cooperativeMatrixFlexibleDimensionsMaxDimension=0"), MATRIX(3)},
    {LIMIT("10168", "cooperativeMatrixWorkgroupScopeReservedSharedMemory=8 maxComputeSharedMemorySize=[12/11]"), MATRICES,
     .globals = "%m = OpTypeCooperativeMatrixKHR %float %uint_2 %uint_8 %uint_8 %uint_0" VARIABLE("%v", "Workgroup", "%uint"),
     .interface = "%v", .body = "OpStore %v %uint_0"},
    {IN_STAGES("08985", "cooperativeMatrixSupportedStages", "COMPUTE"), MATRIX(3), .body = "%r = OpCompositeConstruct %m %float_0"},
    {IN_STAGES("08985", "cooperativeMatrixSupportedStages", "COMPUTE"), MATRIX(3), .body = "%r = OpCooperativeMatrixLengthKHR %uint %m"},
    {IN_STAGES("06322", "cooperativeMatrixSupportedStagesNV", "COMPUTE"), .head = CAP(CooperativeMatrixNV) EXT(NV_cooperative_matrix),
     .globals = "%m = OpTypeCooperativeMatrixNV %float %uint_3 %uint_8 %uint_8", .body = "%r = OpCompositeConstruct %m %float_0"},
    {IN_STAGES("10091", "cooperativeVectorSupportedStages", "COMPUTE"), VECTORS, EIGHT, .body = "%r = OpUndef %t"},
    {PASSES("cooperativeVectorSupportedStages=VK_SHADER_STAGE_VERTEX_BIT"), EITHER, EIGHT, .body = "%r = OpUndef %t"},
    {LIMIT("10094", "maxCooperativeVectorComponents=[8/7]"), VECTORS, EIGHT},
    {LIMIT("12296", "maxVectorComponents=[8/7]"), .head = CAP(LongVectorEXT) EXT(EXT_long_vector), .globals = "%t = OpTypeVector %float 8"},
    {PASSES("maxVectorComponents=[8/7] maxCooperativeVectorComponents=[7/8]"), EITHER, EIGHT},
    {IN_STAGES("09901", "shaderTensorSupportedStages", "COMPUTE"), TENSORS("%r = OpTensorQuerySizeARM %uint %tensor %uint_0")},
    {LIMIT("09903", "maxTensorShaderAccessArrayLength=[3/2]"), TENSORS("%r = OpTensorReadARM %run %tensor %at")},
    {LIMIT("09904", "maxTensorShaderAccessSize=[12/11]"), TENSORS("OpTensorWriteARM %tensor %at %values")},
    {LIMIT("09904", "maxTensorShaderAccessSize=[4/3]"), TENSORS("%r = OpTensorReadARM %float %tensor %at")},
};
DEVICE_PAIRS(runtime_extensions, &coherent, types)

#define USES(text)                                                                                 \
    VECTORS, .interface = "%v %shared", .annotations = LAID_OUT BOUND("%v", 0) "OpDecorate %all ArrayStride 4", \
    .globals = "%halves = OpTypeVectorIdEXT %half %uint_4 %h = OpUndef %halves %floats = OpTypeVectorIdEXT %float %uint_4 " \
        "%f = OpUndef %floats %ints = OpTypeVectorIdEXT %int %uint_4 %n = OpUndef %ints %e4m3 = OpConstant %uint 1000491002 " \
        "%all = OpTypeRuntimeArray %uint %to = OpTypePointer StorageBuffer %all %some = OpTypeArray %uint %uint_64" \
        BLOCK("StorageBuffer", "%all") VARIABLE("%shared", "Workgroup", "%some"),                  \
    .body = "%p = OpAccessChain %to %v %int_0 " text
#define MULTIPLIES(offset, matrix, layout, stride)                                                 \
    USES("%r = OpCooperativeVectorMatrixMulNV %halves %h %uint_0 %p " offset " " matrix " %uint_4 %uint_4 " layout " %false " stride)
#define ADDS(offset)                                                                               \
    USES("%r = OpCooperativeVectorMatrixMulAddNV %halves %h %uint_0 %p %uint_0 %uint_0 %p " offset " %uint_0 %uint_4 %uint_4 %uint_2 %false")
#define SUMS(operands) USES("OpCooperativeVectorReduceSumAccumulateNV " operands)
#define OUTER(operands) USES("OpCooperativeVectorOuterProductAccumulateNV " operands)
#define TRAINS(width) "cooperativeVectorTrainingFloat" #width "Accumulation"

static const snippet vectors[] = {
    {FAULT("10090", OPERAND_VALUE), MULTIPLIES("%uint_0", "%e4m3", "%uint_[2/1]", "%uint_16")},
    {FAULT("10096", OPERAND_VALUE), MULTIPLIES("%uint_0", "%uint_0", "%uint_0", "%uint_[16/8]")},
    {PASSES(""), MULTIPLIES("%uint_0", "%uint_0", "%uint_3", "%uint_8")},
    {FAULT("10097", OPERAND_VALUE), MULTIPLIES("%uint_[64/16]", "%uint_0", "%uint_2", "")},
    {FAULT("10098", OPERAND_VALUE), ADDS("%uint_[16/8]")},
    {NEEDS("11808", "shader64BitIndexing"), ADDS("%long_0")},
    {FAULT("10099", OPERAND_VALUE), USES("%r = OpCooperativeVectorLoadNV %halves %p %uint_[16/8]")},
    {NEEDS("11809", "shader64BitIndexing"), USES("OpCooperativeVectorStoreNV %p %long_0 %h")},
    {FAULT("10092", OPERAND_TYPE), SUMS("%p %uint_0 %[f/n]")},
    {FAULT("10092", STORAGE_CLASS), SUMS("%[p/shared] %uint_0 %h")},
    {NEEDS("10092", TRAINS(16)), SUMS("%p %uint_0 %h")},
    {NEEDS("10092", TRAINS(32)), SUMS("%p %uint_0 %f")},
    {FAULT("10100", OPERAND_VALUE), SUMS("%p %uint_[16/8] %h")},
    {FAULT("10093", OPERAND_TYPE), OUTER("%p %uint_0 [%h %h/%f %f] %uint_3 %uint_0")},
    {FAULT("10093", STORAGE_CLASS), OUTER("%[p/shared] %uint_0 %h %h %uint_3 %uint_0")},
    {FAULT("10093", OPERAND_VALUE), OUTER("%p %uint_0 %h %h %uint_[3/2] %uint_0")},
    {FAULT("10093", OPERAND_VALUE), OUTER("%p %uint_0 %h %h %uint_3 %uint_[1/2]")},
    {NEEDS("10093", TRAINS(32)), OUTER("%p %uint_0 %h %h %uint_3 %uint_1")},
    {FAULT("10101", OPERAND_VALUE), OUTER("%p %uint_[64/16] %h %h %uint_3 %uint_0")},
};
DEVICE_PAIRS(runtime_extensions, &coherent, vectors)

#define GRAPH(entry, port, constant)                                                               \
    .text = CAP(Shader) CAP(GraphARM) CAP(TensorsARM) CAP(VulkanMemoryModel) EXT(ARM_graph) EXT(ARM_tensors) \
        "%tosa = OpExtInstImport \"TOSA.001000.1\" OpMemoryModel Logical Vulkan " entry BOUND("%v", 0) \
        "%void = OpTypeVoid %none = OpTypeFunction %void %uint = OpTypeInt 32 0 %zero = OpConstant %uint 0 " \
        "%one = OpConstant %uint 1 %sizes = OpTypeArray %uint %one %shape = OpConstantComposite %sizes %one " \
        "%shaped = OpTypeTensorARM %uint %one %shape %ranked = OpTypeTensorARM %uint %one"          \
        VARIABLE("%v", "UniformConstant", port) "%c = OpGraphConstantARM " constant " 0 "          \
        "%unused = OpGraphConstantARM %ranked 1 %type = OpTypeGraphARM 0 " port                    \
        " %main = OpFunction %void None %none %entry = OpLabel OpReturn OpFunctionEnd "             \
        "OpGraphEntryPointARM %g \"g\" %v %g = OpGraphARM %type %r = OpExtInst " port " %tosa ABS %c " \
        "OpGraphSetOutputARM %r %zero OpGraphEndARM"

static const snippet graphs[] = {
    {FAULT("09922", TARGET_CAPABILITY), GRAPH("[/OpEntryPoint Vertex %main \"main\"]", "%shaped", "%shaped")},
    {FAULT("09919", TARGET_RULE), GRAPH("", "%[shaped/ranked]", "%shaped")},
    {FAULT("09920", TARGET_RULE), GRAPH("", "%shaped", "%[shaped/ranked]")},
};
DEVICE_PAIRS(runtime_extensions, NULL, graphs)

static const snippet tracing = {
    .model = "RayGenerationKHR",
    .interface = "%payload %query %nv %ext",
    .head = ".version 1.5" CAP(RayTracingKHR) CAP(RayQueryKHR) CAP(RayTracingMotionBlurNV) CAP(ShaderInvocationReorderNV)
        CAP(ShaderInvocationReorderEXT) EXT(KHR_ray_tracing) EXT(KHR_ray_query) EXT(NV_ray_tracing_motion_blur)
        EXT(NV_shader_invocation_reorder) EXT(EXT_shader_invocation_reorder) EXT(KHR_maximal_reconvergence)
        EXT(KHR_subgroup_uniform_control_flow),
    .globals = "%scene_t = OpTypeAccelerationStructureKHR %scene = OpUndef %scene_t %query_t = OpTypeRayQueryKHR "
        "%nv_t = OpTypeHitObjectNV %ext_t = OpTypeHitObjectEXT" VARIABLE("%payload", "RayPayloadKHR", "%float")
        VARIABLE("%query", "Private", "%query_t") VARIABLE("%nv", "Private", "%nv_t") VARIABLE("%ext", "Private", "%ext_t")
        "%nan = OpConstant %float !0xFFC00000 %far = OpConstant %float !0x7F800000 %minus = OpConstant %float -1 "
        "%minus_0 = OpConstant %float !0x80000000 %two = OpConstant %float 2 %chosen = OpSpecConstant %float -1 "
        "%up = OpConstantComposite %v3float %float_0 %float_1 %minus %afar = OpConstantComposite %v3float %float_0 %float_0 %far "
        "%skips = OpConstant %uint 0x300 %faces = OpConstant %uint 0x110 %opacity = OpConstant %uint 0x81 %one_each = OpConstant %uint 0x221",
};

#define TABLE " %uint_1 %uint_0 %uint_0 %uint_0 "
#define QUERY(flags, ray) .body = "OpRayQueryInitializeKHR %query %scene " flags " %uint_1 " ray
#define TRACE(flags, ray) .body = "OpTraceRayKHR %scene " flags TABLE ray " %payload"
#define MOTION(flags, ray) .body = "OpTraceRayMotionNV %scene " flags TABLE ray " %float_0 %payload"
#define NV_HIT(flags, ray) .body = "OpHitObjectTraceRayNV %nv %scene " flags TABLE ray " %payload"
#define HIT(flags, ray) .body = "OpHitObjectTraceReorderExecuteEXT %ext %scene " flags TABLE ray " %payload"
#define RAY "%up %float_0 %up %float_1"
#define EXTENTS(with, number, finite, positive, ordered)                                           \
    {FAULT(number, OPERAND_VALUE), with("%uint_0", "%up %float_0 %up %[far/nan]")},                \
    {FAULT(finite, OPERAND_VALUE), with("%uint_0", "%up %float_0 %[up/afar] %float_1")},           \
    {FAULT(positive, OPERAND_VALUE), with("%uint_0", "%up %minus[_0/] %up %float_0")},             \
    {FAULT(ordered, OPERAND_VALUE), with("%uint_0", "%up %[float_1/two] %up %float_1")}
#define FLAGS(with, skips, faces, opacity)                                                         \
    {FAULT(skips, OPERAND_VALUE), with("%[one_each/skips]", RAY)},                                 \
    {FAULT(faces, OPERAND_VALUE), with("%[one_each/faces]", RAY)},                                 \
    {FAULT(opacity, OPERAND_VALUE), with("%[one_each/opacity]", RAY)}
#define TIMED(start, time) .body = start " %scene %uint_0" TABLE RAY " " time " %payload"

static const snippet rays[] = {
    EXTENTS(QUERY, "06351", "06348", "06349", "06350"), FLAGS(QUERY, "06889", "06890", "06891"),
    EXTENTS(TRACE, "06358", "06355", "06356", "06357"), FLAGS(TRACE, "06552", "06892", "06893"),
    EXTENTS(MOTION, "06364", "06361", "06362", "06363"),
    EXTENTS(NV_HIT, "07708", "07705", "07706", "07707"), FLAGS(NV_HIT, "07712", "07713", "07714"),
    EXTENTS(HIT, "11881", "11878", "11879", "11880"), FLAGS(HIT, "11883", "11884", "11885"),
    {FAULT("06366", OPERAND_VALUE), TIMED("OpTraceRayMotionNV", "%[float_1/two]")},
    {FAULT("07710", OPERAND_VALUE), TIMED("OpHitObjectTraceRayMotionNV %nv", "%minus[_0/]")},
    {FAULT("11882", OPERAND_VALUE), TIMED("OpHitObjectTraceRayMotionEXT %ext", "%[float_0/nan]")},
    {PASSES(""), TRACE("%uint_0", "%up %float_0 %up %chosen")},
    {FAULT("06998", OPERAND_VALUE), .model = "IntersectionKHR", .interface = "", .globals = "%kind = OpConstant %uint [127/128]",
     .body = "%r = OpReportIntersectionKHR %bool %float_1 %kind"},
    {LIMIT("11888", "maxShaderBindingTableRecordIndex=[4/3]"), .body = "OpHitObjectSetShaderBindingTableRecordIndexEXT %ext %uint_4"},
    {FAULT("06379", TARGET_RULE), .modes = "[/" MODE("SubgroupUniformControlFlowKHR") "]", TRACE("%uint_0", RAY)},
    {FAULT("09565", TARGET_RULE), .modes = MODE("MaximallyReconvergesKHR"), .body = "[/OpReorderThreadWithHintNV %uint_0 %uint_1]"},
};
DEVICE_PAIRS(runtime_extensions, &tracing, rays)
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */
