/* The instructions of Intel and Altera, but for motion estimation. */
#include "signature.h"

/* clang-format off */
#define KERNEL(features) \
    .model = "Kernel", \
    .head = "OpCapability Int8 OpCapability Int16 OpCapability Int64 OpCapability GenericPointer " \
            "OpCapability ImageBasic " features
#define COMMON \
    TYPE(byte, "Int 8 0") TYPE(short, "Int 16 0") TYPE(long, "Int 64 0") TYPE(v2short, "Vector %short 2") \
    TYPE(global, "Pointer CrossWorkgroup %uint") TYPE(floats, "Pointer CrossWorkgroup %float") \
    TYPE(stack, "Pointer Function %uint") TYPE(generic, "Pointer Generic %byte") \
    TYPE(image, "Image %void 2D 0 0 0 0 Unknown ReadOnly")

Test(full_intel, subgroups)
{
    static const snippet shared = {
        KERNEL(CAPABILITY(SubgroupShuffleINTEL) CAPABILITY(SubgroupBufferBlockIOINTEL)
               CAPABILITY(SubgroupImageBlockIOINTEL) CAPABILITY(SubgroupImageMediaBlockIOINTEL)
               CAPABILITY(SubgroupBufferPrefetchINTEL) CAPABILITY(Subgroup2DBlockTransformINTEL)
               CAPABILITY(Subgroup2DBlockTransposeINTEL)
               CAPABILITY(SubgroupMatrixMultiplyAccumulateINTEL) CAPABILITY(SplitBarrierINTEL)
               EXTENSION(INTEL_subgroups) EXTENSION(INTEL_media_block_io)
               EXTENSION(INTEL_subgroup_buffer_prefetch) EXTENSION(INTEL_2d_block_io)
               EXTENSION(INTEL_subgroup_matrix_multiply_accumulate) EXTENSION(INTEL_split_barrier)),
        .globals = COMMON TYPE(texture, "Image %void 2D 0 0 0 1 Unknown ReadOnly"),
    };
    /* clang-format on */
#define BLOCK " %uint_4 %uint_4 %uint_2 %uint_1"
#define REGION " %a_long %uint_4 %a_short %a_v2uint"
    static const char *const rows[] = {
        "%r = OpSubgroupShuffleINTEL %v2float %a_v2float %uint_1",
        "%r = OpSubgroupShuffleXorINTEL %bool %true %uint_1",
        "%r = OpSubgroupShuffleDownINTEL %long %a_long %a_long %uint_1",
        "%r = OpSubgroupShuffleUpINTEL %float %float_0 %float_1 %uint_1",
        "%r = OpSubgroupBlockReadINTEL %v4uint %a_global",
        "OpSubgroupBlockWriteINTEL %a_floats %float_1",
        "%r = OpSubgroupImageBlockReadINTEL %v2short %a_image %a_v2uint",
        "OpSubgroupImageBlockWriteINTEL %a_image %uint_0 %a_v2uint",
        "%r = OpSubgroupImageMediaBlockReadINTEL %byte %a_image %a_v2uint %uint_4 %uint_2",
        "OpSubgroupImageMediaBlockWriteINTEL %a_image %a_v2uint %uint_4 %uint_2 %a_v2short",
        "OpSubgroupBlockPrefetchINTEL %a_global %uint_4",
        "OpSubgroup2DBlockLoadINTEL" BLOCK " %a_floats" REGION " %a_stack",
        "OpSubgroup2DBlockLoadTransposeINTEL" BLOCK " %a_generic" REGION " %a_generic",
        "OpSubgroup2DBlockLoadTransformINTEL" BLOCK " %a_global" REGION " %a_stack",
        "OpSubgroup2DBlockPrefetchINTEL" BLOCK " %a_global" REGION,
        "OpSubgroup2DBlockStoreINTEL" BLOCK " %a_stack %a_global" REGION,
        "%r = OpSubgroupMatrixMultiplyAccumulateINTEL %float %uint_4 %a_short %a_v4uint %float_0",
        "OpControlBarrierArriveINTEL %uint_2 %uint_2 %uint_4",
        "OpControlBarrierWaitINTEL %uint_2 %uint_2 %uint_2",
    };
    static const snippet cases[] = {
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpSubgroupBlockReadINTEL %v4uint %a_floats"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpSubgroupBlockWriteINTEL %a_global %float_1"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpSubgroupImageBlockReadINTEL %uint %a_texture %a_v2uint"},
        {SPVW_CODE_IMAGE_TYPE, ">> OpSubgroupImageBlockWriteINTEL %a_texture %a_v2uint %uint_1"},
        {SPVW_CODE_STORAGE_CLASS, ">> OpSubgroup2DBlockPrefetchINTEL" BLOCK " %a_stack" REGION},
        {SPVW_CODE_OPERAND_TYPE, ">> OpSubgroupBlockPrefetchINTEL %a_floats %uint_4"},
        {SPVW_CODE_STORAGE_CLASS,
         ">> OpSubgroup2DBlockStoreINTEL" BLOCK " %a_global %a_stack" REGION},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}

Test(full_intel, integers_and_conversions)
{
    /* clang-format off */
    static const snippet shared = {
        .head = CAPABILITY(Int16) CAPABILITY(IntegerFunctions2INTEL)
                CAPABILITY(TernaryBitwiseFunctionINTEL) CAPABILITY(BFloat16ConversionINTEL)
                CAPABILITY(TensorFloat32RoundingINTEL) EXTENSION(INTEL_shader_integer_functions2)
                EXTENSION(INTEL_ternary_bitwise_function) EXTENSION(INTEL_bfloat16_conversion)
                EXTENSION(INTEL_tensor_float32_conversion),
        .globals = TYPE(short, "Int 16 0") TYPE(v2short, "Vector %short 2"),
    };
    /* clang-format on */
    static const char *const rows[] = {
        "%r = OpUCountLeadingZerosINTEL %v2uint %a_v2uint",
        "%r = OpUCountTrailingZerosINTEL %uint %uint_1",
        "%r = OpAbsISubINTEL %v2uint %a_v2int %a_v2int",
        "%r = OpAbsUSubINTEL %short %a_short %a_short",
        "%r = OpIAddSatINTEL %int %int_1 %int_2",
        "%r = OpUSubSatINTEL %v2short %a_v2short %a_v2short",
        "%r = OpIAverageRoundedINTEL %v3int %a_v3int %a_v3int",
        "%r = OpUAverageINTEL %uint %uint_1 %uint_2",
        "%r = OpIMul32x16INTEL %int %int_1 %int_2",
        "%r = OpUMul32x16INTEL %uint %uint_1 %uint_2",
        "%r = OpBitwiseFunctionINTEL %v2short %a_v2short %a_v2short %a_v2short %int_3",
        "%r = OpConvertFToBF16INTEL %v2short %a_v2float",
        "%r = OpConvertBF16ToFINTEL %float %a_short",
        "%r = OpRoundFToTF32INTEL %v4float %a_v4float",
    };
    static const snippet cases[] = {
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpUCountLeadingZerosINTEL %short %a_short"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpUAddSatINTEL %int %int_1 %int_1"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpAbsISubINTEL %short %int_1 %int_1"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpConvertFToBF16INTEL %short %a_v2float"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpConvertBF16ToFINTEL %float %uint_1"},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}

Test(full_intel, calls)
{
#define CALL "%r = OpFunctionPointerCallINTEL "
    /* clang-format off */
    static const snippet shared = {
        KERNEL(CAPABILITY(FunctionPointersINTEL) CAPABILITY(AsmINTEL) CAPABILITY(TaskSequenceINTEL)
               EXTENSION(INTEL_function_pointers) EXTENSION(INTEL_inline_assembly)
               EXTENSION(INTEL_task_sequence)),
        .globals = COMMON "%takes = OpTypeFunction %float %uint %global " TYPE(code, "Pointer CodeSectionINTEL %takes")
                   TYPE(tasks, "TaskSequenceINTEL") "%target = OpAsmTargetINTEL \"spir\" "
                   "%asm = OpAsmINTEL %float %takes %target \"nop\" \"\" "
                   "%quiet = OpAsmINTEL %void %main_type %target \"nop\" \"\"",
        .functions = "%task = OpFunction %void None %main_type %start = OpLabel OpReturn OpFunctionEnd",
    };
    /* clang-format on */
    static const char *const rows[] = {
        CALL "%float %a_code %uint_1 %a_global",
        CALL "%float %a_code %uint_1 %a_floats",
        CALL "~%float %a_generic ~%true",
        "%r = OpAsmCallINTEL %float %asm ~%uint_1 ~%a_global",
        "%r = OpAsmCallINTEL %void %quiet",
        "%r = OpTaskSequenceCreateINTEL %tasks %task 0 0 1 1",
        "OpTaskSequenceAsyncINTEL %a_tasks",
        "%r = OpTaskSequenceGetINTEL ~%void %a_tasks",
        "OpTaskSequenceReleaseINTEL %a_tasks",
    };
    static const snippet cases[] = {
        {SPVW_CODE_OPERAND_COUNT, ">> " CALL "%float"},
        {SPVW_CODE_OPERAND_COUNT, ">> " CALL "%float %a_code %uint_1"},
        {SPVW_CODE_OPERAND_TYPE, ">> " CALL "%float %a_code %uint_1 %a_stack"},
        {SPVW_CODE_OPERAND_TYPE, ">> " CALL "%float %a_global"},
        {SPVW_CODE_RESULT_TYPE, .globals = ">> %x = OpAsmINTEL %uint %takes %target \"\" \"\""},
        {SPVW_CODE_OPERAND_DEFINITION,
         .globals = ">> %x = OpAsmINTEL %uint %uint %target \"\" \"\""},
        {SPVW_CODE_OPERAND_DEFINITION,
         .globals = ">> %x = OpAsmINTEL %float %takes %asm \"\" \"\""},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}

Test(full_intel, memory)
{
#define GATHER "%r = OpMaskedGatherINTEL "
#define DOMAIN "%domain = OpAliasDomainDeclINTEL %scope = OpAliasScopeDeclINTEL %domain "
    /* clang-format off */
    static const snippet shared = {
        KERNEL(CAPABILITY(Pipes) CAPABILITY(UntypedPointersKHR)
               CAPABILITY(UntypedVariableLengthArrayINTEL) CAPABILITY(MaskedGatherScatterINTEL)
               CAPABILITY(MemoryAccessAliasingINTEL) CAPABILITY(BindlessImagesINTEL)
               CAPABILITY(FPGARegINTEL) CAPABILITY(USMStorageClassesINTEL)
               CAPABILITY(BlockingPipesINTEL) EXTENSION(KHR_untyped_pointers)
               EXTENSION(INTEL_variable_length_array) EXTENSION(INTEL_masked_gather_scatter)
               EXTENSION(INTEL_memory_access_aliasing) EXTENSION(INTEL_bindless_images)
               EXTENSION(INTEL_fpga_reg) EXTENSION(INTEL_usm_storage_classes)
               EXTENSION(INTEL_blocking_pipes)),
        .globals = COMMON TYPE(untyped, "UntypedPointerKHR Function") TYPE(lanes, "Vector %global 2")
                   TYPE(sampler, "Sampler") TYPE(sampled, "SampledImage %image")
                   TYPE(device, "Pointer DeviceOnlyINTEL %uint") TYPE(host, "Pointer HostOnlyINTEL %uint")
                   TYPE(source, "Pipe ReadOnly") TYPE(sink, "Pipe WriteOnly"),
    };
    /* clang-format on */
    static const char *const rows[] = {
        "%r = OpSaveMemoryINTEL %stack",
        "%r = OpVariableLengthArrayINTEL %stack %a_long",
        "%r = OpUntypedVariableLengthArrayINTEL %untyped %float %uint_4",
        "OpRestoreMemoryINTEL %a_untyped",
        "%r = OpMaskedGatherINTEL %v2uint %a_lanes 4 %a_v2bool %uint_0",
        "%r = OpMaskedGatherINTEL %v2uint %a_lanes 0 %a_v2bool %a_v2uint",
        "OpMaskedScatterINTEL %a_v2uint %a_lanes 4 %a_v2bool",
        "%r = OpConvertHandleToImageINTEL %image %uint_1",
        "%r = OpConvertHandleToSamplerINTEL %sampler %a_global",
        "%r = OpConvertHandleToSampledImageINTEL %sampled %uint_1",
        "%r = OpPtrCastToCrossWorkgroupINTEL %global %a_device",
        "%r = OpCrossWorkgroupCastToPtrINTEL %host %a_global",
        "OpReadPipeBlockingINTEL %a_source %a_generic %uint_4 %uint_4",
        "OpWritePipeBlockingINTEL %a_sink %a_generic %uint_4 %uint_4",
        "%r = OpFPGARegINTEL %global %a_global",
    };
    static const snippet cases[] = {
        {SPVW_CODE_STORAGE_CLASS, ">> %r = OpVariableLengthArrayINTEL %global %uint_4"},
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpUntypedVariableLengthArrayINTEL %stack %float %uint_4"},
        {SPVW_CODE_OPERAND_TYPE, ">> " GATHER "%v2float %a_lanes 4 %a_v2bool %float_0"},
        {SPVW_CODE_OPERAND_TYPE, ">> " GATHER "%v3uint %a_lanes 4 %a_v3bool %uint_0"},
        {SPVW_CODE_OPERAND_TYPE, ">> " GATHER "%v2uint %a_lanes 4 %a_v3bool %uint_0"},
        {SPVW_CODE_OPERAND_VALUE, ">> " GATHER "%v2uint %a_lanes 3 %a_v2bool %uint_0"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpPtrCastToCrossWorkgroupINTEL %floats %a_device"},
        {SPVW_CODE_STORAGE_CLASS, ">> %r = OpPtrCastToCrossWorkgroupINTEL %global %a_global"},
        {SPVW_CODE_OPERAND_TYPE, ">> OpReadPipeBlockingINTEL %a_sink %a_generic %uint_4 %uint_4"},
        {ACCEPTED, .annotations = DOMAIN "%list = OpAliasScopeListDeclINTEL %scope %scope"},
        {SPVW_CODE_OPERAND_DEFINITION,
         .annotations = DOMAIN ">> %x = OpAliasScopeDeclINTEL %scope"},
        {SPVW_CODE_OPERAND_DEFINITION,
         .annotations = DOMAIN ">> %x = OpAliasScopeListDeclINTEL %scope %domain"},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}

Test(full_intel, casts_take_no_logical_pointer)
{
    static const snippet cases[] = {
        {SPVW_CODE_LOGICAL_POINTER, ">> %r = OpCrossWorkgroupCastToPtrINTEL %host %v",
         "%global = OpTypePointer CrossWorkgroup %uint %v = OpVariable %global CrossWorkgroup "
         "%host = OpTypePointer HostOnlyINTEL %uint",
         CAPABILITY(USMStorageClassesINTEL) EXTENSION(INTEL_usm_storage_classes)},
    };
    expect_snippets(NULL, cases);
}

Test(full_intel, variants)
{
#define COPY ">> %r = OpConditionalCopyObjectINTEL "
    static const snippet shared = {
        .head = "OpCapability SpecConditionalINTEL OpCapability FunctionVariantsINTEL",
        .globals = "%yes = OpSpecConstantTargetINTEL %bool 1 2 %number = OpSpecConstant %uint 1 "
                   "%no = OpSpecConstantCapabilitiesINTEL %bool Int64",
    };
#define VARIANTS " OpExtension \"SPV_INTEL_function_variants\" "
    static const snippet cases[] = {
        {ACCEPTED, .globals = "%x = OpSpecConstantArchitectureINTEL %bool 1 1 170 1", VARIANTS},
        {SPVW_CODE_OPERAND_VALUE,
         .globals = ">> %x = OpSpecConstantArchitectureINTEL %bool 1 1 173 1", VARIANTS},
        {SPVW_CODE_RESULT_TYPE, .globals = ">> %x = OpSpecConstantTargetINTEL %uint 1", VARIANTS},
        {ACCEPTED, .head = "OpConditionalCapabilityINTEL %yes Int64" VARIANTS
                           "OpConditionalExtensionINTEL %no \"SPV_KHR_fma\""},
        {SPVW_CODE_OPERAND_NOT_CONSTANT,
         .head = ">> OpConditionalCapabilityINTEL %true Int64" VARIANTS},
        {SPVW_CODE_OPERAND_NOT_CONSTANT,
         .head = VARIANTS ">> OpConditionalExtensionINTEL %number \"SPV_KHR_fma\""},
        {ACCEPTED, .head = VARIANTS,
         .interface = "OpConditionalEntryPointINTEL %yes GLCompute %main \"other\""},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, .head = VARIANTS,
         .interface = ">> OpConditionalEntryPointINTEL %true GLCompute %main \"other\""},
        {ACCEPTED, COPY "%mat2 %yes %a_mat2 %no %a_mat2", .head = VARIANTS},
        {SPVW_CODE_OPERAND_COUNT, COPY "%uint", .head = VARIANTS},
        {SPVW_CODE_OPERAND_COUNT, COPY "%uint %yes %uint_1 %no", .head = VARIANTS},
        {SPVW_CODE_OPERAND_TYPE, COPY "%uint %yes %uint_1 %no %int_1", .head = VARIANTS},
        {SPVW_CODE_OPERAND_NOT_CONSTANT, COPY "%uint %true %uint_1", .head = VARIANTS},
        {SPVW_CODE_RESULT_TYPE, COPY "%void %yes %uint_1", .head = VARIANTS},
    };
    expect_snippets(&shared, cases);
}

Test(full_intel, arbitrary_precision)
{
#define UNARY(name) "%r = Op" #name "INTEL %long %a_short 4 4 0 0 0"
#define BINARY(name) "%r = OpArbitraryFloat" #name "INTEL %long %a_short 4 %uint_1 1 4 0 0 0"
    /* clang-format off */
    static const snippet shared = {
        KERNEL(CAPABILITY(ArbitraryPrecisionFloatingPointINTEL)
               CAPABILITY(ArbitraryPrecisionFixedPointINTEL)
               EXTENSION(INTEL_arbitrary_precision_floating_point)
               EXTENSION(INTEL_arbitrary_precision_fixed_point)),
        .globals = COMMON,
    };
    static const char *const rows[] = {
        UNARY(ArbitraryFloatCast), UNARY(ArbitraryFloatCastToInt), UNARY(ArbitraryFloatRSqrt),
        UNARY(ArbitraryFloatLog1p), UNARY(ArbitraryFloatExpm1), UNARY(ArbitraryFloatACosPi),
        UNARY(ArbitraryFloatSin), UNARY(ArbitraryFloatATanPi), UNARY(ArbitraryFloatSinCos),
        UNARY(FixedSqrt), UNARY(FixedRecip), UNARY(FixedSinPi), UNARY(FixedExp),
        BINARY(Add), BINARY(Mul), BINARY(Hypot), BINARY(ATan2), BINARY(PowN),
        "%r = OpArbitraryFloatSinCosPiINTEL %v2short %a_short 4 4 0 0 0",
        "%r = OpFixedSinCosINTEL %v2short %a_short 1 4 4 0 0",
        "%r = OpFixedLogINTEL %long %a_stack 1 4 4 0 0",
        "%r = OpArbitraryFloatGTINTEL %bool %a_short 4 %uint_1 8",
        "%r = OpArbitraryFloatEQINTEL %bool %a_short 4 %uint_1 8",
    };
    /* clang-format on */
    static const snippet cases[] = {
        {SPVW_CODE_RESULT_TYPE, ">> %r = OpFixedSinINTEL %v2short %a_short 1 4 4 0 0"},
        {SPVW_CODE_OPERAND_TYPE, ">> %r = OpArbitraryFloatSqrtINTEL %uint %float_1 4 4 0 0 0"},
    };
    expect_signatures(&shared, rows);
    expect_snippets(&shared, cases);
}
