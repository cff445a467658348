/* Read, written and atomic, for each way that a pointer or a handle can travel. */
#include "usage.h"

/* %1, %2 and %3 are buffers; %4 and %5 storage images; %6 a texture, %7 a sampler and %8 the two
 * combined. SPIR-V 1.3 needs none of them in the interface. */
static test_module shader(const char *preamble, const char *globals, const char *body,
                          const char *functions)
{
    return assemblef(
        ".version 1.3 OpCapability Shader OpCapability VariablePointers OpCapability ImageQuery %s"
        " %%glsl = OpExtInstImport \"GLSL.std.450\" OpMemoryModel Logical GLSL450"
        " OpEntryPoint GLCompute %%main \"main\" OpExecutionMode %%main LocalSize 1 1 1"
        " OpDecorate %%block Block OpMemberDecorate %%block 0 Offset 0"
        " OpMemberDecorate %%block 1 Offset 4 OpMemberDecorate %%block 2 Offset 8"
        " OpDecorate %%all ArrayStride 4 OpDecorate %%ptr ArrayStride 4"
        " %%void = OpTypeVoid %%fn = OpTypeFunction %%void %%bool = OpTypeBool"
        " %%uint = OpTypeInt 32 0 %%float = OpTypeFloat 32 %%uv = OpTypeVector %%uint 2"
        " %%texel = OpTypeVector %%uint 4 %%fv = OpTypeVector %%float 2"
        " %%yes = OpConstantTrue %%bool %%u0 = OpConstant %%uint 0 %%u1 = OpConstant %%uint 1"
        " %%u2 = OpConstant %%uint 2 %%f = OpConstant %%float 1 %%at = OpConstantNull %%uv"
        " %%fat = OpConstantNull %%fv %%black = OpConstantNull %%texel"
        " %%all = OpTypeRuntimeArray %%uint %%block = OpTypeStruct %%uint %%float %%all"
        " %%buffer = OpTypePointer StorageBuffer %%block %%ptr = OpTypePointer StorageBuffer %%uint"
        " %%fptr = OpTypePointer StorageBuffer %%float"
        " %%local = OpTypePointer Function %%ptr %%private = OpTypePointer Private %%ptr"
        " %%image = OpTypeImage %%uint 2D 0 0 0 2 R32ui %%tex = OpTypeImage %%uint 2D 0 0 0 1 "
        "Unknown"
        " %%sampler = OpTypeSampler %%joined = OpTypeSampledImage %%tex"
        " %%pimage = OpTypePointer UniformConstant %%image %%ptex = OpTypePointer UniformConstant "
        "%%tex"
        " %%psampler = OpTypePointer UniformConstant %%sampler"
        " %%pjoined = OpTypePointer UniformConstant %%joined %%ptexel = OpTypePointer Image %%uint"
        " %%1 = OpVariable %%buffer StorageBuffer %%2 = OpVariable %%buffer StorageBuffer"
        " %%3 = OpVariable %%buffer StorageBuffer %%4 = OpVariable %%pimage UniformConstant"
        " %%5 = OpVariable %%pimage UniformConstant %%6 = OpVariable %%ptex UniformConstant"
        " %%7 = OpVariable %%psampler UniformConstant %%8 = OpVariable %%pjoined UniformConstant %s"
        " %%main = OpFunction %%void None %%fn %%start = OpLabel %s OpReturn OpFunctionEnd %s",
        preamble, globals, body, functions);
}

#define BODY(text) shader("", "", text, "")
#define A " %a = OpAccessChain %ptr %1 %u0 "
#define B " %b = OpAccessChain %ptr %2 %u2 %u1 "
#define C " %c = OpInBoundsAccessChain %ptr %3 %u0 "
#define IMAGES " %i = OpLoad %image %4 %j = OpLoad %image %5 "
#define JOINED " %t = OpLoad %tex %6 %s = OpLoad %sampler %7 %ts = OpSampledImage %joined %t %s "
#define END " OpReturn OpFunctionEnd "

Test(usage_access, follows_access_chains_and_copies)
{
    expect_uses(BODY(""), "");
    expect_uses(BODY(A B C "%v = OpLoad %uint %a OpStore %b %v"), "1:r 2:w 3:-");
    expect_uses(BODY(A "%v = OpLoad %uint %a OpStore %a %v"), "1:rw");
    expect_uses(BODY("%p = OpCopyObject %buffer %2 %q = OpAccessChain %ptr %p %u0"
                     " %r = OpCopyObject %ptr %q OpStore %r %u0"),
                "2:w");
    expect_uses(BODY(B "%p = OpPtrAccessChain %ptr %b %u1 %v = OpLoad %uint %p"), "2:r");
    expect_uses(BODY(A B "OpCopyMemory %a %b"), "1:w 2:r");
    expect_uses(BODY("%n = OpArrayLength %uint %3 2"), "3:-");
}

Test(usage_access, tells_the_atomics_apart)
{
    expect_uses(BODY(A B C "%x = OpAtomicLoad %uint %a %u1 %u0 OpAtomicStore %b %u1 %u0 %x"
                           " %y = OpAtomicIAdd %uint %c %u1 %u0 %x"),
                "1:ra 2:wa 3:rwa");
    expect_uses(BODY(A B "%x = OpAtomicExchange %uint %a %u1 %u0 %u1"
                         " %y = OpAtomicXor %uint %b %u1 %u0 %u1"),
                "1:rwa 2:rwa");
    expect_uses(
        shader("OpCapability AtomicFloat32AddEXT OpExtension \"SPV_EXT_shader_atomic_float_add\"",
               "", "%p = OpAccessChain %fptr %1 %u1 %x = OpAtomicFAddEXT %float %p %u1 %u0 %f", ""),
        "1:rwa");
}

Test(usage_access, follows_images_samplers_and_texel_pointers)
{
    expect_uses(BODY(IMAGES "%n = OpImageQuerySize %uv %j"), "4:- 5:-");
    expect_uses(BODY(IMAGES "%v = OpImageRead %texel %i %at OpImageWrite %j %at %v"), "4:r 5:w");
    expect_uses(
        BODY("%p = OpImageTexelPointer %ptexel %4 %at %u0 %x = OpAtomicIAdd %uint %p %u1 %u0 %u1"
             " %q = OpImageTexelPointer %ptexel %5 %at %u0 %y = OpAtomicLoad %uint %q %u1 %u0"),
        "4:rwa 5:ra");
    expect_uses(BODY(JOINED "%v = OpImageSampleExplicitLod %texel %ts %fat Lod %f"), "6:r 7:r");
    expect_uses(BODY(JOINED "%i = OpImage %tex %ts %v = OpImageFetch %texel %i %at"), "6:r 7:-");
    expect_uses(
        BODY("%ts = OpLoad %joined %8 %i = OpImage %tex %ts %v = OpImageFetch %texel %i %at"),
        "8:r");
    expect_uses(
        shader(
            "",
            "%many = OpTypeArray %image %u2 %pmany = OpTypePointer UniformConstant %many"
            " %9 = OpVariable %pmany UniformConstant",
            "%m = OpLoad %many %9 %i = OpCompositeExtract %image %m 1 OpImageWrite %i %at %black",
            ""),
        "9:w");
}

Test(usage_access, follows_choices)
{
    expect_uses(BODY(A B C "%p = OpSelect %ptr %yes %a %b OpStore %p %u0 %v = OpLoad %uint %b"),
                "1:w 2:rw 3:-");
    expect_uses(
        BODY(
            A
            "OpSelectionMerge %end None OpBranchConditional %yes %then %end %then = OpLabel" B
            "OpBranch %end %end = OpLabel %p = OpPhi %ptr %a %start %b %then %v = OpLoad %uint %p"),
        "1:r 2:r");
    /* The phi names a pointer that is defined after it, and after its own use. */
    expect_uses(
        BODY(A "OpBranch %loop %loop = OpLabel %p = OpPhi %ptr %a %start %q %loop OpStore %p %u0" B
               "%q = OpCopyObject %ptr %b %v = OpLoad %uint %q OpLoopMerge %end %loop None"
               " OpBranchConditional %yes %loop %end %end = OpLabel"),
        "1:w 2:rw");
}

Test(usage_access, follows_parameters_and_returns)
{
    const char *types = "%two = OpTypeFunction %void %ptr %ptr %gives = OpTypeFunction %ptr"
                        " %takes = OpTypeFunction %void %pimage %image";
    const char *functions =
        "%move = OpFunction %void None %two %to = OpFunctionParameter %ptr %from = "
        "OpFunctionParameter %ptr"
        " %l1 = OpLabel %moved = OpLoad %uint %from OpStore %to %moved" END
        "%swap = OpFunction %void None %two %x = OpFunctionParameter %ptr %y = OpFunctionParameter "
        "%ptr"
        " %l2 = OpLabel %r2 = OpFunctionCall %void %move %y %x" END
        "%third = OpFunction %ptr None %gives %l3 = OpLabel" C "OpReturnValue %c OpFunctionEnd"
        " %blit = OpFunction %void None %takes %pi = OpFunctionParameter %pimage %vi = "
        "OpFunctionParameter %image"
        " %l4 = OpLabel %li = OpLoad %image %pi %pixel = OpImageRead %texel %vi %at OpImageWrite "
        "%li %at %pixel" END;

    expect_uses(shader("", types, "", functions), "");
    expect_uses(shader("", types, A B "%r = OpFunctionCall %void %move %a %b", functions),
                "1:w 2:r");
    expect_uses(shader("", types, A B "%r = OpFunctionCall %void %swap %a %b", functions),
                "1:r 2:w");
    expect_uses(
        shader("", types,
               A B "%r = OpFunctionCall %void %swap %a %b %s = OpFunctionCall %void %move %a %a",
               functions),
        "1:rw 2:w");
    expect_uses(shader("", types, "%p = OpFunctionCall %ptr %third", functions), "3:-");
    expect_uses(shader("", types, "%p = OpFunctionCall %ptr %third OpAtomicStore %p %u1 %u0 %u0",
                       functions),
                "3:wa");
    expect_uses(
        shader("", types, "%j = OpLoad %image %5 %r = OpFunctionCall %void %blit %4 %j", functions),
        "4:w 5:r");
}

#define HOLDERS "%h = OpVariable %local Function %k = OpVariable %local Function"

Test(usage_access, follows_pointers_through_variables)
{
    expect_uses(BODY(HOLDERS A B C "OpStore %h %a OpStore %k %b OpStore %k %c %p = OpLoad %ptr %h"
                                   " %q = OpLoad %ptr %k %v = OpLoad %uint %p OpStore %q %v"),
                "1:r 2:w 3:w");
    expect_uses(
        BODY(HOLDERS A "OpStore %h %a OpCopyMemory %k %h %p = OpLoad %ptr %k OpStore %p %u0"),
        "1:w");
    expect_uses(shader("", "%9 = OpVariable %private Private",
                       "%r = OpFunctionCall %void %fill %p = OpLoad %ptr %9 OpStore %p %u0",
                       "%fill = OpFunction %void None %fn %l = OpLabel" B "OpStore %9 %b" END),
                "2:w 9:rw");
    expect_uses(shader("", "%kept = OpTypePointer Private %buffer %9 = OpVariable %kept Private %3",
                       "%p = OpLoad %buffer %9 %q = OpAccessChain %ptr %p %u0 OpStore %q %u0", ""),
                "3:w 9:r");
    expect_uses(
        shader("",
               "%pair = OpTypeStruct %uint %image %ppair = OpTypePointer Function %pair %held = "
               "OpTypePointer Function %image",
               "%h = OpVariable %ppair Function" IMAGES
               "%both = OpCompositeConstruct %pair %u0 %j OpStore %h %both"
               " %p = OpAccessChain %held %h %u1 %l = OpLoad %image %p OpImageWrite %l %at %black",
               ""),
        "4:- 5:w");
}

Test(usage_access, follows_holders_through_parameters)
{
    const char *types = "%one = OpTypeFunction %void %local";
    const char *functions =
        "%peek = OpFunction %void None %one %in = OpFunctionParameter %local %l1 = OpLabel"
        " %seen = OpLoad %ptr %in %value = OpLoad %uint %seen" END
        "%pick = OpFunction %void None %one %out = OpFunctionParameter %local %l2 = OpLabel" C
        "OpStore %out %c" END;

    expect_uses(shader("", types,
                       HOLDERS A B
                       "OpStore %h %a OpStore %k %b %r = OpFunctionCall %void %peek %h"
                       " %s = OpFunctionCall %void %peek %k %p = OpLoad %ptr %k OpStore %p %u0",
                       functions),
                "1:r 2:rw");
    expect_uses(shader("", types,
                       HOLDERS A "OpStore %k %a %r = OpFunctionCall %void %pick %h"
                                 " %p = OpLoad %ptr %h OpStore %p %u0",
                       functions),
                "1:- 3:w");
}

Test(usage_access, takes_a_chosen_holder_for_any)
{
    expect_uses(
        BODY(HOLDERS A
             "%e = OpSelect %local %yes %h %k OpStore %h %a %p = OpLoad %ptr %e OpStore %p %u0"),
        "1:w");
    expect_uses(
        BODY(HOLDERS A
             "%e = OpSelect %local %yes %h %k OpStore %e %a %p = OpLoad %ptr %k OpStore %p %u0"),
        "1:w");
}

Test(usage_access, follows_extended_instructions_but_not_debug_ones)
{
    expect_uses(BODY(A "%p = OpAccessChain %fptr %2 %u1 %x = OpExtInst %float %glsl Frexp %f %a"
                       " %y = OpExtInst %float %glsl Modf %f %p"),
                "1:w 2:w");
    expect_uses(shader("OpExtension \"SPV_KHR_non_semantic_info\" %notes = OpExtInstImport "
                       "\"NonSemantic.Notes\"",
                       "", "%x = OpExtInst %void %notes 1 %1", ""),
                "");
    expect_uses(
        assemble(
            "OpCapability Shader OpCapability InterpolationFunction %glsl = OpExtInstImport "
            "\"GLSL.std.450\""
            " OpMemoryModel Logical GLSL450 OpEntryPoint Fragment %main \"main\" %1 %2"
            " OpExecutionMode %main OriginUpperLeft %void = OpTypeVoid %fn = OpTypeFunction %void"
            " %float = OpTypeFloat 32 %in = OpTypePointer Input %float %1 = OpVariable %in Input"
            " %2 = OpVariable %in Input %main = OpFunction %void None %fn %l = OpLabel"
            " %x = OpExtInst %float %glsl InterpolateAtCentroid %2" END),
        "2:r");
}

Test(usage_access, follows_untyped_pointers)
{
    const char *preamble =
        "OpCapability UntypedPointersKHR OpExtension \"SPV_KHR_untyped_pointers\"";
    const char *globals = "%raw = OpTypeUntypedPointerKHR StorageBuffer %9 = OpUntypedVariableKHR "
                          "%raw StorageBuffer %block";

    expect_uses(shader(preamble, globals,
                       "%p = OpUntypedAccessChainKHR %raw %block %9 %u0 %v = OpLoad %uint %p"
                       " %q = OpUntypedInBoundsAccessChainKHR %raw %block %1 %u0 OpStore %q %v",
                       ""),
                "1:w 9:r");
    expect_uses(shader(preamble, globals, "%n = OpUntypedArrayLengthKHR %uint %block %9 2", ""),
                "9:-");
    expect_uses(shader(preamble, globals,
                       "%four = OpIAdd %uint %u2 %u2 %p = OpUntypedAccessChainKHR %raw %block %2"
                       " OpCopyMemorySized %9 %p %four",
                       ""),
                "2:r 9:w");
}

Test(usage_access, follows_cooperative_loads_and_stores)
{
    static const char text[] =
        "OpCapability Shader OpCapability VulkanMemoryModel OpCapability CooperativeMatrixKHR "
        "OpCapability CooperativeVectorNV"
        " OpCapability CooperativeVectorTrainingNV OpExtension \"SPV_KHR_cooperative_matrix\""
        " OpExtension \"SPV_NV_cooperative_vector\" OpMemoryModel Logical Vulkan"
        " OpEntryPoint GLCompute %%main \"main\" %%1 %%2 %%3 OpExecutionMode %%main LocalSize 32 1 "
        "1"
        " OpDecorate %%block Block OpMemberDecorate %%block 0 Offset 0 OpDecorate %%all "
        "ArrayStride 4"
        " %%void = OpTypeVoid %%fn = OpTypeFunction %%void %%uint = OpTypeInt 32 0 %%float = "
        "OpTypeFloat 32"
        " %%u0 = OpConstant %%uint 0 %%u3 = OpConstant %%uint 3 %%u8 = OpConstant %%uint 8"
        " %%matrix = OpTypeCooperativeMatrixKHR %%float %%u3 %%u8 %%u8 %%u0 %%vector = "
        "OpTypeVectorIdEXT %%float %%u8"
        " %%all = OpTypeRuntimeArray %%float %%block = OpTypeStruct %%all %%buffer = OpTypePointer "
        "StorageBuffer %%block"
        " %%ptr = OpTypePointer StorageBuffer %%float %%array = OpTypePointer StorageBuffer %%all"
        " %%1 = OpVariable %%buffer StorageBuffer %%2 = OpVariable %%buffer StorageBuffer %%3 = "
        "OpVariable %%buffer StorageBuffer"
        " %%main = OpFunction %%void None %%fn %%l = OpLabel %s" END;

    expect_uses(assemblef(text,
                          "%a = OpAccessChain %ptr %1 %u0 %u0 %b = OpAccessChain %ptr %2 %u0 %u0"
                          " %m = OpCooperativeMatrixLoadKHR %matrix %a %u0 %u8 "
                          "OpCooperativeMatrixStoreKHR %b %m %u0 %u8"),
                "1:r 2:w");
    expect_uses(
        assemblef(
            text,
            "%a = OpAccessChain %array %1 %u0 %b = OpAccessChain %array %2 %u0 %c = OpAccessChain "
            "%array %3 %u0"
            " %v = OpCooperativeVectorLoadNV %vector %a %u0 OpCooperativeVectorStoreNV %b %u0 %v"
            " OpCooperativeVectorReduceSumAccumulateNV %c %u0 %v"),
        "1:r 2:w 3:rwa");
}

Test(usage_access, follows_ray_queries_and_tensors)
{
    expect_uses(
        shader("OpCapability RayQueryKHR OpExtension \"SPV_KHR_ray_query\"",
               "%scene = OpTypeAccelerationStructureKHR %query = OpTypeRayQueryKHR %v3 = "
               "OpTypeVector %float 3"
               " %origin = OpConstantNull %v3 %pscene = OpTypePointer UniformConstant %scene"
               " %pquery = OpTypePointer Private %query %9 = OpVariable %pscene UniformConstant"
               " %10 = OpVariable %pquery Private",
               "%s = OpLoad %scene %9 OpRayQueryInitializeKHR %10 %s %u0 %u0 %origin %f %origin %f"
               " %more = OpRayQueryProceedKHR %bool %10",
               ""),
        "9:r 10:rw");
    expect_uses(
        shader("OpCapability TensorsARM OpExtension \"SPV_ARM_tensors\"",
               "%tensor = OpTypeTensorARM %uint %u1 %place = OpTypeArray %uint %u1 %first = "
               "OpConstantNull %place"
               " %ptensor = OpTypePointer UniformConstant %tensor %9 = OpVariable %ptensor "
               "UniformConstant"
               " %10 = OpVariable %ptensor UniformConstant",
               "%s = OpLoad %tensor %9 %t = OpLoad %tensor %10 %v = OpTensorReadARM %uint %s %first"
               " OpTensorWriteARM %t %first %v",
               ""),
        "9:r 10:w");
}

/* %1, %2 and %3 are global integers, and %4 a constant one. */
static test_module kernel(const char *globals, const char *body, const char *functions)
{
    return assemblef(
        ".version 1.3 OpCapability Kernel OpCapability Addresses OpCapability Linkage OpCapability "
        "GenericPointer"
        " OpCapability FunctionPointersINTEL OpExtension \"SPV_INTEL_function_pointers\""
        " %%cl = OpExtInstImport \"OpenCL.std\" OpMemoryModel Physical32 OpenCL OpEntryPoint "
        "Kernel %%main \"main\""
        " OpDecorate %%outside LinkageAttributes \"outside\" Import"
        " %%void = OpTypeVoid %%fn = OpTypeFunction %%void %%uint = OpTypeInt 32 0 %%uv = "
        "OpTypeVector %%uint 2"
        " %%u0 = OpConstant %%uint 0 %%ptr = OpTypePointer CrossWorkgroup %%uint %%generic = "
        "OpTypePointer Generic %%uint"
        " %%constant = OpTypePointer UniformConstant %%uint %%one = OpTypeFunction %%void %%ptr"
        " %%local = OpTypePointer Function %%ptr %%1 = OpVariable %%ptr CrossWorkgroup %%2 = "
        "OpVariable %%ptr CrossWorkgroup"
        " %%3 = OpVariable %%ptr CrossWorkgroup %%4 = OpVariable %%constant UniformConstant %%u0 %s"
        " %%outside = OpFunction %%void None %%one %%given = OpFunctionParameter %%ptr "
        "OpFunctionEnd"
        " %%main = OpFunction %%void None %%fn %%start = OpLabel %s OpReturn OpFunctionEnd %s",
        globals, body, functions);
}

Test(usage_access, follows_a_kernels_casts_and_library)
{
    expect_uses(
        kernel("",
               "%g = OpPtrCastToGeneric %generic %1 %p = OpGenericCastToPtr %ptr %g OpStore %p %u0",
               ""),
        "1:w");
    expect_uses(kernel("%pv = OpTypePointer CrossWorkgroup %uv",
                       "%p = OpBitcast %pv %2 %v = OpLoad %uv %p", ""),
                "2:r");
    expect_uses(
        kernel("",
               "%v = OpExtInst %uv %cl vloadn %u0 %1 2 %w = OpExtInst %void %cl vstoren %v %u0 %2",
               ""),
        "1:r 2:w");
    expect_uses(kernel("%g = OpSpecConstantOp %generic PtrCastToGeneric %3", "OpStore %g %u0", ""),
                "3:w");
}

Test(usage_access, overstates_what_goes_out_of_sight)
{
    expect_uses(
        kernel(
            "",
            "%n = OpConvertPtrToU %uint %1 %m = OpBitcast %uint %2 %k = OpConvertPtrToU %uint %4",
            ""),
        "1:rwa 2:rwa 4:r");
    expect_uses(kernel("", "%r = OpFunctionCall %void %outside %2", ""), "2:rwa");
    expect_uses(
        kernel("%shared = OpTypePointer CrossWorkgroup %ptr %9 = OpVariable %shared CrossWorkgroup",
               "OpStore %9 %1", ""),
        "1:rwa 9:w");
    expect_uses(
        kernel(
            "%shared = OpTypePointer CrossWorkgroup %ptr %9 = OpVariable %shared CrossWorkgroup %3",
            "%p = OpLoad %ptr %9", ""),
        "3:rwa 9:r");
    expect_uses(kernel("%address = OpSpecConstantOp %uint ConvertPtrToU %2",
                       "%n = OpIAdd %uint %address %u0", ""),
                "2:rwa");
    expect_uses(kernel("%bits = OpTypePointer Function %uint",
                       "%h = OpVariable %local Function OpStore %h %1"
                       " %p = OpBitcast %bits %h %n = OpLoad %uint %p",
                       ""),
                "1:rwa");
    expect_uses(kernel("%code = OpTypePointer CodeSectionINTEL %one %callee = "
                       "OpConstantFunctionPointerINTEL %code %clear",
                       "%r = OpFunctionPointerCallINTEL %void %callee %1",
                       "%clear = OpFunction %void None %one %p = OpFunctionParameter %ptr %l = "
                       "OpLabel OpStore %3 %u0" END),
                "1:rwa 3:w");
}
