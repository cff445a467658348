/* Instructions that build composites, take them apart and copy them. */
#include "rules/core/memory.h"
#include "rules/extensions/tensor_parts.h"
#include "rules/pattern.h"

enum { FIRST_OPERAND = 3 };

/* How many members a type has. Where that is not known until run time, it has no limit. */
#define NO_LIMIT UINT64_MAX

/* Returns false for a type that is not a composite. */
static inline bool count_members(const spvw_checker *checker, const uint32_t *def, uint64_t *count)
{
    switch (spvw_def_opcode(def)) {
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_MATRIX:
        *count = def[3];
        return true;
    case SPVW_OP_TYPE_STRUCT:
        *count = spvw_member_count(&checker->model, def);
        return true;
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
        if (!spvw_constant_value(checker, def[3], count)) {
            *count = NO_LIMIT;
        }
        return true;
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
    case SPVW_OP_TYPE_NODE_PAYLOAD_ARRAY_AMDX:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
        *count = NO_LIMIT;
        return true;
    default:
        return false;
    }
}

/* `index` must be below the count. */
static uint32_t member_type(const spvw_checker *checker, const uint32_t *def, uint32_t index)
{
    return spvw_def_opcode(def) == SPVW_OP_TYPE_STRUCT
               ? spvw_member_type(&checker->model, def, index)
               : def[2];
}

/* The type that the literals after the composite at `word` select; or 0, with the fault. */
static uint32_t indexed_type(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    uint32_t type = spvw_operand_type(checker, inst, word);

    if (inst->word_count == word + 1) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_COMPOSITE_HAS_INDEX);
    }
    /* The specification has one limit for these and for access chains. As in spirv-val, a lower
     * one is for the chains alone. */
    if (inst->word_count > word + 1 + SPVW_USUAL_INDEXES &&
        inst->word_count - word - 1 > checker->limits.chain_indexes) {
        const uint32_t limit = checker->limits.chain_indexes;

        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_COMPOSITE_INDEX_LIMIT,
                                     limit > SPVW_USUAL_INDEXES ? limit : SPVW_USUAL_INDEXES);
    }
    while (++word < inst->word_count) {
        const uint32_t *def = spvw_def(checker, type);
        uint64_t count = 0;

        if (!count_members(checker, def, &count)) {
            return spvw_is_shaped_tensor(def)
                       ? spvw_index_tensor(checker, inst, word, def)
                       : spvw_refuse_expecting(checker, inst, word, SPVW_RULE_COMPOSITE_INDEX_DEPTH,
                                               type);
        }
        if (inst->words[word] >= count) {
            return spvw_refuse_expecting(checker, inst, word, SPVW_RULE_COMPOSITE_INDEX_IN_RANGE,
                                         (uint32_t)count);
        }
        type = member_type(checker, def, inst->words[word]);
    }
    return type;
}

bool spvw_check_composite_extract(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = indexed_type(checker, inst, FIRST_OPERAND);

    return type == inst->type_id ||
           (type != 0 &&
            spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_EXTRACT_MATCHES_MEMBER, type));
}

bool spvw_check_composite_insert(spvw_checker *checker, const spvw_inst *inst)
{
    enum { OBJECT = 3, COMPOSITE = 4 };

    if (!spvw_expect_type(checker, inst, COMPOSITE, inst->type_id)) {
        return false;
    }
    const uint32_t type = indexed_type(checker, inst, COMPOSITE);
    return type != 0 && spvw_expect_type(checker, inst, OBJECT, type);
}

static bool is_vector(const uint32_t *def)
{
    return spvw_def_opcode(def) == SPVW_OP_TYPE_VECTOR ||
           spvw_def_opcode(def) == SPVW_OP_TYPE_VECTOR_ID_EXT;
}

/* Gives the size of the operand at `word`, which must be a vector of `component`. Patterns cannot
 * serve here, because the component may be a pointer. */
static bool count_vector(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                         uint32_t component, uint64_t *count)
{
    const uint32_t *def = spvw_def(checker, spvw_operand_type(checker, inst, word));

    return (is_vector(def) && def[2] == component && count_members(checker, def, count)) ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_VECTOR_OPERAND_COMPONENT,
                                 component);
}

static uint64_t add_counts(uint64_t count, uint64_t more)
{
    return more < NO_LIMIT - count ? count + more : NO_LIMIT;
}

static bool fills_result(spvw_checker *checker, const spvw_inst *inst, uint64_t given,
                         uint64_t count)
{
    return given == count || given == NO_LIMIT || count == NO_LIMIT ||
           spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_COMPOSITE_MEMBER_COUNT,
                                 (uint32_t)count);
}

/* Refuses a constituent that is not of the type `expected`, unless `count` is given and it is a
 * vector of those. */
static bool check_other_constituent(spvw_checker *checker, const spvw_inst *inst,
                                    const spvw_parts *parts, uint32_t expected, uint64_t *count)
{
    const spvw_inst piece = spvw_part_inst(checker, inst, parts);

    if (piece.words[parts->word] == inst->result_id) {
        return spvw_refuse(checker, &piece, parts->word, SPVW_RULE_PART_NOT_WHOLE);
    }
    return count != NULL ? count_vector(checker, &piece, parts->word, expected, count)
                         : spvw_expect_type(checker, &piece, parts->word, expected);
}

static bool construct_vector(spvw_checker *checker, const spvw_inst *inst, const uint32_t *def,
                             uint64_t count)
{
    spvw_parts parts = spvw_parts_from(inst->words, FIRST_OPERAND);
    uint64_t given = 0;

    if (inst->word_count < FIRST_OPERAND + 2 &&
        spvw_count_parts(&checker->model, inst->words, FIRST_OPERAND) < 2 &&
        spvw_def_opcode(def) == SPVW_OP_TYPE_VECTOR &&
        !spvw_has_capability(checker, SPVW_CAPABILITY_LONG_VECTOR_EXT)) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_CONSTRUCT_VECTOR_CONSTITUENTS);
    }
    for (uint32_t id; (id = spvw_parts_next(&checker->model, &parts)) != 0;) {
        uint64_t more = 1;

        if (spvw_type_of(checker, id) != def[2] &&
            !check_other_constituent(checker, inst, &parts, def[2], &more)) {
            return false;
        }
        given = add_counts(given, more);
    }
    return fills_result(checker, inst, given, count);
}

static bool gives_composite(spvw_checker *checker, const spvw_inst *inst, const uint32_t *def,
                            uint64_t *count)
{
    return (count_members(checker, def, count) &&
            spvw_def_opcode(def) != SPVW_OP_TYPE_RUNTIME_ARRAY &&
            spvw_def_opcode(def) != SPVW_OP_TYPE_NODE_PAYLOAD_ARRAY_AMDX) ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_COMPOSITE_RESULT_SIZED);
}

bool spvw_check_composite_construct(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *def = spvw_def(checker, inst->type_id);
    spvw_parts parts = spvw_parts_from(inst->words, FIRST_OPERAND);
    uint64_t count = 0;

    if (spvw_is_shaped_tensor(def)) {
        return spvw_construct_tensor(checker, inst, def);
    }
    if (!gives_composite(checker, inst, def, &count)) {
        return false;
    }
    if (is_vector(def)) {
        return construct_vector(checker, inst, def, count);
    }
    if ((spvw_traits(checker, inst->type_id) & SPVW_IS_COOPERATIVE_MATRIX) != 0) {
        count = 1;
    }
    bool passes = fills_result(
        checker, inst, spvw_count_parts(&checker->model, inst->words, FIRST_OPERAND), count);
    for (uint32_t id; passes && (id = spvw_parts_next(&checker->model, &parts)) != 0;) {
        const uint32_t expected = member_type(checker, def, parts.index);

        passes = spvw_type_of(checker, id) == expected ||
                 check_other_constituent(checker, inst, &parts, expected, NULL);
    }
    return passes;
}

bool spvw_check_composite_replicate(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *def = spvw_def(checker, inst->type_id);
    uint64_t count = 0;

    if (spvw_def_opcode(def) == SPVW_OP_TYPE_TENSOR_ARM) {
        return spvw_def_word_count(def) > 4 ||
               spvw_refuse(checker, inst, 1, SPVW_RULE_REPLICATE_TENSOR_SHAPED);
    }
    if ((spvw_traits(checker, inst->type_id) & SPVW_IS_MIXED) != 0) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_REPLICATE_MEMBERS_ALIKE);
    }
    return gives_composite(checker, inst, def, &count) &&
           (count == 0 ||
            spvw_expect_type(checker, inst, FIRST_OPERAND, member_type(checker, def, 0)));
}

bool spvw_check_computable_result(spvw_checker *checker, const spvw_inst *inst)
{
    return !spvw_is_storage_only(checker, inst->type_id) ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_COMPUTED_RESULT_NOT_STORAGE_ONLY);
}

static bool gives_vector(spvw_checker *checker, const spvw_inst *inst, const uint32_t *def)
{
    return is_vector(def) || spvw_refuse(checker, inst, 1, SPVW_RULE_VECTOR_RESULT_TYPE);
}

bool spvw_check_vector_extract(spvw_checker *checker, const spvw_inst *inst)
{
    enum { VECTOR = 3, INDEX = 4 };
    uint64_t count = 0;

    if (!spvw_is_pointer(checker, inst->type_id)) {
        return spvw_match(checker, inst,
                          SPVW_PATTERN(SPVW_T_SCALAR, SPVW_T_VECTOR_OF_RESULT, SPVW_T_INT));
    }
    return count_vector(checker, inst, VECTOR, inst->type_id, &count) &&
           spvw_match_operand(checker, inst, INDEX, SPVW_T_INT);
}

bool spvw_check_vector_insert(spvw_checker *checker, const spvw_inst *inst)
{
    enum { VECTOR = 3, COMPONENT = 4, INDEX = 5 };
    const uint32_t *def = spvw_def(checker, inst->type_id);

    return gives_vector(checker, inst, def) &&
           spvw_expect_type(checker, inst, VECTOR, inst->type_id) &&
           spvw_expect_type(checker, inst, COMPONENT, def[2]) &&
           spvw_match_operand(checker, inst, INDEX, SPVW_T_INT);
}

bool spvw_check_vector_shuffle(spvw_checker *checker, const spvw_inst *inst)
{
    enum { VECTOR_1 = 3, VECTOR_2 = 4, COMPONENTS = 5 };
    const uint32_t undefined = 0xFFFFFFFF;
    const uint32_t *def = spvw_def(checker, inst->type_id);
    uint64_t count = 0;
    uint64_t first = 0;
    uint64_t second = 0;

    if (!gives_vector(checker, inst, def) || !count_members(checker, def, &count) ||
        !fills_result(checker, inst, inst->word_count - (uint32_t)COMPONENTS, count) ||
        !count_vector(checker, inst, VECTOR_1, def[2], &first) ||
        !count_vector(checker, inst, VECTOR_2, def[2], &second)) {
        return false;
    }
    const uint64_t limit = add_counts(first, second);
    for (uint32_t word = COMPONENTS; word < inst->word_count; word++) {
        if (inst->words[word] >= limit && inst->words[word] != undefined) {
            return spvw_refuse_expecting(checker, inst, word, SPVW_RULE_SHUFFLE_COMPONENT_IN_RANGE,
                                         (uint32_t)limit);
        }
    }
    return true;
}

bool spvw_check_copy_object(spvw_checker *checker, const spvw_inst *inst)
{
    if (spvw_opcode_of(checker, inst->type_id) == SPVW_OP_TYPE_VOID) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_COPY_OBJECT_NOT_VOID);
    }
    if (spvw_opcode_is_variable(spvw_opcode_of(checker, inst->words[FIRST_OPERAND])) ||
        (spvw_traits(checker, inst->words[FIRST_OPERAND]) & SPVW_IS_VARIABLE_COPY) != 0) {
        spvw_record_of(&checker->model, inst->result_id)->traits |= SPVW_IS_VARIABLE_COPY;
    }
    return spvw_expect_type(checker, inst, FIRST_OPERAND, inst->type_id);
}
