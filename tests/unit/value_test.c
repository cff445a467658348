/* Operands as tagged values, and numbers as C's types. */
#include <math.h>

#include "support.h"

/* Decodes the last instruction's operands. The values borrow a module that is kept. */
static size_t values_of(const char *text, spvw_value values[16])
{
    static test_module module;
    char scratch[4096];
    spvw_cursor *cursor;
    spvw_operands operands;
    spvw_inst inst;
    size_t count = 0;

    free(module.words);
    module = assemble(text);
    spvw_status status = spvw_cursor_init(&cursor, module.words, module.byte_size, NULL, scratch,
                                          sizeof scratch, NULL);
    while (status == SPVW_OK) {
        status = spvw_cursor_next(cursor, &inst, NULL);
    }
    cr_assert_eq(status, SPVW_END, "%s", text);
    spvw_operands_init(&operands, &inst);
    while (spvw_operands_next_value(&operands, &values[count])) {
        count++;
    }
    return count;
}

Test(value, holds_ids_enumerants_masks_and_strings)
{
    spvw_value v[16];

    cr_expect(values_of("OpEntryPoint Fragment %4 \"main\" %9", v) == 4 &&
              v[0].as.enumerant == SPVW_EXECUTION_MODEL_FRAGMENT && v[1].as.id == 4 &&
              spvw_string_equals(v[2].as.string, "main") && v[3].as.id == 9);
    cr_expect(values_of("OpStore %1 %2 Volatile|Aligned 16", v) == 4 && v[2].as.mask == 3 &&
              v[3].as.number.width == 32 && v[3].as.number.words[0] == 16);
    cr_expect(values_of("%1 = OpExtInstImport \"GLSL.std.450\" %3 = OpExtInst %2 %1 Sqrt %4", v) ==
                  5 &&
              v[3].as.ext_inst.set == SPVW_EXT_SET_GLSL && v[3].as.ext_inst.number == 31);
    cr_expect(values_of("%2 = OpSpecConstantOp %1 Not %3", v) == 4 &&
              v[2].as.opcode == SPVW_OP_NOT);
}

Test(value, joins_the_halves_of_each_pair)
{
    spvw_value v[16];
    int64_t number;

    cr_expect(values_of("%1 = OpTypeInt 64 1 %2 = OpUndef %1 OpSwitch %2 %3 7 %4 -5 %5", v) == 4 &&
              spvw_number_to_int64(v[3].as.number_and_id.number, &number) && number == -5 &&
              v[3].as.number_and_id.id == 5);
    cr_expect(values_of("OpGroupMemberDecorate %1 %2 8 %3 9", v) == 3 &&
              v[2].as.id_and_integer.id == 3 && v[2].as.id_and_integer.integer == 9);
    cr_expect(values_of("%2 = OpPhi %1 %3 %4 %5 %6", v) == 4 && v[3].as.ids[0] == 5 &&
              v[3].as.ids[1] == 6);
}

Test(value, converts_an_integer_of_any_width_only_if_it_fits)
{
    enum { S = SPVW_NUMBER_SIGNED, U = SPVW_NUMBER_UNSIGNED };
    static const struct {
        uint32_t kind, width, words[4];
        bool is_uint64, is_int64;
        uint64_t bits;
    } cases[] = {
        {S, 7, {~0u}, false, true, UINT64_MAX},
        {U, 32, {~0u}, true, true, UINT32_MAX},
        {S, 48, {1, ~0u}, false, true, 0xFFFFFFFF00000001},
        {U, 64, {0, 1u << 31}, true, false, 1ull << 63},
        {S, 64, {0, 1u << 31}, false, true, 1ull << 63},
        {S, 128, {0, 1u << 31, 0, 0}, true, false, 1ull << 63},
        {S, 128, {0, 1u << 31, ~0u, ~0u}, false, true, 1ull << 63},
        {S, 128, {~0u, ~0u >> 1, ~0u, ~0u}, false, false, 0},
        {U, 65, {0, 0, 1}, false, false, 0},
        {SPVW_NUMBER_FLOAT, 32, {0}, false, false, 0},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const spvw_number number = {cases[i].words, cases[i].width, cases[i].kind};
        uint64_t natural = cases[i].bits + cases[i].is_uint64;
        int64_t integer = (int64_t)(cases[i].bits + cases[i].is_int64);

        cr_expect(spvw_number_to_uint64(number, &natural) == cases[i].is_uint64 &&
                      spvw_number_to_int64(number, &integer) == cases[i].is_int64 &&
                      natural == cases[i].bits && (uint64_t)integer == cases[i].bits,
                  "case %zu", i);
    }
}

Test(value, converts_each_float_encoding_exactly)
{
    enum { IEEE = SPVW_NUMBER_FLOAT, E4 = SPVW_NUMBER_FLOAT8_E4M3, E5 = SPVW_NUMBER_FLOAT8_E5M2 };
    static const struct {
        uint32_t kind, width, words[2];
        double value;
    } cases[] = {
        {IEEE, 16, {0x7BFF}, 65504},
        {IEEE, 16, {0x03FF}, 0x3FFp-24},
        {IEEE, 16, {0x8000}, -0.0},
        {IEEE, 16, {0xFC00}, -INFINITY},
        {IEEE, 16, {0x7C01}, NAN},
        {IEEE, 32, {0x3DCCCCCD}, 0.1f},
        {IEEE, 32, {1}, 0x1p-149},
        {IEEE, 64, {1, 0}, 0x1p-1074},
        {IEEE, 64, {0, 0xC0040000}, -2.5},
        {SPVW_NUMBER_BFLOAT16, 16, {0xC049}, -3.140625},
        {E4, 8, {0x7E}, 448},
        {E4, 8, {0x78}, 256},
        {E4, 8, {0x7F}, NAN},
        {E4, 8, {1}, 0x1p-9},
        {E5, 8, {0x7B}, 57344},
        {E5, 8, {0x7C}, INFINITY},
    };
    const uint32_t zeros[4] = {0};
    double value;

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const spvw_number number = {cases[i].words, cases[i].width, cases[i].kind};
        const double wanted = cases[i].value;

        cr_expect(spvw_number_to_double(number, &value) &&
                      (isnan(wanted) ? isnan(value)
                                     : value == wanted && !signbit(value) == !signbit(wanted)),
                  "case %zu gave %a", i, value);
    }
    cr_expect(!spvw_number_to_double((spvw_number){zeros, 128, IEEE}, &value) &&
              !spvw_number_to_double((spvw_number){zeros, 32, SPVW_NUMBER_SIGNED}, &value));
}
