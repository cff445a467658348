/* Offsets and strides in buffers, and where an explicit layout is forbidden. */
#include "cases.h"

#define ALIGNMENT SPVW_CODE_LAYOUT_ALIGNMENT
#define OVERLAP SPVW_CODE_LAYOUT_OVERLAP
#define STRIDE SPVW_CODE_LAYOUT_STRIDE
#define FORBIDDEN SPVW_CODE_LAYOUT_FORBIDDEN

#define STRICT SPVW_OPTION_STRICT
#define RELAXED SPVW_OPTION_RELAX_BLOCK_LAYOUT
#define STANDARD SPVW_OPTION_UNIFORM_BUFFER_STANDARD_LAYOUT
#define SCALAR SPVW_OPTION_SCALAR_BLOCK_LAYOUT
#define WORKGROUP_SCALAR SPVW_OPTION_WORKGROUP_SCALAR_BLOCK_LAYOUT
#define SKIP SPVW_OPTION_SKIP_BLOCK_LAYOUT

#define AT(type, member, offset) " OpMemberDecorate %" #type " " #member " Offset " #offset
#define AT2(type, first, second) AT(type, 0, first) AT(type, 1, second)
#define STEP(type, stride) " OpDecorate %" #type " ArrayStride " #stride
#define LINES(major, stride)                                                                       \
    " OpMemberDecorate %B 0 " #major " OpMemberDecorate %B 0 MatrixStride " #stride
#define BOUND " OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0 "
#define BLOCK " OpDecorate %B Block "
#define POINTER(class) " %p = OpTypePointer " #class " %B "
#define IN(class) POINTER(class) "%v = OpVariable %p " #class
#define BAD_IN(class) POINTER(class) ">> %v = OpVariable %p " #class
#define UNIFORM(members) " %B = OpTypeStruct " members IN(Uniform)
#define STORAGE(members) " %B = OpTypeStruct " members IN(StorageBuffer)
#define FLOATS "%A = OpTypeArray %float %uint_2 "
#define RUNTIME "%A = OpTypeRuntimeArray %float "

static const snippet buffer = {.target = "vulkan1.1", .annotations = BLOCK BOUND};

/* clang-format off */
static const snippet offsets[] = {
    {ACCEPTED, .annotations = AT2(B, 0, 4), .globals = UNIFORM("%float %float")},
    {ACCEPTED, .annotations = AT2(B, 4, 0), .globals = UNIFORM("%float %float")},
    {ALIGNMENT, .annotations = AT2(B, 0, 6), .globals = ">>" UNIFORM("%float %float")},
    {ALIGNMENT, .annotations = AT2(B, 0, 6), .globals = ">>" UNIFORM("%float %float"), .flags = SCALAR},
    {ACCEPTED, .annotations = AT2(B, 0, 6), .globals = UNIFORM("%float %float"), .flags = SKIP},
    {ACCEPTED, .annotations = AT2(B, 0, 6), .globals = UNIFORM("%float %float"), .target = "spv1.3"},
    {ACCEPTED, .annotations = AT2(B, 0, 6), .globals = UNIFORM("%float %float"), .target = "opengl4.5"},

    {ALIGNMENT, .annotations = AT2(B, 0, 4), .globals = ">>" UNIFORM("%float %v3float"), .target = "vulkan1.0"},
    {ACCEPTED, .annotations = AT2(B, 0, 4), .globals = UNIFORM("%float %v3float"), .target = "vulkan1.0", .flags = RELAXED},
    {ACCEPTED, .annotations = AT2(B, 0, 4), .globals = UNIFORM("%float %v3float")},
    {ALIGNMENT, .annotations = AT2(B, 0, 8), .globals = ">>" UNIFORM("%float %v3float")},
    {ACCEPTED, .annotations = AT2(B, 0, 8), .globals = UNIFORM("%float %v3float"), .flags = SCALAR},

    {OVERLAP, .annotations = AT2(B, 0, 8), .globals = ">>" UNIFORM("%v3float %float")},
    {ACCEPTED, .annotations = AT2(B, 0, 12), .globals = UNIFORM("%v3float %float")},
    {OVERLAP, .annotations = AT2(B, 4, 0), .globals = ">>" UNIFORM("%float %v2float")},

    /* A structure's alignment, and the padding after it. */
    {ALIGNMENT, .annotations = AT(S, 0, 0) AT2(B, 0, 4), .globals = "%S = OpTypeStruct %float >>" UNIFORM("%float %S")},
    {ACCEPTED, .annotations = AT(S, 0, 0) AT2(B, 0, 4), .globals = "%S = OpTypeStruct %float" UNIFORM("%float %S"), .flags = STANDARD},
    {OVERLAP, .annotations = AT(S, 0, 0) AT2(B, 0, 12), .globals = "%S = OpTypeStruct %v3float >>" STORAGE("%S %float")},
    {ACCEPTED, .annotations = AT(S, 0, 0) AT2(B, 0, 12), .globals = "%S = OpTypeStruct %v3float" STORAGE("%S %float"), .flags = SCALAR},
    {ACCEPTED, .annotations = AT(S, 0, 0) AT2(B, 0, 16), .globals = "%S = OpTypeStruct %v3float" STORAGE("%S %float")},
    {ALIGNMENT, .annotations = AT(S, 0, 2) AT(B, 0, 0), .globals = ">> %S = OpTypeStruct %float" STORAGE("%S")},
    {ACCEPTED, .annotations = AT2(B, 0, 0), .globals = "%S = OpTypeStruct" STORAGE("%S %float")},
    {OVERLAP, .annotations = AT2(S, 16, 0) AT2(B, 0, 16), .globals = "%S = OpTypeStruct %float %float >>" STORAGE("%S %float"),
     .differs = "offsets need not follow the order of declaration, so the last member need not end a structure"},

    /* Measures do not disturb the rules that read a structure's members. */
    {ACCEPTED, .target = "vulkan1.2", .head = ".version 1.4", .annotations = AT2(B, 0, 4), .globals = "%S = OpTypeStruct %float %float" UNIFORM("%float %float"),
     .body = "%x = OpUndef %B %y = OpCopyLogical %S %x"},

    /* Through a group. */
    {ACCEPTED, .annotations = "OpDecorate %g Offset 4 %g = OpDecorationGroup OpGroupMemberDecorate %g %B 1" AT(B, 0, 0), .globals = UNIFORM("%float %float")},
    {ALIGNMENT, .annotations = "OpDecorate %g Offset 6 %g = OpDecorationGroup OpGroupMemberDecorate %g %B 1" AT(B, 0, 0), .globals = ">>" UNIFORM("%float %float")},
};
CLIENT_CASES(block_layout, &buffer, offsets)

#define PAIR "%S = OpTypeStruct %float %v2float "

static const snippet arrays[] = {
    {ACCEPTED, .annotations = STEP(A, 16) AT(B, 0, 0), .globals = FLOATS UNIFORM("%A")},
    {STRIDE, .annotations = STEP(A, 4) AT(B, 0, 0), .globals = FLOATS ">>" UNIFORM("%A")},
    {ACCEPTED, .annotations = STEP(A, 4) AT(B, 0, 0), .globals = FLOATS UNIFORM("%A"), .flags = STANDARD},
    {ACCEPTED, .annotations = STEP(A, 4) AT(B, 0, 0), .globals = FLOATS STORAGE("%A")},
    {STRIDE, .annotations = STEP(A, 0) AT(B, 0, 0), .globals = FLOATS ">>" STORAGE("%A")},
    {STRIDE, .annotations = AT(B, 0, 0), .globals = RUNTIME ">>" STORAGE("%A")},
    {STRIDE, .annotations = STEP(A, 4) STEP(O, 4) AT(B, 0, 0), .globals = FLOATS "%O = OpTypeArray %A %uint_2 >>" STORAGE("%O")},
    {ACCEPTED, .annotations = STEP(A, 4) STEP(O, 8) AT(B, 0, 0), .globals = FLOATS "%O = OpTypeArray %A %uint_2" STORAGE("%O")},
    {OVERLAP, .annotations = STEP(A, 16) AT2(B, 0, 20), .globals = FLOATS ">>" UNIFORM("%A %float")},
    {ACCEPTED, .annotations = STEP(A, 16) AT2(B, 0, 20), .globals = FLOATS STORAGE("%A %float")},
    {ACCEPTED, .annotations = STEP(A, 4) AT2(B, 0, 4), .globals = RUNTIME STORAGE("%float %A"), .vuid = "04680"},
    {OVERLAP, .annotations = STEP(A, 4) AT2(B, 4, 0), .globals = RUNTIME ">>" STORAGE("%float %A"), .vuid = "04680"},
    {ACCEPTED, .annotations = STEP(A, 4) AT2(B, 0, 4), .globals = "%n = OpSpecConstant %uint 9 %A = OpTypeArray %float %n" STORAGE("%A %float")},
    {OVERLAP, .annotations = STEP(A, 4) AT2(B, 0, 4), .globals = "%n = OpConstant %uint 1073741825 %A = OpTypeArray %float %n >>" STORAGE("%A %float"),
     .differs = "members must not overlap, and this array's size does not fit 32 bits"},

    /* A vector that straddles only where its structure lies. */
    {ACCEPTED, .annotations = AT2(S, 0, 4) AT(B, 0, 16), .globals = PAIR STORAGE("%S")},
    {ALIGNMENT, .annotations = AT2(S, 0, 4) AT(B, 0, 8), .globals = ">> " PAIR STORAGE("%S")},
    {ACCEPTED, .annotations = AT2(S, 0, 4) STEP(A, 24) AT(B, 0, 0), .globals = PAIR "%A = OpTypeArray %S %uint_1" STORAGE("%A")},
    {ALIGNMENT, .annotations = AT2(S, 0, 4) STEP(A, 24) AT(B, 0, 0), .globals = ">> " PAIR "%A = OpTypeArray %S %uint_2" STORAGE("%A")},
    {ACCEPTED, .annotations = AT2(S, 0, 4) STEP(A, 24) AT(B, 0, 0), .globals = PAIR "%A = OpTypeRuntimeArray %S" STORAGE("%A")},
    {ALIGNMENT, .annotations = AT2(S, 0, 4) STEP(A, 24) AT(B, 0, 0), .globals = ">> " PAIR "%A = OpTypeRuntimeArray %S" STORAGE("%A"), .flags = STRICT},
};
CLIENT_CASES(block_layout, &buffer, arrays)

#define WIDE "%M = OpTypeMatrix %v2float 4 "

static const snippet matrices[] = {
    {ACCEPTED, .annotations = LINES(ColMajor, 8) AT(B, 0, 0), .globals = WIDE STORAGE("%M")},
    {STRIDE, .annotations = LINES(ColMajor, 8) AT(B, 0, 0), .globals = WIDE ">>" UNIFORM("%M")},
    {STRIDE, .annotations = LINES(RowMajor, 8) AT(B, 0, 0), .globals = WIDE ">>" STORAGE("%M")},
    {ACCEPTED, .annotations = LINES(RowMajor, 16) AT2(B, 0, 32), .globals = WIDE STORAGE("%M %float")},
    {OVERLAP, .annotations = LINES(ColMajor, 16) AT2(B, 0, 32), .globals = WIDE ">>" STORAGE("%M %float")},
    {STRIDE, .annotations = LINES(ColMajor, 16) STEP(A, 48) AT(B, 0, 0), .globals = "%A = OpTypeArray %mat4 %uint_2 >>" STORAGE("%A")},
    {STRIDE, .annotations = LINES(ColMajor, 12) STEP(A, 48) AT(B, 0, 0), .globals = "%A = OpTypeArray %mat3 %uint_2 >>" STORAGE("%A")},
    {ACCEPTED, .annotations = LINES(ColMajor, 12) STEP(A, 36) AT(B, 0, 0), .globals = "%A = OpTypeArray %mat3 %uint_2" STORAGE("%A"), .flags = SCALAR},
    {ACCEPTED, .annotations = LINES(ColMajor, 0) AT(B, 0, 0), .globals = STORAGE("%mat2")},
    {STRIDE, .annotations = LINES(ColMajor, 0) AT(B, 0, 0), .globals = ">>" STORAGE("%mat2"), .flags = STRICT},
    {OVERLAP, .annotations = LINES(ColMajor, 16) AT2(B, 0, 44), .globals = ">>" STORAGE("%mat3 %float")},
    {ACCEPTED, .annotations = LINES(RowMajor, 16) AT2(B, 0, 44), .globals = STORAGE("%mat3 %float")},
    {OVERLAP, .annotations = LINES(RowMajor, 16) AT2(B, 0, 44), .globals = ">>" STORAGE("%mat3 %float"), .flags = STRICT},
    {ACCEPTED, .annotations = LINES(ColMajor, 16) AT2(B, 0, 44), .globals = STORAGE("%mat3 %float"), .flags = SCALAR,
     .differs = "a matrix is an array of its columns, and the scalar layout leaves no padding after one"},
};
CLIENT_CASES(block_layout, &buffer, matrices)

static const snippet vulkan = {.target = "vulkan1.2"};

#define CROSSING "%B = OpTypeStruct %float %v3float "
#define WORKGROUP ".version 1.4 OpCapability WorkgroupMemoryExplicitLayoutKHR OpExtension \"SPV_KHR_workgroup_memory_explicit_layout\""
#define PHYSICAL .head = "OpCapability PhysicalStorageBufferAddresses OpExtension \"SPV_KHR_physical_storage_buffer\"", .memory = "PhysicalStorageBuffer64 GLSL450"
#define ADDRESS POINTER(PhysicalStorageBuffer) "%address = OpUndef %p"
#define UNTYPED "OpCapability UntypedPointersKHR OpExtension \"SPV_KHR_untyped_pointers\""
#define RAW "%R = OpTypeStruct %float %p = OpTypeUntypedPointerKHR StorageBuffer %v = OpUntypedVariableKHR %p StorageBuffer %R"
#define RAW_BOUND "OpDecorate %R Block" AT(R, 0, 0) BOUND
#define RECORD .head = ".version 1.4 OpCapability RayTracingKHR OpExtension \"SPV_KHR_ray_tracing\"", .model = "RayGenerationKHR"
#define HEAP .head = ".version 1.4 OpCapability DescriptorHeapEXT " UNTYPED " OpExtension \"SPV_EXT_descriptor_heap\"", .interface = "%heap"
#define HEAP_NOTES "OpDecorate %heap BuiltIn ResourceHeapEXT" BLOCK
#define HEAP_BUFFER POINTER(StorageBuffer) "%h = OpTypeUntypedPointerKHR UniformConstant %heap = OpUntypedVariableKHR %h UniformConstant"

static const snippet storage_classes[] = {
    {ACCEPTED, .annotations = BLOCK STEP(A, 4) AT(B, 0, 0), .globals = FLOATS "%B = OpTypeStruct %A" IN(PushConstant)},
    {ALIGNMENT, .annotations = BLOCK AT2(B, 0, 8), .globals = ">> " CROSSING IN(PushConstant)},
    {ACCEPTED, .annotations = "OpDecorate %B BufferBlock" BOUND STEP(A, 4) AT(B, 0, 0), .globals = FLOATS UNIFORM("%A")},
    {ALIGNMENT, .annotations = BLOCK BOUND AT2(B, 0, 8), .globals = ">> " CROSSING "%A = OpTypeArray %B %uint_2 %p = OpTypePointer Uniform %A %v = OpVariable %p Uniform"},

    {ALIGNMENT, .head = WORKGROUP, .annotations = BLOCK AT2(B, 0, 8), .globals = ">> " CROSSING IN(Workgroup), .flags = SCALAR},
    {ACCEPTED, .head = WORKGROUP, .annotations = BLOCK AT2(B, 0, 8), .globals = CROSSING IN(Workgroup), .flags = WORKGROUP_SCALAR},
    {ALIGNMENT, .annotations = BLOCK AT2(B, 0, 8), .globals = ">> " CROSSING IN(PushConstant), .flags = WORKGROUP_SCALAR},

    {ACCEPTED, PHYSICAL, .annotations = AT2(B, 0, 4), .globals = CROSSING ADDRESS},
    {ALIGNMENT, PHYSICAL, .annotations = AT2(B, 0, 8), .globals = ">> " CROSSING ADDRESS},
    {ALIGNMENT, PHYSICAL, .annotations = AT2(B, 0, 4), .globals = ">> " CROSSING ADDRESS, .target = "spv1.5"},
    {ACCEPTED, PHYSICAL, .annotations = AT2(B, 0, 4), .globals = CROSSING ADDRESS, .target = "spv1.5", .flags = RELAXED},
    {ALIGNMENT, PHYSICAL, .annotations = AT2(B, 0, 4), .globals = ">> " CROSSING ADDRESS, .target = "opengl4.5"},
    {ACCEPTED, PHYSICAL, .annotations = AT2(B, 0, 8), .globals = CROSSING POINTER(PhysicalStorageBuffer)},
    {ALIGNMENT, PHYSICAL, .annotations = AT2(B, 0, 8), .globals = ">> " CROSSING POINTER(PhysicalStorageBuffer), .flags = STRICT},
    {STRIDE, PHYSICAL, .annotations = STEP(B, 6), .globals = ">> %B = OpTypeArray %float %uint_2" ADDRESS},
    {ALIGNMENT, PHYSICAL, .annotations = AT2(B, 0, 4), .globals = "OpTypeForwardPointer %p PhysicalStorageBuffer >> %B = OpTypeStruct %float %p" ADDRESS},
    {ACCEPTED, PHYSICAL, .annotations = AT2(B, 0, 8), .globals = "OpTypeForwardPointer %p PhysicalStorageBuffer %B = OpTypeStruct %float %p" ADDRESS},

    {ACCEPTED, .head = UNTYPED, .annotations = RAW_BOUND AT2(B, 0, 4), .globals = CROSSING RAW, .body = "%x = OpLoad %B %v OpStore %v %x"},
    {ALIGNMENT, .head = UNTYPED, .annotations = RAW_BOUND AT2(B, 0, 8), .globals = ">> " CROSSING RAW, .body = "%x = OpLoad %B %v"},
    {ALIGNMENT, .head = UNTYPED, .annotations = RAW_BOUND AT2(B, 0, 8), .globals = ">> " CROSSING RAW, .body = "%x = OpUndef %B OpStore %v %x"},
    {ALIGNMENT, .head = UNTYPED, .annotations = RAW_BOUND AT2(B, 0, 8), .globals = ">> " CROSSING RAW, .body = "%x = OpUntypedAccessChainKHR %p %B %v %uint_0"},
    {STRIDE, .head = UNTYPED, .annotations = RAW_BOUND BLOCK STEP(A, 6) AT(B, 0, 0), .globals = RUNTIME ">> %B = OpTypeStruct %A " RAW, .body = "%x = OpUntypedArrayLengthKHR %uint %B %v 0"},

    {ACCEPTED, RECORD, .annotations = BLOCK AT2(B, 0, 4), .globals = CROSSING IN(ShaderRecordBufferKHR), .flags = STRICT},
    {SPVW_CODE_DECORATION_MISSING, RECORD, .annotations = BLOCK AT(B, 0, 0), .globals = CROSSING BAD_IN(ShaderRecordBufferKHR), .flags = STRICT},
    {STRIDE, RECORD, .annotations = BLOCK AT(B, 0, 0), .globals = ">> %B = OpTypeStruct %mat2" IN(ShaderRecordBufferKHR), .flags = STRICT},
    {ALIGNMENT, RECORD, .annotations = BLOCK AT2(B, 0, 8), .globals = ">> " CROSSING IN(ShaderRecordBufferKHR), .flags = STRICT},

    {ACCEPTED, HEAP, .annotations = HEAP_NOTES AT2(B, 0, 4), .globals = CROSSING HEAP_BUFFER, .body = "%x = OpBufferPointerEXT %p %heap", .flags = STRICT, .vuid = "11346"},
    {SPVW_CODE_DECORATION_MISSING, HEAP, .annotations = HEAP_NOTES, .globals = CROSSING HEAP_BUFFER, .body = ">> %x = OpBufferPointerEXT %p %heap", .flags = STRICT, .vuid = "11346"},
    {ACCEPTED, HEAP, .annotations = HEAP_NOTES AT2(B, 0, 8), .globals = CROSSING HEAP_BUFFER, .body = "%x = OpUntypedAccessChainKHR %h %B %heap %uint_0"},
    {ALIGNMENT, HEAP, .annotations = HEAP_NOTES AT2(B, 0, 8), .globals = ">> " CROSSING HEAP_BUFFER, .body = "%x = OpUntypedAccessChainKHR %h %B %heap %uint_0", .flags = STRICT},
};
CLIENT_CASES(block_layout, &vulkan, storage_classes)

#define LATE .head = ".version 1.5"

static const snippet forbidden[] = {
    {ACCEPTED, .head = ".version 1.4", .annotations = AT2(B, 0, 4), .globals = CROSSING IN(Private), .vuid = "10684"},
    {ACCEPTED, LATE, .globals = CROSSING IN(Private)},
    {FORBIDDEN, LATE, .annotations = AT(B, 1, 4), .globals = CROSSING BAD_IN(Private), .vuid = "10684"},
    {FORBIDDEN, LATE, .annotations = BLOCK, .globals = CROSSING BAD_IN(Private), .vuid = "10684", .flags = SKIP},
    {FORBIDDEN, LATE, .annotations = STEP(A, 4), .globals = FLOATS "%B = OpTypeStruct %A" POINTER(Function), .body = ">> %v = OpVariable %p Function", .vuid = "10684"},
    {FORBIDDEN, LATE, .annotations = STEP(p, 16), .globals = CROSSING BAD_IN(Private), .vuid = "10684"},
    {FORBIDDEN, LATE, .annotations = "OpDecorate %p Offset 0", .globals = CROSSING BAD_IN(Private), .vuid = "10684"},
    {FORBIDDEN, LATE, .annotations = "OpDecorate %B Offset 0", .globals = CROSSING BAD_IN(Private), .vuid = "10684"},
    {FORBIDDEN, LATE, .annotations = "OpDecorate %A Offset 0", .globals = FLOATS "%B = OpTypeStruct %A" BAD_IN(Private), .vuid = "10684"},
    {FORBIDDEN, .annotations = AT2(B, 0, 4), .globals = CROSSING BAD_IN(Workgroup), .vuid = "10684"},
    {ACCEPTED, .head = WORKGROUP, .annotations = AT2(B, 0, 4), .globals = CROSSING IN(Workgroup)},
    {FORBIDDEN, .head = WORKGROUP, .annotations = AT2(B, 0, 4), .globals = CROSSING BAD_IN(Workgroup), .vuid = "10684", .flags = STRICT},
    {FORBIDDEN, .annotations = BOUND STEP(B, 4), .globals = "%s = OpTypeSampler %B = OpTypeArray %s %uint_2" BAD_IN(UniformConstant), .vuid = "10684"},
    {ACCEPTED, .head = ".version 1.5 OpCapability VariablePointers", .annotations = AT2(B, 0, 4), .globals = CROSSING POINTER(StorageBuffer) "%q = OpTypePointer Private %p %v = OpVariable %q Private"},
    {FORBIDDEN, .head = ".version 1.5 OpCapability VariablePointers", .annotations = AT2(B, 0, 4), .globals = CROSSING POINTER(Workgroup) "%q = OpTypePointer Private %p >> %v = OpVariable %q Private", .vuid = "10684"},
};
CLIENT_CASES(block_layout, &vulkan, forbidden)

Test(block_layout, names_the_member_its_offset_its_alignment_and_the_remedy)
{
    static const struct {
        snippet module;
        const char *message;
    } cases[] = {
        {{.annotations = AT2(B, 0, 4), .globals = UNIFORM("%float %v3float"), .target = "vulkan1.0"},
         "OpTypeStruct's member 1 is at offset 4, but needs an alignment of 16; --relax-block-layout allows it, for a device with VK_KHR_relaxed_block_layout"},
        {{.annotations = STEP(A, 4) AT(B, 0, 32), .globals = FLOATS UNIFORM("%A")},
         "OpTypeStruct's member 0 at offset 32 has an ArrayStride of 4, but needs an alignment of 16; --uniform-buffer-standard-layout allows it, for a device with uniformBufferStandardLayout"},
        {{.annotations = AT2(S, 0, 4) STEP(A, 24) AT(B, 0, 0), .globals = PAIR "%A = OpTypeArray %S %uint_2" STORAGE("%A")},
         "OpTypeStruct's member 1 at offset 4 is a vector at byte 28 of the buffer, where it straddles an alignment of 16; --scalar-block-layout allows it, for a device with scalarBlockLayout"},
        {{.head = WORKGROUP, .target = "vulkan1.2", .annotations = AT(S, 0, 0) AT2(T, 0, 12) " OpDecorate %T Block" AT(B, 0, 0),
          .globals = "%S = OpTypeStruct %v3float %T = OpTypeStruct %S %float %q = OpTypePointer Workgroup %T %w = OpVariable %q Workgroup" UNIFORM("%float")},
         "OpTypeStruct's member 1 at offset 12 lies in the padding of the member before it, which leaves offsets from 16 free; --workgroup-scalar-block-layout allows it, for a device with workgroupMemoryExplicitLayoutScalarBlockLayout"},
        {{.annotations = AT2(B, 0, 6), .globals = UNIFORM("%float %float")},
         "OpTypeStruct's member 1 is at offset 6, but needs an alignment of 4"},
    };
    /* clang-format on */

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const spvw_options options = snippet_options(&buffer, &cases[i].module);
        const test_module module = assemble_case(&buffer, &cases[i].module);
        const spvw_error error =
            check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);

        cr_expect_str_eq(message_of(&error), cases[i].message);
        free(module.words);
    }
}
