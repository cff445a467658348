/* Rules for the instructions that make, measure and compare pointers. */
#include "rules/core/memory.h"
#include "rules/pattern.h"

spvw_chain spvw_chain_of(const spvw_checker *checker, const uint32_t *words)
{
    const uint32_t opcode = spvw_def_opcode(words);
    const bool typed = opcode <= SPVW_OP_IN_BOUNDS_PTR_ACCESS_CHAIN;
    const bool has_element =
        typed ? opcode >= SPVW_OP_PTR_ACCESS_CHAIN : opcode >= SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR;
    const uint32_t base_word = typed ? 3 : 4;

    return (spvw_chain){typed, base_word, base_word + 1 + has_element,
                        typed ? spvw_pointee(checker, spvw_type_of(checker, words[3])) : words[3]};
}

uint32_t spvw_indexed_type(const spvw_checker *checker, uint32_t type, uint32_t index)
{
    const uint32_t *def = spvw_def(checker, type);
    uint64_t member = 0;

    switch (spvw_def_opcode(def)) {
    case SPVW_OP_TYPE_STRUCT:
        return spvw_constant_value(checker, index, &member) && member < spvw_def_word_count(def) - 2
                   ? def[2 + member]
                   : 0;
    case SPVW_OP_TYPE_VECTOR:
    case SPVW_OP_TYPE_MATRIX:
    case SPVW_OP_TYPE_ARRAY:
    case SPVW_OP_TYPE_RUNTIME_ARRAY:
    case SPVW_OP_TYPE_VECTOR_ID_EXT:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_KHR:
    case SPVW_OP_TYPE_COOPERATIVE_MATRIX_NV:
    case SPVW_OP_TYPE_NODE_PAYLOAD_ARRAY_AMDX:
        return def[2];
    default:
        return 0;
    }
}

static bool check_integer(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t id = inst->words[word];

    return (spvw_is(checker, id, SPVW_IS_INT | SPVW_IS_SCALAR) && !spvw_is_type(checker, id)) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_CHAIN_INDEX_INT);
}

static bool check_index(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t *type)
{
    const uint32_t index = inst->words[word];
    const uint32_t from = *type;
    uint64_t value = 0;

    if (!check_integer(checker, inst, word)) {
        return false;
    }
    if (spvw_constant_value(checker, index, &value) && spvw_is_negative(checker, index, value) &&
        spvw_is_logical_pointer(checker, inst->type_id)) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_CHAIN_INDEX_NOT_NEGATIVE);
    }
    *type = spvw_indexed_type(checker, from, index);
    return *type != 0 || spvw_refuse_expecting(checker, inst, word,
                                               spvw_opcode_of(checker, from) == SPVW_OP_TYPE_STRUCT
                                                   ? SPVW_RULE_CHAIN_INDEX_NAMES_MEMBER
                                                   : SPVW_RULE_CHAIN_INDEXES_COMPOSITE,
                                               from);
}

static bool is_block_array(const spvw_checker *checker, uint32_t type)
{
    return spvw_opcode_of(checker, type) == SPVW_OP_TYPE_ARRAY &&
           (spvw_holds(checker, type) & SPVW_HAS_BLOCK) != 0;
}

/* An array of blocks is many buffers, so it cannot be read as anything else. */
static bool check_base_type(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = inst->words[3];
    const uint32_t held = spvw_variable_data_type(checker, spvw_def(checker, inst->words[4]));

    if (!spvw_is_type(checker, type) || spvw_is_pointer(checker, type)) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_CHAIN_BASE_TYPE);
    }
    return held == 0 || held == type ||
           !(is_block_array(checker, type) || is_block_array(checker, held)) ||
           spvw_refuse(checker, inst, 3, SPVW_RULE_CHAIN_BLOCK_ARRAY_TYPE);
}

static bool check_base(spvw_checker *checker, const spvw_inst *inst, const spvw_chain *chain)
{
    const uint32_t storage_class =
        spvw_storage_class(checker, spvw_operand_type(checker, inst, chain->base_word));

    if (storage_class == SPVW_NO_STORAGE_CLASS || chain->base_type == 0) {
        return spvw_refuse(checker, inst, chain->base_word,
                           chain->typed ? SPVW_RULE_CHAIN_BASE_TYPED : SPVW_RULE_POINTER_OPERAND);
    }
    return storage_class == spvw_def(checker, inst->type_id)[2] ||
           spvw_refuse(checker, inst, chain->base_word, SPVW_RULE_CHAIN_STORAGE_CLASS);
}

bool spvw_check_access_chain(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_chain chain = spvw_chain_of(checker, inst->words);
    uint32_t type = chain.base_type;

    if (!spvw_check_pointer_result(checker, inst, chain.typed) ||
        !(chain.typed || check_base_type(checker, inst)) || !check_base(checker, inst, &chain)) {
        return false;
    }
    if (inst->word_count - chain.first_index_word > checker->limits.chain_indexes) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_CHAIN_INDEX_LIMIT,
                                     checker->limits.chain_indexes);
    }
    for (uint32_t word = chain.first_index_word; word < inst->word_count; word++) {
        if (!check_index(checker, inst, word, &type)) {
            return false;
        }
    }
    return !chain.typed || spvw_pointee(checker, inst->type_id) == type ||
           spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_CHAIN_RESULT_TYPE, type);
}

static bool has_explicit_layout(const spvw_checker *checker, uint32_t storage_class)
{
    switch (storage_class) {
    case SPVW_STORAGE_CLASS_UNIFORM:
    case SPVW_STORAGE_CLASS_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER:
    case SPVW_STORAGE_CLASS_PUSH_CONSTANT:
        return spvw_has_capability(checker, SPVW_CAPABILITY_SHADER);
    case SPVW_STORAGE_CLASS_WORKGROUP:
        return spvw_has_capability(checker, SPVW_CAPABILITY_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR);
    default:
        return false;
    }
}

bool spvw_check_chain_element(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_chain chain = spvw_chain_of(checker, inst->words);
    const uint32_t pointer_type = spvw_operand_type(checker, inst, chain.base_word);
    const uint32_t word = chain.base_word + 1;
    uint64_t element = 0;

    if (spvw_is_block(checker, chain.base_type) &&
        spvw_constant_value(checker, inst->words[word], &element) && element != 0) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_CHAIN_ELEMENT_OF_BLOCK);
    }
    if (!spvw_is_marked(checker, pointer_type, SPVW_MARK_ARRAY_STRIDE) &&
        has_explicit_layout(checker, spvw_storage_class(checker, pointer_type))) {
        return spvw_refuse(checker, inst, chain.base_word, SPVW_RULE_CHAIN_BASE_HAS_STRIDE);
    }
    return check_integer(checker, inst, word);
}

static bool check_raw_result(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t storage_class = spvw_storage_class(checker, inst->type_id);
    const uint32_t pointee = spvw_opcode_of(checker, spvw_pointee(checker, inst->type_id));

    if (storage_class != SPVW_STORAGE_CLASS_STORAGE_BUFFER &&
        storage_class != SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER &&
        storage_class != SPVW_STORAGE_CLASS_UNIFORM) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_RAW_CHAIN_INTO_BUFFER);
    }
    return (pointee != SPVW_OP_TYPE_ARRAY && pointee != SPVW_OP_TYPE_MATRIX &&
            pointee != SPVW_OP_TYPE_STRUCT) ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_RAW_CHAIN_POINTEE);
}

static bool check_robustness(spvw_checker *checker, const spvw_inst *inst, uint64_t stride)
{
    const uint32_t mask = spvw_word(inst, 7);
    const bool per_element = (mask & SPVW_RAW_ACCESS_CHAIN_OPERANDS_ROBUSTNESS_PER_ELEMENT_NV) != 0;
    spvw_rule fault = NULL;

    if ((mask & (mask - 1)) != 0) {
        fault = SPVW_RULE_RAW_CHAIN_ONE_ROBUSTNESS;
    } else if (per_element && stride == 0) {
        fault = SPVW_RULE_RAW_CHAIN_ROBUST_STRIDE;
    } else if (mask != 0 && spvw_storage_class(checker, inst->type_id) ==
                                SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER) {
        fault = SPVW_RULE_RAW_CHAIN_ROBUST_STORAGE;
    }
    return fault == NULL || spvw_refuse(checker, inst, 7, fault);
}

bool spvw_check_raw_access_chain(spvw_checker *checker, const spvw_inst *inst)
{
    uint64_t stride = 0;

    if (!spvw_check_pointer_result(checker, inst, true) || !check_raw_result(checker, inst)) {
        return false;
    }
    if (spvw_opcode_of(checker, inst->words[4]) != SPVW_OP_CONSTANT ||
        !spvw_constant_value(checker, inst->words[4], &stride)) {
        return spvw_refuse(checker, inst, 4, SPVW_RULE_RAW_CHAIN_STRIDE_CONSTANT);
    }
    return spvw_match_operand(checker, inst, 5, SPVW_T_INT32) &&
           spvw_match_operand(checker, inst, 6, SPVW_T_INT32) &&
           check_robustness(checker, inst, stride);
}

bool spvw_check_runtime_length(spvw_checker *checker, const spvw_inst *inst)
{
    const bool typed = inst->opcode == SPVW_OP_ARRAY_LENGTH;
    const uint32_t member_word = inst->word_count - 1u;
    const uint32_t pointer_type = spvw_operand_type(checker, inst, member_word - 1);
    const uint32_t *structure =
        spvw_def(checker, typed ? spvw_pointee(checker, pointer_type) : inst->words[3]);
    const uint32_t end = spvw_def_word_count(structure);

    if (!spvw_is(checker, inst->type_id, SPVW_IS_UNSIGNED | SPVW_IS_SCALAR) ||
        (spvw_holds(checker, inst->type_id) & (SPVW_HAS_32_BITS | SPVW_HAS_64_BITS)) == 0) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_RUNTIME_LENGTH_RESULT);
    }
    if (!typed && spvw_opcode_of(checker, pointer_type) != SPVW_OP_TYPE_UNTYPED_POINTER_KHR) {
        return spvw_refuse(checker, inst, 4, SPVW_RULE_RUNTIME_LENGTH_UNTYPED_POINTER);
    }
    if (spvw_def_opcode(structure) != SPVW_OP_TYPE_STRUCT ||
        spvw_opcode_of(checker, structure[end - 1]) != SPVW_OP_TYPE_RUNTIME_ARRAY) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_RUNTIME_LENGTH_STRUCTURE);
    }
    return inst->words[member_word] == end - 3 ||
           spvw_refuse_expecting(checker, inst, member_word, SPVW_RULE_RUNTIME_LENGTH_LAST_MEMBER,
                                 end - 3);
}

bool spvw_check_pointer_comparison(spvw_checker *checker, const spvw_inst *inst)
{
    const bool difference = inst->opcode == SPVW_OP_PTR_DIFF;
    const uint32_t left = spvw_operand_type(checker, inst, 3);
    const uint32_t right = spvw_operand_type(checker, inst, 4);
    const uint32_t storage_class = spvw_storage_class(checker, left);
    const bool untyped = spvw_pointee(checker, left) == 0 || spvw_pointee(checker, right) == 0;

    if (!spvw_match_result(checker, inst, difference ? SPVW_T_INT : SPVW_T_BOOL)) {
        return false;
    }
    if (storage_class == SPVW_NO_STORAGE_CLASS) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_POINTER_OPERAND);
    }
    if (storage_class == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_POINTER_COMPARISON_NOT_PHYSICAL);
    }
    return left == right ||
           (untyped && !difference && storage_class == spvw_storage_class(checker, right)) ||
           spvw_refuse(checker, inst, 4, SPVW_RULE_POINTER_COMPARISON_TYPES);
}

bool spvw_check_type_buffer(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[2] == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
           inst->words[2] == SPVW_STORAGE_CLASS_UNIFORM ||
           spvw_refuse(checker, inst, 2, SPVW_RULE_BUFFER_TYPE_STORAGE_CLASS);
}

/* False only if a few untyped chains lead back to a variable that is no resource heap. */
static bool may_point_into_heap(const spvw_checker *checker, uint32_t pointer)
{
    for (uint32_t step = 0; step < 8; step++) {
        if (spvw_opcode_is_variable(spvw_opcode_of(checker, pointer))) {
            return spvw_is_marked(checker, pointer, SPVW_MARK_RESOURCE_HEAP);
        }
        pointer = spvw_word_of(checker, pointer, SPVW_OP_UNTYPED_ACCESS_CHAIN_KHR, 4);
    }
    return true;
}

bool spvw_check_buffer_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    if (!spvw_is_pointer(checker, inst->type_id)) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_BUFFER_POINTER_RESULT);
    }
    return (spvw_opcode_of(checker, spvw_operand_type(checker, inst, 3)) ==
                SPVW_OP_TYPE_UNTYPED_POINTER_KHR &&
            may_point_into_heap(checker, inst->words[3])) ||
           spvw_refuse(checker, inst, 3, SPVW_RULE_BUFFER_POINTER_INTO_HEAP);
}
