/* Conversions of pointers, and bit casts. Those between numbers are patterns. */
#include "rules/core/memory.h"
#include "rules/pattern.h"

enum { SOURCE = 3 };

/* OpConvertPtrToU and OpConvertUToPtr. */
bool spvw_check_address_conversion(spvw_checker *checker, const spvw_inst *inst)
{
    const bool to_pointer = inst->opcode == SPVW_OP_CONVERT_U_TO_PTR;
    const uint32_t pointer_word = to_pointer ? 1 : SOURCE;
    const uint32_t integer_word = to_pointer ? SOURCE : 1;
    const uint32_t integer = spvw_type_at(checker, inst, integer_word);
    uint32_t pointer = spvw_type_at(checker, inst, pointer_word);
    spvw_term term = to_pointer ? SPVW_T_INT : SPVW_T_UINT;

    /* Only MaskedGatherScatterINTEL lets a module declare a vector of pointers. */
    if (spvw_is_pointer(checker, spvw_word_of(checker, pointer, SPVW_OP_TYPE_VECTOR, 2))) {
        if (!spvw_same_count(checker, integer, pointer)) {
            return spvw_refuse(checker, inst, SOURCE, SPVW_RULE_ADDRESS_CONVERSION_COUNT);
        }
        pointer = spvw_def(checker, pointer)[2];
        term = to_pointer ? SPVW_T_INTS : SPVW_T_UINTS;
    }
    if (!spvw_match_type(checker, inst, integer_word, term, integer, 0)) {
        return false;
    }
    /* To LLVM a device event is a pointer, and CLK_NULL_EVENT is made from an integer. */
    if (spvw_opcode_of(checker, pointer) == SPVW_OP_TYPE_DEVICE_EVENT) {
        return spvw_refuse(checker, inst, pointer_word, SPVW_RULE_ADDRESS_CONVERSION_EVENT);
    }
    if (!spvw_match_type(checker, inst, pointer_word, SPVW_T_POINTER, pointer, 0)) {
        return false;
    }
    if (!spvw_has_address(checker, pointer)) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_ADDRESS_CONVERSION_MODEL);
    }
    return !spvw_is_logical_pointer(checker, pointer) ||
           spvw_refuse(checker, inst, pointer_word, SPVW_RULE_ADDRESS_CONVERSION_STORAGE);
}

bool spvw_check_generic_cast(spvw_checker *checker, const spvw_inst *inst)
{
    enum { STORAGE = 4 };
    const bool to_generic = inst->opcode == SPVW_OP_PTR_CAST_TO_GENERIC;
    const uint32_t generic_word = to_generic ? 1 : SOURCE;
    const uint32_t named_word = to_generic ? SOURCE : 1;
    const uint32_t generic = spvw_lane_pointer(checker, spvw_type_at(checker, inst, generic_word));
    const uint32_t named = spvw_lane_pointer(checker, spvw_type_at(checker, inst, named_word));

    if (!spvw_match_type(checker, inst, generic_word, SPVW_T_POINTER, generic, 0) ||
        !spvw_match_type(checker, inst, named_word, SPVW_T_POINTER, named, 0) ||
        !spvw_match_type(checker, inst, generic_word, SPVW_T_GENERIC_POINTER, generic, 0) ||
        !spvw_match_type(checker, inst, named_word, SPVW_T_CASTABLE_POINTER, named, 0)) {
        return false;
    }
    if (spvw_lane_count(checker, inst->type_id) !=
        spvw_lane_count(checker, spvw_operand_type(checker, inst, SOURCE))) {
        return spvw_refuse(checker, inst, SOURCE, SPVW_RULE_POINTER_LANES);
    }
    if (inst->word_count > STORAGE && inst->words[STORAGE] != spvw_storage_class(checker, named)) {
        return spvw_refuse(checker, inst, STORAGE, SPVW_RULE_GENERIC_CAST_STORAGE);
    }
    return spvw_pointee(checker, generic) == spvw_pointee(checker, named) ||
           spvw_pointee(checker, generic) == 0 || spvw_pointee(checker, named) == 0 ||
           spvw_refuse(checker, inst, SOURCE, SPVW_RULE_GENERIC_CAST_POINTEE);
}

/* Whether the type at `word` can be cast to or from a pointer. */
static bool holds_address(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t type = spvw_type_at(checker, inst, word);

    if (spvw_is_pointer(checker, type) || spvw_is(checker, type, SPVW_IS_INT | SPVW_IS_SCALAR)) {
        return true;
    }
    if (!spvw_is(checker, type, SPVW_IS_INT | SPVW_IS_VECTOR) ||
        spvw_component_width(checker, type) != 32) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_BITCAST_POINTER_PARTNER);
    }
    return spvw_has_version(checker, 5) ||
           spvw_has_extension(checker, SPVW_EXTENSION_KHR_PHYSICAL_STORAGE_BUFFER) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_BITCAST_POINTER_VECTOR_VERSION);
}

static bool is_castable(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return spvw_is(checker, spvw_type_at(checker, inst, word),
                   SPVW_IS_NUMBER | SPVW_IS_SCALAR_OR_VECTOR | SPVW_IS_COOPERATIVE_MATRIX) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_BITCAST_NUMBERS);
}

static bool sizes_agree(const spvw_checker *checker, uint32_t type, uint32_t other)
{
    const uint64_t width = spvw_component_width(checker, type);
    const uint64_t other_width = spvw_component_width(checker, other);
    const uint32_t count = spvw_component_count(checker, type);
    const uint32_t other_count = spvw_component_count(checker, other);

    if (((spvw_traits(checker, type) | spvw_traits(checker, other)) & SPVW_IS_COOPERATIVE_MATRIX) !=
        0) {
        return width == other_width && spvw_same_count(checker, type, other);
    }
    if (count == 0 || other_count == 0) { /* a specialization constant gives it */
        return spvw_has_capability(checker, SPVW_CAPABILITY_LONG_VECTOR_EXT) ||
               (width == other_width && spvw_same_count(checker, type, other));
    }
    return width * count == other_width * other_count;
}

/* The bits in a vector of pointers, or in a scalar or vector of numbers; otherwise 0. */
static uint64_t bit_count(const spvw_checker *checker, uint32_t type)
{
    const uint64_t count = spvw_component_count(checker, type);

    if (spvw_lane_pointer(checker, type) != 0) {
        return count * (checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL32 ? 32 : 64);
    }
    return spvw_is(checker, type, SPVW_IS_NUMBER | SPVW_IS_SCALAR_OR_VECTOR)
               ? count * spvw_component_width(checker, type)
               : 0;
}

/* Whether `type` is a vector of numbers that specialization can make as large as `pointers`. */
static bool may_grow_to(const spvw_checker *checker, uint32_t type, uint32_t pointers)
{
    return spvw_lane_pointer(checker, pointers) != 0 && spvw_is_specialized_vector(checker, type) &&
           spvw_is(checker, type, SPVW_IS_NUMBER | SPVW_IS_VECTOR) &&
           spvw_same_count(checker, type, pointers);
}

bool spvw_check_bitcast(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t source = spvw_operand_type(checker, inst, SOURCE);

    if (spvw_is_pointer(checker, inst->type_id)) {
        return holds_address(checker, inst, SOURCE);
    }
    if (spvw_is_pointer(checker, source)) {
        return holds_address(checker, inst, 1);
    }
    if (may_grow_to(checker, source, inst->type_id) ||
        may_grow_to(checker, inst->type_id, source)) {
        return true;
    }
    if (((spvw_holds(checker, source) | spvw_holds(checker, inst->type_id)) & SPVW_HAS_POINTER) !=
            0 &&
        bit_count(checker, source) != 0 && bit_count(checker, inst->type_id) != 0) {
        return bit_count(checker, source) == bit_count(checker, inst->type_id) ||
               spvw_refuse(checker, inst, SOURCE, SPVW_RULE_BITCAST_KEEPS_SIZE);
    }
    return is_castable(checker, inst, 1) && is_castable(checker, inst, SOURCE) &&
           (sizes_agree(checker, source, inst->type_id) ||
            spvw_refuse(checker, inst, SOURCE, SPVW_RULE_BITCAST_KEEPS_SIZE));
}
