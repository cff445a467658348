/* spirv-val takes what long chains of mutations make of real shaders. */
#include <spvwalk/mutate.h>

#include <spirv-tools/libspirv.h>

#include "support.h"

enum { ROOM = 32768, STEPS = 200, STRIDE = 4 };

static size_t chains, taken, changed;

static bool is_taken(const char *path, const uint32_t *words, size_t byte_size)
{
    spv_context context = spvContextCreate(SPV_ENV_VULKAN_1_3);
    spv_diagnostic diagnostic = NULL;
    const spv_result_t result = spvValidateBinary(context, words, byte_size / 4, &diagnostic);

    if (result != SPV_SUCCESS && path != NULL) {
        cr_log_warn("a mutant of %s: %s", path, diagnostic->error);
    }
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
    return result == SPV_SUCCESS;
}

static void run_chain(const char *path, test_module module)
{
    const spvw_mutate_options options = {sizeof options, .target = spvw_target_find("vulkan1.3")};
    static uint32_t words[ROOM / 4], seed, visits;
    spvw_mutation made = {module.byte_size};

    if (visits++ % STRIDE != 0 || module.byte_size > ROOM / 4 ||
        !is_taken(NULL, module.words, module.byte_size)) {
        return;
    }
    const size_t size = spvw_mutate_scratch_size(ROOM);
    void *scratch = malloc(size);

    memcpy(words, module.words, module.byte_size);
    for (int step = 0; step < STEPS; step++) {
        cr_assert_eq(spvw_mutate(words, made.byte_size, words, ROOM, seed++, &options, scratch,
                                 size, &made, NULL),
                     SPVW_OK);
        changed += made.kind != SPVW_MUTATION_NONE && !made.restarted;
    }
    free(scratch);
    chains++;
    taken += is_taken(path, words, made.byte_size);
}

Test(mutants, stay_valid_for_vulkan_after_200_mutations)
{
    for_each_corpus_module(run_chain);
    cr_assert_geq(chains, 100);
    cr_expect_geq(taken * 100, chains * 99, "%zu of %zu", taken, chains);
    cr_expect_geq(changed * 100, chains * STEPS * 95);
}
