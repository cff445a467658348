/* What a target works out about each array and structure, once, where it is defined. A measure
 * that does not fit stays at UINT32_MAX. One that waits for a value is the least it can be. */
#ifndef SPVW_CLIENT_LAYOUT_MEASURES_H
#define SPVW_CLIENT_LAYOUT_MEASURES_H

#include "client/client.h"

/* A matrix's size depends on the member that has it. So an array is measured apart from its leaf:
 * the type inside all its dimensions. */
typedef struct spvw_measures {
    union {
        struct {
            uint32_t last_offset; /* of its last leaf */
            uint32_t room;        /* the most bytes that its strides leave for a leaf */
            uint32_t leaf_count;
        } array;
        struct {
            uint32_t byte_size;
            uint32_t captured_size; /* in a transform feedback buffer: see captures.h */
            uint32_t location_count;
        } structure;
    };
    unsigned straddles : 16; /* the offsets, modulo 16, at which a vector in it straddles */
    unsigned broken : 5;     /* the spvw_layouts that it breaks in any other way */
    /* Alignments, as powers of two. An array has only the first: that of all its strides. */
    unsigned base_power : 3, scalar_power : 3;
    unsigned is_open : 1; /* an array whose length is not known, and that counts as empty */
    /* Of a structure: what one of its members has, or for the last three, one at any depth. */
    unsigned has_component : 1, has_location : 1;
    unsigned has_interpolation : 1, lacks_flat : 1; /* if the check is strict */
} spvw_measures;

/* Zeros for any other type, and for an empty structure. */
static inline spvw_measures *spvw_measures_of(const spvw_checker *checker, uint32_t type)
{
    spvw_aggregate *aggregate =
        spvw_record_with(&checker->model, type, SPVW_IS_TYPE | SPVW_IS_ANNEXED);

    return (spvw_measures *)(void *)spvw_aggregate_end(aggregate);
}

_Static_assert(sizeof(spvw_aggregate) + sizeof(spvw_measures) <= sizeof((spvw_module){0}.nothing),
               "the record of zeros must have measures too");

static inline uint32_t spvw_saturate(uint64_t number)
{
    return number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
}

/* The one source of every length, stride and offset that an id gives. Returns false while it waits
 * for a pipeline's values. */
static inline bool spvw_layout_number(const spvw_checker *checker, uint32_t id, uint64_t *number)
{
    return spvw_constant_value(checker, id, number);
}

/* The components of a scalar or a vector, or the columns of a matrix. */
static inline uint32_t spvw_shaped_length(const spvw_checker *checker, const spvw_shaped *shaped)
{
    uint64_t length;

    if (shaped->count != 0) {
        return shaped->count;
    }
    return (shaped->record.traits & SPVW_IS_VECTOR) != 0 &&
                   spvw_layout_number(checker, spvw_words_at(checker, shaped->record.offset)[3],
                                      &length)
               ? spvw_saturate(length)
               : 1;
}

static inline bool spvw_is_array_type(const spvw_checker *checker, uint32_t type)
{
    const uint32_t opcode = spvw_opcode_of(checker, type);

    return opcode == SPVW_OP_TYPE_ARRAY || opcode == SPVW_OP_TYPE_RUNTIME_ARRAY;
}

/* SPVW_HAS_LAYOUT if a decoration on the type itself, not on a member, gives it one; or 0. */
static inline uint32_t spvw_own_layout(const spvw_record *type)
{
    const spvw_mark_set layouts = SPVW_MARK_ANY_BLOCK | SPVW_MARK(ARRAY_STRIDE) | SPVW_MARK(OFFSET);

    return (spvw_record_marks(type) & layouts) != 0 ? SPVW_HAS_LAYOUT : 0;
}

/* Any type as so many that are no arrays. */
typedef struct spvw_leaves {
    uint32_t type, count;
} spvw_leaves;

static inline spvw_leaves spvw_leaves_of(const spvw_checker *checker, uint32_t type)
{
    if (!spvw_is_array_type(checker, type)) {
        return (spvw_leaves){type, 1};
    }
    const spvw_aggregate *array = spvw_record_with(&checker->model, type, SPVW_IS_TYPE);

    return (spvw_leaves){array->array.element, spvw_measures_of(checker, type)->array.leaf_count};
}

static inline const spvw_measures *spvw_leaf_measures(const spvw_checker *checker, uint32_t type)
{
    return spvw_measures_of(checker, spvw_leaves_of(checker, type).type);
}

/* The 32-bit components of a location that a scalar or a vector takes. */
static inline uint64_t spvw_component_slots(const spvw_checker *checker, const spvw_shaped *shaped)
{
    return (uint64_t)spvw_shaped_length(checker, shaped) << (shaped->width > 32);
}

uint32_t spvw_location_count(const spvw_checker *checker, uint32_t type);

#endif
