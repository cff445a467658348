/* The full level's rules for access chains, logical and variable pointers, and other ids' uses. */
#include "snippet.h"

#define RESULT SPVW_CODE_RESULT_TYPE
#define TYPE SPVW_CODE_OPERAND_TYPE
#define VALUE SPVW_CODE_OPERAND_VALUE
#define CLASS SPVW_CODE_STORAGE_CLASS
#define LOGICAL SPVW_CODE_LOGICAL_POINTER
#define BLOCK SPVW_CODE_BLOCK_STRUCTURE

#define IN_BUFFER "OpCapability VariablePointersStorageBuffer "
#define ANYWHERE "OpCapability VariablePointers "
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
        {TYPE, ">> %y = OpUntypedArrayLengthKHR %uint %s %a 2", PU},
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
