/* Checks a module as usual, and only if that refuses it looks for more faults.
 *
 * The scratch then holds the findings, each function's reach bits, the marks, and a checker. */
#include <spvwalk/all_errors.h>

#include <string.h>

#include "parse/bytes.h"
#include "parse/fault.h"
#include "parse/sized.h"
#include "rules/full.h"
#include "rules/pass.h"
#include "rules/recovery/mending.h"
#include "rules/recovery/recovery.h"
#include "structure/compact.h"

enum { LEAST_FUNCTION_BYTES = 24, ALIGNMENT = _Alignof(spvw_finding), FINDING_BYTES = 128 };

_Static_assert(sizeof(spvw_finding) + ALIGNMENT <= FINDING_BYTES, "all_errors.h states the size");
_Static_assert(SPVW_MOST_ERRORS < SPVW_UNCHECKED, "a mark must hold a finding's number");

typedef struct search {
    const void *module;
    size_t byte_size;
    spvw_options options;
    spvw_findings findings;
    uint32_t *reach;
    void *scratch; /* for a checker */
    size_t scratch_size;
} search;

static size_t reach_bytes(size_t byte_size)
{
    return byte_size / LEAST_FUNCTION_BYTES * sizeof(uint32_t);
}

static size_t mark_bytes(size_t byte_size)
{
    return byte_size / 4 * sizeof(spvw_blame);
}

size_t spvw_check_all_scratch_size(const void *module, size_t byte_size,
                                   const spvw_options *options, uint32_t max_errors)
{
    const uint64_t size = (uint64_t)max_errors * FINDING_BYTES + reach_bytes(byte_size) +
                          mark_bytes(byte_size) +
                          spvw_scratch_size_with(module, byte_size, SPVW_LEVEL_FULL, options);

    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

static void lay_out(search *all, uint32_t max_errors, char *scratch, size_t scratch_size)
{
    spvw_finding *list = (void *)(scratch + (0 - (uintptr_t)scratch) % ALIGNMENT);
    char *marks = (char *)(list + max_errors) + reach_bytes(all->byte_size);
    char *rest = marks + mark_bytes(all->byte_size);

    all->findings = (spvw_findings){list, 0, max_errors, (void *)marks};
    all->reach = (void *)(list + max_errors);
    all->scratch = rest;
    all->scratch_size = scratch_size - (size_t)(rest - scratch);
}

static spvw_checker *start_checker(const search *all, spvw_error *error)
{
    return spvw_full_start(all->module, all->byte_size, &all->options, all->scratch,
                           all->scratch_size, error);
}

typedef enum prospect { NO_OTHERS, OTHERS_AT_END, OTHERS_ANYWHERE } prospect;

/* Runs an ordinary pass, for the entry points that reach each function. Its fault says where others
 * can be found: all else rests on the types and the decorations, and the rules of the module's end
 * and of a pipeline run only once all others have passed. */
static prospect survey(const search *all)
{
    spvw_error error;
    spvw_checker *checker = start_checker(all, &error);
    uint32_t *reach = all->reach;

    if (checker == NULL) {
        return NO_OTHERS;
    }
    spvw_pass(checker);
    for (spvw_ref ref = checker->model.first_function; ref != 0;) {
        const spvw_function *function = spvw_at(checker, ref);

        *reach++ = checker->fault_rank > SPVW_RANK_ENTRY_POINTS ? function->reached_by : 0;
        ref = function->next;
    }
    if (checker->model.is_full || checker->fault_rank <= SPVW_RANK_REPEATS) {
        return NO_OTHERS;
    }
    return checker->fault_rank < SPVW_RANK_END || checker->suspect != 0 ? OTHERS_ANYWHERE
           : checker->fault_rank == SPVW_RANK_END                       ? OTHERS_AT_END
                                                                        : NO_OTHERS;
}

/* Goes on in a mended copy. That takes from the checker's scratch, whose size is for the worst
 * module: one that does not fit in the rest only has fewer of its faults found. */
static bool mend(search *all)
{
    const size_t word_count = all->byte_size / 4;
    const size_t padding = (0 - (uintptr_t)all->scratch) % sizeof(uint32_t);
    uint32_t *words = (void *)((char *)all->scratch + padding);

    if (all->scratch_size < padding + 4 * word_count) {
        return false;
    }
    for (size_t i = 0; i < word_count; i++) {
        words[i] = spvw_load_word(all->module, i, spvw_is_swapped(all->module));
    }
    all->module = words;
    all->byte_size = 4 * word_count;
    all->scratch = words + word_count;
    all->scratch_size -= padding + all->byte_size;
    return spvw_mend(&all->findings, words, word_count, &all->options, all->scratch,
                     all->scratch_size);
}

/* `first` outranks all others, so it is kept whatever they are. */
static void find_others(search *all, const spvw_error *first)
{
    spvw_error error;

    all->findings.list[all->findings.count++] = (spvw_finding){*first, 0, 0};
    if (all->findings.capacity == 1 || first->word_offset >= all->byte_size / 4) {
        return;
    }
    memset(all->findings.marks, 0, mark_bytes(all->byte_size));
    all->findings.marks[first->word_offset] = 1;
    const bool is_sound =
        spvw_compact_structure_read(all->module, all->byte_size, &all->options, all->scratch,
                                    all->scratch_size, NULL) == SPVW_OK;

    if (!is_sound && !(spvw_can_mend(first) && mend(all))) {
        return;
    }
    const prospect found = survey(all);
    spvw_checker *checker = found != NO_OTHERS ? start_checker(all, &error) : NULL;

    if (checker != NULL && found == OTHERS_ANYWHERE) {
        spvw_recover(checker, &all->findings, all->reach);
    } else if (checker != NULL && is_sound) {
        spvw_recover_at_end(checker, &all->findings);
    }
}

spvw_status spvw_check_all(const void *module, size_t byte_size, const spvw_options *options,
                           uint32_t max_errors, spvw_error_sink *sink, void *user, void *scratch,
                           size_t scratch_size, spvw_error *error)
{
    search all = {.module = module, .byte_size = byte_size};
    const size_t needed = spvw_check_all_scratch_size(module, byte_size, options, max_errors);
    spvw_error first;

    if (sink == NULL || max_errors == 0 || max_errors > SPVW_MOST_ERRORS) {
        return spvw_fault_call(error, SPVW_CODE_BAD_ARGUMENT, 0);
    }
    if (scratch == NULL || scratch_size < needed) {
        return spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL, needed);
    }
    const spvw_status status =
        spvw_full_check(module, byte_size, options, scratch, scratch_size, &first);

    if (status == SPVW_OK) {
        return spvw_no_fault(error, SPVW_OK);
    }
    if (error != NULL) {
        *error = first;
    }
    if ((status == SPVW_ERR_INVALID || status == SPVW_ERR_UNSUPPORTED) &&
        spvw_options_adopt(&all.options, options, NULL)) {
        lay_out(&all, max_errors, scratch, scratch_size);
        find_others(&all, &first);
        spvw_findings_deliver(&all.findings, sink, user);
    }
    return status;
}
