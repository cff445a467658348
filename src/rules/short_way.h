/* The pass's own code for the commonest opcodes. */
#ifndef SPVW_RULES_SHORT_WAY_H
#define SPVW_RULES_SHORT_WAY_H

#include "rules/checker.h"

/* Takes the instructions from `words` on, until one has a fault or does not fit. Returns the next.
 * It takes none if the model has not a slot for every id below the bound. */
const uint32_t *spvw_short_way(spvw_checker *checker, const uint32_t *words);

/* Its way with OpCapability, OpEntryPoint and OpSource. Returns whether it may go on. */
bool spvw_take_declaration(spvw_checker *checker, const uint32_t *words);

/* Entry points, modes, names and annotations are about what is defined after them. */
void spvw_check_preamble(spvw_checker *checker);

#endif
