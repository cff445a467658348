/* Counts what the whole process allocates between two calls. */
#ifndef BENCH_HEAP_H
#define BENCH_HEAP_H

#include <stddef.h>

typedef struct heap_use {
    size_t allocations;
    size_t peak_bytes;
} heap_use;

void heap_start(void);
heap_use heap_stop(void);

#endif
