/* Reads modules from files. */
#include "sets.h"

#include <err.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static spvw_flow write_piece(void *file, const char *text, size_t size)
{
    return fwrite(text, 1, size, file) == size ? SPVW_CONTINUE : SPVW_STOP;
}

static bench_text list_module(const char *path, const uint32_t *words, size_t size, uint32_t flags)
{
    const size_t scratch_size = spvw_disassemble_scratch_size(words, size, NULL, flags);
    void *scratch = malloc(scratch_size);
    bench_text text;
    FILE *file = open_memstream(&text.bytes, &text.size);

    if (spvw_disassemble(words, size, NULL, flags, write_piece, file, scratch, scratch_size,
                         NULL) != SPVW_OK) {
        errx(2, "%s: cannot be listed", path);
    }
    fclose(file);
    free(scratch);
    return text;
}

static bench_input load_module(const char *path)
{
    FILE *file = fopen(path, "rb");

    if (file == NULL || fseek(file, 0, SEEK_END) != 0) {
        err(2, "%s", path);
    }
    const size_t size = (size_t)ftell(file);
    uint32_t *words = malloc(size);
    uint32_t *swapped = malloc(size);
    char *unaligned = malloc(size + 1);

    rewind(file);
    if (fread(words, 1, size, file) != size) {
        err(2, "%s", path);
    }
    fclose(file);
    for (size_t i = 0; i < size / 4; i++) {
        swapped[i] = __builtin_bswap32(words[i]);
    }
    return (bench_input){.words = words,
                         .byte_size = size,
                         .swapped = swapped,
                         .unaligned = memcpy(unaligned + 1, words, size),
                         .listing = list_module(path, words, size, 0),
                         .raw_listing = list_module(path, words, size, SPVW_PRINT_RAW_IDS)};
}

module_set load_set(const char *path)
{
    char pattern[4096];
    glob_t found;

    snprintf(pattern, sizeof pattern, "%s/*.spv", path);
    if (glob(pattern, 0, NULL, &found) != 0 && glob(path, 0, NULL, &found) != 0) {
        errx(2, "%s: no modules", path);
    }
    module_set set = {calloc(found.gl_pathc, sizeof *set.inputs), found.gl_pathc, 0};
    for (size_t i = 0; i < set.count; i++) {
        set.inputs[i] = load_module(found.gl_pathv[i]);
        set.byte_size += set.inputs[i].byte_size;
    }
    globfree(&found);
    return set;
}
