/* The full level's rules where extensions change what pointers and structures may be. */
#include "pair.h"

#define CAP(name) " OpCapability " #name " "
#define EXT(name) " OpExtension \"SPV_" #name "\" "

/* clang-format off */
Test(full_extension_pointers, a_chain_goes_into_a_shaped_tensor)
{
#define CHAIN "%v = OpVariable %to_grid Function %r = OpAccessChain "
    static const snippet shared = {
        .head = CAP(TensorsARM) EXT(ARM_tensors),
        .globals = "%one = OpTypeArray %uint %uint_1 %two = OpTypeArray %uint %uint_2 "
                   "%by_3 = OpConstantComposite %one %uint_3 %by_2_3 = OpConstantComposite %two %uint_2 %uint_3 "
                   "%row = OpTypeTensorARM %float %uint_1 %by_3 %grid = OpTypeTensorARM %float %uint_2 %by_2_3 "
                   "%to_row = OpTypePointer Function %row %to_grid = OpTypePointer Function %grid "
                   "%to_float = OpTypePointer Function %float %to_int = OpTypePointer Function %int "
                   "%unknown = OpUndef %int %minus = OpConstant %int -1"};
    static const pair pairs[] = {
        PAIR("chain-tensor-part", CHAIN "[%to_float/%to_int] %v %int_1 %unknown"),
        PAIR("chain-tensor-part", CHAIN "[%to_row/%to_float] %v %unknown"),
        PAIR("chain-indexes-composite", CHAIN "%to_float %v %int_0 %int_0 [/%int_0]"),
        PAIR("chain-index-int", CHAIN "%to_float %v %int_0 [%int_0/%float_0]"),
        PAIR("chain-index-not-negative", CHAIN "%to_float %v %int_0 [%int_0/%minus]"),
    };
    expect_pairs(&shared, pairs);
}

Test(full_extension_pointers, a_vector_of_pointers_pairs_with_a_specialized_vector)
{
    static const snippet shared = {
        .model = "Kernel",
        .head = ".version 1.4" CAP(MaskedGatherScatterINTEL) CAP(LongVectorEXT)
                EXT(INTEL_masked_gather_scatter) EXT(EXT_long_vector),
        .globals = "%p = OpTypePointer CrossWorkgroup %uint %ps = OpTypeVector %p 2 %x = OpUndef %ps "
                   "%n = OpSpecConstant %uint 3 %uints = OpTypeVectorIdEXT %uint %n %y = OpConstantNull %uints "
                   "%bools = OpTypeVectorIdEXT %bool %n %two = OpTypeVectorIdEXT %uint %uint_2 %z = OpUndef %two"};
    static const pair pairs[] = {
        PAIR("address-conversion-count", "%r = OpConvertPtrToU [%uints/%v3uint] %x"),
        PAIR("address-conversion-count", "%r = OpConvertUToPtr %ps [%y/%a_v3uint]"),
        PAIR("bitcast-keeps-size", "%r = OpBitcast [%uints/%v3uint] %x"),
        PAIR("bitcast-keeps-size", "%r = OpBitcast %ps [%y/%a_v3uint]"),
        PAIR("pointer-lanes", "%r = OpPtrEqual [%bools/%v3bool] %x %x"),
        PAIR("chain-index-int", "%r = OpPtrAccessChain %ps %x [%y/%a_v3uint]"),
        PAIR("chain-index-int", "%r = OpPtrAccessChain %ps %x [%z/%a_v3uint]"),
        PAIR("initializer-type", .globals = "%v = OpVariable %ps CrossWorkgroup [%y/%a_v3uint]"),
    };
    expect_pairs(&shared, pairs);
}

Test(full_extension_pointers, a_result_structure_may_be_continued)
{
#define MORE " OpTypeStructContinuedINTEL "
    static const snippet shared = {
        .head = CAP(LongCompositesINTEL) EXT(INTEL_long_composites) "%glsl = OpExtInstImport \"GLSL.std.450\""};
    static const pair pairs[] = {
        PAIR("extended-result-unsigned-pair", "%r = OpIAddCarry %s %uint_1 %uint_1",
             "%s = OpTypeStruct %uint [/%uint]" MORE "%uint"),
        PAIR("glsl-frexp-result", "%r = OpExtInst %s %glsl FrexpStruct %float_1",
             "%s = OpTypeStruct %float [/%int]" MORE "%int"),
    };
    expect_pairs(&shared, pairs);
}

Test(full_extension_pointers, only_strict_refuses_a_device_event_as_an_address)
{
    static const snippet shared = {.model = "Kernel", .head = CAP(DeviceEnqueue),
                                   .globals = "%event = OpTypeDeviceEvent %e = OpUndef %event"};
    static const snippet cases[] = {
        {ACCEPTED, "%r = OpConvertUToPtr %event %uint_1 %n = OpConvertPtrToU %uint %e"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpConvertUToPtr %event %float_1"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpConvertUToPtr %event %uint_1", .flags = SPVW_OPTION_STRICT},
        {SPVW_CODE_OPERAND_TYPE, ">> %n = OpConvertPtrToU %uint %e", .flags = SPVW_OPTION_STRICT},
    };
    expect_snippets(&shared, cases);
}

Test(full_extension_pointers, buffers_and_their_pointers)
{
#define BUFFER(storage) " %s = OpTypeStruct %a %ps = OpTypePointer " storage " %s %b = OpVariable %ps " storage \
                        " %p = OpTypePointer " storage " %uint"
#define OFFSET " OpMemberDecorate %s 0 Offset 0 "
#define BLOCK "OpDecorate %s Block" OFFSET
#define LIST "%a = OpTypeRuntimeArray %uint"
#define STRIDE " OpDecorate %a ArrayStride 16 "
#define RAW_HEAD CAP(RawAccessChainsNV) EXT(NV_raw_access_chains)
#define RAW "%r = OpRawAccessChainNV %p %b %uint_4 %uint_0 %uint_0 "
    static const snippet shared = {0};
    static const pair pairs[] = {
        PAIR("block-has-inner-strides", "", LIST BUFFER("StorageBuffer"), "", BLOCK "[" STRIDE "/]"),
        PAIR("block-has-inner-strides", "",
             "%row = OpTypeArray %uint %uint_2 %a = OpTypeArray %row %uint_2" BUFFER("StorageBuffer"), "",
             BLOCK STRIDE "[OpDecorate %row ArrayStride 4/]"),
        PAIR("raw-chain-base-block", RAW, LIST BUFFER("StorageBuffer"), RAW_HEAD,
             "[OpDecorate %s Block/]" OFFSET STRIDE),
        PAIR("raw-chain-base-block", RAW, LIST BUFFER("Uniform"), RAW_HEAD,
             "OpDecorate %s [BufferBlock/Block]" OFFSET STRIDE),
        PAIR("raw-chain-user", RAW "%c = OpCopyObject [%ps %b/%p %r]", LIST BUFFER("StorageBuffer"), RAW_HEAD,
             BLOCK STRIDE),
        PAIR("physical-class-addressing", "", "%far = OpTypePointer PhysicalStorageBuffer %uint",
             ".version 1.5" CAP(PhysicalStorageBufferAddresses),
             .memory = "[PhysicalStorageBuffer64/Logical] GLSL450"),
    };
    expect_pairs(&shared, pairs);
}
/* clang-format on */
