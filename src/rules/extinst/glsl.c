/* The extended instructions of GLSL.std.450. */
#include "rules/extinst/extended.h"
#include "rules/pattern.h"

enum { X = SPVW_EXT_OPERAND, SECOND };

/* An instruction that has a rule below gives only part of its types here. */
static spvw_pattern glsl_pattern(uint32_t number)
{
    if (number >= SPVW_GLSL_RADIANS && number <= SPVW_GLSL_LOG2) {
        return SPVW_PATTERN(SPVW_T_FLOAT16_OR_32S, SPVW_T_AS_RESULT);
    }
    switch (number) {
    case SPVW_GLSL_S_ABS:
    case SPVW_GLSL_S_SIGN:
    case SPVW_GLSL_U_MIN:
    case SPVW_GLSL_S_MIN:
    case SPVW_GLSL_U_MAX:
    case SPVW_GLSL_S_MAX:
    case SPVW_GLSL_U_CLAMP:
    case SPVW_GLSL_S_CLAMP:
    case SPVW_GLSL_FIND_I_LSB:
        return SPVW_PATTERN(SPVW_T_INTS, SPVW_T_INTS_SAME_SIZE);
    case SPVW_GLSL_FIND_S_MSB:
    case SPVW_GLSL_FIND_U_MSB:
        return SPVW_PATTERN(SPVW_T_INT32S, SPVW_T_INTS_SAME_SIZE);
    case SPVW_GLSL_DETERMINANT:
        return SPVW_PATTERN(SPVW_T_FLOAT, SPVW_T_MATRIX_OF_RESULT);
    case SPVW_GLSL_MATRIX_INVERSE:
        return SPVW_PATTERN(SPVW_T_FLOAT_MATRIX, SPVW_T_AS_RESULT);
    case SPVW_GLSL_MODF:
    case SPVW_GLSL_FREXP:
        return SPVW_PATTERN(SPVW_T_FLOATS, SPVW_T_AS_RESULT, SPVW_T_ANY);
    case SPVW_GLSL_MODF_STRUCT:
    case SPVW_GLSL_FREXP_STRUCT:
        return SPVW_PATTERN(SPVW_T_ANY, SPVW_T_FLOATS);
    case SPVW_GLSL_LDEXP:
        return SPVW_PATTERN(SPVW_T_FLOATS, SPVW_T_AS_RESULT, SPVW_T_INTS_SAME_COUNT);
    case SPVW_GLSL_PACK_SNORM4X8:
    case SPVW_GLSL_PACK_UNORM4X8:
        return SPVW_PATTERN(SPVW_T_INT32, SPVW_T_FLOAT32_X4);
    case SPVW_GLSL_PACK_SNORM2X16:
    case SPVW_GLSL_PACK_UNORM2X16:
    case SPVW_GLSL_PACK_HALF2X16:
        return SPVW_PATTERN(SPVW_T_INT32, SPVW_T_FLOAT32_X2);
    case SPVW_GLSL_PACK_DOUBLE2X32:
        return SPVW_PATTERN(SPVW_T_FLOAT64, SPVW_T_INT32_X2);
    case SPVW_GLSL_UNPACK_SNORM4X8:
    case SPVW_GLSL_UNPACK_UNORM4X8:
        return SPVW_PATTERN(SPVW_T_FLOAT32_X4, SPVW_T_INT32);
    case SPVW_GLSL_UNPACK_SNORM2X16:
    case SPVW_GLSL_UNPACK_UNORM2X16:
    case SPVW_GLSL_UNPACK_HALF2X16:
        return SPVW_PATTERN(SPVW_T_FLOAT32_X2, SPVW_T_INT32);
    case SPVW_GLSL_UNPACK_DOUBLE2X32:
        return SPVW_PATTERN(SPVW_T_INT32_X2, SPVW_T_FLOAT64);
    case SPVW_GLSL_LENGTH:
    case SPVW_GLSL_DISTANCE:
        return SPVW_PATTERN(SPVW_T_FLOAT, SPVW_T_FLOATS_OF_RESULT, SPVW_T_LIKE_PREVIOUS);
    case SPVW_GLSL_CROSS:
        return SPVW_PATTERN(SPVW_T_FLOAT_X3, SPVW_T_AS_RESULT);
    case SPVW_GLSL_REFRACT:
        return SPVW_PATTERN(SPVW_T_FLOATS, SPVW_T_AS_RESULT, SPVW_T_AS_RESULT, SPVW_T_FLOAT);
    case SPVW_GLSL_INTERPOLATE_AT_CENTROID:
    case SPVW_GLSL_INTERPOLATE_AT_SAMPLE:
        return SPVW_PATTERN(SPVW_T_ANY, SPVW_T_ANY, SPVW_T_INT32);
    case SPVW_GLSL_INTERPOLATE_AT_OFFSET:
        return SPVW_PATTERN(SPVW_T_ANY, SPVW_T_ANY, SPVW_T_FLOAT32_X2);
    default:
        return SPVW_PATTERN(SPVW_T_FLOATS, SPVW_T_AS_RESULT);
    }
}

static bool is_square(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *matrix = spvw_def(checker, spvw_operand_type(checker, inst, X));

    return spvw_component_count(checker, matrix[2]) == matrix[3] ||
           spvw_fail(checker, inst, X, SPVW_CODE_OPERAND_TYPE,
                     "{operand} is {value}, which must be a square matrix");
}

/* Whether Frexp can give the exponents of `floats` as a `type`. */
static bool holds_exponents(const spvw_checker *checker, uint32_t type, uint32_t floats)
{
    const uint32_t width = spvw_component_width(checker, type);

    return spvw_is(checker, type, SPVW_IS_INT | SPVW_IS_SCALAR_OR_VECTOR) &&
           spvw_same_count(checker, type, floats) &&
           (width == 32 ||
            (width == 16 && spvw_has_extension(checker, SPVW_EXTENSION_AMD_GPU_SHADER_INT16)));
}

static bool check_frexp(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t pointer = spvw_operand_type(checker, inst, SECOND);

    return spvw_is_untyped_pointer(checker, pointer) ||
           holds_exponents(checker, spvw_pointee(checker, pointer), inst->type_id) ||
           spvw_fail(checker, inst, SECOND, SPVW_CODE_OPERAND_TYPE,
                     "{operand} is {value}, which must point to as many 32-bit integers as the "
                     "result has components");
}

static bool check_parts(spvw_checker *checker, const spvw_inst *inst, bool exponent)
{
    const uint32_t *pair = spvw_def(checker, inst->type_id);
    const uint32_t floats = spvw_operand_type(checker, inst, X);

    return (spvw_is_pair(pair) && pair[2] == floats &&
            (exponent ? holds_exponents(checker, pair[3], floats) : pair[3] == floats)) ||
           spvw_fail(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                     exponent ? "{operand} is {value}, which must be a structure of the operand's "
                                "type and as many 32-bit integers"
                              : "{operand} is {value}, which must be a structure that holds the "
                                "operand's type twice");
}

static bool check_interpolation(spvw_checker *checker, const spvw_inst *inst)
{
    const bool halves = spvw_has_extension(checker, SPVW_EXTENSION_AMD_GPU_SHADER_HALF_FLOAT);

    if (!spvw_has_capability(checker, SPVW_CAPABILITY_INTERPOLATION_FUNCTION)) {
        return spvw_fail(checker, inst, 0, SPVW_CODE_USE_NEEDS_FEATURE,
                         "{inst} needs the capability InterpolationFunction");
    }
    return spvw_match_result(checker, inst, halves ? SPVW_T_FLOAT16_OR_32S : SPVW_T_FLOAT32S) &&
           spvw_expect_pointee(checker, inst, X, inst->type_id) &&
           (spvw_storage_class(checker, spvw_operand_type(checker, inst, X)) ==
                SPVW_STORAGE_CLASS_INPUT ||
            spvw_fail(checker, inst, X, SPVW_CODE_STORAGE_CLASS,
                      "{operand} is {value}, whose storage class must be Input")) &&
           spvw_only_in(checker, inst, SPVW_IN_FRAGMENT, "{inst} needs the Fragment model");
}

bool spvw_check_glsl(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t number = inst->words[SPVW_EXT_NUMBER];

    if (!spvw_match(checker, inst, glsl_pattern(number))) {
        return false;
    }
    switch (number) {
    case SPVW_GLSL_DETERMINANT:
    case SPVW_GLSL_MATRIX_INVERSE:
        return is_square(checker, inst);
    case SPVW_GLSL_MODF:
        return spvw_expect_pointee(checker, inst, SECOND, inst->type_id);
    case SPVW_GLSL_FREXP:
        return check_frexp(checker, inst);
    case SPVW_GLSL_MODF_STRUCT:
    case SPVW_GLSL_FREXP_STRUCT:
        return check_parts(checker, inst, number == SPVW_GLSL_FREXP_STRUCT);
    case SPVW_GLSL_INTERPOLATE_AT_CENTROID:
    case SPVW_GLSL_INTERPOLATE_AT_SAMPLE:
    case SPVW_GLSL_INTERPOLATE_AT_OFFSET:
        return check_interpolation(checker, inst);
    case SPVW_GLSL_I_MIX:
        return spvw_fail(checker, inst, SPVW_EXT_NUMBER, SPVW_CODE_OPERAND_VALUE,
                         "{inst} is reserved, and no module may use it");
    default:
        return true;
    }
}
