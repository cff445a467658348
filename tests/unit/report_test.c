/* An error in the shader's own terms. fuzz_report and system/reports.sh test it too. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "snippet.h"

typedef struct report {
    char message[SPVW_REPORT_SIZE], details[SPVW_REPORT_SIZE], file[64];
    uint32_t line, column; /* 0 if there is no place */
} report;

/* In a buffer that the next call overwrites. */
static const report *report_on(snippet parts)
{
    static report made;
    const test_module module = assemble_snippet(&parts);
    const spvw_options options = snippet_options(&parts, &parts);
    const spvw_error error = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);
    const size_t size = spvw_reporter_scratch_size(module.words, module.byte_size);
    void *scratch = memset(malloc(size), 0xA5, size);
    spvw_reporter *reporter;
    spvw_source_place place;

    cr_assert_neq(error.status, SPVW_OK);
    cr_assert_eq(spvw_reporter_init(&reporter, module.words, module.byte_size, scratch, size, NULL),
                 SPVW_OK);
    made = (report){.line = 0};
    cr_assert_lt(spvw_report_message(reporter, &error, made.message, sizeof made.message),
                 sizeof made.message);
    cr_assert_lt(spvw_report_details(reporter, &error, made.details, sizeof made.details),
                 sizeof made.details);
    if (spvw_report_source(reporter, &error, &place)) {
        spvw_string_copy(place.file, made.file, sizeof made.file);
        made.line = place.line;
        made.column = place.column;
    }
    free(scratch);
    free(module.words);
    return &made;
}

static void expect_part(const char *text, const char *part)
{
    cr_expect_not_null(strstr(text, part), "no \"%s\" in:\n%s", part, text);
}

#define TOTALS                                                                                     \
    .annotations = "OpName %100 \"totals\" OpMemberName %totals_type 1 \"second\"",                \
    .globals = "%totals_type = OpTypeStruct %int %v3float "                                        \
               "%to_totals = OpTypePointer Private %totals_type "                                  \
               "%to_vector = OpTypePointer Private %v3float %100 = OpVariable %to_totals Private"

Test(report, names_a_member_and_says_what_was_found_and_expected)
{
    const report *made = report_on((snippet){
        TOTALS, .body = "%101 = OpAccessChain %to_vector %100 %int_1 %102 = OpLoad %v3float %101 "
                        "%103 = OpFNegate %v2float %102"});

    expect_part(made->message, "%102 (totals.second: vec3<float32>)");
    expect_part(made->details, "  found:    vec3<float32>");
    expect_part(made->details, "  expected: vec2<float32>");
    expect_part(made->details, " %102\n");
    expect_part(made->details, " ^^^^\n");
    cr_expect_eq(made->line, 0);
}

Test(report, gives_the_type_that_a_place_expects)
{
    expect_part(
        report_on((snippet){.globals = "%c = OpConstantComposite %v2int %int_1 %true"})->details,
        "  expected: int32");
    expect_part(report_on((snippet){.globals = "%takes_int = OpTypeFunction %void %int",
                                    .functions = "%f = OpFunction %void None %takes_int "
                                                 "%p = OpFunctionParameter %float %l = OpLabel "
                                                 "OpReturn OpFunctionEnd"})
                    ->details,
                "  expected: int32");
}

Test(report, spells_out_the_type_of_a_callee)
{
    expect_part(report_on((snippet){.globals = "%takes_two = OpTypeFunction %void %int %bool",
                                    .body = "%r = OpFunctionCall %void %f %int_1",
                                    .functions = "%f = OpFunction %void None %takes_two "
                                                 "%p = OpFunctionParameter %int "
                                                 "%q = OpFunctionParameter %bool %l = OpLabel "
                                                 "OpReturn OpFunctionEnd"})
                    ->details,
                "function(int32, bool) -> void");
}

Test(report, quotes_the_line_and_marks_the_column)
{
    const report *made =
        report_on((snippet){.annotations = "%file = OpString \"a.comp\" "
                                           "OpSource GLSL 450 %file \"first\nx = !\" "
                                           "OpSourceContinued \"1;\nthird\"",
                            .body = "OpLine %file 2 5 %b = OpLogicalNot %int %true"});

    cr_expect_str_eq(made->file, "a.comp");
    cr_expect_eq(made->line, 2);
    cr_expect_eq(made->column, 5);
    expect_part(made->details, "a.comp:2:5:\n    2 | x = !1;\n      |     ^\n");
}

Test(report, a_line_ends_at_no_line_and_with_its_block)
{
    static const char *const bodies[] = {
        "OpLine %file 2 5 OpNoLine %b = OpLogicalNot %int %true",
        "OpLine %file 2 5 OpBranch %next %next = OpLabel %b = OpLogicalNot %int %true"};

    for (size_t i = 0; i < 2; i++) {
        cr_expect_eq(
            report_on((snippet){.annotations = "%file = OpString \"a\"", .body = bodies[i]})->line,
            0);
    }
}

Test(report, puts_a_missing_label_where_it_is_named)
{
    const report *made = report_on(
        (snippet){.annotations = "%file = OpString \"a\"",
                  .body = "OpLine %file 7 0 OpBranch %nowhere %next = OpLabel OpLine %file 9 0"});

    cr_expect_eq(made->line, 7);
    expect_part(made->details, "it is first named by OpBranch");
}

#define NESTED_BLOCK(decorations)                                                                  \
    (snippet)                                                                                      \
    {                                                                                              \
        .annotations = "OpName %100 \"Inner\" OpMemberName %100 1 \"turn\" "                       \
                       "OpDecorate %block Block OpMemberDecorate %block 0 Offset 0 "               \
                       "OpMemberDecorate %100 0 Offset 0 " decorations,                            \
        .globals = "%100 = OpTypeStruct %int %mat2 %101 = OpTypeArray %100 %int_2 "                \
                   "%block = OpTypeStruct %101 %to_block = OpTypePointer Uniform %block "          \
                   "%v = OpVariable %to_block Uniform"                                             \
    }
#define OFFSET "OpMemberDecorate %100 1 Offset 16 "
#define STRIDE "OpDecorate %101 ArrayStride 48 "

Test(report, names_the_decoration_that_a_nested_member_lacks)
{
    expect_part(report_on(NESTED_BLOCK(STRIDE))->message,
                "member 1 of %100 (Inner.turn: mat2x2<float32>) has no Offset");
    expect_part(report_on(NESTED_BLOCK(OFFSET))->message,
                "%101 (array<Inner, 2>) has no ArrayStride");
    expect_part(report_on(NESTED_BLOCK(OFFSET STRIDE))->message,
                "(Inner.turn: mat2x2<float32>) has no MatrixStride");
    expect_part(
        report_on(NESTED_BLOCK(OFFSET STRIDE "OpMemberDecorate %100 1 MatrixStride 16"))->message,
        "is neither RowMajor nor ColMajor");
}

Test(report, says_which_half_of_a_binding_is_missing)
{
    expect_part(report_on((snippet){.target = "vulkan1.3",
                                    .annotations = "OpDecorate %v Binding 0",
                                    .globals = "%s = OpTypeSampler "
                                               "%p = OpTypePointer UniformConstant %s "
                                               "%v = OpVariable %p UniformConstant"})
                    ->message,
                "has no DescriptorSet");
}

Test(report, shows_the_other_variable_at_a_location)
{
    const report *made = report_on(
        (snippet){.target = "vulkan1.3",
                  .model = "Vertex",
                  .interface = "%100 %101",
                  .annotations = "OpName %100 \"one\" OpName %101 \"two\" "
                                 "OpDecorate %100 Location 3 OpDecorate %101 Location 3",
                  .globals = "%p = OpTypePointer Output %float %100 = OpVariable %p Output "
                             "%101 = OpVariable %p Output"});

    expect_part(made->message, "%101 (two: ");
    expect_part(made->details, "it conflicts with %100 (one: ");
}

Test(report, shows_the_construct_that_a_branch_enters)
{
    expect_part(report_on((snippet){.body = "OpSelectionMerge %end None "
                                            "OpBranchConditional %true %a %end %a = OpLabel "
                                            "OpSelectionMerge %100 None "
                                            "OpBranchConditional %true %b %100 "
                                            "%b = OpLabel OpBranch %end "
                                            "%100 = OpLabel OpBranch %end %end = OpLabel"})
                    ->details,
                "    OpSelectionMerge %100 None\n");
}

Test(report, names_the_entry_point_and_the_calls_for_a_stage_rule)
{
    const report *made = report_on((snippet){
        .annotations = "OpName %100 \"outer\" OpName %101 \"inner(f1;\"",
        .body = "%r = OpFunctionCall %void %100",
        .functions = "%100 = OpFunction %void None %main_type %l = OpLabel "
                     "%s = OpFunctionCall %void %101 OpReturn OpFunctionEnd "
                     "%101 = OpFunction %void None %main_type %m = OpLabel OpKill OpFunctionEnd"});

    expect_part(made->message, "the GLCompute entry point \"main\" reaches it");
    expect_part(made->details, "%101 (inner) is called by %100 (outer) at word ");
    expect_part(made->details, "%100 (outer) is called by ");
}

Test(report, escapes_and_cuts_what_comes_from_the_module)
{
    enum { LONG = 50000 };
    char *text = calloc(LONG + 1, 1);
    char *annotations;

    memset(text, '\x1b', LONG);
    cr_assert_gt(asprintf(&annotations,
                          "%%file = OpString \"\n%s\" OpSource GLSL 450 %%file \"%s\" "
                          "OpName %%true \"\n%s\"",
                          text, text, text),
                 0);
    const report *made = report_on((snippet){
        .annotations = annotations, .body = "OpLine %file 1 0 %b = OpIAdd %int %true %true"});

    expect_part(made->message, "(\\x0a\\x1b");
    expect_part(made->details, "1 | \\x1b");
    cr_expect_null(strpbrk(made->message, "\x1b\n"));
    cr_expect_null(strchr(made->details, '\x1b'));
    cr_expect_lt(strlen(made->message), 400);
    cr_expect_lt(strlen(made->details), 4000);
    free(annotations);
    free(text);
}

Test(report, without_a_reporter_says_what_the_error_holds)
{
    const test_module module = assemble_snippet(&(snippet){.body = "%b = OpLogicalNot %int %true"});
    const spvw_error error = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, NULL);
    char text[SPVW_MESSAGE_SIZE];
    spvw_reporter *reporter;
    spvw_source_place place;
    spvw_error refusal;

    cr_assert_eq(spvw_reporter_init(&reporter, module.words, module.byte_size, text, 8, &refusal),
                 SPVW_ERR_SCRATCH_TOO_SMALL);
    cr_expect_eq(refusal.needed_bytes, spvw_reporter_scratch_size(module.words, module.byte_size));
    cr_assert_null(reporter);
    spvw_report_message(reporter, &error, text, sizeof text);
    cr_expect_str_eq(text, message_of(&error));
    cr_expect_eq(spvw_report_details(reporter, &error, text, sizeof text), 0);
    cr_expect_not(spvw_report_source(reporter, &error, &place));
    free(module.words);
}
