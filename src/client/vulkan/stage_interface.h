/* What the rules about one entry point's inputs and outputs share. */
#ifndef SPVW_CLIENT_VULKAN_STAGE_INTERFACE_H
#define SPVW_CLIENT_VULKAN_STAGE_INTERFACE_H

#include "rules/checker.h"

struct spvw_checked_interface {
    uint32_t model, first, count;
};

typedef struct spvw_stage_interface_state {
    /* The ids that the last entry point of each graphics model listed, and of any other. */
    struct spvw_checked_interface checked[SPVW_EXECUTION_MODEL_FRAGMENT + 2];
} spvw_stage_interface_state;

typedef struct spvw_stage_interface {
    const spvw_inst *inst;
    uint32_t model;
    uint32_t first_word; /* of its ids */
} spvw_stage_interface;

/* A variable that has ranges, of locations or of bytes, which must not overlap others of its group.
 * Sorted, those of a group are adjacent, and so are those that have the ranges of one block. */
typedef struct spvw_listed {
    uint32_t group;
    uint32_t block; /* whose members give the ranges, or 0 */
    uint32_t id;
} spvw_listed;

/* The rules for one sort of range. Each returns false to end the check. */
typedef struct spvw_range_rules {
    /* Sets the group and the block of `listed`, or clears its id. */
    bool (*list)(spvw_checker *checker, const spvw_stage_interface *stage, spvw_listed *listed);
    /* Takes the variable's ranges from the scratch. */
    bool (*expand)(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t id);
    /* Judges a group's ranges, which are sorted. */
    bool (*judge)(spvw_checker *checker, const spvw_stage_interface *stage, uint32_t group,
                  const void *ranges, uint32_t count);
    uint32_t range_words;
} spvw_range_rules;

bool spvw_check_ranges(spvw_checker *checker, const spvw_stage_interface *stage,
                       const spvw_range_rules *rules);

/* Refuses the variable `id` where the entry point lists it. `second` is for {needed}. */
SPVW_COLD bool spvw_refuse_listed(spvw_checker *checker, const spvw_stage_interface *stage,
                                  uint32_t id, spvw_rule rule, uint32_t expected, uint32_t second);

bool spvw_check_location_overlap(spvw_checker *checker, const spvw_stage_interface *stage);

/* OpenGL's rules for a fragment shader's outputs. */
bool spvw_check_colour_overlap(spvw_checker *checker, const spvw_stage_interface *stage);

bool spvw_check_tile_image_overlap(spvw_checker *checker, const spvw_stage_interface *stage);
bool spvw_check_captures(spvw_checker *checker, const spvw_stage_interface *stage);

#endif
