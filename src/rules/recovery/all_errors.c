/* Checks a module as usual, and only if that refuses it looks for more faults.
 *
 * The scratch then holds the findings, each function's reach bits, the marks, and a checker. */
#include <spvwalk/all_errors.h>

#include <string.h>

#include "parse/fault.h"
#include "parse/sized.h"
#include "rules/full.h"
#include "rules/pass.h"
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

/* Runs an ordinary pass, for the entry points that reach each function. Returns false if its fault
 * leaves no other to find: all else rests on the types and the decorations, and the rules of the
 * module's end and of a pipeline run only once all others have passed. */
static bool survey(const search *all)
{
    spvw_error error;
    spvw_checker *checker = start_checker(all, &error);
    uint32_t *reach = all->reach;

    if (checker == NULL) {
        return false;
    }
    spvw_pass(checker);
    for (spvw_ref ref = checker->model.first_function; ref != 0;) {
        const spvw_function *function = spvw_at(checker, ref);

        *reach++ = checker->fault_rank > SPVW_RANK_ENTRY_POINTS ? function->reached_by : 0;
        ref = function->next;
    }
    return !checker->model.is_full && checker->fault_rank > SPVW_RANK_REPEATS &&
           (checker->fault_rank < SPVW_RANK_END || checker->suspect != 0);
}

/* `first` outranks all others, so it is kept whatever they are. */
static void find_others(search *all, const spvw_error *first)
{
    spvw_checker *checker;
    spvw_error error;

    all->findings.list[all->findings.count++] = (spvw_finding){*first, 0, 0};
    if (all->findings.capacity > 1 &&
        spvw_compact_structure_read(all->module, all->byte_size, &all->options, all->scratch,
                                    all->scratch_size, NULL) == SPVW_OK &&
        first->word_offset < all->byte_size / 4 && survey(all) &&
        (checker = start_checker(all, &error)) != NULL) {
        memset(all->findings.marks, 0, mark_bytes(all->byte_size));
        all->findings.marks[first->word_offset] = 1;
        spvw_recover(checker, &all->findings, all->reach);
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
