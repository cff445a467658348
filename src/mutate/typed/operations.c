/* The operations on scalars and vectors, as a table from which one is made, or changed to another.
 */
#include <string.h>

#include "mutate/typed/typed.h"

/* The types that an operation can work on. */
enum {
    BOOLS = 1 << SPVW_BOOL,
    UINTS = 1 << SPVW_UINT,
    SINTS = 1 << SPVW_SINT,
    FLOATS = 1 << SPVW_FLOAT,
    INTS = UINTS | SINTS,
    ANY = BOOLS | INTS | FLOATS,
    WIDTH_32 = 0x10,
    SCALAR = 0x20,
    VECTOR = 0x40,
    IN_FRAGMENT = 0x80,
    /* An exact number of components, from bit 8 on. */
    TWO = 2 << 8,
    THREE = 3 << 8,
    FOUR = 4 << 8
};

/* A signature has a letter for the result, and then one for each operand:
 *
 *     w  the type that is worked on       s  its component
 *     b  as many Booleans                 B  one Boolean
 *     i  as many 32-bit integers          u  one unsigned integer;  U  four
 *     x  an index of a component          k  a constant from 0 to 2;  n  a number below 16
 *     g  the Subgroup scope               o  a group operation */
typedef struct operation {
    uint16_t opcode;
    uint16_t domain;
    uint8_t glsl_number;
    uint8_t capability;
    char signature[6];
} operation;

/* clang-format off */
#define CORE(name, domain, signature) {SPVW_OP_##name, domain, 0, 0, signature}
#define GLSL(name, domain, signature) {SPVW_OP_EXT_INST, domain, SPVW_GLSL_##name, 0, signature}
#define DERIVATIVE(name, capability) \
    {SPVW_OP_##name, FLOATS | WIDTH_32 | IN_FRAGMENT, 0, capability, "ww"}
#define FINER(name) DERIVATIVE(name, SPVW_CAPABILITY_DERIVATIVE_CONTROL)
#define GROUP(name, capability, domain, signature) \
    {SPVW_OP_GROUP_NON_UNIFORM_##name, domain, 0, SPVW_CAPABILITY_GROUP_NON_UNIFORM_##capability, signature}
#define REDUCTION(name, domain) GROUP(name, ARITHMETIC, domain, "wgow")
#define UNARY(name) GLSL(name, FLOATS, "ww")
#define ROUGH(name) GLSL(name, FLOATS | WIDTH_32, "ww")
#define ORDERINGS(prefix, domain) \
    CORE(prefix##_LESS_THAN, domain, "bww"), CORE(prefix##_LESS_THAN_EQUAL, domain, "bww"), \
    CORE(prefix##_GREATER_THAN, domain, "bww"), CORE(prefix##_GREATER_THAN_EQUAL, domain, "bww")

/* Neighbours with one domain and signature are a family, and can stand for each other. */
static const operation operations[] = {
    CORE(F_ADD, FLOATS, "www"), CORE(F_SUB, FLOATS, "www"), CORE(F_MUL, FLOATS, "www"),
    CORE(F_DIV, FLOATS, "www"), CORE(F_REM, FLOATS, "www"), CORE(F_MOD, FLOATS, "www"),
    GLSL(F_MIN, FLOATS, "www"), GLSL(F_MAX, FLOATS, "www"), GLSL(N_MIN, FLOATS, "www"),
    GLSL(N_MAX, FLOATS, "www"), GLSL(STEP, FLOATS, "www"), GLSL(REFLECT, FLOATS, "www"),
    GLSL(POW, FLOATS | WIDTH_32, "www"), GLSL(ATAN2, FLOATS | WIDTH_32, "www"),
    CORE(F_NEGATE, FLOATS, "ww"), UNARY(ROUND), UNARY(ROUND_EVEN), UNARY(TRUNC), UNARY(F_ABS),
    UNARY(F_SIGN), UNARY(FLOOR), UNARY(CEIL), UNARY(FRACT), UNARY(SQRT), UNARY(INVERSE_SQRT),
    UNARY(NORMALIZE),
    CORE(QUANTIZE_TO_F16, FLOATS | WIDTH_32, "ww"), ROUGH(RADIANS), ROUGH(DEGREES), ROUGH(SIN),
    ROUGH(COS), ROUGH(TAN), ROUGH(ASIN), ROUGH(ACOS), ROUGH(ATAN), ROUGH(SINH), ROUGH(COSH),
    ROUGH(TANH), ROUGH(ASINH), ROUGH(ACOSH), ROUGH(ATANH), ROUGH(EXP), ROUGH(LOG), ROUGH(EXP2),
    ROUGH(LOG2),
    DERIVATIVE(DPDX, 0), DERIVATIVE(DPDY, 0), DERIVATIVE(FWIDTH, 0), FINER(DPDX_FINE),
    FINER(DPDY_FINE), FINER(FWIDTH_FINE), FINER(DPDX_COARSE), FINER(DPDY_COARSE), FINER(FWIDTH_COARSE),
    GLSL(F_CLAMP, FLOATS, "wwww"), GLSL(N_CLAMP, FLOATS, "wwww"), GLSL(F_MIX, FLOATS, "wwww"),
    GLSL(SMOOTH_STEP, FLOATS, "wwww"), GLSL(FMA, FLOATS, "wwww"), GLSL(FACE_FORWARD, FLOATS, "wwww"),
    GLSL(REFRACT, FLOATS, "wwws"), GLSL(LDEXP, FLOATS, "wwi"), GLSL(CROSS, FLOATS | THREE, "www"),
    GLSL(LENGTH, FLOATS, "sw"), GLSL(DISTANCE, FLOATS | VECTOR, "sww"), CORE(DOT, FLOATS | VECTOR, "sww"),
    CORE(VECTOR_TIMES_SCALAR, FLOATS | VECTOR, "wws"),
    CORE(F_ORD_EQUAL, FLOATS, "bww"), CORE(F_ORD_NOT_EQUAL, FLOATS, "bww"), ORDERINGS(F_ORD, FLOATS),
    CORE(F_UNORD_EQUAL, FLOATS, "bww"), CORE(F_UNORD_NOT_EQUAL, FLOATS, "bww"), ORDERINGS(F_UNORD, FLOATS),
    CORE(IS_NAN, FLOATS, "bw"), CORE(IS_INF, FLOATS, "bw"), CORE(BITCAST, FLOATS | WIDTH_32, "iw"),
    GLSL(PACK_SNORM4X8, FLOATS | WIDTH_32 | FOUR, "uw"), GLSL(PACK_UNORM4X8, FLOATS | WIDTH_32 | FOUR, "uw"),
    GLSL(PACK_SNORM2X16, FLOATS | WIDTH_32 | TWO, "uw"), GLSL(PACK_UNORM2X16, FLOATS | WIDTH_32 | TWO, "uw"),
    GLSL(PACK_HALF2X16, FLOATS | WIDTH_32 | TWO, "uw"),
    GLSL(UNPACK_SNORM4X8, FLOATS | WIDTH_32 | FOUR, "wu"), GLSL(UNPACK_UNORM4X8, FLOATS | WIDTH_32 | FOUR, "wu"),
    GLSL(UNPACK_SNORM2X16, FLOATS | WIDTH_32 | TWO, "wu"), GLSL(UNPACK_UNORM2X16, FLOATS | WIDTH_32 | TWO, "wu"),
    GLSL(UNPACK_HALF2X16, FLOATS | WIDTH_32 | TWO, "wu"),

    CORE(I_ADD, INTS, "www"), CORE(I_SUB, INTS, "www"), CORE(I_MUL, INTS, "www"),
    CORE(S_DIV, INTS, "www"), CORE(S_REM, INTS, "www"), CORE(S_MOD, INTS, "www"),
    CORE(BITWISE_OR, INTS, "www"), CORE(BITWISE_XOR, INTS, "www"), CORE(BITWISE_AND, INTS, "www"),
    GLSL(S_MIN, INTS, "www"), GLSL(S_MAX, INTS, "www"), GLSL(U_MIN, INTS, "www"), GLSL(U_MAX, INTS, "www"),
    CORE(U_DIV, UINTS, "www"), CORE(U_MOD, UINTS, "www"),
    CORE(SHIFT_LEFT_LOGICAL, INTS, "wwi"), CORE(SHIFT_RIGHT_LOGICAL, INTS, "wwi"),
    CORE(SHIFT_RIGHT_ARITHMETIC, INTS, "wwi"),
    CORE(S_NEGATE, INTS, "ww"), CORE(NOT, INTS, "ww"), GLSL(S_ABS, INTS, "ww"), GLSL(S_SIGN, INTS, "ww"),
    CORE(BIT_COUNT, INTS | WIDTH_32, "ww"), CORE(BIT_REVERSE, INTS | WIDTH_32, "ww"),
    GLSL(FIND_I_LSB, INTS | WIDTH_32, "ww"), GLSL(FIND_S_MSB, INTS | WIDTH_32, "ww"),
    GLSL(FIND_U_MSB, INTS | WIDTH_32, "ww"),
    CORE(BIT_FIELD_S_EXTRACT, INTS | WIDTH_32, "wwnn"), CORE(BIT_FIELD_U_EXTRACT, INTS | WIDTH_32, "wwnn"),
    CORE(BIT_FIELD_INSERT, INTS | WIDTH_32, "wwwnn"),
    GLSL(S_CLAMP, INTS, "wwww"), GLSL(U_CLAMP, INTS, "wwww"),
    CORE(I_EQUAL, INTS, "bww"), CORE(I_NOT_EQUAL, INTS, "bww"), ORDERINGS(S, INTS), ORDERINGS(U, INTS),

    CORE(LOGICAL_AND, BOOLS, "www"), CORE(LOGICAL_OR, BOOLS, "www"), CORE(LOGICAL_EQUAL, BOOLS, "www"),
    CORE(LOGICAL_NOT_EQUAL, BOOLS, "www"), CORE(LOGICAL_NOT, BOOLS, "ww"),
    CORE(ANY, BOOLS | VECTOR, "sw"), CORE(ALL, BOOLS | VECTOR, "sw"),
    CORE(SELECT, ANY, "wbww"), CORE(VECTOR_EXTRACT_DYNAMIC, ANY | VECTOR, "swx"),
    CORE(VECTOR_INSERT_DYNAMIC, ANY | VECTOR, "wwsx"),

    REDUCTION(F_ADD, FLOATS), REDUCTION(F_MUL, FLOATS), REDUCTION(F_MIN, FLOATS), REDUCTION(F_MAX, FLOATS),
    REDUCTION(I_ADD, INTS), REDUCTION(I_MUL, INTS), REDUCTION(S_MIN, INTS), REDUCTION(S_MAX, INTS),
    REDUCTION(BITWISE_AND, INTS), REDUCTION(BITWISE_OR, INTS), REDUCTION(BITWISE_XOR, INTS),
    REDUCTION(U_MIN, UINTS), REDUCTION(U_MAX, UINTS),
    REDUCTION(LOGICAL_AND, BOOLS), REDUCTION(LOGICAL_OR, BOOLS), REDUCTION(LOGICAL_XOR, BOOLS),
    GROUP(ALL, VOTE, BOOLS | SCALAR, "wgw"), GROUP(ANY, VOTE, BOOLS | SCALAR, "wgw"),
    GROUP(ALL_EQUAL, VOTE, ANY, "Bgw"), GROUP(BALLOT, BALLOT, BOOLS | SCALAR, "Ugw"),
    GROUP(BROADCAST_FIRST, BALLOT, ANY, "wgw"), GROUP(BROADCAST, BALLOT, ANY, "wgwk"),
    GROUP(BALLOT_FIND_LSB, BALLOT, UINTS | WIDTH_32 | FOUR, "ugw"),
    GROUP(BALLOT_FIND_MSB, BALLOT, UINTS | WIDTH_32 | FOUR, "ugw"),
    GROUP(BALLOT_BIT_COUNT, BALLOT, UINTS | WIDTH_32 | FOUR, "ugow"),
    GROUP(SHUFFLE, SHUFFLE, ANY, "wgwn"), GROUP(SHUFFLE_XOR, SHUFFLE, ANY, "wgwn"),
    GROUP(SHUFFLE_UP, SHUFFLE_RELATIVE, ANY, "wgwn"), GROUP(SHUFFLE_DOWN, SHUFFLE_RELATIVE, ANY, "wgwn"),
    GROUP(QUAD_BROADCAST, QUAD, ANY | IN_FRAGMENT, "wgwk"), GROUP(QUAD_SWAP, QUAD, ANY | IN_FRAGMENT, "wgwk"),
};
/* clang-format on */

/* Whether the module can have it. That may declare a capability. */
static bool is_available(spvw_mutator *mutator, const operation *chosen)
{
    const bool is_of_groups = chosen->signature[1] == 'g';
    const bool is_of_shaders =
        chosen->glsl_number != 0 || is_of_groups || chosen->opcode == SPVW_OP_QUANTIZE_TO_F16 ||
        (chosen->opcode >= SPVW_OP_BIT_FIELD_INSERT && chosen->opcode <= SPVW_OP_BIT_REVERSE);

    return (mutator->survey.is_shader || !is_of_shaders) &&
           ((chosen->domain & IN_FRAGMENT) == 0 || spvw_runs_only_in(mutator, SPVW_IN_FRAGMENT)) &&
           (chosen->capability == 0 ||
            spvw_have_capability(mutator, chosen->capability, is_of_groups ? 3 : 0));
}

/* Now and then another width, which the module has or may gain. */
static uint32_t choose_width(spvw_mutator *mutator, spvw_numeric_class of_class, uint32_t width)
{
    if (width == 8 && of_class == SPVW_FLOAT) {
        return 32;
    }
    if (spvw_one_in(&mutator->random, 8)) {
        width = 64u >> spvw_random_below(&mutator->random, of_class == SPVW_FLOAT ? 3 : 4);
    }
    const uint32_t capability = spvw_numeric_capability(SPVW_NUMERIC(of_class, width, 1));

    return capability == 0 || spvw_have_capability(mutator, capability, 0) ? width : 32;
}

/* The type in the domain that is most like `type`. */
static spvw_numeric working_type(spvw_mutator *mutator, uint32_t domain, spvw_numeric type)
{
    uint32_t of_class = spvw_class_of(type);
    uint32_t count = spvw_count_of(type);

    while ((domain >> of_class & 1) == 0) {
        of_class = (of_class + 1) % 4;
    }
    if (domain >> 8 != 0) {
        count = domain >> 8;
    } else if ((domain & SCALAR) != 0) {
        count = 1;
    } else if ((domain & VECTOR) != 0 && count == 1) {
        count = 2 + spvw_random_below(&mutator->random, 3);
    }
    const uint32_t width =
        of_class == SPVW_BOOL || (domain & WIDTH_32) != 0
            ? 32
            : choose_width(mutator, (spvw_numeric_class)of_class, spvw_width_of(type));

    return SPVW_NUMERIC(of_class, width, count);
}

static spvw_numeric type_of_letter(char letter, spvw_numeric working)
{
    switch (letter) {
    case 's':
        return spvw_with_count(working, 1);
    case 'b':
        return spvw_with_count(SPVW_ONE_BOOL, spvw_count_of(working));
    case 'B':
        return SPVW_ONE_BOOL;
    case 'i':
        return spvw_with_count(SPVW_ONE_SINT, spvw_count_of(working));
    case 'u':
        return SPVW_ONE_UINT;
    case 'U':
        return spvw_with_count(SPVW_ONE_UINT, 4);
    default:
        return working;
    }
}

static uint32_t make_operand(spvw_mutator *mutator, char letter, spvw_numeric working,
                             spvw_datum *input)
{
    switch (letter) {
    case 'g':
        return spvw_need_integer(mutator, SPVW_SCOPE_SUBGROUP);
    case 'o':
        return spvw_random_below(&mutator->random, SPVW_GROUP_OPERATION_EXCLUSIVE_SCAN + 1);
    case 'k':
        return spvw_choose_index(mutator, 3, false).id;
    case 'n':
        return spvw_choose_index(mutator, 16, true).id;
    case 'x':
        return spvw_choose_index(mutator, spvw_count_of(working), true).id;
    case 'b':
        return spvw_choose_datum(mutator, type_of_letter(letter, working)).id;
    default:
        return spvw_take_or_choose(mutator, input, type_of_letter(letter, working)).id;
    }
}

/* Most often one that takes the type as it is. */
static const operation *choose_operation(spvw_mutator *mutator, spvw_numeric type)
{
    enum { FITTING_DRAWS = 3, DRAWS = 16 };

    for (uint32_t draw = 0; draw < DRAWS; draw++) {
        const operation *chosen = &SPVW_RANDOM_OF(&mutator->random, operations);

        if ((draw >= FITTING_DRAWS || (chosen->domain >> spvw_class_of(type) & 1) != 0) &&
            is_available(mutator, chosen)) {
            return chosen;
        }
    }
    return &operations[0];
}

/* Writes the words that stand between the result and the operands, and gives their number. */
static uint32_t put_head(spvw_mutator *mutator, const operation *chosen, uint32_t *words)
{
    if (chosen->glsl_number == 0) {
        return 0;
    }
    words[0] = spvw_need_glsl(mutator);
    words[1] = chosen->glsl_number;
    return 2;
}

spvw_datum spvw_derive_by_operation(spvw_mutator *mutator, spvw_datum input)
{
    const operation *chosen = choose_operation(mutator, input.type);
    const spvw_numeric working = working_type(mutator, chosen->domain, input.type);
    const spvw_numeric result = type_of_letter(chosen->signature[0], working);
    uint32_t operands[2 + sizeof chosen->signature];
    uint32_t count = put_head(mutator, chosen, operands);

    for (const char *letter = chosen->signature + 1; *letter != '\0'; letter++) {
        operands[count++] = make_operand(mutator, *letter, working, &input);
    }
    const uint32_t type_id = spvw_need_numeric(mutator, result);

    return (spvw_datum){spvw_emit_words(mutator, chosen->opcode, type_id, operands, count), result};
}

/* Builds a square matrix from the input, works on that, and takes a vector from it. */
spvw_datum spvw_derive_by_matrix(spvw_mutator *mutator, spvw_datum input)
{
    const spvw_numeric column = working_type(mutator, FLOATS | VECTOR, input.type);
    const uint32_t count = spvw_count_of(column);
    const uint32_t column_id = spvw_need_numeric(mutator, column);
    const uint32_t type =
        spvw_need(mutator, 1, SPVW_INST(SPVW_OP_TYPE_MATRIX, 0, column_id, count));
    uint32_t columns[4] = {0};

    if (!mutator->survey.is_shader) {
        return spvw_give_up(mutator);
    }
    for (uint32_t i = 0; i < count; i++) {
        columns[i] = i < 2 ? spvw_take_or_choose(mutator, &input, column).id : columns[i % 2];
    }
    uint32_t matrix =
        spvw_one_in(&mutator->random, 3)
            ? SPVW_EMIT_TYPED(mutator, SPVW_OP_OUTER_PRODUCT, type, columns[0], columns[1])
            : spvw_emit_words(mutator, SPVW_OP_COMPOSITE_CONSTRUCT, type, columns, count);
    const uint32_t glsl = spvw_need_glsl(mutator);

    switch (spvw_random_below(&mutator->random, 5)) {
    case 0:
        return SPVW_EMIT(mutator, SPVW_OP_EXT_INST, spvw_with_count(column, 1), glsl,
                         SPVW_GLSL_DETERMINANT, matrix);
    case 1:
        matrix = SPVW_EMIT_TYPED(mutator, SPVW_OP_EXT_INST, type, glsl, SPVW_GLSL_MATRIX_INVERSE,
                                 matrix);
        break;
    case 2:
        matrix = SPVW_EMIT_TYPED(mutator, SPVW_OP_TRANSPOSE, type, matrix);
        break;
    case 3:
        matrix = SPVW_EMIT_TYPED(mutator, SPVW_OP_MATRIX_TIMES_MATRIX, type, matrix, matrix);
        break;
    default:
        return SPVW_EMIT(mutator, SPVW_OP_VECTOR_TIMES_MATRIX, column, columns[1], matrix);
    }
    return SPVW_EMIT(mutator, SPVW_OP_MATRIX_TIMES_VECTOR, column, matrix, columns[0]);
}

static const operation *find_operation(const spvw_inst *inst)
{
    const bool is_glsl = inst->opcode == SPVW_OP_EXT_INST && inst->ext_set == SPVW_EXT_SET_GLSL;
    const uint32_t number = is_glsl ? inst->words[4] : 0;

    for (uint32_t i = 0; i < SPVW_COUNT_OF(operations); i++) {
        if (operations[i].opcode == inst->opcode && operations[i].glsl_number == number) {
            return &operations[i];
        }
    }
    return NULL;
}

static bool are_of_a_family(const operation *one, const operation *other)
{
    return one->domain == other->domain &&
           memcmp(one->signature, other->signature, sizeof one->signature) == 0;
}

static bool may_be_operation(const spvw_node *node)
{
    const uint32_t opcode = node->inst.opcode;

    return node->numeric != 0 &&
           (opcode == SPVW_OP_EXT_INST || (opcode >= SPVW_OP_S_NEGATE && opcode <= SPVW_OP_F_MOD) ||
            (opcode >= SPVW_OP_DOT && opcode <= SPVW_OP_FWIDTH_COARSE) ||
            (opcode >= SPVW_OP_GROUP_NON_UNIFORM_ALL &&
             opcode <= SPVW_OP_GROUP_NON_UNIFORM_QUAD_SWAP));
}

void spvw_typed_opcode(spvw_mutator *mutator)
{
    enum { AFTER_RESULT = 3 };
    const uint32_t at = spvw_choose_live(mutator, &mutator->sample, may_be_operation);
    const spvw_inst *inst = &mutator->sample.nodes[at].inst;
    const operation *old = at != 0 ? find_operation(inst) : NULL;

    if (old == NULL) {
        mutator->has_no_place = at == 0;
        return;
    }
    const operation *first = old;
    const operation *end = old + 1;

    while (first != operations && are_of_a_family(first - 1, old)) {
        first--;
    }
    while (end != operations + SPVW_COUNT_OF(operations) && are_of_a_family(end, old)) {
        end++;
    }
    const operation *chosen = first + spvw_random_below(&mutator->random, (uint32_t)(end - first));

    if (chosen == old || !is_available(mutator, chosen)) {
        return;
    }
    uint32_t words[AFTER_RESULT + 2] = {0, inst->type_id, inst->result_id};
    const uint32_t count = AFTER_RESULT + put_head(mutator, chosen, words + AFTER_RESULT);
    const uint32_t old_count = AFTER_RESULT + (old->glsl_number != 0 ? 2 : 0);

    words[0] = (inst->word_count - old_count + count) << 16 | chosen->opcode;
    spvw_draft_replace_start(&mutator->draft, inst, old_count, words, count);
}
