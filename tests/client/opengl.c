/* OpenGL's environment. All of its rules are strict. */
#include "cases.h"

#define VARIABLE(storage, type)                                                                    \
    " %p = OpTypePointer " storage " " type " %v = OpVariable %p " storage

static const snippet shared = {.target = "opengl4.5", .flags = SPVW_OPTION_STRICT};

/* clang-format off */
#define DECLARES(version, capability) .head = "OpCapability " capability, .target = (version), .model = "Vertex"
#define BUILT_IN(name, type)                                                                       \
    .annotations = "OpDecorate %v BuiltIn " name, .globals = VARIABLE("Input", type), .model = "Vertex"
#define CALLS(body_of_callee)                                                                      \
    .body = "%c = OpFunctionCall %void %f",                                                        \
    .functions = "%f = OpFunction %void None %main_type %l = OpLabel " body_of_callee " OpReturn OpFunctionEnd"

static const snippet declarations[] = {
    {ACCEPTED, DECLARES("opengl4.0", "Tessellation")},
    {SPVW_CODE_TARGET_CAPABILITY, DECLARES("opengl4.0", "MultiViewport")},
    {ACCEPTED, DECLARES("opengl4.1", "MultiViewport")},
    {SPVW_CODE_TARGET_CAPABILITY, DECLARES("opengl4.1", "AtomicStorage")},
    {ACCEPTED, DECLARES("opengl4.2", "AtomicStorage")},
    {SPVW_CODE_TARGET_CAPABILITY, DECLARES("opengl4.3", "CullDistance")},
    {ACCEPTED, DECLARES("opengl4.5", "CullDistance")},
    {SPVW_CODE_TARGET_CAPABILITY, DECLARES("opengl4.5", "InputAttachment")},
    {ACCEPTED, DECLARES("opengl4.5", "DrawParameters OpExtension \"SPV_KHR_shader_draw_parameters\"")},
    {SPVW_CODE_TARGET_RULE, .memory = "PhysicalStorageBuffer64 GLSL450",
     .head = "OpCapability PhysicalStorageBufferAddresses OpExtension \"SPV_KHR_physical_storage_buffer\""},

    {ACCEPTED, .target = "opengl4.3"},
    {SPVW_CODE_TARGET_RULE, .target = "opengl4.2"},
    {SPVW_CODE_TARGET_RULE, .modes = ""},
    {ACCEPTED, .modes = "", .annotations = "OpDecorate %size BuiltIn WorkgroupSize",
     .globals = "%size = OpConstantComposite %v3uint %uint_1 %uint_1 %uint_1"},
    {ACCEPTED, BUILT_IN("VertexId", "%int")},
    {SPVW_CODE_TARGET_RULE, BUILT_IN("VertexIndex", "%int")},
    {SPVW_CODE_TARGET_RULE, BUILT_IN("WorkgroupId", "%v3uint"), .target = "opengl4.2"},
    {ACCEPTED, BUILT_IN("HelperInvocation", "%bool")},
    {SPVW_CODE_TARGET_RULE, BUILT_IN("HelperInvocation", "%bool"), .target = "opengl4.3"},
    {ACCEPTED, CALLS("")},
    {SPVW_CODE_RECURSION, CALLS(">> %again = OpFunctionCall %void %f")},
};
CLIENT_CASES(opengl, &shared, declarations)

#define PASSES(stage, storage, decoration)                                                         \
    .head = "OpCapability Tessellation", .model = (stage), .interface = "%v",                      \
    .annotations = "OpDecorate %v Location 0 OpDecorate %v " decoration, .globals = VARIABLE(storage, "%float")
#define BLOCK(kind, member, more)                                                                  \
    .annotations = "OpDecorate %block " kind " OpMemberDecorate %block 0 Offset 0"                 \
                   " OpDecorate %list ArrayStride 16 " more,                                       \
    .globals = "%list = OpTypeRuntimeArray %v4float %block = OpTypeStruct " member VARIABLE("Uniform", "%block")
#define COUNTER(type, use)                                                                         \
    .head = "OpCapability AtomicStorage", .body = (use),                                           \
    .globals = "%counters = OpConstant %uint 1024" VARIABLE("AtomicCounter", type)

static const snippet variables[] = {
    {ACCEPTED, PASSES("TessellationControl", "Output", "Patch")},
    {SPVW_CODE_DECORATION_TARGET, PASSES("Vertex", "Output", "Patch")},
    {ACCEPTED, PASSES("Vertex", "Output", "Flat")},
    {ACCEPTED, PASSES("Fragment", "Input", "Centroid")},
    {SPVW_CODE_DECORATION_TARGET, PASSES("Vertex", "Input", "Flat")},
    {SPVW_CODE_DECORATION_TARGET, PASSES("Fragment", "Output", "NoPerspective")},
    {SPVW_CODE_DECORATION_TARGET, .annotations = "OpDecorate %v Flat", .globals = VARIABLE("Private", "%float")},
    {ACCEPTED, PASSES("Fragment", "Output", "Index 0")},
    {SPVW_CODE_DECORATION_MISSING, .model = "Fragment", .interface = "%v", .globals = VARIABLE("Output", "%float")},

    {ACCEPTED, BLOCK("Block", "%float", "OpDecorate %v Binding 0")},
    {SPVW_CODE_DECORATION_MISSING, BLOCK("Block", "%float", "")},
    {ACCEPTED, BLOCK("BufferBlock", "%list", "OpDecorate %v Binding 0")},
    {SPVW_CODE_RESULT_TYPE, BLOCK("Block", "%list", "OpDecorate %v Binding 0")},
    {ACCEPTED, COUNTER("%uint", "%r = OpAtomicIIncrement %uint %v %uint_1 %counters")},
    {SPVW_CODE_RESULT_TYPE, COUNTER("%int", "")},
    {SPVW_CODE_MEMORY_SEMANTICS, COUNTER("%uint", "%r = OpAtomicIIncrement %uint %v %uint_1 %uint_0")},
};
CLIENT_CASES(opengl, &shared, variables)

#define ON(id, decoration) " OpDecorate %" #id " " decoration
#define OUTPUTS(first, second)                                                                     \
    .interface = "%a %b",                                                                          \
    .globals = "%double = OpTypeFloat 64 %pair = OpTypeArray %float %uint_2"                       \
               " %record = OpTypeStruct %float %v3float"                                           \
               " %pa = OpTypePointer Output " first " %a = OpVariable %pa Output"                  \
               " %pb = OpTypePointer Output " second " %b = OpVariable %pb Output"
#define COLOURS(first, second, more)                                                               \
    .head = "OpCapability Float64", .model = "Fragment", OUTPUTS(first, second),                   \
    .annotations = ON(a, "Location 0") more
#define FEEDS(mode, first, second, decorations)                                                    \
    .head = "OpCapability TransformFeedback OpCapability Float64", .model = "Vertex", .modes = (mode), \
    OUTPUTS(first, second), .annotations = ON(a, "Location 0") ON(b, "Location 4") decorations
#define CAPTURES(first, second, decorations) FEEDS("OpExecutionMode %main Xfb", first, second, decorations)
#define INTO(id, buffer, offset) ON(id, "XfbBuffer " #buffer) ON(id, "Offset " #offset)
#define STRIDE(id, bytes) ON(id, "XfbStride " #bytes)
#define MEMBERS(second, more)                                                                      \
    ON(record, "Block") ON(a, "XfbBuffer 0") STRIDE(a, 32) " OpMemberDecorate %record 0 Offset 0"  \
    " OpMemberDecorate %record 1 Offset " #second more
#define FEEDBACK SPVW_CODE_TRANSFORM_FEEDBACK

static const snippet outputs[] = {
    {ACCEPTED, COLOURS("%v3float", "%float", ON(b, "Location 0") ON(b, "Component 3"))},
    {SPVW_CODE_LOCATION_OVERLAP, COLOURS("%v3float", "%float", ON(b, "Location 0") ON(b, "Component 2"))},
    {SPVW_CODE_INTERFACE_TYPE, COLOURS("%v3float", "%int", ON(b, "Location 0") ON(b, "Component 3"))},
    {ACCEPTED, COLOURS("%v3float", "%float", ON(b, "Location 0") ON(b, "Index 1"))},
    {ACCEPTED, COLOURS("%pair", "%int", ON(b, "Location 2"))},
    {SPVW_CODE_LOCATION_OVERLAP, COLOURS("%pair", "%float", ON(b, "Location 1"))},
    {SPVW_CODE_INTERFACE_TYPE, COLOURS("%float", "%double", ON(b, "Location 1"))},
    {ACCEPTED, PASSES("Vertex", "Input", "Component 0")},
    {SPVW_CODE_DECORATION_MISSING, .model = "Vertex", .interface = "%v", .globals = VARIABLE("Input", "%float")},

    {ACCEPTED, CAPTURES("%pair", "%float", INTO(a, 0, 0) INTO(b, 0, 8) STRIDE(b, 12))},
    {FEEDBACK, CAPTURES("%pair", "%float", INTO(a, 0, 0) INTO(b, 0, 4) STRIDE(b, 12))},
    {ACCEPTED, FEEDS("", "%pair", "%float", INTO(a, 0, 0) INTO(b, 0, 4) STRIDE(b, 12))},
    {ACCEPTED, CAPTURES("%pair", "%float", INTO(a, 0, 0) STRIDE(a, 8) INTO(b, 1, 0) STRIDE(b, 4))},
    {ACCEPTED, CAPTURES("%pair", "%float", INTO(a, 0, 0) STRIDE(a, 8) ON(b, "Offset 2"))},
    {FEEDBACK, CAPTURES("%pair", "%float", INTO(a, 0, 0) INTO(b, 0, 8))},
    {FEEDBACK, CAPTURES("%pair", "%float", INTO(a, 0, 0) STRIDE(a, 16) INTO(b, 0, 8) STRIDE(b, 12))},
    {FEEDBACK, CAPTURES("%pair", "%float", INTO(a, 0, 0) INTO(b, 0, 12) STRIDE(b, 12))},
    {FEEDBACK, CAPTURES("%pair", "%float", INTO(a, 0, 0) INTO(b, 0, 10) STRIDE(b, 16))},
    {ACCEPTED, CAPTURES("%float", "%double", INTO(a, 0, 0) INTO(b, 0, 8) STRIDE(b, 16))},
    {FEEDBACK, CAPTURES("%float", "%double", INTO(a, 0, 0) INTO(b, 0, 4) STRIDE(b, 16))},
    {FEEDBACK, CAPTURES("%float", "%double", INTO(a, 0, 0) INTO(b, 0, 8) STRIDE(b, 20))},
    {ACCEPTED, CAPTURES("%record", "%float", MEMBERS(4, INTO(b, 0, 16)))},
    {FEEDBACK, CAPTURES("%record", "%float", MEMBERS(8, INTO(b, 0, 16)))},
    {FEEDBACK, CAPTURES("%record", "%float", MEMBERS(4, " OpMemberDecorate %record 1 XfbBuffer 1"))},
    {FEEDBACK, CAPTURES("%record", "%float", MEMBERS(4, " OpMemberDecorate %record 1 XfbStride 16"))},
    {ACCEPTED, CAPTURES("%record", "%float", INTO(a, 0, 0) INTO(b, 0, 16) STRIDE(b, 20))},
    {FEEDBACK, CAPTURES("%record", "%float", INTO(a, 0, 0) INTO(b, 0, 12) STRIDE(b, 20))},
};
CLIENT_CASES(opengl, &shared, outputs)

#define SAMPLES(type, sampled)                                                                     \
    .globals = "%type = OpTypeImage " type " 2D 0 0 0 " sampled " Unknown %image = OpUndef %type"  \
               " %both = OpTypeSampledImage %type %sampler_type = OpTypeSampler"                   \
               " %sampler = OpUndef %sampler_type",                                                \
    .body = "%r = OpSampledImage %both %image %sampler"

/* The scopes from 0 are CrossDevice, Device, Workgroup, Subgroup and Invocation. */
static const snippet instructions[] = {
    {ACCEPTED, SAMPLES("%float", "1")},
    {SPVW_CODE_IMAGE_TYPE, SAMPLES("%void", "1")},
    {SPVW_CODE_IMAGE_TYPE, SAMPLES("%float", "0")},
    {ACCEPTED, .body = "OpControlBarrier %uint_2 %uint_4 %uint_0"},
    {SPVW_CODE_SCOPE, .body = "OpControlBarrier %uint_1 %uint_2 %uint_0"},
    {SPVW_CODE_SCOPE, .body = "OpControlBarrier %uint_2 %uint_0 %uint_0"},
    {ACCEPTED, .body = "OpMemoryBarrier %uint_1 %uint_0"},
    {SPVW_CODE_SCOPE, .body = "OpMemoryBarrier %uint_3 %uint_0"},
};
CLIENT_CASES(opengl, &shared, instructions)
/* clang-format on */
