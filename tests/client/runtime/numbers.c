/* What a device needs for atomics, scopes, subgroups, narrow numbers and float controls. */
#include "pairs.h"

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are pieces of text */
static const snippet numbers = {
    .head = CAP(Int8) CAP(Int16) CAP(Int64) CAP(Float16) CAP(Float64),
    .globals = "%byte = OpTypeInt 8 0 %short = OpTypeInt 16 0 %long = OpTypeInt 64 0 "
               "%half = OpTypeFloat 16 %double = OpTypeFloat 64 %v2byte = OpTypeVector %byte 2 "
               "%v4byte = OpTypeVector %byte 4 %v2half = OpTypeVector %half 2 "
               "%a_byte = OpConstantNull %byte %a_long = OpConstantNull %long "
               "%a_half = OpConstantNull %half %a_v2half = OpConstantNull %v2half "
               "%a_double = OpConstantNull %double",
};

#define ATOMICS(more)                                                                              \
    .head = CAP(Int64Atomics) CAP(AtomicFloat32AddEXT) CAP(AtomicFloat64AddEXT)                    \
        CAP(AtomicFloat16MinMaxEXT) CAP(AtomicFloat32MinMaxEXT) more                               \
        EXT(EXT_shader_atomic_float_add) EXT(EXT_shader_atomic_float_min_max)
#define ATOMIC(op, type) " %r = OpAtomic" op " %" type " %p %uint_2 %uint_0 %a_" type
#define IN_BUFFER(op, type)                                                                        \
    ATOMICS(), .annotations = LAID_OUT BOUND("%v", 0),                                             \
    .globals = BLOCK("StorageBuffer", "%" type) "%to = OpTypePointer StorageBuffer %" type,        \
    .body = "%p = OpAccessChain %to %v %int_0" ATOMIC(op, type)
#define SHARED(op, type)                                                                           \
    ATOMICS(), .globals = VARIABLE("%p", "Workgroup", "%" type), .body = ATOMIC(op, type)
#define IN_IMAGE(op)                                                                               \
    ATOMICS(), .annotations = BOUND("%v", 0),                                                      \
    .globals = "%i = OpTypeImage %float 2D 0 0 0 2 R32f %to = OpTypePointer Image %float"          \
        VARIABLE("%v", "UniformConstant", "%i"),                                                   \
    .body = "%p = OpImageTexelPointer %to %v %a_v2int %int_0" ATOMIC(op, "float")
#define NONE_OF(name) " -" name "AtomicAdd -" name "AtomicMinMax "
#define ONLY(number, place, others)                                                                \
    SPVW_CODE_UNSUPPORTED_FEATURE, .vuid = number,                                                 \
    DEVICE(others NONE_OF("shader" place "Float32") "[/-]shader" place "Float32Atomics")
#define OTHER_WIDTHS(place)                                                                        \
    NONE_OF("shader" place "Float16") "-shader" place "Float16Atomics"                             \
    NONE_OF("shader" place "Float64") "-shader" place "Float64Atomics"

static const snippet atomics[] = {
    {NEEDS("06278", "shaderBufferInt64Atomics"), IN_BUFFER("IAdd", "long")},
    {NEEDS("06279", "shaderSharedInt64Atomics"), SHARED("UMax", "long")},
    {NEEDS("06279", "shaderSharedInt64Atomics"), ATOMICS(), .globals = VARIABLE("%p", "Workgroup", "%long"),
     .body = "OpAtomicStore %p %uint_2 %uint_0 %a_long"},
    {PASSES("-shaderSharedInt64Atomics"), IN_BUFFER("IAdd", "long")},
    {PASSES("-shaderBufferInt64Atomics"), IN_BUFFER("IAdd", "uint")},
    {ONLY("06284", "Buffer", OTHER_WIDTHS("Buffer")), IN_BUFFER("Exchange", "float")},
    {ONLY("06285", "Shared", OTHER_WIDTHS("Shared")), SHARED("Exchange", "float")},
    {ONLY("06286", "Image", ""), IN_IMAGE("Exchange")},
    {NEEDS("06337", "shaderSharedFloat16AtomicMinMax"), SHARED("FMinEXT", "half")},
    {NEEDS("06338", "shaderBufferFloat32AtomicAdd"), IN_BUFFER("FAddEXT", "float")},
    {NEEDS("06338", "shaderBufferFloat32Atomics"), IN_BUFFER("Exchange", "float")},
    {NEEDS("06338", "shaderImageFloat32AtomicMinMax"), IN_IMAGE("FMaxEXT")},
    {NEEDS("06339", "shaderSharedFloat64AtomicAdd"), SHARED("FAddEXT", "double")},
    {PASSES("-shaderSharedFloat32AtomicAdd -shaderBufferFloat32Atomics"), IN_BUFFER("FAddEXT", "float")},
};
DEVICE_PAIRS(runtime_numbers, &numbers, atomics)

#define CLOCK(scope) .head = CAP(ShaderClockKHR) EXT(KHR_shader_clock), .body = "%r = OpReadClockKHR %long %uint_" #scope
#define GROUP(text)                                                                                \
    .head = ".version 1.5" CAP(GroupNonUniformVote) CAP(GroupNonUniformBallot) CAP(GroupNonUniformQuad) \
        CAP(GroupNonUniformRotateKHR) EXT(KHR_subgroup_rotate),                                    \
    .body = "%any = OpCopyObject %uint %uint_1 %r = OpGroupNonUniform" text

/* The capability that these VUIDs' instructions need is what the feature enables. */
#define GATED(feature) SPVW_CODE_UNSUPPORTED_CAPABILITY, .vuid = "08740", DEVICE("[/-]" feature)

static const snippet gated[] = {
    {GATED("vulkanMemoryModel"), .head = ".version 1.5" CAP(VulkanMemoryModel), .memory = "Logical Vulkan",
     .globals = "%family = OpConstant %uint 5", .body = "OpControlBarrier %uint_2 %family %uint_0"},
    {GATED("shaderImageInt64Atomics"), ATOMICS(CAP(Int64ImageEXT) EXT(EXT_shader_image_int64)), .annotations = BOUND("%v", 0),
     .globals = "%i = OpTypeImage %long 2D 0 0 0 2 R64ui %to = OpTypePointer Image %long" VARIABLE("%v", "UniformConstant", "%i"),
     .body = "%p = OpImageTexelPointer %to %v %a_v2int %int_0" ATOMIC("IAdd", "long")},
    {GATED("shaderFloat16VectorAtomics"), .head = CAP(AtomicFloat16VectorNV) EXT(NV_shader_atomic_fp16_vector),
     .globals = VARIABLE("%p", "Workgroup", "%v2half"), .body = ATOMIC("Exchange", "v2half")},
    {GATED("tileShading"), .head = ".version 1.4" CAP(TileShadingQCOM) EXT(QCOM_tile_shading)},
};
DEVICE_PAIRS(runtime_numbers, &numbers, gated)

static const snippet scopes[] = {
    {NEEDS("06265", "vulkanMemoryModelDeviceScope"), .globals = "%order = OpConstant %uint 0x48",
     .body = "OpMemoryBarrier %uint_1 %order"},
    {NEEDS("06265", "vulkanMemoryModelDeviceScope"), .body = "OpControlBarrier %uint_2 %uint_1 %uint_0"},
    {PASSES("-vulkanMemoryModel -vulkanMemoryModelDeviceScope"), .body = "OpControlBarrier %uint_2 %uint_1 %uint_0"},
    {PASSES("-vulkanMemoryModelDeviceScope"), SHARED("IAdd", "uint")},
    {NEEDS("06267", "shaderSubgroupClock"), CLOCK(3)},
    {NEEDS("06268", "shaderDeviceClock"), CLOCK(1)},
    {PASSES("-shaderDeviceClock"), CLOCK(3)},
    {IN_STAGES("06343", "subgroupSupportedStages", "VERTEX"), GROUP("Elect %bool %uint_3"), .model = "Vertex"},
    {IN_STAGES("06343", "subgroupSupportedStages", "VERTEX"), .head = ".version 1.3" CAP(GroupNonUniform), .model = "Vertex",
     .body = "OpControlBarrier %uint_3 %uint_3 %uint_0"},
    {PASSES("subgroupSupportedStages=VK_SHADER_STAGE_VERTEX_BIT"), .head = ".version 1.3" CAP(GroupNonUniform),
     .body = "OpControlBarrier %uint_2 %uint_2 %uint_0"},
    {NEEDS("06342", "subgroupQuadOperationsInAllStages"), .model = "Vertex", .body = "%r = OpGroupNonUniformQuadAnyKHR %bool %true",
     .head = ".version 1.3" CAP(QuadControlKHR) EXT(KHR_quad_control)},
    {NEEDS("06275", "shaderSubgroupExtendedTypes"), GROUP("BroadcastFirst %v2half %uint_3 %a_v2half")},
    {NEEDS("06275", "shaderSubgroupExtendedTypes"), GROUP("BroadcastFirst %byte %uint_3 %a_byte")},
    {NEEDS("06275", "shaderSubgroupExtendedTypes"), GROUP("AllEqual %bool %uint_3 %a_long")},
    {PASSES("-shaderSubgroupExtendedTypes"), GROUP("BroadcastFirst %[double/bool] %uint_3 %a_[double/bool]")},
    {NEEDS("06342", "subgroupQuadOperationsInAllStages"), GROUP("QuadSwap %uint %uint_3 %any %uint_0"), .model = "Vertex"},
    {PASSES("-subgroupQuadOperationsInAllStages"), GROUP("QuadSwap %uint %uint_3 %any %uint_0"), .model = "[Fragment/GLCompute]"},
    {NEEDS("06276", "subgroupBroadcastDynamicId"), GROUP("QuadBroadcast %uint %uint_3 %any %any")},
    {NEEDS("06277", "subgroupBroadcastDynamicId"), GROUP("Broadcast %uint %uint_3 %any %any")},
    {PASSES("-subgroupBroadcastDynamicId"), GROUP("Broadcast %uint %uint_3 %any %uint_1")},
    {NEEDS("09566", "shaderSubgroupRotateClustered"), GROUP("RotateKHR %uint %uint_3 %any %any %uint_2")},
    {PASSES("-shaderSubgroupRotateClustered"), GROUP("RotateKHR %uint %uint_3 %any %any")},
};
DEVICE_PAIRS(runtime_numbers, &numbers, scopes)

#define BUFFER(class, type) .globals = BLOCK(class, type), .annotations = LAID_OUT BOUND("%v", 0)
#define PUSHED(type) .globals = BLOCK("PushConstant", type), .annotations = LAID_OUT
#define SHARED_BLOCK(type)                                                                         \
    .head = ".version 1.4" CAP(WorkgroupMemoryExplicitLayoutKHR) EXT(KHR_workgroup_memory_explicit_layout), \
    .globals = BLOCK("Workgroup", type), .annotations = LAID_OUT
#define TYPED(number, others, feature)                                                             \
    SPVW_CODE_UNSUPPORTED_FEATURE, .vuid = number, DEVICE("-shaderUntypedPointers " others " [/-]" feature)
#define PHYSICAL(type)                                                                             \
    .head = ".version 1.5" CAP(PhysicalStorageBufferAddresses), .memory = "PhysicalStorageBuffer64 GLSL450", \
    .globals = "%to = OpTypePointer PhysicalStorageBuffer " type,                                  \
    .body = "%p = OpConvertUToPtr %to %a_long %r = OpLoad " type " %p Aligned 4"
#define UNTYPED(text)                                                                              \
    .head = CAP(UntypedPointersKHR) EXT(KHR_untyped_pointers), .annotations = LAID_OUT BOUND("%v", 0), \
    .globals = "%block = OpTypeStruct %v4byte %to = OpTypeUntypedPointerKHR StorageBuffer "        \
               "%v = OpUntypedVariableKHR %to StorageBuffer %block", .body = text
#define NO_NARROW_BUFFERS "-storageBuffer8BitAccess -storageBuffer16BitAccess"

static const snippet narrow[] = {
    {TYPED("06328", "", "storageBuffer8BitAccess"), BUFFER("StorageBuffer", "%byte")},
    {TYPED("11161", "-storageBuffer8BitAccess", "storageBuffer16BitAccess"), BUFFER("StorageBuffer", "%half")},
    {PASSES("-shaderUntypedPointers -storageBuffer16BitAccess"), BUFFER("StorageBuffer", "%short")},
    {TYPED("06329", "", "uniformAndStorageBuffer8BitAccess"), BUFFER("Uniform", "%v2byte")},
    {TYPED("06332", "-uniformAndStorageBuffer8BitAccess", "uniformAndStorageBuffer16BitAccess"), BUFFER("Uniform", "%short")},
    {PASSES("-shaderUntypedPointers -uniformAndStorageBuffer8BitAccess"), .globals = BLOCK("Uniform", "%byte"),
     .annotations = "OpDecorate %block BufferBlock OpMemberDecorate %block 0 Offset 0" BOUND("%v", 0)},
    {TYPED("06330", "", "storagePushConstant8"), PUSHED("%byte")},
    {TYPED("06333", "-storagePushConstant8", "storagePushConstant16"), PUSHED("%half")},
    {TYPED("10756", "", "workgroupMemoryExplicitLayout8BitAccess"), SHARED_BLOCK("%byte")},
    {TYPED("10757", "-workgroupMemoryExplicitLayout8BitAccess", "workgroupMemoryExplicitLayout16BitAccess"), SHARED_BLOCK("%half")},
    {PASSES("-shaderUntypedPointers -workgroupMemoryExplicitLayout8BitAccess"), .globals = VARIABLE("%v", "Workgroup", "%byte")},
    {NEEDS("11162", "storageInputOutput16"), .model = "Vertex", .globals = VARIABLE("%v", "Output", "%half")},
    {FAULT("10980", STORAGE_CLASS), .model = "Vertex", .globals = VARIABLE("%v", "[Private/Output]", "%byte")},
    {TYPED("06328", "", "storageBuffer8BitAccess"), PHYSICAL("%v4byte")},
    {PASSES("-shaderUntypedPointers " NO_NARROW_BUFFERS), PHYSICAL("%uint")},
    /* With shaderUntypedPointers, it is the size of an access that counts. */
    {PASSES(NO_NARROW_BUFFERS), BUFFER("StorageBuffer", "%byte")},
    {NEEDS("06328", "storageBuffer8BitAccess"), BUFFER("StorageBuffer", "%byte %to = OpTypePointer StorageBuffer %byte"),
     .body = "%p = OpAccessChain %to %v %int_0 OpStore %p %a_byte"},
    {PASSES(NO_NARROW_BUFFERS), UNTYPED("%r = OpLoad %[v4byte/v2half] %v")},
    {PASSES("-storageBuffer8BitAccess"), UNTYPED("%r = OpLoad %v2byte %v")},
    {NEEDS("06328", "storageBuffer8BitAccess"), UNTYPED("%r = OpLoad %byte %v")},
    {NEEDS("11165", "storageBuffer8BitAccess"), UNTYPED("OpCopyMemorySized %v %v %uint_3")},
    {PASSES("-storageBuffer8BitAccess"), UNTYPED("OpCopyMemorySized %v %v %uint_[2/4]")},
};
DEVICE_PAIRS(runtime_numbers, &numbers, narrow)

#define CONTROLS                                                                                   \
    .head = ".version 1.4" CAP(SignedZeroInfNanPreserve) CAP(DenormPreserve) CAP(DenormFlushToZero) \
        CAP(RoundingModeRTE) CAP(RoundingModeRTZ)
#define CONTROL(number, mode, width)                                                               \
    {NEEDS(number, "shader" mode "Float" #width), CONTROLS, .modes = SIZED MODE(mode " " #width)}
#define BY_WIDTH(mode, a, b, c) CONTROL(a, mode, 16), CONTROL(b, mode, 32), CONTROL(c, mode, 64)
#define INDEPENDENCE(number, name, levels)                                                         \
    SPVW_CODE_UNSUPPORTED_FEATURE, .vuid = number, CONTROLS,                                       \
    DEVICE(name "Independence=VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_" levels)
#define CONTROLS2 .head = CAP(FloatControls2) EXT(KHR_float_controls2)
#define DEFAULT(type, flags)                                                                       \
    CONTROLS2, .globals = "%flags = OpConstant %uint " #flags,                                     \
    .modes = SIZED "OpExecutionModeId %main FPFastMathDefault " type " %flags"
#define FAST(flags, text) CONTROLS2, .annotations = "OpDecorate %r FPFastMathMode " flags, .body = "%r = " text
#define EXACT "shaderSignedZeroInfNanPreserveFloat"
#define FMA(type)                                                                                  \
    .head = CAP(FMAKHR) EXT(KHR_fma), .body = "%r = OpFmaKHR %" type " %a_" type " %a_" type " %a_" type

static const snippet floats[] = {
    BY_WIDTH("SignedZeroInfNanPreserve", "06293", "06294", "06295"),
    BY_WIDTH("DenormPreserve", "06296", "06297", "06298"),
    BY_WIDTH("DenormFlushToZero", "06299", "06300", "06301"),
    BY_WIDTH("RoundingModeRTE", "06302", "06303", "06304"),
    BY_WIDTH("RoundingModeRTZ", "06305", "06306", "06307"),
    {INDEPENDENCE("06289", "denormBehavior", "[ALL/32_BIT_ONLY]"), .modes = SIZED MODE("DenormPreserve 16") MODE("DenormFlushToZero 64")},
    {INDEPENDENCE("06290", "denormBehavior", "[32_BIT_ONLY/NONE]"), .modes = SIZED MODE("DenormPreserve 16") MODE("DenormFlushToZero 32")},
    {INDEPENDENCE("06291", "roundingMode", "[ALL/32_BIT_ONLY]"), .modes = SIZED MODE("RoundingModeRTZ 16") MODE("RoundingModeRTE 64")},
    {INDEPENDENCE("06292", "roundingMode", "NONE"), .modes = SIZED MODE("RoundingModeRTE 32") MODE("RoundingModeRT[E/Z] 64")},
    {NEEDS("09559", EXACT "16"), DEFAULT("%half", 3)},
    {NEEDS("09561", EXACT "32"), DEFAULT("%float", 0)},
    {NEEDS("09563", EXACT "64"), DEFAULT("%double", 6)},
    {PASSES("-" EXACT "32"), DEFAULT("%float", 7)},
    {NEEDS("09560", EXACT "16"), FAST("NSZ", "OpFAdd %v2half %a_v2half %a_v2half")},
    {NEEDS("09562", EXACT "32"), FAST("None", "OpFOrdEqual %bool %float_0 %float_1")},
    {NEEDS("09564", EXACT "64"), FAST("NotInf|NotNaN", "OpFConvert %double %float_1")},
    {PASSES("-" EXACT "32"), FAST("[NSZ|NotInf|NotNaN/Fast]", "OpFAdd %float %float_0 %float_1")},
    {NEEDS("10977", "shaderFmaFloat16"), FMA("v2half")},
    {NEEDS("10978", "shaderFmaFloat32"), FMA("float")},
    {NEEDS("10979", "shaderFmaFloat64"), FMA("double")},
};
DEVICE_PAIRS(runtime_numbers, &numbers, floats)
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */
