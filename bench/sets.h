/* Sets of modules, read into memory for the life of the program. */
#ifndef BENCH_SETS_H
#define BENCH_SETS_H

#include "bench.h"

typedef struct module_set {
    bench_input *inputs;
    size_t count;
    size_t byte_size;
} module_set;

/* Reads a folder's .spv files, or one module. It ends the program if there is none. */
module_set load_set(const char *path);

#endif
