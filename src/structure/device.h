/* The device gate: holds what a module declares against what the caller supports. */
#ifndef SPVW_STRUCTURE_DEVICE_H
#define SPVW_STRUCTURE_DEVICE_H

#include "structure/structure.h"

/* Whether the caller set every field. If not, it fills `*error`, which may be NULL. */
bool spvw_device_is_usable(const spvw_device *given, spvw_error *error);

/* These need `state->device`. */
bool spvw_device_check_version(spvw_structure *state);

/* Checks a declaration, before the module's features record it. Other instructions pass. */
bool spvw_device_check(spvw_structure *state, const spvw_inst *inst);

#endif
