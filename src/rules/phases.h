/* What the pass does between instructions. Each returns false if the pass must end. */
#ifndef SPVW_RULES_PHASES_H
#define SPVW_RULES_PHASES_H

#include "rules/checker.h"

/* For OpMemoryModel: tells the model what decides the traits of types. */
void spvw_phase_start_model(spvw_checker *checker, const uint32_t *words);

/* Before the instruction at `offset`, the first that is no annotation. */
void spvw_phase_end_annotations(spvw_checker *checker, uint32_t offset);

/* For a value or a function that has any of these marks. */
#define SPVW_WATCHED_MARKS (SPVW_MARK(NO_CONTRACTION) | SPVW_MARK_FAST)
spvw_inst_check spvw_phase_marked;

/* For OpFunction, in place of defining it. The first also ends the declarations. */
bool spvw_phase_start_function(spvw_checker *checker, const uint32_t *words);
bool spvw_phase_end_function(spvw_checker *checker);

/* The second starts with the first, which goes as far as the phase @entries. */
bool spvw_phase_end_instructions(spvw_checker *checker);
void spvw_phase_end_module(spvw_checker *checker);

/* At the end of a pipeline's check. */
void spvw_phase_pipeline(spvw_checker *checker);

#endif
