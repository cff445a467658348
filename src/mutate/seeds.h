/* The minimal modules from which the mutator starts when it has no input. */
#ifndef SPVW_MUTATE_SEEDS_H
#define SPVW_MUTATE_SEEDS_H

#include <spvwalk/base.h>

enum {
    SPVW_SEED_STAGES = 17,
    SPVW_LEAST_SEED_BYTES = 140, /* the room for stage 0, a compute shader, and 1, a kernel */
    SPVW_MOST_SEED_WORDS = 64
};

/* Writes the seed of a stage, with `version` or the least that it can have, and gives its words. */
uint32_t spvw_seed_write(uint32_t stage, uint32_t version, uint32_t words[SPVW_MOST_SEED_WORDS]);

#endif
