/* The mutator's entry points: they lay out the scratch, and find a module to start from. */
#include <spvwalk/all_errors.h>

#include <string.h>

#include "mutate/mutator.h"
#include "mutate/seeds.h"
#include "mutate/shrink/reducer.h"
#include "parse/sized.h"
#include "parse/target.h"

enum {
    SPARE_IDS = 65536, /* beyond one for each word, because some tools leave gaps */
    /* A donor gets less room than the sample, which leaves what a target adds to a check. */
    DONOR_SPARE_IDS = SPARE_IDS - 4096,
    DONOR_WORDS_PER_NODE = 2
};

/* The sizes of the arrays that follow the mutator. */
typedef struct scratch_plan {
    struct sample_plan {
        uint32_t node_limit, id_limit;
    } sample, donor;
    uint64_t word_bytes, check_bytes;
    uint64_t total;
} scratch_plan;

static size_t larger_size(size_t one, size_t other)
{
    return one > other ? one : other;
}

/* No level takes more than this. */
static uint32_t usable_size(size_t byte_size)
{
    return byte_size < SPVW_DEFAULT_MAX_BYTE_SIZE ? (uint32_t)byte_size
                                                  : SPVW_DEFAULT_MAX_BYTE_SIZE;
}

static uint32_t id_limit_for(size_t byte_size, uint32_t spare_ids)
{
    const uint32_t limit = usable_size(byte_size) / 4 + spare_ids;

    return limit < SPVW_DEFAULT_MAX_BOUND ? limit : SPVW_DEFAULT_MAX_BOUND;
}

static uint64_t index_bytes(struct sample_plan plan)
{
    return (uint64_t)plan.node_limit * sizeof(spvw_node) +
           (uint64_t)plan.id_limit * sizeof(uint32_t);
}

static scratch_plan plan_scratch(size_t max_byte_size)
{
    const uint32_t word_count =
        usable_size(larger_size(max_byte_size, SPVW_LEAST_SEED_BYTES)) / 4 + 1;
    scratch_plan plan = {
        .sample = {word_count, id_limit_for(max_byte_size, SPARE_IDS)},
        .donor = {word_count / DONOR_WORDS_PER_NODE, id_limit_for(max_byte_size, DONOR_SPARE_IDS)},
        .word_bytes = (uint64_t)word_count * sizeof(uint32_t)};
    const uint32_t header[SPVW_HEADER_WORDS] = {SPVW_MAGIC, 0, 0, plan.sample.id_limit, 0};

    plan.check_bytes = spvw_check_all_scratch_size(header, usable_size((size_t)plan.word_bytes),
                                                   NULL, SPVW_FAULTS_SOUGHT) +
                       SPVW_CLIENT_STATE_BYTES + SPVW_CLIENT_BYTES_PER_BYTE * plan.word_bytes;
    plan.total = _Alignof(spvw_mutator) + sizeof(spvw_mutator) + index_bytes(plan.sample) +
                 index_bytes(plan.donor) + 3 * plan.word_bytes + plan.check_bytes;
    return plan;
}

size_t spvw_mutate_scratch_size(size_t max_byte_size)
{
    const uint64_t total = plan_scratch(max_byte_size).total;

    return total < SIZE_MAX ? (size_t)total : SIZE_MAX;
}

static void *carve(char **rest, uint64_t byte_size)
{
    void *start = *rest;

    *rest += byte_size;
    return start;
}

static void carve_words_and_ids(char **rest, spvw_sample *sample, struct sample_plan plan,
                                uint64_t word_bytes)
{
    sample->words = carve(rest, word_bytes);
    sample->definitions = carve(rest, (uint64_t)plan.id_limit * sizeof(uint32_t));
    sample->node_limit = plan.node_limit;
    sample->id_limit = plan.id_limit;
}

static spvw_mutator *lay_out(void *scratch, const scratch_plan *plan)
{
    char *rest = (char *)scratch + (0 - (uintptr_t)scratch) % _Alignof(spvw_mutator);
    spvw_mutator *mutator = carve(&rest, sizeof *mutator);

    mutator->sample.nodes = carve(&rest, (uint64_t)plan->sample.node_limit * sizeof(spvw_node));
    mutator->other.nodes = carve(&rest, (uint64_t)plan->donor.node_limit * sizeof(spvw_node));
    carve_words_and_ids(&rest, &mutator->sample, plan->sample, plan->word_bytes);
    carve_words_and_ids(&rest, &mutator->other, plan->donor, plan->word_bytes);
    mutator->output = carve(&rest, plan->word_bytes);
    mutator->check_scratch = rest;
    mutator->check_scratch_size = (size_t)plan->check_bytes;
    return mutator;
}

static bool load(spvw_mutator *mutator, spvw_sample *sample, const void *module, size_t byte_size)
{
    return byte_size == usable_size(byte_size) &&
           spvw_sample_load(sample, module, byte_size, mutator->check_scratch,
                            mutator->check_scratch_size);
}

static bool load_sample(spvw_mutator *mutator, const void *module, size_t byte_size)
{
    return byte_size / 4 <= mutator->capacity && load(mutator, &mutator->sample, module, byte_size);
}

static bool sample_passes(spvw_mutator *mutator)
{
    return spvw_mutator_passes(mutator, mutator->sample.words, mutator->sample.word_count);
}

static spvw_status conclude(spvw_error *error, spvw_status status, spvw_code code,
                            size_t needed_bytes)
{
    if (error != NULL) {
        *error = (spvw_error){.status = status,
                              .code = code,
                              .opcode = SPVW_NO_INDEX,
                              .operand_index = SPVW_NO_INDEX,
                              .needed_bytes = needed_bytes};
    }
    return status;
}

/* `fault` is the verdict on an output that does not pass. */
static spvw_status succeed(spvw_error *error, const spvw_mutation *mutation,
                           const spvw_mutate_options *options, const spvw_error *fault)
{
    if (mutation->passes || options->target == NULL || error == NULL) {
        return conclude(error, SPVW_OK, SPVW_CODE_NONE, 0);
    }
    *error = *fault;
    error->status = SPVW_OK;
    return SPVW_OK;
}

static bool are_options_good(const spvw_mutate_options *options)
{
    return options->level <= SPVW_LEVEL_FULL && options->invalid_percent <= 100 &&
           (options->flags & SPVW_OPTION_ALLOW_UNKNOWN) == 0 &&
           (options->keep & ~(uint32_t)SPVW_KEEP_INTERFACE) == 0;
}

static bool start_from_seed(spvw_mutator *mutator, uint32_t stage, uint32_t version)
{
    uint32_t words[SPVW_MOST_SEED_WORDS];
    const uint32_t word_count = spvw_seed_write(stage, version, words);

    return load_sample(mutator, words, word_count * sizeof *words) && sample_passes(mutator);
}

/* For a target each stage that passes is as likely, and so is each version. */
static bool start_from_any_seed(spvw_mutator *mutator)
{
    enum { DRAWS = 2 * SPVW_SEED_STAGES };
    const uint32_t minors = (mutator->options.target->max_version >> 8 & 0xFF) + 1;

    for (uint32_t draw = 0; draw < DRAWS; draw++) {
        const uint32_t stage = spvw_random_below(&mutator->random, SPVW_SEED_STAGES);
        const uint32_t minor = spvw_random_below(&mutator->random, minors);

        if (start_from_seed(mutator, stage, SPVW_MAKE_VERSION(1, minor))) {
            return true;
        }
    }
    return false;
}

/* Starts from a minimal module. If none will do, it says why the compute shader would not. */
static spvw_status restart(spvw_mutator *mutator, spvw_error *error)
{
    if (mutator->capacity < SPVW_LEAST_SEED_BYTES / 4) {
        return conclude(error, SPVW_ERR_BUFFER_TOO_SMALL, SPVW_CODE_BUFFER_TOO_SMALL,
                        SPVW_LEAST_SEED_BYTES);
    }
    if ((mutator->options.target != NULL && start_from_any_seed(mutator)) ||
        start_from_seed(mutator, 0, 0)) {
        return SPVW_OK;
    }
    const spvw_error reason = mutator->error;

    for (uint32_t stage = 1; stage < SPVW_SEED_STAGES; stage++) {
        if (start_from_seed(mutator, stage, 0)) {
            return SPVW_OK;
        }
    }
    if (error != NULL) {
        *error = reason;
    }
    return (spvw_status)reason.status;
}

spvw_status spvw_mutate_cross_over(const void *module, size_t byte_size, const void *donor,
                                   size_t donor_byte_size, void *output, size_t output_capacity,
                                   uint32_t seed, const spvw_mutate_options *options, void *scratch,
                                   size_t scratch_size, spvw_mutation *mutation, spvw_error *error)
{
    const size_t largest = larger_size(output_capacity, donor_byte_size);
    const scratch_plan plan = plan_scratch(largest);
    spvw_mutate_options adopted;

    if (mutation != NULL) {
        *mutation = (spvw_mutation){0};
    }
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the pointer's own size is meant */
    if (!SPVW_ADOPT(spvw_mutate_options, device, &adopted, options, error)) {
        return SPVW_ERR_BAD_ARGUMENT;
    }
    if (mutation == NULL || output == NULL || !are_options_good(&adopted) ||
        (module == NULL && byte_size != 0) || (donor == NULL && donor_byte_size != 0)) {
        return conclude(error, SPVW_ERR_BAD_ARGUMENT, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    if (scratch == NULL || scratch_size < plan.total) {
        return conclude(error, SPVW_ERR_SCRATCH_TOO_SMALL, SPVW_CODE_SCRATCH_TOO_SMALL,
                        spvw_mutate_scratch_size(largest));
    }
    const spvw_level level = adopted.level != 0 ? (spvw_level)adopted.level : SPVW_LEVEL_FULL;
    const spvw_options checks = {sizeof checks, .flags = adopted.flags, .device = adopted.device,
                                 .target = adopted.target};

    spvw_error fault;

    if (byte_size > output_capacity &&
        spvw_shrink(spvw_reduce_start(module, byte_size, level, &checks,
                                      adopted.invalid_percent != 0, scratch, scratch_size),
                    output, output_capacity, seed, mutation, &fault)) {
        return succeed(error, mutation, &adopted, &fault);
    }
    spvw_mutator *mutator = lay_out(scratch, &plan);

    mutator->random.state = seed;
    mutator->may_add_features = spvw_one_in(&mutator->random, 3) || donor_byte_size != 0;
    mutator->must_pass = spvw_random_below(&mutator->random, 100) >= adopted.invalid_percent;
    mutator->keeps_interface = (adopted.keep & SPVW_KEEP_INTERFACE) != 0;
    mutator->level = level;
    mutator->options = checks;
    mutator->capacity = usable_size(output_capacity) / 4;
    mutator->donor =
        load(mutator, &mutator->other, donor, donor_byte_size) ? &mutator->other : &mutator->sample;

    const bool is_loaded = load_sample(mutator, module, byte_size);
    /* An output that passes needs no word on its input, whose check would cost as much again. */
    spvw_mutation_kind kind = is_loaded && spvw_aims_at_target(mutator)
                                  ? spvw_search_briefly(mutator)
                                  : SPVW_MUTATION_NONE;
    const bool restarts = kind == SPVW_MUTATION_NONE && !(is_loaded && sample_passes(mutator));
    const spvw_status status = restarts ? restart(mutator, error) : SPVW_OK;

    if (status != SPVW_OK) {
        return status;
    }
    kind = kind != SPVW_MUTATION_NONE ? kind : spvw_search(mutator);
    *mutation = (spvw_mutation){mutator->output_count * sizeof(uint32_t), kind,
                                mutator->must_pass || kind == SPVW_MUTATION_NONE, restarts};
    memcpy(output, mutator->output, mutation->byte_size);
    return succeed(error, mutation, &adopted, &mutator->error);
}

spvw_status spvw_mutate(const void *module, size_t byte_size, void *output, size_t output_capacity,
                        uint32_t seed, const spvw_mutate_options *options, void *scratch,
                        size_t scratch_size, spvw_mutation *mutation, spvw_error *error)
{
    return spvw_mutate_cross_over(module, byte_size, NULL, 0, output, output_capacity, seed,
                                  options, scratch, scratch_size, mutation, error);
}
