/* Finds the least scratch with which the full level passes each module, and sums it up by folder.
 * It fails if too few of all the modules pass in their own size + 2 KiB. */
#include <assert.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sets.h"

enum { ALLOWANCE_BYTES = 2048, TARGET_PERCENT = 90 };

typedef struct need {
    size_t module_bytes;
    size_t scratch_bytes;
} need;

static bool passes(const bench_input *input, void *scratch, size_t size)
{
    spvw_error error;
    const spvw_status status =
        spvw_check(input->words, input->byte_size, SPVW_LEVEL_FULL, scratch, size, &error);

    if (status != SPVW_OK && status != SPVW_ERR_SCRATCH_TOO_SMALL) {
        errx(2, "a module of %zu bytes is refused with %s in a scratch of %zu", input->byte_size,
             spvw_code_name(error.code), size);
    }
    return status == SPVW_OK;
}

static size_t least_scratch(const bench_input *input)
{
    size_t enough = spvw_scratch_size(input->words, input->byte_size, SPVW_LEVEL_FULL);
    void *scratch = malloc(enough);

    if (!passes(input, scratch, enough)) {
        errx(2, "a module of %zu bytes needs more than spvw_scratch_size", input->byte_size);
    }
    for (size_t too_small = 0; too_small + 1 < enough;) {
        const size_t middle = too_small + (enough - too_small) / 2;

        if (passes(input, scratch, middle)) {
            enough = middle;
        } else {
            too_small = middle;
        }
    }
    free(scratch);
    return enough;
}

static int compare_doubles(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;

    return (a > b) - (a < b);
}

/* By nearest rank. It sorts the values. */
static double percentile(double *values, size_t count, size_t percent)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[(count * percent + 99) / 100 - 1];
}

/* Prints a row of the table, and returns whether enough of its modules fit. */
static bool print_row(const char *name, const need *needs, size_t count)
{
    assert(count != 0);
    double *bytes = calloc(count, sizeof *bytes);
    double *ratios = calloc(count, sizeof *ratios);
    size_t fitting = 0;

    for (size_t i = 0; i < count; i++) {
        bytes[i] = (double)needs[i].scratch_bytes;
        ratios[i] = bytes[i] / (double)needs[i].module_bytes;
        fitting += needs[i].scratch_bytes <= needs[i].module_bytes + ALLOWANCE_BYTES;
    }
    printf("| %s | %zu | %.0f | %.0f | %.2f | %.2f | %.1f%% |\n", name, count,
           percentile(bytes, count, 50), percentile(bytes, count, 95),
           percentile(ratios, count, 50), percentile(ratios, count, 95),
           100 * (double)fitting / (double)count);
    free(bytes);
    free(ratios);
    return 100 * fitting >= TARGET_PERCENT * count;
}

int main(int argc, char **argv)
{
    need *needs = NULL;
    size_t count = 0;

    if (argc < 2) {
        errx(2, "usage: bench_scratch FOLDER_OR_MODULE...");
    }
    puts("| Least scratch | Modules | Median, bytes | 95th percentile | Median, x the module "
         "| 95th percentile | Pass in their size + 2 KiB |\n|---|--:|--:|--:|--:|--:|--:|");
    for (int argument = 1; argument < argc; argument++) {
        const module_set set = load_set(argv[argument]);

        needs = reallocarray(needs, count + set.count, sizeof *needs);
        for (size_t i = 0; i < set.count; i++) {
            needs[count + i] = (need){set.inputs[i].byte_size, least_scratch(&set.inputs[i])};
        }
        print_row(basename(argv[argument]), needs + count, set.count);
        count += set.count;
    }
    const bool met = print_row("All", needs, count);

    printf("\nThe target is %d%% of all%s.\n", TARGET_PERCENT, met ? "" : ": missed");
    free(needs);
    return met ? 0 : 1;
}
