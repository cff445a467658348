/* Finds and measures types for the other queries. */
#ifndef SPVW_MODULE_TYPES_H
#define SPVW_MODULE_TYPES_H

#include "module/members.h"

/* The general case of spvw_type_before, for a global definition or NULL. */
const uint32_t *spvw_rare_type_before(const uint32_t *type, const uint32_t *user);

/* The definition of `id`, if it is a type that `user` may be made of: one that stands before it,
 * or a pointer, which may have been announced. Otherwise NULL. */
static inline const uint32_t *spvw_type_before(const spvw_module *view, uint32_t id,
                                               const uint32_t *user)
{
    const uint32_t *type = spvw_view_global(view, id);

    return SPVW_MOSTLY(spvw_view_opcode(type) - SPVW_OP_TYPE_VOID <=
                           SPVW_OP_TYPE_PIPE - SPVW_OP_TYPE_VOID &&
                       type < user)
               ? type
               : spvw_rare_type_before(type, user);
}

/* While a check is under way, an announced pointer's definition is its announcement. */
static inline bool spvw_type_is_pointer(const uint32_t *type)
{
    return spvw_view_opcode(type) == SPVW_OP_TYPE_POINTER ||
           spvw_view_opcode(type) == SPVW_OP_TYPE_UNTYPED_POINTER_KHR ||
           spvw_view_opcode(type) == SPVW_OP_TYPE_FORWARD_POINTER;
}

static inline bool spvw_is_array(const uint32_t *type)
{
    return spvw_view_opcode(type) == SPVW_OP_TYPE_ARRAY ||
           spvw_view_opcode(type) == SPVW_OP_TYPE_RUNTIME_ARRAY;
}

static inline bool spvw_is_vector_type(const uint32_t *type)
{
    return spvw_view_opcode(type) == SPVW_OP_TYPE_VECTOR ||
           spvw_view_opcode(type) == SPVW_OP_TYPE_VECTOR_ID_EXT;
}

static inline bool spvw_is_empty_structure(const spvw_module *view, const uint32_t *type)
{
    return type[0] == (2u << 16 | SPVW_OP_TYPE_STRUCT) && spvw_continuation(view, type) == NULL;
}

/* The record of an array or of a structure with members; otherwise zeros. `type` may be NULL. */
static inline spvw_aggregate *spvw_aggregate_of(const spvw_module *view, const uint32_t *type)
{
    const bool is_aggregate =
        spvw_is_array(type) ||
        (spvw_view_opcode(type) == SPVW_OP_TYPE_STRUCT && !spvw_is_empty_structure(view, type));

    return (spvw_aggregate *)spvw_view_record(view, is_aggregate ? type[1] : 0);
}

/* A type as so many elements that are not arrays. */
typedef struct spvw_elements {
    const uint32_t *element; /* NULL if an id on the way there is wrong */
    spvw_count count;
} spvw_elements;

/* `type` may be NULL. */
spvw_elements spvw_type_elements(const spvw_module *view, const uint32_t *type);

/* Whether an element is there and, if it is a struct, no id in it is wrong. */
bool spvw_element_is_sound(const spvw_module *view, const uint32_t *element);

/* A vector's components; 1 for any other type, and for NULL. */
uint32_t spvw_vector_length(const spvw_module *view, const uint32_t *type);

/* Whether a value of this type may lead to a variable: it is or holds a handle, or a pointer that
 * is no physical buffer address. `type` may be NULL. */
bool spvw_type_may_lead(const spvw_module *view, const uint32_t *type);

/* Each measures a type that is no array, and gives 0 where it has no such measure. */
uint32_t spvw_element_byte_size(const spvw_module *view, const uint32_t *element);
uint32_t spvw_element_location_count(const spvw_module *view, const uint32_t *element);

#endif
