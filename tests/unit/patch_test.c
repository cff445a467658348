/* Setting specialization constants and moving bindings. */
#include <stdio.h>

#include "edits.h"

#define VALUE(type, ...)                                                                           \
    {                                                                                              \
        7, &(type){__VA_ARGS__}, sizeof(type)                                                      \
    }

static const char constant[] = "OpDecorate %%2 SpecId 7  %%1 = %s  >> %%2 = OpSpecConstant %%1 %s";

Test(patch, sets_constants_of_every_width)
{
    typedef uint32_t four_words[4];
    const struct {
        const char *type, *before;
        spvw_spec_value value;
        const char *after; /* or NULL if the value is refused */
    } cases[] = {
        {"OpTypeInt 8 0", "0", VALUE(uint8_t, 200), "200"},
        {"OpTypeInt 8 1", "0", VALUE(int8_t, -2), "-2"},
        {"OpTypeInt 16 0", "0", VALUE(uint16_t, 65535), "65535"},
        {"OpTypeInt 16 1", "-1", VALUE(int16_t, 300), "300"},
        {"OpTypeInt 16 1", "0", VALUE(int16_t, -300), "-300"},
        {"OpTypeInt 32 1", "0", VALUE(int32_t, -5), "-5"},
        {"OpTypeInt 64 0", "0", VALUE(uint64_t, 0x100000002), "0x100000002"},
        {"OpTypeFloat 16", "!0", VALUE(uint16_t, 0xBC00), "!0xBC00"},
        {"OpTypeFloat 32", "0", VALUE(float, 1.5f), "1.5"},
        {"OpTypeFloat 64", "0", VALUE(double, -0.1), "-0.1"},
        {"OpTypeInt 7 1", "0", VALUE(int8_t, -64), "-64"},
        {"OpTypeInt 7 1", "0", VALUE(int8_t, -65), NULL},
        {"OpTypeInt 7 1", "0", VALUE(int8_t, 64), NULL},
        {"OpTypeInt 7 0", "0", VALUE(uint8_t, 127), "127"},
        {"OpTypeInt 7 0", "0", VALUE(uint8_t, 128), NULL},
        {"OpTypeInt 40 1", "0", VALUE(int64_t, -3), "-3"},
        {"OpTypeInt 128 0", "!0 !0 !0 !0", VALUE(four_words, 1, 2, 3, 4), "!1 !2 !3 !4"},
        {"OpTypeFloat 32", "0", VALUE(double, 1.5), NULL},
        {"OpTypeInt 64 0", "0", VALUE(uint32_t, 1), NULL},
        {"OpTypeInt 32 0", "0", {7, NULL, 4}, NULL},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const test_edit edit = {.values = &cases[i].value, .count = 1};
        char before[200];
        char after[200];

        snprintf(before, sizeof before, constant, cases[i].type, cases[i].before);
        if (cases[i].after == NULL) {
            expect_edit_refused(&edit, before, SPVW_CODE_SPEC_VALUE_MISMATCH);
        } else {
            snprintf(after, sizeof after, constant, cases[i].type, cases[i].after);
            expect_edit(&edit, before, after);
        }
    }
}

#define SPEC_IDS                                                                                   \
    "OpDecorate %2 SpecId 1  OpDecorate %3 SpecId 2  OpDecorate %4 SpecId 3 "                      \
    "OpDecorate %9 SpecId 2  %9 = OpDecorationGroup  OpGroupDecorate %9 %5  %1 = OpTypeBool "

Test(patch, sets_booleans_and_leaves_other_constants)
{
    const spvw_spec_value values[] = {
        {8, NULL, 0}, {1, &(uint8_t){0}, 1}, {2, &(uint32_t){0x100}, 4}, {2, &(uint32_t){0}, 4}};
    const test_edit edit = {.values = values, .count = 4};

    expect_edit(&edit,
                SPEC_IDS "%2 = OpSpecConstantTrue %1  %3 = OpSpecConstantFalse %1 %4 = "
                         "OpSpecConstantTrue %1  %5 = OpSpecConstantFalse %1",
                SPEC_IDS "%2 = OpSpecConstantFalse %1  %3 = OpSpecConstantTrue %1 %4 = "
                         "OpSpecConstantTrue %1  %5 = OpSpecConstantTrue %1");
    expect_edit_refused(&edit,
                        SPEC_IDS "%2 = OpSpecConstantTrue %1 >> %3 = OpSpecConstantComposite %1",
                        SPVW_CODE_SPEC_VALUE_MISMATCH);
    expect_edit_refused(&edit, SPEC_IDS "%2 = OpSpecConstantTrue %1 >> OpUnknown(20, 2) %1",
                        SPVW_CODE_ID_REDEFINED);
}

#define SET(id, set) "OpDecorate %" #id " DescriptorSet " #set " "
#define BINDING(id, binding) "OpDecorate %" #id " Binding " #binding " "
#define GROUP "%9 = OpDecorationGroup >> OpGroupDecorate %9 %1 %2 "
#define VARIABLES                                                                                  \
    "%1 = OpVariable %8 Uniform  %2 = OpVariable %8 Uniform  %3 = OpVariable %8 Uniform"

static const spvw_binding_move moves[] = {{0, 1, 2, 3}, {2, 3, 0, 1}, {0, 2, 2, 9}, {0, 4, 0, 5}};
static const test_edit move = {.moves = moves, .count = 4};

Test(patch, moves_all_bindings_at_once)
{
    expect_edit(&move,
                SET(1, 0) BINDING(1, 1) BINDING(2, 3) SET(2, 2) SET(3, 1) BINDING(3, 1) VARIABLES,
                SET(1, 2) BINDING(1, 3) BINDING(2, 1) SET(2, 0) SET(3, 1) BINDING(3, 1) VARIABLES);
}

Test(patch, keeps_a_variable_without_a_set_in_set_0)
{
    expect_edit(&move, BINDING(1, 4) SET(2, 0) VARIABLES, BINDING(1, 5) SET(2, 0) VARIABLES);
    expect_edit_refused(&move, BINDING(1, 1) BINDING(2, 4) ">> " VARIABLES,
                        SPVW_CODE_BINDING_NOT_MOVABLE);
}

Test(patch, moves_a_decoration_group_only_if_its_variables_agree)
{
    expect_edit(&move, SET(9, 0) BINDING(1, 1) BINDING(2, 2) GROUP VARIABLES,
                SET(9, 2) BINDING(1, 3) BINDING(2, 9) GROUP VARIABLES);
    expect_edit(&move, SET(9, 0) BINDING(9, 1) GROUP VARIABLES,
                SET(9, 2) BINDING(9, 3) GROUP VARIABLES);
    expect_edit_refused(&move, SET(9, 0) BINDING(1, 1) BINDING(2, 4) GROUP VARIABLES,
                        SPVW_CODE_BINDING_NOT_MOVABLE);
    expect_edit_refused(&move, SET(9, 0) BINDING(1, 7) BINDING(2, 1) GROUP VARIABLES,
                        SPVW_CODE_BINDING_NOT_MOVABLE);
}

Test(patch, says_which_values_and_moves_matched)
{
    const spvw_spec_value values[] = {{8, "", 1}, {1, "", 1}, {1, "\1", 1}, {2, "", 1}};
    bool matched[4] = {true, false, true, true};
    const test_edit set = {.values = values, .count = 4, .matched = matched};
    const test_edit shift = {.moves = moves, .count = 4, .matched = matched};

    expect_edit(&set, SPEC_IDS "%2 = OpSpecConstantTrue %1",
                SPEC_IDS "%2 = OpSpecConstantFalse %1");
    cr_expect_arr_eq(matched, ((bool[]){false, true, false, false}), sizeof matched);
    expect_edit(&shift, BINDING(1, 4) VARIABLES, BINDING(1, 5) VARIABLES);
    cr_expect_arr_eq(matched, ((bool[]){false, false, false, true}), sizeof matched);
}

Test(patch, says_how_much_scratch_it_needs)
{
    const test_module module = assemble(".bound 1000 " BINDING(1, 4) VARIABLES);
    char scratch[2048];
    spvw_error error;

    cr_expect_eq(spvw_patch_bindings(module.words, module.byte_size, NULL, moves, 4, NULL, scratch,
                                     sizeof scratch, &error),
                 SPVW_ERR_SCRATCH_TOO_SMALL);
    cr_expect_eq(error.needed_bytes, spvw_patch_scratch_size(module.words, module.byte_size, NULL));
    free(module.words);
}
