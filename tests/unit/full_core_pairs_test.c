/* Rules of the core specification, each from either side. */
#include "pair.h"

#define CAP(name) "OpCapability " #name " "
#define EXT(name) "OpExtension \"SPV_" #name "\" "
#define VALUE(name, type) "%" name "_t = " type " %" name " = OpUndef %" name "_t "
#define VARIABLE(name, class, type)                                                                \
    "%" name "_p = OpTypePointer " class " %" type " %" name " = OpVariable %" name "_p " class " "
#define PHYSICAL .memory = "PhysicalStorageBuffer64 GLSL450"

/* clang-format off */
Test(full_core_pairs, arithmetic_and_composites)
{
#define STORED .head = CAP(StorageBuffer16BitAccess) "[" CAP(Float16) "/]"
    static const snippet shared = {
        .globals = "%uints = OpTypeStruct %uint %uint %ints = OpTypeStruct %int %int "
                   "%mixed = OpTypeStruct %int %uint"};
    static const pair pairs[] = {
        PAIR("term-bools", "%r = OpLogicalNot %[bool/int] %true"),
        PAIR("term-ints", "%r = OpNot %[int/float] %int_1"),
        PAIR("term-float", "%r = OpDot %[float/int] %a_v2float %a_v2float"),
        PAIR("term-floats", "%r = OpFRem %[float/int] %float_1 %float_1"),
        PAIR("term-float-vector", "%r = OpVectorTimesScalar %v2[float/int] %a_v2float %float_1"),
        PAIR("term-float-matrix", "%r = OpTranspose %[mat2/v2float] %a_mat2"),
        PAIR("term-matrix-of-result", "%r = OpTranspose %mat2 %a_[mat2/v2float]"),
        PAIR("term-vector-of-result", "%r = OpDot %float %a_v2[float/int] %a_v2float"),
        PAIR("term-floats-same-count", "%r = OpIsNan %bool %a_[/v2]float"),
        PAIR("term-uints-same-size", "%r = OpUDiv %uint %uint_1 %[uint/int]_1"),
        PAIR("term-floats-to-convert", "%r = OpConvertFToS %int %[float/int]_1"),
        PAIR("term-ints-to-convert", "%r = OpConvertSToF %float %[int/float]_1"),
        PAIR("extended-result-integer-pair", "%r = OpSMulExtended %[ints/mixed] %int_1 %int_1"),
        PAIR("extended-result-unsigned-pair", "%r = OpUMulExtended %[uints/ints] %uint_1 %uint_1"),
        PAIR("vector-result-type", "%r = OpVectorShuffle %[v2/]int %a_v2int %a_v2int 0 1"),
        PAIR("operand-is-value", "%r = OpCopyObject %int [%int_1/%entry]"),
        PAIR("copy-object-not-void", "%n = OpFunctionCall %void %f %r = OpCopyObject [%int %int_1/%void %n]",
             .functions = "%f = OpFunction %void None %main_type %l = OpLabel OpReturn OpFunctionEnd"),
        PAIR("computed-result-not-storage-only", "%r = OpConvertUToF %half %uint_1", "%half = OpTypeFloat 16", STORED),
        PAIR("float-is-ieee", "%r = OpIsNan %bool %x", VALUE("x", "OpTypeFloat 16 [/BFloat16KHR]"),
             CAP(Float16) CAP(BFloat16TypeKHR) EXT(KHR_bfloat16)),
        PAIR("dot-bfloat16-capability", "%r = OpDot %b %x %x",
             "%b = OpTypeFloat 16 BFloat16KHR " VALUE("x", "OpTypeVector %b 2"),
             CAP(BFloat16TypeKHR) "[" CAP(BFloat16DotProductKHR) "/]" EXT(KHR_bfloat16)),
    };
    expect_pairs(&shared, pairs);
}

Test(full_core_pairs, pointers)
{
#define BUFFER(member) \
    "%list = OpTypeRuntimeArray %" member " %block = OpTypeStruct %list " \
    VARIABLE("b", "StorageBuffer", "block") "%p = OpTypePointer StorageBuffer %" member " "
#define LAID_OUT .annotations = "OpDecorate %block Block OpMemberDecorate %block 0 Offset 0 " \
    "OpDecorate %list ArrayStride 16 OpMemberDecorate %block 0 ColMajor " \
    "OpMemberDecorate %block 0 MatrixStride 8"
#define ELEMENT "%e = OpAccessChain %p %b %int_0 %int_0 "
#define FAR "%far_p = OpTypePointer PhysicalStorageBuffer %uint %far = OpUndef %far_p "
#define ADDRESSES ".version 1.5 " CAP(PhysicalStorageBufferAddresses) CAP(Int64) CAP(VariablePointers)
    static const snippet shared = {0};
    static const pair pairs[] = {
        PAIR("address-conversion-model", "%r = OpConvertPtrToU %uint %far", FAR, ADDRESSES,
             .memory = "[PhysicalStorageBuffer64/Logical] GLSL450"),
        PAIR("address-conversion-storage", "%r = OpConvertUToPtr %p %uint_1",
             "%p = OpTypePointer [PhysicalStorageBuffer/StorageBuffer] %uint", ADDRESSES, PHYSICAL),
        PAIR("address-conversion-count", "%r = OpConvertPtrToU %v[2/3]uint %x",
             "%p = OpTypePointer CrossWorkgroup %uint " VALUE("x", "OpTypeVector %p 2"),
             CAP(MaskedGatherScatterINTEL) EXT(INTEL_masked_gather_scatter), .model = "Kernel"),
        PAIR("pointer-comparison-not-physical", ELEMENT "%r = OpPtrEqual %bool [%e %e/%far %far]",
             BUFFER("uint") FAR, ADDRESSES, LAID_OUT, .interface = "%b", PHYSICAL),
        PAIR("select-pointer-capability", ELEMENT "%r = OpSelect %p %true [%e %e/%int_1 %int_1]", BUFFER("uint"),
             "[" CAP(VariablePointers) "/]", LAID_OUT),
        PAIR("operand-logical-pointer", ELEMENT "%r = OpCompositeConstruct %v2uint %uint_1 [%uint_1/%e]",
             BUFFER("uint"), LAID_OUT),
        PAIR("result-logical-pointer", "%r = OpBitcast [%uint/%p] %int_1", BUFFER("uint"), LAID_OUT),
        PAIR("variable-pointer-no-length", "%c = OpSelect %b_p %true %b %b %r = OpArrayLength %uint [%b/%c] 0",
             BUFFER("uint"), CAP(VariablePointers), LAID_OUT),
        PAIR("variable-pointer-no-matrix-access",
             ELEMENT "%c = OpSelect %u %true %raw %raw %r = OpLoad [%v2float/%mat2] %c",
             BUFFER("mat2") "%u = OpTypeUntypedPointerKHR StorageBuffer "
             "%raw = OpUntypedVariableKHR %u StorageBuffer",
             CAP(VariablePointers) CAP(UntypedPointersKHR) EXT(KHR_untyped_pointers), LAID_OUT),
        PAIR("raw-chain-robust-storage",
             "%r = OpRawAccessChainNV %far_p %far %uint_4 %uint_0 %uint_0 [None/RobustnessPerComponentNV]",
             FAR, ADDRESSES CAP(RawAccessChainsNV) EXT(NV_raw_access_chains), PHYSICAL),
        PAIR("raw-access-aligned", "%r = OpRawAccessChainNV %p %b %uint_0 %uint_0 %uint_0 "
             "OpStore %r %uint_1 [Aligned 4/]", BUFFER("uint"), CAP(RawAccessChainsNV) EXT(NV_raw_access_chains), LAID_OUT),
        PAIR("pointer-to-data", "OpCopyMemory %x %x", .model = "Kernel",
             .globals = VALUE("x", "OpTypePointer [CrossWorkgroup %uint/CodeSectionINTEL %main_type]"),
             .head = CAP(FunctionPointersINTEL) EXT(INTEL_function_pointers)),
        PAIR("copy-not-storage-only", "OpCopyMemory %b %b", "%half = OpTypeFloat 16 %block = OpTypeStruct %half "
             VARIABLE("b", "StorageBuffer", "block"), STORED,
             "OpDecorate %block Block OpMemberDecorate %block 0 Offset 0"),
        PAIR("store-not-void", "%n = OpFunctionCall %void %f OpStore %x [%uint_1/%n]",
             VALUE("x", "OpTypeUntypedPointerKHR CrossWorkgroup"),
             CAP(UntypedPointersKHR) EXT(KHR_untyped_pointers), .model = "Kernel",
             .functions = "%f = OpFunction %void None %main_type %l = OpLabel OpReturn OpFunctionEnd"),
        PAIR("function-pointer-target", .model = "Kernel",
             .globals = "%p = OpTypePointer CodeSectionINTEL %main_type "
                        "%r = OpConstantFunctionPointerINTEL %p [%f/%uint_1]",
             .head = CAP(FunctionPointersINTEL) EXT(INTEL_function_pointers),
             .functions = "%f = OpFunction %void None %main_type %l = OpLabel OpReturn OpFunctionEnd"),
    };
    expect_pairs(&shared, pairs);
}

Test(full_core_pairs, decorations_and_modes)
{
#define GROUP(decoration, targets) \
    .annotations = "OpDecorate %g " decoration " %g = OpDecorationGroup OpGroupDecorate %g " targets
#define HEAP .head = ".version 1.6 " CAP(DescriptorHeapEXT) EXT(EXT_descriptor_heap) EXT(KHR_untyped_pointers)
    static const snippet shared = {
        .globals = "%s = OpTypeStruct %mat2 " VARIABLE("in", "Input", "float") VARIABLE("own", "Private", "float")};
    static const pair pairs[] = {
        PAIR("block-target", GROUP("Block", "[%s/%int]")),
        PAIR("location-target", GROUP("Location 0", "[%in/%int_1]")),
        PAIR("decoration-not-opposed", .annotations = "OpDecorate [%in/%own] Aliased OpDecorate %own Restrict"),
        PAIR("decoration-on-member", .annotations = "[OpMemberDecorate %s 0/OpDecorate %s] RowMajor"),
        PAIR("member-decoration-allowed", .annotations = "[OpDecorate %in/OpMemberDecorate %s 0] Binding 0"),
        PAIR("decoration-takes-strings", .head = ".version 1.4", .annotations = "OpDecorate[/String] %in Location 0"),
        PAIR("unsigned-wrap-not-negation", "%r = [OpIAdd %int %int_1/OpSNegate %int] %int_1",
             .head = ".version 1.4", .annotations = "OpDecorate %r NoUnsignedWrap"),
        PAIR("decoration-takes-ids", .annotations = "OpDecorate[/Id] %own RelaxedPrecision"),
        PAIR("decoration-on-array", HEAP, .annotations = "OpDecorateId [%list/%t] ArrayStrideIdEXT %uint_4",
             .globals = "%t = OpTypeSampler %list = OpTypeRuntimeArray %t"),
        PAIR("member-decoration-id-is-offset", HEAP, .globals = "%t = OpTypeSampler %list = OpTypeRuntimeArray %t",
             .annotations = "[OpDecorateId %list/OpMemberDecorateIdEXT %s 0] ArrayStrideIdEXT %uint_4"),
        PAIR("workgroup-size-type", .annotations = "OpDecorate %size BuiltIn WorkgroupSize",
             .globals = "%size = OpSpecConstantComposite [%v3uint %uint_1/%v2uint] %uint_1 %uint_1"),
        PAIR("mode-targets-entry-point", .modes = "OpExecutionMode [%main/%f] LocalSize 1 1 1",
             .functions = "%f = OpFunction %void None %main_type %l = OpLabel OpReturn OpFunctionEnd"),
    };
    expect_pairs(&shared, pairs);
}

Test(full_core_pairs, control_flow)
{
#define LOOP(targets, rest) \
    "OpBranchConditional %true %h %h %h = OpLabel OpLoopMerge " targets " None " rest " %m = OpLabel"
    static const snippet shared = {0};
    static const pair pairs[] = {
        PAIR("branch-not-to-first-block", "OpBranch [%next/%entry] %next = OpLabel"),
        PAIR("loop-merge-distinct", LOOP("%m [%c/%m]", "OpBranch %c %c = OpLabel OpBranch %h")),
        PAIR("back-edge-block-targets",
             LOOP("%m %c", "OpBranch %c %c = OpLabel OpBranchConditional %true %h [%m/%e] %e = OpLabel OpReturn")),
        PAIR("continue-target-dominated",
             "OpBranch %next %h = OpLabel OpLoopMerge %m [%h/%next] None OpBranch %m %m = OpLabel OpReturn "
             "%next = OpLabel"),
    };
    expect_pairs(&shared, pairs);
}

Test(full_core_pairs, kernels)
{
#define ATOMIC(good, bad) "%s = OpConstant %uint [" #good "/" #bad "]"
    static const snippet shared = {
        .model = "Kernel",
        .head = CAP(Pipes) CAP(PipeStorage) CAP(GenericPointer) CAP(Groups) CAP(ImageBasic) CAP(GroupNonUniformShuffle),
        .globals = VARIABLE("x", "CrossWorkgroup", "uint") VARIABLE("near", "Workgroup", "uint")
                   VALUE("any", "OpTypePointer Generic %uint") VALUE("event", "OpTypeEvent")
                   VALUE("in", "OpTypePipe ReadOnly") VALUE("out", "OpTypePipe WriteOnly")
                   VALUE("both", "OpTypePipe ReadWrite") "%storage = OpTypePipeStorage"};
    static const pair pairs[] = {
        PAIR("term-write-pipe", "%r = OpWritePipe %uint [%out/%in] %any %uint_4 %uint_4"),
        PAIR("term-generic-pointer", "%r = OpWritePipe %uint %out [%any/%x] %uint_4 %uint_4"),
        PAIR("term-either-pipe", "%r = OpGetMaxPipePackets %uint [%in/%both] %uint_4 %uint_4"),
        PAIR("term-pipe-storage", .globals = "%r = OpConstantPipeStorage [%storage/%uint] 4 4 1"),
        PAIR("term-event", "%r = OpGroupAsyncCopy %event_t %uint_2 %x %near %uint_1 %uint_1 [%event/%uint_0]"),
        PAIR("term-uint", "%r = OpGroupNonUniformShuffle %uint %uint_3 %uint_1 %[uint/float]_1"),
        PAIR("semantics-load-order", "%r = OpAtomicLoad %uint %x %uint_1 %s", ATOMIC(514, 516)),
        PAIR("semantics-store-order", "OpAtomicStore %x %uint_1 %s %uint_1", ATOMIC(516, 514)),
        PAIR("semantics-uniform-capability", "OpMemoryBarrier %uint_1 %s", ATOMIC(514, 66)),
        PAIR("unequal-semantics-no-release",
             "%r = OpAtomicCompareExchange %uint %x %uint_1 %e %s %uint_1 %uint_0",
             "%e = OpConstant %uint 520 " ATOMIC(514, 516)),
        PAIR("unequal-semantics-order",
             "%r = OpAtomicCompareExchange %uint %x %uint_1 %s %u %uint_1 %uint_0",
             "%u = OpConstant %uint 514 " ATOMIC(514, 0)),
        PAIR("term-number32s", "%r = OpImageSampleExplicitLod %v4float %s %a_v2[uint/bool] Lod %float_0",
             "%i = OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly " VALUE("s", "OpTypeSampledImage %i")),
        PAIR("term-numbers", "%r = OpImageRead %v4[float/bool] %i %a_v2uint",
             VALUE("i", "OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly")),
    };
    expect_pairs(&shared, pairs);
}

Test(full_core_pairs, images_and_stages)
{
#define UNTYPED_TEXEL(type, base) \
    "%r = OpUntypedImageTexelPointerEXT " type " %i " base " %a_v2int %int_0", \
    "%i = OpTypeImage %uint 2D 0 0 0 2 R32ui %raw = OpTypeUntypedPointerKHR Image " \
    "%typed = OpTypePointer Image %uint %heap_p = OpTypeUntypedPointerKHR UniformConstant " \
    "%heap = OpUntypedVariableKHR %heap_p UniformConstant %i " VARIABLE("v", "UniformConstant", "i"), \
    CAP(UntypedPointersKHR) CAP(DescriptorHeapEXT) EXT(KHR_untyped_pointers) EXT(EXT_descriptor_heap)
#define TEXTURE "%i = OpTypeImage %float 2D 0 0 0 1 Unknown %both = OpTypeSampledImage %i "
    static const snippet shared = {0};
    static const pair pairs[] = {
        PAIR("texel-pointer-untyped", UNTYPED_TEXEL("[%raw/%typed]", "%heap")),
        PAIR("texel-pointer-base-untyped", UNTYPED_TEXEL("%raw", "[%heap/%v]")),
        PAIR("image-format-not-tile", "%r = OpImageQueryFormat %uint %i", .model = "Kernel",
             .globals = VALUE("i", "OpTypeImage %float [2D/TileImageDataEXT] 0 0 0 2 Unknown"),
             .head = CAP(TileImageColorReadAccessEXT) EXT(EXT_shader_tile_image)),
        PAIR("tile-attachment-not-queried", "%x = OpLoad %i %v %r = OpImageQuerySize %v2int %x",
             "%i = OpTypeImage %float 2D 0 0 0 2 Rgba8 " VARIABLE("v", "[UniformConstant/TileAttachmentQCOM]", "i"),
             CAP(ImageQuery) CAP(TileShadingQCOM) EXT(QCOM_tile_shading) ".version 1.4",
             "OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0", "Fragment", "%v"),
        PAIR("sampled-image-consumer", "%x = OpUndef %i %made = OpSampledImage %both %x %s "
             "%old = OpUndef %both %r = OpCompositeConstruct %one [%old/%made]",
             TEXTURE VALUE("s", "OpTypeSampler") "%one = OpTypeArray %both %int_1"),
        PAIR("block-match-texture-decorated",
             "%x = OpLoad %both %v %r = OpImageBlockMatchSSDQCOM %v4float %x %a_v2uint %x %a_v2uint %a_v2uint",
             TEXTURE VARIABLE("v", "UniformConstant", "both"),
             ".version 1.4 " CAP(TextureBlockMatchQCOM) EXT(QCOM_image_processing),
             "[OpDecorate %v BlockMatchTextureQCOM/]", "Fragment", "%v"),
        PAIR("stage-geometry", "OpEndPrimitive", .head = CAP(Geometry), .model = "[Geometry/Vertex]",
             .modes = "[OpExecutionMode %main InputPoints OpExecutionMode %main OutputPoints/]"),
        PAIR("interlock-has-mode", "OpBeginInvocationInterlockEXT OpEndInvocationInterlockEXT",
             .head = CAP(FragmentShaderPixelInterlockEXT) EXT(EXT_fragment_shader_interlock), .model = "Fragment",
             .interface = "[OpExecutionMode %main PixelInterlockOrderedEXT/]", .target = "vulkan1.3"),
    };
    expect_pairs(&shared, pairs);
}

Test(full_core_pairs, rays)
{
#define HIT(type) "%hit_t = " type " " VARIABLE("hit", "Private", "hit_t")
    static const snippet shared = {
        .head = ".version 1.4 " CAP(RayTracingKHR) CAP(RayQueryKHR) CAP(ShaderInvocationReorderNV)
                CAP(ShaderInvocationReorderEXT) EXT(KHR_ray_tracing) EXT(KHR_ray_query)
                EXT(NV_shader_invocation_reorder) EXT(EXT_shader_invocation_reorder),
        .model = "RayGenerationKHR", .interface = "%data %own %query",
        .globals = VARIABLE("data", "CallableDataKHR", "int") VARIABLE("own", "Private", "int")
                   "%query_t = OpTypeRayQueryKHR " VARIABLE("query", "Private", "query_t")};
    static const pair pairs[] = {
        PAIR("term-callable-data", "OpExecuteCallableKHR %uint_0 [%data/%own]"),
        PAIR("ray-termination-in-any-hit", "OpIgnoreIntersectionKHR %next = OpLabel", .model = "[AnyHit/Miss]KHR",
             .interface = ""),
        PAIR("term-float32-x3", "%r = OpRayQueryGetWorldRayOriginKHR %v[3/4]float %query"),
        PAIR("term-transform", "%r = OpRayQueryGetIntersectionWorldToObjectKHR %m %query %uint_0",
             "%m = OpTypeMatrix %v3float [4/2]"),
        PAIR("stage-ray-generation", "OpReorderThreadWithHintNV %uint_1 %uint_1",
             .model = "[RayGeneration/Miss]KHR"),
        PAIR("term-attributes-nv", "OpHitObjectGetAttributesNV %hit [%at/%own]",
             HIT("OpTypeHitObjectNV") VARIABLE("at", "HitObjectAttributeNV", "int"),
             .interface = "%hit %at %own"),
        PAIR("storage-class-fits-model", "OpStore %at %int_1", VARIABLE("at", "HitObjectAttributeNV", "int"),
             .model = "[Miss/AnyHit]KHR", .interface = "%at"),
        PAIR("term-hit-ext", "OpHitObjectRecordEmptyEXT [%hit/%query]", HIT("OpTypeHitObjectEXT"),
             .interface = "%hit %query"),
    };
    expect_pairs(&shared, pairs);
}

Test(full_core_pairs, cooperative_types_and_tensors)
{
#define MATRIX(name, type, scope, use) \
    VALUE(name, "OpTypeCooperativeMatrixKHR %" type " %uint_" scope " %n8 %n8 %uint_" use)
#define NV_MATRIX VALUE("nv", "OpTypeCooperativeMatrixNV %float %uint_3 %n8 %n8"), \
    CAP(CooperativeMatrixNV) EXT(NV_cooperative_matrix)
#define QCOM CAP(Int8) CAP(CooperativeMatrixConversionQCOM) EXT(QCOM_cooperative_matrix_conversion)
#define TENSORS CAP(TensorsARM) EXT(ARM_tensors)
    static const snippet shared = {
        .head = ".version 1.6 " CAP(VulkanMemoryModel) CAP(CooperativeMatrixKHR),
        .memory = "Logical Vulkan", .interface = "%near", .modes = "OpExecutionMode %main LocalSize 32 1 1",
        .globals = "%n8 = OpConstant %uint 8 " VARIABLE("near", "Workgroup", "float")
                   MATRIX("a", "float", "3", "0") MATRIX("b", "float", "3", "1") MATRIX("c", "float", "3", "2")};
#define KHR EXT(KHR_cooperative_matrix)
    static const pair pairs[] = {
        PAIR("term-khr-matrix", "%r = OpCooperativeMatrixMulAddKHR %c_t [%a/%a_mat2] %b %c", .head = KHR),
        PAIR("cooperative-use-a", "%r = OpCooperativeMatrixMulAddKHR %c_t [%a/%b] %b %c", .head = KHR),
        PAIR("cooperative-scopes-agree", "%r = OpCooperativeMatrixMulAddKHR %c_t [%a/%wide] %b %c",
             MATRIX("wide", "float", "2", "0"), KHR),
        PAIR("element-names-type", .globals = "%r = OpTypeCooperativeMatrixKHR [%int/%int_1] %uint_3 %n8 %n8 %uint_0",
             .head = KHR),
        PAIR("interleaved-capability", "%r = OpCooperativeMatrixLoadKHR %c_t %near %layout %uint_1",
             "%layout = OpConstant %uint 4202",
             "[" CAP(CooperativeMatrixLayoutsARM) "/]" KHR EXT(ARM_cooperative_matrix_layouts)),
        PAIR("term-nv-matrix", "%r = OpCooperativeMatrixMulAddNV %nv_t [%nv/%a] %nv %nv", NV_MATRIX KHR),
        PAIR("product-not-nv-matrix", "%r = OpFMul [%a_t %a %a/%nv_t %nv %nv]", NV_MATRIX KHR),
        PAIR("term-constant-bool", "%t = OpCopyObject %bool %true "
             "%r = OpCooperativeMatrixLoadNV %nv_t %near %uint_1 [%true/%t]", NV_MATRIX KHR),
        PAIR("term-id-vector", "%r = OpCooperativeVectorLoadNV [%long/%v2float] %list %uint_0",
             "%long = OpTypeVectorIdEXT %float %n8 %floats = OpTypeArray %float %n8 "
             VARIABLE("list", "Workgroup", "floats"), CAP(CooperativeVectorNV) KHR EXT(NV_cooperative_vector),
             .interface = "%list"),
        PAIR("term-tensor-layout", "%r = OpCreateTensorLayoutNV [%layout/%uint]",
             "%layout = OpTypeTensorLayoutNV %uint_2 %uint_0", CAP(TensorAddressingNV) KHR EXT(NV_tensor_addressing)),
        PAIR("array-movable", "%r = OpBitCastArrayQCOM %to %from",
             "%byte = OpTypeInt 8 0 %to = OpTypeArray %float %uint_2 " VALUE("from", "OpTypeArray [%uint %uint_2/%byte %n8]"),
             QCOM KHR),
        PAIR("matrix-array-accumulator", "%r = OpCompositeConstructCoopMatQCOM %m_t %row",
             "%byte = OpTypeInt 8 0 " MATRIX("m", "[uint/byte]", "3", "2") VALUE("row", "OpTypeArray %[uint/byte] %n8"),
             QCOM KHR),
        PAIR("replicate-tensor-shaped", "%r = OpCompositeConstructReplicateEXT %t %float_1",
             "%one = OpTypeArray %uint %uint_1 %shape = OpConstantComposite %one %uint_2 "
             "%t = OpTypeTensorARM %float %uint_1 [%shape/]",
             CAP(ReplicatedCompositesEXT) TENSORS KHR EXT(EXT_replicated_composites)),
        PAIR("graph-result", .head = CAP(GraphARM) TENSORS KHR EXT(ARM_graph),
             .globals = "%t = OpTypeTensorARM %float %uint_2 %graph = OpTypeGraphARM 0 %t "
                        "%k = OpGraphConstantARM %t 1 " VARIABLE("out", "UniformConstant", "t"),
             .functions = "OpGraphEntryPointARM %g \"g\" %out %g = OpGraphARM %graph "
                          "OpGraphSetOutputARM %k %uint_0 OpGraphEndARM "
                          "%other = OpGraphARM [%graph/%t] OpGraphSetOutputARM %k %uint_0 OpGraphEndARM"),
    };
    expect_pairs(&shared, pairs);
}
/* clang-format on */
