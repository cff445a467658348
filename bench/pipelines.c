/* Times a pipeline's check under new specialization values, on an open module and by SPIRV-Tools'
 * route. It takes the modules that have a SpecId and are valid for Vulkan 1.3, each with several
 * seeded sets of values that both accept. The best of the rounds counts: noise only adds time. */
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../tests/programs/route.h"
#include "sets.h"

enum { TARGET_RATIO = 200, VALUE_SETS = 4, MOST_SEEDS = 200, ROUNDS = 7 };

typedef struct subject {
    const bench_input *input;
    spvw_options options;
    spvw_module *view;
    void *scratch;
    size_t scratch_size;
    test_values values[VALUE_SETS];
    char flags[VALUE_SETS][ROUTE_FLAG_SIZE];
} subject;

static route peer;

typedef bool way(subject *own, size_t set);

static bool on_open_module(subject *own, size_t set)
{
    const spvw_module *specialized;

    own->options.specialization = &own->values[set].info;
    return spvw_module_specialize(&specialized, own->view, &own->options, own->scratch,
                                  own->scratch_size, NULL) == SPVW_OK;
}

static bool in_one_call(subject *own, size_t set)
{
    own->options.specialization = &own->values[set].info;
    return spvw_check_with(own->input->words, own->input->byte_size, SPVW_LEVEL_FULL, &own->options,
                           own->scratch, own->scratch_size, NULL) == SPVW_OK;
}

static bool by_route(subject *own, size_t set)
{
    spv_binary folded =
        route_fold(&peer, own->input->words, own->input->byte_size / 4, own->flags[set]);
    const bool is_valid =
        folded != NULL && route_validate(&peer, folded->code, folded->wordCount, NULL);

    spvBinaryDestroy(folded);
    return is_valid;
}

enum { OPEN, ONE_CALL, ROUTE, WAY_COUNT };
static way *const ways[WAY_COUNT] = {on_open_module, in_one_call, by_route};

static double cpu_microseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec * 1e-3;
}

static double time_way(way *run, subject *own, size_t calls)
{
    const double start = cpu_microseconds();

    for (size_t call = 0; call < calls; call++) {
        if (!run(own, call % VALUE_SETS)) {
            errx(2, "a module of %zu bytes was refused", own->input->byte_size);
        }
    }
    return (cpu_microseconds() - start) / (double)calls;
}

static bool choose_values(subject *own)
{
    size_t set = 0;

    for (uint64_t seed = 0; set < VALUE_SETS && seed < MOST_SEEDS; seed++) {
        values_seed(&own->values[set], own->view, seed);
        route_write_flag(own->view, &own->values[set], own->flags[set]);
        set += own->values[set].info.entry_count != 0 && on_open_module(own, set) &&
               by_route(own, set);
    }
    return set == VALUE_SETS;
}

/* Gives the microseconds of each way, or returns false for a module that is not measured. */
static bool measure(const bench_input *input, double best[WAY_COUNT])
{
    static const size_t calls[WAY_COUNT] = {500 * VALUE_SETS, 25 * VALUE_SETS, VALUE_SETS};
    static subject own;
    spvw_entry_point entry;
    spvw_iter iter = {0};
    char name[256];

    own.input = input;
    own.options =
        (spvw_options){.struct_size = sizeof own.options, .target = spvw_target_find("vulkan1.3")};
    const size_t size =
        spvw_scratch_size_with(input->words, input->byte_size, SPVW_LEVEL_FULL, &own.options);
    void *kept = malloc(size);
    bool is_measured = spvw_module_check(&own.view, input->words, input->byte_size, &own.options,
                                         kept, size, NULL) == SPVW_OK &&
                       spvw_module_next_entry_point(own.view, &iter, &entry) == SPVW_OK;

    if (is_measured) {
        spvw_string_copy(entry.name, name, sizeof name);
        own.options.entry_point = name;
        own.scratch_size = size + spvw_module_specialize_scratch_size(own.view);
        own.scratch = realloc(own.scratch, own.scratch_size);
        is_measured = choose_values(&own);
    }
    for (int round = 0; is_measured && round < ROUNDS; round++) {
        for (int i = 0; i < WAY_COUNT; i++) {
            const double time = time_way(ways[i], &own, calls[i]);

            best[i] = round == 0 || time < best[i] ? time : best[i];
        }
    }
    own.options.entry_point = NULL;
    free(kept);
    return is_measured;
}

/* Prints a set's row, and returns whether it meets the target. */
static bool report_set(const char *path)
{
    const module_set set = load_set(path);
    double logarithms[WAY_COUNT] = {0};
    double least_ratio = INFINITY;
    double count = 0;

    for (size_t i = 0; i < set.count; i++) {
        double best[WAY_COUNT];

        if (measure(&set.inputs[i], best)) {
            for (int which = 0; which < WAY_COUNT; which++) {
                logarithms[which] += log(best[which]);
            }
            least_ratio = fmin(least_ratio, best[ROUTE] / best[OPEN]);
            count++;
        }
    }
    if (count == 0) {
        errx(2, "%s has no module for Vulkan 1.3 with a SpecId", path);
    }
    const double ratio = exp((logarithms[ROUTE] - logarithms[OPEN]) / count);

    printf("| %s | %.0f | %.2f | %.1f | %.0f | %.0fx | %.0fx | %dx%s |\n", path, count,
           exp(logarithms[OPEN] / count), exp(logarithms[ONE_CALL] / count),
           exp(logarithms[ROUTE] / count), ratio, least_ratio, TARGET_RATIO,
           ratio >= TARGET_RATIO ? "" : " MISSED");
    return ratio >= TARGET_RATIO;
}

int main(int argc, char **argv)
{
    bool is_met = true;

    if (argc < 2) {
        errx(2, "usage: bench_pipelines FOLDER_OR_MODULE...");
    }
    peer = route_create("vulkan1.3", false);
    puts("Geometric means, in microseconds for each pipeline.\n\n"
         "| Set | Modules | Open module | One call | SPIRV-Tools | Ratio | Least ratio | Target |\n"
         "|---|--:|--:|--:|--:|--:|--:|--:|");
    for (int i = 1; i < argc; i++) {
        is_met = report_set(argv[i]) && is_met;
    }
    route_destroy(&peer);
    return is_met ? 0 : 1;
}
