/* The evaluator of OpSpecConstantOp, against the host's own arithmetic. */
#include <math.h>

#include "module/values/operations.h"
#include "parse/operands.h"
#include "view.h"

enum {
    HALF = SPVW_FORMAT(16, SPVW_NUMBER_FLOAT),
    SINGLE = SPVW_FORMAT(32, SPVW_NUMBER_FLOAT),
    DOUBLE = SPVW_FORMAT(64, SPVW_NUMBER_FLOAT),
    LONG = SPVW_FORMAT(64, SPVW_NUMBER_UNSIGNED)
};

static uint64_t random_bits(void)
{
    static uint64_t state = 88172645463325252u;

    state ^= state << 13;
    state ^= state >> 7;
    return state ^= state << 17;
}

static double real_of(uint64_t bits, uint32_t format)
{
    const uint32_t words[] = {(uint32_t)bits, (uint32_t)(bits >> 32)};
    double real = 0;

    expect_equal(
        spvw_number_to_double(
            (spvw_number){words, SPVW_FORMAT_WIDTH(format), SPVW_FORMAT_KIND(format)}, &real),
        true);
    return real;
}

/* Often near another, or with few bits, or at either end of the exponents. */
static uint64_t random_float(uint32_t format, uint64_t other)
{
    const uint32_t width = SPVW_FORMAT_WIDTH(format);
    const uint64_t bits = random_bits() >> (64 - width);
    const uint64_t exponent = format == SINGLE ? 0x7F800000 : 0x7FF0000000000000;
    const uint32_t shift = random_bits() % width;
    const uint64_t choices[] = {bits, other ^ bits >> shift, bits >> shift << shift,
                                bits >> shift << shift & ~exponent,
                                bits >> shift << shift | exponent};

    return choices[random_bits() % 5];
}

static void expect_real(uint32_t opcode, spvw_scalar a, spvw_scalar b, uint32_t format,
                        double wanted)
{
    spvw_scalar result = {0, format};
    const spvw_outcome outcome = spvw_operate(opcode, a, b, &result);
    const double got = real_of(result.bits, format);

    if (outcome != SPVW_KNOWN ||
        !(isnan(wanted) ? isnan(got) : got == wanted && !signbit(got) == !signbit(wanted))) {
        cr_assert_fail("opcode %u of %llx and %llx: %a, not %a", opcode, (unsigned long long)a.bits,
                       (unsigned long long)b.bits, got, wanted);
    }
}

Test(evaluate, rounds_floats_as_the_host_does)
{
    for (int round = 0; round < 20000; round++) {
        const uint32_t format = round % 2 == 0 ? SINGLE : DOUBLE;
        const spvw_scalar a = {random_float(format, 0), format};
        const spvw_scalar b = {random_float(format, a.bits), format};
        const spvw_scalar integer = {random_bits() >> round % 64, LONG};
        const spvw_scalar negative = {~integer.bits, LONG};
        const double x = real_of(a.bits, format);
        const double y = real_of(b.bits, format);
        /* A double has bits enough that rounding twice gives a float's own result. */
#define ROUNDED(real) (format == SINGLE ? (float)(real) : (double)(real))

        expect_real(SPVW_OP_F_ADD, a, b, format, ROUNDED(x + y));
        expect_real(SPVW_OP_F_SUB, a, b, format, ROUNDED(x - y));
        expect_real(SPVW_OP_F_MUL, a, b, format, ROUNDED(x * y));
        expect_real(SPVW_OP_F_DIV, a, b, format, ROUNDED(x / y));
        expect_real(SPVW_OP_F_NEGATE, a, a, format, -x);
        expect_real(SPVW_OP_F_CONVERT, a, a, SINGLE, (float)x);
        expect_real(SPVW_OP_CONVERT_U_TO_F, integer, integer, format, ROUNDED(integer.bits));
        expect_real(SPVW_OP_CONVERT_S_TO_F, negative, negative, format,
                    ROUNDED((int64_t)negative.bits));
        if (y != 0) {
            const double rest = fmod(x, y);

            expect_real(SPVW_OP_F_REM, a, b, format, rest);
            expect_real(SPVW_OP_F_MOD, a, b, format,
                        rest != 0 && (x < 0) != (y < 0) ? ROUNDED(rest + y) : rest);
        }
        spvw_scalar whole = {0, LONG};
        const bool fits = x >= -0x1p63 && x < 0x1p63;

        expect_equal(spvw_operate(SPVW_OP_CONVERT_F_TO_S, a, a, &whole),
                     fits ? SPVW_KNOWN : SPVW_UNDEFINED);
        expect_equal(whole.bits, fits ? (int64_t)x : 0);
        expect_equal(spvw_operate(SPVW_OP_CONVERT_F_TO_U, a, a, &whole),
                     x > -1 && x < 0x1p64 ? SPVW_KNOWN : SPVW_UNDEFINED);
    }
}

Test(evaluate, converts_each_narrow_float_there_and_back)
{
    const uint32_t formats[] = {HALF, SPVW_FORMAT(16, SPVW_NUMBER_BFLOAT16),
                                SPVW_FORMAT(8, SPVW_NUMBER_FLOAT8_E4M3),
                                SPVW_FORMAT(8, SPVW_NUMBER_FLOAT8_E5M2)};

    for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++) {
        for (uint64_t bits = 0; bits >> SPVW_FORMAT_WIDTH(formats[i]) == 0; bits++) {
            const spvw_scalar narrow = {bits, formats[i]};
            const double real = real_of(bits, formats[i]);
            spvw_scalar wide = {0, SINGLE};

            spvw_operate(SPVW_OP_F_CONVERT, narrow, narrow, &wide);
            expect_real(SPVW_OP_F_CONVERT, wide, wide, formats[i], real);
            if (formats[i] == HALF) {
                expect_real(SPVW_OP_QUANTIZE_TO_F16, wide, wide, SINGLE,
                            fabs(real) < 0x1p-14 ? copysign(0, real) : real);
            }
        }
    }
}

/* The value of %99 in a kernel, from a view with the defaults for its values; or NO_VALUE. */
#define NO_VALUE 0xBADu
static uint64_t value_in(const char *text)
{
    const test_module module = assemblef(
        "OpCapability Kernel OpMemoryModel Logical OpenCL %%bool = OpTypeBool "
        "%%u8 = OpTypeInt 8 0 %%u32 = OpTypeInt 32 0 %%u64 = OpTypeInt 64 0 %%f32 = OpTypeFloat 32 "
        "%%v2 = OpTypeVector %%u32 2 %%v4 = OpTypeVector %%u32 4 %%bytes = OpTypeVector %%u8 8 "
        "%%b2 = OpTypeVector %%bool 2 %%f2 = OpTypeVector %%f32 2 %%pair = OpTypeStruct %%u32 %%v2 "
        "%%two = OpSpecConstant %%u32 2 %%five = OpSpecConstant %%u32 5 %%zero = OpConstantNull "
        "%%u32 "
        "%%pairs = OpTypeArray %%pair %%five %%nulls = OpConstantNull %%pairs "
        "%%a = OpSpecConstantComposite %%v2 %%two %%five "
        "%%b = OpSpecConstantComposite %%v2 %%five %%zero %s",
        text);
    const spvw_module *view = view_of(module);
    const size_t size = spvw_module_specialize_scratch_size(view);
    void *scratch = malloc(size);
    spvw_constant constant;

    cr_assert_eq(spvw_module_specialize(&view, view, NULL, scratch, size, NULL), SPVW_OK);
    cr_assert_eq(spvw_module_constant(view, 99, &constant), SPVW_OK);
    free(scratch);
    return constant.kind != SPVW_CONSTANT_OTHER ? constant.bits : NO_VALUE;
}

#define OP " = OpSpecConstantOp "
#define PART(indexes) " %99" OP "%u32 CompositeExtract %x " #indexes

Test(evaluate, follows_a_scalar_into_composites)
{
    static const struct {
        const char *text;
        uint64_t value;
    } cases[] = {
        {"%x" OP "%v4 VectorShuffle %a %b 3 2 1 !4294967295" PART(1), 5},
        {"%x" OP "%v4 VectorShuffle %a %b 3 2 0 !4294967295" PART(2), 2},
        {"%x" OP "%v4 VectorShuffle %a %b 3 2 1 !4294967295" PART(3), NO_VALUE},
        {"%x" OP "%pairs CompositeInsert %a %nulls 3 1" PART(3 1 1), 5},
        {"%x" OP "%pairs CompositeInsert %a %nulls 3 1" PART(2 1 1), 0},
        {"%x" OP "%pairs CompositeInsert %a %nulls 3 1" PART(3 0), 0},
        {"%y" OP "%pairs CompositeInsert %two %nulls 4 1 0 %x" OP
         "%pair CompositeExtract %y 4" PART(1 0),
         2},
        {"%u = OpUndef %v2 %x" OP "%v2 CompositeInsert %five %u 1" PART(1), 5},
        {"%u = OpUndef %v2 %x" OP "%v2 CompositeInsert %five %u 1" PART(0), NO_VALUE},
        {"%x = OpSpecConstantCompositeReplicateEXT %v4 %five" PART(3), 5},
        {"%x = OpSpecConstantComposite %v4 %two OpSpecConstantCompositeContinuedINTEL %two %two "
         "%five" PART(3),
         5},
        {"%c" OP "%bool IEqual %two %five %x" OP "%v2 Select %c %a %b" PART(0), 5},
        {"%c" OP "%b2 ULessThan %a %b %x" OP "%v2 Select %c %a %b" PART(0), 2},
        {"%c" OP "%b2 ULessThan %a %b %x" OP "%v2 Select %c %a %b" PART(1), 0},
        {"%x" OP "%v2 UDiv %a %b" PART(0), 0},
        {"%x" OP "%v2 UDiv %a %b" PART(1), NO_VALUE},
        /* Both operands come of one operation, by different components. */
        {"%s" OP "%v2 IMul %a %a %t" OP "%v2 VectorShuffle %s %s 1 0 %x" OP
         "%v2 ISub %t %s" PART(0),
         21},
        {"%99" OP "%u64 Bitcast %a", 0x500000002},
        {"%y" OP "%bytes Bitcast %a %99" OP "%u8 CompositeExtract %y 4", 5},
        {"%y" OP "%bytes Bitcast %a %z" OP "%bytes Not %y %x" OP "%v2 Bitcast %z" PART(1), ~5u},
        {"%f" OP "%f2 ConvertUToF %a %g" OP "%f2 FMul %f %f %x" OP "%v2 ConvertFToU %g" PART(1),
         25},
        {"%t = OpTypeArray %u8 %five %d = OpConstantDataKHR %t !67305985 !9 "
         "%99" OP "%u8 CompositeExtract %d 2",
         3},
        /* What no check has seen. */
        {"%x" OP "%v2 IAdd %x %x" PART(0), NO_VALUE},
        {"%x" OP "%v2 IAdd %a %a" PART(2), NO_VALUE},
        {"%x" OP "%v2 VectorShuffle %two %v2 0 1" PART(1 1), NO_VALUE},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const uint64_t value = value_in(cases[i].text);

        cr_expect_eq(value, cases[i].value, "%s: got %llu", cases[i].text,
                     (unsigned long long)value);
    }
}
