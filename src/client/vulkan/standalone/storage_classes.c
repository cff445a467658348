/* Vulkan's storage classes: the pointer types that each may have, and the stages that may use it.
 */
#include "client/vulkan/standalone/storage_classes.h"

#include "client/vulkan/standalone/uses.h"
#include "module/notes.h"

typedef struct class_row {
    uint16_t storage_class;
    uint16_t flags;
} class_row;

#define CLASS_ROW(name, flags)                                                                     \
    {                                                                                              \
        SPVW_STORAGE_CLASS_##name, SPVW_CLASS_KNOWN | (flags)                                      \
    }
#define CORE_CLASS_ROW(name, flags) [SPVW_STORAGE_CLASS_##name] = CLASS_ROW(name, flags)

enum {
    BUFFER_FLAGS = SPVW_CLASS_LAID_OUT | SPVW_CLASS_LONG_VECTORS | SPVW_CLASS_UNTYPED_POINTERS,
    OWN_MEMORY_FLAGS = SPVW_CLASS_INITIALIZERS | SPVW_CLASS_LONG_VECTORS
};

/* Those of the core stand at their numbers. */
static const class_row class_rows[] = {
    CORE_CLASS_ROW(UNIFORM_CONSTANT, SPVW_CLASS_RESOURCE | SPVW_CLASS_UNTYPED_POINTERS),
    CORE_CLASS_ROW(INPUT, SPVW_CLASS_VARYING),
    CORE_CLASS_ROW(UNIFORM, BUFFER_FLAGS | SPVW_CLASS_RESOURCE),
    CORE_CLASS_ROW(OUTPUT, SPVW_CLASS_VARYING | SPVW_CLASS_INITIALIZERS),
    CORE_CLASS_ROW(WORKGROUP, OWN_MEMORY_FLAGS | SPVW_CLASS_SHARED | SPVW_CLASS_UNTYPED_POINTERS),
    CORE_CLASS_ROW(PRIVATE, OWN_MEMORY_FLAGS),
    CORE_CLASS_ROW(FUNCTION, OWN_MEMORY_FLAGS),
    CORE_CLASS_ROW(PUSH_CONSTANT, BUFFER_FLAGS | SPVW_CLASS_PUSH_CONSTANT),
    CORE_CLASS_ROW(IMAGE, SPVW_CLASS_UNTYPED_POINTERS),
    CORE_CLASS_ROW(STORAGE_BUFFER, BUFFER_FLAGS | SPVW_CLASS_RESOURCE | SPVW_CLASS_SHARED),
    CLASS_ROW(PHYSICAL_STORAGE_BUFFER, BUFFER_FLAGS | SPVW_CLASS_SHARED),
    CLASS_ROW(RAY_PAYLOAD_KHR, 0),
    CLASS_ROW(INCOMING_RAY_PAYLOAD_KHR, SPVW_CLASS_INCOMING_PAYLOAD),
    CLASS_ROW(HIT_ATTRIBUTE_KHR, SPVW_CLASS_HIT_ATTRIBUTE),
    CLASS_ROW(CALLABLE_DATA_KHR, 0),
    CLASS_ROW(INCOMING_CALLABLE_DATA_KHR, SPVW_CLASS_INCOMING_CALLABLE_DATA),
    CLASS_ROW(SHADER_RECORD_BUFFER_KHR, SPVW_CLASS_LAID_OUT | SPVW_CLASS_LONG_VECTORS),
    CLASS_ROW(TASK_PAYLOAD_WORKGROUP_EXT, 0),
    CLASS_ROW(HIT_OBJECT_ATTRIBUTE_NV, 0),
    CLASS_ROW(HIT_OBJECT_ATTRIBUTE_EXT, 0),
    CLASS_ROW(TILE_IMAGE_EXT, 0),
    CLASS_ROW(TILE_ATTACHMENT_QCOM, SPVW_CLASS_RESOURCE),
    CLASS_ROW(NODE_PAYLOAD_AMDX, 0),
};

uint32_t spvw_class_flags(uint32_t storage_class)
{
    if (storage_class <= SPVW_STORAGE_CLASS_STORAGE_BUFFER) {
        return class_rows[storage_class].flags;
    }
    for (size_t i = SPVW_STORAGE_CLASS_STORAGE_BUFFER + 1;
         i < sizeof class_rows / sizeof class_rows[0]; i++) {
        if (class_rows[i].storage_class == storage_class) {
            return class_rows[i].flags;
        }
    }
    return 0;
}

/* Beyond those that the core bars. */
static uint32_t models_barred_from(uint32_t storage_class)
{
    switch (storage_class) {
    case SPVW_STORAGE_CLASS_OUTPUT:
        return SPVW_IN_GL_COMPUTE | SPVW_IN_RAY_TRACING;
    case SPVW_STORAGE_CLASS_WORKGROUP:
        return SPVW_IN_ANY_MODEL & ~SPVW_IN_WORKGROUPS;
    case SPVW_STORAGE_CLASS_TILE_IMAGE_EXT:
        return SPVW_IN_ANY_MODEL & ~SPVW_IN_FRAGMENT;
    default:
        return 0;
    }
}

uint32_t spvw_heap_of(const spvw_checker *checker, uint32_t variable)
{
    if (!spvw_is_marked(checker, variable, SPVW_MARK(BUILT_IN))) {
        return 0;
    }
    const uint32_t built_in =
        spvw_notes_literal(&checker->model, variable, SPVW_NO_INDEX, SPVW_DECORATION_BUILT_IN);

    return built_in == SPVW_BUILT_IN_SAMPLER_HEAP_EXT || built_in == SPVW_BUILT_IN_RESOURCE_HEAP_EXT
               ? built_in
               : 0;
}

bool spvw_lacks_binding(const spvw_checker *checker, const uint32_t *variable)
{
    return (spvw_class_flags(variable[3]) & SPVW_CLASS_RESOURCE) != 0 &&
           !spvw_is_bound(checker, variable[2]) && spvw_heap_of(checker, variable[2]) == 0;
}

bool spvw_check_vk_pointer_type(spvw_checker *checker, const spvw_inst *inst)
{
    spvw_state(checker)->standalone.barred_models |= models_barred_from(inst->words[2]);
    return spvw_class_flags(inst->words[2]) != 0 ||
           spvw_refuse(checker, inst, 2, SPVW_RULE_VK_STORAGE_CLASS_KNOWN);
}

bool spvw_check_vk_untyped_pointer_type(spvw_checker *checker, const spvw_inst *inst)
{
    const uint32_t storage_class = inst->words[2];

    spvw_state(checker)->standalone.barred_models |= models_barred_from(storage_class);
    if ((spvw_class_flags(storage_class) & SPVW_CLASS_UNTYPED_POINTERS) == 0) {
        return spvw_refuse(checker, inst, 2, SPVW_RULE_VK_UNTYPED_STORAGE_CLASS);
    }
    return (spvw_class_flags(storage_class) & SPVW_CLASS_LAID_OUT) != 0 ||
           spvw_refuse(checker, inst, 2,
                       storage_class == SPVW_STORAGE_CLASS_WORKGROUP
                           ? SPVW_RULE_VK_UNTYPED_WORKGROUP
                           : SPVW_RULE_VK_UNTYPED_HEAP);
}

bool spvw_check_vk_forward_pointer(spvw_checker *checker, const spvw_inst *inst)
{
    return inst->words[2] == SPVW_STORAGE_CLASS_PHYSICAL_STORAGE_BUFFER ||
           spvw_refuse(checker, inst, 2, SPVW_RULE_VK_FORWARD_POINTER_PHYSICAL);
}

static bool check_class_stage(spvw_checker *checker, const spvw_function *function,
                              const spvw_inst *inst, uint32_t word)
{
    const uint32_t id = inst->words[word];
    const uint32_t storage_class =
        spvw_storage_class(checker, spvw_is_type(checker, id) ? id : spvw_type_of(checker, id));
    const uint32_t clashing = models_barred_from(storage_class) & function->reached_by;

    checker->clues.reach = clashing;
    return clashing == 0 ||
           spvw_refuse(checker, inst, word,
                       storage_class == SPVW_STORAGE_CLASS_OUTPUT ? SPVW_RULE_VK_OUTPUT_STAGE
                       : storage_class == SPVW_STORAGE_CLASS_WORKGROUP
                           ? SPVW_RULE_VK_WORKGROUP_STAGE
                           : SPVW_RULE_VK_TILE_IMAGE_STAGE);
}

bool spvw_check_vk_storage_class_stages(spvw_checker *checker)
{
    const uint32_t barred = spvw_state(checker)->standalone.barred_models;

    for (spvw_ref ref = checker->model.first_function; ref != 0;) {
        const spvw_function *function = spvw_at(checker, ref);

        if ((function->reached_by & barred) != 0 &&
            !spvw_check_each_use(checker, function, check_class_stage)) {
            return false;
        }
        ref = function->next;
    }
    return true;
}
