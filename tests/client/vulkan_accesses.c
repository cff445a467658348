/* Vulkan's rules for accesses to memory, pointers and other operands. */
#include "vulkan_standalone.h"

static const snippet shared = {.target = "vulkan1.3"};

#define CLASS SPVW_CODE_STORAGE_CLASS
#define FEATURE SPVW_CODE_USE_NEEDS_FEATURE
#define BUFFER(class) STRUCT("%uint") VAR(class, "%s") " %e = OpTypePointer " #class " %uint "
#define MEMBER " %c = OpAccessChain %e %v %int_0 "
#define LOCAL " %p = OpTypePointer Function %i %u = OpUndef %i "
#define DECLARE " %v = OpVariable %p Function "
#define HEAP                                                                                       \
    "%p = OpTypeUntypedPointerKHR UniformConstant %v = OpUntypedVariableKHR %p UniformConstant"
#define FROM_HEAP(code, mark, type, head, heap, id)                                                \
    {                                                                                              \
        code, mark " %x = OpLoad %i %v", type HEAP, head,                                          \
            "OpDecorate %v BuiltIn " #heap "HeapEXT", .interface = "%v", .vuid = (id)              \
    }
#define TENSOR "%i = OpTypeTensorARM %float %uint_1"
#define LENGTH " %x = OpArrayLength %uint %v 0"
#define COPY(size) " OpCopyMemorySized %v %v %uint_" #size
#define UNTYPED_BUFFER                                                                             \
    STRUCT("%uint")                                                                                \
    "%p = OpTypeUntypedPointerKHR StorageBuffer %v = OpUntypedVariableKHR %p StorageBuffer %s"

static const snippet memory[] = {
    {ACCEPTED, MEMBER "OpStore %c %uint_0", BUFFER(Uniform), "", BOUND BUFFER_BLOCK,
     .vuid = "06925 06924"},
    {CLASS, MEMBER ">> OpStore %c %uint_0", BUFFER(Uniform), "", BOUND BLOCK, .vuid = "06925"},
    {CLASS, MEMBER ">> OpCopyMemory %c %c", BUFFER(Uniform), "", BOUND BLOCK, .flags = STRICT,
     .vuid = "06925"},
    {CLASS, MEMBER ">> %x = OpAtomicIIncrement %uint %c %uint_1 %uint_0", BUFFER(Uniform), "",
     BOUND BLOCK, .flags = STRICT, .vuid = "06925"},
    {ACCEPTED, MEMBER "%x = OpAtomicLoad %uint %c %uint_1 %uint_0", BUFFER(Uniform), "",
     BOUND BLOCK, .flags = STRICT},
    {SPVW_CODE_OPERAND_TYPE, DECLARE ">> OpStore %v %u", SAMPLER LOCAL, .vuid = "06924"},
    {SPVW_CODE_OPERAND_TYPE, DECLARE ">> OpStore %v %u",
     "%j = OpTypeAccelerationStructureKHR %i = OpTypeArray %j %uint_2" LOCAL, RAYS,
     .vuid = "06924"},
    {ACCEPTED, DECLARE "OpStore %v %u", SAMPLER LOCAL, .flags = RAW_HLSL},
    {SPVW_CODE_OPERAND_TYPE, DECLARE ">> OpStore %v %u", TENSOR LOCAL, TENSORS, .flags = STRICT,
     .vuid = "06924"},

    FROM_HEAP(ACCEPTED, "", SAMPLER, HEAPS, Sampler, "11336"),
    FROM_HEAP(SPVW_CODE_OPERAND_DEFINITION, ">>", SAMPLER, HEAPS, Resource, "11336"),
    FROM_HEAP(ACCEPTED, "", TEXTURE, HEAPS, Resource, "11337"),
    FROM_HEAP(SPVW_CODE_OPERAND_DEFINITION, ">>", TEXTURE, HEAPS, Sampler, "11337"),
    FROM_HEAP(ACCEPTED, "", ACCELERATION, CAP(RayTracingKHR) HEAPS EXT(KHR_ray_tracing), Resource,
              "11339"),
    FROM_HEAP(SPVW_CODE_OPERAND_DEFINITION, ">>", ACCELERATION,
              CAP(RayTracingKHR) HEAPS EXT(KHR_ray_tracing), Sampler, "11339"),
    {SPVW_CODE_OPERAND_DEFINITION, DECLARE ">> %x = OpLoad %i %v", SAMPLER LOCAL, .flags = STRICT,
     .vuid = "11336"},
    {ACCEPTED, DECLARE "%x = OpLoad %i %v", ACCELERATION LOCAL, RAYS, .flags = STRICT},

    {ACCEPTED, LENGTH, RUNTIME STRUCT("%r") VAR(Uniform, "%s"), "", STRIDED BOUND BUFFER_BLOCK,
     .vuid = "11805"},
    {CLASS, ">>" LENGTH, RUNTIME STRUCT("%r") VAR(Uniform, "%s"), "", STRIDED BOUND BLOCK,
     .vuid = "11805"},
    {ACCEPTED, COPY(4), UNTYPED_BUFFER, UNTYPED, BOUND BLOCK, .vuid = "11165"},
    {FEATURE, ">>" COPY(2), UNTYPED_BUFFER, UNTYPED, BOUND BLOCK, .vuid = "11165"},
};
CLIENT_CASES(vulkan_accesses, &shared, memory)

#define STEP " %x = OpPtrAccessChain %e %c %int_1"
#define STEPPED " OpDecorate %e ArrayStride 4 "
#define PHYSICAL_UINT                                                                              \
    " %long = OpTypeInt 64 0 %address = OpConstant %long 16 %e = OpTypePointer "                   \
    "PhysicalStorageBuffer %uint "
#define CONVERT " %c = OpConvertUToPtr %e %address "

static const snippet pointers[] = {
    {ACCEPTED, MEMBER STEP, BUFFER(StorageBuffer), CAP(VariablePointersStorageBuffer),
     BOUND BLOCK STEPPED, .vuid = "07650 07652"},
    {ACCEPTED, MEMBER STEP, BUFFER(Workgroup), CAP(VariablePointers), .vuid = "07651"},
    {CLASS, MEMBER ">>" STEP, BUFFER(Private), CAP(VariablePointers), .vuid = "07650"},
    {FEATURE, MEMBER ">>" STEP, BUFFER(Workgroup), CAP(VariablePointersStorageBuffer),
     .vuid = "07651"},
    {FEATURE, MEMBER ">>" STEP, BUFFER(StorageBuffer), ADDRESSES, BOUND BLOCK STEPPED,
     .memory = PHYSICAL, .vuid = "07652"},

    {ACCEPTED, CONVERT "%x = OpLoad %uint %c Aligned 4 %y = OpConvertPtrToU %long %c",
     PHYSICAL_UINT, ADDRESSES, .memory = PHYSICAL, .vuid = "04708 06314 04710"},
    {SPVW_CODE_MEMORY_OPERANDS, CONVERT ">> %x = OpLoad %uint %c", PHYSICAL_UINT, ADDRESSES,
     .memory = PHYSICAL, .vuid = "04708"},
    {SPVW_CODE_MEMORY_OPERANDS, CONVERT ">> %x = OpLoad %uint %c Aligned 2", PHYSICAL_UINT,
     ADDRESSES, .memory = PHYSICAL, .vuid = "06314"},
    {SPVW_CODE_OPERAND_TYPE, ">> %c = OpConvertUToPtr %e %uint_4", PHYSICAL_UINT, ADDRESSES,
     .memory = PHYSICAL, .vuid = "04710"},
    {SPVW_CODE_RESULT_TYPE, CONVERT ">> %y = OpConvertPtrToU %uint %c", PHYSICAL_UINT, ADDRESSES,
     .memory = PHYSICAL, .vuid = "04710"},
};
CLIENT_CASES(vulkan_accesses, &shared, pointers)

static const snippet strictly = {.target = "vulkan1.2", .flags = STRICT};

#define RESOURCES(class, type)                                                                     \
    " %a = OpTypeArray " type " %uint_2 %e = OpTypePointer " #class " " type VAR(class, "%a")
#define PICK(index) " %n = OpIAdd %int %int_0 %int_1 %c = OpAccessChain %e %v " index " "
#define INDEXED(class, type, declaration, caps, marks, capability, id)                             \
    {ACCEPTED, PICK("%int_1") "%x = OpLoad " type " %c", declaration RESOURCES(class, type), caps, \
     BOUND marks},                                                                                 \
        {ACCEPTED,                                                                                 \
         PICK("%n") "%x = OpLoad " type " %c",                                                     \
         declaration RESOURCES(class, type),                                                       \
         ".version 1.5" caps CAP(capability##ArrayDynamicIndexing),                                \
         BOUND marks,                                                                              \
         .interface = "%v",                                                                        \
         .vuid = (id)},                                                                            \
    {                                                                                              \
        FEATURE, PICK("%n") ">> %x = OpLoad " type " %c", declaration RESOURCES(class, type),      \
            caps, BOUND marks, .vuid = (id)                                                        \
    }
#define MATRIX                                                                                     \
    STRUCT("%mat2")                                                                                \
    VAR(StorageBuffer, "%s")                                                                       \
    "%m = OpTypePointer StorageBuffer %mat2 %e = OpTypePointer StorageBuffer %v2float"
#define MAJOR(order)                                                                               \
    BOUND BLOCK "OpMemberDecorate %s 0 MatrixStride 8 OpMemberDecorate %s 0 " #order "Major"
#define COLUMN "%b = OpAccessChain %m %v %int_0 %c = OpAccessChain %e %b %int_1 "

static const snippet indexes[] = {
    INDEXED(Uniform, "%s", STRUCT("%uint"), "", BLOCK, UniformBuffer, "10127"),
    INDEXED(UniformConstant, "%i", SAMPLER, "", "", SampledImage, "10128"),
    INDEXED(StorageBuffer, "%s", STRUCT("%uint"), "", BLOCK, StorageBuffer, "10129"),
    INDEXED(UniformConstant, "%i", IMAGE("%float 2D 0 0 0 2 R32f"), "", "", StorageImage, "10130"),
    INDEXED(UniformConstant, "%i", IMAGE("%float SubpassData 0 0 0 2 Unknown"),
            CAP(InputAttachment), "OpDecorate %v InputAttachmentIndex 0", InputAttachment, "10131"),
    INDEXED(UniformConstant, "%i", IMAGE("%float Buffer 0 0 0 1 Unknown"), CAP(SampledBuffer), "",
            UniformTexelBuffer, "10132"),
    INDEXED(UniformConstant, "%i", IMAGE("%float Buffer 0 0 0 2 R32f"), CAP(ImageBuffer), "",
            StorageTexelBuffer, "10133"),
    {ACCEPTED, PICK("%n"), SAMPLER RESOURCES(UniformConstant, "%i"), "", BOUND},
    {FEATURE, PICK("%n") "%d = OpAccessChain %q %c %int_0 >> OpStore %d %uint_0",
     STRUCT("%uint") RESOURCES(Uniform, "%s") "%q = OpTypePointer Uniform %uint", "",
     BOUND BUFFER_BLOCK, .vuid = "10129"},

    {ACCEPTED, COLUMN "%x = OpLoad %v2float %c OpStore %c %x", MATRIX, ADDRESSES, MAJOR(Row),
     .memory = PHYSICAL, .vuid = "04709"},
    {ACCEPTED, COLUMN "OpCopyMemory %c %c", MATRIX, ADDRESSES, MAJOR(Col), .memory = PHYSICAL},
    {ACCEPTED, COLUMN "OpCopyMemory %c %c", MATRIX, "", MAJOR(Row)},
    {SPVW_CODE_LOGICAL_POINTER, COLUMN ">> OpCopyMemory %c %c", MATRIX, ADDRESSES, MAJOR(Row),
     .memory = PHYSICAL, .vuid = "04709"},
};
CLIENT_CASES(vulkan_accesses, &strictly, indexes)

#define LONG " %long = OpTypeInt 64 0 %c = OpConstant %long 1 "
#define ROUNDED(mode) "OpDecorate %x FPRoundingMode " #mode
#define HALF "%half = OpTypeFloat 16"
#define MATRICES                                                                                   \
    CAP(CooperativeMatrixKHR)                                                                      \
    CAP(CooperativeMatrixTensorAddressingNV)                                                       \
    CAP(TensorAddressingNV)                                                                        \
    COHERENCE EXT(KHR_cooperative_matrix) EXT(NV_cooperative_matrix2) EXT(NV_tensor_addressing)
#define MATRIX_AT(scope)                                                                           \
    " %m = OpTypeCooperativeMatrixKHR %uint %uint_" #scope " %uint_4 %uint_4 %uint_0 "
#define MATRIX_LOAD " %x = OpCooperativeMatrixLoadKHR %m %v %uint_0 %uint_4"
#define GRAPH(input, output)                                                                       \
    "OpCapability Shader" CAP(GraphARM) CAP(TensorsARM) COHERENCE EXT(ARM_graph) EXT(              \
        ARM_tensors) "OpMemoryModel Logical Vulkan" BOUND                                          \
                     "OpDecorate %w DescriptorSet 0 OpDecorate %w Binding 1 %uint = OpTypeInt 32 " \
                     "0 %uint_0 = OpConstant %uint 0 %uint_1 = OpConstant %uint 1 %u = OpUndef "   \
                     "%uint "                                                                      \
                     "%a = OpTypeArray %uint %uint_1 %shape = OpConstantComposite %a %uint_1 %i "  \
                     "= OpTypeTensorARM %uint %uint_1 %shape" VAR(                                 \
                         UniformConstant,                                                          \
                         "%i") "%w = OpVariable %p UniformConstant %t = OpTypeGraphARM 1 %i %i "   \
                               "OpGraphEntryPointARM %g \"main\" %v %w %g = OpGraphARM %t " input  \
                               " " output " OpGraphEndARM"

static const snippet operands[] = {
    {ACCEPTED, "%x = OpBitCount %long %uint_1", LONG, CAP(Int64), .vuid = "10824"},
    {SPVW_CODE_OPERAND_TYPE, ">> %x = OpBitCount %uint %c", LONG, CAP(Int64), .vuid = "10824"},
    {SPVW_CODE_OPERAND_TYPE, ">> %x = OpBitFieldUExtract %long %c %uint_0 %uint_1", LONG,
     CAP(Int64), .vuid = "10824"},
    {ACCEPTED, "%x = OpBitReverse %long %c", LONG, CAP(Int64),
     .flags = SPVW_OPTION_ALLOW_VULKAN_32_BIT_BITWISE},
    {ACCEPTED, "%x = OpFConvert %half %float_1", HALF, CAP(Float16) CAP(StorageInputOutput16),
     ROUNDED(RTZ), .vuid = "04675"},
    {SPVW_CODE_DECORATION_TARGET, ">> %x = OpFConvert %half %float_1", HALF,
     CAP(Float16) CAP(StorageInputOutput16), ROUNDED(RTP), .vuid = "04675"},

    {ACCEPTED, MATRIX_LOAD, MATRIX_AT(3) VAR(Workgroup, "%uint"), MATRICES,
     .memory = "Logical Vulkan", .vuid = "08973 12243"},
    {CLASS, ">>" MATRIX_LOAD, MATRIX_AT(3) VAR(Private, "%uint"), MATRICES,
     .memory = "Logical Vulkan", .vuid = "08973"},
    {CLASS, ">> OpCooperativeMatrixStoreTensorNV %v %u %l None None",
     MATRIX_AT(3)
         VAR(Private,
             "%uint") "%u = OpUndef %m %t = OpTypeTensorLayoutNV %uint_2 %uint_0 %l = OpUndef %t",
     MATRICES, .memory = "Logical Vulkan", .vuid = "08973"},
    {SPVW_CODE_SCOPE, "", ">>" MATRIX_AT(1), MATRICES, .memory = "Logical Vulkan", .vuid = "12243"},

    {ACCEPTED, .text = GRAPH("%x = OpGraphInputARM %i %uint_0", "OpGraphSetOutputARM %x %uint_0"),
     .flags = STRICT, .vuid = "09931 09932"},
    {SPVW_CODE_OPERAND_NOT_CONSTANT,
     .text = GRAPH(">> %x = OpGraphInputARM %i %u", "OpGraphSetOutputARM %x %uint_0"),
     .flags = STRICT, .vuid = "09931"},
    {SPVW_CODE_OPERAND_NOT_CONSTANT,
     .text = GRAPH("%x = OpGraphInputARM %i %uint_0", ">> OpGraphSetOutputARM %x %u"),
     .flags = STRICT, .vuid = "09932"},
};
CLIENT_CASES(vulkan_accesses, &shared, operands)
