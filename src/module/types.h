/* Finds and measures types for the other queries. */
#ifndef SPVW_MODULE_TYPES_H
#define SPVW_MODULE_TYPES_H

#include "module/view.h"

/* The definition of `id`, if it is a type that `user` may be made of: one that stands before it,
 * or a pointer, which may have been announced. Otherwise NULL. */
const uint32_t *spvw_type_before(const spvw_module *view, uint32_t id, const uint32_t *user);

static inline bool spvw_type_is_pointer(const uint32_t *type)
{
    return spvw_view_opcode(type) == SPVW_OP_TYPE_POINTER ||
           spvw_view_opcode(type) == SPVW_OP_TYPE_UNTYPED_POINTER_KHR;
}

/* A type as so many elements that are not arrays. */
typedef struct spvw_shape {
    const uint32_t *element; /* NULL if an id on the way there is wrong */
    spvw_count count;
} spvw_shape;

/* `type` may be NULL. */
spvw_shape spvw_type_shape(const spvw_module *view, const uint32_t *type);

/* Whether an element is there and, if it is a struct, no id in it is wrong. */
bool spvw_element_is_sound(const spvw_module *view, const uint32_t *element);

/* Each measures a type that is no array, and gives 0 where it has no such measure. */
uint32_t spvw_element_byte_size(const spvw_module *view, const uint32_t *element);
uint32_t spvw_element_location_count(const spvw_module *view, const uint32_t *element);

#endif
