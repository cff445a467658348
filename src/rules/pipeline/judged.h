/* What a pipeline's check leaves out: all that only other entry points than its own use. */
#ifndef SPVW_RULES_PIPELINE_JUDGED_H
#define SPVW_RULES_PIPELINE_JUDGED_H

#include "rules/checker.h"

/* Whether the entry point at this offset is the pipeline's. In the pass, all are. */
bool spvw_entry_is_judged(const spvw_checker *checker, uint32_t entry);

/* The reach bits of the entry points that are judged. Those of a function's modes come with the
 * models of all its entry points. */
uint32_t spvw_judged_reach(const spvw_checker *checker);

/* False for a function, variable, type or constant that is left out. Nothing is, until a fault
 * makes the pipeline's check call spvw_judged_find and start again. */
bool spvw_is_judged(const spvw_checker *checker, uint32_t id);

/* Takes a byte for each id, and borrows a word. Returns false for want of scratch. */
bool spvw_judged_find(spvw_checker *checker);

/* For the instructions of the plan, in its order. What no entry point uses is judged, unless it
 * takes a value or a size from something that is left out: then its result is left out too. */
bool spvw_instruction_is_judged(const spvw_checker *checker, const spvw_inst *inst);

#endif
