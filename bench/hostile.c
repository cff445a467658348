/* Times each hostile shape at 10,000 and 100,000 elements, under a cap on memory and time. It fails
 * if ten times the size takes more than 15 times as long. An argument picks the shapes whose names
 * contain it. */
#include <err.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "aims.h"

enum { SMALL = 10000, LARGE = 100000, MAX_RATIO = 15, ROUNDS = 15 };
/* For a shape whose module stays the same size. */
enum { MAX_RATIO_AT_ONE_SIZE = 3 };
/* For each shape. Nearly all of the address space is for the assembler. */
enum { MAX_BYTES = 1536 << 20, MAX_SECONDS = 15 };

static double seconds_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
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
    const size_t size = aim_scratch_size(shape->aim, module);

    return (trial){module, malloc(size), size, INFINITY};
}

static void run_trial(trial *run, const hostile_shape *shape)
{
    const double start = seconds_now();
    const char *problem = aim_run(shape->aim, run->module, run->scratch, run->scratch_size);

    if (problem != NULL) {
        errx(2, "%s: %s", shape->name, problem);
    }
    run->best_seconds = fmin(run->best_seconds, seconds_now() - start);
}

/* Prints a row of the table, and returns whether the target was met. The two sizes take turns. */
static bool time_shape(const hostile_shape *shape)
{
    trial trials[] = {start_trial(shape, SMALL), start_trial(shape, LARGE)};

    /* A shape that runs to the limit on work is slow enough that the cap allows fewer rounds. */
    for (int turn = 0; turn < 2 * ROUNDS && (turn < 2 || seconds_now() < MAX_SECONDS / 2.0);
         turn++) {
        run_trial(&trials[turn % 2], shape);
    }
    const double ratio = trials[1].best_seconds / trials[0].best_seconds;
    const bool grows = trials[1].module.byte_size > trials[0].module.byte_size;
    const bool met = ratio <= (grows ? MAX_RATIO : MAX_RATIO_AT_ONE_SIZE);

    printf("| %s | %.3f | %.3f | %.1f%s |\n", shape->name, trials[0].best_seconds * 1e3,
           trials[1].best_seconds * 1e3, ratio, met ? "" : " (missed)");
    for (int i = 0; i < 2; i++) {
        free(trials[i].scratch);
        free(trials[i].module.words);
    }
    return met;
}

/* In a process of its own, so that the shapes after one that meets a cap are still timed. */
static bool time_under_caps(const hostile_shape *shape)
{
    int status;

    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        if (setrlimit(RLIMIT_AS, &(struct rlimit){MAX_BYTES, MAX_BYTES}) != 0 ||
            setrlimit(RLIMIT_CPU, &(struct rlimit){MAX_SECONDS, MAX_SECONDS}) != 0) {
            err(2, "setrlimit");
        }
        exit(time_shape(shape) ? 0 : 1);
    }
    if (child < 0 || waitpid(child, &status, 0) != child) {
        err(2, "%s", shape->name);
    }
    if (WIFSIGNALED(status)) {
        printf("| %s | | | %s (missed) |\n", shape->name,
               WTERMSIG(status) == SIGKILL ? "killed at a cap" : strsignal(WTERMSIG(status)));
    }
    return status == 0;
}

int main(int argc, char **argv)
{
    const hostile_shape *shape;
    size_t timed = 0;
    bool all_met = true;

    printf("| Shape | %d, ms | %d, ms | Ratio (at most %d) |\n|---|--:|--:|--:|\n", SMALL, LARGE,
           MAX_RATIO);
    for (size_t i = 0; (shape = hostile_shape_at(i)) != NULL; i++) {
        if (argc == 1 || (argc == 2 && strstr(shape->name, argv[1]) != NULL)) {
            all_met = time_under_caps(shape) && all_met;
            timed++;
        }
    }
    if (timed == 0) {
        errx(2, "usage: bench_hostile [PART_OF_A_SHAPE'S_NAME]");
    }
    return all_met ? 0 : 1;
}
