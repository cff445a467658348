/* The full level's rules for constants and OpUndef. */
#include "snippet.h"

#define RESULT SPVW_CODE_RESULT_TYPE
#define TYPE SPVW_CODE_OPERAND_TYPE
#define COUNT SPVW_CODE_OPERAND_COUNT
#define NOT_CONSTANT SPVW_CODE_OPERAND_NOT_CONSTANT

Test(full_constants, simple_constants_have_their_own_types)
{
#define SAMPLER .model = "Kernel", .head = "OpCapability LiteralSampler"
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpUndef %v2int"},
        {RESULT, .body = ">> %x = OpUndef %void"},
        {ACCEPTED, .globals = "%x = OpSpecConstantFalse %bool"},
        {RESULT, .globals = ">> %x = OpSpecConstantTrue %int"},
        {RESULT, .globals = ">> %x = OpConstantFalse %v2bool"},
        {ACCEPTED, .globals = "%s = OpTypeSampler %x = OpConstantSampler %s None 0 Linear",
         SAMPLER},
        {RESULT, .globals = ">> %x = OpConstantSampler %uint None 0 Linear", SAMPLER},
        {ACCEPTED, .globals = "%e = OpTypeEvent %s = OpTypeStruct %e %x = OpConstantNull %s",
         .model = "Kernel"},
        {RESULT, .globals = "%e = OpTypeSampler %s = OpTypeStruct %e >> %x = OpConstantNull %s"},
        {RESULT, .globals = "%a = OpTypeRuntimeArray %int >> %x = OpConstantNull %a"},
        {RESULT, .globals = ">> %x = OpConstantNull %void"},
    };
    expect_snippets(NULL, cases);
}

Test(full_constants, a_composite_has_a_constant_for_each_place)
{
#define REPLICATE                                                                                  \
    .head = "OpCapability ReplicatedCompositesEXT OpExtension \"SPV_EXT_replicated_composites\""
    static const snippet shared = {
        .globals = "%n = OpSpecConstant %int 2 %u = OpUndef %int %pair = OpTypeStruct %int %float "
                   "%two = OpTypeArray %int %int_2 %some = OpTypeArray %int %n"};
    static const snippet cases[] = {
        {ACCEPTED, .globals = "%x = OpConstantComposite %v2int %int_1 %u"},
        {COUNT, .globals = ">> %x = OpConstantComposite %v3int %int_1 %u"},
        {TYPE, .globals = ">> %x = OpConstantComposite %v2int %int_1 %uint_1"},
        {NOT_CONSTANT, .globals = ">> %x = OpConstantComposite %v2int %int_1 %n"},
        {ACCEPTED, .globals = "%x = OpSpecConstantComposite %v2int %int_1 %n"},
        {NOT_CONSTANT,
         .globals = "%p = OpTypePointer Private %int %v = OpVariable %p Private "
                    "%s = OpTypeStruct %p >> %x = OpConstantComposite %s %v",
         .memory = "Physical32 GLSL450", .head = "OpCapability Addresses"},
        {RESULT, .globals = ">> %x = OpConstantComposite %int %int_1"},
        {ACCEPTED, .globals = "%x = OpConstantComposite %mat2 %a_v2float %a_v2float"},
        {TYPE, .globals = ">> %x = OpConstantComposite %mat2 %a_v2float %a_v3float"},
        {ACCEPTED, .globals = "%x = OpConstantComposite %pair %int_1 %float_1"},
        {TYPE, .globals = ">> %x = OpConstantComposite %pair %int_1 %int_1"},
        {COUNT, .globals = ">> %x = OpConstantComposite %pair %int_1"},
        {COUNT, .globals = ">> %x = OpConstantComposite %two %int_1 %int_1 %int_1"},
        {ACCEPTED, .globals = "%x = OpConstantComposite %some %int_1 %int_1 %int_1"},
        {ACCEPTED, .globals = "%x = OpConstantCompositeReplicateEXT %two %int_1", REPLICATE},
        {RESULT, .globals = ">> %x = OpConstantCompositeReplicateEXT %pair %int_1", REPLICATE},
        {TYPE, .globals = ">> %x = OpConstantCompositeReplicateEXT %two %uint_1", REPLICATE},
        {NOT_CONSTANT, .globals = ">> %x = OpConstantCompositeReplicateEXT %two %n", REPLICATE},
    };
    expect_snippets(&shared, cases);
}

Test(full_constants, a_tensor_is_made_of_its_slices)
{
    static const snippet shared = {
        .head = "OpCapability TensorsARM OpExtension \"SPV_ARM_tensors\"",
        .globals = "%a1 = OpTypeArray %uint %uint_1 %a2 = OpTypeArray %uint %uint_2 "
                   "%s2 = OpConstantComposite %a1 %uint_2 %s3 = OpConstantComposite %a1 %uint_3 "
                   "%s12 = OpConstantComposite %a2 %uint_1 %uint_2 "
                   "%t2 = OpTypeTensorARM %int %uint_1 %s2 %t3 = OpTypeTensorARM %int %uint_1 %s3 "
                   "%t12 = OpTypeTensorARM %int %uint_2 %s12 %t = OpTypeTensorARM %int %uint_1 "
                   "%c2 = OpConstantComposite %t2 %int_1 %int_2 %c3 = OpConstantNull %t3"};
    static const snippet cases[] = {
        {ACCEPTED, .globals = "%x = OpConstantComposite %t12 %c2"},
        {TYPE, .globals = ">> %x = OpConstantComposite %t12 %c3"},
        {TYPE, .globals = ">> %x = OpConstantComposite %t12 %int_1"},
        {COUNT, .globals = ">> %x = OpConstantComposite %t12 %c2 %c2"},
        {RESULT, .globals = ">> %x = OpConstantComposite %t %int_1"},
        {RESULT, .globals = ">> %x = OpConstantNull %t"},
    };
    expect_snippets(&shared, cases);
}

Test(full_constants, extensions_constants_fit_their_types)
{
#define DATA .head = "OpCapability ConstantDataKHR OpExtension \"SPV_KHR_constant_data\""
#define HEAP                                                                                       \
    .head = "OpCapability DescriptorHeapEXT OpExtension \"SPV_EXT_descriptor_heap\" "              \
            "OpExtension \"SPV_KHR_untyped_pointers\""
#define FUNCTIONS                                                                                  \
    .model = "Kernel",                                                                             \
    .head = "OpCapability FunctionPointersINTEL OpExtension \"SPV_INTEL_function_pointers\"",      \
    .functions = "%f = OpFunction %void None %main_type %l = OpLabel OpReturn OpFunctionEnd"
    static const snippet shared = {.globals = "%two = OpTypeArray %uint %uint_2"};
    static const snippet cases[] = {
        {ACCEPTED, .globals = "%x = OpConstantDataKHR %two 1 2", DATA},
        {COUNT, .globals = ">> %x = OpConstantDataKHR %two 1", DATA},
        {RESULT, .globals = ">> %x = OpConstantDataKHR %v2uint 1 2", DATA},
        {ACCEPTED, .globals = "%b = OpTypeBufferEXT Uniform %x = OpConstantSizeOfEXT %int %b",
         HEAP},
        {SPVW_CODE_STORAGE_CLASS, .globals = ">> %b = OpTypeBufferEXT Private", HEAP},
        {RESULT, .globals = "%s = OpTypeSampler >> %x = OpConstantSizeOfEXT %float %s", HEAP},
        {TYPE, .globals = ">> %x = OpConstantSizeOfEXT %int %two", HEAP},
        {ACCEPTED,
         .globals = "%p = OpTypePointer CodeSectionINTEL %main_type "
                    "%x = OpConstantFunctionPointerINTEL %p %f",
         FUNCTIONS},
        {RESULT,
         .globals = "%p = OpTypePointer CodeSectionINTEL %uint "
                    ">> %x = OpConstantFunctionPointerINTEL %p %f",
         FUNCTIONS},
    };
    expect_snippets(&shared, cases);
}

Test(full_constants, an_untyped_chain_names_its_base_type)
{
#define CHAIN ">> %x = OpSpecConstantOp %p UntypedAccessChainKHR "
    static const snippet shared = {
        .model = "Kernel",
        .head = "OpCapability UntypedPointersKHR OpExtension \"SPV_KHR_untyped_pointers\"",
        .globals = "%p = OpTypeUntypedPointerKHR CrossWorkgroup "
                   "%v = OpUntypedVariableKHR %p CrossWorkgroup %v2uint"};
    static const snippet cases[] = {
        {ACCEPTED, .globals = CHAIN "%v2uint %v %uint_1"},
        {SPVW_CODE_OPERAND_NOT_TYPE, .globals = CHAIN "%uint_1 %v %uint_1"},
        {TYPE, .globals = CHAIN "%v2uint %p %uint_1"},
        {TYPE, .globals = CHAIN "%v2uint %v %uint"},
    };
    expect_snippets(&shared, cases);
}

Test(full_constants, an_operation_is_held_to_its_opcodes_rules)
{
    static const snippet cases[] = {
        {ACCEPTED, .globals = "%x = OpSpecConstantOp %uint IAdd %int_1 %uint_1"},
        {TYPE, .globals = ">> %x = OpSpecConstantOp %uint IAdd %int_1 %float_1"},
        {ACCEPTED,
         .globals = "%p = OpTypePointer CrossWorkgroup %v2uint %v = OpVariable %p CrossWorkgroup "
                    "%x = OpSpecConstantOp %p InBoundsPtrAccessChain %v %uint_0 %uint_1",
         .model = "Kernel"},
        {RESULT, .globals = ">> %x = OpSpecConstantOp %float IAdd %int_1 %int_1"},
        {SPVW_CODE_OPERAND_NOT_VALUE, .globals = ">> %x = OpSpecConstantOp %int IAdd %int_1 %int"},
    };
    expect_snippets(NULL, cases);
}
