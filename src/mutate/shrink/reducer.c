/* The reducer's search. Each kind of step is tried on all of its items at once, then on halves, and
 * so on down to each item alone. The kinds take turns until none has anything more to give. */
#include "mutate/shrink/reducer.h"

#include <string.h>

#include "mutate/random.h"
#include "mutate/shrink/cut.h"
#include "parse/bytes.h"
#include "parse/sized.h"

enum {
    SPARE_IDS = 1024, /* for the constants that select renumbered members */
    OFFERED_SLOTS = 4096,
    RANDOM_TRIES = 64,
    MOST_SHRINKING_TRIES = 1024
};

struct spvw_reducer {
    uint64_t offered[OFFERED_SLOTS]; /* the hashes of recent candidates */
    spvw_specimen specimen;
    spvw_options options;
    spvw_options limits; /* those of them that any level takes */
    spvw_level asked_level;
    spvw_level level; /* that candidates pass, with the options or only the limits */
    bool has_options;
    void *check_scratch;
    size_t check_scratch_size;

    uint32_t kind;
    uint32_t idle_kinds; /* how many have had their turn since a candidate was kept */
    uint32_t chunk;      /* how many items a step takes */
    uint32_t untried; /* the items below this number are yet to be tried in chunks of that size */
    bool has_candidate;
    uint64_t tries_left;
};

typedef struct reducer_plan {
    uint32_t word_count, id_limit;
    uint64_t check_bytes, total;
} reducer_plan;

static spvw_options limits_of(const spvw_options *options)
{
    return (spvw_options){.struct_size = sizeof *options,
                          .max_bound = options->max_bound,
                          .max_byte_size = options->max_byte_size};
}

/* A module that the grammar level will refuse for its size or its header needs only that check. */
static reducer_plan plan_reducer(const void *module, size_t byte_size, const spvw_options *options)
{
    const size_t most_bytes =
        options->max_byte_size != 0 ? options->max_byte_size : SPVW_DEFAULT_MAX_BYTE_SIZE;
    const uint32_t most_ids = options->max_bound != 0 ? options->max_bound : SPVW_DEFAULT_MAX_BOUND;
    const size_t full = spvw_scratch_size_with(module, byte_size, SPVW_LEVEL_FULL, options);
    const size_t lower = spvw_scratch_size_with(module, byte_size, SPVW_LEVEL_STRUCTURE, options);
    reducer_plan plan = {.check_bytes = (full > lower ? full : lower) + 4 * (uint64_t)SPARE_IDS};

    if (module != NULL && byte_size >= sizeof(uint32_t[SPVW_HEADER_WORDS]) &&
        byte_size <= most_bytes && byte_size <= INT32_MAX) {
        const uint32_t bound = spvw_load_word(module, SPVW_BOUND_WORD, spvw_is_swapped(module));

        plan.word_count = (uint32_t)(byte_size / 4);
        plan.id_limit = bound <= most_ids && bound <= INT32_MAX ? bound + SPARE_IDS : 0;
    }
    plan.total = _Alignof(spvw_reducer) + sizeof(spvw_reducer) + plan.check_bytes +
                 (uint64_t)plan.word_count * (3 * sizeof(uint32_t) + sizeof(spvw_piece) + 1) +
                 (uint64_t)plan.id_limit * sizeof(uint32_t);
    return plan;
}

size_t spvw_reduce_scratch_size(const void *module, size_t byte_size, const spvw_options *options)
{
    spvw_options adopted;

    spvw_options_adopt(&adopted, options, NULL); /* spvw_reduce_init will refuse a bad size */
    const uint64_t total = plan_reducer(module, byte_size, &adopted).total;

    return total < SIZE_MAX ? (size_t)total : SIZE_MAX;
}

static spvw_reducer *lay_out_reducer(void *scratch, const reducer_plan *plan,
                                     const spvw_options *options)
{
    spvw_reducer *reducer =
        (void *)((char *)scratch + (0 - (uintptr_t)scratch) % _Alignof(spvw_reducer));
    spvw_specimen *specimen = &reducer->specimen;

    memset(reducer, 0, sizeof *reducer);
    specimen->pieces = (void *)(reducer + 1);
    specimen->words = (void *)(specimen->pieces + plan->word_count);
    specimen->edited = specimen->words + plan->word_count;
    specimen->output = specimen->edited + plan->word_count;
    specimen->definitions = specimen->output + plan->word_count;
    specimen->word_flags = (void *)(specimen->definitions + plan->id_limit);
    specimen->word_count = plan->word_count;
    specimen->id_limit = plan->id_limit;
    reducer->check_scratch = specimen->word_flags + plan->word_count;
    reducer->check_scratch_size = (size_t)plan->check_bytes;
    reducer->options = *options;
    reducer->limits = limits_of(options);
    return reducer;
}

static bool passes(const spvw_reducer *reducer, const uint32_t *words, uint32_t word_count,
                   spvw_error *error)
{
    return spvw_check_with(words, word_count * sizeof *words, reducer->level,
                           reducer->has_options ? &reducer->options : &reducer->limits,
                           reducer->check_scratch, reducer->check_scratch_size, error) == SPVW_OK;
}

static void start_kind(spvw_reducer *reducer, uint32_t kind)
{
    reducer->kind = kind;
    reducer->chunk = reducer->untried = spvw_step_count(&reducer->specimen, spvw_step_kinds[kind]);
}

/* Settles the check that candidates must pass. The module has passed the grammar level. Returns
 * false, with the reason, if the options themselves are at fault. */
static bool start(spvw_reducer *reducer, const void *module, spvw_level level, spvw_error *fault)
{
    spvw_specimen *specimen = &reducer->specimen;
    const bool swapped = spvw_is_swapped(module);

    for (uint32_t at = 0; at < specimen->word_count; at++) {
        specimen->words[at] = spvw_load_word(module, at, swapped);
    }
    memset(specimen->definitions, 0, specimen->id_limit * sizeof(uint32_t));
    spvw_specimen_index(specimen, &reducer->limits, reducer->check_scratch,
                        reducer->check_scratch_size);
    reducer->level = reducer->asked_level = level;
    reducer->has_options = true;
    reducer->tries_left = UINT64_MAX;
    if (!passes(reducer, specimen->words, specimen->word_count, fault)) {
        if (fault->status == SPVW_ERR_BAD_ARGUMENT) {
            return false;
        }
        reducer->has_options = false;
        while (reducer->level != SPVW_LEVEL_GRAMMAR &&
               !passes(reducer, specimen->words, specimen->word_count, NULL)) {
            reducer->level--;
        }
    }
    start_kind(reducer, 0);
    return true;
}

static spvw_status open_reducer(spvw_reducer **opened, const void *module, size_t byte_size,
                                spvw_level level, const spvw_options *options, void *scratch,
                                size_t scratch_size, spvw_error *error)
{
    const reducer_plan plan = plan_reducer(module, byte_size, options);

    if (scratch == NULL || scratch_size < plan.total) {
        if (error != NULL) {
            *error =
                (spvw_error){.status = SPVW_ERR_SCRATCH_TOO_SMALL,
                             .code = SPVW_CODE_SCRATCH_TOO_SMALL,
                             .opcode = SPVW_NO_INDEX,
                             .operand_index = SPVW_NO_INDEX,
                             .needed_bytes = spvw_reduce_scratch_size(module, byte_size, options)};
        }
        return SPVW_ERR_SCRATCH_TOO_SMALL;
    }
    spvw_reducer *reducer = lay_out_reducer(scratch, &plan, options);
    const spvw_status status =
        spvw_read(module, byte_size, &reducer->limits, NULL, reducer->check_scratch,
                  reducer->check_scratch_size, error);
    spvw_error fault;

    if (status != SPVW_OK) {
        return status;
    }
    if (!start(reducer, module, level, &fault)) {
        if (error != NULL) {
            *error = fault;
        }
        return SPVW_ERR_BAD_ARGUMENT;
    }
    *opened = reducer;
    return SPVW_OK;
}

spvw_status spvw_reduce_init(spvw_reducer **reducer, const void *module, size_t byte_size,
                             const spvw_options *options, void *scratch, size_t scratch_size,
                             spvw_error *error)
{
    spvw_options adopted;

    *reducer = NULL;
    return spvw_options_adopt(&adopted, options, error)
               ? open_reducer(reducer, module, byte_size, SPVW_LEVEL_FULL, &adopted, scratch,
                              scratch_size, error)
               : SPVW_ERR_BAD_ARGUMENT;
}

spvw_reducer *spvw_reduce_start(const void *module, size_t byte_size, spvw_level level,
                                const spvw_options *options, bool may_be_invalid, void *scratch,
                                size_t scratch_size)
{
    spvw_reducer *reducer = NULL;

    open_reducer(&reducer, module, byte_size, level, options, scratch, scratch_size, NULL);
    return reducer != NULL && (reducer->has_options || may_be_invalid) ? reducer : NULL;
}

spvw_level spvw_reduce_level(const spvw_reducer *reducer, bool *has_options)
{
    *has_options = reducer->has_options;
    return reducer->level;
}

static uint32_t kind_count(const spvw_reducer *reducer)
{
    return SPVW_STEP_KIND_COUNT - (reducer->level == SPVW_LEVEL_FULL);
}

/* Notes the output, and says whether it is new. */
static bool is_new(spvw_reducer *reducer)
{
    uint64_t hash = reducer->specimen.output_count;

    for (uint32_t at = 0; at < reducer->specimen.output_count; at++) {
        hash = (hash ^ reducer->specimen.output[at]) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 29;
    }
    const bool is_known = reducer->offered[hash % OFFERED_SLOTS] == hash;

    reducer->offered[hash % OFFERED_SLOTS] = hash;
    return !is_known;
}

static bool try_step(spvw_reducer *reducer, uint32_t kind, uint32_t first, uint32_t end)
{
    spvw_specimen *specimen = &reducer->specimen;

    reducer->tries_left--;
    spvw_step_mark(specimen, spvw_step_kinds[kind], first, end);
    reducer->has_candidate = spvw_cut_write(specimen) && is_new(reducer) &&
                             passes(reducer, specimen->output, specimen->output_count, NULL);
    return reducer->has_candidate;
}

/* Items are taken from the end, since users stand after what they use. */
spvw_status spvw_reduce_next(spvw_reducer *reducer, spvw_words *candidate)
{
    reducer->has_candidate = false;
    while (reducer->idle_kinds <= kind_count(reducer) && reducer->tries_left != 0) {
        const uint32_t end = reducer->untried;

        if (end != 0) {
            reducer->untried -= end < reducer->chunk ? end : reducer->chunk;
            if (try_step(reducer, reducer->kind, reducer->untried, end)) {
                *candidate = (spvw_words){reducer->specimen.output, reducer->specimen.output_count};
                return SPVW_OK;
            }
        } else if (reducer->chunk > 1) {
            reducer->chunk -= reducer->chunk / 2;
            reducer->untried = spvw_step_count(&reducer->specimen, spvw_step_kinds[reducer->kind]);
        } else {
            reducer->idle_kinds++;
            start_kind(reducer, (reducer->kind + 1) % kind_count(reducer));
        }
    }
    return SPVW_END;
}

void spvw_reduce_keep(spvw_reducer *reducer)
{
    spvw_specimen *specimen = &reducer->specimen;

    if (!reducer->has_candidate) {
        return;
    }
    for (uint32_t at = 1; at < specimen->end; at++) {
        specimen->definitions[spvw_piece_result(specimen, &specimen->pieces[at])] = 0;
    }
    specimen->word_count = specimen->output_count;
    memcpy(specimen->words, specimen->output, specimen->word_count * sizeof(uint32_t));
    spvw_specimen_index(specimen, &reducer->limits, reducer->check_scratch,
                        reducer->check_scratch_size);

    const uint32_t count = spvw_step_count(specimen, spvw_step_kinds[reducer->kind]);

    reducer->untried = reducer->untried < count ? reducer->untried : count;
    reducer->idle_kinds = 0;
    reducer->has_candidate = false;
}

spvw_words spvw_reduce_best(const spvw_reducer *reducer)
{
    return (spvw_words){reducer->specimen.words, reducer->specimen.word_count};
}

/* Small steps and large ones are about as likely. */
static void take_random_step(spvw_reducer *reducer, spvw_random *random)
{
    const uint32_t kind = spvw_random_below(random, kind_count(reducer));
    const uint32_t count = spvw_step_count(&reducer->specimen, spvw_step_kinds[kind]);
    uint32_t chunk = count;

    while (chunk > 1 && !spvw_one_in(random, 4)) {
        chunk /= 2;
    }
    const uint32_t first = spvw_random_below(random, count - chunk + 1);

    if (count != 0 && try_step(reducer, kind, first, first + chunk)) {
        spvw_reduce_keep(reducer);
    }
}

static bool reduce_to_fit(spvw_reducer *reducer, size_t word_count, uint32_t seed)
{
    spvw_random random = {seed};
    spvw_words candidate;

    for (int i = 0; i < RANDOM_TRIES && reducer->specimen.word_count > word_count; i++) {
        take_random_step(reducer, &random);
    }
    start_kind(reducer, 0);
    while (reducer->specimen.word_count > word_count &&
           spvw_reduce_next(reducer, &candidate) == SPVW_OK) {
        spvw_reduce_keep(reducer);
    }
    return reducer->specimen.word_count <= word_count;
}

bool spvw_shrink(spvw_reducer *reducer, void *output, size_t output_capacity, uint32_t seed,
                 spvw_mutation *mutation, spvw_error *fault)
{
    if (reducer == NULL) {
        return false;
    }
    reducer->tries_left = MOST_SHRINKING_TRIES;
    if (!reduce_to_fit(reducer, output_capacity / sizeof(uint32_t), seed)) {
        return false;
    }
    const spvw_words best = spvw_reduce_best(reducer);

    reducer->has_options = true;
    reducer->level = reducer->asked_level;
    *mutation = (spvw_mutation){.byte_size = best.count * sizeof(uint32_t),
                                .kind = SPVW_MUTATION_DELETE,
                                .passes = passes(reducer, best.words, (uint32_t)best.count, fault)};
    memcpy(output, best.words, mutation->byte_size);
    return true;
}
