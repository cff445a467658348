/* The state of the rules for block layout. */
#ifndef SPVW_CLIENT_LAYOUT_STATE_H
#define SPVW_CLIENT_LAYOUT_STATE_H

#include "rules/checker.h"

typedef struct spvw_layout_state {
    bool has_bad_physical_pointer; /* such a type is a fault only once a value has it */
} spvw_layout_state;

#endif
