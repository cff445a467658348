/* A pass that goes on after a fault. */
#ifndef SPVW_RULES_RECOVERY_RECOVERY_H
#define SPVW_RULES_RECOVERY_RECOVERY_H

#include "rules/recovery/findings.h"

/* Runs it with a new checker, over a module that passes the structure level. `reach` has each
 * function's `reached_by`, in order, from an ordinary pass. */
void spvw_recover(spvw_checker *checker, spvw_findings *findings, const uint32_t *reach);

/* The same for a module whose only faults are of its end. It is an ordinary pass, which goes on
 * where the target's checks offer to. */
void spvw_recover_at_end(spvw_checker *checker, spvw_findings *findings);

#endif
