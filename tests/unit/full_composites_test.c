/* The full level's rules for building, indexing and copying composites. */
#include <stdio.h>

#include "snippet.h"

#define RESULT SPVW_CODE_RESULT_TYPE
#define OPERAND SPVW_CODE_OPERAND_TYPE
#define COUNT SPVW_CODE_OPERAND_COUNT
#define RANGE SPVW_CODE_OPERAND_VALUE

/* clang-format off */
static const snippet aggregates = {
    .head = ".version 1.4 OpCapability ReplicatedCompositesEXT OpExtension \"SPV_EXT_replicated_composites\"",
    .globals = "%array = OpTypeArray %v2float %uint_2 %a_array = OpUndef %array "
               "%record = OpTypeStruct %int %array %a_record = OpUndef %record "
               "%some = OpSpecConstant %uint 1 %open = OpTypeArray %int %some %a_open = OpUndef %open "
               "%twin_array = OpTypeArray %v2float %uint_2 %twin = OpTypeStruct %int %twin_array "
               "%long_array = OpTypeArray %v2float %uint_3 %longer = OpTypeStruct %int %long_array "
               "%unsigned = OpTypeStruct %uint %array"};

Test(full_composites, constituents_fill_the_result)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpCompositeConstruct %v3float %a_v2float %float_1"},
        {COUNT,    .body = ">> %x = OpCompositeConstruct %v4float %a_v2float %float_1"},
        {COUNT,    .body = ">> %x = OpCompositeConstruct %v2float %a_v2float"},
        {OPERAND,  .body = ">> %x = OpCompositeConstruct %v2float %float_1 %int_1"},
        {ACCEPTED, .body = "%x = OpCompositeConstruct %record %int_1 %a_array"},
        {OPERAND,  .body = ">> %x = OpCompositeConstruct %record %a_array %int_1"},
        {COUNT,    .body = ">> %x = OpCompositeConstruct %record %int_1 %a_array %int_1"},
        {COUNT,    .body = ">> %x = OpCompositeConstruct %array %a_v2float"},
        {ACCEPTED, .body = "%x = OpCompositeConstruct %open %int_1 %int_2"},
        {RESULT,   .body = ">> %x = OpCompositeConstruct %int %int_1"},
        {ACCEPTED, .body = "%x = OpCompositeConstructReplicateEXT %array %a_v2float"},
        {OPERAND,  .body = ">> %x = OpCompositeConstructReplicateEXT %array %float_1"},
        {RESULT,   .body = ">> %x = OpCompositeConstructReplicateEXT %record %int_1"},
    };
    expect_snippets(&aggregates, cases);
}

Test(full_composites, indexes_stay_inside)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpCompositeExtract %float %a_record 1 1 1"},
        {RESULT,   .body = ">> %x = OpCompositeExtract %float %a_record 1 1"},
        {RANGE,    .body = ">> %x = OpCompositeExtract %float %a_record 2"},
        {RANGE,    .body = ">> %x = OpCompositeExtract %float %a_record 1 2 1"},
        {RANGE,    .body = ">> %x = OpCompositeExtract %float %a_record 1 1 2"},
        {OPERAND,  .body = ">> %x = OpCompositeExtract %int %a_record 0 0"},
        {COUNT,    .body = ">> %x = OpCompositeExtract %record %a_record"},
        {ACCEPTED, .body = "%x = OpCompositeExtract %int %a_open 9"},
        {ACCEPTED, .body = "%x = OpCompositeInsert %record %int_1 %a_record 0"},
        {OPERAND,  .body = ">> %x = OpCompositeInsert %record %uint_1 %a_record 0"},
        {OPERAND,  .body = ">> %x = OpCompositeInsert %twin %int_1 %a_record 0"},
        {ACCEPTED, .body = "%x = OpVectorShuffle %v2int %a_v2int %a_v3int 4 0xFFFFFFFF"},
        {RANGE,    .body = ">> %x = OpVectorShuffle %v2int %a_v2int %a_v3int 5 0"},
        {COUNT,    .body = ">> %x = OpVectorShuffle %v2int %a_v2int %a_v3int 0"},
        {OPERAND,  .body = ">> %x = OpVectorShuffle %v2int %a_v2int %a_v2uint 0 0"},
        {ACCEPTED, .body = "%x = OpVectorExtractDynamic %int %a_v2int %uint_4"},
        {OPERAND,  .body = ">> %x = OpVectorExtractDynamic %int %a_v2int %float_1"},
        {ACCEPTED, .body = "%x = OpVectorInsertDynamic %v2int %a_v2int %int_1 %uint_0"},
        {OPERAND,  .body = ">> %x = OpVectorInsertDynamic %v2int %a_v2int %uint_1 %uint_0"},
    };
    expect_snippets(&aggregates, cases);
}

Test(full_composites, copies_keep_their_type_or_its_shape)
{
    static const snippet cases[] = {
        {ACCEPTED, .body = "%x = OpCopyObject %record %a_record"},
        {OPERAND,  .body = ">> %x = OpCopyObject %twin %a_record"},
        {ACCEPTED, .body = "%x = OpCopyLogical %twin %a_record %y = OpCopyLogical %record %x"},
        {OPERAND,  .body = ">> %x = OpCopyLogical %record %a_record"},
        {OPERAND,  .body = "%x = OpCopyLogical %twin %a_record >> %y = OpCopyLogical %longer %x"},
        {OPERAND,  .body = ">> %x = OpCopyLogical %unsigned %a_record"},
    };
    expect_snippets(&aggregates, cases);
}
/* clang-format on */

/* Two towers of types, in which each level holds the one below twice. */
static test_module towers(int levels, const char *other_base, const char *body)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    fprintf(out, "%%a0 = OpTypeStruct %%int %%b0 = OpTypeStruct %s\n", other_base);
    for (int i = 1; i <= levels; i++) {
        fprintf(out, "%%a%1$d = OpTypeStruct %%a%2$d %%a%2$d\n", i, i - 1);
        fprintf(out, "%%b%1$d = OpTypeStruct %%b%2$d %%b%2$d\n", i, i - 1);
    }
    fprintf(out, "%%top = OpUndef %%a%d", levels);
    fclose(out);

    const test_module module =
        assemble_snippet(&(snippet){.head = ".version 1.4", .globals = text, .body = body});
    free(text);
    return module;
}

Test(full_composites, logical_copies_visit_shared_types_once)
{
    expect_accepted(SPVW_LEVEL_FULL, towers(200, "%int", "%x = OpCopyLogical %b200 %top"));
    expect_refused(SPVW_LEVEL_FULL, towers(200, "%uint", ">> %x = OpCopyLogical %b200 %top"),
                   OPERAND);
}

static test_module extraction(int index_count)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    fputs("%t0 = OpTypeSampler\n", out);
    for (int i = 1; i <= index_count; i++) {
        fprintf(out, "%%t%d = OpTypeArray %%t%d %%uint_1\n", i, i - 1);
    }
    fprintf(out, "%%top = OpUndef %%t%d%c>> %%x = OpCompositeExtract %%t0 %%top", index_count, 0);
    for (int i = 0; i < index_count; i++) {
        fputs(" 0", out);
    }
    fclose(out);

    const test_module module =
        assemble_snippet(&(snippet){.globals = text, .body = text + strlen(text) + 1});
    free(text);
    return module;
}

Test(full_composites, extraction_takes_up_to_255_indexes)
{
    expect_accepted(SPVW_LEVEL_FULL, extraction(255));
    expect_refused(SPVW_LEVEL_FULL, extraction(256), SPVW_CODE_UNIVERSAL_LIMIT);
}
