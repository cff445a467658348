/* Reads a file into memory. */
#include "files.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

uint32_t *read_words(const char *path, size_t *byte_size)
{
    FILE *file = fopen(path, "rb");

    if (file == NULL || fseek(file, 0, SEEK_END) != 0) {
        err(2, "%s", path);
    }
    *byte_size = (size_t)ftell(file);
    uint32_t *words = malloc(*byte_size + 1);

    rewind(file);
    if (fread(words, 1, *byte_size, file) != *byte_size) {
        err(2, "%s", path);
    }
    fclose(file);
    return words;
}
