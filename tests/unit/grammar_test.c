/* The public look-ups of names, values and operands. */
#include "support.h"

Test(grammar, finds_values_by_name_and_by_alias)
{
    uint32_t value = 0;

    cr_expect(spvw_opcode_from_name("OpLoad", &value) && value == 61);
    cr_expect(spvw_opcode_from_name("OpDecorateStringGOOGLE", &value) && value == 5632);
    cr_expect_str_eq(spvw_opcode_name(5632), "OpDecorateString");
    cr_expect(spvw_enumerant_from_name(SPVW_KIND_DIM, "2D", &value) && value == SPVW_DIM_2D);
    cr_expect(
        spvw_enumerant_from_name(SPVW_KIND_STORAGE_CLASS, "PhysicalStorageBufferEXT", &value) &&
        value == 5349);
    cr_expect(spvw_ext_inst_from_name(SPVW_EXT_SET_OPENCL, "printf", &value) && value == 184);
    cr_expect_not(spvw_opcode_from_name("Load", &value));
    cr_expect_not(spvw_enumerant_from_name(9999, "2D", &value));
    cr_expect_not(spvw_ext_inst_from_name(SPVW_EXT_SET_UNKNOWN, "Sin", &value));
}

Test(grammar, gives_every_name_back_its_value)
{
    size_t count = 0;

    for (uint32_t value = 0, found; value < 7000; value++) {
        const char *name = spvw_opcode_name(value);
        bool same = name == NULL || (spvw_opcode_from_name(name, &found) && found == value);

        count += name != NULL;
        for (uint32_t space = 0; space < 128; space++) {
            name = spvw_enumerant_name(space, value);
            same &=
                name == NULL || (spvw_enumerant_from_name(space, name, &found) && found == value);
            name = spvw_ext_inst_name(space, value);
            same &=
                name == NULL || (spvw_ext_inst_from_name(space, name, &found) && found == value);
        }
        if (!same) {
            cr_assert_fail("value %u", value);
        }
    }
    cr_expect_eq(count, 871);
}

Test(grammar, names_masks_by_bit_zero_and_combination)
{
    cr_expect_str_eq(spvw_enumerant_name(SPVW_KIND_MEMORY_ACCESS, 0), "None");
    cr_expect_str_eq(spvw_enumerant_name(SPVW_KIND_MEMORY_ACCESS, 2), "Aligned");
    cr_expect_null(spvw_enumerant_name(SPVW_KIND_MEMORY_ACCESS, 3));
    cr_expect_str_eq(spvw_enumerant_name(SPVW_KIND_OPENCL_DEBUG_INFO_FLAGS, 3), "FlagIsPublic");
    cr_expect_str_eq(spvw_kind_name(SPVW_KIND_MEMORY_ACCESS), "MemoryAccess");
    cr_expect_null(spvw_kind_name(SPVW_KIND_NONE));
}

Test(grammar, matches_imports_whole_or_by_prefix)
{
    static const struct {
        const char *name;
        spvw_ext_set set;
    } rows[] = {
        {"GLSL.std.450", SPVW_EXT_SET_GLSL},
        {"GLSL.std.4500", SPVW_EXT_SET_UNKNOWN},
        {"GLSL.std.45", SPVW_EXT_SET_UNKNOWN},
        {"OpenCL.std.100", SPVW_EXT_SET_UNKNOWN},
        {"SPV_AMD_shader_explicit_vertex_parameter", SPVW_EXT_SET_AMD_VERTEX},
        {"SPV_AMD_shader_explicit_vertex_parameter_and_more", SPVW_EXT_SET_UNKNOWN},
        {"NonSemantic.Shader.DebugInfo.102", SPVW_EXT_SET_SHADER_DEBUG},
        {"NonSemantic.Shader.DebugInfo", SPVW_EXT_SET_NON_SEMANTIC},
        {"NonSemantic.DebugPrintf2", SPVW_EXT_SET_NON_SEMANTIC},
        {"NonSemantic", SPVW_EXT_SET_UNKNOWN},
        {"", SPVW_EXT_SET_UNKNOWN},
    };

    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        cr_expect_eq(spvw_ext_set_from_name(rows[i].name), rows[i].set, "%s", rows[i].name);
    }
    cr_expect_str_eq(spvw_ext_set_name(SPVW_EXT_SET_NON_SEMANTIC), "NonSemantic.");
    cr_expect_null(spvw_ext_set_name(SPVW_EXT_SET_UNKNOWN));
}

Test(grammar, lists_an_opcodes_operands)
{
    spvw_operand_spec spec;

    cr_assert_eq(spvw_opcode_operand(SPVW_OP_LOAD, 2, &spec), SPVW_OK);
    cr_expect(spec.kind == SPVW_KIND_ID_REF && spec.quantifier == SPVW_QUANTIFIER_ONE);
    cr_expect_str_eq(spvw_operand_spec_name(&spec), "Pointer");
    cr_assert_eq(spvw_opcode_operand(SPVW_OP_LOAD, 3, &spec), SPVW_OK);
    cr_expect(spec.kind == SPVW_KIND_MEMORY_ACCESS && spec.quantifier == SPVW_QUANTIFIER_OPTIONAL);
    cr_assert_eq(spvw_opcode_operand(SPVW_OP_PHI, 2, &spec), SPVW_OK);
    cr_expect(spec.kind == SPVW_KIND_PAIR_ID_REF_ID_REF &&
              spec.quantifier == SPVW_QUANTIFIER_REPEATED);
    cr_expect_eq(spvw_opcode_operand(SPVW_OP_PHI, 3, &spec), SPVW_END);
    cr_expect_eq(spvw_opcode_operand(9, 0, &spec), SPVW_NOT_FOUND);
}

Test(grammar, allows_the_listed_opcodes_in_a_spec_constant_op)
{
    size_t allowed = 0;

    for (uint32_t opcode = 0; opcode < 7000; opcode++) {
        if (spvw_opcode_name(opcode) != NULL) {
            const test_module module = assemblef("%%1 = OpSpecConstantOp %%1 !%u", opcode);

            allowed += check_bytes(module.words, module.byte_size, SPVW_LEVEL_GRAMMAR, NULL).code ==
                       SPVW_CODE_MISSING_OPERAND;
            free(module.words);
        }
    }
    cr_expect_eq(allowed, 61 + 4); /* the last four are the untyped access chains */
}
