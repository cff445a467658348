/* The contracts of spvw_read, the stream and the cursor: statuses, scratch, limits and options. */
#include "support.h"

static const char sample[] = "OpCapability Shader OpName %t \"a name of several words\" "
                             "%t = OpTypeInt 32 1 >> %c = OpConstant %t -2";
static uint64_t scratch[4096];
static spvw_error error;

typedef struct tally {
    size_t count, stop_after, undecoded, in_place;
    const uint32_t *words;
} tally;

static spvw_flow count_instruction(void *user, const spvw_inst *inst)
{
    tally *seen = user;

    seen->undecoded += (inst->flags & SPVW_INST_UNDECODED) != 0;
    seen->in_place += seen->words != NULL && inst->words == seen->words + inst->word_offset;
    return ++seen->count == seen->stop_after ? SPVW_STOP : SPVW_CONTINUE;
}

static spvw_flow stop_at_header(void *user, const spvw_header *header)
{
    *(uint32_t *)user = header->bound;
    return SPVW_STOP;
}

static spvw_status read_with(test_module module, const spvw_options *options, tally *seen,
                             size_t size)
{
    const spvw_visitor visitor = {sizeof visitor, seen, NULL, count_instruction};

    return spvw_read(module.words, module.byte_size, options, &visitor, scratch, size, &error);
}

Test(read, hands_over_the_callers_own_words_until_told_to_stop)
{
    const test_module module = assemble(sample);
    tally all = {.words = module.words}, two = {.stop_after = 2};
    uint32_t bound = 0;
    const spvw_visitor visitor = {sizeof visitor, &bound, stop_at_header, count_instruction};

    cr_expect_eq(read_with(module, NULL, &all, sizeof scratch), SPVW_OK);
    cr_expect_eq(all.in_place, 4);
    cr_expect_eq(read_with(module, NULL, &two, sizeof scratch), SPVW_STOPPED);
    cr_expect(two.count == 2 && error.code == SPVW_CODE_NONE);
    cr_expect_eq(
        spvw_read(module.words, module.byte_size, NULL, &visitor, scratch, sizeof scratch, NULL),
        SPVW_STOPPED);
    cr_expect_eq(bound, 3);
    free(module.words);
}

Test(read, needs_scratch_only_for_the_ids_that_are_defined)
{
    const test_module low = assemble(".bound 4194303 OpName %4000000 \"\" %9 = OpTypeVoid");
    const test_module high = assemble(">> %9000 = OpTypeVoid");
    tally seen = {0};

    cr_expect_eq(spvw_scratch_size(low.words, low.byte_size, SPVW_LEVEL_GRAMMAR), 4194303 + 512);
    cr_expect_eq(read_with(low, NULL, &seen, 512 + 10), SPVW_OK);
    cr_assert_eq(read_with(high, NULL, &seen, 2000), SPVW_ERR_SCRATCH_TOO_SMALL);
    cr_expect(error.word_offset == high.marked && error.needed_bytes <= 9001 + 512);
    cr_expect_eq(read_with(high, NULL, &seen, error.needed_bytes), SPVW_OK);
    cr_expect_eq(read_with(low, NULL, &seen, 0), SPVW_ERR_SCRATCH_TOO_SMALL);
    free(low.words);
    free(high.words);
}

Test(read, leaves_the_scratch_of_a_large_bound_untouched)
{
    const test_module module = assemble(".bound 4194303 %9 = OpTypeVoid");
    tally seen = {0};

    memset(scratch, 0xA5, sizeof scratch);
    cr_expect_eq(read_with(module, NULL, &seen, sizeof scratch), SPVW_OK);
    for (size_t i = 1024 / 8; i < sizeof scratch / 8; i++) {
        cr_assert_eq(scratch[i], 0xA5A5A5A5A5A5A5A5u);
    }
    free(module.words);
}

Test(read, keeps_to_the_callers_limits)
{
    const test_module module = assemble(sample), large = assemble(".bound 5000000");
    spvw_options options = {
        .struct_size = sizeof options, .max_bound = 3, .max_byte_size = module.byte_size};
    tally seen = {0};

    cr_expect_eq(read_with(module, &options, &seen, sizeof scratch), SPVW_OK);
    options.max_bound--;
    cr_expect_eq(read_with(module, &options, &seen, sizeof scratch), SPVW_ERR_UNSUPPORTED);
    cr_expect_eq(error.code, SPVW_CODE_BOUND_TOO_LARGE);
    options.max_byte_size--;
    cr_expect_eq(read_with(module, &options, &seen, sizeof scratch), SPVW_ERR_UNSUPPORTED);
    cr_expect_eq(error.code, SPVW_CODE_MODULE_TOO_LARGE);
    options.max_bound = 5000000;
    cr_expect_eq(check_bytes(large.words, large.byte_size, SPVW_LEVEL_GRAMMAR, &options).status,
                 SPVW_OK);
    /* Past the limit only the header is looked at. */
    cr_expect_eq(
        check_bytes(large.words, SPVW_DEFAULT_MAX_BYTE_SIZE + 1, SPVW_LEVEL_FULL, NULL).code,
        SPVW_CODE_MODULE_TOO_LARGE);
    free(module.words);
    free(large.words);
}

Test(read, refuses_arguments_that_break_the_contract)
{
    const spvw_options unsized = {0}, odd_flag = {.struct_size = sizeof odd_flag, .flags = 0x8000};
    const test_module none = {NULL, 20, 0}, empty = {NULL, 0, 0};
    tally seen = {0};

    cr_expect_eq(read_with(empty, &unsized, &seen, sizeof scratch), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(read_with(empty, &odd_flag, &seen, sizeof scratch), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(read_with(none, NULL, &seen, sizeof scratch), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(read_with(empty, NULL, &seen, sizeof scratch), SPVW_ERR_INVALID);
    cr_expect_eq(spvw_check("", 0, (spvw_level)7, scratch, sizeof scratch, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
}

Test(read, passes_what_is_newer_than_the_grammar_only_on_request)
{
    const spvw_options options = {.struct_size = sizeof options,
                                  .flags = SPVW_OPTION_ALLOW_UNKNOWN};
    test_module module =
        assemble(".version 1.7 !0x20011 !3999 !0x4000B %s \"New.Set\" "
                 ">> %t = OpTypeVoid %c = OpConstant %t !1 !2 %r = OpExtInst %t %s !5 !0 "
                 "OpStore %c %c !0x80000000 !0 OpNop");
    tally seen = {0};

    module.words[module.marked] = 2 << 16 | 9999; /* a type that the grammar lacks */
    cr_expect_eq(read_with(module, NULL, &seen, sizeof scratch), SPVW_ERR_UNSUPPORTED);
    cr_expect_eq(read_with(module, &options, &seen, sizeof scratch), SPVW_OK);
    cr_expect(seen.count == 7 && seen.undecoded == 6);
    cr_expect_eq(check_bytes(module.words, module.byte_size, SPVW_LEVEL_STRUCTURE, &options).status,
                 SPVW_ERR_BAD_ARGUMENT);
    free(module.words);

    module = assemble(".bound 3 OpCapability !3999 OpStore %1 %3");
    cr_expect_eq(check_bytes(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR, &options).code,
                 SPVW_CODE_ID_OUT_OF_BOUNDS);
    free(module.words);
}

/* Feeds the module in two pieces, split at a byte. */
static spvw_status stream_split(test_module module, size_t split, size_t size)
{
    spvw_stream *stream;

    cr_assert_eq(spvw_stream_init(&stream, NULL, NULL, scratch, size, &error), SPVW_OK);
    cr_assert_neq(spvw_stream_feed(stream, module.words, split, NULL), SPVW_OK);
    cr_assert_neq(
        spvw_stream_feed(stream, (char *)module.words + split, module.byte_size - split, NULL),
        SPVW_OK);
    return spvw_stream_finish(stream, &error);
}

Test(stream, needs_room_for_an_instruction_only_if_it_is_split)
{
    const test_module module = assemblef(
        ".bound 9000 %%5 = OpTypeVoid >> OpSourceExtension \"%04000d\" %%6 = OpTypeBool", 0);

    cr_expect_eq(stream_split(module, 4 * (size_t)module.marked, 1024), SPVW_OK);
    cr_assert_eq(stream_split(module, 100, 1024), SPVW_ERR_SCRATCH_TOO_SMALL);
    cr_expect(error.word_offset == module.marked && error.opcode == SPVW_OP_SOURCE_EXTENSION);
    cr_expect(error.needed_bytes > 2 * 4008 + 9000 && error.needed_bytes <= 2 * 4008 + 9000 + 512);
    cr_expect_eq(stream_split(module, 100, error.needed_bytes), SPVW_OK);
    free(module.words);
}

Test(stream, fails_at_finish_wherever_it_ends_inside_an_instruction)
{
    const test_module module = assemble(sample);

    for (size_t size = 4 * (size_t)module.marked + 1; size < module.byte_size; size++) {
        cr_expect_eq(stream_split((test_module){module.words, size, 0}, 7, sizeof scratch),
                     SPVW_ERR_INVALID);
        cr_expect_eq(error.word_offset, module.marked);
    }
    free(module.words);
}

Test(stream, refuses_more_after_finish)
{
    const test_module module = assemble(sample);
    spvw_stream *stream;

    cr_assert_eq(spvw_stream_init(&stream, NULL, NULL, scratch, sizeof scratch, NULL), SPVW_OK);
    cr_expect_eq(spvw_stream_feed(stream, NULL, 0, NULL), SPVW_NEED_MORE);
    cr_expect_eq(spvw_stream_feed(stream, module.words, module.byte_size, NULL), SPVW_NEED_MORE);
    cr_expect_eq(spvw_stream_finish(stream, NULL), SPVW_OK);
    cr_expect_eq(spvw_stream_finish(stream, NULL), SPVW_OK);
    cr_expect_eq(spvw_stream_feed(stream, "", 1, &error), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(error.code, SPVW_CODE_STREAM_FINISHED);
    cr_expect_eq(spvw_stream_init(&stream, NULL, NULL, scratch, 8, NULL),
                 SPVW_ERR_SCRATCH_TOO_SMALL);
    cr_expect_eq(spvw_stream_feed(stream, "", 1, NULL), SPVW_ERR_BAD_ARGUMENT);
    cr_expect_eq(spvw_stream_finish(stream, NULL), SPVW_ERR_BAD_ARGUMENT);
    free(module.words);
}

Test(cursor, gives_strings_and_formats_and_repeats_its_error)
{
    const test_module module = assemblef("%s OpName %%99 !1", sample);
    spvw_cursor *cursor;
    spvw_inst inst;
    char text[7];

    cr_assert_eq(spvw_cursor_init(&cursor, module.words, module.byte_size - 4, NULL, scratch,
                                  sizeof scratch, NULL),
                 SPVW_OK);
    cr_assert(spvw_cursor_next(cursor, &inst, NULL) == SPVW_OK &&
              spvw_cursor_next(cursor, &inst, NULL) == SPVW_OK);

    const spvw_string name = spvw_inst_string(&inst, 2);
    cr_expect(spvw_string_equals(name, "a name of several words") &&
              !spvw_string_equals(name, "a name"));
    cr_expect(spvw_string_copy(name, text, sizeof text) == 23 && strcmp(text, "a name") == 0);
    cr_expect(spvw_string_at(name, 22) == 's' && spvw_string_at(name, 99) == '\0');

    cr_assert(spvw_cursor_next(cursor, &inst, NULL) == SPVW_OK &&
              spvw_cursor_next(cursor, &inst, NULL) == SPVW_OK);
    cr_expect(SPVW_FORMAT_WIDTH(inst.literal_format) == 32 &&
              SPVW_FORMAT_KIND(inst.literal_format) == SPVW_NUMBER_SIGNED);
    cr_expect_eq(spvw_cursor_next(cursor, &inst, NULL), SPVW_ERR_INVALID);
    cr_expect_eq(spvw_cursor_next(cursor, &inst, &error), SPVW_ERR_INVALID);
    cr_expect(error.code == SPVW_CODE_TRUNCATED_INSTRUCTION && inst.opcode == SPVW_OP_CONSTANT);
    free(module.words);
}
