/* Scopes and memory semantics. A value that is not known yet passes every rule about values. */
#include "rules/core/scopes.h"

#include "rules/pattern.h"

enum {
    ACQUIRES = SPVW_MEMORY_SEMANTICS_ACQUIRE | SPVW_MEMORY_SEMANTICS_ACQUIRE_RELEASE,
    RELEASES = SPVW_MEMORY_SEMANTICS_RELEASE | SPVW_MEMORY_SEMANTICS_ACQUIRE_RELEASE,
    SEQUENTIAL = SPVW_MEMORY_SEMANTICS_SEQUENTIALLY_CONSISTENT,
    ORDERS = ACQUIRES | RELEASES | SEQUENTIAL,
    VULKAN_STORAGE = SPVW_MEMORY_SEMANTICS_UNIFORM_MEMORY | SPVW_MEMORY_SEMANTICS_WORKGROUP_MEMORY |
                     SPVW_MEMORY_SEMANTICS_IMAGE_MEMORY | SPVW_MEMORY_SEMANTICS_OUTPUT_MEMORY,
    VULKAN_ONLY = SPVW_MEMORY_SEMANTICS_OUTPUT_MEMORY | SPVW_MEMORY_SEMANTICS_MAKE_AVAILABLE |
                  SPVW_MEMORY_SEMANTICS_MAKE_VISIBLE | SPVW_MEMORY_SEMANTICS_VOLATILE
};

static bool known_word(const spvw_checker *checker, uint32_t id, uint32_t *value)
{
    uint64_t wide = 0;
    const bool known = spvw_constant_value(checker, id, &wide);

    *value = (uint32_t)wide;
    return known;
}

/* A shader's scopes and semantics are fixed, though NV cooperative matrices let them specialize. */
static bool match_control_word(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const uint32_t id = inst->words[word];
    uint32_t value = 0;

    if (!spvw_match_operand(checker, inst, word, SPVW_T_INT32)) {
        return false;
    }
    return known_word(checker, id, &value) ||
           !spvw_has_capability(checker, SPVW_CAPABILITY_SHADER) ||
           (spvw_has_capability(checker, SPVW_CAPABILITY_COOPERATIVE_MATRIX_NV) &&
            spvw_is_constant(checker, id)) ||
           spvw_fail(checker, inst, word, SPVW_CODE_OPERAND_NOT_CONSTANT,
                     "{operand} is {value}, which in a shader must be an OpConstant");
}

bool spvw_check_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    uint32_t scope = 0;

    return match_control_word(checker, inst, word) &&
           (!known_word(checker, inst->words[word], &scope) ||
            scope <= SPVW_SCOPE_SHADER_CALL_KHR ||
            spvw_fail(checker, inst, word, SPVW_CODE_SCOPE,
                      "{operand} is {value}, whose value names no scope"));
}

bool spvw_check_group_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    uint32_t scope = 0;

    return match_control_word(checker, inst, word) &&
           (!known_word(checker, inst->words[word], &scope) || scope == SPVW_SCOPE_SUBGROUP ||
            scope == SPVW_SCOPE_WORKGROUP ||
            spvw_fail(checker, inst, word, SPVW_CODE_SCOPE,
                      "{operand} is {value}, which must be the scope Subgroup or Workgroup"));
}

bool spvw_check_memory_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const bool vulkan = spvw_has_capability(checker, SPVW_CAPABILITY_VULKAN_MEMORY_MODEL);
    uint32_t scope = 0;

    if (!spvw_check_scope(checker, inst, word)) {
        return false;
    }
    if (!known_word(checker, inst->words[word], &scope)) {
        return true;
    }
    if (scope == SPVW_SCOPE_QUEUE_FAMILY && !vulkan) {
        return spvw_fail(checker, inst, word, SPVW_CODE_USE_NEEDS_FEATURE,
                         "{operand} is the scope QueueFamily, which needs VulkanMemoryModel");
    }
    return scope != SPVW_SCOPE_DEVICE || !vulkan ||
           spvw_has_capability(checker, SPVW_CAPABILITY_VULKAN_MEMORY_MODEL_DEVICE_SCOPE) ||
           spvw_fail(checker, inst, word, SPVW_CODE_USE_NEEDS_FEATURE,
                     "{operand} is the scope Device, which needs VulkanMemoryModelDeviceScope");
}

/* The functions below give a fault's message, or NULL. */
#define SEMANTICS(text) "{operand} is {value}, whose semantics " text

static const char *missing_capability(const spvw_checker *checker, uint32_t semantics)
{
    if ((semantics & SPVW_MEMORY_SEMANTICS_UNIFORM_MEMORY) != 0 &&
        !spvw_has_capability(checker, SPVW_CAPABILITY_SHADER)) {
        return SEMANTICS("need the capability Shader for UniformMemory");
    }
    if ((semantics & VULKAN_ONLY) != 0 &&
        !spvw_has_capability(checker, SPVW_CAPABILITY_VULKAN_MEMORY_MODEL)) {
        return SEMANTICS("need the capability VulkanMemoryModel");
    }
    return NULL;
}

static const char *order_conflict(uint32_t opcode, uint32_t semantics)
{
    const uint32_t order = semantics & ORDERS;
    const bool stores = opcode == SPVW_OP_ATOMIC_STORE || opcode == SPVW_OP_ATOMIC_FLAG_CLEAR;
    const bool barrier = opcode == SPVW_OP_CONTROL_BARRIER || opcode == SPVW_OP_MEMORY_BARRIER ||
                         opcode == SPVW_OP_MEMORY_NAMED_BARRIER;

    if ((order & (order - 1)) != 0) {
        return SEMANTICS("have more than one memory order");
    }
    if (stores && (order & ACQUIRES) != 0) {
        return SEMANTICS("acquire, which a store cannot");
    }
    if (opcode == SPVW_OP_ATOMIC_LOAD && (order & RELEASES) != 0) {
        return SEMANTICS("release, which a load cannot");
    }
    if ((semantics & SPVW_MEMORY_SEMANTICS_MAKE_AVAILABLE) != 0 && (order & RELEASES) == 0) {
        return SEMANTICS("have MakeAvailable, but do not release");
    }
    if ((semantics & SPVW_MEMORY_SEMANTICS_MAKE_VISIBLE) != 0 && (order & ACQUIRES) == 0) {
        return SEMANTICS("have MakeVisible, but do not acquire");
    }
    return barrier && (semantics & SPVW_MEMORY_SEMANTICS_VOLATILE) != 0
               ? SEMANTICS("are Volatile, which only an atomic instruction's can be")
               : NULL;
}

static const char *vulkan_conflict(const spvw_checker *checker, uint32_t opcode, uint32_t scope_id,
                                   uint32_t semantics)
{
    const bool ordered = (semantics & ORDERS) != 0;
    uint32_t scope = 0;

    if ((semantics & SEQUENTIAL) != 0) {
        return SEMANTICS("are SequentiallyConsistent, which the Vulkan memory model lacks");
    }
    if (!ordered && opcode == SPVW_OP_MEMORY_BARRIER) {
        return SEMANTICS("need a memory order in the Vulkan memory model");
    }
    if (ordered != ((semantics & VULKAN_STORAGE) != 0)) {
        return SEMANTICS("must have both a memory order and a storage class, or neither");
    }
    return ordered && known_word(checker, scope_id, &scope) && scope == SPVW_SCOPE_INVOCATION
               ? SEMANTICS("must be relaxed at the scope Invocation")
               : NULL;
}

static const char *unequal_conflict(const spvw_checker *checker, uint32_t equal, uint32_t unequal)
{
    const uint32_t added = unequal & ~equal;

    if ((added & SEQUENTIAL) != 0 || ((unequal & ORDERS) != 0 && (equal & ORDERS) == 0)) {
        return SEMANTICS("have a stronger order than those for an equal comparison");
    }
    if (checker->memory_model != SPVW_MEMORY_MODEL_VULKAN) {
        return NULL;
    }
    if ((added & (VULKAN_STORAGE | SPVW_MEMORY_SEMANTICS_MAKE_VISIBLE)) != 0) {
        return SEMANTICS("cover more than those for an equal comparison");
    }
    return ((equal ^ unequal) & SPVW_MEMORY_SEMANTICS_VOLATILE) != 0
               ? SEMANTICS("must be Volatile exactly if those for an equal comparison are")
               : NULL;
}

static bool match_semantics_at(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                               uint32_t scope_word)
{
    uint32_t semantics = 0;

    if (!match_control_word(checker, inst, word)) {
        return false;
    }
    if (!known_word(checker, inst->words[word], &semantics)) {
        return true;
    }
    const char *fault = missing_capability(checker, semantics);
    if (fault != NULL) {
        return spvw_fail(checker, inst, word, SPVW_CODE_USE_NEEDS_FEATURE, fault);
    }
    fault = order_conflict(inst->opcode, semantics);
    if (fault == NULL && checker->memory_model == SPVW_MEMORY_MODEL_VULKAN) {
        fault = vulkan_conflict(checker, inst->opcode, inst->words[scope_word], semantics);
    }
    return fault == NULL || spvw_fail(checker, inst, word, SPVW_CODE_MEMORY_SEMANTICS, fault);
}

bool spvw_check_semantics(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return match_semantics_at(checker, inst, word, word - 1);
}

bool spvw_check_unequal_semantics(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const char *fault = NULL;
    uint32_t equal = 0;
    uint32_t unequal = 0;

    if (!match_semantics_at(checker, inst, word, word - 2)) {
        return false;
    }
    if (!known_word(checker, inst->words[word], &unequal)) {
        return true;
    }
    if ((unequal & RELEASES) != 0) {
        fault = SEMANTICS("release, which a failed exchange cannot");
    } else if (known_word(checker, inst->words[word - 1], &equal)) {
        fault = unequal_conflict(checker, equal, unequal);
    }
    return fault == NULL || spvw_fail(checker, inst, word, SPVW_CODE_MEMORY_SEMANTICS, fault);
}
