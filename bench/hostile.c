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

typedef struct trial {
    test_module module;
    void *scratch;
    size_t scratch_size;
    double best_seconds; /* noise only adds time */
} trial;

static trial start_trial(const hostile_shape *shape, int count)
{
    const test_module module = assemble_hostile(shape, count);
    const size_t size = spvw_scratch_size(module.words, module.byte_size, SPVW_LEVEL_FULL);

    return (trial){module, malloc(size), size, INFINITY};
}

static void run_trial(trial *run, const char *name)
{
    const double start = seconds_now();
    spvw_error error;

    if (spvw_check(run->module.words, run->module.byte_size, SPVW_LEVEL_FULL, run->scratch,
                   run->scratch_size, &error) != SPVW_OK) {
        errx(2, "%s: refused with %s", name, spvw_code_name(error.code));
    }
    run->best_seconds = fmin(run->best_seconds, seconds_now() - start);
}

/* Prints a row of the table, and returns whether the target was met. The two sizes take turns. */
static bool time_shape(const hostile_shape *shape)
{
    trial trials[] = {start_trial(shape, SMALL), start_trial(shape, LARGE)};

    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
        run_trial(&trials[turn % 2], shape->name);
    }
    const double ratio = trials[1].best_seconds / trials[0].best_seconds;
    printf("| %s | %.2f | %.2f | %.1f%s |\n", shape->name, trials[0].best_seconds * 1e3,
           trials[1].best_seconds * 1e3, ratio, ratio <= MAX_RATIO ? "" : " (missed)");
    for (int i = 0; i < 2; i++) {
        free(trials[i].scratch);
        free(trials[i].module.words);
    }
    return ratio <= MAX_RATIO;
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
        all_met = time_shape(shape) && all_met;
    }
    return all_met ? 0 : 1;
}
