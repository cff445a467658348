/* What Vulkan allows in each storage class. */
#ifndef SPVW_CLIENT_VULKAN_STANDALONE_STORAGE_CLASSES_H
#define SPVW_CLIENT_VULKAN_STANDALONE_STORAGE_CLASSES_H

#include "client/client.h"

enum spvw_class_flag {
    SPVW_CLASS_KNOWN = 1 << 0,
    SPVW_CLASS_VARYING = 1 << 1,  /* it passes values between stages */
    SPVW_CLASS_RESOURCE = 1 << 2, /* its variables have a binding */
    SPVW_CLASS_LAID_OUT = 1 << 3,
    SPVW_CLASS_SHARED = 1 << 4, /* cooperative matrices may be loaded from it */
    SPVW_CLASS_INITIALIZERS = 1 << 5,
    SPVW_CLASS_LONG_VECTORS = 1 << 6,
    SPVW_CLASS_UNTYPED_POINTERS = 1 << 7,
    /* An entry point has at most one variable of each of these. */
    SPVW_CLASS_PUSH_CONSTANT = 1 << 8,
    SPVW_CLASS_INCOMING_PAYLOAD = 1 << 9,
    SPVW_CLASS_HIT_ATTRIBUTE = 1 << 10,
    SPVW_CLASS_INCOMING_CALLABLE_DATA = 1 << 11,
    SPVW_CLASS_SINGLE = 15 << 8
};

/* The spvw_class_flag bits; none for a storage class that Vulkan does not have. */
SPVW_PURE uint32_t spvw_class_flags(uint32_t storage_class);

enum {
    SPVW_IN_WORKGROUPS = SPVW_IN_GL_COMPUTE | SPVW_IN_TASK_NV | SPVW_IN_MESH_NV | SPVW_IN_TASK_EXT |
                         SPVW_IN_MESH_EXT,
    SPVW_IN_RAY_TRACING = SPVW_IN_RAY_GENERATION | SPVW_IN_INTERSECTION | SPVW_IN_ANY_HIT |
                          SPVW_IN_CLOSEST_HIT | SPVW_IN_MISS | SPVW_IN_CALLABLE
};

/* The storage class of the pointer at inst->words[word]. */
static inline uint32_t spvw_class_at(const spvw_checker *checker, const spvw_inst *inst,
                                     uint32_t word)
{
    return spvw_storage_class(checker, spvw_operand_type(checker, inst, word));
}

/* Whether the variable has both a DescriptorSet and a Binding. */
static inline bool spvw_is_bound(const spvw_checker *checker, uint32_t variable)
{
    const spvw_mark_set both = SPVW_MARK(DESCRIPTOR_SET) | SPVW_MARK(BINDING);

    return (spvw_marks(checker, variable) & both) == both;
}

/* SamplerHeapEXT or ResourceHeapEXT if the variable is that built-in; otherwise 0. */
uint32_t spvw_heap_of(const spvw_checker *checker, uint32_t variable);

/* Whether a variable needs a binding that it lacks. */
bool spvw_lacks_binding(const spvw_checker *checker, const uint32_t *variable);

#endif
