/* Device-side enqueue, and what a kernel may ask of a pointer. */
#include "signature.h"

/* clang-format off */
#define KERNEL(name, type, parameters) \
    "%" #name " = OpFunction %void None %" #type " " parameters " %" #name "_block = OpLabel OpReturn OpFunctionEnd "
static const snippet shared = {
    .model = "Kernel",
    .head = "OpCapability DeviceEnqueue OpCapability SubgroupDispatch OpCapability GenericPointer "
            "OpCapability Int8 OpCapability Int64",
    .globals =
        TYPE(byte, "Int 8 0") TYPE(long, "Int 64 0") TYPE(queue, "Queue") TYPE(event, "DeviceEvent")
        TYPE(copy_event, "Event") TYPE(events, "Pointer Generic %event")
        TYPE(bytes, "Pointer Generic %byte") TYPE(local, "Pointer Workgroup %byte")
        TYPE(global, "Pointer CrossWorkgroup %long") TYPE(flags, "Pointer Function %bool")
        TYPE(two, "Array %uint %uint_2") TYPE(three, "Array %uint %uint_3")
        TYPE(four, "Array %uint %uint_4") TYPE(range, "Struct %uint %three %three %three")
        TYPE(short_range, "Struct %uint %three %three %two") TYPE(ranges, "Pointer Function %range")
        "%takes_block = OpTypeFunction %void %bytes %takes_local = OpTypeFunction %void %bytes %local "
        "%takes_global = OpTypeFunction %void %bytes %global",
    .functions =
        KERNEL(plain, takes_block, "%p0 = OpFunctionParameter %bytes")
        KERNEL(sized, takes_local, "%p1 = OpFunctionParameter %bytes %p2 = OpFunctionParameter %local")
        KERNEL(wrong, takes_global, "%p3 = OpFunctionParameter %bytes %p4 = OpFunctionParameter %global"),
};
/* clang-format on */

#define ENQUEUE "%r = OpEnqueueKernel %uint %a_queue %uint_0 %a_range %uint_1 %a_events %a_events "
#define BLOCK " %a_bytes %uint_4 %uint_4"

Test(full_enqueue, signatures)
{
    static const char *const rows[] = {
        "%r = OpEnqueueMarker %uint %a_queue %uint_1 %a_events %a_events",
        ENQUEUE "%plain" BLOCK,
        ENQUEUE "%sized" BLOCK " %uint_4",
        "%r = OpGetKernelNDrangeSubGroupCount %uint %a_range %plain" BLOCK,
        "%r = OpGetKernelNDrangeMaxSubGroupSize %uint %a_range %sized" BLOCK,
        "%r = OpGetKernelWorkGroupSize %uint %plain" BLOCK,
        "%r = OpGetKernelPreferredWorkGroupSizeMultiple %uint %plain" BLOCK,
        "%r = OpGetKernelMaxNumSubgroups %uint %plain" BLOCK,
        "%r = OpGetKernelLocalSizeForSubgroupCount %uint %uint_2 %plain" BLOCK,
        "%r = OpBuildNDRange %range %uint_1 %uint_1 %uint_0",
        "%r = OpBuildNDRange %range %a_two %a_two %a_two",
        "%r = OpBuildNDRange %range %a_three %a_three %a_three",
        "%r = OpGetDefaultQueue %queue",
        "%r = OpCreateUserEvent %event",
        "OpRetainEvent %a_event",
        "OpReleaseEvent %a_event",
        "%r = OpIsValidEvent %bool %a_event",
        "OpSetUserEventStatus %a_event %uint_0",
        "OpCaptureEventProfilingInfo %a_event %uint_1 %a_global",
        "%r = OpGenericPtrMemSemantics %uint %a_bytes",
        "%r = OpSizeOf %uint %a_ranges",
        /* As LLVM writes them. */
        "%r = OpGetKernelNDrangeSubGroupCount %uint %a_ranges %plain" BLOCK,
        "%r = OpEnqueueMarker %uint %a_queue %uint_0 %a_bytes %a_bytes",
        ENQUEUE "%sized" BLOCK " %a_global",
    };
    expect_signatures(&shared, rows);
}

Test(full_enqueue, near_misses)
{
    static const snippet cases[] = {
        {SPVW_CODE_OPERAND_TYPE, ">> OpRetainEvent %a_copy_event"},
        {SPVW_CODE_OPERAND_TYPE,
         ">> %r = OpEnqueueMarker %uint %a_queue %uint_1 %a_events %a_global"},
        {ACCEPTED, ENQUEUE "%sized" BLOCK " %uint_4"},
        {SPVW_CODE_OPERAND_COUNT, ">> " ENQUEUE "%sized" BLOCK},
        {SPVW_CODE_OPERAND_COUNT, ">> " ENQUEUE "%plain" BLOCK " %uint_4"},
        {SPVW_CODE_OPERAND_TYPE, ">> " ENQUEUE "%wrong" BLOCK " %uint_4"},
        {SPVW_CODE_OPERAND_TYPE, ">> " ENQUEUE "%main" BLOCK},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpBuildNDRange %short_range %uint_1 %uint_1 %uint_0"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpBuildNDRange %range %a_four %a_four %a_four"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpBuildNDRange %range %a_long %a_long %a_long"},
        {ACCEPTED, "%r = OpBuildNDRange %wide %a_long %a_long %a_long",
         "%longs = OpTypeArray %long %uint_3 %wide = OpTypeStruct %uint %longs %longs %longs",
         .memory = "Physical64 OpenCL"},
        {SPVW_CODE_STORAGE_CLASS, ">> OpCaptureEventProfilingInfo %a_event %uint_1 %a_local"},
        {SPVW_CODE_STORAGE_CLASS, ">> %r = OpGenericPtrMemSemantics %uint %a_local"},
        {ACCEPTED, "%r = OpSizeOf %uint %global"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpSizeOf %uint %uint"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpSizeOf %uint %a_flags"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpSizeOf %uint %a_events"},
    };
    expect_snippets(&shared, cases);
}

Test(full_enqueue, size_of_takes_no_logical_pointer)
{
    static const snippet cases[] = {
        {SPVW_CODE_LOGICAL_POINTER, "%v = OpVariable %p Function >> %r = OpSizeOf %uint %v",
         "%p = OpTypePointer Function %uint", "OpCapability Addresses"},
    };
    expect_snippets(NULL, cases);
}
