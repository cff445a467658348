/* spvw_module_specialize and the options that do the same: arguments, scratch, queries and cost. */
#include <stdio.h>

#include "snippet.h"
#include "values.h"
#include "view.h"

static const snippet sized = {
    .head = "OpCapability Int16 OpCapability Int64",
    .interface = "OpEntryPoint Vertex %other \"main\"",
    .annotations = "OpDecorate %1 SpecId 7 OpDecorate %2 SpecId 4294967295 OpDecorate %3 SpecId 2 "
                   "OpDecorate %4 SpecId 3 OpDecorate %twin SpecId 7 "
                   "OpDecorate %5 ArrayStride 16 OpMemberDecorate %6 0 Offset 32 "
                   "OpDecorate %size BuiltIn WorkgroupSize",
    .globals = "%short = OpTypeInt 16 1 %long = OpTypeInt 64 0 %1 = OpSpecConstant %uint 3 "
               "%2 = OpSpecConstantFalse %bool %3 = OpSpecConstant %short 1 "
               "%4 = OpSpecConstant %long 1 %twin = OpSpecConstant %uint 3 "
               "%5 = OpTypeArray %v4float %twin %6 = OpTypeStruct %5 "
               "%grid = OpTypeArray %5 %1 %to = OpTypePointer Private %grid "
               "%7 = OpVariable %to Private %parts = OpSpecConstantComposite %v3uint %1 %uint_2 %1 "
               "%size = OpSpecConstantOp %v3uint IAdd %parts %parts",
    .functions = "%other = OpFunction %void None %main_type %l = OpLabel OpReturn OpFunctionEnd"};

/* These live as long as the test. */
static test_module module;
static _Alignas(8) char kept[1 << 16], own[1 << 16];

static const spvw_module *checked(const snippet *parts)
{
    spvw_module *view;

    module = assemble_snippet(parts);
    cr_assert_eq(
        spvw_module_check(&view, module.words, module.byte_size, NULL, kept, sizeof kept, NULL),
        SPVW_OK);
    return view;
}

static spvw_error specialize(const spvw_module **view, spvw_options options)
{
    spvw_error error;

    options.struct_size = sizeof options;
    const spvw_status status =
        spvw_module_specialize(view, *view, &options, own, sizeof own, &error);

    expect_equal(status, error.status);
    expect_equal(*view != NULL, status == SPVW_OK);
    return error;
}

static uint64_t bits_of(const spvw_module *view, uint32_t id)
{
    spvw_constant constant;

    expect_equal(spvw_module_constant(view, id, &constant), SPVW_OK);
    return constant.bits;
}

#define VALUES "7=5 4294967295=0x100 2=-2:2 3=0x123456789:8 7=6 99=1:1"

static void expect_answers(const spvw_module *view)
{
    spvw_workgroup_size size;
    spvw_entry_point entry;
    spvw_variable variable;
    spvw_iter iter = {0};
    spvw_type type;

    expect_equal(bits_of(view, 1), 5);
    expect_equal(bits_of(view, 2), 1);
    expect_equal(bits_of(view, 3), -2);
    expect_equal(bits_of(view, 4), 0x123456789);
    expect_equal(spvw_module_type(view, 5, &type), SPVW_OK);
    expect_equal(type.as.sequence.length.value, 5);
    expect_equal(spvw_module_type(view, 6, &type), SPVW_OK);
    expect_equal(type.as.structure.byte_size, 32 + 5 * 16);
    expect_equal(spvw_module_variable(view, 7, &variable), SPVW_OK);
    expect_equal(variable.count.value, 25);
    expect_equal(spvw_module_next_entry_point(view, &iter, &entry), SPVW_OK);
    expect_equal(spvw_module_workgroup_size(view, &entry, &size), SPVW_OK);
    expect_equal(size.size[0].value * 100 + size.size[1].value, 1004);
}

Test(specialize, answers_queries_under_the_values_by_each_way_in)
{
    const spvw_options options = {sizeof options, .specialization = values_from(VALUES)};
    const spvw_module *const first = checked(&sized);
    const spvw_module *view = first;
    spvw_module *opened;

    expect_equal(specialize(&view, options).status, SPVW_OK);
    expect_answers(view);
    expect_equal(bits_of(first, 1), 3);
    expect_equal(specialize(&view, options).code, SPVW_CODE_BAD_ARGUMENT);

    expect_equal(spvw_module_check(&opened, module.words, module.byte_size, &options, kept,
                                   sizeof kept, NULL),
                 SPVW_OK);
    expect_answers(opened);
    expect_equal(spvw_module_open(&opened, module.words, module.byte_size, SPVW_EXTENT_PREAMBLE,
                                  &options, kept,
                                  spvw_module_scratch_size(module.words, module.byte_size,
                                                           SPVW_EXTENT_PREAMBLE, &options),
                                  NULL),
                 SPVW_OK);
    expect_answers(opened);
    view = view_of(module);
    expect_equal(specialize(&view, options).status, SPVW_OK);
    expect_answers(view);
}

Test(specialize, takes_a_swapped_and_unaligned_module_with_sparse_ids)
{
    snippet sparse = sized;
    spvw_module *opened;

    sparse.body = "%4000000 = OpCopyObject %uint %1";
    module = assemble_snippet(&sparse);
    char *bytes = malloc(module.byte_size + 1);

    for (size_t i = 0; i < module.byte_size; i++) {
        bytes[1 + i] = ((const char *)module.words)[i ^ 3];
    }
    expect_equal(
        spvw_module_check(&opened, bytes + 1, module.byte_size, NULL, kept, sizeof kept, NULL),
        SPVW_OK);
    const spvw_module *view = opened;

    expect_equal(specialize(&view, (spvw_options){.specialization = values_from(VALUES)}).status,
                 SPVW_OK);
    expect_answers(view);
    free(bytes);
}

Test(specialize, says_what_is_wrong_with_a_value)
{
    static const struct {
        spvw_spec_entry entry;
        const char *message;
    } cases[] = {
        {{7, 0, 8}, "the value for SpecId 7 has 8 bytes, but its OpSpecConstant takes 4"},
        {{2, 0, 4}, "the value for SpecId 2 has 4 bytes, but its OpSpecConstant takes 2"},
        {{UINT32_MAX, 0, 1},
         "the value for SpecId 4294967295 has 1 bytes, but its OpSpecConstantFalse takes 4"},
        {{7, 5, 4},
         "the value for SpecId 7 does not lie within the 8 bytes of specialization data"},
        {{7, 4, SIZE_MAX},
         "the value for SpecId 7 does not lie within the 8 bytes of specialization data"},
        {{8, 100, 3}, "no error"},
    };
    const spvw_module *const first = checked(&sized);
    const uint64_t data = 1;

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const spvw_specialization given = {1, &cases[i].entry, sizeof data, &data};
        const spvw_module *view = first;
        const spvw_error error = specialize(&view, (spvw_options){.specialization = &given});

        cr_expect_str_eq(message_of(&error), cases[i].message);
        expect_equal(error.status, cases[i].entry.spec_id == 8 ? SPVW_OK : SPVW_ERR_BAD_ARGUMENT);
    }
}

Test(specialize, tells_equal_names_apart_by_their_stages)
{
    enum { VERTEX = 0x1, FRAGMENT = 0x10, COMPUTE = 0x20 };
    static const struct {
        size_t stages;
        spvw_code code;
    } cases[] = {{0, SPVW_CODE_OPERAND_VALUE},
                 {COMPUTE, SPVW_CODE_OPERAND_VALUE},
                 {VERTEX, ACCEPTED},
                 {VERTEX | FRAGMENT, ACCEPTED},
                 {FRAGMENT, SPVW_CODE_UNKNOWN_ENTRY_POINT}};
    const spvw_module *const first = checked(&sized);

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const spvw_module *view = first;

        expect_equal(
            specialize(&view, (spvw_options){.entry_point = "main",
                                             .entry_stages = cases[i].stages,
                                             .specialization = values_from("7=0x80000000")})
                .code,
            cases[i].code);
    }
}

Test(specialize, needs_no_scratch_where_nothing_depends_on_values)
{
    const spvw_options options = {sizeof options, .entry_point = "main",
                                  .specialization = values_from("1=2")};
    const spvw_module *view = checked(&(snippet){0});
    const spvw_module *specialized;

    expect_equal(spvw_module_specialize_scratch_size(view), 0);
    expect_equal(spvw_module_specialize(&specialized, view, &options, NULL, 0, NULL), SPVW_OK);
    expect_equal(specialized == view, true);
}

/* The tightest view has no room for its plan, which each pipeline must then make. */
Test(specialize, passes_or_asks_for_enough_with_any_scratch)
{
    const spvw_options options = {sizeof options, .specialization = values_from(VALUES)};
    spvw_module *view = NULL;
    spvw_error error;

    module = assemble_snippet(&sized);
    for (size_t size = 0; spvw_module_check(&view, module.words, module.byte_size, &options, kept,
                                            size, &error) != SPVW_OK;
         size += 4) {
        cr_assert_eq(error.needed_bytes, spvw_scratch_size_with(module.words, module.byte_size,
                                                                SPVW_LEVEL_FULL, &options));
    }
    expect_answers(view);
    for (size_t size = 0; spvw_module_check(&view, module.words, module.byte_size, NULL, kept, size,
                                            NULL) != SPVW_OK;
         size += 4) {
    }
    const spvw_module *specialized = NULL;

    for (size_t size = 0; specialized == NULL; size += 3) {
        void *scratch = malloc(size);

        if (spvw_module_specialize(&specialized, view, &options, scratch, size, &error) ==
            SPVW_OK) {
            expect_answers(specialized);
        } else {
            cr_assert(error.code == SPVW_CODE_SCRATCH_TOO_SMALL && error.needed_bytes > size);
        }
        free(scratch);
    }
}

/* A module of `count` copies of `link`, in which %1$d is the copy's id and %2$d the one before. */
static spvw_code verdict_of_chain(const char *first, const char *link, int count, const char *last)
{
    const spvw_options options = {sizeof options, .entry_point = "main"};
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    fprintf(out, "%%n = OpSpecConstant %%uint 1 %%1 = %s\n", first);
    for (int id = 2; id <= count; id++) {
        fprintf(out, link, id, id - 1);
    }
    fprintf(out, last, count);
    fclose(out);
    module = assemble_snippet(&(snippet){.globals = text});
    const spvw_error error = check_bytes(module.words, module.byte_size, SPVW_LEVEL_FULL, &options);

    free(module.words);
    free(text);
    return error.code;
}

#define PAIR_OF_N "OpSpecConstantComposite %v2uint %n %n"
#define LENGTH " %%l = OpSpecConstantOp %%uint CompositeExtract %%%d 0 %%a = OpTypeArray %%int %%l"

Test(specialize, keeps_to_its_scratch_and_its_work_on_long_chains)
{
    /* Each operand is needed twice, but computed once. */
    expect_equal(verdict_of_chain(PAIR_OF_N,
                                  "%%%1$d = OpSpecConstantOp %%v2uint IMul %%%2$d %%%2$d ", 5000,
                                  LENGTH),
                 ACCEPTED);
    /* Each is needed by both its components in turn, which doubles the work at every link. */
    expect_equal(
        verdict_of_chain(PAIR_OF_N,
                         "%%s%1$d = OpSpecConstantOp %%v2uint VectorShuffle %%%2$d %%%2$d 1 0 "
                         "%%t%1$d = OpSpecConstantOp %%v2uint IMul %%%2$d %%s%1$d "
                         "%%%1$d = OpSpecConstantOp %%v2uint IMul %%t%1$d %%%2$d ",
                         100, LENGTH),
        SPVW_CODE_WORK_LIMIT);
    /* The most records for the fewest words. */
    expect_equal(verdict_of_chain("OpSpecConstantTrue %bool", "%%%1$d = OpSpecConstantTrue %%bool ",
                                  5000, ""),
                 ACCEPTED);
    expect_equal(
        verdict_of_chain("OpTypeArray %int %n", "%%%1$d = OpTypeArray %%%2$d %%n ", 5000, ""),
        ACCEPTED);
}

Test(specialize, patches_data_of_as_many_words)
{
    const char *const format = "OpDecorate %%3 SpecId 1 %%1 = OpTypeInt 8 0 %%4 = OpConstant %%1 6 "
                               "%%2 = OpTypeArray %%1 %%4 %%3 = OpSpecConstantDataKHR %%2 !%u !%u";
    const test_module wanted = assemblef(format, 0x64636261, 0x6665);

    module = assemblef(format, 1, 0xFFFFFFFF);
    for (size_t size = 9; size >= 4; size--) {
        const spvw_spec_value value = {1, "abcdefghi", size};

        expect_equal(spvw_patch_spec_constants(module.words, module.byte_size, NULL, &value, 1,
                                               NULL, own, sizeof own, NULL),
                     size > 4 && size <= 8 ? SPVW_OK : SPVW_ERR_BAD_ARGUMENT);
        expect_equal(memcmp(module.words, wanted.words, module.byte_size) == 0, size == 6);
    }
    free(wanted.words);
}
