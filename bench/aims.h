/* The calls through which hostile shapes are timed. */
#ifndef BENCH_AIMS_H
#define BENCH_AIMS_H

#include "../tests/support/hostile.h"

size_t aim_scratch_size(hostile_aim aim, test_module module);

/* Returns NULL, or what went wrong. */
const char *aim_run(hostile_aim aim, test_module module, void *scratch, size_t scratch_size);

#endif
