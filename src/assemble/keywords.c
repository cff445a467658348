/* Defines the table of keywords. */
#include "assemble/keywords.h"

#include "assemble/generated/keywords.inc"
