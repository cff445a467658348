/* What is known of types and values before any rule runs. */
#ifndef SPVW_RULES_FACTS_H
#define SPVW_RULES_FACTS_H

#include "rules/checker.h"

/* Fills the cleared index, notes the facts of every type and value, and sets the checker's models
 * and `first_function`. Lists in the free arena where types are declared or announced, and returns
 * how many those are. */
uint32_t spvw_facts_gather(spvw_checker *checker);

/* The rules that compare those types with each other. This reorders the list. */
bool spvw_check_type_table(spvw_checker *checker, uint32_t type_count);

/* The SPVW_IN_* models that may touch a storage class. */
uint32_t spvw_storage_class_models(uint32_t storage_class);

static inline bool spvw_has_logical_addressing(const spvw_checker *checker)
{
    return checker->addressing_model == SPVW_ADDRESSING_MODEL_LOGICAL ||
           checker->addressing_model == SPVW_ADDRESSING_MODEL_PHYSICAL_STORAGE_BUFFER64;
}

static inline bool spvw_facts_are_logical_pointer(uint32_t facts)
{
    return (facts & SPVW_IS_POINTER) != 0 && (facts & SPVW_HAS_LOGICAL_POINTER) != 0;
}

#endif
