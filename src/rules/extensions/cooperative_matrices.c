/* Cooperative matrix types, and the instructions that compute with them. */
#include "module/notes.h"
#include "rules/flow/entry_points.h"
#include "rules/pattern.h"

/* The words of a cooperative matrix type. Only a KHR one has a use. */
enum { COMPONENT = 2, SCOPE, ROWS, COLUMNS, USE };

/* The first operand of the instructions here. */
enum { MATRIX = 3 };

enum {
    FACTOR_A = SPVW_COOPERATIVE_MATRIX_USE_MATRIX_A_KHR,
    FACTOR_B = SPVW_COOPERATIVE_MATRIX_USE_MATRIX_B_KHR,
    ACCUMULATOR = SPVW_COOPERATIVE_MATRIX_USE_MATRIX_ACCUMULATOR_KHR
};

/* A matrix that a workgroup shares needs the size of every workgroup, unless a built-in has given
 * it. That is a rule of SPV_NV_cooperative_matrix2. */
static bool check_workgroup_sizes(spvw_checker *checker, const spvw_inst *inst)
{
    if (inst->opcode == SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV ||
        checker->model.workgroup_size_id != 0 ||
        !spvw_has_extension(checker, SPVW_EXTENSION_NV_COOPERATIVE_MATRIX2)) {
        return true;
    }
    for (uint32_t at = checker->first_entry; at < checker->first_mode;
         at = spvw_next_inst(checker, at)) {
        const uint32_t model = spvw_words_at(checker, at)[spvw_entry_model_word(checker, at)];
        const uint32_t function = spvw_entry_function_id(checker, at);
        const uint32_t *ids =
            spvw_notes_mode(&checker->model, function, SPVW_EXECUTION_MODE_LOCAL_SIZE_ID);

        for (uint32_t axis = 0; ids != NULL && axis < 3; axis++) {
            if (spvw_offset_of(checker, ids[axis]) == 0) {
                return spvw_refuse_expecting(checker, inst, SCOPE,
                                             SPVW_RULE_COOPERATIVE_SIZE_DEFINED, ids[axis]);
            }
        }
        if (ids == NULL &&
            (spvw_model_bit(model) & (SPVW_IN_WORKGROUP_SHADER | SPVW_IN_KERNEL)) != 0 &&
            spvw_notes_mode(&checker->model, function, SPVW_EXECUTION_MODE_LOCAL_SIZE) == NULL) {
            return spvw_refuse(checker, inst, SCOPE, SPVW_RULE_COOPERATIVE_WORKGROUP_SIZED);
        }
    }
    checker->modes.all_sized = true;
    return true;
}

bool spvw_check_cooperative_matrix_type(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t component = inst->words[COMPONENT];
    const uint32_t holds = spvw_holds(checker, component);
    uint64_t scope = 0;
    uint64_t use = 0;

    if (!spvw_is_type(checker, component)) {
        return spvw_refuse(checker, inst, COMPONENT, SPVW_RULE_ELEMENT_NAMES_TYPE);
    }
    if (!spvw_match_type(checker, inst, COMPONENT, SPVW_T_NUMBER, component, 0)) {
        return false;
    }
    if (((holds & SPVW_HAS_BFLOAT16) != 0 &&
         !spvw_has_capability(checker, SPVW_CAPABILITY_BFLOAT16_COOPERATIVE_MATRIX_KHR)) ||
        ((holds & SPVW_HAS_FLOAT8) != 0 &&
         !spvw_has_capability(checker, SPVW_CAPABILITY_FLOAT8_COOPERATIVE_MATRIX_EXT))) {
        return spvw_refuse(checker, inst, COMPONENT, SPVW_RULE_COOPERATIVE_COMPONENT_CAPABILITY);
    }
    if (inst->word_count > USE && spvw_constant_value(checker, inst->words[USE], &use) &&
        use > ACCUMULATOR && !spvw_refuse(checker, inst, USE, SPVW_RULE_COOPERATIVE_USE_KNOWN)) {
        return false;
    }
    if (!spvw_constant_value(checker, inst->words[SCOPE], &scope)) {
        return true;
    }
    if (scope == SPVW_SCOPE_WORKGROUP) {
        return checker->modes.all_sized || check_workgroup_sizes(checker, inst);
    }
    if (scope > SPVW_SCOPE_SHADER_CALL_KHR) {
        return spvw_refuse(checker, inst, SCOPE, SPVW_RULE_SCOPE_KNOWN);
    }
    return scope == SPVW_SCOPE_SUBGROUP || inst->opcode == SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV ||
           spvw_refuse(checker, inst, SCOPE, SPVW_RULE_COOPERATIVE_SCOPE);
}

bool spvw_check_matrix_length(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t wanted = inst->opcode == SPVW_OP_COOPERATIVE_MATRIX_LENGTH_KHR
                                ? SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR
                                : SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV;

    return spvw_opcode_of(checker, inst->words[MATRIX]) == wanted ||
           spvw_refuse(checker, inst, MATRIX, SPVW_RULE_COOPERATIVE_LENGTH_TYPE);
}

/* A part of the type at inst->words[word], which a pattern has shown to be a matrix's. */
static uint32_t part_at(const spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                        uint32_t part)
{
    return spvw_def_word(spvw_def(checker, spvw_type_at(checker, inst, word)), part);
}

static bool parts_agree(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t part,
                        uint32_t other_word, uint32_t other_part)
{
    return spvw_constants_may_agree(checker, part_at(checker, inst, word, part),
                                    part_at(checker, inst, other_word, other_part)) ||
           spvw_refuse(checker, inst, word,
                       part == SCOPE  ? SPVW_RULE_COOPERATIVE_SCOPES_AGREE
                       : part == ROWS ? SPVW_RULE_COOPERATIVE_ROWS_AGREE
                       : part == USE  ? SPVW_RULE_COOPERATIVE_USES_AGREE
                                      : SPVW_RULE_COOPERATIVE_COLUMNS_AGREE);
}

static bool has_result_components(spvw_checker *checker, const spvw_inst *inst)
{
    return part_at(checker, inst, MATRIX, COMPONENT) == part_at(checker, inst, 1, COMPONENT) ||
           spvw_refuse(checker, inst, MATRIX, SPVW_RULE_COOPERATIVE_COMPONENTS_AGREE);
}

static bool has_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t use)
{
    return spvw_constant_may_be(checker, part_at(checker, inst, word, USE), use) ||
           spvw_refuse(checker, inst, word,
                       use == FACTOR_A   ? SPVW_RULE_COOPERATIVE_USE_A
                       : use == FACTOR_B ? SPVW_RULE_COOPERATIVE_USE_B
                                         : SPVW_RULE_COOPERATIVE_USE_ACCUMULATOR);
}

/* The mask's first four bits are for A, B, C and the result. */
static bool check_signed_components(spvw_checker *checker, const spvw_inst *inst)
{
    enum { MASK = 6 };
    static const uint8_t words[] = {3, 4, 5, 1};

    for (uint32_t bit = 0; bit < sizeof words; bit++) {
        if ((spvw_word(inst, MASK) >> bit & 1) != 0 &&
            (spvw_traits(checker, inst->words[words[bit]]) & SPVW_IS_INT) == 0) {
            return spvw_refuse(checker, inst, words[bit], SPVW_RULE_COOPERATIVE_SIGNED_INTEGERS);
        }
    }
    return true;
}

bool spvw_check_matrix_mul_add(spvw_checker *checker, const spvw_inst *inst)
{
    enum { RESULT = 1, A = 3, B, C };
    static const uint8_t alike[][4] = {
        {A, SCOPE, RESULT, SCOPE},     {B, SCOPE, RESULT, SCOPE},     {C, SCOPE, RESULT, SCOPE},
        {A, ROWS, RESULT, ROWS},       {C, ROWS, RESULT, ROWS},       {A, ROWS, C, ROWS},
        {B, COLUMNS, RESULT, COLUMNS}, {C, COLUMNS, RESULT, COLUMNS}, {B, COLUMNS, C, COLUMNS},
        {B, ROWS, A, COLUMNS},
    };

    for (size_t i = 0; i < sizeof alike / sizeof alike[0]; i++) {
        if (!parts_agree(checker, inst, alike[i][0], alike[i][1], alike[i][2], alike[i][3])) {
            return false;
        }
    }
    return has_use(checker, inst, A, FACTOR_A) && has_use(checker, inst, B, FACTOR_B) &&
           has_use(checker, inst, C, ACCUMULATOR) && has_use(checker, inst, RESULT, ACCUMULATOR) &&
           check_signed_components(checker, inst);
}

bool spvw_check_matrix_conversion(spvw_checker *checker, const spvw_inst *inst)
{
    const bool turns = inst->opcode == SPVW_OP_COOPERATIVE_MATRIX_TRANSPOSE_NV;

    return parts_agree(checker, inst, MATRIX, SCOPE, 1, SCOPE) &&
           parts_agree(checker, inst, MATRIX, ROWS, 1, turns ? COLUMNS : ROWS) &&
           parts_agree(checker, inst, MATRIX, COLUMNS, 1, turns ? ROWS : COLUMNS) &&
           (spvw_constant_may_be(checker, part_at(checker, inst, MATRIX, USE), ACCUMULATOR) ||
            parts_agree(checker, inst, MATRIX, USE, 1, USE)) &&
           (turns ? has_use(checker, inst, 1, FACTOR_B) : has_result_components(checker, inst));
}

static bool is_halved(spvw_checker *checker, const spvw_inst *inst, uint32_t part)
{
    uint64_t whole = 0;

    return !spvw_constant_value(checker, part_at(checker, inst, MATRIX, part), &whole) ||
           spvw_constant_may_be(checker, part_at(checker, inst, 1, part), whole / 2) ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_COOPERATIVE_REDUCE_HALVES);
}

static bool check_reduced_size(spvw_checker *checker, const spvw_inst *inst)
{
    enum { REDUCE = 4 };

    switch (inst->words[REDUCE]) {
    case SPVW_COOPERATIVE_MATRIX_REDUCE_ROW:
        return parts_agree(checker, inst, 1, ROWS, MATRIX, ROWS);
    case SPVW_COOPERATIVE_MATRIX_REDUCE_COLUMN:
        return parts_agree(checker, inst, 1, COLUMNS, MATRIX, COLUMNS);
    case SPVW_COOPERATIVE_MATRIX_REDUCE_2X2:
        return is_halved(checker, inst, ROWS) && is_halved(checker, inst, COLUMNS);
    default:
        return (inst->words[REDUCE] & SPVW_COOPERATIVE_MATRIX_REDUCE_2X2) == 0 ||
               spvw_refuse(checker, inst, REDUCE, SPVW_RULE_COOPERATIVE_REDUCE_MASK);
    }
}

bool spvw_check_matrix_reduce(spvw_checker *checker, const spvw_inst *inst)
{
    enum { FUNCTION = 5 };
    const uint32_t component = part_at(checker, inst, 1, COMPONENT);
    const uint32_t *type = spvw_function_type_at(checker, inst, FUNCTION);

    return has_result_components(checker, inst) &&
           parts_agree(checker, inst, MATRIX, SCOPE, 1, SCOPE) &&
           has_use(checker, inst, 1, ACCUMULATOR) && has_use(checker, inst, MATRIX, ACCUMULATOR) &&
           check_reduced_size(checker, inst) &&
           ((spvw_def_word_count(type) == 5 && type[2] == component && type[3] == component &&
             type[4] == component) ||
            spvw_refuse(checker, inst, FUNCTION, SPVW_RULE_COOPERATIVE_REDUCE_FUNCTION));
}

bool spvw_check_matrix_per_element(spvw_checker *checker, const spvw_inst *inst)
{
    enum { FUNCTION = 4, INDEX = SPVW_IS_INT | SPVW_IS_SCALAR };
    const uint32_t component = part_at(checker, inst, 1, COMPONENT);
    const uint32_t *type = spvw_function_type_at(checker, inst, FUNCTION);

    return (spvw_def_word_count(type) >= 6 && type[2] == component &&
            spvw_is_sized(checker, type[3], INDEX, 32, 1) &&
            spvw_is_sized(checker, type[4], INDEX, 32, 1) && type[5] == component) ||
           spvw_refuse(checker, inst, FUNCTION, SPVW_RULE_COOPERATIVE_ELEMENT_FUNCTION);
}
