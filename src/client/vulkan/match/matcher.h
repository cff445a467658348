/* What the rules between stages share. Each returns whether the stages fit. */
#ifndef SPVW_CLIENT_VULKAN_MATCH_MATCHER_H
#define SPVW_CLIENT_VULKAN_MATCH_MATCHER_H

#include <spvwalk/match.h>

#include "client/vulkan/locations.h"

typedef struct spvw_matcher {
    const spvw_stage *stages;
    uint32_t flags;
    uint64_t work_left;
    spvw_misfit *misfit;
} spvw_matcher;

/* A checked view is the start of its checker. */
static inline const spvw_checker *spvw_stage_checker(const spvw_stage *stage)
{
    return (const spvw_checker *)stage->view;
}

static inline spvw_misfit_side spvw_side_of(uint32_t stage, uint32_t variable)
{
    return (spvw_misfit_side){stage, variable, SPVW_NO_INDEX, 0};
}

/* Records a misfit, with the two numbers of its message. Returns false. */
SPVW_COLD bool spvw_misfit_by(spvw_matcher *matcher, spvw_rule rule, spvw_misfit_side earlier,
                              spvw_misfit_side later, uint32_t expected, uint32_t needed);

/* Counts steps of work. Past the limit it records that, and returns false. */
bool spvw_matcher_spend(spvw_matcher *matcher, uint64_t steps);

/* Whether no length in the type waits for specialization. If one does, it records that. */
bool spvw_matcher_can_measure(spvw_matcher *matcher, const spvw_checker *checker, uint32_t type);

/* Whether either has failed, or a misfit has been recorded. */
static inline bool spvw_matcher_has_failed(const spvw_matcher *matcher)
{
    return matcher->misfit->error.status != SPVW_OK;
}

/* Each holds the stage at index `later` against the one before it. */
bool spvw_match_inputs(spvw_matcher *matcher, uint32_t later);
bool spvw_match_built_in_blocks(spvw_matcher *matcher, uint32_t later);
bool spvw_match_payloads(spvw_matcher *matcher, uint32_t later);

size_t spvw_match_bindings_scratch_size(const spvw_stage *stages, uint32_t count);
bool spvw_match_bindings(spvw_matcher *matcher, uint32_t count, void *scratch);

#endif
