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

/* A shader's scopes and semantics are fixed. KHR cooperative matrices let scopes specialize, and NV
 * ones both. */
static bool may_specialize(const spvw_checker *checker, bool is_scope)
{
    return spvw_has_capability(checker, SPVW_CAPABILITY_COOPERATIVE_MATRIX_NV) ||
           (is_scope && spvw_has_capability(checker, SPVW_CAPABILITY_COOPERATIVE_MATRIX_KHR));
}

static bool match_control_word(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                               bool is_scope)
{
    const uint32_t id = inst->words[word];
    uint32_t value = 0;

    if (!spvw_match_operand(checker, inst, word, SPVW_T_INT32)) {
        return false;
    }
    return known_word(checker, id, &value) ||
           !spvw_has_capability(checker, SPVW_CAPABILITY_SHADER) ||
           (may_specialize(checker, is_scope) && spvw_is_constant(checker, id)) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_SCOPE_OR_SEMANTICS_CONSTANT);
}

bool spvw_check_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    uint32_t scope = 0;

    return match_control_word(checker, inst, word, true) &&
           (!known_word(checker, inst->words[word], &scope) ||
            scope <= SPVW_SCOPE_SHADER_CALL_KHR ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SCOPE_KNOWN));
}

bool spvw_check_group_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    uint32_t scope = 0;

    return match_control_word(checker, inst, word, true) &&
           (!known_word(checker, inst->words[word], &scope) || scope == SPVW_SCOPE_SUBGROUP ||
            scope == SPVW_SCOPE_WORKGROUP ||
            spvw_refuse(checker, inst, word, SPVW_RULE_GROUP_SCOPE));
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
        return spvw_refuse(checker, inst, word, SPVW_RULE_SCOPE_QUEUE_FAMILY_CAPABILITY);
    }
    return scope != SPVW_SCOPE_DEVICE || !vulkan ||
           spvw_has_capability(checker, SPVW_CAPABILITY_VULKAN_MEMORY_MODEL_DEVICE_SCOPE) ||
           spvw_refuse(checker, inst, word, SPVW_RULE_SCOPE_DEVICE_CAPABILITY);
}

static bool check_order(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                        uint32_t semantics)
{
    const uint32_t opcode = inst->opcode;
    const uint32_t order = semantics & ORDERS;
    const bool stores = opcode == SPVW_OP_ATOMIC_STORE || opcode == SPVW_OP_ATOMIC_FLAG_CLEAR;
    const bool barrier = opcode == SPVW_OP_CONTROL_BARRIER || opcode == SPVW_OP_MEMORY_BARRIER ||
                         opcode == SPVW_OP_MEMORY_NAMED_BARRIER;

    return ((order & (order - 1)) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_ONE_ORDER)) &&
           (!stores || (order & ACQUIRES) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_STORE_ORDER)) &&
           (opcode != SPVW_OP_ATOMIC_LOAD || (order & RELEASES) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_LOAD_ORDER)) &&
           ((semantics & SPVW_MEMORY_SEMANTICS_MAKE_AVAILABLE) == 0 || (order & RELEASES) != 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_AVAILABLE_RELEASES)) &&
           ((semantics & SPVW_MEMORY_SEMANTICS_MAKE_VISIBLE) == 0 || (order & ACQUIRES) != 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_VISIBLE_ACQUIRES)) &&
           (!barrier || (semantics & SPVW_MEMORY_SEMANTICS_VOLATILE) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_VOLATILE_ATOMIC));
}

static bool has_vulkan_semantics(const spvw_checker *checker)
{
    return checker->memory_model == SPVW_MEMORY_MODEL_VULKAN ||
           spvw_when(checker, SPVW_WHEN_VULKAN);
}

static bool check_vulkan_order(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                               uint32_t scope_id, uint32_t semantics)
{
    const bool ordered = (semantics & ORDERS) != 0;
    uint32_t scope = 0;

    return ((semantics & SEQUENTIAL) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_NOT_SEQUENTIAL)) &&
           (ordered || inst->opcode != SPVW_OP_MEMORY_BARRIER ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_BARRIER_ORDERED)) &&
           (ordered == ((semantics & VULKAN_STORAGE) != 0) ||
            spvw_refuse(checker, inst, word,
                        ordered ? SPVW_RULE_SEMANTICS_ORDER_WITH_STORAGE
                                : SPVW_RULE_SEMANTICS_STORAGE_WITH_ORDER)) &&
           (!ordered || !known_word(checker, scope_id, &scope) || scope != SPVW_SCOPE_INVOCATION ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_INVOCATION_RELAXED));
}

static bool match_semantics_at(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                               uint32_t scope_word)
{
    uint32_t semantics = 0;

    if (!match_control_word(checker, inst, word, false)) {
        return false;
    }
    if (!known_word(checker, inst->words[word], &semantics)) {
        return true;
    }
    return ((semantics & SPVW_MEMORY_SEMANTICS_UNIFORM_MEMORY) == 0 ||
            spvw_has_capability(checker, SPVW_CAPABILITY_SHADER) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_UNIFORM_CAPABILITY)) &&
           ((semantics & VULKAN_ONLY) == 0 ||
            spvw_has_capability(checker, SPVW_CAPABILITY_VULKAN_MEMORY_MODEL) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_SEMANTICS_VULKAN_CAPABILITY)) &&
           check_order(checker, inst, word, semantics) &&
           (!has_vulkan_semantics(checker) ||
            check_vulkan_order(checker, inst, word, inst->words[scope_word], semantics));
}

bool spvw_check_semantics(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    return match_semantics_at(checker, inst, word, word - 1);
}

bool spvw_check_unequal_semantics(spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    const bool vulkan = has_vulkan_semantics(checker);
    uint32_t equal = 0;
    uint32_t unequal = 0;

    if (!match_semantics_at(checker, inst, word, word - 2)) {
        return false;
    }
    if (!known_word(checker, inst->words[word], &unequal)) {
        return true;
    }
    if ((unequal & RELEASES) != 0) {
        return spvw_refuse(checker, inst, word, SPVW_RULE_UNEQUAL_SEMANTICS_NO_RELEASE);
    }
    if (!known_word(checker, inst->words[word - 1], &equal)) {
        return true;
    }
    const uint32_t added = unequal & ~equal;
    return (((added & SEQUENTIAL) == 0 && ((unequal & ORDERS) == 0 || (equal & ORDERS) != 0)) ||
            spvw_refuse(checker, inst, word, SPVW_RULE_UNEQUAL_SEMANTICS_ORDER)) &&
           (!vulkan || (added & VULKAN_STORAGE) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_UNEQUAL_SEMANTICS_STORAGE)) &&
           (!vulkan || (added & SPVW_MEMORY_SEMANTICS_MAKE_VISIBLE) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_UNEQUAL_SEMANTICS_VISIBLE)) &&
           (!vulkan || ((equal ^ unequal) & SPVW_MEMORY_SEMANTICS_VOLATILE) == 0 ||
            spvw_refuse(checker, inst, word, SPVW_RULE_UNEQUAL_SEMANTICS_VOLATILE));
}
