/* Listings that are built to crowd the assembler's table of names. */
#ifndef TESTS_MANY_NAMES_H
#define TESTS_MANY_NAMES_H

#include <stdbool.h>
#include <stddef.h>

/* An OpUndef for each of `count` names of 32 characters, whose type is the name of half its index.
 * If they `collide`, all have one hash. The caller frees the text. */
char *many_names(size_t count, bool collide, size_t *text_size);

#endif
