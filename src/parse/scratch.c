/* Says how much scratch each level needs. */
#include "parse/bytes.h"
#include "parse/limits.h"
#include "parse/sized.h"
#include "parse/sparse.h"

static size_t saturate(uint64_t size)
{
    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

size_t spvw_stream_scratch_size(uint32_t bound, uint32_t max_inst_words, spvw_level level)
{
    const uint64_t words =
        max_inst_words < SPVW_MAX_INST_WORDS ? max_inst_words : SPVW_MAX_INST_WORDS;

    return saturate(4 * words + (level == SPVW_LEVEL_GRAMMAR
                                     ? SPVW_GRAMMAR_STATE_BYTES + (uint64_t)bound
                                     : SPVW_STRUCTURE_STATE_BYTES + 2 * (uint64_t)bound));
}

bool spvw_peek_bound(const void *module, size_t byte_size, const spvw_options *options,
                     uint32_t *bound)
{
    spvw_options adopted;

    *bound = 0;
    spvw_options_adopt(&adopted, options, NULL); /* the check will refuse a bad size */
    if (module == NULL || byte_size / 4 < SPVW_HEADER_WORDS ||
        byte_size > spvw_options_max_byte_size(&adopted)) {
        return false;
    }
    const bool swapped = spvw_is_swapped(module);
    const uint32_t stated = spvw_load_word(module, SPVW_BOUND_WORD, swapped);

    if (spvw_load_word(module, 0, swapped) != SPVW_MAGIC ||
        stated > spvw_options_max_bound(&adopted)) {
        return false;
    }
    *bound = stated;
    return true;
}

size_t spvw_scratch_size_with(const void *module, size_t byte_size, spvw_level level,
                              const spvw_options *options)
{
    uint32_t bound;
    const bool may_pass = spvw_peek_bound(module, byte_size, options, &bound);

    byte_size = may_pass ? byte_size : sizeof(uint32_t[SPVW_HEADER_WORDS]);
    if (level == SPVW_LEVEL_FULL) {
        const uint64_t densest = byte_size / 4 + SPVW_SPARSE_SLACK;
        spvw_options adopted;

        spvw_options_adopt(&adopted, options, NULL);
        const uint64_t client_bytes =
            spvw_client_of(adopted.target) != NULL
                ? SPVW_CLIENT_STATE_BYTES + SPVW_CLIENT_BYTES_PER_BYTE * (uint64_t)byte_size
                : 0;

        return saturate(client_bytes + SPVW_FULL_STATE_BYTES +
                        (spvw_options_specialize(&adopted) ? spvw_values_bytes(byte_size) : 0) +
                        4 * (bound < densest ? bound : densest) +
                        SPVW_FULL_BYTES_PER_BYTE * (uint64_t)byte_size);
    }
    const bool copied = may_pass && (spvw_is_swapped(module) || (uintptr_t)module % 4 != 0);
    return spvw_stream_scratch_size(
        bound, copied ? (uint32_t)(byte_size / 4 - SPVW_HEADER_WORDS) : 0, level);
}

size_t spvw_scratch_size(const void *module, size_t byte_size, spvw_level level)
{
    return spvw_scratch_size_with(module, byte_size, level, NULL);
}
