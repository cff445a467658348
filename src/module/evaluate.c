/* Computes the default of an OpSpecConstantOp whose result is a scalar integer or bool.
 *
 * Compilers size arrays with these. What SPIR-V leaves undefined, such as a division by zero, is
 * not evaluated. */
#include "module/constants.h"
#include "module/define.h"
#include "parse/operands.h"

enum { OPERATION_WORD = 3, FIRST_OPERAND_WORD = 4, MOST_SCALAR_OPERANDS = 3 };

#define SIGN_BIT ((uint64_t)1 << 63)

/* The opcode, not the type, says whether an operand is signed, so each is kept both ways. */
typedef struct scalar_operand {
    uint64_t zero_extended;
    uint64_t sign_extended;
    uint32_t width;
} scalar_operand;

static bool read_scalar_operand(const spvw_module *view, uint32_t id, const uint32_t *user,
                                scalar_operand *operand)
{
    spvw_constant constant;

    if (spvw_constant_before(view, id, user, &constant) != SPVW_OK ||
        (constant.kind != SPVW_CONSTANT_BOOL &&
         (constant.kind != SPVW_CONSTANT_NUMBER || !spvw_format_is_integer(constant.format)))) {
        return false;
    }
    operand->width = constant.kind == SPVW_CONSTANT_BOOL ? 1 : SPVW_FORMAT_WIDTH(constant.format);
    operand->zero_extended = spvw_extend_bits(constant.bits, operand->width, false);
    operand->sign_extended = spvw_extend_bits(constant.bits, operand->width, true);
    return true;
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

/* The result may have stray high bits: reading the constant cuts it to its type. */
static bool evaluate_scalars(uint32_t opcode, const scalar_operand *operands, uint64_t *result)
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
    case SPVW_OP_SELECT:
        *result = a != 0 ? b : operands[2].zero_extended;
        return true;
    case SPVW_OP_U_DIV:
    case SPVW_OP_S_DIV:
    case SPVW_OP_U_MOD:
    case SPVW_OP_S_REM:
    case SPVW_OP_S_MOD:
        *result = evaluate_division(opcode, &operands[0], &operands[1]);
        return b != 0;
    case SPVW_OP_SHIFT_LEFT_LOGICAL:
    case SPVW_OP_SHIFT_RIGHT_LOGICAL:
    case SPVW_OP_SHIFT_RIGHT_ARITHMETIC:
        *result = b < operands[0].width ? evaluate_shift(opcode, &operands[0], (uint32_t)b) : 0;
        return b < operands[0].width;
    default:
        return evaluate_comparison(opcode, operands, result);
    }
}

static bool evaluate_extract(const spvw_module *view, const uint32_t *inst, uint64_t *result)
{
    uint32_t id = inst[FIRST_OPERAND_WORD];
    scalar_operand part;

    for (uint32_t word = FIRST_OPERAND_WORD + 1; word < spvw_view_length(inst); word++) {
        spvw_constant composite;

        if (spvw_constant_before(view, id, inst, &composite) != SPVW_OK) {
            return false;
        }
        id = spvw_constant_part(view, &composite, inst[word]);
    }
    if (!read_scalar_operand(view, id, inst, &part)) {
        return false;
    }
    *result = part.zero_extended;
    return true;
}

bool spvw_evaluate(const spvw_module *model, const uint32_t *inst, uint64_t *bits)
{
    const spvw_words ids = spvw_view_rest(inst, FIRST_OPERAND_WORD);
    scalar_operand operands[MOST_SCALAR_OPERANDS] = {{0, 0, 0}};

    if (inst[OPERATION_WORD] == SPVW_OP_COMPOSITE_EXTRACT) {
        return evaluate_extract(model, inst, bits);
    }
    for (size_t i = 0; i < ids.count; i++) {
        if (i == MOST_SCALAR_OPERANDS ||
            !read_scalar_operand(model, ids.words[i], inst, &operands[i])) {
            return false;
        }
    }
    return evaluate_scalars(inst[OPERATION_WORD], operands, bits);
}
