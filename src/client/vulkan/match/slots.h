/* Walks over what a stage's inputs or outputs have in each location of a range. */
#ifndef SPVW_CLIENT_VULKAN_MATCH_SLOTS_H
#define SPVW_CLIENT_VULKAN_MATCH_SLOTS_H

#include "client/vulkan/match/matcher.h"

/* What matching compares of a scalar or a vector. Signedness is no part of it. */
typedef struct spvw_slot_type {
    uint8_t width; /* 0 for no type */
    bool is_float, is_per_primitive;
    uint8_t length; /* 1 for a scalar */
} spvw_slot_type;

/* The part of one scalar or vector that lies in one location. */
typedef struct spvw_slot {
    spvw_misfit_side side;
    uint64_t location;
    uint32_t first_component, end_component;
    bool is_patch;
    spvw_slot_type type;
} spvw_slot;

typedef struct spvw_slot_walk {
    spvw_matcher *matcher;
    uint32_t stage;
    bool is_output;
    uint64_t first, end; /* the range */
    uint64_t beyond;     /* the first location from `end` on that is taken, or UINT64_MAX */

    size_t listed; /* how many of the entry point's ids have been begun */
    bool has_variable;
    spvw_location_walk variable;
    spvw_span span;
    uint64_t next, stop; /* what is left of the span in the range */
} spvw_slot_walk;

void spvw_slots_start(spvw_slot_walk *walk, spvw_matcher *matcher, uint32_t stage, bool is_output,
                      uint64_t first, uint32_t count);

/* Returns false after the last slot, or once the matcher has failed. They are in no order. */
bool spvw_slots_next(spvw_slot_walk *walk, spvw_slot *slot);

#endif
