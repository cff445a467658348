/* Checks the operands that give a scope or memory semantics by id. */
#ifndef SPVW_RULES_CORE_SCOPES_H
#define SPVW_RULES_CORE_SCOPES_H

#include "rules/checker.h"

/* Each judges the id at inst->words[word]. */
bool spvw_check_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word);
bool spvw_check_group_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word);
bool spvw_check_memory_scope(spvw_checker *checker, const spvw_inst *inst, uint32_t word);

/* These follow their memory scope, and the unequal semantics follow the equal ones. */
bool spvw_check_semantics(spvw_checker *checker, const spvw_inst *inst, uint32_t word);
bool spvw_check_unequal_semantics(spvw_checker *checker, const spvw_inst *inst, uint32_t word);

#endif
