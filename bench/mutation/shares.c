/* Mutates each seed in turn, with libFuzzer's mutations and with spvwalk's at each level, and
 * prints the rates, the shares of outputs that differ and pass, and the mix of kinds.
 *
 *     shares SECONDS TIMED_MODULE SEED...
 *
 * libFuzzer lends its mutations only to a custom mutator, so all of this runs inside one. */
#include <spvwalk/mutate.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_BYTES = 32768, MAX_SEEDS = 1024, LIBFUZZER = 0, KINDS = SPVW_MUTATION_SPLICE + 1 };

int LLVMFuzzerRunDriver(int *argc, char ***argv, int (*test)(const uint8_t *, size_t));
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

typedef struct module {
    size_t size;
    _Alignas(uint32_t) uint8_t bytes[MAX_BYTES];
} module;

typedef struct tally {
    double outputs, per_second, passing[SPVW_LEVEL_FULL + 1], kinds[KINDS];
} tally;

static module seeds[MAX_SEEDS], timed, output;
static size_t seed_count, scratch_size;
static void *scratch;
static double seconds;

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static bool passes(const module *checked, spvw_level level)
{
    return spvw_check(checked->bytes, checked->size, level, scratch, scratch_size, NULL) == SPVW_OK;
}

/* `mutator` is LIBFUZZER or a level. Returns the kind of mutation. */
static uint32_t mutate(uint32_t mutator, const module *input, uint32_t seed)
{
    const spvw_mutate_options options = {sizeof options, mutator, 0, NULL};
    spvw_mutation mutation = {0};

    memcpy(output.bytes, input->bytes, input->size);
    if (mutator == LIBFUZZER) {
        mutation.byte_size = LLVMFuzzerMutate(output.bytes, input->size, MAX_BYTES);
    } else if (spvw_mutate(output.bytes, input->size, output.bytes, MAX_BYTES, seed, &options,
                           scratch, scratch_size, &mutation, NULL) != SPVW_OK) {
        abort();
    }
    output.size = mutation.byte_size;
    return mutation.kind;
}

static tally measure(uint32_t mutator)
{
    enum { BATCH = 256 };
    tally result = {0};
    uint32_t seed = 0;
    const double start = cpu_seconds();

    while (cpu_seconds() - start < seconds) {
        for (int i = 0; i < BATCH; i++) {
            mutate(mutator, &timed, seed++);
        }
    }
    result.per_second = seed / (cpu_seconds() - start);

    while (result.outputs == 0 || cpu_seconds() - start < 2 * seconds) {
        for (const module *input = seeds; input != seeds + seed_count; input++) {
            result.kinds[mutate(mutator, input, seed++)]++;
            result.outputs++;
            if (output.size == input->size &&
                memcmp(output.bytes, input->bytes, input->size) == 0) {
                continue;
            }
            for (spvw_level level = 1; level <= SPVW_LEVEL_FULL && passes(&output, level);
                 level++) {
                result.passing[level]++;
            }
        }
    }
    return result;
}

static void print_shares(const double *counts, size_t count, double total)
{
    for (size_t i = 0; i < count; i++) {
        printf(" %.1f%% |", 100 * counts[i] / total);
    }
    printf("\n");
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    static const char *const names[] = {"libFuzzer", "spvwalk, grammar", "spvwalk, structure",
                                        "spvwalk, full"};
    tally tallies[SPVW_LEVEL_FULL + 1];

    (void)data, (void)size, (void)max_size, (void)seed;
    printf("%zu seeds. The rate is for a module of %zu bytes.\n\n", seed_count, timed.size);
    printf("| Mutator | A second | Differ and pass grammar | Structure | Full |\n"
           "|---|--:|--:|--:|--:|\n");
    for (uint32_t i = LIBFUZZER; i <= SPVW_LEVEL_FULL; i++) {
        tallies[i] = measure(i);
        printf("| %s | %.0f |", names[i], tallies[i].per_second);
        print_shares(tallies[i].passing + 1, SPVW_LEVEL_FULL, tallies[i].outputs);
    }
    printf("\n| Mutator | None | Enumerant | Id | Literal | Opcode | Insert | Delete | Flow | "
           "Splice |\n"
           "|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    for (uint32_t i = SPVW_LEVEL_GRAMMAR; i <= SPVW_LEVEL_FULL; i++) {
        printf("| %s |", names[i]);
        print_shares(tallies[i].kinds, KINDS, tallies[i].outputs);
    }
    fflush(stdout);
    _Exit(0);
}

static void read_valid_module(const char *path, module *read)
{
    FILE *file = fopen(path, "rb");

    read->size = file != NULL ? fread(read->bytes, 1, MAX_BYTES, file) : 0;
    if (file == NULL || fclose(file) != 0 || !passes(read, SPVW_LEVEL_FULL)) {
        fprintf(stderr, "shares: %s is no valid module of up to %d bytes\n", path, MAX_BYTES);
        exit(2);
    }
}

static int ignore_input(const uint8_t *data, size_t size)
{
    (void)data, (void)size;
    return 0;
}

int main(int argc, char **argv)
{
    char *flags[] = {argv[0], "-seed=1", "-max_len=32768", NULL};
    char **driver_argv = flags;
    int driver_argc = 3;

    scratch_size = spvw_mutate_scratch_size(MAX_BYTES);
    scratch = malloc(scratch_size);
    if (argc < 4 || argc - 3 > MAX_SEEDS || scratch == NULL) {
        fprintf(stderr, "usage: shares SECONDS TIMED_MODULE SEED...\n");
        return 2;
    }
    seconds = strtod(argv[1], NULL);
    read_valid_module(argv[2], &timed);
    for (int i = 3; i < argc; i++) {
        read_valid_module(argv[i], &seeds[seed_count++]);
    }
    return LLVMFuzzerRunDriver(&driver_argc, &driver_argv, ignore_input);
}
