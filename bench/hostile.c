/* Times the full level on each hostile shape at 10,000 and 100,000 elements, under a cap on memory
 * and time. It fails if ten times the size takes more than 15 times as long. */
#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "../tests/support/hostile.h"

enum { SMALL = 10000, LARGE = 100000, MAX_RATIO = 15, ROUNDS = 15 };
/* Nearly all of the address space is for the assembler. */
enum { MAX_BYTES = 1536 << 20, MAX_SECONDS = 120 };

static double seconds_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* The best round counts: noise only adds time. */
static double best_seconds(const hostile_shape *shape, int count)
{
    const test_module module = assemble_hostile(shape, count);
    const size_t size = spvw_scratch_size(module.words, module.byte_size, SPVW_LEVEL_FULL);
    void *scratch = malloc(size);
    double best = INFINITY;
    spvw_error error;

    for (int round = 0; round < ROUNDS; round++) {
        const double start = seconds_now();

        if (spvw_check(module.words, module.byte_size, SPVW_LEVEL_FULL, scratch, size, &error) !=
            SPVW_OK) {
            errx(2, "%s: refused with %s", shape->name, spvw_code_name(error.code));
        }
        best = fmin(best, seconds_now() - start);
    }
    free(scratch);
    free(module.words);
    return best;
}

int main(void)
{
    bool all_met = true;

    if (setrlimit(RLIMIT_AS, &(struct rlimit){MAX_BYTES, MAX_BYTES}) != 0 ||
        setrlimit(RLIMIT_CPU, &(struct rlimit){MAX_SECONDS, MAX_SECONDS}) != 0) {
        err(2, "setrlimit");
    }
    printf("| Shape | %d, ms | %d, ms | Ratio (at most %d) |\n|---|--:|--:|--:|\n", SMALL, LARGE,
           MAX_RATIO);
    for (const hostile_shape *shape = hostile_shapes; shape->name != NULL; shape++) {
        const double small = best_seconds(shape, SMALL);
        const double large = best_seconds(shape, LARGE);
        const bool met = large <= MAX_RATIO * small;

        printf("| %s | %.2f | %.2f | %.1f%s |\n", shape->name, small * 1e3, large * 1e3,
               large / small, met ? "" : " (missed)");
        all_met = all_met && met;
    }
    return all_met ? 0 : 1;
}
