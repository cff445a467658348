/* Opening a view, and finding definitions, names and decorations in it. */
#include <stdlib.h>
#include <string.h>

#include "view.h"

#define ITSELF SPVW_NO_INDEX

static const char shader[] =
    ".version 1.3 OpCapability Shader OpCapability Int64"
    " OpExtension \"SPV_KHR_multiview\""
    " %9 = OpExtInstImport \"GLSL.std.450\" OpMemoryModel Logical GLSL450"
    " OpEntryPoint GLCompute %1 \"main\" OpExecutionMode %1 LocalSize 2 3 4"
    " OpName %1 \"entry\" OpDecorate %5 DescriptorSet 6"
    " OpDecorate %5 Binding 7 %2 = OpTypeVoid %3 = OpTypeSampler"
    " %4 = OpTypePointer UniformConstant %3"
    " %5 = OpVariable %4 UniformConstant %6 = OpTypeFunction %2"
    " >> %1 = OpFunction %2 None %6 %7 = OpLabel OpReturn OpFunctionEnd";

static void expect_preamble_answers(const spvw_module *view)
{
    spvw_iter capabilities = {0};
    spvw_entry_point entry;
    spvw_workgroup_size size;
    spvw_variable variable;
    spvw_string name;
    uint32_t value;
    uint32_t other;

    expect_equal(spvw_module_header(view)->version, SPVW_MAKE_VERSION(1, 3));
    expect_equal(spvw_module_next_capability(view, &capabilities, &value), SPVW_OK);
    expect_equal(value, SPVW_CAPABILITY_SHADER);
    expect_equal(spvw_module_next_capability(view, &capabilities, &value), SPVW_OK);
    expect_equal(value, SPVW_CAPABILITY_INT64);
    expect_equal(spvw_module_next_capability(view, &capabilities, &value), SPVW_END);
    expect_equal(spvw_module_next_extension(view, &(spvw_iter){0}, &name), SPVW_OK);
    expect_string(name, "SPV_KHR_multiview");
    expect_equal(spvw_module_next_import(view, &(spvw_iter){0}, &value, &name), SPVW_OK);
    expect_equal(value, 9);
    expect_string(name, "GLSL.std.450");
    expect_equal(spvw_module_memory_model(view, &other, &value), SPVW_OK);
    expect_equal(value, SPVW_MEMORY_MODEL_GLSL450);
    expect_equal(spvw_module_next_entry_point(view, &(spvw_iter){0}, &entry), SPVW_OK);
    expect_string(entry.name, "main");
    expect_string(spvw_module_name(view, entry.function_id, ITSELF), "entry");
    expect_equal(spvw_module_workgroup_size(view, &entry, &size), SPVW_OK);
    expect_equal(size.size[2].value, 4);
    expect_equal(spvw_module_next_variable(view, SPVW_ROLE_BINDING, &(spvw_iter){0}, &variable),
                 SPVW_OK);
    expect_equal(variable.set * 10 + variable.binding, 67);
}

/* Opens a copy of the bytes, with both it and the scratch `shift` bytes out of line. */
static spvw_status open_shifted(const void *bytes, size_t byte_size, spvw_extent extent,
                                size_t shift)
{
    char *module = malloc(byte_size + shift);
    memcpy(module + shift, bytes, byte_size);
    const size_t size = spvw_module_scratch_size(module + shift, byte_size, extent, NULL);
    char *scratch = memset(malloc(size + shift), 0xA5, size + shift);
    spvw_module *view;
    const spvw_status status = spvw_module_open(&view, module + shift, byte_size, extent, NULL,
                                                scratch + shift, size, NULL);

    expect_equal(view != NULL, status == SPVW_OK);
    if (view != NULL) {
        expect_preamble_answers(view);
    }
    free(scratch);
    free(module);
    return status;
}

Test(view, opens_at_any_alignment_in_either_byte_order)
{
    const test_module module = assemble(shader);

    for (size_t shift = 0; shift < 16; shift++) {
        for (size_t i = 0; shift == 8 && i < module.byte_size / 4; i++) {
            module.words[i] = __builtin_bswap32(module.words[i]);
        }
        expect_equal(open_shifted(module.words, module.byte_size, SPVW_EXTENT_WHOLE, shift), 0);
        expect_equal(open_shifted(module.words, module.byte_size, SPVW_EXTENT_PREAMBLE, shift), 0);
    }
    free(module.words);
}

Test(view, reads_a_preamble_whose_functions_are_cut_off_or_corrupt)
{
    const test_module module = assemble(shader);
    const size_t bodies = 4 * (size_t)(module.marked + 1);

    for (size_t size = bodies; size < module.byte_size; size++) {
        expect_equal(open_shifted(module.words, size, SPVW_EXTENT_PREAMBLE, 0), SPVW_OK);
    }
    expect_equal(open_shifted(module.words, bodies - 4, SPVW_EXTENT_PREAMBLE, 0), SPVW_OK);
    expect_equal(open_shifted(module.words, bodies - 8, SPVW_EXTENT_PREAMBLE, 0), SPVW_ERR_INVALID);

    memset((char *)module.words + bodies, 0xFF, module.byte_size - bodies);
    expect_equal(open_shifted(module.words, module.byte_size, SPVW_EXTENT_PREAMBLE, 0), SPVW_OK);
    expect_equal(open_shifted(module.words, module.byte_size, SPVW_EXTENT_WHOLE, 0),
                 SPVW_ERR_INVALID);
    free(module.words);
}

Test(view, says_how_much_scratch_it_lacks)
{
    const test_module module = assemble(shader);
    const size_t enough =
        spvw_module_scratch_size(module.words, module.byte_size, SPVW_EXTENT_WHOLE, NULL);
    size_t refusals = 0;

    for (size_t size = 1; size <= enough; size++) {
        void *scratch = malloc(size);
        spvw_module *view;
        spvw_error error;

        if (spvw_module_open(&view, module.words, module.byte_size, SPVW_EXTENT_WHOLE, NULL,
                             scratch, size, &error) == SPVW_OK) {
            expect_preamble_answers(view);
        } else {
            expect_equal(error.code, SPVW_CODE_SCRATCH_TOO_SMALL);
            expect_equal(error.needed_bytes, enough);
            refusals++;
        }
        free(scratch);
    }
    cr_expect(refusals > 0 && refusals < enough);
    free(module.words);
}

Test(view, refuses_to_pass_unknown_instructions)
{
    const spvw_options options = {.struct_size = sizeof options,
                                  .flags = SPVW_OPTION_ALLOW_UNKNOWN};
    const test_module module = assemble(shader);
    char scratch[2048];
    spvw_module *view;

    expect_equal(spvw_module_open(&view, module.words, module.byte_size, SPVW_EXTENT_WHOLE,
                                  &options, scratch, sizeof scratch, NULL),
                 SPVW_ERR_BAD_ARGUMENT);
    free(module.words);
}

Test(view, finds_names_of_every_length)
{
    for (int length = 0; length < 9; length++) {
        const spvw_module *view = view_of(assemblef(
            "OpMemberName %%1 2 \"%.*s\" OpMemberName %%1 !0xFFFFFFFF \"no\"", length, "abcdefgh"));

        expect_equal(spvw_module_name(view, 1, 2).length, length);
        expect_string(spvw_module_name(view, 1, ITSELF), "");
    }
}

static uint32_t literal_of(const spvw_module *view, uint32_t id, uint32_t member, uint32_t kind)
{
    spvw_annotation found;

    return spvw_module_decoration(view, id, member, kind, &found) == SPVW_OK
               ? found.parameters.words[0]
               : SPVW_NO_INDEX;
}

static size_t count_decorations(const spvw_module *view, uint32_t id, uint32_t member)
{
    spvw_annotation found;
    size_t count = 0;

    for (spvw_iter at = {0}; spvw_module_next_decoration(view, id, member, &at, &found) == 0;) {
        count++;
    }
    return count;
}

Test(view, finds_decorations_through_groups)
{
    const spvw_module *view = view_of(assemble(
        "OpName %1 \"a\" OpDecorate %1 Location 1 OpMemberDecorate %1 0 Offset 2"
        " OpDecorate %10 Binding 3 OpDecorate %11 Binding 3 OpDecorate %11 MaxByteOffset 4"
        " OpDecorate %12 Binding 3 OpDecorate %12 SecondaryViewportRelativeNV 5"
        " OpDecorate %14 Offset 6"
        " %10 = OpDecorationGroup %11 = OpDecorationGroup %12 = OpDecorationGroup"
        " %13 = OpDecorationGroup %14 = OpDecorationGroup OpGroupDecorate %14 %1"
        " OpGroupDecorate %13 %1 OpGroupDecorate %12 %1 %12 OpGroupDecorate %11 %1"
        " OpGroupDecorate %10 %1 OpGroupMemberDecorate %14 %1 1 %2 0 OpGroupDecorate %1 %3"));

    expect_equal(literal_of(view, 1, ITSELF, SPVW_DECORATION_LOCATION), 1);
    expect_equal(literal_of(view, 1, 0, SPVW_DECORATION_OFFSET), 2);
    expect_equal(literal_of(view, 1, ITSELF, SPVW_DECORATION_BINDING), 3);
    expect_equal(literal_of(view, 1, ITSELF, SPVW_DECORATION_MAX_BYTE_OFFSET), 4);
    expect_equal(literal_of(view, 1, ITSELF, SPVW_DECORATION_SECONDARY_VIEWPORT_RELATIVE_NV), 5);
    expect_equal(literal_of(view, 1, ITSELF, SPVW_DECORATION_OFFSET), 6);
    expect_equal(literal_of(view, 1, 1, SPVW_DECORATION_OFFSET), 6);
    expect_equal(literal_of(view, 2, ITSELF, SPVW_DECORATION_OFFSET), SPVW_NO_INDEX);
    expect_equal(count_decorations(view, 1, ITSELF), 7);
    expect_equal(count_decorations(view, 2, 0), 1);
    expect_equal(count_decorations(view, 12, ITSELF), 4); /* its own, and once more as a group's */
    expect_equal(count_decorations(view, 3, ITSELF), 0);  /* %1 is no group */
}

/* Holds the view against a plain walk through the module. */
static void compare_with_walk(const char *path, test_module module)
{
    module.words = memcpy(malloc(module.byte_size), module.words, module.byte_size);
    const spvw_module *view = view_of(module);
    size_t wrong = 0;
    spvw_inst inst;

    for (spvw_iter at = {0}; spvw_module_next_inst(view, &at, &inst) == SPVW_OK;) {
        const char *opcode = spvw_opcode_name(inst.opcode);
        const uint32_t id = inst.result_id;
        spvw_annotation decoration;
        spvw_constant constant;
        spvw_variable variable;
        spvw_inst definition;
        spvw_type type;

        if (id != 0) {
            wrong += spvw_module_definition(view, id, &definition) != SPVW_OK ||
                     definition.words != inst.words;
            wrong += spvw_module_type(view, id, &type) !=
                     (strstr(opcode, "OpType") ? SPVW_OK : SPVW_NOT_FOUND);
            wrong += spvw_module_constant(view, id, &constant) !=
                     (strstr(opcode, "Constant") ? SPVW_OK : SPVW_NOT_FOUND);
        }
        if (inst.opcode == SPVW_OP_VARIABLE) {
            wrong += spvw_module_variable(view, id, &variable) !=
                     (inst.words[3] != SPVW_STORAGE_CLASS_FUNCTION ? SPVW_OK : SPVW_NOT_FOUND);
        } else if (inst.opcode == SPVW_OP_DECORATE || inst.opcode == SPVW_OP_MEMBER_DECORATE) {
            const bool of_member = inst.opcode == SPVW_OP_MEMBER_DECORATE;

            wrong += spvw_module_decoration(view, inst.words[1], of_member ? inst.words[2] : ITSELF,
                                            inst.words[2 + of_member], &decoration) != SPVW_OK ||
                     decoration.inst.word_offset > inst.word_offset;
        } else if (inst.opcode == SPVW_OP_NAME) {
            const spvw_string name = spvw_module_name(view, inst.words[1], ITSELF);

            wrong += name.words > inst.words + 2 || strlen((const char *)name.words) != name.length;
        }
    }
    cr_expect_eq(wrong, 0, "%s", path);
}

Test(view, agrees_with_a_plain_walk_on_the_corpus)
{
    for_each_corpus_module(compare_with_walk);
}
