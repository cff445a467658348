/* spirv-val's flags for modules that have not been legalized. */
#include <stdio.h>

#include "cases.h"

#define STORE SPVW_OPTION_RELAX_STRUCT_STORE
#define POINTERS SPVW_OPTION_RELAX_LOGICAL_POINTER
#define HLSL SPVW_OPTION_BEFORE_HLSL_LEGALIZATION

/* %a holds an %inner_a, and each case declares a %b to stand in for it. */
#define TYPES_A                                                                                    \
    "%inner_a = OpTypeStruct %float %int %a = OpTypeStruct %uint %inner_a %pa = OpTypePointer "    \
    "Private %a %va = OpVariable %pa Private"
#define SAME_B "%inner_b = OpTypeStruct %float %int %b = OpTypeStruct %uint %inner_b"
#define OFFSET(type, bytes) "OpMemberDecorate " type " 1 Offset " #bytes " "

#define LAST_MEMBER "the flag is for structures with compatible members, and the last is one too"

static const snippet store = {.globals = TYPES_A, .body = "%x = OpUndef %b >> OpStore %va %x"};

static const snippet stores[] = {
    {SPVW_CODE_OPERAND_TYPE, .globals = SAME_B},
    {SPVW_CODE_OPERAND_TYPE, .globals = SAME_B, .flags = HLSL},
    {ACCEPTED, .globals = SAME_B, .flags = STORE},
    {ACCEPTED, .globals = SAME_B, .flags = STORE, .annotations = OFFSET("%inner_a", 4)},
    {ACCEPTED, .globals = SAME_B, .flags = STORE,
     .annotations = OFFSET("%inner_a", 4) OFFSET("%inner_b", 4)},
    {SPVW_CODE_OPERAND_TYPE, .globals = SAME_B, .flags = STORE,
     .annotations = OFFSET("%inner_a", 4) OFFSET("%inner_b", 8), .differs = LAST_MEMBER},
    {SPVW_CODE_OPERAND_TYPE, .globals = "%b = OpTypeStruct %int %inner_a", .flags = STORE},
    {SPVW_CODE_OPERAND_TYPE, .globals = "%b = OpTypeStruct %uint", .flags = STORE},
    {SPVW_CODE_OPERAND_TYPE, .globals = "%b = OpTypeArray %uint %uint_2", .flags = STORE},
    {SPVW_CODE_OPERAND_TYPE, .flags = STORE,
     .globals = "%inner_b = OpTypeStruct %float %uint %b = OpTypeStruct %uint %inner_b",
     .differs = LAST_MEMBER},
    {SPVW_CODE_OPERAND_TYPE, .globals = SAME_B, .flags = STORE,
     .annotations = OFFSET("%a", 4) OFFSET("%b", 8)},
};
CLIENT_CASES(relaxed, &store, stores)

#define TAKES(class) " %pb = OpTypePointer " class " %b %ft = OpTypeFunction %void %pb"
#define CALLEE                                                                                     \
    "%f = OpFunction %void None %ft %p = OpFunctionParameter %pb %l = OpLabel OpReturn "           \
    "OpFunctionEnd"
#define ARRAYS(length)                                                                             \
    "%ea = OpTypeStruct %a %aa = OpTypeArray %ea %uint_2 %paa = OpTypePointer Private %aa %vaa = " \
    "OpVariable %paa Private %eb = OpTypeStruct %a %b = OpTypeArray %eb " length TAKES("Private")

static const snippet call = {
    .globals = TYPES_A, .functions = CALLEE, .body = ">> %r = OpFunctionCall %void %f %va"};

static const snippet calls[] = {
    {SPVW_CODE_OPERAND_TYPE, .globals = SAME_B TAKES("Private"), .flags = POINTERS},
    {ACCEPTED, .globals = SAME_B TAKES("Private"), .flags = HLSL},
    {ACCEPTED, .globals = SAME_B TAKES("Function"), .flags = HLSL},
    {ACCEPTED, .globals = SAME_B TAKES("Function"), .flags = HLSL,
     .annotations = OFFSET("%inner_a", 4)},
    {ACCEPTED, .globals = SAME_B TAKES("Function"), .flags = HLSL,
     .annotations = OFFSET("%inner_a", 4) OFFSET("%inner_b", 4)},
    {SPVW_CODE_OPERAND_TYPE, .globals = SAME_B TAKES("Function"), .flags = HLSL,
     .annotations = OFFSET("%inner_b", 4)},
    {SPVW_CODE_OPERAND_TYPE, .globals = SAME_B TAKES("Function"), .flags = HLSL,
     .annotations = OFFSET("%inner_a", 8) OFFSET("%inner_b", 4)},
    {SPVW_CODE_OPERAND_TYPE, .globals = "%b = OpTypeStruct %int %inner_a" TAKES("Private"),
     .flags = HLSL},
    {ACCEPTED, ">> %r = OpFunctionCall %void %f %vaa", ARRAYS("%uint_2"), .flags = HLSL},
    {SPVW_CODE_OPERAND_TYPE, ">> %r = OpFunctionCall %void %f %vaa", ARRAYS("%uint_3"),
     .flags = HLSL},
};
CLIENT_CASES(relaxed, &call, calls)

static const snippet pointer = {.globals = TYPES_A
                                " %pb = OpTypePointer Private %uint %ft = OpTypeFunction %void %pb "
                                "%ppa = OpTypePointer Function %pa"};

#define HOLDS ">> %h = OpVariable %ppa Function OpStore %h %va %p1 = OpLoad %pa %h "
#define PASSES                                                                                     \
    "%m = OpAccessChain %pb %va %int_0 >> %r = OpFunctionCall %void %f %m", .functions = CALLEE
#define RETURNS                                                                                    \
    .globals = "%gt = OpTypeFunction %pa",                                                         \
    .functions = "%g = OpFunction %pa None %gt %l = OpLabel OpReturnValue %va OpFunctionEnd"

static const snippet pointers[] = {
    {SPVW_CODE_LOGICAL_POINTER, HOLDS},
    {ACCEPTED, HOLDS "%m = OpAccessChain %pb %p1 %int_0 %x = OpLoad %uint %m", .flags = POINTERS},
    {ACCEPTED, HOLDS, .flags = HLSL},
    {SPVW_CODE_LOGICAL_POINTER, HOLDS ">> %x = OpLoad %a %p1", .flags = POINTERS},
    {ACCEPTED, HOLDS "%x = OpLoad %a %p1", .flags = POINTERS,
     .head = "OpCapability VariablePointers"},
    {SPVW_CODE_OPERAND_DEFINITION, PASSES},
    {ACCEPTED, PASSES, .flags = POINTERS},
    {SPVW_CODE_LOGICAL_POINTER, RETURNS},
    {ACCEPTED, RETURNS, .flags = POINTERS},
    {SPVW_CODE_USE_NEEDS_FEATURE, "OpBranch %next %next = OpLabel >> %s = OpPhi %pa %va %entry",
     .flags = POINTERS},
    {SPVW_CODE_USE_NEEDS_FEATURE, ">> %s = OpSelect %pa %true %va %va", .flags = POINTERS},
    {ACCEPTED, "%s = OpSelect %pa %true %va %va", .flags = POINTERS,
     .head = "OpCapability VariablePointers"},
    {ACCEPTED, "%c = OpCompositeConstruct %pair %va %va %e = OpCompositeExtract %pa %c 1",
     "%pair = OpTypeStruct %pa %pa", .flags = POINTERS},
};
CLIENT_CASES(relaxed, &pointer, pointers)

#define LOADS_BUFFER                                                                               \
    ">> %x = OpLoad %block %buffer",                                                               \
        "%array = OpTypeRuntimeArray %uint %block = OpTypeStruct %array %p = OpTypePointer "       \
        "StorageBuffer %block %buffer = OpVariable %p StorageBuffer",                              \
        .annotations = "OpDecorate %array ArrayStride 4 OpDecorate %block Block OpMemberDecorate " \
                       "%block 0 Offset 0"
#define CHOOSES_SAMPLER                                                                            \
    "%s = OpUndef %sampler OpBranch %next %next = OpLabel >> %t = OpPhi %sampler %s %entry",       \
        "%sampler = OpTypeSampler"
#define INTERPOLATES(class)                                                                        \
    "%x = OpLoad %float %in >> %y = OpExtInst %float %glsl InterpolateAtCentroid %x",              \
        "%p = OpTypePointer " class " %float %in = OpVariable %p " class,                          \
        ".version 1.4 OpCapability InterpolationFunction %glsl = OpExtInstImport "                 \
        "\"GLSL.std.450\"",                                                                        \
        .model = "Fragment", .interface = "%in"

static const snippet universal = {.target = "spv1.6"};

static const snippet hlsl[] = {
    {SPVW_CODE_RESULT_TYPE, LOADS_BUFFER, .flags = POINTERS},
    {ACCEPTED, LOADS_BUFFER, .flags = HLSL},
    {SPVW_CODE_RESULT_TYPE, CHOOSES_SAMPLER, .flags = POINTERS},
    {ACCEPTED, CHOOSES_SAMPLER, .flags = HLSL},
    {SPVW_CODE_OPERAND_TYPE, INTERPOLATES("Input"), .flags = POINTERS},
    {ACCEPTED, INTERPOLATES("Input"), .flags = HLSL},
    {SPVW_CODE_OPERAND_TYPE, INTERPOLATES("Private"), .flags = HLSL},
};
CLIENT_CASES(relaxed, &universal, hlsl)

#define BLOCK(offsets)                                                                             \
    .globals = "%block = OpTypeStruct %float %v4float %p = OpTypePointer Uniform %block %u = "     \
               "OpVariable %p Uniform",                                                            \
    .annotations = "OpDecorate %block Block " offsets

/* Only a client says how a block is laid out. */
static const snippet layouts[] = {
    {ACCEPTED, BLOCK("OpMemberDecorate %block 0 Offset 0 " OFFSET("%block", 16))},
    {ACCEPTED, BLOCK("OpMemberDecorate %block 0 Offset 0 " OFFSET("%block", 2))},
    {SPVW_CODE_DECORATION_MISSING, BLOCK("")},
};
CLIENT_CASES(relaxed, &universal, layouts)

Test(relaxed, widely_shared_structures_end_at_the_work_limit)
{
    char globals[8192] = "%a0 = OpTypeStruct %uint %b0 = OpTypeStruct %uint ";

    for (int i = 1; i <= 60; i++) {
        sprintf(globals + strlen(globals),
                "%%a%1$d = OpTypeStruct %%a%2$d %%a%2$d %%b%1$d = OpTypeStruct %%b%2$d %%b%2$d ", i,
                i - 1);
    }
    strcat(globals, "%p = OpTypePointer Private %a60 %v = OpVariable %p Private");
    const snippet cases[] = {
        {SPVW_CODE_WORK_LIMIT, "%x = OpUndef %b60 >> OpStore %v %x", globals, .flags = STORE}};

    expect_snippets(NULL, cases);
}
