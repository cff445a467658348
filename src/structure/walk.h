/* Runs the structure level over each run of instructions that the grammar level has passed. */
#ifndef SPVW_STRUCTURE_WALK_H
#define SPVW_STRUCTURE_WALK_H

#include "structure/structure.h"

/* The path of a reader whose level state is a spvw_structure. It calls the caller's visitor. */
spvw_path spvw_structure_path;

#endif
