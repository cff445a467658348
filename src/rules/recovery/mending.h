/* Goes on after an operand that names no usable id, which the levels below the full one refuse.
 *
 * In a copy of the module the first type stands in for the operand, since any instruction may name
 * that at the structure level. The copy is then read again. */
#ifndef SPVW_RULES_RECOVERY_MENDING_H
#define SPVW_RULES_RECOVERY_MENDING_H

#include "rules/recovery/findings.h"

/* Whether the fault is of that sort. */
bool spvw_can_mend(const spvw_error *error);

/* Starts from the only finding, and adds the others of the structure level. `words` is the copy, in
 * the host's byte order. Returns whether it now passes that level, and was changed only in function
 * bodies. Each changed instruction is marked SPVW_UNCHECKED. */
bool spvw_mend(spvw_findings *findings, uint32_t *words, size_t word_count,
               const spvw_options *adopted, void *scratch, size_t scratch_size);

#endif
