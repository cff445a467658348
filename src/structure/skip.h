/* The structure level's fast path. A build that is optimised for size has none. */
#ifndef SPVW_STRUCTURE_SKIP_H
#define SPVW_STRUCTURE_SKIP_H

#include "structure/structure.h"

/* Takes the instructions that start in [at, end), which must not be empty, while they are surely
 * fine. Returns the first that it did not take. */
const uint32_t *spvw_skip_fine(spvw_structure *state, const uint32_t *at, const uint32_t *end);

#endif
