/* A module's external interface: keeping it as it is, and adding to it. */
#ifndef SPVW_MUTATE_INTERFACE_H
#define SPVW_MUTATE_INTERFACE_H

#include "mutate/mutator.h"

/* Marks as SPVW_NODE_FROZEN all that SPVW_KEEP_INTERFACE keeps. */
void spvw_interface_freeze(spvw_sample *sample);

/* Whether the draft leaves that alone, and adds nothing to it. It errs towards no. */
bool spvw_interface_is_kept(const spvw_mutator *mutator);

/* Notes a new global variable. After a proposal, the entry points list those that they must. */
void spvw_interface_add(spvw_mutator *mutator, uint32_t variable, uint32_t storage_class);
void spvw_interface_list_added(spvw_mutator *mutator);

#endif
