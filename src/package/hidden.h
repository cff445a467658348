/* Included before each of the library's sources, so that position-independent code reaches the
 * library's tables directly, not through the GOT. -fvisibility=hidden leaves declarations alone.
 * The C library's headers come first, because its symbols must stay visible. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC visibility push(hidden)
