/* What the other queries ask about variables. */
#ifndef SPVW_MODULE_VARIABLES_H
#define SPVW_MODULE_VARIABLES_H

#include <spvwalk/layout.h>

#include "module/literals.h"

static inline bool spvw_is_variable(const uint32_t *inst)
{
    return spvw_view_opcode(inst) == SPVW_OP_VARIABLE ||
           spvw_view_opcode(inst) == SPVW_OP_UNTYPED_VARIABLE_KHR;
}

/* A variable's initializer, or 0. */
static inline uint32_t spvw_variable_initializer_id(const uint32_t *inst)
{
    return spvw_view_optional(inst, spvw_view_opcode(inst) == SPVW_OP_VARIABLE ? 4 : 5, 0);
}

#define SPVW_MARK_BINDING (SPVW_MARK(DESCRIPTOR_SET) | SPVW_MARK(BINDING))

/* A variable's role, given its decorations, of which SPVW_MARK_BINDING was wanted. */
spvw_role spvw_variable_role(const uint32_t *inst, const spvw_literals *found);

/* The role of a variable that is no binding. */
spvw_role spvw_storage_class_role(uint32_t storage_class);

/* The SPVW_USE_* bits that a valid module can apply to a variable of this kind. */
uint32_t spvw_possible_access(const spvw_module *view, const spvw_variable *variable);

#endif
