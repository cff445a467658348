/* Rules for loads, stores and copies, and their memory operands. */
#include "rules/core/memory.h"

#include "rules/core/relaxed.h"
#include "rules/core/scopes.h"
#include "rules/pattern.h"

enum {
    ALIGNED = SPVW_MEMORY_ACCESS_ALIGNED,
    AVAILABLE = SPVW_MEMORY_ACCESS_MAKE_POINTER_AVAILABLE,
    VISIBLE = SPVW_MEMORY_ACCESS_MAKE_POINTER_VISIBLE,
    NON_PRIVATE = SPVW_MEMORY_ACCESS_NON_PRIVATE_POINTER,
    WITH_PARAMETERS = ALIGNED | AVAILABLE | VISIBLE | SPVW_MEMORY_ACCESS_ALIAS_SCOPE_INTEL_MASK |
                      SPVW_MEMORY_ACCESS_NO_ALIAS_INTEL_MASK
};

bool spvw_is_laid_out(const spvw_checker *checker, uint32_t storage_class)
{
    return (storage_class == SPVW_STORAGE_CLASS_UNIFORM ||
            storage_class == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
            storage_class == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER ||
            storage_class == SPVW_STORAGE_CLASS_PUSH_CONSTANT) &&
           spvw_has_capability(checker, SPVW_CAPABILITY_SHADER);
}

bool spvw_check_pointer_result(spvw_checker *checker, const spvw_inst *inst, bool typed)
{
    return spvw_opcode_of(checker, spvw_lane_pointer(checker, inst->type_id)) ==
               (typed ? SPVW_OP_TYPE_POINTER : SPVW_OP_TYPE_UNTYPED_POINTER_KHR) ||
           spvw_refuse(checker, inst, 1,
                       typed ? SPVW_RULE_POINTER_RESULT_TYPED : SPVW_RULE_POINTER_RESULT_UNTYPED);
}

/* The definition of the type of the pointer at inst->words[word]; or NULL, after reporting. */
static inline const uint32_t *pointer_type_at(spvw_checker *checker, const spvw_inst *inst,
                                              uint32_t word)
{
    const uint32_t *pointer = spvw_def(checker, inst->words[word]);

    if ((spvw_traits(checker, inst->words[word]) & (SPVW_IS_VALUE | SPVW_IS_POINTER)) !=
        (SPVW_IS_VALUE | SPVW_IS_POINTER)) {
        spvw_refuse(checker, inst, word, SPVW_RULE_POINTER_OPERAND);
        return NULL;
    }
    return spvw_def(checker, pointer[1]);
}

/* The same, for a pointer that is dereferenced. */
static inline const uint32_t *accessed_type_at(spvw_checker *checker, const spvw_inst *inst,
                                               uint32_t word)
{
    if (spvw_opcode_of(checker, inst->words[word]) == SPVW_OP_UNDEF &&
        checker->addressing_model == SPVW_ADDRESSING_MODEL_LOGICAL) {
        spvw_refuse(checker, inst, word, SPVW_RULE_POINTER_NOT_UNDEF);
        return NULL;
    }
    return pointer_type_at(checker, inst, word);
}

bool spvw_check_accessible(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return accessed_type_at(checker, inst, word) != NULL;
}

/* How many words the mask at inst->words[mask_word] and the parameters of its `bits` take. */
static uint32_t words_through(const spvw_inst *inst, uint32_t mask_word, uint32_t bits)
{
    uint32_t count = 1;

    for (bits &= inst->words[mask_word] & WITH_PARAMETERS; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

static bool is_power_of_two(uint32_t value)
{
    return value != 0 && (value & (value - 1)) == 0;
}

uint32_t spvw_memory_operand_words(const spvw_inst *inst, uint32_t mask_word)
{
    return words_through(inst, mask_word, UINT32_MAX);
}

static uint32_t largest_scalar_bytes(uint32_t holds)
{
    return (holds & SPVW_HAS_64_BITS) != 0                                          ? 8
           : (holds & SPVW_HAS_32_BITS) != 0                                        ? 4
           : (holds & (SPVW_HAS_INT16 | SPVW_HAS_FLOAT16 | SPVW_HAS_BFLOAT16)) != 0 ? 2
                                                                                    : 1;
}

static bool check_alignment(spvw_checker *checker, const spvw_inst *inst, uint32_t mask_word,
                            uint32_t pointer_type)
{
    const bool physical =
        spvw_storage_class(checker, pointer_type) == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER;

    if ((spvw_word(inst, mask_word) & ALIGNED) == 0) {
        return !physical || spvw_refuse(checker, inst, 0, SPVW_RULE_PHYSICAL_ACCESS_ALIGNED);
    }
    const uint32_t alignment = inst->words[mask_word + 1];
    if (!is_power_of_two(alignment)) {
        return spvw_refuse(checker, inst, mask_word + 1, SPVW_RULE_ALIGNMENT_POWER_OF_TWO);
    }
    if (!physical) {
        return true;
    }
    const uint32_t pointee = spvw_pointee(checker, pointer_type);
    const uint32_t least =
        largest_scalar_bytes(spvw_holds(checker, pointee != 0 ? pointee : inst->type_id));
    return alignment >= least || spvw_refuse_expecting(checker, inst, mask_word + 1,
                                                       SPVW_RULE_ALIGNMENT_COVERS_SCALAR, least);
}

static bool is_shared(uint32_t storage_class)
{
    return storage_class == SPVW_STORAGE_CLASS_UNIFORM ||
           storage_class == SPVW_STORAGE_CLASS_WORKGROUP ||
           storage_class == SPVW_STORAGE_CLASS_CROSS_WORKGROUP ||
           storage_class == SPVW_STORAGE_CLASS_GENERIC ||
           storage_class == SPVW_STORAGE_CLASS_IMAGE ||
           storage_class == SPVW_STORAGE_CLASS_STORAGE_BUFFER ||
           storage_class == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER;
}

/* The scope that is the parameter of `bit`, if the mask has that bit. */
static bool check_scope_of(spvw_checker *checker, const spvw_inst *inst, uint32_t mask_word,
                           uint32_t bit)
{
    return (inst->words[mask_word] & bit) == 0 ||
           spvw_check_memory_scope(checker, inst,
                                   mask_word + words_through(inst, mask_word, bit - 1));
}

static bool check_coherence(spvw_checker *checker, const spvw_inst *inst, uint32_t mask_word,
                            uint32_t pointer_type, uint32_t access)
{
    const uint32_t mask = inst->words[mask_word];
    spvw_rule fault = NULL;

    if ((mask & AVAILABLE) != 0 && (access & SPVW_WRITES) == 0) {
        fault = SPVW_RULE_MAKE_AVAILABLE_ON_WRITE;
    } else if ((mask & VISIBLE) != 0 && (access & SPVW_READS) == 0) {
        fault = SPVW_RULE_MAKE_VISIBLE_ON_READ;
    } else if ((mask & NON_PRIVATE) == 0) {
        fault = SPVW_RULE_COHERENT_ACCESS_NON_PRIVATE;
    } else if (!is_shared(spvw_storage_class(checker, pointer_type))) {
        fault = SPVW_RULE_NON_PRIVATE_IS_SHARED;
    }
    return fault != NULL ? spvw_refuse(checker, inst, mask_word, fault)
                         : check_scope_of(checker, inst, mask_word, AVAILABLE) &&
                               check_scope_of(checker, inst, mask_word, VISIBLE);
}

bool spvw_check_memory_operands(spvw_checker *checker, const spvw_inst *inst, uint32_t mask_word,
                                uint32_t pointer_word, uint32_t access)
{
    const uint32_t pointer_type = spvw_operand_type(checker, inst, pointer_word);

    return check_alignment(checker, inst, mask_word, pointer_type) &&
           ((spvw_word(inst, mask_word) & (AVAILABLE | VISIBLE | NON_PRIVATE)) == 0 ||
            check_coherence(checker, inst, mask_word, pointer_type, access));
}

/* Most loads and stores have no memory operands, or only a good alignment. */
static bool is_plain_access(const spvw_inst *inst, uint32_t mask_word, const uint32_t *pointer_type)
{
    const uint32_t *operands = inst->words + mask_word;

    return pointer_type[2] != SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER &&
           (inst->word_count == mask_word ||
            (operands[0] == ALIGNED && is_power_of_two(operands[1])));
}

/* For the type of inst->words[word], when the pointer does not say that it points to that. */
static bool check_untyped_access(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                 const uint32_t *pointer_type, spvw_rule mismatch)
{
    const uint32_t type = spvw_type_at(checker, inst, word);

    if (spvw_def_opcode(pointer_type) == SPVW_OP_TYPE_POINTER) {
        return spvw_refuse_expecting(checker, inst, word, mismatch, pointer_type[3]);
    }
    if ((spvw_holds(checker, type) & SPVW_HAS_LOGICAL_POINTER) != 0 &&
        !spvw_storage_class_is_private(pointer_type[2])) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_UNTYPED_ACCESS_LOGICAL_POINTER);
    }
    return !spvw_lacks_layout(checker, type) || !spvw_is_laid_out(checker, pointer_type[2]) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_UNTYPED_ACCESS_LAYOUT);
}

static bool points_to(const uint32_t *pointer_type, uint32_t type)
{
    return spvw_def_opcode(pointer_type) == SPVW_OP_TYPE_POINTER && pointer_type[3] == type;
}

bool spvw_check_load(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *pointer_type = accessed_type_at(checker, inst, 3);
    const uint32_t holds = spvw_holds(checker, inst->type_id);

    if (pointer_type == NULL) {
        return false;
    }
    if (!points_to(pointer_type, inst->type_id) &&
        !check_untyped_access(checker, inst, 1, pointer_type, SPVW_RULE_LOAD_MATCHES_POINTEE)) {
        return false;
    }
    if ((holds & SPVW_HAS_RUNTIME_ARRAY) != 0 &&
        !spvw_refuse(checker, inst, 1, SPVW_RULE_LOAD_NO_RUNTIME_ARRAY)) {
        return false;
    }
    if ((holds & checker->model.storage_only) != 0 &&
        (spvw_traits(checker, inst->type_id) & (SPVW_IS_SCALAR_OR_VECTOR | SPVW_IS_MATRIX)) == 0) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_LOAD_NARROW_AGGREGATE);
    }
    if (pointer_type[2] == SPVW_STORAGE_CLASS_OUTPUT &&
        !spvw_bar(checker, inst, SPVW_IN_MESH_EXT, SPVW_RULE_LOAD_NO_MESH_OUTPUT)) {
        return false;
    }
    return is_plain_access(inst, 4, pointer_type) ||
           spvw_check_memory_operands(checker, inst, 4, 3, SPVW_READS);
}

static bool check_writable(spvw_checker *checker, const spvw_inst *inst, uint32_t storage_class)
{
    switch (storage_class) {
    case SPVW_STORAGE_CLASS_UNIFORM_CONSTANT:
    case SPVW_STORAGE_CLASS_INPUT:
    case SPVW_STORAGE_CLASS_PUSH_CONSTANT:
    case SPVW_STORAGE_CLASS_SHADER_RECORD_BUFFER_KHR:
        return spvw_refuse(checker, inst, 1, SPVW_RULE_STORE_WRITABLE);
    case SPVW_STORAGE_CLASS_HIT_ATTRIBUTE_KHR:
        return spvw_bar(checker, inst, SPVW_IN_ANY_HIT | SPVW_IN_CLOSEST_HIT,
                        SPVW_RULE_STORE_NO_HIT_ATTRIBUTE);
    default:
        return true;
    }
}

bool spvw_check_store(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t *pointer_type = accessed_type_at(checker, inst, 1);
    const uint32_t object_type = spvw_type_of(checker, inst->words[2]);

    if (pointer_type == NULL || !check_writable(checker, inst, pointer_type[2])) {
        return false;
    }
    if (!points_to(pointer_type, object_type) &&
        !spvw_may_store_as(checker, inst, object_type, spvw_def_word(pointer_type, 3)) &&
        !check_untyped_access(checker, inst, 2, pointer_type, SPVW_RULE_STORE_MATCHES_POINTEE)) {
        return false;
    }
    if (spvw_opcode_of(checker, object_type) == SPVW_OP_TYPE_VOID) {
        return spvw_refuse(checker, inst, 2, SPVW_RULE_STORE_NOT_VOID);
    }
    return is_plain_access(inst, 3, pointer_type) ||
           spvw_check_memory_operands(checker, inst, 3, 1, SPVW_WRITES);
}

/* One set of memory operands serves both pointers. Of two, the first is the target's. */
static bool check_copy_operands(spvw_checker *checker, const spvw_inst *inst, uint32_t first)
{
    const uint32_t second =
        first < inst->word_count ? first + words_through(inst, first, WITH_PARAMETERS) : first;

    if (second >= inst->word_count) {
        return spvw_check_memory_operands(checker, inst, first, 1, SPVW_READS | SPVW_WRITES) &&
               spvw_check_memory_operands(checker, inst, first, 2, SPVW_READS | SPVW_WRITES);
    }
    return (spvw_has_version(checker, 4) ||
            spvw_refuse(checker, inst, second, SPVW_RULE_COPY_TWO_OPERAND_SETS)) &&
           spvw_check_memory_operands(checker, inst, first, 1, SPVW_WRITES) &&
           spvw_check_memory_operands(checker, inst, second, 2, SPVW_READS);
}

static bool check_copy_pointers(spvw_checker *checker, const spvw_inst *inst)
{
    for (uint32_t word = 1; word <= 2; word++) {
        const uint32_t *type = pointer_type_at(checker, inst, word);

        if (type == NULL || (type[2] == SPVW_STORAGE_CLASS_CODE_SECTION_INTEL &&
                             !spvw_refuse(checker, inst, word, SPVW_RULE_POINTER_TO_DATA))) {
            return false;
        }
    }
    return true;
}

bool spvw_check_copy_memory(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t target = spvw_pointee(checker, spvw_operand_type(checker, inst, 1));
    const uint32_t source = spvw_pointee(checker, spvw_operand_type(checker, inst, 2));
    const uint32_t copied = target != 0 ? target : source;

    if (!check_copy_pointers(checker, inst)) {
        return false;
    }
    if (copied == 0 || spvw_opcode_of(checker, copied) == SPVW_OP_TYPE_VOID) {
        return spvw_refuse(checker, inst, 0, SPVW_RULE_COPY_HAS_TYPE);
    }
    if (source != 0 && source != copied) {
        return spvw_refuse_expecting(checker, inst, 2, SPVW_RULE_COPY_TYPES_MATCH, target);
    }
    if (spvw_is_storage_only(checker, target)) {
        return spvw_refuse(checker, inst, 1, SPVW_RULE_COPY_NOT_STORAGE_ONLY);
    }
    return check_copy_operands(checker, inst, 3);
}

/* The fewest bytes that a shader may copy to or from the pointer at inst->words[word]. */
static uint32_t copy_unit(const spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t storage_class =
        spvw_storage_class(checker, spvw_operand_type(checker, inst, word));

    if ((checker->model.storage_only & SPVW_HAS_INT8) == 0 ||
        spvw_stores_narrow(checker, storage_class, 8)) {
        return 1;
    }
    return (checker->model.storage_only & SPVW_HAS_INT16) == 0 ||
                   spvw_stores_narrow(checker, storage_class, 16)
               ? 2
               : 4;
}

bool spvw_check_copy_memory_sized(spvw_checker *checker, const spvw_inst *inst)
{
    uint64_t size = 0;

    if (!check_copy_pointers(checker, inst) || !spvw_match_operand(checker, inst, 3, SPVW_T_INT)) {
        return false;
    }
    if (spvw_constant_if_known(checker, inst->words[3], &size) &&
        (size == 0 || spvw_is_negative(checker, inst->words[3], size))) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_COPY_SIZE_POSITIVE);
    }
    if ((uint32_t)size % copy_unit(checker, inst, 1) != 0 ||
        (uint32_t)size % copy_unit(checker, inst, 2) != 0) {
        return spvw_refuse(checker, inst, 3, SPVW_RULE_COPY_SIZE_UNIT);
    }
    return check_copy_operands(checker, inst, 4);
}
