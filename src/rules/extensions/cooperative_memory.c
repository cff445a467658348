/* Loads and stores of cooperative matrices, and cooperative vectors with their instructions. */
#include "rules/core/memory.h"
#include "rules/pattern.h"

static uint32_t cooperative_pointer_word(const spvw_inst *inst)
{
    return inst->type_id != 0 ? 3 : 1;
}

static bool check_operands_at(spvw_checker *checker, const spvw_inst *inst, uint32_t mask_word)
{
    return inst->word_count <= mask_word ||
           spvw_check_memory_operands(checker, inst, mask_word, cooperative_pointer_word(inst),
                                      inst->type_id != 0 ? SPVW_READS : SPVW_WRITES);
}

static bool match_shared_pointer(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t storage = spvw_storage_class(checker, spvw_operand_type(checker, inst, word));
    const bool is_tensor = inst->opcode == SPVW_OP_COOPERATIVE_MATRIX_LOAD_TENSOR_NV ||
                           inst->opcode == SPVW_OP_COOPERATIVE_MATRIX_STORE_TENSOR_NV;

    return spvw_check_accessible(checker, inst, word) &&
           (storage == SPVW_STORAGE_CLASS_WORKGROUP ||
            storage == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
            storage == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER ||
            spvw_refuse(checker, inst, word,
                        is_tensor ? SPVW_RULE_COOPERATIVE_TENSOR_STORAGE_CLASS
                                  : SPVW_RULE_COOPERATIVE_STORAGE_CLASS));
}

/* A typed pointer must point to scalars or vectors: to one, or to an array of them. */
static bool points_to_numbers(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                              bool array)
{
    const uint32_t pointee = spvw_pointee(checker, spvw_operand_type(checker, inst, word));

    return pointee == 0 ||
           spvw_is(checker, array ? spvw_array_element(checker, pointee) : pointee,
                   SPVW_IS_NUMBER | SPVW_IS_SCALAR_OR_VECTOR) ||
           spvw_refuse(checker, inst, word,
                       array ? SPVW_RULE_COOPERATIVE_POINTEE_ARRAY : SPVW_RULE_COOPERATIVE_POINTEE);
}

bool spvw_check_nv_matrix_access(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t pointer = cooperative_pointer_word(inst);

    return match_shared_pointer(checker, inst, pointer) &&
           points_to_numbers(checker, inst, pointer, false) &&
           check_operands_at(checker, inst, inst->type_id != 0 ? 6 : 5);
}

static bool is_multiple(const spvw_checker *checker, uint32_t id, uint64_t of)
{
    uint64_t value = 0;

    return !spvw_constant_value(checker, id, &value) || value % of == 0;
}

/* A block has four rows of 16 bytes. The stride counts the blocks of a group, which lie side by
 * side in a layout by rows, and one above the other in one by columns. */
static bool check_interleaving(spvw_checker *checker, const spvw_inst *inst, uint32_t stride_word,
                               bool by_rows)
{
    enum { COMPONENT = 2, ROWS = 4, COLUMNS, BLOCK_ROWS = 4, ROW_BITS = 128 };
    const uint32_t *matrix =
        spvw_def(checker, inst->type_id != 0 ? inst->type_id : spvw_operand_type(checker, inst, 2));
    const uint32_t width = spvw_component_width(checker, matrix[COMPONENT]);
    const uint64_t block_columns = width != 0 && width <= ROW_BITS ? ROW_BITS / width : 1;
    uint64_t stride = 0;

    if (!spvw_has_capability(checker, SPVW_CAPABILITY_COOPERATIVE_MATRIX_LAYOUTS_ARM)) {
        return spvw_refuse(checker, inst, stride_word - 1, SPVW_RULE_INTERLEAVED_CAPABILITY);
    }
    if (!spvw_match_operand(checker, inst, stride_word, SPVW_T_CONSTANT)) {
        return false;
    }
    if (!spvw_constant_value(checker, inst->words[stride_word], &stride)) {
        stride = 1; /* what fails with that fails with any */
    }
    if (stride != 1 && stride != 2 && stride != 4) {
        return spvw_refuse(checker, inst, stride_word, SPVW_RULE_INTERLEAVED_STRIDE);
    }
    return (is_multiple(checker, matrix[ROWS], BLOCK_ROWS * (by_rows ? 1 : stride)) &&
            is_multiple(checker, matrix[COLUMNS], block_columns * (by_rows ? stride : 1))) ||
           spvw_refuse(checker, inst, stride_word, SPVW_RULE_INTERLEAVED_WHOLE_BLOCKS);
}

static bool check_matrix_layout(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    uint64_t layout = 0;

    if (!spvw_constant_value(checker, inst->words[word], &layout)) {
        return true;
    }
    const bool by_rows = layout == SPVW_COOPERATIVE_MATRIX_LAYOUT_ROW_BLOCKED_INTERLEAVED_ARM;
    const bool interleaved =
        by_rows || layout == SPVW_COOPERATIVE_MATRIX_LAYOUT_COLUMN_BLOCKED_INTERLEAVED_ARM;

    if (inst->word_count == word + 1 &&
        (interleaved || layout <= SPVW_COOPERATIVE_MATRIX_LAYOUT_COLUMN_MAJOR_KHR)) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_COOPERATIVE_LAYOUT_STRIDE);
    }
    return !interleaved || check_interleaving(checker, inst, word + 1, by_rows);
}

bool spvw_check_matrix_access(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t pointer = cooperative_pointer_word(inst);
    const uint32_t layout = inst->type_id != 0 ? 4 : 3;

    return spvw_check_accessible(checker, inst, pointer) &&
           points_to_numbers(checker, inst, pointer, false) &&
           check_matrix_layout(checker, inst, layout) &&
           check_operands_at(checker, inst, layout + 2);
}

static bool holds_coordinates(const spvw_checker *checker, uint32_t type, uint32_t dimensions)
{
    const uint32_t *def = spvw_def(checker, type);

    return spvw_def_opcode(def) == SPVW_OP_TYPE_ARRAY &&
           spvw_constants_may_agree(checker, def[3], dimensions);
}

static bool check_decoder(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    enum { LAYOUT = 5 };
    const uint32_t *type = spvw_function_type_at(checker, inst, word);

    if (inst->type_id == 0) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_DECODER_ONLY_LOADS);
    }
    const uint32_t dimensions = spvw_def(checker, spvw_operand_type(checker, inst, LAYOUT))[2];
    return (spvw_def_word_count(type) >= 6 &&
            type[2] == spvw_component_type(checker, inst->type_id) &&
            spvw_storage_class(checker, type[3]) == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER &&
            holds_coordinates(checker, type[4], dimensions) &&
            holds_coordinates(checker, type[5], dimensions)) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_DECODER_FUNCTION);
}

bool spvw_check_matrix_tensor_access(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t memory_mask = inst->type_id != 0 ? 6 : 4;
    const uint32_t mask = memory_mask + spvw_memory_operand_words(inst, memory_mask);
    const bool viewed = (inst->words[mask] & SPVW_TENSOR_ADDRESSING_OPERANDS_TENSOR_VIEW) != 0;
    const uint32_t pointer = cooperative_pointer_word(inst);

    return (spvw_when(checker, SPVW_WHEN_VULKAN) ? match_shared_pointer(checker, inst, pointer)
                                                 : spvw_check_accessible(checker, inst, pointer)) &&
           check_operands_at(checker, inst, memory_mask) &&
           (!viewed || spvw_match_operand(checker, inst, mask + 1, SPVW_T_TENSOR_VIEW)) &&
           ((inst->words[mask] & SPVW_TENSOR_ADDRESSING_OPERANDS_DECODE_FUNC) == 0 ||
            check_decoder(checker, inst, mask + 1 + viewed));
}

bool spvw_check_id_vector_type(spvw_checker *checker, const spvw_inst *inst)
{
    enum { COMPONENT = 2, COUNT };
    uint64_t count = 0;

    if (!spvw_is_type(checker, inst->words[COMPONENT])) {
        return spvw_refuse(checker, inst, COMPONENT, SPVW_RULE_ELEMENT_NAMES_TYPE);
    }
    if (spvw_constant_value(checker, inst->words[COUNT], &count) && count == 0) {
        return spvw_refuse(checker, inst, COUNT, SPVW_RULE_ID_VECTOR_NOT_EMPTY);
    }
    /* A cooperative vector is of numbers, and only a long one may be of Booleans. */
    const bool is_long = spvw_has_capability(checker, SPVW_CAPABILITY_LONG_VECTOR_EXT);

    return spvw_match_type(checker, inst, COMPONENT, is_long ? SPVW_T_SCALAR : SPVW_T_NUMBER,
                           inst->words[COMPONENT], 0);
}

static bool match_vector_memory(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t storage = spvw_storage_class(checker, spvw_operand_type(checker, inst, word));

    return (storage == SPVW_STORAGE_CLASS_CROSS_WORKGROUP
                ? spvw_check_accessible(checker, inst, word)
                : match_shared_pointer(checker, inst, word)) &&
           points_to_numbers(checker, inst, word, true);
}

bool spvw_check_vector_access(spvw_checker *checker, const spvw_inst *inst)
{
    return match_vector_memory(checker, inst, cooperative_pointer_word(inst)) &&
           check_operands_at(checker, inst, inst->type_id != 0 ? 5 : 4);
}

bool spvw_check_vector_accumulation(spvw_checker *checker, const spvw_inst *inst)
{
    enum { POINTER = 1, A = 3, B };

    return match_vector_memory(checker, inst, POINTER) &&
           (inst->word_count <= B ||
            spvw_component_type(checker, spvw_operand_type(checker, inst, A)) ==
                spvw_component_type(checker, spvw_operand_type(checker, inst, B)) ||
            spvw_refuse(checker, inst, B, SPVW_RULE_OUTER_PRODUCT_COMPONENTS));
}

static bool counts_components(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                              uint32_t vector_type)
{
    const uint32_t count = spvw_component_count(checker, vector_type);

    return count == 0 || spvw_constant_may_be(checker, inst->words[word], count) ||
           spvw_refuse_expecting(checker, inst, word, SPVW_RULE_COOPERATIVE_VECTOR_COUNT, count);
}

bool spvw_check_vector_matrix_mul(spvw_checker *checker, const spvw_inst *inst)
{
    enum { INPUT = 3, INTERPRETATION, MATRIX, BIAS = 8 };
    const bool biased = inst->opcode == SPVW_OP_COOPERATIVE_VECTOR_MATRIX_MUL_ADD_NV;
    const uint32_t m = biased ? 11 : 8;
    const uint32_t width = spvw_component_width(checker, inst->type_id);
    const uint32_t interpretation = inst->words[INTERPRETATION];
    const bool packed =
        spvw_constant_may_be(checker, interpretation, SPVW_COMPONENT_TYPE_SIGNED_INT8_PACKED_NV) ||
        spvw_constant_may_be(checker, interpretation, SPVW_COMPONENT_TYPE_UNSIGNED_INT8_PACKED_NV);

    if (width != 32 &&
        (width != 16 || (spvw_traits(checker, inst->type_id) & SPVW_IS_FLOAT) == 0)) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_COOPERATIVE_VECTOR_RESULT);
    }
    return match_vector_memory(checker, inst, MATRIX) &&
           (!biased || match_vector_memory(checker, inst, BIAS)) &&
           counts_components(checker, inst, m, inst->type_id) &&
           (packed ||
            counts_components(checker, inst, m + 1, spvw_operand_type(checker, inst, INPUT)));
}
