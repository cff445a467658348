/* The mutator's entry points: they lay out the scratch, and try mutations until one suits. */
#include <string.h>

#include "mutate/mutator.h"
#include "mutate/shrink/reducer.h"
#include "parse/sized.h"

enum {
    KINDS_TRIED = 8,
    /* A kind keeps its turn for many tries, or those that pass easily would take over. */
    TRIES_PER_KIND = 12,
    REPAIRS_PER_TRY = 4,
    SPARE_IDS = 65536 /* beyond one for each word, because some tools leave gaps */
};

/* clang-format off */
#define EMPTY_FUNCTION \
    2 << 16 | SPVW_OP_TYPE_VOID, 2, \
    3 << 16 | SPVW_OP_TYPE_FUNCTION, 3, 2, \
    5 << 16 | SPVW_OP_FUNCTION, 2, 1, 0, 3, \
    2 << 16 | SPVW_OP_LABEL, 4, \
    1 << 16 | SPVW_OP_RETURN, \
    1 << 16 | SPVW_OP_FUNCTION_END

static const uint32_t minimal_shader[] = {
    SPVW_MAGIC, SPVW_MAKE_VERSION(1, 0), 0, 5, 0,
    2 << 16 | SPVW_OP_CAPABILITY, SPVW_CAPABILITY_SHADER,
    3 << 16 | SPVW_OP_MEMORY_MODEL, SPVW_ADDRESSING_MODEL_LOGICAL, SPVW_MEMORY_MODEL_GLSL450,
    5 << 16 | SPVW_OP_ENTRY_POINT, SPVW_EXECUTION_MODEL_GL_COMPUTE, 1, 0x6E69616D /* main */, 0,
    6 << 16 | SPVW_OP_EXECUTION_MODE, 1, SPVW_EXECUTION_MODE_LOCAL_SIZE, 1, 1, 1,
    EMPTY_FUNCTION,
};

/* For a device that runs no shaders. It is no longer than the shader. */
static const uint32_t minimal_kernel[] = {
    SPVW_MAGIC, SPVW_MAKE_VERSION(1, 0), 0, 5, 0,
    2 << 16 | SPVW_OP_CAPABILITY, SPVW_CAPABILITY_ADDRESSES,
    2 << 16 | SPVW_OP_CAPABILITY, SPVW_CAPABILITY_KERNEL,
    3 << 16 | SPVW_OP_MEMORY_MODEL, SPVW_ADDRESSING_MODEL_PHYSICAL64, SPVW_MEMORY_MODEL_OPEN_CL,
    5 << 16 | SPVW_OP_ENTRY_POINT, SPVW_EXECUTION_MODEL_KERNEL, 1, 0x6E69616D /* main */, 0,
    EMPTY_FUNCTION,
};
/* clang-format on */

/* The sizes of the arrays that follow the mutator. Each sample has the first three. */
typedef struct scratch_plan {
    uint32_t id_limit;
    uint64_t node_bytes, word_bytes, id_bytes, check_bytes;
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

static uint32_t id_limit_for(size_t byte_size)
{
    const uint32_t limit = usable_size(byte_size) / 4 + SPARE_IDS;

    return limit < SPVW_DEFAULT_MAX_BOUND ? limit : SPVW_DEFAULT_MAX_BOUND;
}

static scratch_plan plan_scratch(size_t max_byte_size)
{
    const uint64_t word_count =
        usable_size(larger_size(max_byte_size, sizeof minimal_shader)) / 4 + 1;
    scratch_plan plan = {.id_limit = id_limit_for(max_byte_size)};
    const uint32_t header[SPVW_HEADER_WORDS] = {SPVW_MAGIC, 0, 0, plan.id_limit, 0};

    plan.node_bytes = word_count * sizeof(spvw_node);
    plan.word_bytes = word_count * sizeof(uint32_t);
    plan.id_bytes = (uint64_t)plan.id_limit * sizeof(uint32_t);
    plan.check_bytes =
        spvw_scratch_size(header, usable_size((size_t)plan.word_bytes), SPVW_LEVEL_FULL);
    plan.total = _Alignof(spvw_mutator) + sizeof(spvw_mutator) +
                 2 * (plan.node_bytes + plan.word_bytes + plan.id_bytes) + plan.word_bytes +
                 plan.check_bytes;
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

static spvw_mutator *lay_out(void *scratch, const scratch_plan *plan)
{
    char *rest = (char *)scratch + (0 - (uintptr_t)scratch) % _Alignof(spvw_mutator);
    spvw_mutator *mutator = carve(&rest, sizeof *mutator);

    mutator->sample.nodes = carve(&rest, plan->node_bytes);
    mutator->other.nodes = carve(&rest, plan->node_bytes);
    mutator->sample.words = carve(&rest, plan->word_bytes);
    mutator->other.words = carve(&rest, plan->word_bytes);
    mutator->sample.definitions = carve(&rest, plan->id_bytes);
    mutator->other.definitions = carve(&rest, plan->id_bytes);
    mutator->sample.id_limit = plan->id_limit;
    mutator->other.id_limit = plan->id_limit;
    mutator->output = carve(&rest, plan->word_bytes);
    mutator->check_scratch = rest;
    mutator->check_scratch_size = (size_t)plan->check_bytes;
    return mutator;
}

static bool passes_level(spvw_mutator *mutator, const uint32_t *words, uint32_t word_count)
{
    return spvw_check_with(words, word_count * sizeof *words, mutator->level, &mutator->options,
                           mutator->check_scratch, mutator->check_scratch_size,
                           &mutator->error) == SPVW_OK;
}

static bool load(spvw_mutator *mutator, spvw_sample *sample, const void *module, size_t byte_size)
{
    return byte_size == usable_size(byte_size) &&
           spvw_sample_load(sample, module, byte_size, mutator->check_scratch,
                            mutator->check_scratch_size);
}

static bool start_from(spvw_mutator *mutator, const void *module, size_t byte_size)
{
    const spvw_sample *sample = &mutator->sample;

    return byte_size / 4 <= mutator->capacity &&
           load(mutator, &mutator->sample, module, byte_size) &&
           passes_level(mutator, sample->words, sample->word_count);
}

static bool write_draft(spvw_mutator *mutator)
{
    mutator->output_count = spvw_draft_write(&mutator->draft, mutator->output, mutator->capacity);
    return mutator->output_count != 0;
}

static bool output_passes(spvw_mutator *mutator)
{
    return passes_level(mutator, mutator->output, mutator->output_count);
}

static bool output_differs(const spvw_mutator *mutator)
{
    return mutator->output_count != mutator->sample.word_count ||
           memcmp(mutator->output, mutator->sample.words,
                  mutator->output_count * sizeof(uint32_t)) != 0;
}

/* Puts the new value of a draft that passes to use, unless it then fails. */
static void try_offer(spvw_mutator *mutator)
{
    spvw_draft *draft = &mutator->draft;
    const uint32_t word = draft->pool_count;

    if (mutator->offered == 0 || !spvw_mutator_use_offer(mutator)) {
        return;
    }
    if (!write_draft(mutator) || !output_passes(mutator)) {
        spvw_draft_undo(draft, word);
        write_draft(mutator);
    }
}

static bool settle_valid(spvw_mutator *mutator)
{
    for (uint32_t repairs = 0; !output_passes(mutator); repairs++) {
        if (repairs == REPAIRS_PER_TRY || !spvw_mutator_repair(mutator) || !write_draft(mutator)) {
            return false;
        }
    }
    try_offer(mutator);
    return output_differs(mutator);
}

static bool try_kind(spvw_mutator *mutator, spvw_mutation_kind kind, bool must_pass)
{
    static void (*const proposals[])(spvw_mutator *) = {
        [SPVW_MUTATION_ENUMERANT] = spvw_mutate_enumerant,
        [SPVW_MUTATION_ID] = spvw_mutate_id,
        [SPVW_MUTATION_LITERAL] = spvw_mutate_literal,
        [SPVW_MUTATION_OPCODE] = spvw_mutate_opcode,
        [SPVW_MUTATION_INSERT] = spvw_mutate_insert,
        [SPVW_MUTATION_DELETE] = spvw_mutate_delete,
        [SPVW_MUTATION_FLOW] = spvw_mutate_flow,
        [SPVW_MUTATION_SPLICE] = spvw_mutate_splice,
    };

    spvw_draft_reset(&mutator->draft, &mutator->sample);
    mutator->site = 0;
    mutator->offered = 0;
    if (kind != SPVW_MUTATION_DAMAGE) {
        proposals[kind](mutator);
    }
    if (!write_draft(mutator)) {
        return false;
    }
    if (kind == SPVW_MUTATION_DAMAGE) {
        spvw_mutate_damage(mutator);
    }
    return output_differs(mutator) && (must_pass ? settle_valid(mutator) : !output_passes(mutator));
}

static spvw_mutation_kind choose_kind(spvw_mutator *mutator, bool must_pass)
{
    static const uint8_t shares[] = {
        SPVW_MUTATION_ENUMERANT, SPVW_MUTATION_ENUMERANT, SPVW_MUTATION_ID,
        SPVW_MUTATION_ID,        SPVW_MUTATION_LITERAL,   SPVW_MUTATION_LITERAL,
        SPVW_MUTATION_OPCODE,    SPVW_MUTATION_OPCODE,    SPVW_MUTATION_INSERT,
        SPVW_MUTATION_INSERT,    SPVW_MUTATION_INSERT,    SPVW_MUTATION_INSERT,
        SPVW_MUTATION_DELETE,    SPVW_MUTATION_DELETE,    SPVW_MUTATION_FLOW,
        SPVW_MUTATION_SPLICE,
    };

    return !must_pass && spvw_one_in(&mutator->random, 3)
               ? SPVW_MUTATION_DAMAGE
               : (spvw_mutation_kind)SPVW_RANDOM_OF(&mutator->random, shares);
}

/* Leaves the result in `output`. */
static spvw_mutation_kind search(spvw_mutator *mutator, bool must_pass)
{
    const bool has_donor = mutator->donor != &mutator->sample;

    for (uint32_t turn = 0; turn < KINDS_TRIED; turn++) {
        const spvw_mutation_kind kind =
            has_donor && turn < 2 ? SPVW_MUTATION_SPLICE : choose_kind(mutator, must_pass);

        for (uint32_t tries = 0; tries < TRIES_PER_KIND; tries++) {
            if (try_kind(mutator, kind, must_pass)) {
                return kind;
            }
        }
    }
    spvw_draft_reset(&mutator->draft, &mutator->sample);
    write_draft(mutator);
    return SPVW_MUTATION_NONE;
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

static bool are_options_good(const spvw_mutate_options *options)
{
    return options->level <= SPVW_LEVEL_FULL && options->invalid_percent <= 100;
}

/* Starts from a minimal module. If neither will do, it says why the shader would not. */
static spvw_status restart(spvw_mutator *mutator, spvw_error *error)
{
    if (mutator->capacity < SPVW_COUNT_OF(minimal_shader)) {
        return conclude(error, SPVW_ERR_BUFFER_TOO_SMALL, SPVW_CODE_BUFFER_TOO_SMALL,
                        sizeof minimal_shader);
    }
    if (start_from(mutator, minimal_shader, sizeof minimal_shader)) {
        return SPVW_OK;
    }
    const spvw_error reason = mutator->error;

    if (start_from(mutator, minimal_kernel, sizeof minimal_kernel)) {
        return SPVW_OK;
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
    const spvw_options checks = {sizeof checks, .device = adopted.device};

    if (byte_size > output_capacity &&
        spvw_shrink(spvw_reduce_start(module, byte_size, level, &checks,
                                      adopted.invalid_percent != 0, scratch, scratch_size),
                    output, output_capacity, seed, mutation)) {
        return conclude(error, SPVW_OK, SPVW_CODE_NONE, 0);
    }
    spvw_mutator *mutator = lay_out(scratch, &plan);

    mutator->random.state = seed;
    mutator->may_add_features = spvw_one_in(&mutator->random, 3) || donor_byte_size != 0;
    mutator->level = level;
    mutator->options = checks;
    mutator->capacity = usable_size(output_capacity) / 4;

    const bool restarts = !start_from(mutator, module, byte_size);
    const spvw_status status = restarts ? restart(mutator, error) : SPVW_OK;

    if (status != SPVW_OK) {
        return status;
    }
    mutator->donor =
        load(mutator, &mutator->other, donor, donor_byte_size) ? &mutator->other : &mutator->sample;

    const bool must_pass = spvw_random_below(&mutator->random, 100) >= adopted.invalid_percent;
    const spvw_mutation_kind kind = search(mutator, must_pass);

    *mutation = (spvw_mutation){mutator->output_count * sizeof(uint32_t), kind,
                                must_pass || kind == SPVW_MUTATION_NONE, restarts};
    memcpy(output, mutator->output, mutation->byte_size);
    return conclude(error, SPVW_OK, SPVW_CODE_NONE, 0);
}

spvw_status spvw_mutate(const void *module, size_t byte_size, void *output, size_t output_capacity,
                        uint32_t seed, const spvw_mutate_options *options, void *scratch,
                        size_t scratch_size, spvw_mutation *mutation, spvw_error *error)
{
    return spvw_mutate_cross_over(module, byte_size, NULL, 0, output, output_capacity, seed,
                                  options, scratch, scratch_size, mutation, error);
}
