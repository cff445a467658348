/* Words what a module lacks, for the message of a gating error. */
#ifndef SPVW_PRINT_NEEDS_H
#define SPVW_PRINT_NEEDS_H

#include <spvwalk/error.h>

#include "print/text.h"

/* "the capability Kernel or Shader", or "SPIR-V 1.3 or the extension SPV_KHR_multiview". */
void spvw_text_needs(spvw_text *text, const spvw_error *error);

#endif
