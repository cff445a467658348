/* Reads a module in every way there is, and compares what the callbacks and the verdict were.
 * It needs no Criterion, so fuzz targets and cross-compiled programs use it too. */
#ifndef TESTS_TRACE_H
#define TESTS_TRACE_H

#include <spvwalk/spvwalk.h>

typedef struct reading {
    spvw_level level; /* grammar or structure */
    uint32_t flags;
    bool swapped;
    size_t misalignment;
    size_t max_chunk; /* if not 0, a stream of chunks from 1 byte to this, by `seed` */
    uint64_t seed;
    bool by_cursor;
    bool silent; /* no callbacks */
} reading;

typedef struct trace {
    uint64_t digest; /* of all that the callbacks saw; the same on every host */
    spvw_error error;
} trace;

trace trace_reading(const void *bytes, size_t byte_size, reading how);

/* Each returns NULL, or the name of a way of reading that differs from the general path. */
const char *paths_disagree(const void *bytes, size_t byte_size);
const char *deliveries_disagree(const void *bytes, size_t byte_size, uint64_t seed);

/* Makes one to three seeded changes, of the kinds that sit near a check's boundary. It may shorten
 * the module, and returns the new size. */
size_t damage(uint32_t *words, size_t byte_size, uint64_t *seed);

/* A seeded generator for property tests. */
uint32_t random_below(uint64_t *state, uint32_t limit);

#endif
