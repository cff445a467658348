/* What the rules for a device share.
 *
 * They run in one sweep over the finished model: the declarations and the functions, then the
 * capabilities, entry points and modes, and then each @end. The sweep passes over what only the
 * entry points that are not judged use. The checks that a caller may leave until it creates a
 * pipeline have the condition `!before-pipeline`. */
#ifndef SPVW_CLIENT_VULKAN_RUNTIME_RUNTIME_H
#define SPVW_CLIENT_VULKAN_RUNTIME_RUNTIME_H

#include "client/vulkan/device/demands.h"
#include "module/notes.h"

/* The words of OpEntryPoint, of an execution mode and of a variable. */
enum { SPVW_ENTRY_MODEL = 1, SPVW_ENTRY_FUNCTION = 2 };
enum { SPVW_MODE_WORD = 2, SPVW_MODE_OPERAND = 3 };
enum { SPVW_VARIABLE_CLASS = 3 };

/* A rule, and the item that it demands. */
typedef struct spvw_clause {
    spvw_rule rule;
    spvw_vk item;
} spvw_clause;

#define SPVW_CLAUSE(rule, item)                                                                    \
    {                                                                                              \
        SPVW_RULE_VK_##rule, SPVW_VK_##item                                                        \
    }

static inline spvw_runtime_state *spvw_runtime(spvw_checker *checker)
{
    return &spvw_state(checker)->runtime;
}

bool spvw_runtime_sweep(spvw_checker *checker);

/* Runs `check` on each judged declaration and instruction of a function. It is for the rules that
 * few modules come near, so that the sweep need not stop at common opcodes. */
bool spvw_check_each_judged(spvw_checker *checker, spvw_inst_check *check);

/* Whether the device is known to have a feature, or a limit to admit a value. While needs are being
 * found neither is, so that a rule which these cut short still makes its demand. */
static inline bool spvw_surely_has(const spvw_checker *checker, spvw_vk feature)
{
    return spvw_device_value(checker, feature) != 0;
}

static inline bool spvw_surely_admits(const spvw_checker *checker, spvw_vk limit, int64_t value)
{
    return !spvw_finds_needs(checker) && spvw_vk_admits(spvw_device_of(checker), limit, value);
}

/* Demands a feature, but only of a device that has VK_KHR_portability_subset. */
static inline bool spvw_demand_portably(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                        spvw_rule rule, spvw_vk feature)
{
    return !spvw_surely_has(checker, SPVW_VK_KHR_PORTABILITY_SUBSET) ||
           spvw_demand(checker, inst, word, rule, feature);
}

/* Demands that a limit is at least `count`. */
static inline bool spvw_demand_count(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                     spvw_rule rule, spvw_vk limit, uint64_t count)
{
    return spvw_demand_limit(checker, inst, word, rule, limit,
                             count < INT64_MAX ? (int64_t)count : INT64_MAX);
}

/* Demands that a mask has each stage that leads to the instruction. */
bool spvw_demand_stages(spvw_checker *checker, const spvw_inst *inst, uint32_t word, spvw_rule rule,
                        spvw_vk mask);

/* 0, 1 or 2 for a type of IEEE floats of 16, 32 or 64 bits; otherwise SPVW_FLOAT_WIDTHS. */
enum { SPVW_FLOAT_WIDTHS = 3 };
uint32_t spvw_float_rank(const spvw_checker *checker, uint32_t type);

/* The id of a part of a constant composite. Any other id stands for each of its own parts. */
uint32_t spvw_part_of(const spvw_checker *checker, uint32_t id, uint32_t index);

/* As spvw_constant_if_known, for a component of a vector. A scalar is each of its own. */
bool spvw_known_component(spvw_checker *checker, uint32_t id, uint32_t index, uint64_t *value);

/* Gives the bits of a 32-bit float that is a constant which specialization cannot change. */
bool spvw_fixed_float(const spvw_checker *checker, uint32_t id, uint32_t *bits);

/* A built-in among an entry point's inputs or outputs. Both are 0 if it is not there. */
typedef struct spvw_listed_built_in {
    uint32_t word; /* that lists its variable */
    uint32_t type; /* of the variable or the member */
} spvw_listed_built_in;

/* Returns false if the check must end. */
bool spvw_find_built_in(spvw_checker *checker, const spvw_inst *entry, uint32_t storage_class,
                        uint32_t built_in, spvw_listed_built_in *found);

/* The least bytes that a MeshEXT entry point's outputs take. Returns false if the check must end.
 */
bool spvw_mesh_output_bytes(spvw_checker *checker, const spvw_inst *entry, uint64_t *bytes);

#endif
