/* A pipeline's check: what is run again, under its values, once a module has passed as written. */
#ifndef SPVW_RULES_PIPELINE_RECHECK_H
#define SPVW_RULES_PIPELINE_RECHECK_H

#include "rules/checker.h"

/* Whether a pipeline's check has anything to do. */
static inline bool spvw_recheck_is_needed(const spvw_checker *checker)
{
    return checker->model.values.first != 0 || checker->pipeline.is_awaited;
}

/* Specializes the checker's model in place, by adopted options whose entry point it has. Returns
 * false if the model is full, or else after filling `error`. */
bool spvw_recheck(spvw_checker *checker, const spvw_options *options, spvw_error *error);

#endif
