/* The constants that a ray may not have, and the modes under which none may be traced. */
#include "client/vulkan/runtime/runtime.h"

/* Each family of instructions has its own VUIDs for the same faults, or none. */
typedef struct ray_rules {
    uint32_t flags_word, origin_word; /* Tmin, the direction, Tmax and any time follow the origin */
    spvw_rule number, finite, positive, ordered, time, skips, faces, opacity;
} ray_rules;

#define EXTENT_RULES(family)                                                                       \
    SPVW_RULE_VK_##family##_RAY_NUMBER, SPVW_RULE_VK_##family##_RAY_FINITE,                        \
        SPVW_RULE_VK_##family##_RAY_POSITIVE, SPVW_RULE_VK_##family##_RAY_ORDERED
#define FLAG_RULES(family)                                                                         \
    SPVW_RULE_VK_##family##_RAY_SKIPS, SPVW_RULE_VK_##family##_RAY_FACES,                          \
        SPVW_RULE_VK_##family##_RAY_OPACITY

static const ray_rules *ray_rules_of(uint32_t opcode)
{
    static const ray_rules query = {3, 5, EXTENT_RULES(QUERY), NULL, FLAG_RULES(QUERY)};
    static const ray_rules trace = {2, 7, EXTENT_RULES(TRACE), NULL, FLAG_RULES(TRACE)};
    static const ray_rules motion = {
        0, 7, EXTENT_RULES(MOTION), SPVW_RULE_VK_MOTION_RAY_TIME, NULL, NULL, NULL};
    static const ray_rules nv_hit = {3, 8, EXTENT_RULES(NV_HIT), SPVW_RULE_VK_NV_HIT_RAY_TIME,
                                     FLAG_RULES(NV_HIT)};
    static const ray_rules hit = {3, 8, EXTENT_RULES(HIT), SPVW_RULE_VK_HIT_RAY_TIME,
                                  FLAG_RULES(HIT)};

    switch (opcode) {
    case SPVW_OP_RAY_QUERY_INITIALIZE_KHR:
        return &query;
    case SPVW_OP_TRACE_RAY_KHR:
        return &trace;
    case SPVW_OP_TRACE_RAY_MOTION_NV:
        return &motion;
    case SPVW_OP_HIT_OBJECT_TRACE_RAY_NV:
    case SPVW_OP_HIT_OBJECT_TRACE_RAY_MOTION_NV:
        return &nv_hit;
    default:
        return &hit;
    }
}

/* An integer that is known, or else 0. */
static uint32_t known_operand(const spvw_checker *checker, const spvw_inst *inst, uint32_t word)
{
    uint64_t value;

    return spvw_constant_if_known(checker, inst->words[word], &value) ? (uint32_t)value : 0;
}

static bool check_exclusive_flags(spvw_checker *checker, const spvw_inst *inst, uint32_t word,
                                  uint32_t mask, spvw_rule rule)
{
    const uint32_t flags = known_operand(checker, inst, word) & mask;

    return (flags & (flags - 1)) == 0 || spvw_refuse(checker, inst, word, rule);
}

static bool check_ray_flags(spvw_checker *checker, const spvw_inst *inst, const ray_rules *rules)
{
    enum {
        SKIPS = SPVW_RAY_FLAGS_SKIP_TRIANGLES_KHR | SPVW_RAY_FLAGS_SKIP_AAB_BS_KHR,
        FACES = SPVW_RAY_FLAGS_SKIP_TRIANGLES_KHR | SPVW_RAY_FLAGS_CULL_BACK_FACING_TRIANGLES_KHR |
                SPVW_RAY_FLAGS_CULL_FRONT_FACING_TRIANGLES_KHR,
        OPACITY = SPVW_RAY_FLAGS_OPAQUE_KHR | SPVW_RAY_FLAGS_NO_OPAQUE_KHR |
                  SPVW_RAY_FLAGS_CULL_OPAQUE_KHR | SPVW_RAY_FLAGS_CULL_NO_OPAQUE_KHR
    };

    return check_exclusive_flags(checker, inst, rules->flags_word, SKIPS, rules->skips) &&
           check_exclusive_flags(checker, inst, rules->flags_word, FACES, rules->faces) &&
           check_exclusive_flags(checker, inst, rules->flags_word, OPACITY, rules->opacity);
}

/* Floats that are not negative are ordered as their bits are. */
#define FLOAT_SIGN 0x80000000u
#define FLOAT_INFINITY 0x7F800000u
#define FLOAT_ONE 0x3F800000u

static spvw_rule ray_float_fault(const spvw_checker *checker, uint32_t id, bool is_vector,
                                 const ray_rules *rules)
{
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t bits;

        if (!spvw_fixed_float(checker, spvw_part_of(checker, id, i), &bits)) {
            continue;
        }
        if ((bits & ~FLOAT_SIGN) > FLOAT_INFINITY) {
            return rules->number;
        }
        if (is_vector ? (bits & ~FLOAT_SIGN) == FLOAT_INFINITY : bits > FLOAT_SIGN) {
            return is_vector ? rules->finite : rules->positive;
        }
    }
    return NULL;
}

bool spvw_check_vk_ray_operands(spvw_checker *checker, const spvw_inst *inst)
{
    const ray_rules *rules = ray_rules_of(inst->opcode);
    const uint32_t origin = rules->origin_word, t_min = origin + 1, t_max = origin + 3;
    uint32_t least, most, time;

    for (uint32_t word = origin; word <= t_max; word++) {
        const spvw_rule fault =
            ray_float_fault(checker, inst->words[word], word != t_min && word != t_max, rules);

        if (fault != NULL) {
            return spvw_refuse(checker, inst, word, fault);
        }
    }
    if (spvw_fixed_float(checker, inst->words[t_min], &least) &&
        spvw_fixed_float(checker, inst->words[t_max], &most) &&
        (least & ~FLOAT_SIGN) > (most & ~FLOAT_SIGN)) {
        return spvw_refuse(checker, inst, t_min, rules->ordered);
    }
    /* Without motion, a payload stands there, which is no float. */
    if (rules->time != NULL && spvw_fixed_float(checker, inst->words[t_max + 1], &time) &&
        time > FLOAT_ONE && time != FLOAT_SIGN) {
        return spvw_refuse(checker, inst, t_max + 1, rules->time);
    }
    return rules->flags_word == 0 || check_ray_flags(checker, inst, rules);
}

/* SPV_NV_ray_tracing has this opcode too, without the limit. */
bool spvw_check_vk_hit_kind(spvw_checker *checker, const spvw_inst *inst)
{
    enum { KIND = 4, LAST_KIND = 127 };

    return known_operand(checker, inst, KIND) <= LAST_KIND ||
           !spvw_has_capability(checker, SPVW_CAPABILITY_RAY_TRACING_KHR) ||
           spvw_refuse(checker, inst, KIND, SPVW_RULE_VK_HIT_KIND);
}

bool spvw_check_vk_record_index(spvw_checker *checker, const spvw_inst *inst)
{
    enum { INDEX = 2 };

    return spvw_demand_count(checker, inst, INDEX, SPVW_RULE_VK_RECORD_INDEX,
                             SPVW_VK_MAX_SHADER_BINDING_TABLE_RECORD_INDEX,
                             known_operand(checker, inst, INDEX));
}

bool spvw_check_vk_repacking(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t reach = spvw_runtime(checker)->reach;

    return ((reach & SPVW_WITH_UNIFORM_CONTROL_FLOW) == 0 ||
            spvw_refuse(checker, inst, 0, SPVW_RULE_VK_UNIFORM_FLOW_REPACKS)) &&
           ((reach & SPVW_WITH_MAXIMAL_RECONVERGENCE) == 0 ||
            spvw_refuse(checker, inst, 0, SPVW_RULE_VK_RECONVERGENCE_REPACKS));
}
