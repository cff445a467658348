/* The tables of gates, in an object of their own so that the grammar level does not link them. */
#include "grammar/gates.h"

#include "grammar/generated/gates.inc"
