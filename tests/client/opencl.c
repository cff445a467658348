/* OpenCL's environment. */
#include "cases.h"

#define STRICT .flags = SPVW_OPTION_STRICT
#define NEEDS(capability, extension) " OpCapability " capability " OpExtension \"" extension "\""
#define TAKES(version, capabilities)                                                               \
    ACCEPTED, .head = "OpCapability " capabilities, .target = version
#define LACKS(version, capability)                                                                 \
    SPVW_CODE_TARGET_CAPABILITY, .head = ">> OpCapability " capability, .target = version

static const snippet shared = {.target = "opencl2.2", .model = "Kernel"};

/* clang-format off */
static const snippet declarations[] = {
    {TAKES("opencl1.2", "Int64 OpCapability Float64 OpCapability Float16 OpCapability Vector16")},
    {LACKS("opencl1.2embedded", "Int64")},
    {LACKS("opencl2.2embedded", "Int64")},
    {LACKS("opencl1.2", "GenericPointer")},
    {LACKS("opencl1.2", "Groups")},
    {TAKES("opencl2.0", "GenericPointer OpCapability Groups OpCapability Pipes OpCapability DeviceEnqueue")},
    {TAKES("opencl1.2", "ImageBasic OpCapability Sampled1D OpCapability LiteralSampler")},
    {TAKES("opencl1.2", "Sampled1D OpCapability ImageBasic"),
     .differs = "Logical Layout of a Module: capabilities are declared in any order"},
    {LACKS("opencl1.2", "Sampled1D")},
    {SPVW_CODE_TARGET_CAPABILITY, .head = "OpCapability ImageBasic >> OpCapability ImageReadWrite", .target = "opencl1.2"},
    {TAKES("opencl2.0", "ImageBasic OpCapability ImageReadWrite")},
    {TAKES("opencl2.2", "PipeStorage OpCapability SubgroupDispatch")},
    {LACKS("opencl2.2", "Int64Atomics")},
    {TAKES("opencl3.0", "Int64Atomics OpCapability GroupNonUniformVote")},
    {LACKS("opencl3.0", "Matrix")},
    {ACCEPTED, .head = NEEDS("SubgroupShuffleINTEL", "SPV_INTEL_subgroups")},

    {ACCEPTED, .memory = "Physical64 OpenCL", STRICT},
    {SPVW_CODE_TARGET_RULE, .memory = "Logical OpenCL"},
    {SPVW_CODE_TARGET_RULE, .memory = "Physical32 Simple", .head = NEEDS("DrawParameters", "SPV_KHR_shader_draw_parameters")},
    {SPVW_CODE_TARGET_RULE, STRICT,
     .head = NEEDS("DrawParameters", "SPV_KHR_shader_draw_parameters"), .interface = ">> OpEntryPoint Vertex %main \"vertex\""},
};
CLIENT_CASES(opencl, &shared, declarations)

#define KERNEL(type, more)                                                                         \
    .globals = "%type = " type " %takes = OpTypeFunction %void %type", STRICT,                     \
    .interface = "OpEntryPoint Kernel %other \"other\"", .annotations = (more),                    \
    .functions = "%other = OpFunction %void None %takes %x = OpFunctionParameter %type"            \
                 " %l = OpLabel OpReturn OpFunctionEnd"
#define BUILT_IN(name, storage, type)                                                              \
    .annotations = "OpDecorate %v BuiltIn " name, STRICT,                                          \
    .globals = "%p = OpTypePointer " storage " " type " %v = OpVariable %p " storage
#define BALLOT .head = NEEDS("SubgroupBallotKHR", "SPV_KHR_shader_ballot")
#define CALLS(body_of_callee)                                                                      \
    .body = "%c = OpFunctionCall %void %f", STRICT,                                                \
    .functions = "%f = OpFunction %void None %main_type %l = OpLabel " body_of_callee " OpReturn OpFunctionEnd"

static const snippet kernels[] = {
    {ACCEPTED, KERNEL("OpTypeStruct %uint %v2float", "")},
    {SPVW_CODE_TARGET_RULE, KERNEL("OpTypeStruct %uint %bool", "")},
    {SPVW_CODE_TARGET_RULE, KERNEL("OpTypeEvent", "")},
    {ACCEPTED, KERNEL("OpTypePointer CrossWorkgroup %uint", "")},
    {ACCEPTED, KERNEL("OpTypePointer Function %uint", "OpDecorate %x FuncParamAttr ByVal")},
    {SPVW_CODE_STORAGE_CLASS, KERNEL("OpTypePointer Function %uint", "")},

    {ACCEPTED, BUILT_IN("GlobalInvocationId", "Input", "%v3uint")},
    {SPVW_CODE_STORAGE_CLASS, BUILT_IN("GlobalInvocationId", "UniformConstant", "%v3uint")},
    {SPVW_CODE_BUILT_IN_TYPE, BUILT_IN("GlobalInvocationId", "Input", "%v2uint")},
    {SPVW_CODE_BUILT_IN_TYPE, BUILT_IN("GlobalInvocationId", "Input", "%v3uint"), .memory = "Physical64 OpenCL"},
    {ACCEPTED, BUILT_IN("GlobalLinearId", "Input", "%uint")},
    {SPVW_CODE_BUILT_IN_TYPE, BUILT_IN("GlobalLinearId", "Input", "%uint"), .memory = "Physical64 OpenCL"},
    {ACCEPTED, BUILT_IN("WorkDim", "Input", "%uint"), .memory = "Physical64 OpenCL"},
    {SPVW_CODE_BUILT_IN_TYPE, BUILT_IN("WorkDim", "Input", "%float")},
    {ACCEPTED, BUILT_IN("SubgroupEqMask", "Input", "%v4uint"), BALLOT},
    {SPVW_CODE_BUILT_IN_TYPE, BUILT_IN("SubgroupEqMask", "Input", "%v3uint"), BALLOT},

    {ACCEPTED, CALLS("")},
    {SPVW_CODE_RECURSION, CALLS(">> %again = OpFunctionCall %void %f")},
};
CLIENT_CASES(opencl, &shared, kernels)

static const snippet with_images = {
    .target = "opencl2.2", .model = "Kernel", .head = "OpCapability ImageBasic OpCapability Sampled1D"};

#define IMAGE(operands) .globals = "%type = OpTypeImage " operands
#define USES(depth, access, instruction)                                                           \
    .globals = "%type = OpTypeImage %void 2D " depth " 0 0 0 Unknown " access                      \
               " %image = OpUndef %type %sampled = OpTypeSampledImage %type"                       \
               " %sampler_type = OpTypeSampler %sampler = OpUndef %sampler_type",                  \
    .body = instruction
#define SAMPLES "%both = OpSampledImage %sampled %image %sampler %r = OpImageSampleExplicitLod %v4float %both %a_v2float "
#define SHADER .head = NEEDS("DrawParameters", "SPV_KHR_shader_draw_parameters")

static const snippet images[] = {
    {ACCEPTED, IMAGE("%void 2D 1 1 0 0 Unknown ReadOnly"), STRICT},
    {ACCEPTED, IMAGE("%void 1D 0 1 0 0 Unknown WriteOnly"), STRICT},
    {SPVW_CODE_IMAGE_TYPE, IMAGE("%float 2D 0 0 0 0 Unknown ReadOnly")},
    {SPVW_CODE_IMAGE_TYPE, IMAGE("%void 2D 0 0 1 0 Unknown ReadOnly")},
    {ACCEPTED, IMAGE("%void 2D 0 0 1 0 Unknown ReadOnly"), .target = "opencl3.0", STRICT},
    {SPVW_CODE_IMAGE_TYPE, IMAGE("%void 3D 0 1 0 0 Unknown ReadOnly")},
    {SPVW_CODE_IMAGE_TYPE, IMAGE("%void 2D 0 0 0 1 Unknown ReadOnly")},
    {SPVW_CODE_IMAGE_TYPE, IMAGE("%void 2D 0 0 0 0 Unknown")},
    {SPVW_CODE_IMAGE_TYPE, IMAGE("%void 3D 1 0 0 0 Unknown ReadOnly"), STRICT},
    {SPVW_CODE_IMAGE_TYPE, IMAGE("%void Cube 0 0 0 0 Unknown ReadOnly"), SHADER, STRICT},
    {SPVW_CODE_IMAGE_TYPE, IMAGE("%void 2D 0 0 0 0 Rgba8 ReadOnly"), SHADER, STRICT},

    {ACCEPTED, USES("0", "ReadOnly", "%r = OpImageRead %v4float %image %a_v2uint")},
    {SPVW_CODE_RESULT_TYPE, USES("0", "ReadOnly", "%r = OpImageRead %v3float %image %a_v2uint")},
    {ACCEPTED, USES("1", "ReadOnly", "%r = OpImageRead %float %image %a_v2uint")},
    {SPVW_CODE_RESULT_TYPE, USES("1", "ReadOnly", "%r = OpImageRead %v4float %image %a_v2uint")},
    {SPVW_CODE_IMAGE_OPERANDS, USES("0", "ReadOnly", "%r = OpImageRead %v4float %image %a_v2uint ConstOffset %a_v2uint")},
    {ACCEPTED, USES("0", "ReadOnly", SAMPLES "Lod %float_0")},
    {SPVW_CODE_IMAGE_OPERANDS, USES("0", "ReadOnly", SAMPLES "Lod|ConstOffset %float_0 %a_v2uint")},
    {ACCEPTED, USES("0", "WriteOnly", "OpImageWrite %image %a_v2uint %a_v4float")},
    {SPVW_CODE_IMAGE_OPERANDS, USES("0", "WriteOnly", "OpImageWrite %image %a_v2uint %a_v4float ConstOffset %a_v2uint")},
    {ACCEPTED, USES("0", "WriteOnly", "OpImageWrite %image %a_v2uint %a_v4uint ZeroExtend"), .head = ".version 1.4", .target = "opencl3.0"},
};
CLIENT_CASES(opencl, &with_images, images)

/* The scopes from 0 are CrossDevice, Device, Workgroup, Subgroup and Invocation. */
#define ATOMIC(storage, type, scope, semantics)                                                    \
    .globals = "%ushort = OpTypeInt 16 0 %p = OpTypePointer " storage " " type                     \
               " %v = OpVariable %p " storage, .head = "OpCapability Int16",                       \
    .body = "%r = OpAtomicLoad " type " %v " scope " " semantics
#define BARRIER(operands)                                                                          \
    .globals = "%sequential = OpConstant %uint 16 %call = OpConstant %uint 6", STRICT, .body = operands
#define WAITS(scope)                                                                               \
    .globals = "%event = OpTypeEvent %p = OpTypePointer Function %event", STRICT,                  \
    .body = "%events = OpVariable %p Function OpGroupWaitEvents " scope " %uint_1 %events"
#define CLOCK(scope)                                                                               \
    .head = NEEDS("ShaderClockKHR", "SPV_KHR_shader_clock"), .body = "%r = OpReadClockKHR %v2uint " scope
#define OLD .target = "opencl1.2"

static const snippet scopes[] = {
    {ACCEPTED, ATOMIC("Workgroup", "%uint", "%uint_1", "%uint_0"), OLD, STRICT},
    {ACCEPTED, ATOMIC("CrossWorkgroup", "%uint", "%uint_0", "%uint_2"), STRICT},
    {SPVW_CODE_STORAGE_CLASS, ATOMIC("Image", "%uint", "%uint_1", "%uint_0")},
    {SPVW_CODE_OPERAND_TYPE, ATOMIC("Workgroup", "%ushort", "%uint_1", "%uint_0"), STRICT},
    {SPVW_CODE_SCOPE, ATOMIC("Workgroup", "%uint", "%uint_2", "%uint_0"), OLD, STRICT},
    {SPVW_CODE_SCOPE, ATOMIC("Workgroup", "%uint", "%uint_4", "%uint_0"), STRICT},
    {SPVW_CODE_MEMORY_SEMANTICS, ATOMIC("Workgroup", "%uint", "%uint_1", "%uint_2"), OLD, STRICT},

    {ACCEPTED, BARRIER("OpControlBarrier %uint_2 %uint_2 %sequential"), OLD},
    {ACCEPTED, BARRIER("OpControlBarrier %uint_3 %uint_4 %uint_0")},
    {SPVW_CODE_SCOPE, BARRIER("OpControlBarrier %uint_1 %uint_2 %sequential")},
    {SPVW_CODE_SCOPE, BARRIER("OpControlBarrier %uint_2 %uint_1 %sequential"), OLD},
    {SPVW_CODE_SCOPE, BARRIER("OpMemoryBarrier %call %sequential")},
    {SPVW_CODE_MEMORY_SEMANTICS, BARRIER("OpMemoryBarrier %uint_2 %uint_2"), OLD},
    {ACCEPTED, WAITS("%uint_2")},
    {SPVW_CODE_SCOPE, WAITS("%uint_3")},
    {ACCEPTED, CLOCK("%uint_2")},
    {SPVW_CODE_SCOPE, CLOCK("%uint_4")},
};
CLIENT_CASES(opencl, &shared, scopes)
/* clang-format on */
