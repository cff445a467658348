/* Rules for the instructions that make, measure and compare pointers. */
#include "rules/core/memory.h"

#include "parse/operands.h"
#include "rules/core/decorations.h"
#include "rules/extensions/tensor_parts.h"
#include "rules/pattern.h"

spvw_chain spvw_chain_of(const spvw_checker *checker, const uint32_t *words)
{
    const uint32_t opcode = spvw_def_opcode(words);
    const bool typed = opcode <= SPVW_OP_IN_BOUNDS_PTR_ACCESS_CHAIN;
    const bool steps =
        typed ? opcode >= SPVW_OP_PTR_ACCESS_CHAIN : opcode >= SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR;
    const uint32_t base_word = typed ? 3 : 4;

    return (spvw_chain){
        typed, base_word, base_word + 1 + steps,
        typed ? spvw_pointee(checker, spvw_lane_pointer(checker, spvw_type_of(checker, words[3])))
              : words[3]};
}

uint32_t spvw_indexed_type(const spvw_checker *checker, uint32_t type, uint32_t index)
{
    const uint32_t *def = spvw_def(checker, type);
    uint64_t member = 0;

    switch (spvw_def_opcode(def)) {
    case SPVW_OP_TYPE_STRUCT:
        return spvw_constant_value(checker, index, &member)
                   ? spvw_member_type(&checker->model, def, member)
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

static bool has_element(const spvw_chain *chain)
{
    return chain->first_index_word > chain->base_word + 1;
}

/* LLVM gives a vector of pointers a vector of indexes. */
static bool check_integer(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t id = inst->words[word];

    return (spvw_is(checker, id, SPVW_IS_INT | SPVW_IS_SCALAR) && !spvw_is_type(checker, id)) ||
           (spvw_is(checker, id, SPVW_IS_INT | SPVW_IS_VECTOR) &&
            spvw_lane_count(checker, inst->type_id) != 0 &&
            spvw_same_count(checker, spvw_type_of(checker, id), inst->type_id)) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_CHAIN_INDEX_INT);
}

static bool check_index_value(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t index = inst->words[word];
    uint64_t value = 0;

    if (!check_integer(checker, inst, word)) {
        return false;
    }
    if (spvw_constant_if_known(checker, index, &value) && spvw_is_negative(checker, index, value) &&
        spvw_is_logical_pointer(checker, inst->type_id) &&
        inst->opcode != SPVW_OP_PTR_ACCESS_CHAIN &&
        inst->opcode != SPVW_OP_UNTYPED_PTR_ACCESS_CHAIN_KHR) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_CHAIN_INDEX_NOT_NEGATIVE);
    }
    return true;
}

/* A tensor takes all the indexes from inst->words[first] on: its parts need have no declared type.
 */
static bool check_tensor_indexes(spvw_checker *checker, const spvw_inst *inst, uint32_t first,
                                 const uint32_t *tensor)
{
    enum { RANK = 3 };
    const uint32_t depth = inst->word_count - first;
    const uint32_t part = spvw_pointee(checker, spvw_lane_pointer(checker, inst->type_id));
    uint64_t rank = 0;

    for (uint32_t word = first; word < inst->word_count; word++) {
        if (!check_index_value(checker, inst, word)) {
            return false;
        }
    }
    if (spvw_constant_value(checker, tensor[RANK], &rank) && depth > rank) {
        return spvw_refuse_expecting(checker, inst, first + (uint32_t)rank,
                                     SPVW_RULE_CHAIN_INDEXES_COMPOSITE, tensor[2]);
    }
    return part == 0 || spvw_is_tensor_part(checker, tensor, depth, part) ||
           spvw_refuse(checker, inst, 1, SPVW_RULE_CHAIN_TENSOR_PART);
}

static bool check_index(spvw_checker *checker, const spvw_inst *inst, uint32_t word, uint32_t *type)
{
    const uint32_t from = *type;

    if (!check_index_value(checker, inst, word)) {
        return false;
    }
    *type = spvw_indexed_type(checker, from, inst->words[word]);
    return *type != 0 || spvw_refuse_expecting(checker, inst, word,
                                               spvw_opcode_of(checker, from) == SPVW_OP_TYPE_STRUCT
                                                   ? SPVW_RULE_CHAIN_INDEX_NAMES_MEMBER
                                                   : SPVW_RULE_CHAIN_INDEXES_COMPOSITE,
                                               from);
}

static bool is_block_array(const spvw_checker *checker, uint32_t type)
{
    return spvw_array_element(checker, type) != 0 &&
           (spvw_holds(checker, type) & SPVW_HAS_BLOCK) != 0;
}

/* An array of blocks is many buffers, so only its variable may be read as it, and as nothing else.
 */
static bool check_block_array(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = inst->words[3];
    const uint32_t base = inst->words[4];
    const bool is_copy = (spvw_traits(checker, base) & SPVW_IS_VARIABLE_COPY) != 0;
    const uint32_t held = spvw_variable_data_type(
        checker, spvw_def(checker, is_copy ? spvw_root_of(&checker->model, base) : base));

    return held == 0 || (held == type && !is_copy) ||
           !(is_block_array(checker, type) || is_block_array(checker, held)) ||
           spvw_refuse(checker, inst, 3, SPVW_RULE_CHAIN_BLOCK_ARRAY_TYPE);
}

static bool check_base_type(spvw_checker *checker, const spvw_inst *inst, const spvw_chain *chain)
{
    const uint32_t type = chain->base_type;

    if (!spvw_is_type(checker, type) || (spvw_is_pointer(checker, type) && !has_element(chain))) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_CHAIN_BASE_TYPE);
    }
    if ((spvw_lacks_layout(checker, type) ||
         spvw_opcode_of(checker, type) == SPVW_OP_TYPE_MATRIX) &&
        spvw_is_laid_out(checker, spvw_storage_class(checker, inst->type_id))) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_UNTYPED_ACCESS_LAYOUT);
    }
    return check_block_array(checker, inst);
}

/* `result` is the result's pointer type. */
static bool check_base(spvw_checker *checker, const spvw_inst *inst, const spvw_chain *chain,
                       uint32_t result)
{
    const uint32_t type = spvw_operand_type(checker, inst, chain->base_word);
    const uint32_t pointer = spvw_lane_pointer(checker, type);

    if (pointer == 0 || chain->base_type == 0) {
        return spvw_refuse(checker, inst, chain->base_word,
                           chain->typed ? SPVW_RULE_CHAIN_BASE_TYPED : SPVW_RULE_POINTER_OPERAND);
    }
    if (pointer != type && result != inst->type_id &&
        spvw_lane_count(checker, type) != spvw_lane_count(checker, inst->type_id)) {
        return spvw_refuse(checker, inst, chain->base_word, SPVW_RULE_POINTER_LANES);
    }
    return spvw_storage_class(checker, pointer) == spvw_storage_class(checker, result) ||
           spvw_refuse(checker, inst, chain->base_word, SPVW_RULE_CHAIN_STORAGE_CLASS);
}

bool spvw_check_access_chain(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_chain chain = spvw_chain_of(checker, inst->words);
    const uint32_t result = spvw_lane_pointer(checker, inst->type_id);
    uint32_t type = chain.base_type;

    if (!spvw_check_pointer_result(checker, inst, chain.typed) ||
        !(chain.typed || check_base_type(checker, inst, &chain)) ||
        !check_base(checker, inst, &chain, result)) {
        return false;
    }
    if (inst->word_count - chain.first_index_word > checker->limits.chain_indexes) {
        return spvw_refuse_expecting(checker, inst, 0, SPVW_RULE_CHAIN_INDEX_LIMIT,
                                     checker->limits.chain_indexes);
    }
    for (uint32_t word = chain.first_index_word; word < inst->word_count; word++) {
        if (spvw_is_shaped_tensor(spvw_def(checker, type))) {
            return check_tensor_indexes(checker, inst, word, spvw_def(checker, type));
        }
        if (!check_index(checker, inst, word, &type)) {
            return false;
        }
    }
    return !chain.typed || spvw_pointee(checker, result) == type ||
           spvw_refuse_expecting(checker, inst, 1, SPVW_RULE_CHAIN_RESULT_TYPE, type);
}

/* Of Workgroup variables, only blocks are laid out. */
static bool has_explicit_layout(const spvw_checker *checker, uint32_t pointer,
                                uint32_t storage_class)
{
    if (storage_class != SPVW_STORAGE_CLASS_WORKGROUP) {
        return spvw_is_laid_out(checker, storage_class);
    }
    const uint32_t root = spvw_root_of(&checker->model, pointer);

    return spvw_has_capability(checker, SPVW_CAPABILITY_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_KHR) &&
           (root == 0 ||
            spvw_is_block(checker, spvw_variable_data_type(checker, spvw_def(checker, root))));
}

bool spvw_check_chain_element(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_chain chain = spvw_chain_of(checker, inst->words);
    const uint32_t pointer_type =
        spvw_lane_pointer(checker, spvw_operand_type(checker, inst, chain.base_word));
    const uint32_t word = chain.base_word + 1;
    uint64_t element = 0;

    if (chain.typed && spvw_is_block(checker, chain.base_type) &&
        spvw_constant_if_known(checker, inst->words[word], &element) && element != 0) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_CHAIN_ELEMENT_OF_BLOCK);
    }
    if (!spvw_is_marked(checker, pointer_type, SPVW_MARK_ARRAY_STRIDE) &&
        has_explicit_layout(checker, inst->words[chain.base_word],
                            spvw_storage_class(checker, pointer_type))) {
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

static bool points_to_storage_block(const spvw_checker *checker, uint32_t pointer_type)
{
    const uint32_t storage_class = spvw_storage_class(checker, pointer_type);

    return storage_class == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER ||
           spvw_is_marked(checker, spvw_unarrayed(checker, spvw_pointee(checker, pointer_type)),
                          storage_class == SPVW_STORAGE_CLASS_UNIFORM ? SPVW_MARK(BUFFER_BLOCK)
                                                                      : SPVW_MARK(BLOCK));
}

bool spvw_check_raw_access_chain(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t base = spvw_operand_type(checker, inst, 3);
    uint64_t stride = 0;

    if (!spvw_check_pointer_result(checker, inst, true) || !check_raw_result(checker, inst)) {
        return false;
    }
    if (spvw_pointee(checker, base) == 0) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_CHAIN_BASE_TYPED);
    }
    if (spvw_storage_class(checker, base) != spvw_storage_class(checker, inst->type_id)) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_CHAIN_STORAGE_CLASS);
    }
    if (!points_to_storage_block(checker, base)) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_RAW_CHAIN_BASE_BLOCK);
    }
    if (spvw_opcode_of(checker, inst->words[4]) != SPVW_OP_CONSTANT ||
        !spvw_constant_value(checker, inst->words[4], &stride)) {
        return spvw_refuse(checker, inst, 4, SPVW_RULE_RAW_CHAIN_STRIDE_CONSTANT);
    }
    return spvw_match_operand(checker, inst, 5, SPVW_T_INT32) &&
           spvw_match_operand(checker, inst, 6, SPVW_T_INT32) &&
           check_robustness(checker, inst, stride);
}

/* inst->words[word] is the result of an OpRawAccessChainNV. */
static bool check_raw_use(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const bool loads = inst->opcode == SPVW_OP_LOAD;

    if (!loads && inst->opcode != SPVW_OP_STORE) {
        return spvw_only_describes(inst) ||
               spvw_refuse(checker, inst, word, SPVW_RULE_RAW_CHAIN_USER);
    }
    return word != (loads ? 3 : 1) ||
           (spvw_word(inst, loads ? 4 : 3) & SPVW_MEMORY_ACCESS_ALIGNED) != 0 ||
           spvw_refuse(checker, inst, 0, SPVW_RULE_RAW_ACCESS_ALIGNED);
}

bool spvw_check_raw_accesses(spvw_checker *checker)
{
    for (uint32_t at = checker->model.preamble_words; at < checker->model.word_count;
         at = spvw_next_inst(checker, at)) {
        const spvw_inst inst = spvw_inst_at(checker, at);
        spvw_operands operands;
        spvw_operand operand;

        spvw_operands_init(&operands, &inst);
        while (spvw_operands_next(&operands, &operand)) {
            if (operand.kind == SPVW_KIND_ID_REF &&
                spvw_opcode_of(checker, inst.words[operand.first_word]) ==
                    SPVW_OP_RAW_ACCESS_CHAIN_NV &&
                !check_raw_use(checker, &inst, operand.first_word)) {
                return false;
            }
        }
    }
    return true;
}

bool spvw_check_physical_addressing(spvw_checker *checker)
{
    if (checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL_STORAGE_BUFFER64) {
        return true;
    }
    for (uint32_t at = checker->annotations_end; at < checker->model.preamble_words;
         at = spvw_next_inst(checker, at)) {
        const uint32_t opcode = spvw_opcode_at(checker, at);

        if ((opcode == SPVW_OP_TYPE_POINTER || opcode == SPVW_OP_TYPE_UNTYPED_POINTER_KHR) &&
            spvw_words_at(checker, at)[2] == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER) {
            return spvw_refuse_at(checker, at, 2, SPVW_RULE_PHYSICAL_CLASS_ADDRESSING);
        }
    }
    return true;
}

bool spvw_check_runtime_length(spvw_checker *checker, const spvw_inst *inst)
{
    const bool typed = inst->opcode == SPVW_OP_ARRAY_LENGTH;
    const uint32_t member_word = inst->word_count - 1u;
    const uint32_t pointer_type = spvw_operand_type(checker, inst, member_word - 1);
    const uint32_t *structure =
        spvw_def(checker, typed ? spvw_pointee(checker, pointer_type) : inst->words[3]);
    const uint32_t count = spvw_def_opcode(structure) == SPVW_OP_TYPE_STRUCT
                               ? spvw_member_count(&checker->model, structure)
                               : 0;

    if (!spvw_is(checker, inst->type_id, SPVW_IS_UNSIGNED | SPVW_IS_SCALAR) ||
        (spvw_holds(checker, inst->type_id) & (SPVW_HAS_32_BITS | SPVW_HAS_64_BITS)) == 0) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_RUNTIME_LENGTH_RESULT);
    }
    if (!typed && !spvw_is_pointer(checker, pointer_type)) {
        return spvw_refuse(checker, inst, 4, SPVW_RULE_POINTER_OPERAND);
    }
    if (count == 0 ||
        spvw_opcode_of(checker, spvw_member_type(&checker->model, structure, count - 1)) !=
            SPVW_OP_TYPE_RUNTIME_ARRAY) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_RUNTIME_LENGTH_STRUCTURE);
    }
    if (!typed &&
        (!spvw_is_block(checker, inst->words[3]) || spvw_lacks_layout(checker, inst->words[3]))) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_RUNTIME_LENGTH_BLOCK);
    }
    return inst->words[member_word] == count - 1 ||
           spvw_refuse_expecting(checker, inst, member_word, SPVW_RULE_RUNTIME_LENGTH_LAST_MEMBER,
                                 count - 1);
}

static bool check_compared_types(spvw_checker *checker, const spvw_inst *inst, uint32_t left,
                                 uint32_t right)
{
    const bool difference = inst->opcode == SPVW_OP_PTR_DIFF;
    const uint32_t storage_class = spvw_storage_class(checker, left);
    const bool untyped = spvw_pointee(checker, left) == 0 || spvw_pointee(checker, right) == 0;

    if (storage_class == SPVW_NO_STORAGE_CLASS) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_POINTER_OPERAND);
    }
    if (storage_class == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_POINTER_COMPARISON_NOT_PHYSICAL);
    }
    if (storage_class == SPVW_STORAGE_CLASS_CODE_SECTION_INTEL && difference) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_POINTER_TO_DATA);
    }
    return left == right ||
           (untyped && !difference && storage_class == spvw_storage_class(checker, right)) ||
           spvw_refuse(checker, inst, 4, SPVW_RULE_POINTER_COMPARISON_TYPES);
}

bool spvw_check_pointer_comparison(spvw_checker *checker, const spvw_inst *inst)
{
    const bool difference = inst->opcode == SPVW_OP_PTR_DIFF;
    const uint32_t left = spvw_operand_type(checker, inst, 3);
    const uint32_t right = spvw_operand_type(checker, inst, 4);
    const uint32_t lanes = spvw_lane_count(checker, left);
    const spvw_term scalar = difference ? SPVW_T_INT : SPVW_T_BOOL;
    const spvw_term vector = difference ? SPVW_T_INTS : SPVW_T_BOOLS;

    return spvw_match_result(checker, inst, lanes != 0 ? vector : scalar) &&
           check_compared_types(checker, inst, spvw_lane_pointer(checker, left),
                                spvw_lane_pointer(checker, right)) &&
           (lanes == 0 || spvw_same_count(checker, inst->type_id, left) ||
            spvw_refuse(checker, inst, 3, SPVW_RULE_POINTER_LANES)) &&
           (lanes == spvw_lane_count(checker, right) ||
            spvw_refuse(checker, inst, 4, SPVW_RULE_POINTER_LANES));
}

bool spvw_check_type_buffer(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[2] == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
           inst->words[2] == SPVW_STORAGE_CLASS_UNIFORM ||
           spvw_refuse(checker, inst, 2, SPVW_RULE_BUFFER_TYPE_STORAGE_CLASS);
}

bool spvw_check_buffer_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t storage_class = spvw_storage_class(checker, inst->type_id);
    const uint32_t root = spvw_root_of(&checker->model, inst->words[3]);

    if (storage_class != SPVW_STORAGE_CLASS_STORAGE_BUFFER &&
        storage_class != SPVW_STORAGE_CLASS_UNIFORM) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_BUFFER_POINTER_RESULT);
    }
    return (spvw_opcode_of(checker, spvw_operand_type(checker, inst, 3)) ==
                SPVW_OP_TYPE_UNTYPED_POINTER_KHR &&
            (root == 0 || spvw_is_marked(checker, root, SPVW_MARK_RESOURCE_HEAP))) ||
           spvw_refuse(checker, inst, 3, SPVW_RULE_BUFFER_POINTER_INTO_HEAP);
}
