/* What the other queries ask about variables. */
#ifndef SPVW_MODULE_VARIABLES_H
#define SPVW_MODULE_VARIABLES_H

#include <spvwalk/layout.h>

#include "module/model.h"

static inline bool spvw_is_variable(const uint32_t *inst)
{
    return spvw_view_opcode(inst) == SPVW_OP_VARIABLE ||
           spvw_view_opcode(inst) == SPVW_OP_UNTYPED_VARIABLE_KHR;
}

/* The role of a variable that is no binding. */
spvw_role spvw_storage_class_role(uint32_t storage_class);

/* The SPVW_USE_* bits that a valid module can apply to a variable of this kind. */
uint32_t spvw_possible_access(const spvw_variable *variable);

#endif
