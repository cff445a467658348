/* For each file, whole and damaged, compares every way of reading it on this CPU, and prints what
 * was seen and each level's verdict. The output must be the same on every CPU. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "trace.h"

enum { MAX_WORDS = 1 << 18, DAMAGED_COPIES = 3, LARGEST_DAMAGED = 4000 };

static bool print_trace(const char *path, const uint32_t *words, size_t byte_size, uint64_t seed)
{
    const trace seen = trace_reading(words, byte_size, (reading){.level = SPVW_LEVEL_GRAMMAR});
    const char *difference = paths_disagree(words, byte_size);

    printf("%s %016llx", path, (unsigned long long)seen.digest);
    for (spvw_level level = SPVW_LEVEL_GRAMMAR; level <= SPVW_LEVEL_FULL; level++) {
        const size_t size = spvw_scratch_size(words, byte_size, level);
        void *scratch = malloc(size);
        char message[SPVW_MESSAGE_SIZE];
        spvw_error error;
        const spvw_status status = spvw_check(words, byte_size, level, scratch, size, &error);

        spvw_error_format(&error, message, sizeof message);
        printf(" | %lu: %s", status != SPVW_OK ? (unsigned long)error.word_offset : 0, message);
        free(scratch);
    }
    putchar('\n');
    difference = difference != NULL ? difference : deliveries_disagree(words, byte_size, seed);
    if (difference != NULL) {
        fprintf(stderr, "%s differs by: %s\n", path, difference);
    }
    return difference == NULL;
}

int main(int argc, char **argv)
{
    static uint32_t words[MAX_WORDS];
    const uint8_t *bytes = (const uint8_t *)words;
    uint64_t seed = 1;

    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");

        if (file == NULL) {
            perror(argv[i]);
            return 2;
        }
        size_t size = fread(words, 1, sizeof words, file);
        fclose(file);
        bool same = print_trace(argv[i], words, size, seed);

        /* Damage works on values, so first give the words those that they have on x86. */
        for (size_t at = 0; at + 4 <= size; at += 4) {
            words[at / 4] = (uint32_t)bytes[at + 3] << 24 | (uint32_t)bytes[at + 2] << 16 |
                            (uint32_t)bytes[at + 1] << 8 | bytes[at];
        }
        for (int copy = 0;
             copy < DAMAGED_COPIES && size < LARGEST_DAMAGED && size >= 4 && words[0] == SPVW_MAGIC;
             copy++) {
            size = damage(words, size, &seed) / 4 * 4;
            same = same &&
                   (size == 0 || words[0] != SPVW_MAGIC || print_trace(argv[i], words, size, seed));
        }
        if (!same) {
            return 1;
        }
    }
    return 0;
}
