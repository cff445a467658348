/* The typed decoders put each operand in the field of its name. */
#include <spvwalk/decoders.h>

#include "support.h"

/* The last instruction of a text, which lasts until the next call. */
static const spvw_inst *last_of(const char *text)
{
    static const spvw_options options = {sizeof options, SPVW_OPTION_ALLOW_UNKNOWN, 0, 0, NULL};
    static char scratch[1024];
    static uint32_t words[64];
    static spvw_inst inst;
    const test_module module = assemble(text);
    spvw_cursor *cursor;
    spvw_status status;

    memcpy(words, module.words, module.byte_size);
    free(module.words);
    status =
        spvw_cursor_init(&cursor, words, module.byte_size, &options, scratch, sizeof scratch, NULL);
    while (status == SPVW_OK) {
        status = spvw_cursor_next(cursor, &inst, NULL);
    }
    cr_assert_eq(status, SPVW_END, "%s", text);
    return &inst;
}

Test(decoders, refuse_other_and_undecoded_instructions)
{
    spvw_op_load load = {.pointer = 77};
    spvw_glsl_sqrt root;

    cr_expect(!spvw_decode_op_load(last_of("OpStore %1 %2"), &load));
    cr_expect(!spvw_decode_op_load(last_of("%2 = OpLoad %1 %3 !0x40000000"), &load));
    cr_expect_eq(load.pointer, 77);
    cr_expect(!spvw_decode_glsl_sqrt(last_of("%1 = OpExtInstImport \"GLSL.std.450\""), &root));
    cr_expect(!spvw_decode_glsl_sqrt(
        last_of("%1 = OpExtInstImport \"OpenCL.std\" %3 = OpExtInst %2 %1 !31 %4 %5"), &root));
}

Test(decoders, name_an_extended_instructions_operands)
{
    spvw_glsl_f_clamp clamp;

    cr_assert(spvw_decode_glsl_f_clamp(
        last_of("%1 = OpExtInstImport \"GLSL.std.450\" %3 = OpExtInst %2 %1 FClamp %4 %5 %6"),
        &clamp));
    cr_expect(clamp.set == 1 && clamp.result_type == 2 && clamp.result == 3 && clamp.x == 4 &&
              clamp.min_val == 5 && clamp.max_val == 6);
}

Test(decoders, tell_absent_operands_from_zero_and_empty_ones)
{
    spvw_op_type_float number;
    spvw_op_source source;
    spvw_op_store store;

    cr_expect(spvw_decode_op_type_float(last_of("%1 = OpTypeFloat 16"), &number) &&
              number.floating_point_encoding == SPVW_ABSENT);
    cr_expect(spvw_decode_op_type_float(last_of("%1 = OpTypeFloat 16 BFloat16KHR"), &number) &&
              number.floating_point_encoding == 0);
    cr_expect(spvw_decode_op_source(last_of("OpSource GLSL 450"), &source) && source.file == 0 &&
              source.source.words == NULL);
    cr_expect(spvw_decode_op_source(last_of("OpSource GLSL 450 %1 \"\""), &source) &&
              source.file == 1 && source.source.words != NULL);
    cr_expect(spvw_decode_op_store(last_of("OpStore %1 %2"), &store) &&
              !store.memory_access.present && store.memory_access.bits == 0);
    cr_expect(spvw_decode_op_store(last_of("OpStore %1 %2 None"), &store) &&
              store.memory_access.present);
}

Test(decoders, find_the_parameters_of_each_bit_and_each_mask)
{
    spvw_op_image_sample_explicit_lod sample;
    spvw_op_copy_memory copy;

    cr_assert(spvw_decode_op_image_sample_explicit_lod(
        last_of("%2 = OpImageSampleExplicitLod %1 %3 %4 Grad|ConstOffset %5 %6 %7"), &sample));
    const spvw_words grad = spvw_mask_parameters(sample.image_operands, SPVW_IMAGE_OPERANDS_GRAD);
    const spvw_words offset =
        spvw_mask_parameters(sample.image_operands, SPVW_IMAGE_OPERANDS_CONST_OFFSET);
    cr_expect(grad.count == 2 && grad.words[1] == 6 && offset.count == 1 && offset.words[0] == 7);
    cr_expect_eq(spvw_mask_parameters(sample.image_operands, SPVW_IMAGE_OPERANDS_LOD).count, 0);

    cr_assert(spvw_decode_op_copy_memory(last_of("OpCopyMemory %1 %2 Volatile|Aligned 4 Aligned 8"),
                                         &copy));
    cr_expect(copy.memory_access.parameters.count == 1 &&
              copy.memory_access_2.parameters.words[0] == 8);
}

Test(decoders, split_strings_from_what_follows)
{
    spvw_op_entry_point entry;
    spvw_op_decorate decorate;

    cr_assert(spvw_decode_op_entry_point(last_of("OpEntryPoint Vertex %1 \"main\" %2 %3"), &entry));
    cr_expect(spvw_string_equals(entry.name, "main") && entry.interface_ids.count == 2 &&
              entry.interface_ids.words[0] == 2);

    cr_assert(spvw_decode_op_decorate(last_of("OpDecorate %1 LinkageAttributes \"f\" Import"),
                                      &decorate));
    cr_expect(spvw_string_equals(spvw_words_take_string(&decorate.parameters), "f"));
    cr_expect_eq(spvw_words_take(&decorate.parameters, SPVW_ABSENT), SPVW_LINKAGE_TYPE_IMPORT);
}

Test(decoders, give_pairs_of_either_width)
{
    spvw_op_switch cases;
    spvw_op_phi phi;

    cr_assert(spvw_decode_op_switch(
        last_of("%1 = OpTypeInt 64 0 %2 = OpUndef %1 OpSwitch %2 %3 7 %4 0x100000002 %5"), &cases));
    const spvw_pair wide = spvw_pairs_at(cases.target, 1);
    cr_expect(cases.default_label == 3 && cases.target.count == 2 && wide.first == 0x100000002 &&
              wide.second == 5);

    cr_assert(spvw_decode_op_phi(last_of("%2 = OpPhi %1 %3 %4 %5 %6"), &phi));
    cr_expect(phi.incoming.count == 2 && spvw_pairs_at(phi.incoming, 1).first == 5 &&
              spvw_pairs_at(phi.incoming, 1).second == 6 &&
              spvw_pairs_at(phi.incoming, 2).second == 0);
}
