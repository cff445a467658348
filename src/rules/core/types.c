/* Rules for the declarations of scalars, vectors, matrices, aggregates, pointers and functions. */
#include "module/notes.h"
#include "parse/number.h"
#include "rules/core/memory.h"
#include "rules/pattern.h"

/* The structure level has seen to the capabilities of the usual widths. */
static bool check_int_width(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t width = inst->words[2];

    return width == 4 || width == 8 || width == 16 || width == 32 || width == 64 ||
           (width != 0 &&
            spvw_has_capability(checker, SPVW_CAPABILITY_ARBITRARY_PRECISION_INTEGERS_ALTERA)) ||
           spvw_refuse(checker, inst, 2, SPVW_RULE_INT_WIDTH);
}

bool spvw_check_type_int(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t highest = spvw_has_capability(checker, SPVW_CAPABILITY_KERNEL) ? 0 : 1;

    /* As in spirv-val, other widths may have any signedness: all but 0 mean signed. */
    if (inst->words[2] == 32 && inst->words[3] > highest) {
        return spvw_refuse(checker, inst, 3,
                           highest == 0 ? SPVW_RULE_INT_UNSIGNED_IN_KERNEL
                                        : SPVW_RULE_INT_SIGNEDNESS);
    }
    return check_int_width(checker, inst);
}

bool spvw_check_type_float(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t width = inst->words[2];

    if (inst->word_count == 3) {
        return width == 16 || width == 32 || width == 64 ||
               spvw_refuse(checker, inst, 2, SPVW_RULE_FLOAT_WIDTH);
    }
    const uint32_t encoded = spvw_encoding_width(inst->words[3]);
    if (encoded == 0) {
        return width != 0 || spvw_refuse(checker, inst, 2, SPVW_RULE_FLOAT_WIDTH);
    }
    return width == encoded ||
           spvw_refuse_expecting(checker, inst, 2, SPVW_RULE_FLOAT_ENCODING_WIDTH, encoded);
}

static bool check_is_type(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return spvw_is_type(checker, inst->words[word]) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_TYPE_OPERAND_IS_TYPE);
}

static bool check_is_data_type(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    if (spvw_opcode_of(checker, inst->words[word]) == SPVW_OP_TYPE_VOID) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_TYPE_OPERAND_NOT_VOID);
    }
    return check_is_type(checker, inst, word);
}

bool spvw_check_type_vector(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t component = inst->words[2];
    const uint32_t count = inst->words[3];

    if (!check_is_type(checker, inst, 2)) {
        return false;
    }
    if (!spvw_is(checker, component, SPVW_ANY_KIND | SPVW_IS_SCALAR) &&
        !(spvw_is_pointer(checker, component) && !spvw_is_logical_pointer(checker, component) &&
          spvw_has_capability(checker, SPVW_CAPABILITY_MASKED_GATHER_SCATTER_INTEL))) {
        return spvw_refuse(checker, inst, 2, SPVW_RULE_VECTOR_COMPONENT_SCALAR);
    }
    if ((count >= 2 && count <= 4) ||
        (count != 0 && spvw_has_capability(checker, SPVW_CAPABILITY_LONG_VECTOR_EXT))) {
        return true;
    }
    return spvw_refuse(checker, inst, 3,
                       count == 8 || count == 16 ? SPVW_RULE_VECTOR_LONG_CAPABILITY
                                                 : SPVW_RULE_VECTOR_COMPONENT_COUNT);
}

bool spvw_check_type_matrix(spvw_checker *checker, const spvw_inst *inst)
{
    if (spvw_opcode_of(checker, inst->words[2]) != SPVW_OP_TYPE_VECTOR ||
        !spvw_is(checker, inst->words[2], SPVW_IS_FLOAT | SPVW_IS_VECTOR)) {
        return spvw_refuse(checker, inst, 2, SPVW_RULE_MATRIX_COLUMN_TYPE);
    }
    return (inst->words[3] >= 2 && inst->words[3] <= 4) ||
           spvw_refuse(checker, inst, 3, SPVW_RULE_MATRIX_COLUMN_COUNT);
}

bool spvw_check_array_element(spvw_checker *checker, const spvw_inst *inst)
{
    if (spvw_is_block(checker, inst->words[2]) &&
        spvw_has_capability(checker, SPVW_CAPABILITY_SHADER) &&
        spvw_is_marked(checker, inst->result_id, SPVW_MARK_ARRAY_STRIDE)) {
        return spvw_refuse(checker, inst, 2, SPVW_RULE_BLOCK_ARRAY_NO_STRIDE);
    }
    return check_is_data_type(checker, inst, 2);
}

bool spvw_check_array_length(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t length = inst->words[3];
    uint64_t value = 0;

    if (!spvw_is_constant(checker, length)) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_ARRAY_LENGTH_CONSTANT);
    }
    if (!spvw_match_operand(checker, inst, 3, SPVW_T_INT)) {
        return false;
    }
    return !spvw_constant_value(checker, length, &value) ||
           (value != 0 && !spvw_is_negative(checker, length, value)) ||
           spvw_refuse(checker, inst, 3, SPVW_RULE_ARRAY_LENGTH_POSITIVE);
}

static bool check_member(spvw_checker *checker, const spvw_inst *inst, uint32_t word, bool in_block)
{
    if (spvw_is_marked(checker, inst->words[word], SPVW_MARK_BUILT_IN_MEMBER)) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_BUILT_IN_STRUCT_NOT_NESTED);
    }
    if (in_block && (spvw_holds(checker, inst->words[word]) & SPVW_HAS_BLOCK) != 0) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_BLOCK_NOT_NESTED);
    }
    return check_is_data_type(checker, inst, word);
}

static bool check_all_built_in(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_module *model = &checker->model;
    uint32_t index = spvw_notes_search(model, inst->result_id, 0, SPVW_NOTE_DECORATION, 0);

    for (spvw_parts members = spvw_members_of(inst->words);
         spvw_parts_next(model, &members) != 0;) {
        if ((spvw_marks_gather(model, &index, inst->result_id, members.index) &
             SPVW_MARK(BUILT_IN)) == 0) {
            return spvw_refuse_at(checker, spvw_view_offset(model, members.inst), members.word,
                                  SPVW_RULE_STRUCT_ALL_BUILT_IN);
        }
    }
    return true;
}

static bool check_continued_members(spvw_checker *checker, const spvw_inst *inst, bool in_block)
{
    spvw_parts members = spvw_parts_from(inst->words, inst->word_count);

    for (uint32_t id; (id = spvw_parts_next(&checker->model, &members)) != 0;) {
        const spvw_inst piece = spvw_part_inst(checker, inst, &members);

        if (id == inst->result_id) {
            return spvw_refuse(checker, &piece, members.word, SPVW_RULE_PART_NOT_WHOLE);
        }
        if (!check_member(checker, &piece, members.word, in_block)) {
            return false;
        }
    }
    return true;
}

bool spvw_check_type_struct(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t member_count = spvw_count_parts(&checker->model, inst->words, 2);
    const bool block = spvw_is_block(checker, inst->result_id);

    /* Long composites lift the universal limit, but not one that the caller has chosen. */
    if (member_count > checker->limits.struct_members &&
        !(checker->limits.struct_members == SPVW_UNIVERSAL_STRUCT_MEMBERS &&
          spvw_has_capability(checker, SPVW_CAPABILITY_LONG_COMPOSITES_INTEL))) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_STRUCT_MEMBER_LIMIT,
                                     checker->limits.struct_members);
    }
    for (uint32_t word = 2; word < inst->word_count; word++) {
        if (!check_member(checker, inst, word, block)) {
            return false;
        }
    }
    return check_continued_members(checker, inst, block) &&
           (!spvw_is_marked(checker, inst->result_id, SPVW_MARK_BUILT_IN_MEMBER) ||
            check_all_built_in(checker, inst));
}

/* A type alone makes no object, so operands.c refuses the first value of one that lacks a layout.
 */
bool spvw_check_type_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    if (inst->words[2] == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER &&
        spvw_lacks_layout(checker, inst->words[3])) {
        spvw_record_of(&checker->model, inst->result_id)->traits |= SPVW_IS_RESTRICTED;
    }
    return check_is_type(checker, inst, 3);
}

bool spvw_check_type_function(spvw_checker *checker, const spvw_inst *inst)
{
    for (uint32_t word = 3; word < inst->word_count; word++) {
        if (!check_is_data_type(checker, inst, word)) {
            return false;
        }
    }
    if (inst->word_count - 3u > checker->limits.function_args) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_FUNCTION_PARAMETER_LIMIT,
                                     checker->limits.function_args);
    }
    return check_is_type(checker, inst, 2);
}
