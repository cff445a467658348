/* What the fuzz targets share. Each takes a plain module or a plain text as its input. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <spvwalk/spvwalk.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

static inline _Noreturn void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

/* Exactly `size` bytes, so that ASan sees any overrun, and not zero at the start. */
static inline void *dirty_alloc(size_t size)
{
    enum { DIRTY_BYTES = 65536 }; /* filling the scratch for a huge bound would slow every run */
    void *memory = malloc(size + (size == 0));

    REQUIRE(memory != NULL);
    return memset(memory, 0xA5, size < DIRTY_BYTES ? size : DIRTY_BYTES);
}

#endif
