/* Listings, one-line text and excerpts. reference/listing_test.c compares with spirv-dis. */
#include <stdio.h>

#include "listing.h"

enum { BARE = SPVW_PRINT_NO_HEADER | SPVW_PRINT_NO_INDENT };

/* Frees the module. */
static void expect_listing_to_end(test_module module, uint32_t flags, spvw_code code,
                                  const char *end)
{
    const spvw_options options = {sizeof options, .flags = SPVW_OPTION_ALLOW_UNKNOWN};
    spvw_error error;
    char *text = listing_of(module, &options, BARE | flags, &error);
    const size_t skipped = strlen(text) > strlen(end) ? strlen(text) - strlen(end) : 0;

    cr_expect(error.code == code && strcmp(text + skipped, end) == 0,
              "wanted %.200s, got %.200s: %s", end, text + skipped, message_of(&error));
    free(text);
    free(module.words);
}

Test(print, follows_its_flags)
{
    enum { RAW = SPVW_PRINT_RAW_IDS, ALL = RAW | SPVW_PRINT_COMPLETE };
    static const struct {
        uint32_t flags;
        const char *source, *end;
    } cases[] = {
        {0, "%1 = OpTypeFloat 32 %2 = OpConstant %1 -0.5",
         "%float_n0_5 = OpConstant %float -0.5\n"},
        {RAW, "%1 = OpTypeInt 96 0 %2 = OpConstant %1 !1 !2 !3", "%2 = OpConstant %1 \n"},
        {ALL, "%1 = OpTypeInt 96 0 %2 = OpConstant %1 !1 !2 !3", " 0x30000000200000001\n"},
        {ALL, "%1 = OpTypeInt 96 1 %2 = OpConstant %1 !0 !2 !0xFFFFFFFE",
         " -0x1fffffffe00000000\n"},
        {ALL, "%1 = OpTypeInt 65 1 %2 = OpConstant %1 !0xFFFFFFFE !0xFFFFFFFF !0xFFFFFFFF",
         " -2\n"},
        {ALL, "%1 = OpTypeFloat 24 %2 = OpConstant %1 !0", "%1 0x0\n"},
        {ALL, "OpDecorate %1 FPMaxErrorDecorationINTEL !0x3DCCCCCD", " 0.100000001\n"},
        {ALL, "%2 = OpCooperativeMatrixReduceNV %1 %3 !0 %4", "%3 0 %4\n"},
        {ALL, "%1 = OpExtInstImport \"NonSemantic.DebugPrintf\" %3 = OpExtInst %2 %1 !1 %4",
         "%1 DebugPrintf %4\n"},
        {0, "OpSourceExtension \"\033[2J\"", " \"\033[2J\"\n"},
        {SPVW_PRINT_ESCAPE, "OpSourceExtension \"\033\r\x7f\xc2\x9b\xe2\x80\xae\xc2\xa9\t\r\n\"",
         " \"\\x1b\\x0d\\x7f\\xc2\\x9b\\xe2\\x80\\xae\xc2\xa9\t\r\n\"\n"},
        {RAW | SPVW_PRINT_COLOR, "%2 = OpLoad %1 %3 Aligned 4",
         "\033[34m%2\033[0m = OpLoad \033[33m%1\033[0m \033[33m%3\033[0m Aligned "
         "\033[31m4\033[0m\n"},
        {0, "%1 = OpTypePointer !9999 !77", "%1 = OpTypePointer !9999 !77\n"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        expect_listing_to_end(assemble(cases[i].source), cases[i].flags, SPVW_CODE_NONE,
                              cases[i].end);
    }
}

Test(print, lists_an_unknown_opcode_as_words)
{
    const test_module module = assemble("OpStore !7 !8");

    module.words[SPVW_HEADER_WORDS] = 3 << 16 | 65000;
    expect_listing_to_end(module, 0, SPVW_CODE_NONE, "OpUnknown(65000, 3) 7 8\n");
}

Test(print, lists_a_bad_module_up_to_its_fault)
{
    expect_listing_to_end(assemble(".bound 3 %1 = OpTypeVoid %2 = OpTypeRuntimeArray %3"), 0,
                          SPVW_CODE_ID_OUT_OF_BOUNDS, "%void = OpTypeVoid\n");
}

/* `first`, and then `line` formatted with each id from 2 to `last_id`, the one before, and again.
 */
static test_module chain(const char *first, const char *line, uint32_t last_id)
{
    char *source;
    size_t length;
    FILE *text = open_memstream(&source, &length);

    fputs(first, text);
    for (uint32_t id = 2; id <= last_id; id++) {
        fprintf(text, line, id, id - 1, id - 1);
    }
    fclose(text);
    const test_module module = assemble(source);
    free(source);
    return module;
}

Test(print, numbers_an_id_whose_name_would_pass_the_cap)
{
    expect_listing_to_end(assemblef("OpName %%1 \"%0*d\" OpBranch %%1", 4096, 7), 0, SPVW_CODE_NONE,
                          "0007\n");
    expect_listing_to_end(assemblef("OpName %%1 \"%0*d\" OpBranch %%1", 4097, 7), 0, SPVW_CODE_NONE,
                          "OpBranch %1\n");
    expect_listing_to_end(chain("%1 = OpTypeBool ", "%%%u = OpTypeArray %%%u %%%u ", 11), 0,
                          SPVW_CODE_NONE, "%_arr_10_10 = OpTypeArray %10 %10\n");
}

Test(print, uses_raw_ids_only_if_the_names_outgrow_their_room)
{
    expect_listing_to_end(chain("%1 = OpTypeBool ", "%%%u = OpTypeRuntimeArray %%%u ", 256), 0,
                          SPVW_CODE_NONE, "__runtimearr_bool\n");
    expect_listing_to_end(chain("%1 = OpTypeBool ", "%%%u = OpTypeRuntimeArray %%%u ", 340), 0,
                          SPVW_CODE_NONE, "%340 = OpTypeRuntimeArray %339\n");
}

Test(print, tells_thousands_of_equal_names_apart)
{
    expect_listing_to_end(chain("OpName %1 \"void_7\" ", "%%%u = OpTypeVoid ", 20000), 0,
                          SPVW_CODE_NONE, "%void_19998 = OpTypeVoid\n");
}

/* Each line of 8 bytes repeats a name of 4,000. */
static test_module long_listing(int uses)
{
    char *branches = calloc((size_t)uses + 1, sizeof "OpBranch %1");

    for (char *at = branches; uses-- != 0;) {
        at = stpcpy(at, "OpBranch %1 ");
    }
    const test_module module = assemblef("OpName %%1 \"%0*d\" %s", 4000, 7, branches);
    free(branches);
    return module;
}

Test(print, refuses_a_listing_out_of_proportion_unless_the_limit_is_raised)
{
    const test_module module = long_listing(2001);
    const size_t length =
        strlen("OpName % \"\"\n") + 2 * 4000 + 2001 * (strlen("OpBranch %\n") + 4000);
    const size_t enough = (length - (1 << 20) + module.byte_size - 1) / module.byte_size;
    const size_t ratios[] = {0, 1, enough - 1, enough, SIZE_MAX};

    for (size_t i = 0; i < sizeof ratios / sizeof ratios[0]; i++) {
        const spvw_options options = {sizeof options, .max_listing_ratio = ratios[i]};
        const size_t ratio = ratios[i] != 0 ? ratios[i] : 128;
        spvw_error error;
        char *text = listing_of(module, &options, BARE, &error);

        if (ratio >= enough) {
            cr_expect(error.status == SPVW_OK && strlen(text) == length, "ratio %zu", ratio);
        } else {
            cr_expect_eq(error.status, SPVW_ERR_UNSUPPORTED, "ratio %zu", ratio);
            cr_expect(error.code == SPVW_CODE_LISTING_TOO_LARGE && error.expected == ratio);
            cr_expect_leq(strlen(text), ratio * module.byte_size + (1 << 20));
        }
        free(text);
    }
    free(module.words);
}

/* spirv-dis cannot list these. */
Test(print, nests_and_orders_broken_functions)
{
    enum { ALL = SPVW_PRINT_COMMENTS | SPVW_PRINT_NESTED_INDENT | SPVW_PRINT_REORDER_BLOCKS };

    expect_listing_to_end(
        assemble(
            "OpFunctionEnd %1 = OpLabel OpFunctionEnd %2 = OpLabel OpBranchConditional %9 %1 %4 "
            "%3 = OpLabel %4 = OpLabel OpBranch %9 !0"),
        ALL, SPVW_CODE_ZERO_WORD_COUNT,
        "%1 %4\n\n%4 =     OpLabel\n      OpBranch %9\n\n%3 = OpLabel\n");
    expect_listing_to_end(assemble("OpDecorate %2 !9999 7 OpUnknown(9999, 2) %9 %1 = OpLabel "
                                   "OpSwitch !9 %2 1 %1 %2 = OpLabel"),
                          ALL, SPVW_CODE_NONE,
                          "%2 =     OpLabel                                    ; !9999 !7\n");
}

/* Nothing needs more of the scratch, for its size. */
Test(print, has_room_to_hold_a_module_of_labels_or_decorations)
{
    expect_listing_to_end(chain("", "%%%u = OpLabel ", 5000),
                          SPVW_PRINT_RAW_IDS | SPVW_PRINT_REORDER_BLOCKS, SPVW_CODE_NONE,
                          " = OpLabel\n");
    expect_listing_to_end(chain("", "OpDecorate %%%u Flat ", 5000),
                          SPVW_PRINT_RAW_IDS | SPVW_PRINT_COMMENTS, SPVW_CODE_NONE, " Flat\n");
}

static spvw_flow count_and_stop(void *calls, const char *text, size_t size)
{
    *(int *)calls += text != NULL && size != 0;
    return SPVW_STOP;
}

Test(print, obeys_a_sink_that_stops_and_refuses_bad_calls)
{
    static char scratch[1 << 20];
    const test_module module = chain("", "%%%u = OpTypeVoid ", 1000);
    const size_t size = spvw_disassemble_scratch_size(module.words, module.byte_size, NULL, 0);
    const struct {
        size_t byte_size;
        uint32_t flags;
        spvw_sink *sink;
        size_t scratch_size;
        spvw_status status;
    } cases[] = {
        {module.byte_size, 0, count_and_stop, size, SPVW_STOPPED},
        {20, 0, count_and_stop, size, SPVW_STOPPED},
        {module.byte_size, 0x80000000, count_and_stop, size, SPVW_ERR_BAD_ARGUMENT},
        {module.byte_size, 0, NULL, size, SPVW_ERR_BAD_ARGUMENT},
        {module.byte_size, 0, count_and_stop, size - 1, SPVW_ERR_SCRATCH_TOO_SMALL},
    };
    spvw_error error;

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        int calls = 0;
        const spvw_status status =
            spvw_disassemble(module.words, cases[i].byte_size, NULL, cases[i].flags, cases[i].sink,
                             &calls, scratch, cases[i].scratch_size, &error);

        cr_expect(status == cases[i].status && calls == (status == SPVW_STOPPED), "case %zu", i);
    }
    cr_expect_eq(error.needed_bytes, size);
    free(module.words);
}

Test(print, formats_an_instruction_as_one_line_of_ascii_like_snprintf)
{
    const uint32_t words[] = {4 << 16 | SPVW_OP_STRING, 7, 0xA9C30A22, 0};
    const spvw_inst inst = {words, 5, SPVW_OP_STRING, 4, .result_id = 7};
    const char whole[] = "%7 = OpString \"\\\"\\x0a\\xc3\\xa9\"";
    char text[64];

    cr_expect(spvw_inst_format(&inst, text, 64) == strlen(whole) && strcmp(text, whole) == 0);
    cr_expect(spvw_inst_format(&inst, text, 5) == strlen(whole) && strcmp(text, "%7 =") == 0);
    cr_expect_eq(spvw_inst_format(&inst, NULL, 0), strlen(whole));
}

Test(print, marks_the_offending_operand)
{
    static const char *const cases[][2] = {
        {".bound 40 %2 = OpLoad %1 %91", "%2 = OpLoad %1 %91\n"
                                         "               ^^^\n"},
        {".bound 40 %50 = OpLabel", "%50 = OpLabel\n"
                                    "^^^\n"},
        {"%1 = OpTypePointer !6", "%1 = OpTypePointer Private\n"
                                  "                           ^\n"},
        {"OpMemoryModel !99 !1", "OpMemoryModel !99 !1\n"
                                 "              ^^^\n"},
        {".bound 9 %1 = OpTypeInt 64 1 %2 = OpUndef %1 OpSwitch %2 %3 -1 %9",
         "OpSwitch %2 %3 -1 %9\n"
         "                  ^^\n"},
        {".bound 9 %1 = OpExtInstImport \"GLSL.std.450\" %3 = OpExtInst %2 %1 Sin %9",
         "%3 = OpExtInst %2 %1 Sin %9\n"
         "                         ^^\n"},
        {".bound 9 %1 = OpTypeStruct %2 %2 %2 %2 %2 %3 %3 %4 %5 %9 %6 %7 %8 %8",
         "%1 = OpTypeStruct %2 %2 %2 %2 %2 ... %4 %5 %9 %6 %7 ...\n"
         "                                           ^^\n"},
        {".bound 9 OpName %9 \"a name that is too long to be shown whole\"",
         "OpName %9 \"a name that is too long to be shown...\n"
         "       ^^\n"},
        {".version 2.0 OpNop", ""},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const test_module module = assemble(cases[i][0]);
        const spvw_error error =
            check_bytes(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR, NULL);
        char text[SPVW_MESSAGE_SIZE];

        spvw_error_excerpt(&error, module.words, module.byte_size / 4, text, sizeof text);
        cr_expect_str_eq(text, cases[i][1]);
        free(module.words);
    }
}

Test(print, gives_no_excerpt_of_swapped_words)
{
    /* Read in the wrong order, the instruction would be an OpUndef of one word. */
    const uint32_t words[] = {0x03022307, 0x00000100, 0, 0x01000000, 0, 0x00010001};
    const spvw_error error = check_bytes(words, sizeof words, SPVW_LEVEL_GRAMMAR, NULL);
    char text[SPVW_MESSAGE_SIZE];

    cr_assert_eq(error.word_offset, SPVW_HEADER_WORDS);
    cr_expect_eq(spvw_error_excerpt(&error, words, 6, text, sizeof text), 0);
}
