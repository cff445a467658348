/* The extended instructions of OpenCL.std that need more than a pattern. */
#include "rules/extinst/extended.h"
#include "rules/pattern.h"

enum { FIRST = SPVW_EXT_OPERAND, SECOND, THIRD };

static bool is_size(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t width = checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL32 ? 32 : 64;

    if (width == 64 && checker->addressing_model != SPVW_ADDRESSING_MODEL_PHYSICAL64) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_OPENCL_SIZE_ADDRESSING);
    }
    return spvw_is_sized(checker, spvw_operand_type(checker, inst, word),
                         SPVW_IS_INT | SPVW_IS_SCALAR, width, 1) ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_OPENCL_SIZE_WIDTH, width);
}

bool spvw_check_opencl_load(spvw_checker *checker, const spvw_inst *inst)
{
    const bool halves = inst->words[SPVW_EXT_NUMBER] != SPVW_OPENCL_VLOADN;
    const uint32_t count = spvw_component_count(checker, inst->type_id);

    if (inst->word_count > THIRD &&
        !spvw_count_may_be(checker, inst->type_id, inst->words[THIRD])) {
        return spvw_refuse_expecting(checker, inst, THIRD, SPVW_RULE_OPENCL_LOAD_COUNT, count);
    }
    return is_size(checker, inst, FIRST) &&
           spvw_match_operand(checker, inst, SECOND, SPVW_T_CL_READABLE_POINTER) &&
           (halves ? spvw_match_operand(checker, inst, SECOND, SPVW_T_CL_POINTED_HALF)
                   : spvw_expect_pointee(checker, inst, SECOND,
                                         spvw_component_type(checker, inst->type_id)));
}

bool spvw_check_opencl_store(spvw_checker *checker, const spvw_inst *inst)
{
    const bool halves = inst->words[SPVW_EXT_NUMBER] != SPVW_OPENCL_VSTOREN;
    const uint32_t data = spvw_operand_type(checker, inst, FIRST);

    return is_size(checker, inst, SECOND) &&
           spvw_match_operand(checker, inst, THIRD, SPVW_T_CL_WRITABLE_POINTER) &&
           (halves ? spvw_match_operand(checker, inst, THIRD, SPVW_T_CL_POINTED_HALF)
                   : spvw_expect_pointee(checker, inst, THIRD, spvw_component_type(checker, data)));
}

bool spvw_check_opencl_upsample(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t width = spvw_component_width(checker, inst->type_id);

    if (width != 16 && width != 32 && width != 64) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_OPENCL_UPSAMPLE_RESULT);
    }
    return spvw_component_width(checker, spvw_operand_type(checker, inst, FIRST)) == width / 2 ||
           spvw_refuse_expecting(checker, inst, FIRST, SPVW_RULE_OPENCL_UPSAMPLE_HALVES, width / 2);
}

bool spvw_check_opencl_printf(spvw_checker *checker, const spvw_inst *inst)
{
    const bool anywhere =
        spvw_has_extension(checker, SPVW_EXTENSION_EXT_RELAXED_PRINTF_STRING_ADDRESS_SPACE);
    const uint32_t pointee = spvw_pointee(checker, spvw_operand_type(checker, inst, FIRST));
    const uint32_t element = spvw_word_of(checker, pointee, SPVW_OP_TYPE_ARRAY, 2);

    return spvw_match_operand(checker, inst, FIRST,
                              anywhere ? SPVW_T_CL_READABLE_POINTER : SPVW_T_CL_CONSTANT_POINTER) &&
           (pointee == 0 ||
            spvw_is_sized(checker, element != 0 ? element : pointee, SPVW_IS_INT | SPVW_IS_SCALAR,
                          8, 1) ||
            spvw_refuse(checker, inst, FIRST, SPVW_RULE_OPENCL_PRINTF_FORMAT));
}

bool spvw_check_opencl_second_result(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_expect_pointee(checker, inst, inst->word_count - 1u, inst->type_id);
}

bool spvw_check_opencl_prefetch(spvw_checker *checker, const spvw_inst *inst)
{
    return spvw_match_operand(checker, inst, FIRST, SPVW_T_CL_POINTED_NUMBERS) &&
           is_size(checker, inst, SECOND);
}
