/* A view's types, members and constants. */
#include <string.h>

#include "instances.h"
#include "view.h"

#define BASICS                                                                                     \
    " %1 = OpTypeInt 32 0 %2 = OpTypeInt 32 1 %3 = OpTypeFloat 32 %4 = OpTypeBool"                 \
    " %5 = OpTypeInt 64 0 %6 = OpTypeInt 8 1 %7 = OpTypeVector %3 3 %8 = OpConstant %1 8 "

enum { SUBJECT = 50 };

static spvw_type type_of(const char *text, spvw_status wanted)
{
    spvw_type type = {0};

    expect_equal_at(spvw_module_type(view_of(assemblef("%s%s", BASICS, text)), SUBJECT, &type),
                    wanted, text, __FILE__, __LINE__);
    return type;
}

Test(view_types, tells_every_type_and_constant_of_the_grammar_from_all_else)
{
    size_t type_count = 0;

    for (size_t i = 0; i < instance_count; i++) {
        const char *name = instances[i].name;
        const spvw_module *view = view_of(instance_module(&instances[i]));
        spvw_constant constant;
        spvw_inst inst;
        spvw_type type;

        if (spvw_module_definition(view, INSTANCE_RESULT, &inst) != SPVW_OK) {
            continue;
        }
        const bool is_type = spvw_module_type(view, INSTANCE_RESULT, &type) != SPVW_NOT_FOUND;
        expect_equal_at(is_type, strncmp(name, "OpType", 6) == 0, name, __FILE__, __LINE__);
        expect_equal_at(spvw_module_constant(view, INSTANCE_RESULT, &constant) != SPVW_NOT_FOUND,
                        strncmp(name, "OpConstant", 10) == 0 ||
                            strncmp(name, "OpSpecConstant", 14) == 0,
                        name, __FILE__, __LINE__);
        /* A type that has operands must show them. */
        if (is_type && inst.word_count > 2) {
            expect_equal_at(type.element_id != 0 || type.as.reserved[0] != 0 ||
                                type.as.reserved[1] != 0 || inst.words[2] == 0,
                            true, name, __FILE__, __LINE__);
        }
        type_count += is_type;
    }
    cr_expect_gt(type_count, 50);
}

Test(view_types, decodes_operands)
{
    spvw_type t = type_of("%50 = OpTypeFloat 16 BFloat16KHR", SPVW_OK);
    expect_equal(t.as.number.width, 16);
    expect_equal(t.as.number.kind, SPVW_NUMBER_BFLOAT16);
    expect_equal(t.as.number.encoding, SPVW_FP_ENCODING_BFLOAT16_KHR);
    expect_equal(type_of("%50 = OpTypeInt 7 1", SPVW_OK).as.number.kind, SPVW_NUMBER_SIGNED);

    t = type_of("%50 = OpTypeImage %3 Cube 2 1 0 2 Rgba8 WriteOnly", SPVW_OK);
    expect_equal(t.element_id, 3);
    expect_equal(t.as.image.dim, SPVW_DIM_CUBE);
    expect_equal(t.as.image.depth * 100 + t.as.image.arrayed * 10 + t.as.image.multisampled, 210);
    expect_equal(t.as.image.sampled, 2);
    expect_equal(t.as.image.format, SPVW_IMAGE_FORMAT_RGBA8);
    expect_equal(t.as.image.access, SPVW_ACCESS_QUALIFIER_WRITE_ONLY);

    t = type_of("OpDecorate %50 ArrayStride 16 %50 = OpTypeArray %7 %8", SPVW_OK);
    expect_equal(t.as.sequence.length.value, 8);
    expect_equal(t.as.sequence.stride, 16);
    expect_equal(type_of("%50 = OpTypeMatrix %7 2", SPVW_OK).as.sequence.length.value, 2);
    expect_equal(type_of("%50 = OpTypeVectorIdEXT %3 %8", SPVW_OK).as.sequence.length.value, 8);
    expect_equal(type_of("%50 = OpTypeRuntimeArray %3", SPVW_OK).as.sequence.length.is_runtime, 1);
    expect_string(type_of("%50 = OpTypeOpaque \"handle\"", SPVW_OK).as.opaque.name, "handle");
    expect_equal(type_of("%50 = OpTypePipe ReadWrite", SPVW_OK).as.pipe.access, 2);

    t = type_of("%50 = OpTypePointer Workgroup %7", SPVW_OK);
    expect_equal(t.as.pointer.storage_class, SPVW_STORAGE_CLASS_WORKGROUP);
    expect_equal(t.element_id, 7);

    t = type_of("%50 = OpTypeFunction %1 %2 %3", SPVW_OK);
    expect_equal(t.as.function.parameter_ids.count, 2);
    expect_equal(t.as.function.parameter_ids.words[1], 3);

    t = type_of("%50 = OpTypeCooperativeMatrixKHR %3 %11 %12 %13 %14", SPVW_OK);
    expect_equal(t.as.cooperative_matrix.scope_id * 100 + t.as.cooperative_matrix.rows_id, 1112);
    expect_equal(t.as.cooperative_matrix.columns_id * 100 + t.as.cooperative_matrix.use_id, 1314);
    t = type_of("%50 = OpTypeCooperativeMatrixNV %3 %11 %12 %13", SPVW_OK);
    expect_equal(t.as.cooperative_matrix.use_id, 0);
    t = type_of("%50 = OpTypeTensorARM %3 %11", SPVW_OK);
    expect_equal(t.as.tensor.rank_id * 100 + t.as.tensor.shape_id, 1100);
    t = type_of("%50 = OpTypeTensorLayoutNV %11 %12", SPVW_OK);
    expect_equal(t.as.tensor_layout.dim_id * 100 + t.as.tensor_layout.clamp_mode_id, 1112);
    t = type_of("%50 = OpTypeTensorViewNV %11 %12 %13", SPVW_OK);
    expect_equal(t.as.tensor_view.dim_id * 100 + t.as.tensor_view.has_dimensions_id, 1112);
    expect_equal(t.as.tensor_view.permutation_ids.words[0], 13);
    t = type_of("%50 = OpTypeGraphARM 1 %11 %12", SPVW_OK);
    expect_equal(t.as.graph.input_count * 100 + t.as.graph.type_ids.count, 102);
}

Test(view_types, gives_a_status_for_wrong_and_cyclic_ids)
{
    static const char *const broken[] = {
        "%50 = OpTypeVector %49 2",
        "%50 = OpTypeVector %8 2",
        "%50 = OpTypeArray %50 %8",
        "%50 = OpTypeArray %51 %8 %51 = OpTypeArray %50 %8",
        "%50 = OpTypeArray %1 %1",
        "%50 = OpTypeArray %1 %51 %51 = OpConstant %1 1",
        "%9 = OpConstant %3 1.0 %50 = OpTypeArray %1 %9",
        "%50 = OpTypePointer Private %50",
        "%50 = OpTypeStruct %1 %50",
        "%9 = OpTypeStruct %49 %10 = OpTypeArray %9 %8 %50 = OpTypeStruct %10",
    };

    for (size_t i = 0; i < sizeof broken / sizeof broken[0]; i++) {
        expect_equal(type_of(broken[i], SPVW_ERR_INVALID).id, SUBJECT);
    }
    type_of("%50 = OpConstant %1 1", SPVW_NOT_FOUND);
    type_of("", SPVW_NOT_FOUND);
}

Test(view_types, follows_a_forward_pointer)
{
    const spvw_module *view = view_of(
        assemble("OpMemberDecorate %2 0 Offset 8 OpTypeForwardPointer %1 PhysicalStorageBuffer"
                 " %2 = OpTypeStruct %1 %1 = OpTypePointer PhysicalStorageBuffer %2"));
    spvw_iter iter = {0};
    spvw_type type;

    expect_equal(spvw_module_next_type(view, &iter, &type), SPVW_OK);
    expect_equal(type.opcode, SPVW_OP_TYPE_FORWARD_POINTER);
    expect_equal(type.id, 1);
    expect_equal(type.as.pointer.storage_class, SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER);
    expect_equal(spvw_module_next_type(view, &iter, &type), SPVW_OK);
    expect_equal(type.as.structure.byte_size, 16);
    expect_equal(spvw_module_next_type(view, &iter, &type), SPVW_OK);
    expect_equal(spvw_module_next_type(view, &iter, &type), SPVW_END);
}

Test(view_types, lists_and_measures_members_through_continuations)
{
    static const uint32_t wanted[][3] = {
        /* type, bytes, locations */
        {7, 12, 1}, {10, 32, 2}, {10, 24, 2}, {11, 128, 8}, {13, 32, 2}, {14, 0, 0},
    };
    const spvw_module *view =
        view_of(assemble("OpMemberDecorate %50 0 Offset 0 OpMemberDecorate %50 1 Offset 16"
                         " OpMemberDecorate %50 1 MatrixStride 16 OpMemberDecorate %50 2 Offset 48"
                         " OpMemberDecorate %50 2 MatrixStride 8 OpMemberDecorate %50 2 RowMajor"
                         " OpMemberDecorate %50 3 Offset 80 OpMemberDecorate %50 4 Offset 224"
                         " OpMemberDecorate %50 5 Offset 256 OpDecorate %11 ArrayStride 16" BASICS
                         "%10 = OpTypeMatrix %7 2 %11 = OpTypeArray %7 %8 %13 = OpTypeVector %5 4"
                         " %14 = OpTypeRuntimeArray %1 %50 = OpTypeStruct %7 %10"
                         " OpTypeStructContinuedINTEL %10 %11 %13 OpTypeStructContinuedINTEL"
                         " OpTypeStructContinuedINTEL %14"));
    spvw_iter iter = {0};
    spvw_member member;
    spvw_type type;

    for (size_t i = 0; i < 6; i++) {
        expect_equal(spvw_module_next_member(view, SUBJECT, &iter, &member), SPVW_OK);
        expect_equal(member.index, i);
        expect_equal(member.type_id, wanted[i][0]);
        expect_equal(member.byte_size, wanted[i][1]);
        expect_equal(member.location_count, wanted[i][2]);
    }
    expect_equal(spvw_module_next_member(view, SUBJECT, &iter, &member), SPVW_END);
    expect_equal(spvw_module_type(view, SUBJECT, &type), SPVW_OK);
    expect_equal(type.as.structure.member_count, 6);
    expect_equal(type.as.structure.byte_size, 256);
    expect_equal(spvw_module_next_member(view, 7, &(spvw_iter){0}, &member), SPVW_NOT_FOUND);
    expect_equal(type_of("%50 = OpTypeStruct %1", SPVW_OK).as.structure.byte_size, 0);
}

Test(view_types, reads_and_evaluates_constants)
{
    enum { NUMBER = SPVW_CONSTANT_NUMBER, BOOL = SPVW_CONSTANT_BOOL, OTHER = SPVW_CONSTANT_OTHER };
#define OP "OpSpecConstantOp "
    static const struct {
        const char *text;
        uint32_t kind;
        int64_t value;
    } cases[] = {
        {"OpConstant %6 -3", NUMBER, -3},
        {"OpConstant %5 0x100000002", NUMBER, 0x100000002},
        {"OpConstant %3 1.0", NUMBER, 0x3F800000},
        {"OpConstant %wide !1 !2 !3 !4", OTHER, 0},
        {"OpConstantNull %2", NUMBER, 0},
        {"OpConstantNull %7", SPVW_CONSTANT_NULL, 0},
        {"OpSpecConstantTrue %4", BOOL, 1},
        {"OpConstantFalse %4", BOOL, 0},
        {OP "%2 IAdd %m7 %two", NUMBER, -5},
        {OP "%1 ISub %two %8", NUMBER, 0xFFFFFFFA},
        {OP "%2 IMul %m7 %8", NUMBER, -56},
        {OP "%1 UDiv %m7 %two", NUMBER, 0x7FFFFFFC},
        {OP "%2 SDiv %m7 %two", NUMBER, -3},
        {OP "%1 UMod %m7 %8", NUMBER, 1},
        {OP "%2 SRem %m7 %8", NUMBER, -7},
        {OP "%2 SMod %m7 %8", NUMBER, 1},
        {OP "%2 SMod %8 %m7", NUMBER, -6},
        {OP "%2 SNegate %m7", NUMBER, 7},
        {OP "%2 Not %m7", NUMBER, 6},
        {OP "%5 SConvert %m7", NUMBER, -7},
        {OP "%5 UConvert %m7", NUMBER, 0xFFFFFFF9},
        {OP "%2 ShiftLeftLogical %m7 %two", NUMBER, -28},
        {OP "%2 ShiftRightLogical %m7 %two", NUMBER, 0x3FFFFFFE},
        {OP "%2 ShiftRightArithmetic %m7 %two", NUMBER, -2},
        {OP "%2 BitwiseOr %m7 %two", NUMBER, -5},
        {OP "%2 BitwiseAnd %m7 %8", NUMBER, 8},
        {OP "%2 BitwiseXor %m7 %8", NUMBER, -15},
        {OP "%2 Select %yes %m7 %two", NUMBER, -7},
        {OP "%2 Select %no %m7 %two", NUMBER, 2},
        {OP "%4 LogicalNot %yes", BOOL, 0},
        {OP "%4 LogicalOr %no %yes", BOOL, 1},
        {OP "%4 LogicalAnd %no %yes", BOOL, 0},
        {OP "%4 LogicalEqual %no %no", BOOL, 1},
        {OP "%4 INotEqual %8 %8", BOOL, 0},
        {OP "%4 SLessThan %m7 %two", BOOL, 1},
        {OP "%4 ULessThan %m7 %two", BOOL, 0},
        {OP "%4 SGreaterThan %m7 %m7", BOOL, 0},
        {OP "%4 UGreaterThan %m7 %two", BOOL, 1},
        {OP "%4 SLessThanEqual %m7 %m7", BOOL, 1},
        {OP "%4 ULessThanEqual %m7 %two", BOOL, 0},
        {OP "%4 SGreaterThanEqual %m7 %two", BOOL, 0},
        {OP "%4 UGreaterThanEqual %two %two", BOOL, 1},
        {OP "%2 CompositeExtract %pair 1", NUMBER, -7},
        {OP "%2 IAdd %four %four", NUMBER, 8},
        {OP "%2 CompositeExtract %pair 2", OTHER, 0},
        {OP "%2 SDiv %m7 %zero", OTHER, 0},
        {OP "%2 ShiftLeftLogical %two %m7", OTHER, 0},
        {OP "%2 IAdd %50 %two", OTHER, 0},
        {OP "%2 IAdd %later %two %later = OpConstant %2 1", OTHER, 0},
    };
#undef OP

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const spvw_module *view = view_of(assemblef(
            "%s %%50 = %s",
            BASICS "%wide = OpTypeInt 128 0 %ivec2 = OpTypeVector %2 2 %m7 = OpSpecConstant %2 -7"
                   " %two = OpConstant %2 2 %zero = OpConstantNull %2 %yes = OpSpecConstantTrue %4"
                   " %no = OpConstantFalse %4 %pair = OpSpecConstantComposite %ivec2 %two %m7"
                   " %four = OpSpecConstantOp %2 IAdd %two %two",
            cases[i].text));
        spvw_constant constant;

        expect_equal(spvw_module_constant(view, SUBJECT, &constant), SPVW_OK);
        expect_equal_at(constant.kind, cases[i].kind, cases[i].text, __FILE__, __LINE__);
        expect_equal_at(constant.bits, (uint64_t)cases[i].value, cases[i].text, __FILE__, __LINE__);
        expect_equal(constant.is_spec, strncmp(cases[i].text, "OpSpec", 6) == 0);
    }
}
