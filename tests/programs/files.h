/* Reads a module for the programs that compare spvwalk with SPIRV-Tools' optimizer. */
#ifndef TESTS_FILES_H
#define TESTS_FILES_H

#include <stddef.h>
#include <stdint.h>

/* Gives the whole file, for free(); or ends the program. */
uint32_t *read_words(const char *path, size_t *byte_size);

#endif
