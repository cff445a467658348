/* OpenGL's spvw_declaration_rules. Any extension may come with one of OpenGL's own, so all pass. */
#ifndef SPVW_CLIENT_OPENGL_DECLARATIONS_H
#define SPVW_CLIENT_OPENGL_DECLARATIONS_H

#include "parse/rule.h"
#include "structure/structure.h"

spvw_rule spvw_opengl_judge_capability(const spvw_structure *state, uint32_t capability);

#endif
