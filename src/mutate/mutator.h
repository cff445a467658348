/* The state of one call, and the mutations. Each of those only proposes edits that are likely to
 * pass: mutate.c checks the result, repairs it, and tries again. */
#ifndef SPVW_MUTATE_MUTATOR_H
#define SPVW_MUTATE_MUTATOR_H

#include <spvwalk/mutate.h>

#include "mutate/draft.h"

typedef struct spvw_mutator {
    spvw_random random;
    spvw_sample sample;
    spvw_sample other;
    spvw_sample *donor; /* one of those two */
    spvw_level level;
    spvw_options options;
    /* Most calls keep to the sample's features. The extensions' items are many and the least
     * checked, so they would crowd out the rest, and a consumer mostly refuses them at once. */
    bool may_add_features;
    uint32_t *output; /* the draft as it was last written */
    uint32_t output_count;
    uint32_t capacity;
    void *check_scratch;
    size_t check_scratch_size;
    spvw_error error;

    /* Of the current try: */
    uint32_t site;    /* the node before which its new ids were chosen, or 0 if none were */
    uint32_t offered; /* where in the pool a new value's type and id are, or 0 */
    spvw_draft draft;
} spvw_mutator;

void spvw_mutate_enumerant(spvw_mutator *mutator);
void spvw_mutate_id(spvw_mutator *mutator);
void spvw_mutate_literal(spvw_mutator *mutator);
void spvw_mutate_opcode(spvw_mutator *mutator);
void spvw_mutate_insert(spvw_mutator *mutator);
void spvw_mutate_delete(spvw_mutator *mutator);
void spvw_mutate_flow(spvw_mutator *mutator);
void spvw_mutate_splice(spvw_mutator *mutator);

/* Unlike the others, this changes the written output. */
void spvw_mutate_damage(spvw_mutator *mutator);

/* Changes the draft so as to get past `error`, and returns whether it knew how. */
bool spvw_mutator_repair(spvw_mutator *mutator);

/* Inserts an instruction before `site`. If it has a value, that is offered to later code. */
void spvw_mutator_insert(spvw_mutator *mutator, const uint32_t *words, bool has_value);

/* Makes an instruction after `site` use the offered value, and returns whether one could. */
bool spvw_mutator_use_offer(spvw_mutator *mutator);

#endif
