/* What the rules for variables, pointers and accesses to memory share. */
#ifndef SPVW_RULES_CORE_MEMORY_H
#define SPVW_RULES_CORE_MEMORY_H

#include "rules/checker.h"

/* The pointer type itself, or that of the lanes of a vector of pointers; otherwise 0. */
static inline uint32_t spvw_lane_pointer(const spvw_checker *checker, uint32_t type)
{
    if (spvw_is_pointer(checker, type)) {
        return type;
    }
    const uint32_t lane = spvw_word_of(checker, type, SPVW_OP_TYPE_VECTOR, 2);

    return spvw_is_pointer(checker, lane) ? lane : 0;
}

/* The components of a vector type, or 0 for any other. */
static inline uint32_t spvw_lane_count(const spvw_checker *checker, uint32_t type)
{
    return spvw_word_of(checker, type, SPVW_OP_TYPE_VECTOR, 3);
}

/* Whether a pointer type may be chosen, returned or converted without variable pointers. */
static inline bool spvw_has_address(const spvw_checker *checker, uint32_t type)
{
    return checker->addressing_model != SPVW_ADDRESSING_MODEL_LOGICAL ||
           spvw_storage_class(checker, type) == SPVW_STORAGE_CLASS_CODE_SECTION_INTEL;
}

/* Whether a type lacks an Offset, a stride or a major at any depth. */
static inline bool spvw_lacks_layout(const spvw_checker *checker, uint32_t type)
{
    return (spvw_holds(checker, type) &
            (SPVW_LACKS_OFFSET | SPVW_LACKS_STRIDE | SPVW_LACKS_ANY_STRIDE)) != 0;
}

/* Whether all that lies in the storage class must have an explicit layout. */
bool spvw_is_laid_out(const spvw_checker *checker, uint32_t storage_class);

/* The result type is an OpTypePointer if `typed`, and otherwise an OpTypeUntypedPointerKHR; or a
 * vector of such pointers. */
bool spvw_check_pointer_result(spvw_checker *checker, const spvw_inst *inst, bool typed);

/* inst->words[word] is a pointer through which memory may be accessed. */
bool spvw_check_accessible(spvw_checker *checker, const spvw_inst *inst, uint32_t word);

typedef enum spvw_access { SPVW_READS = 1, SPVW_WRITES = 2 } spvw_access;

/* Judges the memory operands that start at inst->words[mask_word], or their absence, for an access
 * through the pointer at inst->words[pointer_word]. `access` has spvw_access bits. */
bool spvw_check_memory_operands(spvw_checker *checker, const spvw_inst *inst, uint32_t mask_word,
                                uint32_t pointer_word, uint32_t access);

/* Whether a declared capability lets the storage class hold data of `width` bits: 8 or 16. */
bool spvw_stores_narrow(const spvw_checker *checker, uint32_t storage_class, uint32_t width);

/* How many words those operands take, with their mask. */
uint32_t spvw_memory_operand_words(const spvw_inst *inst, uint32_t mask_word);

/* The parts of any of the eight access chains. */
typedef struct spvw_chain {
    bool typed;
    uint32_t base_word;
    uint32_t first_index_word; /* after the Element, if there is one */
    uint32_t base_type;        /* what the first index selects from, or 0 */
} spvw_chain;

spvw_chain spvw_chain_of(const spvw_checker *checker, const uint32_t *words);

/* The type that the id `index` selects from `type`, or 0 if it selects none. */
uint32_t spvw_indexed_type(const spvw_checker *checker, uint32_t type, uint32_t index);

static inline bool spvw_opcode_is_variable(uint32_t opcode)
{
    return opcode == SPVW_OP_VARIABLE || opcode == SPVW_OP_UNTYPED_VARIABLE_KHR;
}

/* The type that a variable holds; 0 if it has none, or `def` is no variable. */
static inline uint32_t spvw_variable_data_type(const spvw_checker *checker, const uint32_t *def)
{
    if (spvw_def_opcode(def) == SPVW_OP_VARIABLE) {
        return spvw_pointee(checker, spvw_lane_pointer(checker, def[1]));
    }
    return spvw_def_opcode(def) == SPVW_OP_UNTYPED_VARIABLE_KHR ? spvw_def_word(def, 4) : 0;
}

/* The element type of an array or a runtime array; otherwise 0. */
static inline uint32_t spvw_array_element(const spvw_checker *checker, uint32_t type)
{
    const uint32_t *def = spvw_def(checker, type);
    const uint32_t opcode = spvw_def_opcode(def);

    return opcode == SPVW_OP_TYPE_ARRAY || opcode == SPVW_OP_TYPE_RUNTIME_ARRAY ? def[2] : 0;
}

/* Whether `type` is an untyped pointer, or one to bytes: LLVM's stand-in for a lost pointee. */
static inline bool spvw_is_opaque_pointer(const spvw_checker *checker, uint32_t type)
{
    const uint32_t pointee = spvw_pointee(checker, type);

    return spvw_is_pointer(checker, type) &&
           (pointee == 0 || spvw_is_sized(checker, pointee, SPVW_IS_INT | SPVW_IS_SCALAR, 8, 1));
}

static inline bool spvw_is_block(const spvw_checker *checker, uint32_t type)
{
    return spvw_is_marked(checker, type, SPVW_MARK_ANY_BLOCK);
}

/* Whether only one invocation sees the storage class. */
static inline bool spvw_storage_class_is_private(uint32_t storage_class)
{
    return storage_class == SPVW_STORAGE_CLASS_FUNCTION ||
           storage_class == SPVW_STORAGE_CLASS_PRIVATE;
}

#endif
