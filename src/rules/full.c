/* Lays out the full level's scratch, and runs its passes. */
#include "rules/full.h"

#include <string.h>

#include <spvwalk/check.h>

#include "parse/fault.h"
#include "parse/reader.h"
#include "rules/facts.h"
#include "rules/walk.h"

_Static_assert(sizeof(spvw_checker) + _Alignof(spvw_checker) <= SPVW_FULL_STATE_BYTES,
               "the stated scratch size must hold the checker");

/* Sets the index's `id_count`. The bound serves unless it is out of all proportion, and clearing
 * that many ids would be the check's main cost, or unless it does not fit. */
static bool size_index(spvw_index *index, size_t capacity)
{
    const uint32_t bound = index->words[3];

    index->id_count = bound;
    return (bound <= index->word_count && bound <= capacity) ||
           spvw_index_build(index, index->words, index->word_count, index->offsets, capacity);
}

/* The scratch holds, in order: the checker, the notes, the arena, a copy of the module if that is
 * unaligned or swapped, and the index. Returns NULL if they do not fit. */
static spvw_checker *create_checker(const void *module, size_t byte_size, void *scratch,
                                    size_t scratch_size)
{
    const size_t padding = (0 - (uintptr_t)scratch) % _Alignof(spvw_checker);
    const uint32_t word_count = (uint32_t)(byte_size / 4);
    const size_t shares = spvw_module_needs_copy(module, byte_size) ? 4 : 3;
    const uint64_t fixed_bytes = padding + sizeof(spvw_checker) + (uint64_t)shares * byte_size;

    if (scratch_size < fixed_bytes) {
        return NULL;
    }
    spvw_checker *checker = (spvw_checker *)(void *)((char *)scratch + padding);
    uint32_t *notes = (uint32_t *)(checker + 1);
    uint32_t *copy = notes + 3 * (size_t)word_count;
    const uint32_t *words = spvw_module_words(module, byte_size, copy);

    *checker = (spvw_checker){.index = {words, word_count, 0, notes + shares * word_count},
                              .notes = notes,
                              .arena = notes + word_count,
                              .arena_end = copy};
    if (!size_index(&checker->index, (scratch_size - (size_t)fixed_bytes) / 4)) {
        return NULL;
    }
    memset(checker->index.offsets, 0, checker->index.id_count * sizeof *checker->index.offsets);
    memset(notes, 0, byte_size);
    spvw_features_read(&checker->features, words, word_count);
    return checker;
}

spvw_status spvw_full_check(const void *module, size_t byte_size, const spvw_options *options,
                            void *scratch, size_t scratch_size, spvw_error *error)
{
    spvw_error unwanted;

    error = error != NULL ? error : &unwanted;
    const spvw_status status =
        spvw_structure_read(module, byte_size, options, NULL, scratch, scratch_size, error);
    if (status != SPVW_OK && status != SPVW_ERR_SCRATCH_TOO_SMALL) {
        return status;
    }
    spvw_checker *checker =
        status == SPVW_OK ? create_checker(module, byte_size, scratch, scratch_size) : NULL;
    if (checker == NULL) {
        return spvw_fault_call(error, SPVW_CODE_SCRATCH_TOO_SMALL,
                               spvw_scratch_size_with(module, byte_size, SPVW_LEVEL_FULL, options));
    }
    checker->error = error;
    return spvw_check_type_table(checker, spvw_facts_gather(checker)) && spvw_walk(checker)
               ? SPVW_OK
               : (spvw_status)error->status;
}
