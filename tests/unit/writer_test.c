/* The writer: what it writes, its ids, a full buffer, and its errors. */
#include <spvwalk/writers.h>

#include <string.h>

#include "support.h"

static const char sample_text[] =
    "OpDecorate %9 LinkageAttributes \"name\" Export "
    "%1 = OpTypeInt 64 0  %2 = OpTypeFloat 64  %3 = OpTypeFloat 32 "
    "%4 = OpConstant %1 0x100000002  %5 = OpConstant %2 0.1  %9 = OpConstant %3 -1.5 "
    "OpStore %4 %5 Aligned 16  OpStore %4 %5 None  OpStore %4 %5 "
    "%10 = OpTypeStruct %1 %2  OpSwitch %4 %11 0x300000004 %11";

static spvw_error write_sample(void *buffer, size_t buffer_size, size_t *byte_size)
{
    spvw_writer writer;
    spvw_writer *w = &writer;
    spvw_error error;

    spvw_writer_init(w, buffer, buffer_size);
    spvw_write_header(w, SPVW_MAKE_VERSION(1, 6), 0);
    spvw_write_op_decorate(w, 9, SPVW_DECORATION_LINKAGE_ATTRIBUTES, SPVW_NO_WORDS);
    spvw_writer_append_string(w, "name");
    spvw_writer_append_word(w, SPVW_LINKAGE_TYPE_EXPORT);
    const uint32_t u64 = spvw_write_op_type_int(w, SPVW_NEW_ID, 64, 0);
    const uint32_t f64 = spvw_write_op_type_float(w, SPVW_NEW_ID, 64, SPVW_ABSENT);
    const uint32_t f32 = spvw_write_op_type_float(w, SPVW_NEW_ID, 32, SPVW_ABSENT);
    const uint32_t wide =
        spvw_write_op_constant(w, u64, SPVW_NEW_ID, SPVW_WORDS(SPVW_WIDE(0x100000002)));
    const uint32_t tenth =
        spvw_write_op_constant(w, f64, SPVW_NEW_ID, SPVW_WORDS(SPVW_WIDE(spvw_double_bits(0.1))));
    spvw_write_op_constant(w, f32, 9, SPVW_WORDS(spvw_float_bits(-1.5f)));
    spvw_write_op_store(w, wide, tenth, SPVW_MASK(SPVW_MEMORY_ACCESS_ALIGNED, 16));
    spvw_write_op_store(w, wide, tenth, SPVW_MASK(0));
    spvw_write_op_store(w, wide, tenth, SPVW_NO_MASK);
    spvw_write_op_type_struct(w, SPVW_NEW_ID, SPVW_WORDS(u64));
    spvw_writer_append_words(w, SPVW_WORDS(f64));
    const uint32_t label = spvw_writer_new_id(w);
    spvw_write_op_switch(w, wide, label, SPVW_WORDS(SPVW_WIDE(0x300000004), label));
    const spvw_status status = spvw_writer_finish(w, byte_size, &error);
    cr_assert_eq(status, error.status);
    return error;
}

Test(writer, writes_what_the_assembler_does_or_reports_the_size_without_overrunning)
{
    const test_module expected = assemble(sample_text);
    unsigned char buffer[512];
    size_t size;

    cr_expect_eq(write_sample(NULL, 0, &size).needed_bytes, expected.byte_size);
    for (size_t room = 0; room <= expected.byte_size; room++) {
        memset(buffer, 0xEE, sizeof buffer);
        const spvw_error error = write_sample(buffer + 1, room, &size);

        cr_assert(buffer[0] == 0xEE &&
                  memcmp(buffer + 1 + room, buffer + 2 + room, sizeof buffer - room - 2) == 0);
        cr_assert(room == expected.byte_size ||
                  (error.status == SPVW_ERR_BUFFER_TOO_SMALL &&
                   error.needed_bytes == expected.byte_size && size == 0));
    }
    cr_assert_eq(size, expected.byte_size);
    cr_expect_arr_eq(buffer + 1, expected.words, size);
    free(expected.words);
}

static spvw_writer measuring(void)
{
    spvw_writer writer;

    spvw_writer_init(&writer, NULL, 0);
    spvw_write_op_nop(&writer);
    return writer;
}

/* Also expects the fault to outlast a good instruction. */
static spvw_error verdict(spvw_writer *writer)
{
    spvw_error error;
    size_t size;

    spvw_write_op_return(writer);
    cr_assert_neq(spvw_writer_finish(writer, &size, &error), SPVW_OK);
    return error;
}

Test(writer, takes_65535_words_and_no_more)
{
    static char name[SPVW_MAX_INST_WORDS * 4];
    static const uint32_t members[SPVW_MAX_INST_WORDS];
    const size_t longest = (size_t)(SPVW_MAX_INST_WORDS - 2) * 4 - 1;

    for (size_t extra = 0; extra < 2; extra++) {
        const spvw_code code = extra ? SPVW_CODE_INSTRUCTION_TOO_LONG : SPVW_CODE_BUFFER_TOO_SMALL;
        spvw_writer writer = measuring();

        spvw_write_op_name(&writer, 1, memset(name, 'a', longest + extra));
        cr_expect_eq(verdict(&writer).code, code);
        writer = measuring();
        spvw_write_op_type_struct(&writer, 1,
                                  (spvw_words){members, SPVW_MAX_INST_WORDS - 2 + extra});
        cr_expect_eq(verdict(&writer).code, code);
    }
    spvw_writer writer = measuring();
    spvw_write_op_type_struct(&writer, 1, (spvw_words){members, SIZE_MAX});
    const spvw_error error = verdict(&writer);
    cr_expect(error.code == SPVW_CODE_INSTRUCTION_TOO_LONG && error.word_offset == 1 &&
              error.opcode == SPVW_OP_TYPE_STRUCT);
}

Test(writer, refuses_an_operand_after_an_absent_one)
{
    spvw_writer writer = measuring();

    spvw_write_op_source(&writer, SPVW_SOURCE_LANGUAGE_GLSL, 450, 0, "text");
    cr_expect_eq(verdict(&writer).code, SPVW_CODE_OPERAND_AFTER_ABSENT);
    writer = measuring();
    spvw_write_op_copy_memory(&writer, 1, 2, SPVW_NO_MASK, SPVW_MASK(0));
    cr_expect_eq(verdict(&writer).code, SPVW_CODE_OPERAND_AFTER_ABSENT);
}

Test(writer, refuses_bad_arguments)
{
    spvw_writer writers[8];

    for (size_t i = 0; i < 8; i++) {
        writers[i] = measuring();
    }
    spvw_write_header(&writers[0], SPVW_MAKE_VERSION(1, 0), 0);
    spvw_write_op_name(&writers[1], 1, NULL);
    spvw_write_op_phi(&writers[2], 1, 2, SPVW_WORDS(3, 4, 5));
    spvw_write_op_label(&writers[3], UINT32_MAX);
    spvw_write_opcode(&writers[4], 0x10000);
    spvw_writer_append_words(&writers[5], (spvw_words){NULL, 1});
    spvw_writer_init(&writers[6], NULL, 4);
    spvw_writer_init(&writers[7], NULL, 0);
    spvw_writer_append_word(&writers[7], 1);
    for (size_t i = 0; i < 8; i++) {
        cr_expect_eq(verdict(&writers[i]).code, SPVW_CODE_BAD_ARGUMENT, "case %zu", i);
    }
}

Test(writer, writes_a_run_of_instructions_with_ids_above_the_reserved_ones)
{
    const uint32_t expected[] = {2 << 16 | SPVW_OP_LABEL, 50, 2 << 16 | SPVW_OP_BRANCH, 7};
    uint32_t words[4];
    spvw_writer writer;
    size_t size;

    spvw_writer_init(&writer, words, sizeof words);
    spvw_writer_reserve_ids(&writer, 50);
    spvw_writer_reserve_ids(&writer, 8);
    spvw_write_op_label(&writer, SPVW_NEW_ID);
    spvw_write_op_branch(&writer, 7);
    cr_assert_eq(spvw_writer_finish(&writer, &size, NULL), SPVW_OK);
    cr_expect_arr_eq(words, expected, sizeof words);
}
