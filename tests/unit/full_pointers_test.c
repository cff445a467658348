/* The full level's rules for access chains, logical and variable pointers, and other ids' uses. */
#include "snippet.h"

#define RESULT SPVW_CODE_RESULT_TYPE
#define TYPE SPVW_CODE_OPERAND_TYPE
#define VALUE SPVW_CODE_OPERAND_VALUE
#define CLASS SPVW_CODE_STORAGE_CLASS
#define LOGICAL SPVW_CODE_LOGICAL_POINTER
#define MISSING SPVW_CODE_DECORATION_MISSING
#define BLOCK SPVW_CODE_BLOCK_STRUCTURE

#define IN_BUFFER "OpCapability VariablePointersStorageBuffer "
#define ANYWHERE "OpCapability VariablePointers "
#define LAID_OUT                                                                                   \
    "OpCapability WorkgroupMemoryExplicitLayoutKHR OpExtension "                                   \
    "\"SPV_KHR_workgroup_memory_explicit_layout\" "
#define UNTYPED "OpCapability UntypedPointersKHR OpExtension \"SPV_KHR_untyped_pointers\" "

/* Two buffers, %a and %b, of a float, a matrix and a runtime array; %w is a shared float. */
static const snippet buffers = {
    .annotations = "OpDecorate %s Block OpMemberDecorate %s 0 Offset 0 "
                   "OpMemberDecorate %s 1 Offset 16 OpMemberDecorate %s 1 ColMajor "
                   "OpMemberDecorate %s 1 MatrixStride 16 OpMemberDecorate %s 2 Offset 48 "
                   "OpDecorate %r ArrayStride 4 OpDecorate %pf ArrayStride 4",
    .globals = "%r = OpTypeRuntimeArray %float %s = OpTypeStruct %float %mat2 %r "
               "%ps = OpTypePointer StorageBuffer %s %pf = OpTypePointer StorageBuffer %float "
               "%pw = OpTypePointer Workgroup %float %w = OpVariable %pw Workgroup "
               "%a = OpVariable %ps StorageBuffer %b = OpVariable %ps StorageBuffer "
               "%minus = OpConstant %int -1 %n = OpSpecConstant %int 0"};

#define FLOATS "%fa = OpAccessChain %pf %a %int_0 %fb = OpAccessChain %pf %b %int_0 "

Test(full_pointers, a_chain_follows_its_indexes)
{
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpAccessChain %pf %a %uint_1 %n %int_1 %y = OpInBoundsAccessChain %ps %a"},
        {RESULT, ">> %x = OpAccessChain %float %a %int_0"},
        {RESULT, ">> %x = OpAccessChain %pf %a %int_1"},
        {TYPE, ">> %x = OpAccessChain %pf %int_0"},
        {CLASS, ">> %x = OpAccessChain %pw %a %int_0"},
        {TYPE, ">> %x = OpAccessChain %pf %a %int_2 %float_0"},
        {VALUE, ">> %x = OpAccessChain %pf %a %n"},
        {VALUE, ">> %x = OpAccessChain %pf %a %int_3"},
        {VALUE, ">> %x = OpAccessChain %pf %a %int_0 %int_0"},
        {VALUE, ">> %x = OpAccessChain %pf %a %int_2 %minus"},
        {ACCEPTED, FLOATS "%x = OpPtrAccessChain %pf %fa %minus", .head = IN_BUFFER},
        {ACCEPTED, "%x = OpPtrAccessChain %pw %w %int_0", .head = ".version 1.4 " ANYWHERE LAID_OUT,
         .interface = "%w"},
        {TYPE, FLOATS ">> %x = OpPtrAccessChain %pf %fa %float_1", .head = IN_BUFFER},
        {TYPE, ">> %x = OpPtrAccessChain %pf %a %int_0 %int_0", .head = IN_BUFFER},
        {BLOCK, ">> %x = OpPtrAccessChain %pf %a %int_1 %int_0", .head = IN_BUFFER,
         .annotations = "OpDecorate %ps ArrayStride 64"},
    };
    expect_snippets(&buffers, cases);
}

Test(full_pointers, an_untyped_chain_names_its_base_type)
{
#define PU .head = UNTYPED, .globals = "%pu = OpTypeUntypedPointerKHR StorageBuffer "
#define COPIES "%d = OpCopyObject %pu %c %e = OpCopyObject %pu %d "
#define START "%x = OpUntypedAccessChainKHR %pu %s %a "
#define BLOCKS "%ss = OpTypeArray %s %int_2 %c = OpUntypedVariableKHR %pu StorageBuffer %ss"
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpUntypedAccessChainKHR %pu %r %a %int_4 %y = OpLoad %int %x", PU},
        {RESULT, ">> %x = OpUntypedAccessChainKHR %pf %r %a %int_4", PU},
        {SPVW_CODE_OPERAND_NOT_TYPE, ">> %x = OpUntypedAccessChainKHR %pu %pf %a", PU},
        {TYPE, ">> %x = OpUntypedAccessChainKHR %pu %r %a %int", PU},
        {ACCEPTED, "%x = OpUntypedAccessChainKHR %pu %ss %c %int_1", PU BLOCKS},
        {BLOCK, ">> %x = OpUntypedAccessChainKHR %pu %s %c %int_0", PU BLOCKS},
        {ACCEPTED,
         "%x = OpUntypedAccessChainKHR %pu %s %a %y = OpUntypedArrayLengthKHR %uint %s %x 2", PU},
        {ACCEPTED, "%y = OpUntypedArrayLengthKHR %uint %s %a 2", PU},
        {TYPE, ">> %y = OpUntypedArrayLengthKHR %uint %s %n 2", PU},
        {BLOCK, ">> %y = OpUntypedArrayLengthKHR %uint %t %a 0", PU "%t = OpTypeStruct %r"},
        {BLOCK, COPIES ">> %x = OpUntypedAccessChainKHR %pu %s %e %int_0", PU BLOCKS},
        {BLOCK, COPIES ">> %x = OpUntypedAccessChainKHR %pu %ss %e %int_0", PU BLOCKS},
        {ACCEPTED,
         "%x = OpUntypedAccessChainKHR %pu %ss %c %int_1 %y = OpCopyObject %pu %x "
         "%z = OpUntypedAccessChainKHR %pu %s %y %int_0",
         PU BLOCKS},
        {ACCEPTED, "%y = OpCopyObject %ps %a %x = OpUntypedAccessChainKHR %pu %r %y %n", PU},
        {MISSING, ">> %x = OpUntypedAccessChainKHR %pu %t %a %n",
         PU "%t = OpTypeRuntimeArray %int"},
        {MISSING, ">> %x = OpUntypedAccessChainKHR %pu %mat2 %a %n", PU},
        {MISSING, START ">> %y = OpLoad %t %x", PU "%t = OpTypeStruct %int"},
        {ACCEPTED, START "%y = OpLoad %t %x OpStore %x %y", PU "%t = OpTypeStruct %int",
         .annotations = "OpMemberDecorate %t 0 Offset 0"},
        {LOGICAL, START ">> OpStore %x %w", PU},
        {ACCEPTED, START "%y = OpUntypedPtrAccessChainKHR %pu %s %x %int_1 %int_0",
         .head = IN_BUFFER UNTYPED, .globals = "%pu = OpTypeUntypedPointerKHR StorageBuffer",
         .annotations = "OpDecorate %pu ArrayStride 64"},
    };
    expect_snippets(&buffers, cases);
}

Test(full_pointers, a_buffer_pointer_comes_from_a_heap)
{
#define HEAP .annotations = "OpDecorate %heap BuiltIn ResourceHeapEXT"
#define DESCRIPTOR "%d = OpUntypedAccessChainKHR %pc %all %heap %int_1 "
    static const snippet shared = {
        .head = "OpCapability DescriptorHeapEXT " UNTYPED "OpExtension \"SPV_EXT_descriptor_heap\"",
        .globals =
            "%pc = OpTypeUntypedPointerKHR UniformConstant %pu = OpTypeUntypedPointerKHR Uniform "
            "%buffer = OpTypeBufferEXT Uniform %all = OpTypeRuntimeArray %buffer "
            "%heap = OpUntypedVariableKHR %pc UniformConstant"};
    static const snippet cases[] = {
        {ACCEPTED, DESCRIPTOR "%x = OpBufferPointerEXT %pu %d", HEAP},
        {TYPE, DESCRIPTOR ">> %x = OpBufferPointerEXT %pu %d"},
        {TYPE, DESCRIPTOR ">> %x = OpBufferPointerEXT %pu %d",
         .annotations = "OpDecorate %heap BuiltIn SamplerHeapEXT"},
        {TYPE, ">> %x = OpBufferPointerEXT %pu %int_1"},
        {TYPE, DESCRIPTOR "%e = OpCopyObject %pc %d >> %x = OpBufferPointerEXT %pu %e"},
        {SPVW_CODE_DECORATION_TARGET, .globals = "%t = OpTypeStruct %buffer",
         .annotations = ">> OpMemberDecorate %t 0 BuiltIn ResourceHeapEXT"},
        {RESULT, DESCRIPTOR ">> %x = OpBufferPointerEXT %pc %d", HEAP},
        {RESULT, DESCRIPTOR ">> %x = OpBufferPointerEXT %int %d", HEAP},
    };
    expect_snippets(&shared, cases);
}

Test(full_pointers, a_raw_chain_has_a_constant_stride)
{
#define RAW .head = "OpCapability RawAccessChainsNV OpExtension \"SPV_NV_raw_access_chains\""
#define CHAIN ">> %x = OpRawAccessChainNV "
    static const snippet cases[] = {
        {ACCEPTED, CHAIN "%pf %a %int_4 %n %n RobustnessPerElementNV", RAW},
        {TYPE, CHAIN "%pf %n %int_4 %n %n", RAW},
        {CLASS, CHAIN "%pf %w %int_4 %n %n", RAW},
        {ACCEPTED, "%x = OpRawAccessChainNV %pf %a %int_4 %n %n %y = OpLoad %float %x Aligned 4",
         RAW},
        {SPVW_CODE_MEMORY_OPERANDS,
         "%x = OpRawAccessChainNV %pf %a %int_4 %n %n >> OpStore %x %float_0", RAW},
        {CLASS, CHAIN "%pw %a %int_4 %n %n", RAW},
        {RESULT, CHAIN "%ps %a %int_4 %n %n", RAW},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, CHAIN "%pf %a %n %n %n", RAW},
        {TYPE, CHAIN "%pf %a %int_4 %n %float_0", RAW},
        {VALUE, CHAIN "%pf %a %int_0 %n %n RobustnessPerElementNV", RAW},
        {VALUE, CHAIN "%pf %a %int_4 %n %n RobustnessPerElementNV|RobustnessPerComponentNV", RAW},
    };
    expect_snippets(&buffers, cases);
}

Test(full_pointers, lengths_and_comparisons_take_fitting_pointers)
{
#define COMPARE .head = ".version 1.4 " ANYWHERE, .interface = "%a %b %w"
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpArrayLength %uint %a 2"},
        {RESULT, ">> %x = OpArrayLength %int %a 2"},
        {VALUE, ">> %x = OpArrayLength %uint %a 1"},
        {TYPE, ">> %x = OpArrayLength %uint %w 0"},
        {ACCEPTED, FLOATS "%x = OpPtrEqual %bool %fa %fb %y = OpPtrDiff %int %fa %fb", COMPARE},
        {RESULT, ">> %x = OpPtrNotEqual %int %w %w", COMPARE},
        {RESULT, ">> %x = OpPtrDiff %bool %w %w", COMPARE},
        {TYPE, ">> %x = OpPtrEqual %bool %w %a", COMPARE},
        {TYPE, ">> %x = OpPtrEqual %bool %n %n", COMPARE},
        {LOGICAL, ">> %x = OpPtrEqual %bool %w %w", .head = ".version 1.4", .interface = "%w"},
    };
    expect_snippets(&buffers, cases);
}

Test(full_pointers, a_logical_pointer_varies_only_with_a_capability)
{
#define HOLDER(class) "%pp = OpTypePointer " class " %pw >> %h = OpVariable %pp " class
    static const snippet cases[] = {
        {ACCEPTED, "%x = OpCopyObject %pw %w"},
        {LOGICAL, ">> %x = OpCompositeConstruct %t %w", "%t = OpTypeStruct %pw", ANYWHERE},
        {LOGICAL, "%u = OpUndef %t >> %x = OpCompositeExtract %pw %u 0", "%t = OpTypeStruct %pw",
         ANYWHERE},
        {LOGICAL, .globals = ">> %x = OpConstantNull %pw", .head = IN_BUFFER},
        {ACCEPTED, .globals = "%x = OpConstantNull %pf", .head = IN_BUFFER},
        {LOGICAL, ">> %x = OpSelect %pw %true %w %w", .head = IN_BUFFER},
        {ACCEPTED, "%x = OpSelect %pw %true %w %w", .head = ANYWHERE},
        {LOGICAL, .globals = HOLDER("Private")},
        {ACCEPTED, .globals = HOLDER("Private"), .head = ANYWHERE},
        {CLASS, .globals = HOLDER("Workgroup"), .head = ANYWHERE},
    };
    expect_snippets(&buffers, cases);
}

Test(full_pointers, a_variable_pointer_keeps_to_one_buffer_and_out_of_matrices)
{
#define CELL "%m = OpAccessChain %pf %a %int_1 %int_0 %int_0 "
#define PP "%pp = OpTypePointer Function %pf %null = OpConstantNull %pf"
#define CHOOSER(a, b)                                                                              \
    .head = IN_BUFFER, .body = FLOATS "%x = OpFunctionCall %void %f " a " " b,                     \
    .globals = "%ft = OpTypeFunction %void %pf %pf",                                               \
    .functions = "%f = OpFunction %void None %ft %p1 = OpFunctionParameter %pf "                   \
                 "%p2 = OpFunctionParameter %pf %l = OpLabel "                                     \
                 ">> %y = OpSelect %pf %true %p1 %p2 OpReturn OpFunctionEnd"
#define TAIL                                                                                       \
    .head = ANYWHERE, .annotations = "OpDecorate %t Block OpMemberDecorate %t 0 Offset 0",         \
    .globals = "%t = OpTypeStruct %r %pt = OpTypePointer StorageBuffer %t "                        \
               "%c = OpVariable %pt StorageBuffer %tt = OpTypeArray %t %int_2 "                    \
               "%ptt = OpTypePointer StorageBuffer %tt"
    static const snippet cases[] = {
        {LOGICAL, FLOATS ">> %x = OpSelect %pf %true %fa %fb", .head = IN_BUFFER},
        {ACCEPTED, FLOATS "%x = OpSelect %pf %true %fa %fb", .head = ANYWHERE},
        {ACCEPTED, FLOATS "%x = OpSelect %pf %true %fa %null", PP, IN_BUFFER},
        {ACCEPTED, CHOOSER("%fa", "%fa")},
        {LOGICAL, CHOOSER("%fa", "%fb")},
        {LOGICAL, CELL ">> %x = OpSelect %pf %true %m %m", .head = ANYWHERE},
        {LOGICAL, "%h = OpVariable %pp Function " CELL "OpStore %h %m >> %x = OpLoad %pf %h", PP,
         ANYWHERE},
        {ACCEPTED, "%h = OpVariable %pp Function " FLOATS "OpStore %h %fa %x = OpLoad %pf %h", PP,
         ANYWHERE},
        {LOGICAL, ">> %x = OpSelect %ps %true %a %a", .head = ANYWHERE},
        {LOGICAL, "%x = OpSelect %pt %true %c %c >> %y = OpArrayLength %uint %x 0", TAIL},
        {LOGICAL, "%u = OpUndef %ptt >> %x = OpSelect %ptt %true %u %u", TAIL},
    };
    expect_snippets(&buffers, cases);
}

Test(full_pointers, workgroup_blocks_are_laid_out_and_aliased)
{
#define BOTH "%c = OpVariable %pt Workgroup %d = OpVariable %pt Workgroup"
#define MEMBER(type) "%t = OpTypeStruct " type " %pt = OpTypePointer Workgroup %t "
    static const snippet shared = {.head = ".version 1.4 " ANYWHERE,
                                   .annotations =
                                       "OpDecorate %t Block OpMemberDecorate %t 0 Offset 0"};
    static const snippet cases[] = {
        {ACCEPTED, .globals = MEMBER("%int") BOTH,
         .head =
             "OpCapability UntypedPointersKHR " LAID_OUT "OpExtension \"SPV_KHR_untyped_pointers\"",
         .interface = "%c %d"},
        {CLASS, .globals = MEMBER("%bool") ">> " BOTH, .head = LAID_OUT},
        {TYPE, "%x = OpAccessChain %pi %c %int_0 >> %y = OpPtrAccessChain %pi %x %int_0",
         MEMBER("%int") BOTH " %pi = OpTypePointer Workgroup %int", LAID_OUT, .interface = "%c"},
    };
    expect_snippets(&shared, cases);
}

Test(full_pointers, a_variable_pointer_is_traced_any_distance)
{
#define STEP(from, to) "%l" #to " = OpLoad %pf %h" #from " OpStore %h" #to " %l" #to " "
#define HOLD(n) "%h" #n " = OpVariable %pp Function "
#define HOLDERS HOLD(0) HOLD(1) HOLD(2) HOLD(3) HOLD(4) HOLD(5) HOLD(6) HOLD(7) HOLD(8) FLOATS CELL
#define BACKWARDS STEP(6, 7) STEP(5, 6) STEP(4, 5) STEP(3, 4) STEP(2, 3) STEP(1, 2) STEP(0, 1)
#define PUT(pointer) "%c = OpFunctionCall %void %put %h0 " pointer " >> %x = OpLoad %pf %h0"
    static const snippet shared = {
        .head = IN_BUFFER,
        .annotations = "%file = OpString \"a\" OpDecorate %s Block OpDecorate %pf ArrayStride 4 "
                       "OpMemberDecorate %s 0 Offset 0 OpMemberDecorate %s 1 Offset 16 "
                       "OpMemberDecorate %s 1 ColMajor OpMemberDecorate %s 1 MatrixStride 16",
        .globals = "%s = OpTypeStruct %float %mat2 %ps = OpTypePointer StorageBuffer %s "
                   "%pf = OpTypePointer StorageBuffer %float " PP " "
                   "%a = OpVariable %ps StorageBuffer %b = OpVariable %ps StorageBuffer "
                   "%put_type = OpTypeFunction %void %pp %pf %next_type = OpTypeFunction %pf %pf",
        .functions = "%put = OpFunction %void None %put_type OpLine %file 1 1 "
                     "%to = OpFunctionParameter %pp %what = OpFunctionParameter %pf "
                     "%put_entry = OpLabel OpStore %to %what OpReturn OpFunctionEnd "
                     "%next = OpFunction %pf None %next_type %p = OpFunctionParameter %pf "
                     "%next_entry = OpLabel %q = OpPtrAccessChain %pf %p %int_1 "
                     "%r = OpSelect %pf %true %p %q OpReturnValue %r OpFunctionEnd"};
    static const snippet cases[] = {
        {LOGICAL, HOLDERS ">> %x = OpLoad %pf %h7 " BACKWARDS "OpStore %h0 %m"},
        {ACCEPTED, HOLDERS "%x = OpLoad %pf %h7 " BACKWARDS "OpStore %h0 %fa OpStore %h8 %m"},
        {LOGICAL, HOLDERS "%x = OpLoad %pf %h7 >> %y = OpSelect %pf %true %x %fa " BACKWARDS
                          "OpStore %h0 %fb"},
        {LOGICAL, HOLDERS PUT("%m")},
        {ACCEPTED, HOLDERS PUT("%fa")},
        {LOGICAL, HOLDERS "OpStore %h0 %m OpCopyMemory %h1 %h0 >> %x = OpLoad %pf %h1"},
        {LOGICAL, HOLDERS ">> %x = OpFunctionCall %pf %next %m"},
        {ACCEPTED, HOLDERS "%x = OpFunctionCall %pf %next %fa %y = OpFunctionCall %pf %next %fb"},
    };
    expect_snippets(&shared, cases);
}

Test(full_uses, an_operand_is_a_value_that_has_a_meaning)
{
#define NOTE "%note = OpExtInst %void %set 1 %int %entry "
#define IMPORT .head = ".version 1.6 %set = OpExtInstImport \"NonSemantic.X\""
    static const snippet cases[] = {
        {SPVW_CODE_OPERAND_NOT_VALUE, ">> %x = OpCopyObject %int %int"},
        {SPVW_CODE_OPERAND_NOT_VALUE, ">> %x = OpCopyObject %int %entry"},
        {SPVW_CODE_OPERAND_NOT_VALUE, ">> %x = OpCopyObject %int %set", IMPORT},
        {ACCEPTED, "%x = OpLoad %int %v AliasScopeINTELMask %list",
         "%p = OpTypePointer Private %int %v = OpVariable %p Private",
         .annotations = "%domain = OpAliasDomainDeclINTEL %scope = OpAliasScopeDeclINTEL %domain "
                        "%list = OpAliasScopeListDeclINTEL %scope",
         .head = "OpCapability MemoryAccessAliasingINTEL OpExtension "
                 "\"SPV_INTEL_memory_access_aliasing\""},
        {ACCEPTED, NOTE "%x = OpExtInst %void %set 1 %note", IMPORT},

    };
    expect_snippets(NULL, cases);
}
