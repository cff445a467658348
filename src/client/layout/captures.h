/* The outputs that transform feedback captures, and the bytes that each takes in its buffer. */
#ifndef SPVW_CLIENT_LAYOUT_CAPTURES_H
#define SPVW_CLIENT_LAYOUT_CAPTURES_H

#include "client/layout/measures.h"
#include "client/layout/members.h"

static inline uint32_t spvw_capture_alignment(const spvw_checker *checker, uint32_t type)
{
    return (spvw_holds(checker, type) & SPVW_HAS_64_BITS) != 0 ? 8 : 4;
}

/* In bytes. A structure has a size only where spvw_check_captured_structure has run. */
uint32_t spvw_captured_size(const spvw_checker *checker, uint32_t type);

/* Holds `*kept` to the first number that is there. */
static inline bool spvw_agrees(uint32_t *kept, uint32_t number)
{
    *kept = *kept == SPVW_NO_INDEX ? number : *kept;
    return number == SPVW_NO_INDEX || number == *kept;
}

/* An output, or a member of its block, with what it has or inherits. Any number may be absent,
 * which is SPVW_NO_INDEX. */
typedef struct spvw_capture {
    uint32_t type, offset, buffer, stride, stream;
} spvw_capture;

/* The variable comes first, and then the members. Of an array of blocks, only the first block is
 * captured in the buffer that is named. */
typedef struct spvw_capture_walk {
    spvw_capture whole, part;
    uint32_t block; /* or 0 */
    spvw_members members;
} spvw_capture_walk;

void spvw_start_captures(const spvw_checker *checker, spvw_capture_walk *walk, uint32_t id);
bool spvw_next_capture(const spvw_checker *checker, spvw_capture_walk *walk);

/* One that is not captured sorts last, and is there for its stride. */
typedef struct spvw_captured_range {
    uint32_t offset, end, stride, stream, id, alignment;
} spvw_captured_range;

/* Takes an output's ranges from the scratch. Members whose strides differ break `one_stride`. */
bool spvw_add_captures(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id,
                       spvw_rule one_stride);

#endif
