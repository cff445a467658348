/* Measures the mutants of real shaders for vulkan1.3, against SPIRV-Tools.
 *
 *     bench_mutants valid|matter|rate ROUNDS FOLDER...
 *
 * valid   After 200 mutations in a row: the share that spvValidate takes, and the share of calls
 *         that changed the module. It prints the peer's word on each first fault, and saves that.
 * matter  The share of mutants that differ from their parent after spirv-opt -O, with debug
 *         information stripped and ids compacted. The parent is a shader, or its 20th mutant.
 * rate    Mutants a second, of the shaders of about 2 KB; and the same with no target.
 *
 * Each takes every shader that is valid for vulkan1.3 and has at most 32 KiB, ROUNDS times. */
#include <spvwalk/mutate.h>

#include <spirv-tools/libspirv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "sets.h"

enum { MOST_INPUT_BYTES = 32768, ROOM = 2 * MOST_INPUT_BYTES, CHAIN = 200 };

typedef struct module {
    size_t byte_size;
    uint32_t words[ROOM / 4];
} module;

/* Two counts, each with the number of cases. */
typedef struct tally {
    double hits[2], cases[2];
} tally;

static spv_context context;
static spvw_mutate_options options = {.struct_size = sizeof options};
static void *scratch;
static size_t scratch_size;
static uint32_t next_seed;

static void copy(module *to, const module *from)
{
    to->byte_size = from->byte_size;
    memcpy(to->words, from->words, from->byte_size);
}

/* Returns whether the output is a changed copy of the input. */
static bool mutate(const module *input, module *output)
{
    spvw_mutation mutation;

    if (spvw_mutate(input->words, input->byte_size, output->words, ROOM, next_seed++, &options,
                    scratch, scratch_size, &mutation, NULL) != SPVW_OK) {
        abort();
    }
    output->byte_size = mutation.byte_size;
    return mutation.kind != SPVW_MUTATION_NONE && !mutation.restarted;
}

static bool peer_takes(const module *judged, bool says_why)
{
    spv_diagnostic diagnostic = NULL;
    const bool is_taken = spvValidateBinary(context, judged->words, judged->byte_size / 4,
                                            &diagnostic) == SPV_SUCCESS;

    if (diagnostic != NULL && says_why) {
        printf("%s\n", diagnostic->error);
    }
    spvDiagnosticDestroy(diagnostic);
    return is_taken;
}

/* Runs the chain again, as far as the first mutant that the peer refuses. */
static void save_first_fault(const module *shader, uint32_t first_seed)
{
    static module mutant;
    const uint32_t end = next_seed;
    char path[32];

    copy(&mutant, shader);
    for (next_seed = first_seed; next_seed != end && peer_takes(&mutant, false);) {
        mutate(&mutant, &mutant);
    }
    snprintf(path, sizeof path, "refused-%u.spv", next_seed);
    printf("%s: ", path);
    peer_takes(&mutant, true);
    FILE *file = fopen(path, "wb");

    if (file == NULL || fwrite(mutant.words, mutant.byte_size, 1, file) != 1 || fclose(file) != 0) {
        perror(path);
        exit(2);
    }
    next_seed = end;
}

static void count_valid(const module *shader, tally *counts)
{
    static module mutant;
    const uint32_t first_seed = next_seed;

    copy(&mutant, shader);
    for (int i = 0; i < CHAIN; i++) {
        counts->hits[1] += mutate(&mutant, &mutant);
        counts->cases[1]++;
    }
    counts->cases[0]++;
    if (peer_takes(&mutant, false)) {
        counts->hits[0]++;
    } else {
        save_first_fault(shader, first_seed);
    }
}

static spv_binary optimised(const module *input)
{
    const char *passes[] = {"--strip-debug", "--strip-nonsemantic", "-O", "--compact-ids"};
    spv_optimizer_t *optimizer = spvOptimizerCreate(SPV_ENV_UNIVERSAL_1_6);
    spv_binary output = NULL;

    if (!spvOptimizerRegisterPassesFromFlags(optimizer, passes, sizeof passes / sizeof *passes) ||
        spvOptimizerRun(optimizer, input->words, input->byte_size / 4, &output,
                        spvOptimizerOptionsCreate()) != SPV_SUCCESS) {
        _exit(2);
    }
    return output;
}

/* In a process of its own, since the optimiser may crash or hang. Such a case does not count. */
static void compare_optimised(const module *parent, const module *mutant, tally *counts, int row)
{
    enum { SECONDS = 20 };
    int status;

    if (fork() == 0) {
        alarm(SECONDS);
        const spv_binary_t *one = optimised(parent);
        const spv_binary_t *other = optimised(mutant);

        _exit(one->wordCount != other->wordCount ||
              memcmp(one->code + SPVW_HEADER_WORDS, other->code + SPVW_HEADER_WORDS,
                     4 * (one->wordCount - SPVW_HEADER_WORDS)) != 0);
    }
    if (wait(&status) > 0 && WIFEXITED(status) && WEXITSTATUS(status) <= 1) {
        counts->hits[row] += WEXITSTATUS(status);
        counts->cases[row]++;
    }
}

static void count_matter(const module *shader, tally *counts)
{
    enum { LATER = 20 };
    static module parent, mutant;

    copy(&mutant, shader);
    for (int step = 0; step <= LATER; step++) {
        copy(&parent, &mutant);
        mutate(&parent, &mutant);
        if (step % LATER == 0) {
            compare_optimised(&parent, &mutant, counts, step / LATER);
        }
    }
}

static void count_rate(const module *shader, tally *counts)
{
    enum { LEAST_BYTES = 1900, MOST_BYTES = 2200, CALLS = 100 };
    static module mutant;
    const spvw_target *target = options.target;

    for (int row = 0;
         row < 2 && shader->byte_size >= LEAST_BYTES && shader->byte_size <= MOST_BYTES; row++) {
        const clock_t start = clock();

        options.target = row == 0 ? target : NULL;
        for (int i = 0; i < CALLS; i++) {
            counts->hits[row] += mutate(shader, &mutant);
        }
        counts->cases[row] += (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    options.target = target;
}

static const struct measure {
    const char *name;
    void (*count)(const module *shader, tally *counts);
    double scale;
    struct {
        const char *format; /* takes the figure, and then its cases */
        double target;
    } rows[2];
} measures[] = {
    {"valid",
     count_valid,
     100,
     {{"Valid after 200 mutations: %.2f%% of %.0f", 99},
      {"Calls that changed the module: %.2f%% of %.0f", 95}}},
    {"matter",
     count_matter,
     100,
     {{"First mutants that matter: %.1f%% of %.0f", 0},
      {"21st mutants that matter: %.1f%% of %.0f", 0}}},
    {"rate",
     count_rate,
     1,
     {{"Mutants a second: %.0f, over %.1f s", 30000}, {"With no target: %.0f, over %.1f s", 0}}},
};

static void count_folder(const struct measure *measure, const char *path, long rounds,
                         tally *counts)
{
    static module shader;
    const module_set set = load_set(path);

    for (const bench_input *input = set.inputs; input != set.inputs + set.count; input++) {
        shader.byte_size = input->byte_size <= MOST_INPUT_BYTES ? input->byte_size : 0;
        memcpy(shader.words, input->words, shader.byte_size);
        for (long left = peer_takes(&shader, false) ? rounds : 0; left > 0; left--) {
            measure->count(&shader, counts);
        }
    }
}

/* Returns whether each target is met. */
static bool report(const struct measure *measure, const tally *counts)
{
    bool is_met = true;

    for (int row = 0; row < 2; row++) {
        const double figure = measure->scale * counts->hits[row] / counts->cases[row];

        printf(measure->rows[row].format, figure, counts->cases[row]);
        printf(measure->rows[row].target != 0 ? " (target %.0f)\n" : "\n",
               measure->rows[row].target);
        is_met &= figure >= measure->rows[row].target;
    }
    return is_met;
}

int main(int argc, char **argv)
{
    const long rounds = argc > 3 ? strtol(argv[2], NULL, 10) : 0;

    context = spvContextCreate(SPV_ENV_VULKAN_1_3);
    options.target = spvw_target_find("vulkan1.3");
    scratch_size = spvw_mutate_scratch_size(ROOM);
    scratch = malloc(scratch_size);
    for (size_t i = 0; rounds > 0 && i < sizeof measures / sizeof *measures; i++) {
        tally counts = {0};

        if (strcmp(argv[1], measures[i].name) == 0) {
            for (int folder = 3; folder < argc; folder++) {
                count_folder(&measures[i], argv[folder], rounds, &counts);
            }
            return !report(&measures[i], &counts);
        }
    }
    fprintf(stderr, "usage: bench_mutants valid|matter|rate ROUNDS FOLDER...\n");
    return 2;
}
