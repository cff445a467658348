/* Defines the fast paths' tables. */
#include "parse/shapes.h"

_Static_assert(sizeof(spvw_shape) == 64, "the generator computes byte offsets");

#include "parse/generated/shapes.inc"
