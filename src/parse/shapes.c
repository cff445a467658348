/* Defines the fast paths' tables. */
#include "parse/shapes.h"

_Static_assert(sizeof(spvw_shape) == 128, "the generator computes byte offsets");
_Static_assert(offsetof(spvw_shape_tables, branches) <= UINT16_MAX, "and keeps them in 16 bits");

#include "parse/generated/shapes.inc"
