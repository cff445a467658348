/* The full level's rules for physical and untyped pointers, their vectors, and function pointers.
 */
#include "snippet.h"

#define CLASS SPVW_CODE_STORAGE_CLASS
#define LOGICAL SPVW_CODE_LOGICAL_POINTER
#define MISSING SPVW_CODE_DECORATION_MISSING
#define RESULT SPVW_CODE_RESULT_TYPE
#define TYPE SPVW_CODE_OPERAND_TYPE

#define UNTYPED "OpCapability UntypedPointersKHR OpExtension \"SPV_KHR_untyped_pointers\" "
#define VECTORS                                                                                    \
    "OpCapability MaskedGatherScatterINTEL OpExtension \"SPV_INTEL_masked_gather_scatter\" "

Test(full_addresses, a_vector_of_pointers_works_lane_by_lane)
{
    static const snippet shared = {
        .model = "Kernel",
        .head = ".version 1.4 OpCapability GenericPointer " VECTORS,
        .globals = "%p = OpTypePointer Function %uint %g = OpTypePointer Generic %uint "
                   "%pf = OpTypePointer Function %float %vp = OpTypeVector %p 2 "
                   "%vg = OpTypeVector %g 2 %vf = OpTypeVector %pf 2 %wp = OpTypeVector %p 3 "
                   "%one = OpConstantNull %p %two = OpConstantNull %vp %three = OpUndef %wp"};
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpVariable %vp Function %y = OpVariable %vp Function %a_v2uint"},
        {TYPE, ">> %x = OpVariable %vp Function %a_v3uint"},
        {CLASS, ">> %x = OpVariable %vg Function"},
        {ACCEPTED, "%x = OpPtrAccessChain %vp %two %uint_1 %y = OpAccessChain %vp %two"},
        {ACCEPTED, "%x = OpInBoundsPtrAccessChain %vp %one %a_v2uint"},
        {TYPE, ">> %x = OpPtrAccessChain %vp %one %a_v3uint"},
        {TYPE, ">> %x = OpPtrAccessChain %p %one %a_v2uint"},
        {TYPE, ">> %x = OpPtrAccessChain %vp %three %uint_1"},
        {RESULT, ">> %x = OpPtrAccessChain %vf %two %uint_1"},
        {ACCEPTED, "%x = OpPtrEqual %v2bool %two %two %y = OpPtrDiff %v2uint %two %two"},
        {TYPE, ">> %x = OpPtrEqual %bool %two %two"},
        {TYPE, ">> %x = OpPtrEqual %v2bool %two %one"},
        {ACCEPTED, "%x = OpPtrCastToGeneric %vg %two %y = OpGenericCastToPtr %vp %x "
                   "%z = OpGenericCastToPtrExplicit %vp %x Function"},
        {TYPE, ">> %x = OpPtrCastToGeneric %vg %three"},
        {ACCEPTED, "%x = OpBitcast %vf %two %y = OpBitcast %v2uint %x %z = OpBitcast %vp %y"},
        {TYPE, ">> %x = OpBitcast %vf %three"},
        {ACCEPTED, "%x = OpVectorExtractDynamic %p %two %uint_1 "
                   "%y = OpSelect %vp %a_v2bool %two %two"},
        {TYPE, ">> %x = OpVectorExtractDynamic %pf %two %uint_1"},
    };
    expect_snippets(&shared, cases);
}

Test(full_addresses, an_untyped_pointer_stands_for_a_typed_one_in_a_kernel)
{
#define U "%u = OpUntypedVariableKHR %uf Function %uint "
    static const snippet shared = {
        .model = "Kernel",
        .head = "OpCapability GenericPointer " UNTYPED,
        .globals = "%uf = OpTypeUntypedPointerKHR Function %ug = OpTypeUntypedPointerKHR Generic "
                   "%tf = OpTypePointer Function %float %tg = OpTypePointer Generic %uint"};
    static const snippet cases[] = {
        {ACCEPTED, U "%x = OpAtomicFlagTestAndSet %bool %u %uint_2 %uint_0 "
                     "OpAtomicFlagClear %u %uint_2 %uint_0"},
        {ACCEPTED, U "OpLifetimeStart %u 0 OpLifetimeStop %u 0"},
        {ACCEPTED, U "%x = OpPtrCastToGeneric %tg %u %y = OpGenericCastToPtr %uf %x"},
        {TYPE, U "%x = OpPtrCastToGeneric %tg %u >> %y = OpGenericCastToPtr %tf %x"},
        {ACCEPTED, U "%x = OpUntypedPtrAccessChainKHR %uf %ug %u %uint_1"},
        {ACCEPTED, .globals =
                       "%null = OpConstantNull %ug "
                       "%x = OpSpecConstantOp %ug UntypedPtrAccessChainKHR %uint %null %uint_1"},
    };
    expect_snippets(&shared, cases);
}

Test(full_addresses, what_lies_behind_a_physical_buffer_pointer_is_laid_out)
{
#define TO(type)                                                                                   \
    .globals = "%t = " type " %p = OpTypePointer PhysicalStorageBuffer %t",                        \
    .body = ">> %x = OpBitcast %p %a_v2uint"
#define OFFSET "OpMemberDecorate %t 0 Offset 0 "
#define STRIDE(id) "OpDecorate " id " ArrayStride 16 "
    static const snippet shared = {
        .head = ".version 1.5 OpCapability PhysicalStorageBufferAddresses",
        .memory = "PhysicalStorageBuffer64 GLSL450",
        .globals = "%r = OpTypeRuntimeArray %int %a = OpTypeArray %int %int_2"};
    static const snippet cases[] = {
        {ACCEPTED, TO("OpTypeStruct %int"), .annotations = OFFSET},
        {MISSING, TO("OpTypeStruct %int")},
        {ACCEPTED, .globals = "%p = OpTypePointer PhysicalStorageBuffer %r"},
        {ACCEPTED, TO("OpTypeStruct %r"), .annotations = OFFSET STRIDE("%r")},
        {MISSING, TO("OpTypeStruct %r"), .annotations = OFFSET},
        {MISSING, TO("OpTypeStruct %mat2"), .annotations = OFFSET},
        {ACCEPTED, TO("OpTypeArray %a %int_2"), .annotations = STRIDE("%t") STRIDE("%a")},
        {MISSING, TO("OpTypeArray %a %int_2"), .annotations = STRIDE("%t")},
        {MISSING, TO("OpTypeArray %a %int_2"), .annotations = STRIDE("%a")},
    };
    expect_snippets(&shared, cases);
}

Test(full_addresses, a_function_pointer_needs_no_physical_addressing)
{
    static const snippet shared = {
        .model = "Kernel",
        .memory = "Logical OpenCL",
        .head = ".version 1.4 OpCapability FunctionPointersINTEL "
                "OpExtension \"SPV_INTEL_function_pointers\"",
        .globals = "%p = OpTypePointer CodeSectionINTEL %main_type %pp = OpTypePointer Function %p "
                   "%a = OpConstantFunctionPointerINTEL %p %f %null = OpConstantNull %p",
        .functions = "%f = OpFunction %void None %main_type %l = OpLabel OpReturn OpFunctionEnd"};
    static const snippet cases[] = {
        {ACCEPTED, "%v = OpVariable %pp Function %a %x = OpLoad %p %v %y = OpSelect %p %true %x %a "
                   "%z = OpPtrEqual %bool %y %null %w = OpConvertPtrToU %uint %y"},
        {CLASS, ">> %x = OpPtrDiff %uint %a %null"},
        {CLASS, ">> OpCopyMemory %a %null"},
    };
    expect_snippets(&shared, cases);
}

Test(full_addresses, a_logical_pointer_has_no_size_and_no_cast)
{
#define USM "OpCapability USMStorageClassesINTEL OpExtension \"SPV_INTEL_usm_storage_classes\""
#define CAST ">> %x = OpPtrCastToCrossWorkgroupINTEL %p %u"
#define NO_ADDRESSES .memory = "Logical OpenCL"
    static const snippet shared = {.model = "Kernel",
                                   .head = USM,
                                   .globals =
                                       "%d = OpTypePointer DeviceOnlyINTEL %uint %u = OpUndef %d "
                                       "%p = OpTypePointer CrossWorkgroup %uint"};
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpSizeOf %uint %u"},
        {LOGICAL, ">> %x = OpSizeOf %uint %u", NO_ADDRESSES},
        {ACCEPTED, CAST},
        {LOGICAL, CAST, NO_ADDRESSES},
    };
    expect_snippets(&shared, cases);
}

Test(full_addresses, a_vector_has_no_logical_pointers)
{
    static const snippet cases[] = {
        {TYPE, .head = VECTORS,
         .globals = "%p = OpTypePointer Private %int >> %v = OpTypeVector %p 2"},
    };
    expect_snippets(NULL, cases);
}
