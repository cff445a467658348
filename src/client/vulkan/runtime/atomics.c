/* The features that atomics need, by their type and storage class. */
#include "client/scope_operands.h"
#include "client/vulkan/runtime/runtime.h"
#include "client/vulkan/standalone/storage_classes.h"

enum { ATOMIC_MOVES, ATOMIC_ADDS, ATOMIC_COMPARES, ATOMIC_KINDS };

#define BY_KIND(name)                                                                              \
    {                                                                                              \
        SPVW_VK_SHADER_##name##_ATOMICS, SPVW_VK_SHADER_##name##_ATOMIC_ADD,                       \
            SPVW_VK_SHADER_##name##_ATOMIC_MIN_MAX                                                 \
    }

/* The VUIDs ask only for one feature of many, but each feature's own text says what it covers. */
typedef struct float_atomics {
    uint32_t storage_class; /* the one that `without_any` is about */
    spvw_rule without_any;
    uint16_t features[SPVW_FLOAT_WIDTHS][ATOMIC_KINDS];
} float_atomics;

static const float_atomics *float_atomics_of(uint32_t storage_class)
{
    static const float_atomics in_buffers = {
        SPVW_STORAGE_CLASS_STORAGE_BUFFER,
        SPVW_RULE_VK_BUFFER_FLOAT_ATOMIC,
        {BY_KIND(BUFFER_FLOAT16), BY_KIND(BUFFER_FLOAT32), BY_KIND(BUFFER_FLOAT64)}};
    static const float_atomics in_workgroups = {
        SPVW_STORAGE_CLASS_WORKGROUP,
        SPVW_RULE_VK_SHARED_FLOAT_ATOMIC,
        {BY_KIND(SHARED_FLOAT16), BY_KIND(SHARED_FLOAT32), BY_KIND(SHARED_FLOAT64)}};
    static const float_atomics in_images = {SPVW_STORAGE_CLASS_IMAGE,
                                            SPVW_RULE_VK_IMAGE_FLOAT_ATOMIC,
                                            {{SPVW_VK_NONE}, BY_KIND(IMAGE_FLOAT32)}};

    switch (storage_class) {
    case SPVW_STORAGE_CLASS_IMAGE:
        return &in_images;
    case SPVW_STORAGE_CLASS_WORKGROUP:
    case SPVW_STORAGE_CLASS_TASK_PAYLOAD_WORKGROUP_EXT:
        return &in_workgroups;
    default:
        return &in_buffers;
    }
}

static bool has_any_float_atomics(const spvw_checker *checker, const float_atomics *place)
{
    for (uint32_t rank = 0; rank < SPVW_FLOAT_WIDTHS; rank++) {
        for (uint32_t kind = 0; kind < ATOMIC_KINDS; kind++) {
            if (spvw_surely_has(checker, (spvw_vk)place->features[rank][kind])) {
                return true;
            }
        }
    }
    return false;
}

static bool check_float_atomic(spvw_checker *checker, const spvw_inst *inst, uint32_t storage_class,
                               uint32_t rank)
{
    static const spvw_rule by_width[SPVW_FLOAT_WIDTHS] = {
        SPVW_RULE_VK_FLOAT_ATOMIC_16, SPVW_RULE_VK_FLOAT_ATOMIC_32, SPVW_RULE_VK_FLOAT_ATOMIC_64};
    const float_atomics *place = float_atomics_of(storage_class);
    const uint32_t kind =
        inst->opcode == SPVW_OP_ATOMIC_F_ADD_EXT ? ATOMIC_ADDS
        : inst->opcode == SPVW_OP_ATOMIC_F_MIN_EXT || inst->opcode == SPVW_OP_ATOMIC_F_MAX_EXT
            ? ATOMIC_COMPARES
            : ATOMIC_MOVES;
    const spvw_vk feature = (spvw_vk)place->features[rank][kind];

    return feature == SPVW_VK_NONE || spvw_surely_has(checker, feature) ||
           spvw_demand(checker, inst, 0,
                       storage_class != place->storage_class ||
                               has_any_float_atomics(checker, place)
                           ? by_width[rank]
                           : place->without_any,
                       feature);
}

/* 64-bit images and vectors of halves have capabilities of their own, which need their features. */
bool spvw_check_vk_atomic_type(spvw_checker *checker, const spvw_inst *inst)
{
    enum { STORED = 4 };
    const uint32_t type =
        inst->type_id != 0 ? inst->type_id : spvw_operand_type(checker, inst, STORED);
    const uint32_t storage_class = spvw_class_at(checker, inst, spvw_atomic_pointer_word(inst));

    if (spvw_is(checker, type, SPVW_IS_FLOAT | SPVW_IS_SCALAR)) {
        const uint32_t rank = spvw_float_rank(checker, type);

        return rank == SPVW_FLOAT_WIDTHS || check_float_atomic(checker, inst, storage_class, rank);
    }
    if (spvw_component_width(checker, type) != 64) {
        return true;
    }
    if (storage_class == SPVW_STORAGE_CLASS_WORKGROUP) {
        return spvw_demand(checker, inst, 0, SPVW_RULE_VK_SHARED_INT64_ATOMIC,
                           SPVW_VK_SHADER_SHARED_INT64_ATOMICS);
    }
    return (storage_class != SPVW_STORAGE_CLASS_STORAGE_BUFFER &&
            storage_class != SPVW_STORAGE_CLASS_UNIFORM) ||
           spvw_demand(checker, inst, 0, SPVW_RULE_VK_BUFFER_INT64_ATOMIC,
                       SPVW_VK_SHADER_BUFFER_INT64_ATOMICS);
}
