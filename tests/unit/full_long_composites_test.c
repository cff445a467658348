/* The full level's rules for SPV_INTEL_long_composites. */
#include <stdio.h>

#include "snippet.h"

#define COUNT SPVW_CODE_OPERAND_COUNT
#define DEFINITION SPVW_CODE_OPERAND_DEFINITION
#define RESULT SPVW_CODE_RESULT_TYPE
#define TYPE SPVW_CODE_OPERAND_TYPE
#define VALUE SPVW_CODE_OPERAND_VALUE

#define MEMBERS " OpTypeStructContinuedINTEL "
#define CONSTANTS " OpConstantCompositeContinuedINTEL "
#define SPEC_CONSTANTS " OpSpecConstantCompositeContinuedINTEL "
#define PARTS " OpCompositeConstructContinuedINTEL "

/* Both structures are of an int, a float and a uint. %many has enough pieces for an index. */
static const snippet shared = {
    .head = ".version 1.4 OpCapability LongCompositesINTEL OpCapability ReplicatedCompositesEXT "
            "OpExtension \"SPV_EXT_replicated_composites\" "
            "OpExtension \"SPV_INTEL_long_composites\" ",
    .globals = "%s = OpTypeStruct %int" MEMBERS "%float %uint %array = OpTypeArray %int %int_3 "
               "%many = OpTypeStruct" MEMBERS MEMBERS "%int" MEMBERS MEMBERS "%float" MEMBERS
               "%uint" MEMBERS "%a = OpUndef %s %b = OpUndef %many %n = OpSpecConstant %int 0 "
               "%ps = OpTypePointer Function %s %pu = OpTypePointer Function %uint "};

Test(full_long_composites, a_structure_has_its_continued_members)
{
#define VARIABLE "%v = OpVariable %ps Function "
#define BUFFER                                                                                     \
    "%r = OpTypeRuntimeArray %int %t = OpTypeStruct %int" MEMBERS "%r "                            \
    "%pt = OpTypePointer StorageBuffer %t "
#define LAYOUT "OpDecorate %t Block OpDecorate %r ArrayStride 4 OpMemberDecorate %t 0 Offset 0 "
    static const snippet cases[] = {
        {ACCEPTED, .annotations = "OpMemberName %s 2 \"z\" OpMemberDecorate %many 2 Offset 8"},
        {VALUE, .annotations = ">> OpMemberDecorate %s 3 Offset 8"},
        {VALUE, .annotations = ">> OpMemberDecorate %many 3 Offset 8"},
        {TYPE, .globals = "%t = OpTypeStruct %int >>" MEMBERS "%void"},
        {DEFINITION, .globals = "%t = OpTypeStruct %int >>" MEMBERS "%t"},
        {SPVW_CODE_OPERAND_NOT_TYPE, .globals = "%t = OpTypeStruct %int >>" MEMBERS "%int_0"},
        {ACCEPTED, "%x = OpCompositeExtract %float %a 1 %y = OpCompositeExtract %uint %a 2"},
        {ACCEPTED, "%x = OpCompositeExtract %int %b 0 %y = OpCompositeExtract %float %b 1 "
                   "%z = OpCompositeInsert %many %uint_0 %b 2"},
        {RESULT, ">> %x = OpCompositeExtract %int %b 1"},
        {VALUE, ">> %x = OpCompositeExtract %int %a 3"},
        {VALUE, ">> %x = OpCompositeExtract %int %b 3"},
        {ACCEPTED, VARIABLE "%x = OpAccessChain %pu %v %int_2"},
        {VALUE, VARIABLE ">> %x = OpAccessChain %pu %v %int_3"},
        {ACCEPTED, "%x = OpCopyLogical %s %b"},
        {TYPE, ">> %x = OpCopyLogical %t %a", "%t = OpTypeStruct %int" MEMBERS "%float %int"},
        {TYPE, ">> %x = OpCopyLogical %t %a", "%t = OpTypeStruct %int"},
        {ACCEPTED, "%x = OpArrayLength %uint %v 1", BUFFER "%v = OpVariable %pt StorageBuffer",
         .annotations = LAYOUT "OpMemberDecorate %t 1 Offset 4", .interface = "%v"},
        {SPVW_CODE_DECORATION_MISSING, .globals = BUFFER ">> %v = OpVariable %pt StorageBuffer",
         .annotations = LAYOUT},
        {ACCEPTED, "%x = OpCompositeConstructReplicateEXT %t %n",
         "%t = OpTypeStruct" MEMBERS "%int"},
        {RESULT, ">> %x = OpCompositeConstructReplicateEXT %s %n"},
    };
    expect_snippets(&shared, cases);
}

Test(full_long_composites, constituents_fill_their_type_over_all_pieces)
{
    static const snippet cases[] = {
        {ACCEPTED, .globals = "%x = OpConstantComposite %s %int_0 %float_0" CONSTANTS "%uint_0"},
        {COUNT, .globals = ">> %x = OpConstantComposite %s %int_0 %float_0"},
        {COUNT,
         .globals = ">> %x = OpConstantComposite %array %int_0 %int_0 %int_0" CONSTANTS "%int_0"},
        {TYPE, .globals = "%x = OpConstantComposite %s %int_0 %float_0 >>" CONSTANTS "%int_0"},
        {SPVW_CODE_OPERAND_NOT_CONSTANT,
         .globals = "%x = OpConstantComposite %array %int_0 %int_0 >>" CONSTANTS "%n"},
        {ACCEPTED, .globals = "%x = OpSpecConstantComposite %array %n" SPEC_CONSTANTS "%n %n"},
        {ACCEPTED, "%x = OpCompositeConstruct %many %n" PARTS "%float_0" PARTS "%uint_0"},
        {COUNT, ">> %x = OpCompositeConstruct %s %n" PARTS "%float_0"},
        {TYPE, "%x = OpCompositeConstruct %s %n >>" PARTS "%float_0 %n"},
        {ACCEPTED, "%x = OpCompositeConstruct %v3int %n" PARTS "%a_v2int"},
        {COUNT, ">> %x = OpCompositeConstruct %v2int %n" PARTS "%a_v2int"},
        {DEFINITION, "%x = OpCompositeConstruct %v2int %n >>" PARTS "%x"},
    };
    expect_snippets(&shared, cases);
}

Test(full_long_composites, a_structure_may_pass_the_limit_of_members)
{
    snippet parts = {.head = shared.head, .body = "%x = OpCompositeExtract %float %a 70000"};
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    fputs("%s = OpTypeStruct", out);
    for (int i = 0; i < 70000; i++) {
        fputs(i == 65533 ? MEMBERS "%int" : " %int", out);
    }
    fputs(" %float %a = OpUndef %s", out);
    fclose(out);
    parts.globals = text;
    expect_snippet_array(NULL, &parts, 1);
    free(text);
}
