/* Rules for the instructions that make, measure and compare pointers. */
#include "rules/core/memory.h"
#include "rules/facts.h"

enum { MAX_CHAIN_INDEXES = 255 };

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
           spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_TYPE,
                     "{operand} is {value}, which is not an integer scalar");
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
        spvw_facts_are_logical_pointer(spvw_facts(checker, inst->type_id))) {
        return spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_VALUE,
                         "{operand} is {value}, a negative index into logical memory");
    }
    *type = spvw_indexed_type(checker, from, index);
    return *type != 0 ||
           spvw_fail_expecting(checker, inst, word, SPVW_CODE_OPERAND_VALUE,
                               spvw_opcode_of(checker, from) == SPVW_OP_TYPE_STRUCT
                                   ? "{operand} is {value}, which is no constant that numbers a "
                                     "member of {expected-id}"
                                   : "{operand} is {value}, but {expected-id} is not a composite",
                               from);
}

static bool is_block_array(const spvw_checker *checker, uint32_t type)
{
    return spvw_opcode_of(checker, type) == SPVW_OP_TYPE_ARRAY &&
           (spvw_facts(checker, type) & SPVW_HAS_BLOCK) != 0;
}

/* An array of blocks is many buffers, so it cannot be read as anything else. */
static bool check_base_type(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t type = inst->words[3];
    const uint32_t held = spvw_variable_data_type(checker, spvw_def(checker, inst->words[4]));

    if (!spvw_is_type(checker, type) || spvw_is_pointer(checker, type)) {
        return spvw_fail(checker, inst, 3, SPVW_CODE_OPERAND_NOT_TYPE,
                         "{operand} is {value}, which is not a type other than a pointer");
    }
    return held == 0 || held == type ||
           !(is_block_array(checker, type) || is_block_array(checker, held)) ||
           spvw_fail(checker, inst, 3, SPVW_CODE_BLOCK_STRUCTURE,
                     "{operand} is {value}, but an array of blocks must be read as its own type");
}

static bool check_base(spvw_checker *checker, const spvw_inst *inst, const spvw_chain *chain)
{
    const uint32_t storage_class =
        spvw_storage_class(checker, spvw_operand_type(checker, inst, chain->base_word));

    if (storage_class == SPVW_NO_STORAGE_CLASS || chain->base_type == 0) {
        return spvw_fail(checker, inst, chain->base_word, SPVW_CODE_OPERAND_TYPE,
                         chain->typed ? "{operand} is {value}, which is not a typed pointer"
                                      : "{operand} is {value}, which is not a pointer");
    }
    return storage_class == spvw_def(checker, inst->type_id)[2] ||
           spvw_fail(checker, inst, chain->base_word, SPVW_CODE_STORAGE_CLASS,
                     "{operand} is {value}, whose storage class is not the result's");
}

bool spvw_check_access_chain(spvw_checker *checker, const spvw_inst *inst)
{
    const spvw_chain chain = spvw_chain_of(checker, inst->words);
    uint32_t type = chain.base_type;

    if (!spvw_check_pointer_result(checker, inst, chain.typed) ||
        !(chain.typed || check_base_type(checker, inst)) || !check_base(checker, inst, &chain)) {
        return false;
    }
    if (inst->word_count - chain.first_index_word > MAX_CHAIN_INDEXES) {
        return spvw_fail(checker, inst, 0, SPVW_CODE_UNIVERSAL_LIMIT,
                         "{inst} has more than 255 indexes");
    }
    for (uint32_t word = chain.first_index_word; word < inst->word_count; word++) {
        if (!check_index(checker, inst, word, &type)) {
            return false;
        }
    }
    return !chain.typed || spvw_pointee(checker, inst->type_id) == type ||
           spvw_fail_expecting(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                               "{operand} is {value}, but the indexes lead to {expected-id}", type);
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
        return spvw_fail(checker, inst, word, SPVW_CODE_BLOCK_STRUCTURE,
                         "{operand} is {value}, but must be 0 where the base is a block");
    }
    if (!spvw_is_marked(checker, pointer_type, SPVW_MARK_ARRAY_STRIDE) &&
        has_explicit_layout(checker, spvw_storage_class(checker, pointer_type))) {
        return spvw_fail(checker, inst, chain.base_word, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, whose type has no ArrayStride");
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
        return spvw_fail(checker, inst, 1, SPVW_CODE_STORAGE_CLASS,
                         "{operand} is {value}, which does not point into a buffer");
    }
    return (pointee != SPVW_OP_TYPE_ARRAY && pointee != SPVW_OP_TYPE_MATRIX &&
            pointee != SPVW_OP_TYPE_STRUCT) ||
           spvw_fail(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                     "{operand} is {value}, which points to an array, a matrix or a structure");
}

static bool check_robustness(spvw_checker *checker, const spvw_inst *inst, uint64_t stride)
{
    const uint32_t mask = spvw_word(inst, 7);
    const bool per_element = (mask & SPVW_RAW_ACCESS_CHAIN_OPERANDS_ROBUSTNESS_PER_ELEMENT_NV) != 0;
    const char *fault = NULL;

    if ((mask & (mask - 1)) != 0) {
        fault = "{operand} asks for robustness both per component and per element";
    } else if (per_element && stride == 0) {
        fault = "{operand} asks for robustness per element, but the stride is 0";
    } else if (mask != 0 && spvw_storage_class(checker, inst->type_id) ==
                                SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER) {
        fault = "{operand} asks for robustness in a PhysicalStorageBuffer";
    }
    return fault == NULL || spvw_fail(checker, inst, 7, SPVW_CODE_OPERAND_VALUE, fault);
}

bool spvw_check_raw_access_chain(spvw_checker *checker, const spvw_inst *inst)
{
    uint64_t stride = 0;

    if (!spvw_check_pointer_result(checker, inst, true) || !check_raw_result(checker, inst)) {
        return false;
    }
    if (spvw_opcode_of(checker, inst->words[4]) != SPVW_OP_CONSTANT ||
        !spvw_constant_value(checker, inst->words[4], &stride)) {
        return spvw_fail(checker, inst, 4, SPVW_CODE_OPERAND_NOT_CONSTANT,
                         "{operand} is {value}, which is not an integer OpConstant");
    }
    for (uint32_t word = 5; word <= 6; word++) {
        if (!spvw_is_sized(checker, spvw_operand_type(checker, inst, word),
                           SPVW_IS_INT | SPVW_IS_SCALAR, 32, 1)) {
            return spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_TYPE,
                             "{operand} is {value}, which is not a 32-bit integer scalar");
        }
    }
    return check_robustness(checker, inst, stride);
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
        (spvw_facts(checker, inst->type_id) & (SPVW_HAS_32_BITS | SPVW_HAS_64_BITS)) == 0) {
        return spvw_fail(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                         "{operand} is {value}, which is not an unsigned 32- or 64-bit scalar");
    }
    if (!typed && spvw_opcode_of(checker, pointer_type) != SPVW_OP_TYPE_UNTYPED_POINTER_KHR) {
        return spvw_fail(checker, inst, 4, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, which is not an untyped pointer");
    }
    if (spvw_def_opcode(structure) != SPVW_OP_TYPE_STRUCT ||
        spvw_opcode_of(checker, structure[end - 1]) != SPVW_OP_TYPE_RUNTIME_ARRAY) {
        return spvw_fail(checker, inst, 3, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, which gives no structure that ends in a runtime "
                         "array");
    }
    return inst->words[member_word] == end - 3 ||
           spvw_fail_expecting(checker, inst, member_word, SPVW_CODE_OPERAND_VALUE,
                               "{operand} is {value}, but the last member is {expected}", end - 3);
}

bool spvw_check_pointer_comparison(spvw_checker *checker, const spvw_inst *inst)
{
    const bool difference = inst->opcode == SPVW_OP_PTR_DIFF;
    const uint32_t left = spvw_operand_type(checker, inst, 3);
    const uint32_t right = spvw_operand_type(checker, inst, 4);
    const uint32_t storage_class = spvw_storage_class(checker, left);
    const bool untyped = spvw_pointee(checker, left) == 0 || spvw_pointee(checker, right) == 0;

    if (!spvw_is(checker, inst->type_id,
                 (difference ? SPVW_IS_INT : SPVW_IS_BOOL) | SPVW_IS_SCALAR)) {
        return spvw_fail(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                         difference ? "{operand} is {value}, which is not an integer scalar"
                                    : "{operand} is {value}, which is not the Boolean type");
    }
    if (storage_class == SPVW_NO_STORAGE_CLASS) {
        return spvw_fail(checker, inst, 3, SPVW_CODE_OPERAND_TYPE,
                         "{operand} is {value}, which is not a pointer");
    }
    if (storage_class == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER) {
        return spvw_fail(checker, inst, 3, SPVW_CODE_STORAGE_CLASS,
                         "{operand} is {value}, which points into a PhysicalStorageBuffer");
    }
    return left == right ||
           (untyped && !difference && storage_class == spvw_storage_class(checker, right)) ||
           spvw_fail(checker, inst, 4, SPVW_CODE_OPERAND_TYPE,
                     "{operand} is {value}, whose type does not match the other pointer's");
}

bool spvw_check_type_buffer(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[2] == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
           inst->words[2] == SPVW_STORAGE_CLASS_UNIFORM ||
           spvw_fail(checker, inst, 2, SPVW_CODE_STORAGE_CLASS,
                     "{operand} is {value}, but must be StorageBuffer or Uniform");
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
        return spvw_fail(checker, inst, 1, SPVW_CODE_RESULT_TYPE,
                         "{operand} is {value}, which is not a pointer");
    }
    return (spvw_opcode_of(checker, spvw_operand_type(checker, inst, 3)) ==
                SPVW_OP_TYPE_UNTYPED_POINTER_KHR &&
            may_point_into_heap(checker, inst->words[3])) ||
           spvw_fail(checker, inst, 3, SPVW_CODE_OPERAND_TYPE,
                     "{operand} is {value}, which is not an untyped pointer into a resource heap");
}
