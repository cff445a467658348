/* Where src/gen/errata.ini corrects the JSON, modules are read and written as the extension says.
 */
#include <spvwalk/decoders.h>
#include <spvwalk/writers.h>

#include <stdio.h>

#include "snippet.h"

static test_module using_pipes(const char *instruction)
{
    char functions[512];
    const snippet parts = {
        .model = "Kernel",
        .head = "OpCapability GenericPointer OpCapability BlockingPipesALTERA "
                "OpExtension \"SPV_ALTERA_blocking_pipes\"",
        .globals = "%in = OpTypePipe ReadOnly %out = OpTypePipe WriteOnly "
                   "%generic = OpTypePointer Generic %uint "
                   "%type = OpTypeFunction %void %in %out %generic",
        .functions = functions,
    };

    snprintf(functions, sizeof functions,
             "%%f = OpFunction %%void None %%type %%from = OpFunctionParameter %%in "
             "%%to = OpFunctionParameter %%out %%p = OpFunctionParameter %%generic "
             "%%start = OpLabel %s OpReturn OpFunctionEnd",
             instruction);
    return assemble_snippet(&parts);
}

Test(errata, blocking_pipes_take_four_ids_and_imply_pipes)
{
    expect_accepted(SPVW_LEVEL_FULL,
                    using_pipes("OpReadPipeBlockingALTERA %from %p %uint_4 %uint_4"));
    expect_accepted(SPVW_LEVEL_FULL,
                    using_pipes("OpWritePipeBlockingALTERA %to %p %uint_4 %uint_4"));
    expect_refused(SPVW_LEVEL_GRAMMAR, using_pipes(">> OpReadPipeBlockingALTERA %from %p !1"),
                   SPVW_CODE_MISSING_OPERAND);
    /* The JSON's form, with a result type and a result. */
    expect_refused(SPVW_LEVEL_STRUCTURE,
                   using_pipes(">> OpWritePipeBlockingALTERA %uint %new %uint_4 %uint_4"),
                   SPVW_CODE_USE_BEFORE_DEFINITION);
}

Test(errata, a_continued_construct_has_only_constituents)
{
    const snippet parts = {
        .head = "OpCapability LongCompositesINTEL OpExtension \"SPV_INTEL_long_composites\"",
        .body = "%v = OpCompositeConstruct %v4int %int_0 OpCompositeConstructContinuedINTEL %int_1 "
                "OpCompositeConstructContinuedINTEL %int_2 %int_3",
    };

    expect_accepted(SPVW_LEVEL_STRUCTURE, assemble_snippet(&parts));
}

Test(errata, images_of_64_bits_imply_int64)
{
    snippet parts = {.globals = ">> %long = OpTypeInt 64 0"};

    expect_refused(SPVW_LEVEL_STRUCTURE, assemble_snippet(&parts), SPVW_CODE_MISSING_CAPABILITY);
    parts.head = "OpCapability Int64ImageEXT OpExtension \"SPV_EXT_shader_image_int64\"";
    expect_accepted(SPVW_LEVEL_FULL, assemble_snippet(&parts));
}

Test(errata, released_writers_write_what_they_did)
{
    const uint32_t expected[] = {
        5 << 16 | SPVW_OP_READ_PIPE_BLOCKING_ALTERA,
        1,
        2,
        3,
        4,
        4 << 16 | SPVW_OP_COMPOSITE_CONSTRUCT_CONTINUED_INTEL,
        5,
        6,
        7,
        5 << 16 | SPVW_OP_HIT_OBJECT_RECORD_FROM_QUERY_EXT,
        1,
        2,
        3,
        4,
    };
    uint32_t words[32];
    spvw_writer writer;

    spvw_writer_init(&writer, words, sizeof words);
    spvw_write_header(&writer, SPVW_SPIRV_VERSION, 0);
    cr_expect_eq(spvw_write_op_read_pipe_blocking_intel(&writer, 1, 2, 3, 4), 2);
    cr_expect_eq(spvw_write_op_composite_construct_continued_intel(&writer, 5, 6, SPVW_WORDS(7)),
                 6);
    spvw_write_op_hit_object_record_from_query_ext(&writer, 1, 2, 3, 4);
    cr_expect_arr_eq(words + 5, expected, sizeof expected);
}

Test(errata, a_released_decoder_refuses_an_instruction_too_short_for_its_fields)
{
    const uint32_t words[] = {2 << 16 | SPVW_OP_COMPOSITE_CONSTRUCT_CONTINUED_INTEL, 7, 8};
    spvw_inst inst = {
        .words = words, .opcode = SPVW_OP_COMPOSITE_CONSTRUCT_CONTINUED_INTEL, .word_count = 2};
    spvw_op_composite_construct_continued_intel released;
    spvw_op_composite_construct_continued_intel_v2 corrected;

    cr_expect_not(spvw_decode_op_composite_construct_continued_intel(&inst, &released));
    cr_assert(spvw_decode_op_composite_construct_continued_intel_v2(&inst, &corrected));
    cr_expect(corrected.constituents.count == 1 && corrected.constituents.words[0] == 7);
    inst.word_count = 3;
    cr_assert(spvw_decode_op_composite_construct_continued_intel(&inst, &released));
    cr_expect(released.result_type == 7 && released.result == 8);
    cr_expect_eq(released.constituents.count, 0);
}
