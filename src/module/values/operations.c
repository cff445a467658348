/* Computes one scalar of an OpSpecConstantOp. */
#include "module/values/operations.h"

#include "module/constants.h"
#include "module/values/floats.h"
#include "parse/operands.h"

#define SIGN_BIT ((uint64_t)1 << 63)

/* The opcode, not the type, says whether an operand is signed, so each is kept both ways. */
typedef struct scalar_operand {
    uint64_t zero_extended;
    uint64_t sign_extended;
    uint32_t width;
} scalar_operand;

static scalar_operand integer_operand(spvw_scalar scalar)
{
    const uint32_t width = SPVW_FORMAT_WIDTH(scalar.format);

    return (scalar_operand){spvw_extend_bits(scalar.bits, width, false),
                            spvw_extend_bits(scalar.bits, width, true), width};
}

/* By hand, since on a 32-bit host the operator would call into the compiler's runtime. */
static uint64_t long_divide(uint64_t dividend, uint64_t divisor, uint64_t *remainder)
{
    uint64_t quotient = 0;

    *remainder = 0;
    for (int step = 0; step < 64; step++, dividend <<= 1) {
        *remainder = *remainder << 1 | dividend >> 63;
        quotient <<= 1;
        if (*remainder >= divisor) {
            *remainder -= divisor;
            quotient |= 1;
        }
    }
    return quotient;
}

static uint64_t negate_if(bool negative, uint64_t bits)
{
    return negative ? 0 - bits : bits;
}

static uint64_t evaluate_division(uint32_t opcode, const scalar_operand *a, const scalar_operand *b)
{
    uint64_t remainder;

    if (opcode == SPVW_OP_U_DIV || opcode == SPVW_OP_U_MOD) {
        const uint64_t quotient = long_divide(a->zero_extended, b->zero_extended, &remainder);

        return opcode == SPVW_OP_U_DIV ? quotient : remainder;
    }
    const bool a_negative = a->sign_extended >= SIGN_BIT;
    const bool b_negative = b->sign_extended >= SIGN_BIT;
    const uint64_t quotient = long_divide(negate_if(a_negative, a->sign_extended),
                                          negate_if(b_negative, b->sign_extended), &remainder);

    if (opcode == SPVW_OP_S_DIV) {
        return negate_if(a_negative != b_negative, quotient);
    }
    /* SRem takes the dividend's sign, and SMod the divisor's. */
    const bool wraps = opcode == SPVW_OP_S_MOD && remainder != 0 && a_negative != b_negative;
    return negate_if(a_negative, remainder) + (wraps ? b->sign_extended : 0);
}

static uint64_t evaluate_shift(uint32_t opcode, const scalar_operand *base, uint32_t shift)
{
    if (opcode == SPVW_OP_SHIFT_LEFT_LOGICAL) {
        return base->zero_extended << shift;
    }
    return spvw_extend_bits(base->zero_extended >> shift, base->width - shift,
                            opcode == SPVW_OP_SHIFT_RIGHT_ARITHMETIC);
}

static bool evaluate_comparison(uint32_t opcode, const scalar_operand *operands, uint64_t *result)
{
    const uint64_t a = operands[0].zero_extended;
    const uint64_t b = operands[1].zero_extended;
    const bool signed_less =
        (operands[0].sign_extended ^ SIGN_BIT) < (operands[1].sign_extended ^ SIGN_BIT);

    switch (opcode) {
    case SPVW_OP_I_EQUAL:
    case SPVW_OP_LOGICAL_EQUAL:
        *result = a == b;
        return true;
    case SPVW_OP_I_NOT_EQUAL:
    case SPVW_OP_LOGICAL_NOT_EQUAL:
        *result = a != b;
        return true;
    case SPVW_OP_U_LESS_THAN:
        *result = a < b;
        return true;
    case SPVW_OP_U_LESS_THAN_EQUAL:
        *result = a <= b;
        return true;
    case SPVW_OP_U_GREATER_THAN:
        *result = a > b;
        return true;
    case SPVW_OP_U_GREATER_THAN_EQUAL:
        *result = a >= b;
        return true;
    case SPVW_OP_S_LESS_THAN:
        *result = signed_less;
        return true;
    case SPVW_OP_S_LESS_THAN_EQUAL:
        *result = signed_less || a == b;
        return true;
    case SPVW_OP_S_GREATER_THAN:
        *result = !signed_less && a != b;
        return true;
    case SPVW_OP_S_GREATER_THAN_EQUAL:
        *result = !signed_less;
        return true;
    default:
        return false;
    }
}

static bool is_undefined(uint32_t opcode, const scalar_operand *a, const scalar_operand *b)
{
    switch (opcode) {
    case SPVW_OP_U_DIV:
    case SPVW_OP_U_MOD:
        return b->zero_extended == 0;
    case SPVW_OP_S_DIV:
    case SPVW_OP_S_REM:
    case SPVW_OP_S_MOD: /* the least number has no negation */
        return b->zero_extended == 0 || (b->sign_extended == UINT64_MAX &&
                                         a->zero_extended == (uint64_t)1 << (a->width - 1));
    case SPVW_OP_SHIFT_LEFT_LOGICAL:
    case SPVW_OP_SHIFT_RIGHT_LOGICAL:
    case SPVW_OP_SHIFT_RIGHT_ARITHMETIC:
        return b->zero_extended >= a->width;
    default:
        return false;
    }
}

/* For a result that is defined. Returns false for an opcode that does not take integers. */
static bool evaluate_integers(uint32_t opcode, const scalar_operand *operands, uint64_t *result)
{
    const uint64_t a = operands[0].zero_extended;
    const uint64_t b = operands[1].zero_extended;

    switch (opcode) {
    case SPVW_OP_U_CONVERT:
        *result = a;
        return true;
    case SPVW_OP_S_CONVERT:
        *result = operands[0].sign_extended;
        return true;
    case SPVW_OP_S_NEGATE:
        *result = 0 - a;
        return true;
    case SPVW_OP_NOT:
        *result = ~a;
        return true;
    case SPVW_OP_LOGICAL_NOT:
        *result = a == 0;
        return true;
    case SPVW_OP_I_ADD:
        *result = a + b;
        return true;
    case SPVW_OP_I_SUB:
        *result = a - b;
        return true;
    case SPVW_OP_I_MUL:
        *result = a * b;
        return true;
    case SPVW_OP_BITWISE_OR:
    case SPVW_OP_LOGICAL_OR:
        *result = a | b;
        return true;
    case SPVW_OP_BITWISE_AND:
    case SPVW_OP_LOGICAL_AND:
        *result = a & b;
        return true;
    case SPVW_OP_BITWISE_XOR:
        *result = a ^ b;
        return true;
    case SPVW_OP_U_DIV:
    case SPVW_OP_S_DIV:
    case SPVW_OP_U_MOD:
    case SPVW_OP_S_REM:
    case SPVW_OP_S_MOD:
        *result = evaluate_division(opcode, &operands[0], &operands[1]);
        return true;
    case SPVW_OP_SHIFT_LEFT_LOGICAL:
    case SPVW_OP_SHIFT_RIGHT_LOGICAL:
    case SPVW_OP_SHIFT_RIGHT_ARITHMETIC:
        *result = evaluate_shift(opcode, &operands[0], (uint32_t)b);
        return true;
    default:
        return evaluate_comparison(opcode, operands, result);
    }
}

static spvw_outcome convert_to_float(uint32_t opcode, const scalar_operand *integer,
                                     spvw_scalar *result)
{
    const bool is_negative = opcode == SPVW_OP_CONVERT_S_TO_F && integer->sign_extended >= SIGN_BIT;
    const uint64_t magnitude = is_negative ? 0 - integer->sign_extended : integer->zero_extended;

    if (!spvw_real_has_format(result->format)) {
        return SPVW_UNKNOWN;
    }
    result->bits = spvw_real_pack(spvw_real_from_integer(magnitude, is_negative), result->format);
    return SPVW_KNOWN;
}

static spvw_outcome convert_to_integer(uint32_t opcode, spvw_real real, spvw_scalar *result)
{
    const bool is_signed = opcode == SPVW_OP_CONVERT_F_TO_S;
    const uint64_t half = (uint64_t)1 << (SPVW_FORMAT_WIDTH(result->format) - 1);
    const uint64_t most = is_signed          ? half - !real.is_negative
                          : real.is_negative ? 0
                                             : 2 * half - 1;
    uint64_t magnitude;

    if (!spvw_real_to_integer(real, &magnitude) || magnitude > most) {
        return SPVW_UNDEFINED;
    }
    result->bits = negate_if(real.is_negative, magnitude);
    return SPVW_KNOWN;
}

/* What is too small for a normal 16-bit float becomes zero. */
static spvw_real quantize(spvw_real real)
{
    enum { HALF = SPVW_FORMAT(16, SPVW_NUMBER_FLOAT), SIGN = 0x8000, EXPONENT = 0x7C00 };
    const uint64_t bits = spvw_real_pack(real, HALF);

    return spvw_real_unpack((bits & EXPONENT) != 0 ? bits : bits & SIGN, HALF);
}

static spvw_outcome evaluate_floats(uint32_t opcode, spvw_real a, spvw_real b, spvw_real *result)
{
    switch (opcode) {
    case SPVW_OP_F_CONVERT:
        *result = a;
        return SPVW_KNOWN;
    case SPVW_OP_QUANTIZE_TO_F16:
        *result = quantize(a);
        return SPVW_KNOWN;
    case SPVW_OP_F_NEGATE:
        *result = a;
        result->is_negative = !a.is_negative;
        return SPVW_KNOWN;
    case SPVW_OP_F_ADD:
    case SPVW_OP_F_SUB:
        b.is_negative ^= opcode == SPVW_OP_F_SUB;
        *result = spvw_real_add(a, b);
        return SPVW_KNOWN;
    case SPVW_OP_F_MUL:
        *result = spvw_real_multiply(a, b);
        return SPVW_KNOWN;
    case SPVW_OP_F_DIV:
        *result = spvw_real_divide(a, b);
        return SPVW_KNOWN;
    case SPVW_OP_F_REM:
    case SPVW_OP_F_MOD:
        *result = spvw_real_remainder(a, b);
        if (opcode == SPVW_OP_F_MOD && a.is_negative != b.is_negative &&
            !spvw_real_is_zero(*result)) {
            *result = spvw_real_add(*result, b);
        }
        return spvw_real_is_zero(b) ? SPVW_UNDEFINED : SPVW_KNOWN;
    default:
        return SPVW_UNKNOWN;
    }
}

static spvw_outcome operate_on_floats(uint32_t opcode, spvw_real a, spvw_real b,
                                      spvw_scalar *result)
{
    spvw_real real = a;

    if (opcode == SPVW_OP_CONVERT_F_TO_S || opcode == SPVW_OP_CONVERT_F_TO_U) {
        return convert_to_integer(opcode, a, result);
    }
    if (!spvw_real_has_format(result->format)) {
        return SPVW_UNKNOWN;
    }
    const spvw_outcome outcome = evaluate_floats(opcode, a, b, &real);

    result->bits = spvw_real_pack(real, result->format);
    return outcome;
}

spvw_outcome spvw_operate(uint32_t opcode, spvw_scalar first, spvw_scalar second,
                          spvw_scalar *result)
{
    const scalar_operand integers[] = {integer_operand(first), integer_operand(second)};

    if (spvw_real_has_format(first.format) && spvw_real_has_format(second.format)) {
        return operate_on_floats(opcode, spvw_real_unpack(first.bits, first.format),
                                 spvw_real_unpack(second.bits, second.format), result);
    }
    if (!spvw_format_is_integer(first.format) || !spvw_format_is_integer(second.format)) {
        return SPVW_UNKNOWN;
    }
    if (opcode == SPVW_OP_CONVERT_S_TO_F || opcode == SPVW_OP_CONVERT_U_TO_F) {
        return convert_to_float(opcode, &integers[0], result);
    }
    if (is_undefined(opcode, &integers[0], &integers[1])) {
        return SPVW_UNDEFINED;
    }
    return evaluate_integers(opcode, integers, &result->bits) ? SPVW_KNOWN : SPVW_UNKNOWN;
}
