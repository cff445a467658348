/* The state of one call, and the free mutations, which follow the grammar and can make anything.
 * Each only proposes edits that may pass: search.c checks the result, repairs it, and tries again.
 * The typed mutations, which pass by construction, are in typed/. */
#ifndef SPVW_MUTATE_MUTATOR_H
#define SPVW_MUTATE_MUTATOR_H

#include <spvwalk/mutate.h>

#include "mutate/draft.h"
#include "mutate/typed/survey.h"

enum {
    SPVW_MOST_NEW_VARIABLES = 16,
    SPVW_FAULTS_SOUGHT = 2 /* to tell whether an output has only one */
};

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
    bool must_pass;
    bool keeps_interface;
    uint32_t checks_left; /* for the search */
    spvw_survey survey;   /* of the sample, for typed mutations */
    uint32_t *output;     /* the draft as it was last written */
    uint32_t output_count;
    uint32_t capacity;
    void *check_scratch;
    size_t check_scratch_size;
    spvw_error error;

    /* Of the current try: */
    uint32_t site;    /* the node before which its new ids were chosen, or 0 if none were */
    uint32_t offered; /* where in the pool a new value's type and id are, or 0 */
    uint32_t unlisted[SPVW_MOST_NEW_VARIABLES]; /* what the entry points must come to list */
    uint32_t unlisted_count;
    bool has_no_place; /* the sample has nothing for this kind to change, so no try will do */
    spvw_draft draft;
} spvw_mutator;

/* Whether the output is for a target's consumer to compile, rather than to refuse. */
static inline bool spvw_aims_at_target(const spvw_mutator *mutator)
{
    return mutator->options.target != NULL && mutator->must_pass;
}

/* Checks a module as the options say, and leaves the verdict in `error`. */
bool spvw_mutator_passes(spvw_mutator *mutator, const uint32_t *words, uint32_t word_count);

/* Each tries mutations until one suits, and leaves the result in `output`. The brief one needs no
 * sample that passes, and leaves nothing if it gives SPVW_MUTATION_NONE. */
spvw_mutation_kind spvw_search(spvw_mutator *mutator);
spvw_mutation_kind spvw_search_briefly(spvw_mutator *mutator);

void spvw_mutate_enumerant(spvw_mutator *mutator);
void spvw_mutate_id(spvw_mutator *mutator);
void spvw_mutate_literal(spvw_mutator *mutator);
void spvw_mutate_opcode(spvw_mutator *mutator);
void spvw_mutate_insert(spvw_mutator *mutator);
void spvw_mutate_delete(spvw_mutator *mutator);
void spvw_mutate_flow(spvw_mutator *mutator);
void spvw_mutate_splice(spvw_mutator *mutator);

/* Removes a node. Its users take `stand_in`, if that is not 0. */
void spvw_delete_node(spvw_mutator *mutator, uint32_t first, uint32_t stand_in);

/* Removes some of the constants, types and values that nothing names, in a surveyed sample. A call
 * of spvw_delete_node must follow. */
void spvw_delete_unnamed(spvw_mutator *mutator);

/* Has the phis after the block of `site` come from this label instead. */
void spvw_rename_parent(spvw_mutator *mutator, uint32_t new_label);

/* Unlike the others, this changes the written output. */
void spvw_mutate_damage(spvw_mutator *mutator);

/* Changes the draft so as to get past `error`, and returns whether it knew how. */
bool spvw_mutator_repair(spvw_mutator *mutator);

/* Inserts an instruction before `site`. If it has a value, that is offered to later code. */
void spvw_mutator_insert(spvw_mutator *mutator, const uint32_t *words, bool has_value);

/* Makes an instruction after `site` use the offered value, and returns whether one could. */
bool spvw_mutator_use_offer(spvw_mutator *mutator);

#endif
