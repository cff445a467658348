/* Rules for the declarations of scalars, vectors, matrices, aggregates, pointers and functions. */
#include "rules/core/memory.h"

enum { MAX_STRUCT_MEMBERS = 16383, MAX_FUNCTION_PARAMETERS = 255 };

/* The structure level has seen to the capabilities of the usual widths. */
static bool check_int_width(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t width = inst->words[2];

    return width == 4 || width == 8 || width == 16 || width == 32 || width == 64 ||
           (width != 0 &&
            spvw_has_capability(checker, SPVW_CAPABILITY_ARBITRARY_PRECISION_INTEGERS_ALTERA)) ||
           spvw_fail(checker, inst, 2, SPVW_CODE_OPERAND_VALUE,
                     "{operand} is {value}, which no declared capability allows");
}

bool spvw_check_type_int(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t highest = spvw_has_capability(checker, SPVW_CAPABILITY_KERNEL) ? 0 : 1;

    /* As in spirv-val, other widths may have any signedness: all but 0 mean signed. */
    if (inst->words[2] == 32 && inst->words[3] > highest) {
        return spvw_fail(checker, inst, 3, SPVW_CODE_OPERAND_VALUE,
                         highest == 0
                             ? "{operand} is {value}, but must be 0 with the capability Kernel"
                             : "{operand} is {value}, but must be 0 or 1");
    }
    return check_int_width(checker, inst);
}

bool spvw_check_type_float(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t width = inst->words[2];

    if (inst->word_count == 3) {
        return width == 16 || width == 32 || width == 64 ||
               spvw_fail(checker, inst, 2, SPVW_CODE_OPERAND_VALUE,
                         "{operand} is {value}, but must be 16, 32 or 64 without an encoding");
    }
    const uint32_t encoded = inst->words[3] == SPVW_FP_ENCODING_BFLOAT16_KHR ? 16 : 8;
    return width == encoded ||
           spvw_fail_expecting(checker, inst, 2, SPVW_CODE_OPERAND_VALUE,
                               "{operand} is {value}, but its encoding has {expected} bits",
                               encoded);
}

static bool check_is_type(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return spvw_is_type(checker, inst->words[word]) ||
           spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_NOT_TYPE, NULL);
}

static bool check_is_data_type(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    if (spvw_opcode_of(checker, inst->words[word]) == SPVW_OP_TYPE_VOID) {
        return spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, which is void");
    }
    return check_is_type(checker, inst, word);
}

/* Adds to the type's facts those that its members owe to decorations, and gives the type's note. */
static uint32_t *inherit_from_members(spvw_checker *checker, const spvw_inst *inst, uint32_t end)
{
    uint32_t *facts = &checker->notes[inst->word_offset + 1];

    for (uint32_t word = 2; word < end; word++) {
        const uint32_t member = spvw_facts(checker, inst->words[word]);

        *facts |= member & (SPVW_HAS_BLOCK | SPVW_HAS_USER_BOOL);
    }
    return facts;
}

bool spvw_check_type_vector(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t component = inst->words[2];
    const uint32_t count = inst->words[3];

    if (!check_is_type(checker, inst, 2)) {
        return false;
    }
    if (!spvw_is(checker, component, SPVW_ANY_KIND | SPVW_IS_SCALAR) &&
        !(spvw_is_pointer(checker, component) &&
          spvw_has_capability(checker, SPVW_CAPABILITY_MASKED_GATHER_SCATTER_INTEL))) {
        return spvw_fail(checker, inst, 2, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, which is not a scalar type");
    }
    if ((count >= 2 && count <= 4) ||
        (count != 0 && spvw_has_capability(checker, SPVW_CAPABILITY_LONG_VECTOR_EXT))) {
        return true;
    }
    if (count != 8 && count != 16) {
        return spvw_fail(checker, inst, 3, SPVW_CODE_OPERAND_VALUE,
                         "{operand} is {value}, but must be 2, 3, 4, 8 or 16");
    }
    return spvw_has_capability(checker, SPVW_CAPABILITY_VECTOR16) ||
           spvw_fail(checker, inst, 3, SPVW_CODE_USE_NEEDS_FEATURE,
                     "{operand} is {value}, which needs the capability Vector16 or LongVectorEXT");
}

bool spvw_check_type_matrix(spvw_checker *checker, const spvw_inst *inst)
{
    if (spvw_opcode_of(checker, inst->words[2]) != SPVW_OP_TYPE_VECTOR ||
        !spvw_is(checker, inst->words[2], SPVW_IS_FLOAT | SPVW_IS_VECTOR)) {
        return spvw_fail(checker, inst, 2, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, which is not a float vector type");
    }
    return (inst->words[3] >= 2 && inst->words[3] <= 4) ||
           spvw_fail(checker, inst, 3, SPVW_CODE_OPERAND_VALUE,
                     "{operand} is {value}, but must be 2, 3 or 4");
}

bool spvw_check_array_element(spvw_checker *checker, const spvw_inst *inst)
{
    inherit_from_members(checker, inst, 3);
    if (spvw_is_block(checker, inst->words[2]) &&
        spvw_has_capability(checker, SPVW_CAPABILITY_SHADER) &&
        spvw_is_marked(checker, inst->result_id, SPVW_MARK_ARRAY_STRIDE)) {
        return spvw_fail(checker, inst, 2, SPVW_CODE_BLOCK_STRUCTURE,
                         "{operand} is {value}, a block, so the array may not have an ArrayStride");
    }
    return check_is_data_type(checker, inst, 2);
}

bool spvw_check_array_length(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t length = inst->words[3];
    uint64_t value = 0;

    if (!spvw_is_constant(checker, length)) {
        return spvw_fail(checker, inst, 3, SPVW_CODE_OPERAND_NOT_CONSTANT, NULL);
    }
    if (!spvw_is(checker, length, SPVW_IS_INT | SPVW_IS_SCALAR)) {
        return spvw_fail(checker, inst, 3, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, which is not an integer scalar");
    }
    return !spvw_constant_value(checker, length, &value) ||
           (value != 0 && !spvw_is_negative(checker, length, value)) ||
           spvw_fail(checker, inst, 3, SPVW_CODE_OPERAND_VALUE,
                     "{operand} is {value}, which is less than 1");
}

static bool check_member(spvw_checker *checker, const spvw_inst *inst, uint32_t word, bool in_block)
{
    if (spvw_is_marked(checker, inst->words[word], SPVW_MARK_BUILT_IN_MEMBER)) {
        return spvw_fail(checker, inst, word, SPVW_CODE_BLOCK_STRUCTURE,
                         "{operand} is {value}, a structure of built-ins, which may not be nested");
    }
    if (in_block && (spvw_facts(checker, inst->words[word]) & SPVW_HAS_BLOCK) != 0) {
        return spvw_fail(checker, inst, word, SPVW_CODE_BLOCK_STRUCTURE,
                         "{operand} is {value}, which puts a block inside another");
    }
    return check_is_data_type(checker, inst, word);
}

static bool check_all_built_in(spvw_checker *checker, const spvw_inst *inst)
{
    for (uint32_t word = 2; word < inst->word_count; word++) {
        if ((spvw_member_marks(checker, inst->result_id, word - 2) & SPVW_MARK_BUILT_IN) == 0) {
            return spvw_fail(
                checker, inst, word, SPVW_CODE_BLOCK_STRUCTURE,
                "{operand} is {value}, a member that is no built-in, beside one that is");
        }
    }
    return true;
}

bool spvw_check_type_struct(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t member_count = inst->word_count - 2u;
    const bool block = spvw_is_block(checker, inst->result_id);
    uint32_t *facts = inherit_from_members(checker, inst, inst->word_count);

    if (member_count > MAX_STRUCT_MEMBERS) {
        return spvw_fail(checker, inst, 0, SPVW_CODE_UNIVERSAL_LIMIT,
                         "{inst} has more than 16383 members");
    }
    for (uint32_t word = 2; word < inst->word_count; word++) {
        if (!check_member(checker, inst, word, block)) {
            return false;
        }
    }
    *facts |= block ? SPVW_HAS_BLOCK : 0;
    if (!spvw_is_marked(checker, inst->result_id, SPVW_MARK_BUILT_IN_MEMBER)) {
        return true;
    }
    *facts &= ~(uint32_t)SPVW_HAS_USER_BOOL;
    return check_all_built_in(checker, inst);
}

bool spvw_check_type_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    return check_is_type(checker, inst, 3);
}

bool spvw_check_type_function(spvw_checker *checker, const spvw_inst *inst)
{
    for (uint32_t word = 3; word < inst->word_count; word++) {
        if (!check_is_data_type(checker, inst, word)) {
            return false;
        }
    }
    if (inst->word_count - 3 > MAX_FUNCTION_PARAMETERS) {
        return spvw_fail(checker, inst, 0, SPVW_CODE_UNIVERSAL_LIMIT,
                         "{inst} has more than 255 parameters");
    }
    return check_is_type(checker, inst, 2);
}
