/* The faults of one module, with one kept for each mistake.
 *
 * A fault leaves a mark on its instruction, and on the ids that may be to blame. A later one that
 * involves a marked id is taken to come of the same mistake, and of the two the one of lesser rank
 * is kept, as an ordinary check would. A mark that a function's fault leaves on a global holds only
 * in that function, since every function may misuse the same constant. */
#ifndef SPVW_RULES_RECOVERY_FINDINGS_H
#define SPVW_RULES_RECOVERY_FINDINGS_H

#include <spvwalk/all_errors.h>

#include "rules/checker.h"

typedef struct spvw_finding {
    spvw_error error;
    uint32_t rank;     /* or SPVW_NO_FAULT, once another has taken its place */
    uint32_t function; /* the offset of the one that it lies in, or 0 */
} spvw_finding;

/* 0, or a finding's number, which counts from 1. With SPVW_UNCHECKED, the instruction has not
 * passed the core's checks, so none may run on what uses its result. */
typedef uint16_t spvw_blame;

enum { SPVW_UNCHECKED = 0x8000 };

typedef struct spvw_findings {
    spvw_finding *list;
    uint32_t count, capacity;
    spvw_blame *marks; /* by an instruction's offset */
} spvw_findings;

/* Adds the checker's fault, or gives it to the finding that has the same cause. It arose in the
 * instruction at `taken`, in the function at `function`; either may be 0. Returns the finding's
 * number, or 0 if there is no room for it. */
spvw_blame spvw_findings_add(spvw_findings *findings, const spvw_checker *checker, uint32_t taken,
                             uint32_t function);

/* The mark of one of the instruction's operands that is SPVW_UNCHECKED and stands before it; or 0.
 */
spvw_blame spvw_unchecked_operand(const spvw_findings *findings, const spvw_checker *checker,
                                  const spvw_inst *inst);

/* Gives the findings to `sink` in the module's order, and so uses them up. */
void spvw_findings_deliver(spvw_findings *findings, spvw_error_sink *sink, void *user);

#endif
