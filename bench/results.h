/* The measurements of one run, and the two ways of showing them. */
#ifndef BENCH_RESULTS_H
#define BENCH_RESULTS_H

#include "bench.h"

enum { MAX_CONTENDERS = 32, MAX_SETS = 8 };

typedef struct result {
    const contender *who;
    double rates[MAX_SETS]; /* MB/s on each set of modules; 0 if it takes none of them */
    double mean_rate;       /* their geometric mean */
    double allocations;     /* a module, on average */
    double peak_bytes;      /* scratch and heap: a module's peak, on average */
} result;

typedef struct results {
    result rows[MAX_CONTENDERS];
    size_t row_count;
    const char *set_names[MAX_SETS];
    size_t set_count;
} results;

/* The row of the contender with this name, which may be NULL; or NULL. */
const result *find_result(const results *all, const char *name);

/* Prints a Markdown table. Returns whether every target was met. */
bool print_table(const results *all);

/* Draws the headline contenders' rates as SVG. Returns whether the file was written. */
bool draw_chart(const results *all, const char *path);

#endif
