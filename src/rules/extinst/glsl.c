/* The extended instructions of GLSL.std.450 that need more than a pattern. */
#include "rules/extinst/extended.h"
#include "rules/pattern.h"

enum { X = SPVW_EXT_OPERAND, SECOND };

bool spvw_check_glsl_square(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *matrix = spvw_def(checker, spvw_operand_type(checker, inst, X));

    return spvw_component_count(checker, matrix[2]) == matrix[3] ||
           spvw_refuse(checker, inst, X, SPVW_RULE_GLSL_MATRIX_SQUARE);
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

bool spvw_check_glsl_frexp(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t pointer = spvw_operand_type(checker, inst, SECOND);

    return spvw_is_untyped_pointer(checker, pointer) ||
           holds_exponents(checker, spvw_pointee(checker, pointer), inst->type_id) ||
           spvw_refuse(checker, inst, SECOND, SPVW_RULE_GLSL_FREXP_EXPONENTS);
}

bool spvw_check_glsl_modf(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_expect_pointee(checker, inst, SECOND, inst->type_id);
}

bool spvw_check_glsl_parts(spvw_checker *checker, const spvw_inst *inst)
{
    const bool exponent = inst->words[SPVW_EXT_NUMBER] == SPVW_GLSL_FREXP_STRUCT;
    uint32_t pair[2];
    spvw_list_members(checker, inst->type_id, pair, 2);
    const uint32_t floats = spvw_operand_type(checker, inst, X);

    return (pair[0] != 0 && pair[0] == floats &&
            (exponent ? holds_exponents(checker, pair[1], floats) : pair[1] == floats)) ||
           spvw_refuse(checker, inst, 1,
                       exponent ? SPVW_RULE_GLSL_FREXP_RESULT : SPVW_RULE_GLSL_MODF_RESULT);
}

/* HLSL has no pointers, so until it is legalized an input's value may stand for the input. */
static bool is_loaded_input(const spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t pointer = spvw_word_of(checker, inst->words[X], SPVW_OP_LOAD, 3);

    return spvw_when(checker, SPVW_WHEN_BEFORE_HLSL_LEGALIZATION) &&
           spvw_operand_type(checker, inst, X) == inst->type_id &&
           spvw_storage_class(checker, spvw_type_of(checker, pointer)) == SPVW_STORAGE_CLASS_INPUT;
}

bool spvw_check_glsl_interpolation(spvw_checker *checker, const spvw_inst *inst)
{
    const bool halves = spvw_has_extension(checker, SPVW_EXTENSION_AMD_GPU_SHADER_HALF_FLOAT);

    return (inst->words[SPVW_EXT_NUMBER] != SPVW_GLSL_INTERPOLATE_AT_OFFSET ||
            spvw_match_operand(checker, inst, SECOND,
                               halves ? SPVW_T_FLOAT16_OR_32_X2 : SPVW_T_FLOAT32_X2)) &&
           spvw_match_result(checker, inst, halves ? SPVW_T_FLOAT16_OR_32S : SPVW_T_FLOAT32S) &&
           (is_loaded_input(checker, inst) ||
            (spvw_expect_pointee(checker, inst, X, inst->type_id) &&
             spvw_match_operand(checker, inst, X, SPVW_T_INPUT_POINTER))) &&
           spvw_limit_to(checker, inst, SPVW_IN_FRAGMENT, SPVW_RULE_GLSL_INTERPOLATION_MODEL);
}

bool spvw_check_glsl_reserved(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_refuse(checker, inst, SPVW_EXT_NUMBER, SPVW_RULE_GLSL_NOT_RESERVED);
}
