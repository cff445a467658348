/* The view that a check leaves, and what the rules and the queries must agree on. */
#include "support.h"
#include "view.h"

#define ITSELF SPVW_NO_INDEX

static void expect_same_members(const spvw_module *one, const spvw_module *other, uint32_t id)
{
    spvw_iter at = {0};
    spvw_iter other_at = {0};
    spvw_member member;
    spvw_member other_member;

    while (spvw_module_next_member(one, id, &at, &member) == SPVW_OK) {
        cr_assert_eq(spvw_module_next_member(other, id, &other_at, &other_member), SPVW_OK);
        cr_assert(member.type_id == other_member.type_id && member.offset == other_member.offset &&
                  member.byte_size == other_member.byte_size &&
                  member.location_count == other_member.location_count);
    }
}

static void expect_same_answers(const char *path, test_module module)
{
    const size_t size = spvw_scratch_size(module.words, module.byte_size, SPVW_LEVEL_FULL);
    char *scratch = malloc(2 * size);
    spvw_module *checked;
    spvw_module *opened;

    cr_assert_eq(
        spvw_module_check(&checked, module.words, module.byte_size, NULL, scratch, size, NULL),
        SPVW_OK, "%s", path);
    cr_assert_eq(spvw_module_open(&opened, module.words, module.byte_size, SPVW_EXTENT_WHOLE, NULL,
                                  scratch + size, size, NULL),
                 SPVW_OK, "%s", path);
    for (uint32_t id = 1; id < module.words[3]; id++) {
        spvw_variable one = {0};
        spvw_variable other = {0};
        const spvw_status status = spvw_module_variable(checked, id, &one);

        if (status == SPVW_ERR_INVALID || status != spvw_module_variable(opened, id, &other) ||
            one.count.value != other.count.value || one.byte_size != other.byte_size ||
            one.descriptor != other.descriptor || one.binding != other.binding ||
            one.location_count != other.location_count ||
            spvw_module_name(checked, id, ITSELF).length !=
                spvw_module_name(opened, id, ITSELF).length) {
            cr_assert_fail("%s: the views differ on %%%u", path, id);
        }
        expect_same_members(opened, checked, id);
    }
    free(scratch);
}

Test(view_checked, answers_as_an_opened_view_does)
{
    for_each_corpus_module(expect_same_answers);
}

#define SIZED(type, constituents) "OpCapability Shader " SIZED_MODULE(type, constituents)
#define SIZED_MODULE(type, constituents)                                                           \
    "OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main \"main\""                          \
    " OpDecorate %size BuiltIn WorkgroupSize %void = OpTypeVoid %fn = OpTypeFunction %void"        \
    " %u = OpTypeInt 32 0 %one = OpConstant %u 1 %t = " type                                       \
    " %size = OpConstantComposite %t " constituents                                                \
    " %main = OpFunction %void None %fn %l = OpLabel OpReturn OpFunctionEnd"

Test(view_checked, refuses_the_workgroup_size_that_a_query_would)
{
    static const struct {
        const char *text, *rule;
    } cases[] = {{SIZED("OpTypeVector %u 3", "%one %one %one"), ""},
                 {SIZED("OpTypeVector %u 2", "%one %one"), "workgroup-size-type"},
                 {SIZED("OpTypeStruct %u %u %u", "%one %one %one"), "workgroup-size-type"}};

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const test_module module = assemble(cases[i].text);
        uint64_t scratch[512];
        spvw_module *view = (spvw_module *)scratch;
        spvw_error error;
        const spvw_status status = spvw_module_check(&view, module.words, module.byte_size, NULL,
                                                     scratch, sizeof scratch, &error);

        cr_expect_str_eq(rule_of(&error), cases[i].rule);
        cr_expect_eq(view != NULL, status == SPVW_OK);
        free(module.words);
    }
}

Test(view_checked, has_a_workgroup_size_whose_constant_is_continued)
{
    const test_module module =
        assemble("OpCapability Shader OpCapability LongCompositesINTEL"
                 " OpExtension \"SPV_INTEL_long_composites\" " SIZED_MODULE(
                     "OpTypeVector %u 3", "%one OpConstantCompositeContinuedINTEL %one %one"));
    uint64_t scratch[512];
    spvw_module *view;
    spvw_iter iter = {0};
    spvw_entry_point entry;
    spvw_workgroup_size size;

    cr_assert_eq(spvw_module_check(&view, module.words, module.byte_size, NULL, scratch,
                                   sizeof scratch, NULL),
                 SPVW_OK);
    cr_assert_eq(spvw_module_next_entry_point(view, &iter, &entry), SPVW_OK);
    cr_expect_eq(spvw_module_workgroup_size(view, &entry, &size), SPVW_OK);
    free(module.words);
}

Test(view_checked, describes_a_variable_that_is_a_vector_of_pointers)
{
    const test_module module = assemble(
        "OpCapability Kernel OpCapability Addresses OpCapability Linkage"
        " OpCapability MaskedGatherScatterINTEL OpExtension \"SPV_INTEL_masked_gather_scatter\""
        " OpMemoryModel Physical64 OpenCL %1 = OpTypeInt 32 0 %2 = OpTypePointer CrossWorkgroup %1"
        " %3 = OpTypeVector %2 2 %4 = OpVariable %3 CrossWorkgroup");
    uint64_t scratch[512];
    spvw_module *view;
    spvw_variable variable;

    cr_assert_eq(spvw_module_check(&view, module.words, module.byte_size, NULL, scratch,
                                   sizeof scratch, NULL),
                 SPVW_OK);
    cr_assert_eq(spvw_module_variable(view, 4, &variable), SPVW_OK);
    cr_expect_eq(variable.type_id, 1);
    free(module.words);
}

Test(view_checked, needs_little_scratch_for_a_high_id)
{
    const test_module module =
        assemble("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450"
                 " OpName %4000000 \"top\" %4000000 = OpTypeInt 32 0 %7 = OpTypeVector %4000000 2");
    uint64_t scratch[256];
    spvw_module *view;

    cr_expect_lt(spvw_scratch_size(module.words, module.byte_size, SPVW_LEVEL_FULL), 8192);
    cr_assert_eq(spvw_module_check(&view, module.words, module.byte_size, NULL, scratch,
                                   sizeof scratch, NULL),
                 SPVW_OK);
    cr_expect_eq(spvw_module_name(view, 4000000, ITSELF).length, 3);
    free(module.words);
}
