/* The extended instructions of OpenCL.std. */
#include "rules/extinst/extended.h"
#include "rules/pattern.h"

enum { FIRST = SPVW_EXT_OPERAND, SECOND, THIRD };

/* An instruction that has a rule below gives only part of its types here. */
static spvw_pattern opencl_pattern(uint32_t number)
{
    switch (number) {
    case SPVW_OPENCL_FRACT:
    case SPVW_OPENCL_MODF:
    case SPVW_OPENCL_SINCOS:
    case SPVW_OPENCL_FREXP:
    case SPVW_OPENCL_LGAMMA_R:
        return SPVW_PATTERN(SPVW_T_CL_FLOATS, SPVW_T_AS_RESULT, SPVW_T_ANY);
    case SPVW_OPENCL_REMQUO:
        return SPVW_PATTERN(SPVW_T_CL_FLOATS, SPVW_T_AS_RESULT, SPVW_T_AS_RESULT, SPVW_T_ANY);
    case SPVW_OPENCL_ILOGB:
        return SPVW_PATTERN(SPVW_T_CL_INT32S, SPVW_T_FLOATS_SAME_COUNT);
    case SPVW_OPENCL_LDEXP:
    case SPVW_OPENCL_POWN:
    case SPVW_OPENCL_ROOTN:
        return SPVW_PATTERN(SPVW_T_CL_FLOATS, SPVW_T_AS_RESULT, SPVW_T_INT32S_SAME_COUNT);
    case SPVW_OPENCL_NAN:
        return SPVW_PATTERN(SPVW_T_CL_FLOATS, SPVW_T_INTS_SAME_SIZE);
    case SPVW_OPENCL_CROSS:
        return SPVW_PATTERN(SPVW_T_CL_CROSSED, SPVW_T_AS_RESULT);
    case SPVW_OPENCL_LENGTH:
    case SPVW_OPENCL_FAST_LENGTH:
    case SPVW_OPENCL_DISTANCE:
    case SPVW_OPENCL_FAST_DISTANCE:
        return SPVW_PATTERN(SPVW_T_FLOAT, SPVW_T_CL_POINT_OF_RESULT, SPVW_T_AS_PREVIOUS);
    case SPVW_OPENCL_NORMALIZE:
    case SPVW_OPENCL_FAST_NORMALIZE:
        return SPVW_PATTERN(SPVW_T_CL_POINT, SPVW_T_AS_RESULT);
    case SPVW_OPENCL_U_UPSAMPLE:
    case SPVW_OPENCL_S_UPSAMPLE:
        return SPVW_PATTERN(SPVW_T_CL_INTS, SPVW_T_INTS_SAME_COUNT, SPVW_T_AS_PREVIOUS);
    case SPVW_OPENCL_S_MAD24:
    case SPVW_OPENCL_U_MAD24:
    case SPVW_OPENCL_S_MUL24:
    case SPVW_OPENCL_U_MUL24:
        return SPVW_PATTERN(SPVW_T_CL_INT32S, SPVW_T_AS_RESULT);
    case SPVW_OPENCL_VLOADN:
        return SPVW_PATTERN(SPVW_T_CL_VECTOR, SPVW_T_ANY);
    case SPVW_OPENCL_VLOAD_HALF:
        return SPVW_PATTERN(SPVW_T_FLOAT, SPVW_T_ANY);
    case SPVW_OPENCL_VLOAD_HALFN:
    case SPVW_OPENCL_VLOADA_HALFN:
        return SPVW_PATTERN(SPVW_T_CL_FLOAT_VECTOR, SPVW_T_ANY);
    case SPVW_OPENCL_VSTOREN:
        return SPVW_PATTERN(SPVW_T_VOID, SPVW_T_CL_VECTOR, SPVW_T_ANY);
    case SPVW_OPENCL_VSTORE_HALF:
    case SPVW_OPENCL_VSTORE_HALF_R:
        return SPVW_PATTERN(SPVW_T_VOID, SPVW_T_CL_WIDE_FLOAT, SPVW_T_ANY);
    case SPVW_OPENCL_VSTORE_HALFN:
    case SPVW_OPENCL_VSTORE_HALFN_R:
    case SPVW_OPENCL_VSTOREA_HALFN:
    case SPVW_OPENCL_VSTOREA_HALFN_R:
        return SPVW_PATTERN(SPVW_T_VOID, SPVW_T_CL_WIDE_FLOAT_VECTOR, SPVW_T_ANY);
    case SPVW_OPENCL_SHUFFLE:
        return SPVW_PATTERN(SPVW_T_CL_SHUFFLED, SPVW_T_CL_SHUFFLED_TO_RESULT,
                            SPVW_T_INTS_SAME_SIZE);
    case SPVW_OPENCL_SHUFFLE2:
        return SPVW_PATTERN(SPVW_T_CL_SHUFFLED, SPVW_T_CL_SHUFFLED_TO_RESULT, SPVW_T_AS_PREVIOUS,
                            SPVW_T_INTS_SAME_SIZE);
    case SPVW_OPENCL_PRINTF:
        return SPVW_PATTERN(SPVW_T_INT32, SPVW_T_ANY);
    case SPVW_OPENCL_PREFETCH:
        return SPVW_PATTERN(SPVW_T_VOID, SPVW_T_ANY);
    case SPVW_OPENCL_BITSELECT:
        return SPVW_PATTERN(SPVW_T_CL_NUMBERS, SPVW_T_AS_RESULT);
    case SPVW_OPENCL_SELECT:
        return SPVW_PATTERN(SPVW_T_CL_NUMBERS, SPVW_T_AS_RESULT, SPVW_T_AS_RESULT,
                            SPVW_T_INTS_SAME_SIZE);
    default: /* The set numbers its float functions before its integer ones. */
        return SPVW_PATTERN(number < SPVW_OPENCL_S_ABS ? SPVW_T_CL_FLOATS : SPVW_T_CL_INTS,
                            SPVW_T_AS_RESULT);
    }
}

enum {
    CONSTANT_MEMORY = 1 << SPVW_STORAGE_CLASS_UNIFORM_CONSTANT,
    GLOBAL_MEMORY = 1 << SPVW_STORAGE_CLASS_CROSS_WORKGROUP,
    WRITABLE_MEMORY = GLOBAL_MEMORY | 1 << SPVW_STORAGE_CLASS_WORKGROUP |
                      1 << SPVW_STORAGE_CLASS_FUNCTION | 1 << SPVW_STORAGE_CLASS_GENERIC,
    READABLE_MEMORY = WRITABLE_MEMORY | CONSTANT_MEMORY
};

static bool points_into(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                        uint32_t classes)
{
    const uint32_t storage = spvw_storage_class(checker, spvw_operand_type(checker, inst, word));

    if (storage == SPVW_NO_STORAGE_CLASS) {
        return spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, which must be a pointer");
    }
    return (storage < 32 && (classes >> storage & 1) != 0) ||
           spvw_fail(checker, inst, word, SPVW_CODE_STORAGE_CLASS, NULL);
}

/* Holds what a pointer points to, if its type says, to a term whose message speaks of that. */
static bool points_to(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_term term)
{
    const uint32_t pointee = spvw_pointee(checker, spvw_operand_type(checker, inst, word));

    return pointee == 0 || spvw_match_type(checker, inst, word, term, pointee, inst->type_id);
}

static bool is_size(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t width = checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL32 ? 32 : 64;

    if (width == 64 && checker->addressing_model != SPVW_ADDRESSING_MODEL_PHYSICAL64) {
        return spvw_fail(checker, inst, 0, SPVW_CODE_USE_NEEDS_FEATURE,
                         "{inst} needs the addressing model Physical32 or Physical64");
    }
    return spvw_is_sized(checker, spvw_operand_type(checker, inst, word),
                         SPVW_IS_INT | SPVW_IS_SCALAR, width, 1) ||
           spvw_fail_expecting(checker, inst, word, SPVW_CODE_OPERAND_TYPE,
                               "{operand} is {value}, which must be an integer of {expected} bits",
                               width);
}

static bool check_load(spvw_checker *checker, const spvw_inst *inst, bool halves)
{
    const uint32_t count = spvw_component_count(checker, inst->type_id);

    if (inst->word_count > THIRD && inst->words[THIRD] != count) {
        return spvw_fail_expecting(checker, inst, THIRD, SPVW_CODE_OPERAND_VALUE,
                                   "{operand} is {value}, but the result has {expected} components",
                                   count);
    }
    return is_size(checker, inst, FIRST) && points_into(checker, inst, SECOND, READABLE_MEMORY) &&
           (halves ? points_to(checker, inst, SECOND, SPVW_T_CL_POINTED_HALF)
                   : spvw_expect_pointee(checker, inst, SECOND,
                                         spvw_component_type(checker, inst->type_id)));
}

static bool check_store(spvw_checker *checker, const spvw_inst *inst, bool halves)
{
    const uint32_t data = spvw_operand_type(checker, inst, FIRST);

    return is_size(checker, inst, SECOND) && points_into(checker, inst, THIRD, WRITABLE_MEMORY) &&
           (halves ? points_to(checker, inst, THIRD, SPVW_T_CL_POINTED_HALF)
                   : spvw_expect_pointee(checker, inst, THIRD, spvw_component_type(checker, data)));
}

static bool check_upsample(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t width = spvw_component_width(checker, inst->type_id);

    if (width != 16 && width != 32 && width != 64) {
        return spvw_fail(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                         "{operand} is {value}, whose components must have 16, 32 or 64 bits");
    }
    return spvw_component_width(checker, spvw_operand_type(checker, inst, FIRST)) == width / 2 ||
           spvw_fail_expecting(checker, inst, FIRST, SPVW_CODE_OPERAND_TYPE,
                               "{operand} is {value}, whose components must have {expected} bits",
                               width / 2);
}

static bool check_printf(spvw_checker *checker, const spvw_inst *inst)
{
    const bool anywhere =
        spvw_has_extension(checker, SPVW_EXTENSION_EXT_RELAXED_PRINTF_STRING_ADDRESS_SPACE);
    const uint32_t pointee = spvw_pointee(checker, spvw_operand_type(checker, inst, FIRST));
    const uint32_t element = spvw_word_of(checker, pointee, SPVW_OP_TYPE_ARRAY, 2);

    return points_into(checker, inst, FIRST, anywhere ? READABLE_MEMORY : CONSTANT_MEMORY) &&
           (pointee == 0 ||
            spvw_is_sized(checker, element != 0 ? element : pointee, SPVW_IS_INT | SPVW_IS_SCALAR,
                          8, 1) ||
            spvw_fail(checker, inst, FIRST, SPVW_CODE_OPERAND_TYPE,
                      "{operand} is {value}, which must point to 8-bit integers"));
}

bool spvw_check_opencl(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t number = inst->words[SPVW_EXT_NUMBER];
    const uint32_t last = inst->word_count - 1u;

    if (!spvw_match(checker, inst, opencl_pattern(number))) {
        return false;
    }
    switch (number) {
    case SPVW_OPENCL_FRACT:
    case SPVW_OPENCL_MODF:
    case SPVW_OPENCL_SINCOS:
        return points_into(checker, inst, last, WRITABLE_MEMORY) &&
               spvw_expect_pointee(checker, inst, last, inst->type_id);
    case SPVW_OPENCL_FREXP:
    case SPVW_OPENCL_LGAMMA_R:
    case SPVW_OPENCL_REMQUO:
        return points_into(checker, inst, last, WRITABLE_MEMORY) &&
               points_to(checker, inst, last, SPVW_T_CL_POINTED_INT32S);
    case SPVW_OPENCL_U_UPSAMPLE:
    case SPVW_OPENCL_S_UPSAMPLE:
        return check_upsample(checker, inst);
    case SPVW_OPENCL_VLOADN:
    case SPVW_OPENCL_VLOAD_HALF:
    case SPVW_OPENCL_VLOAD_HALFN:
    case SPVW_OPENCL_VLOADA_HALFN:
        return check_load(checker, inst, number != SPVW_OPENCL_VLOADN);
    case SPVW_OPENCL_VSTOREN:
    case SPVW_OPENCL_VSTORE_HALF:
    case SPVW_OPENCL_VSTORE_HALF_R:
    case SPVW_OPENCL_VSTORE_HALFN:
    case SPVW_OPENCL_VSTORE_HALFN_R:
    case SPVW_OPENCL_VSTOREA_HALFN:
    case SPVW_OPENCL_VSTOREA_HALFN_R:
        return check_store(checker, inst, number != SPVW_OPENCL_VSTOREN);
    case SPVW_OPENCL_PRINTF:
        return check_printf(checker, inst);
    case SPVW_OPENCL_PREFETCH:
        return points_into(checker, inst, FIRST, GLOBAL_MEMORY) &&
               points_to(checker, inst, FIRST, SPVW_T_CL_POINTED_NUMBERS) &&
               is_size(checker, inst, SECOND);
    default:
        return true;
    }
}
