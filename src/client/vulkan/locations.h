/* Walks over the locations and components that an input or an output takes. */
#ifndef SPVW_CLIENT_VULKAN_LOCATIONS_H
#define SPVW_CLIENT_VULKAN_LOCATIONS_H

#include "client/layout/measures.h"
#include "client/layout/members.h"

#define SPVW_MARK_INTERPOLATION                                                                    \
    (SPVW_MARK(FLAT) | SPVW_MARK(NO_PERSPECTIVE) | SPVW_MARK(SAMPLE) | SPVW_MARK(CENTROID))

/* Whether a type has an integer or a 64-bit number that no member makes Flat. For a structure it
 * is known only in a strict check. */
static inline bool spvw_needs_flat(const spvw_checker *checker, uint32_t type)
{
    const spvw_shaped *leaf = spvw_shaped_of(&checker->model, spvw_leaves_of(checker, type).type);

    return (leaf->record.traits & SPVW_IS_INT) != 0 || leaf->width == 64 ||
           spvw_leaf_measures(checker, type)->lacks_flat;
}

/* What a variable or a block's member takes. It may be empty, and may end past 32 bits. */
typedef struct spvw_span {
    uint32_t first, count;
    /* Four bits for the components of each even location, and four for those of each odd one: a
     * 64-bit vector may take one and a half. A matrix or a structure takes them all. */
    uint32_t lanes;
    uint32_t component; /* its Component, or 0 */
    uint32_t type;
    spvw_mark_set marks; /* its own and its variable's */
    bool is_located;     /* it has a Location, without which `first` is 0 */
} spvw_span;

typedef struct spvw_location_walk {
    uint32_t variable;
    uint32_t type; /* without the dimension for vertices or primitives */
    spvw_mark_set marks;
    bool is_built_in; /* then it has no spans */
    bool by_members;  /* a block without a Location has a span for each member */
    bool is_done;
    spvw_members members;
} spvw_location_walk;

/* For a variable of an entry point with this execution model. */
void spvw_locations_start(const spvw_checker *checker, spvw_location_walk *walk, uint32_t model,
                          uint32_t variable);

/* Returns false after the last span. Each takes constant time, but for a member's notes. */
bool spvw_locations_next(const spvw_checker *checker, spvw_location_walk *walk, spvw_span *span);

#endif
