/* Defines the fast paths' tables. */
#include "parse/shapes.h"

#include "parse/generated/shapes.inc"
