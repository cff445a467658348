/* Times every contender on sets of modules, interleaved in one process.
 *
 * A pass reads each module of a set once, so the CPU cannot learn any one module's branches. Each
 * round gives every contender a slice of passes, and its best slice counts: noise only adds time.
 */
#include <err.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "heap.h"
#include "results.h"
#include "sets.h"

static const char usage[] =
    "usage: bench_speed [--only NAME]... [--rounds N] [--chart SVG] FOLDER_OR_MODULE...\n"
    "With --rounds 0 each contender makes one untimed pass, for callgrind.";

static results all;

void bench_register(const contender *added)
{
    size_t at = all.row_count++;

    for (; at != 0 && all.rows[at - 1].who->order > added->order; at--) {
        all.rows[at] = all.rows[at - 1];
    }
    all.rows[at].who = added;
}

/* Gives each module the scratch that the contender asks for, all from one block as a driver would.
 */
static void *lend_scratch(const contender *who, module_set *set)
{
    size_t largest = 1;

    for (bench_input *input = set->inputs; input < set->inputs + set->count; input++) {
        input->scratch_size = who->scratch_size != NULL ? who->scratch_size(input) : 0;
        largest = input->scratch_size > largest ? input->scratch_size : largest;
    }
    void *scratch = malloc(largest);
    for (size_t i = 0; i < set->count; i++) {
        set->inputs[i].scratch = scratch;
    }
    return scratch;
}

static void run(const contender *who, const bench_input *input)
{
    if (!who->run(input)) {
        errx(2, "%s refused a module of %zu bytes", who->name, input->byte_size);
    }
}

static void add_memory_use(result *row, module_set *set, double share)
{
    void *scratch = lend_scratch(row->who, set);

    for (size_t i = 0; i < set->count; i++) {
        heap_start();
        run(row->who, &set->inputs[i]);
        const heap_use use = heap_stop();
        row->allocations += share * (double)use.allocations;
        row->peak_bytes += share * (double)(use.peak_bytes + set->inputs[i].scratch_size);
    }
    free(scratch);
}

static double cpu_seconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double time_slice(const contender *who, module_set *set)
{
    const double slice_seconds = 0.02;
    void *scratch = lend_scratch(who, set);
    const double start = cpu_seconds();
    double seconds = 0;
    size_t bytes = 0;

    while (seconds < slice_seconds) {
        /* Reading this clock is a system call, so a small set makes several passes a reading. */
        for (const size_t next = bytes + 500000; bytes < next; bytes += set->byte_size) {
            for (size_t i = 0; i < set->count; i++) {
                run(who, &set->inputs[i]);
            }
        }
        seconds = cpu_seconds() - start;
    }
    free(scratch);
    return (double)bytes / seconds * 1e-6;
}

/* The modules of a set that a contender is measured on. */
static module_set part_of(const contender *who, const module_set *set)
{
    module_set part = {calloc(set->count, sizeof *set->inputs), 0, 0};

    for (const bench_input *input = set->inputs; input < set->inputs + set->count; input++) {
        if (who->takes == NULL || who->takes(input)) {
            part.inputs[part.count++] = *input;
            part.byte_size += input->byte_size;
        }
    }
    return part;
}

static void measure_memory(result *row, module_set *parts)
{
    size_t module_count = 0;

    for (size_t set = 0; set < all.set_count; set++) {
        module_count += parts[set].count;
    }
    for (size_t set = 0; set < all.set_count && module_count != 0; set++) {
        add_memory_use(row, &parts[set], 1 / (double)module_count);
    }
}

static double mean_rate(const result *row)
{
    double product = 1, count = 0;

    for (size_t set = 0; set < all.set_count; set++) {
        product *= row->rates[set] != 0 ? row->rates[set] : 1;
        count += row->rates[set] != 0;
    }
    return count != 0 ? pow(product, 1 / count) : 0;
}

static void measure(const module_set *sets, long rounds)
{
    static module_set parts[MAX_CONTENDERS][MAX_SETS];

    for (size_t row = 0; row < all.row_count; row++) {
        for (size_t set = 0; set < all.set_count; set++) {
            parts[row][set] = part_of(all.rows[row].who, &sets[set]);
        }
        measure_memory(&all.rows[row], parts[row]);
    }
    for (long round = 0; round < rounds; round++) {
        for (size_t set = 0; set < all.set_count; set++) {
            for (result *row = all.rows; row < all.rows + all.row_count; row++) {
                module_set *part = &parts[row - all.rows][set];

                row->rates[set] =
                    fmax(row->rates[set], part->count != 0 ? time_slice(row->who, part) : 0);
            }
        }
    }
    for (result *row = all.rows; row < all.rows + all.row_count; row++) {
        row->mean_rate = mean_rate(row);
    }
}

int main(int argc, char **argv)
{
    static const struct option options[] = {{"only", required_argument, NULL, 'o'},
                                            {"rounds", required_argument, NULL, 'r'},
                                            {"chart", required_argument, NULL, 'c'},
                                            {NULL, 0, NULL, 0}};
    static module_set sets[MAX_SETS];
    results chosen = {.row_count = 0};
    const char *chart = NULL;
    long rounds = 15;

    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (option == 'o' && find_result(&all, optarg) != NULL && !find_result(&chosen, optarg)) {
            chosen.rows[chosen.row_count++] = *find_result(&all, optarg);
        } else if (option == 'r') {
            rounds = strtol(optarg, NULL, 10);
        } else if (option == 'c') {
            chart = optarg;
        } else {
            errx(2, "%s", usage);
        }
    }
    if (optind == argc || argc - optind > MAX_SETS) {
        errx(2, "%s", usage);
    }
    all = chosen.row_count != 0 ? chosen : all;
    for (; optind < argc; optind++) {
        all.set_names[all.set_count] = basename(argv[optind]);
        sets[all.set_count++] = load_set(argv[optind]);
    }
    measure(sets, rounds);
    if (chart != NULL && !draw_chart(&all, chart)) {
        err(2, "%s", chart);
    }
    return rounds <= 0 || print_table(&all) ? 0 : 1;
}
