/* What the judging of layouts shares with the explaining of a refusal: a type at an offset. */
#ifndef SPVW_CLIENT_LAYOUT_PLACES_H
#define SPVW_CLIENT_LAYOUT_PLACES_H

#include "client/layout/layouts.h"

/* A member with a known offset, or a type at the start of a buffer. They sort by offset. */
typedef struct spvw_placed {
    uint32_t offset, member, type;
    uint32_t matrix_stride;
    uint32_t matrix_marks; /* RowMajor, ColMajor and MatrixStride */
} spvw_placed;

typedef enum spvw_footprint_sort {
    SPVW_FOOTPRINT_SCALAR,
    SPVW_FOOTPRINT_VECTOR,
    SPVW_FOOTPRINT_UNPADDED, /* a composite that another member may follow at once */
    SPVW_FOOTPRINT_PADDED
} spvw_footprint_sort;

/* How a type lies in its place. */
typedef struct spvw_footprint {
    uint64_t byte_size;
    uint32_t base, scalar; /* alignments */
    spvw_footprint_sort sort;
    uint32_t straddles, broken; /* as in its measures */
} spvw_footprint;

/* Of `type`, which is the placed one or one of its elements. */
spvw_footprint spvw_footprint_of(const spvw_checker *checker, uint32_t type,
                                 const spvw_placed *placed);

/* The bytes of a column, or of a row if the matrix is row-major. */
uint32_t spvw_matrix_line_size(const spvw_checker *checker, uint32_t matrix,
                               const spvw_placed *placed);

/* Gives the stride of an array, which is 0 if it has none. Returns false if it is not known. */
bool spvw_array_stride(const spvw_checker *checker, uint32_t array, uint32_t *stride);

/* Takes a structure's placed members, sorted, or gives NULL. Restore `top` to release them. */
const spvw_placed *spvw_place_members(spvw_checker *checker, const uint32_t *structure,
                                      uint32_t *count, spvw_mark_set *marks);

/* The alignment under one of the spvw_layouts. */
static inline uint32_t spvw_alignment_under(const spvw_footprint *footprint, uint32_t layout)
{
    if (layout == SPVW_LAYOUT_SCALAR ||
        (footprint->sort == SPVW_FOOTPRINT_VECTOR && (layout & SPVW_LAYOUTS_RELAXED) != 0)) {
        return footprint->scalar;
    }
    return footprint->sort > SPVW_FOOTPRINT_VECTOR && (layout & SPVW_LAYOUTS_EXTENDED) != 0 &&
                   footprint->base < 16
               ? 16
               : footprint->base;
}

/* The layouts under which an offset or a stride is no multiple of that. */
static inline uint32_t spvw_misaligned(const spvw_footprint *footprint, uint32_t number)
{
    if ((number & (footprint->base - 1)) == 0) {
        return footprint->sort > SPVW_FOOTPRINT_VECTOR && number % 16 != 0 ? SPVW_LAYOUTS_EXTENDED
                                                                           : 0;
    }
    return (number & (footprint->scalar - 1)) != 0    ? SPVW_LAYOUTS_ALL
           : footprint->sort == SPVW_FOOTPRINT_VECTOR ? SPVW_LAYOUTS_UNRELAXED
                                                      : SPVW_LAYOUTS_PADDED;
}

/* The first offset that is free after a member which ends at `end`. */
static inline uint64_t spvw_free_after(const spvw_footprint *footprint, uint64_t end,
                                       uint32_t layout)
{
    const uint64_t unit = footprint->sort == SPVW_FOOTPRINT_PADDED && layout != SPVW_LAYOUT_SCALAR
                              ? spvw_alignment_under(footprint, layout)
                              : 1;

    return (end + unit - 1) & ~(unit - 1);
}

/* The straddles of a type, as those of one that has it at `offset`. */
static inline uint32_t spvw_shift_straddles(uint32_t straddles, uint64_t offset)
{
    return (straddles * 0x10001u) >> (offset % 16) & 0xFFFF;
}

#endif
